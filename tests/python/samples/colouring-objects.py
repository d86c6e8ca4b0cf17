from dataclasses import dataclass, field

@dataclass
class Region:
    name: int
    colour: str | None = None
    neighbours: list = field(default_factory=list)

    def allows(self, colour):
        return all(other.colour != colour for other in self.neighbours)

def colourings(regions, index=0):
    if index == len(regions):
        return 1
    region, total = regions[index], 0
    for colour in ("red", "green", "blue"):
        if region.allows(colour):
            region.colour = colour
            total += colourings(regions, index + 1)
            region.colour = None
    return total

ring = [Region(name) for name in range(int(input()))]
for one, other in zip(ring, ring[1:] + ring[:1]):
    one.neighbours.append(other)
    other.neighbours.append(one)
print(colourings(ring))
