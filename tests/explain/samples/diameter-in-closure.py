# search=height board=null solutions=any
def diameter(tree):
    best = 0

    def height(node):
        nonlocal best
        if node is None:
            return 0
        left, right = height(node[0]), height(node[1])
        best = max(best, left + right)
        return 1 + max(left, right)

    height(tree)
    return best

print(diameter((((None, None), (None, None)), (None, None))))
