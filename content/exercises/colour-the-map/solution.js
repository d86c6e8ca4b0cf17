function colourMap(neighbours, colours) {
  const map = [];

  function paint(country) {
    if (country === neighbours.length) return true;

    for (let colour = 0; colour < colours; colour++) {
      if (neighbours[country].some((other) => map[other] === colour)) continue;
      map.push(colour); // @mark
      if (paint(country + 1)) return true;
      map.pop(); // @unmark
    }
    return false;
  }

  return paint(0) ? map : null;
}
