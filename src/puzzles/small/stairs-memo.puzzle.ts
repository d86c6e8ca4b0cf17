import explanation from "../../../content/programs/stairs-memo.ts?explanation";
import listing from "../../../content/programs/stairs-memo.ts?listing";
import { smallPuzzle } from "./smallPuzzle.tsx";

export default smallPuzzle("stairs-memo", listing, explanation);
