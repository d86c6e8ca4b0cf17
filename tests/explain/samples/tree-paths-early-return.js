// search=dfs board=null finding=missing-unmark
const node = (val, left = null, right = null) => ({ val, left, right });
function pathSum(root, target) {
  const res = [], path = [];
  function dfs(n, left) {
    if (!n) return;
    /*m*/ path.push(n.val);
    if (!n.left && !n.right && left === n.val) {
      /*s*/ res.push([...path]);
      return;
    }
    dfs(n.left, left - n.val);
    dfs(n.right, left - n.val);
    path.pop();
  }
  dfs(root, target);
  return res;
}
console.log(pathSum(node(1, node(2, node(4), node(9)), node(3, node(3))), 7));
