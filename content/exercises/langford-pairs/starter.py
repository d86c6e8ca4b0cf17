def count_rows(n):
    # What is the state? What are the choices? When are you done?

    return 0
