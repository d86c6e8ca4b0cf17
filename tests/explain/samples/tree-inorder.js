// search=inorder board=null
const node = (val, left = null, right = null) => ({ val, left, right });
const root = node(4, node(2, node(1), node(3)), node(6, node(5)));
const out = [];
function inorder(n) {
  if (!n) return;
  inorder(n.left);
  out.push(n.val);
  inorder(n.right);
}
inorder(root);
console.log(out);
