# Prints for ever.
while True:
    print(1)
