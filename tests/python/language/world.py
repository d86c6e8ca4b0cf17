import sys

def loops():
    for i in range(4):
        if i == 1: continue
        while True:
            if i < 3: break
            i -= 1
        else:
            print("never")
        if i == 2: break
    else:
        print("never")
    return sorted(locals())
print(loops(), [name for name in dir() if not name.startswith("__")])

size = int(input("Size? "))
print(size, sys.stdin.readline().split(), sys.stdin.read())
print("no break", end="")
print(" é♞", 1, 2, sep="|")
try:
    open("missing.txt")
except OSError as error:
    print(error)
with open("notes.txt", "w") as file:
    print("one", "two", sep="\n", file=file)
with open("notes.txt") as file:
    print(file.readlines())
globals()["loops"] = lambda: "replaced"
print(loops(), eval("loops()"))
input()
