/** The two usual ways to make JavaScript pausable, on the plain knight's search. */

import Interpreter from "js-interpreter";

/** A generator that yields at each of the listing's stops, run by a trampoline. */
export function trampoline({ width, height, startX, startY, DX, DY }) {
  const board = Array.from({ length: height }, () => new Array(width).fill(-1));
  let tours = 0;
  function* jump(x, y, move) {
    yield;
    if (x < 0 || x >= width || y < 0 || y >= height) return yield;
    yield;
    if (board[y][x] !== -1) return yield;
    yield;
    board[y][x] = move;
    yield;
    if (move === width * height - 1) {
      yield;
      tours++;
    } else {
      for (let i = 0; ; i++) {
        yield;
        if (i === 8) break;
        yield;
        yield jump(x + DX[i], y + DY[i], move + 1);
      }
    }
    yield;
    board[y][x] = -1;
    yield;
  }
  const stack = [jump(startX, startY, 0)];
  while (stack.length > 0) {
    const { done, value } = stack[stack.length - 1].next();
    if (done) stack.pop();
    else if (value) stack.push(value);
  }
  return tours;
}

/** Runs the same search in js-interpreter, and gives up after `calls` calls. */
export function interpret(input, calls) {
  const interpreter = new Interpreter(`
    var input = ${JSON.stringify(input)}, DX = input.DX, DY = input.DY, tours = 0, board = [];
    var width = input.width, height = input.height, lastMove = width * height - 1, calls = 0;
    for (var row = 0; row < height; row++) {
      board.push([]);
      for (var column = 0; column < width; column++) board[row].push(-1);
    }
    function onBoard(x, y) { return x >= 0 && x < width && y >= 0 && y < height; }
    function jump(x, y, move) {
      if (++calls > ${calls} || !onBoard(x, y) || board[y][x] !== -1) return;
      board[y][x] = move;
      if (move === lastMove) tours++;
      else for (var i = 0; i < 8; i++) jump(x + DX[i], y + DY[i], move + 1);
      board[y][x] = -1;
    }
    jump(input.startX, input.startY, 0);`);
  interpreter.run();
}
