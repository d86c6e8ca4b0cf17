# search=go board=null finding=not-copied marks=15 solutions=10
class S:
    def __init__(self):
        self.res = []
        self.cur = []
    def go(self, start, k):
        if k == 0:
            self.res.append(self.cur)
            return
        for i in range(start, 6):
            self.cur.append(i)
            self.go(i + 1, k - 1)
            self.cur.pop()
s = S()
s.go(1, 2)
print(s.res)
