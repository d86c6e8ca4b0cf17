import explanation from "../../../content/programs/sum.ts?explanation";
import listing from "../../../content/programs/sum.ts?listing";
import { smallPuzzle } from "./smallPuzzle.tsx";

export default smallPuzzle("sum", listing, explanation);
