# search=search board=null finding=result-ignored solutions=any
class Node:
    def __init__(self, key, left=None, right=None):
        self.key = key
        self.left = left
        self.right = right

def search(node, key):
    if node is None:
        return None
    if node.key == key:
        return node
    if key < node.key:
        search(node.left, key)
    else:
        search(node.right, key)

root = Node(8, Node(3, Node(1), Node(6, Node(4), Node(7))), Node(10))
print(search(root, 7))
