import explanation from "../../../content/programs/permutations-swap.ts?explanation";
import listing from "../../../content/programs/permutations-swap.ts?listing";
import { smallPuzzle } from "./smallPuzzle.tsx";

export default smallPuzzle("permutations-swap", listing, explanation);
