// Drafts that load with one click.

import ferryPage from "../../../examples/functions/ferry/README.md";
import ferryRight from "../../../examples/functions/ferry/friend.py";
import ferryWrong from "../../../examples/functions/ferry/나룻배.py";
import fishingWrong from "../../../examples/solutions/fishing/wrong_answer/other-two-faults.py";
import risingWrong from "../../../tests/corpus/rising/counts-ties.py";
import risingPage from "../../../tests/corpus/rising/page.txt";
import risingRight from "../../../tests/corpus/rising/reference.py";

/** @param {string} text */
const python = (text) => ({ extension: "py", text });

/** By the key of each one's name. @type {Record<string, Partial<import("./draft.js").Draft>>} */
export const EXAMPLES = {
  exampleFunction: { statement: ferryPage, mine: python(ferryWrong), reference: python(ferryRight) },
  exampleInput: { statement: risingPage, mine: python(risingWrong), reference: python(risingRight) },
  exampleFishing: { problem: "fishing", mine: python(fishingWrong) },
};
