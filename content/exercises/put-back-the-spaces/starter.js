function readings(text, words) {
  const found = [];
  // What is the state? What are the choices? When are you done?

  return found;
}
