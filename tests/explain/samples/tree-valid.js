// search=valid,height board=null
const node = (val, left = null, right = null) => ({ val, left, right });
const root = node(4, node(2, node(1), node(3)), node(6, node(5)));
function valid(n, lo, hi) {
  if (n === null) return true;
  if (n.val <= lo || n.val >= hi) return false;
  return valid(n.left, lo, n.val) && valid(n.right, n.val, hi);
}
function height(n) {
  if (!n) return 0;
  return 1 + Math.max(height(n.left), height(n.right));
}
console.log(valid(root, -Infinity, Infinity), height(root));
