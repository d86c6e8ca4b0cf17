// search=enter board=null marks=any solutions=any
const rooms = [[1, 3], [3, 0, 1], [2, 4], [0, 2], []];
let seen = 0;
function enter(room) {
  seen |= 1 << room;
  for (const key of rooms[room]) if (!(seen & (1 << key))) enter(key);
}
enter(0);
console.log(seen === 31);
