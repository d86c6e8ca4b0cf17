// search=collect board=null
class TreeNode {
  constructor(val, left, right) { this.val = val; this.left = left; this.right = right; }
}
function collect(node, trail, paths) {
  /*m*/ trail.push(node.val);
  if (!node.left && !node.right) {
    /*s*/ paths.push(trail.join("->"));
  }
  if (node.left) collect(node.left, trail, paths);
  if (node.right) collect(node.right, trail, paths);
  trail.pop();
}
const paths = [];
collect(new TreeNode(1, new TreeNode(2, null, new TreeNode(5)), new TreeNode(3)), [], paths);
console.log(paths);
