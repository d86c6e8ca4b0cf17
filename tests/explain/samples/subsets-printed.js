// search=show board=null
function show(items, start, current) {
  /*s*/ console.log(current);
  for (let i = start; i < items.length; i++) {
    /*m*/ current.push(items[i]);
    show(items, i + 1, current);
    current.pop();
  }
}
show([1, 2, 3], 0, []);
