import "../browser.ts";
import { testCatalogue } from "../catalogues.ts";
import { en as decksEn } from "../../../web/therianthrope/decks/texts/en.ts";
import { ja as decksJa } from "../../../web/therianthrope/decks/texts/ja.ts";
import { en as endingEn } from "../../../web/therianthrope/ending/texts/en.ts";
import { ja as endingJa } from "../../../web/therianthrope/ending/texts/ja.ts";
import { en as entryEn } from "../../../web/therianthrope/entry-texts/en.ts";
import { ja as entryJa } from "../../../web/therianthrope/entry-texts/ja.ts";
import { en as helpEn } from "../../../web/therianthrope/help/texts/en.ts";
import { ja as helpJa } from "../../../web/therianthrope/help/texts/ja.ts";
import { en } from "../../../web/therianthrope/texts/en.ts";
import { ja } from "../../../web/therianthrope/texts/ja.ts";
import { en as boxEn } from "../../../web/therianthrope/workshop/box/texts/en.ts";
import { ja as boxJa } from "../../../web/therianthrope/workshop/box/texts/ja.ts";
import { en as formsEn } from "../../../web/therianthrope/workshop/forms/texts/en.ts";
import { ja as formsJa } from "../../../web/therianthrope/workshop/forms/texts/ja.ts";
import { en as labEn } from "../../../web/therianthrope/workshop/lab/texts/en.ts";
import { ja as labJa } from "../../../web/therianthrope/workshop/lab/texts/ja.ts";
import { en as shelfEn } from "../../../web/therianthrope/workshop/shelf/texts/en.ts";
import { ja as shelfJa } from "../../../web/therianthrope/workshop/shelf/texts/ja.ts";
import { en as workshopEn } from "../../../web/therianthrope/workshop/texts/en.ts";
import { ja as workshopJa } from "../../../web/therianthrope/workshop/texts/ja.ts";

testCatalogue("the duel", en, ja, [
  "sentences",
  "character",
  "about.claimPin",
  "about.shortClaimPin",
]);
testCatalogue("the decks", decksEn, decksJa);
testCatalogue("the duel's ending", endingEn, endingJa);
testCatalogue("the duel's entry", entryEn, entryJa);
testCatalogue("the duel's help", helpEn, helpJa);
testCatalogue("the workshop", workshopEn, workshopJa);
testCatalogue("the workshop's box", boxEn, boxJa);
testCatalogue("the workshop's forms", formsEn, formsJa);
testCatalogue("the workshop's lab", labEn, labJa);
testCatalogue("the workshop's shelf", shelfEn, shelfJa);
