function countSigns(numbers, target) {
  function choose(index, total) {
    if (index === numbers.length) return total === target ? 1 : 0;

    const plus = choose(index + 1, total + numbers[index]);
    const minus = choose(index + 1, total - numbers[index]);
    return plus + minus;
  }

  return choose(0, 0);
}
