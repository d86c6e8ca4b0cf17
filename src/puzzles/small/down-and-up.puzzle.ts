import explanation from "../../../content/programs/down-and-up.ts?explanation";
import listing from "../../../content/programs/down-and-up.ts?listing";
import { smallPuzzle } from "./smallPuzzle.tsx";

export default smallPuzzle("down-and-up", listing, explanation);
