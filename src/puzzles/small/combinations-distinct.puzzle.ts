import explanation from "../../../content/programs/combinations-distinct.ts?explanation";
import listing from "../../../content/programs/combinations-distinct.ts?listing";
import { smallPuzzle } from "./smallPuzzle.tsx";

export default smallPuzzle("combinations-distinct", listing, explanation);
