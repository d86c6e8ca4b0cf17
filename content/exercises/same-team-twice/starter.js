function teams(people, size) {
  const found = [];
  const team = [];

  function extend(start) {
    if (team.length === size) {
      found.push([...team]); // @solution
      return;
    }
    for (let i = start; i < people.length; i++) {
      team.push(people[i]); // @mark
      extend(start + 1);
      team.pop(); // @unmark
    }
  }

  extend(0);
  return found;
}
