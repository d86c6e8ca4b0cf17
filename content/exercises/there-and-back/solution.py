def dive(deepest):
    log = []

    def visit(depth):
        if depth > deepest:
            return
        log.append(depth)
        visit(depth + 1)
        log.append(depth)

    visit(1)
    return log
