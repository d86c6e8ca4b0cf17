import explanation from "../../../content/programs/subsets.ts?explanation";
import listing from "../../../content/programs/subsets.ts?listing";
import { smallPuzzle } from "./smallPuzzle.tsx";

export default smallPuzzle("subsets", listing, explanation);
