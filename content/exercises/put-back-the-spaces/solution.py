def readings(text, words):
    found = []
    pieces = []

    def cut(start):
        if start == len(text):
            found.append(" ".join(pieces))  # @solution
            return
        for end in range(start + 1, len(text) + 1):
            piece = text[start:end]
            if piece not in words:
                continue
            pieces.append(piece)  # @mark
            cut(end)
            pieces.pop()  # @unmark

    cut(0)
    return found
