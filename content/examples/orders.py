# Every order of three letters, handed out one at a time.
def orders(letters, chosen):
    if len(chosen) == len(letters):
        yield "".join(chosen)
    for letter in letters:
        if letter not in chosen:
            chosen.append(letter)
            yield from orders(letters, chosen)
            chosen.pop()


for order in orders("ABC", []):
    print(order)
