import explanation from "../../../content/programs/permutations.ts?explanation";
import listing from "../../../content/programs/permutations.ts?listing";
import { smallPuzzle } from "./smallPuzzle.tsx";

export default smallPuzzle("permutations", listing, explanation);
