import explanation from "../../../content/programs/combinations.ts?explanation";
import listing from "../../../content/programs/combinations.ts?listing";
import { smallPuzzle } from "./smallPuzzle.tsx";

export default smallPuzzle("combinations", listing, explanation);
