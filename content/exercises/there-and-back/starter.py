def dive(deepest):
    log = []

    def visit(depth):
        if depth > deepest:
            return
        log.append(depth)
        # Go deeper, and note this depth again on the way back.

    visit(1)
    return log
