import explanation from "../../../content/programs/subsets-no-copy.ts?explanation";
import listing from "../../../content/programs/subsets-no-copy.ts?listing";
import { smallPuzzle } from "./smallPuzzle.tsx";

export default smallPuzzle("subsets-no-copy", listing, explanation);
