# search=go board=null finding=shared-counter marks=any solutions=any
class Combos:
    def __init__(self):
        self.out = []

    def go(self, depth, text):
        if depth == 2:
            self.out.append(text)
            return
        self.i = 0
        while self.i < 3:
            self.go(depth + 1, text + "abc"[self.i])
            self.i += 1

c = Combos()
c.go(0, "")
print(c.out)
