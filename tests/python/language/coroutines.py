def echo():
    total = 0
    try:
        while (given := (yield total)) is not None:
            total += given
    except KeyError:
        yield "caught"
    finally:
        print("echo ends")
    return total

def outer():
    result = yield from echo()
    print("result", result)
    yield from echo()

run = outer()
print(next(run), run.send(2), run.send(3), run.send(None), run.throw(KeyError()))
run.close()
run = outer()
next(run)
try:
    run.throw(ValueError("through both"))
except ValueError as error:
    print(error)
run = outer()
next(run)
del run
print("dropped")
