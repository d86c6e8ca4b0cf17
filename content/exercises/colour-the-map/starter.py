def colour_map(neighbours, colours):
    # What is the state? What are the choices? When are you done?

    return None
