// search=walk board=null finding=not-copied marks=10 solutions=2
interface TreeNode { val: number; left: TreeNode | null; right: TreeNode | null }
const node = (val: number, left: TreeNode | null = null, right: TreeNode | null = null): TreeNode => ({ val, left, right });
function pathSum(root: TreeNode | null, target: number): number[][] {
  const paths: number[][] = [];
  function walk(n: TreeNode | null, left: number, path: number[]): void {
    if (!n) return;
    path.push(n.val);
    if (!n.left && !n.right && left === n.val) paths.push(path);
    walk(n.left, left - n.val, path);
    walk(n.right, left - n.val, path);
    path.pop();
  }
  walk(root, target, []);
  return paths;
}
const tree = node(5, node(4, node(11, node(7), node(2))), node(8, node(13), node(4, node(5), node(1))));
console.log(pathSum(tree, 22));
