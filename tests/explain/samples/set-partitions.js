// search=assign board=null
const groups = [];
let total = 0;
function assign(item, n) {
  if (item > n) {
    /*s*/ total += 1;
    return;
  }
  for (let g = 0; g < groups.length; g++) {
    /*m*/ groups[g].push(item);
    assign(item + 1, n);
    groups[g].pop();
  }
  /*m*/ groups.push([item]);
  assign(item + 1, n);
  groups.pop();
}
assign(1, 4);
console.log(total);
