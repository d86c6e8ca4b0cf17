import explanation from "../../../content/programs/stairs.ts?explanation";
import listing from "../../../content/programs/stairs.ts?listing";
import { smallPuzzle } from "./smallPuzzle.tsx";

export default smallPuzzle("stairs", listing, explanation);
