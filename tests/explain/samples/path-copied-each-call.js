// search=leaves board=null marks=any
const tree = { val: 1, left: { val: 2, left: { val: 4 }, right: { val: 5 } }, right: { val: 3 } };
const paths = [];
function leaves(node, path) {
  if (!node) return;
  path = [...path];
  path.push(node.val);
  if (!node.left && !node.right) {
    /*s*/ paths.push(path);
  }
  leaves(node.left, path);
  leaves(node.right, path);
}
leaves(tree, []);
console.log(paths);
