# search=fly board=null marks=any solutions=any
flights = {"JFK": ["SFO", "ATL"], "SFO": ["ATL"], "ATL": ["SFO", "JFK"]}
route = []

def fly(airport):
    while flights[airport]:
        fly(flights[airport].pop())
    route.append(airport)

fly("JFK")
print(route[::-1])
