// search=tour board=sol finding=missing-unmark solutions=0
const sol = Array.from({ length: 5 }, () => Array(5).fill(-1));
const xs = [2, 1, -1, -2, -2, -1, 1, 2], ys = [1, 2, 2, 1, -1, -2, -2, -1];
function tour(x, y, moveNo) {
  if (moveNo === 25) return true;
  for (let k = 0; k < 8; k++) {
    const nx = x + xs[k], ny = y + ys[k];
    if (sol[nx] && sol[nx][ny] === -1) {
      sol[nx][ny] = moveNo;
      if (tour(nx, ny, moveNo + 1)) return true;
    }
  }
  return false;
}
sol[0][0] = 0;
console.log(tour(0, 0, 1));
