import explanation from "../../../content/programs/palindromes.ts?explanation";
import listing from "../../../content/programs/palindromes.ts?listing";
import { smallPuzzle } from "./smallPuzzle.tsx";

export default smallPuzzle("palindromes", listing, explanation);
