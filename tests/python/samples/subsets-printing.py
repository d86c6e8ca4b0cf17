def subsets(items, index, chosen):
    if index == len(items):
        print(sum(chosen), chosen)
        return
    subsets(items, index + 1, chosen)
    subsets(items, index + 1, chosen + [items[index]])

subsets(list(range(int(input()))), 0, [])
