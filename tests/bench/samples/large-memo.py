memo = {}
for i in range(500000):
    memo[(i, i % 7)] = i
print(memo[(7, 0)])
