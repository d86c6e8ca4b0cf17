import { expect, test } from "vitest";
import { search } from "../../content/programs/knight.ts";
import { countTours } from "../../src/census/countTours.ts";
import { countable } from "../../src/census/limits.ts";

const DX = [1, 2, 2, 1, -1, -2, -2, -1];
const DY = [-2, -1, 1, 2, 2, 1, -1, -2];
const total = (width, height) => countTours({ width, height }).reduce((a, b) => a + b);

test("every square of every board up to 21 squares agrees with the plain listing", () => {
  for (let width = 1; width <= 12; width++) {
    for (let height = 1; height <= 12 && width * height <= 21; height++) {
      const plain = Array.from({ length: width * height }, (_, square) => {
        const [startX, startY] = [square % width, Math.floor(square / width)];
        let tours = 0;
        search({ width, height, startX, startY, DX, DY }, () => tours++);
        return tours;
      });
      expect(countTours({ width, height }), `${width}x${height}`).toEqual(plain);
    }
  }
});

test.each([
  [3, 4, 16],
  [3, 7, 104],
  [3, 10, 6096],
  [4, 5, 164],
  [4, 8, 62_176],
  [5, 5, 1728],
  [5, 6, 37_568],
  [5, 7, 1_245_736],
  [6, 6, 6_637_920],
])("%i×%i has the published %i tours, either way up", (width, height, tours) => {
  expect([total(width, height), total(height, width)]).toEqual([tours, tours]);
});

test("5×8, which fills both bit sets, has the published total", () => {
  expect(total(5, 8)).toBe(36_122_108);
});

test("5×5 and 6×6 by start square", () => {
  expect(countTours({ width: 5, height: 5 }).slice(0, 15)).toEqual([
    304, 0, 56, 0, 304, 0, 56, 0, 56, 0, 56, 0, 64, 0, 56,
  ]);
  const six = countTours({ width: 6, height: 6 });
  expect([0, 6, 12].flatMap((row) => six.slice(row, row + 3))).toEqual([
    524_486, 289_050, 115_837, 289_050, 173_402, 49_578, 115_837, 49_578, 52_662,
  ]);
});

test("the limits are 40 squares and sides of 12", () => {
  const sizes = [
    [10, 4],
    [3, 12],
    [6, 7],
    [13, 3],
  ];
  expect(sizes.map(([width, height]) => countable({ width, height }))).toEqual([
    true,
    true,
    false,
    false,
  ]);
});
