def solution(weights, limit):
    weights.sort()
    light, heavy, trips = 0, len(weights) - 1, 0
    while light <= heavy:
        if weights[light] + weights[heavy] < limit:
            light += 1
        heavy -= 1
        trips += 1
    return trips
