# search=walk board=null solutions=any marks=any
tree = (5, (4, (11, (7, None, None), (2, None, None)), None), (8, (13, None, None), (4, None, (5, None, None))))
hits = []

def walk(node, total, text):
    if node is None:
        return
    value, left, right = node
    total += value
    text += f"/{value}"
    if total == 22:
        hits.append(text)
    for child in (left, right):
        walk(child, total, text)

walk(tree, 0, "")
print(hits)
