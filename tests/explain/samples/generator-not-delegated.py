# search=subsets board=null finding=result-ignored marks=any solutions=any
def subsets(items, chosen):
    if not items:
        yield chosen
        return
    subsets(items[1:], chosen)
    subsets(items[1:], chosen + [items[0]])

print(list(subsets([1, 2, 3], [])))
