// Written by tools/unicode; run `make unicode` to change it.
// Derived from Unicode data, copyright Unicode, Inc.; see LICENSE in this folder.
// clang-format off
// NOLINTBEGIN
#include "unicode/tables.h"

namespace kiln::unicode::tables {
constexpr const char* binaryValues[2] = {"N|No|F|False|0", "Y|Yes|T|True|1"};
constexpr const char* valuesOfAge[] = {
"Unassigned|NA",
"1.1|V1_1",
"2.0|V2_0",
"2.1|V2_1",
"3.0|V3_0",
"3.1|V3_1",
"3.2|V3_2",
"4.0|V4_0",
"4.1|V4_1",
"5.0|V5_0",
"5.1|V5_1",
"5.2|V5_2",
"6.0|V6_0",
"6.1|V6_1",
"6.2|V6_2",
"6.3|V6_3",
"7.0|V7_0",
"8.0|V8_0",
"9.0|V9_0",
"10.0|V10_0",
"11.0|V11_0",
"12.0|V12_0",
"12.1|V12_1",
"13.0|V13_0",
"14.0|V14_0",
"15.0|V15_0",
"15.1|V15_1",
"16.0|V16_0",
"17.0|V17_0",
};
constexpr const char* valuesOfBidi_Class[] = {
"L|Left_To_Right",
"R|Right_To_Left",
"AL|Arabic_Letter",
"ET|European_Terminator",
"EN|European_Number",
"ES|European_Separator",
"AN|Arabic_Number",
"CS|Common_Separator",
"B|Paragraph_Separator",
"S|Segment_Separator",
"WS|White_Space",
"ON|Other_Neutral",
"BN|Boundary_Neutral",
"NSM|Nonspacing_Mark",
"LRO|Left_To_Right_Override",
"RLO|Right_To_Left_Override",
"LRE|Left_To_Right_Embedding",
"RLE|Right_To_Left_Embedding",
"PDF|Pop_Directional_Format",
"LRI|Left_To_Right_Isolate",
"RLI|Right_To_Left_Isolate",
"FSI|First_Strong_Isolate",
"PDI|Pop_Directional_Isolate",
};
constexpr const char* valuesOfBidi_Mirroring_Glyph[] = {
"",
"0029",
"0028",
"003E",
"003C",
"005D",
"005B",
"007D",
"007B",
"00BB",
"00AB",
"0F3B",
"0F3A",
"0F3D",
"0F3C",
"169C",
"169B",
"203A",
"2039",
"2046",
"2045",
"207E",
"207D",
"208E",
"208D",
"220B",
"220C",
"220D",
"2208",
"2209",
"220A",
"29F5",
"2BFE",
"29A3",
"299B",
"29A0",
"2AEE",
"223D",
"223C",
"22CD",
"224C",
"2245",
"2253",
"2252",
"2255",
"2254",
"2265",
"2264",
"2267",
"2266",
"2269",
"2268",
"226B",
"226A",
"226F",
"226E",
"2271",
"2270",
"2273",
"2272",
"2275",
"2274",
"2277",
"2276",
"2279",
"2278",
"227B",
"227A",
"227D",
"227C",
"227F",
"227E",
"2281",
"2280",
"2283",
"2282",
"2285",
"2284",
"2287",
"2286",
"2289",
"2288",
"228B",
"228A",
"2290",
"228F",
"2292",
"2291",
"29B8",
"22A3",
"22A2",
"2ADE",
"2AE4",
"2AE3",
"2AE5",
"22B1",
"22B0",
"22B3",
"22B2",
"22B5",
"22B4",
"22B7",
"22B6",
"27DC",
"22CA",
"22C9",
"22CC",
"22CB",
"2243",
"22D1",
"22D0",
"22D7",
"22D6",
"22D9",
"22D8",
"22DB",
"22DA",
"22DD",
"22DC",
"22DF",
"22DE",
"22E1",
"22E0",
"22E3",
"22E2",
"22E5",
"22E4",
"22E7",
"22E6",
"22E9",
"22E8",
"22EB",
"22EA",
"22ED",
"22EC",
"22F1",
"22F0",
"22FA",
"22FB",
"22FC",
"22FD",
"22FE",
"22F2",
"22F3",
"22F4",
"22F6",
"22F7",
"2309",
"2308",
"230B",
"230A",
"232A",
"2329",
"2769",
"2768",
"276B",
"276A",
"276D",
"276C",
"276F",
"276E",
"2771",
"2770",
"2773",
"2772",
"2775",
"2774",
"27C4",
"27C3",
"27C6",
"27C5",
"27C9",
"27C8",
"27CD",
"27CB",
"27D6",
"27D5",
"22B8",
"27DE",
"27DD",
"27E3",
"27E2",
"27E5",
"27E4",
"27E7",
"27E6",
"27E9",
"27E8",
"27EB",
"27EA",
"27ED",
"27EC",
"27EF",
"27EE",
"2984",
"2983",
"2986",
"2985",
"2988",
"2987",
"298A",
"2989",
"298C",
"298B",
"2990",
"298F",
"298E",
"298D",
"2992",
"2991",
"2994",
"2993",
"2996",
"2995",
"2998",
"2997",
"2221",
"2222",
"2220",
"29A5",
"29A4",
"29A9",
"29A8",
"29AB",
"29AA",
"29AD",
"29AC",
"29AF",
"29AE",
"2298",
"29C1",
"29C0",
"29C5",
"29C4",
"29D0",
"29CF",
"29D2",
"29D1",
"29D5",
"29D4",
"29D9",
"29D8",
"29DB",
"29DA",
"29E9",
"29E8",
"2215",
"29F9",
"29F8",
"29FD",
"29FC",
"2A2C",
"2A2B",
"2A2E",
"2A2D",
"2A35",
"2A34",
"2A3D",
"2A3C",
"2A65",
"2A64",
"2A7A",
"2A79",
"2A7C",
"2A7B",
"2A7E",
"2A7D",
"2A80",
"2A7F",
"2A82",
"2A81",
"2A84",
"2A83",
"2A86",
"2A85",
"2A88",
"2A87",
"2A8A",
"2A89",
"2A8C",
"2A8B",
"2A8E",
"2A8D",
"2A90",
"2A8F",
"2A92",
"2A91",
"2A94",
"2A93",
"2A96",
"2A95",
"2A98",
"2A97",
"2A9A",
"2A99",
"2A9C",
"2A9B",
"2A9E",
"2A9D",
"2AA0",
"2A9F",
"2AA2",
"2AA1",
"2AA7",
"2AA6",
"2AA9",
"2AA8",
"2AAB",
"2AAA",
"2AAD",
"2AAC",
"2AB0",
"2AAF",
"2AB2",
"2AB1",
"2AB4",
"2AB3",
"2AB6",
"2AB5",
"2AB8",
"2AB7",
"2ABA",
"2AB9",
"2ABC",
"2ABB",
"2ABE",
"2ABD",
"2AC0",
"2ABF",
"2AC2",
"2AC1",
"2AC4",
"2AC3",
"2AC6",
"2AC5",
"2AC8",
"2AC7",
"2ACA",
"2AC9",
"2ACC",
"2ACB",
"2ACE",
"2ACD",
"2AD0",
"2ACF",
"2AD2",
"2AD1",
"2AD4",
"2AD3",
"2AD6",
"2AD5",
"22A6",
"22A9",
"22A8",
"22AB",
"2AED",
"2AEC",
"2224",
"2AF8",
"2AF7",
"2AFA",
"2AF9",
"221F",
"2E03",
"2E02",
"2E05",
"2E04",
"2E0A",
"2E09",
"2E0D",
"2E0C",
"2E1D",
"2E1C",
"2E21",
"2E20",
"2E23",
"2E22",
"2E25",
"2E24",
"2E27",
"2E26",
"2E29",
"2E28",
"2E56",
"2E55",
"2E58",
"2E57",
"2E5A",
"2E59",
"2E5C",
"2E5B",
"3009",
"3008",
"300B",
"300A",
"300D",
"300C",
"300F",
"300E",
"3011",
"3010",
"3015",
"3014",
"3017",
"3016",
"3019",
"3018",
"301B",
"301A",
"FE5A",
"FE59",
"FE5C",
"FE5B",
"FE5E",
"FE5D",
"FE65",
"FE64",
"FF09",
"FF08",
"FF1E",
"FF1C",
"FF3D",
"FF3B",
"FF5D",
"FF5B",
"FF60",
"FF5F",
"FF63",
"FF62",
};
constexpr const char* valuesOfBidi_Paired_Bracket[] = {
"",
"0029",
"0028",
"005D",
"005B",
"007D",
"007B",
"0F3B",
"0F3A",
"0F3D",
"0F3C",
"169C",
"169B",
"2046",
"2045",
"207E",
"207D",
"208E",
"208D",
"2309",
"2308",
"230B",
"230A",
"232A",
"2329",
"2769",
"2768",
"276B",
"276A",
"276D",
"276C",
"276F",
"276E",
"2771",
"2770",
"2773",
"2772",
"2775",
"2774",
"27C6",
"27C5",
"27E7",
"27E6",
"27E9",
"27E8",
"27EB",
"27EA",
"27ED",
"27EC",
"27EF",
"27EE",
"2984",
"2983",
"2986",
"2985",
"2988",
"2987",
"298A",
"2989",
"298C",
"298B",
"2990",
"298F",
"298E",
"298D",
"2992",
"2991",
"2994",
"2993",
"2996",
"2995",
"2998",
"2997",
"29D9",
"29D8",
"29DB",
"29DA",
"29FD",
"29FC",
"2E23",
"2E22",
"2E25",
"2E24",
"2E27",
"2E26",
"2E29",
"2E28",
"2E56",
"2E55",
"2E58",
"2E57",
"2E5A",
"2E59",
"2E5C",
"2E5B",
"3009",
"3008",
"300B",
"300A",
"300D",
"300C",
"300F",
"300E",
"3011",
"3010",
"3015",
"3014",
"3017",
"3016",
"3019",
"3018",
"301B",
"301A",
"FE5A",
"FE59",
"FE5C",
"FE5B",
"FE5E",
"FE5D",
"FF09",
"FF08",
"FF3D",
"FF3B",
"FF5D",
"FF5B",
"FF60",
"FF5F",
"FF63",
"FF62",
};
constexpr const char* valuesOfBidi_Paired_Bracket_Type[] = {
"n|None",
"o|Open",
"c|Close",
};
constexpr const char* valuesOfBlock[] = {
"No_Block|NB",
"Basic Latin|ASCII",
"Latin-1 Supplement|Latin_1_Sup|Latin_1",
"Latin Extended-A|Latin_Ext_A",
"Latin Extended-B|Latin_Ext_B",
"IPA Extensions|IPA_Ext",
"Spacing Modifier Letters|Modifier_Letters",
"Combining Diacritical Marks|Diacriticals",
"Greek and Coptic|Greek",
"Cyrillic",
"Cyrillic Supplement|Cyrillic_Sup|Cyrillic_Supplementary",
"Armenian",
"Hebrew",
"Arabic",
"Syriac",
"Arabic Supplement|Arabic_Sup",
"Thaana",
"NKo",
"Samaritan",
"Mandaic",
"Syriac Supplement|Syriac_Sup",
"Arabic Extended-B|Arabic_Ext_B",
"Arabic Extended-A|Arabic_Ext_A",
"Devanagari",
"Bengali",
"Gurmukhi",
"Gujarati",
"Oriya",
"Tamil",
"Telugu",
"Kannada",
"Malayalam",
"Sinhala",
"Thai",
"Lao",
"Tibetan",
"Myanmar",
"Georgian",
"Hangul Jamo|Jamo",
"Ethiopic",
"Ethiopic Supplement|Ethiopic_Sup",
"Cherokee",
"Unified Canadian Aboriginal Syllabics|UCAS|Canadian_Syllabics",
"Ogham",
"Runic",
"Tagalog",
"Hanunoo",
"Buhid",
"Tagbanwa",
"Khmer",
"Mongolian",
"Unified Canadian Aboriginal Syllabics Extended|UCAS_Ext",
"Limbu",
"Tai Le",
"New Tai Lue",
"Khmer Symbols",
"Buginese",
"Tai Tham",
"Combining Diacritical Marks Extended|Diacriticals_Ext",
"Balinese",
"Sundanese",
"Batak",
"Lepcha",
"Ol Chiki",
"Cyrillic Extended-C|Cyrillic_Ext_C",
"Georgian Extended|Georgian_Ext",
"Sundanese Supplement|Sundanese_Sup",
"Vedic Extensions|Vedic_Ext",
"Phonetic Extensions|Phonetic_Ext",
"Phonetic Extensions Supplement|Phonetic_Ext_Sup",
"Combining Diacritical Marks Supplement|Diacriticals_Sup",
"Latin Extended Additional|Latin_Ext_Additional",
"Greek Extended|Greek_Ext",
"General Punctuation|Punctuation",
"Superscripts and Subscripts|Super_And_Sub",
"Currency Symbols",
"Combining Diacritical Marks for Symbols|Diacriticals_For_Symbols|Combining_Marks_For_Symbols",
"Letterlike Symbols",
"Number Forms",
"Arrows",
"Mathematical Operators|Math_Operators",
"Miscellaneous Technical|Misc_Technical",
"Control Pictures",
"Optical Character Recognition|OCR",
"Enclosed Alphanumerics|Enclosed_Alphanum",
"Box Drawing",
"Block Elements",
"Geometric Shapes",
"Miscellaneous Symbols|Misc_Symbols",
"Dingbats",
"Miscellaneous Mathematical Symbols-A|Misc_Math_Symbols_A",
"Supplemental Arrows-A|Sup_Arrows_A",
"Braille Patterns|Braille",
"Supplemental Arrows-B|Sup_Arrows_B",
"Miscellaneous Mathematical Symbols-B|Misc_Math_Symbols_B",
"Supplemental Mathematical Operators|Sup_Math_Operators",
"Miscellaneous Symbols and Arrows|Misc_Arrows",
"Glagolitic",
"Latin Extended-C|Latin_Ext_C",
"Coptic",
"Georgian Supplement|Georgian_Sup",
"Tifinagh",
"Ethiopic Extended|Ethiopic_Ext",
"Cyrillic Extended-A|Cyrillic_Ext_A",
"Supplemental Punctuation|Sup_Punctuation",
"CJK Radicals Supplement|CJK_Radicals_Sup",
"Kangxi Radicals|Kangxi",
"Ideographic Description Characters|IDC",
"CJK Symbols and Punctuation|CJK_Symbols",
"Hiragana",
"Katakana",
"Bopomofo",
"Hangul Compatibility Jamo|Compat_Jamo",
"Kanbun",
"Bopomofo Extended|Bopomofo_Ext",
"CJK Strokes",
"Katakana Phonetic Extensions|Katakana_Ext",
"Enclosed CJK Letters and Months|Enclosed_CJK",
"CJK Compatibility|CJK_Compat",
"CJK Unified Ideographs Extension A|CJK_Ext_A",
"Yijing Hexagram Symbols|Yijing",
"CJK Unified Ideographs|CJK",
"Yi Syllables",
"Yi Radicals",
"Lisu",
"Vai",
"Cyrillic Extended-B|Cyrillic_Ext_B",
"Bamum",
"Modifier Tone Letters",
"Latin Extended-D|Latin_Ext_D",
"Syloti Nagri",
"Common Indic Number Forms|Indic_Number_Forms",
"Phags-pa",
"Saurashtra",
"Devanagari Extended|Devanagari_Ext",
"Kayah Li",
"Rejang",
"Hangul Jamo Extended-A|Jamo_Ext_A",
"Javanese",
"Myanmar Extended-B|Myanmar_Ext_B",
"Cham",
"Myanmar Extended-A|Myanmar_Ext_A",
"Tai Viet",
"Meetei Mayek Extensions|Meetei_Mayek_Ext",
"Ethiopic Extended-A|Ethiopic_Ext_A",
"Latin Extended-E|Latin_Ext_E",
"Cherokee Supplement|Cherokee_Sup",
"Meetei Mayek",
"Hangul Syllables|Hangul",
"Hangul Jamo Extended-B|Jamo_Ext_B",
"High Surrogates",
"High Private Use Surrogates|High_PU_Surrogates",
"Low Surrogates",
"Private Use Area|PUA|Private_Use",
"CJK Compatibility Ideographs|CJK_Compat_Ideographs",
"Alphabetic Presentation Forms|Alphabetic_PF",
"Arabic Presentation Forms-A|Arabic_PF_A",
"Variation Selectors|VS",
"Vertical Forms",
"Combining Half Marks|Half_Marks",
"CJK Compatibility Forms|CJK_Compat_Forms",
"Small Form Variants|Small_Forms",
"Arabic Presentation Forms-B|Arabic_PF_B",
"Halfwidth and Fullwidth Forms|Half_And_Full_Forms",
"Specials",
"Linear B Syllabary",
"Linear B Ideograms",
"Aegean Numbers",
"Ancient Greek Numbers",
"Ancient Symbols",
"Phaistos Disc|Phaistos",
"Lycian",
"Carian",
"Coptic Epact Numbers",
"Old Italic",
"Gothic",
"Old Permic",
"Ugaritic",
"Old Persian",
"Deseret",
"Shavian",
"Osmanya",
"Osage",
"Elbasan",
"Caucasian Albanian",
"Vithkuqi",
"Todhri",
"Linear A",
"Latin Extended-F|Latin_Ext_F",
"Cypriot Syllabary",
"Imperial Aramaic",
"Palmyrene",
"Nabataean",
"Hatran",
"Phoenician",
"Lydian",
"Sidetic",
"Meroitic Hieroglyphs",
"Meroitic Cursive",
"Kharoshthi",
"Old South Arabian",
"Old North Arabian",
"Manichaean",
"Avestan",
"Inscriptional Parthian",
"Inscriptional Pahlavi",
"Psalter Pahlavi",
"Old Turkic",
"Old Hungarian",
"Hanifi Rohingya",
"Garay",
"Rumi Numeral Symbols|Rumi",
"Yezidi",
"Arabic Extended-C|Arabic_Ext_C",
"Old Sogdian",
"Sogdian",
"Old Uyghur",
"Chorasmian",
"Elymaic",
"Brahmi",
"Kaithi",
"Sora Sompeng",
"Chakma",
"Mahajani",
"Sharada",
"Sinhala Archaic Numbers",
"Khojki",
"Multani",
"Khudawadi",
"Grantha",
"Tulu-Tigalari",
"Newa",
"Tirhuta",
"Siddham",
"Modi",
"Mongolian Supplement|Mongolian_Sup",
"Takri",
"Myanmar Extended-C|Myanmar_Ext_C",
"Ahom",
"Dogra",
"Warang Citi",
"Dives Akuru",
"Nandinagari",
"Zanabazar Square",
"Soyombo",
"Unified Canadian Aboriginal Syllabics Extended-A|UCAS_Ext_A",
"Pau Cin Hau",
"Devanagari Extended-A|Devanagari_Ext_A",
"Sharada Supplement|Sharada_Sup",
"Sunuwar",
"Bhaiksuki",
"Marchen",
"Masaram Gondi",
"Gunjala Gondi",
"Tolong Siki",
"Makasar",
"Kawi",
"Lisu Supplement|Lisu_Sup",
"Tamil Supplement|Tamil_Sup",
"Cuneiform",
"Cuneiform Numbers and Punctuation|Cuneiform_Numbers",
"Early Dynastic Cuneiform",
"Cypro-Minoan",
"Egyptian Hieroglyphs",
"Egyptian Hieroglyph Format Controls",
"Egyptian Hieroglyphs Extended-A|Egyptian_Hieroglyphs_Ext_A",
"Anatolian Hieroglyphs",
"Gurung Khema",
"Bamum Supplement|Bamum_Sup",
"Mro",
"Tangsa",
"Bassa Vah",
"Pahawh Hmong",
"Kirat Rai",
"Medefaidrin",
"Beria Erfe",
"Miao",
"Ideographic Symbols and Punctuation|Ideographic_Symbols",
"Tangut",
"Tangut Components",
"Khitan Small Script",
"Tangut Supplement|Tangut_Sup",
"Tangut Components Supplement|Tangut_Components_Sup",
"Kana Extended-B|Kana_Ext_B",
"Kana Supplement|Kana_Sup",
"Kana Extended-A|Kana_Ext_A",
"Small Kana Extension|Small_Kana_Ext",
"Nushu",
"Duployan",
"Shorthand Format Controls",
"Symbols for Legacy Computing Supplement|Symbols_For_Legacy_Computing_Sup",
"Miscellaneous Symbols Supplement|Misc_Symbols_Sup",
"Znamenny Musical Notation|Znamenny_Music",
"Byzantine Musical Symbols|Byzantine_Music",
"Musical Symbols|Music",
"Ancient Greek Musical Notation|Ancient_Greek_Music",
"Kaktovik Numerals",
"Mayan Numerals",
"Tai Xuan Jing Symbols|Tai_Xuan_Jing",
"Counting Rod Numerals|Counting_Rod",
"Mathematical Alphanumeric Symbols|Math_Alphanum",
"Sutton SignWriting",
"Latin Extended-G|Latin_Ext_G",
"Glagolitic Supplement|Glagolitic_Sup",
"Cyrillic Extended-D|Cyrillic_Ext_D",
"Nyiakeng Puachue Hmong",
"Toto",
"Wancho",
"Nag Mundari",
"Ol Onal",
"Tai Yo",
"Ethiopic Extended-B|Ethiopic_Ext_B",
"Mende Kikakui",
"Adlam",
"Indic Siyaq Numbers",
"Ottoman Siyaq Numbers",
"Arabic Mathematical Alphabetic Symbols|Arabic_Math",
"Mahjong Tiles|Mahjong",
"Domino Tiles|Domino",
"Playing Cards",
"Enclosed Alphanumeric Supplement|Enclosed_Alphanum_Sup",
"Enclosed Ideographic Supplement|Enclosed_Ideographic_Sup",
"Miscellaneous Symbols and Pictographs|Misc_Pictographs",
"Emoticons",
"Ornamental Dingbats",
"Transport and Map Symbols|Transport_And_Map",
"Alchemical Symbols|Alchemical",
"Geometric Shapes Extended|Geometric_Shapes_Ext",
"Supplemental Arrows-C|Sup_Arrows_C",
"Supplemental Symbols and Pictographs|Sup_Symbols_And_Pictographs",
"Chess Symbols",
"Symbols and Pictographs Extended-A|Symbols_And_Pictographs_Ext_A",
"Symbols for Legacy Computing",
"CJK Unified Ideographs Extension B|CJK_Ext_B",
"CJK Unified Ideographs Extension C|CJK_Ext_C",
"CJK Unified Ideographs Extension D|CJK_Ext_D",
"CJK Unified Ideographs Extension E|CJK_Ext_E",
"CJK Unified Ideographs Extension F|CJK_Ext_F",
"CJK Unified Ideographs Extension I|CJK_Ext_I",
"CJK Compatibility Ideographs Supplement|CJK_Compat_Ideographs_Sup",
"CJK Unified Ideographs Extension G|CJK_Ext_G",
"CJK Unified Ideographs Extension H|CJK_Ext_H",
"CJK Unified Ideographs Extension J|CJK_Ext_J",
"Tags",
"Variation Selectors Supplement|VS_Sup",
"Supplementary Private Use Area-A|Sup_PUA_A",
"Supplementary Private Use Area-B|Sup_PUA_B",
};
constexpr const char* valuesOfCanonical_Combining_Class[] = {
"0|NR|Not_Reordered",
"1|OV|Overlay",
"6|HANR|Han_Reading",
"7|NK|Nukta",
"8|KV|Kana_Voicing",
"9|VR|Virama",
"10|CCC10|CCC10",
"11|CCC11|CCC11",
"12|CCC12|CCC12",
"13|CCC13|CCC13",
"14|CCC14|CCC14",
"15|CCC15|CCC15",
"16|CCC16|CCC16",
"17|CCC17|CCC17",
"18|CCC18|CCC18",
"19|CCC19|CCC19",
"20|CCC20|CCC20",
"21|CCC21|CCC21",
"22|CCC22|CCC22",
"23|CCC23|CCC23",
"24|CCC24|CCC24",
"25|CCC25|CCC25",
"26|CCC26|CCC26",
"27|CCC27|CCC27",
"28|CCC28|CCC28",
"29|CCC29|CCC29",
"30|CCC30|CCC30",
"31|CCC31|CCC31",
"32|CCC32|CCC32",
"33|CCC33|CCC33",
"34|CCC34|CCC34",
"35|CCC35|CCC35",
"36|CCC36|CCC36",
"84|CCC84|CCC84",
"91|CCC91|CCC91",
"103|CCC103|CCC103",
"107|CCC107|CCC107",
"118|CCC118|CCC118",
"122|CCC122|CCC122",
"129|CCC129|CCC129",
"130|CCC130|CCC130",
"132|CCC132|CCC132",
"202|ATB|Attached_Below",
"214|ATA|Attached_Above",
"216|ATAR|Attached_Above_Right",
"218|BL|Below_Left",
"220|B|Below",
"222|BR|Below_Right",
"224|L|Left",
"226|R|Right",
"228|AL|Above_Left",
"230|A|Above",
"232|AR|Above_Right",
"233|DB|Double_Below",
"234|DA|Double_Above",
"240|IS|Iota_Subscript",
};
constexpr const char* valuesOfDecomposition_Type[] = {
"None",
"Canonical|Can|can",
"Compat|Com|com",
"Font",
"Nobreak|Nb|nb",
"Initial|Init|init",
"Medial|Med|med",
"Final|Fin|fin",
"Isolated|Iso|iso",
"Circle|Enc|enc",
"Super|Sup|sup",
"Sub",
"Vertical|Vert|vert",
"Wide",
"Narrow|Nar|nar",
"Small|Sml|sml",
"Square|Sqr|sqr",
"Fraction|Fra|fra",
};
constexpr const char* valuesOfEast_Asian_Width[] = {
"N|Neutral",
"W|Wide",
"A|Ambiguous",
"H|Halfwidth",
"F|Fullwidth",
"Na|Narrow",
};
constexpr const char* valuesOfGeneral_Category[] = {
"Cn|Unassigned",
"Lu|Uppercase_Letter",
"Ll|Lowercase_Letter",
"Lt|Titlecase_Letter",
"Lm|Modifier_Letter",
"Lo|Other_Letter",
"Mn|Nonspacing_Mark",
"Me|Enclosing_Mark",
"Mc|Spacing_Mark",
"Nd|Decimal_Number|digit",
"Nl|Letter_Number",
"No|Other_Number",
"Zs|Space_Separator",
"Zl|Line_Separator",
"Zp|Paragraph_Separator",
"Cc|Control|cntrl",
"Cf|Format",
"Co|Private_Use",
"Cs|Surrogate",
"Pd|Dash_Punctuation",
"Ps|Open_Punctuation",
"Pe|Close_Punctuation",
"Pc|Connector_Punctuation",
"Po|Other_Punctuation",
"Sm|Math_Symbol",
"Sc|Currency_Symbol",
"Sk|Modifier_Symbol",
"So|Other_Symbol",
"Pi|Initial_Punctuation",
"Pf|Final_Punctuation",
};
constexpr const char* valuesOfGrapheme_Cluster_Break[] = {
"Other|XX",
"Prepend|PP",
"CR",
"LF",
"Control|CN",
"Extend|EX",
"Regional_Indicator|RI",
"SpacingMark|SM",
"L",
"V",
"T",
"LV",
"LVT",
"ZWJ",
};
constexpr const char* valuesOfHangul_Syllable_Type[] = {
"NA|Not_Applicable",
"L|Leading_Jamo",
"V|Vowel_Jamo",
"T|Trailing_Jamo",
"LV|LV_Syllable",
"LVT|LVT_Syllable",
};
constexpr const char* valuesOfISO_Comment[] = {
"",
};
constexpr const char* valuesOfIndic_Conjunct_Break[] = {
"None",
"Linker",
"Consonant",
"Extend",
};
constexpr const char* valuesOfIndic_Positional_Category[] = {
"Not_Applicable|NA",
"Right",
"Left",
"Visual_Order_Left",
"Left_And_Right",
"Top",
"Bottom",
"Top_And_Bottom",
"Top_And_Right",
"Top_And_Left",
"Top_And_Left_And_Right",
"Bottom_And_Right",
"Bottom_And_Left",
"Top_And_Bottom_And_Right",
"Top_And_Bottom_And_Left",
"Overstruck",
};
constexpr const char* valuesOfIndic_Syllabic_Category[] = {
"Other",
"Bindu",
"Visarga",
"Avagraha",
"Nukta",
"Virama",
"Pure_Killer",
"Reordering_Killer",
"Invisible_Stacker",
"Vowel_Independent",
"Vowel_Dependent",
"Vowel",
"Consonant_Placeholder",
"Consonant",
"Consonant_Dead",
"Consonant_With_Stacker",
"Consonant_Prefixed",
"Consonant_Preceding_Repha",
"Consonant_Initial_Postfixed",
"Consonant_Succeeding_Repha",
"Consonant_Subjoined",
"Consonant_Medial",
"Consonant_Final",
"Consonant_Head_Letter",
"Modifying_Letter",
"Tone_Letter",
"Tone_Mark",
"Gemination_Mark",
"Cantillation_Mark",
"Register_Shifter",
"Syllable_Modifier",
"Consonant_Killer",
"Non_Joiner",
"Joiner",
"Number_Joiner",
"Number",
"Brahmi_Joining_Number",
};
constexpr const char* valuesOfJamo_Short_Name[] = {
"",
"G",
"GG",
"N",
"D",
"DD",
"R",
"M",
"B",
"BB",
"S",
"SS",
"J",
"JJ",
"C",
"K",
"T",
"P",
"H",
"A",
"AE",
"YA",
"YAE",
"EO",
"E",
"YEO",
"YE",
"O",
"WA",
"WAE",
"OE",
"YO",
"U",
"WEO",
"WE",
"WI",
"YU",
"EU",
"YI",
"I",
"GS",
"NJ",
"NH",
"L",
"LG",
"LM",
"LB",
"LS",
"LT",
"LP",
"LH",
"BS",
"NG",
};
constexpr const char* valuesOfJoining_Group[] = {
"No_Joining_Group",
"AIN",
"ALAPH",
"ALEF",
"BEH",
"BETH",
"DAL",
"DALATH RISH",
"E",
"FEH",
"FINAL SEMKATH",
"GAF",
"GAMAL",
"HAH",
"TEH MARBUTA GOAL|Hamza_On_Heh_Goal",
"HE",
"HEH",
"HEH GOAL",
"HETH",
"KAF",
"KAPH",
"KNOTTED HEH",
"LAM",
"LAMADH",
"MEEM",
"MIM",
"NOON",
"NUN",
"PE",
"QAF",
"QAPH",
"REH",
"REVERSED PE",
"SAD",
"SADHE",
"SEEN",
"SEMKATH",
"SHIN",
"SWASH KAF",
"TAH",
"TAW",
"TEH MARBUTA",
"TETH",
"WAW",
"SYRIAC WAW",
"YEH",
"YEH BARREE",
"YEH WITH TAIL",
"YUDH",
"YUDH HE",
"ZAIN",
"ZHAIN",
"KHAPH",
"FE",
"BURUSHASKI YEH BARREE",
"FARSI YEH",
"NYA",
"ROHINGYA YEH",
"STRAIGHT WAW",
"MANICHAEAN ALEPH",
"MANICHAEAN AYIN",
"MANICHAEAN BETH",
"MANICHAEAN DALETH",
"MANICHAEAN DHAMEDH",
"MANICHAEAN FIVE",
"MANICHAEAN GIMEL",
"MANICHAEAN HETH",
"MANICHAEAN HUNDRED",
"MANICHAEAN KAPH",
"MANICHAEAN LAMEDH",
"MANICHAEAN MEM",
"MANICHAEAN NUN",
"MANICHAEAN ONE",
"MANICHAEAN PE",
"MANICHAEAN QOPH",
"MANICHAEAN RESH",
"MANICHAEAN SADHE",
"MANICHAEAN SAMEKH",
"MANICHAEAN TAW",
"MANICHAEAN TEN",
"MANICHAEAN TETH",
"MANICHAEAN THAMEDH",
"MANICHAEAN TWENTY",
"MANICHAEAN WAW",
"MANICHAEAN YODH",
"MANICHAEAN ZAYIN",
"AFRICAN FEH",
"AFRICAN QAF",
"AFRICAN NOON",
"MALAYALAM NGA",
"MALAYALAM JA",
"MALAYALAM NYA",
"MALAYALAM TTA",
"MALAYALAM NNA",
"MALAYALAM NNNA",
"MALAYALAM BHA",
"MALAYALAM RA",
"MALAYALAM LLA",
"MALAYALAM LLLA",
"MALAYALAM SSA",
"HANIFI ROHINGYA PA",
"HANIFI ROHINGYA KINNA YA",
"THIN YEH",
"VERTICAL TAIL",
"KASHMIRI YEH",
"THIN NOON",
};
constexpr const char* valuesOfJoining_Type[] = {
"U|Non_Joining",
"C|Join_Causing",
"D|Dual_Joining",
"R|Right_Joining",
"L|Left_Joining",
"T|Transparent",
};
constexpr const char* valuesOfLine_Break[] = {
"XX|Unknown",
"PR|Prefix_Numeric",
"ID|Ideographic",
"OP|Open_Punctuation",
"CL|Close_Punctuation",
"QU|Quotation",
"GL|Glue",
"NS|Nonstarter",
"EX|Exclamation",
"SY|Break_Symbols",
"IS|Infix_Numeric",
"PO|Postfix_Numeric",
"NU|Numeric",
"AL|Alphabetic",
"IN|Inseparable|Inseperable",
"HY|Hyphen",
"CM|Combining_Mark",
"BB|Break_Before",
"BA|Break_After",
"SP|Space",
"BK|Mandatory_Break",
"CR|Carriage_Return",
"LF|Line_Feed",
"CB|Contingent_Break",
"SA|Complex_Context",
"AI|Ambiguous",
"B2|Break_Both",
"SG|Surrogate",
"ZW|ZWSpace",
"NL|Next_Line",
"WJ|Word_Joiner",
"JL",
"JV",
"JT",
"H2",
"H3",
"CP|Close_Parenthesis",
"HL|Hebrew_Letter",
"CJ|Conditional_Japanese_Starter",
"RI|Regional_Indicator",
"EB|E_Base",
"EM|E_Modifier",
"ZWJ",
"AK|Aksara",
"AP|Aksara_Prebase",
"AS|Aksara_Start",
"VI|Virama",
"VF|Virama_Final",
"HH|Unambiguous_Hyphen",
};
constexpr const char* valuesOfNFC_Quick_Check[] = {
"Yes|Y",
"No|N",
"Maybe|M",
};
constexpr const char* valuesOfNFD_Quick_Check[] = {
"Yes|Y",
"No|N",
};
constexpr const char* valuesOfNFKC_Quick_Check[] = {
"Yes|Y",
"No|N",
"Maybe|M",
};
constexpr const char* valuesOfNFKD_Quick_Check[] = {
"Yes|Y",
"No|N",
};
constexpr const char* valuesOfNumeric_Type[] = {
"None",
"Numeric|Nu",
"Digit|Di",
"Decimal|De",
};
constexpr const char* valuesOfNumeric_Value[] = {
"NaN",
"-1/2",
"0",
"1/320",
"1/160",
"1/80",
"1/64",
"1/40",
"1/32",
"3/80",
"3/64",
"1/20",
"1/16",
"1/12",
"1/10",
"1/9",
"1/8",
"1/7",
"3/20",
"1/6",
"3/16",
"1/5",
"1/4",
"1/3",
"3/8",
"2/5",
"5/12",
"1/2",
"7/12",
"3/5",
"5/8",
"2/3",
"3/4",
"4/5",
"5/6",
"7/8",
"11/12",
"1",
"3/2",
"2",
"5/2",
"3",
"7/2",
"4",
"9/2",
"5",
"11/2",
"6",
"13/2",
"7",
"15/2",
"8",
"17/2",
"9",
"10",
"11",
"12",
"13",
"14",
"15",
"16",
"17",
"18",
"19",
"20",
"21",
"22",
"23",
"24",
"25",
"26",
"27",
"28",
"29",
"30",
"31",
"32",
"33",
"34",
"35",
"36",
"37",
"38",
"39",
"40",
"41",
"42",
"43",
"44",
"45",
"46",
"47",
"48",
"49",
"50",
"60",
"70",
"80",
"90",
"100",
"200",
"300",
"400",
"500",
"600",
"700",
"800",
"900",
"1000",
"2000",
"3000",
"4000",
"5000",
"6000",
"7000",
"8000",
"9000",
"10000",
"20000",
"30000",
"40000",
"50000",
"60000",
"70000",
"80000",
"90000",
"100000",
"200000",
"216000",
"300000",
"400000",
"432000",
"500000",
"600000",
"700000",
"800000",
"900000",
"1000000",
"10000000",
"20000000",
"100000000",
"1000000000",
"10000000000",
"1000000000000",
"10000000000000000",
};
constexpr const char* valuesOfScript[] = {
"Unknown|Zzzz",
"Common|Zyyy",
"Latin|Latn",
"Greek|Grek",
"Cyrillic|Cyrl",
"Armenian|Armn",
"Hebrew|Hebr",
"Arabic|Arab",
"Syriac|Syrc",
"Thaana|Thaa",
"Devanagari|Deva",
"Bengali|Beng",
"Gurmukhi|Guru",
"Gujarati|Gujr",
"Oriya|Orya",
"Tamil|Taml",
"Telugu|Telu",
"Kannada|Knda",
"Malayalam|Mlym",
"Sinhala|Sinh",
"Thai",
"Lao|Laoo",
"Tibetan|Tibt",
"Myanmar|Mymr",
"Georgian|Geor",
"Hangul|Hang",
"Ethiopic|Ethi",
"Cherokee|Cher",
"Canadian_Aboriginal|Cans",
"Ogham|Ogam",
"Runic|Runr",
"Khmer|Khmr",
"Mongolian|Mong",
"Hiragana|Hira",
"Katakana|Kana",
"Bopomofo|Bopo",
"Han|Hani",
"Yi|Yiii",
"Old_Italic|Ital",
"Gothic|Goth",
"Deseret|Dsrt",
"Inherited|Zinh|Qaai",
"Tagalog|Tglg",
"Hanunoo|Hano",
"Buhid|Buhd",
"Tagbanwa|Tagb",
"Limbu|Limb",
"Tai_Le|Tale",
"Linear_B|Linb",
"Ugaritic|Ugar",
"Shavian|Shaw",
"Osmanya|Osma",
"Cypriot|Cprt",
"Braille|Brai",
"Buginese|Bugi",
"Coptic|Copt|Qaac",
"New_Tai_Lue|Talu",
"Glagolitic|Glag",
"Tifinagh|Tfng",
"Syloti_Nagri|Sylo",
"Old_Persian|Xpeo",
"Kharoshthi|Khar",
"Balinese|Bali",
"Cuneiform|Xsux",
"Phoenician|Phnx",
"Phags_Pa|Phag",
"Nko|Nkoo",
"Sundanese|Sund",
"Lepcha|Lepc",
"Ol_Chiki|Olck",
"Vai|Vaii",
"Saurashtra|Saur",
"Kayah_Li|Kali",
"Rejang|Rjng",
"Lycian|Lyci",
"Carian|Cari",
"Lydian|Lydi",
"Cham",
"Tai_Tham|Lana",
"Tai_Viet|Tavt",
"Avestan|Avst",
"Egyptian_Hieroglyphs|Egyp",
"Samaritan|Samr",
"Lisu",
"Bamum|Bamu",
"Javanese|Java",
"Meetei_Mayek|Mtei",
"Imperial_Aramaic|Armi",
"Old_South_Arabian|Sarb",
"Inscriptional_Parthian|Prti",
"Inscriptional_Pahlavi|Phli",
"Old_Turkic|Orkh",
"Kaithi|Kthi",
"Batak|Batk",
"Brahmi|Brah",
"Mandaic|Mand",
"Chakma|Cakm",
"Meroitic_Cursive|Merc",
"Meroitic_Hieroglyphs|Mero",
"Miao|Plrd",
"Sharada|Shrd",
"Sora_Sompeng|Sora",
"Takri|Takr",
"Caucasian_Albanian|Aghb",
"Bassa_Vah|Bass",
"Duployan|Dupl",
"Elbasan|Elba",
"Grantha|Gran",
"Pahawh_Hmong|Hmng",
"Khojki|Khoj",
"Linear_A|Lina",
"Mahajani|Mahj",
"Manichaean|Mani",
"Mende_Kikakui|Mend",
"Modi",
"Mro|Mroo",
"Old_North_Arabian|Narb",
"Nabataean|Nbat",
"Palmyrene|Palm",
"Pau_Cin_Hau|Pauc",
"Old_Permic|Perm",
"Psalter_Pahlavi|Phlp",
"Siddham|Sidd",
"Khudawadi|Sind",
"Tirhuta|Tirh",
"Warang_Citi|Wara",
"Ahom",
"Anatolian_Hieroglyphs|Hluw",
"Hatran|Hatr",
"Multani|Mult",
"Old_Hungarian|Hung",
"SignWriting|Sgnw",
"Adlam|Adlm",
"Bhaiksuki|Bhks",
"Marchen|Marc",
"Newa",
"Osage|Osge",
"Tangut|Tang",
"Masaram_Gondi|Gonm",
"Nushu|Nshu",
"Soyombo|Soyo",
"Zanabazar_Square|Zanb",
"Dogra|Dogr",
"Gunjala_Gondi|Gong",
"Makasar|Maka",
"Medefaidrin|Medf",
"Hanifi_Rohingya|Rohg",
"Sogdian|Sogd",
"Old_Sogdian|Sogo",
"Elymaic|Elym",
"Nandinagari|Nand",
"Nyiakeng_Puachue_Hmong|Hmnp",
"Wancho|Wcho",
"Chorasmian|Chrs",
"Dives_Akuru|Diak",
"Khitan_Small_Script|Kits",
"Yezidi|Yezi",
"Cypro_Minoan|Cpmn",
"Old_Uyghur|Ougr",
"Tangsa|Tnsa",
"Toto",
"Vithkuqi|Vith",
"Kawi",
"Nag_Mundari|Nagm",
"Garay|Gara",
"Gurung_Khema|Gukh",
"Kirat_Rai|Krai",
"Ol_Onal|Onao",
"Sunuwar|Sunu",
"Todhri|Todr",
"Tulu_Tigalari|Tutg",
"Sidetic|Sidt",
"Tai_Yo|Tayo",
"Tolong_Siki|Tols",
"Beria_Erfe|Berf",
};
constexpr const char* valuesOfScript_Extensions[] = {
"Unknown|Zzzz",
"Common|Zyyy",
"Latin|Latn",
"Greek|Grek",
"Cyrillic|Cyrl",
"Armenian|Armn",
"Hebrew|Hebr",
"Arabic|Arab",
"Syriac|Syrc",
"Thaana|Thaa",
"Devanagari|Deva",
"Bengali|Beng",
"Gurmukhi|Guru",
"Gujarati|Gujr",
"Oriya|Orya",
"Tamil|Taml",
"Telugu|Telu",
"Kannada|Knda",
"Malayalam|Mlym",
"Sinhala|Sinh",
"Thai",
"Lao|Laoo",
"Tibetan|Tibt",
"Myanmar|Mymr",
"Georgian|Geor",
"Hangul|Hang",
"Ethiopic|Ethi",
"Cherokee|Cher",
"Canadian_Aboriginal|Cans",
"Ogham|Ogam",
"Runic|Runr",
"Khmer|Khmr",
"Mongolian|Mong",
"Hiragana|Hira",
"Katakana|Kana",
"Bopomofo|Bopo",
"Han|Hani",
"Yi|Yiii",
"Old_Italic|Ital",
"Gothic|Goth",
"Deseret|Dsrt",
"Inherited|Zinh|Qaai",
"Tagalog|Tglg",
"Hanunoo|Hano",
"Buhid|Buhd",
"Tagbanwa|Tagb",
"Limbu|Limb",
"Tai_Le|Tale",
"Linear_B|Linb",
"Ugaritic|Ugar",
"Shavian|Shaw",
"Osmanya|Osma",
"Cypriot|Cprt",
"Braille|Brai",
"Buginese|Bugi",
"Coptic|Copt|Qaac",
"New_Tai_Lue|Talu",
"Glagolitic|Glag",
"Tifinagh|Tfng",
"Syloti_Nagri|Sylo",
"Old_Persian|Xpeo",
"Kharoshthi|Khar",
"Balinese|Bali",
"Cuneiform|Xsux",
"Phoenician|Phnx",
"Phags_Pa|Phag",
"Nko|Nkoo",
"Sundanese|Sund",
"Lepcha|Lepc",
"Ol_Chiki|Olck",
"Vai|Vaii",
"Saurashtra|Saur",
"Kayah_Li|Kali",
"Rejang|Rjng",
"Lycian|Lyci",
"Carian|Cari",
"Lydian|Lydi",
"Cham",
"Tai_Tham|Lana",
"Tai_Viet|Tavt",
"Avestan|Avst",
"Egyptian_Hieroglyphs|Egyp",
"Samaritan|Samr",
"Lisu",
"Bamum|Bamu",
"Javanese|Java",
"Meetei_Mayek|Mtei",
"Imperial_Aramaic|Armi",
"Old_South_Arabian|Sarb",
"Inscriptional_Parthian|Prti",
"Inscriptional_Pahlavi|Phli",
"Old_Turkic|Orkh",
"Kaithi|Kthi",
"Batak|Batk",
"Brahmi|Brah",
"Mandaic|Mand",
"Chakma|Cakm",
"Meroitic_Cursive|Merc",
"Meroitic_Hieroglyphs|Mero",
"Miao|Plrd",
"Sharada|Shrd",
"Sora_Sompeng|Sora",
"Takri|Takr",
"Caucasian_Albanian|Aghb",
"Bassa_Vah|Bass",
"Duployan|Dupl",
"Elbasan|Elba",
"Grantha|Gran",
"Pahawh_Hmong|Hmng",
"Khojki|Khoj",
"Linear_A|Lina",
"Mahajani|Mahj",
"Manichaean|Mani",
"Mende_Kikakui|Mend",
"Modi",
"Mro|Mroo",
"Old_North_Arabian|Narb",
"Nabataean|Nbat",
"Palmyrene|Palm",
"Pau_Cin_Hau|Pauc",
"Old_Permic|Perm",
"Psalter_Pahlavi|Phlp",
"Siddham|Sidd",
"Khudawadi|Sind",
"Tirhuta|Tirh",
"Warang_Citi|Wara",
"Ahom",
"Anatolian_Hieroglyphs|Hluw",
"Hatran|Hatr",
"Multani|Mult",
"Old_Hungarian|Hung",
"SignWriting|Sgnw",
"Adlam|Adlm",
"Bhaiksuki|Bhks",
"Marchen|Marc",
"Newa",
"Osage|Osge",
"Tangut|Tang",
"Masaram_Gondi|Gonm",
"Nushu|Nshu",
"Soyombo|Soyo",
"Zanabazar_Square|Zanb",
"Dogra|Dogr",
"Gunjala_Gondi|Gong",
"Makasar|Maka",
"Medefaidrin|Medf",
"Hanifi_Rohingya|Rohg",
"Sogdian|Sogd",
"Old_Sogdian|Sogo",
"Elymaic|Elym",
"Nandinagari|Nand",
"Nyiakeng_Puachue_Hmong|Hmnp",
"Wancho|Wcho",
"Chorasmian|Chrs",
"Dives_Akuru|Diak",
"Khitan_Small_Script|Kits",
"Yezidi|Yezi",
"Cypro_Minoan|Cpmn",
"Old_Uyghur|Ougr",
"Tangsa|Tnsa",
"Toto",
"Vithkuqi|Vith",
"Kawi",
"Nag_Mundari|Nagm",
"Garay|Gara",
"Gurung_Khema|Gukh",
"Kirat_Rai|Krai",
"Ol_Onal|Onao",
"Sunuwar|Sunu",
"Todhri|Todr",
"Tulu_Tigalari|Tutg",
"Sidetic|Sidt",
"Tai_Yo|Tayo",
"Tolong_Siki|Tols",
"Beria_Erfe|Berf",
"Avestan Carian Coptic Duployan Elbasan Georgian Glagolitic Gunjala_Gondi Gothic Greek Han Latin Lydian Mahajani Old_Permic Shavian",
"Bengali Cyrillic Devanagari Latin Lisu Thai Toto",
"Bopomofo Latin",
"Latin Lisu",
"Latin Thai",
"Cherokee Coptic Cyrillic Greek Latin Old_Permic Sunuwar Tai_Le",
"Cherokee Cyrillic Greek Latin Osage Sunuwar Tai_Le Todhri",
"Cherokee Cyrillic Latin Tifinagh",
"Glagolitic Latin Sunuwar Syriac Thai",
"Caucasian_Albanian Cherokee Coptic Cyrillic Gothic Greek Latin Osage Syriac Tifinagh Todhri",
"Coptic Elbasan Glagolitic Gothic Katakana Latin",
"Cyrillic Greek Latin Old_Permic Tifinagh",
"Coptic Duployan Hebrew Latin Old_Permic Syriac Tai_Le Tifinagh Todhri",
"Armenian Cyrillic Duployan Gothic Greek Hebrew Latin Old_Permic Syriac Tai_Le Tifinagh",
"Latin Tifinagh",
"Duployan Latin Syriac",
"Cherokee Cyrillic Latin Osage",
"Cherokee Latin Tai_Le",
"Latin Sunuwar",
"Ethiopic Latin",
"Cyrillic Latin Todhri",
"Greek Latin Old_Permic Todhri",
"Cherokee Duployan Katakana Latin Syriac Tifinagh",
"Cherokee Duployan Latin Syriac",
"Latin Syriac",
"Latin Sunuwar Syriac",
"Cherokee Latin Syriac",
"Caucasian_Albanian Cherokee Gothic Latin Sunuwar Syriac Thai",
"Latin Osage",
"Caucasian_Albanian Latin Todhri",
"Coptic Greek",
"Cyrillic Old_Permic",
"Cyrillic Glagolitic",
"Cyrillic Latin",
"Armenian Georgian Glagolitic",
"Arabic Garay Nko Hanifi_Rohingya Syriac Thaana Yezidi",
"Arabic Syriac Thaana",
"Adlam Arabic Garay Nko Hanifi_Rohingya Syriac Thaana Yezidi",
"Adlam Arabic Mandaic Manichaean Old_Uyghur Psalter_Pahlavi Hanifi_Rohingya Sogdian Syriac",
"Arabic Syriac",
"Arabic Thaana Yezidi",
"Arabic Hanifi_Rohingya",
"Bengali Devanagari Grantha Gujarati Gurmukhi Kannada Latin Malayalam Nandinagari Newa Oriya Sharada Tamil Telugu Tirhuta",
"Bengali Devanagari Grantha Gujarati Gurmukhi Kannada Latin Malayalam Newa Oriya Tamil Telugu Tirhuta",
"Bengali Devanagari Dogra Gunjala_Gondi Masaram_Gondi Grantha Gujarati Gurmukhi Kannada Mahajani Malayalam Nandinagari Ol_Onal Oriya Khudawadi Sinhala Syloti_Nagri Takri Tamil Telugu Tirhuta",
"Bengali Devanagari Dogra Gunjala_Gondi Masaram_Gondi Grantha Gujarati Gurung_Khema Gurmukhi Kannada Limbu Mahajani Malayalam Nandinagari Ol_Onal Oriya Khudawadi Sinhala Syloti_Nagri Takri Tamil Telugu Tirhuta",
"Devanagari Dogra Kaithi Mahajani",
"Bengali Chakma Syloti_Nagri",
"Gurmukhi Multani",
"Gujarati Khojki",
"Grantha Tamil",
"Kannada Nandinagari Tulu_Tigalari",
"Chakma Myanmar Tai_Le",
"Georgian Glagolitic Latin",
"Buhid Hanunoo Tagbanwa Tagalog",
"Mongolian Phags_Pa",
"Bengali Devanagari Grantha Kannada",
"Devanagari Grantha Kannada",
"Bengali Devanagari Newa Telugu Tirhuta",
"Bengali Devanagari Telugu",
"Devanagari Newa Sharada",
"Bengali Devanagari Newa Telugu",
"Devanagari Sharada",
"Devanagari Kannada Malayalam Oriya Tamil Telugu",
"Bengali Devanagari",
"Devanagari Newa Tirhuta",
"Devanagari Nandinagari Newa",
"Bengali Devanagari Sharada",
"Devanagari Newa",
"Bengali Devanagari Newa Sharada",
"Bengali Devanagari Grantha Kannada Malayalam Nandinagari Oriya Sinhala Telugu Tirhuta Tulu_Tigalari",
"Devanagari Grantha",
"Devanagari Grantha Kannada Tulu_Tigalari",
"Cyrillic Latin Syriac",
"Latin Mongolian Phags_Pa",
"Adlam Arabic",
"Carian Georgian Glagolitic Old_Hungarian Lycian Old_Turkic",
"Carian Greek Old_Hungarian Meroitic_Hieroglyphs",
"Devanagari Grantha Latin",
"Coptic Latin",
"Avestan Old_Turkic",
"Avestan Carian Georgian Old_Hungarian Kaithi Lydian Samaritan",
"Adlam Arabic Old_Hungarian",
"Han Tangut",
"Bopomofo Hangul Han Hiragana Katakana Mongolian Yi",
"Bopomofo Hangul Han Hiragana Katakana Mongolian Phags_Pa Yi",
"Bopomofo Hangul Han Hiragana Katakana",
"Bopomofo Hangul Han Hiragana Katakana Mongolian Tibetan Yi",
"Bopomofo Hangul Han Hiragana Katakana Lisu Mongolian Tibetan Yi",
"Bopomofo Hangul Han Hiragana Katakana Yi",
"Bopomofo Han",
"Hiragana Katakana",
"Han Hiragana Katakana",
"Han Latin",
"Devanagari Dogra Gujarati Gurmukhi Khojki Kannada Kaithi Mahajani Malayalam Modi Nandinagari Sharada Khudawadi Takri Tirhuta Tulu_Tigalari",
"Devanagari Dogra Gujarati Gurmukhi Khojki Kannada Kaithi Mahajani Modi Nandinagari Sharada Khudawadi Takri Tirhuta Tulu_Tigalari",
"Devanagari Dogra Gujarati Gurmukhi Khojki Kaithi Mahajani Modi Khudawadi Takri Tirhuta",
"Devanagari Dogra Gujarati Gurmukhi Khojki Kaithi Mahajani Modi Sharada Khudawadi Takri Tirhuta",
"Bengali Devanagari Tulu_Tigalari",
"Devanagari Tamil",
"Kayah_Li Latin Myanmar",
"Buginese Javanese",
"Arabic Nko",
"Arabic Thaana",
"Cypro_Minoan Cypriot Linear_B",
"Cypriot Linear_B",
"Cypriot Linear_A Linear_B",
"Arabic Coptic",
"Manichaean Old_Uyghur",
};
constexpr const char* valuesOfSentence_Break[] = {
"Other|XX",
"CR",
"LF",
"Extend|EX",
"Sep|SE",
"Format|FO",
"Sp",
"Lower|LO",
"Upper|UP",
"OLetter|LE",
"Numeric|NU",
"ATerm|AT",
"STerm|ST",
"Close|CL",
"SContinue|SC",
};
constexpr const char* valuesOfUnicode_1_Name[] = {
"",
"NULL",
"START OF HEADING",
"START OF TEXT",
"END OF TEXT",
"END OF TRANSMISSION",
"ENQUIRY",
"ACKNOWLEDGE",
"BELL",
"BACKSPACE",
"CHARACTER TABULATION",
"LINE FEED (LF)",
"LINE TABULATION",
"FORM FEED (FF)",
"CARRIAGE RETURN (CR)",
"SHIFT OUT",
"SHIFT IN",
"DATA LINK ESCAPE",
"DEVICE CONTROL ONE",
"DEVICE CONTROL TWO",
"DEVICE CONTROL THREE",
"DEVICE CONTROL FOUR",
"NEGATIVE ACKNOWLEDGE",
"SYNCHRONOUS IDLE",
"END OF TRANSMISSION BLOCK",
"CANCEL",
"END OF MEDIUM",
"SUBSTITUTE",
"ESCAPE",
"INFORMATION SEPARATOR FOUR",
"INFORMATION SEPARATOR THREE",
"INFORMATION SEPARATOR TWO",
"INFORMATION SEPARATOR ONE",
"APOSTROPHE-QUOTE",
"OPENING PARENTHESIS",
"CLOSING PARENTHESIS",
"PERIOD",
"SLASH",
"OPENING SQUARE BRACKET",
"BACKSLASH",
"CLOSING SQUARE BRACKET",
"SPACING CIRCUMFLEX",
"SPACING UNDERSCORE",
"SPACING GRAVE",
"OPENING CURLY BRACKET",
"VERTICAL BAR",
"CLOSING CURLY BRACKET",
"DELETE",
"BREAK PERMITTED HERE",
"NO BREAK HERE",
"NEXT LINE (NEL)",
"START OF SELECTED AREA",
"END OF SELECTED AREA",
"CHARACTER TABULATION SET",
"CHARACTER TABULATION WITH JUSTIFICATION",
"LINE TABULATION SET",
"PARTIAL LINE FORWARD",
"PARTIAL LINE BACKWARD",
"REVERSE LINE FEED",
"SINGLE SHIFT TWO",
"SINGLE SHIFT THREE",
"DEVICE CONTROL STRING",
"PRIVATE USE ONE",
"PRIVATE USE TWO",
"SET TRANSMIT STATE",
"CANCEL CHARACTER",
"MESSAGE WAITING",
"START OF GUARDED AREA",
"END OF GUARDED AREA",
"START OF STRING",
"SINGLE CHARACTER INTRODUCER",
"CONTROL SEQUENCE INTRODUCER",
"STRING TERMINATOR",
"OPERATING SYSTEM COMMAND",
"PRIVACY MESSAGE",
"APPLICATION PROGRAM COMMAND",
"NON-BREAKING SPACE",
"BROKEN VERTICAL BAR",
"SPACING DIAERESIS",
"LEFT POINTING GUILLEMET",
"REGISTERED TRADE MARK SIGN",
"SPACING MACRON",
"PLUS-OR-MINUS SIGN",
"SUPERSCRIPT DIGIT TWO",
"SUPERSCRIPT DIGIT THREE",
"SPACING ACUTE",
"PARAGRAPH SIGN",
"SPACING CEDILLA",
"SUPERSCRIPT DIGIT ONE",
"RIGHT POINTING GUILLEMET",
"FRACTION ONE QUARTER",
"FRACTION ONE HALF",
"FRACTION THREE QUARTERS",
"LATIN CAPITAL LETTER A GRAVE",
"LATIN CAPITAL LETTER A ACUTE",
"LATIN CAPITAL LETTER A CIRCUMFLEX",
"LATIN CAPITAL LETTER A TILDE",
"LATIN CAPITAL LETTER A DIAERESIS",
"LATIN CAPITAL LETTER A RING",
"LATIN CAPITAL LETTER A E",
"LATIN CAPITAL LETTER C CEDILLA",
"LATIN CAPITAL LETTER E GRAVE",
"LATIN CAPITAL LETTER E ACUTE",
"LATIN CAPITAL LETTER E CIRCUMFLEX",
"LATIN CAPITAL LETTER E DIAERESIS",
"LATIN CAPITAL LETTER I GRAVE",
"LATIN CAPITAL LETTER I ACUTE",
"LATIN CAPITAL LETTER I CIRCUMFLEX",
"LATIN CAPITAL LETTER I DIAERESIS",
"LATIN CAPITAL LETTER N TILDE",
"LATIN CAPITAL LETTER O GRAVE",
"LATIN CAPITAL LETTER O ACUTE",
"LATIN CAPITAL LETTER O CIRCUMFLEX",
"LATIN CAPITAL LETTER O TILDE",
"LATIN CAPITAL LETTER O DIAERESIS",
"LATIN CAPITAL LETTER O SLASH",
"LATIN CAPITAL LETTER U GRAVE",
"LATIN CAPITAL LETTER U ACUTE",
"LATIN CAPITAL LETTER U CIRCUMFLEX",
"LATIN CAPITAL LETTER U DIAERESIS",
"LATIN CAPITAL LETTER Y ACUTE",
"LATIN SMALL LETTER A GRAVE",
"LATIN SMALL LETTER A ACUTE",
"LATIN SMALL LETTER A CIRCUMFLEX",
"LATIN SMALL LETTER A TILDE",
"LATIN SMALL LETTER A DIAERESIS",
"LATIN SMALL LETTER A RING",
"LATIN SMALL LETTER A E",
"LATIN SMALL LETTER C CEDILLA",
"LATIN SMALL LETTER E GRAVE",
"LATIN SMALL LETTER E ACUTE",
"LATIN SMALL LETTER E CIRCUMFLEX",
"LATIN SMALL LETTER E DIAERESIS",
"LATIN SMALL LETTER I GRAVE",
"LATIN SMALL LETTER I ACUTE",
"LATIN SMALL LETTER I CIRCUMFLEX",
"LATIN SMALL LETTER I DIAERESIS",
"LATIN SMALL LETTER N TILDE",
"LATIN SMALL LETTER O GRAVE",
"LATIN SMALL LETTER O ACUTE",
"LATIN SMALL LETTER O CIRCUMFLEX",
"LATIN SMALL LETTER O TILDE",
"LATIN SMALL LETTER O DIAERESIS",
"LATIN SMALL LETTER O SLASH",
"LATIN SMALL LETTER U GRAVE",
"LATIN SMALL LETTER U ACUTE",
"LATIN SMALL LETTER U CIRCUMFLEX",
"LATIN SMALL LETTER U DIAERESIS",
"LATIN SMALL LETTER Y ACUTE",
"LATIN SMALL LETTER Y DIAERESIS",
"LATIN CAPITAL LETTER A MACRON",
"LATIN SMALL LETTER A MACRON",
"LATIN CAPITAL LETTER A BREVE",
"LATIN SMALL LETTER A BREVE",
"LATIN CAPITAL LETTER A OGONEK",
"LATIN SMALL LETTER A OGONEK",
"LATIN CAPITAL LETTER C ACUTE",
"LATIN SMALL LETTER C ACUTE",
"LATIN CAPITAL LETTER C CIRCUMFLEX",
"LATIN SMALL LETTER C CIRCUMFLEX",
"LATIN CAPITAL LETTER C DOT",
"LATIN SMALL LETTER C DOT",
"LATIN CAPITAL LETTER C HACEK",
"LATIN SMALL LETTER C HACEK",
"LATIN CAPITAL LETTER D HACEK",
"LATIN SMALL LETTER D HACEK",
"LATIN CAPITAL LETTER D BAR",
"LATIN SMALL LETTER D BAR",
"LATIN CAPITAL LETTER E MACRON",
"LATIN SMALL LETTER E MACRON",
"LATIN CAPITAL LETTER E BREVE",
"LATIN SMALL LETTER E BREVE",
"LATIN CAPITAL LETTER E DOT",
"LATIN SMALL LETTER E DOT",
"LATIN CAPITAL LETTER E OGONEK",
"LATIN SMALL LETTER E OGONEK",
"LATIN CAPITAL LETTER E HACEK",
"LATIN SMALL LETTER E HACEK",
"LATIN CAPITAL LETTER G CIRCUMFLEX",
"LATIN SMALL LETTER G CIRCUMFLEX",
"LATIN CAPITAL LETTER G BREVE",
"LATIN SMALL LETTER G BREVE",
"LATIN CAPITAL LETTER G DOT",
"LATIN SMALL LETTER G DOT",
"LATIN CAPITAL LETTER G CEDILLA",
"LATIN SMALL LETTER G CEDILLA",
"LATIN CAPITAL LETTER H CIRCUMFLEX",
"LATIN SMALL LETTER H CIRCUMFLEX",
"LATIN CAPITAL LETTER H BAR",
"LATIN SMALL LETTER H BAR",
"LATIN CAPITAL LETTER I TILDE",
"LATIN SMALL LETTER I TILDE",
"LATIN CAPITAL LETTER I MACRON",
"LATIN SMALL LETTER I MACRON",
"LATIN CAPITAL LETTER I BREVE",
"LATIN SMALL LETTER I BREVE",
"LATIN CAPITAL LETTER I OGONEK",
"LATIN SMALL LETTER I OGONEK",
"LATIN CAPITAL LETTER I DOT",
"LATIN CAPITAL LETTER I J",
"LATIN SMALL LETTER I J",
"LATIN CAPITAL LETTER J CIRCUMFLEX",
"LATIN SMALL LETTER J CIRCUMFLEX",
"LATIN CAPITAL LETTER K CEDILLA",
"LATIN SMALL LETTER K CEDILLA",
"LATIN CAPITAL LETTER L ACUTE",
"LATIN SMALL LETTER L ACUTE",
"LATIN CAPITAL LETTER L CEDILLA",
"LATIN SMALL LETTER L CEDILLA",
"LATIN CAPITAL LETTER L HACEK",
"LATIN SMALL LETTER L HACEK",
"LATIN CAPITAL LETTER L SLASH",
"LATIN SMALL LETTER L SLASH",
"LATIN CAPITAL LETTER N ACUTE",
"LATIN SMALL LETTER N ACUTE",
"LATIN CAPITAL LETTER N CEDILLA",
"LATIN SMALL LETTER N CEDILLA",
"LATIN CAPITAL LETTER N HACEK",
"LATIN SMALL LETTER N HACEK",
"LATIN SMALL LETTER APOSTROPHE N",
"LATIN CAPITAL LETTER O MACRON",
"LATIN SMALL LETTER O MACRON",
"LATIN CAPITAL LETTER O BREVE",
"LATIN SMALL LETTER O BREVE",
"LATIN CAPITAL LETTER O DOUBLE ACUTE",
"LATIN SMALL LETTER O DOUBLE ACUTE",
"LATIN CAPITAL LETTER O E",
"LATIN SMALL LETTER O E",
"LATIN CAPITAL LETTER R ACUTE",
"LATIN SMALL LETTER R ACUTE",
"LATIN CAPITAL LETTER R CEDILLA",
"LATIN SMALL LETTER R CEDILLA",
"LATIN CAPITAL LETTER R HACEK",
"LATIN SMALL LETTER R HACEK",
"LATIN CAPITAL LETTER S ACUTE",
"LATIN SMALL LETTER S ACUTE",
"LATIN CAPITAL LETTER S CIRCUMFLEX",
"LATIN SMALL LETTER S CIRCUMFLEX",
"LATIN CAPITAL LETTER S CEDILLA",
"LATIN SMALL LETTER S CEDILLA",
"LATIN CAPITAL LETTER S HACEK",
"LATIN SMALL LETTER S HACEK",
"LATIN CAPITAL LETTER T CEDILLA",
"LATIN SMALL LETTER T CEDILLA",
"LATIN CAPITAL LETTER T HACEK",
"LATIN SMALL LETTER T HACEK",
"LATIN CAPITAL LETTER T BAR",
"LATIN SMALL LETTER T BAR",
"LATIN CAPITAL LETTER U TILDE",
"LATIN SMALL LETTER U TILDE",
"LATIN CAPITAL LETTER U MACRON",
"LATIN SMALL LETTER U MACRON",
"LATIN CAPITAL LETTER U BREVE",
"LATIN SMALL LETTER U BREVE",
"LATIN CAPITAL LETTER U RING",
"LATIN SMALL LETTER U RING",
"LATIN CAPITAL LETTER U DOUBLE ACUTE",
"LATIN SMALL LETTER U DOUBLE ACUTE",
"LATIN CAPITAL LETTER U OGONEK",
"LATIN SMALL LETTER U OGONEK",
"LATIN CAPITAL LETTER W CIRCUMFLEX",
"LATIN SMALL LETTER W CIRCUMFLEX",
"LATIN CAPITAL LETTER Y CIRCUMFLEX",
"LATIN SMALL LETTER Y CIRCUMFLEX",
"LATIN CAPITAL LETTER Y DIAERESIS",
"LATIN CAPITAL LETTER Z ACUTE",
"LATIN SMALL LETTER Z ACUTE",
"LATIN CAPITAL LETTER Z DOT",
"LATIN SMALL LETTER Z DOT",
"LATIN CAPITAL LETTER Z HACEK",
"LATIN SMALL LETTER Z HACEK",
"LATIN SMALL LETTER B BAR",
"LATIN CAPITAL LETTER B HOOK",
"LATIN CAPITAL LETTER B TOPBAR",
"LATIN SMALL LETTER B TOPBAR",
"LATIN CAPITAL LETTER C HOOK",
"LATIN SMALL LETTER C HOOK",
"LATIN CAPITAL LETTER D HOOK",
"LATIN CAPITAL LETTER D TOPBAR",
"LATIN SMALL LETTER D TOPBAR",
"LATIN CAPITAL LETTER TURNED E",
"LATIN CAPITAL LETTER EPSILON",
"LATIN CAPITAL LETTER F HOOK",
"LATIN SMALL LETTER SCRIPT F",
"LATIN CAPITAL LETTER G HOOK",
"LATIN SMALL LETTER H V",
"LATIN CAPITAL LETTER BARRED I",
"LATIN CAPITAL LETTER K HOOK",
"LATIN SMALL LETTER K HOOK",
"LATIN SMALL LETTER BARRED L",
"LATIN SMALL LETTER BARRED LAMBDA",
"LATIN CAPITAL LETTER N HOOK",
"LATIN CAPITAL LETTER BARRED O",
"LATIN CAPITAL LETTER O HORN",
"LATIN SMALL LETTER O HORN",
"LATIN CAPITAL LETTER O I",
"LATIN SMALL LETTER O I",
"LATIN CAPITAL LETTER P HOOK",
"LATIN SMALL LETTER P HOOK",
"LATIN LETTER Y R",
"LATIN SMALL LETTER T PALATAL HOOK",
"LATIN CAPITAL LETTER T HOOK",
"LATIN SMALL LETTER T HOOK",
"LATIN CAPITAL LETTER T RETROFLEX HOOK",
"LATIN CAPITAL LETTER U HORN",
"LATIN SMALL LETTER U HORN",
"LATIN CAPITAL LETTER SCRIPT V",
"LATIN CAPITAL LETTER Y HOOK",
"LATIN SMALL LETTER Y HOOK",
"LATIN CAPITAL LETTER Z BAR",
"LATIN SMALL LETTER Z BAR",
"LATIN CAPITAL LETTER YOGH",
"LATIN CAPITAL LETTER REVERSED YOGH",
"LATIN SMALL LETTER REVERSED YOGH",
"LATIN SMALL LETTER YOGH WITH TAIL",
"LATIN LETTER TWO BAR",
"LATIN LETTER INVERTED GLOTTAL STOP BAR",
"LATIN LETTER PIPE",
"LATIN LETTER DOUBLE PIPE",
"LATIN LETTER PIPE DOUBLE BAR",
"LATIN LETTER EXCLAMATION MARK",
"LATIN CAPITAL LETTER D Z HACEK",
"LATIN LETTER CAPITAL D SMALL Z HACEK",
"LATIN SMALL LETTER D Z HACEK",
"LATIN CAPITAL LETTER L J",
"LATIN LETTER CAPITAL L SMALL J",
"LATIN SMALL LETTER L J",
"LATIN CAPITAL LETTER N J",
"LATIN LETTER CAPITAL N SMALL J",
"LATIN SMALL LETTER N J",
"LATIN CAPITAL LETTER A HACEK",
"LATIN SMALL LETTER A HACEK",
"LATIN CAPITAL LETTER I HACEK",
"LATIN SMALL LETTER I HACEK",
"LATIN CAPITAL LETTER O HACEK",
"LATIN SMALL LETTER O HACEK",
"LATIN CAPITAL LETTER U HACEK",
"LATIN SMALL LETTER U HACEK",
"LATIN CAPITAL LETTER U DIAERESIS MACRON",
"LATIN SMALL LETTER U DIAERESIS MACRON",
"LATIN CAPITAL LETTER U DIAERESIS ACUTE",
"LATIN SMALL LETTER U DIAERESIS ACUTE",
"LATIN CAPITAL LETTER U DIAERESIS HACEK",
"LATIN SMALL LETTER U DIAERESIS HACEK",
"LATIN CAPITAL LETTER U DIAERESIS GRAVE",
"LATIN SMALL LETTER U DIAERESIS GRAVE",
"LATIN CAPITAL LETTER A DIAERESIS MACRON",
"LATIN SMALL LETTER A DIAERESIS MACRON",
"LATIN CAPITAL LETTER A DOT MACRON",
"LATIN SMALL LETTER A DOT MACRON",
"LATIN CAPITAL LETTER A E MACRON",
"LATIN SMALL LETTER A E MACRON",
"LATIN CAPITAL LETTER G BAR",
"LATIN SMALL LETTER G BAR",
"LATIN CAPITAL LETTER G HACEK",
"LATIN SMALL LETTER G HACEK",
"LATIN CAPITAL LETTER K HACEK",
"LATIN SMALL LETTER K HACEK",
"LATIN CAPITAL LETTER O OGONEK",
"LATIN SMALL LETTER O OGONEK",
"LATIN CAPITAL LETTER O OGONEK MACRON",
"LATIN SMALL LETTER O OGONEK MACRON",
"LATIN CAPITAL LETTER YOGH HACEK",
"LATIN SMALL LETTER YOGH HACEK",
"LATIN SMALL LETTER J HACEK",
"LATIN SMALL LETTER SCRIPT A",
"LATIN SMALL LETTER TURNED SCRIPT A",
"LATIN SMALL LETTER B HOOK",
"LATIN SMALL LETTER C CURL",
"LATIN SMALL LETTER D RETROFLEX HOOK",
"LATIN SMALL LETTER D HOOK",
"LATIN SMALL LETTER SCHWA HOOK",
"LATIN SMALL LETTER EPSILON",
"LATIN SMALL LETTER REVERSED EPSILON",
"LATIN SMALL LETTER REVERSED EPSILON HOOK",
"LATIN SMALL LETTER CLOSED REVERSED EPSILON",
"LATIN SMALL LETTER DOTLESS J BAR",
"LATIN SMALL LETTER G HOOK",
"LATIN SMALL LETTER BABY GAMMA",
"LATIN SMALL LETTER H HOOK",
"LATIN SMALL LETTER HENG HOOK",
"LATIN SMALL LETTER BARRED I",
"LATIN SMALL LETTER L BELT",
"LATIN SMALL LETTER L RETROFLEX HOOK",
"LATIN SMALL LETTER L YOGH",
"LATIN SMALL LETTER M HOOK",
"LATIN SMALL LETTER N HOOK",
"LATIN SMALL LETTER N RETROFLEX HOOK",
"LATIN LETTER SMALL CAPITAL O E",
"LATIN SMALL LETTER TURNED R HOOK",
"LATIN SMALL LETTER R HOOK",
"LATIN SMALL LETTER FISHHOOK R",
"LATIN SMALL LETTER REVERSED FISHHOOK R",
"LATIN SMALL LETTER S HOOK",
"LATIN SMALL LETTER DOTLESS J BAR HOOK",
"LATIN SMALL LETTER ESH CURL",
"LATIN SMALL LETTER T RETROFLEX HOOK",
"LATIN SMALL LETTER SCRIPT V",
"LATIN SMALL LETTER Z RETROFLEX HOOK",
"LATIN SMALL LETTER Z CURL",
"LATIN SMALL LETTER YOGH",
"LATIN SMALL LETTER YOGH CURL",
"LATIN LETTER REVERSED GLOTTAL STOP",
"LATIN LETTER BULLSEYE",
"LATIN SMALL LETTER CLOSED EPSILON",
"LATIN LETTER SMALL CAPITAL G HOOK",
"LATIN SMALL LETTER CROSSED-TAIL J",
"LATIN SMALL LETTER Q HOOK",
"LATIN LETTER GLOTTAL STOP BAR",
"LATIN LETTER REVERSED GLOTTAL STOP BAR",
"LATIN SMALL LETTER D Z",
"LATIN SMALL LETTER D YOGH",
"LATIN SMALL LETTER D Z CURL",
"LATIN SMALL LETTER T S",
"LATIN SMALL LETTER T ESH",
"LATIN SMALL LETTER T C CURL",
"MODIFIER LETTER SMALL H HOOK",
"MODIFIER LETTER SMALL TURNED R HOOK",
"MODIFIER LETTER CIRCUMFLEX",
"MODIFIER LETTER HACEK",
"MODIFIER LETTER ACUTE",
"MODIFIER LETTER GRAVE",
"MODIFIER LETTER LOW GRAVE",
"MODIFIER LETTER LOW ACUTE",
"MODIFIER LETTER CENTERED RIGHT HALF RING",
"MODIFIER LETTER CENTERED LEFT HALF RING",
"SPACING BREVE",
"SPACING DOT ABOVE",
"SPACING RING ABOVE",
"SPACING OGONEK",
"SPACING TILDE",
"SPACING DOUBLE ACUTE",
"NON-SPACING GRAVE",
"NON-SPACING ACUTE",
"NON-SPACING CIRCUMFLEX",
"NON-SPACING TILDE",
"NON-SPACING MACRON",
"NON-SPACING OVERSCORE",
"NON-SPACING BREVE",
"NON-SPACING DOT ABOVE",
"NON-SPACING DIAERESIS",
"NON-SPACING HOOK ABOVE",
"NON-SPACING RING ABOVE",
"NON-SPACING DOUBLE ACUTE",
"NON-SPACING HACEK",
"NON-SPACING VERTICAL LINE ABOVE",
"NON-SPACING DOUBLE VERTICAL LINE ABOVE",
"NON-SPACING DOUBLE GRAVE",
"NON-SPACING CANDRABINDU",
"NON-SPACING INVERTED BREVE",
"NON-SPACING TURNED COMMA ABOVE",
"NON-SPACING COMMA ABOVE",
"NON-SPACING REVERSED COMMA ABOVE",
"NON-SPACING COMMA ABOVE RIGHT",
"NON-SPACING GRAVE BELOW",
"NON-SPACING ACUTE BELOW",
"NON-SPACING LEFT TACK BELOW",
"NON-SPACING RIGHT TACK BELOW",
"NON-SPACING LEFT ANGLE ABOVE",
"NON-SPACING HORN",
"NON-SPACING LEFT HALF RING BELOW",
"NON-SPACING UP TACK BELOW",
"NON-SPACING DOWN TACK BELOW",
"NON-SPACING PLUS SIGN BELOW",
"NON-SPACING MINUS SIGN BELOW",
"NON-SPACING PALATALIZED HOOK BELOW",
"NON-SPACING RETROFLEX HOOK BELOW",
"NON-SPACING DOT BELOW",
"NON-SPACING DOUBLE DOT BELOW",
"NON-SPACING RING BELOW",
"NON-SPACING COMMA BELOW",
"NON-SPACING CEDILLA",
"NON-SPACING OGONEK",
"NON-SPACING VERTICAL LINE BELOW",
"NON-SPACING BRIDGE BELOW",
"NON-SPACING INVERTED DOUBLE ARCH BELOW",
"NON-SPACING HACEK BELOW",
"NON-SPACING CIRCUMFLEX BELOW",
"NON-SPACING BREVE BELOW",
"NON-SPACING INVERTED BREVE BELOW",
"NON-SPACING TILDE BELOW",
"NON-SPACING MACRON BELOW",
"NON-SPACING UNDERSCORE",
"NON-SPACING DOUBLE UNDERSCORE",
"NON-SPACING TILDE OVERLAY",
"NON-SPACING SHORT BAR OVERLAY",
"NON-SPACING LONG BAR OVERLAY",
"NON-SPACING SHORT SLASH OVERLAY",
"NON-SPACING LONG SLASH OVERLAY",
"NON-SPACING RIGHT HALF RING BELOW",
"NON-SPACING INVERTED BRIDGE BELOW",
"NON-SPACING SQUARE BELOW",
"NON-SPACING SEAGULL BELOW",
"NON-SPACING X ABOVE",
"NON-SPACING VERTICAL TILDE",
"NON-SPACING DOUBLE OVERSCORE",
"NON-SPACING GRAVE TONE MARK",
"NON-SPACING ACUTE TONE MARK",
"GREEK NON-SPACING DIAERESIS TONOS",
"GREEK NON-SPACING IOTA BELOW",
"GREEK UPPER NUMERAL SIGN",
"GREEK SPACING IOTA BELOW",
"GREEK SPACING TONOS",
"GREEK SPACING DIAERESIS TONOS",
"GREEK CAPITAL LETTER ALPHA TONOS",
"GREEK CAPITAL LETTER EPSILON TONOS",
"GREEK CAPITAL LETTER ETA TONOS",
"GREEK CAPITAL LETTER IOTA TONOS",
"GREEK CAPITAL LETTER OMICRON TONOS",
"GREEK CAPITAL LETTER UPSILON TONOS",
"GREEK CAPITAL LETTER OMEGA TONOS",
"GREEK SMALL LETTER IOTA DIAERESIS TONOS",
"GREEK CAPITAL LETTER LAMBDA",
"GREEK CAPITAL LETTER IOTA DIAERESIS",
"GREEK CAPITAL LETTER UPSILON DIAERESIS",
"GREEK SMALL LETTER ALPHA TONOS",
"GREEK SMALL LETTER EPSILON TONOS",
"GREEK SMALL LETTER ETA TONOS",
"GREEK SMALL LETTER IOTA TONOS",
"GREEK SMALL LETTER UPSILON DIAERESIS TONOS",
"GREEK SMALL LETTER LAMBDA",
"GREEK SMALL LETTER IOTA DIAERESIS",
"GREEK SMALL LETTER UPSILON DIAERESIS",
"GREEK SMALL LETTER OMICRON TONOS",
"GREEK SMALL LETTER UPSILON TONOS",
"GREEK SMALL LETTER OMEGA TONOS",
"GREEK SMALL LETTER CURLED BETA",
"GREEK SMALL LETTER SCRIPT THETA",
"GREEK CAPITAL LETTER UPSILON HOOK",
"GREEK CAPITAL LETTER UPSILON HOOK TONOS",
"GREEK CAPITAL LETTER UPSILON HOOK DIAERESIS",
"GREEK SMALL LETTER SCRIPT PHI",
"GREEK SMALL LETTER OMEGA PI",
"GREEK CAPITAL LETTER STIGMA",
"GREEK CAPITAL LETTER DIGAMMA",
"GREEK CAPITAL LETTER KOPPA",
"GREEK CAPITAL LETTER SAMPI",
"GREEK CAPITAL LETTER SHEI",
"GREEK SMALL LETTER SHEI",
"GREEK CAPITAL LETTER FEI",
"GREEK SMALL LETTER FEI",
"GREEK CAPITAL LETTER KHEI",
"GREEK SMALL LETTER KHEI",
"GREEK CAPITAL LETTER HORI",
"GREEK SMALL LETTER HORI",
"GREEK CAPITAL LETTER GANGIA",
"GREEK SMALL LETTER GANGIA",
"GREEK CAPITAL LETTER SHIMA",
"GREEK SMALL LETTER SHIMA",
"GREEK CAPITAL LETTER DEI",
"GREEK SMALL LETTER DEI",
"GREEK SMALL LETTER SCRIPT KAPPA",
"GREEK SMALL LETTER TAILED RHO",
"GREEK SMALL LETTER LUNATE SIGMA",
"CYRILLIC CAPITAL LETTER E",
"CYRILLIC CAPITAL LETTER I",
"CYRILLIC CAPITAL LETTER GE",
"CYRILLIC CAPITAL LETTER II",
"CYRILLIC CAPITAL LETTER SHORT II",
"CYRILLIC CAPITAL LETTER KHA",
"CYRILLIC CAPITAL LETTER YERI",
"CYRILLIC CAPITAL LETTER REVERSED E",
"CYRILLIC CAPITAL LETTER IU",
"CYRILLIC CAPITAL LETTER IA",
"CYRILLIC SMALL LETTER GE",
"CYRILLIC SMALL LETTER II",
"CYRILLIC SMALL LETTER SHORT II",
"CYRILLIC SMALL LETTER KHA",
"CYRILLIC SMALL LETTER YERI",
"CYRILLIC SMALL LETTER REVERSED E",
"CYRILLIC SMALL LETTER IU",
"CYRILLIC SMALL LETTER IA",
"CYRILLIC SMALL LETTER E",
"CYRILLIC SMALL LETTER I",
"CYRILLIC CAPITAL LETTER IZHITSA DOUBLE GRAVE",
"CYRILLIC SMALL LETTER IZHITSA DOUBLE GRAVE",
"CYRILLIC CAPITAL LETTER UK DIGRAPH",
"CYRILLIC SMALL LETTER UK DIGRAPH",
"CYRILLIC CAPITAL LETTER OMEGA TITLO",
"CYRILLIC SMALL LETTER OMEGA TITLO",
"CYRILLIC NON-SPACING TITLO",
"CYRILLIC NON-SPACING PALATALIZATION",
"CYRILLIC NON-SPACING DASIA PNEUMATA",
"CYRILLIC NON-SPACING PSILI PNEUMATA",
"CYRILLIC CAPITAL LETTER GE WITH UPTURN",
"CYRILLIC SMALL LETTER GE WITH UPTURN",
"CYRILLIC CAPITAL LETTER GE BAR",
"CYRILLIC SMALL LETTER GE BAR",
"CYRILLIC CAPITAL LETTER GE HOOK",
"CYRILLIC SMALL LETTER GE HOOK",
"CYRILLIC CAPITAL LETTER ZHE WITH RIGHT DESCENDER",
"CYRILLIC SMALL LETTER ZHE WITH RIGHT DESCENDER",
"CYRILLIC CAPITAL LETTER ZE CEDILLA",
"CYRILLIC SMALL LETTER ZE CEDILLA",
"CYRILLIC CAPITAL LETTER KA WITH RIGHT DESCENDER",
"CYRILLIC SMALL LETTER KA WITH RIGHT DESCENDER",
"CYRILLIC CAPITAL LETTER KA VERTICAL BAR",
"CYRILLIC SMALL LETTER KA VERTICAL BAR",
"CYRILLIC CAPITAL LETTER KA BAR",
"CYRILLIC SMALL LETTER KA BAR",
"CYRILLIC CAPITAL LETTER REVERSED GE KA",
"CYRILLIC SMALL LETTER REVERSED GE KA",
"CYRILLIC CAPITAL LETTER EN WITH RIGHT DESCENDER",
"CYRILLIC SMALL LETTER EN WITH RIGHT DESCENDER",
"CYRILLIC CAPITAL LETTER EN GE",
"CYRILLIC SMALL LETTER EN GE",
"CYRILLIC CAPITAL LETTER PE HOOK",
"CYRILLIC SMALL LETTER PE HOOK",
"CYRILLIC CAPITAL LETTER O HOOK",
"CYRILLIC SMALL LETTER O HOOK",
"CYRILLIC CAPITAL LETTER ES CEDILLA",
"CYRILLIC SMALL LETTER ES CEDILLA",
"CYRILLIC CAPITAL LETTER TE WITH RIGHT DESCENDER",
"CYRILLIC SMALL LETTER TE WITH RIGHT DESCENDER",
"CYRILLIC CAPITAL LETTER STRAIGHT U BAR",
"CYRILLIC SMALL LETTER STRAIGHT U BAR",
"CYRILLIC CAPITAL LETTER KHA WITH RIGHT DESCENDER",
"CYRILLIC SMALL LETTER KHA WITH RIGHT DESCENDER",
"CYRILLIC CAPITAL LETTER TE TSE",
"CYRILLIC SMALL LETTER TE TSE",
"CYRILLIC CAPITAL LETTER CHE WITH RIGHT DESCENDER",
"CYRILLIC SMALL LETTER CHE WITH RIGHT DESCENDER",
"CYRILLIC CAPITAL LETTER CHE VERTICAL BAR",
"CYRILLIC SMALL LETTER CHE VERTICAL BAR",
"CYRILLIC CAPITAL LETTER H",
"CYRILLIC SMALL LETTER H",
"CYRILLIC CAPITAL LETTER IE HOOK",
"CYRILLIC SMALL LETTER IE HOOK",
"CYRILLIC CAPITAL LETTER IE HOOK OGONEK",
"CYRILLIC SMALL LETTER IE HOOK OGONEK",
"CYRILLIC LETTER I",
"CYRILLIC CAPITAL LETTER SHORT ZHE",
"CYRILLIC SMALL LETTER SHORT ZHE",
"CYRILLIC CAPITAL LETTER KA HOOK",
"CYRILLIC SMALL LETTER KA HOOK",
"CYRILLIC CAPITAL LETTER EN HOOK",
"CYRILLIC SMALL LETTER EN HOOK",
"CYRILLIC CAPITAL LETTER CHE WITH LEFT DESCENDER",
"CYRILLIC SMALL LETTER CHE WITH LEFT DESCENDER",
"ARMENIAN CAPITAL LETTER LAD",
"ARMENIAN MODIFIER LETTER RIGHT HALF RING",
"ARMENIAN SMALL LETTER LAD",
"ARMENIAN PERIOD",
"HEBREW POINT DAGESH",
"HEBREW POINT PASEQ",
"HEBREW LETTER DOUBLE VAV",
"HEBREW LETTER VAV YOD",
"HEBREW LETTER DOUBLE YOD",
"ARABIC LETTER HAMZAH",
"ARABIC LETTER MADDAH ON ALEF",
"ARABIC LETTER HAMZAH ON ALEF",
"ARABIC LETTER HAMZAH ON WAW",
"ARABIC LETTER HAMZAH UNDER ALEF",
"ARABIC LETTER HAMZAH ON YA",
"ARABIC LETTER BAA",
"ARABIC LETTER TAA MARBUTAH",
"ARABIC LETTER TAA",
"ARABIC LETTER THAA",
"ARABIC LETTER HAA",
"ARABIC LETTER KHAA",
"ARABIC LETTER RA",
"ARABIC LETTER DHAH",
"ARABIC LETTER FA",
"ARABIC LETTER CAF",
"ARABIC LETTER HA",
"ARABIC LETTER ALEF MAQSURAH",
"ARABIC LETTER YA",
"ARABIC FATHAH",
"ARABIC DAMMAH",
"ARABIC KASRAH",
"ARABIC SHADDAH",
"ARABIC ALEF ABOVE",
"ARABIC LETTER HAMZAT WASL ON ALEF",
"ARABIC LETTER WAVY HAMZAH ON ALEF",
"ARABIC LETTER WAVY HAMZAH UNDER ALEF",
"ARABIC LETTER HIGH HAMZAH",
"ARABIC LETTER HIGH HAMZAH ALEF",
"ARABIC LETTER HIGH HAMZAH WAW",
"ARABIC LETTER HIGH HAMZAH WAW WITH DAMMAH",
"ARABIC LETTER HIGH HAMZAH YA",
"ARABIC LETTER TAA WITH SMALL TAH",
"ARABIC LETTER TAA WITH TWO DOTS VERTICAL ABOVE",
"ARABIC LETTER BAA WITH TWO DOTS VERTICAL BELOW",
"ARABIC LETTER TAA WITH RING",
"ARABIC LETTER TAA WITH THREE DOTS ABOVE DOWNWARD",
"ARABIC LETTER TAA WITH THREE DOTS BELOW",
"ARABIC LETTER TAA WITH FOUR DOTS ABOVE",
"ARABIC LETTER BAA WITH FOUR DOTS BELOW",
"ARABIC LETTER HAMZAH ON HAA",
"ARABIC LETTER HAA WITH TWO DOTS VERTICAL ABOVE",
"ARABIC LETTER HAA WITH MIDDLE TWO DOTS",
"ARABIC LETTER HAA WITH MIDDLE TWO DOTS VERTICAL",
"ARABIC LETTER HAA WITH THREE DOTS ABOVE",
"ARABIC LETTER HAA WITH MIDDLE THREE DOTS DOWNWARD",
"ARABIC LETTER HAA WITH MIDDLE FOUR DOTS",
"ARABIC LETTER DAL WITH SMALL TAH",
"ARABIC LETTER DAL WITH TWO DOTS ABOVE",
"ARABIC LETTER DAL WITH TWO DOTS BELOW",
"ARABIC LETTER DAL WITH THREE DOTS ABOVE",
"ARABIC LETTER DAL WITH THREE DOTS ABOVE DOWNWARD",
"ARABIC LETTER RA WITH SMALL TAH",
"ARABIC LETTER RA WITH SMALL V",
"ARABIC LETTER RA WITH RING",
"ARABIC LETTER RA WITH DOT BELOW",
"ARABIC LETTER RA WITH SMALL V BELOW",
"ARABIC LETTER RA WITH DOT BELOW AND DOT ABOVE",
"ARABIC LETTER RA WITH TWO DOTS ABOVE",
"ARABIC LETTER RA WITH THREE DOTS ABOVE",
"ARABIC LETTER RA WITH FOUR DOTS ABOVE",
"ARABIC LETTER DOTLESS FA",
"ARABIC LETTER FA WITH DOT MOVED BELOW",
"ARABIC LETTER FA WITH DOT BELOW",
"ARABIC LETTER FA WITH THREE DOTS ABOVE",
"ARABIC LETTER FA WITH THREE DOTS BELOW",
"ARABIC LETTER FA WITH FOUR DOTS ABOVE",
"ARABIC LETTER OPEN CAF",
"ARABIC LETTER SWASH CAF",
"ARABIC LETTER CAF WITH RING",
"ARABIC LETTER CAF WITH DOT ABOVE",
"ARABIC LETTER CAF WITH THREE DOTS ABOVE",
"ARABIC LETTER CAF WITH THREE DOTS BELOW",
"ARABIC LETTER GAF WITH TWO DOTS ABOVE",
"ARABIC LETTER GAF WITH TWO DOTS VERTICAL BELOW",
"ARABIC LETTER DOTLESS NOON",
"ARABIC LETTER DOTLESS NOON WITH SMALL TAH",
"ARABIC LETTER KNOTTED HA",
"ARABIC LETTER HAMZAH ON HA",
"ARABIC LETTER HA GOAL",
"ARABIC LETTER HAMZAH ON HA GOAL",
"ARABIC LETTER TAA MARBUTAH GOAL",
"ARABIC LETTER WAW WITH BAR",
"ARABIC LETTER WAW WITH SMALL V",
"ARABIC LETTER WAW WITH DAMMAH",
"ARABIC LETTER WAW WITH ALEF ABOVE",
"ARABIC LETTER WAW WITH INVERTED SMALL V",
"ARABIC LETTER WAW WITH THREE DOTS ABOVE",
"ARABIC LETTER DOTLESS YA",
"ARABIC LETTER YA WITH TAIL",
"ARABIC LETTER YA WITH SMALL V",
"ARABIC LETTER YA WITH TWO DOTS VERTICAL BELOW",
"ARABIC LETTER YA WITH THREE DOTS BELOW",
"ARABIC LETTER YA BARREE",
"ARABIC LETTER HAMZAH ON YA BARREE",
"ARABIC PERIOD",
"EASTERN ARABIC-INDIC DIGIT ZERO",
"EASTERN ARABIC-INDIC DIGIT ONE",
"EASTERN ARABIC-INDIC DIGIT TWO",
"EASTERN ARABIC-INDIC DIGIT THREE",
"EASTERN ARABIC-INDIC DIGIT FOUR",
"EASTERN ARABIC-INDIC DIGIT FIVE",
"EASTERN ARABIC-INDIC DIGIT SIX",
"EASTERN ARABIC-INDIC DIGIT SEVEN",
"EASTERN ARABIC-INDIC DIGIT EIGHT",
"EASTERN ARABIC-INDIC DIGIT NINE",
"BENGALI LETTER VA WITH LOWER DIAGONAL",
"THAI LETTER KO KAI",
"THAI LETTER KHO KHAI",
"THAI LETTER KHO KHUAT",
"THAI LETTER KHO KHWAI",
"THAI LETTER KHO KHON",
"THAI LETTER KHO RAKHANG",
"THAI LETTER NGO NGU",
"THAI LETTER CHO CHAN",
"THAI LETTER CHO CHING",
"THAI LETTER CHO CHANG",
"THAI LETTER SO SO",
"THAI LETTER CHO CHOE",
"THAI LETTER YO YING",
"THAI LETTER DO CHADA",
"THAI LETTER TO PATAK",
"THAI LETTER THO THAN",
"THAI LETTER THO NANGMONTHO",
"THAI LETTER THO PHUTHAO",
"THAI LETTER NO NEN",
"THAI LETTER DO DEK",
"THAI LETTER TO TAO",
"THAI LETTER THO THUNG",
"THAI LETTER THO THAHAN",
"THAI LETTER THO THONG",
"THAI LETTER NO NU",
"THAI LETTER BO BAIMAI",
"THAI LETTER PO PLA",
"THAI LETTER PHO PHUNG",
"THAI LETTER FO FA",
"THAI LETTER PHO PHAN",
"THAI LETTER FO FAN",
"THAI LETTER PHO SAMPHAO",
"THAI LETTER MO MA",
"THAI LETTER YO YAK",
"THAI LETTER RO RUA",
"THAI LETTER RU",
"THAI LETTER LO LING",
"THAI LETTER LU",
"THAI LETTER WO WAEN",
"THAI LETTER SO SALA",
"THAI LETTER SO RUSI",
"THAI LETTER SO SUA",
"THAI LETTER HO HIP",
"THAI LETTER LO CHULA",
"THAI LETTER O ANG",
"THAI LETTER HO NOK HUK",
"THAI PAI YAN NOI",
"THAI VOWEL SIGN SARA A",
"THAI VOWEL SIGN MAI HAN-AKAT",
"THAI VOWEL SIGN SARA AA",
"THAI VOWEL SIGN SARA AM",
"THAI VOWEL SIGN SARA I",
"THAI VOWEL SIGN SARA II",
"THAI VOWEL SIGN SARA UE",
"THAI VOWEL SIGN SARA UEE",
"THAI VOWEL SIGN SARA U",
"THAI VOWEL SIGN SARA UU",
"THAI VOWEL SIGN PHINTHU",
"THAI BAHT SIGN",
"THAI VOWEL SIGN SARA E",
"THAI VOWEL SIGN SARA AE",
"THAI VOWEL SIGN SARA O",
"THAI VOWEL SIGN SARA MAI MUAN",
"THAI VOWEL SIGN SARA MAI MALAI",
"THAI LAK KHANG YAO",
"THAI MAI YAMOK",
"THAI VOWEL SIGN MAI TAI KHU",
"THAI TONE MAI EK",
"THAI TONE MAI THO",
"THAI TONE MAI TRI",
"THAI TONE MAI CHATTAWA",
"THAI THANTHAKHAT",
"THAI NIKKHAHIT",
"THAI YAMAKKAN",
"THAI FONGMAN",
"THAI ANGKHANKHU",
"THAI KHOMUT",
"TIBETAN SINGLE ORNAMENT",
"TIBETAN RGYANSHAD",
"TIBETAN TSEG",
"TIBETAN SHAD",
"TIBETAN DOUBLE SHAD",
"TIBETAN RINCHANPHUNGSHAD",
"TIBETAN COMMA",
"TIBETAN HONORIFIC UNDER RING",
"TIBETAN UNDER RING",
"TIBETAN LENITION MARK",
"TIBETAN LEFT BRACE",
"TIBETAN RIGHT BRACE",
"TIBETAN LETTER REVERSED TA",
"TIBETAN LETTER REVERSED THA",
"TIBETAN LETTER REVERSED DA",
"TIBETAN LETTER REVERSED NA",
"TIBETAN LETTER AA",
"TIBETAN LETTER REVERSED SHA",
"TIBETAN VOWEL SIGN AI",
"TIBETAN VOWEL SIGN AU",
"TIBETAN ANUSVARA",
"TIBETAN VISARGA",
"TIBETAN VOWEL SIGN SHORT I",
"TIBETAN CANDRABINDU WITH ORNAMENT",
"TIBETAN CANDRABINDU",
"TIBETAN VIRAMA",
"TIBETAN CHUCHENYIGE",
"GEORGIAN SMALL LETTER AN",
"GEORGIAN SMALL LETTER BAN",
"GEORGIAN SMALL LETTER GAN",
"GEORGIAN SMALL LETTER DON",
"GEORGIAN SMALL LETTER EN",
"GEORGIAN SMALL LETTER VIN",
"GEORGIAN SMALL LETTER ZEN",
"GEORGIAN SMALL LETTER TAN",
"GEORGIAN SMALL LETTER IN",
"GEORGIAN SMALL LETTER KAN",
"GEORGIAN SMALL LETTER LAS",
"GEORGIAN SMALL LETTER MAN",
"GEORGIAN SMALL LETTER NAR",
"GEORGIAN SMALL LETTER ON",
"GEORGIAN SMALL LETTER PAR",
"GEORGIAN SMALL LETTER ZHAR",
"GEORGIAN SMALL LETTER RAE",
"GEORGIAN SMALL LETTER SAN",
"GEORGIAN SMALL LETTER TAR",
"GEORGIAN SMALL LETTER UN",
"GEORGIAN SMALL LETTER PHAR",
"GEORGIAN SMALL LETTER KHAR",
"GEORGIAN SMALL LETTER GHAN",
"GEORGIAN SMALL LETTER QAR",
"GEORGIAN SMALL LETTER SHIN",
"GEORGIAN SMALL LETTER CHIN",
"GEORGIAN SMALL LETTER CAN",
"GEORGIAN SMALL LETTER JIL",
"GEORGIAN SMALL LETTER CIL",
"GEORGIAN SMALL LETTER CHAR",
"GEORGIAN SMALL LETTER XAN",
"GEORGIAN SMALL LETTER JHAN",
"GEORGIAN SMALL LETTER HAE",
"GEORGIAN SMALL LETTER HE",
"GEORGIAN SMALL LETTER HIE",
"GEORGIAN SMALL LETTER WE",
"GEORGIAN SMALL LETTER HAR",
"GEORGIAN SMALL LETTER HOE",
"GEORGIAN SMALL LETTER FI",
"QUOTATION DASH",
"DOUBLE VERTICAL BAR",
"SPACING DOUBLE UNDERSCORE",
"SINGLE TURNED COMMA QUOTATION MARK",
"SINGLE COMMA QUOTATION MARK",
"LOW SINGLE COMMA QUOTATION MARK",
"SINGLE REVERSED COMMA QUOTATION MARK",
"DOUBLE TURNED COMMA QUOTATION MARK",
"DOUBLE COMMA QUOTATION MARK",
"LOW DOUBLE COMMA QUOTATION MARK",
"DOUBLE REVERSED COMMA QUOTATION MARK",
"LEFT POINTING SINGLE GUILLEMET",
"RIGHT POINTING SINGLE GUILLEMET",
"SPACING OVERSCORE",
"SUPERSCRIPT DIGIT ZERO",
"SUPERSCRIPT DIGIT FOUR",
"SUPERSCRIPT DIGIT FIVE",
"SUPERSCRIPT DIGIT SIX",
"SUPERSCRIPT DIGIT SEVEN",
"SUPERSCRIPT DIGIT EIGHT",
"SUPERSCRIPT DIGIT NINE",
"SUPERSCRIPT HYPHEN-MINUS",
"SUPERSCRIPT OPENING PARENTHESIS",
"SUPERSCRIPT CLOSING PARENTHESIS",
"SUBSCRIPT DIGIT ZERO",
"SUBSCRIPT DIGIT ONE",
"SUBSCRIPT DIGIT TWO",
"SUBSCRIPT DIGIT THREE",
"SUBSCRIPT DIGIT FOUR",
"SUBSCRIPT DIGIT FIVE",
"SUBSCRIPT DIGIT SIX",
"SUBSCRIPT DIGIT SEVEN",
"SUBSCRIPT DIGIT EIGHT",
"SUBSCRIPT DIGIT NINE",
"SUBSCRIPT HYPHEN-MINUS",
"SUBSCRIPT OPENING PARENTHESIS",
"SUBSCRIPT CLOSING PARENTHESIS",
"NON-SPACING LEFT HARPOON ABOVE",
"NON-SPACING RIGHT HARPOON ABOVE",
"NON-SPACING LONG VERTICAL BAR OVERLAY",
"NON-SPACING SHORT VERTICAL BAR OVERLAY",
"NON-SPACING ANTICLOCKWISE ARROW ABOVE",
"NON-SPACING CLOCKWISE ARROW ABOVE",
"NON-SPACING LEFT ARROW ABOVE",
"NON-SPACING RIGHT ARROW ABOVE",
"NON-SPACING RING OVERLAY",
"NON-SPACING CLOCKWISE RING OVERLAY",
"NON-SPACING ANTICLOCKWISE RING OVERLAY",
"NON-SPACING THREE DOTS ABOVE",
"NON-SPACING FOUR DOTS ABOVE",
"ENCLOSING CIRCLE",
"ENCLOSING SQUARE",
"ENCLOSING DIAMOND",
"ENCLOSING CIRCLE SLASH",
"NON-SPACING LEFT RIGHT ARROW ABOVE",
"DOUBLE-STRUCK C",
"DEGREES CENTIGRADE",
"C L SYMBOL",
"EULERS",
"DEGREES FAHRENHEIT",
"SCRIPT H",
"BLACK-LETTER H",
"DOUBLE-STRUCK H",
"PLANCK CONSTANT OVER 2 PI",
"SCRIPT I",
"BLACK-LETTER I",
"SCRIPT L",
"DOUBLE-STRUCK N",
"NUMERO",
"SCRIPT P",
"DOUBLE-STRUCK P",
"DOUBLE-STRUCK Q",
"SCRIPT R",
"BLACK-LETTER R",
"DOUBLE-STRUCK R",
"T E L SYMBOL",
"TRADEMARK",
"DOUBLE-STRUCK Z",
"OUNCE",
"OHM",
"MHO",
"BLACK-LETTER Z",
"DEGREES KELVIN",
"ANGSTROM UNIT",
"SCRIPT B",
"BLACK-LETTER C",
"SCRIPT E",
"SCRIPT F",
"TURNED F",
"SCRIPT M",
"FIRST TRANSFINITE CARDINAL",
"SECOND TRANSFINITE CARDINAL",
"THIRD TRANSFINITE CARDINAL",
"FOURTH TRANSFINITE CARDINAL",
"FRACTION ONE THIRD",
"FRACTION TWO THIRDS",
"FRACTION ONE FIFTH",
"FRACTION TWO FIFTHS",
"FRACTION THREE FIFTHS",
"FRACTION FOUR FIFTHS",
"FRACTION ONE SIXTH",
"FRACTION FIVE SIXTHS",
"FRACTION ONE EIGHTH",
"FRACTION THREE EIGHTHS",
"FRACTION FIVE EIGHTHS",
"FRACTION SEVEN EIGHTHS",
"LEFT ARROW",
"UP ARROW",
"RIGHT ARROW",
"DOWN ARROW",
"UPPER LEFT ARROW",
"UPPER RIGHT ARROW",
"LOWER RIGHT ARROW",
"LOWER LEFT ARROW",
"LEFT ARROW WITH STROKE",
"RIGHT ARROW WITH STROKE",
"LEFT WAVE ARROW",
"RIGHT WAVE ARROW",
"LEFT TWO HEADED ARROW",
"UP TWO HEADED ARROW",
"RIGHT TWO HEADED ARROW",
"DOWN TWO HEADED ARROW",
"LEFT ARROW WITH TAIL",
"RIGHT ARROW WITH TAIL",
"LEFT ARROW FROM BAR",
"UP ARROW FROM BAR",
"RIGHT ARROW FROM BAR",
"DOWN ARROW FROM BAR",
"LEFT ARROW WITH HOOK",
"RIGHT ARROW WITH HOOK",
"LEFT ARROW WITH LOOP",
"RIGHT ARROW WITH LOOP",
"DOWN ZIGZAG ARROW",
"UP ARROW WITH TIP LEFT",
"UP ARROW WITH TIP RIGHT",
"DOWN ARROW WITH TIP LEFT",
"DOWN ARROW WITH TIP RIGHT",
"RIGHT ARROW WITH CORNER DOWN",
"DOWN ARROW WITH CORNER LEFT",
"UPPER LEFT ARROW TO LONG BAR",
"LEFT ARROW TO BAR OVER RIGHT ARROW TO BAR",
"LEFT HARPOON WITH BARB UP",
"LEFT HARPOON WITH BARB DOWN",
"UP HARPOON WITH BARB RIGHT",
"UP HARPOON WITH BARB LEFT",
"RIGHT HARPOON WITH BARB UP",
"RIGHT HARPOON WITH BARB DOWN",
"DOWN HARPOON WITH BARB RIGHT",
"DOWN HARPOON WITH BARB LEFT",
"RIGHT ARROW OVER LEFT ARROW",
"UP ARROW LEFT OF DOWN ARROW",
"LEFT ARROW OVER RIGHT ARROW",
"LEFT PAIRED ARROWS",
"UP PAIRED ARROWS",
"RIGHT PAIRED ARROWS",
"DOWN PAIRED ARROWS",
"LEFT HARPOON OVER RIGHT HARPOON",
"RIGHT HARPOON OVER LEFT HARPOON",
"LEFT DOUBLE ARROW WITH STROKE",
"RIGHT DOUBLE ARROW WITH STROKE",
"LEFT DOUBLE ARROW",
"UP DOUBLE ARROW",
"RIGHT DOUBLE ARROW",
"DOWN DOUBLE ARROW",
"UPPER LEFT DOUBLE ARROW",
"UPPER RIGHT DOUBLE ARROW",
"LOWER RIGHT DOUBLE ARROW",
"LOWER LEFT DOUBLE ARROW",
"LEFT TRIPLE ARROW",
"RIGHT TRIPLE ARROW",
"LEFT SQUIGGLE ARROW",
"RIGHT SQUIGGLE ARROW",
"UP ARROW WITH DOUBLE STROKE",
"DOWN ARROW WITH DOUBLE STROKE",
"LEFT DASHED ARROW",
"UP DASHED ARROW",
"RIGHT DASHED ARROW",
"DOWN DASHED ARROW",
"LEFT ARROW TO BAR",
"RIGHT ARROW TO BAR",
"WHITE LEFT ARROW",
"WHITE UP ARROW",
"WHITE RIGHT ARROW",
"WHITE DOWN ARROW",
"WHITE UP ARROW FROM BAR",
"COLON EQUAL",
"EQUAL COLON",
"LESS THAN OR EQUAL TO",
"GREATER THAN OR EQUAL TO",
"LESS THAN OVER EQUAL TO",
"GREATER THAN OVER EQUAL TO",
"LESS THAN BUT NOT EQUAL TO",
"GREATER THAN BUT NOT EQUAL TO",
"MUCH LESS THAN",
"MUCH GREATER THAN",
"NOT LESS THAN",
"NOT GREATER THAN",
"NEITHER LESS THAN NOR EQUAL TO",
"NEITHER GREATER THAN NOR EQUAL TO",
"LESS THAN OR EQUIVALENT TO",
"GREATER THAN OR EQUIVALENT TO",
"NEITHER LESS THAN NOR EQUIVALENT TO",
"NEITHER GREATER THAN NOR EQUIVALENT TO",
"LESS THAN OR GREATER THAN",
"GREATER THAN OR LESS THAN",
"NEITHER LESS THAN NOR GREATER THAN",
"NEITHER GREATER THAN NOR LESS THAN",
"SUBSET OF OR NOT EQUAL TO",
"SUPERSET OF OR NOT EQUAL TO",
"LESS THAN WITH DOT",
"GREATER THAN WITH DOT",
"VERY MUCH LESS THAN",
"VERY MUCH GREATER THAN",
"LESS THAN EQUAL TO OR GREATER THAN",
"GREATER THAN EQUAL TO OR LESS THAN",
"EQUAL TO OR LESS THAN",
"EQUAL TO OR GREATER THAN",
"LESS THAN BUT NOT EQUIVALENT TO",
"GREATER THAN BUT NOT EQUIVALENT TO",
"COMMAND KEY",
"ENTER KEY",
"DELETE TO THE RIGHT KEY",
"CLEAR KEY",
"BRA",
"KET",
"DELETE TO THE LEFT KEY",
"GRAPHIC FOR NULL",
"GRAPHIC FOR START OF HEADING",
"GRAPHIC FOR START OF TEXT",
"GRAPHIC FOR END OF TEXT",
"GRAPHIC FOR END OF TRANSMISSION",
"GRAPHIC FOR ENQUIRY",
"GRAPHIC FOR ACKNOWLEDGE",
"GRAPHIC FOR BELL",
"GRAPHIC FOR BACKSPACE",
"GRAPHIC FOR HORIZONTAL TABULATION",
"GRAPHIC FOR LINE FEED",
"GRAPHIC FOR VERTICAL TABULATION",
"GRAPHIC FOR FORM FEED",
"GRAPHIC FOR CARRIAGE RETURN",
"GRAPHIC FOR SHIFT OUT",
"GRAPHIC FOR SHIFT IN",
"GRAPHIC FOR DATA LINK ESCAPE",
"GRAPHIC FOR DEVICE CONTROL ONE",
"GRAPHIC FOR DEVICE CONTROL TWO",
"GRAPHIC FOR DEVICE CONTROL THREE",
"GRAPHIC FOR DEVICE CONTROL FOUR",
"GRAPHIC FOR NEGATIVE ACKNOWLEDGE",
"GRAPHIC FOR SYNCHRONOUS IDLE",
"GRAPHIC FOR END OF TRANSMISSION BLOCK",
"GRAPHIC FOR CANCEL",
"GRAPHIC FOR END OF MEDIUM",
"GRAPHIC FOR SUBSTITUTE",
"GRAPHIC FOR ESCAPE",
"GRAPHIC FOR FILE SEPARATOR",
"GRAPHIC FOR GROUP SEPARATOR",
"GRAPHIC FOR RECORD SEPARATOR",
"GRAPHIC FOR UNIT SEPARATOR",
"GRAPHIC FOR SPACE",
"GRAPHIC FOR DELETE",
"BLANK",
"GRAPHIC FOR NEWLINE",
"DIGIT ONE PERIOD",
"DIGIT TWO PERIOD",
"DIGIT THREE PERIOD",
"DIGIT FOUR PERIOD",
"DIGIT FIVE PERIOD",
"DIGIT SIX PERIOD",
"DIGIT SEVEN PERIOD",
"DIGIT EIGHT PERIOD",
"DIGIT NINE PERIOD",
"NUMBER TEN PERIOD",
"NUMBER ELEVEN PERIOD",
"NUMBER TWELVE PERIOD",
"NUMBER THIRTEEN PERIOD",
"NUMBER FOURTEEN PERIOD",
"NUMBER FIFTEEN PERIOD",
"NUMBER SIXTEEN PERIOD",
"NUMBER SEVENTEEN PERIOD",
"NUMBER EIGHTEEN PERIOD",
"NUMBER NINETEEN PERIOD",
"NUMBER TWENTY PERIOD",
"FORMS LIGHT HORIZONTAL",
"FORMS HEAVY HORIZONTAL",
"FORMS LIGHT VERTICAL",
"FORMS HEAVY VERTICAL",
"FORMS LIGHT TRIPLE DASH HORIZONTAL",
"FORMS HEAVY TRIPLE DASH HORIZONTAL",
"FORMS LIGHT TRIPLE DASH VERTICAL",
"FORMS HEAVY TRIPLE DASH VERTICAL",
"FORMS LIGHT QUADRUPLE DASH HORIZONTAL",
"FORMS HEAVY QUADRUPLE DASH HORIZONTAL",
"FORMS LIGHT QUADRUPLE DASH VERTICAL",
"FORMS HEAVY QUADRUPLE DASH VERTICAL",
"FORMS LIGHT DOWN AND RIGHT",
"FORMS DOWN LIGHT AND RIGHT HEAVY",
"FORMS DOWN HEAVY AND RIGHT LIGHT",
"FORMS HEAVY DOWN AND RIGHT",
"FORMS LIGHT DOWN AND LEFT",
"FORMS DOWN LIGHT AND LEFT HEAVY",
"FORMS DOWN HEAVY AND LEFT LIGHT",
"FORMS HEAVY DOWN AND LEFT",
"FORMS LIGHT UP AND RIGHT",
"FORMS UP LIGHT AND RIGHT HEAVY",
"FORMS UP HEAVY AND RIGHT LIGHT",
"FORMS HEAVY UP AND RIGHT",
"FORMS LIGHT UP AND LEFT",
"FORMS UP LIGHT AND LEFT HEAVY",
"FORMS UP HEAVY AND LEFT LIGHT",
"FORMS HEAVY UP AND LEFT",
"FORMS LIGHT VERTICAL AND RIGHT",
"FORMS VERTICAL LIGHT AND RIGHT HEAVY",
"FORMS UP HEAVY AND RIGHT DOWN LIGHT",
"FORMS DOWN HEAVY AND RIGHT UP LIGHT",
"FORMS VERTICAL HEAVY AND RIGHT LIGHT",
"FORMS DOWN LIGHT AND RIGHT UP HEAVY",
"FORMS UP LIGHT AND RIGHT DOWN HEAVY",
"FORMS HEAVY VERTICAL AND RIGHT",
"FORMS LIGHT VERTICAL AND LEFT",
"FORMS VERTICAL LIGHT AND LEFT HEAVY",
"FORMS UP HEAVY AND LEFT DOWN LIGHT",
"FORMS DOWN HEAVY AND LEFT UP LIGHT",
"FORMS VERTICAL HEAVY AND LEFT LIGHT",
"FORMS DOWN LIGHT AND LEFT UP HEAVY",
"FORMS UP LIGHT AND LEFT DOWN HEAVY",
"FORMS HEAVY VERTICAL AND LEFT",
"FORMS LIGHT DOWN AND HORIZONTAL",
"FORMS LEFT HEAVY AND RIGHT DOWN LIGHT",
"FORMS RIGHT HEAVY AND LEFT DOWN LIGHT",
"FORMS DOWN LIGHT AND HORIZONTAL HEAVY",
"FORMS DOWN HEAVY AND HORIZONTAL LIGHT",
"FORMS RIGHT LIGHT AND LEFT DOWN HEAVY",
"FORMS LEFT LIGHT AND RIGHT DOWN HEAVY",
"FORMS HEAVY DOWN AND HORIZONTAL",
"FORMS LIGHT UP AND HORIZONTAL",
"FORMS LEFT HEAVY AND RIGHT UP LIGHT",
"FORMS RIGHT HEAVY AND LEFT UP LIGHT",
"FORMS UP LIGHT AND HORIZONTAL HEAVY",
"FORMS UP HEAVY AND HORIZONTAL LIGHT",
"FORMS RIGHT LIGHT AND LEFT UP HEAVY",
"FORMS LEFT LIGHT AND RIGHT UP HEAVY",
"FORMS HEAVY UP AND HORIZONTAL",
"FORMS LIGHT VERTICAL AND HORIZONTAL",
"FORMS LEFT HEAVY AND RIGHT VERTICAL LIGHT",
"FORMS RIGHT HEAVY AND LEFT VERTICAL LIGHT",
"FORMS VERTICAL LIGHT AND HORIZONTAL HEAVY",
"FORMS UP HEAVY AND DOWN HORIZONTAL LIGHT",
"FORMS DOWN HEAVY AND UP HORIZONTAL LIGHT",
"FORMS VERTICAL HEAVY AND HORIZONTAL LIGHT",
"FORMS LEFT UP HEAVY AND RIGHT DOWN LIGHT",
"FORMS RIGHT UP HEAVY AND LEFT DOWN LIGHT",
"FORMS LEFT DOWN HEAVY AND RIGHT UP LIGHT",
"FORMS RIGHT DOWN HEAVY AND LEFT UP LIGHT",
"FORMS DOWN LIGHT AND UP HORIZONTAL HEAVY",
"FORMS UP LIGHT AND DOWN HORIZONTAL HEAVY",
"FORMS RIGHT LIGHT AND LEFT VERTICAL HEAVY",
"FORMS LEFT LIGHT AND RIGHT VERTICAL HEAVY",
"FORMS HEAVY VERTICAL AND HORIZONTAL",
"FORMS LIGHT DOUBLE DASH HORIZONTAL",
"FORMS HEAVY DOUBLE DASH HORIZONTAL",
"FORMS LIGHT DOUBLE DASH VERTICAL",
"FORMS HEAVY DOUBLE DASH VERTICAL",
"FORMS DOUBLE HORIZONTAL",
"FORMS DOUBLE VERTICAL",
"FORMS DOWN SINGLE AND RIGHT DOUBLE",
"FORMS DOWN DOUBLE AND RIGHT SINGLE",
"FORMS DOUBLE DOWN AND RIGHT",
"FORMS DOWN SINGLE AND LEFT DOUBLE",
"FORMS DOWN DOUBLE AND LEFT SINGLE",
"FORMS DOUBLE DOWN AND LEFT",
"FORMS UP SINGLE AND RIGHT DOUBLE",
"FORMS UP DOUBLE AND RIGHT SINGLE",
"FORMS DOUBLE UP AND RIGHT",
"FORMS UP SINGLE AND LEFT DOUBLE",
"FORMS UP DOUBLE AND LEFT SINGLE",
"FORMS DOUBLE UP AND LEFT",
"FORMS VERTICAL SINGLE AND RIGHT DOUBLE",
"FORMS VERTICAL DOUBLE AND RIGHT SINGLE",
"FORMS DOUBLE VERTICAL AND RIGHT",
"FORMS VERTICAL SINGLE AND LEFT DOUBLE",
"FORMS VERTICAL DOUBLE AND LEFT SINGLE",
"FORMS DOUBLE VERTICAL AND LEFT",
"FORMS DOWN SINGLE AND HORIZONTAL DOUBLE",
"FORMS DOWN DOUBLE AND HORIZONTAL SINGLE",
"FORMS DOUBLE DOWN AND HORIZONTAL",
"FORMS UP SINGLE AND HORIZONTAL DOUBLE",
"FORMS UP DOUBLE AND HORIZONTAL SINGLE",
"FORMS DOUBLE UP AND HORIZONTAL",
"FORMS VERTICAL SINGLE AND HORIZONTAL DOUBLE",
"FORMS VERTICAL DOUBLE AND HORIZONTAL SINGLE",
"FORMS DOUBLE VERTICAL AND HORIZONTAL",
"FORMS LIGHT ARC DOWN AND RIGHT",
"FORMS LIGHT ARC DOWN AND LEFT",
"FORMS LIGHT ARC UP AND LEFT",
"FORMS LIGHT ARC UP AND RIGHT",
"FORMS LIGHT DIAGONAL UPPER RIGHT TO LOWER LEFT",
"FORMS LIGHT DIAGONAL UPPER LEFT TO LOWER RIGHT",
"FORMS LIGHT DIAGONAL CROSS",
"FORMS LIGHT LEFT",
"FORMS LIGHT UP",
"FORMS LIGHT RIGHT",
"FORMS LIGHT DOWN",
"FORMS HEAVY LEFT",
"FORMS HEAVY UP",
"FORMS HEAVY RIGHT",
"FORMS HEAVY DOWN",
"FORMS LIGHT LEFT AND HEAVY RIGHT",
"FORMS LIGHT UP AND HEAVY DOWN",
"FORMS HEAVY LEFT AND LIGHT RIGHT",
"FORMS HEAVY UP AND LIGHT DOWN",
"LOWER THREE QUARTER BLOCK",
"LEFT THREE QUARTER BLOCK",
"BLACK UP POINTING TRIANGLE",
"WHITE UP POINTING TRIANGLE",
"BLACK UP POINTING SMALL TRIANGLE",
"WHITE UP POINTING SMALL TRIANGLE",
"BLACK RIGHT POINTING TRIANGLE",
"WHITE RIGHT POINTING TRIANGLE",
"BLACK RIGHT POINTING SMALL TRIANGLE",
"WHITE RIGHT POINTING SMALL TRIANGLE",
"BLACK RIGHT POINTING POINTER",
"WHITE RIGHT POINTING POINTER",
"BLACK DOWN POINTING TRIANGLE",
"WHITE DOWN POINTING TRIANGLE",
"BLACK DOWN POINTING SMALL TRIANGLE",
"WHITE DOWN POINTING SMALL TRIANGLE",
"BLACK LEFT POINTING TRIANGLE",
"WHITE LEFT POINTING TRIANGLE",
"BLACK LEFT POINTING SMALL TRIANGLE",
"WHITE LEFT POINTING SMALL TRIANGLE",
"BLACK LEFT POINTING POINTER",
"WHITE LEFT POINTING POINTER",
"WHITE UP POINTING TRIANGLE WITH DOT",
"UP POINTING TRIANGLE WITH LEFT HALF BLACK",
"UP POINTING TRIANGLE WITH RIGHT HALF BLACK",
"SYMBOL OF IRAN",
"BARRED EIGHTH NOTES",
"BARRED SIXTEENTH NOTES",
"FLAT",
"NATURAL",
"SHARP",
"OPEN CENTER CROSS",
"HEAVY OPEN CENTER CROSS",
"OPEN CENTER BLACK STAR",
"BLACK CENTER WHITE STAR",
"OPEN CENTER ASTERISK",
"OPEN CENTER TEARDROP-SPOKED ASTERISK",
"CIRCLED OPEN CENTER EIGHT POINTED STAR",
"INVERSE CIRCLED DIGIT ONE",
"INVERSE CIRCLED DIGIT TWO",
"INVERSE CIRCLED DIGIT THREE",
"INVERSE CIRCLED DIGIT FOUR",
"INVERSE CIRCLED DIGIT FIVE",
"INVERSE CIRCLED DIGIT SIX",
"INVERSE CIRCLED DIGIT SEVEN",
"INVERSE CIRCLED DIGIT EIGHT",
"INVERSE CIRCLED DIGIT NINE",
"INVERSE CIRCLED NUMBER TEN",
"CIRCLED SANS-SERIF DIGIT ONE",
"CIRCLED SANS-SERIF DIGIT TWO",
"CIRCLED SANS-SERIF DIGIT THREE",
"CIRCLED SANS-SERIF DIGIT FOUR",
"CIRCLED SANS-SERIF DIGIT FIVE",
"CIRCLED SANS-SERIF DIGIT SIX",
"CIRCLED SANS-SERIF DIGIT SEVEN",
"CIRCLED SANS-SERIF DIGIT EIGHT",
"CIRCLED SANS-SERIF DIGIT NINE",
"CIRCLED SANS-SERIF NUMBER TEN",
"INVERSE CIRCLED SANS-SERIF DIGIT ONE",
"INVERSE CIRCLED SANS-SERIF DIGIT TWO",
"INVERSE CIRCLED SANS-SERIF DIGIT THREE",
"INVERSE CIRCLED SANS-SERIF DIGIT FOUR",
"INVERSE CIRCLED SANS-SERIF DIGIT FIVE",
"INVERSE CIRCLED SANS-SERIF DIGIT SIX",
"INVERSE CIRCLED SANS-SERIF DIGIT SEVEN",
"INVERSE CIRCLED SANS-SERIF DIGIT EIGHT",
"INVERSE CIRCLED SANS-SERIF DIGIT NINE",
"INVERSE CIRCLED SANS-SERIF NUMBER TEN",
"HEAVY WIDE-HEADED RIGHT ARROW",
"HEAVY LOWER RIGHT ARROW",
"HEAVY RIGHT ARROW",
"HEAVY UPPER RIGHT ARROW",
"DRAFTING POINT RIGHT ARROW",
"HEAVY ROUND-TIPPED RIGHT ARROW",
"TRIANGLE-HEADED RIGHT ARROW",
"HEAVY TRIANGLE-HEADED RIGHT ARROW",
"DASHED TRIANGLE-HEADED RIGHT ARROW",
"HEAVY DASHED TRIANGLE-HEADED RIGHT ARROW",
"BLACK RIGHT ARROW",
"THREE-D TOP-LIGHTED RIGHT ARROWHEAD",
"THREE-D BOTTOM-LIGHTED RIGHT ARROWHEAD",
"BLACK RIGHT ARROWHEAD",
"HEAVY BLACK CURVED DOWN AND RIGHT ARROW",
"HEAVY BLACK CURVED UP AND RIGHT ARROW",
"SQUAT BLACK RIGHT ARROW",
"HEAVY CONCAVE-POINTED BLACK RIGHT ARROW",
"RIGHT-SHADED WHITE RIGHT ARROW",
"LEFT-SHADED WHITE RIGHT ARROW",
"BACK-TILTED SHADOWED WHITE RIGHT ARROW",
"FRONT-TILTED SHADOWED WHITE RIGHT ARROW",
"HEAVY LOWER RIGHT-SHADOWED WHITE RIGHT ARROW",
"HEAVY UPPER RIGHT-SHADOWED WHITE RIGHT ARROW",
"NOTCHED LOWER RIGHT-SHADOWED WHITE RIGHT ARROW",
"NOTCHED UPPER RIGHT-SHADOWED WHITE RIGHT ARROW",
"CIRCLED HEAVY WHITE RIGHT ARROW",
"WHITE-FEATHERED RIGHT ARROW",
"BLACK-FEATHERED LOWER RIGHT ARROW",
"BLACK-FEATHERED RIGHT ARROW",
"BLACK-FEATHERED UPPER RIGHT ARROW",
"HEAVY BLACK-FEATHERED LOWER RIGHT ARROW",
"HEAVY BLACK-FEATHERED RIGHT ARROW",
"HEAVY BLACK-FEATHERED UPPER RIGHT ARROW",
"TEARDROP-BARBED RIGHT ARROW",
"HEAVY TEARDROP-SHANKED RIGHT ARROW",
"WEDGE-TAILED RIGHT ARROW",
"HEAVY WEDGE-TAILED RIGHT ARROW",
"OPEN-OUTLINED RIGHT ARROW",
"IDEOGRAPHIC PERIOD",
"OPENING ANGLE BRACKET",
"CLOSING ANGLE BRACKET",
"OPENING DOUBLE ANGLE BRACKET",
"CLOSING DOUBLE ANGLE BRACKET",
"OPENING CORNER BRACKET",
"CLOSING CORNER BRACKET",
"OPENING WHITE CORNER BRACKET",
"CLOSING WHITE CORNER BRACKET",
"OPENING BLACK LENTICULAR BRACKET",
"CLOSING BLACK LENTICULAR BRACKET",
"OPENING TORTOISE SHELL BRACKET",
"CLOSING TORTOISE SHELL BRACKET",
"OPENING WHITE LENTICULAR BRACKET",
"CLOSING WHITE LENTICULAR BRACKET",
"OPENING WHITE TORTOISE SHELL BRACKET",
"CLOSING WHITE TORTOISE SHELL BRACKET",
"OPENING WHITE SQUARE BRACKET",
"CLOSING WHITE SQUARE BRACKET",
"NON-SPACING KATAKANA-HIRAGANA VOICED SOUND MARK",
"NON-SPACING KATAKANA-HIRAGANA SEMI-VOICED SOUND MARK",
"HANGUL LETTER GIYEOG",
"HANGUL LETTER SSANG GIYEOG",
"HANGUL LETTER GIYEOG SIOS",
"HANGUL LETTER NIEUN JIEUJ",
"HANGUL LETTER NIEUN HIEUH",
"HANGUL LETTER DIGEUD",
"HANGUL LETTER SSANG DIGEUD",
"HANGUL LETTER LIEUL",
"HANGUL LETTER LIEUL GIYEOG",
"HANGUL LETTER LIEUL MIEUM",
"HANGUL LETTER LIEUL BIEUB",
"HANGUL LETTER LIEUL SIOS",
"HANGUL LETTER LIEUL TIEUT",
"HANGUL LETTER LIEUL PIEUP",
"HANGUL LETTER LIEUL HIEUH",
"HANGUL LETTER BIEUB",
"HANGUL LETTER SSANG BIEUB",
"HANGUL LETTER BIEUB SIOS",
"HANGUL LETTER SSANG SIOS",
"HANGUL LETTER JIEUJ",
"HANGUL LETTER SSANG JIEUJ",
"HANGUL LETTER CIEUC",
"HANGUL LETTER KIYEOK",
"HANGUL LETTER TIEUT",
"HANGUL LETTER PIEUP",
"HANGUL CAE OM",
"HANGUL LETTER SSANG NIEUN",
"HANGUL LETTER NIEUN DIGEUD",
"HANGUL LETTER NIEUN SIOS",
"HANGUL LETTER NIEUN BAN CHI EUM",
"HANGUL LETTER LIEUL GIYEOG SIOS",
"HANGUL LETTER LIEUL DIGEUD",
"HANGUL LETTER LIEUL BIEUB SIOS",
"HANGUL LETTER LIEUL BAN CHI EUM",
"HANGUL LETTER LIEUL YEOLIN HIEUH",
"HANGUL LETTER MIEUM BIEUB",
"HANGUL LETTER MIEUM SIOS",
"HANGUL LETTER BIEUB BAN CHI EUM",
"HANGUL LETTER MIEUM SUN GYEONG EUM",
"HANGUL LETTER BIEUB GIYEOG",
"HANGUL LETTER BIEUB DIGEUD",
"HANGUL LETTER BIEUB SIOS GIYEOG",
"HANGUL LETTER BIEUB SIOS DIGEUD",
"HANGUL LETTER BIEUB JIEUJ",
"HANGUL LETTER BIEUB TIEUT",
"HANGUL LETTER BIEUB SUN GYEONG EUM",
"HANGUL LETTER SSANG BIEUB SUN GYEONG EUM",
"HANGUL LETTER SIOS GIYEOG",
"HANGUL LETTER SIOS NIEUN",
"HANGUL LETTER SIOS DIGEUD",
"HANGUL LETTER SIOS BIEUB",
"HANGUL LETTER SIOS JIEUJ",
"HANGUL LETTER BAN CHI EUM",
"HANGUL LETTER SSANG IEUNG",
"HANGUL LETTER NGIEUNG",
"HANGUL LETTER NGIEUNG SIOS",
"HANGUL LETTER NGIEUNG BAN CHI EUM",
"HANGUL LETTER PIEUP SUN GYEONG EUM",
"HANGUL LETTER SSANG HIEUH",
"HANGUL LETTER YEOLIN HIEUH",
"HANGUL LETTER YOYA",
"HANGUL LETTER YOYAE",
"HANGUL LETTER YOI",
"HANGUL LETTER YUYEO",
"HANGUL LETTER YUYE",
"HANGUL LETTER YUI",
"HANGUL LETTER ALAE A",
"HANGUL LETTER ALAE AE",
"KANBUN TATETEN",
"KAERITEN RE",
"KAERITEN ITI",
"KAERITEN NI",
"KAERITEN SAN",
"KAERITEN SI",
"KAERITEN ZYOU",
"KAERITEN TYUU",
"KAERITEN GE",
"KAERITEN KOU",
"KAERITEN OTU",
"KAERITEN HEI",
"KAERITEN TEI",
"KAERITEN TEN",
"KAERITEN TI",
"KAERITEN ZIN",
"PARENTHESIZED HANGUL GIYEOG",
"PARENTHESIZED HANGUL DIGEUD",
"PARENTHESIZED HANGUL LIEUL",
"PARENTHESIZED HANGUL BIEUB",
"PARENTHESIZED HANGUL JIEUJ",
"PARENTHESIZED HANGUL CIEUC",
"PARENTHESIZED HANGUL KIYEOK",
"PARENTHESIZED HANGUL TIEUT",
"PARENTHESIZED HANGUL PIEUP",
"PARENTHESIZED HANGUL GA",
"PARENTHESIZED HANGUL NA",
"PARENTHESIZED HANGUL DA",
"PARENTHESIZED HANGUL LA",
"PARENTHESIZED HANGUL MA",
"PARENTHESIZED HANGUL BA",
"PARENTHESIZED HANGUL SA",
"PARENTHESIZED HANGUL A",
"PARENTHESIZED HANGUL JA",
"PARENTHESIZED HANGUL CA",
"PARENTHESIZED HANGUL KA",
"PARENTHESIZED HANGUL TA",
"PARENTHESIZED HANGUL PA",
"PARENTHESIZED HANGUL HA",
"PARENTHESIZED HANGUL JU",
"CIRCLED HANGUL GIYEOG",
"CIRCLED HANGUL DIGEUD",
"CIRCLED HANGUL LIEUL",
"CIRCLED HANGUL BIEUB",
"CIRCLED HANGUL JIEUJ",
"CIRCLED HANGUL CIEUC",
"CIRCLED HANGUL KIYEOK",
"CIRCLED HANGUL TIEUT",
"CIRCLED HANGUL PIEUP",
"CIRCLED HANGUL GA",
"CIRCLED HANGUL NA",
"CIRCLED HANGUL DA",
"CIRCLED HANGUL LA",
"CIRCLED HANGUL MA",
"CIRCLED HANGUL BA",
"CIRCLED HANGUL SA",
"CIRCLED HANGUL A",
"CIRCLED HANGUL JA",
"CIRCLED HANGUL CA",
"CIRCLED HANGUL KA",
"CIRCLED HANGUL TA",
"CIRCLED HANGUL PA",
"CIRCLED HANGUL HA",
"CIRCLED IDEOGRAPH CENTER",
"SQUARED APAATO",
"SQUARED ARUHUA",
"SQUARED ANPEA",
"SQUARED AARU",
"SQUARED ININGU",
"SQUARED INTI",
"SQUARED UON",
"SQUARED ESUKUUDO",
"SQUARED EEKAA",
"SQUARED ONSU",
"SQUARED OOMU",
"SQUARED KAIRI",
"SQUARED KARATTO",
"SQUARED KARORII",
"SQUARED GARON",
"SQUARED GANMA",
"SQUARED GIGA",
"SQUARED GINII",
"SQUARED KYURII",
"SQUARED GIRUDAA",
"SQUARED KIRO",
"SQUARED KIROGURAMU",
"SQUARED KIROMEETORU",
"SQUARED KIROWATTO",
"SQUARED GURAMU",
"SQUARED GURAMUTON",
"SQUARED KURUZEIRO",
"SQUARED KUROONE",
"SQUARED KEESU",
"SQUARED KORUNA",
"SQUARED KOOPO",
"SQUARED SAIKURU",
"SQUARED SANTIIMU",
"SQUARED SIRINGU",
"SQUARED SENTI",
"SQUARED SENTO",
"SQUARED DAASU",
"SQUARED DESI",
"SQUARED DORU",
"SQUARED TON",
"SQUARED NANO",
"SQUARED NOTTO",
"SQUARED HAITU",
"SQUARED PAASENTO",
"SQUARED PAATU",
"SQUARED BAARERU",
"SQUARED PIASUTORU",
"SQUARED PIKURU",
"SQUARED PIKO",
"SQUARED BIRU",
"SQUARED HUARADDO",
"SQUARED HUIITO",
"SQUARED BUSSYERU",
"SQUARED HURAN",
"SQUARED HEKUTAARU",
"SQUARED PESO",
"SQUARED PENIHI",
"SQUARED HERUTU",
"SQUARED PENSU",
"SQUARED PEEZI",
"SQUARED BEETA",
"SQUARED POINTO",
"SQUARED BORUTO",
"SQUARED HON",
"SQUARED PONDO",
"SQUARED HOORU",
"SQUARED HOON",
"SQUARED MAIKURO",
"SQUARED MAIRU",
"SQUARED MAHHA",
"SQUARED MARUKU",
"SQUARED MANSYON",
"SQUARED MIKURON",
"SQUARED MIRI",
"SQUARED MIRIBAARU",
"SQUARED MEGA",
"SQUARED MEGATON",
"SQUARED MEETORU",
"SQUARED YAADO",
"SQUARED YAARU",
"SQUARED YUAN",
"SQUARED RITTORU",
"SQUARED RIRA",
"SQUARED RUPII",
"SQUARED RUUBURU",
"SQUARED REMU",
"SQUARED RENTOGEN",
"SQUARED WATTO",
"SQUARED TWO IDEOGRAPHS ERA NAME HEISEI",
"SQUARED TWO IDEOGRAPHS ERA NAME SYOUWA",
"SQUARED TWO IDEOGRAPHS ERA NAME TAISYOU",
"SQUARED TWO IDEOGRAPHS ERA NAME MEIZI",
"SQUARED FOUR IDEOGRAPHS CORPORATION",
"SQUARED PA AMPS",
"SQUARED NA",
"SQUARED MU A",
"SQUARED MA",
"SQUARED KA",
"SQUARED KB",
"SQUARED MB",
"SQUARED GB",
"SQUARED CAL",
"SQUARED KCAL",
"SQUARED PF",
"SQUARED NF",
"SQUARED MU F",
"SQUARED MU G",
"SQUARED MG",
"SQUARED KG",
"SQUARED HZ",
"SQUARED KHZ",
"SQUARED MHZ",
"SQUARED GHZ",
"SQUARED THZ",
"SQUARED MU L",
"SQUARED ML",
"SQUARED DL",
"SQUARED KL",
"SQUARED FM",
"SQUARED NM",
"SQUARED MU M",
"SQUARED MM",
"SQUARED CM",
"SQUARED KM",
"SQUARED MM SQUARED",
"SQUARED CM SQUARED",
"SQUARED M SQUARED",
"SQUARED KM SQUARED",
"SQUARED MM CUBED",
"SQUARED CM CUBED",
"SQUARED M CUBED",
"SQUARED KM CUBED",
"SQUARED M OVER S",
"SQUARED M OVER S SQUARED",
"SQUARED PA",
"SQUARED KPA",
"SQUARED MPA",
"SQUARED GPA",
"SQUARED RAD",
"SQUARED RAD OVER S",
"SQUARED RAD OVER S SQUARED",
"SQUARED PS",
"SQUARED NS",
"SQUARED MU S",
"SQUARED MS",
"SQUARED PV",
"SQUARED NV",
"SQUARED MU V",
"SQUARED MV",
"SQUARED KV",
"SQUARED MV MEGA",
"SQUARED PW",
"SQUARED NW",
"SQUARED MU W",
"SQUARED MW",
"SQUARED KW",
"SQUARED MW MEGA",
"SQUARED K OHM",
"SQUARED M OHM",
"SQUARED AM",
"SQUARED BQ",
"SQUARED CC",
"SQUARED CD",
"SQUARED C OVER KG",
"SQUARED CO",
"SQUARED DB",
"SQUARED GY",
"SQUARED HA",
"SQUARED HP",
"SQUARED IN",
"SQUARED KK",
"SQUARED KM CAPITAL",
"SQUARED KT",
"SQUARED LM",
"SQUARED LN",
"SQUARED LOG",
"SQUARED LX",
"SQUARED MB SMALL",
"SQUARED MIL",
"SQUARED MOL",
"SQUARED PH",
"SQUARED PM",
"SQUARED PPM",
"SQUARED PR",
"SQUARED SR",
"SQUARED SV",
"SQUARED WB",
"HEBREW POINT VARIKA",
"ARABIC LETTER SALLALLAHOU ALAYHE WASALLAM",
"ARABIC LETTER JALLAJALALOUHOU",
"GLYPH FOR VERTICAL TWO DOT LEADER",
"GLYPH FOR VERTICAL EM DASH",
"GLYPH FOR VERTICAL EN DASH",
"GLYPH FOR VERTICAL SPACING UNDERSCORE",
"GLYPH FOR VERTICAL SPACING WAVY UNDERSCORE",
"GLYPH FOR VERTICAL OPENING PARENTHESIS",
"GLYPH FOR VERTICAL CLOSING PARENTHESIS",
"GLYPH FOR VERTICAL OPENING CURLY BRACKET",
"GLYPH FOR VERTICAL CLOSING CURLY BRACKET",
"GLYPH FOR VERTICAL OPENING TORTOISE SHELL BRACKET",
"GLYPH FOR VERTICAL CLOSING TORTOISE SHELL BRACKET",
"GLYPH FOR VERTICAL OPENING BLACK LENTICULAR BRACKET",
"GLYPH FOR VERTICAL CLOSING BLACK LENTICULAR BRACKET",
"GLYPH FOR VERTICAL OPENING DOUBLE ANGLE BRACKET",
"GLYPH FOR VERTICAL CLOSING DOUBLE ANGLE BRACKET",
"GLYPH FOR VERTICAL OPENING ANGLE BRACKET",
"GLYPH FOR VERTICAL CLOSING ANGLE BRACKET",
"GLYPH FOR VERTICAL OPENING CORNER BRACKET",
"GLYPH FOR VERTICAL CLOSING CORNER BRACKET",
"GLYPH FOR VERTICAL OPENING WHITE CORNER BRACKET",
"GLYPH FOR VERTICAL CLOSING WHITE CORNER BRACKET",
"SPACING DASHED OVERSCORE",
"SPACING CENTERLINE OVERSCORE",
"SPACING WAVY OVERSCORE",
"SPACING DOUBLE WAVY OVERSCORE",
"SPACING DASHED UNDERSCORE",
"SPACING CENTERLINE UNDERSCORE",
"SPACING WAVY UNDERSCORE",
"SMALL PERIOD",
"SMALL OPENING PARENTHESIS",
"SMALL CLOSING PARENTHESIS",
"SMALL OPENING CURLY BRACKET",
"SMALL CLOSING CURLY BRACKET",
"SMALL OPENING TORTOISE SHELL BRACKET",
"SMALL CLOSING TORTOISE SHELL BRACKET",
"SMALL BACKSLASH",
"ARABIC SPACING FATHATAN",
"ARABIC FATHATAN ON TATWEEL",
"ARABIC SPACING DAMMATAN",
"ARABIC SPACING KASRATAN",
"ARABIC SPACING FATHAH",
"ARABIC FATHAH ON TATWEEL",
"ARABIC SPACING DAMMAH",
"ARABIC DAMMAH ON TATWEEL",
"ARABIC SPACING KASRAH",
"ARABIC KASRAH ON TATWEEL",
"ARABIC SPACING SHADDAH",
"ARABIC SHADDAH ON TATWEEL",
"ARABIC SPACING SUKUN",
"ARABIC SUKUN ON TATWEEL",
"GLYPH FOR ISOLATE ARABIC HAMZAH",
"GLYPH FOR ISOLATE ARABIC MADDAH ON ALEF",
"GLYPH FOR FINAL ARABIC MADDAH ON ALEF",
"GLYPH FOR ISOLATE ARABIC HAMZAH ON ALEF",
"GLYPH FOR FINAL ARABIC HAMZAH ON ALEF",
"GLYPH FOR ISOLATE ARABIC HAMZAH ON WAW",
"GLYPH FOR FINAL ARABIC HAMZAH ON WAW",
"GLYPH FOR ISOLATE ARABIC HAMZAH UNDER ALEF",
"GLYPH FOR FINAL ARABIC HAMZAH UNDER ALEF",
"GLYPH FOR ISOLATE ARABIC HAMZAH ON YA",
"GLYPH FOR FINAL ARABIC HAMZAH ON YA",
"GLYPH FOR INITIAL ARABIC HAMZAH ON YA",
"GLYPH FOR MEDIAL ARABIC HAMZAH ON YA",
"GLYPH FOR ISOLATE ARABIC ALEF",
"GLYPH FOR FINAL ARABIC ALEF",
"GLYPH FOR ISOLATE ARABIC BAA",
"GLYPH FOR FINAL ARABIC BAA",
"GLYPH FOR INITIAL ARABIC BAA",
"GLYPH FOR MEDIAL ARABIC BAA",
"GLYPH FOR ISOLATE ARABIC TAA MARBUTAH",
"GLYPH FOR FINAL ARABIC TAA MARBUTAH",
"GLYPH FOR ISOLATE ARABIC TAA",
"GLYPH FOR FINAL ARABIC TAA",
"GLYPH FOR INITIAL ARABIC TAA",
"GLYPH FOR MEDIAL ARABIC TAA",
"GLYPH FOR ISOLATE ARABIC THAA",
"GLYPH FOR FINAL ARABIC THAA",
"GLYPH FOR INITIAL ARABIC THAA",
"GLYPH FOR MEDIAL ARABIC THAA",
"GLYPH FOR ISOLATE ARABIC JEEM",
"GLYPH FOR FINAL ARABIC JEEM",
"GLYPH FOR INITIAL ARABIC JEEM",
"GLYPH FOR MEDIAL ARABIC JEEM",
"GLYPH FOR ISOLATE ARABIC HAA",
"GLYPH FOR FINAL ARABIC HAA",
"GLYPH FOR INITIAL ARABIC HAA",
"GLYPH FOR MEDIAL ARABIC HAA",
"GLYPH FOR ISOLATE ARABIC KHAA",
"GLYPH FOR FINAL ARABIC KHAA",
"GLYPH FOR INITIAL ARABIC KHAA",
"GLYPH FOR MEDIAL ARABIC KHAA",
"GLYPH FOR ISOLATE ARABIC DAL",
"GLYPH FOR FINAL ARABIC DAL",
"GLYPH FOR ISOLATE ARABIC THAL",
"GLYPH FOR FINAL ARABIC THAL",
"GLYPH FOR ISOLATE ARABIC RA",
"GLYPH FOR FINAL ARABIC RA",
"GLYPH FOR ISOLATE ARABIC ZAIN",
"GLYPH FOR FINAL ARABIC ZAIN",
"GLYPH FOR ISOLATE ARABIC SEEN",
"GLYPH FOR FINAL ARABIC SEEN",
"GLYPH FOR INITIAL ARABIC SEEN",
"GLYPH FOR MEDIAL ARABIC SEEN",
"GLYPH FOR ISOLATE ARABIC SHEEN",
"GLYPH FOR FINAL ARABIC SHEEN",
"GLYPH FOR INITIAL ARABIC SHEEN",
"GLYPH FOR MEDIAL ARABIC SHEEN",
"GLYPH FOR ISOLATE ARABIC SAD",
"GLYPH FOR FINAL ARABIC SAD",
"GLYPH FOR INITIAL ARABIC SAD",
"GLYPH FOR MEDIAL ARABIC SAD",
"GLYPH FOR ISOLATE ARABIC DAD",
"GLYPH FOR FINAL ARABIC DAD",
"GLYPH FOR INITIAL ARABIC DAD",
"GLYPH FOR MEDIAL ARABIC DAD",
"GLYPH FOR ISOLATE ARABIC TAH",
"GLYPH FOR FINAL ARABIC TAH",
"GLYPH FOR INITIAL ARABIC TAH",
"GLYPH FOR MEDIAL ARABIC TAH",
"GLYPH FOR ISOLATE ARABIC DHAH",
"GLYPH FOR FINAL ARABIC DHAH",
"GLYPH FOR INITIAL ARABIC DHAH",
"GLYPH FOR MEDIAL ARABIC DHAH",
"GLYPH FOR ISOLATE ARABIC AIN",
"GLYPH FOR FINAL ARABIC AIN",
"GLYPH FOR INITIAL ARABIC AIN",
"GLYPH FOR MEDIAL ARABIC AIN",
"GLYPH FOR ISOLATE ARABIC GHAIN",
"GLYPH FOR FINAL ARABIC GHAIN",
"GLYPH FOR INITIAL ARABIC GHAIN",
"GLYPH FOR MEDIAL ARABIC GHAIN",
"GLYPH FOR ISOLATE ARABIC FA",
"GLYPH FOR FINAL ARABIC FA",
"GLYPH FOR INITIAL ARABIC FA",
"GLYPH FOR MEDIAL ARABIC FA",
"GLYPH FOR ISOLATE ARABIC QAF",
"GLYPH FOR FINAL ARABIC QAF",
"GLYPH FOR INITIAL ARABIC QAF",
"GLYPH FOR MEDIAL ARABIC QAF",
"GLYPH FOR ISOLATE ARABIC CAF",
"GLYPH FOR FINAL ARABIC CAF",
"GLYPH FOR INITIAL ARABIC CAF",
"GLYPH FOR MEDIAL ARABIC CAF",
"GLYPH FOR ISOLATE ARABIC LAM",
"GLYPH FOR FINAL ARABIC LAM",
"GLYPH FOR INITIAL ARABIC LAM",
"GLYPH FOR MEDIAL ARABIC LAM",
"GLYPH FOR ISOLATE ARABIC MEEM",
"GLYPH FOR FINAL ARABIC MEEM",
"GLYPH FOR INITIAL ARABIC MEEM",
"GLYPH FOR MEDIAL ARABIC MEEM",
"GLYPH FOR ISOLATE ARABIC NOON",
"GLYPH FOR FINAL ARABIC NOON",
"GLYPH FOR INITIAL ARABIC NOON",
"GLYPH FOR MEDIAL ARABIC NOON",
"GLYPH FOR ISOLATE ARABIC HA",
"GLYPH FOR FINAL ARABIC HA",
"GLYPH FOR INITIAL ARABIC HA",
"GLYPH FOR MEDIAL ARABIC HA",
"GLYPH FOR ISOLATE ARABIC WAW",
"GLYPH FOR FINAL ARABIC WAW",
"GLYPH FOR ISOLATE ARABIC ALEF MAQSURAH",
"GLYPH FOR FINAL ARABIC ALEF MAQSURAH",
"GLYPH FOR ISOLATE ARABIC YA",
"GLYPH FOR FINAL ARABIC YA",
"GLYPH FOR INITIAL ARABIC YA",
"GLYPH FOR MEDIAL ARABIC YA",
"GLYPH FOR ISOLATE ARABIC MADDAH ON LIGATURE LAM ALEF",
"GLYPH FOR FINAL ARABIC MADDAH ON LIGATURE LAM ALEF",
"GLYPH FOR ISOLATE ARABIC HAMZAH ON LIGATURE LAM ALEF",
"GLYPH FOR FINAL ARABIC HAMZAH ON LIGATURE LAM ALEF",
"GLYPH FOR ISOLATE ARABIC HAMZAH UNDER LIGATURE LAM ALEF",
"GLYPH FOR FINAL ARABIC HAMZAH UNDER LIGATURE LAM ALEF",
"GLYPH FOR ISOLATE ARABIC LIGATURE LAM ALEF",
"GLYPH FOR FINAL ARABIC LIGATURE LAM ALEF",
"BYTE ORDER MARK",
"FULLWIDTH OPENING PARENTHESIS",
"FULLWIDTH CLOSING PARENTHESIS",
"FULLWIDTH PERIOD",
"FULLWIDTH SLASH",
"FULLWIDTH OPENING SQUARE BRACKET",
"FULLWIDTH BACKSLASH",
"FULLWIDTH CLOSING SQUARE BRACKET",
"FULLWIDTH SPACING CIRCUMFLEX",
"FULLWIDTH SPACING UNDERSCORE",
"FULLWIDTH SPACING GRAVE",
"FULLWIDTH OPENING CURLY BRACKET",
"FULLWIDTH VERTICAL BAR",
"FULLWIDTH CLOSING CURLY BRACKET",
"FULLWIDTH SPACING TILDE",
"HALFWIDTH IDEOGRAPHIC PERIOD",
"HALFWIDTH OPENING CORNER BRACKET",
"HALFWIDTH CLOSING CORNER BRACKET",
"HALFWIDTH HANGUL CAE OM",
"HALFWIDTH HANGUL LETTER GIYEOG",
"HALFWIDTH HANGUL LETTER SSANG GIYEOG",
"HALFWIDTH HANGUL LETTER GIYEOG SIOS",
"HALFWIDTH HANGUL LETTER NIEUN JIEUJ",
"HALFWIDTH HANGUL LETTER NIEUN HIEUH",
"HALFWIDTH HANGUL LETTER DIGEUD",
"HALFWIDTH HANGUL LETTER SSANG DIGEUD",
"HALFWIDTH HANGUL LETTER LIEUL",
"HALFWIDTH HANGUL LETTER LIEUL GIYEOG",
"HALFWIDTH HANGUL LETTER LIEUL MIEUM",
"HALFWIDTH HANGUL LETTER LIEUL BIEUB",
"HALFWIDTH HANGUL LETTER LIEUL SIOS",
"HALFWIDTH HANGUL LETTER LIEUL TIEUT",
"HALFWIDTH HANGUL LETTER LIEUL PIEUP",
"HALFWIDTH HANGUL LETTER LIEUL HIEUH",
"HALFWIDTH HANGUL LETTER BIEUB",
"HALFWIDTH HANGUL LETTER SSANG BIEUB",
"HALFWIDTH HANGUL LETTER BIEUB SIOS",
"HALFWIDTH HANGUL LETTER SSANG SIOS",
"HALFWIDTH HANGUL LETTER JIEUJ",
"HALFWIDTH HANGUL LETTER SSANG JIEUJ",
"HALFWIDTH HANGUL LETTER CIEUC",
"HALFWIDTH HANGUL LETTER KIYEOK",
"HALFWIDTH HANGUL LETTER TIEUT",
"HALFWIDTH HANGUL LETTER PIEUP",
"FULLWIDTH SPACING MACRON",
"FULLWIDTH BROKEN VERTICAL BAR",
};
constexpr const char* valuesOfVertical_Orientation[] = {
"R|Rotated",
"U|Upright",
"Tr|Transformed_Rotated",
"Tu|Transformed_Upright",
};
constexpr const char* valuesOfWord_Break[] = {
"Other|XX",
"Double_Quote|DQ",
"Single_Quote|SQ",
"Hebrew_Letter|HL",
"CR",
"LF",
"Newline|NL",
"Extend",
"Regional_Indicator|RI",
"Format|FO",
"Katakana|KA",
"ALetter|LE",
"MidLetter|ML",
"MidNum|MN",
"MidNumLet|MB",
"Numeric|NU",
"ExtendNumLet|EX",
"ZWJ",
"WSegSpace",
};
constexpr Property all[] = {
{"ASCII_Hex_Digit|AHex", {U"\x0\x18001\x1d000\x20801\x23800\x30801\x33800", 7}, binaryValues},
{"Age|age", {U""
U"\x1\xfb004\xfd001\x10c004\x110006\x110807\x111004\x11a007\x11b808\x121009\x128001\x154804\x157007\x158001\x16f804\x170001\x175004\x177807\x180001\x1a3004\x1a7806\x1a8007\x1ac008\x1ae807\x1b0001\x1b1004\x1b1806\x1b800a\x1ba001\x1bb00a\x1bc000\x1bd001"
U"\x1bd809\x1bf001\x1bf810\x1c0000\x1c2001\x1c5800\x1c6001\x1c6800\x1c7001\x1d1000\x1d1801\x1e780a\x1e8001\x1eb804\x1ec006\x1ed001\x1ed804\x1ee001\x1ee804\x1ef001\x1ef804\x1f0001\x1f0804\x1f1001\x1fa005\x1fb006\x1fb807\x1fe008\x200004\x200801\x206804\x207001"
U"\x228004\x228801\x22e804\x22f001\x24380a\x244004\x245006\x246004\x248001\x262806\x263801\x264806\x265801\x266806\x267809\x268001\x276004\x277001\x27b008\x27c001\x27d009\x280006\x288009\x28a00a\x29200b\x29300c\x294010\x298000\x298801\x2ab800\x2ac801\x2b0014"
U"\x2b0801\x2c4014\x2c4801\x2c5004\x2c5800\x2c6810\x2c780d\x2c8000\x2c8802\x2d1008\x2d1802\x2d8001\x2dd009\x2dd801\x2e2002\x2e2808\x2e4000\x2e8001\x2f5800\x2f7814\x2f8001\x2fa800\x300007\x30200d\x302810\x30300a\x305808\x306001\x306807\x30b00a\x30d801\x30e00f"
U"\x30e818\x30f008\x30f801\x31000c\x310801\x31d80a\x320001\x329804\x32b007\x32c808\x32f80c\x330001\x337006\x338001\x35c004\x35d001\x35f804\x360001\x367804\x368001\x377007\x378001\x37d004\x37f807\x380004\x387000\x387804\x396807\x398004\x3a5800\x3a6807\x3a8008"
U"\x3b700a\x3c0004\x3d8806\x3d9000\x3e0009\x3fd800\x3fe814\x40000b\x417000\x41800b\x41f800\x42000c\x42e000\x42f00c\x42f800\x430013\x435800\x438018\x44781c\x448018\x449000\x44b81b\x44c018\x45000d\x450810\x45100d\x456810\x459811\x45a818\x45b012\x45f017\x464018"
U"\x469814\x46a012\x471811\x47200d\x47f810\x48000b\x480801\x482007\x482801\x49d00c\x49e001\x4a700b\x4a780c\x4a8001\x4aa80b\x4ab00c\x4ac001\x4b880a\x4b980c\x4bc010\x4bc80b\x4bd809\x4be808\x4bf009\x4c0010\x4c0801\x4c2000\x4c2801\x4c6800\x4c7801\x4c8800\x4c9801"
U"\x4d4800\x4d5001\x4d8800\x4d9001\x4d9800\x4db001\x4dd000\x4de001\x4de807\x4df001\x4e2800\x4e3801\x4e4800\x4e5801\x4e7008\x4e7800\x4eb801\x4ec000\x4ee001\x4ef000\x4ef801\x4f2000\x4f3001\x4fd80b\x4fe013\x4ff014\x4ff800\x500807\x501001\x501807\x502000\x502801"
U"\x505800\x507801\x508800\x509801\x514800\x515001\x518800\x519001\x51a000\x51a801\x51b800\x51c001\x51d000\x51e001\x51e800\x51f001\x521800\x523801\x524800\x525801\x527000\x52880a\x529000\x52c801\x52e800\x52f001\x52f800\x533001\x53a80a\x53b014\x53b800\x540801"
U"\x542000\x542801\x546007\x546801\x547000\x547801\x549000\x549801\x554800\x555001\x558800\x559001\x55a000\x55a801\x55d000\x55e001\x563000\x563801\x565000\x565801\x567000\x568001\x568800\x570001\x570807\x572000\x573001\x57800d\x578807\x579000\x57c811\x57d013"
U"\x580000\x580801\x582000\x582801\x586800\x587801\x588800\x589801\x594800\x595001\x598800\x599001\x59a000\x59a807\x59b001\x59d000\x59e001\x5a200a\x5a2800\x5a3801\x5a4800\x5a5801\x5a7000\x5aa817\x5ab001\x5ac000\x5ae001\x5af000\x5af801\x5b100a\x5b2000\x5b3001"
U"\x5b8807\x5b900c\x5bc000\x5c1001\x5c2000\x5c2801\x5c5800\x5c7001\x5c8800\x5c9001\x5cb000\x5cc801\x5cd800\x5ce001\x5ce800\x5cf001\x5d0000\x5d1801\x5d2800\x5d4001\x5d5800\x5d7001\x5db008\x5db801\x5dd000\x5df001\x5e1800\x5e3001\x5e4800\x5e5001\x5e7000\x5e800a"
U"\x5e8800\x5eb801\x5ec000\x5f3008\x5f3801\x5f9807\x5fd800\x600010\x600801\x602014\x602801\x606800\x607001\x608800\x609001\x614800\x615001\x61a010\x61a801\x61d000\x61e018\x61e80a\x61f001\x622800\x623001\x624800\x625001\x627000\x62a801\x62b800\x62c00a\x62d011"
U"\x62d800\x62e01c\x62e818\x62f000\x630001\x63100a\x632000\x633001\x638000\x63b815\x63c00a\x640012\x640810\x641001\x642014\x642801\x646800\x647001\x648800\x649001\x654800\x655001\x65a000\x65a801\x65d000\x65e007\x65f001\x662800\x663001\x664800\x665001\x667000"
U"\x66a801\x66b800\x66e01c\x66e818\x66f001\x66f800\x670001\x671009\x672000\x673001\x678000\x678809\x679819\x67a000\x680013\x680810\x681001\x682017\x682801\x686800\x687001\x688800\x689001\x69480c\x695001\x69d00c\x69d813\x69e80a\x69f001\x6a200a\x6a2800\x6a3001"
U"\x6a4800\x6a5001\x6a700c\x6a7812\x6a8000\x6aa012\x6ab801\x6ac012\x6af811\x6b0001\x6b100a\x6b2000\x6b3001\x6b800a\x6bb012\x6bc80a\x6c0000\x6c0817\x6c1004\x6c2000\x6c2804\x6cb800\x6cd004\x6d9000\x6d9804\x6de000\x6de804\x6df000\x6e0004\x6e3800\x6e5004\x6e5800"
U"\x6e7804\x6ea800\x6eb004\x6eb800\x6ec004\x6f0000\x6f3010\x6f8000\x6f9004\x6fa800\x700801\x71d800\x71f801\x72e000\x740801\x741800\x742001\x742800\x743015\x743801\x744815\x745001\x745800\x746015\x746801\x747015\x74a001\x74c015\x74c801\x750015\x750801\x752000"
U"\x752801\x753000\x753801\x754015\x755001\x756015\x756801\x75d015\x75d801\x75f000\x760001\x762800\x763001\x763800\x764001\x767019\x767800\x768001\x76d000\x76e001\x76f00d\x770000\x780002\x7a4000\x7a4802\x7b5004\x7b580a\x7b6800\x7b8802\x7c600c\x7c8002\x7cb004"
U"\x7cb802\x7cc000\x7cc802\x7d7004\x7d8802\x7dc004\x7dc802\x7dd004\x7de800\x7df004\x7e6800\x7e700a\x7e7804\x7e8008\x7e900a\x7ea80b\x7ec80c\x7ed800\x800004\x81100a\x811804\x81400a\x814804\x81580a\x816004\x81980a\x81b004\x81d00a\x820004\x82d00a\x84d00b\x84f00a"
U"\x850001\x863000\x86380d\x864000\x86680d\x867000\x868001\x87b806\x87c808\x87d801\x87e008\x87e80d\x880001\x8ad00b\x8af801\x8d180b\x8d4001\x8fd00b\x900004\x903808\x904004\x923808\x924004\x924800\x925004\x927000\x928004\x92b800\x92c004\x92c800\x92d004\x92f000"
U"\x930004\x943808\x944004\x944800\x945004\x947000\x948004\x957808\x958004\x958800\x959004\x95b000\x95c004\x95f800\x960004\x960800\x961004\x963000\x964004\x967808\x968004\x96b800\x96c004\x977808\x978004\x987808\x988004\x988800\x989004\x98b000\x98c004\x98f808"
U"\x990004\x9a3808\x9a4004\x9ad800\x9ae80c\x9af808\x9b0804\x9be800\x9c0008\x9cd000\x9d0004\x9fa811\x9fb000\x9fc011\x9ff000\xa0000b\xa00804\xb3b80b\xb40004\xb4e800\xb50004\xb78810\xb7c800\xb80006\xb86818\xb87006\xb8a818\xb8b000\xb8f818\xb90006\xb9b800\xba0006"
U"\xbaa000\xbb0006\xbb6800\xbb7006\xbb8800\xbb9006\xbba000\xbc0004\xbee807\xbef000\xbf0004\xbf5000\xbf8007\xbfd000\xc00004\xc07818\xc08004\xc0d000\xc10004\xc3c014\xc3c800\xc40004\xc5500a\xc55800\xc5800b\xc7b000\xc80007\xc8e810\xc8f800\xc90007\xc96000\xc98007"
U"\xc9e000\xca0007\xca0800\xca2007\xcb7000\xcb8007\xcba800\xcc0008\xcd500b\xcd6000\xcd8008\xce5000\xce8008\xced00b\xced800\xcef008\xcf0007\xd00008\xd0e000\xd0f008\xd1000b\xd2f800\xd3000b\xd3e800\xd3f80b\xd45000\xd4800b\xd4d000\xd5000b\xd57000\xd58010\xd5f817"
U"\xd60818\xd6781c\xd6f000\xd7001c\xd76000\xd80009\xda6018\xda6800\xda701b\xda8009\xdbe818\xdbf81b\xdc000a\xdd580d\xdd700a\xddd00d\xde000c\xdfa000\xdfe00c\xe0000a\xe1c000\xe1d80a\xe25000\xe2680a\xe40012\xe4481b\xe45800\xe48014\xe5d800\xe5e814\xe6000d\xe64000"
U"\xe6800b\xe7980d\xe7b813\xe7c010\xe7d015\xe7d800\xe80007\xeb6008\xee2009\xee580a\xef3810\xefb013\xefd018\xefd812\xefe00c\xefe80b\xeff009\xf00001\xf4d802\xf4e00a\xf50001\xf7d00a\xf80001\xf8b000\xf8c001\xf8f000\xf90001\xfa3000\xfa4001\xfa7000\xfa8001\xfac000"
U"\xfac801\xfad000\xfad801\xfae000\xfae801\xfaf000\xfaf801\xfbf000\xfc0001\xfda800\xfdb001\xfe2800\xfe3001\xfea000\xfeb001\xfee000\xfee801\xff8000\xff9001\xffa800\xffb001\xfff800\x1000001\x1017804\x1018001\x1023806\x1024004\x1027006\x1029807\x102a808\x102b806\x102c008"
U"\x102f806\x103200a\x1032800\x103300f\x1035001\x1038806\x1039000\x103a001\x1047800\x1048008\x104a80c\x104e800\x1050001\x1055802\x1056003\x1056804\x1058006\x1059008\x105b00b\x105c80c\x105d00e\x105d810\x105f011\x105f813\x1060018\x106081c\x1061000\x1068001\x1071004\x1072006\x1075808\x1076009"
U"\x107800a\x1078800\x1080001\x109c804\x109d807\x109e008\x109e806\x10a6008\x10a6809\x10a780a\x10a800b\x10a9801\x10c1804\x10c2009\x10c280a\x10c480b\x10c5011\x10c6000\x10c8001\x10f5804\x10fa006\x1100001\x1179006\x1180001\x1180804\x1181001\x11bd804\x11be006\x11be804\x11cd806\x11e7807\x11e8808"
U"\x11ee009\x11f400b\x11f480c\x11fa010\x11fd812\x11ff813\x1200001\x1212804\x121381b\x1215000\x1220001\x1225800\x1230001\x1275806\x127f807\x1280001\x12cb006\x12d0001\x12f8004\x12fc006\x1300001\x130a007\x130b006\x130c008\x130c804\x130d001\x1338004\x1339006\x133f008\x1340006\x1345007\x1349008"
U"\x134e80a\x134f00b\x1350007\x1351008\x1359009\x135980a\x135e80b\x136000a\x136200b\x136700c\x136780b\x137100c\x137180b\x137200c\x137400b\x1380010\x1380801\x138280c\x1383001\x138500c\x1386001\x139400c\x1394801\x13a600c\x13a6801\x13a700c\x13a7801\x13a980c\x13ab001\x13ab80b\x13ac001\x13af80c"
U"\x13b0801\x13b4006\x13bb001\x13ca80c\x13cc001\x13d800c\x13d8801\x13df80c\x13e0008\x13e3809\x13e580d\x13e600a\x13e680d\x13e700c\x13e8006\x13f600a\x13f8006\x1400004\x1480006\x1580007\x1587008\x158a009\x158d80a\x1590009\x159200a\x15a6810\x15a800a\x15aa80b\x15ad010\x15ba000\x15bb010\x15cb01c"
U"\x15cb817\x15cc010\x15dd014\x15de810\x15e4815\x15e5010\x15e9013\x15e9814\x15f6011\x15f8014\x15ff815\x1600008\x1617818\x1618008\x162f818\x1630009\x163680a\x163800b\x163880a\x163a009\x163c00a\x163f00b\x1640008\x167580b\x167900d\x167a000\x167c808\x1693000\x169380d\x1694000\x169680d\x1697000"
U"\x1698008\x16b300d\x16b4000\x16b7808\x16b800c\x16b8800\x16bf80c\x16c0008\x16cb800\x16d0008\x16d3800\x16d4008\x16d7800\x16d8008\x16db800\x16dc008\x16df800\x16e0008\x16e3800\x16e4008\x16e7800\x16e8008\x16eb800\x16ec008\x16ef800\x16f000a\x1700008\x170c00a\x170e008\x170f00a\x171880b\x171900d"
U"\x171e010\x1721812\x1722813\x1725014\x1727815\x1728017\x1729818\x172f000\x1740004\x174d000\x174d804\x177a000\x1780004\x17eb000\x17f8004\x17fe01a\x1800001\x181c004\x181d806\x181f004\x181f801\x1820000\x1820801\x184a806\x184b800\x184c801\x184f806\x1850801\x187f806\x1880000\x1882801\x189680a"
U"\x1897013\x1897814\x1898000\x1898801\x18c7800\x18c8001\x18d0004\x18dc00c\x18dd817\x18e0008\x18e800a\x18f201b\x18f3000\x18f781a\x18f8006\x1900001\x190e807\x190f800\x1910001\x192200b\x1928007\x1928806\x1930001\x193e007\x193f008\x193f801\x1958806\x1960001\x1966007\x1968001\x197f816\x1980001"
U"\x19bb807\x19bd801\x19ef007\x19f0001\x19ff807\x1a00004\x26db017\x26e0007\x2700001\x4fd3008\x4fde00a\x4fe200b\x4fe600d\x4fe6811\x4feb013\x4ff5814\x4ff8017\x4ffe818\x5000004\x5246800\x5248004\x5251006\x5252004\x525a006\x525a804\x5260806\x5261004\x5262806\x5263004\x5263800\x526800b\x528000a"
U"\x5316000\x532000a\x533000c\x533100a\x533a00d\x533e00a\x534c010\x534f011\x534f80d\x535000b\x537c000\x5380008\x538b809\x538d80a\x5390009\x539100a\x53c680c\x53c7811\x53c800c\x53c900d\x53ca010\x53d000c\x53d500d\x53d5810\x53d7012\x53d7814\x53d8010\x53d9011\x53dc014\x53dd015\x53e0018\x53e1015"
U"\x53e3817\x53e581b\x53e701c\x53e8018\x53e901c\x53e9818\x53ea01c\x53ea818\x53ed01b\x53ee800\x53f881c\x53f9018\x53fa817\x53fb810\x53fc00d\x53fd00c\x53fd80a\x5400008\x5416017\x5416800\x541800b\x541d000\x5420009\x543c000\x544000a\x5462812\x5463000\x546700a\x546d000\x547000b\x547e011\x547f014"
U"\x548000a\x54aa000\x54af80a\x54b000b\x54be800\x54c000b\x54e7000\x54e780b\x54ed000\x54ef00b\x54f0010\x54ff800\x550000a\x551b800\x552000a\x5527000\x552800a\x552d000\x552e00a\x553000b\x553e010\x554000b\x5561800\x556d80b\x557000d\x557b800\x558080c\x5583800\x558480c\x5587800\x558880c\x558b800"
U"\x559000c\x5593800\x559400c\x5597800\x5598010\x55b0011\x55b2010\x55b3015\x55b4017\x55b6000\x55b8011\x55e000b\x55f7000\x55f800b\x55fd000\x5600002\x6bd2000\x6bd800b\x6be3800\x6be580b\x6bfe000\x6c00002\x7000001\x7d1700d\x7d18006\x7d3580b\x7d37000\x7d38008\x7d6d000\x7d80001\x7d83800\x7d89801"
U"\x7d8c000\x7d8e804\x7d8f001\x7d9b800\x7d9c001\x7d9e800\x7d9f001\x7d9f800\x7da0001\x7da1000\x7da1801\x7da2800\x7da3001\x7dd900c\x7de1018\x7de181c\x7de9801\x7ea0018\x7ea8001\x7ec801c\x7ec9001\x7ee401c\x7ee7818\x7ee8005\x7ef8001\x7efe006\x7efe807\x7eff018\x7f00006\x7f08008\x7f0d000\x7f10001"
U"\x7f1200a\x7f13810\x7f17011\x7f18001\x7f22806\x7f23807\x7f24801\x7f29800\x7f2a001\x7f33800\x7f34001\x7f36000\x7f38001\x7f39806\x7f3a001\x7f3a800\x7f3b001\x7f7e800\x7f7f801\x7f80000\x7f80801\x7faf806\x7fb0801\x7fdf800\x7fe1001\x7fe4000\x7fe5001\x7fe8000\x7fe9001\x7fec000\x7fed001\x7fee800"
U"\x7ff0001\x7ff3800\x7ff4001\x7ff7800\x7ffc804\x7ffe003\x7ffe801\x8000007\x8006000\x8006807\x8013800\x8014007\x801d800\x801e007\x801f000\x801f807\x8027000\x8028007\x802f000\x8040007\x807d800\x8080007\x8081800\x8083807\x809a000\x809b807\x80a0008\x80c5810\x80c6812\x80c7800\x80c800a\x80ce017"
U"\x80ce800\x80d0010\x80d0800\x80e800a\x80ff000\x814000a\x814e800\x815000a\x8168800\x8170010\x817e000\x8180005\x818f810\x8190005\x8192000\x8196813\x8198005\x81a5800\x81a8010\x81bd800\x81c0007\x81cf000\x81cf807\x81d0008\x81e2000\x81e4008\x81eb000\x8200005\x8213007\x8214005\x8227007\x824f000"
U"\x8250007\x8255000\x8258012\x826a000\x826c012\x827e000\x8280010\x8294000\x8298010\x82b2000\x82b7810\x82b8018\x82bd800\x82be018\x82c5800\x82c6018\x82c9800\x82ca018\x82cb000\x82cb818\x82d1000\x82d1818\x82d9000\x82d9818\x82dd000\x82dd818\x82de800\x82e001b\x82fa000\x8300010\x839b800\x83a0010"
U"\x83ab000\x83b0010\x83b4000\x83c0018\x83c3000\x83c3818\x83d8800\x83d9018\x83dd800\x8400007\x8403000\x8404007\x8404800\x8405007\x841b000\x841b807\x841c800\x841e007\x841e800\x841f807\x842000b\x842b000\x842b80b\x8430010\x844f800\x8453810\x8458000\x8470011\x8479800\x847a011\x847b000\x847d811"
U"\x8480009\x848d00b\x848e000\x848f809\x849000a\x849d000\x849f80a\x84a001c\x84ad000\x84c000d\x84dc000\x84de011\x84df00d\x84e0011\x84e8000\x84e9011\x8500008\x8502000\x8502808\x8503800\x8506008\x850a000\x850a808\x850c000\x850c808\x851a014\x851b000\x851c008\x851d800\x851f808\x8524014\x8524800"
U"\x8528008\x852c800\x853000b\x8540010\x8550000\x8560010\x8573800\x8575810\x857b800\x858000b\x859b000\x859c80b\x85ab000\x85ac00b\x85b9800\x85bc00b\x85c0010\x85c9000\x85cc810\x85ce800\x85d4810\x85d8000\x860000b\x8624800\x8640011\x8659800\x8660011\x8679800\x867d011\x8680014\x8694000\x8698014"
U"\x869d000\x86a001b\x86b3000\x86b481b\x86c3000\x86c701b\x86c8000\x873000b\x873f800\x8740017\x8755000\x8755817\x8757000\x8758017\x8759000\x876101b\x876281c\x8764000\x876801c\x876c800\x877d01c\x877e01b\x877e819\x8780014\x8794000\x8798014\x87ad000\x87b8018\x87c5000\x87d8017\x87e6000\x87f0015"
U"\x87fb800\x880000c\x8827000\x882900c\x8838018\x883b000\x883f810\x884000b\x8861018\x8861800\x8866814\x8867000\x886800d\x8874800\x887800d\x887d000\x888000d\x889a800\x889b00d\x88a2014\x88a3817\x88a4000\x88a8010\x88bb800\x88c000d\x88e4811\x88e6810\x88e7017\x88e800d\x88ed010\x88ed811\x88f0000"
U"\x88f0810\x88fa800\x8900010\x8909000\x8909810\x891f012\x891f819\x8921000\x8940011\x8943800\x8944011\x8944800\x8945011\x8947000\x8947811\x894f000\x894f811\x8955000\x8958010\x8975800\x8978010\x897d000\x8980011\x8980810\x8982000\x8982810\x8986800\x8987810\x8988800\x8989810\x8994800\x8995010"
U"\x8998800\x8999010\x899a000\x899a810\x899d000\x899d814\x899e010\x89a2800\x89a3810\x89a4800\x89a5810\x89a7000\x89a8011\x89a8800\x89ab810\x89ac000\x89ae810\x89b2000\x89b3010\x89b6800\x89b8010\x89ba800\x89c001b\x89c5000\x89c581b\x89c6000\x89c701b\x89c7800\x89c801b\x89db000\x89db81b\x89e0800"
U"\x89e101b\x89e1800\x89e281b\x89e3000\x89e381b\x89e5800\x89e601b\x89eb000\x89eb81b\x89ec800\x89f081b\x89f1800\x8a00012\x8a2d017\x8a2d812\x8a2e000\x8a2e812\x8a2f014\x8a2f815\x8a30017\x8a31000\x8a40010\x8a64000\x8a68010\x8a6d000\x8ac0010\x8adb000\x8adc010\x8ae5011\x8aef000\x8b00010\x8b22800"
U"\x8b28010\x8b2d000\x8b30012\x8b36800\x8b4000d\x8b5c015\x8b5c818\x8b5d000\x8b6000d\x8b65000\x8b6801b\x8b72000\x8b80011\x8b8d014\x8b8d800\x8b8e811\x8b96000\x8b98011\x8ba0018\x8ba3800\x8c00014\x8c1e000\x8c50010\x8c79800\x8c7f810\x8c80017\x8c83800\x8c84817\x8c85000\x8c86017\x8c8a000\x8c8a817"
U"\x8c8b800\x8c8c017\x8c9b000\x8c9b817\x8c9c800\x8c9d817\x8ca3800\x8ca8017\x8cad000\x8cd0015\x8cd4000\x8cd5015\x8cec000\x8ced015\x8cf2800\x8d00013\x8d24000\x8d28013\x8d42015\x8d43013\x8d4e814\x8d4f013\x8d51800\x8d58018\x8d60010\x8d7c800\x8d80019\x8d85000\x8db001c\x8db4000\x8de001b\x8df1000"
U"\x8df801b\x8dfd000\x8e00012\x8e04800\x8e05012\x8e1b800\x8e1c012\x8e23000\x8e28012\x8e36800\x8e38012\x8e48000\x8e49012\x8e54000\x8e54812\x8e5b800\x8e80013\x8e83800\x8e84013\x8e85000\x8e85813\x8e9b800\x8e9d013\x8e9d800\x8e9e013\x8e9f000\x8e9f813\x8ea4000\x8ea8013\x8ead000\x8eb0014\x8eb3000"
U"\x8eb3814\x8eb4800\x8eb5014\x8ec7800\x8ec8014\x8ec9000\x8ec9814\x8ecc800\x8ed0014\x8ed5000\x8ed801c\x8eee000\x8ef001c\x8ef5000\x8f70014\x8f7c800\x8f80019\x8f88800\x8f89019\x8f9d800\x8f9f019\x8fad01b\x8fad800\x8fd8017\x8fd8800\x8fe0015\x8ff9000\x8fff815\x9000009\x91b7810\x91cc811\x91cd000"
U"\x9200009\x9231810\x9237800\x9238009\x923a010\x923a800\x9240011\x92a2000\x97c8018\x97f9800\x980000b\x9a17819\x9a18015\x9a1c819\x9a2b000\x9a3001b\xa1fd800\xa200011\xa323800\xb08001b\xb09d000\xb40000c\xb51c800\xb520010\xb52f800\xb530010\xb535000\xb537010\xb538018\xb55f800\xb560018\xb565000"
U"\xb568010\xb577000\xb578010\xb57b000\xb580010\xb5a3000\xb5a8010\xb5ad000\xb5ad810\xb5b1000\xb5b1810\xb5bc000\xb5be810\xb5c8000\xb6a001b\xb6bd000\xb720014\xb74d800\xb75001c\xb75c800\xb75d81c\xb76a000\xb78000d\xb7a2815\xb7a5800\xb7a7815\xb7a800d\xb7bf815\xb7c4000\xb7c780d\xb7d0000\xb7f0012"
U"\xb7f0813\xb7f1015\xb7f2017\xb7f2800\xb7f8017\xb7f901c\xb7fb800\xb800012\xc3f6814\xc3f9015\xc3fc01c\xc400012\xc579817\xc66b000\xc67f81b\xc680017\xc68481c\xc68f800\xc6c001c\xc6f9800\xd7f8018\xd7fa000\xd7fa818\xd7fe000\xd7fe818\xd7ff800\xd80000c\xd801013\xd88f818\xd891800\xd899019\xd899800"
U"\xd8a8015\xd8a9800\xd8aa819\xd8ab000\xd8b2015\xd8b4000\xd8b8013\xd97e000\xde00010\xde35800\xde38010\xde3e800\xde40010\xde44800\xde48010\xde4d000\xde4e010\xde52000\xe60001b\xe67d01c\xe67e800\xe68001b\xe75a000\xe75d01c\xe768800\xe77001c\xe778800\xe780018\xe797000\xe798018\xe7a3800\xe7a8018"
U"\xe7e2000\xe800005\xe87b000\xe880005\xe893800\xe89480a\xe895005\xe8ef011\xe8f4818\xe8f5800\xe900008\xe923000\xe960019\xe96a000\xe970014\xe97a000\xe980007\xe9ab800\xe9b0009\xe9b9014\xe9bc800\xea00005\xea2a800\xea2b005\xea4e800\xea4f005\xea50000\xea51005\xea51800\xea52805\xea53800\xea54805"
U"\xea56800\xea57005\xea5d000\xea5d805\xea5e000\xea5e805\xea60807\xea61005\xea62000\xea62805\xea83000\xea83805\xea85800\xea86805\xea8a800\xea8b005\xea8e800\xea8f005\xea9d000\xea9d805\xea9f800\xeaa0005\xeaa2800\xeaa3005\xeaa3800\xeaa5005\xeaa8800\xeaa9005\xeb52008\xeb53000\xeb54005\xebe5009"
U"\xebe6000\xebe7005\xec00011\xed46000\xed4d811\xed50000\xed50811\xed58000\xef80018\xef8f800\xef92819\xef95800\xf000012\xf003800\xf004012\xf00c800\xf00d812\xf011000\xf011812\xf012800\xf013012\xf015800\xf018019\xf037000\xf047819\xf048000\xf080015\xf096800\xf098015\xf09f000\xf0a0015\xf0a5000"
U"\xf0a7015\xf0a8000\xf148018\xf157800\xf160015\xf17d000\xf17f815\xf180000\xf268019\xf27d000\xf2e801b\xf2fd800\xf2ff81b\xf300000\xf36001c\xf36f800\xf37001c\xf37b000\xf37f01c\xf380000\xf3f0018\xf3f3800\xf3f4018\xf3f6000\xf3f6818\xf3f7800\xf3f8018\xf3ff800\xf400010\xf462800\xf463810\xf46b800"
U"\xf480012\xf4a5815\xf4a6000\xf4a8012\xf4ad000\xf4af012\xf4b0000\xf638814\xf65a800\xf680815\xf69f000\xf70000d\xf702000\xf70280d\xf710000\xf71080d\xf711800\xf71200d\xf712800\xf71380d\xf714000\xf71480d\xf719800\xf71a00d\xf71c000\xf71c80d\xf71d000\xf71d80d\xf71e000\xf72100d\xf721800\xf72380d"
U"\xf724000\xf72480d\xf725000\xf72580d\xf726000\xf72680d\xf728000\xf72880d\xf729800\xf72a00d\xf72a800\xf72b80d\xf72c000\xf72c80d\xf72d000\xf72d80d\xf72e000\xf72e80d\xf72f000\xf72f80d\xf730000\xf73080d\xf731800\xf73200d\xf732800\xf73380d\xf735800\xf73600d\xf739800\xf73a00d\xf73c000\xf73c80d"
U"\xf73e800\xf73f00d\xf73f800\xf74000d\xf745000\xf74580d\xf74e000\xf75080d\xf752000\xf75280d\xf755000\xf75580d\xf75e000\xf77800d\xf779000\xf80000a\xf816000\xf81800a\xf84a000\xf85000c\xf857800\xf85880c\xf85f810\xf860000\xf86080c\xf868000\xf86880c\xf870010\xf87b000\xf88000b\xf885810\xf886817"
U"\xf88800b\xf897814\xf89800c\xf89880b\xf89900c\xf89e80b\xf89f00c\xf89f80b\xf8a000c\xf8a100b\xf8a180c\xf8a300b\xf8a380c\xf8a500b\xf8a780c\xf8ab80b\xf8ac00c\xf8af80b\xf8b000c\xf8b500d\xf8b6015\xf8b6817\xf8b800c\xf8bc80b\xf8bd00c\xf8bd80b\xf8be80c\xf8bf80b\xf8c000c\xf8c500b\xf8c700c\xf8c800b"
U"\xf8c880c\xf8cd812\xf8d6817\xf8d7000\xf8f300c\xf90000b\xf90080c\xf901800\xf90800b\xf91900c\xf91d812\xf91e000\xf92000b\xf924800\xf92800c\xf929000\xf930013\xf933000\xf98000c\xf990810\xf996811\xf99800c\xf99b010\xf99b80c\xf9be810\xf9bf011\xf9c000c\xf9ca010\xf9d000c\xf9e2810\xf9e300c\xf9e5810"
U"\xf9e7811\xf9ea010\xf9f000c\xf9f8810\xf9fc011\xfa0000c\xfa1f810\xfa2000c\xfa20810\xfa2100c\xfa7c010\xfa7c80c\xfa7e810\xfa7f811\xfa8000c\xfa9f010\xfaa000d\xfaa2010\xfaa5811\xfaa800c\xfab4010\xfabd012\xfabd810\xfad2012\xfad2810\xfafd80c\xfb0000d\xfb0080c\xfb0880d\xfb0900c\xfb0a80d\xfb0b00c"
U"\xfb0b80d\xfb0c00c\xfb0c80d\xfb0d00c\xfb0d80d\xfb0e00c\xfb0f80d\xfb1000c\xfb1300d\xfb1400c\xfb1600d\xfb1680c\xfb1700d\xfb1800c\xfb1a00d\xfb1a80c\xfb20810\xfb21811\xfb2280c\xfb28010\xfb4000c\xfb63010\xfb68011\xfb68812\xfb69813\xfb6a815\xfb6b017\xfb6c01c\xfb6c800\xfb6e019\xfb6e818\xfb70010"
U"\xfb76800\xfb78010\xfb7a012\xfb7b813\xfb7c814\xfb7d015\xfb7d817\xfb7e800\xfb8000c\xfbba019\xfbbb81c\xfbbd819\xfbc0010\xfbea814\xfbec819\xfbed000\xfbf0015\xfbf6000\xfbf8018\xfbf8800\xfc00010\xfc06000\xfc08010\xfc24000\xfc28010\xfc2d000\xfc30010\xfc44000\xfc48010\xfc57000\xfc58017\xfc5901b"
U"\xfc5e000\xfc6001b\xfc61000\xfc6801c\xfc6c800\xfc80013\xfc86017\xfc86815\xfc88011\xfc8c812\xfc8f813\xfc90012\xfc94013\xfc98012\xfc98813\xfc99812\xfc9f815\xfca0012\xfca6013\xfca6814\xfca8012\xfcaf813\xfcb6014\xfcb8815\xfcb9017\xfcb9814\xfcbb817\xfcbc818\xfcbd014\xfcbd815\xfcbe014\xfcc0011"
U"\xfcc2812\xfcc9013\xfccc014\xfcd1817\xfcd2815\xfcd5817\xfcd7015\xfcd8014\xfcdd015\xfce0011\xfce0814\xfce1815\xfce5817\xfce6018\xfce6815\xfce8013\xfcf3814\xfd00015\xfd2a01c\xfd2c000\xfd30014\xfd37000\xfd38015\xfd3a017\xfd3a819\xfd3c015\xfd3d818\xfd3e800\xfd40015\xfd41817\xfd43819\xfd4481b"
U"\xfd4501c\xfd45800\xfd4701c\xfd4781b\xfd48015\xfd4b017\xfd54818\xfd56819\xfd58017\xfd5b818\xfd5d819\xfd5f01b\xfd5f819\xfd60017\xfd61818\xfd6301b\xfd63800\xfd6401c\xfd64800\xfd6681c\xfd67019\xfd68017\xfd6b818\xfd6d019\xfd6e01b\xfd6e800\xfd6f81b\xfd70018\xfd74019\xfd7481b\xfd7501c\xfd75800"
U"\xfd7781c\xfd78018\xfd7b819\xfd7c800\xfd80017\xfdc9800\xfdca017\xfde581b\xfdf8017\xfdfd01c\xfdfd800\xffff002\x10000005\x1536b817\x1536f018\x15370000\x1538000b\x15b9a818\x15b9c819\x15b9d01c\x15ba000c\x15c0f000\x15c10011\x1675101c\x16757000\x16758013\x175f0800\x175f801a\x1772f000\x17c00005\x17d0f000\x17fff002"
U"\x18000017\x189a5800\x189a8019\x191d801c\x19a3d000\x1ffff002\x20000000\x27fff002\x28000000\x2ffff002\x30000000\x37fff002\x38000000\x3ffff002\x40000000\x47fff002\x48000000\x4ffff002\x50000000\x57fff002\x58000000\x5ffff002\x60000000\x67fff002\x68000000\x6ffff002\x70000000\x70000805\x70001000\x70010005\x70040000\x70080007"
U"\x700f8000\x77fff002", 2530}, valuesOfAge},
{"Alphabetic|Alpha", {U""
U"\x0\x20801\x2d800\x30801\x3d800\x55001\x55800\x5a801\x5b000\x5d001\x5d800\x60001\x6b800\x6c001\x7b800\x7c001\x161000\x163001\x169000\x170001\x172800\x176001\x176800\x177001\x177800\x1a2801\x1a3000\x1b1801\x1ba800\x1bb001\x1bc000\x1bd001"
U"\x1bf000\x1bf801\x1c0000\x1c3001\x1c3800\x1c4001\x1c5800\x1c6001\x1c6800\x1c7001\x1d1000\x1d1801\x1fb000\x1fb801\x241000\x245001\x298000\x298801\x2ab800\x2ac801\x2ad000\x2b0001\x2c4800\x2d8001\x2df000\x2df801\x2e0000\x2e0801\x2e1800\x2e2001\x2e3000\x2e3801"
U"\x2e4000\x2e8001\x2f5800\x2f7801\x2f9800\x308001\x30d800\x310001\x32c000\x32c801\x330000\x337001\x36a000\x36a801\x36e800\x370801\x374800\x376801\x378000\x37d001\x37e800\x37f801\x380000\x388001\x3a0000\x3a6801\x3d9000\x3e5001\x3f5800\x3fa001\x3fb000\x3fd001"
U"\x3fd800\x400001\x40c000\x40d001\x416800\x420001\x42c800\x430001\x435800\x438001\x444000\x444801\x448000\x44b801\x44c000\x450001\x465000\x46a001\x470000\x471801\x475000\x478001\x49e000\x49e801\x4a6800\x4a7001\x4a8800\x4aa801\x4b2000\x4b8801\x4c2000\x4c2801"
U"\x4c6800\x4c7801\x4c8800\x4c9801\x4d4800\x4d5001\x4d8800\x4d9001\x4d9800\x4db001\x4dd000\x4de801\x4e2800\x4e3801\x4e4800\x4e5801\x4e6800\x4e7001\x4e7800\x4eb801\x4ec000\x4ee001\x4ef000\x4ef801\x4f2000\x4f8001\x4f9000\x4fe001\x4fe800\x500801\x502000\x502801"
U"\x505800\x507801\x508800\x509801\x514800\x515001\x518800\x519001\x51a000\x51a801\x51b800\x51c001\x51d000\x51f001\x521800\x523801\x524800\x525801\x526800\x528801\x529000\x52c801\x52e800\x52f001\x52f800\x538001\x53b000\x540801\x542000\x542801\x547000\x547801"
U"\x549000\x549801\x554800\x555001\x558800\x559001\x55a000\x55a801\x55d000\x55e801\x563000\x563801\x565000\x565801\x566800\x568001\x568800\x570001\x572000\x57c801\x57e800\x580801\x582000\x582801\x586800\x587801\x588800\x589801\x594800\x595001\x598800\x599001"
U"\x59a000\x59a801\x59d000\x59e801\x5a2800\x5a3801\x5a4800\x5a5801\x5a6800\x5ab001\x5ac000\x5ae001\x5af000\x5af801\x5b2000\x5b8801\x5b9000\x5c1001\x5c2000\x5c2801\x5c5800\x5c7001\x5c8800\x5c9001\x5cb000\x5cc801\x5cd800\x5ce001\x5ce800\x5cf001\x5d0000\x5d1801"
U"\x5d2800\x5d4001\x5d5800\x5d7001\x5dd000\x5df001\x5e1800\x5e3001\x5e4800\x5e5001\x5e6800\x5e8001\x5e8800\x5eb801\x5ec000\x600001\x606800\x607001\x608800\x609001\x614800\x615001\x61d000\x61e801\x622800\x623001\x624800\x625001\x626800\x62a801\x62b800\x62c001"
U"\x62d800\x62e001\x62f000\x630001\x632000\x640001\x642000\x642801\x646800\x647001\x648800\x649001\x654800\x655001\x65a000\x65a801\x65d000\x65e801\x662800\x663001\x664800\x665001\x666800\x66a801\x66b800\x66e001\x66f800\x670001\x672000\x678801\x67a000\x680001"
U"\x686800\x687001\x688800\x689001\x69d800\x69e801\x6a2800\x6a3001\x6a4800\x6a5001\x6a6800\x6a7001\x6a7800\x6aa001\x6ac000\x6af801\x6b2000\x6bd001\x6c0000\x6c0801\x6c2000\x6c2801\x6cb800\x6cd001\x6d9000\x6d9801\x6de000\x6de801\x6df000\x6e0001\x6e3800\x6e7801"
U"\x6ea800\x6eb001\x6eb800\x6ec001\x6f0000\x6f9001\x6fa000\x700801\x71d800\x720001\x723800\x726801\x727000\x740801\x741800\x742001\x742800\x743001\x745800\x746001\x752000\x752801\x753000\x753801\x75d000\x75d801\x75f000\x760001\x762800\x763001\x763800\x766801"
U"\x767000\x76e001\x770000\x780001\x780800\x7a0001\x7a4000\x7a4801\x7b6800\x7b8801\x7c2000\x7c4001\x7cc000\x7cc801\x7de800\x800001\x81b800\x81c001\x81c800\x81d801\x820000\x828001\x848000\x84d001\x84f000\x850001\x863000\x863801\x864000\x866801\x867000\x868001"
U"\x87d800\x87e001\x924800\x925001\x927000\x928001\x92b800\x92c001\x92c800\x92d001\x92f000\x930001\x944800\x945001\x947000\x948001\x958800\x959001\x95b000\x95c001\x95f800\x960001\x960800\x961001\x963000\x964001\x96b800\x96c001\x988800\x989001\x98b000\x98c001"
U"\x9ad800\x9c0001\x9c8000\x9d0001\x9fb000\x9fc001\x9ff000\xa00801\xb36800\xb37801\xb40000\xb40801\xb4d800\xb50001\xb75800\xb77001\xb7c800\xb80001\xb8a000\xb8f801\xb9a000\xba0001\xbaa000\xbb0001\xbb6800\xbb7001\xbb8800\xbb9001\xbba000\xbc0001\xbda000\xbdb001"
U"\xbe4800\xbeb801\xbec000\xbee001\xbee800\xc10001\xc3c800\xc40001\xc55800\xc58001\xc7b000\xc80001\xc8f800\xc90001\xc96000\xc98001\xc9c800\xca8001\xcb7000\xcb8001\xcba800\xcc0001\xcd6000\xcd8001\xce5000\xd00001\xd0e000\xd10001\xd2f800\xd30801\xd3a800\xd53801"
U"\xd54000\xd5f801\xd60800\xd66001\xd67800\xd80001\xd9a000\xd9a801\xda2000\xda2801\xda6800\xdc0001\xdd5000\xdd6001\xdd8000\xddd001\xdf3000\xdf3801\xdf9000\xe00001\xe1b800\xe26801\xe28000\xe2d001\xe3f000\xe40001\xe45800\xe48001\xe5d800\xe5e801\xe60000\xe74801"
U"\xe76800\xe77001\xe7a000\xe7a801\xe7b800\xe7d001\xe7d800\xe80001\xee0000\xee9801\xefa800\xf00001\xf8b000\xf8c001\xf8f000\xf90001\xfa3000\xfa4001\xfa7000\xfa8001\xfac000\xfac801\xfad000\xfad801\xfae000\xfae801\xfaf000\xfaf801\xfbf000\xfc0001\xfda800\xfdb001"
U"\xfde800\xfdf001\xfdf800\xfe1001\xfe2800\xfe3001\xfe6800\xfe8001\xfea000\xfeb001\xfee000\xff0001\xff6800\xff9001\xffa800\xffb001\xffe800\x1038801\x1039000\x103f801\x1040000\x1048001\x104e800\x1081001\x1081800\x1083801\x1084000\x1085001\x108a000\x108a801\x108b000\x108c801"
U"\x108f000\x1092001\x1092800\x1093001\x1093800\x1094001\x1094800\x1095001\x1097000\x1097801\x109d000\x109e001\x10a0000\x10a2801\x10a5000\x10a7001\x10a7800\x10b0001\x10c4800\x125b001\x1275000\x1600001\x1672800\x1675801\x1677800\x1679001\x167a000\x1680001\x1693000\x1693801\x1694000\x1696801"
U"\x1697000\x1698001\x16b4000\x16b7801\x16b8000\x16c0001\x16cb800\x16d0001\x16d3800\x16d4001\x16d7800\x16d8001\x16db800\x16dc001\x16df800\x16e0001\x16e3800\x16e4001\x16e7800\x16e8001\x16eb800\x16ec001\x16ef800\x16f0001\x1700000\x1717801\x1718000\x1802801\x1804000\x1810801\x1815000\x1818801"
U"\x181b000\x181c001\x181e800\x1820801\x184b800\x184e801\x1850000\x1850801\x187d800\x187e001\x1880000\x1882801\x1898000\x1898801\x18c7800\x18d0001\x18e0000\x18f8001\x1900000\x1a00001\x26e0000\x2700001\x5246800\x5268001\x527f000\x5280001\x5306800\x5308001\x5310000\x5315001\x5316000\x5320001"
U"\x5337800\x533a001\x533e000\x533f801\x5378000\x538b801\x5390000\x5391001\x53c4800\x53c5801\x53ee800\x53f8801\x5403000\x5403801\x5414000\x5420001\x543a000\x5440001\x5462000\x5462801\x5463000\x5479001\x547c000\x547d801\x547e000\x547e801\x5480000\x5485001\x5495800\x5498001\x54a9800\x54b0001"
U"\x54be800\x54c0001\x54d9800\x54da001\x54e0000\x54e7801\x54e8000\x54f0001\x54f8000\x54fd001\x54ff800\x5500001\x551b800\x5520001\x5527000\x5530001\x553b800\x553d001\x555f800\x5560001\x5560800\x5561001\x5561800\x556d801\x556f000\x5570001\x5578000\x5579001\x557b000\x5580801\x5583800\x5584801"
U"\x5587800\x5588801\x558b800\x5590001\x5593800\x5594001\x5597800\x5598001\x55ad800\x55ae001\x55b5000\x55b8001\x55f5800\x5600001\x6bd2000\x6bd8001\x6be3800\x6be5801\x6bfe000\x7c80001\x7d37000\x7d38001\x7d6d000\x7d80001\x7d83800\x7d89801\x7d8c000\x7d8e801\x7d94800\x7d95001\x7d9b800\x7d9c001"
U"\x7d9e800\x7d9f001\x7d9f800\x7da0001\x7da1000\x7da1801\x7da2800\x7da3001\x7dd9000\x7de9801\x7e9f000\x7ea8001\x7ec8000\x7ec9001\x7ee4000\x7ef8001\x7efe000\x7f38001\x7f3a800\x7f3b001\x7f7e800\x7f90801\x7f9d800\x7fa0801\x7fad800\x7fb3001\x7fdf800\x7fe1001\x7fe4000\x7fe5001\x7fe8000\x7fe9001"
U"\x7fec000\x7fed001\x7fee800\x8000001\x8006000\x8006801\x8013800\x8014001\x801d800\x801e001\x801f000\x801f801\x8027000\x8028001\x802f000\x8040001\x807d800\x80a0001\x80ba800\x8140001\x814e800\x8150001\x8168800\x8180001\x8190000\x8196801\x81a5800\x81a8001\x81bd800\x81c0001\x81cf000\x81d0001"
U"\x81e2000\x81e4001\x81e8000\x81e8801\x81eb000\x8200001\x824f000\x8258001\x826a000\x826c001\x827e000\x8280001\x8294000\x8298001\x82b2000\x82b8001\x82bd800\x82be001\x82c5800\x82c6001\x82c9800\x82ca001\x82cb000\x82cb801\x82d1000\x82d1801\x82d9000\x82d9801\x82dd000\x82dd801\x82de800\x82e0001"
U"\x82fa000\x8300001\x839b800\x83a0001\x83ab000\x83b0001\x83b4000\x83c0001\x83c3000\x83c3801\x83d8800\x83d9001\x83dd800\x8400001\x8403000\x8404001\x8404800\x8405001\x841b000\x841b801\x841c800\x841e001\x841e800\x841f801\x842b000\x8430001\x843b800\x8440001\x844f800\x8470001\x8479800\x847a001"
U"\x847b000\x8480001\x848b000\x8490001\x849d000\x84a0001\x84ad000\x84c0001\x84dc000\x84df001\x84e0000\x8500001\x8502000\x8502801\x8503800\x8506001\x850a000\x850a801\x850c000\x850c801\x851b000\x8530001\x853e800\x8540001\x854e800\x8560001\x8564000\x8564801\x8572800\x8580001\x859b000\x85a0001"
U"\x85ab000\x85b0001\x85b9800\x85c0001\x85c9000\x8600001\x8624800\x8640001\x8659800\x8660001\x8679800\x8680001\x8694000\x86a5001\x86b3000\x86b4801\x86b5000\x86b7801\x86c3000\x8740001\x8755000\x8755801\x8756800\x8758001\x8759000\x8761001\x8764000\x877d001\x877e800\x8780001\x878e800\x8793801"
U"\x8794000\x8798001\x87a3000\x87b8001\x87c1000\x87d8001\x87e2800\x87f0001\x87fb800\x8800001\x8823000\x8838801\x883b000\x8840001\x885c800\x8861001\x8861800\x8868001\x8874800\x8880001\x8899800\x88a2001\x88a4000\x88a8001\x88b9800\x88bb001\x88bb800\x88c0001\x88e0000\x88e0801\x88e2800\x88e7001"
U"\x88e8000\x88ed001\x88ed800\x88ee001\x88ee800\x8900001\x8909000\x8909801\x891a800\x891b801\x891c000\x891f001\x8921000\x8940001\x8943800\x8944001\x8944800\x8945001\x8947000\x8947801\x894f000\x894f801\x8954800\x8958001\x8974800\x8980001\x8982000\x8982801\x8986800\x8987801\x8988800\x8989801"
U"\x8994800\x8995001\x8998800\x8999001\x899a000\x899a801\x899d000\x899e801\x89a2800\x89a3801\x89a4800\x89a5801\x89a6800\x89a8001\x89a8800\x89ab801\x89ac000\x89ae801\x89b2000\x89c0001\x89c5000\x89c5801\x89c6000\x89c7001\x89c7800\x89c8001\x89db000\x89db801\x89e0800\x89e1001\x89e1800\x89e2801"
U"\x89e3000\x89e3801\x89e5800\x89e6001\x89e7000\x89e8801\x89e9000\x89e9801\x89ea000\x8a00001\x8a21000\x8a21801\x8a23000\x8a23801\x8a25800\x8a2f801\x8a31000\x8a40001\x8a61000\x8a62001\x8a63000\x8a63801\x8a64000\x8ac0001\x8adb000\x8adc001\x8adf800\x8aec001\x8aef000\x8b00001\x8b1f800\x8b20001"
U"\x8b20800\x8b22001\x8b22800\x8b40001\x8b5b000\x8b5c001\x8b5c800\x8b80001\x8b8d800\x8b8e801\x8b95800\x8ba0001\x8ba3800\x8c00001\x8c1c800\x8c50001\x8c70000\x8c7f801\x8c83800\x8c84801\x8c85000\x8c86001\x8c8a000\x8c8a801\x8c8b800\x8c8c001\x8c9b000\x8c9b801\x8c9c800\x8c9d801\x8c9e800\x8c9f801"
U"\x8ca1800\x8cd0001\x8cd4000\x8cd5001\x8cec000\x8ced001\x8cf0000\x8cf0801\x8cf1000\x8cf1801\x8cf2800\x8d00001\x8d19800\x8d1a801\x8d1f800\x8d28001\x8d4c000\x8d4e801\x8d4f000\x8d58001\x8d7c800\x8db0001\x8db4000\x8de0001\x8df0800\x8e00001\x8e04800\x8e05001\x8e1b800\x8e1c001\x8e1f800\x8e20001"
U"\x8e20800\x8e39001\x8e48000\x8e49001\x8e54000\x8e54801\x8e5b800\x8e80001\x8e83800\x8e84001\x8e85000\x8e85801\x8e9b800\x8e9d001\x8e9d800\x8e9e001\x8e9f000\x8e9f801\x8ea1000\x8ea1801\x8ea2000\x8ea3001\x8ea4000\x8eb0001\x8eb3000\x8eb3801\x8eb4800\x8eb5001\x8ec7800\x8ec8001\x8ec9000\x8ec9801"
U"\x8ecb800\x8ecc001\x8ecc800\x8ed8001\x8eee000\x8f70001\x8f7b800\x8f80001\x8f88800\x8f89001\x8f9d800\x8f9f001\x8fa0800\x8fd8001\x8fd8800\x9000001\x91cd000\x9200001\x9237800\x9240001\x92a2000\x97c8001\x97f8800\x9800001\x9a18000\x9a20801\x9a23800\x9a30001\xa1fd800\xa200001\xa323800\xb080001"
U"\xb097800\xb400001\xb51c800\xb520001\xb52f800\xb538001\xb55f800\xb568001\xb577000\xb580001\xb598000\xb5a0001\xb5a2000\xb5b1801\xb5bc000\xb5be801\xb5c8000\xb6a0001\xb6b6800\xb720001\xb740000\xb750001\xb75c800\xb75d801\xb76a000\xb780001\xb7a5800\xb7a7801\xb7c4000\xb7c7801\xb7d0000\xb7f0001"
U"\xb7f1000\xb7f1801\xb7f2000\xb7f8001\xb7fb800\xb800001\xc66b000\xc67f801\xc68f800\xc6c0001\xc6f9800\xd7f8001\xd7fa000\xd7fa801\xd7fe000\xd7fe801\xd7ff800\xd800001\xd891800\xd899001\xd899800\xd8a8001\xd8a9800\xd8aa801\xd8ab000\xd8b2001\xd8b4000\xd8b8001\xd97e000\xde00001\xde35800\xde38001"
U"\xde3e800\xde40001\xde44800\xde48001\xde4d000\xde4f001\xde4f800\xea00001\xea2a800\xea2b001\xea4e800\xea4f001\xea50000\xea51001\xea51800\xea52801\xea53800\xea54801\xea56800\xea57001\xea5d000\xea5d801\xea5e000\xea5e801\xea62000\xea62801\xea83000\xea83801\xea85800\xea86801\xea8a800\xea8b001"
U"\xea8e800\xea8f001\xea9d000\xea9d801\xea9f800\xeaa0001\xeaa2800\xeaa3001\xeaa3800\xeaa5001\xeaa8800\xeaa9001\xeb53000\xeb54001\xeb60800\xeb61001\xeb6d800\xeb6e001\xeb7d800\xeb7e001\xeb8a800\xeb8b001\xeb9a800\xeb9b001\xeba7800\xeba8001\xebb7800\xebb8001\xebc4800\xebc5001\xebd4800\xebd5001"
U"\xebe1800\xebe2001\xebe6000\xef80001\xef8f800\xef92801\xef95800\xf000001\xf003800\xf004001\xf00c800\xf00d801\xf011000\xf011801\xf012800\xf013001\xf015800\xf018001\xf037000\xf047801\xf048000\xf080001\xf096800\xf09b801\xf09f000\xf0a7001\xf0a7800\xf148001\xf157000\xf160001\xf176000\xf268001"
U"\xf276000\xf2e8001\xf2f7000\xf2f8001\xf2f8800\xf360001\xf36f800\xf370001\xf37b000\xf37f001\xf380000\xf3f0001\xf3f3800\xf3f4001\xf3f6000\xf3f6801\xf3f7800\xf3f8001\xf3ff800\xf400001\xf462800\xf480001\xf4a2000\xf4a3801\xf4a4000\xf4a5801\xf4a6000\xf700001\xf702000\xf702801\xf710000\xf710801"
U"\xf711800\xf712001\xf712800\xf713801\xf714000\xf714801\xf719800\xf71a001\xf71c000\xf71c801\xf71d000\xf71d801\xf71e000\xf721001\xf721800\xf723801\xf724000\xf724801\xf725000\xf725801\xf726000\xf726801\xf728000\xf728801\xf729800\xf72a001\xf72a800\xf72b801\xf72c000\xf72c801\xf72d000\xf72d801"
U"\xf72e000\xf72e801\xf72f000\xf72f801\xf730000\xf730801\xf731800\xf732001\xf732800\xf733801\xf735800\xf736001\xf739800\xf73a001\xf73c000\xf73c801\xf73e800\xf73f001\xf73f800\xf740001\xf745000\xf745801\xf74e000\xf750801\xf752000\xf752801\xf755000\xf755801\xf75e000\xf898001\xf8a5000\xf8a8001"
U"\xf8b5000\xf8b8001\xf8c5000\x10000001\x15370000\x15380001\x15c0f000\x15c10001\x16757000\x16758001\x175f0800\x175f8001\x1772f000\x17c00001\x17d0f000\x18000001\x189a5800\x189a8001\x19a3d000", 1523}, binaryValues},
{"Bidi_Class|bc", {U""
U"\xc\x4809\x5008\x5809\x600a\x6808\x700c\xe008\xf809\x1000a\x1080b\x11803\x1300b\x15805\x16007\x16805\x17007\x18004\x1d007\x1d80b\x20800\x2d80b\x30800\x3d80b\x3f80c\x42808\x4300c\x50007\x5080b\x51003\x5300b\x55000"
U"\x5580b\x5680c\x5700b\x58003\x59004\x5a00b\x5a800\x5b00b\x5c804\x5d000\x5d80b\x60000\x6b80b\x6c000\x7b80b\x7c000\x15c80b\x15d800\x16100b\x168000\x16900b\x170000\x17280b\x177000\x17780b\x18000d\x1b8000\x1ba00b\x1bb000\x1bf00b\x1bf800\x1c200b"
U"\x1c3000\x1c380b\x1c4000\x1fb00b\x1fb800\x24180d\x245000\x2c500b\x2c5800\x2c680b\x2c7803\x2c8001\x2c880d\x2df001\x2df80d\x2e0001\x2e080d\x2e1801\x2e200d\x2e3001\x2e380d\x2e4001\x300006\x30300b\x304002\x304803\x305802\x306007\x306802\x30700b\x30800d\x30d802"
U"\x32580d\x330006\x335003\x335806\x336802\x33800d\x338802\x36b00d\x36e806\x36f00b\x36f80d\x372802\x37380d\x37480b\x37500d\x377002\x378004\x37d002\x38880d\x389002\x39800d\x3a5802\x3d300d\x3d8802\x3e0001\x3f580d\x3fa001\x3fb00b\x3fd001\x3fe80d\x3ff001\x40b00d"
U"\x40d001\x40d80d\x412001\x41280d\x414001\x41480d\x417001\x42c80d\x42e001\x430002\x448006\x449002\x44b80d\x450002\x46500d\x471006\x47180d\x481800\x49d00d\x49d800\x49e00d\x49e800\x4a080d\x4a4800\x4a680d\x4a7000\x4a880d\x4ac000\x4b100d\x4b2000\x4c080d\x4c1000"
U"\x4de00d\x4de800\x4e080d\x4e2800\x4e680d\x4e7000\x4f100d\x4f2000\x4f9003\x4fa000\x4fd803\x4fe000\x4ff00d\x4ff800\x50080d\x501800\x51e00d\x51e800\x52080d\x521800\x52380d\x524800\x52580d\x527000\x52880d\x529000\x53800d\x539000\x53a80d\x53b000\x54080d\x541800"
U"\x55e00d\x55e800\x56080d\x563000\x56380d\x564800\x56680d\x567000\x57100d\x572000\x578803\x579000\x57d00d\x580000\x58080d\x581000\x59e00d\x59e800\x59f80d\x5a0000\x5a080d\x5a2800\x5a680d\x5a7000\x5aa80d\x5ab800\x5b100d\x5b2000\x5c100d\x5c1800\x5e000d\x5e0800"
U"\x5e680d\x5e7000\x5f980b\x5fc803\x5fd00b\x5fd800\x60000d\x600800\x60200d\x602800\x61e00d\x61e800\x61f00d\x620800\x62300d\x624800\x62500d\x627000\x62a80d\x62b800\x63100d\x632000\x63c00b\x63f800\x64080d\x641000\x65e00d\x65e800\x66600d\x667000\x67100d\x672000"
U"\x68000d\x681000\x69d80d\x69e800\x6a080d\x6a2800\x6a680d\x6a7000\x6b100d\x6b2000\x6c080d\x6c1000\x6e500d\x6e5800\x6e900d\x6ea800\x6eb00d\x6eb800\x71880d\x719000\x71a00d\x71d800\x71f803\x720000\x72380d\x727800\x75880d\x759000\x75a00d\x75e800\x76400d\x767800"
U"\x78c00d\x78d000\x79a80d\x79b000\x79b80d\x79c000\x79c80d\x79d00b\x79f000\x7b880d\x7bf800\x7c000d\x7c2800\x7c300d\x7c4000\x7c680d\x7cc000\x7cc80d\x7de800\x7e300d\x7e3800\x81680d\x818800\x81900d\x81c000\x81c80d\x81d800\x81e80d\x81f800\x82c00d\x82d000\x82f00d"
U"\x830800\x83880d\x83a800\x84100d\x841800\x84280d\x843800\x84680d\x847000\x84e80d\x84f000\x9ae80d\x9b0000\x9c800b\x9cd000\xa0000b\xa00800\xb4000a\xb40800\xb4d80b\xb4e800\xb8900d\xb8a800\xb9900d\xb9a000\xba900d\xbaa000\xbb900d\xbba000\xbda00d\xbdb000\xbdb80d"
U"\xbdf000\xbe300d\xbe3800\xbe480d\xbea000\xbed803\xbee000\xbee80d\xbef000\xbf800b\xbfd000\xc0000b\xc0580d\xc0700c\xc0780d\xc08000\xc4280d\xc43800\xc5480d\xc55000\xc9000d\xc91800\xc9380d\xc94800\xc9900d\xc99800\xc9c80d\xc9e000\xca000b\xca0800\xca200b\xca3000"
U"\xcef00b\xd00000\xd0b80d\xd0c800\xd0d80d\xd0e000\xd2b00d\xd2b800\xd2c00d\xd2f800\xd3000d\xd30800\xd3100d\xd31800\xd3280d\xd36800\xd3980d\xd3e800\xd3f80d\xd40000\xd5800d\xd6f000\xd7000d\xd76000\xd8000d\xd82000\xd9a00d\xd9a800\xd9b00d\xd9d800\xd9e00d\xd9e800"
U"\xda100d\xda1800\xdb580d\xdba000\xdc000d\xdc1000\xdd100d\xdd3000\xdd400d\xdd5000\xdd580d\xdd7000\xdf300d\xdf3800\xdf400d\xdf5000\xdf680d\xdf7000\xdf780d\xdf9000\xe1600d\xe1a000\xe1b00d\xe1c000\xe6800d\xe69800\xe6a00d\xe70800\xe7100d\xe74800\xe7680d\xe77000"
U"\xe7a00d\xe7a800\xe7c00d\xe7d000\xee000d\xf00000\xfde80b\xfdf000\xfdf80b\xfe1000\xfe680b\xfe8000\xfee80b\xff0000\xff680b\xff8000\xffe80b\xfff800\x100000a\x100580c\x1007000\x1007801\x100800b\x101400a\x1014808\x1015010\x1015811\x1016012\x101680e\x101700f\x1017807\x1018003"
U"\x101a80b\x1022007\x102280b\x102f80a\x103000c\x1033013\x1033814\x1034015\x1034816\x103500c\x1038004\x1038800\x103a004\x103d005\x103e00b\x103f800\x1040004\x1045005\x104600b\x1047800\x1050003\x106800d\x1078800\x108000b\x1081000\x108180b\x1083800\x108400b\x1085000\x108a00b\x108a800\x108b00b"
U"\x108c800\x108f00b\x1092000\x109280b\x1093000\x109380b\x1094000\x109480b\x1095000\x1097003\x1097800\x109d00b\x109e000\x10a000b\x10a2800\x10a500b\x10a7000\x10a800b\x10b0000\x10c480b\x10c6000\x10c800b\x1109005\x1109803\x110a00b\x119b000\x11bd80b\x11ca800\x11cb00b\x1215000\x122000b\x1225800"
U"\x123000b\x1244004\x124e000\x127500b\x1356000\x135680b\x1400000\x148000b\x15ba000\x15bb00b\x1600000\x167280b\x1675800\x167780d\x1679000\x167c80b\x1680000\x16bf80d\x16c0000\x16f000d\x170000b\x172f000\x174000b\x174d000\x174d80b\x177a000\x178000b\x17eb000\x17f800b\x180000a\x180080b\x1802800"
U"\x180400b\x1810800\x181500d\x1817000\x181800b\x1818800\x181b00b\x181c000\x181e80b\x1820000\x184c80d\x184d80b\x184e800\x185000b\x1850800\x187d80b\x187e000\x18e000b\x18f3000\x18f780b\x18f8000\x190e80b\x190f800\x192800b\x1930000\x193e00b\x193f800\x195880b\x1960000\x196600b\x1968000\x19bb80b"
U"\x19bd800\x19ef00b\x19f0000\x19ff80b\x1a00000\x26e000b\x2700000\x524800b\x5263800\x530680b\x5308000\x533780d\x533980b\x533a00d\x533f00b\x5340000\x534f00d\x5350000\x537800d\x5379000\x538000b\x5391000\x53c400b\x53c4800\x540100d\x5401800\x540300d\x5403800\x540580d\x5406000\x541280d\x5413800"
U"\x541400b\x541600d\x5416800\x541c003\x541d000\x543a00b\x543c000\x546200d\x5463000\x547000d\x5479000\x547f80d\x5480000\x549300d\x5497000\x54a380d\x54a9000\x54c000d\x54c1800\x54d980d\x54da000\x54db00d\x54dd000\x54de00d\x54df000\x54f280d\x54f3000\x551480d\x5517800\x551880d\x5519800\x551a80d"
U"\x551b800\x552180d\x5522000\x552600d\x5526800\x553e00d\x553e800\x555800d\x5558800\x555900d\x555a800\x555b80d\x555c800\x555f00d\x5560000\x556080d\x5561000\x557600d\x5577000\x557b00d\x557b800\x55b500b\x55b6000\x55f280d\x55f3000\x55f400d\x55f4800\x55f680d\x55f7000\x7d8e801\x7d8f00d\x7d8f801"
U"\x7d94805\x7d95001\x7da8002\x7de180b\x7de9802\x7e9f00b\x7ea8002\x7ec800b\x7ec9002\x7ee400b\x7ee800c\x7ef8002\x7efe80b\x7f0000d\x7f0800b\x7f0d000\x7f1000d\x7f1800b\x7f28007\x7f2880b\x7f29007\x7f29800\x7f2a00b\x7f2a807\x7f2b00b\x7f2f803\x7f3000b\x7f31005\x7f3200b\x7f33800\x7f3400b\x7f34803"
U"\x7f3580b\x7f36000\x7f38002\x7f7f80c\x7f80000\x7f8080b\x7f81803\x7f8300b\x7f85805\x7f86007\x7f86805\x7f87007\x7f88004\x7f8d007\x7f8d80b\x7f90800\x7f9d80b\x7fa0800\x7fad80b\x7fb3000\x7ff0003\x7ff100b\x7ff2803\x7ff3800\x7ff400b\x7ff7800\x7ff800c\x7ffc80b\x7fff00c\x8000000\x808080b\x8081000"
U"\x80a000b\x80c6800\x80c800b\x80ce800\x80d000b\x80d0800\x80fe80d\x80ff000\x817000d\x8170804\x817e000\x81bb00d\x81bd800\x8400001\x848f80b\x8490001\x850080d\x8502001\x850280d\x8503801\x850600d\x8508001\x851c00d\x851d801\x851f80d\x8520001\x857280d\x8573801\x859c80b\x85a0001\x8680002\x869200d"
U"\x8694002\x8698006\x869d002\x86a0006\x86a5001\x86b480d\x86b700b\x86b7801\x8730006\x873f801\x875580d\x8756801\x8760002\x876800b\x876c802\x877d00d\x8780001\x8798002\x87a300d\x87a8802\x87b8001\x87c100d\x87c3001\x8800000\x880080d\x8801000\x881c00d\x8823800\x882900b\x8833000\x883800d\x8838800"
U"\x883980d\x883a800\x883f80d\x8841000\x885980d\x885b800\x885c80d\x885d800\x886100d\x8861800\x888000d\x8881800\x889380d\x8896000\x889680d\x889a800\x88b980d\x88ba000\x88c000d\x88c1000\x88db00d\x88df800\x88e480d\x88e6800\x88e780d\x88e8000\x891780d\x8919000\x891a00d\x891a800\x891b00d\x891c000"
U"\x891f00d\x891f800\x892080d\x8921000\x896f80d\x8970000\x897180d\x8975800\x898000d\x8981000\x899d80d\x899e800\x89a000d\x89a0800\x89b300d\x89b6800\x89b800d\x89ba800\x89dd80d\x89e0800\x89e700d\x89e7800\x89e800d\x89e8800\x89e900d\x89e9800\x89f080d\x89f1800\x8a1c00d\x8a20000\x8a2100d\x8a22800"
U"\x8a2300d\x8a23800\x8a2f00d\x8a2f800\x8a5980d\x8a5c800\x8a5d00d\x8a5d800\x8a5f80d\x8a60800\x8a6100d\x8a62000\x8ad900d\x8adb000\x8ade00d\x8adf000\x8adf80d\x8ae0800\x8aee00d\x8aef000\x8b1980d\x8b1d800\x8b1e80d\x8b1f000\x8b1f80d\x8b20800\x8b3000b\x8b36800\x8b5580d\x8b56000\x8b5680d\x8b57000"
U"\x8b5800d\x8b5b000\x8b5b80d\x8b5c000\x8b8e80d\x8b8f000\x8b8f80d\x8b90000\x8b9100d\x8b93000\x8b9380d\x8b96000\x8c1780d\x8c1c000\x8c1c80d\x8c1d800\x8c9d80d\x8c9e800\x8c9f00d\x8c9f800\x8ca180d\x8ca2000\x8cea00d\x8cec000\x8ced00d\x8cee000\x8cf000d\x8cf0800\x8d0080d\x8d03800\x8d0480d\x8d05800"
U"\x8d1980d\x8d1c800\x8d1d80d\x8d1f800\x8d2380d\x8d24000\x8d2880d\x8d2b800\x8d2c80d\x8d2e000\x8d4500d\x8d4b800\x8d4c00d\x8d4d000\x8db000d\x8db0800\x8db100d\x8db2800\x8db300d\x8db3800\x8e1800d\x8e1b800\x8e1c00d\x8e1f000\x8e4900d\x8e54000\x8e5500d\x8e58800\x8e5900d\x8e5a000\x8e5a80d\x8e5b800"
U"\x8e9880d\x8e9b800\x8e9d00d\x8e9d800\x8e9e00d\x8e9f000\x8e9f80d\x8ea3000\x8ea380d\x8ea4000\x8ec800d\x8ec9000\x8eca80d\x8ecb000\x8ecb80d\x8ecc000\x8f7980d\x8f7a800\x8f8000d\x8f81000\x8f9b00d\x8f9d800\x8fa000d\x8fa0800\x8fa100d\x8fa1800\x8fad00d\x8fad800\x8fea80b\x8fee803\x8ff080b\x8ff9000"
U"\x9a2000d\x9a20800\x9a2380d\x9a2b000\xb08f00d\xb095000\xb09680d\xb098000\xb57800d\xb57a800\xb59800d\xb59b800\xb7a780d\xb7a8000\xb7c780d\xb7c9800\xb7f100b\xb7f1800\xb7f200d\xb7f2800\xde4e80d\xde4f800\xde5000c\xde52000\xe60000b\xe66b000\xe678004\xe67d00b\xe67e800\xe68000b\xe75a000\xe75d00b"
U"\xe768800\xe77000b\xe778800\xe78000d\xe797000\xe79800d\xe7a3800\xe8b380d\xe8b5000\xe8b980c\xe8bd80d\xe8c1800\xe8c280d\xe8c6000\xe8d500d\xe8d7000\xe8f480b\xe8f5800\xe90000b\xe92100d\xe92280b\xe923000\xe98000b\xe9ab800\xeb6080b\xeb61000\xeb6d80b\xeb6e000\xeb7d80b\xeb7e000\xeb8a80b\xeb8b000"
U"\xeb9a80b\xeb9b000\xeba780b\xeba8000\xebb780b\xebb8000\xebc480b\xebc5000\xebd480b\xebd5000\xebe180b\xebe2000\xebe7004\xec00000\xed0000d\xed1b800\xed1d80d\xed36800\xed3a80d\xed3b000\xed4200d\xed42800\xed4d80d\xed50000\xed5080d\xed58000\xf00000d\xf003800\xf00400d\xf00c800\xf00d80d\xf011000"
U"\xf01180d\xf012800\xf01300d\xf015800\xf04780d\xf048000\xf09800d\xf09b800\xf15700d\xf157800\xf17600d\xf178000\xf17f803\xf180000\xf27600d\xf278000\xf2f700d\xf2f8000\xf37180d\xf372000\xf37300d\xf373800\xf37700d\xf378000\xf37a80d\xf37b000\xf400001\xf46800d\xf46b801\xf4a200d\xf4a5801\xf638002"
U"\xf660001\xf680002\xf6a8001\xf700002\xf77800b\xf779002\xf780001\xf80000b\xf816000\xf81800b\xf84a000\xf85000b\xf857800\xf85880b\xf860000\xf86080b\xf868000\xf86880b\xf87b000\xf880004\xf88580b\xf888000\xf89780b\xf898000\xf8b500b\xf8b8000\xf8d680b\xf8d7000\xf93000b\xf933000\xf98000b\xfb6c800"
U"\xfb6e00b\xfb76800\xfb7800b\xfb7e800\xfb8000b\xfbed000\xfbf000b\xfbf6000\xfbf800b\xfbf8800\xfc0000b\xfc06000\xfc0800b\xfc24000\xfc2800b\xfc2d000\xfc3000b\xfc44000\xfc4800b\xfc57000\xfc5800b\xfc5e000\xfc6000b\xfc61000\xfc6800b\xfc6c800\xfc8000b\xfd2c000\xfd3000b\xfd37000\xfd3800b\xfd3e800"
U"\xfd4000b\xfd45800\xfd4700b\xfd63800\xfd6400b\xfd64800\xfd6680b\xfd6e800\xfd6f80b\xfd75800\xfd7780b\xfd7c800\xfd8000b\xfdc9800\xfdca00b\xfdf8004\xfdfd00b\xfdfd800\xffff00c\x10000000\x17fff00c\x18000000\x1ffff00c\x20000000\x27fff00c\x28000000\x2ffff00c\x30000000\x37fff00c\x38000000\x3ffff00c\x40000000"
U"\x47fff00c\x48000000\x4ffff00c\x50000000\x57fff00c\x58000000\x5ffff00c\x60000000\x67fff00c\x68000000\x6ffff00c\x7008000d\x700f800c\x70800000\x77fff00c\x78000000\x7ffff00c\x80000000\x87fff00c", 1267}, valuesOfBidi_Class},
{"Bidi_Control|Bidi_C", {U"\x0\x30e001\x30e800\x1007001\x1008000\x1015001\x1017800\x1033001\x1035000", 9}, binaryValues},
{"Bidi_Mirrored|Bidi_M", {U""
U"\x0\x14001\x15000\x1e001\x1e800\x1f001\x1f800\x2d801\x2e000\x2e801\x2f000\x3d801\x3e000\x3e801\x3f000\x55801\x56000\x5d801\x5e000\x79d001\x79f000\xb4d801\xb4e800\x101c801\x101d800\x1022801\x1023800\x103e801\x103f800\x1046801\x1047800\x10a0001"
U"\x10a0800\x1100801\x1102800\x1104001\x1107000\x1108801\x1109000\x110a801\x110b800\x110d001\x110f000\x110f801\x1111800\x1112001\x1112800\x1113001\x1113800\x1115801\x111a000\x111c801\x111d000\x111d801\x1126800\x1129001\x112b000\x112f801\x1130800\x1131001\x1131800\x1132001\x1136000\x1136801"
U"\x1146800\x1147801\x1149800\x114c001\x114c800\x1151001\x1152000\x1153001\x115c800\x115f001\x1160000\x1164801\x1167000\x1168001\x1169000\x116b001\x1177000\x1178001\x1180000\x1184001\x1186000\x1190001\x1191000\x1194801\x1195800\x13b4001\x13bb000\x13e0001\x13e0800\x13e1801\x13e3800\x13e4001"
U"\x13e5000\x13e5801\x13e7000\x13e9801\x13eb800\x13ee001\x13ef800\x13f1001\x13f8000\x14c1801\x14cc800\x14cd801\x14d0800\x14d1001\x14d8000\x14dc001\x14dc800\x14e0001\x14e3000\x14e4801\x14e5000\x14e7001\x14e9800\x14ea001\x14eb000\x14ec001\x14ee800\x14f0801\x14f1000\x14f1801\x14f3000\x14f4001"
U"\x14f5000\x14fa001\x14fd000\x14fe001\x14ff000\x1505001\x150e800\x150f001\x1511000\x1512001\x1512800\x1513001\x1513800\x1514801\x1515000\x1515801\x1517800\x151a001\x151b000\x151e001\x151f800\x152b801\x152c800\x1532001\x1533000\x1535001\x1537000\x1537801\x1538800\x1539801\x153a800\x153c801"
U"\x1552000\x1553001\x1557000\x1557801\x156b800\x156e001\x156e800\x156f001\x156f800\x1571001\x1573800\x1576001\x1577800\x1579801\x157a000\x157b801\x157e000\x157e801\x157f000\x15ff001\x15ff800\x1701001\x1703000\x1704801\x1705800\x1706001\x1707000\x170e001\x170f000\x1710001\x1715000\x172a801"
U"\x172e800\x1804001\x1809000\x180a001\x180e000\x7f2c801\x7f2f800\x7f32001\x7f33000\x7f84001\x7f85000\x7f8e001\x7f8e800\x7f8f001\x7f8f800\x7f9d801\x7f9e000\x7f9e801\x7f9f000\x7fad801\x7fae000\x7fae801\x7faf000\x7faf801\x7fb0800\x7fb1001\x7fb2000\xeb6d801\xeb6e000\xeb8a801\xeb8b000\xeba7801"
U"\xeba8000\xebc4801\xebc5000\xebe1801\xebe2000", 229}, binaryValues},
{"Bidi_Mirroring_Glyph|bmg", {U""
U"\x0\x14001\x14802\x15000\x1e003\x1e800\x1f004\x1f800\x2d805\x2e000\x2e806\x2f000\x3d807\x3e000\x3e808\x3f000\x55809\x56000\x5d80a\x5e000\x79d00b\x79d80c\x79e00d\x79e80e\x79f000\xb4d80f\xb4e010\xb4e800\x101c811\x101d012\x101d800\x1022813"
U"\x1023014\x1023800\x103e815\x103f016\x103f800\x1046817\x1047018\x1047800\x1104019\x110481a\x110501b\x110581c\x110601d\x110681e\x1107000\x110a81f\x110b000\x110f820\x1110021\x1110822\x1111023\x1111800\x1112024\x1112800\x111e025\x111e826\x111f000\x1121827\x1122000\x1122828\x1123000\x1126029"
U"\x1126800\x112902a\x112982b\x112a02c\x112a82d\x112b000\x113202e\x113282f\x1133030\x1133831\x1134032\x1134833\x1135034\x1135835\x1136000\x1137036\x1137837\x1138038\x1138839\x113903a\x113983b\x113a03c\x113a83d\x113b03e\x113b83f\x113c040\x113c841\x113d042\x113d843\x113e044\x113e845\x113f046"
U"\x113f847\x1140048\x1140849\x114104a\x114184b\x114204c\x114284d\x114304e\x114384f\x1144050\x1144851\x1145052\x1145853\x1146000\x1147854\x1148055\x1148856\x1149057\x1149800\x114c058\x114c800\x1151059\x115185a\x1152000\x115305b\x1153800\x115405c\x115485d\x1155000\x115585e\x1156000\x115805f"
U"\x1158860\x1159061\x1159862\x115a063\x115a864\x115b065\x115b866\x115c067\x115c800\x1164868\x1165069\x116586a\x116606b\x116686c\x1167000\x116806d\x116886e\x1169000\x116b06f\x116b870\x116c071\x116c872\x116d073\x116d874\x116e075\x116e876\x116f077\x116f878\x1170079\x117087a\x117107b\x117187c"
U"\x117207d\x117287e\x117307f\x1173880\x1174081\x1174882\x1175083\x1175884\x1176085\x1176886\x1177000\x1178087\x1178888\x1179089\x117988a\x117a08b\x117a800\x117b08c\x117b88d\x117c000\x117d08e\x117d88f\x117e090\x117e891\x117f092\x117f800\x1184093\x1184894\x1185095\x1185896\x1186000\x1194897"
U"\x1195098\x1195800\x13b4099\x13b489a\x13b509b\x13b589c\x13b609d\x13b689e\x13b709f\x13b78a0\x13b80a1\x13b88a2\x13b90a3\x13b98a4\x13ba0a5\x13ba8a6\x13bb000\x13e18a7\x13e20a8\x13e28a9\x13e30aa\x13e3800\x13e40ab\x13e48ac\x13e5000\x13e58ad\x13e6000\x13e68ae\x13e7000\x13ea8af\x13eb0b0\x13eb800"
U"\x13ee0b1\x13ee8b2\x13ef0b3\x13ef800\x13f10b4\x13f18b5\x13f20b6\x13f28b7\x13f30b8\x13f38b9\x13f40ba\x13f48bb\x13f50bc\x13f58bd\x13f60be\x13f68bf\x13f70c0\x13f78c1\x13f8000\x14c18c2\x14c20c3\x14c28c4\x14c30c5\x14c38c6\x14c40c7\x14c48c8\x14c50c9\x14c58ca\x14c60cb\x14c68cc\x14c70cd\x14c78ce"
U"\x14c80cf\x14c88d0\x14c90d1\x14c98d2\x14ca0d3\x14ca8d4\x14cb0d5\x14cb8d6\x14cc0d7\x14cc800\x14cd8d8\x14ce000\x14d00d9\x14d0800\x14d18da\x14d20db\x14d28dc\x14d3000\x14d40dd\x14d48de\x14d50df\x14d58e0\x14d60e1\x14d68e2\x14d70e3\x14d78e4\x14d8000\x14dc0e5\x14dc800\x14e00e6\x14e08e7\x14e1000"
U"\x14e20e8\x14e28e9\x14e3000\x14e78ea\x14e80eb\x14e88ec\x14e90ed\x14e9800\x14ea0ee\x14ea8ef\x14eb000\x14ec0f0\x14ec8f1\x14ed0f2\x14ed8f3\x14ee000\x14f40f4\x14f48f5\x14f5000\x14fa8f6\x14fb000\x14fc0f7\x14fc8f8\x14fd000\x14fe0f9\x14fe8fa\x14ff000\x15158fb\x15160fc\x15168fd\x15170fe\x1517800"
U"\x151a0ff\x151a900\x151b000\x151e101\x151e902\x151f000\x1532103\x1532904\x1533000\x153c905\x153d106\x153d907\x153e108\x153e909\x153f10a\x153f90b\x154010c\x154090d\x154110e\x154190f\x1542110\x1542911\x1543112\x1543913\x1544114\x1544915\x1545116\x1545917\x1546118\x1546919\x154711a\x154791b"
U"\x154811c\x154891d\x154911e\x154991f\x154a120\x154a921\x154b122\x154b923\x154c124\x154c925\x154d126\x154d927\x154e128\x154e929\x154f12a\x154f92b\x155012c\x155092d\x155112e\x1551800\x155312f\x1553930\x1554131\x1554932\x1555133\x1555934\x1556135\x1556936\x1557000\x1557937\x1558138\x1558939"
U"\x155913a\x155993b\x155a13c\x155a93d\x155b13e\x155b93f\x155c140\x155c941\x155d142\x155d943\x155e144\x155e945\x155f146\x155f947\x1560148\x1560949\x156114a\x156194b\x156214c\x156294d\x156314e\x156394f\x1564150\x1564951\x1565152\x1565953\x1566154\x1566955\x1567156\x1567957\x1568158\x1568959"
U"\x156915a\x156995b\x156a15c\x156a95d\x156b15e\x156b800\x156f15f\x156f800\x1571960\x1572161\x1572962\x1573000\x1576163\x1576964\x1577165\x1577800\x157b966\x157c167\x157c968\x157d169\x157d800\x15ff16a\x15ff800\x170116b\x170196c\x170216d\x170296e\x1703000\x170496f\x1705170\x1705800\x1706171"
U"\x1706972\x1707000\x170e173\x170e974\x170f000\x1710175\x1710976\x1711177\x1711978\x1712179\x171297a\x171317b\x171397c\x171417d\x171497e\x1715000\x172a97f\x172b180\x172b981\x172c182\x172c983\x172d184\x172d985\x172e186\x172e800\x1804187\x1804988\x1805189\x180598a\x180618b\x180698c\x180718d"
U"\x180798e\x180818f\x1808990\x1809000\x180a191\x180a992\x180b193\x180b994\x180c195\x180c996\x180d197\x180d998\x180e000\x7f2c999\x7f2d19a\x7f2d99b\x7f2e19c\x7f2e99d\x7f2f19e\x7f2f800\x7f3219f\x7f329a0\x7f33000\x7f841a1\x7f849a2\x7f85000\x7f8e1a3\x7f8e800\x7f8f1a4\x7f8f800\x7f9d9a5\x7f9e000"
U"\x7f9e9a6\x7f9f000\x7fad9a7\x7fae000\x7fae9a8\x7faf000\x7faf9a9\x7fb01aa\x7fb0800\x7fb11ab\x7fb19ac\x7fb2000", 524}, valuesOfBidi_Mirroring_Glyph},
{"Bidi_Paired_Bracket|bpb", {U""
U"\x0\x14001\x14802\x15000\x2d803\x2e000\x2e804\x2f000\x3d805\x3e000\x3e806\x3f000\x79d007\x79d808\x79e009\x79e80a\x79f000\xb4d80b\xb4e00c\xb4e800\x102280d\x102300e\x1023800\x103e80f\x103f010\x103f800\x1046811\x1047012\x1047800\x1184013\x1184814\x1185015"
U"\x1185816\x1186000\x1194817\x1195018\x1195800\x13b4019\x13b481a\x13b501b\x13b581c\x13b601d\x13b681e\x13b701f\x13b7820\x13b8021\x13b8822\x13b9023\x13b9824\x13ba025\x13ba826\x13bb000\x13e2827\x13e3028\x13e3800\x13f3029\x13f382a\x13f402b\x13f482c\x13f502d\x13f582e\x13f602f\x13f6830\x13f7031"
U"\x13f7832\x13f8000\x14c1833\x14c2034\x14c2835\x14c3036\x14c3837\x14c4038\x14c4839\x14c503a\x14c583b\x14c603c\x14c683d\x14c703e\x14c783f\x14c8040\x14c8841\x14c9042\x14c9843\x14ca044\x14ca845\x14cb046\x14cb847\x14cc048\x14cc800\x14ec049\x14ec84a\x14ed04b\x14ed84c\x14ee000\x14fe04d\x14fe84e"
U"\x14ff000\x171104f\x1711850\x1712051\x1712852\x1713053\x1713854\x1714055\x1714856\x1715000\x172a857\x172b058\x172b859\x172c05a\x172c85b\x172d05c\x172d85d\x172e05e\x172e800\x180405f\x1804860\x1805061\x1805862\x1806063\x1806864\x1807065\x1807866\x1808067\x1808868\x1809000\x180a069\x180a86a"
U"\x180b06b\x180b86c\x180c06d\x180c86e\x180d06f\x180d870\x180e000\x7f2c871\x7f2d072\x7f2d873\x7f2e074\x7f2e875\x7f2f076\x7f2f800\x7f84077\x7f84878\x7f85000\x7f9d879\x7f9e000\x7f9e87a\x7f9f000\x7fad87b\x7fae000\x7fae87c\x7faf000\x7faf87d\x7fb007e\x7fb0800\x7fb107f\x7fb1880\x7fb2000", 159}, valuesOfBidi_Paired_Bracket},
{"Bidi_Paired_Bracket_Type|bpt", {U""
U"\x0\x14001\x14802\x15000\x2d801\x2e000\x2e802\x2f000\x3d801\x3e000\x3e802\x3f000\x79d001\x79d802\x79e001\x79e802\x79f000\xb4d801\xb4e002\xb4e800\x1022801\x1023002\x1023800\x103e801\x103f002\x103f800\x1046801\x1047002\x1047800\x1184001\x1184802\x1185001"
U"\x1185802\x1186000\x1194801\x1195002\x1195800\x13b4001\x13b4802\x13b5001\x13b5802\x13b6001\x13b6802\x13b7001\x13b7802\x13b8001\x13b8802\x13b9001\x13b9802\x13ba001\x13ba802\x13bb000\x13e2801\x13e3002\x13e3800\x13f3001\x13f3802\x13f4001\x13f4802\x13f5001\x13f5802\x13f6001\x13f6802\x13f7001"
U"\x13f7802\x13f8000\x14c1801\x14c2002\x14c2801\x14c3002\x14c3801\x14c4002\x14c4801\x14c5002\x14c5801\x14c6002\x14c6801\x14c7002\x14c7801\x14c8002\x14c8801\x14c9002\x14c9801\x14ca002\x14ca801\x14cb002\x14cb801\x14cc002\x14cc800\x14ec001\x14ec802\x14ed001\x14ed802\x14ee000\x14fe001\x14fe802"
U"\x14ff000\x1711001\x1711802\x1712001\x1712802\x1713001\x1713802\x1714001\x1714802\x1715000\x172a801\x172b002\x172b801\x172c002\x172c801\x172d002\x172d801\x172e002\x172e800\x1804001\x1804802\x1805001\x1805802\x1806001\x1806802\x1807001\x1807802\x1808001\x1808802\x1809000\x180a001\x180a802"
U"\x180b001\x180b802\x180c001\x180c802\x180d001\x180d802\x180e000\x7f2c801\x7f2d002\x7f2d801\x7f2e002\x7f2e801\x7f2f002\x7f2f800\x7f84001\x7f84802\x7f85000\x7f9d801\x7f9e000\x7f9e802\x7f9f000\x7fad801\x7fae000\x7fae802\x7faf000\x7faf801\x7fb0002\x7fb0800\x7fb1001\x7fb1802\x7fb2000", 159}, valuesOfBidi_Paired_Bracket_Type},
{"Block|blk", {U""
U"\x1\x40002\x80003\xc0004\x128005\x158006\x180007\x1b8008\x200009\x28000a\x29800b\x2c800c\x30000d\x38000e\x3a800f\x3c0010\x3e0011\x400012\x420013\x430014\x438015\x450016\x480017\x4c0018\x500019\x54001a\x58001b\x5c001c\x60001d\x64001e\x68001f\x6c0020"
U"\x700021\x740022\x780023\x800024\x850025\x880026\x900027\x9c0028\x9d0029\xa0002a\xb4002b\xb5002c\xb8002d\xb9002e\xba002f\xbb0030\xbc0031\xc00032\xc58033\xc80034\xca8035\xcc0036\xcf0037\xd00038\xd10039\xd5803a\xd8003b\xdc003c\xde003d\xe0003e\xe2803f\xe40040"
U"\xe48041\xe60042\xe68043\xe80044\xec0045\xee0046\xf00047\xf80048\x1000049\x103804a\x105004b\x106804c\x108004d\x10a804e\x10c804f\x1100050\x1180051\x1200052\x1220053\x1230054\x1280055\x12c0056\x12d0057\x1300058\x1380059\x13e005a\x13f805b\x140005c\x148005d\x14c005e\x150005f\x1580060"
U"\x1600061\x1630062\x1640063\x1680064\x1698065\x16c0066\x16f0067\x1700068\x1740069\x178006a\x17f0000\x17f806b\x180006c\x182006d\x185006e\x188006f\x1898070\x18c8071\x18d0072\x18e0073\x18f8074\x1900075\x1980076\x1a00077\x26e0078\x2700079\x500007a\x524807b\x526807c\x528007d\x532007e\x535007f"
U"\x5380080\x5390081\x5400082\x5418083\x5420084\x5440085\x5470086\x5480087\x5498088\x54b0089\x54c008a\x54f008b\x550008c\x553008d\x554008e\x557008f\x5580090\x5598091\x55b8092\x55e0093\x5600094\x6bd8095\x6c00096\x6dc0097\x6e00098\x7000099\x7c8009a\x7d8009b\x7da809c\x7f0009d\x7f0809e\x7f1009f"
U"\x7f180a0\x7f280a1\x7f380a2\x7f800a3\x7ff80a4\x80000a5\x80400a6\x80800a7\x80a00a8\x80c80a9\x80e80aa\x8100000\x81400ab\x81500ac\x81700ad\x81800ae\x81980af\x81a80b0\x81c00b1\x81d00b2\x81f0000\x82000b3\x82280b4\x82400b5\x82580b6\x82800b7\x82980b8\x82b80b9\x82e00ba\x83000bb\x83c00bc\x83e0000"
U"\x84000bd\x84200be\x84300bf\x84400c0\x8458000\x84700c1\x84800c2\x84900c3\x84a00c4\x84b0000\x84c00c5\x84d00c6\x85000c7\x85300c8\x85400c9\x8550000\x85600ca\x85800cb\x85a00cc\x85b00cd\x85c00ce\x85d8000\x86000cf\x8628000\x86400d0\x86800d1\x86a00d2\x86c8000\x87300d3\x87400d4\x87600d5\x87800d6"
U"\x87980d7\x87b80d8\x87d80d9\x87f00da\x88000db\x88400dc\x88680dd\x88800de\x88a80df\x88c00e0\x88f00e1\x89000e2\x8928000\x89400e3\x89580e4\x89800e5\x89c00e6\x8a000e7\x8a400e8\x8a70000\x8ac00e9\x8b000ea\x8b300eb\x8b400ec\x8b680ed\x8b800ee\x8ba8000\x8c000ef\x8c28000\x8c500f0\x8c800f1\x8cb0000"
U"\x8cd00f2\x8d000f3\x8d280f4\x8d580f5\x8d600f6\x8d800f7\x8db00f8\x8dc0000\x8de00f9\x8e000fa\x8e380fb\x8e60000\x8e800fc\x8eb00fd\x8ed80fe\x8ef8000\x8f700ff\x8f80100\x8fb0000\x8fd8101\x8fe0102\x9000103\x9200104\x9240105\x92a8000\x97c8106\x9800107\x9a18108\x9a30109\xa20010a\xa340000\xb08010b"
U"\xb0a0000\xb40010c\xb52010d\xb53810e\xb56810f\xb580110\xb5c8000\xb6a0111\xb6c0000\xb720112\xb750113\xb770000\xb780114\xb7d0000\xb7f0115\xb800116\xc400117\xc580118\xc680119\xc6c011a\xc700000\xd7f811b\xd80011c\xd88011d\xd89811e\xd8b811f\xd980000\xde00120\xde50121\xde58000\xe600122\xe760123"
U"\xe780124\xe7e8000\xe800125\xe880126\xe900127\xe928000\xe960128\xe970129\xe98012a\xe9b012b\xe9c0000\xea0012c\xec0012d\xed58000\xef8012e\xf00012f\xf018130\xf048000\xf080131\xf0a8000\xf148132\xf160133\xf180000\xf268134\xf280000\xf2e8135\xf300000\xf360136\xf380000\xf3f0137\xf400138\xf470000"
U"\xf480139\xf4b0000\xf63813a\xf660000\xf68013b\xf6a8000\xf70013c\xf780000\xf80013d\xf81813e\xf85013f\xf880140\xf900141\xf980142\xfb00143\xfb28144\xfb40145\xfb80146\xfbc0147\xfc00148\xfc80149\xfd0014a\xfd3814b\xfd8014c\xfe00000\x1000014d\x15370000\x1538014e\x15ba014f\x15c10150\x16758151\x175f8152"
U"\x17730000\x17c00153\x17d10000\x18000154\x189a8155\x191d8156\x19a40000\x70000157\x70040000\x70080158\x700f8000\x78000159\x8000015a", 397}, valuesOfBlock},
{"Canonical_Combining_Class|ccc", {U""
U"\x0\x180033\x18a834\x18b02e\x18d034\x18d82c\x18e02e\x19082a\x19182e\x19382a\x19482e\x19a001\x19c82e\x19e833\x1a2837\x1a3033\x1a382e\x1a5033\x1a682e\x1a7800\x1a8033\x1a982e\x1ab833\x1ac034\x1ac82e\x1ad833\x1ae035\x1ae836\x1af835\x1b0036\x1b1035\x1b1833"
U"\x1b8000\x241833\x244000\x2c882e\x2c9033\x2cb02e\x2cb833\x2cd02f\x2cd82e\x2ce033\x2d102e\x2d4033\x2d502e\x2d5833\x2d682f\x2d7032\x2d7833\x2d8006\x2d8807\x2d9008\x2d9809\x2da00a\x2da80b\x2db00c\x2db80d\x2dc00e\x2dc80f\x2dd810\x2de011\x2de812\x2df000\x2df813"
U"\x2e0000\x2e0814\x2e1015\x2e1800\x2e2033\x2e282e\x2e3000\x2e380e\x2e4000\x308033\x30c01a\x30c81b\x30d01c\x30d800\x325817\x326018\x326819\x32701a\x32781b\x32801c\x32881d\x32901e\x329833\x32a82e\x32b833\x32e02e\x32e833\x32f82e\x330000\x33801f\x338800\x36b033"
U"\x36e800\x36f833\x37182e\x372033\x372800\x373833\x374800\x37502e\x375833\x37682e\x377000\x388820\x389000\x398033\x39882e\x399033\x39a02e\x39a833\x39b82e\x39d033\x39d82e\x39e833\x39f02e\x39f833\x3a102e\x3a1833\x3a202e\x3a2833\x3a302e\x3a3833\x3a402e\x3a4833"
U"\x3a5800\x3f5833\x3f902e\x3f9833\x3fa000\x3fe82e\x3ff000\x40b033\x40d000\x40d833\x412000\x412833\x414000\x414833\x417000\x42c82e\x42e000\x44b833\x44c82e\x44e033\x450000\x465033\x46782e\x46a033\x471000\x47182e\x472033\x47302e\x473833\x47482e\x475033\x47682e"
U"\x478017\x478818\x479019\x479833\x47b02e\x47b833\x47c82e\x47d833\x480000\x49e003\x49e800\x4a6805\x4a7000\x4a8833\x4a902e\x4a9833\x4aa800\x4de003\x4de800\x4e6805\x4e7000\x4ff033\x4ff800\x51e003\x51e800\x526805\x527000\x55e003\x55e800\x566805\x567000\x59e003"
U"\x59e800\x5a6805\x5a7000\x5e6805\x5e7000\x61e003\x61e800\x626805\x627000\x62a821\x62b022\x62b800\x65e003\x65e800\x666805\x667000\x69d805\x69e800\x6a6805\x6a7000\x6e5005\x6e5800\x71c023\x71d005\x71d800\x724024\x726000\x75c025\x75d005\x75d800\x764026\x766000"
U"\x78c02e\x78d000\x79a82e\x79b000\x79b82e\x79c000\x79c82c\x79d000\x7b8827\x7b9028\x7b9800\x7ba029\x7ba800\x7bd028\x7bf000\x7c0028\x7c0800\x7c1033\x7c2005\x7c2800\x7c3033\x7c4000\x7e302e\x7e3800\x81b803\x81c000\x81c805\x81d800\x84682e\x847000\x9ae833\x9b0000"
U"\xb8a005\xb8b000\xb9a005\xb9a800\xbe9005\xbe9800\xbee833\xbef000\xc54832\xc55000\xc9c82f\xc9d033\xc9d82e\xc9e000\xd0b833\xd0c02e\xd0c800\xd30005\xd30800\xd3a833\xd3e800\xd3f82e\xd40000\xd58033\xd5a82e\xd5d833\xd5e82e\xd5f000\xd5f82e\xd60833\xd6182e\xd62833"
U"\xd6502e\xd65833\xd6e82e\xd6f000\xd70033\xd7302e\xd73833\xd75836\xd76000\xd9a003\xd9a800\xda2005\xda2800\xdb5833\xdb602e\xdb6833\xdba000\xdd5005\xdd6000\xdf3003\xdf3800\xdf9005\xdfa000\xe1b803\xe1c000\xe68033\xe69800\xe6a001\xe6a82e\xe6d033\xe6e02e\xe70033"
U"\xe70800\xe71001\xe74800\xe7682e\xe77000\xe7a033\xe7a800\xe7c033\xe7d000\xee0033\xee102e\xee1833\xee502e\xee5833\xee6836\xee702b\xee782e\xee802a\xee8833\xefb034\xefb832\xefc82e\xefd02d\xefd833\xefe035\xefe82e\xeff033\xeff82e\xf00000\x1068033\x1069001\x106a033"
U"\x106c001\x106d833\x106e800\x1070833\x1071000\x1072801\x1073833\x107402e\x1074833\x1075001\x107602e\x1078033\x1078800\x1677833\x1679000\x16bf805\x16c0000\x16f0033\x1700000\x181502d\x1815832\x1816034\x181682f\x1817030\x1818000\x184c804\x184d800\x5337833\x5338000\x533a033\x533f000\x534f033"
U"\x5350000\x5378033\x5379000\x5403005\x5403800\x5416005\x5416800\x5462005\x5462800\x5470033\x5479000\x549582e\x5497000\x54a9805\x54aa000\x54d9803\x54da000\x54e0005\x54e0800\x5558033\x5558800\x5559033\x555a02e\x555a800\x555b833\x555c800\x555f033\x5560000\x5560833\x5561000\x557b005\x557b800"
U"\x55f6805\x55f7000\x7d8f016\x7d8f800\x7f10033\x7f1382e\x7f17033\x7f18000\x80fe82e\x80ff000\x817002e\x8170800\x81bb033\x81bd800\x850682e\x8507000\x8507833\x8508000\x851c033\x851c801\x851d02e\x851d800\x851f805\x8520000\x8572833\x857302e\x8573800\x8692033\x8694000\x86b4833\x86b7000\x8755833"
U"\x8756800\x877d02e\x877e000\x877e82e\x8780000\x87a302e\x87a4033\x87a582e\x87a6033\x87a682e\x87a8800\x87c1033\x87c182e\x87c2033\x87c282e\x87c3000\x8823005\x8823800\x8838005\x8838800\x883f805\x8840000\x885c805\x885d003\x885d800\x8880033\x8881800\x8899805\x889a800\x88b9803\x88ba000\x88e0005"
U"\x88e0800\x88e5003\x88e5800\x891a805\x891b003\x891b800\x8974803\x8975005\x8975800\x899d803\x899e800\x89a6805\x89a7000\x89b3033\x89b6800\x89b8033\x89ba800\x89e7005\x89e8800\x8a21005\x8a21800\x8a23003\x8a23800\x8a2f033\x8a2f800\x8a61005\x8a61803\x8a62000\x8adf805\x8ae0003\x8ae0800\x8b1f805"
U"\x8b20000\x8b5b005\x8b5b803\x8b5c000\x8b95805\x8b96000\x8c1c805\x8c1d003\x8c1d800\x8c9e805\x8c9f800\x8ca1803\x8ca2000\x8cf0005\x8cf0800\x8d1a005\x8d1a800\x8d23805\x8d24000\x8d4c805\x8d4d000\x8e1f805\x8e20000\x8ea1003\x8ea1800\x8ea2005\x8ea3000\x8ecb805\x8ecc000\x8fa0805\x8fa1800\xb097805"
U"\xb098000\xb578001\xb57a800\xb598033\xb59b800\xb7f8002\xb7f9000\xde4f001\xde4f800\xe8b282c\xe8b3801\xe8b5000\xe8b6831\xe8b702c\xe8b9800\xe8bd82e\xe8c1800\xe8c2833\xe8c502e\xe8c6000\xe8d5033\xe8d7000\xe921033\xe922800\xf000033\xf003800\xf004033\xf00c800\xf00d833\xf011000\xf011833\xf012800"
U"\xf013033\xf015800\xf047833\xf048000\xf098033\xf09b800\xf157033\xf157800\xf176033\xf178000\xf276034\xf27702e\xf277833\xf278000\xf2f7033\xf2f782e\xf2f8000\xf371833\xf372000\xf373033\xf373800\xf377033\xf378000\xf37a833\xf37b000\xf46802e\xf46b800\xf4a2033\xf4a5003\xf4a5800", 606}, valuesOfCanonical_Combining_Class},
{"Case_Ignorable|CI", {U""
U"\x0\x13801\x14000\x17001\x17800\x1d001\x1d800\x2f001\x2f800\x30001\x30800\x54001\x54800\x56801\x57000\x57801\x58000\x5a001\x5a800\x5b801\x5c800\x158001\x1b8000\x1ba001\x1bb000\x1bd001\x1bd800\x1c2001\x1c3000\x1c3801\x1c4000\x241801"
U"\x245000\x2ac801\x2ad000\x2af801\x2b0000\x2c8801\x2df000\x2df801\x2e0000\x2e0801\x2e1800\x2e2001\x2e3000\x2e3801\x2e4000\x2fa001\x2fa800\x300001\x303000\x308001\x30d800\x30e001\x30e800\x320001\x320800\x325801\x330000\x338001\x338800\x36b001\x36f000\x36f801"
U"\x374800\x375001\x377000\x387801\x388000\x388801\x389000\x398001\x3a5800\x3d3001\x3d8800\x3f5801\x3fb000\x3fd001\x3fd800\x3fe801\x3ff000\x40b001\x417000\x42c801\x42e000\x444001\x444800\x448001\x449000\x44b801\x450000\x464801\x481800\x49d001\x49d800\x49e001"
U"\x49e800\x4a0801\x4a4800\x4a6801\x4a7000\x4a8801\x4ac000\x4b1001\x4b2000\x4b8801\x4b9000\x4c0801\x4c1000\x4de001\x4de800\x4e0801\x4e2800\x4e6801\x4e7000\x4f1001\x4f2000\x4ff001\x4ff800\x500801\x501800\x51e001\x51e800\x520801\x521800\x523801\x524800\x525801"
U"\x527000\x528801\x529000\x538001\x539000\x53a801\x53b000\x540801\x541800\x55e001\x55e800\x560801\x563000\x563801\x564800\x566801\x567000\x571001\x572000\x57d001\x580000\x580801\x581000\x59e001\x59e800\x59f801\x5a0000\x5a0801\x5a2800\x5a6801\x5a7000\x5aa801"
U"\x5ab800\x5b1001\x5b2000\x5c1001\x5c1800\x5e0001\x5e0800\x5e6801\x5e7000\x600001\x600800\x602001\x602800\x61e001\x61e800\x61f001\x620800\x623001\x624800\x625001\x627000\x62a801\x62b800\x631001\x632000\x640801\x641000\x65e001\x65e800\x65f801\x660000\x663001"
U"\x663800\x666001\x667000\x671001\x672000\x680001\x681000\x69d801\x69e800\x6a0801\x6a2800\x6a6801\x6a7000\x6b1001\x6b2000\x6c0801\x6c1000\x6e5001\x6e5800\x6e9001\x6ea800\x6eb001\x6eb800\x718801\x719000\x71a001\x71d800\x723001\x727800\x758801\x759000\x75a001"
U"\x75e800\x763001\x763800\x764001\x767800\x78c001\x78d000\x79a801\x79b000\x79b801\x79c000\x79c801\x79d000\x7b8801\x7bf800\x7c0001\x7c2800\x7c3001\x7c4000\x7c6801\x7cc000\x7cc801\x7de800\x7e3001\x7e3800\x816801\x818800\x819001\x81c000\x81c801\x81d800\x81e801"
U"\x81f800\x82c001\x82d000\x82f001\x830800\x838801\x83a800\x841001\x841800\x842801\x843800\x846801\x847000\x84e801\x84f000\x87e001\x87e800\x9ae801\x9b0000\xb89001\xb8a800\xb99001\xb9a000\xba9001\xbaa000\xbb9001\xbba000\xbda001\xbdb000\xbdb801\xbdf000\xbe3001"
U"\xbe3800\xbe4801\xbea000\xbeb801\xbec000\xbee801\xbef000\xc05801\xc08000\xc21801\xc22000\xc42801\xc43800\xc54801\xc55000\xc90001\xc91800\xc93801\xc94800\xc99001\xc99800\xc9c801\xc9e000\xd0b801\xd0c800\xd0d801\xd0e000\xd2b001\xd2b800\xd2c001\xd2f800\xd30001"
U"\xd30800\xd31001\xd31800\xd32801\xd36800\xd39801\xd3e800\xd3f801\xd40000\xd53801\xd54000\xd58001\xd6f000\xd70001\xd76000\xd80001\xd82000\xd9a001\xd9a800\xd9b001\xd9d800\xd9e001\xd9e800\xda1001\xda1800\xdb5801\xdba000\xdc0001\xdc1000\xdd1001\xdd3000\xdd4001"
U"\xdd5000\xdd5801\xdd7000\xdf3001\xdf3800\xdf4001\xdf5000\xdf6801\xdf7000\xdf7801\xdf9000\xe16001\xe1a000\xe1b001\xe1c000\xe3c001\xe3f000\xe68001\xe69800\xe6a001\xe70800\xe71001\xe74800\xe76801\xe77000\xe7a001\xe7a800\xe7c001\xe7d000\xe96001\xeb5800\xebc001"
U"\xebc800\xecd801\xf00000\xfde801\xfdf000\xfdf801\xfe1000\xfe6801\xfe8000\xfee801\xff0000\xff6801\xff8000\xffe801\xfff800\x1005801\x1008000\x100c001\x100d000\x1012001\x1012800\x1013801\x1014000\x1015001\x1017800\x1030001\x1032800\x1033001\x1038000\x1038801\x1039000\x103f801"
U"\x1040000\x1048001\x104e800\x1068001\x1078800\x163e001\x163f000\x1677801\x1679000\x16b7801\x16b8000\x16bf801\x16c0000\x16f0001\x1700000\x1717801\x1718000\x1802801\x1803000\x1815001\x1817000\x1818801\x181b000\x181d801\x181e000\x184c801\x184f800\x187e001\x187f800\x500a801\x500b000\x527c001"
U"\x527f000\x5306001\x5306800\x5337801\x5339800\x533a001\x533f000\x533f801\x5340000\x534e001\x5350000\x5378001\x5379000\x5380001\x5391000\x53b8001\x53b8800\x53c4001\x53c5800\x53f8801\x53fa800\x53fc001\x53fd000\x5401001\x5401800\x5403001\x5403800\x5405801\x5406000\x5412801\x5413800\x5416001"
U"\x5416800\x5462001\x5463000\x5470001\x5479000\x547f801\x5480000\x5493001\x5497000\x54a3801\x54a9000\x54c0001\x54c1800\x54d9801\x54da000\x54db001\x54dd000\x54de001\x54df000\x54e7801\x54e8000\x54f2801\x54f3800\x5514801\x5517800\x5518801\x5519800\x551a801\x551b800\x5521801\x5522000\x5526001"
U"\x5526800\x5538001\x5538800\x553e001\x553e800\x5558001\x5558800\x5559001\x555a800\x555b801\x555c800\x555f001\x5560000\x5560801\x5561000\x556e801\x556f000\x5576001\x5577000\x5579801\x557a800\x557b001\x557b800\x55ad801\x55b0000\x55b4801\x55b6000\x55f2801\x55f3000\x55f4001\x55f4800\x55f6801"
U"\x55f7000\x7d8f001\x7d8f800\x7dd9001\x7de1800\x7f00001\x7f08000\x7f09801\x7f0a000\x7f10001\x7f18000\x7f29001\x7f29800\x7f2a801\x7f2b000\x7f7f801\x7f80000\x7f83801\x7f84000\x7f87001\x7f87800\x7f8d001\x7f8d800\x7f9f001\x7f9f800\x7fa0001\x7fa0800\x7fb8001\x7fb8800\x7fcf001\x7fd0000\x7ff1801"
U"\x7ff2000\x7ffc801\x7ffe000\x80fe801\x80ff000\x8170001\x8170800\x81bb001\x81bd800\x83c0001\x83c3000\x83c3801\x83d8800\x83d9001\x83dd800\x8500801\x8502000\x8502801\x8503800\x8506001\x8508000\x851c001\x851d800\x851f801\x8520000\x8572801\x8573800\x8692001\x8694000\x86a7001\x86a7800\x86b4801"
U"\x86b7000\x86b7801\x86b8000\x8755801\x8756800\x8762801\x8763000\x877d001\x8780000\x87a3001\x87a8800\x87c1001\x87c3000\x8800801\x8801000\x881c001\x8823800\x8838001\x8838800\x8839801\x883a800\x883f801\x8841000\x8859801\x885b800\x885c801\x885d800\x885e801\x885f000\x8861001\x8861800\x8866801"
U"\x8867000\x8880001\x8881800\x8893801\x8896000\x8896801\x889a800\x88b9801\x88ba000\x88c0001\x88c1000\x88db001\x88df800\x88e4801\x88e6800\x88e7801\x88e8000\x8917801\x8919000\x891a001\x891a800\x891b001\x891c000\x891f001\x891f800\x8920801\x8921000\x896f801\x8970000\x8971801\x8975800\x8980001"
U"\x8981000\x899d801\x899e800\x89a0001\x89a0800\x89b3001\x89b6800\x89b8001\x89ba800\x89dd801\x89e0800\x89e7001\x89e7800\x89e8001\x89e8800\x89e9001\x89e9800\x89f0801\x89f1800\x8a1c001\x8a20000\x8a21001\x8a22800\x8a23001\x8a23800\x8a2f001\x8a2f800\x8a59801\x8a5c800\x8a5d001\x8a5d800\x8a5f801"
U"\x8a60800\x8a61001\x8a62000\x8ad9001\x8adb000\x8ade001\x8adf000\x8adf801\x8ae0800\x8aee001\x8aef000\x8b19801\x8b1d800\x8b1e801\x8b1f000\x8b1f801\x8b20800\x8b55801\x8b56000\x8b56801\x8b57000\x8b58001\x8b5b000\x8b5b801\x8b5c000\x8b8e801\x8b8f000\x8b8f801\x8b90000\x8b91001\x8b93000\x8b93801"
U"\x8b96000\x8c17801\x8c1c000\x8c1c801\x8c1d800\x8c9d801\x8c9e800\x8c9f001\x8c9f800\x8ca1801\x8ca2000\x8cea001\x8cec000\x8ced001\x8cee000\x8cf0001\x8cf0800\x8d00801\x8d05800\x8d19801\x8d1c800\x8d1d801\x8d1f800\x8d23801\x8d24000\x8d28801\x8d2b800\x8d2c801\x8d2e000\x8d45001\x8d4b800\x8d4c001"
U"\x8d4d000\x8db0001\x8db0800\x8db1001\x8db2800\x8db3001\x8db3800\x8e18001\x8e1b800\x8e1c001\x8e1f000\x8e1f801\x8e20000\x8e49001\x8e54000\x8e55001\x8e58800\x8e59001\x8e5a000\x8e5a801\x8e5b800\x8e98801\x8e9b800\x8e9d001\x8e9d800\x8e9e001\x8e9f000\x8e9f801\x8ea3000\x8ea3801\x8ea4000\x8ec8001"
U"\x8ec9000\x8eca801\x8ecb000\x8ecb801\x8ecc000\x8eec801\x8eed000\x8f79801\x8f7a800\x8f80001\x8f81000\x8f9b001\x8f9d800\x8fa0001\x8fa0800\x8fa1001\x8fa1800\x8fad001\x8fad800\x9a18001\x9a20800\x9a23801\x9a2b000\xb08f001\xb095000\xb096801\xb098000\xb578001\xb57a800\xb598001\xb59b800\xb5a0001"
U"\xb5a2000\xb6a0001\xb6a1800\xb6b5801\xb6b6800\xb7a7801\xb7a8000\xb7c7801\xb7d0000\xb7f0001\xb7f1000\xb7f1801\xb7f2800\xb7f9001\xb7fa000\xd7f8001\xd7fa000\xd7fa801\xd7fe000\xd7fe801\xd7ff800\xde4e801\xde4f800\xde50001\xde52000\xe780001\xe797000\xe798001\xe7a3800\xe8b3801\xe8b5000\xe8b9801"
U"\xe8c1800\xe8c2801\xe8c6000\xe8d5001\xe8d7000\xe921001\xe922800\xed00001\xed1b800\xed1d801\xed36800\xed3a801\xed3b000\xed42001\xed42800\xed4d801\xed50000\xed50801\xed58000\xf000001\xf003800\xf004001\xf00c800\xf00d801\xf011000\xf011801\xf012800\xf013001\xf015800\xf018001\xf037000\xf047801"
U"\xf048000\xf098001\xf09f000\xf157001\xf157800\xf176001\xf178000\xf275801\xf278000\xf2f7001\xf2f8000\xf371801\xf372000\xf373001\xf373800\xf377001\xf378000\xf37a801\xf37b000\xf37f801\xf380000\xf468001\xf46b800\xf4a2001\xf4a6000\xf9fd801\xfa00000\x70000801\x70001000\x70010001\x70040000\x70080001"
U"\x700f8000", 929}, binaryValues},
{"Cased|Cased", {U""
U"\x0\x20801\x2d800\x30801\x3d800\x55001\x55800\x5a801\x5b000\x5d001\x5d800\x60001\x6b800\x6c001\x7b800\x7c001\xdd800\xde001\xe0000\xe2001\x14a000\x14b001\x15c800\x160001\x161000\x170001\x172800\x1a2801\x1a3000\x1b8001\x1ba000\x1bb001"
U"\x1bc000\x1bd001\x1bf000\x1bf801\x1c0000\x1c3001\x1c3800\x1c4001\x1c5800\x1c6001\x1c6800\x1c7001\x1d1000\x1d1801\x1fb000\x1fb801\x241000\x245001\x298000\x298801\x2ab800\x2b0001\x2c4800\x850001\x863000\x863801\x864000\x866801\x867000\x868001\x87d800\x87e001"
U"\x880000\x9d0001\x9fb000\x9fc001\x9ff000\xe40001\xe45800\xe48001\xe5d800\xe5e801\xe60000\xe80001\xee0000\xf00001\xf8b000\xf8c001\xf8f000\xf90001\xfa3000\xfa4001\xfa7000\xfa8001\xfac000\xfac801\xfad000\xfad801\xfae000\xfae801\xfaf000\xfaf801\xfbf000\xfc0001"
U"\xfda800\xfdb001\xfde800\xfdf001\xfdf800\xfe1001\xfe2800\xfe3001\xfe6800\xfe8001\xfea000\xfeb001\xfee000\xff0001\xff6800\xff9001\xffa800\xffb001\xffe800\x1038801\x1039000\x103f801\x1040000\x1048001\x104e800\x1081001\x1081800\x1083801\x1084000\x1085001\x108a000\x108a801"
U"\x108b000\x108c801\x108f000\x1092001\x1092800\x1093001\x1093800\x1094001\x1094800\x1095001\x1097000\x1097801\x109a800\x109c801\x109d000\x109e001\x10a0000\x10a2801\x10a5000\x10a7001\x10a7800\x10b0001\x10c0000\x10c1801\x10c2800\x125b001\x1275000\x1600001\x1672800\x1675801\x1677800\x1679001"
U"\x167a000\x1680001\x1693000\x1693801\x1694000\x1696801\x1697000\x5320001\x5337000\x5340001\x534f000\x5391001\x53c4000\x53c5801\x53c7800\x53c8001\x53ee800\x53f8801\x53fb800\x53fc001\x53fd800\x5598001\x55ad800\x55ae001\x55b5000\x55b8001\x55e0000\x7d80001\x7d83800\x7d89801\x7d8c000\x7f90801"
U"\x7f9d800\x7fa0801\x7fad800\x8200001\x8228000\x8258001\x826a000\x826c001\x827e000\x82b8001\x82bd800\x82be001\x82c5800\x82c6001\x82c9800\x82ca001\x82cb000\x82cb801\x82d1000\x82d1801\x82d9000\x82d9801\x82dd000\x82dd801\x82de800\x83c0001\x83c0800\x83c1801\x83c3000\x83c3801\x83d8800\x83d9001"
U"\x83dd800\x8640001\x8659800\x8660001\x8679800\x86a8001\x86b3000\x86b8001\x86c3000\x8c50001\x8c70000\xb720001\xb740000\xb750001\xb75c800\xb75d801\xb76a000\xea00001\xea2a800\xea2b001\xea4e800\xea4f001\xea50000\xea51001\xea51800\xea52801\xea53800\xea54801\xea56800\xea57001\xea5d000\xea5d801"
U"\xea5e000\xea5e801\xea62000\xea62801\xea83000\xea83801\xea85800\xea86801\xea8a800\xea8b001\xea8e800\xea8f001\xea9d000\xea9d801\xea9f800\xeaa0001\xeaa2800\xeaa3001\xeaa3800\xeaa5001\xeaa8800\xeaa9001\xeb53000\xeb54001\xeb60800\xeb61001\xeb6d800\xeb6e001\xeb7d800\xeb7e001\xeb8a800\xeb8b001"
U"\xeb9a800\xeb9b001\xeba7800\xeba8001\xebb7800\xebb8001\xebc4800\xebc5001\xebd4800\xebd5001\xebe1800\xebe2001\xebe6000\xef80001\xef85000\xef85801\xef8f800\xef92801\xef95800\xf018001\xf037000\xf480001\xf4a2000\xf898001\xf8a5000\xf8a8001\xf8b5000\xf8b8001\xf8c5000", 317}, binaryValues},
{"Changes_When_Casefolded|CWCF", {U""
U"\x0\x20801\x2d800\x5a801\x5b000\x60001\x6b800\x6c001\x70000\x80001\x80800\x81001\x81800\x82001\x82800\x83001\x83800\x84001\x84800\x85001\x85800\x86001\x86800\x87001\x87800\x88001\x88800\x89001\x89800\x8a001\x8a800\x8b001"
U"\x8b800\x8c001\x8c800\x8d001\x8d800\x8e001\x8e800\x8f001\x8f800\x90001\x90800\x91001\x91800\x92001\x92800\x93001\x93800\x94001\x94800\x95001\x95800\x96001\x96800\x97001\x97800\x98001\x98800\x99001\x99800\x9a001\x9a800\x9b001"
U"\x9b800\x9c801\x9d000\x9d801\x9e000\x9e801\x9f000\x9f801\xa0000\xa0801\xa1000\xa1801\xa2000\xa2801\xa3000\xa3801\xa4000\xa4801\xa5800\xa6001\xa6800\xa7001\xa7800\xa8001\xa8800\xa9001\xa9800\xaa001\xaa800\xab001\xab800\xac001"
U"\xac800\xad001\xad800\xae001\xae800\xaf001\xaf800\xb0001\xb0800\xb1001\xb1800\xb2001\xb2800\xb3001\xb3800\xb4001\xb4800\xb5001\xb5800\xb6001\xb6800\xb7001\xb7800\xb8001\xb8800\xb9001\xb9800\xba001\xba800\xbb001\xbb800\xbc001"
U"\xbd000\xbd801\xbe000\xbe801\xbf000\xbf801\xc0000\xc0801\xc1800\xc2001\xc2800\xc3001\xc4000\xc4801\xc6000\xc7001\xc9000\xc9801\xca800\xcb001\xcc800\xce001\xcf000\xcf801\xd0800\xd1001\xd1800\xd2001\xd2800\xd3001\xd4000\xd4801"
U"\xd5000\xd6001\xd6800\xd7001\xd8000\xd8801\xda000\xda801\xdb000\xdb801\xdc800\xde001\xde800\xe2001\xe3000\xe3801\xe4800\xe5001\xe6000\xe6801\xe7000\xe7801\xe8000\xe8801\xe9000\xe9801\xea000\xea801\xeb000\xeb801\xec000\xec801"
U"\xed000\xed801\xee000\xef001\xef800\xf0001\xf0800\xf1001\xf1800\xf2001\xf2800\xf3001\xf3800\xf4001\xf4800\xf5001\xf5800\xf6001\xf6800\xf7001\xf7800\xf8801\xf9800\xfa001\xfa800\xfb001\xfc800\xfd001\xfd800\xfe001\xfe800\xff001"
U"\xff800\x100001\x100800\x101001\x101800\x102001\x102800\x103001\x103800\x104001\x104800\x105001\x105800\x106001\x106800\x107001\x107800\x108001\x108800\x109001\x109800\x10a001\x10a800\x10b001\x10b800\x10c001\x10c800\x10d001\x10d800\x10e001\x10e800\x10f001"
U"\x10f800\x110001\x110800\x111001\x111800\x112001\x112800\x113001\x113800\x114001\x114800\x115001\x115800\x116001\x116800\x117001\x117800\x118001\x118800\x119001\x119800\x11d001\x11e000\x11e801\x11f800\x120801\x121000\x121801\x123800\x124001\x124800\x125001"
U"\x125800\x126001\x126800\x127001\x127800\x1a2801\x1a3000\x1b8001\x1b8800\x1b9001\x1b9800\x1bb001\x1bb800\x1bf801\x1c0000\x1c3001\x1c3800\x1c4001\x1c5800\x1c6001\x1c6800\x1c7001\x1c8000\x1c8801\x1d1000\x1d1801\x1d6000\x1e1001\x1e1800\x1e7801\x1e9000\x1ea801"
U"\x1eb800\x1ec001\x1ec800\x1ed001\x1ed800\x1ee001\x1ee800\x1ef001\x1ef800\x1f0001\x1f0800\x1f1001\x1f1800\x1f2001\x1f2800\x1f3001\x1f3800\x1f4001\x1f4800\x1f5001\x1f5800\x1f6001\x1f6800\x1f7001\x1f7800\x1f8001\x1f9000\x1fa001\x1fb000\x1fb801\x1fc000\x1fc801"
U"\x1fd800\x1fe801\x218000\x230001\x230800\x231001\x231800\x232001\x232800\x233001\x233800\x234001\x234800\x235001\x235800\x236001\x236800\x237001\x237800\x238001\x238800\x239001\x239800\x23a001\x23a800\x23b001\x23b800\x23c001\x23c800\x23d001\x23d800\x23e001"
U"\x23e800\x23f001\x23f800\x240001\x240800\x245001\x245800\x246001\x246800\x247001\x247800\x248001\x248800\x249001\x249800\x24a001\x24a800\x24b001\x24b800\x24c001\x24c800\x24d001\x24d800\x24e001\x24e800\x24f001\x24f800\x250001\x250800\x251001\x251800\x252001"
U"\x252800\x253001\x253800\x254001\x254800\x255001\x255800\x256001\x256800\x257001\x257800\x258001\x258800\x259001\x259800\x25a001\x25a800\x25b001\x25b800\x25c001\x25c800\x25d001\x25d800\x25e001\x25e800\x25f001\x25f800\x260001\x261000\x261801\x262000\x262801"
U"\x263000\x263801\x264000\x264801\x265000\x265801\x266000\x266801\x267000\x268001\x268800\x269001\x269800\x26a001\x26a800\x26b001\x26b800\x26c001\x26c800\x26d001\x26d800\x26e001\x26e800\x26f001\x26f800\x270001\x270800\x271001\x271800\x272001\x272800\x273001"
U"\x273800\x274001\x274800\x275001\x275800\x276001\x276800\x277001\x277800\x278001\x278800\x279001\x279800\x27a001\x27a800\x27b001\x27b800\x27c001\x27c800\x27d001\x27d800\x27e001\x27e800\x27f001\x27f800\x280001\x280800\x281001\x281800\x282001\x282800\x283001"
U"\x283800\x284001\x284800\x285001\x285800\x286001\x286800\x287001\x287800\x288001\x288800\x289001\x289800\x28a001\x28a800\x28b001\x28b800\x28c001\x28c800\x28d001\x28d800\x28e001\x28e800\x28f001\x28f800\x290001\x290800\x291001\x291800\x292001\x292800\x293001"
U"\x293800\x294001\x294800\x295001\x295800\x296001\x296800\x297001\x297800\x298801\x2ab800\x2c3801\x2c4000\x850001\x863000\x863801\x864000\x866801\x867000\x9fc001\x9ff000\xe40001\xe45000\xe48001\xe5d800\xe5e801\xe60000\xf00001\xf00800\xf01001\xf01800\xf02001"
U"\xf02800\xf03001\xf03800\xf04001\xf04800\xf05001\xf05800\xf06001\xf06800\xf07001\xf07800\xf08001\xf08800\xf09001\xf09800\xf0a001\xf0a800\xf0b001\xf0b800\xf0c001\xf0c800\xf0d001\xf0d800\xf0e001\xf0e800\xf0f001\xf0f800\xf10001\xf10800\xf11001\xf11800\xf12001"
U"\xf12800\xf13001\xf13800\xf14001\xf14800\xf15001\xf15800\xf16001\xf16800\xf17001\xf17800\xf18001\xf18800\xf19001\xf19800\xf1a001\xf1a800\xf1b001\xf1b800\xf1c001\xf1c800\xf1d001\xf1d800\xf1e001\xf1e800\xf1f001\xf1f800\xf20001\xf20800\xf21001\xf21800\xf22001"
U"\xf22800\xf23001\xf23800\xf24001\xf24800\xf25001\xf25800\xf26001\xf26800\xf27001\xf27800\xf28001\xf28800\xf29001\xf29800\xf2a001\xf2a800\xf2b001\xf2b800\xf2c001\xf2c800\xf2d001\xf2d800\xf2e001\xf2e800\xf2f001\xf2f800\xf30001\xf30800\xf31001\xf31800\xf32001"
U"\xf32800\xf33001\xf33800\xf34001\xf34800\xf35001\xf35800\xf36001\xf36800\xf37001\xf37800\xf38001\xf38800\xf39001\xf39800\xf3a001\xf3a800\xf3b001\xf3b800\xf3c001\xf3c800\xf3d001\xf3d800\xf3e001\xf3e800\xf3f001\xf3f800\xf40001\xf40800\xf41001\xf41800\xf42001"
U"\xf42800\xf43001\xf43800\xf44001\xf44800\xf45001\xf45800\xf46001\xf46800\xf47001\xf47800\xf48001\xf48800\xf49001\xf49800\xf4a001\xf4a800\xf4d001\xf4e000\xf4f001\xf4f800\xf50001\xf50800\xf51001\xf51800\xf52001\xf52800\xf53001\xf53800\xf54001\xf54800\xf55001"
U"\xf55800\xf56001\xf56800\xf57001\xf57800\xf58001\xf58800\xf59001\xf59800\xf5a001\xf5a800\xf5b001\xf5b800\xf5c001\xf5c800\xf5d001\xf5d800\xf5e001\xf5e800\xf5f001\xf5f800\xf60001\xf60800\xf61001\xf61800\xf62001\xf62800\xf63001\xf63800\xf64001\xf64800\xf65001"
U"\xf65800\xf66001\xf66800\xf67001\xf67800\xf68001\xf68800\xf69001\xf69800\xf6a001\xf6a800\xf6b001\xf6b800\xf6c001\xf6c800\xf6d001\xf6d800\xf6e001\xf6e800\xf6f001\xf6f800\xf70001\xf70800\xf71001\xf71800\xf72001\xf72800\xf73001\xf73800\xf74001\xf74800\xf75001"
U"\xf75800\xf76001\xf76800\xf77001\xf77800\xf78001\xf78800\xf79001\xf79800\xf7a001\xf7a800\xf7b001\xf7b800\xf7c001\xf7c800\xf7d001\xf7d800\xf7e001\xf7e800\xf7f001\xf7f800\xf84001\xf88000\xf8c001\xf8f000\xf94001\xf98000\xf9c001\xfa0000\xfa4001\xfa7000\xfac801"
U"\xfad000\xfad801\xfae000\xfae801\xfaf000\xfaf801\xfb0000\xfb4001\xfb8000\xfc0001\xfd8000\xfd9001\xfda800\xfdb801\xfde800\xfe1001\xfe2800\xfe3801\xfe6800\xfec001\xfee000\xff4001\xff6800\xff9001\xffa800\xffb801\xffe800\x1093001\x1093800\x1095001\x1096000\x1099001"
U"\x1099800\x10b0001\x10b8000\x10c1801\x10c2000\x125b001\x1268000\x1600001\x1618000\x1630001\x1630800\x1631001\x1632800\x1633801\x1634000\x1634801\x1635000\x1635801\x1636000\x1636801\x1638800\x1639001\x1639800\x163a801\x163b000\x163f001\x1640800\x1641001\x1641800\x1642001\x1642800\x1643001"
U"\x1643800\x1644001\x1644800\x1645001\x1645800\x1646001\x1646800\x1647001\x1647800\x1648001\x1648800\x1649001\x1649800\x164a001\x164a800\x164b001\x164b800\x164c001\x164c800\x164d001\x164d800\x164e001\x164e800\x164f001\x164f800\x1650001\x1650800\x1651001\x1651800\x1652001\x1652800\x1653001"
U"\x1653800\x1654001\x1654800\x1655001\x1655800\x1656001\x1656800\x1657001\x1657800\x1658001\x1658800\x1659001\x1659800\x165a001\x165a800\x165b001\x165b800\x165c001\x165c800\x165d001\x165d800\x165e001\x165e800\x165f001\x165f800\x1660001\x1660800\x1661001\x1661800\x1662001\x1662800\x1663001"
U"\x1663800\x1664001\x1664800\x1665001\x1665800\x1666001\x1666800\x1667001\x1667800\x1668001\x1668800\x1669001\x1669800\x166a001\x166a800\x166b001\x166b800\x166c001\x166c800\x166d001\x166d800\x166e001\x166e800\x166f001\x166f800\x1670001\x1670800\x1671001\x1671800\x1675801\x1676000\x1676801"
U"\x1677000\x1679001\x1679800\x5320001\x5320800\x5321001\x5321800\x5322001\x5322800\x5323001\x5323800\x5324001\x5324800\x5325001\x5325800\x5326001\x5326800\x5327001\x5327800\x5328001\x5328800\x5329001\x5329800\x532a001\x532a800\x532b001\x532b800\x532c001\x532c800\x532d001\x532d800\x532e001"
U"\x532e800\x532f001\x532f800\x5330001\x5330800\x5331001\x5331800\x5332001\x5332800\x5333001\x5333800\x5334001\x5334800\x5335001\x5335800\x5336001\x5336800\x5340001\x5340800\x5341001\x5341800\x5342001\x5342800\x5343001\x5343800\x5344001\x5344800\x5345001\x5345800\x5346001\x5346800\x5347001"
U"\x5347800\x5348001\x5348800\x5349001\x5349800\x534a001\x534a800\x534b001\x534b800\x534c001\x534c800\x534d001\x534d800\x5391001\x5391800\x5392001\x5392800\x5393001\x5393800\x5394001\x5394800\x5395001\x5395800\x5396001\x5396800\x5397001\x5397800\x5399001\x5399800\x539a001\x539a800\x539b001"
U"\x539b800\x539c001\x539c800\x539d001\x539d800\x539e001\x539e800\x539f001\x539f800\x53a0001\x53a0800\x53a1001\x53a1800\x53a2001\x53a2800\x53a3001\x53a3800\x53a4001\x53a4800\x53a5001\x53a5800\x53a6001\x53a6800\x53a7001\x53a7800\x53a8001\x53a8800\x53a9001\x53a9800\x53aa001\x53aa800\x53ab001"
U"\x53ab800\x53ac001\x53ac800\x53ad001\x53ad800\x53ae001\x53ae800\x53af001\x53af800\x53b0001\x53b0800\x53b1001\x53b1800\x53b2001\x53b2800\x53b3001\x53b3800\x53b4001\x53b4800\x53b5001\x53b5800\x53b6001\x53b6800\x53b7001\x53b7800\x53bc801\x53bd000\x53bd801\x53be000\x53be801\x53bf800\x53c0001"
U"\x53c0800\x53c1001\x53c1800\x53c2001\x53c2800\x53c3001\x53c3800\x53c5801\x53c6000\x53c6801\x53c7000\x53c8001\x53c8800\x53c9001\x53c9800\x53cb001\x53cb800\x53cc001\x53cc800\x53cd001\x53cd800\x53ce001\x53ce800\x53cf001\x53cf800\x53d0001\x53d0800\x53d1001\x53d1800\x53d2001\x53d2800\x53d3001"
U"\x53d3800\x53d4001\x53d4800\x53d5001\x53d7800\x53d8001\x53da800\x53db001\x53db800\x53dc001\x53dc800\x53dd001\x53dd800\x53de001\x53de800\x53df001\x53df800\x53e0001\x53e0800\x53e1001\x53e1800\x53e2001\x53e4000\x53e4801\x53e5000\x53e5801\x53e6800\x53e7001\x53e7800\x53e8001\x53e8800\x53e9001"
U"\x53e9800\x53ea001\x53ea800\x53eb001\x53eb800\x53ec001\x53ec800\x53ed001\x53ed800\x53ee001\x53ee800\x53fa801\x53fb000\x55b8001\x55e0000\x7d80001\x7d83800\x7d89801\x7d8c000\x7f90801\x7f9d800\x8200001\x8214000\x8258001\x826a000\x82b8001\x82bd800\x82be001\x82c5800\x82c6001\x82c9800\x82ca001"
U"\x82cb000\x8640001\x8659800\x86a8001\x86b3000\x8c50001\x8c60000\xb720001\xb730000\xb750001\xb75c800\xf480001\xf491000", 1261}, binaryValues},
{"Changes_When_Casemapped|CWCM", {U""
U"\x0\x20801\x2d800\x30801\x3d800\x5a801\x5b000\x60001\x6b800\x6c001\x7b800\x7c001\x9c000\x9c801\xc6800\xc7001\xd5000\xd6001\xdd000\xde001\xdf000\xdf801\xe0000\xe2001\x110800\x111001\x11a000\x11d001\x12a800\x12b001\x12c000\x12c801"
U"\x12d000\x12d801\x12e800\x130001\x131000\x131801\x133800\x134001\x136800\x137801\x138000\x138801\x139800\x13a801\x13b000\x13e801\x13f000\x140001\x140800\x141001\x142000\x143801\x146800\x149001\x149800\x14e801\x14f800\x1a2801\x1a3000\x1b8001\x1ba000\x1bb001"
U"\x1bc000\x1bd801\x1bf000\x1bf801\x1c0000\x1c3001\x1c3800\x1c4001\x1c5800\x1c6001\x1c6800\x1c7001\x1d1000\x1d1801\x1e9000\x1ea801\x1fb000\x1fb801\x1fe000\x1fe801\x241000\x245001\x298000\x298801\x2ab800\x2b0801\x2c4000\x850001\x863000\x863801\x864000\x866801"
U"\x867000\x868001\x87d800\x87e801\x880000\x9d0001\x9fb000\x9fc001\x9ff000\xe40001\xe45800\xe48001\xe5d800\xe5e801\xe60000\xebc801\xebd000\xebe801\xebf000\xec7001\xec7800\xf00001\xf4e000\xf4f001\xf4f800\xf50001\xf8b000\xf8c001\xf8f000\xf90001\xfa3000\xfa4001"
U"\xfa7000\xfa8001\xfac000\xfac801\xfad000\xfad801\xfae000\xfae801\xfaf000\xfaf801\xfbf000\xfc0001\xfda800\xfdb001\xfde800\xfdf001\xfdf800\xfe1001\xfe2800\xfe3001\xfe6800\xfe8001\xfea000\xfeb001\xfee000\xff0001\xff6800\xff9001\xffa800\xffb001\xffe800\x1093001"
U"\x1093800\x1095001\x1096000\x1099001\x1099800\x10a7001\x10a7800\x10b0001\x10c0000\x10c1801\x10c2800\x125b001\x1275000\x1600001\x1638800\x1639001\x163a000\x163a801\x163b800\x163f001\x1672000\x1675801\x1677800\x1679001\x167a000\x1680001\x1693000\x1693801\x1694000\x1696801\x1697000\x5320001"
U"\x5337000\x5340001\x534e000\x5391001\x5398000\x5399001\x53b8000\x53bc801\x53c4000\x53c5801\x53c7000\x53c8001\x53ca800\x53cb001\x53d7800\x53d8001\x53ee800\x53fa801\x53fb800\x55a9801\x55aa000\x55b8001\x55e0000\x7d80001\x7d83800\x7d89801\x7d8c000\x7f90801\x7f9d800\x7fa0801\x7fad800\x8200001"
U"\x8228000\x8258001\x826a000\x826c001\x827e000\x82b8001\x82bd800\x82be001\x82c5800\x82c6001\x82c9800\x82ca001\x82cb000\x82cb801\x82d1000\x82d1801\x82d9000\x82d9801\x82dd000\x82dd801\x82de800\x8640001\x8659800\x8660001\x8679800\x86a8001\x86b3000\x86b8001\x86c3000\x8c50001\x8c70000\xb720001"
U"\xb740000\xb750001\xb75c800\xb75d801\xb76a000\xf480001\xf4a2000", 263}, binaryValues},
{"Changes_When_Lowercased|CWL", {U""
U"\x0\x20801\x2d800\x60001\x6b800\x6c001\x6f800\x80001\x80800\x81001\x81800\x82001\x82800\x83001\x83800\x84001\x84800\x85001\x85800\x86001\x86800\x87001\x87800\x88001\x88800\x89001\x89800\x8a001\x8a800\x8b001\x8b800\x8c001"
U"\x8c800\x8d001\x8d800\x8e001\x8e800\x8f001\x8f800\x90001\x90800\x91001\x91800\x92001\x92800\x93001\x93800\x94001\x94800\x95001\x95800\x96001\x96800\x97001\x97800\x98001\x98800\x99001\x99800\x9a001\x9a800\x9b001\x9b800\x9c801"
U"\x9d000\x9d801\x9e000\x9e801\x9f000\x9f801\xa0000\xa0801\xa1000\xa1801\xa2000\xa2801\xa3000\xa3801\xa4000\xa5001\xa5800\xa6001\xa6800\xa7001\xa7800\xa8001\xa8800\xa9001\xa9800\xaa001\xaa800\xab001\xab800\xac001\xac800\xad001"
U"\xad800\xae001\xae800\xaf001\xaf800\xb0001\xb0800\xb1001\xb1800\xb2001\xb2800\xb3001\xb3800\xb4001\xb4800\xb5001\xb5800\xb6001\xb6800\xb7001\xb7800\xb8001\xb8800\xb9001\xb9800\xba001\xba800\xbb001\xbb800\xbc001\xbd000\xbd801"
U"\xbe000\xbe801\xbf000\xc0801\xc1800\xc2001\xc2800\xc3001\xc4000\xc4801\xc6000\xc7001\xc9000\xc9801\xca800\xcb001\xcc800\xce001\xcf000\xcf801\xd0800\xd1001\xd1800\xd2001\xd2800\xd3001\xd4000\xd4801\xd5000\xd6001\xd6800\xd7001"
U"\xd8000\xd8801\xda000\xda801\xdb000\xdb801\xdc800\xde001\xde800\xe2001\xe3000\xe3801\xe4800\xe5001\xe6000\xe6801\xe7000\xe7801\xe8000\xe8801\xe9000\xe9801\xea000\xea801\xeb000\xeb801\xec000\xec801\xed000\xed801\xee000\xef001"
U"\xef800\xf0001\xf0800\xf1001\xf1800\xf2001\xf2800\xf3001\xf3800\xf4001\xf4800\xf5001\xf5800\xf6001\xf6800\xf7001\xf7800\xf8801\xf9800\xfa001\xfa800\xfb001\xfc800\xfd001\xfd800\xfe001\xfe800\xff001\xff800\x100001\x100800\x101001"
U"\x101800\x102001\x102800\x103001\x103800\x104001\x104800\x105001\x105800\x106001\x106800\x107001\x107800\x108001\x108800\x109001\x109800\x10a001\x10a800\x10b001\x10b800\x10c001\x10c800\x10d001\x10d800\x10e001\x10e800\x10f001\x10f800\x110001\x110800\x111001"
U"\x111800\x112001\x112800\x113001\x113800\x114001\x114800\x115001\x115800\x116001\x116800\x117001\x117800\x118001\x118800\x119001\x119800\x11d001\x11e000\x11e801\x11f800\x120801\x121000\x121801\x123800\x124001\x124800\x125001\x125800\x126001\x126800\x127001"
U"\x127800\x1b8001\x1b8800\x1b9001\x1b9800\x1bb001\x1bb800\x1bf801\x1c0000\x1c3001\x1c3800\x1c4001\x1c5800\x1c6001\x1c6800\x1c7001\x1c8000\x1c8801\x1d1000\x1d1801\x1d6000\x1e7801\x1e8000\x1ec001\x1ec800\x1ed001\x1ed800\x1ee001\x1ee800\x1ef001\x1ef800\x1f0001"
U"\x1f0800\x1f1001\x1f1800\x1f2001\x1f2800\x1f3001\x1f3800\x1f4001\x1f4800\x1f5001\x1f5800\x1f6001\x1f6800\x1f7001\x1f7800\x1fa001\x1fa800\x1fb801\x1fc000\x1fc801\x1fd800\x1fe801\x218000\x230001\x230800\x231001\x231800\x232001\x232800\x233001\x233800\x234001"
U"\x234800\x235001\x235800\x236001\x236800\x237001\x237800\x238001\x238800\x239001\x239800\x23a001\x23a800\x23b001\x23b800\x23c001\x23c800\x23d001\x23d800\x23e001\x23e800\x23f001\x23f800\x240001\x240800\x245001\x245800\x246001\x246800\x247001\x247800\x248001"
U"\x248800\x249001\x249800\x24a001\x24a800\x24b001\x24b800\x24c001\x24c800\x24d001\x24d800\x24e001\x24e800\x24f001\x24f800\x250001\x250800\x251001\x251800\x252001\x252800\x253001\x253800\x254001\x254800\x255001\x255800\x256001\x256800\x257001\x257800\x258001"
U"\x258800\x259001\x259800\x25a001\x25a800\x25b001\x25b800\x25c001\x25c800\x25d001\x25d800\x25e001\x25e800\x25f001\x25f800\x260001\x261000\x261801\x262000\x262801\x263000\x263801\x264000\x264801\x265000\x265801\x266000\x266801\x267000\x268001\x268800\x269001"
U"\x269800\x26a001\x26a800\x26b001\x26b800\x26c001\x26c800\x26d001\x26d800\x26e001\x26e800\x26f001\x26f800\x270001\x270800\x271001\x271800\x272001\x272800\x273001\x273800\x274001\x274800\x275001\x275800\x276001\x276800\x277001\x277800\x278001\x278800\x279001"
U"\x279800\x27a001\x27a800\x27b001\x27b800\x27c001\x27c800\x27d001\x27d800\x27e001\x27e800\x27f001\x27f800\x280001\x280800\x281001\x281800\x282001\x282800\x283001\x283800\x284001\x284800\x285001\x285800\x286001\x286800\x287001\x287800\x288001\x288800\x289001"
U"\x289800\x28a001\x28a800\x28b001\x28b800\x28c001\x28c800\x28d001\x28d800\x28e001\x28e800\x28f001\x28f800\x290001\x290800\x291001\x291800\x292001\x292800\x293001\x293800\x294001\x294800\x295001\x295800\x296001\x296800\x297001\x297800\x298801\x2ab800\x850001"
U"\x863000\x863801\x864000\x866801\x867000\x9d0001\x9fb000\xe44801\xe45000\xe48001\xe5d800\xe5e801\xe60000\xf00001\xf00800\xf01001\xf01800\xf02001\xf02800\xf03001\xf03800\xf04001\xf04800\xf05001\xf05800\xf06001\xf06800\xf07001\xf07800\xf08001\xf08800\xf09001"
U"\xf09800\xf0a001\xf0a800\xf0b001\xf0b800\xf0c001\xf0c800\xf0d001\xf0d800\xf0e001\xf0e800\xf0f001\xf0f800\xf10001\xf10800\xf11001\xf11800\xf12001\xf12800\xf13001\xf13800\xf14001\xf14800\xf15001\xf15800\xf16001\xf16800\xf17001\xf17800\xf18001\xf18800\xf19001"
U"\xf19800\xf1a001\xf1a800\xf1b001\xf1b800\xf1c001\xf1c800\xf1d001\xf1d800\xf1e001\xf1e800\xf1f001\xf1f800\xf20001\xf20800\xf21001\xf21800\xf22001\xf22800\xf23001\xf23800\xf24001\xf24800\xf25001\xf25800\xf26001\xf26800\xf27001\xf27800\xf28001\xf28800\xf29001"
U"\xf29800\xf2a001\xf2a800\xf2b001\xf2b800\xf2c001\xf2c800\xf2d001\xf2d800\xf2e001\xf2e800\xf2f001\xf2f800\xf30001\xf30800\xf31001\xf31800\xf32001\xf32800\xf33001\xf33800\xf34001\xf34800\xf35001\xf35800\xf36001\xf36800\xf37001\xf37800\xf38001\xf38800\xf39001"
U"\xf39800\xf3a001\xf3a800\xf3b001\xf3b800\xf3c001\xf3c800\xf3d001\xf3d800\xf3e001\xf3e800\xf3f001\xf3f800\xf40001\xf40800\xf41001\xf41800\xf42001\xf42800\xf43001\xf43800\xf44001\xf44800\xf45001\xf45800\xf46001\xf46800\xf47001\xf47800\xf48001\xf48800\xf49001"
U"\xf49800\xf4a001\xf4a800\xf4f001\xf4f800\xf50001\xf50800\xf51001\xf51800\xf52001\xf52800\xf53001\xf53800\xf54001\xf54800\xf55001\xf55800\xf56001\xf56800\xf57001\xf57800\xf58001\xf58800\xf59001\xf59800\xf5a001\xf5a800\xf5b001\xf5b800\xf5c001\xf5c800\xf5d001"
U"\xf5d800\xf5e001\xf5e800\xf5f001\xf5f800\xf60001\xf60800\xf61001\xf61800\xf62001\xf62800\xf63001\xf63800\xf64001\xf64800\xf65001\xf65800\xf66001\xf66800\xf67001\xf67800\xf68001\xf68800\xf69001\xf69800\xf6a001\xf6a800\xf6b001\xf6b800\xf6c001\xf6c800\xf6d001"
U"\xf6d800\xf6e001\xf6e800\xf6f001\xf6f800\xf70001\xf70800\xf71001\xf71800\xf72001\xf72800\xf73001\xf73800\xf74001\xf74800\xf75001\xf75800\xf76001\xf76800\xf77001\xf77800\xf78001\xf78800\xf79001\xf79800\xf7a001\xf7a800\xf7b001\xf7b800\xf7c001\xf7c800\xf7d001"
U"\xf7d800\xf7e001\xf7e800\xf7f001\xf7f800\xf84001\xf88000\xf8c001\xf8f000\xf94001\xf98000\xf9c001\xfa0000\xfa4001\xfa7000\xfac801\xfad000\xfad801\xfae000\xfae801\xfaf000\xfaf801\xfb0000\xfb4001\xfb8000\xfc4001\xfc8000\xfcc001\xfd0000\xfd4001\xfd8000\xfdc001"
U"\xfde800\xfe4001\xfe6800\xfec001\xfee000\xff4001\xff6800\xffc001\xffe800\x1093001\x1093800\x1095001\x1096000\x1099001\x1099800\x10b0001\x10b8000\x10c1801\x10c2000\x125b001\x1268000\x1600001\x1618000\x1630001\x1630800\x1631001\x1632800\x1633801\x1634000\x1634801\x1635000\x1635801"
U"\x1636000\x1636801\x1638800\x1639001\x1639800\x163a801\x163b000\x163f001\x1640800\x1641001\x1641800\x1642001\x1642800\x1643001\x1643800\x1644001\x1644800\x1645001\x1645800\x1646001\x1646800\x1647001\x1647800\x1648001\x1648800\x1649001\x1649800\x164a001\x164a800\x164b001\x164b800\x164c001"
U"\x164c800\x164d001\x164d800\x164e001\x164e800\x164f001\x164f800\x1650001\x1650800\x1651001\x1651800\x1652001\x1652800\x1653001\x1653800\x1654001\x1654800\x1655001\x1655800\x1656001\x1656800\x1657001\x1657800\x1658001\x1658800\x1659001\x1659800\x165a001\x165a800\x165b001\x165b800\x165c001"
U"\x165c800\x165d001\x165d800\x165e001\x165e800\x165f001\x165f800\x1660001\x1660800\x1661001\x1661800\x1662001\x1662800\x1663001\x1663800\x1664001\x1664800\x1665001\x1665800\x1666001\x1666800\x1667001\x1667800\x1668001\x1668800\x1669001\x1669800\x166a001\x166a800\x166b001\x166b800\x166c001"
U"\x166c800\x166d001\x166d800\x166e001\x166e800\x166f001\x166f800\x1670001\x1670800\x1671001\x1671800\x1675801\x1676000\x1676801\x1677000\x1679001\x1679800\x5320001\x5320800\x5321001\x5321800\x5322001\x5322800\x5323001\x5323800\x5324001\x5324800\x5325001\x5325800\x5326001\x5326800\x5327001"
U"\x5327800\x5328001\x5328800\x5329001\x5329800\x532a001\x532a800\x532b001\x532b800\x532c001\x532c800\x532d001\x532d800\x532e001\x532e800\x532f001\x532f800\x5330001\x5330800\x5331001\x5331800\x5332001\x5332800\x5333001\x5333800\x5334001\x5334800\x5335001\x5335800\x5336001\x5336800\x5340001"
U"\x5340800\x5341001\x5341800\x5342001\x5342800\x5343001\x5343800\x5344001\x5344800\x5345001\x5345800\x5346001\x5346800\x5347001\x5347800\x5348001\x5348800\x5349001\x5349800\x534a001\x534a800\x534b001\x534b800\x534c001\x534c800\x534d001\x534d800\x5391001\x5391800\x5392001\x5392800\x5393001"
U"\x5393800\x5394001\x5394800\x5395001\x5395800\x5396001\x5396800\x5397001\x5397800\x5399001\x5399800\x539a001\x539a800\x539b001\x539b800\x539c001\x539c800\x539d001\x539d800\x539e001\x539e800\x539f001\x539f800\x53a0001\x53a0800\x53a1001\x53a1800\x53a2001\x53a2800\x53a3001\x53a3800\x53a4001"
U"\x53a4800\x53a5001\x53a5800\x53a6001\x53a6800\x53a7001\x53a7800\x53a8001\x53a8800\x53a9001\x53a9800\x53aa001\x53aa800\x53ab001\x53ab800\x53ac001\x53ac800\x53ad001\x53ad800\x53ae001\x53ae800\x53af001\x53af800\x53b0001\x53b0800\x53b1001\x53b1800\x53b2001\x53b2800\x53b3001\x53b3800\x53b4001"
U"\x53b4800\x53b5001\x53b5800\x53b6001\x53b6800\x53b7001\x53b7800\x53bc801\x53bd000\x53bd801\x53be000\x53be801\x53bf800\x53c0001\x53c0800\x53c1001\x53c1800\x53c2001\x53c2800\x53c3001\x53c3800\x53c5801\x53c6000\x53c6801\x53c7000\x53c8001\x53c8800\x53c9001\x53c9800\x53cb001\x53cb800\x53cc001"
U"\x53cc800\x53cd001\x53cd800\x53ce001\x53ce800\x53cf001\x53cf800\x53d0001\x53d0800\x53d1001\x53d1800\x53d2001\x53d2800\x53d3001\x53d3800\x53d4001\x53d4800\x53d5001\x53d7800\x53d8001\x53da800\x53db001\x53db800\x53dc001\x53dc800\x53dd001\x53dd800\x53de001\x53de800\x53df001\x53df800\x53e0001"
U"\x53e0800\x53e1001\x53e1800\x53e2001\x53e4000\x53e4801\x53e5000\x53e5801\x53e6800\x53e7001\x53e7800\x53e8001\x53e8800\x53e9001\x53e9800\x53ea001\x53ea800\x53eb001\x53eb800\x53ec001\x53ec800\x53ed001\x53ed800\x53ee001\x53ee800\x53fa801\x53fb000\x7f90801\x7f9d800\x8200001\x8214000\x8258001"
U"\x826a000\x82b8001\x82bd800\x82be001\x82c5800\x82c6001\x82c9800\x82ca001\x82cb000\x8640001\x8659800\x86a8001\x86b3000\x8c50001\x8c60000\xb720001\xb730000\xb750001\xb75c800\xf480001\xf491000", 1237}, binaryValues},
{"Changes_When_NFKC_Casefolded|CWKCF", {U""
U"\x0\x20801\x2d800\x50001\x50800\x54001\x54800\x55001\x55800\x56801\x57000\x57801\x58000\x59001\x5b000\x5c001\x5d800\x5e001\x5f800\x60001\x6b800\x6c001\x70000\x80001\x80800\x81001\x81800\x82001\x82800\x83001\x83800\x84001"
U"\x84800\x85001\x85800\x86001\x86800\x87001\x87800\x88001\x88800\x89001\x89800\x8a001\x8a800\x8b001\x8b800\x8c001\x8c800\x8d001\x8d800\x8e001\x8e800\x8f001\x8f800\x90001\x90800\x91001\x91800\x92001\x92800\x93001\x93800\x94001"
U"\x94800\x95001\x95800\x96001\x96800\x97001\x97800\x98001\x98800\x99001\x9a800\x9b001\x9b800\x9c801\x9d000\x9d801\x9e000\x9e801\x9f000\x9f801\xa1000\xa1801\xa2000\xa2801\xa3000\xa3801\xa4000\xa4801\xa5800\xa6001\xa6800\xa7001"
U"\xa7800\xa8001\xa8800\xa9001\xa9800\xaa001\xaa800\xab001\xab800\xac001\xac800\xad001\xad800\xae001\xae800\xaf001\xaf800\xb0001\xb0800\xb1001\xb1800\xb2001\xb2800\xb3001\xb3800\xb4001\xb4800\xb5001\xb5800\xb6001\xb6800\xb7001"
U"\xb7800\xb8001\xb8800\xb9001\xb9800\xba001\xba800\xbb001\xbb800\xbc001\xbd000\xbd801\xbe000\xbe801\xbf000\xbf801\xc0000\xc0801\xc1800\xc2001\xc2800\xc3001\xc4000\xc4801\xc6000\xc7001\xc9000\xc9801\xca800\xcb001\xcc800\xce001"
U"\xcf000\xcf801\xd0800\xd1001\xd1800\xd2001\xd2800\xd3001\xd4000\xd4801\xd5000\xd6001\xd6800\xd7001\xd8000\xd8801\xda000\xda801\xdb000\xdb801\xdc800\xde001\xde800\xe2001\xe7000\xe7801\xe8000\xe8801\xe9000\xe9801\xea000\xea801"
U"\xeb000\xeb801\xec000\xec801\xed000\xed801\xee000\xef001\xef800\xf0001\xf0800\xf1001\xf1800\xf2001\xf2800\xf3001\xf3800\xf4001\xf4800\xf5001\xf5800\xf6001\xf6800\xf7001\xf7800\xf8801\xfa800\xfb001\xfc800\xfd001\xfd800\xfe001"
U"\xfe800\xff001\xff800\x100001\x100800\x101001\x101800\x102001\x102800\x103001\x103800\x104001\x104800\x105001\x105800\x106001\x106800\x107001\x107800\x108001\x108800\x109001\x109800\x10a001\x10a800\x10b001\x10b800\x10c001\x10c800\x10d001\x10d800\x10e001"
U"\x10e800\x10f001\x10f800\x110001\x110800\x111001\x111800\x112001\x112800\x113001\x113800\x114001\x114800\x115001\x115800\x116001\x116800\x117001\x117800\x118001\x118800\x119001\x119800\x11d001\x11e000\x11e801\x11f800\x120801\x121000\x121801\x123800\x124001"
U"\x124800\x125001\x125800\x126001\x126800\x127001\x127800\x158001\x15c800\x16c001\x16f000\x170001\x172800\x1a0001\x1a1000\x1a1801\x1a3000\x1a7801\x1a8000\x1b8001\x1b8800\x1b9001\x1b9800\x1ba001\x1ba800\x1bb001\x1bb800\x1bd001\x1bd800\x1bf001\x1c0000\x1c2001"
U"\x1c5800\x1c6001\x1c6800\x1c7001\x1c8000\x1c8801\x1d1000\x1d1801\x1d6000\x1e1001\x1e1800\x1e7801\x1eb800\x1ec001\x1ec800\x1ed001\x1ed800\x1ee001\x1ee800\x1ef001\x1ef800\x1f0001\x1f0800\x1f1001\x1f1800\x1f2001\x1f2800\x1f3001\x1f3800\x1f4001\x1f4800\x1f5001"
U"\x1f5800\x1f6001\x1f6800\x1f7001\x1f7800\x1f8001\x1f9800\x1fa001\x1fb000\x1fb801\x1fc000\x1fc801\x1fd800\x1fe801\x218000\x230001\x230800\x231001\x231800\x232001\x232800\x233001\x233800\x234001\x234800\x235001\x235800\x236001\x236800\x237001\x237800\x238001"
U"\x238800\x239001\x239800\x23a001\x23a800\x23b001\x23b800\x23c001\x23c800\x23d001\x23d800\x23e001\x23e800\x23f001\x23f800\x240001\x240800\x245001\x245800\x246001\x246800\x247001\x247800\x248001\x248800\x249001\x249800\x24a001\x24a800\x24b001\x24b800\x24c001"
U"\x24c800\x24d001\x24d800\x24e001\x24e800\x24f001\x24f800\x250001\x250800\x251001\x251800\x252001\x252800\x253001\x253800\x254001\x254800\x255001\x255800\x256001\x256800\x257001\x257800\x258001\x258800\x259001\x259800\x25a001\x25a800\x25b001\x25b800\x25c001"
U"\x25c800\x25d001\x25d800\x25e001\x25e800\x25f001\x25f800\x260001\x261000\x261801\x262000\x262801\x263000\x263801\x264000\x264801\x265000\x265801\x266000\x266801\x267000\x268001\x268800\x269001\x269800\x26a001\x26a800\x26b001\x26b800\x26c001\x26c800\x26d001"
U"\x26d800\x26e001\x26e800\x26f001\x26f800\x270001\x270800\x271001\x271800\x272001\x272800\x273001\x273800\x274001\x274800\x275001\x275800\x276001\x276800\x277001\x277800\x278001\x278800\x279001\x279800\x27a001\x27a800\x27b001\x27b800\x27c001\x27c800\x27d001"
U"\x27d800\x27e001\x27e800\x27f001\x27f800\x280001\x280800\x281001\x281800\x282001\x282800\x283001\x283800\x284001\x284800\x285001\x285800\x286001\x286800\x287001\x287800\x288001\x288800\x289001\x289800\x28a001\x28a800\x28b001\x28b800\x28c001\x28c800\x28d001"
U"\x28d800\x28e001\x28e800\x28f001\x28f800\x290001\x290800\x291001\x291800\x292001\x292800\x293001\x293800\x294001\x294800\x295001\x295800\x296001\x296800\x297001\x297800\x298801\x2ab800\x2c3801\x2c4000\x30e001\x30e800\x33a801\x33c800\x4ac001\x4b0000\x4ee001"
U"\x4ef000\x4ef801\x4f0000\x519801\x51a000\x51b001\x51b800\x52c801\x52e000\x52f001\x52f800\x5ae001\x5af000\x719801\x71a000\x759801\x75a000\x76e001\x76f000\x786001\x786800\x7a1801\x7a2000\x7a6801\x7a7000\x7a9001\x7a9800\x7ab801\x7ac000\x7ae001\x7ae800\x7b4801"
U"\x7b5000\x7b9801\x7ba000\x7ba801\x7bd000\x7c0801\x7c1000\x7c9801\x7ca000\x7ce801\x7cf000\x7d1001\x7d1800\x7d3801\x7d4000\x7d6001\x7d6800\x7dc801\x7dd000\x850001\x863000\x863801\x864000\x866801\x867000\x87e001\x87e800\x8af801\x8b0800\x9fc001\x9ff000\xbda001"
U"\xbdb000\xc05801\xc08000\xe40001\xe45000\xe48001\xe5d800\xe5e801\xe60000\xe96001\xe97800\xe98001\xe9d800\xe9e001\xea7000\xea7801\xeb5800\xebc001\xebc800\xecd801\xee0000\xf00001\xf00800\xf01001\xf01800\xf02001\xf02800\xf03001\xf03800\xf04001\xf04800\xf05001"
U"\xf05800\xf06001\xf06800\xf07001\xf07800\xf08001\xf08800\xf09001\xf09800\xf0a001\xf0a800\xf0b001\xf0b800\xf0c001\xf0c800\xf0d001\xf0d800\xf0e001\xf0e800\xf0f001\xf0f800\xf10001\xf10800\xf11001\xf11800\xf12001\xf12800\xf13001\xf13800\xf14001\xf14800\xf15001"
U"\xf15800\xf16001\xf16800\xf17001\xf17800\xf18001\xf18800\xf19001\xf19800\xf1a001\xf1a800\xf1b001\xf1b800\xf1c001\xf1c800\xf1d001\xf1d800\xf1e001\xf1e800\xf1f001\xf1f800\xf20001\xf20800\xf21001\xf21800\xf22001\xf22800\xf23001\xf23800\xf24001\xf24800\xf25001"
U"\xf25800\xf26001\xf26800\xf27001\xf27800\xf28001\xf28800\xf29001\xf29800\xf2a001\xf2a800\xf2b001\xf2b800\xf2c001\xf2c800\xf2d001\xf2d800\xf2e001\xf2e800\xf2f001\xf2f800\xf30001\xf30800\xf31001\xf31800\xf32001\xf32800\xf33001\xf33800\xf34001\xf34800\xf35001"
U"\xf35800\xf36001\xf36800\xf37001\xf37800\xf38001\xf38800\xf39001\xf39800\xf3a001\xf3a800\xf3b001\xf3b800\xf3c001\xf3c800\xf3d001\xf3d800\xf3e001\xf3e800\xf3f001\xf3f800\xf40001\xf40800\xf41001\xf41800\xf42001\xf42800\xf43001\xf43800\xf44001\xf44800\xf45001"
U"\xf45800\xf46001\xf46800\xf47001\xf47800\xf48001\xf48800\xf49001\xf49800\xf4a001\xf4a800\xf4d001\xf4e000\xf4f001\xf4f800\xf50001\xf50800\xf51001\xf51800\xf52001\xf52800\xf53001\xf53800\xf54001\xf54800\xf55001\xf55800\xf56001\xf56800\xf57001\xf57800\xf58001"
U"\xf58800\xf59001\xf59800\xf5a001\xf5a800\xf5b001\xf5b800\xf5c001\xf5c800\xf5d001\xf5d800\xf5e001\xf5e800\xf5f001\xf5f800\xf60001\xf60800\xf61001\xf61800\xf62001\xf62800\xf63001\xf63800\xf64001\xf64800\xf65001\xf65800\xf66001\xf66800\xf67001\xf67800\xf68001"
U"\xf68800\xf69001\xf69800\xf6a001\xf6a800\xf6b001\xf6b800\xf6c001\xf6c800\xf6d001\xf6d800\xf6e001\xf6e800\xf6f001\xf6f800\xf70001\xf70800\xf71001\xf71800\xf72001\xf72800\xf73001\xf73800\xf74001\xf74800\xf75001\xf75800\xf76001\xf76800\xf77001\xf77800\xf78001"
U"\xf78800\xf79001\xf79800\xf7a001\xf7a800\xf7b001\xf7b800\xf7c001\xf7c800\xf7d001\xf7d800\xf7e001\xf7e800\xf7f001\xf7f800\xf84001\xf88000\xf8c001\xf8f000\xf94001\xf98000\xf9c001\xfa0000\xfa4001\xfa7000\xfac801\xfad000\xfad801\xfae000\xfae801\xfaf000\xfaf801"
U"\xfb0000\xfb4001\xfb8000\xfb8801\xfb9000\xfb9801\xfba000\xfba801\xfbb000\xfbb801\xfbc000\xfbc801\xfbd000\xfbd801\xfbe000\xfbe801\xfbf000\xfc0001\xfd8000\xfd9001\xfda800\xfdb801\xfe2800\xfe3801\xfe8000\xfe9801\xfea000\xfec001\xfee000\xfee801\xff0000\xff1801"
U"\xff2000\xff4001\xff8000\xff9001\xffa800\xffb801\xfff800\x1000001\x1008000\x1008801\x1009000\x100b801\x100c000\x1012001\x1013800\x1015001\x1018000\x1019801\x101a800\x101b001\x101c000\x101e001\x101e800\x101f001\x101f800\x1023801\x1025000\x102b801\x102c000\x102f801\x1039000\x103a001"
U"\x1047800\x1048001\x104e800\x1054001\x1054800\x1080001\x1082000\x1082801\x1084000\x1084801\x108a000\x108a801\x108b800\x108c801\x108f000\x1090001\x1091800\x1092001\x1092800\x1093001\x1093800\x1094001\x1094800\x1095001\x1097000\x1097801\x109d000\x109d801\x10a0800\x10a2801\x10a5000\x10a8001"
U"\x10c0000\x10c1801\x10c2000\x10c4801\x10c5000\x1116001\x1117000\x1117801\x1118800\x1194801\x1195800\x1230001\x1275800\x1506001\x1506800\x153a001\x153b800\x156e001\x156e800\x1600001\x1618000\x1630001\x1630800\x1631001\x1632800\x1633801\x1634000\x1634801\x1635000\x1635801\x1636000\x1636801"
U"\x1638800\x1639001\x1639800\x163a801\x163b000\x163e001\x1640800\x1641001\x1641800\x1642001\x1642800\x1643001\x1643800\x1644001\x1644800\x1645001\x1645800\x1646001\x1646800\x1647001\x1647800\x1648001\x1648800\x1649001\x1649800\x164a001\x164a800\x164b001\x164b800\x164c001\x164c800\x164d001"
U"\x164d800\x164e001\x164e800\x164f001\x164f800\x1650001\x1650800\x1651001\x1651800\x1652001\x1652800\x1653001\x1653800\x1654001\x1654800\x1655001\x1655800\x1656001\x1656800\x1657001\x1657800\x1658001\x1658800\x1659001\x1659800\x165a001\x165a800\x165b001\x165b800\x165c001\x165c800\x165d001"
U"\x165d800\x165e001\x165e800\x165f001\x165f800\x1660001\x1660800\x1661001\x1661800\x1662001\x1662800\x1663001\x1663800\x1664001\x1664800\x1665001\x1665800\x1666001\x1666800\x1667001\x1667800\x1668001\x1668800\x1669001\x1669800\x166a001\x166a800\x166b001\x166b800\x166c001\x166c800\x166d001"
U"\x166d800\x166e001\x166e800\x166f001\x166f800\x1670001\x1670800\x1671001\x1671800\x1675801\x1676000\x1676801\x1677000\x1679001\x1679800\x16b7801\x16b8000\x174f801\x1750000\x1779801\x177a000\x1780001\x17eb000\x1800001\x1800800\x181b001\x181b800\x181c001\x181d800\x184d801\x184e800\x184f801"
U"\x1850000\x187f801\x1880000\x1898801\x18c7800\x18c9001\x18d0000\x1900001\x190f800\x1910001\x1924000\x1928001\x193f800\x1940001\x1a00000\x5320001\x5320800\x5321001\x5321800\x5322001\x5322800\x5323001\x5323800\x5324001\x5324800\x5325001\x5325800\x5326001\x5326800\x5327001\x5327800\x5328001"
U"\x5328800\x5329001\x5329800\x532a001\x532a800\x532b001\x532b800\x532c001\x532c800\x532d001\x532d800\x532e001\x532e800\x532f001\x532f800\x5330001\x5330800\x5331001\x5331800\x5332001\x5332800\x5333001\x5333800\x5334001\x5334800\x5335001\x5335800\x5336001\x5336800\x5340001\x5340800\x5341001"
U"\x5341800\x5342001\x5342800\x5343001\x5343800\x5344001\x5344800\x5345001\x5345800\x5346001\x5346800\x5347001\x5347800\x5348001\x5348800\x5349001\x5349800\x534a001\x534a800\x534b001\x534b800\x534c001\x534c800\x534d001\x534d800\x534e001\x534f000\x5391001\x5391800\x5392001\x5392800\x5393001"
U"\x5393800\x5394001\x5394800\x5395001\x5395800\x5396001\x5396800\x5397001\x5397800\x5399001\x5399800\x539a001\x539a800\x539b001\x539b800\x539c001\x539c800\x539d001\x539d800\x539e001\x539e800\x539f001\x539f800\x53a0001\x53a0800\x53a1001\x53a1800\x53a2001\x53a2800\x53a3001\x53a3800\x53a4001"
U"\x53a4800\x53a5001\x53a5800\x53a6001\x53a6800\x53a7001\x53a7800\x53a8001\x53a8800\x53a9001\x53a9800\x53aa001\x53aa800\x53ab001\x53ab800\x53ac001\x53ac800\x53ad001\x53ad800\x53ae001\x53ae800\x53af001\x53af800\x53b0001\x53b0800\x53b1001\x53b1800\x53b2001\x53b2800\x53b3001\x53b3800\x53b4001"
U"\x53b4800\x53b5001\x53b5800\x53b6001\x53b6800\x53b7001\x53b7800\x53b8001\x53b8800\x53bc801\x53bd000\x53bd801\x53be000\x53be801\x53bf800\x53c0001\x53c0800\x53c1001\x53c1800\x53c2001\x53c2800\x53c3001\x53c3800\x53c5801\x53c6000\x53c6801\x53c7000\x53c8001\x53c8800\x53c9001\x53c9800\x53cb001"
U"\x53cb800\x53cc001\x53cc800\x53cd001\x53cd800\x53ce001\x53ce800\x53cf001\x53cf800\x53d0001\x53d0800\x53d1001\x53d1800\x53d2001\x53d2800\x53d3001\x53d3800\x53d4001\x53d4800\x53d5001\x53d7800\x53d8001\x53da800\x53db001\x53db800\x53dc001\x53dc800\x53dd001\x53dd800\x53de001\x53de800\x53df001"
U"\x53df800\x53e0001\x53e0800\x53e1001\x53e1800\x53e2001\x53e4000\x53e4801\x53e5000\x53e5801\x53e6800\x53e7001\x53e7800\x53e8001\x53e8800\x53e9001\x53e9800\x53ea001\x53ea800\x53eb001\x53eb800\x53ec001\x53ec800\x53ed001\x53ed800\x53ee001\x53ee800\x53f8801\x53fb000\x53fc001\x53fd000\x55ae001"
U"\x55b0000\x55b4801\x55b5000\x55b8001\x55e0000\x7c80001\x7d07000\x7d08001\x7d08800\x7d09001\x7d09800\x7d0a801\x7d0f800\x7d10001\x7d10800\x7d11001\x7d11800\x7d12801\x7d13800\x7d15001\x7d37000\x7d38001\x7d6d000\x7d80001\x7d83800\x7d89801\x7d8c000\x7d8e801\x7d8f000\x7d8f801\x7d9b800\x7d9c001"
U"\x7d9e800\x7d9f001\x7d9f800\x7da0001\x7da1000\x7da1801\x7da2800\x7da3001\x7dd9000\x7de9801\x7e9f000\x7ea8001\x7ec8000\x7ec9001\x7ee4000\x7ef8001\x7efe800\x7f00001\x7f0d000\x7f18001\x7f22800\x7f23801\x7f29800\x7f2a001\x7f33800\x7f34001\x7f36000\x7f38001\x7f39800\x7f3a001\x7f3a800\x7f3b001"
U"\x7f7e800\x7f7f801\x7f80000\x7f80801\x7fdf800\x7fe1001\x7fe4000\x7fe5001\x7fe8000\x7fe9001\x7fec000\x7fed001\x7fee800\x7ff0001\x7ff3800\x7ff4001\x7ff7800\x7ff8001\x7ffc800\x8200001\x8214000\x8258001\x826a000\x82b8001\x82bd800\x82be001\x82c5800\x82c6001\x82c9800\x82ca001\x82cb000\x83c0801"
U"\x83c3000\x83c3801\x83d8800\x83d9001\x83dd800\x8640001\x8659800\x86a8001\x86b3000\x8c50001\x8c60000\xb720001\xb730000\xb750001\xb75c800\xde50001\xde52000\xe66b001\xe67d000\xe8af001\xe8b2800\xe8b9801\xe8bd800\xe8dd801\xe8e0800\xea00001\xea2a800\xea2b001\xea4e800\xea4f001\xea50000\xea51001"
U"\xea51800\xea52801\xea53800\xea54801\xea56800\xea57001\xea5d000\xea5d801\xea5e000\xea5e801\xea62000\xea62801\xea83000\xea83801\xea85800\xea86801\xea8a800\xea8b001\xea8e800\xea8f001\xea9d000\xea9d801\xea9f800\xeaa0001\xeaa2800\xeaa3001\xeaa3800\xeaa5001\xeaa8800\xeaa9001\xeb53000\xeb54001"
U"\xebe6000\xebe7001\xec00000\xf018001\xf037000\xf480001\xf491000\xf700001\xf702000\xf702801\xf710000\xf710801\xf711800\xf712001\xf712800\xf713801\xf714000\xf714801\xf719800\xf71a001\xf71c000\xf71c801\xf71d000\xf71d801\xf71e000\xf721001\xf721800\xf723801\xf724000\xf724801\xf725000\xf725801"
U"\xf726000\xf726801\xf728000\xf728801\xf729800\xf72a001\xf72a800\xf72b801\xf72c000\xf72c801\xf72d000\xf72d801\xf72e000\xf72e801\xf72f000\xf72f801\xf730000\xf730801\xf731800\xf732001\xf732800\xf733801\xf735800\xf736001\xf739800\xf73a001\xf73c000\xf73c801\xf73e800\xf73f001\xf73f800\xf740001"
U"\xf745000\xf745801\xf74e000\xf750801\xf752000\xf752801\xf755000\xf755801\xf75e000\xf880001\xf885800\xf888001\xf897800\xf898001\xf8a8000\xf8b5001\xf8b6800\xf8c8001\xf8c8800\xf900001\xf901800\xf908001\xf91e000\xf920001\xf924800\xf928001\xf929000\xfdf8001\xfdfd000\x17c00001\x17d0f000\x70000001"
U"\x70800000", 1697}, binaryValues},
{"Changes_When_Titlecased|CWT", {U""
U"\x0\x30801\x3d800\x5a801\x5b000\x6f801\x7b800\x7c001\x80000\x80801\x81000\x81801\x82000\x82801\x83000\x83801\x84000\x84801\x85000\x85801\x86000\x86801\x87000\x87801\x88000\x88801\x89000\x89801\x8a000\x8a801\x8b000\x8b801"
U"\x8c000\x8c801\x8d000\x8d801\x8e000\x8e801\x8f000\x8f801\x90000\x90801\x91000\x91801\x92000\x92801\x93000\x93801\x94000\x94801\x95000\x95801\x96000\x96801\x97000\x97801\x98000\x98801\x99000\x99801\x9a000\x9a801\x9b000\x9b801"
U"\x9c000\x9d001\x9d800\x9e001\x9e800\x9f001\x9f800\xa0001\xa0800\xa1001\xa1800\xa2001\xa2800\xa3001\xa3800\xa4001\xa5000\xa5801\xa6000\xa6801\xa7000\xa7801\xa8000\xa8801\xa9000\xa9801\xaa000\xaa801\xab000\xab801\xac000\xac801"
U"\xad000\xad801\xae000\xae801\xaf000\xaf801\xb0000\xb0801\xb1000\xb1801\xb2000\xb2801\xb3000\xb3801\xb4000\xb4801\xb5000\xb5801\xb6000\xb6801\xb7000\xb7801\xb8000\xb8801\xb9000\xb9801\xba000\xba801\xbb000\xbb801\xbc000\xbd001"
U"\xbd800\xbe001\xbe800\xbf001\xc0800\xc1801\xc2000\xc2801\xc3000\xc4001\xc4800\xc6001\xc6800\xc9001\xc9800\xca801\xcb000\xcc801\xce000\xcf001\xcf800\xd0801\xd1000\xd1801\xd2000\xd2801\xd3000\xd4001\xd4800\xd6801\xd7000\xd8001"
U"\xd8800\xda001\xda800\xdb001\xdb800\xdc801\xdd000\xde801\xdf000\xdf801\xe0000\xe2001\xe2800\xe3001\xe4000\xe4801\xe5800\xe6001\xe6800\xe7001\xe7800\xe8001\xe8800\xe9001\xe9800\xea001\xea800\xeb001\xeb800\xec001\xec800\xed001"
U"\xed800\xee001\xef000\xef801\xf0000\xf0801\xf1000\xf1801\xf2000\xf2801\xf3000\xf3801\xf4000\xf4801\xf5000\xf5801\xf6000\xf6801\xf7000\xf7801\xf9000\xf9801\xfa000\xfa801\xfb000\xfc801\xfd000\xfd801\xfe000\xfe801\xff000\xff801"
U"\x100000\x100801\x101000\x101801\x102000\x102801\x103000\x103801\x104000\x104801\x105000\x105801\x106000\x106801\x107000\x107801\x108000\x108801\x109000\x109801\x10a000\x10a801\x10b000\x10b801\x10c000\x10c801\x10d000\x10d801\x10e000\x10e801\x10f000\x10f801"
U"\x110000\x111801\x112000\x112801\x113000\x113801\x114000\x114801\x115000\x115801\x116000\x116801\x117000\x117801\x118000\x118801\x119000\x119801\x11a000\x11e001\x11e800\x11f801\x120800\x121001\x121800\x123801\x124000\x124801\x125000\x125801\x126000\x126801"
U"\x127000\x127801\x12a800\x12b001\x12c000\x12c801\x12d000\x12d801\x12e800\x130001\x131000\x131801\x133800\x134001\x136800\x137801\x138000\x138801\x139800\x13a801\x13b000\x13e801\x13f000\x140001\x140800\x141001\x142000\x143801\x146800\x149001\x149800\x14e801"
U"\x14f800\x1a2801\x1a3000\x1b8801\x1b9000\x1b9801\x1ba000\x1bb801\x1bc000\x1bd801\x1bf000\x1c8001\x1c8800\x1d6001\x1e7800\x1e8001\x1e9000\x1ea801\x1ec000\x1ec801\x1ed000\x1ed801\x1ee000\x1ee801\x1ef000\x1ef801\x1f0000\x1f0801\x1f1000\x1f1801\x1f2000\x1f2801"
U"\x1f3000\x1f3801\x1f4000\x1f4801\x1f5000\x1f5801\x1f6000\x1f6801\x1f7000\x1f7801\x1fa000\x1fa801\x1fb000\x1fc001\x1fc800\x1fd801\x1fe000\x218001\x230000\x230801\x231000\x231801\x232000\x232801\x233000\x233801\x234000\x234801\x235000\x235801\x236000\x236801"
U"\x237000\x237801\x238000\x238801\x239000\x239801\x23a000\x23a801\x23b000\x23b801\x23c000\x23c801\x23d000\x23d801\x23e000\x23e801\x23f000\x23f801\x240000\x240801\x241000\x245801\x246000\x246801\x247000\x247801\x248000\x248801\x249000\x249801\x24a000\x24a801"
U"\x24b000\x24b801\x24c000\x24c801\x24d000\x24d801\x24e000\x24e801\x24f000\x24f801\x250000\x250801\x251000\x251801\x252000\x252801\x253000\x253801\x254000\x254801\x255000\x255801\x256000\x256801\x257000\x257801\x258000\x258801\x259000\x259801\x25a000\x25a801"
U"\x25b000\x25b801\x25c000\x25c801\x25d000\x25d801\x25e000\x25e801\x25f000\x25f801\x260000\x261001\x261800\x262001\x262800\x263001\x263800\x264001\x264800\x265001\x265800\x266001\x266800\x267001\x268000\x268801\x269000\x269801\x26a000\x26a801\x26b000\x26b801"
U"\x26c000\x26c801\x26d000\x26d801\x26e000\x26e801\x26f000\x26f801\x270000\x270801\x271000\x271801\x272000\x272801\x273000\x273801\x274000\x274801\x275000\x275801\x276000\x276801\x277000\x277801\x278000\x278801\x279000\x279801\x27a000\x27a801\x27b000\x27b801"
U"\x27c000\x27c801\x27d000\x27d801\x27e000\x27e801\x27f000\x27f801\x280000\x280801\x281000\x281801\x282000\x282801\x283000\x283801\x284000\x284801\x285000\x285801\x286000\x286801\x287000\x287801\x288000\x288801\x289000\x289801\x28a000\x28a801\x28b000\x28b801"
U"\x28c000\x28c801\x28d000\x28d801\x28e000\x28e801\x28f000\x28f801\x290000\x290801\x291000\x291801\x292000\x292801\x293000\x293801\x294000\x294801\x295000\x295801\x296000\x296801\x297000\x297801\x298000\x2b0801\x2c4000\x9fc001\x9ff000\xe40001\xe44800\xe45001"
U"\xe45800\xebc801\xebd000\xebe801\xebf000\xec7001\xec7800\xf00801\xf01000\xf01801\xf02000\xf02801\xf03000\xf03801\xf04000\xf04801\xf05000\xf05801\xf06000\xf06801\xf07000\xf07801\xf08000\xf08801\xf09000\xf09801\xf0a000\xf0a801\xf0b000\xf0b801\xf0c000\xf0c801"
U"\xf0d000\xf0d801\xf0e000\xf0e801\xf0f000\xf0f801\xf10000\xf10801\xf11000\xf11801\xf12000\xf12801\xf13000\xf13801\xf14000\xf14801\xf15000\xf15801\xf16000\xf16801\xf17000\xf17801\xf18000\xf18801\xf19000\xf19801\xf1a000\xf1a801\xf1b000\xf1b801\xf1c000\xf1c801"
U"\xf1d000\xf1d801\xf1e000\xf1e801\xf1f000\xf1f801\xf20000\xf20801\xf21000\xf21801\xf22000\xf22801\xf23000\xf23801\xf24000\xf24801\xf25000\xf25801\xf26000\xf26801\xf27000\xf27801\xf28000\xf28801\xf29000\xf29801\xf2a000\xf2a801\xf2b000\xf2b801\xf2c000\xf2c801"
U"\xf2d000\xf2d801\xf2e000\xf2e801\xf2f000\xf2f801\xf30000\xf30801\xf31000\xf31801\xf32000\xf32801\xf33000\xf33801\xf34000\xf34801\xf35000\xf35801\xf36000\xf36801\xf37000\xf37801\xf38000\xf38801\xf39000\xf39801\xf3a000\xf3a801\xf3b000\xf3b801\xf3c000\xf3c801"
U"\xf3d000\xf3d801\xf3e000\xf3e801\xf3f000\xf3f801\xf40000\xf40801\xf41000\xf41801\xf42000\xf42801\xf43000\xf43801\xf44000\xf44801\xf45000\xf45801\xf46000\xf46801\xf47000\xf47801\xf48000\xf48801\xf49000\xf49801\xf4a000\xf4a801\xf4e000\xf50801\xf51000\xf51801"
U"\xf52000\xf52801\xf53000\xf53801\xf54000\xf54801\xf55000\xf55801\xf56000\xf56801\xf57000\xf57801\xf58000\xf58801\xf59000\xf59801\xf5a000\xf5a801\xf5b000\xf5b801\xf5c000\xf5c801\xf5d000\xf5d801\xf5e000\xf5e801\xf5f000\xf5f801\xf60000\xf60801\xf61000\xf61801"
U"\xf62000\xf62801\xf63000\xf63801\xf64000\xf64801\xf65000\xf65801\xf66000\xf66801\xf67000\xf67801\xf68000\xf68801\xf69000\xf69801\xf6a000\xf6a801\xf6b000\xf6b801\xf6c000\xf6c801\xf6d000\xf6d801\xf6e000\xf6e801\xf6f000\xf6f801\xf70000\xf70801\xf71000\xf71801"
U"\xf72000\xf72801\xf73000\xf73801\xf74000\xf74801\xf75000\xf75801\xf76000\xf76801\xf77000\xf77801\xf78000\xf78801\xf79000\xf79801\xf7a000\xf7a801\xf7b000\xf7b801\xf7c000\xf7c801\xf7d000\xf7d801\xf7e000\xf7e801\xf7f000\xf7f801\xf84000\xf88001\xf8b000\xf90001"
U"\xf94000\xf98001\xf9c000\xfa0001\xfa3000\xfa8001\xfac000\xfb0001\xfb4000\xfb8001\xfbf000\xfc0001\xfc4000\xfc8001\xfcc000\xfd0001\xfd4000\xfd8001\xfda800\xfdb001\xfdc000\xfdf001\xfdf800\xfe1001\xfe2800\xfe3001\xfe4000\xfe8001\xfea000\xfeb001\xfec000\xff0001"
U"\xff4000\xff9001\xffa800\xffb001\xffc000\x10a7001\x10a7800\x10b8001\x10c0000\x10c2001\x10c2800\x1268001\x1275000\x1618001\x1630000\x1630801\x1631000\x1632801\x1633800\x1634001\x1634800\x1635001\x1635800\x1636001\x1636800\x1639801\x163a000\x163b001\x163b800\x1640801\x1641000\x1641801"
U"\x1642000\x1642801\x1643000\x1643801\x1644000\x1644801\x1645000\x1645801\x1646000\x1646801\x1647000\x1647801\x1648000\x1648801\x1649000\x1649801\x164a000\x164a801\x164b000\x164b801\x164c000\x164c801\x164d000\x164d801\x164e000\x164e801\x164f000\x164f801\x1650000\x1650801\x1651000\x1651801"
U"\x1652000\x1652801\x1653000\x1653801\x1654000\x1654801\x1655000\x1655801\x1656000\x1656801\x1657000\x1657801\x1658000\x1658801\x1659000\x1659801\x165a000\x165a801\x165b000\x165b801\x165c000\x165c801\x165d000\x165d801\x165e000\x165e801\x165f000\x165f801\x1660000\x1660801\x1661000\x1661801"
U"\x1662000\x1662801\x1663000\x1663801\x1664000\x1664801\x1665000\x1665801\x1666000\x1666801\x1667000\x1667801\x1668000\x1668801\x1669000\x1669801\x166a000\x166a801\x166b000\x166b801\x166c000\x166c801\x166d000\x166d801\x166e000\x166e801\x166f000\x166f801\x1670000\x1670801\x1671000\x1671801"
U"\x1672000\x1676001\x1676800\x1677001\x1677800\x1679801\x167a000\x1680001\x1693000\x1693801\x1694000\x1696801\x1697000\x5320801\x5321000\x5321801\x5322000\x5322801\x5323000\x5323801\x5324000\x5324801\x5325000\x5325801\x5326000\x5326801\x5327000\x5327801\x5328000\x5328801\x5329000\x5329801"
U"\x532a000\x532a801\x532b000\x532b801\x532c000\x532c801\x532d000\x532d801\x532e000\x532e801\x532f000\x532f801\x5330000\x5330801\x5331000\x5331801\x5332000\x5332801\x5333000\x5333801\x5334000\x5334801\x5335000\x5335801\x5336000\x5336801\x5337000\x5340801\x5341000\x5341801\x5342000\x5342801"
U"\x5343000\x5343801\x5344000\x5344801\x5345000\x5345801\x5346000\x5346801\x5347000\x5347801\x5348000\x5348801\x5349000\x5349801\x534a000\x534a801\x534b000\x534b801\x534c000\x534c801\x534d000\x534d801\x534e000\x5391801\x5392000\x5392801\x5393000\x5393801\x5394000\x5394801\x5395000\x5395801"
U"\x5396000\x5396801\x5397000\x5397801\x5398000\x5399801\x539a000\x539a801\x539b000\x539b801\x539c000\x539c801\x539d000\x539d801\x539e000\x539e801\x539f000\x539f801\x53a0000\x53a0801\x53a1000\x53a1801\x53a2000\x53a2801\x53a3000\x53a3801\x53a4000\x53a4801\x53a5000\x53a5801\x53a6000\x53a6801"
U"\x53a7000\x53a7801\x53a8000\x53a8801\x53a9000\x53a9801\x53aa000\x53aa801\x53ab000\x53ab801\x53ac000\x53ac801\x53ad000\x53ad801\x53ae000\x53ae801\x53af000\x53af801\x53b0000\x53b0801\x53b1000\x53b1801\x53b2000\x53b2801\x53b3000\x53b3801\x53b4000\x53b4801\x53b5000\x53b5801\x53b6000\x53b6801"
U"\x53b7000\x53b7801\x53b8000\x53bd001\x53bd800\x53be001\x53be800\x53bf801\x53c0000\x53c0801\x53c1000\x53c1801\x53c2000\x53c2801\x53c3000\x53c3801\x53c4000\x53c6001\x53c6800\x53c8801\x53c9000\x53c9801\x53ca800\x53cb801\x53cc000\x53cc801\x53cd000\x53cd801\x53ce000\x53ce801\x53cf000\x53cf801"
U"\x53d0000\x53d0801\x53d1000\x53d1801\x53d2000\x53d2801\x53d3000\x53d3801\x53d4000\x53d4801\x53d5000\x53da801\x53db000\x53db801\x53dc000\x53dc801\x53dd000\x53dd801\x53de000\x53de801\x53df000\x53df801\x53e0000\x53e0801\x53e1000\x53e1801\x53e2000\x53e4001\x53e4800\x53e5001\x53e5800\x53e6801"
U"\x53e7000\x53e7801\x53e8000\x53e8801\x53e9000\x53e9801\x53ea000\x53ea801\x53eb000\x53eb801\x53ec000\x53ec801\x53ed000\x53ed801\x53ee000\x53fb001\x53fb800\x55a9801\x55aa000\x55b8001\x55e0000\x7d80001\x7d83800\x7d89801\x7d8c000\x7fa0801\x7fad800\x8214001\x8228000\x826c001\x827e000\x82cb801"
U"\x82d1000\x82d1801\x82d9000\x82d9801\x82dd000\x82dd801\x82de800\x8660001\x8679800\x86b8001\x86c3000\x8c60001\x8c70000\xb730001\xb740000\xb75d801\xb76a000\xf491001\xf4a2000", 1267}, binaryValues},
{"Changes_When_Uppercased|CWU", {U""
U"\x0\x30801\x3d800\x5a801\x5b000\x6f801\x7b800\x7c001\x80000\x80801\x81000\x81801\x82000\x82801\x83000\x83801\x84000\x84801\x85000\x85801\x86000\x86801\x87000\x87801\x88000\x88801\x89000\x89801\x8a000\x8a801\x8b000\x8b801"
U"\x8c000\x8c801\x8d000\x8d801\x8e000\x8e801\x8f000\x8f801\x90000\x90801\x91000\x91801\x92000\x92801\x93000\x93801\x94000\x94801\x95000\x95801\x96000\x96801\x97000\x97801\x98000\x98801\x99000\x99801\x9a000\x9a801\x9b000\x9b801"
U"\x9c000\x9d001\x9d800\x9e001\x9e800\x9f001\x9f800\xa0001\xa0800\xa1001\xa1800\xa2001\xa2800\xa3001\xa3800\xa4001\xa5000\xa5801\xa6000\xa6801\xa7000\xa7801\xa8000\xa8801\xa9000\xa9801\xaa000\xaa801\xab000\xab801\xac000\xac801"
U"\xad000\xad801\xae000\xae801\xaf000\xaf801\xb0000\xb0801\xb1000\xb1801\xb2000\xb2801\xb3000\xb3801\xb4000\xb4801\xb5000\xb5801\xb6000\xb6801\xb7000\xb7801\xb8000\xb8801\xb9000\xb9801\xba000\xba801\xbb000\xbb801\xbc000\xbd001"
U"\xbd800\xbe001\xbe800\xbf001\xc0800\xc1801\xc2000\xc2801\xc3000\xc4001\xc4800\xc6001\xc6800\xc9001\xc9800\xca801\xcb000\xcc801\xce000\xcf001\xcf800\xd0801\xd1000\xd1801\xd2000\xd2801\xd3000\xd4001\xd4800\xd6801\xd7000\xd8001"
U"\xd8800\xda001\xda800\xdb001\xdb800\xdc801\xdd000\xde801\xdf000\xdf801\xe0000\xe2801\xe3800\xe4001\xe5000\xe5801\xe6800\xe7001\xe7800\xe8001\xe8800\xe9001\xe9800\xea001\xea800\xeb001\xeb800\xec001\xec800\xed001\xed800\xee001"
U"\xef000\xef801\xf0000\xf0801\xf1000\xf1801\xf2000\xf2801\xf3000\xf3801\xf4000\xf4801\xf5000\xf5801\xf6000\xf6801\xf7000\xf7801\xf8800\xf9001\xfa000\xfa801\xfb000\xfc801\xfd000\xfd801\xfe000\xfe801\xff000\xff801\x100000\x100801"
U"\x101000\x101801\x102000\x102801\x103000\x103801\x104000\x104801\x105000\x105801\x106000\x106801\x107000\x107801\x108000\x108801\x109000\x109801\x10a000\x10a801\x10b000\x10b801\x10c000\x10c801\x10d000\x10d801\x10e000\x10e801\x10f000\x10f801\x110000\x111801"
U"\x112000\x112801\x113000\x113801\x114000\x114801\x115000\x115801\x116000\x116801\x117000\x117801\x118000\x118801\x119000\x119801\x11a000\x11e001\x11e800\x11f801\x120800\x121001\x121800\x123801\x124000\x124801\x125000\x125801\x126000\x126801\x127000\x127801"
U"\x12a800\x12b001\x12c000\x12c801\x12d000\x12d801\x12e800\x130001\x131000\x131801\x133800\x134001\x136800\x137801\x138000\x138801\x139800\x13a801\x13b000\x13e801\x13f000\x140001\x140800\x141001\x142000\x143801\x146800\x149001\x149800\x14e801\x14f800\x1a2801"
U"\x1a3000\x1b8801\x1b9000\x1b9801\x1ba000\x1bb801\x1bc000\x1bd801\x1bf000\x1c8001\x1c8800\x1d6001\x1e7800\x1e8001\x1e9000\x1ea801\x1ec000\x1ec801\x1ed000\x1ed801\x1ee000\x1ee801\x1ef000\x1ef801\x1f0000\x1f0801\x1f1000\x1f1801\x1f2000\x1f2801\x1f3000\x1f3801"
U"\x1f4000\x1f4801\x1f5000\x1f5801\x1f6000\x1f6801\x1f7000\x1f7801\x1fa000\x1fa801\x1fb000\x1fc001\x1fc800\x1fd801\x1fe000\x218001\x230000\x230801\x231000\x231801\x232000\x232801\x233000\x233801\x234000\x234801\x235000\x235801\x236000\x236801\x237000\x237801"
U"\x238000\x238801\x239000\x239801\x23a000\x23a801\x23b000\x23b801\x23c000\x23c801\x23d000\x23d801\x23e000\x23e801\x23f000\x23f801\x240000\x240801\x241000\x245801\x246000\x246801\x247000\x247801\x248000\x248801\x249000\x249801\x24a000\x24a801\x24b000\x24b801"
U"\x24c000\x24c801\x24d000\x24d801\x24e000\x24e801\x24f000\x24f801\x250000\x250801\x251000\x251801\x252000\x252801\x253000\x253801\x254000\x254801\x255000\x255801\x256000\x256801\x257000\x257801\x258000\x258801\x259000\x259801\x25a000\x25a801\x25b000\x25b801"
U"\x25c000\x25c801\x25d000\x25d801\x25e000\x25e801\x25f000\x25f801\x260000\x261001\x261800\x262001\x262800\x263001\x263800\x264001\x264800\x265001\x265800\x266001\x266800\x267001\x268000\x268801\x269000\x269801\x26a000\x26a801\x26b000\x26b801\x26c000\x26c801"
U"\x26d000\x26d801\x26e000\x26e801\x26f000\x26f801\x270000\x270801\x271000\x271801\x272000\x272801\x273000\x273801\x274000\x274801\x275000\x275801\x276000\x276801\x277000\x277801\x278000\x278801\x279000\x279801\x27a000\x27a801\x27b000\x27b801\x27c000\x27c801"
U"\x27d000\x27d801\x27e000\x27e801\x27f000\x27f801\x280000\x280801\x281000\x281801\x282000\x282801\x283000\x283801\x284000\x284801\x285000\x285801\x286000\x286801\x287000\x287801\x288000\x288801\x289000\x289801\x28a000\x28a801\x28b000\x28b801\x28c000\x28c801"
U"\x28d000\x28d801\x28e000\x28e801\x28f000\x28f801\x290000\x290801\x291000\x291801\x292000\x292801\x293000\x293801\x294000\x294801\x295000\x295801\x296000\x296801\x297000\x297801\x298000\x2b0801\x2c4000\x868001\x87d800\x87e801\x880000\x9fc001\x9ff000\xe40001"
U"\xe44800\xe45001\xe45800\xebc801\xebd000\xebe801\xebf000\xec7001\xec7800\xf00801\xf01000\xf01801\xf02000\xf02801\xf03000\xf03801\xf04000\xf04801\xf05000\xf05801\xf06000\xf06801\xf07000\xf07801\xf08000\xf08801\xf09000\xf09801\xf0a000\xf0a801\xf0b000\xf0b801"
U"\xf0c000\xf0c801\xf0d000\xf0d801\xf0e000\xf0e801\xf0f000\xf0f801\xf10000\xf10801\xf11000\xf11801\xf12000\xf12801\xf13000\xf13801\xf14000\xf14801\xf15000\xf15801\xf16000\xf16801\xf17000\xf17801\xf18000\xf18801\xf19000\xf19801\xf1a000\xf1a801\xf1b000\xf1b801"
U"\xf1c000\xf1c801\xf1d000\xf1d801\xf1e000\xf1e801\xf1f000\xf1f801\xf20000\xf20801\xf21000\xf21801\xf22000\xf22801\xf23000\xf23801\xf24000\xf24801\xf25000\xf25801\xf26000\xf26801\xf27000\xf27801\xf28000\xf28801\xf29000\xf29801\xf2a000\xf2a801\xf2b000\xf2b801"
U"\xf2c000\xf2c801\xf2d000\xf2d801\xf2e000\xf2e801\xf2f000\xf2f801\xf30000\xf30801\xf31000\xf31801\xf32000\xf32801\xf33000\xf33801\xf34000\xf34801\xf35000\xf35801\xf36000\xf36801\xf37000\xf37801\xf38000\xf38801\xf39000\xf39801\xf3a000\xf3a801\xf3b000\xf3b801"
U"\xf3c000\xf3c801\xf3d000\xf3d801\xf3e000\xf3e801\xf3f000\xf3f801\xf40000\xf40801\xf41000\xf41801\xf42000\xf42801\xf43000\xf43801\xf44000\xf44801\xf45000\xf45801\xf46000\xf46801\xf47000\xf47801\xf48000\xf48801\xf49000\xf49801\xf4a000\xf4a801\xf4e000\xf50801"
U"\xf51000\xf51801\xf52000\xf52801\xf53000\xf53801\xf54000\xf54801\xf55000\xf55801\xf56000\xf56801\xf57000\xf57801\xf58000\xf58801\xf59000\xf59801\xf5a000\xf5a801\xf5b000\xf5b801\xf5c000\xf5c801\xf5d000\xf5d801\xf5e000\xf5e801\xf5f000\xf5f801\xf60000\xf60801"
U"\xf61000\xf61801\xf62000\xf62801\xf63000\xf63801\xf64000\xf64801\xf65000\xf65801\xf66000\xf66801\xf67000\xf67801\xf68000\xf68801\xf69000\xf69801\xf6a000\xf6a801\xf6b000\xf6b801\xf6c000\xf6c801\xf6d000\xf6d801\xf6e000\xf6e801\xf6f000\xf6f801\xf70000\xf70801"
U"\xf71000\xf71801\xf72000\xf72801\xf73000\xf73801\xf74000\xf74801\xf75000\xf75801\xf76000\xf76801\xf77000\xf77801\xf78000\xf78801\xf79000\xf79801\xf7a000\xf7a801\xf7b000\xf7b801\xf7c000\xf7c801\xf7d000\xf7d801\xf7e000\xf7e801\xf7f000\xf7f801\xf84000\xf88001"
U"\xf8b000\xf90001\xf94000\xf98001\xf9c000\xfa0001\xfa3000\xfa8001\xfac000\xfb0001\xfb4000\xfb8001\xfbf000\xfc0001\xfda800\xfdb001\xfdc000\xfde001\xfde800\xfdf001\xfdf800\xfe1001\xfe2800\xfe3001\xfe4000\xfe6001\xfe6800\xfe8001\xfea000\xfeb001\xfec000\xff0001"
U"\xff4000\xff9001\xffa800\xffb001\xffc000\xffe001\xffe800\x10a7001\x10a7800\x10b8001\x10c0000\x10c2001\x10c2800\x1268001\x1275000\x1618001\x1630000\x1630801\x1631000\x1632801\x1633800\x1634001\x1634800\x1635001\x1635800\x1636001\x1636800\x1639801\x163a000\x163b001\x163b800\x1640801"
U"\x1641000\x1641801\x1642000\x1642801\x1643000\x1643801\x1644000\x1644801\x1645000\x1645801\x1646000\x1646801\x1647000\x1647801\x1648000\x1648801\x1649000\x1649801\x164a000\x164a801\x164b000\x164b801\x164c000\x164c801\x164d000\x164d801\x164e000\x164e801\x164f000\x164f801\x1650000\x1650801"
U"\x1651000\x1651801\x1652000\x1652801\x1653000\x1653801\x1654000\x1654801\x1655000\x1655801\x1656000\x1656801\x1657000\x1657801\x1658000\x1658801\x1659000\x1659801\x165a000\x165a801\x165b000\x165b801\x165c000\x165c801\x165d000\x165d801\x165e000\x165e801\x165f000\x165f801\x1660000\x1660801"
U"\x1661000\x1661801\x1662000\x1662801\x1663000\x1663801\x1664000\x1664801\x1665000\x1665801\x1666000\x1666801\x1667000\x1667801\x1668000\x1668801\x1669000\x1669801\x166a000\x166a801\x166b000\x166b801\x166c000\x166c801\x166d000\x166d801\x166e000\x166e801\x166f000\x166f801\x1670000\x1670801"
U"\x1671000\x1671801\x1672000\x1676001\x1676800\x1677001\x1677800\x1679801\x167a000\x1680001\x1693000\x1693801\x1694000\x1696801\x1697000\x5320801\x5321000\x5321801\x5322000\x5322801\x5323000\x5323801\x5324000\x5324801\x5325000\x5325801\x5326000\x5326801\x5327000\x5327801\x5328000\x5328801"
U"\x5329000\x5329801\x532a000\x532a801\x532b000\x532b801\x532c000\x532c801\x532d000\x532d801\x532e000\x532e801\x532f000\x532f801\x5330000\x5330801\x5331000\x5331801\x5332000\x5332801\x5333000\x5333801\x5334000\x5334801\x5335000\x5335801\x5336000\x5336801\x5337000\x5340801\x5341000\x5341801"
U"\x5342000\x5342801\x5343000\x5343801\x5344000\x5344801\x5345000\x5345801\x5346000\x5346801\x5347000\x5347801\x5348000\x5348801\x5349000\x5349801\x534a000\x534a801\x534b000\x534b801\x534c000\x534c801\x534d000\x534d801\x534e000\x5391801\x5392000\x5392801\x5393000\x5393801\x5394000\x5394801"
U"\x5395000\x5395801\x5396000\x5396801\x5397000\x5397801\x5398000\x5399801\x539a000\x539a801\x539b000\x539b801\x539c000\x539c801\x539d000\x539d801\x539e000\x539e801\x539f000\x539f801\x53a0000\x53a0801\x53a1000\x53a1801\x53a2000\x53a2801\x53a3000\x53a3801\x53a4000\x53a4801\x53a5000\x53a5801"
U"\x53a6000\x53a6801\x53a7000\x53a7801\x53a8000\x53a8801\x53a9000\x53a9801\x53aa000\x53aa801\x53ab000\x53ab801\x53ac000\x53ac801\x53ad000\x53ad801\x53ae000\x53ae801\x53af000\x53af801\x53b0000\x53b0801\x53b1000\x53b1801\x53b2000\x53b2801\x53b3000\x53b3801\x53b4000\x53b4801\x53b5000\x53b5801"
U"\x53b6000\x53b6801\x53b7000\x53b7801\x53b8000\x53bd001\x53bd800\x53be001\x53be800\x53bf801\x53c0000\x53c0801\x53c1000\x53c1801\x53c2000\x53c2801\x53c3000\x53c3801\x53c4000\x53c6001\x53c6800\x53c8801\x53c9000\x53c9801\x53ca800\x53cb801\x53cc000\x53cc801\x53cd000\x53cd801\x53ce000\x53ce801"
U"\x53cf000\x53cf801\x53d0000\x53d0801\x53d1000\x53d1801\x53d2000\x53d2801\x53d3000\x53d3801\x53d4000\x53d4801\x53d5000\x53da801\x53db000\x53db801\x53dc000\x53dc801\x53dd000\x53dd801\x53de000\x53de801\x53df000\x53df801\x53e0000\x53e0801\x53e1000\x53e1801\x53e2000\x53e4001\x53e4800\x53e5001"
U"\x53e5800\x53e6801\x53e7000\x53e7801\x53e8000\x53e8801\x53e9000\x53e9801\x53ea000\x53ea801\x53eb000\x53eb801\x53ec000\x53ec801\x53ed000\x53ed801\x53ee000\x53fb001\x53fb800\x55a9801\x55aa000\x55b8001\x55e0000\x7d80001\x7d83800\x7d89801\x7d8c000\x7fa0801\x7fad800\x8214001\x8228000\x826c001"
U"\x827e000\x82cb801\x82d1000\x82d1801\x82d9000\x82d9801\x82dd000\x82dd801\x82de800\x8660001\x8679800\x86b8001\x86c3000\x8c60001\x8c70000\xb730001\xb740000\xb75d801\xb76a000\xf491001\xf4a2000", 1269}, binaryValues},
{"Dash|Dash", {U""
U"\x0\x16801\x17000\x2c5001\x2c5800\x2df001\x2df800\xa00001\xa00800\xc03001\xc03800\x1008001\x100b000\x1029801\x102a000\x103d801\x103e000\x1045801\x1046000\x1109001\x1109800\x170b801\x170c000\x170d001\x170d800\x171d001\x171e000\x1720001\x1720800\x172e801\x172f000\x180e001"
U"\x180e800\x1818001\x1818800\x1850001\x1850800\x7f18801\x7f19800\x7f2c001\x7f2c800\x7f31801\x7f32000\x7f86801\x7f87000\x86b7001\x86b7800\x8756801\x8757000", 49}, binaryValues},
{"Decomposition_Type|dt", {U""
U"\x0\x50004\x50800\x54002\x54800\x5500a\x55800\x57802\x58000\x5900a\x5a002\x5b000\x5c002\x5c80a\x5d800\x5e011\x5f800\x60001\x63000\x63801\x68000\x68801\x6b800\x6c801\x6f000\x70001\x73000\x73801\x78000\x78801\x7b800\x7c801"
U"\x7f000\x7f801\x88000\x89001\x93000\x94001\x98800\x99002\x9a001\x9c000\x9c801\x9f802\xa0800\xa1801\xa4802\xa5000\xa6001\xa9000\xaa001\xb3000\xb4001\xbf802\xc0000\xd0001\xd1000\xd7801\xd8800\xe2002\xe6801\xee800\xef001\xf2000"
U"\xf3001\xf8802\xfa001\xfb000\xfc001\x10e000\x10f001\x110000\x113001\x11a000\x15800a\x15c800\x16c002\x16f000\x17000a\x172800\x1a0001\x1a1000\x1a1801\x1a2800\x1ba001\x1ba800\x1bd002\x1bd800\x1bf001\x1bf800\x1c2002\x1c2801\x1c5800\x1c6001\x1c6800\x1c7001"
U"\x1c8800\x1d5001\x1d8800\x1e5001\x1e7800\x1e8002\x1e9801\x1ea802\x1eb800\x1f8002\x1f9800\x1fa002\x1fb000\x1fc802\x1fd000\x200001\x201000\x201801\x202000\x203801\x204000\x206001\x207800\x20c801\x20d000\x21c801\x21d000\x228001\x229000\x229801\x22a000\x22b801"
U"\x22c000\x22e001\x22f800\x23b001\x23c000\x260801\x261800\x268001\x26a000\x26b001\x26c000\x26d001\x270000\x271001\x274000\x275001\x27b000\x27c001\x27d000\x2c3802\x2c4000\x311001\x313800\x33a802\x33c800\x360001\x360800\x361001\x361800\x369801\x36a000\x494801"
U"\x495000\x498801\x499000\x49a001\x49a800\x4ac001\x4b0000\x4e5801\x4e6800\x4ee001\x4ef000\x4ef801\x4f0000\x519801\x51a000\x51b001\x51b800\x52c801\x52e000\x52f001\x52f800\x5a4001\x5a4800\x5a5801\x5a6800\x5ae001\x5af000\x5ca001\x5ca800\x5e5001\x5e6800\x624001"
U"\x624800\x660001\x660800\x663801\x664800\x665001\x666000\x6a5001\x6a6800\x6ed001\x6ed800\x6ee001\x6ef800\x719802\x71a000\x759802\x75a000\x76e002\x76f000\x786004\x786800\x7a1801\x7a2000\x7a6801\x7a7000\x7a9001\x7a9800\x7ab801\x7ac000\x7ae001\x7ae800\x7b4801"
U"\x7b5000\x7b9801\x7ba000\x7ba801\x7bb802\x7bc001\x7bc802\x7bd000\x7c0801\x7c1000\x7c9801\x7ca000\x7ce801\x7cf000\x7d1001\x7d1800\x7d3801\x7d4000\x7d6001\x7d6800\x7dc801\x7dd000\x813001\x813800\x87e00a\x87e800\xd83001\xd83800\xd84001\xd84800\xd85001\xd85800"
U"\xd86001\xd86800\xd87001\xd87800\xd89001\xd89800\xd9d801\xd9e000\xd9e801\xd9f000\xda0001\xda1000\xda1801\xda2000\xe9600a\xe97800\xe9800a\xe9d800\xe9e00a\xea7000\xea780a\xeb100b\xeb5800\xebc00a\xebc800\xecd80a\xee0000\xf00001\xf4d002\xf4d801\xf4e000\xf50001"
U"\xf7d000\xf80001\xf8b000\xf8c001\xf8f000\xf90001\xfa3000\xfa4001\xfa7000\xfa8001\xfac000\xfac801\xfad000\xfad801\xfae000\xfae801\xfaf000\xfaf801\xfbf000\xfc0001\xfda800\xfdb001\xfde802\xfdf001\xfdf802\xfe0801\xfe2800\xfe3001\xfea000\xfeb001\xfee000\xfee801"
U"\xff8000\xff9001\xffa800\xffb001\xfff002\xfff800\x1000001\x1001002\x1003804\x1004002\x1005800\x1008804\x1009000\x100b802\x100c000\x1012002\x1013800\x1017804\x1018000\x1019802\x101a800\x101b002\x101c000\x101e002\x101e800\x101f002\x101f800\x1023802\x1025000\x102b802\x102c000\x102f802"
U"\x1030000\x103800a\x1039000\x103a00a\x104000b\x1047800\x104800b\x104e800\x1054002\x1054800\x1080002\x1081003\x1081802\x1082000\x1082802\x1084000\x1084802\x1085003\x108a000\x108a803\x108b002\x108b800\x108c803\x108f000\x109000a\x1090802\x109100a\x1091800\x1092003\x1092800\x1093001\x1093800"
U"\x1094003\x1094800\x1095001\x1096003\x1097000\x1097803\x1099000\x1099803\x109a802\x109c803\x109d000\x109d802\x109e003\x10a0800\x10a2803\x10a5000\x10a8011\x10b0002\x10c0000\x10c4811\x10c5000\x10cd001\x10ce000\x10d7001\x10d7800\x10e6801\x10e8000\x1102001\x1102800\x1104801\x1105000\x1106001"
U"\x1106800\x1112001\x1112800\x1113001\x1113800\x1116002\x1117000\x1117802\x1118800\x1120801\x1121000\x1122001\x1122800\x1123801\x1124000\x1124801\x1125000\x1130001\x1130800\x1131001\x1131800\x1136801\x1139000\x113a001\x113b000\x113c001\x113d000\x1140001\x1141000\x1142001\x1143000\x1144001"
U"\x1145000\x1156001\x1158000\x1170001\x1172000\x1175001\x1177000\x1194801\x1195800\x1230009\x123a002\x125b009\x1275800\x1506002\x1506800\x153a002\x153b800\x156e001\x156e800\x163e00b\x163e80a\x163f000\x16b780a\x16b8000\x174f802\x1750000\x1779802\x177a000\x1780002\x17eb000\x180000d\x1800800"
U"\x181b002\x181b800\x181c002\x181d800\x1826001\x1826800\x1827001\x1827800\x1828001\x1828800\x1829001\x1829800\x182a001\x182a800\x182b001\x182b800\x182c001\x182c800\x182d001\x182d800\x182e001\x182e800\x182f001\x182f800\x1830001\x1830800\x1831001\x1831800\x1832801\x1833000\x1833801\x1834000"
U"\x1834801\x1835000\x1838001\x1839000\x1839801\x183a800\x183b001\x183c000\x183c801\x183d800\x183e001\x183f000\x184a001\x184a800\x184d802\x184e800\x184f001\x184f80c\x1850000\x1856001\x1856800\x1857001\x1857800\x1858001\x1858800\x1859001\x1859800\x185a001\x185a800\x185b001\x185b800\x185c001"
U"\x185c800\x185d001\x185d800\x185e001\x185e800\x185f001\x185f800\x1860001\x1860800\x1861001\x1861800\x1862801\x1863000\x1863801\x1864000\x1864801\x1865000\x1868001\x1869000\x1869801\x186a800\x186b001\x186c000\x186c801\x186d800\x186e001\x186f000\x187a001\x187a800\x187b801\x187d800\x187f001"
U"\x187f80c\x1880000\x1898802\x18c7800\x18c900a\x18d0000\x1900002\x190f800\x1910002\x1922009\x1924000\x1928010\x1928809\x193f800\x1940009\x1960002\x1966010\x1968009\x197f810\x19ac002\x19b8810\x19f0002\x19ff810\x1a00000\x534e00a\x534f000\x53b800a\x53b8800\x53f880a\x53fa800\x53fc00a\x53fd000"
U"\x55ae00a\x55b0000\x55b480a\x55b5000\x5600001\x6bd2000\x7c80001\x7d07000\x7d08001\x7d08800\x7d09001\x7d09800\x7d0a801\x7d0f800\x7d10001\x7d10800\x7d11001\x7d11800\x7d12801\x7d13800\x7d15001\x7d37000\x7d38001\x7d6d000\x7d80002\x7d83800\x7d89802\x7d8c000\x7d8e801\x7d8f000\x7d8f801\x7d90003"
U"\x7d95001\x7d9b800\x7d9c001\x7d9e800\x7d9f001\x7d9f800\x7da0001\x7da1000\x7da1801\x7da2800\x7da3001\x7da7802\x7da8008\x7da8807\x7da9008\x7da9807\x7daa005\x7daa806\x7dab008\x7dab807\x7dac005\x7dac806\x7dad008\x7dad807\x7dae005\x7dae806\x7daf008\x7daf807\x7db0005\x7db0806\x7db1008\x7db1807"
U"\x7db2005\x7db2806\x7db3008\x7db3807\x7db4005\x7db4806\x7db5008\x7db5807\x7db6005\x7db6806\x7db7008\x7db7807\x7db8005\x7db8806\x7db9008\x7db9807\x7dba005\x7dba806\x7dbb008\x7dbb807\x7dbc005\x7dbc806\x7dbd008\x7dbd807\x7dbe005\x7dbe806\x7dbf008\x7dbf807\x7dc0005\x7dc0806\x7dc1008\x7dc1807"
U"\x7dc2008\x7dc2807\x7dc3008\x7dc3807\x7dc4008\x7dc4807\x7dc5008\x7dc5807\x7dc6008\x7dc6807\x7dc7008\x7dc7807\x7dc8005\x7dc8806\x7dc9008\x7dc9807\x7dca005\x7dca806\x7dcb008\x7dcb807\x7dcc005\x7dcc806\x7dcd008\x7dcd807\x7dce005\x7dce806\x7dcf008\x7dcf807\x7dd0008\x7dd0807\x7dd1005\x7dd1806"
U"\x7dd2008\x7dd2807\x7dd3008\x7dd3807\x7dd4005\x7dd4806\x7dd5008\x7dd5807\x7dd6005\x7dd6806\x7dd7008\x7dd7807\x7dd8008\x7dd8807\x7dd9000\x7de9808\x7dea007\x7dea805\x7deb006\x7deb808\x7dec007\x7dec808\x7ded007\x7ded808\x7dee007\x7dee808\x7def807\x7df0008\x7df0807\x7df1008\x7df1807\x7df2008"
U"\x7df2807\x7df3005\x7df3806\x7df4005\x7df4806\x7df5008\x7df5807\x7df6008\x7df6807\x7df7008\x7df7807\x7df8008\x7df8807\x7df9008\x7df9807\x7dfa008\x7dfa807\x7dfb008\x7dfb807\x7dfc005\x7dfc808\x7dfd007\x7dfd805\x7dfe008\x7dfe807\x7dff005\x7dff806\x7e00008\x7e32007\x7e4b805\x7e6f806\x7e7a808"
U"\x7e88807\x7e96805\x7e9a006\x7e9e007\x7e9e808\x7e9f000\x7ea8005\x7ea8807\x7ea9005\x7eac007\x7eac805\x7ead007\x7eae005\x7eaf007\x7eb0005\x7eb1007\x7eb1805\x7eb2007\x7eb2805\x7eb3007\x7eb4005\x7eb4807\x7eb5805\x7eb6007\x7eb6805\x7eb7007\x7eb8005\x7eb8807\x7eb9005\x7eba007\x7ebb805\x7ebc007"
U"\x7ebe805\x7ebf007\x7ec1805\x7ec2007\x7ec3005\x7ec3807\x7ec4005\x7ec5807\x7ec6005\x7ec8000\x7ec9005\x7ecb007\x7ecc005\x7ecc807\x7ece805\x7ecf007\x7eda005\x7edb007\x7edc005\x7edc807\x7edd005\x7edd807\x7ee1805\x7ee3007\x7ee4000\x7ef8008\x7efe800\x7f0800c\x7f0d000\x7f1800c\x7f22800\x7f2380c"
U"\x7f24802\x7f2800f\x7f29800\x7f2a00f\x7f33800\x7f3400f\x7f36000\x7f38008\x7f38806\x7f39008\x7f39800\x7f3a008\x7f3a800\x7f3b008\x7f3b806\x7f3c008\x7f3c806\x7f3d008\x7f3d806\x7f3e008\x7f3e806\x7f3f008\x7f3f806\x7f40008\x7f41007\x7f41808\x7f42007\x7f42808\x7f43007\x7f43808\x7f44007\x7f44808"
U"\x7f45007\x7f45805\x7f46006\x7f46808\x7f47007\x7f47808\x7f48007\x7f48805\x7f49006\x7f49808\x7f4a007\x7f4a808\x7f4b007\x7f4b805\x7f4c006\x7f4c808\x7f4d007\x7f4d805\x7f4e006\x7f4e808\x7f4f007\x7f4f805\x7f50006\x7f50808\x7f51007\x7f51805\x7f52006\x7f52808\x7f53007\x7f53805\x7f54006\x7f54808"
U"\x7f55007\x7f55808\x7f56007\x7f56808\x7f57007\x7f57808\x7f58007\x7f58808\x7f59007\x7f59805\x7f5a006\x7f5a808\x7f5b007\x7f5b805\x7f5c006\x7f5c808\x7f5d007\x7f5d805\x7f5e006\x7f5e808\x7f5f007\x7f5f805\x7f60006\x7f60808\x7f61007\x7f61805\x7f62006\x7f62808\x7f63007\x7f63805\x7f64006\x7f64808"
U"\x7f65007\x7f65805\x7f66006\x7f66808\x7f67007\x7f67805\x7f68006\x7f68808\x7f69007\x7f69805\x7f6a006\x7f6a808\x7f6b007\x7f6b805\x7f6c006\x7f6c808\x7f6d007\x7f6d805\x7f6e006\x7f6e808\x7f6f007\x7f6f805\x7f70006\x7f70808\x7f71007\x7f71805\x7f72006\x7f72808\x7f73007\x7f73805\x7f74006\x7f74808"
U"\x7f75007\x7f75805\x7f76006\x7f76808\x7f77007\x7f77808\x7f78007\x7f78808\x7f79007\x7f79805\x7f7a006\x7f7a808\x7f7b007\x7f7b808\x7f7c007\x7f7c808\x7f7d007\x7f7d808\x7f7e007\x7f7e800\x7f8080d\x7fb080e\x7fdf800\x7fe100e\x7fe4000\x7fe500e\x7fe8000\x7fe900e\x7fec000\x7fed00e\x7fee800\x7ff000d"
U"\x7ff3800\x7ff400e\x7ff7800\x82e4801\x82e5000\x82f2001\x82f2800\x83c080a\x83c3000\x83c380a\x83d8800\x83d900a\x83dd800\x884d001\x884d800\x884e001\x884e800\x8855801\x8856000\x8897001\x8898000\x89a5801\x89a6800\x89c1801\x89c2000\x89c2801\x89c3000\x89c7001\x89c7800\x89c8801\x89c9000\x89e2801"
U"\x89e3000\x89e3801\x89e4800\x8a5d801\x8a5e800\x8a5f001\x8a5f800\x8add001\x8ade000\x8c9c001\x8c9c800\xb090801\xb094800\xb6b4001\xb6b5800\xe66b003\xe67d000\xe8af001\xe8b2800\xe8dd801\xe8e0800\xea00003\xea2a800\xea2b003\xea4e800\xea4f003\xea50000\xea51003\xea51800\xea52803\xea53800\xea54803"
U"\xea56800\xea57003\xea5d000\xea5d803\xea5e000\xea5e803\xea62000\xea62803\xea83000\xea83803\xea85800\xea86803\xea8a800\xea8b003\xea8e800\xea8f003\xea9d000\xea9d803\xea9f800\xeaa0003\xeaa2800\xeaa3003\xeaa3800\xeaa5003\xeaa8800\xeaa9003\xeb53000\xeb54003\xebe6000\xebe7003\xec00000\xf01800a"
U"\xf02880b\xf03580a\xf037000\xf700003\xf702000\xf702803\xf710000\xf710803\xf711800\xf712003\xf712800\xf713803\xf714000\xf714803\xf719800\xf71a003\xf71c000\xf71c803\xf71d000\xf71d803\xf71e000\xf721003\xf721800\xf723803\xf724000\xf724803\xf725000\xf725803\xf726000\xf726803\xf728000\xf728803"
U"\xf729800\xf72a003\xf72a800\xf72b803\xf72c000\xf72c803\xf72d000\xf72d803\xf72e000\xf72e803\xf72f000\xf72f803\xf730000\xf730803\xf731800\xf732003\xf732800\xf733803\xf735800\xf736003\xf739800\xf73a003\xf73c000\xf73c803\xf73e800\xf73f003\xf73f800\xf740003\xf745000\xf745803\xf74e000\xf750803"
U"\xf752000\xf752803\xf755000\xf755803\xf75e000\xf880002\xf885800\xf888002\xf895809\xf897800\xf898010\xf8a8000\xf8b500a\xf8b6800\xf8c8010\xf8c8800\xf900010\xf901800\xf908010\xf91e000\xf920002\xf924800\xf928009\xf929000\xfdf8003\xfdfd000\x17c00001\x17d0f000", 1212}, valuesOfDecomposition_Type},
{"Default_Ignorable_Code_Point|DI", {U""
U"\x0\x56801\x57000\x1a7801\x1a8000\x30e001\x30e800\x8af801\x8b0800\xbda001\xbdb000\xc05801\xc08000\x1005801\x1008000\x1015001\x1017800\x1030001\x1038000\x18b2001\x18b2800\x7f00001\x7f08000\x7f7f801\x7f80000\x7fd0001\x7fd0800\x7ff8001\x7ffc800\xde50001\xde52000\xe8b9801"
U"\xe8bd800\x70000001\x70800000", 35}, binaryValues},
{"Deprecated|Dep", {U"\x0\xa4801\xa5000\x339801\x33a000\x7bb801\x7bc000\x7bc801\x7bd000\xbd1801\xbd2800\x1035001\x1038000\x1194801\x1195800\x70000801\x70001000", 17}, binaryValues},
{"Diacritic|Dia", {U""
U"\x0\x2f001\x2f800\x30001\x30800\x54001\x54800\x57801\x58000\x5a001\x5a800\x5b801\x5c800\x158001\x1a7800\x1a8001\x1ac000\x1ae801\x1b1800\x1ba001\x1bb000\x1bd001\x1bd800\x1c2001\x1c3000\x241801\x244000\x2ac801\x2ad000\x2c8801\x2df000\x2df801"
U"\x2e0000\x2e0801\x2e1800\x2e2001\x2e3000\x2e3801\x2e4000\x325801\x329800\x32b801\x32c800\x36f801\x370800\x372801\x373800\x375001\x376800\x398001\x3a5800\x3d3001\x3d8800\x3f5801\x3fb000\x40c001\x40d000\x44c001\x450000\x464801\x469800\x471801\x47f800\x49e001"
U"\x49e800\x4a6801\x4a7000\x4a8801\x4aa800\x4b8801\x4b9000\x4de001\x4de800\x4e6801\x4e7000\x51e001\x51e800\x526801\x527000\x55e001\x55e800\x566801\x567000\x57e801\x580000\x59e001\x59e800\x5a6801\x5a7000\x5aa801\x5ab000\x5e6801\x5e7000\x61e001\x61e800\x626801"
U"\x627000\x65e001\x65e800\x666801\x667000\x69d801\x69e800\x6a6801\x6a7000\x6e5001\x6e5800\x71d001\x71d800\x723801\x726800\x727001\x727800\x75d001\x75d800\x764001\x766800\x78c001\x78d000\x79a801\x79b000\x79b801\x79c000\x79c801\x79d000\x79f001\x7a0000\x7c1001"
U"\x7c2800\x7c3001\x7c4000\x7e3001\x7e3800\x81b801\x81c000\x81c801\x81d800\x831801\x832800\x834801\x837000\x843801\x847000\x847801\x848000\x84d001\x84e000\x9ae801\x9b0000\xb8a001\xb8b000\xb9a001\xb9a800\xbe4801\xbea000\xbee801\xbef000\xc9c801\xc9e000\xd30001"
U"\xd30800\xd3a801\xd3e800\xd3f801\xd40000\xd58001\xd5f800\xd60801\xd66000\xd67801\xd6f000\xd70001\xd76000\xd9a001\xd9a800\xda2001\xda2800\xdb5801\xdba000\xdd5001\xdd6000\xdf3001\xdf3800\xdf9001\xdfa000\xe1b001\xe1c000\xe3c001\xe3f000\xe68001\xe74800\xe76801"
U"\xe77000\xe7a001\xe7a800\xe7b801\xe7d000\xe96001\xeb5800\xecd801\xedf800\xee2001\xee8000\xefa801\xf00000\xfde801\xfdf000\xfdf801\xfe1000\xfe6801\xfe8000\xfee801\xff0000\xff6801\xff8000\xffe801\xfff800\x1677801\x1679000\x1717801\x1718000\x1815001\x1818000\x184c801"
U"\x184e800\x187e001\x187e800\x5337801\x5338000\x533e001\x533f000\x533f801\x5340000\x534e001\x534f000\x5378001\x5379000\x5380001\x5391000\x53c4001\x53c5800\x53f8801\x53f9000\x53fc001\x53fd000\x5403001\x5403800\x5416001\x5416800\x5462001\x5462800\x5470001\x5479000\x5495801\x5497800\x54a9801"
U"\x54aa000\x54d9801\x54da000\x54e0001\x54e0800\x54f2801\x54f3000\x553d801\x553f000\x555f801\x5561800\x557b001\x557b800\x55ad801\x55b0000\x55b4801\x55b6000\x55f6001\x55f7000\x7d8f001\x7d8f800\x7f10001\x7f18000\x7f9f001\x7f9f800\x7fa0001\x7fa0800\x7fb8001\x7fb8800\x7fcf001\x7fd0000\x7ff1801"
U"\x7ff2000\x8170001\x8170800\x83c0001\x83c3000\x83c3801\x83d8800\x83d9001\x83dd800\x851c001\x851d800\x851f801\x8520000\x8572801\x8573800\x8691001\x8694000\x86a7001\x86a7800\x86b4801\x86b7000\x877d001\x877d800\x877e801\x8780000\x87a3001\x87a8800\x87c1001\x87c3000\x8823001\x8823800\x8838001"
U"\x8838800\x885c801\x885d800\x8899801\x889a800\x88b9801\x88ba000\x88e0001\x88e0800\x88e5001\x88e6800\x891a801\x891b800\x8974801\x8975800\x899d801\x899e800\x89a6801\x89a7000\x89b3001\x89b6800\x89b8001\x89ba800\x89e7001\x89e8800\x89e9001\x89ea000\x89f0801\x89f1800\x8a21001\x8a21800\x8a23001"
U"\x8a23800\x8a61001\x8a62000\x8adf801\x8ae0800\x8b1f801\x8b20000\x8b5b001\x8b5c000\x8b95801\x8b96000\x8c1c801\x8c1d800\x8c9e801\x8c9f800\x8ca1801\x8ca2000\x8cf0001\x8cf0800\x8d1a001\x8d1a800\x8d23801\x8d24000\x8d4c801\x8d4d000\x8e1f801\x8e20000\x8ea1001\x8ea1800\x8ea2001\x8ea3000\x8ecb801"
U"\x8ecc000\x8eec801\x8eed000\x8fa0801\x8fa1800\x8fad001\x8fad800\x9a23801\x9a2b000\xb097801\xb098000\xb578001\xb57a800\xb598001\xb59b800\xb6b5801\xb6b6800\xb7c7801\xb7d0000\xb7f8001\xb7f9000\xd7f8001\xd7fa000\xd7fa801\xd7fe000\xd7fe801\xd7ff800\xe780001\xe797000\xe798001\xe7a3800\xe8b3801"
U"\xe8b5000\xe8b6801\xe8b9800\xe8bd801\xe8c1800\xe8c2801\xe8c6000\xe8d5001\xe8d7000\xf018001\xf037000\xf098001\xf09b800\xf157001\xf157800\xf176001\xf178000\xf2f7001\xf2f8000\xf468001\xf46b800\xf4a2001\xf4a3800\xf4a4001\xf4a5800", 441}, binaryValues},
{"East_Asian_Width|ea", {U""
U"\x0\x10005\x3f800\x50802\x51005\x52002\x52805\x53802\x54800\x55002\x55800\x56005\x56802\x57805\x58002\x5a800\x5b002\x5d800\x5e002\x60000\x63002\x63800\x68002\x68800\x6b802\x6c800\x6f002\x71000\x73002\x73800\x74002\x75800"
U"\x76002\x77000\x78002\x78800\x79002\x7a000\x7b802\x7d800\x7e002\x7e800\x7f002\x7f800\x80802\x81000\x88802\x89000\x89802\x8a000\x8d802\x8e000\x93002\x94000\x95802\x96000\x98802\x9a000\x9c002\x9c800\x9f802\xa1800\xa2002\xa2800"
U"\xa4002\xa6000\xa6802\xa7000\xa9002\xaa000\xb3002\xb4000\xb5802\xb6000\xe7002\xe7800\xe8002\xe8800\xe9002\xe9800\xea002\xea800\xeb002\xeb800\xec002\xec800\xed002\xed800\xee002\xee800\x128802\x129000\x130802\x131000\x162002\x162800"
U"\x163802\x164000\x164802\x166000\x166802\x167000\x168002\x168800\x16c002\x16e000\x16e802\x16f000\x16f802\x170000\x180002\x1b8000\x1c8802\x1d1000\x1d1802\x1d5000\x1d8802\x1e1000\x1e1802\x1e5000\x200802\x201000\x208002\x228000\x228802\x229000\x880001\x8b0000"
U"\x1008002\x1008800\x1009802\x100b800\x100c002\x100d000\x100e002\x100f000\x1010002\x1011800\x1012002\x1014000\x1018002\x1018800\x1019002\x101a000\x101a802\x101b000\x101d802\x101e000\x101f002\x101f800\x103a002\x103a800\x103f802\x1040000\x1040802\x1042800\x1054803\x1055000\x1056002\x1056800"
U"\x1081802\x1082000\x1082802\x1083000\x1084802\x1085000\x1089802\x108a000\x108b002\x108b800\x1090802\x1091800\x1093002\x1093800\x1095802\x1096000\x10a9802\x10aa800\x10ad802\x10af800\x10b0002\x10b6000\x10b8002\x10bd000\x10c4802\x10c5000\x10c8002\x10cd000\x10dc002\x10dd000\x10e9002\x10e9800"
U"\x10ea002\x10ea800\x10f3802\x10f4000\x1100002\x1100800\x1101002\x1102000\x1103802\x1104800\x1105802\x1106000\x1107802\x1108000\x1108802\x1109000\x110a802\x110b000\x110d002\x110d800\x110e802\x1110800\x1111802\x1112000\x1112802\x1113000\x1113802\x1116800\x1117002\x1117800\x111a002\x111c000"
U"\x111e002\x111f000\x1124002\x1124800\x1126002\x1126800\x1129002\x1129800\x1130002\x1131000\x1132002\x1134000\x1135002\x1136000\x1137002\x1138000\x1141002\x1142000\x1143002\x1144000\x114a802\x114b000\x114c802\x114d000\x1152802\x1153000\x115f802\x1160000\x1189002\x1189800\x118d001\x118e000"
U"\x1194801\x1195800\x11f4801\x11f6800\x11f8001\x11f8800\x11f9801\x11fa000\x1230002\x1275000\x1275802\x12a6000\x12a8002\x12ba000\x12c0002\x12c8000\x12c9002\x12cb000\x12d0002\x12d1000\x12d1802\x12d5000\x12d9002\x12da000\x12db002\x12dc000\x12de002\x12df000\x12e0002\x12e1000\x12e3002\x12e4800"
U"\x12e5802\x12e6000\x12e7002\x12e9000\x12f1002\x12f3000\x12f7802\x12f8000\x12fe801\x12ff800\x1302802\x1303800\x1304802\x1305000\x1307002\x1308000\x130a001\x130b000\x130e002\x130e800\x130f002\x130f800\x1318001\x131c000\x1320002\x1320800\x1321002\x1321800\x1324001\x132a000\x1330002\x1331000"
U"\x1331802\x1333000\x1333802\x1335800\x1336002\x1337000\x1337802\x1338000\x133f801\x1340000\x1345001\x1348000\x1349801\x134a000\x134f002\x1350000\x1350801\x1351000\x1355001\x1356000\x135e801\x135f802\x1360000\x1362001\x1363002\x1367001\x1367802\x136a001\x136a802\x1371000\x1371802\x1372000"
U"\x1374002\x1375001\x1375802\x1379001\x137a002\x137a801\x137b002\x137d001\x137d802\x137e801\x137f002\x1380000\x1382801\x1383000\x1385001\x1386000\x1394001\x1394800\x139e802\x139f000\x13a6001\x13a6800\x13a7001\x13a7800\x13a9801\x13ab000\x13ab801\x13ac000\x13bb002\x13c0000\x13ca801\x13cc000"
U"\x13d8001\x13d8800\x13df801\x13e0000\x13f3005\x13f7000\x14c2805\x14c3800\x158d801\x158e800\x15a8001\x15a8800\x15aa801\x15ab002\x15ad000\x1740001\x174d000\x174d801\x177a000\x1780001\x17eb000\x17f8001\x1800004\x1800801\x181f800\x1820801\x184b800\x184c801\x1880000\x1882801\x1898000\x1898801"
U"\x18c7800\x18c8001\x18f3000\x18f7801\x190f800\x1910001\x1924002\x1928001\x5246800\x5248001\x5263800\x54b0001\x54be800\x5600001\x6bd2000\x7000002\x7c80001\x7d80000\x7f00002\x7f08001\x7f0d000\x7f18001\x7f29800\x7f2a001\x7f33800\x7f34001\x7f36000\x7f80804\x7fb0803\x7fdf800\x7fe1003\x7fe4000"
U"\x7fe5003\x7fe8000\x7fe9003\x7fec000\x7fed003\x7fee800\x7ff0004\x7ff3800\x7ff4003\x7ff7800\x7ffe802\x7fff000\xb7f0001\xb7f2800\xb7f8001\xb7fb800\xb800001\xc66b000\xc67f801\xc68f800\xc6c0001\xc6f9800\xd7f8001\xd7fa000\xd7fa801\xd7fe000\xd7fe801\xd7ff800\xd800001\xd891800\xd899001\xd899800"
U"\xd8a8001\xd8a9800\xd8aa801\xd8ab000\xd8b2001\xd8b4000\xd8b8001\xd97e000\xe980001\xe9ab800\xe9b0001\xe9bb800\xf802001\xf802800\xf867801\xf868000\xf880002\xf885800\xf888002\xf897000\xf898002\xf8b5000\xf8b8002\xf8c7001\xf8c7802\xf8c8801\xf8cd802\xf8d6800\xf900001\xf901800\xf908001\xf91e000"
U"\xf920001\xf924800\xf928001\xf929000\xf930001\xf933000\xf980001\xf990800\xf996801\xf99b000\xf99b801\xf9be800\xf9bf001\xf9ca000\xf9d0001\xf9e5800\xf9e7801\xf9ea000\xf9f0001\xf9f8800\xf9fa001\xf9fa800\xf9fc001\xfa1f800\xfa20001\xfa20800\xfa21001\xfa7e800\xfa7f801\xfa9f000\xfaa5801\xfaa7800"
U"\xfaa8001\xfab4000\xfabd001\xfabd800\xfaca801\xfacb800\xfad2001\xfad2800\xfafd801\xfb28000\xfb40001\xfb63000\xfb66001\xfb66800\xfb68001\xfb69800\xfb6a801\xfb6c800\xfb6e001\xfb70000\xfb75801\xfb76800\xfb7a001\xfb7e800\xfbf0001\xfbf6000\xfbf8001\xfbf8800\xfc86001\xfc9d800\xfc9e001\xfca3000"
U"\xfca3801\xfd00000\xfd38001\xfd3e800\xfd40001\xfd45800\xfd47001\xfd63800\xfd64001\xfd64800\xfd66801\xfd6e800\xfd6f801\xfd75800\xfd77801\xfd7c800\x10000001\x17fff000\x18000001\x1ffff000\x70080002\x700f8000\x78000002\x7ffff000\x80000002\x87fff000", 602}, valuesOfEast_Asian_Width},
{"Emoji|Emoji", {U""
U"\x0\x11801\x12000\x15001\x15800\x18001\x1d000\x54801\x55000\x57001\x57800\x101e001\x101e800\x1024801\x1025000\x1091001\x1091800\x109c801\x109d000\x10ca001\x10cd000\x10d4801\x10d5800\x118d001\x118e000\x1194001\x1194800\x11e7801\x11e8000\x11f4801\x11fa000\x11fc001"
U"\x11fd800\x1261001\x1261800\x12d5001\x12d6000\x12db001\x12db800\x12e0001\x12e0800\x12fd801\x12ff800\x1300001\x1302800\x1307001\x1307800\x1308801\x1309000\x130a001\x130b000\x130c001\x130c800\x130e801\x130f000\x1310001\x1310800\x1311001\x1312000\x1313001\x1313800\x1315001\x1315800\x1317001"
U"\x1318000\x131c001\x131d800\x1320001\x1320800\x1321001\x1321800\x1324001\x132a000\x132f801\x1330800\x1331801\x1332000\x1332801\x1333800\x1334001\x1334800\x133d801\x133e000\x133f001\x1340000\x1349001\x134c000\x134c801\x134d000\x134d801\x134e800\x1350001\x1351000\x1353801\x1354000\x1355001"
U"\x1356000\x1358001\x1359000\x135e801\x135f800\x1362001\x1363000\x1364001\x1364800\x1367001\x1368000\x1368801\x1369000\x1369801\x136a800\x1374801\x1375800\x1378001\x137b000\x137b801\x137d800\x137e801\x137f000\x1381001\x1381800\x1382801\x1383000\x1384001\x1387000\x1387801\x1388000\x1389001"
U"\x1389800\x138a001\x138a800\x138b001\x138b800\x138e801\x138f000\x1390801\x1391000\x1394001\x1394800\x1399801\x139a800\x13a2001\x13a2800\x13a3801\x13a4000\x13a6001\x13a6800\x13a7001\x13a7800\x13a9801\x13ab000\x13ab801\x13ac000\x13b1801\x13b2800\x13ca801\x13cc000\x13d0801\x13d1000\x13d8001"
U"\x13d8800\x13df801\x13e0000\x149a001\x149b000\x1582801\x1584000\x158d801\x158e800\x15a8001\x15a8800\x15aa801\x15ab000\x1818001\x1818800\x181e801\x181f000\x194b801\x194c000\x194c801\x194d000\xf802001\xf802800\xf867801\xf868000\xf8b8001\xf8b9000\xf8bf001\xf8c0000\xf8c7001\xf8c7800\xf8c8801"
U"\xf8cd800\xf8f3001\xf900000\xf900801\xf901800\xf90d001\xf90d800\xf917801\xf918000\xf919001\xf91d800\xf928001\xf929000\xf980001\xf991000\xf992001\xf9ca000\xf9cb001\xf9cc000\xf9cc801\xf9ce000\xf9cf001\xf9f8800\xf9f9801\xf9fb000\xf9fb801\xfa7f000\xfa7f801\xfa9f000\xfaa4801\xfaa7800\xfaa8001"
U"\xfab4000\xfab7801\xfab8800\xfab9801\xfabd800\xfac3801\xfac4000\xfac5001\xfac7000\xfac8001\xfac8800\xfaca801\xfacb800\xfad2001\xfad3000\xfad4001\xfad4800\xfad8801\xfad9800\xfade001\xfade800\xfae1001\xfae2800\xfae8801\xfaea000\xfaee001\xfaef800\xfaf0801\xfaf1000\xfaf1801\xfaf2000\xfaf4001"
U"\xfaf4800\xfaf7801\xfaf8000\xfaf9801\xfafa000\xfafd001\xfb28000\xfb40001\xfb63000\xfb65801\xfb69800\xfb6a801\xfb6c800\xfb6e001\xfb73000\xfb74801\xfb75000\xfb75801\xfb76800\xfb78001\xfb78800\xfb79801\xfb7e800\xfbf0001\xfbf6000\xfbf8001\xfbf8800\xfc86001\xfc9d800\xfc9e001\xfca3000\xfca3801"
U"\xfd00000\xfd38001\xfd3e800\xfd40001\xfd45800\xfd47001\xfd63800\xfd64001\xfd64800\xfd66801\xfd6e800\xfd6f801\xfd75800\xfd77801\xfd7c800", 303}, binaryValues},
{"Emoji_Component|EComp", {U"\x0\x11801\x12000\x15001\x15800\x18001\x1d000\x1006801\x1007000\x1071801\x1072000\x7f07801\x7f08000\xf8f3001\xf900000\xf9fd801\xfa00000\xfcd8001\xfcda000\x70010001\x70040000", 21}, binaryValues},
{"Emoji_Modifier|EMod", {U"\x0\xf9fd801\xfa00000", 3}, binaryValues},
{"Emoji_Modifier_Base|EBase", {U""
U"\x0\x130e801\x130f000\x137c801\x137d000\x1385001\x1387000\xf9c2801\xf9c3000\xf9e1001\xf9e2800\xf9e3801\xf9e4000\xf9e5001\xf9e6800\xfa21001\xfa22000\xfa23001\xfa28800\xfa33001\xfa3c800\xfa3e001\xfa3e800\xfa40801\xfa42000\xfa42801\xfa44000\xfa47801\xfa48000\xfa48801\xfa49000\xfa55001"
U"\xfa55800\xfaba001\xfabb000\xfabd001\xfabd800\xfac8001\xfac8800\xfaca801\xfacb800\xfb22801\xfb24000\xfb25801\xfb28000\xfb51801\xfb52000\xfb5a001\xfb5b800\xfb60001\xfb60800\xfb66001\xfb66800\xfc86001\xfc86800\xfc87801\xfc88000\xfc8c001\xfc90000\xfc93001\xfc93800\xfc98001\xfc9d000\xfc9e001"
U"\xfc9f800\xfcbb801\xfcbc000\xfcda801\xfcdb800\xfcdc001\xfcdd000\xfcdd801\xfcde000\xfce6801\xfce8000\xfce8801\xfcef000\xfd61801\xfd63000\xfd78001\xfd7c800", 81}, binaryValues},
{"Emoji_Presentation|EPres", {U""
U"\x0\x118d001\x118e000\x11f4801\x11f6800\x11f8001\x11f8800\x11f9801\x11fa000\x12fe801\x12ff800\x130a001\x130b000\x1324001\x132a000\x133f801\x1340000\x1349801\x134a000\x1350801\x1351000\x1355001\x1356000\x135e801\x135f800\x1362001\x1363000\x1367001\x1367800\x136a001\x136a800\x1375001"
U"\x1375800\x1379001\x137a000\x137a801\x137b000\x137d001\x137d800\x137e801\x137f000\x1382801\x1383000\x1385001\x1386000\x1394001\x1394800\x13a6001\x13a6800\x13a7001\x13a7800\x13a9801\x13ab000\x13ab801\x13ac000\x13ca801\x13cc000\x13d8001\x13d8800\x13df801\x13e0000\x158d801\x158e800\x15a8001"
U"\x15a8800\x15aa801\x15ab000\xf802001\xf802800\xf867801\xf868000\xf8c7001\xf8c7800\xf8c8801\xf8cd800\xf8f3001\xf900000\xf900801\xf901000\xf90d001\xf90d800\xf917801\xf918000\xf919001\xf91b800\xf91c001\xf91d800\xf928001\xf929000\xf980001\xf990800\xf996801\xf99b000\xf99b801\xf9be800\xf9bf001"
U"\xf9ca000\xf9d0001\xf9e5800\xf9e7801\xf9ea000\xf9f0001\xf9f8800\xf9fa001\xf9fa800\xf9fc001\xfa1f800\xfa20001\xfa20800\xfa21001\xfa7e800\xfa7f801\xfa9f000\xfaa5801\xfaa7800\xfaa8001\xfab4000\xfabd001\xfabd800\xfaca801\xfacb800\xfad2001\xfad2800\xfafd801\xfb28000\xfb40001\xfb63000\xfb66001"
U"\xfb66800\xfb68001\xfb69800\xfb6a801\xfb6c800\xfb6e001\xfb70000\xfb75801\xfb76800\xfb7a001\xfb7e800\xfbf0001\xfbf6000\xfbf8001\xfbf8800\xfc86001\xfc9d800\xfc9e001\xfca3000\xfca3801\xfd00000\xfd38001\xfd3e800\xfd40001\xfd45800\xfd47001\xfd63800\xfd64001\xfd64800\xfd66801\xfd6e800\xfd6f801"
U"\xfd75800\xfd77801\xfd7c800", 163}, binaryValues},
{"Expands_On_NFC|XO_NFC", {U""
U"\x0\x1a2001\x1a2800\x4ac001\x4b0000\x4ee001\x4ef000\x4ef801\x4f0000\x519801\x51a000\x51b001\x51b800\x52c801\x52e000\x52f001\x52f800\x5ae001\x5af000\x7a1801\x7a2000\x7a6801\x7a7000\x7a9001\x7a9800\x7ab801\x7ac000\x7ae001\x7ae800\x7b4801\x7b5000\x7b9801"
U"\x7ba000\x7ba801\x7bb800\x7bc001\x7bc800\x7c0801\x7c1000\x7c9801\x7ca000\x7ce801\x7cf000\x7d1001\x7d1800\x7d3801\x7d4000\x7d6001\x7d6800\x7dc801\x7dd000\x156e001\x156e800\x7d8e801\x7d8f000\x7d8f801\x7d90000\x7d95001\x7d9b800\x7d9c001\x7d9e800\x7d9f001\x7d9f800\x7da0001"
U"\x7da1000\x7da1801\x7da2800\x7da3001\x7da7800\xe8af001\xe8b2800\xe8dd801\xe8e0800", 73}, binaryValues},
{"Expands_On_NFD|XO_NFD", {U""
U"\x0\x60001\x63000\x63801\x68000\x68801\x6b800\x6c801\x6f000\x70001\x73000\x73801\x78000\x78801\x7b800\x7c801\x7f000\x7f801\x88000\x89001\x93000\x94001\x98800\x9a001\x9c000\x9c801\x9f800\xa1801\xa4800\xa6001\xa9000\xaa001"
U"\xb3000\xb4001\xbf800\xd0001\xd1000\xd7801\xd8800\xe6801\xee800\xef001\xf2000\xf3001\xf8800\xfa001\xfb000\xfc001\x10e000\x10f001\x110000\x113001\x11a000\x1a2001\x1a2800\x1c2801\x1c3800\x1c4001\x1c5800\x1c6001\x1c6800\x1c7001\x1c8800\x1d5001"
U"\x1d8800\x1e5001\x1e7800\x1e9801\x1ea800\x200001\x201000\x201801\x202000\x203801\x204000\x206001\x207800\x20c801\x20d000\x21c801\x21d000\x228001\x229000\x229801\x22a000\x22b801\x22c000\x22e001\x22f800\x23b001\x23c000\x260801\x261800\x268001\x26a000\x26b001"
U"\x26c000\x26d001\x270000\x271001\x274000\x275001\x27b000\x27c001\x27d000\x311001\x313800\x360001\x360800\x361001\x361800\x369801\x36a000\x494801\x495000\x498801\x499000\x49a001\x49a800\x4ac001\x4b0000\x4e5801\x4e6800\x4ee001\x4ef000\x4ef801\x4f0000\x519801"
U"\x51a000\x51b001\x51b800\x52c801\x52e000\x52f001\x52f800\x5a4001\x5a4800\x5a5801\x5a6800\x5ae001\x5af000\x5ca001\x5ca800\x5e5001\x5e6800\x624001\x624800\x660001\x660800\x663801\x664800\x665001\x666000\x6a5001\x6a6800\x6ed001\x6ed800\x6ee001\x6ef800\x7a1801"
U"\x7a2000\x7a6801\x7a7000\x7a9001\x7a9800\x7ab801\x7ac000\x7ae001\x7ae800\x7b4801\x7b5000\x7b9801\x7ba000\x7ba801\x7bb800\x7bc001\x7bc800\x7c0801\x7c1000\x7c9801\x7ca000\x7ce801\x7cf000\x7d1001\x7d1800\x7d3801\x7d4000\x7d6001\x7d6800\x7dc801\x7dd000\x813001"
U"\x813800\xd83001\xd83800\xd84001\xd84800\xd85001\xd85800\xd86001\xd86800\xd87001\xd87800\xd89001\xd89800\xd9d801\xd9e000\xd9e801\xd9f000\xda0001\xda1000\xda1801\xda2000\xf00001\xf4d000\xf4d801\xf4e000\xf50001\xf7d000\xf80001\xf8b000\xf8c001\xf8f000\xf90001"
U"\xfa3000\xfa4001\xfa7000\xfa8001\xfac000\xfac801\xfad000\xfad801\xfae000\xfae801\xfaf000\xfaf801\xfbf000\xfc0001\xfda800\xfdb001\xfde800\xfe0801\xfe2800\xfe3001\xfea000\xfeb001\xfee000\xfee801\xff7800\xff9001\xffa800\xffb001\xffe800\x1095801\x1096000\x10cd001"
U"\x10ce000\x10d7001\x10d7800\x10e6801\x10e8000\x1102001\x1102800\x1104801\x1105000\x1106001\x1106800\x1112001\x1112800\x1113001\x1113800\x1120801\x1121000\x1122001\x1122800\x1123801\x1124000\x1124801\x1125000\x1130001\x1130800\x1131001\x1131800\x1136801\x1139000\x113a001\x113b000\x113c001"
U"\x113d000\x1140001\x1141000\x1142001\x1143000\x1144001\x1145000\x1156001\x1158000\x1170001\x1172000\x1175001\x1177000\x156e001\x156e800\x1826001\x1826800\x1827001\x1827800\x1828001\x1828800\x1829001\x1829800\x182a001\x182a800\x182b001\x182b800\x182c001\x182c800\x182d001\x182d800\x182e001"
U"\x182e800\x182f001\x182f800\x1830001\x1830800\x1831001\x1831800\x1832801\x1833000\x1833801\x1834000\x1834801\x1835000\x1838001\x1839000\x1839801\x183a800\x183b001\x183c000\x183c801\x183d800\x183e001\x183f000\x184a001\x184a800\x184f001\x184f800\x1856001\x1856800\x1857001\x1857800\x1858001"
U"\x1858800\x1859001\x1859800\x185a001\x185a800\x185b001\x185b800\x185c001\x185c800\x185d001\x185d800\x185e001\x185e800\x185f001\x185f800\x1860001\x1860800\x1861001\x1861800\x1862801\x1863000\x1863801\x1864000\x1864801\x1865000\x1868001\x1869000\x1869801\x186a800\x186b001\x186c000\x186c801"
U"\x186d800\x186e001\x186f000\x187a001\x187a800\x187b801\x187d800\x187f001\x187f800\x5600001\x6bd2000\x7d8e801\x7d8f000\x7d8f801\x7d90000\x7d95001\x7d9b800\x7d9c001\x7d9e800\x7d9f001\x7d9f800\x7da0001\x7da1000\x7da1801\x7da2800\x7da3001\x7da7800\x82e4801\x82e5000\x82f2001\x82f2800\x884d001"
U"\x884d800\x884e001\x884e800\x8855801\x8856000\x8897001\x8898000\x89a5801\x89a6800\x89c1801\x89c2000\x89c2801\x89c3000\x89c7001\x89c7800\x89c8801\x89c9000\x89e2801\x89e3000\x89e3801\x89e4800\x8a5d801\x8a5e800\x8a5f001\x8a5f800\x8add001\x8ade000\x8c9c001\x8c9c800\xb090801\xb094800\xb6b4001"
U"\xb6b5800\xe8af001\xe8b2800\xe8dd801\xe8e0800", 453}, binaryValues},
{"Expands_On_NFKC|XO_NFKC", {U""
U"\x0\x54001\x54800\x57801\x58000\x5a001\x5a800\x5c001\x5c800\x5e001\x5f800\x99001\x9a000\x9f801\xa0800\xa4801\xa5000\xe2001\xe6800\xf8801\xfa000\x16c001\x16f000\x1a2001\x1a2800\x1bd001\x1bd800\x1c2001\x1c3000\x2c3801\x2c4000\x33a801"
U"\x33c800\x4ac001\x4b0000\x4ee001\x4ef000\x4ef801\x4f0000\x519801\x51a000\x51b001\x51b800\x52c801\x52e000\x52f001\x52f800\x5ae001\x5af000\x719801\x71a000\x759801\x75a000\x76e001\x76f000\x7a1801\x7a2000\x7a6801\x7a7000\x7a9001\x7a9800\x7ab801\x7ac000\x7ae001"
U"\x7ae800\x7b4801\x7b5000\x7b9801\x7ba000\x7ba801\x7bd000\x7c0801\x7c1000\x7c9801\x7ca000\x7ce801\x7cf000\x7d1001\x7d1800\x7d3801\x7d4000\x7d6001\x7d6800\x7dc801\x7dd000\xf4d001\xf4d800\xfde801\xfdf000\xfdf801\xfe1000\xfe6801\xfe8000\xfee801\xff0000\xff6801"
U"\xff7800\xffe801\xfff800\x100b801\x100c000\x1012801\x1013800\x1019801\x101a800\x101b001\x101c000\x101e001\x101e800\x101f001\x101f800\x1023801\x1025000\x102b801\x102c000\x1054001\x1054800\x1080001\x1081000\x1081801\x1082000\x1082801\x1083800\x1084801\x1085000\x108b001\x108b800\x1090001"
U"\x1091800\x109d801\x109e000\x10a8001\x10b0000\x10b0801\x10b2000\x10b2801\x10b4800\x10b5001\x10b6000\x10b8801\x10ba000\x10ba801\x10bc800\x10bd001\x10be000\x10c4801\x10c5000\x1116001\x1117000\x1117801\x1118800\x1234801\x125b000\x1506001\x1506800\x153a001\x153b800\x156e001\x156e800\x184d801"
U"\x184e800\x184f801\x1850000\x187f801\x1880000\x1900001\x190f800\x1910001\x1922000\x1928001\x1930000\x193e001\x193f000\x1958801\x1968000\x197f801\x1a00000\x7d80001\x7d83800\x7d89801\x7d8c000\x7d8e801\x7d8f000\x7d8f801\x7d90000\x7d95001\x7d9b800\x7d9c001\x7d9e800\x7d9f001\x7d9f800\x7da0001"
U"\x7da1000\x7da1801\x7da2800\x7da3001\x7da8000\x7dee801\x7def000\x7df5001\x7dfe000\x7e00001\x7e9f000\x7ea8001\x7ec8000\x7ec9001\x7ee4000\x7ef8001\x7efe800\x7f0c801\x7f0d000\x7f18001\x7f18800\x7f24801\x7f26800\x7f38001\x7f39800\x7f3a001\x7f3a800\x7f3b001\x7f40000\x7f7a801\x7f7e800\x7ff1801"
U"\x7ff2000\xe8af001\xe8b2800\xe8dd801\xe8e0800\xf880001\xf885800\xf888001\xf895800\xf896801\xf897800\xf8a5001\xf8a8000\xf8b5001\xf8b6800\xf8c8001\xf8c8800\xf900001\xf901000\xf920001\xf924800", 245}, binaryValues},
{"Expands_On_NFKD|XO_NFKD", {U""
U"\x0\x54001\x54800\x57801\x58000\x5a001\x5a800\x5c001\x5c800\x5e001\x5f800\x60001\x63000\x63801\x68000\x68801\x6b800\x6c801\x6f000\x70001\x73000\x73801\x78000\x78801\x7b800\x7c801\x7f000\x7f801\x88000\x89001\x93000\x94001"
U"\x98800\x99001\x9c000\x9c801\xa0800\xa1801\xa5000\xa6001\xa9000\xaa001\xb3000\xb4001\xbf800\xd0001\xd1000\xd7801\xd8800\xe2001\xee800\xef001\xf2000\xf3001\xfb000\xfc001\x10e000\x10f001\x110000\x113001\x11a000\x16c001\x16f000\x1a2001"
U"\x1a2800\x1bd001\x1bd800\x1c2001\x1c3800\x1c4001\x1c5800\x1c6001\x1c6800\x1c7001\x1c8800\x1d5001\x1d8800\x1e5001\x1e7800\x1e9801\x1ea800\x200001\x201000\x201801\x202000\x203801\x204000\x206001\x207800\x20c801\x20d000\x21c801\x21d000\x228001\x229000\x229801"
U"\x22a000\x22b801\x22c000\x22e001\x22f800\x23b001\x23c000\x260801\x261800\x268001\x26a000\x26b001\x26c000\x26d001\x270000\x271001\x274000\x275001\x27b000\x27c001\x27d000\x2c3801\x2c4000\x311001\x313800\x33a801\x33c800\x360001\x360800\x361001\x361800\x369801"
U"\x36a000\x494801\x495000\x498801\x499000\x49a001\x49a800\x4ac001\x4b0000\x4e5801\x4e6800\x4ee001\x4ef000\x4ef801\x4f0000\x519801\x51a000\x51b001\x51b800\x52c801\x52e000\x52f001\x52f800\x5a4001\x5a4800\x5a5801\x5a6800\x5ae001\x5af000\x5ca001\x5ca800\x5e5001"
U"\x5e6800\x624001\x624800\x660001\x660800\x663801\x664800\x665001\x666000\x6a5001\x6a6800\x6ed001\x6ed800\x6ee001\x6ef800\x719801\x71a000\x759801\x75a000\x76e001\x76f000\x7a1801\x7a2000\x7a6801\x7a7000\x7a9001\x7a9800\x7ab801\x7ac000\x7ae001\x7ae800\x7b4801"
U"\x7b5000\x7b9801\x7ba000\x7ba801\x7bd000\x7c0801\x7c1000\x7c9801\x7ca000\x7ce801\x7cf000\x7d1001\x7d1800\x7d3801\x7d4000\x7d6001\x7d6800\x7dc801\x7dd000\x813001\x813800\xd83001\xd83800\xd84001\xd84800\xd85001\xd85800\xd86001\xd86800\xd87001\xd87800\xd89001"
U"\xd89800\xd9d801\xd9e000\xd9e801\xd9f000\xda0001\xda1000\xda1801\xda2000\xf00001\xf4e000\xf50001\xf7d000\xf80001\xf8b000\xf8c001\xf8f000\xf90001\xfa3000\xfa4001\xfa7000\xfa8001\xfac000\xfac801\xfad000\xfad801\xfae000\xfae801\xfaf000\xfaf801\xfbf000\xfc0001"
U"\xfda800\xfdb001\xfdf000\xfdf801\xfe2800\xfe3001\xfea000\xfeb001\xfee000\xfee801\xff7800\xff9001\xffa800\xffb001\xfff800\x100b801\x100c000\x1012801\x1013800\x1019801\x101a800\x101b001\x101c000\x101e001\x101e800\x101f001\x101f800\x1023801\x1025000\x102b801\x102c000\x1054001"
U"\x1054800\x1080001\x1081000\x1081801\x1082000\x1082801\x1083800\x1084801\x1085000\x108b001\x108b800\x1090001\x1091800\x1095801\x1096000\x109d801\x109e000\x10a8001\x10b0000\x10b0801\x10b2000\x10b2801\x10b4800\x10b5001\x10b6000\x10b8801\x10ba000\x10ba801\x10bc800\x10bd001\x10be000\x10c4801"
U"\x10c5000\x10cd001\x10ce000\x10d7001\x10d7800\x10e6801\x10e8000\x1102001\x1102800\x1104801\x1105000\x1106001\x1106800\x1112001\x1112800\x1113001\x1113800\x1116001\x1117000\x1117801\x1118800\x1120801\x1121000\x1122001\x1122800\x1123801\x1124000\x1124801\x1125000\x1130001\x1130800\x1131001"
U"\x1131800\x1136801\x1139000\x113a001\x113b000\x113c001\x113d000\x1140001\x1141000\x1142001\x1143000\x1144001\x1145000\x1156001\x1158000\x1170001\x1172000\x1175001\x1177000\x1234801\x125b000\x1506001\x1506800\x153a001\x153b800\x156e001\x156e800\x1826001\x1826800\x1827001\x1827800\x1828001"
U"\x1828800\x1829001\x1829800\x182a001\x182a800\x182b001\x182b800\x182c001\x182c800\x182d001\x182d800\x182e001\x182e800\x182f001\x182f800\x1830001\x1830800\x1831001\x1831800\x1832801\x1833000\x1833801\x1834000\x1834801\x1835000\x1838001\x1839000\x1839801\x183a800\x183b001\x183c000\x183c801"
U"\x183d800\x183e001\x183f000\x184a001\x184a800\x184d801\x184e800\x184f001\x1850000\x1856001\x1856800\x1857001\x1857800\x1858001\x1858800\x1859001\x1859800\x185a001\x185a800\x185b001\x185b800\x185c001\x185c800\x185d001\x185d800\x185e001\x185e800\x185f001\x185f800\x1860001\x1860800\x1861001"
U"\x1861800\x1862801\x1863000\x1863801\x1864000\x1864801\x1865000\x1868001\x1869000\x1869801\x186a800\x186b001\x186c000\x186c801\x186d800\x186e001\x186f000\x187a001\x187a800\x187b801\x187d800\x187f001\x1880000\x1900001\x190f800\x1910001\x1922000\x1928001\x1930000\x1937001\x193f800\x1958801"
U"\x1968000\x197f801\x1a00000\x5600001\x6bd2000\x7d80001\x7d83800\x7d89801\x7d8c000\x7d8e801\x7d8f000\x7d8f801\x7d90000\x7d95001\x7d9b800\x7d9c001\x7d9e800\x7d9f001\x7d9f800\x7da0001\x7da1000\x7da1801\x7da2800\x7da3001\x7da8000\x7dd2001\x7dd3000\x7dd8001\x7dd9000\x7dee801\x7def000\x7df5001"
U"\x7dfe000\x7e00001\x7e9f000\x7ea8001\x7ec8000\x7ec9001\x7ee4000\x7ef8001\x7efe800\x7f0c801\x7f0d000\x7f18001\x7f18800\x7f24801\x7f26800\x7f38001\x7f39800\x7f3a001\x7f3a800\x7f3b001\x7f40000\x7f40801\x7f46800\x7f7a801\x7f7e800\x7ff1801\x7ff2000\x82e4801\x82e5000\x82f2001\x82f2800\x884d001"
U"\x884d800\x884e001\x884e800\x8855801\x8856000\x8897001\x8898000\x89a5801\x89a6800\x89c1801\x89c2000\x89c2801\x89c3000\x89c7001\x89c7800\x89c8801\x89c9000\x89e2801\x89e3000\x89e3801\x89e4800\x8a5d801\x8a5e800\x8a5f001\x8a5f800\x8add001\x8ade000\x8c9c001\x8c9c800\xb090801\xb094800\xb6b4001"
U"\xb6b5800\xe8af001\xe8b2800\xe8dd801\xe8e0800\xf880001\xf885800\xf888001\xf895800\xf896801\xf897800\xf8a5001\xf8a8000\xf8b5001\xf8b6800\xf8c8001\xf8c8800\xf900001\xf901000\xf909801\xf90a000\xf920001\xf924800", 599}, binaryValues},
{"Extended_Pictographic|ExtPict", {U""
U"\x0\x54801\x55000\x57001\x57800\x101e001\x101e800\x1024801\x1025000\x1091001\x1091800\x109c801\x109d000\x10ca001\x10cd000\x10d4801\x10d5800\x118d001\x118e000\x1194001\x1194800\x11e7801\x11e8000\x11f4801\x11fa000\x11fc001\x11fd800\x1261001\x1261800\x12d5001\x12d6000\x12db001"
U"\x12db800\x12e0001\x12e0800\x12fd801\x12ff800\x1300001\x1302800\x1307001\x1307800\x1308801\x1309000\x130a001\x130b000\x130c001\x130c800\x130e801\x130f000\x1310001\x1310800\x1311001\x1312000\x1313001\x1313800\x1315001\x1315800\x1317001\x1318000\x131c001\x131d800\x1320001\x1320800\x1321001"
U"\x1321800\x1324001\x132a000\x132f801\x1330800\x1331801\x1332000\x1332801\x1333800\x1334001\x1334800\x133d801\x133e000\x133f001\x1340000\x1349001\x134c000\x134c801\x134d000\x134d801\x134e800\x1350001\x1351000\x1353801\x1354000\x1355001\x1356000\x1358001\x1359000\x135e801\x135f800\x1362001"
U"\x1363000\x1364001\x1364800\x1367001\x1368000\x1368801\x1369000\x1369801\x136a800\x1374801\x1375800\x1378001\x137b000\x137b801\x137d800\x137e801\x137f000\x1381001\x1381800\x1382801\x1383000\x1384001\x1387000\x1387801\x1388000\x1389001\x1389800\x138a001\x138a800\x138b001\x138b800\x138e801"
U"\x138f000\x1390801\x1391000\x1394001\x1394800\x1399801\x139a800\x13a2001\x13a2800\x13a3801\x13a4000\x13a6001\x13a6800\x13a7001\x13a7800\x13a9801\x13ab000\x13ab801\x13ac000\x13b1801\x13b2800\x13ca801\x13cc000\x13d0801\x13d1000\x13d8001\x13d8800\x13df801\x13e0000\x149a001\x149b000\x1582801"
U"\x1584000\x158d801\x158e800\x15a8001\x15a8800\x15aa801\x15ab000\x1818001\x1818800\x181e801\x181f000\x194b801\x194c000\x194c801\x194d000\xf802001\xf802800\xf816001\xf818000\xf84a001\xf850000\xf857801\xf858800\xf860001\xf860800\xf867801\xf868800\xf87b001\xf880000\xf8b8001\xf8b9000\xf8bf001"
U"\xf8c0000\xf8c7001\xf8c7800\xf8c8801\xf8cd800\xf8d7001\xf8f3000\xf900801\xf908000\xf90d001\xf90d800\xf917801\xf918000\xf919001\xf91d800\xf91e001\xf920000\xf924801\xf930000\xf933001\xf991000\xf992001\xf9ca000\xf9cb001\xf9cc000\xf9cc801\xf9ce000\xf9cf001\xf9f8800\xf9f9801\xf9fb000\xf9fb801"
U"\xf9fd800\xfa00001\xfa7f000\xfa7f801\xfa9f000\xfaa4801\xfaa7800\xfaa8001\xfab4000\xfab7801\xfab8800\xfab9801\xfabd800\xfac3801\xfac4000\xfac5001\xfac7000\xfac8001\xfac8800\xfaca801\xfacb800\xfad2001\xfad3000\xfad4001\xfad4800\xfad8801\xfad9800\xfade001\xfade800\xfae1001\xfae2800\xfae8801"
U"\xfaea000\xfaee001\xfaef800\xfaf0801\xfaf1000\xfaf1801\xfaf2000\xfaf4001\xfaf4800\xfaf7801\xfaf8000\xfaf9801\xfafa000\xfafd001\xfb28000\xfb40001\xfb63000\xfb65801\xfb69800\xfb6a801\xfb73000\xfb74801\xfb75000\xfb75801\xfb78800\xfb79801\xfb80000\xfbed001\xfc00000\xfc06001\xfc08000\xfc24001"
U"\xfc28000\xfc2d001\xfc30000\xfc44001\xfc48000\xfc57001\xfc58000\xfc5e001\xfc60000\xfc61001\xfc68000\xfc6c801\xfc80000\xfc86001\xfc9d800\xfc9e001\xfca3000\xfca3801\xfd00000\xfd2c001\xfd30000\xfd37001\xfd80000\xfe00001\xffff000", 313}, binaryValues},
{"Extender|Ext", {U""
U"\x0\x5b801\x5c000\x168001\x169000\x320001\x320800\x3fd001\x3fd800\x538801\x539000\x57d801\x57e000\x5aa801\x5ab000\x723001\x723800\x763001\x763800\xc05001\xc05800\xc21801\xc22000\xd53801\xd54000\xe1b001\xe1b800\xe3d801\xe3e000\x1802801\x1803000\x1818801"
U"\x181b000\x184e801\x184f800\x187e001\x187f800\x500a801\x500b000\x5306001\x5306800\x54e7801\x54e8000\x54f3001\x54f3800\x5538001\x5538800\x556e801\x556f000\x5579801\x557a800\x7fb8001\x7fb8800\x83c0801\x83c1800\x86a7001\x86a7800\x86b5001\x86b5800\x86b7801\x86b8000\x891b801\x891c000\x89ae801"
U"\x89af000\x89e9001\x89ea000\x8ae3001\x8ae4800\x8d4c001\x8d4c800\x8eec801\x8eed000\xb5a1001\xb5a2000\xb7f0001\xb7f1000\xb7f1801\xb7f2000\xb7f9001\xb7fa000\xf09e001\xf09f000\xf2f7801\xf2f8000\xf4a2001\xf4a3800", 87}, binaryValues},
{"Full_Composition_Exclusion|Comp_Ex", {U""
U"\x0\x1a0001\x1a1000\x1a1801\x1a2800\x1ba001\x1ba800\x1bf001\x1bf800\x1c3801\x1c4000\x4ac001\x4b0000\x4ee001\x4ef000\x4ef801\x4f0000\x519801\x51a000\x51b001\x51b800\x52c801\x52e000\x52f001\x52f800\x5ae001\x5af000\x7a1801\x7a2000\x7a6801\x7a7000\x7a9001"
U"\x7a9800\x7ab801\x7ac000\x7ae001\x7ae800\x7b4801\x7b5000\x7b9801\x7ba000\x7ba801\x7bb800\x7bc001\x7bc800\x7c0801\x7c1000\x7c9801\x7ca000\x7ce801\x7cf000\x7d1001\x7d1800\x7d3801\x7d4000\x7d6001\x7d6800\x7dc801\x7dd000\xfb8801\xfb9000\xfb9801\xfba000\xfba801"
U"\xfbb000\xfbb801\xfbc000\xfbc801\xfbd000\xfbd801\xfbe000\xfbe801\xfbf000\xfdd801\xfde000\xfdf001\xfdf800\xfe4801\xfe5000\xfe5801\xfe6000\xfe9801\xfea000\xfed801\xfee000\xff1801\xff2000\xff5801\xff6000\xff7001\xff8000\xffc801\xffd000\xffd801\xffe000\xffe801"
U"\xfff000\x1000001\x1001000\x1093001\x1093800\x1095001\x1096000\x1194801\x1195800\x156e001\x156e800\x7c80001\x7d07000\x7d08001\x7d08800\x7d09001\x7d09800\x7d0a801\x7d0f800\x7d10001\x7d10800\x7d11001\x7d11800\x7d12801\x7d13800\x7d15001\x7d37000\x7d38001\x7d6d000\x7d8e801\x7d8f000\x7d8f801"
U"\x7d90000\x7d95001\x7d9b800\x7d9c001\x7d9e800\x7d9f001\x7d9f800\x7da0001\x7da1000\x7da1801\x7da2800\x7da3001\x7da7800\xe8af001\xe8b2800\xe8dd801\xe8e0800\x17c00001\x17d0f000", 147}, binaryValues},
{"General_Category|gc", {U""
U"\xf\x1000c\x10817\x12019\x12817\x14014\x14815\x15017\x15818\x16017\x16813\x17017\x18009\x1d017\x1e018\x1f817\x20801\x2d814\x2e017\x2e815\x2f01a\x2f816\x3001a\x30802\x3d814\x3e018\x3e815\x3f018\x3f80f\x5000c\x50817\x51019"
U"\x5301b\x53817\x5401a\x5481b\x55005\x5581c\x56018\x56810\x5701b\x5781a\x5801b\x58818\x5900b\x5a01a\x5a802\x5b017\x5c01a\x5c80b\x5d005\x5d81d\x5e00b\x5f817\x60001\x6b818\x6c001\x6f802\x7b818\x7c002\x80001\x80802\x81001\x81802"
U"\x82001\x82802\x83001\x83802\x84001\x84802\x85001\x85802\x86001\x86802\x87001\x87802\x88001\x88802\x89001\x89802\x8a001\x8a802\x8b001\x8b802\x8c001\x8c802\x8d001\x8d802\x8e001\x8e802\x8f001\x8f802\x90001\x90802\x91001\x91802"
U"\x92001\x92802\x93001\x93802\x94001\x94802\x95001\x95802\x96001\x96802\x97001\x97802\x98001\x98802\x99001\x99802\x9a001\x9a802\x9b001\x9b802\x9c801\x9d002\x9d801\x9e002\x9e801\x9f002\x9f801\xa0002\xa0801\xa1002\xa1801\xa2002"
U"\xa2801\xa3002\xa3801\xa4002\xa5001\xa5802\xa6001\xa6802\xa7001\xa7802\xa8001\xa8802\xa9001\xa9802\xaa001\xaa802\xab001\xab802\xac001\xac802\xad001\xad802\xae001\xae802\xaf001\xaf802\xb0001\xb0802\xb1001\xb1802\xb2001\xb2802"
U"\xb3001\xb3802\xb4001\xb4802\xb5001\xb5802\xb6001\xb6802\xb7001\xb7802\xb8001\xb8802\xb9001\xb9802\xba001\xba802\xbb001\xbb802\xbc001\xbd002\xbd801\xbe002\xbe801\xbf002\xc0801\xc1802\xc2001\xc2802\xc3001\xc4002\xc4801\xc6002"
U"\xc7001\xc9002\xc9801\xca802\xcb001\xcc802\xce001\xcf002\xcf801\xd0802\xd1001\xd1802\xd2001\xd2802\xd3001\xd4002\xd4801\xd5002\xd6001\xd6802\xd7001\xd8002\xd8801\xda002\xda801\xdb002\xdb801\xdc802\xdd805\xde001\xde802\xe0005"
U"\xe2001\xe2803\xe3002\xe3801\xe4003\xe4802\xe5001\xe5803\xe6002\xe6801\xe7002\xe7801\xe8002\xe8801\xe9002\xe9801\xea002\xea801\xeb002\xeb801\xec002\xec801\xed002\xed801\xee002\xef001\xef802\xf0001\xf0802\xf1001\xf1802\xf2001"
U"\xf2802\xf3001\xf3802\xf4001\xf4802\xf5001\xf5802\xf6001\xf6802\xf7001\xf7802\xf8801\xf9003\xf9802\xfa001\xfa802\xfb001\xfc802\xfd001\xfd802\xfe001\xfe802\xff001\xff802\x100001\x100802\x101001\x101802\x102001\x102802\x103001\x103802"
U"\x104001\x104802\x105001\x105802\x106001\x106802\x107001\x107802\x108001\x108802\x109001\x109802\x10a001\x10a802\x10b001\x10b802\x10c001\x10c802\x10d001\x10d802\x10e001\x10e802\x10f001\x10f802\x110001\x110802\x111001\x111802\x112001\x112802\x113001\x113802"
U"\x114001\x114802\x115001\x115802\x116001\x116802\x117001\x117802\x118001\x118802\x119001\x119802\x11d001\x11e002\x11e801\x11f802\x120801\x121002\x121801\x123802\x124001\x124802\x125001\x125802\x126001\x126802\x127001\x127802\x14a005\x14b002\x158004\x16101a"
U"\x163004\x16901a\x170004\x17281a\x176004\x17681a\x177004\x17781a\x180006\x1b8001\x1b8802\x1b9001\x1b9802\x1ba004\x1ba81a\x1bb001\x1bb802\x1bc000\x1bd004\x1bd802\x1bf017\x1bf801\x1c0000\x1c201a\x1c3001\x1c3817\x1c4001\x1c5800\x1c6001\x1c6800\x1c7001\x1c8002"
U"\x1c8801\x1d1000\x1d1801\x1d6002\x1e7801\x1e8002\x1e9001\x1ea802\x1ec001\x1ec802\x1ed001\x1ed802\x1ee001\x1ee802\x1ef001\x1ef802\x1f0001\x1f0802\x1f1001\x1f1802\x1f2001\x1f2802\x1f3001\x1f3802\x1f4001\x1f4802\x1f5001\x1f5802\x1f6001\x1f6802\x1f7001\x1f7802"
U"\x1fa001\x1fa802\x1fb018\x1fb801\x1fc002\x1fc801\x1fd802\x1fe801\x218002\x230001\x230802\x231001\x231802\x232001\x232802\x233001\x233802\x234001\x234802\x235001\x235802\x236001\x236802\x237001\x237802\x238001\x238802\x239001\x239802\x23a001\x23a802\x23b001"
U"\x23b802\x23c001\x23c802\x23d001\x23d802\x23e001\x23e802\x23f001\x23f802\x240001\x240802\x24101b\x241806\x244007\x245001\x245802\x246001\x246802\x247001\x247802\x248001\x248802\x249001\x249802\x24a001\x24a802\x24b001\x24b802\x24c001\x24c802\x24d001\x24d802"
U"\x24e001\x24e802\x24f001\x24f802\x250001\x250802\x251001\x251802\x252001\x252802\x253001\x253802\x254001\x254802\x255001\x255802\x256001\x256802\x257001\x257802\x258001\x258802\x259001\x259802\x25a001\x25a802\x25b001\x25b802\x25c001\x25c802\x25d001\x25d802"
U"\x25e001\x25e802\x25f001\x25f802\x260001\x261002\x261801\x262002\x262801\x263002\x263801\x264002\x264801\x265002\x265801\x266002\x266801\x267002\x268001\x268802\x269001\x269802\x26a001\x26a802\x26b001\x26b802\x26c001\x26c802\x26d001\x26d802\x26e001\x26e802"
U"\x26f001\x26f802\x270001\x270802\x271001\x271802\x272001\x272802\x273001\x273802\x274001\x274802\x275001\x275802\x276001\x276802\x277001\x277802\x278001\x278802\x279001\x279802\x27a001\x27a802\x27b001\x27b802\x27c001\x27c802\x27d001\x27d802\x27e001\x27e802"
U"\x27f001\x27f802\x280001\x280802\x281001\x281802\x282001\x282802\x283001\x283802\x284001\x284802\x285001\x285802\x286001\x286802\x287001\x287802\x288001\x288802\x289001\x289802\x28a001\x28a802\x28b001\x28b802\x28c001\x28c802\x28d001\x28d802\x28e001\x28e802"
U"\x28f001\x28f802\x290001\x290802\x291001\x291802\x292001\x292802\x293001\x293802\x294001\x294802\x295001\x295802\x296001\x296802\x297001\x297802\x298000\x298801\x2ab800\x2ac804\x2ad017\x2b0002\x2c4817\x2c5013\x2c5800\x2c681b\x2c7819\x2c8000\x2c8806\x2df013"
U"\x2df806\x2e0017\x2e0806\x2e1817\x2e2006\x2e3017\x2e3806\x2e4000\x2e8005\x2f5800\x2f7805\x2f9817\x2fa800\x300010\x303018\x304817\x305819\x306017\x30701b\x308006\x30d817\x30e010\x30e817\x310005\x320004\x320805\x325806\x330009\x335017\x337005\x338006\x338805"
U"\x36a017\x36a805\x36b006\x36e810\x36f01b\x36f806\x372804\x373806\x37481b\x375006\x377005\x378009\x37d005\x37e81b\x37f805\x380017\x387000\x387810\x388005\x388806\x389005\x398006\x3a5800\x3a6805\x3d3006\x3d8805\x3d9000\x3e0009\x3e5005\x3f5806\x3fa004\x3fb01b"
U"\x3fb817\x3fd004\x3fd800\x3fe806\x3ff019\x400005\x40b006\x40d004\x40d806\x412004\x412806\x414004\x414806\x417000\x418017\x41f800\x420005\x42c806\x42e000\x42f017\x42f800\x430005\x435800\x438005\x44401a\x444805\x448010\x449000\x44b806\x450005\x464804\x465006"
U"\x471010\x471806\x481808\x482005\x49d006\x49d808\x49e006\x49e805\x49f008\x4a0806\x4a4808\x4a6806\x4a7008\x4a8005\x4a8806\x4ac005\x4b1006\x4b2017\x4b3009\x4b8017\x4b8804\x4b9005\x4c0806\x4c1008\x4c2000\x4c2805\x4c6800\x4c7805\x4c8800\x4c9805\x4d4800\x4d5005"
U"\x4d8800\x4d9005\x4d9800\x4db005\x4dd000\x4de006\x4de805\x4df008\x4e0806\x4e2800\x4e3808\x4e4800\x4e5808\x4e6806\x4e7005\x4e7800\x4eb808\x4ec000\x4ee005\x4ef000\x4ef805\x4f1006\x4f2000\x4f3009\x4f8005\x4f9019\x4fa00b\x4fd01b\x4fd819\x4fe005\x4fe817\x4ff006"
U"\x4ff800\x500806\x501808\x502000\x502805\x505800\x507805\x508800\x509805\x514800\x515005\x518800\x519005\x51a000\x51a805\x51b800\x51c005\x51d000\x51e006\x51e800\x51f008\x520806\x521800\x523806\x524800\x525806\x527000\x528806\x529000\x52c805\x52e800\x52f005"
U"\x52f800\x533009\x538006\x539005\x53a806\x53b017\x53b800\x540806\x541808\x542000\x542805\x547000\x547805\x549000\x549805\x554800\x555005\x558800\x559005\x55a000\x55a805\x55d000\x55e006\x55e805\x55f008\x560806\x563000\x563806\x564808\x565000\x565808\x566806"
U"\x567000\x568005\x568800\x570005\x571006\x572000\x573009\x578017\x578819\x579000\x57c805\x57d006\x580000\x580806\x581008\x582000\x582805\x586800\x587805\x588800\x589805\x594800\x595005\x598800\x599005\x59a000\x59a805\x59d000\x59e006\x59e805\x59f008\x59f806"
U"\x5a0008\x5a0806\x5a2800\x5a3808\x5a4800\x5a5808\x5a6806\x5a7000\x5aa806\x5ab808\x5ac000\x5ae005\x5af000\x5af805\x5b1006\x5b2000\x5b3009\x5b801b\x5b8805\x5b900b\x5bc000\x5c1006\x5c1805\x5c2000\x5c2805\x5c5800\x5c7005\x5c8800\x5c9005\x5cb000\x5cc805\x5cd800"
U"\x5ce005\x5ce800\x5cf005\x5d0000\x5d1805\x5d2800\x5d4005\x5d5800\x5d7005\x5dd000\x5df008\x5e0006\x5e0808\x5e1800\x5e3008\x5e4800\x5e5008\x5e6806\x5e7000\x5e8005\x5e8800\x5eb808\x5ec000\x5f3009\x5f800b\x5f981b\x5fc819\x5fd01b\x5fd800\x600006\x600808\x602006"
U"\x602805\x606800\x607005\x608800\x609005\x614800\x615005\x61d000\x61e006\x61e805\x61f006\x620808\x622800\x623006\x624800\x625006\x627000\x62a806\x62b800\x62c005\x62d800\x62e005\x62f000\x630005\x631006\x632000\x633009\x638000\x63b817\x63c00b\x63f81b\x640005"
U"\x640806\x641008\x642017\x642805\x646800\x647005\x648800\x649005\x654800\x655005\x65a000\x65a805\x65d000\x65e006\x65e805\x65f008\x65f806\x660008\x662800\x663006\x663808\x664800\x665008\x666006\x667000\x66a808\x66b800\x66e005\x66f800\x670005\x671006\x672000"
U"\x673009\x678000\x678805\x679808\x67a000\x680006\x681008\x682005\x686800\x687005\x688800\x689005\x69d806\x69e805\x69f008\x6a0806\x6a2800\x6a3008\x6a4800\x6a5008\x6a6806\x6a7005\x6a781b\x6a8000\x6aa005\x6ab808\x6ac00b\x6af805\x6b1006\x6b2000\x6b3009\x6b800b"
U"\x6bc81b\x6bd005\x6c0000\x6c0806\x6c1008\x6c2000\x6c2805\x6cb800\x6cd005\x6d9000\x6d9805\x6de000\x6de805\x6df000\x6e0005\x6e3800\x6e5006\x6e5800\x6e7808\x6e9006\x6ea800\x6eb006\x6eb800\x6ec008\x6f0000\x6f3009\x6f8000\x6f9008\x6fa017\x6fa800\x700805\x718806"
U"\x719005\x71a006\x71d800\x71f819\x720005\x723004\x723806\x727817\x728009\x72d017\x72e000\x740805\x741800\x742005\x742800\x743005\x745800\x746005\x752000\x752805\x753000\x753805\x758806\x759005\x75a006\x75e805\x75f000\x760005\x762800\x763004\x763800\x764006"
U"\x767800\x768009\x76d000\x76e005\x770000\x780005\x78081b\x782017\x78981b\x78a017\x78a81b\x78c006\x78d01b\x790009\x79500b\x79a01b\x79a806\x79b01b\x79b806\x79c01b\x79c806\x79d014\x79d815\x79e014\x79e815\x79f008\x7a0005\x7a4000\x7a4805\x7b6800\x7b8806\x7bf808"
U"\x7c0006\x7c2817\x7c3006\x7c4005\x7c6806\x7cc000\x7cc806\x7de800\x7df01b\x7e3006\x7e381b\x7e6800\x7e701b\x7e8017\x7ea81b\x7ec817\x7ed800\x800005\x815808\x816806\x818808\x819006\x81c008\x81c806\x81d808\x81e806\x81f805\x820009\x825017\x828005\x82b008\x82c006"
U"\x82d005\x82f006\x830805\x831008\x832805\x833808\x837005\x838806\x83a805\x841006\x841808\x842806\x843808\x846806\x847005\x847808\x848009\x84d008\x84e806\x84f01b\x850001\x863000\x863801\x864000\x866801\x867000\x868002\x87d817\x87e004\x87e802\x880005\x924800"
U"\x925005\x927000\x928005\x92b800\x92c005\x92c800\x92d005\x92f000\x930005\x944800\x945005\x947000\x948005\x958800\x959005\x95b000\x95c005\x95f800\x960005\x960800\x961005\x963000\x964005\x96b800\x96c005\x988800\x989005\x98b000\x98c005\x9ad800\x9ae806\x9b0017"
U"\x9b480b\x9be800\x9c0005\x9c801b\x9cd000\x9d0001\x9fb000\x9fc002\x9ff000\xa00013\xa00805\xb3681b\xb37017\xb37805\xb4000c\xb40805\xb4d814\xb4e015\xb4e800\xb50005\xb75817\xb7700a\xb78805\xb7c800\xb80005\xb89006\xb8a808\xb8b000\xb8f805\xb99006\xb9a008\xb9a817"
U"\xb9b800\xba0005\xba9006\xbaa000\xbb0005\xbb6800\xbb7005\xbb8800\xbb9006\xbba000\xbc0005\xbda006\xbdb008\xbdb806\xbdf008\xbe3006\xbe3808\xbe4806\xbea017\xbeb804\xbec017\xbed819\xbee005\xbee806\xbef000\xbf0009\xbf5000\xbf800b\xbfd000\xc00017\xc03013\xc03817"
U"\xc05806\xc07010\xc07806\xc08009\xc0d000\xc10005\xc21804\xc22005\xc3c800\xc40005\xc42806\xc43805\xc54806\xc55005\xc55800\xc58005\xc7b000\xc80005\xc8f800\xc90006\xc91808\xc93806\xc94808\xc96000\xc98008\xc99006\xc99808\xc9c806\xc9e000\xca001b\xca0800\xca2017"
U"\xca3009\xca8005\xcb7000\xcb8005\xcba800\xcc0005\xcd6000\xcd8005\xce5000\xce8009\xced00b\xced800\xcef01b\xd00005\xd0b806\xd0c808\xd0d806\xd0e000\xd0f017\xd10005\xd2a808\xd2b006\xd2b808\xd2c006\xd2f800\xd30006\xd30808\xd31006\xd31808\xd32806\xd36808\xd39806"
U"\xd3e800\xd3f806\xd40009\xd45000\xd48009\xd4d000\xd50017\xd53804\xd54017\xd57000\xd58006\xd5f007\xd5f806\xd6f000\xd70006\xd76000\xd80006\xd82008\xd82805\xd9a006\xd9a808\xd9b006\xd9d808\xd9e006\xd9e808\xda1006\xda1808\xda2805\xda6800\xda7017\xda8009\xdad017"
U"\xdb081b\xdb5806\xdba01b\xdbe817\xdc0006\xdc1008\xdc1805\xdd0808\xdd1006\xdd3008\xdd4006\xdd5008\xdd5806\xdd7005\xdd8009\xddd005\xdf3006\xdf3808\xdf4006\xdf5008\xdf6806\xdf7008\xdf7806\xdf9008\xdfa000\xdfe017\xe00005\xe12008\xe16006\xe1a008\xe1b006\xe1c000"
U"\xe1d817\xe20009\xe25000\xe26805\xe28009\xe2d005\xe3c004\xe3f017\xe40002\xe44801\xe45002\xe45800\xe48001\xe5d800\xe5e801\xe60017\xe64000\xe68006\xe69817\xe6a006\xe70808\xe71006\xe74805\xe76806\xe77005\xe7a006\xe7a805\xe7b808\xe7c006\xe7d005\xe7d800\xe80002"
U"\xe96004\xeb5802\xebc004\xebc802\xecd804\xee0006\xf00001\xf00802\xf01001\xf01802\xf02001\xf02802\xf03001\xf03802\xf04001\xf04802\xf05001\xf05802\xf06001\xf06802\xf07001\xf07802\xf08001\xf08802\xf09001\xf09802\xf0a001\xf0a802\xf0b001\xf0b802\xf0c001\xf0c802"
U"\xf0d001\xf0d802\xf0e001\xf0e802\xf0f001\xf0f802\xf10001\xf10802\xf11001\xf11802\xf12001\xf12802\xf13001\xf13802\xf14001\xf14802\xf15001\xf15802\xf16001\xf16802\xf17001\xf17802\xf18001\xf18802\xf19001\xf19802\xf1a001\xf1a802\xf1b001\xf1b802\xf1c001\xf1c802"
U"\xf1d001\xf1d802\xf1e001\xf1e802\xf1f001\xf1f802\xf20001\xf20802\xf21001\xf21802\xf22001\xf22802\xf23001\xf23802\xf24001\xf24802\xf25001\xf25802\xf26001\xf26802\xf27001\xf27802\xf28001\xf28802\xf29001\xf29802\xf2a001\xf2a802\xf2b001\xf2b802\xf2c001\xf2c802"
U"\xf2d001\xf2d802\xf2e001\xf2e802\xf2f001\xf2f802\xf30001\xf30802\xf31001\xf31802\xf32001\xf32802\xf33001\xf33802\xf34001\xf34802\xf35001\xf35802\xf36001\xf36802\xf37001\xf37802\xf38001\xf38802\xf39001\xf39802\xf3a001\xf3a802\xf3b001\xf3b802\xf3c001\xf3c802"
U"\xf3d001\xf3d802\xf3e001\xf3e802\xf3f001\xf3f802\xf40001\xf40802\xf41001\xf41802\xf42001\xf42802\xf43001\xf43802\xf44001\xf44802\xf45001\xf45802\xf46001\xf46802\xf47001\xf47802\xf48001\xf48802\xf49001\xf49802\xf4a001\xf4a802\xf4f001\xf4f802\xf50001\xf50802"
U"\xf51001\xf51802\xf52001\xf52802\xf53001\xf53802\xf54001\xf54802\xf55001\xf55802\xf56001\xf56802\xf57001\xf57802\xf58001\xf58802\xf59001\xf59802\xf5a001\xf5a802\xf5b001\xf5b802\xf5c001\xf5c802\xf5d001\xf5d802\xf5e001\xf5e802\xf5f001\xf5f802\xf60001\xf60802"
U"\xf61001\xf61802\xf62001\xf62802\xf63001\xf63802\xf64001\xf64802\xf65001\xf65802\xf66001\xf66802\xf67001\xf67802\xf68001\xf68802\xf69001\xf69802\xf6a001\xf6a802\xf6b001\xf6b802\xf6c001\xf6c802\xf6d001\xf6d802\xf6e001\xf6e802\xf6f001\xf6f802\xf70001\xf70802"
U"\xf71001\xf71802\xf72001\xf72802\xf73001\xf73802\xf74001\xf74802\xf75001\xf75802\xf76001\xf76802\xf77001\xf77802\xf78001\xf78802\xf79001\xf79802\xf7a001\xf7a802\xf7b001\xf7b802\xf7c001\xf7c802\xf7d001\xf7d802\xf7e001\xf7e802\xf7f001\xf7f802\xf84001\xf88002"
U"\xf8b000\xf8c001\xf8f000\xf90002\xf94001\xf98002\xf9c001\xfa0002\xfa3000\xfa4001\xfa7000\xfa8002\xfac000\xfac801\xfad000\xfad801\xfae000\xfae801\xfaf000\xfaf801\xfb0002\xfb4001\xfb8002\xfbf000\xfc0002\xfc4003\xfc8002\xfcc003\xfd0002\xfd4003\xfd8002\xfda800"
U"\xfdb002\xfdc001\xfde003\xfde81a\xfdf002\xfdf81a\xfe1002\xfe2800\xfe3002\xfe4001\xfe6003\xfe681a\xfe8002\xfea000\xfeb002\xfec001\xfee000\xfee81a\xff0002\xff4001\xff681a\xff8000\xff9002\xffa800\xffb002\xffc001\xffe003\xffe81a\xfff800\x100000c\x1005810\x1008013"
U"\x100b017\x100c01c\x100c81d\x100d014\x100d81c\x100e81d\x100f014\x100f81c\x1010017\x101400d\x101480e\x1015010\x101780c\x1018017\x101c81c\x101d01d\x101d817\x101f816\x1020817\x1022018\x1022814\x1023015\x1023817\x1029018\x1029817\x102a016\x102a817\x102f80c\x1030010\x1032800\x1033010\x103800b"
U"\x1038804\x1039000\x103a00b\x103d018\x103e814\x103f015\x103f804\x104000b\x1045018\x1046814\x1047015\x1047800\x1048004\x104e800\x1050019\x1061000\x1068006\x106e807\x1070806\x1071007\x1072806\x1078800\x108001b\x1081001\x108181b\x1083801\x108401b\x1085002\x1085801\x1087002\x1088001\x1089802"
U"\x108a01b\x108a801\x108b01b\x108c018\x108c801\x108f01b\x1092001\x109281b\x1093001\x109381b\x1094001\x109481b\x1095001\x109701b\x1097802\x1098001\x109a002\x109a805\x109c802\x109d01b\x109e002\x109f001\x10a0018\x10a2801\x10a3002\x10a501b\x10a5818\x10a601b\x10a7002\x10a781b\x10a800b\x10b000a"
U"\x10c1801\x10c2002\x10c280a\x10c480b\x10c501b\x10c6000\x10c8018\x10ca81b\x10cd018\x10ce01b\x10d0018\x10d081b\x10d1818\x10d201b\x10d3018\x10d381b\x10d7018\x10d781b\x10e7018\x10e801b\x10e9018\x10e981b\x10ea018\x10ea81b\x10fa018\x118001b\x1184014\x1184815\x1185014\x1185815\x118601b\x1190018"
U"\x119101b\x1194814\x1195015\x119581b\x11be018\x11be81b\x11cd818\x11da01b\x11ee018\x11f101b\x1215000\x122001b\x1225800\x123000b\x124e01b\x127500b\x128001b\x12db818\x12dc01b\x12e0818\x12e101b\x12fc018\x130001b\x1337818\x133801b\x13b4014\x13b4815\x13b5014\x13b5815\x13b6014\x13b6815\x13b7014"
U"\x13b7815\x13b8014\x13b8815\x13b9014\x13b9815\x13ba014\x13ba815\x13bb00b\x13ca01b\x13e0018\x13e2814\x13e3015\x13e3818\x13f3014\x13f3815\x13f4014\x13f4815\x13f5014\x13f5815\x13f6014\x13f6815\x13f7014\x13f7815\x13f8018\x140001b\x1480018\x14c1814\x14c2015\x14c2814\x14c3015\x14c3814\x14c4015"
U"\x14c4814\x14c5015\x14c5814\x14c6015\x14c6814\x14c7015\x14c7814\x14c8015\x14c8814\x14c9015\x14c9814\x14ca015\x14ca814\x14cb015\x14cb814\x14cc015\x14cc818\x14ec014\x14ec815\x14ed014\x14ed815\x14ee018\x14fe014\x14fe815\x14ff018\x158001b\x1598018\x15a281b\x15a3818\x15a681b\x15ba000\x15bb01b"
U"\x1600001\x1618002\x1630001\x1630802\x1631001\x1632802\x1633801\x1634002\x1634801\x1635002\x1635801\x1636002\x1636801\x1638802\x1639001\x1639802\x163a801\x163b002\x163e004\x163f001\x1640802\x1641001\x1641802\x1642001\x1642802\x1643001\x1643802\x1644001\x1644802\x1645001\x1645802\x1646001"
U"\x1646802\x1647001\x1647802\x1648001\x1648802\x1649001\x1649802\x164a001\x164a802\x164b001\x164b802\x164c001\x164c802\x164d001\x164d802\x164e001\x164e802\x164f001\x164f802\x1650001\x1650802\x1651001\x1651802\x1652001\x1652802\x1653001\x1653802\x1654001\x1654802\x1655001\x1655802\x1656001"
U"\x1656802\x1657001\x1657802\x1658001\x1658802\x1659001\x1659802\x165a001\x165a802\x165b001\x165b802\x165c001\x165c802\x165d001\x165d802\x165e001\x165e802\x165f001\x165f802\x1660001\x1660802\x1661001\x1661802\x1662001\x1662802\x1663001\x1663802\x1664001\x1664802\x1665001\x1665802\x1666001"
U"\x1666802\x1667001\x1667802\x1668001\x1668802\x1669001\x1669802\x166a001\x166a802\x166b001\x166b802\x166c001\x166c802\x166d001\x166d802\x166e001\x166e802\x166f001\x166f802\x1670001\x1670802\x1671001\x1671802\x167281b\x1675801\x1676002\x1676801\x1677002\x1677806\x1679001\x1679802\x167a000"
U"\x167c817\x167e80b\x167f017\x1680002\x1693000\x1693802\x1694000\x1696802\x1697000\x1698005\x16b4000\x16b7804\x16b8017\x16b8800\x16bf806\x16c0005\x16cb800\x16d0005\x16d3800\x16d4005\x16d7800\x16d8005\x16db800\x16dc005\x16df800\x16e0005\x16e3800\x16e4005\x16e7800\x16e8005\x16eb800\x16ec005"
U"\x16ef800\x16f0006\x1700017\x170101c\x170181d\x170201c\x170281d\x1703017\x170481c\x170501d\x1705817\x170601c\x170681d\x1707017\x170b813\x170c017\x170d013\x170d817\x170e01c\x170e81d\x170f017\x171001c\x171081d\x1711014\x1711815\x1712014\x1712815\x1713014\x1713815\x1714014\x1714815\x1715017"
U"\x1717804\x1718017\x171d013\x171e017\x1720013\x1720817\x1721014\x1721817\x172801b\x1729017\x172a814\x172b015\x172b814\x172c015\x172c814\x172d015\x172d814\x172e015\x172e813\x172f000\x174001b\x174d000\x174d81b\x177a000\x178001b\x17eb000\x17f801b\x180000c\x1800817\x180201b\x1802804\x1803005"
U"\x180380a\x1804014\x1804815\x1805014\x1805815\x1806014\x1806815\x1807014\x1807815\x1808014\x1808815\x180901b\x180a014\x180a815\x180b014\x180b815\x180c014\x180c815\x180d014\x180d815\x180e013\x180e814\x180f015\x181001b\x181080a\x1815006\x1817008\x1818013\x1818804\x181b01b\x181c00a\x181d804"
U"\x181e005\x181e817\x181f01b\x1820000\x1820805\x184b800\x184c806\x184d81a\x184e804\x184f805\x1850013\x1850805\x187d817\x187e004\x187f805\x1880000\x1882805\x1898000\x1898805\x18c7800\x18c801b\x18c900b\x18cb01b\x18d0005\x18e001b\x18f3000\x18f781b\x18f8005\x190001b\x190f800\x191000b\x191501b"
U"\x192400b\x192801b\x192880b\x193001b\x194000b\x194501b\x195880b\x196001b\x1a00005\x26e001b\x2700005\x500a804\x500b005\x5246800\x524801b\x5263800\x5268005\x527c004\x527f017\x5280005\x5306004\x5306817\x5308005\x5310009\x5315005\x5316000\x5320001\x5320802\x5321001\x5321802\x5322001\x5322802"
U"\x5323001\x5323802\x5324001\x5324802\x5325001\x5325802\x5326001\x5326802\x5327001\x5327802\x5328001\x5328802\x5329001\x5329802\x532a001\x532a802\x532b001\x532b802\x532c001\x532c802\x532d001\x532d802\x532e001\x532e802\x532f001\x532f802\x5330001\x5330802\x5331001\x5331802\x5332001\x5332802"
U"\x5333001\x5333802\x5334001\x5334802\x5335001\x5335802\x5336001\x5336802\x5337005\x5337806\x5338007\x5339817\x533a006\x533f017\x533f804\x5340001\x5340802\x5341001\x5341802\x5342001\x5342802\x5343001\x5343802\x5344001\x5344802\x5345001\x5345802\x5346001\x5346802\x5347001\x5347802\x5348001"
U"\x5348802\x5349001\x5349802\x534a001\x534a802\x534b001\x534b802\x534c001\x534c802\x534d001\x534d802\x534e004\x534f006\x5350005\x537300a\x5378006\x5379017\x537c000\x538001a\x538b804\x539001a\x5391001\x5391802\x5392001\x5392802\x5393001\x5393802\x5394001\x5394802\x5395001\x5395802\x5396001"
U"\x5396802\x5397001\x5397802\x5399001\x5399802\x539a001\x539a802\x539b001\x539b802\x539c001\x539c802\x539d001\x539d802\x539e001\x539e802\x539f001\x539f802\x53a0001\x53a0802\x53a1001\x53a1802\x53a2001\x53a2802\x53a3001\x53a3802\x53a4001\x53a4802\x53a5001\x53a5802\x53a6001\x53a6802\x53a7001"
U"\x53a7802\x53a8001\x53a8802\x53a9001\x53a9802\x53aa001\x53aa802\x53ab001\x53ab802\x53ac001\x53ac802\x53ad001\x53ad802\x53ae001\x53ae802\x53af001\x53af802\x53b0001\x53b0802\x53b1001\x53b1802\x53b2001\x53b2802\x53b3001\x53b3802\x53b4001\x53b4802\x53b5001\x53b5802\x53b6001\x53b6802\x53b7001"
U"\x53b7802\x53b8004\x53b8802\x53bc801\x53bd002\x53bd801\x53be002\x53be801\x53bf802\x53c0001\x53c0802\x53c1001\x53c1802\x53c2001\x53c2802\x53c3001\x53c3802\x53c4004\x53c481a\x53c5801\x53c6002\x53c6801\x53c7002\x53c7805\x53c8001\x53c8802\x53c9001\x53c9802\x53cb001\x53cb802\x53cc001\x53cc802"
U"\x53cd001\x53cd802\x53ce001\x53ce802\x53cf001\x53cf802\x53d0001\x53d0802\x53d1001\x53d1802\x53d2001\x53d2802\x53d3001\x53d3802\x53d4001\x53d4802\x53d5001\x53d7802\x53d8001\x53da802\x53db001\x53db802\x53dc001\x53dc802\x53dd001\x53dd802\x53de001\x53de802\x53df001\x53df802\x53e0001\x53e0802"
U"\x53e1001\x53e1802\x53e2001\x53e4002\x53e4801\x53e5002\x53e5801\x53e6802\x53e7001\x53e7802\x53e8001\x53e8802\x53e9001\x53e9802\x53ea001\x53ea802\x53eb001\x53eb802\x53ec001\x53ec802\x53ed001\x53ed802\x53ee001\x53ee800\x53f8804\x53fa801\x53fb002\x53fb805\x53fc004\x53fd002\x53fd805\x5401006"
U"\x5401805\x5403006\x5403805\x5405806\x5406005\x5411808\x5412806\x5413808\x541401b\x5416006\x5416800\x541800b\x541b01b\x541c019\x541c81b\x541d000\x5420005\x543a017\x543c000\x5440008\x5441005\x545a008\x5462006\x5463000\x5467017\x5468009\x546d000\x5470006\x5479005\x547c017\x547d805\x547e017"
U"\x547e805\x547f806\x5480009\x5485005\x5493006\x5497017\x5498005\x54a3806\x54a9008\x54aa000\x54af817\x54b0005\x54be800\x54c0006\x54c1808\x54c2005\x54d9806\x54da008\x54db006\x54dd008\x54de006\x54df008\x54e0817\x54e7000\x54e7804\x54e8009\x54ed000\x54ef017\x54f0005\x54f2806\x54f3004\x54f3805"
U"\x54f8009\x54fd005\x54ff800\x5500005\x5514806\x5517808\x5518806\x5519808\x551a806\x551b800\x5520005\x5521806\x5522005\x5526006\x5526808\x5527000\x5528009\x552d000\x552e017\x5530005\x5538004\x5538805\x553b81b\x553d005\x553d808\x553e006\x553e808\x553f005\x5558006\x5558805\x5559006\x555a805"
U"\x555b806\x555c805\x555f006\x5560005\x5560806\x5561005\x5561800\x556d805\x556e804\x556f017\x5570005\x5575808\x5576006\x5577008\x5578017\x5579005\x5579804\x557a808\x557b006\x557b800\x5580805\x5583800\x5584805\x5587800\x5588805\x558b800\x5590005\x5593800\x5594005\x5597800\x5598002\x55ad81a"
U"\x55ae004\x55b0002\x55b4804\x55b501a\x55b6000\x55b8002\x55e0005\x55f1808\x55f2806\x55f3008\x55f4006\x55f4808\x55f5817\x55f6008\x55f6806\x55f7000\x55f8009\x55fd000\x5600005\x6bd2000\x6bd8005\x6be3800\x6be5805\x6bfe000\x6c00012\x7000011\x7c80005\x7d37000\x7d38005\x7d6d000\x7d80002\x7d83800"
U"\x7d89802\x7d8c000\x7d8e805\x7d8f006\x7d8f805\x7d94818\x7d95005\x7d9b800\x7d9c005\x7d9e800\x7d9f005\x7d9f800\x7da0005\x7da1000\x7da1805\x7da2800\x7da3005\x7dd901a\x7de181b\x7de9805\x7e9f015\x7e9f814\x7ea001b\x7ea8005\x7ec801b\x7ec9005\x7ee401b\x7ee8000\x7ef8005\x7efe019\x7efe81b\x7f00006"
U"\x7f08017\x7f0b814\x7f0c015\x7f0c817\x7f0d000\x7f10006\x7f18017\x7f18813\x7f19816\x7f1a814\x7f1b015\x7f1b814\x7f1c015\x7f1c814\x7f1d015\x7f1d814\x7f1e015\x7f1e814\x7f1f015\x7f1f814\x7f20015\x7f20814\x7f21015\x7f21814\x7f22015\x7f22817\x7f23814\x7f24015\x7f24817\x7f26816\x7f28017\x7f29800"
U"\x7f2a017\x7f2c013\x7f2c814\x7f2d015\x7f2d814\x7f2e015\x7f2e814\x7f2f015\x7f2f817\x7f31018\x7f31813\x7f32018\x7f33800\x7f34017\x7f34819\x7f35017\x7f36000\x7f38005\x7f3a800\x7f3b005\x7f7e800\x7f7f810\x7f80000\x7f80817\x7f82019\x7f82817\x7f84014\x7f84815\x7f85017\x7f85818\x7f86017\x7f86813"
U"\x7f87017\x7f88009\x7f8d017\x7f8e018\x7f8f817\x7f90801\x7f9d814\x7f9e017\x7f9e815\x7f9f01a\x7f9f816\x7fa001a\x7fa0802\x7fad814\x7fae018\x7fae815\x7faf018\x7faf814\x7fb0015\x7fb0817\x7fb1014\x7fb1815\x7fb2017\x7fb3005\x7fb8004\x7fb8805\x7fcf004\x7fd0005\x7fdf800\x7fe1005\x7fe4000\x7fe5005"
U"\x7fe8000\x7fe9005\x7fec000\x7fed005\x7fee800\x7ff0019\x7ff1018\x7ff181a\x7ff201b\x7ff2819\x7ff3800\x7ff401b\x7ff4818\x7ff681b\x7ff7800\x7ffc810\x7ffe01b\x7fff000\x8000005\x8006000\x8006805\x8013800\x8014005\x801d800\x801e005\x801f000\x801f805\x8027000\x8028005\x802f000\x8040005\x807d800"
U"\x8080017\x8081800\x808380b\x809a000\x809b81b\x80a000a\x80ba80b\x80bc81b\x80c500b\x80c601b\x80c7800\x80c801b\x80ce800\x80d001b\x80d0800\x80e801b\x80fe806\x80ff000\x8140005\x814e800\x8150005\x8168800\x8170006\x817080b\x817e000\x8180005\x819000b\x8192000\x8196805\x81a080a\x81a1005\x81a500a"
U"\x81a5800\x81a8005\x81bb006\x81bd800\x81c0005\x81cf000\x81cf817\x81d0005\x81e2000\x81e4005\x81e8017\x81e880a\x81eb000\x8200001\x8214002\x8228005\x824f000\x8250009\x8255000\x8258001\x826a000\x826c002\x827e000\x8280005\x8294000\x8298005\x82b2000\x82b7817\x82b8001\x82bd800\x82be001\x82c5800"
U"\x82c6001\x82c9800\x82ca001\x82cb000\x82cb802\x82d1000\x82d1802\x82d9000\x82d9802\x82dd000\x82dd802\x82de800\x82e0005\x82fa000\x8300005\x839b800\x83a0005\x83ab000\x83b0005\x83b4000\x83c0004\x83c3000\x83c3804\x83d8800\x83d9004\x83dd800\x8400005\x8403000\x8404005\x8404800\x8405005\x841b000"
U"\x841b805\x841c800\x841e005\x841e800\x841f805\x842b000\x842b817\x842c00b\x8430005\x843b81b\x843c80b\x8440005\x844f800\x845380b\x8458000\x8470005\x8479800\x847a005\x847b000\x847d80b\x8480005\x848b00b\x848e000\x848f817\x8490005\x849d000\x849f817\x84a0005\x84ad000\x84c0005\x84dc000\x84de00b"
U"\x84df005\x84e000b\x84e8000\x84e900b\x8500005\x8500806\x8502000\x8502806\x8503800\x8506006\x8508005\x850a000\x850a805\x850c000\x850c805\x851b000\x851c006\x851d800\x851f806\x852000b\x8524800\x8528017\x852c800\x8530005\x853e80b\x853f817\x8540005\x854e80b\x8550000\x8560005\x856401b\x8564805"
U"\x8572806\x8573800\x857580b\x8578017\x857b800\x8580005\x859b000\x859c817\x85a0005\x85ab000\x85ac00b\x85b0005\x85b9800\x85bc00b\x85c0005\x85c9000\x85cc817\x85ce800\x85d480b\x85d8000\x8600005\x8624800\x8640001\x8659800\x8660002\x8679800\x867d00b\x8680005\x8692006\x8694000\x8698009\x869d000"
U"\x86a0009\x86a5005\x86a7004\x86a7805\x86a8001\x86b3000\x86b4806\x86b7013\x86b7804\x86b8002\x86c3000\x86c7018\x86c8000\x873000b\x873f800\x8740005\x8755000\x8755806\x8756813\x8757000\x8758005\x8759000\x8761005\x8762804\x8763005\x8764000\x8768017\x876881b\x876c800\x877d006\x8780005\x878e80b"
U"\x8793805\x8794000\x8798005\x87a3006\x87a880b\x87aa817\x87ad000\x87b8005\x87c1006\x87c3017\x87c5000\x87d8005\x87e280b\x87e6000\x87f0005\x87fb800\x8800008\x8800806\x8801008\x8801805\x881c006\x8823817\x8827000\x882900b\x8833009\x8838006\x8838805\x8839806\x883a805\x883b000\x883f806\x8841008"
U"\x8841805\x8858008\x8859806\x885b808\x885c806\x885d817\x885e810\x885f017\x8861006\x8861800\x8866810\x8867000\x8868005\x8874800\x8878009\x887d000\x8880006\x8881805\x8893806\x8896008\x8896806\x889a800\x889b009\x88a0017\x88a2005\x88a2808\x88a3805\x88a4000\x88a8005\x88b9806\x88ba017\x88bb005"
U"\x88bb800\x88c0006\x88c1008\x88c1805\x88d9808\x88db006\x88df808\x88e0805\x88e2817\x88e4806\x88e6817\x88e7008\x88e7806\x88e8009\x88ed005\x88ed817\x88ee005\x88ee817\x88f0000\x88f080b\x88fa800\x8900005\x8909000\x8909805\x8916008\x8917806\x8919008\x891a006\x891a808\x891b006\x891c017\x891f006"
U"\x891f805\x8920806\x8921000\x8940005\x8943800\x8944005\x8944800\x8945005\x8947000\x8947805\x894f000\x894f805\x8954817\x8955000\x8958005\x896f806\x8970008\x8971806\x8975800\x8978009\x897d000\x8980006\x8981008\x8982000\x8982805\x8986800\x8987805\x8988800\x8989805\x8994800\x8995005\x8998800"
U"\x8999005\x899a000\x899a805\x899d000\x899d806\x899e805\x899f008\x89a0006\x89a0808\x89a2800\x89a3808\x89a4800\x89a5808\x89a7000\x89a8005\x89a8800\x89ab808\x89ac000\x89ae805\x89b1008\x89b2000\x89b3006\x89b6800\x89b8006\x89ba800\x89c0005\x89c5000\x89c5805\x89c6000\x89c7005\x89c7800\x89c8005"
U"\x89db000\x89db805\x89dc008\x89dd806\x89e0800\x89e1008\x89e1800\x89e2808\x89e3000\x89e3808\x89e5800\x89e6008\x89e7006\x89e7808\x89e8006\x89e8805\x89e9006\x89e9805\x89ea017\x89eb000\x89eb817\x89ec800\x89f0806\x89f1800\x8a00005\x8a1a808\x8a1c006\x8a20008\x8a21006\x8a22808\x8a23006\x8a23805"
U"\x8a25817\x8a28009\x8a2d017\x8a2e000\x8a2e817\x8a2f006\x8a2f805\x8a31000\x8a40005\x8a58008\x8a59806\x8a5c808\x8a5d006\x8a5d808\x8a5f806\x8a60808\x8a61006\x8a62005\x8a63017\x8a63805\x8a64000\x8a68009\x8a6d000\x8ac0005\x8ad7808\x8ad9006\x8adb000\x8adc008\x8ade006\x8adf008\x8adf806\x8ae0817"
U"\x8aec005\x8aee006\x8aef000\x8b00005\x8b18008\x8b19806\x8b1d808\x8b1e806\x8b1f008\x8b1f806\x8b20817\x8b22005\x8b22800\x8b28009\x8b2d000\x8b30017\x8b36800\x8b40005\x8b55806\x8b56008\x8b56806\x8b57008\x8b58006\x8b5b008\x8b5b806\x8b5c005\x8b5c817\x8b5d000\x8b60009\x8b65000\x8b68009\x8b72000"
U"\x8b80005\x8b8d800\x8b8e806\x8b8f008\x8b8f806\x8b90008\x8b91006\x8b93008\x8b93806\x8b96000\x8b98009\x8b9d00b\x8b9e017\x8b9f81b\x8ba0005\x8ba3800\x8c00005\x8c16008\x8c17806\x8c1c008\x8c1c806\x8c1d817\x8c1e000\x8c50001\x8c60002\x8c70009\x8c7500b\x8c79800\x8c7f805\x8c83800\x8c84805\x8c85000"
U"\x8c86005\x8c8a000\x8c8a805\x8c8b800\x8c8c005\x8c98008\x8c9b000\x8c9b808\x8c9c800\x8c9d806\x8c9e808\x8c9f006\x8c9f805\x8ca0008\x8ca0805\x8ca1008\x8ca1806\x8ca2017\x8ca3800\x8ca8009\x8cad000\x8cd0005\x8cd4000\x8cd5005\x8ce8808\x8cea006\x8cec000\x8ced006\x8cee008\x8cf0006\x8cf0805\x8cf1017"
U"\x8cf1805\x8cf2008\x8cf2800\x8d00005\x8d00806\x8d05805\x8d19806\x8d1c808\x8d1d005\x8d1d806\x8d1f817\x8d23806\x8d24000\x8d28005\x8d28806\x8d2b808\x8d2c806\x8d2e005\x8d45006\x8d4b808\x8d4c006\x8d4d017\x8d4e805\x8d4f017\x8d51800\x8d58005\x8d7c800\x8d80017\x8d85000\x8db0006\x8db0808\x8db1006"
U"\x8db2808\x8db3006\x8db3808\x8db4000\x8de0005\x8df0817\x8df1000\x8df8009\x8dfd000\x8e00005\x8e04800\x8e05005\x8e17808\x8e18006\x8e1b800\x8e1c006\x8e1f008\x8e1f806\x8e20005\x8e20817\x8e23000\x8e28009\x8e2d00b\x8e36800\x8e38017\x8e39005\x8e48000\x8e49006\x8e54000\x8e54808\x8e55006\x8e58808"
U"\x8e59006\x8e5a008\x8e5a806\x8e5b800\x8e80005\x8e83800\x8e84005\x8e85000\x8e85805\x8e98806\x8e9b800\x8e9d006\x8e9d800\x8e9e006\x8e9f000\x8e9f806\x8ea3005\x8ea3806\x8ea4000\x8ea8009\x8ead000\x8eb0005\x8eb3000\x8eb3805\x8eb4800\x8eb5005\x8ec5008\x8ec7800\x8ec8006\x8ec9000\x8ec9808\x8eca806"
U"\x8ecb008\x8ecb806\x8ecc005\x8ecc800\x8ed0009\x8ed5000\x8ed8005\x8eec804\x8eed005\x8eee000\x8ef0009\x8ef5000\x8f70005\x8f79806\x8f7a808\x8f7b817\x8f7c800\x8f80006\x8f81005\x8f81808\x8f82005\x8f88800\x8f89005\x8f9a008\x8f9b006\x8f9d800\x8f9f008\x8fa0006\x8fa0808\x8fa1006\x8fa1817\x8fa8009"
U"\x8fad006\x8fad800\x8fd8005\x8fd8800\x8fe000b\x8fea81b\x8fee819\x8ff081b\x8ff9000\x8fff817\x9000005\x91cd000\x920000a\x9237800\x9238017\x923a800\x9240005\x92a2000\x97c8005\x97f8817\x97f9800\x9800005\x9a18010\x9a20006\x9a20805\x9a23806\x9a2b000\x9a30005\xa1fd800\xa200005\xa323800\xb080005"
U"\xb08f006\xb095008\xb096806\xb098009\xb09d000\xb400005\xb51c800\xb520005\xb52f800\xb530009\xb535000\xb537017\xb538005\xb55f800\xb560009\xb565000\xb568005\xb577000\xb578006\xb57a817\xb57b000\xb580005\xb598006\xb59b817\xb59e01b\xb5a0004\xb5a2017\xb5a281b\xb5a3000\xb5a8009\xb5ad000\xb5ad80b"
U"\xb5b1000\xb5b1805\xb5bc000\xb5be805\xb5c8000\xb6a0004\xb6a1805\xb6b5804\xb6b6817\xb6b8009\xb6bd000\xb720001\xb730002\xb74000b\xb74b817\xb74d800\xb750001\xb75c800\xb75d802\xb76a000\xb780005\xb7a5800\xb7a7806\xb7a8005\xb7a8808\xb7c4000\xb7c7806\xb7c9804\xb7d0000\xb7f0004\xb7f1017\xb7f1804"
U"\xb7f2006\xb7f2800\xb7f8008\xb7f9004\xb7fa00a\xb7fb800\xb800005\xc66b000\xc67f805\xc68f800\xc6c0005\xc6f9800\xd7f8004\xd7fa000\xd7fa804\xd7fe000\xd7fe804\xd7ff800\xd800005\xd891800\xd899005\xd899800\xd8a8005\xd8a9800\xd8aa805\xd8ab000\xd8b2005\xd8b4000\xd8b8005\xd97e000\xde00005\xde35800"
U"\xde38005\xde3e800\xde40005\xde44800\xde48005\xde4d000\xde4e01b\xde4e806\xde4f817\xde50010\xde52000\xe60001b\xe678009\xe67d01b\xe67e800\xe68001b\xe75a000\xe75d01b\xe768800\xe77001b\xe778018\xe778800\xe780006\xe797000\xe798006\xe7a3800\xe7a801b\xe7e2000\xe80001b\xe87b000\xe88001b\xe893800"
U"\xe89481b\xe8b2808\xe8b3806\xe8b501b\xe8b6808\xe8b9810\xe8bd806\xe8c181b\xe8c2806\xe8c601b\xe8d5006\xe8d701b\xe8f5800\xe90001b\xe921006\xe92281b\xe923000\xe96000b\xe96a000\xe97000b\xe97a000\xe98001b\xe9ab800\xe9b000b\xe9bc800\xea00001\xea0d002\xea1a001\xea27002\xea2a800\xea2b002\xea34001"
U"\xea41002\xea4e001\xea4e800\xea4f001\xea50000\xea51001\xea51800\xea52801\xea53800\xea54801\xea56800\xea57001\xea5b002\xea5d000\xea5d802\xea5e000\xea5e802\xea62000\xea62802\xea68001\xea75002\xea82001\xea83000\xea83801\xea85800\xea86801\xea8a800\xea8b001\xea8e800\xea8f002\xea9c001\xea9d000"
U"\xea9d801\xea9f800\xeaa0001\xeaa2800\xeaa3001\xeaa3800\xeaa5001\xeaa8800\xeaa9002\xeab6001\xeac3002\xead0001\xeadd002\xeaea001\xeaf7002\xeb04001\xeb11002\xeb1e001\xeb2b002\xeb38001\xeb45002\xeb53000\xeb54001\xeb60818\xeb61002\xeb6d818\xeb6e002\xeb71001\xeb7d818\xeb7e002\xeb8a818\xeb8b002"
U"\xeb8e001\xeb9a818\xeb9b002\xeba7818\xeba8002\xebab001\xebb7818\xebb8002\xebc4818\xebc5002\xebc8001\xebd4818\xebd5002\xebe1818\xebe2002\xebe5001\xebe5802\xebe6000\xebe7009\xec0001b\xed00006\xed1b81b\xed1d806\xed3681b\xed3a806\xed3b01b\xed42006\xed4281b\xed43817\xed46000\xed4d806\xed50000"
U"\xed50806\xed58000\xef80002\xef85005\xef85802\xef8f800\xef92802\xef95800\xf000006\xf003800\xf004006\xf00c800\xf00d806\xf011000\xf011806\xf012800\xf013006\xf015800\xf018004\xf037000\xf047806\xf048000\xf080005\xf096800\xf098006\xf09b804\xf09f000\xf0a0009\xf0a5000\xf0a7005\xf0a781b\xf0a8000"
U"\xf148005\xf157006\xf157800\xf160005\xf176006\xf178009\xf17d000\xf17f819\xf180000\xf268005\xf275804\xf276006\xf278009\xf27d000\xf2e8005\xf2f7006\xf2f8005\xf2f8809\xf2fd800\xf2ff817\xf300000\xf360005\xf36f800\xf370005\xf371806\xf372005\xf373006\xf373805\xf377006\xf378005\xf37a806\xf37b000"
U"\xf37f005\xf37f804\xf380000\xf3f0005\xf3f3800\xf3f4005\xf3f6000\xf3f6805\xf3f7800\xf3f8005\xf3ff800\xf400005\xf462800\xf46380b\xf468006\xf46b800\xf480001\xf491002\xf4a2006\xf4a5804\xf4a6000\xf4a8009\xf4ad000\xf4af017\xf4b0000\xf63880b\xf65601b\xf65680b\xf658019\xf65880b\xf65a800\xf68080b"
U"\xf69701b\xf69780b\xf69f000\xf700005\xf702000\xf702805\xf710000\xf710805\xf711800\xf712005\xf712800\xf713805\xf714000\xf714805\xf719800\xf71a005\xf71c000\xf71c805\xf71d000\xf71d805\xf71e000\xf721005\xf721800\xf723805\xf724000\xf724805\xf725000\xf725805\xf726000\xf726805\xf728000\xf728805"
U"\xf729800\xf72a005\xf72a800\xf72b805\xf72c000\xf72c805\xf72d000\xf72d805\xf72e000\xf72e805\xf72f000\xf72f805\xf730000\xf730805\xf731800\xf732005\xf732800\xf733805\xf735800\xf736005\xf739800\xf73a005\xf73c000\xf73c805\xf73e800\xf73f005\xf73f800\xf740005\xf745000\xf745805\xf74e000\xf750805"
U"\xf752000\xf752805\xf755000\xf755805\xf75e000\xf778018\xf779000\xf80001b\xf816000\xf81801b\xf84a000\xf85001b\xf857800\xf85881b\xf860000\xf86081b\xf868000\xf86881b\xf87b000\xf88000b\xf88681b\xf8d7000\xf8f301b\xf901800\xf90801b\xf91e000\xf92001b\xf924800\xf92801b\xf929000\xf93001b\xf933000"
U"\xf98001b\xf9fd81a\xfa0001b\xfb6c800\xfb6e01b\xfb76800\xfb7801b\xfb7e800\xfb8001b\xfbed000\xfbf001b\xfbf6000\xfbf801b\xfbf8800\xfc0001b\xfc06000\xfc0801b\xfc24000\xfc2801b\xfc2d000\xfc3001b\xfc44000\xfc4801b\xfc57000\xfc5801b\xfc5e000\xfc6001b\xfc61000\xfc68018\xfc6c800\xfc8001b\xfd2c000"
U"\xfd3001b\xfd37000\xfd3801b\xfd3e800\xfd4001b\xfd45800\xfd4701b\xfd63800\xfd6401b\xfd64800\xfd6681b\xfd6e800\xfd6f81b\xfd75800\xfd7781b\xfd7c800\xfd8001b\xfdc9800\xfdca01b\xfdf8009\xfdfd01b\xfdfd800\x10000005\x15370000\x15380005\x15c0f000\x15c10005\x16757000\x16758005\x175f0800\x175f8005\x1772f000"
U"\x17c00005\x17d0f000\x18000005\x189a5800\x189a8005\x19a3d000\x70000810\x70001000\x70010010\x70040000\x70080006\x700f8000\x78000011\x7ffff000\x80000011\x87fff000", 4144}, valuesOfGeneral_Category},
{"Grapheme_Base|Gr_Base", {U""
U"\x0\x10001\x3f800\x50001\x56800\x57001\x180000\x1b8001\x1bc000\x1bd001\x1c0000\x1c2001\x1c5800\x1c6001\x1c6800\x1c7001\x1d1000\x1d1801\x241800\x245001\x298000\x298801\x2ab800\x2ac801\x2c5800\x2c6801\x2c8000\x2df001\x2df800\x2e0001\x2e0800\x2e1801"
U"\x2e2000\x2e3001\x2e3800\x2e8001\x2f5800\x2f7801\x2fa800\x303001\x308000\x30d801\x30e000\x30e801\x325800\x330001\x338000\x338801\x36b000\x36f001\x36f800\x372801\x373800\x374801\x375000\x377001\x387000\x388001\x388800\x389001\x398000\x3a6801\x3d3000\x3d8801"
U"\x3d9000\x3e0001\x3f5800\x3fa001\x3fd800\x3ff001\x40b000\x40d001\x40d800\x412001\x412800\x414001\x414800\x418001\x41f800\x420001\x42c800\x42f001\x42f800\x430001\x435800\x438001\x448000\x450001\x465000\x481801\x49d000\x49d801\x49e000\x49e801\x4a0800\x4a4801"
U"\x4a6800\x4a7001\x4a8800\x4ac001\x4b1000\x4b2001\x4c0800\x4c1001\x4c2000\x4c2801\x4c6800\x4c7801\x4c8800\x4c9801\x4d4800\x4d5001\x4d8800\x4d9001\x4d9800\x4db001\x4dd000\x4de801\x4df000\x4df801\x4e0800\x4e3801\x4e4800\x4e5801\x4e6800\x4e7001\x4e7800\x4ee001"
U"\x4ef000\x4ef801\x4f1000\x4f3001\x4ff000\x501801\x502000\x502801\x505800\x507801\x508800\x509801\x514800\x515001\x518800\x519001\x51a000\x51a801\x51b800\x51c001\x51d000\x51f001\x520800\x52c801\x52e800\x52f001\x52f800\x533001\x538000\x539001\x53a800\x53b001"
U"\x53b800\x541801\x542000\x542801\x547000\x547801\x549000\x549801\x554800\x555001\x558800\x559001\x55a000\x55a801\x55d000\x55e801\x560800\x564801\x565000\x565801\x566800\x568001\x568800\x570001\x571000\x573001\x579000\x57c801\x57d000\x581001\x582000\x582801"
U"\x586800\x587801\x588800\x589801\x594800\x595001\x598800\x599001\x59a000\x59a801\x59d000\x59e801\x59f000\x5a0001\x5a0800\x5a3801\x5a4800\x5a5801\x5a6800\x5ae001\x5af000\x5af801\x5b1000\x5b3001\x5bc000\x5c1801\x5c2000\x5c2801\x5c5800\x5c7001\x5c8800\x5c9001"
U"\x5cb000\x5cc801\x5cd800\x5ce001\x5ce800\x5cf001\x5d0000\x5d1801\x5d2800\x5d4001\x5d5800\x5d7001\x5dd000\x5df801\x5e0000\x5e0801\x5e1800\x5e3001\x5e4800\x5e5001\x5e6800\x5e8001\x5e8800\x5f3001\x5fd800\x600801\x602000\x602801\x606800\x607001\x608800\x609001"
U"\x614800\x615001\x61d000\x61e801\x61f000\x620801\x622800\x62c001\x62d800\x62e001\x62f000\x630001\x631000\x633001\x638000\x63b801\x640800\x641001\x646800\x647001\x648800\x649001\x654800\x655001\x65a000\x65a801\x65d000\x65e801\x65f800\x660801\x661000\x661801"
U"\x662800\x66e001\x66f800\x670001\x671000\x673001\x678000\x678801\x67a000\x681001\x686800\x687001\x688800\x689001\x69d800\x69e801\x69f000\x69f801\x6a0800\x6a3001\x6a4800\x6a5001\x6a6800\x6a7001\x6a8000\x6aa001\x6ab800\x6ac001\x6b1000\x6b3001\x6c0000\x6c1001"
U"\x6c2000\x6c2801\x6cb800\x6cd001\x6d9000\x6d9801\x6de000\x6de801\x6df000\x6e0001\x6e3800\x6e8001\x6e9000\x6ec001\x6ef800\x6f3001\x6f8000\x6f9001\x6fa800\x700801\x718800\x719001\x71a000\x71f801\x723800\x727801\x72e000\x740801\x741800\x742001\x742800\x743001"
U"\x745800\x746001\x752000\x752801\x753000\x753801\x758800\x759001\x75a000\x75e801\x75f000\x760001\x762800\x763001\x763800\x768001\x76d000\x76e001\x770000\x780001\x78c000\x78d001\x79a800\x79b001\x79b800\x79c001\x79c800\x79d001\x7a4000\x7a4801\x7b6800\x7bf801"
U"\x7c0000\x7c2801\x7c3000\x7c4001\x7c6800\x7df001\x7e3000\x7e3801\x7e6800\x7e7001\x7ed800\x800001\x816800\x818801\x819000\x81c001\x81c800\x81d801\x81e800\x81f801\x82c000\x82d001\x82f000\x830801\x838800\x83a801\x841000\x841801\x842800\x843801\x846800\x847001"
U"\x84e800\x84f001\x863000\x863801\x864000\x866801\x867000\x868001\x924800\x925001\x927000\x928001\x92b800\x92c001\x92c800\x92d001\x92f000\x930001\x944800\x945001\x947000\x948001\x958800\x959001\x95b000\x95c001\x95f800\x960001\x960800\x961001\x963000\x964001"
U"\x96b800\x96c001\x988800\x989001\x98b000\x98c001\x9ad800\x9b0001\x9be800\x9c0001\x9cd000\x9d0001\x9fb000\x9fc001\x9ff000\xa00001\xb4e800\xb50001\xb7c800\xb80001\xb89000\xb8f801\xb99000\xb9a801\xb9b800\xba0001\xba9000\xbb0001\xbb6800\xbb7001\xbb8800\xbc0001"
U"\xbda000\xbdb001\xbdb800\xbdf001\xbe3000\xbe3801\xbe4800\xbea001\xbee800\xbf0001\xbf5000\xbf8001\xbfd000\xc00001\xc05800\xc08001\xc0d000\xc10001\xc3c800\xc40001\xc42800\xc43801\xc54800\xc55001\xc55800\xc58001\xc7b000\xc80001\xc8f800\xc91801\xc93800\xc94801"
U"\xc96000\xc98001\xc99000\xc99801\xc9c800\xca0001\xca0800\xca2001\xcb7000\xcb8001\xcba800\xcc0001\xcd6000\xcd8001\xce5000\xce8001\xced800\xcef001\xd0b800\xd0c801\xd0d800\xd0f001\xd2b000\xd2b801\xd2c000\xd30801\xd31000\xd31801\xd32800\xd36801\xd39800\xd40001"
U"\xd45000\xd48001\xd4d000\xd50001\xd57000\xd82001\xd9a000\xd9f001\xda1000\xda2801\xda6800\xda7001\xdb5800\xdba001\xdc0000\xdc1001\xdd1000\xdd3001\xdd4000\xdd7001\xdf3000\xdf3801\xdf4000\xdf5001\xdf6800\xdf7001\xdf7800\xdfe001\xe16000\xe1a001\xe1b000\xe1d801"
U"\xe25000\xe26801\xe45800\xe48001\xe5d800\xe5e801\xe64000\xe69801\xe6a000\xe70801\xe71000\xe74801\xe76800\xe77001\xe7a000\xe7a801\xe7c000\xe7d001\xe7d800\xe80001\xee0000\xf00001\xf8b000\xf8c001\xf8f000\xf90001\xfa3000\xfa4001\xfa7000\xfa8001\xfac000\xfac801"
U"\xfad000\xfad801\xfae000\xfae801\xfaf000\xfaf801\xfbf000\xfc0001\xfda800\xfdb001\xfe2800\xfe3001\xfea000\xfeb001\xfee000\xfee801\xff8000\xff9001\xffa800\xffb001\xfff800\x1000001\x1005800\x1008001\x1014000\x1017801\x1030000\x1038001\x1039000\x103a001\x1047800\x1048001"
U"\x104e800\x1050001\x1061000\x1080001\x10c6000\x10c8001\x1215000\x1220001\x1225800\x1230001\x15ba000\x15bb001\x1677800\x1679001\x167a000\x167c801\x1693000\x1693801\x1694000\x1696801\x1697000\x1698001\x16b4000\x16b7801\x16b8800\x16c0001\x16cb800\x16d0001\x16d3800\x16d4001\x16d7800\x16d8001"
U"\x16db800\x16dc001\x16df800\x16e0001\x16e3800\x16e4001\x16e7800\x16e8001\x16eb800\x16ec001\x16ef800\x1700001\x172f000\x1740001\x174d000\x174d801\x177a000\x1780001\x17eb000\x17f8001\x1815000\x1818001\x1820000\x1820801\x184b800\x184d801\x1880000\x1882801\x1898000\x1898801\x18c7800\x18c8001"
U"\x18f3000\x18f7801\x190f800\x1910001\x5246800\x5248001\x5263800\x5268001\x5316000\x5320001\x5337800\x5339801\x533a000\x533f001\x534f000\x5350001\x5378000\x5379001\x537c000\x5380001\x53ee800\x53f8801\x5401000\x5401801\x5403000\x5403801\x5405800\x5406001\x5412800\x5413801\x5416000\x5418001"
U"\x541d000\x5420001\x543c000\x5440001\x5462000\x5467001\x546d000\x5479001\x547f800\x5480001\x5493000\x5497001\x54a3800\x54a9001\x54a9800\x54af801\x54be800\x54c1801\x54d9800\x54da001\x54db000\x54dd001\x54de000\x54df001\x54e0000\x54e0801\x54e7000\x54e7801\x54ed000\x54ef001\x54f2800\x54f3001"
U"\x54ff800\x5500001\x5514800\x5517801\x5518800\x5519801\x551a800\x5520001\x5521800\x5522001\x5526000\x5526801\x5527000\x5528001\x552d000\x552e001\x553e000\x553e801\x5558000\x5558801\x5559000\x555a801\x555b800\x555c801\x555f000\x5560001\x5560800\x5561001\x5561800\x556d801\x5576000\x5577001"
U"\x557b000\x5580801\x5583800\x5584801\x5587800\x5588801\x558b800\x5590001\x5593800\x5594001\x5597800\x5598001\x55b6000\x55b8001\x55f2800\x55f3001\x55f4000\x55f4801\x55f6800\x55f8001\x55fd000\x5600001\x6bd2000\x6bd8001\x6be3800\x6be5801\x6bfe000\x7c80001\x7d37000\x7d38001\x7d6d000\x7d80001"
U"\x7d83800\x7d89801\x7d8c000\x7d8e801\x7d8f000\x7d8f801\x7d9b800\x7d9c001\x7d9e800\x7d9f001\x7d9f800\x7da0001\x7da1000\x7da1801\x7da2800\x7da3001\x7ee8000\x7ef8001\x7f00000\x7f08001\x7f0d000\x7f18001\x7f29800\x7f2a001\x7f33800\x7f34001\x7f36000\x7f38001\x7f3a800\x7f3b001\x7f7e800\x7f80801"
U"\x7fcf000\x7fd0001\x7fdf800\x7fe1001\x7fe4000\x7fe5001\x7fe8000\x7fe9001\x7fec000\x7fed001\x7fee800\x7ff0001\x7ff3800\x7ff4001\x7ff7800\x7ffe001\x7fff000\x8000001\x8006000\x8006801\x8013800\x8014001\x801d800\x801e001\x801f000\x801f801\x8027000\x8028001\x802f000\x8040001\x807d800\x8080001"
U"\x8081800\x8083801\x809a000\x809b801\x80c7800\x80c8001\x80ce800\x80d0001\x80d0800\x80e8001\x80fe800\x8140001\x814e800\x8150001\x8168800\x8170801\x817e000\x8180001\x8192000\x8196801\x81a5800\x81a8001\x81bb000\x81c0001\x81cf000\x81cf801\x81e2000\x81e4001\x81eb000\x8200001\x824f000\x8250001"
U"\x8255000\x8258001\x826a000\x826c001\x827e000\x8280001\x8294000\x8298001\x82b2000\x82b7801\x82bd800\x82be001\x82c5800\x82c6001\x82c9800\x82ca001\x82cb000\x82cb801\x82d1000\x82d1801\x82d9000\x82d9801\x82dd000\x82dd801\x82de800\x82e0001\x82fa000\x8300001\x839b800\x83a0001\x83ab000\x83b0001"
U"\x83b4000\x83c0001\x83c3000\x83c3801\x83d8800\x83d9001\x83dd800\x8400001\x8403000\x8404001\x8404800\x8405001\x841b000\x841b801\x841c800\x841e001\x841e800\x841f801\x842b000\x842b801\x844f800\x8453801\x8458000\x8470001\x8479800\x847a001\x847b000\x847d801\x848e000\x848f801\x849d000\x849f801"
U"\x84ad000\x84c0001\x84dc000\x84de001\x84e8000\x84e9001\x8500800\x8508001\x850a000\x850a801\x850c000\x850c801\x851b000\x8520001\x8524800\x8528001\x852c800\x8530001\x8550000\x8560001\x8572800\x8575801\x857b800\x8580001\x859b000\x859c801\x85ab000\x85ac001\x85b9800\x85bc001\x85c9000\x85cc801"
U"\x85ce800\x85d4801\x85d8000\x8600001\x8624800\x8640001\x8659800\x8660001\x8679800\x867d001\x8692000\x8698001\x869d000\x86a0001\x86b3000\x86b7001\x86c3000\x86c7001\x86c8000\x8730001\x873f800\x8740001\x8755000\x8756801\x8757000\x8758001\x8759000\x8761001\x8764000\x8768001\x876c800\x8780001"
U"\x8794000\x8798001\x87a3000\x87a8801\x87ad000\x87b8001\x87c1000\x87c3001\x87c5000\x87d8001\x87e6000\x87f0001\x87fb800\x8800001\x8800800\x8801001\x881c000\x8823801\x8827000\x8829001\x8838000\x8838801\x8839800\x883a801\x883b000\x8841001\x8859800\x885b801\x885c800\x885d801\x885e800\x885f001"
U"\x8861000\x8868001\x8874800\x8878001\x887d000\x8881801\x8893800\x8896001\x8896800\x889b001\x88a4000\x88a8001\x88b9800\x88ba001\x88bb800\x88c1001\x88db000\x88df801\x88e0000\x88e0801\x88e4800\x88e6801\x88e7800\x88e8001\x88f0000\x88f0801\x88fa800\x8900001\x8909000\x8909801\x8917800\x8919001"
U"\x891a000\x891c001\x891f000\x891f801\x8920800\x8940001\x8943800\x8944001\x8944800\x8945001\x8947000\x8947801\x894f000\x894f801\x8955000\x8958001\x896f800\x8970001\x8971800\x8978001\x897d000\x8981001\x8982000\x8982801\x8986800\x8987801\x8988800\x8989801\x8994800\x8995001\x8998800\x8999001"
U"\x899a000\x899a801\x899d000\x899e801\x899f000\x899f801\x89a0000\x89a0801\x89a2800\x89a3801\x89a4800\x89a5801\x89a6800\x89a8001\x89a8800\x89ae801\x89b2000\x89c0001\x89c5000\x89c5801\x89c6000\x89c7001\x89c7800\x89c8001\x89db000\x89db801\x89dc000\x89dc801\x89dd800\x89e5001\x89e5800\x89e6001"
U"\x89e7000\x89e8801\x89e9000\x89e9801\x89eb000\x89eb801\x89ec800\x8a00001\x8a1c000\x8a20001\x8a21000\x8a22801\x8a23000\x8a23801\x8a2e000\x8a2e801\x8a2f000\x8a2f801\x8a31000\x8a40001\x8a58000\x8a58801\x8a59800\x8a5c801\x8a5d000\x8a5d801\x8a5e800\x8a5f001\x8a5f800\x8a60801\x8a61000\x8a62001"
U"\x8a64000\x8a68001\x8a6d000\x8ac0001\x8ad7800\x8ad8001\x8ad9000\x8adc001\x8ade000\x8adf001\x8adf800\x8ae0801\x8aee000\x8b00001\x8b19800\x8b1d801\x8b1e800\x8b1f001\x8b1f800\x8b20801\x8b22800\x8b28001\x8b2d000\x8b30001\x8b36800\x8b40001\x8b55800\x8b56001\x8b56800\x8b57001\x8b58000\x8b5c001"
U"\x8b5d000\x8b60001\x8b65000\x8b68001\x8b72000\x8b80001\x8b8d800\x8b8f001\x8b8f800\x8b90001\x8b91000\x8b93001\x8b93800\x8b98001\x8ba3800\x8c00001\x8c17800\x8c1c001\x8c1c800\x8c1d801\x8c1e000\x8c50001\x8c79800\x8c7f801\x8c83800\x8c84801\x8c85000\x8c86001\x8c8a000\x8c8a801\x8c8b800\x8c8c001"
U"\x8c98000\x8c98801\x8c9b000\x8c9b801\x8c9c800\x8c9f801\x8ca1800\x8ca2001\x8ca3800\x8ca8001\x8cad000\x8cd0001\x8cd4000\x8cd5001\x8cea000\x8cee001\x8cf0000\x8cf0801\x8cf2800\x8d00001\x8d00800\x8d05801\x8d19800\x8d1c801\x8d1d800\x8d1f801\x8d23800\x8d28001\x8d28800\x8d2b801\x8d2c800\x8d2e001"
U"\x8d45000\x8d4b801\x8d4c000\x8d4d001\x8d51800\x8d58001\x8d7c800\x8d80001\x8d85000\x8db0801\x8db1000\x8db2801\x8db3000\x8db3801\x8db4000\x8de0001\x8df1000\x8df8001\x8dfd000\x8e00001\x8e04800\x8e05001\x8e18000\x8e1f001\x8e1f800\x8e20001\x8e23000\x8e28001\x8e36800\x8e38001\x8e48000\x8e54801"
U"\x8e55000\x8e58801\x8e59000\x8e5a001\x8e5a800\x8e80001\x8e83800\x8e84001\x8e85000\x8e85801\x8e98800\x8ea3001\x8ea3800\x8ea8001\x8ead000\x8eb0001\x8eb3000\x8eb3801\x8eb4800\x8eb5001\x8ec7800\x8ec9801\x8eca800\x8ecb001\x8ecb800\x8ecc001\x8ecc800\x8ed0001\x8ed5000\x8ed8001\x8eee000\x8ef0001"
U"\x8ef5000\x8f70001\x8f79800\x8f7a801\x8f7c800\x8f81001\x8f88800\x8f89001\x8f9b000\x8f9f001\x8fa0000\x8fa1801\x8fad000\x8fd8001\x8fd8800\x8fe0001\x8ff9000\x8fff801\x91cd000\x9200001\x9237800\x9238001\x923a800\x9240001\x92a2000\x97c8001\x97f9800\x9800001\x9a18000\x9a20801\x9a23800\x9a30001"
U"\xa1fd800\xa200001\xa323800\xb080001\xb08f000\xb095001\xb096800\xb098001\xb09d000\xb400001\xb51c800\xb520001\xb52f800\xb530001\xb535000\xb537001\xb55f800\xb560001\xb565000\xb568001\xb577000\xb57a801\xb57b000\xb580001\xb598000\xb59b801\xb5a3000\xb5a8001\xb5ad000\xb5ad801\xb5b1000\xb5b1801"
U"\xb5bc000\xb5be801\xb5c8000\xb6a0001\xb6bd000\xb720001\xb74d800\xb750001\xb75c800\xb75d801\xb76a000\xb780001\xb7a5800\xb7a8001\xb7c4000\xb7c9801\xb7d0000\xb7f0001\xb7f2000\xb7f9001\xb7fb800\xb800001\xc66b000\xc67f801\xc68f800\xc6c0001\xc6f9800\xd7f8001\xd7fa000\xd7fa801\xd7fe000\xd7fe801"
U"\xd7ff800\xd800001\xd891800\xd899001\xd899800\xd8a8001\xd8a9800\xd8aa801\xd8ab000\xd8b2001\xd8b4000\xd8b8001\xd97e000\xde00001\xde35800\xde38001\xde3e800\xde40001\xde44800\xde48001\xde4d000\xde4e001\xde4e800\xde4f801\xde50000\xe600001\xe67e800\xe680001\xe75a000\xe75d001\xe768800\xe770001"
U"\xe778800\xe7a8001\xe7e2000\xe800001\xe87b000\xe880001\xe893800\xe894801\xe8b2800\xe8b5001\xe8b6800\xe8c1801\xe8c2800\xe8c6001\xe8d5000\xe8d7001\xe8f5800\xe900001\xe921000\xe922801\xe923000\xe960001\xe96a000\xe970001\xe97a000\xe980001\xe9ab800\xe9b0001\xe9bc800\xea00001\xea2a800\xea2b001"
U"\xea4e800\xea4f001\xea50000\xea51001\xea51800\xea52801\xea53800\xea54801\xea56800\xea57001\xea5d000\xea5d801\xea5e000\xea5e801\xea62000\xea62801\xea83000\xea83801\xea85800\xea86801\xea8a800\xea8b001\xea8e800\xea8f001\xea9d000\xea9d801\xea9f800\xeaa0001\xeaa2800\xeaa3001\xeaa3800\xeaa5001"
U"\xeaa8800\xeaa9001\xeb53000\xeb54001\xebe6000\xebe7001\xed00000\xed1b801\xed1d800\xed36801\xed3a800\xed3b001\xed42000\xed42801\xed46000\xef80001\xef8f800\xef92801\xef95800\xf018001\xf037000\xf080001\xf096800\xf09b801\xf09f000\xf0a0001\xf0a5000\xf0a7001\xf0a8000\xf148001\xf157000\xf160001"
U"\xf176000\xf178001\xf17d000\xf17f801\xf180000\xf268001\xf276000\xf278001\xf27d000\xf2e8001\xf2f7000\xf2f8001\xf2fd800\xf2ff801\xf300000\xf360001\xf36f800\xf370001\xf371800\xf372001\xf373000\xf373801\xf377000\xf378001\xf37a800\xf37f001\xf380000\xf3f0001\xf3f3800\xf3f4001\xf3f6000\xf3f6801"
U"\xf3f7800\xf3f8001\xf3ff800\xf400001\xf462800\xf463801\xf468000\xf480001\xf4a2000\xf4a5801\xf4a6000\xf4a8001\xf4ad000\xf4af001\xf4b0000\xf638801\xf65a800\xf680801\xf69f000\xf700001\xf702000\xf702801\xf710000\xf710801\xf711800\xf712001\xf712800\xf713801\xf714000\xf714801\xf719800\xf71a001"
U"\xf71c000\xf71c801\xf71d000\xf71d801\xf71e000\xf721001\xf721800\xf723801\xf724000\xf724801\xf725000\xf725801\xf726000\xf726801\xf728000\xf728801\xf729800\xf72a001\xf72a800\xf72b801\xf72c000\xf72c801\xf72d000\xf72d801\xf72e000\xf72e801\xf72f000\xf72f801\xf730000\xf730801\xf731800\xf732001"
U"\xf732800\xf733801\xf735800\xf736001\xf739800\xf73a001\xf73c000\xf73c801\xf73e800\xf73f001\xf73f800\xf740001\xf745000\xf745801\xf74e000\xf750801\xf752000\xf752801\xf755000\xf755801\xf75e000\xf778001\xf779000\xf800001\xf816000\xf818001\xf84a000\xf850001\xf857800\xf858801\xf860000\xf860801"
U"\xf868000\xf868801\xf87b000\xf880001\xf8d7000\xf8f3001\xf901800\xf908001\xf91e000\xf920001\xf924800\xf928001\xf929000\xf930001\xf933000\xf980001\xfb6c800\xfb6e001\xfb76800\xfb78001\xfb7e800\xfb80001\xfbed000\xfbf0001\xfbf6000\xfbf8001\xfbf8800\xfc00001\xfc06000\xfc08001\xfc24000\xfc28001"
U"\xfc2d000\xfc30001\xfc44000\xfc48001\xfc57000\xfc58001\xfc5e000\xfc60001\xfc61000\xfc68001\xfc6c800\xfc80001\xfd2c000\xfd30001\xfd37000\xfd38001\xfd3e800\xfd40001\xfd45800\xfd47001\xfd63800\xfd64001\xfd64800\xfd66801\xfd6e800\xfd6f801\xfd75800\xfd77801\xfd7c800\xfd80001\xfdc9800\xfdca001"
U"\xfdfd800\x10000001\x15370000\x15380001\x15c0f000\x15c10001\x16757000\x16758001\x175f0800\x175f8001\x1772f000\x17c00001\x17d0f000\x18000001\x189a5800\x189a8001\x19a3d000", 1809}, binaryValues},
{"Grapheme_Cluster_Break|GCB", {U""
U"\x4\x5003\x5804\x6802\x7004\x10000\x3f804\x50000\x56804\x57000\x180005\x1b8000\x241805\x245000\x2c8805\x2df000\x2df805\x2e0000\x2e0805\x2e1800\x2e2005\x2e3000\x2e3805\x2e4000\x300001\x303000\x308005\x30d800\x30e004\x30e800\x325805\x330000"
U"\x338005\x338800\x36b005\x36e801\x36f000\x36f805\x372800\x373805\x374800\x375005\x377000\x387801\x388000\x388805\x389000\x398005\x3a5800\x3d3005\x3d8800\x3f5805\x3fa000\x3fe805\x3ff000\x40b005\x40d000\x40d805\x412000\x412805\x414000\x414805\x417000\x42c805"
U"\x42e000\x448001\x449000\x44b805\x450000\x465005\x471001\x471805\x481807\x482000\x49d005\x49d807\x49e005\x49e800\x49f007\x4a0805\x4a4807\x4a6805\x4a7007\x4a8000\x4a8805\x4ac000\x4b1005\x4b2000\x4c0805\x4c1007\x4c2000\x4de005\x4de800\x4df005\x4df807\x4e0805"
U"\x4e2800\x4e3807\x4e4800\x4e5807\x4e6805\x4e7000\x4eb805\x4ec000\x4f1005\x4f2000\x4ff005\x4ff800\x500805\x501807\x502000\x51e005\x51e800\x51f007\x520805\x521800\x523805\x524800\x525805\x527000\x528805\x529000\x538005\x539000\x53a805\x53b000\x540805\x541807"
U"\x542000\x55e005\x55e800\x55f007\x560805\x563000\x563805\x564807\x565000\x565807\x566805\x567000\x571005\x572000\x57d005\x580000\x580805\x581007\x582000\x59e005\x59e800\x59f005\x5a0007\x5a0805\x5a2800\x5a3807\x5a4800\x5a5807\x5a6805\x5a7000\x5aa805\x5ac000"
U"\x5b1005\x5b2000\x5c1005\x5c1800\x5df005\x5df807\x5e0005\x5e0807\x5e1800\x5e3007\x5e4800\x5e5007\x5e6805\x5e7000\x5eb805\x5ec000\x600005\x600807\x602005\x602800\x61e005\x61e800\x61f005\x620807\x622800\x623005\x624800\x625005\x627000\x62a805\x62b800\x631005"
U"\x632000\x640805\x641007\x642000\x65e005\x65e800\x65f007\x65f805\x660807\x661005\x661807\x662800\x663005\x664800\x665005\x667000\x66a805\x66b800\x671005\x672000\x679807\x67a000\x680005\x681007\x682000\x69d805\x69e800\x69f005\x69f807\x6a0805\x6a2800\x6a3007"
U"\x6a4800\x6a5007\x6a6805\x6a7001\x6a7800\x6ab805\x6ac000\x6b1005\x6b2000\x6c0805\x6c1007\x6c2000\x6e5005\x6e5800\x6e7805\x6e8007\x6e9005\x6ea800\x6eb005\x6eb800\x6ec007\x6ef805\x6f0000\x6f9007\x6fa000\x718805\x719000\x719807\x71a005\x71d800\x723805\x727800"
U"\x758805\x759000\x759807\x75a005\x75e800\x764005\x767800\x78c005\x78d000\x79a805\x79b000\x79b805\x79c000\x79c805\x79d000\x79f007\x7a0000\x7b8805\x7bf807\x7c0005\x7c2800\x7c3005\x7c4000\x7c6805\x7cc000\x7cc805\x7de800\x7e3005\x7e3800\x816805\x818807\x819005"
U"\x81c000\x81c805\x81d807\x81e805\x81f800\x82b007\x82c005\x82d000\x82f005\x830800\x838805\x83a800\x841005\x841800\x842007\x842805\x843800\x846805\x847000\x84e805\x84f000\x880008\x8b0009\x8d400a\x900000\x9ae805\x9b0000\xb89005\xb8b000\xb99005\xb9a800\xba9005"
U"\xbaa000\xbb9005\xbba000\xbda005\xbdb007\xbdb805\xbdf007\xbe3005\xbe3807\xbe4805\xbea000\xbee805\xbef000\xc05805\xc07004\xc07805\xc08000\xc42805\xc43800\xc54805\xc55000\xc90005\xc91807\xc93805\xc94807\xc96000\xc98007\xc99005\xc99807\xc9c805\xc9e000\xd0b805"
U"\xd0c807\xd0d805\xd0e000\xd2a807\xd2b005\xd2b807\xd2c005\xd2f800\xd30005\xd30800\xd31005\xd31800\xd32805\xd36807\xd39805\xd3e800\xd3f805\xd40000\xd58005\xd6f000\xd70005\xd76000\xd80005\xd82007\xd82800\xd9a005\xd9f007\xda1005\xda2800\xdb5805\xdba000\xdc0005"
U"\xdc1007\xdc1800\xdd0807\xdd1005\xdd3007\xdd4005\xdd7000\xdf3005\xdf3807\xdf4005\xdf5007\xdf6805\xdf7007\xdf7805\xdfa000\xe12007\xe16005\xe1a007\xe1b005\xe1c000\xe68005\xe69800\xe6a005\xe70807\xe71005\xe74800\xe76805\xe77000\xe7a005\xe7a800\xe7b807\xe7c005"
U"\xe7d000\xee0005\xf00000\x1005804\x1006005\x100680d\x1007004\x1008000\x1014004\x1017800\x1030004\x1038000\x1068005\x1078800\x1677805\x1679000\x16bf805\x16c0000\x16f0005\x1700000\x1815005\x1818000\x184c805\x184d800\x5337805\x5339800\x533a005\x533f000\x534f005\x5350000\x5378005\x5379000"
U"\x5401005\x5401800\x5403005\x5403800\x5405805\x5406000\x5411807\x5412805\x5413807\x5414000\x5416005\x5416800\x5440007\x5441000\x545a007\x5462005\x5463000\x5470005\x5479000\x547f805\x5480000\x5493005\x5497000\x54a3805\x54a9007\x54a9805\x54aa000\x54b0008\x54be800\x54c0005\x54c1807\x54c2000"
U"\x54d9805\x54da007\x54db005\x54dd007\x54de005\x54df007\x54e0005\x54e0800\x54f2805\x54f3000\x5514805\x5517807\x5518805\x5519807\x551a805\x551b800\x5521805\x5522000\x5526005\x5526807\x5527000\x553e005\x553e800\x5558005\x5558800\x5559005\x555a800\x555b805\x555c800\x555f005\x5560000\x5560805"
U"\x5561000\x5575807\x5576005\x5577007\x5578000\x557a807\x557b005\x557b800\x55f1807\x55f2805\x55f3007\x55f4005\x55f4807\x55f5800\x55f6007\x55f6805\x55f7000\x560000b\x560080c\x560e00b\x560e80c\x561c00b\x561c80c\x562a00b\x562a80c\x563800b\x563880c\x564600b\x564680c\x565400b\x565480c\x566200b"
U"\x566280c\x567000b\x567080c\x567e00b\x567e80c\x568c00b\x568c80c\x569a00b\x569a80c\x56a800b\x56a880c\x56b600b\x56b680c\x56c400b\x56c480c\x56d200b\x56d280c\x56e000b\x56e080c\x56ee00b\x56ee80c\x56fc00b\x56fc80c\x570a00b\x570a80c\x571800b\x571880c\x572600b\x572680c\x573400b\x573480c\x574200b"
U"\x574280c\x575000b\x575080c\x575e00b\x575e80c\x576c00b\x576c80c\x577a00b\x577a80c\x578800b\x578880c\x579600b\x579680c\x57a400b\x57a480c\x57b200b\x57b280c\x57c000b\x57c080c\x57ce00b\x57ce80c\x57dc00b\x57dc80c\x57ea00b\x57ea80c\x57f800b\x57f880c\x580600b\x580680c\x581400b\x581480c\x582200b"
U"\x582280c\x583000b\x583080c\x583e00b\x583e80c\x584c00b\x584c80c\x585a00b\x585a80c\x586800b\x586880c\x587600b\x587680c\x588400b\x588480c\x589200b\x589280c\x58a000b\x58a080c\x58ae00b\x58ae80c\x58bc00b\x58bc80c\x58ca00b\x58ca80c\x58d800b\x58d880c\x58e600b\x58e680c\x58f400b\x58f480c\x590200b"
U"\x590280c\x591000b\x591080c\x591e00b\x591e80c\x592c00b\x592c80c\x593a00b\x593a80c\x594800b\x594880c\x595600b\x595680c\x596400b\x596480c\x597200b\x597280c\x598000b\x598080c\x598e00b\x598e80c\x599c00b\x599c80c\x59aa00b\x59aa80c\x59b800b\x59b880c\x59c600b\x59c680c\x59d400b\x59d480c\x59e200b"
U"\x59e280c\x59f000b\x59f080c\x59fe00b\x59fe80c\x5a0c00b\x5a0c80c\x5a1a00b\x5a1a80c\x5a2800b\x5a2880c\x5a3600b\x5a3680c\x5a4400b\x5a4480c\x5a5200b\x5a5280c\x5a6000b\x5a6080c\x5a6e00b\x5a6e80c\x5a7c00b\x5a7c80c\x5a8a00b\x5a8a80c\x5a9800b\x5a9880c\x5aa600b\x5aa680c\x5ab400b\x5ab480c\x5ac200b"
U"\x5ac280c\x5ad000b\x5ad080c\x5ade00b\x5ade80c\x5aec00b\x5aec80c\x5afa00b\x5afa80c\x5b0800b\x5b0880c\x5b1600b\x5b1680c\x5b2400b\x5b2480c\x5b3200b\x5b3280c\x5b4000b\x5b4080c\x5b4e00b\x5b4e80c\x5b5c00b\x5b5c80c\x5b6a00b\x5b6a80c\x5b7800b\x5b7880c\x5b8600b\x5b8680c\x5b9400b\x5b9480c\x5ba200b"
U"\x5ba280c\x5bb000b\x5bb080c\x5bbe00b\x5bbe80c\x5bcc00b\x5bcc80c\x5bda00b\x5bda80c\x5be800b\x5be880c\x5bf600b\x5bf680c\x5c0400b\x5c0480c\x5c1200b\x5c1280c\x5c2000b\x5c2080c\x5c2e00b\x5c2e80c\x5c3c00b\x5c3c80c\x5c4a00b\x5c4a80c\x5c5800b\x5c5880c\x5c6600b\x5c6680c\x5c7400b\x5c7480c\x5c8200b"
U"\x5c8280c\x5c9000b\x5c9080c\x5c9e00b\x5c9e80c\x5cac00b\x5cac80c\x5cba00b\x5cba80c\x5cc800b\x5cc880c\x5cd600b\x5cd680c\x5ce400b\x5ce480c\x5cf200b\x5cf280c\x5d0000b\x5d0080c\x5d0e00b\x5d0e80c\x5d1c00b\x5d1c80c\x5d2a00b\x5d2a80c\x5d3800b\x5d3880c\x5d4600b\x5d4680c\x5d5400b\x5d5480c\x5d6200b"
U"\x5d6280c\x5d7000b\x5d7080c\x5d7e00b\x5d7e80c\x5d8c00b\x5d8c80c\x5d9a00b\x5d9a80c\x5da800b\x5da880c\x5db600b\x5db680c\x5dc400b\x5dc480c\x5dd200b\x5dd280c\x5de000b\x5de080c\x5dee00b\x5dee80c\x5dfc00b\x5dfc80c\x5e0a00b\x5e0a80c\x5e1800b\x5e1880c\x5e2600b\x5e2680c\x5e3400b\x5e3480c\x5e4200b"
U"\x5e4280c\x5e5000b\x5e5080c\x5e5e00b\x5e5e80c\x5e6c00b\x5e6c80c\x5e7a00b\x5e7a80c\x5e8800b\x5e8880c\x5e9600b\x5e9680c\x5ea400b\x5ea480c\x5eb200b\x5eb280c\x5ec000b\x5ec080c\x5ece00b\x5ece80c\x5edc00b\x5edc80c\x5eea00b\x5eea80c\x5ef800b\x5ef880c\x5f0600b\x5f0680c\x5f1400b\x5f1480c\x5f2200b"
U"\x5f2280c\x5f3000b\x5f3080c\x5f3e00b\x5f3e80c\x5f4c00b\x5f4c80c\x5f5a00b\x5f5a80c\x5f6800b\x5f6880c\x5f7600b\x5f7680c\x5f8400b\x5f8480c\x5f9200b\x5f9280c\x5fa000b\x5fa080c\x5fae00b\x5fae80c\x5fbc00b\x5fbc80c\x5fca00b\x5fca80c\x5fd800b\x5fd880c\x5fe600b\x5fe680c\x5ff400b\x5ff480c\x600200b"
U"\x600280c\x601000b\x601080c\x601e00b\x601e80c\x602c00b\x602c80c\x603a00b\x603a80c\x604800b\x604880c\x605600b\x605680c\x606400b\x606480c\x607200b\x607280c\x608000b\x608080c\x608e00b\x608e80c\x609c00b\x609c80c\x60aa00b\x60aa80c\x60b800b\x60b880c\x60c600b\x60c680c\x60d400b\x60d480c\x60e200b"
U"\x60e280c\x60f000b\x60f080c\x60fe00b\x60fe80c\x610c00b\x610c80c\x611a00b\x611a80c\x612800b\x612880c\x613600b\x613680c\x614400b\x614480c\x615200b\x615280c\x616000b\x616080c\x616e00b\x616e80c\x617c00b\x617c80c\x618a00b\x618a80c\x619800b\x619880c\x61a600b\x61a680c\x61b400b\x61b480c\x61c200b"
U"\x61c280c\x61d000b\x61d080c\x61de00b\x61de80c\x61ec00b\x61ec80c\x61fa00b\x61fa80c\x620800b\x620880c\x621600b\x621680c\x622400b\x622480c\x623200b\x623280c\x624000b\x624080c\x624e00b\x624e80c\x625c00b\x625c80c\x626a00b\x626a80c\x627800b\x627880c\x628600b\x628680c\x629400b\x629480c\x62a200b"
U"\x62a280c\x62b000b\x62b080c\x62be00b\x62be80c\x62cc00b\x62cc80c\x62da00b\x62da80c\x62e800b\x62e880c\x62f600b\x62f680c\x630400b\x630480c\x631200b\x631280c\x632000b\x632080c\x632e00b\x632e80c\x633c00b\x633c80c\x634a00b\x634a80c\x635800b\x635880c\x636600b\x636680c\x637400b\x637480c\x638200b"
U"\x638280c\x639000b\x639080c\x639e00b\x639e80c\x63ac00b\x63ac80c\x63ba00b\x63ba80c\x63c800b\x63c880c\x63d600b\x63d680c\x63e400b\x63e480c\x63f200b\x63f280c\x640000b\x640080c\x640e00b\x640e80c\x641c00b\x641c80c\x642a00b\x642a80c\x643800b\x643880c\x644600b\x644680c\x645400b\x645480c\x646200b"
U"\x646280c\x647000b\x647080c\x647e00b\x647e80c\x648c00b\x648c80c\x649a00b\x649a80c\x64a800b\x64a880c\x64b600b\x64b680c\x64c400b\x64c480c\x64d200b\x64d280c\x64e000b\x64e080c\x64ee00b\x64ee80c\x64fc00b\x64fc80c\x650a00b\x650a80c\x651800b\x651880c\x652600b\x652680c\x653400b\x653480c\x654200b"
U"\x654280c\x655000b\x655080c\x655e00b\x655e80c\x656c00b\x656c80c\x657a00b\x657a80c\x658800b\x658880c\x659600b\x659680c\x65a400b\x65a480c\x65b200b\x65b280c\x65c000b\x65c080c\x65ce00b\x65ce80c\x65dc00b\x65dc80c\x65ea00b\x65ea80c\x65f800b\x65f880c\x660600b\x660680c\x661400b\x661480c\x662200b"
U"\x662280c\x663000b\x663080c\x663e00b\x663e80c\x664c00b\x664c80c\x665a00b\x665a80c\x666800b\x666880c\x667600b\x667680c\x668400b\x668480c\x669200b\x669280c\x66a000b\x66a080c\x66ae00b\x66ae80c\x66bc00b\x66bc80c\x66ca00b\x66ca80c\x66d800b\x66d880c\x66e600b\x66e680c\x66f400b\x66f480c\x670200b"
U"\x670280c\x671000b\x671080c\x671e00b\x671e80c\x672c00b\x672c80c\x673a00b\x673a80c\x674800b\x674880c\x675600b\x675680c\x676400b\x676480c\x677200b\x677280c\x678000b\x678080c\x678e00b\x678e80c\x679c00b\x679c80c\x67aa00b\x67aa80c\x67b800b\x67b880c\x67c600b\x67c680c\x67d400b\x67d480c\x67e200b"
U"\x67e280c\x67f000b\x67f080c\x67fe00b\x67fe80c\x680c00b\x680c80c\x681a00b\x681a80c\x682800b\x682880c\x683600b\x683680c\x684400b\x684480c\x685200b\x685280c\x686000b\x686080c\x686e00b\x686e80c\x687c00b\x687c80c\x688a00b\x688a80c\x689800b\x689880c\x68a600b\x68a680c\x68b400b\x68b480c\x68c200b"
U"\x68c280c\x68d000b\x68d080c\x68de00b\x68de80c\x68ec00b\x68ec80c\x68fa00b\x68fa80c\x690800b\x690880c\x691600b\x691680c\x692400b\x692480c\x693200b\x693280c\x694000b\x694080c\x694e00b\x694e80c\x695c00b\x695c80c\x696a00b\x696a80c\x697800b\x697880c\x698600b\x698680c\x699400b\x699480c\x69a200b"
U"\x69a280c\x69b000b\x69b080c\x69be00b\x69be80c\x69cc00b\x69cc80c\x69da00b\x69da80c\x69e800b\x69e880c\x69f600b\x69f680c\x6a0400b\x6a0480c\x6a1200b\x6a1280c\x6a2000b\x6a2080c\x6a2e00b\x6a2e80c\x6a3c00b\x6a3c80c\x6a4a00b\x6a4a80c\x6a5800b\x6a5880c\x6a6600b\x6a6680c\x6a7400b\x6a7480c\x6a8200b"
U"\x6a8280c\x6a9000b\x6a9080c\x6a9e00b\x6a9e80c\x6aac00b\x6aac80c\x6aba00b\x6aba80c\x6ac800b\x6ac880c\x6ad600b\x6ad680c\x6ae400b\x6ae480c\x6af200b\x6af280c\x6b0000b\x6b0080c\x6b0e00b\x6b0e80c\x6b1c00b\x6b1c80c\x6b2a00b\x6b2a80c\x6b3800b\x6b3880c\x6b4600b\x6b4680c\x6b5400b\x6b5480c\x6b6200b"
U"\x6b6280c\x6b7000b\x6b7080c\x6b7e00b\x6b7e80c\x6b8c00b\x6b8c80c\x6b9a00b\x6b9a80c\x6ba800b\x6ba880c\x6bb600b\x6bb680c\x6bc400b\x6bc480c\x6bd2000\x6bd8009\x6be3800\x6be580a\x6bfe000\x7d8f005\x7d8f800\x7f00005\x7f08000\x7f10005\x7f18000\x7f7f804\x7f80000\x7fcf005\x7fd0000\x7ff8004\x7ffe000"
U"\x80fe805\x80ff000\x8170005\x8170800\x81bb005\x81bd800\x8500805\x8502000\x8502805\x8503800\x8506005\x8508000\x851c005\x851d800\x851f805\x8520000\x8572805\x8573800\x8692005\x8694000\x86b4805\x86b7000\x8755805\x8756800\x877d005\x8780000\x87a3005\x87a8800\x87c1005\x87c3000\x8800007\x8800805"
U"\x8801007\x8801800\x881c005\x8823800\x8838005\x8838800\x8839805\x883a800\x883f805\x8841007\x8841800\x8858007\x8859805\x885b807\x885c805\x885d800\x885e801\x885f000\x8861005\x8861800\x8866801\x8867000\x8880005\x8881800\x8893805\x8896007\x8896805\x889a800\x88a2807\x88a3800\x88b9805\x88ba000"
U"\x88c0005\x88c1007\x88c1800\x88d9807\x88db005\x88df807\x88e0005\x88e0800\x88e1001\x88e2000\x88e4805\x88e6800\x88e7007\x88e7805\x88e8000\x8916007\x8917805\x8919007\x891a005\x891c000\x891f005\x891f800\x8920805\x8921000\x896f805\x8970007\x8971805\x8975800\x8980005\x8981007\x8982000\x899d805"
U"\x899e800\x899f005\x899f807\x89a0005\x89a0807\x89a2800\x89a3807\x89a4800\x89a5807\x89a6805\x89a7000\x89ab805\x89ac000\x89b1007\x89b2000\x89b3005\x89b6800\x89b8005\x89ba800\x89dc005\x89dc807\x89dd805\x89e0800\x89e1005\x89e1800\x89e2805\x89e3000\x89e3805\x89e5007\x89e5800\x89e6007\x89e7005"
U"\x89e8801\x89e9005\x89e9800\x89f0805\x89f1800\x8a1a807\x8a1c005\x8a20007\x8a21005\x8a22807\x8a23005\x8a23800\x8a2f005\x8a2f800\x8a58005\x8a58807\x8a59805\x8a5c807\x8a5d005\x8a5d807\x8a5e805\x8a5f007\x8a5f805\x8a60807\x8a61005\x8a62000\x8ad7805\x8ad8007\x8ad9005\x8adb000\x8adc007\x8ade005"
U"\x8adf007\x8adf805\x8ae0800\x8aee005\x8aef000\x8b18007\x8b19805\x8b1d807\x8b1e805\x8b1f007\x8b1f805\x8b20800\x8b55805\x8b56007\x8b56805\x8b57007\x8b58005\x8b5c000\x8b8e805\x8b8f007\x8b8f805\x8b90000\x8b91005\x8b93007\x8b93805\x8b96000\x8c16007\x8c17805\x8c1c007\x8c1c805\x8c1d800\x8c98005"
U"\x8c98807\x8c9b000\x8c9b807\x8c9c800\x8c9d805\x8c9f801\x8ca0007\x8ca0801\x8ca1007\x8ca1805\x8ca2000\x8ce8807\x8cea005\x8cec000\x8ced005\x8cee007\x8cf0005\x8cf0800\x8cf2007\x8cf2800\x8d00805\x8d05800\x8d19805\x8d1c807\x8d1d000\x8d1d805\x8d1f800\x8d23805\x8d24000\x8d28805\x8d2b807\x8d2c805"
U"\x8d2e000\x8d42001\x8d45005\x8d4b807\x8d4c005\x8d4d000\x8db0005\x8db0807\x8db1005\x8db2807\x8db3005\x8db3807\x8db4000\x8e17807\x8e18005\x8e1b800\x8e1c005\x8e1f007\x8e1f805\x8e20000\x8e49005\x8e54000\x8e54807\x8e55005\x8e58807\x8e59005\x8e5a007\x8e5a805\x8e5b800\x8e98805\x8e9b800\x8e9d005"
U"\x8e9d800\x8e9e005\x8e9f000\x8e9f805\x8ea3001\x8ea3805\x8ea4000\x8ec5007\x8ec7800\x8ec8005\x8ec9000\x8ec9807\x8eca805\x8ecb007\x8ecb805\x8ecc000\x8f79805\x8f7a807\x8f7b800\x8f80005\x8f81001\x8f81807\x8f82000\x8f9a007\x8f9b005\x8f9d800\x8f9f007\x8fa0005\x8fa1800\x8fad005\x8fad800\x9a18004"
U"\x9a20005\x9a20800\x9a23805\x9a2b000\xb08f005\xb095007\xb096805\xb098000\xb578005\xb57a800\xb598005\xb59b800\xb6b1809\xb6b2000\xb6b3809\xb6b5800\xb7a7805\xb7a8000\xb7a8807\xb7c4000\xb7c7805\xb7c9800\xb7f2005\xb7f2800\xb7f8005\xb7f9000\xde4e805\xde4f800\xde50004\xde52000\xe780005\xe797000"
U"\xe798005\xe7a3800\xe8b2805\xe8b5000\xe8b6805\xe8b9804\xe8bd805\xe8c1800\xe8c2805\xe8c6000\xe8d5005\xe8d7000\xe921005\xe922800\xed00005\xed1b800\xed1d805\xed36800\xed3a805\xed3b000\xed42005\xed42800\xed4d805\xed50000\xed50805\xed58000\xf000005\xf003800\xf004005\xf00c800\xf00d805\xf011000"
U"\xf011805\xf012800\xf013005\xf015800\xf047805\xf048000\xf098005\xf09b800\xf157005\xf157800\xf176005\xf178000\xf276005\xf278000\xf2f7005\xf2f8000\xf371805\xf372000\xf373005\xf373800\xf377005\xf378000\xf37a805\xf37b000\xf468005\xf46b800\xf4a2005\xf4a5800\xf8f3006\xf900000\xf9fd805\xfa00000"
U"\x70000004\x70010005\x70040004\x70080005\x700f8004\x70800000", 1734}, valuesOfGrapheme_Cluster_Break},
{"Grapheme_Extend|Gr_Ext", {U""
U"\x0\x180001\x1b8000\x241801\x245000\x2c8801\x2df000\x2df801\x2e0000\x2e0801\x2e1800\x2e2001\x2e3000\x2e3801\x2e4000\x308001\x30d800\x325801\x330000\x338001\x338800\x36b001\x36e800\x36f801\x372800\x373801\x374800\x375001\x377000\x388801\x389000\x398001"
U"\x3a5800\x3d3001\x3d8800\x3f5801\x3fa000\x3fe801\x3ff000\x40b001\x40d000\x40d801\x412000\x412801\x414000\x414801\x417000\x42c801\x42e000\x44b801\x450000\x465001\x471000\x471801\x481800\x49d001\x49d800\x49e001\x49e800\x4a0801\x4a4800\x4a6801\x4a7000\x4a8801"
U"\x4ac000\x4b1001\x4b2000\x4c0801\x4c1000\x4de001\x4de800\x4df001\x4df800\x4e0801\x4e2800\x4e6801\x4e7000\x4eb801\x4ec000\x4f1001\x4f2000\x4ff001\x4ff800\x500801\x501800\x51e001\x51e800\x520801\x521800\x523801\x524800\x525801\x527000\x528801\x529000\x538001"
U"\x539000\x53a801\x53b000\x540801\x541800\x55e001\x55e800\x560801\x563000\x563801\x564800\x566801\x567000\x571001\x572000\x57d001\x580000\x580801\x581000\x59e001\x59e800\x59f001\x5a0000\x5a0801\x5a2800\x5a6801\x5a7000\x5aa801\x5ac000\x5b1001\x5b2000\x5c1001"
U"\x5c1800\x5df001\x5df800\x5e0001\x5e0800\x5e6801\x5e7000\x5eb801\x5ec000\x600001\x600800\x602001\x602800\x61e001\x61e800\x61f001\x620800\x623001\x624800\x625001\x627000\x62a801\x62b800\x631001\x632000\x640801\x641000\x65e001\x65e800\x65f801\x660800\x661001"
U"\x661800\x663001\x664800\x665001\x667000\x66a801\x66b800\x671001\x672000\x680001\x681000\x69d801\x69e800\x69f001\x69f800\x6a0801\x6a2800\x6a6801\x6a7000\x6ab801\x6ac000\x6b1001\x6b2000\x6c0801\x6c1000\x6e5001\x6e5800\x6e7801\x6e8000\x6e9001\x6ea800\x6eb001"
U"\x6eb800\x6ef801\x6f0000\x718801\x719000\x71a001\x71d800\x723801\x727800\x758801\x759000\x75a001\x75e800\x764001\x767800\x78c001\x78d000\x79a801\x79b000\x79b801\x79c000\x79c801\x79d000\x7b8801\x7bf800\x7c0001\x7c2800\x7c3001\x7c4000\x7c6801\x7cc000\x7cc801"
U"\x7de800\x7e3001\x7e3800\x816801\x818800\x819001\x81c000\x81c801\x81d800\x81e801\x81f800\x82c001\x82d000\x82f001\x830800\x838801\x83a800\x841001\x841800\x842801\x843800\x846801\x847000\x84e801\x84f000\x9ae801\x9b0000\xb89001\xb8b000\xb99001\xb9a800\xba9001"
U"\xbaa000\xbb9001\xbba000\xbda001\xbdb000\xbdb801\xbdf000\xbe3001\xbe3800\xbe4801\xbea000\xbee801\xbef000\xc05801\xc07000\xc07801\xc08000\xc42801\xc43800\xc54801\xc55000\xc90001\xc91800\xc93801\xc94800\xc99001\xc99800\xc9c801\xc9e000\xd0b801\xd0c800\xd0d801"
U"\xd0e000\xd2b001\xd2b800\xd2c001\xd2f800\xd30001\xd30800\xd31001\xd31800\xd32801\xd36800\xd39801\xd3e800\xd3f801\xd40000\xd58001\xd6f000\xd70001\xd76000\xd80001\xd82000\xd9a001\xd9f000\xda1001\xda2800\xdb5801\xdba000\xdc0001\xdc1000\xdd1001\xdd3000\xdd4001"
U"\xdd7000\xdf3001\xdf3800\xdf4001\xdf5000\xdf6801\xdf7000\xdf7801\xdfa000\xe16001\xe1a000\xe1b001\xe1c000\xe68001\xe69800\xe6a001\xe70800\xe71001\xe74800\xe76801\xe77000\xe7a001\xe7a800\xe7c001\xe7d000\xee0001\xf00000\x1006001\x1006800\x1068001\x1078800\x1677801"
U"\x1679000\x16bf801\x16c0000\x16f0001\x1700000\x1815001\x1818000\x184c801\x184d800\x5337801\x5339800\x533a001\x533f000\x534f001\x5350000\x5378001\x5379000\x5401001\x5401800\x5403001\x5403800\x5405801\x5406000\x5412801\x5413800\x5416001\x5416800\x5462001\x5463000\x5470001\x5479000\x547f801"
U"\x5480000\x5493001\x5497000\x54a3801\x54a9000\x54a9801\x54aa000\x54c0001\x54c1800\x54d9801\x54da000\x54db001\x54dd000\x54de001\x54df000\x54e0001\x54e0800\x54f2801\x54f3000\x5514801\x5517800\x5518801\x5519800\x551a801\x551b800\x5521801\x5522000\x5526001\x5526800\x553e001\x553e800\x5558001"
U"\x5558800\x5559001\x555a800\x555b801\x555c800\x555f001\x5560000\x5560801\x5561000\x5576001\x5577000\x557b001\x557b800\x55f2801\x55f3000\x55f4001\x55f4800\x55f6801\x55f7000\x7d8f001\x7d8f800\x7f00001\x7f08000\x7f10001\x7f18000\x7fcf001\x7fd0000\x80fe801\x80ff000\x8170001\x8170800\x81bb001"
U"\x81bd800\x8500801\x8502000\x8502801\x8503800\x8506001\x8508000\x851c001\x851d800\x851f801\x8520000\x8572801\x8573800\x8692001\x8694000\x86b4801\x86b7000\x8755801\x8756800\x877d001\x8780000\x87a3001\x87a8800\x87c1001\x87c3000\x8800801\x8801000\x881c001\x8823800\x8838001\x8838800\x8839801"
U"\x883a800\x883f801\x8841000\x8859801\x885b800\x885c801\x885d800\x8861001\x8861800\x8880001\x8881800\x8893801\x8896000\x8896801\x889a800\x88b9801\x88ba000\x88c0001\x88c1000\x88db001\x88df800\x88e0001\x88e0800\x88e4801\x88e6800\x88e7801\x88e8000\x8917801\x8919000\x891a001\x891c000\x891f001"
U"\x891f800\x8920801\x8921000\x896f801\x8970000\x8971801\x8975800\x8980001\x8981000\x899d801\x899e800\x899f001\x899f800\x89a0001\x89a0800\x89a6801\x89a7000\x89ab801\x89ac000\x89b3001\x89b6800\x89b8001\x89ba800\x89dc001\x89dc800\x89dd801\x89e0800\x89e1001\x89e1800\x89e2801\x89e3000\x89e3801"
U"\x89e5000\x89e7001\x89e8800\x89e9001\x89e9800\x89f0801\x89f1800\x8a1c001\x8a20000\x8a21001\x8a22800\x8a23001\x8a23800\x8a2f001\x8a2f800\x8a58001\x8a58800\x8a59801\x8a5c800\x8a5d001\x8a5d800\x8a5e801\x8a5f000\x8a5f801\x8a60800\x8a61001\x8a62000\x8ad7801\x8ad8000\x8ad9001\x8adb000\x8ade001"
U"\x8adf000\x8adf801\x8ae0800\x8aee001\x8aef000\x8b19801\x8b1d800\x8b1e801\x8b1f000\x8b1f801\x8b20800\x8b55801\x8b56000\x8b56801\x8b57000\x8b58001\x8b5c000\x8b8e801\x8b8f000\x8b8f801\x8b90000\x8b91001\x8b93000\x8b93801\x8b96000\x8c17801\x8c1c000\x8c1c801\x8c1d800\x8c98001\x8c98800\x8c9d801"
U"\x8c9f800\x8ca1801\x8ca2000\x8cea001\x8cec000\x8ced001\x8cee000\x8cf0001\x8cf0800\x8d00801\x8d05800\x8d19801\x8d1c800\x8d1d801\x8d1f800\x8d23801\x8d24000\x8d28801\x8d2b800\x8d2c801\x8d2e000\x8d45001\x8d4b800\x8d4c001\x8d4d000\x8db0001\x8db0800\x8db1001\x8db2800\x8db3001\x8db3800\x8e18001"
U"\x8e1b800\x8e1c001\x8e1f000\x8e1f801\x8e20000\x8e49001\x8e54000\x8e55001\x8e58800\x8e59001\x8e5a000\x8e5a801\x8e5b800\x8e98801\x8e9b800\x8e9d001\x8e9d800\x8e9e001\x8e9f000\x8e9f801\x8ea3000\x8ea3801\x8ea4000\x8ec8001\x8ec9000\x8eca801\x8ecb000\x8ecb801\x8ecc000\x8f79801\x8f7a800\x8f80001"
U"\x8f81000\x8f9b001\x8f9d800\x8fa0001\x8fa1800\x8fad001\x8fad800\x9a20001\x9a20800\x9a23801\x9a2b000\xb08f001\xb095000\xb096801\xb098000\xb578001\xb57a800\xb598001\xb59b800\xb7a7801\xb7a8000\xb7c7801\xb7c9800\xb7f2001\xb7f2800\xb7f8001\xb7f9000\xde4e801\xde4f800\xe780001\xe797000\xe798001"
U"\xe7a3800\xe8b2801\xe8b5000\xe8b6801\xe8b9800\xe8bd801\xe8c1800\xe8c2801\xe8c6000\xe8d5001\xe8d7000\xe921001\xe922800\xed00001\xed1b800\xed1d801\xed36800\xed3a801\xed3b000\xed42001\xed42800\xed4d801\xed50000\xed50801\xed58000\xf000001\xf003800\xf004001\xf00c800\xf00d801\xf011000\xf011801"
U"\xf012800\xf013001\xf015800\xf047801\xf048000\xf098001\xf09b800\xf157001\xf157800\xf176001\xf178000\xf276001\xf278000\xf2f7001\xf2f8000\xf371801\xf372000\xf373001\xf373800\xf377001\xf378000\xf37a801\xf37b000\xf468001\xf46b800\xf4a2001\xf4a5800\x70010001\x70040000\x70080001\x700f8000", 767}, binaryValues},
{"Grapheme_Link|Gr_Link", {U""
U"\x0\x4a6801\x4a7000\x4e6801\x4e7000\x526801\x527000\x566801\x567000\x5a6801\x5a7000\x5e6801\x5e7000\x626801\x627000\x666801\x667000\x69d801\x69e800\x6a6801\x6a7000\x6e5001\x6e5800\x71d001\x71d800\x75d001\x75d800\x7c2001\x7c2800\x81c801\x81d800\xb8a001"
U"\xb8b000\xb9a001\xb9a800\xbe9001\xbe9800\xd30001\xd30800\xda2001\xda2800\xdd5001\xdd6000\xdf9001\xdfa000\x16bf801\x16c0000\x5403001\x5403800\x5416001\x5416800\x5462001\x5462800\x54a9801\x54aa000\x54e0001\x54e0800\x557b001\x557b800\x55f6801\x55f7000\x851f801\x8520000\x8823001"
U"\x8823800\x8838001\x8838800\x883f801\x8840000\x885c801\x885d000\x8899801\x889a800\x88e0001\x88e0800\x891a801\x891b000\x8975001\x8975800\x89a6801\x89a7000\x89e7001\x89e8800\x8a21001\x8a21800\x8a61001\x8a61800\x8adf801\x8ae0000\x8b1f801\x8b20000\x8b5b001\x8b5b800\x8b95801\x8b96000\x8c1c801"
U"\x8c1d000\x8c9e801\x8c9f800\x8cf0001\x8cf0800\x8d1a001\x8d1a800\x8d23801\x8d24000\x8d4c801\x8d4d000\x8e1f801\x8e20000\x8ea2001\x8ea3000\x8ecb801\x8ecc000\x8fa0801\x8fa1800\xb097801\xb098000", 117}, binaryValues},
{"Hangul_Syllable_Type|hst", {U""
U"\x0\x880001\x8b0002\x8d4003\x900000\x54b0001\x54be800\x5600004\x5600805\x560e004\x560e805\x561c004\x561c805\x562a004\x562a805\x5638004\x5638805\x5646004\x5646805\x5654004\x5654805\x5662004\x5662805\x5670004\x5670805\x567e004\x567e805\x568c004\x568c805\x569a004\x569a805\x56a8004"
U"\x56a8805\x56b6004\x56b6805\x56c4004\x56c4805\x56d2004\x56d2805\x56e0004\x56e0805\x56ee004\x56ee805\x56fc004\x56fc805\x570a004\x570a805\x5718004\x5718805\x5726004\x5726805\x5734004\x5734805\x5742004\x5742805\x5750004\x5750805\x575e004\x575e805\x576c004\x576c805\x577a004\x577a805\x5788004"
U"\x5788805\x5796004\x5796805\x57a4004\x57a4805\x57b2004\x57b2805\x57c0004\x57c0805\x57ce004\x57ce805\x57dc004\x57dc805\x57ea004\x57ea805\x57f8004\x57f8805\x5806004\x5806805\x5814004\x5814805\x5822004\x5822805\x5830004\x5830805\x583e004\x583e805\x584c004\x584c805\x585a004\x585a805\x5868004"
U"\x5868805\x5876004\x5876805\x5884004\x5884805\x5892004\x5892805\x58a0004\x58a0805\x58ae004\x58ae805\x58bc004\x58bc805\x58ca004\x58ca805\x58d8004\x58d8805\x58e6004\x58e6805\x58f4004\x58f4805\x5902004\x5902805\x5910004\x5910805\x591e004\x591e805\x592c004\x592c805\x593a004\x593a805\x5948004"
U"\x5948805\x5956004\x5956805\x5964004\x5964805\x5972004\x5972805\x5980004\x5980805\x598e004\x598e805\x599c004\x599c805\x59aa004\x59aa805\x59b8004\x59b8805\x59c6004\x59c6805\x59d4004\x59d4805\x59e2004\x59e2805\x59f0004\x59f0805\x59fe004\x59fe805\x5a0c004\x5a0c805\x5a1a004\x5a1a805\x5a28004"
U"\x5a28805\x5a36004\x5a36805\x5a44004\x5a44805\x5a52004\x5a52805\x5a60004\x5a60805\x5a6e004\x5a6e805\x5a7c004\x5a7c805\x5a8a004\x5a8a805\x5a98004\x5a98805\x5aa6004\x5aa6805\x5ab4004\x5ab4805\x5ac2004\x5ac2805\x5ad0004\x5ad0805\x5ade004\x5ade805\x5aec004\x5aec805\x5afa004\x5afa805\x5b08004"
U"\x5b08805\x5b16004\x5b16805\x5b24004\x5b24805\x5b32004\x5b32805\x5b40004\x5b40805\x5b4e004\x5b4e805\x5b5c004\x5b5c805\x5b6a004\x5b6a805\x5b78004\x5b78805\x5b86004\x5b86805\x5b94004\x5b94805\x5ba2004\x5ba2805\x5bb0004\x5bb0805\x5bbe004\x5bbe805\x5bcc004\x5bcc805\x5bda004\x5bda805\x5be8004"
U"\x5be8805\x5bf6004\x5bf6805\x5c04004\x5c04805\x5c12004\x5c12805\x5c20004\x5c20805\x5c2e004\x5c2e805\x5c3c004\x5c3c805\x5c4a004\x5c4a805\x5c58004\x5c58805\x5c66004\x5c66805\x5c74004\x5c74805\x5c82004\x5c82805\x5c90004\x5c90805\x5c9e004\x5c9e805\x5cac004\x5cac805\x5cba004\x5cba805\x5cc8004"
U"\x5cc8805\x5cd6004\x5cd6805\x5ce4004\x5ce4805\x5cf2004\x5cf2805\x5d00004\x5d00805\x5d0e004\x5d0e805\x5d1c004\x5d1c805\x5d2a004\x5d2a805\x5d38004\x5d38805\x5d46004\x5d46805\x5d54004\x5d54805\x5d62004\x5d62805\x5d70004\x5d70805\x5d7e004\x5d7e805\x5d8c004\x5d8c805\x5d9a004\x5d9a805\x5da8004"
U"\x5da8805\x5db6004\x5db6805\x5dc4004\x5dc4805\x5dd2004\x5dd2805\x5de0004\x5de0805\x5dee004\x5dee805\x5dfc004\x5dfc805\x5e0a004\x5e0a805\x5e18004\x5e18805\x5e26004\x5e26805\x5e34004\x5e34805\x5e42004\x5e42805\x5e50004\x5e50805\x5e5e004\x5e5e805\x5e6c004\x5e6c805\x5e7a004\x5e7a805\x5e88004"
U"\x5e88805\x5e96004\x5e96805\x5ea4004\x5ea4805\x5eb2004\x5eb2805\x5ec0004\x5ec0805\x5ece004\x5ece805\x5edc004\x5edc805\x5eea004\x5eea805\x5ef8004\x5ef8805\x5f06004\x5f06805\x5f14004\x5f14805\x5f22004\x5f22805\x5f30004\x5f30805\x5f3e004\x5f3e805\x5f4c004\x5f4c805\x5f5a004\x5f5a805\x5f68004"
U"\x5f68805\x5f76004\x5f76805\x5f84004\x5f84805\x5f92004\x5f92805\x5fa0004\x5fa0805\x5fae004\x5fae805\x5fbc004\x5fbc805\x5fca004\x5fca805\x5fd8004\x5fd8805\x5fe6004\x5fe6805\x5ff4004\x5ff4805\x6002004\x6002805\x6010004\x6010805\x601e004\x601e805\x602c004\x602c805\x603a004\x603a805\x6048004"
U"\x6048805\x6056004\x6056805\x6064004\x6064805\x6072004\x6072805\x6080004\x6080805\x608e004\x608e805\x609c004\x609c805\x60aa004\x60aa805\x60b8004\x60b8805\x60c6004\x60c6805\x60d4004\x60d4805\x60e2004\x60e2805\x60f0004\x60f0805\x60fe004\x60fe805\x610c004\x610c805\x611a004\x611a805\x6128004"
U"\x6128805\x6136004\x6136805\x6144004\x6144805\x6152004\x6152805\x6160004\x6160805\x616e004\x616e805\x617c004\x617c805\x618a004\x618a805\x6198004\x6198805\x61a6004\x61a6805\x61b4004\x61b4805\x61c2004\x61c2805\x61d0004\x61d0805\x61de004\x61de805\x61ec004\x61ec805\x61fa004\x61fa805\x6208004"
U"\x6208805\x6216004\x6216805\x6224004\x6224805\x6232004\x6232805\x6240004\x6240805\x624e004\x624e805\x625c004\x625c805\x626a004\x626a805\x6278004\x6278805\x6286004\x6286805\x6294004\x6294805\x62a2004\x62a2805\x62b0004\x62b0805\x62be004\x62be805\x62cc004\x62cc805\x62da004\x62da805\x62e8004"
U"\x62e8805\x62f6004\x62f6805\x6304004\x6304805\x6312004\x6312805\x6320004\x6320805\x632e004\x632e805\x633c004\x633c805\x634a004\x634a805\x6358004\x6358805\x6366004\x6366805\x6374004\x6374805\x6382004\x6382805\x6390004\x6390805\x639e004\x639e805\x63ac004\x63ac805\x63ba004\x63ba805\x63c8004"
U"\x63c8805\x63d6004\x63d6805\x63e4004\x63e4805\x63f2004\x63f2805\x6400004\x6400805\x640e004\x640e805\x641c004\x641c805\x642a004\x642a805\x6438004\x6438805\x6446004\x6446805\x6454004\x6454805\x6462004\x6462805\x6470004\x6470805\x647e004\x647e805\x648c004\x648c805\x649a004\x649a805\x64a8004"
U"\x64a8805\x64b6004\x64b6805\x64c4004\x64c4805\x64d2004\x64d2805\x64e0004\x64e0805\x64ee004\x64ee805\x64fc004\x64fc805\x650a004\x650a805\x6518004\x6518805\x6526004\x6526805\x6534004\x6534805\x6542004\x6542805\x6550004\x6550805\x655e004\x655e805\x656c004\x656c805\x657a004\x657a805\x6588004"
U"\x6588805\x6596004\x6596805\x65a4004\x65a4805\x65b2004\x65b2805\x65c0004\x65c0805\x65ce004\x65ce805\x65dc004\x65dc805\x65ea004\x65ea805\x65f8004\x65f8805\x6606004\x6606805\x6614004\x6614805\x6622004\x6622805\x6630004\x6630805\x663e004\x663e805\x664c004\x664c805\x665a004\x665a805\x6668004"
U"\x6668805\x6676004\x6676805\x6684004\x6684805\x6692004\x6692805\x66a0004\x66a0805\x66ae004\x66ae805\x66bc004\x66bc805\x66ca004\x66ca805\x66d8004\x66d8805\x66e6004\x66e6805\x66f4004\x66f4805\x6702004\x6702805\x6710004\x6710805\x671e004\x671e805\x672c004\x672c805\x673a004\x673a805\x6748004"
U"\x6748805\x6756004\x6756805\x6764004\x6764805\x6772004\x6772805\x6780004\x6780805\x678e004\x678e805\x679c004\x679c805\x67aa004\x67aa805\x67b8004\x67b8805\x67c6004\x67c6805\x67d4004\x67d4805\x67e2004\x67e2805\x67f0004\x67f0805\x67fe004\x67fe805\x680c004\x680c805\x681a004\x681a805\x6828004"
U"\x6828805\x6836004\x6836805\x6844004\x6844805\x6852004\x6852805\x6860004\x6860805\x686e004\x686e805\x687c004\x687c805\x688a004\x688a805\x6898004\x6898805\x68a6004\x68a6805\x68b4004\x68b4805\x68c2004\x68c2805\x68d0004\x68d0805\x68de004\x68de805\x68ec004\x68ec805\x68fa004\x68fa805\x6908004"
U"\x6908805\x6916004\x6916805\x6924004\x6924805\x6932004\x6932805\x6940004\x6940805\x694e004\x694e805\x695c004\x695c805\x696a004\x696a805\x6978004\x6978805\x6986004\x6986805\x6994004\x6994805\x69a2004\x69a2805\x69b0004\x69b0805\x69be004\x69be805\x69cc004\x69cc805\x69da004\x69da805\x69e8004"
U"\x69e8805\x69f6004\x69f6805\x6a04004\x6a04805\x6a12004\x6a12805\x6a20004\x6a20805\x6a2e004\x6a2e805\x6a3c004\x6a3c805\x6a4a004\x6a4a805\x6a58004\x6a58805\x6a66004\x6a66805\x6a74004\x6a74805\x6a82004\x6a82805\x6a90004\x6a90805\x6a9e004\x6a9e805\x6aac004\x6aac805\x6aba004\x6aba805\x6ac8004"
U"\x6ac8805\x6ad6004\x6ad6805\x6ae4004\x6ae4805\x6af2004\x6af2805\x6b00004\x6b00805\x6b0e004\x6b0e805\x6b1c004\x6b1c805\x6b2a004\x6b2a805\x6b38004\x6b38805\x6b46004\x6b46805\x6b54004\x6b54805\x6b62004\x6b62805\x6b70004\x6b70805\x6b7e004\x6b7e805\x6b8c004\x6b8c805\x6b9a004\x6b9a805\x6ba8004"
U"\x6ba8805\x6bb6004\x6bb6805\x6bc4004\x6bc4805\x6bd2000\x6bd8002\x6be3800\x6be5803\x6bfe000", 810}, valuesOfHangul_Syllable_Type},
{"Hex_Digit|Hex", {U"\x0\x18001\x1d000\x20801\x23800\x30801\x33800\x7f88001\x7f8d000\x7f90801\x7f93800\x7fa0801\x7fa3800", 13}, binaryValues},
{"Hyphen|Hyphen", {U"\x0\x16801\x17000\x56801\x57000\x2c5001\x2c5800\xc03001\xc03800\x1008001\x1009000\x170b801\x170c000\x187d801\x187e000\x7f31801\x7f32000\x7f86801\x7f87000\x7fb2801\x7fb3000", 21}, binaryValues},
{"IDS_Binary_Operator|IDSB", {U"\x0\x17f8001\x17f9000\x17fa001\x17ff000\x18f7801\x18f8000", 7}, binaryValues},
{"IDS_Trinary_Operator|IDST", {U"\x0\x17f9001\x17fa000", 3}, binaryValues},
{"IDS_Unary_Operator|IDSU", {U"\x0\x17ff001\x1800000", 3}, binaryValues},
{"ID_Compat_Math_Continue|ID_Compat_Math_Continue", {U""
U"\x0\x59001\x5a000\x5c801\x5d000\x1038001\x1038800\x103a001\x103f800\x1040001\x1047800\x1101001\x1101800\x1103801\x1104000\x110f001\x110f800\xeb60801\xeb61000\xeb6d801\xeb6e000\xeb7d801\xeb7e000\xeb8a801\xeb8b000\xeb9a801\xeb9b000\xeba7801\xeba8000\xebb7801\xebb8000\xebc4801"
U"\xebc5000\xebd4801\xebd5000\xebe1801\xebe2000", 37}, binaryValues},
{"ID_Compat_Math_Start|ID_Compat_Math_Start", {U"\x0\x1101001\x1101800\x1103801\x1104000\x110f001\x110f800\xeb60801\xeb61000\xeb6d801\xeb6e000\xeb7d801\xeb7e000\xeb8a801\xeb8b000\xeb9a801\xeb9b000\xeba7801\xeba8000\xebb7801\xebb8000\xebc4801\xebc5000\xebd4801\xebd5000\xebe1801\xebe2000", 27}, binaryValues},
{"ID_Continue|IDC", {U""
U"\x0\x18001\x1d000\x20801\x2d800\x2f801\x30000\x30801\x3d800\x55001\x55800\x5a801\x5b000\x5b801\x5c000\x5d001\x5d800\x60001\x6b800\x6c001\x7b800\x7c001\x161000\x163001\x169000\x170001\x172800\x176001\x176800\x177001\x177800\x180001"
U"\x1ba800\x1bb001\x1bc000\x1bd001\x1bf000\x1bf801\x1c0000\x1c3001\x1c5800\x1c6001\x1c6800\x1c7001\x1d1000\x1d1801\x1fb000\x1fb801\x241000\x241801\x244000\x245001\x298000\x298801\x2ab800\x2ac801\x2ad000\x2b0001\x2c4800\x2c8801\x2df000\x2df801\x2e0000\x2e0801"
U"\x2e1800\x2e2001\x2e3000\x2e3801\x2e4000\x2e8001\x2f5800\x2f7801\x2f9800\x308001\x30d800\x310001\x335000\x337001\x36a000\x36a801\x36e800\x36f801\x374800\x375001\x37e800\x37f801\x380000\x388001\x3a5800\x3a6801\x3d9000\x3e0001\x3fb000\x3fd001\x3fd800\x3fe801"
U"\x3ff000\x400001\x417000\x420001\x42e000\x430001\x435800\x438001\x444000\x444801\x448000\x44b801\x471000\x471801\x4b2000\x4b3001\x4b8000\x4b8801\x4c2000\x4c2801\x4c6800\x4c7801\x4c8800\x4c9801\x4d4800\x4d5001\x4d8800\x4d9001\x4d9800\x4db001\x4dd000\x4de001"
U"\x4e2800\x4e3801\x4e4800\x4e5801\x4e7800\x4eb801\x4ec000\x4ee001\x4ef000\x4ef801\x4f2000\x4f3001\x4f9000\x4fe001\x4fe800\x4ff001\x4ff800\x500801\x502000\x502801\x505800\x507801\x508800\x509801\x514800\x515001\x518800\x519001\x51a000\x51a801\x51b800\x51c001"
U"\x51d000\x51e001\x51e800\x51f001\x521800\x523801\x524800\x525801\x527000\x528801\x529000\x52c801\x52e800\x52f001\x52f800\x533001\x53b000\x540801\x542000\x542801\x547000\x547801\x549000\x549801\x554800\x555001\x558800\x559001\x55a000\x55a801\x55d000\x55e001"
U"\x563000\x563801\x565000\x565801\x567000\x568001\x568800\x570001\x572000\x573001\x578000\x57c801\x580000\x580801\x582000\x582801\x586800\x587801\x588800\x589801\x594800\x595001\x598800\x599001\x59a000\x59a801\x59d000\x59e001\x5a2800\x5a3801\x5a4800\x5a5801"
U"\x5a7000\x5aa801\x5ac000\x5ae001\x5af000\x5af801\x5b2000\x5b3001\x5b8000\x5b8801\x5b9000\x5c1001\x5c2000\x5c2801\x5c5800\x5c7001\x5c8800\x5c9001\x5cb000\x5cc801\x5cd800\x5ce001\x5ce800\x5cf001\x5d0000\x5d1801\x5d2800\x5d4001\x5d5800\x5d7001\x5dd000\x5df001"
U"\x5e1800\x5e3001\x5e4800\x5e5001\x5e7000\x5e8001\x5e8800\x5eb801\x5ec000\x5f3001\x5f8000\x600001\x606800\x607001\x608800\x609001\x614800\x615001\x61d000\x61e001\x622800\x623001\x624800\x625001\x627000\x62a801\x62b800\x62c001\x62d800\x62e001\x62f000\x630001"
U"\x632000\x633001\x638000\x640001\x642000\x642801\x646800\x647001\x648800\x649001\x654800\x655001\x65a000\x65a801\x65d000\x65e001\x662800\x663001\x664800\x665001\x667000\x66a801\x66b800\x66e001\x66f800\x670001\x672000\x673001\x678000\x678801\x67a000\x680001"
U"\x686800\x687001\x688800\x689001\x6a2800\x6a3001\x6a4800\x6a5001\x6a7800\x6aa001\x6ac000\x6af801\x6b2000\x6b3001\x6b8000\x6bd001\x6c0000\x6c0801\x6c2000\x6c2801\x6cb800\x6cd001\x6d9000\x6d9801\x6de000\x6de801\x6df000\x6e0001\x6e3800\x6e5001\x6e5800\x6e7801"
U"\x6ea800\x6eb001\x6eb800\x6ec001\x6f0000\x6f3001\x6f8000\x6f9001\x6fa000\x700801\x71d800\x720001\x727800\x728001\x72d000\x740801\x741800\x742001\x742800\x743001\x745800\x746001\x752000\x752801\x753000\x753801\x75f000\x760001\x762800\x763001\x763800\x764001"
U"\x767800\x768001\x76d000\x76e001\x770000\x780001\x780800\x78c001\x78d000\x790001\x795000\x79a801\x79b000\x79b801\x79c000\x79c801\x79d000\x79f001\x7a4000\x7a4801\x7b6800\x7b8801\x7c2800\x7c3001\x7cc000\x7cc801\x7de800\x7e3001\x7e3800\x800001\x825000\x828001"
U"\x84f000\x850001\x863000\x863801\x864000\x866801\x867000\x868001\x87d800\x87e001\x924800\x925001\x927000\x928001\x92b800\x92c001\x92c800\x92d001\x92f000\x930001\x944800\x945001\x947000\x948001\x958800\x959001\x95b000\x95c001\x95f800\x960001\x960800\x961001"
U"\x963000\x964001\x96b800\x96c001\x988800\x989001\x98b000\x98c001\x9ad800\x9ae801\x9b0000\x9b4801\x9b9000\x9c0001\x9c8000\x9d0001\x9fb000\x9fc001\x9ff000\xa00801\xb36800\xb37801\xb40000\xb40801\xb4d800\xb50001\xb75800\xb77001\xb7c800\xb80001\xb8b000\xb8f801"
U"\xb9a800\xba0001\xbaa000\xbb0001\xbb6800\xbb7001\xbb8800\xbb9001\xbba000\xbc0001\xbea000\xbeb801\xbec000\xbee001\xbef000\xbf0001\xbf5000\xc05801\xc07000\xc07801\xc0d000\xc10001\xc3c800\xc40001\xc55800\xc58001\xc7b000\xc80001\xc8f800\xc90001\xc96000\xc98001"
U"\xc9e000\xca3001\xcb7000\xcb8001\xcba800\xcc0001\xcd6000\xcd8001\xce5000\xce8001\xced800\xd00001\xd0e000\xd10001\xd2f800\xd30001\xd3e800\xd3f801\xd45000\xd48001\xd4d000\xd53801\xd54000\xd58001\xd5f000\xd5f801\xd6f000\xd70001\xd76000\xd80001\xda6800\xda8001"
U"\xdad000\xdb5801\xdba000\xdc0001\xdfa000\xe00001\xe1c000\xe20001\xe25000\xe26801\xe3f000\xe40001\xe45800\xe48001\xe5d800\xe5e801\xe60000\xe68001\xe69800\xe6a001\xe7d800\xe80001\xf8b000\xf8c001\xf8f000\xf90001\xfa3000\xfa4001\xfa7000\xfa8001\xfac000\xfac801"
U"\xfad000\xfad801\xfae000\xfae801\xfaf000\xfaf801\xfbf000\xfc0001\xfda800\xfdb001\xfde800\xfdf001\xfdf800\xfe1001\xfe2800\xfe3001\xfe6800\xfe8001\xfea000\xfeb001\xfee000\xff0001\xff6800\xff9001\xffa800\xffb001\xffe800\x1006001\x1007000\x101f801\x1020800\x102a001"
U"\x102a800\x1038801\x1039000\x103f801\x1040000\x1048001\x104e800\x1068001\x106e800\x1070801\x1071000\x1072801\x1078800\x1081001\x1081800\x1083801\x1084000\x1085001\x108a000\x108a801\x108b000\x108c001\x108f000\x1092001\x1092800\x1093001\x1093800\x1094001\x1094800\x1095001\x109d000\x109e001"
U"\x10a0000\x10a2801\x10a5000\x10a7001\x10a7800\x10b0001\x10c4800\x1600001\x1672800\x1675801\x167a000\x1680001\x1693000\x1693801\x1694000\x1696801\x1697000\x1698001\x16b4000\x16b7801\x16b8000\x16bf801\x16cb800\x16d0001\x16d3800\x16d4001\x16d7800\x16d8001\x16db800\x16dc001\x16df800\x16e0001"
U"\x16e3800\x16e4001\x16e7800\x16e8001\x16eb800\x16ec001\x16ef800\x16f0001\x1700000\x1802801\x1804000\x1810801\x1818000\x1818801\x181b000\x181c001\x181e800\x1820801\x184b800\x184c801\x1850000\x1850801\x1880000\x1882801\x1898000\x1898801\x18c7800\x18d0001\x18e0000\x18f8001\x1900000\x1a00001"
U"\x26e0000\x2700001\x5246800\x5268001\x527f000\x5280001\x5306800\x5308001\x5316000\x5320001\x5338000\x533a001\x533f000\x533f801\x5379000\x538b801\x5390000\x5391001\x53c4800\x53c5801\x53ee800\x53f8801\x5414000\x5416001\x5416800\x5420001\x543a000\x5440001\x5463000\x5468001\x546d000\x5470001"
U"\x547c000\x547d801\x547e000\x547e801\x5497000\x5498001\x54aa000\x54b0001\x54be800\x54c0001\x54e0800\x54e7801\x54ed000\x54f0001\x54ff800\x5500001\x551b800\x5520001\x5527000\x5528001\x552d000\x5530001\x553b800\x553d001\x5561800\x556d801\x556f000\x5570001\x5578000\x5579001\x557b800\x5580801"
U"\x5583800\x5584801\x5587800\x5588801\x558b800\x5590001\x5593800\x5594001\x5597800\x5598001\x55ad800\x55ae001\x55b5000\x55b8001\x55f5800\x55f6001\x55f7000\x55f8001\x55fd000\x5600001\x6bd2000\x6bd8001\x6be3800\x6be5801\x6bfe000\x7c80001\x7d37000\x7d38001\x7d6d000\x7d80001\x7d83800\x7d89801"
U"\x7d8c000\x7d8e801\x7d94800\x7d95001\x7d9b800\x7d9c001\x7d9e800\x7d9f001\x7d9f800\x7da0001\x7da1000\x7da1801\x7da2800\x7da3001\x7dd9000\x7de9801\x7e9f000\x7ea8001\x7ec8000\x7ec9001\x7ee4000\x7ef8001\x7efe000\x7f00001\x7f08000\x7f10001\x7f18000\x7f19801\x7f1a800\x7f26801\x7f28000\x7f38001"
U"\x7f3a800\x7f3b001\x7f7e800\x7f88001\x7f8d000\x7f90801\x7f9d800\x7f9f801\x7fa0000\x7fa0801\x7fad800\x7fb2801\x7fdf800\x7fe1001\x7fe4000\x7fe5001\x7fe8000\x7fe9001\x7fec000\x7fed001\x7fee800\x8000001\x8006000\x8006801\x8013800\x8014001\x801d800\x801e001\x801f000\x801f801\x8027000\x8028001"
U"\x802f000\x8040001\x807d800\x80a0001\x80ba800\x80fe801\x80ff000\x8140001\x814e800\x8150001\x8168800\x8170001\x8170800\x8180001\x8190000\x8196801\x81a5800\x81a8001\x81bd800\x81c0001\x81cf000\x81d0001\x81e2000\x81e4001\x81e8000\x81e8801\x81eb000\x8200001\x824f000\x8250001\x8255000\x8258001"
U"\x826a000\x826c001\x827e000\x8280001\x8294000\x8298001\x82b2000\x82b8001\x82bd800\x82be001\x82c5800\x82c6001\x82c9800\x82ca001\x82cb000\x82cb801\x82d1000\x82d1801\x82d9000\x82d9801\x82dd000\x82dd801\x82de800\x82e0001\x82fa000\x8300001\x839b800\x83a0001\x83ab000\x83b0001\x83b4000\x83c0001"
U"\x83c3000\x83c3801\x83d8800\x83d9001\x83dd800\x8400001\x8403000\x8404001\x8404800\x8405001\x841b000\x841b801\x841c800\x841e001\x841e800\x841f801\x842b000\x8430001\x843b800\x8440001\x844f800\x8470001\x8479800\x847a001\x847b000\x8480001\x848b000\x8490001\x849d000\x84a0001\x84ad000\x84c0001"
U"\x84dc000\x84df001\x84e0000\x8500001\x8502000\x8502801\x8503800\x8506001\x850a000\x850a801\x850c000\x850c801\x851b000\x851c001\x851d800\x851f801\x8520000\x8530001\x853e800\x8540001\x854e800\x8560001\x8564000\x8564801\x8573800\x8580001\x859b000\x85a0001\x85ab000\x85b0001\x85b9800\x85c0001"
U"\x85c9000\x8600001\x8624800\x8640001\x8659800\x8660001\x8679800\x8680001\x8694000\x8698001\x869d000\x86a0001\x86b3000\x86b4801\x86b7000\x86b7801\x86c3000\x8740001\x8755000\x8755801\x8756800\x8758001\x8759000\x8761001\x8764000\x877d001\x878e800\x8793801\x8794000\x8798001\x87a8800\x87b8001"
U"\x87c3000\x87d8001\x87e2800\x87f0001\x87fb800\x8800001\x8823800\x8833001\x883b000\x883f801\x885d800\x8861001\x8861800\x8868001\x8874800\x8878001\x887d000\x8880001\x889a800\x889b001\x88a0000\x88a2001\x88a4000\x88a8001\x88ba000\x88bb001\x88bb800\x88c0001\x88e2800\x88e4801\x88e6800\x88e7001"
U"\x88ed800\x88ee001\x88ee800\x8900001\x8909000\x8909801\x891c000\x891f001\x8921000\x8940001\x8943800\x8944001\x8944800\x8945001\x8947000\x8947801\x894f000\x894f801\x8954800\x8958001\x8975800\x8978001\x897d000\x8980001\x8982000\x8982801\x8986800\x8987801\x8988800\x8989801\x8994800\x8995001"
U"\x8998800\x8999001\x899a000\x899a801\x899d000\x899d801\x89a2800\x89a3801\x89a4800\x89a5801\x89a7000\x89a8001\x89a8800\x89ab801\x89ac000\x89ae801\x89b2000\x89b3001\x89b6800\x89b8001\x89ba800\x89c0001\x89c5000\x89c5801\x89c6000\x89c7001\x89c7800\x89c8001\x89db000\x89db801\x89e0800\x89e1001"
U"\x89e1800\x89e2801\x89e3000\x89e3801\x89e5800\x89e6001\x89ea000\x89f0801\x89f1800\x8a00001\x8a25800\x8a28001\x8a2d000\x8a2f001\x8a31000\x8a40001\x8a63000\x8a63801\x8a64000\x8a68001\x8a6d000\x8ac0001\x8adb000\x8adc001\x8ae0800\x8aec001\x8aef000\x8b00001\x8b20800\x8b22001\x8b22800\x8b28001"
U"\x8b2d000\x8b40001\x8b5c800\x8b60001\x8b65000\x8b68001\x8b72000\x8b80001\x8b8d800\x8b8e801\x8b96000\x8b98001\x8b9d000\x8ba0001\x8ba3800\x8c00001\x8c1d800\x8c50001\x8c75000\x8c7f801\x8c83800\x8c84801\x8c85000\x8c86001\x8c8a000\x8c8a801\x8c8b800\x8c8c001\x8c9b000\x8c9b801\x8c9c800\x8c9d801"
U"\x8ca2000\x8ca8001\x8cad000\x8cd0001\x8cd4000\x8cd5001\x8cec000\x8ced001\x8cf1000\x8cf1801\x8cf2800\x8d00001\x8d1f800\x8d23801\x8d24000\x8d28001\x8d4d000\x8d4e801\x8d4f000\x8d58001\x8d7c800\x8db0001\x8db4000\x8de0001\x8df0800\x8df8001\x8dfd000\x8e00001\x8e04800\x8e05001\x8e1b800\x8e1c001"
U"\x8e20800\x8e28001\x8e2d000\x8e39001\x8e48000\x8e49001\x8e54000\x8e54801\x8e5b800\x8e80001\x8e83800\x8e84001\x8e85000\x8e85801\x8e9b800\x8e9d001\x8e9d800\x8e9e001\x8e9f000\x8e9f801\x8ea4000\x8ea8001\x8ead000\x8eb0001\x8eb3000\x8eb3801\x8eb4800\x8eb5001\x8ec7800\x8ec8001\x8ec9000\x8ec9801"
U"\x8ecc800\x8ed0001\x8ed5000\x8ed8001\x8eee000\x8ef0001\x8ef5000\x8f70001\x8f7b800\x8f80001\x8f88800\x8f89001\x8f9d800\x8f9f001\x8fa1800\x8fa8001\x8fad800\x8fd8001\x8fd8800\x9000001\x91cd000\x9200001\x9237800\x9240001\x92a2000\x97c8001\x97f8800\x9800001\x9a18000\x9a20001\x9a2b000\x9a30001"
U"\xa1fd800\xa200001\xa323800\xb080001\xb09d000\xb400001\xb51c800\xb520001\xb52f800\xb530001\xb535000\xb538001\xb55f800\xb560001\xb565000\xb568001\xb577000\xb578001\xb57a800\xb580001\xb59b800\xb5a0001\xb5a2000\xb5a8001\xb5ad000\xb5b1801\xb5bc000\xb5be801\xb5c8000\xb6a0001\xb6b6800\xb6b8001"
U"\xb6bd000\xb720001\xb740000\xb750001\xb75c800\xb75d801\xb76a000\xb780001\xb7a5800\xb7a7801\xb7c4000\xb7c7801\xb7d0000\xb7f0001\xb7f1000\xb7f1801\xb7f2800\xb7f8001\xb7fb800\xb800001\xc66b000\xc67f801\xc68f800\xc6c0001\xc6f9800\xd7f8001\xd7fa000\xd7fa801\xd7fe000\xd7fe801\xd7ff800\xd800001"
U"\xd891800\xd899001\xd899800\xd8a8001\xd8a9800\xd8aa801\xd8ab000\xd8b2001\xd8b4000\xd8b8001\xd97e000\xde00001\xde35800\xde38001\xde3e800\xde40001\xde44800\xde48001\xde4d000\xde4e801\xde4f800\xe678001\xe67d000\xe780001\xe797000\xe798001\xe7a3800\xe8b2801\xe8b5000\xe8b6801\xe8b9800\xe8bd801"
U"\xe8c1800\xe8c2801\xe8c6000\xe8d5001\xe8d7000\xe921001\xe922800\xea00001\xea2a800\xea2b001\xea4e800\xea4f001\xea50000\xea51001\xea51800\xea52801\xea53800\xea54801\xea56800\xea57001\xea5d000\xea5d801\xea5e000\xea5e801\xea62000\xea62801\xea83000\xea83801\xea85800\xea86801\xea8a800\xea8b001"
U"\xea8e800\xea8f001\xea9d000\xea9d801\xea9f800\xeaa0001\xeaa2800\xeaa3001\xeaa3800\xeaa5001\xeaa8800\xeaa9001\xeb53000\xeb54001\xeb60800\xeb61001\xeb6d800\xeb6e001\xeb7d800\xeb7e001\xeb8a800\xeb8b001\xeb9a800\xeb9b001\xeba7800\xeba8001\xebb7800\xebb8001\xebc4800\xebc5001\xebd4800\xebd5001"
U"\xebe1800\xebe2001\xebe6000\xebe7001\xec00000\xed00001\xed1b800\xed1d801\xed36800\xed3a801\xed3b000\xed42001\xed42800\xed4d801\xed50000\xed50801\xed58000\xef80001\xef8f800\xef92801\xef95800\xf000001\xf003800\xf004001\xf00c800\xf00d801\xf011000\xf011801\xf012800\xf013001\xf015800\xf018001"
U"\xf037000\xf047801\xf048000\xf080001\xf096800\xf098001\xf09f000\xf0a0001\xf0a5000\xf0a7001\xf0a7800\xf148001\xf157800\xf160001\xf17d000\xf268001\xf27d000\xf2e8001\xf2fd800\xf360001\xf36f800\xf370001\xf37b000\xf37f001\xf380000\xf3f0001\xf3f3800\xf3f4001\xf3f6000\xf3f6801\xf3f7800\xf3f8001"
U"\xf3ff800\xf400001\xf462800\xf468001\xf46b800\xf480001\xf4a6000\xf4a8001\xf4ad000\xf700001\xf702000\xf702801\xf710000\xf710801\xf711800\xf712001\xf712800\xf713801\xf714000\xf714801\xf719800\xf71a001\xf71c000\xf71c801\xf71d000\xf71d801\xf71e000\xf721001\xf721800\xf723801\xf724000\xf724801"
U"\xf725000\xf725801\xf726000\xf726801\xf728000\xf728801\xf729800\xf72a001\xf72a800\xf72b801\xf72c000\xf72c801\xf72d000\xf72d801\xf72e000\xf72e801\xf72f000\xf72f801\xf730000\xf730801\xf731800\xf732001\xf732800\xf733801\xf735800\xf736001\xf739800\xf73a001\xf73c000\xf73c801\xf73e800\xf73f001"
U"\xf73f800\xf740001\xf745000\xf745801\xf74e000\xf750801\xf752000\xf752801\xf755000\xf755801\xf75e000\xfdf8001\xfdfd000\x10000001\x15370000\x15380001\x15c0f000\x15c10001\x16757000\x16758001\x175f0800\x175f8001\x1772f000\x17c00001\x17d0f000\x18000001\x189a5800\x189a8001\x19a3d000\x70080001\x700f8000", 1599}, binaryValues},
{"ID_Start|IDS", {U""
U"\x0\x20801\x2d800\x30801\x3d800\x55001\x55800\x5a801\x5b000\x5d001\x5d800\x60001\x6b800\x6c001\x7b800\x7c001\x161000\x163001\x169000\x170001\x172800\x176001\x176800\x177001\x177800\x1b8001\x1ba800\x1bb001\x1bc000\x1bd001\x1bf000\x1bf801"
U"\x1c0000\x1c3001\x1c3800\x1c4001\x1c5800\x1c6001\x1c6800\x1c7001\x1d1000\x1d1801\x1fb000\x1fb801\x241000\x245001\x298000\x298801\x2ab800\x2ac801\x2ad000\x2b0001\x2c4800\x2e8001\x2f5800\x2f7801\x2f9800\x310001\x325800\x337001\x338000\x338801\x36a000\x36a801"
U"\x36b000\x372801\x373800\x377001\x378000\x37d001\x37e800\x37f801\x380000\x388001\x388800\x389001\x398000\x3a6801\x3d3000\x3d8801\x3d9000\x3e5001\x3f5800\x3fa001\x3fb000\x3fd001\x3fd800\x400001\x40b000\x40d001\x40d800\x412001\x412800\x414001\x414800\x420001"
U"\x42c800\x430001\x435800\x438001\x444000\x444801\x448000\x450001\x465000\x482001\x49d000\x49e801\x49f000\x4a8001\x4a8800\x4ac001\x4b1000\x4b8801\x4c0800\x4c2801\x4c6800\x4c7801\x4c8800\x4c9801\x4d4800\x4d5001\x4d8800\x4d9001\x4d9800\x4db001\x4dd000\x4de801"
U"\x4df000\x4e7001\x4e7800\x4ee001\x4ef000\x4ef801\x4f1000\x4f8001\x4f9000\x4fe001\x4fe800\x502801\x505800\x507801\x508800\x509801\x514800\x515001\x518800\x519001\x51a000\x51a801\x51b800\x51c001\x51d000\x52c801\x52e800\x52f001\x52f800\x539001\x53a800\x542801"
U"\x547000\x547801\x549000\x549801\x554800\x555001\x558800\x559001\x55a000\x55a801\x55d000\x55e801\x55f000\x568001\x568800\x570001\x571000\x57c801\x57d000\x582801\x586800\x587801\x588800\x589801\x594800\x595001\x598800\x599001\x59a000\x59a801\x59d000\x59e801"
U"\x59f000\x5ae001\x5af000\x5af801\x5b1000\x5b8801\x5b9000\x5c1801\x5c2000\x5c2801\x5c5800\x5c7001\x5c8800\x5c9001\x5cb000\x5cc801\x5cd800\x5ce001\x5ce800\x5cf001\x5d0000\x5d1801\x5d2800\x5d4001\x5d5800\x5d7001\x5dd000\x5e8001\x5e8800\x602801\x606800\x607001"
U"\x608800\x609001\x614800\x615001\x61d000\x61e801\x61f000\x62c001\x62d800\x62e001\x62f000\x630001\x631000\x640001\x640800\x642801\x646800\x647001\x648800\x649001\x654800\x655001\x65a000\x65a801\x65d000\x65e801\x65f000\x66e001\x66f800\x670001\x671000\x678801"
U"\x679800\x682001\x686800\x687001\x688800\x689001\x69d800\x69e801\x69f000\x6a7001\x6a7800\x6aa001\x6ab800\x6af801\x6b1000\x6bd001\x6c0000\x6c2801\x6cb800\x6cd001\x6d9000\x6d9801\x6de000\x6de801\x6df000\x6e0001\x6e3800\x700801\x718800\x719001\x71a000\x720001"
U"\x723800\x740801\x741800\x742001\x742800\x743001\x745800\x746001\x752000\x752801\x753000\x753801\x758800\x759001\x75a000\x75e801\x75f000\x760001\x762800\x763001\x763800\x76e001\x770000\x780001\x780800\x7a0001\x7a4000\x7a4801\x7b6800\x7c4001\x7c6800\x800001"
U"\x815800\x81f801\x820000\x828001\x82b000\x82d001\x82f000\x830801\x831000\x832801\x833800\x837001\x838800\x83a801\x841000\x847001\x847800\x850001\x863000\x863801\x864000\x866801\x867000\x868001\x87d800\x87e001\x924800\x925001\x927000\x928001\x92b800\x92c001"
U"\x92c800\x92d001\x92f000\x930001\x944800\x945001\x947000\x948001\x958800\x959001\x95b000\x95c001\x95f800\x960001\x960800\x961001\x963000\x964001\x96b800\x96c001\x988800\x989001\x98b000\x98c001\x9ad800\x9c0001\x9c8000\x9d0001\x9fb000\x9fc001\x9ff000\xa00801"
U"\xb36800\xb37801\xb40000\xb40801\xb4d800\xb50001\xb75800\xb77001\xb7c800\xb80001\xb89000\xb8f801\xb99000\xba0001\xba9000\xbb0001\xbb6800\xbb7001\xbb8800\xbc0001\xbda000\xbeb801\xbec000\xbee001\xbee800\xc10001\xc3c800\xc40001\xc54800\xc55001\xc55800\xc58001"
U"\xc7b000\xc80001\xc8f800\xca8001\xcb7000\xcb8001\xcba800\xcc0001\xcd6000\xcd8001\xce5000\xd00001\xd0b800\xd10001\xd2a800\xd53801\xd54000\xd82801\xd9a000\xda2801\xda6800\xdc1801\xdd0800\xdd7001\xdd8000\xddd001\xdf3000\xe00001\xe12000\xe26801\xe28000\xe2d001"
U"\xe3f000\xe40001\xe45800\xe48001\xe5d800\xe5e801\xe60000\xe74801\xe76800\xe77001\xe7a000\xe7a801\xe7b800\xe7d001\xe7d800\xe80001\xee0000\xf00001\xf8b000\xf8c001\xf8f000\xf90001\xfa3000\xfa4001\xfa7000\xfa8001\xfac000\xfac801\xfad000\xfad801\xfae000\xfae801"
U"\xfaf000\xfaf801\xfbf000\xfc0001\xfda800\xfdb001\xfde800\xfdf001\xfdf800\xfe1001\xfe2800\xfe3001\xfe6800\xfe8001\xfea000\xfeb001\xfee000\xff0001\xff6800\xff9001\xffa800\xffb001\xffe800\x1038801\x1039000\x103f801\x1040000\x1048001\x104e800\x1081001\x1081800\x1083801"
U"\x1084000\x1085001\x108a000\x108a801\x108b000\x108c001\x108f000\x1092001\x1092800\x1093001\x1093800\x1094001\x1094800\x1095001\x109d000\x109e001\x10a0000\x10a2801\x10a5000\x10a7001\x10a7800\x10b0001\x10c4800\x1600001\x1672800\x1675801\x1677800\x1679001\x167a000\x1680001\x1693000\x1693801"
U"\x1694000\x1696801\x1697000\x1698001\x16b4000\x16b7801\x16b8000\x16c0001\x16cb800\x16d0001\x16d3800\x16d4001\x16d7800\x16d8001\x16db800\x16dc001\x16df800\x16e0001\x16e3800\x16e4001\x16e7800\x16e8001\x16eb800\x16ec001\x16ef800\x1802801\x1804000\x1810801\x1815000\x1818801\x181b000\x181c001"
U"\x181e800\x1820801\x184b800\x184d801\x1850000\x1850801\x187d800\x187e001\x1880000\x1882801\x1898000\x1898801\x18c7800\x18d0001\x18e0000\x18f8001\x1900000\x1a00001\x26e0000\x2700001\x5246800\x5268001\x527f000\x5280001\x5306800\x5308001\x5310000\x5315001\x5316000\x5320001\x5337800\x533f801"
U"\x534f000\x5350001\x5378000\x538b801\x5390000\x5391001\x53c4800\x53c5801\x53ee800\x53f8801\x5401000\x5401801\x5403000\x5403801\x5405800\x5406001\x5411800\x5420001\x543a000\x5441001\x545a000\x5479001\x547c000\x547d801\x547e000\x547e801\x547f800\x5485001\x5493000\x5498001\x54a3800\x54b0001"
U"\x54be800\x54c2001\x54d9800\x54e7801\x54e8000\x54f0001\x54f2800\x54f3001\x54f8000\x54fd001\x54ff800\x5500001\x5514800\x5520001\x5521800\x5522001\x5526000\x5530001\x553b800\x553d001\x553d800\x553f001\x5558000\x5558801\x5559000\x555a801\x555b800\x555c801\x555f000\x5560001\x5560800\x5561001"
U"\x5561800\x556d801\x556f000\x5570001\x5575800\x5579001\x557a800\x5580801\x5583800\x5584801\x5587800\x5588801\x558b800\x5590001\x5593800\x5594001\x5597800\x5598001\x55ad800\x55ae001\x55b5000\x55b8001\x55f1800\x5600001\x6bd2000\x6bd8001\x6be3800\x6be5801\x6bfe000\x7c80001\x7d37000\x7d38001"
U"\x7d6d000\x7d80001\x7d83800\x7d89801\x7d8c000\x7d8e801\x7d8f000\x7d8f801\x7d94800\x7d95001\x7d9b800\x7d9c001\x7d9e800\x7d9f001\x7d9f800\x7da0001\x7da1000\x7da1801\x7da2800\x7da3001\x7dd9000\x7de9801\x7e9f000\x7ea8001\x7ec8000\x7ec9001\x7ee4000\x7ef8001\x7efe000\x7f38001\x7f3a800\x7f3b001"
U"\x7f7e800\x7f90801\x7f9d800\x7fa0801\x7fad800\x7fb3001\x7fdf800\x7fe1001\x7fe4000\x7fe5001\x7fe8000\x7fe9001\x7fec000\x7fed001\x7fee800\x8000001\x8006000\x8006801\x8013800\x8014001\x801d800\x801e001\x801f000\x801f801\x8027000\x8028001\x802f000\x8040001\x807d800\x80a0001\x80ba800\x8140001"
U"\x814e800\x8150001\x8168800\x8180001\x8190000\x8196801\x81a5800\x81a8001\x81bb000\x81c0001\x81cf000\x81d0001\x81e2000\x81e4001\x81e8000\x81e8801\x81eb000\x8200001\x824f000\x8258001\x826a000\x826c001\x827e000\x8280001\x8294000\x8298001\x82b2000\x82b8001\x82bd800\x82be001\x82c5800\x82c6001"
U"\x82c9800\x82ca001\x82cb000\x82cb801\x82d1000\x82d1801\x82d9000\x82d9801\x82dd000\x82dd801\x82de800\x82e0001\x82fa000\x8300001\x839b800\x83a0001\x83ab000\x83b0001\x83b4000\x83c0001\x83c3000\x83c3801\x83d8800\x83d9001\x83dd800\x8400001\x8403000\x8404001\x8404800\x8405001\x841b000\x841b801"
U"\x841c800\x841e001\x841e800\x841f801\x842b000\x8430001\x843b800\x8440001\x844f800\x8470001\x8479800\x847a001\x847b000\x8480001\x848b000\x8490001\x849d000\x84a0001\x84ad000\x84c0001\x84dc000\x84df001\x84e0000\x8500001\x8500800\x8508001\x850a000\x850a801\x850c000\x850c801\x851b000\x8530001"
U"\x853e800\x8540001\x854e800\x8560001\x8564000\x8564801\x8572800\x8580001\x859b000\x85a0001\x85ab000\x85b0001\x85b9800\x85c0001\x85c9000\x8600001\x8624800\x8640001\x8659800\x8660001\x8679800\x8680001\x8692000\x86a5001\x86b3000\x86b7801\x86c3000\x8740001\x8755000\x8758001\x8759000\x8761001"
U"\x8764000\x8780001\x878e800\x8793801\x8794000\x8798001\x87a3000\x87b8001\x87c1000\x87d8001\x87e2800\x87f0001\x87fb800\x8801801\x881c000\x8838801\x8839800\x883a801\x883b000\x8841801\x8858000\x8868001\x8874800\x8881801\x8893800\x88a2001\x88a2800\x88a3801\x88a4000\x88a8001\x88b9800\x88bb001"
U"\x88bb800\x88c1801\x88d9800\x88e0801\x88e2800\x88ed001\x88ed800\x88ee001\x88ee800\x8900001\x8909000\x8909801\x8916000\x891f801\x8920800\x8940001\x8943800\x8944001\x8944800\x8945001\x8947000\x8947801\x894f000\x894f801\x8954800\x8958001\x896f800\x8982801\x8986800\x8987801\x8988800\x8989801"
U"\x8994800\x8995001\x8998800\x8999001\x899a000\x899a801\x899d000\x899e801\x899f000\x89a8001\x89a8800\x89ae801\x89b1000\x89c0001\x89c5000\x89c5801\x89c6000\x89c7001\x89c7800\x89c8001\x89db000\x89db801\x89dc000\x89e8801\x89e9000\x89e9801\x89ea000\x8a00001\x8a1a800\x8a23801\x8a25800\x8a2f801"
U"\x8a31000\x8a40001\x8a58000\x8a62001\x8a63000\x8a63801\x8a64000\x8ac0001\x8ad7800\x8aec001\x8aee000\x8b00001\x8b18000\x8b22001\x8b22800\x8b40001\x8b55800\x8b5c001\x8b5c800\x8b80001\x8b8d800\x8ba0001\x8ba3800\x8c00001\x8c16000\x8c50001\x8c70000\x8c7f801\x8c83800\x8c84801\x8c85000\x8c86001"
U"\x8c8a000\x8c8a801\x8c8b800\x8c8c001\x8c98000\x8c9f801\x8ca0000\x8ca0801\x8ca1000\x8cd0001\x8cd4000\x8cd5001\x8ce8800\x8cf0801\x8cf1000\x8cf1801\x8cf2000\x8d00001\x8d00800\x8d05801\x8d19800\x8d1d001\x8d1d800\x8d28001\x8d28800\x8d2e001\x8d45000\x8d4e801\x8d4f000\x8d58001\x8d7c800\x8de0001"
U"\x8df0800\x8e00001\x8e04800\x8e05001\x8e17800\x8e20001\x8e20800\x8e39001\x8e48000\x8e80001\x8e83800\x8e84001\x8e85000\x8e85801\x8e98800\x8ea3001\x8ea3800\x8eb0001\x8eb3000\x8eb3801\x8eb4800\x8eb5001\x8ec5000\x8ecc001\x8ecc800\x8ed8001\x8eee000\x8f70001\x8f79800\x8f81001\x8f81800\x8f82001"
U"\x8f88800\x8f89001\x8f9a000\x8fd8001\x8fd8800\x9000001\x91cd000\x9200001\x9237800\x9240001\x92a2000\x97c8001\x97f8800\x9800001\x9a18000\x9a20801\x9a23800\x9a30001\xa1fd800\xa200001\xa323800\xb080001\xb08f000\xb400001\xb51c800\xb520001\xb52f800\xb538001\xb55f800\xb568001\xb577000\xb580001"
U"\xb598000\xb5a0001\xb5a2000\xb5b1801\xb5bc000\xb5be801\xb5c8000\xb6a0001\xb6b6800\xb720001\xb740000\xb750001\xb75c800\xb75d801\xb76a000\xb780001\xb7a5800\xb7a8001\xb7a8800\xb7c9801\xb7d0000\xb7f0001\xb7f1000\xb7f1801\xb7f2000\xb7f9001\xb7fb800\xb800001\xc66b000\xc67f801\xc68f800\xc6c0001"
U"\xc6f9800\xd7f8001\xd7fa000\xd7fa801\xd7fe000\xd7fe801\xd7ff800\xd800001\xd891800\xd899001\xd899800\xd8a8001\xd8a9800\xd8aa801\xd8ab000\xd8b2001\xd8b4000\xd8b8001\xd97e000\xde00001\xde35800\xde38001\xde3e800\xde40001\xde44800\xde48001\xde4d000\xea00001\xea2a800\xea2b001\xea4e800\xea4f001"
U"\xea50000\xea51001\xea51800\xea52801\xea53800\xea54801\xea56800\xea57001\xea5d000\xea5d801\xea5e000\xea5e801\xea62000\xea62801\xea83000\xea83801\xea85800\xea86801\xea8a800\xea8b001\xea8e800\xea8f001\xea9d000\xea9d801\xea9f800\xeaa0001\xeaa2800\xeaa3001\xeaa3800\xeaa5001\xeaa8800\xeaa9001"
U"\xeb53000\xeb54001\xeb60800\xeb61001\xeb6d800\xeb6e001\xeb7d800\xeb7e001\xeb8a800\xeb8b001\xeb9a800\xeb9b001\xeba7800\xeba8001\xebb7800\xebb8001\xebc4800\xebc5001\xebd4800\xebd5001\xebe1800\xebe2001\xebe6000\xef80001\xef8f800\xef92801\xef95800\xf018001\xf037000\xf080001\xf096800\xf09b801"
U"\xf09f000\xf0a7001\xf0a7800\xf148001\xf157000\xf160001\xf176000\xf268001\xf276000\xf2e8001\xf2f7000\xf2f8001\xf2f8800\xf360001\xf36f800\xf370001\xf371800\xf372001\xf373000\xf373801\xf377000\xf378001\xf37a800\xf37f001\xf380000\xf3f0001\xf3f3800\xf3f4001\xf3f6000\xf3f6801\xf3f7800\xf3f8001"
U"\xf3ff800\xf400001\xf462800\xf480001\xf4a2000\xf4a5801\xf4a6000\xf700001\xf702000\xf702801\xf710000\xf710801\xf711800\xf712001\xf712800\xf713801\xf714000\xf714801\xf719800\xf71a001\xf71c000\xf71c801\xf71d000\xf71d801\xf71e000\xf721001\xf721800\xf723801\xf724000\xf724801\xf725000\xf725801"
U"\xf726000\xf726801\xf728000\xf728801\xf729800\xf72a001\xf72a800\xf72b801\xf72c000\xf72c801\xf72d000\xf72d801\xf72e000\xf72e801\xf72f000\xf72f801\xf730000\xf730801\xf731800\xf732001\xf732800\xf733801\xf735800\xf736001\xf739800\xf73a001\xf73c000\xf73c801\xf73e800\xf73f001\xf73f800\xf740001"
U"\xf745000\xf745801\xf74e000\xf750801\xf752000\xf752801\xf755000\xf755801\xf75e000\x10000001\x15370000\x15380001\x15c0f000\x15c10001\x16757000\x16758001\x175f0800\x175f8001\x1772f000\x17c00001\x17d0f000\x18000001\x189a5800\x189a8001\x19a3d000", 1369}, binaryValues},
{"ISO_Comment|isc", {U"\x0", 1}, valuesOfISO_Comment},
{"Ideographic|Ideo", {U""
U"\x0\x1803001\x1804000\x1810801\x1815000\x181c001\x181d800\x1a00001\x26e0000\x2700001\x5000000\x7c80001\x7d37000\x7d38001\x7d6d000\xb7f2001\xb7f2800\xb7f9001\xb7fb800\xb800001\xc66b000\xc67f801\xc68f800\xc6c0001\xc6f9800\xd8b8001\xd97e000\x10000001\x15370000\x15380001\x15c0f000\x15c10001"
U"\x16757000\x16758001\x175f0800\x175f8001\x1772f000\x17c00001\x17d0f000\x18000001\x189a5800\x189a8001\x19a3d000", 43}, binaryValues},
{"Indic_Conjunct_Break|InCB", {U""
U"\x0\x180003\x1b8000\x241803\x245000\x2c8803\x2df000\x2df803\x2e0000\x2e0803\x2e1800\x2e2003\x2e3000\x2e3803\x2e4000\x308003\x30d800\x325803\x330000\x338003\x338800\x36b003\x36e800\x36f803\x372800\x373803\x374800\x375003\x377000\x388803\x389000\x398003"
U"\x3a5800\x3d3003\x3d8800\x3f5803\x3fa000\x3fe803\x3ff000\x40b003\x40d000\x40d803\x412000\x412803\x414000\x414803\x417000\x42c803\x42e000\x44b803\x450000\x465003\x471000\x471803\x481800\x48a802\x49d003\x49d800\x49e003\x49e800\x4a0803\x4a4800\x4a6801\x4a7000"
U"\x4a8803\x4ac002\x4b0000\x4b1003\x4b2000\x4bc002\x4c0000\x4c0803\x4c1000\x4ca802\x4d4800\x4d5002\x4d8800\x4d9002\x4d9800\x4db002\x4dd000\x4de003\x4de800\x4df003\x4df800\x4e0803\x4e2800\x4e6801\x4e7000\x4eb803\x4ec000\x4ee002\x4ef000\x4ef802\x4f0000\x4f1003"
U"\x4f2000\x4f8002\x4f9000\x4ff003\x4ff800\x500803\x501800\x51e003\x51e800\x520803\x521800\x523803\x524800\x525803\x527000\x528803\x529000\x538003\x539000\x53a803\x53b000\x540803\x541800\x54a802\x554800\x555002\x558800\x559002\x55a000\x55a802\x55d000\x55e003"
U"\x55e800\x560803\x563000\x563803\x564800\x566801\x567000\x571003\x572000\x57c802\x57d003\x580000\x580803\x581000\x58a802\x594800\x595002\x598800\x599002\x59a000\x59a802\x59d000\x59e003\x59e800\x59f003\x5a0000\x5a0803\x5a2800\x5a6801\x5a7000\x5aa803\x5ac000"
U"\x5ae002\x5af000\x5af802\x5b0000\x5b1003\x5b2000\x5b8802\x5b9000\x5c1003\x5c1800\x5df003\x5df800\x5e0003\x5e0800\x5e6803\x5e7000\x5eb803\x5ec000\x600003\x600800\x602003\x602800\x60a802\x614800\x615002\x61d000\x61e003\x61e800\x61f003\x620800\x623003\x624800"
U"\x625003\x626801\x627000\x62a803\x62b800\x62c002\x62d800\x631003\x632000\x640803\x641000\x65e003\x65e800\x65f803\x660800\x661003\x661800\x663003\x664800\x665003\x667000\x66a803\x66b800\x671003\x672000\x680003\x681000\x68a802\x69d803\x69e800\x69f003\x69f800"
U"\x6a0803\x6a2800\x6a6801\x6a7000\x6ab803\x6ac000\x6b1003\x6b2000\x6c0803\x6c1000\x6e5003\x6e5800\x6e7803\x6e8000\x6e9003\x6ea800\x6eb003\x6eb800\x6ef803\x6f0000\x718803\x719000\x71a003\x71d800\x723803\x727800\x758803\x759000\x75a003\x75e800\x764003\x767800"
U"\x78c003\x78d000\x79a803\x79b000\x79b803\x79c000\x79c803\x79d000\x7b8803\x7bf800\x7c0003\x7c2800\x7c3003\x7c4000\x7c6803\x7cc000\x7cc803\x7de800\x7e3003\x7e3800\x800002\x815800\x816803\x818800\x819003\x81c000\x81c801\x81d003\x81d800\x81e803\x81f802\x820000"
U"\x828002\x82b000\x82c003\x82d002\x82f003\x830802\x831000\x832802\x833800\x837002\x838803\x83a802\x841003\x841800\x842803\x843800\x846803\x847002\x847800\x84e803\x84f000\x9ae803\x9b0000\xb89003\xb8b000\xb99003\xb9a800\xba9003\xbaa000\xbb9003\xbba000\xbc0002"
U"\xbda003\xbdb000\xbdb803\xbdf000\xbe3003\xbe3800\xbe4803\xbe9001\xbe9803\xbea000\xbee803\xbef000\xc05803\xc07000\xc07803\xc08000\xc42803\xc43800\xc54803\xc55000\xc90003\xc91800\xc93803\xc94800\xc99003\xc99800\xc9c803\xc9e000\xd0b803\xd0c800\xd0d803\xd0e000"
U"\xd10002\xd2a800\xd2b003\xd2b800\xd2c003\xd2f800\xd30001\xd30800\xd31003\xd31800\xd32803\xd36800\xd39803\xd3e800\xd3f803\xd40000\xd58003\xd6f000\xd70003\xd76000\xd80003\xd82000\xd85802\xd86800\xd89802\xd9a003\xd9f000\xda1003\xda2001\xda2802\xda6800\xdb5803"
U"\xdba000\xdc0003\xdc1000\xdc1802\xdd0800\xdd1003\xdd3000\xdd4003\xdd5801\xdd6003\xdd7002\xdd8000\xddd802\xddf000\xdf3003\xdf3800\xdf4003\xdf5000\xdf6803\xdf7000\xdf7803\xdfa000\xe16003\xe1a000\xe1b003\xe1c000\xe68003\xe69800\xe6a003\xe70800\xe71003\xe74800"
U"\xe76803\xe77000\xe7a003\xe7a800\xe7c003\xe7d000\xee0003\xf00000\x1006803\x1007000\x1068003\x1078800\x1677803\x1679000\x16bf803\x16c0000\x16f0003\x1700000\x1815003\x1818000\x184c803\x184d800\x5337803\x5339800\x533a003\x533f000\x534f003\x5350000\x5378003\x5379000\x5401003\x5401800"
U"\x5403003\x5403800\x5405803\x5406000\x5412803\x5413800\x5416003\x5416800\x5462003\x5463000\x5470003\x5479000\x547f803\x5480000\x5493003\x5497000\x54a3803\x54a9000\x54a9803\x54aa000\x54c0003\x54c1800\x54c4802\x54c6000\x54c7802\x54d9803\x54da000\x54db003\x54dd000\x54de003\x54df000\x54e0001"
U"\x54e0800\x54f0002\x54f2803\x54f3000\x54f3802\x54f8000\x54fd002\x54ff800\x5514803\x5517800\x5518803\x5519800\x551a803\x551b800\x5521803\x5522000\x5526003\x5526800\x5530002\x5538000\x5538802\x553a000\x553d002\x553d800\x553e003\x553e800\x553f002\x5540000\x5558003\x5558800\x5559003\x555a800"
U"\x555b803\x555c800\x555f003\x5560000\x5560803\x5561000\x5570002\x5575800\x5576003\x5577000\x557b001\x557b800\x55e0002\x55ed800\x55f2803\x55f3000\x55f4003\x55f4800\x55f6803\x55f7000\x7d8f003\x7d8f800\x7f00003\x7f08000\x7f10003\x7f18000\x7fcf003\x7fd0000\x80fe803\x80ff000\x8170003\x8170800"
U"\x81bb003\x81bd800\x8500002\x8500803\x8502000\x8502803\x8503800\x8506003\x8508002\x850a000\x850a802\x850c000\x850c802\x851b000\x851c003\x851d800\x851f801\x8520000\x8572803\x8573800\x8692003\x8694000\x86b4803\x86b7000\x8755803\x8756800\x877d003\x8780000\x87a3003\x87a8800\x87c1003\x87c3000"
U"\x8800803\x8801000\x881c003\x8823800\x8838003\x8838800\x8839803\x883a800\x883f803\x8841000\x8859803\x885b800\x885c803\x885d800\x8861003\x8861800\x8880003\x8881802\x8893803\x8896000\x8896803\x8899801\x889a003\x889a800\x88a2002\x88a2800\x88a3802\x88a4000\x88b9803\x88ba000\x88c0003\x88c1000"
U"\x88db003\x88df800\x88e0003\x88e0800\x88e4803\x88e6800\x88e7803\x88e8000\x8917803\x8919000\x891a003\x891c000\x891f003\x891f800\x8920803\x8921000\x896f803\x8970000\x8971803\x8975800\x8980003\x8981000\x899d803\x899e800\x899f003\x899f800\x89a0003\x89a0800\x89a6803\x89a7000\x89ab803\x89ac000"
U"\x89b3003\x89b6800\x89b8003\x89ba800\x89c0002\x89c5000\x89c5802\x89c6000\x89c7002\x89c7800\x89c8002\x89db000\x89dc003\x89dc800\x89dd803\x89e0800\x89e1003\x89e1800\x89e2803\x89e3000\x89e3803\x89e5000\x89e7003\x89e8001\x89e8800\x89e9003\x89e9800\x89f0803\x89f1800\x8a1c003\x8a20000\x8a21003"
U"\x8a22800\x8a23003\x8a23800\x8a2f003\x8a2f800\x8a58003\x8a58800\x8a59803\x8a5c800\x8a5d003\x8a5d800\x8a5e803\x8a5f000\x8a5f803\x8a60800\x8a61003\x8a62000\x8ad7803\x8ad8000\x8ad9003\x8adb000\x8ade003\x8adf000\x8adf803\x8ae0800\x8aee003\x8aef000\x8b19803\x8b1d800\x8b1e803\x8b1f000\x8b1f803"
U"\x8b20800\x8b55803\x8b56000\x8b56803\x8b57000\x8b58003\x8b5c000\x8b8e803\x8b8f000\x8b8f803\x8b90000\x8b91003\x8b93000\x8b93803\x8b96000\x8c17803\x8c1c000\x8c1c803\x8c1d800\x8c80002\x8c83800\x8c84802\x8c85000\x8c86002\x8c8a000\x8c8a802\x8c8b800\x8c8c002\x8c98003\x8c98800\x8c9d803\x8c9f001"
U"\x8c9f800\x8ca1803\x8ca2000\x8cea003\x8cec000\x8ced003\x8cee000\x8cf0003\x8cf0800\x8d00002\x8d00803\x8d05802\x8d19803\x8d1c800\x8d1d803\x8d1f800\x8d23801\x8d24000\x8d28002\x8d28803\x8d2b800\x8d2c803\x8d2e002\x8d42000\x8d45003\x8d4b800\x8d4c003\x8d4c801\x8d4d000\x8db0003\x8db0800\x8db1003"
U"\x8db2800\x8db3003\x8db3800\x8e18003\x8e1b800\x8e1c003\x8e1f000\x8e1f803\x8e20000\x8e49003\x8e54000\x8e55003\x8e58800\x8e59003\x8e5a000\x8e5a803\x8e5b800\x8e98803\x8e9b800\x8e9d003\x8e9d800\x8e9e003\x8e9f000\x8e9f803\x8ea3000\x8ea3803\x8ea4000\x8ec8003\x8ec9000\x8eca803\x8ecb000\x8ecb803"
U"\x8ecc000\x8f79803\x8f7a800\x8f80003\x8f81000\x8f82002\x8f88800\x8f89002\x8f9a000\x8f9b003\x8f9d800\x8fa0003\x8fa1001\x8fa1800\x8fad003\x8fad800\x9a20003\x9a20800\x9a23803\x9a2b000\xb08f003\xb095000\xb096803\xb098000\xb578003\xb57a800\xb598003\xb59b800\xb7a7803\xb7a8000\xb7c7803\xb7c9800"
U"\xb7f2003\xb7f2800\xb7f8003\xb7f9000\xde4e803\xde4f800\xe780003\xe797000\xe798003\xe7a3800\xe8b2803\xe8b5000\xe8b6803\xe8b9800\xe8bd803\xe8c1800\xe8c2803\xe8c6000\xe8d5003\xe8d7000\xe921003\xe922800\xed00003\xed1b800\xed1d803\xed36800\xed3a803\xed3b000\xed42003\xed42800\xed4d803\xed50000"
U"\xed50803\xed58000\xf000003\xf003800\xf004003\xf00c800\xf00d803\xf011000\xf011803\xf012800\xf013003\xf015800\xf047803\xf048000\xf098003\xf09b800\xf157003\xf157800\xf176003\xf178000\xf276003\xf278000\xf2f7003\xf2f8000\xf371803\xf372000\xf373003\xf373800\xf377003\xf378000\xf37a803\xf37b000"
U"\xf468003\xf46b800\xf4a2003\xf4a5800\xf9fd803\xfa00000\x70010003\x70040000\x70080003\x700f8000", 906}, valuesOfIndic_Conjunct_Break},
{"Indic_Positional_Category|InPC", {U""
U"\x0\x480005\x481801\x482000\x49d005\x49d801\x49e006\x49e800\x49f001\x49f802\x4a0001\x4a0806\x4a2805\x4a4801\x4a6806\x4a7002\x4a7801\x4a8000\x4a8805\x4a9006\x4a9800\x4aa805\x4ab006\x4ac000\x4b1006\x4b2000\x4c0805\x4c1001\x4c2000\x4de006\x4de800\x4df001"
U"\x4df802\x4e0001\x4e0806\x4e2800\x4e3802\x4e4800\x4e5804\x4e6806\x4e7000\x4eb801\x4ec000\x4f1006\x4f2000\x4ff005\x4ff800\x500805\x501801\x502000\x51e006\x51e800\x51f001\x51f802\x520001\x520806\x521800\x523805\x524800\x525805\x526806\x527000\x528806\x529000"
U"\x538005\x539000\x53a806\x53b000\x540805\x541801\x542000\x55e006\x55e800\x55f001\x55f802\x560001\x560806\x562805\x563000\x563805\x564808\x565000\x565801\x566806\x567000\x571006\x572000\x57d005\x580000\x580805\x581001\x582000\x59e006\x59e800\x59f001\x59f805"
U"\x5a0001\x5a0806\x5a2800\x5a3802\x5a4009\x5a4800\x5a5804\x5a600a\x5a6806\x5a7000\x5aa805\x5ab808\x5ac000\x5b1006\x5b2000\x5c1005\x5c1800\x5df001\x5e0005\x5e0801\x5e1800\x5e3002\x5e4800\x5e5004\x5e6805\x5e7000\x5eb801\x5ec000\x600005\x600801\x602005\x602800"
U"\x61e006\x61e800\x61f005\x620801\x622800\x623005\x624007\x624800\x625005\x627000\x62a805\x62b006\x62b800\x631006\x632000\x640805\x641001\x642000\x65e006\x65e800\x65f001\x65f805\x660008\x660801\x662800\x663005\x663808\x664800\x665008\x666005\x667000\x66a801"
U"\x66b800\x671006\x672000\x679801\x67a000\x680005\x681001\x682000\x69d805\x69e800\x69f001\x6a0806\x6a2800\x6a3002\x6a4800\x6a5004\x6a6805\x6a7800\x6ab801\x6ac000\x6b1006\x6b2000\x6c0805\x6c1001\x6c2000\x6e5005\x6e5800\x6e7801\x6e9005\x6ea006\x6ea800\x6eb006"
U"\x6eb800\x6ec001\x6ec802\x6ed009\x6ed802\x6ee004\x6ee80a\x6ef004\x6ef801\x6f0000\x6f9001\x6fa000\x718001\x718805\x719001\x71a005\x71c006\x71d800\x720003\x722801\x723000\x723805\x727800\x758001\x758805\x759001\x75a005\x75c006\x75d805\x75e006\x75e800\x760003"
U"\x762800\x764005\x767800\x78c006\x78d000\x79a806\x79b000\x79b806\x79c000\x79c805\x79d000\x79f001\x79f802\x7a0000\x7b8806\x7b9005\x7b9807\x7ba006\x7bb007\x7bd005\x7bf801\x7c0005\x7c0807\x7c1005\x7c2006\x7c2800\x7c3005\x7c4000\x7c6806\x7cc000\x7cc806\x7de800"
U"\x7e3006\x7e3800\x815801\x816805\x817806\x818802\x819005\x81b806\x81c001\x81c800\x81d005\x81d801\x81e00e\x81e806\x81f800\x82b001\x82c006\x82d000\x82f006\x830800\x831001\x832800\x833801\x837000\x838805\x83a800\x841006\x841801\x842002\x842805\x843801\x846806"
U"\x847000\x847801\x848000\x84d001\x84e805\x84f000\xb89005\xb89806\xb8a801\xb8b000\xb99005\xb99806\xb9a001\xb9a800\xba9005\xba9806\xbaa000\xbb9005\xbb9806\xbba000\xbdb001\xbdb805\xbdd806\xbdf009\xbdf80a\xbe0004\xbe0802\xbe2004\xbe3005\xbe3801\xbe4805\xbe9000"
U"\xbe9805\xbea000\xbee805\xbef000\xc90005\xc91006\xc91801\xc92808\xc93805\xc94801\xc96000\xc98001\xc99006\xc99801\xc9c806\xc9d005\xc9d806\xc9e000\xcd8001\xcda803\xcdc001\xcdd003\xcdd801\xce0800\xce4001\xce5000\xd0b805\xd0c006\xd0c802\xd0d001\xd0d805\xd0e000"
U"\xd2a802\xd2b006\xd2b801\xd2c005\xd2d806\xd2f800\xd30801\xd31005\xd31801\xd32805\xd34806\xd35805\xd36006\xd36801\xd37002\xd39805\xd3e800\xd3f806\xd40000\xd80005\xd82001\xd82800\xd9a005\xd9a801\xd9b005\xd9c006\xd9d80b\xd9e007\xd9e80d\xd9f002\xda0004\xda1005"
U"\xda1808\xda2001\xda2800\xdb5805\xdb6006\xdb6805\xdba000\xdc0005\xdc1001\xdc1800\xdd0801\xdd1006\xdd2005\xdd2806\xdd3002\xdd3801\xdd4005\xdd5001\xdd5800\xdd6006\xdd7000\xdf3005\xdf3801\xdf4005\xdf5001\xdf6805\xdf7001\xdf7805\xdf9001\xdfa000\xe12001\xe13802"
U"\xe14809\xe15001\xe16006\xe16805\xe1a002\xe1b005\xe1b806\xe1c000\xe68005\xe69800\xe6a00f\xe6a806\xe6d005\xe6e006\xe70005\xe70801\xe7100f\xe74800\xe76806\xe77000\xe7a005\xe7a800\xe7b801\xe7c000\xefd805\xefe000\x1078005\x1078800\x5401005\x5401800\x5403005\x5403800"
U"\x5405805\x5406000\x5411801\x5412806\x5413005\x5413801\x5414000\x5416006\x5416800\x5440001\x5441000\x545a001\x5462006\x5462805\x5463000\x5470005\x5479000\x547f805\x5480000\x5493005\x5495806\x5497000\x54a3806\x54a5005\x54a5806\x54a7805\x54a9001\x54aa000\x54c0005\x54c1801\x54c2000\x54d9805"
U"\x54da001\x54db005\x54dc006\x54dd002\x54de005\x54de806\x54df00b\x54df80c\x54e000b\x54e0800\x54f2805\x54f3000\x5514805\x5516806\x5517005\x5517802\x5518805\x5519006\x5519801\x551a002\x551a806\x551b800\x5521805\x5522000\x5526005\x5526801\x5527000\x553d801\x553e005\x553e801\x553f000\x5558005"
U"\x5558801\x5559005\x555a006\x555a803\x555b805\x555c803\x555d001\x555d803\x555e801\x555f005\x5560000\x5560805\x5561000\x5575802\x5576006\x5576805\x5577002\x5577801\x5578000\x557a801\x557b000\x55f1801\x55f2805\x55f3001\x55f4006\x55f4801\x55f5800\x55f6001\x55f6806\x55f7000\x850080f\x8501006"
U"\x8502000\x8502805\x850300f\x8503800\x8506006\x8507805\x8508000\x851c005\x851c806\x851d800\x8800001\x8800805\x8801001\x8801800\x881c005\x881e006\x8821005\x8823800\x8838005\x8838800\x8839805\x883a800\x8840005\x8841001\x8841800\x8858001\x8858802\x8859001\x8859806\x885a805\x885b801\x885c806"
U"\x885d800\x8861006\x8861800\x8880005\x8881800\x8893805\x8895006\x8896002\x8896805\x8897007\x8898005\x8898806\x8899800\x889a005\x889a800\x88a2801\x88a3800\x88b9806\x88ba000\x88c0005\x88c1001\x88c1800\x88d9801\x88da002\x88da801\x88db006\x88de005\x88df808\x88e0001\x88e0800\x88e1005\x88e2000"
U"\x88e4806\x88e5805\x88e6006\x88e6800\x88e7002\x88e7805\x88e8000\x8916001\x8917806\x8918005\x8919008\x891a005\x891a801\x891b005\x891c000\x891f005\x891f800\x8920806\x8921000\x896f805\x8970001\x8970802\x8971001\x8971806\x8972805\x8974806\x8975800\x8980005\x8981001\x8982000\x899d806\x899e800"
U"\x899f001\x89a0005\x89a0801\x89a2800\x89a3802\x89a4800\x89a5804\x89a6801\x89a7000\x89ab801\x89ac000\x89b1001\x89b2000\x89b3005\x89b6800\x89b8005\x89ba800\x89dc001\x89dc808\x89dd806\x89e0800\x89e1002\x89e1800\x89e2802\x89e3000\x89e3804\x89e4801\x89e5800\x89e6001\x89e7005\x89e7801\x89e8000"
U"\x89e8805\x89e9006\x89e9800\x89f0805\x89f1006\x89f1800\x8a1a801\x8a1b002\x8a1b801\x8a1c006\x8a1f005\x8a20001\x8a21006\x8a21805\x8a22801\x8a23006\x8a23800\x8a2f005\x8a2f800\x8a58001\x8a58802\x8a59001\x8a59806\x8a5c802\x8a5d005\x8a5d809\x8a5e004\x8a5e801\x8a5f004\x8a5f805\x8a60801\x8a61006"
U"\x8a62000\x8ad7801\x8ad8002\x8ad8801\x8ad9006\x8adb000\x8adc002\x8adc809\x8add004\x8add80a\x8ade005\x8adf001\x8adf806\x8ae0800\x8aee006\x8aef000\x8b18001\x8b19806\x8b1c805\x8b1d801\x8b1e805\x8b1f001\x8b1f806\x8b20005\x8b20800\x8b55805\x8b56001\x8b56805\x8b57002\x8b57801\x8b58006\x8b59005"
U"\x8b5b001\x8b5b806\x8b5c000\x8b8e806\x8b8f00e\x8b8f805\x8b90001\x8b91005\x8b92006\x8b93002\x8b93805\x8b94006\x8b94805\x8b96000\x8c16001\x8c16802\x8c17001\x8c17806\x8c19805\x8c1c001\x8c1c806\x8c1d800\x8c98001\x8c9a802\x8c9b000\x8c9b802\x8c9c004\x8c9c800\x8c9d805\x8c9e801\x8c9f000\x8c9f805"
U"\x8ca0001\x8ca0805\x8ca100b\x8ca1806\x8ca2000\x8ce8801\x8ce9002\x8ce9801\x8cea006\x8cec000\x8ced005\x8cee001\x8cf0006\x8cf0800\x8cf2002\x8cf2800\x8d00805\x8d01006\x8d02005\x8d05006\x8d05800\x8d19806\x8d1a805\x8d1c801\x8d1d000\x8d1d806\x8d1f800\x8d28805\x8d29006\x8d2a005\x8d2b801\x8d2c806"
U"\x8d2e000\x8d42005\x8d45006\x8d4b005\x8d4b801\x8d4c005\x8d4c800\x8db0005\x8db0801\x8db1006\x8db2005\x8db2801\x8db3005\x8db3801\x8db4000\x8e17801\x8e18005\x8e19006\x8e1b800\x8e1c005\x8e1f001\x8e1f806\x8e20000\x8e49006\x8e54000\x8e54801\x8e55006\x8e58802\x8e59006\x8e59805\x8e5a001\x8e5a805"
U"\x8e5b800\x8e98805\x8e9b006\x8e9b800\x8e9d005\x8e9d800\x8e9e005\x8e9f000\x8e9f805\x8ea1006\x8ea1805\x8ea2006\x8ea2800\x8ea3001\x8ea3806\x8ea4000\x8ec5001\x8ec7800\x8ec8005\x8ec9000\x8ec9801\x8eca805\x8ecb001\x8ecb800\x8f79805\x8f7a006\x8f7a802\x8f7b001\x8f7b800\x8f80005\x8f81801\x8f82000"
U"\x8f9a001\x8f9b005\x8f9c006\x8f9d800\x8f9f002\x8fa0005\x8fa0801\x8fa1000\x8fad005\x8fad800\xb08f005\xb095002\xb096001\xb096805\xb097006\xb098000\xb6a0001\xb6a1800\xb6b1801\xb6b6800", 884}, valuesOfIndic_Positional_Category},
{"Indic_Syllabic_Category|InSC", {U""
U"\x0\x1680c\x17000\x18023\x1d000\x5000c\x50800\x5901e\x5a000\x6b80c\x6c000\x480001\x481802\x482009\x48a80d\x49d00a\x49e004\x49e803\x49f00a\x4a6805\x4a700a\x4a8000\x4a881c\x4a9800\x4aa80a\x4ac00d\x4b0009\x4b100a\x4b2000\x4b3023\x4b8000\x4b9009"
U"\x4bc00d\x4c000c\x4c0801\x4c1802\x4c2000\x4c2809\x4c6800\x4c7809\x4c8800\x4c9809\x4ca80d\x4d4800\x4d500d\x4d8800\x4d900d\x4d9800\x4db00d\x4dd000\x4de004\x4de803\x4df00a\x4e2800\x4e380a\x4e4800\x4e580a\x4e6805\x4e700e\x4e7800\x4eb80a\x4ec000\x4ee00d\x4ef000"
U"\x4ef80d\x4f0009\x4f100a\x4f2000\x4f3023\x4f800d\x4f9000\x4fe001\x4fe800\x4ff01e\x4ff800\x500801\x501802\x502000\x502809\x505800\x507809\x508800\x509809\x50a80d\x514800\x51500d\x518800\x51900d\x51a000\x51a80d\x51b800\x51c00d\x51d000\x51e004\x51e800\x51f00a"
U"\x521800\x52380a\x524800\x52580a\x526805\x527000\x52881c\x529000\x52c80d\x52e800\x52f00d\x52f800\x533023\x538001\x53881b\x53900c\x53a000\x53a815\x53b000\x540801\x541802\x542000\x542809\x547000\x547809\x549000\x549809\x54a80d\x554800\x55500d\x558800\x55900d"
U"\x55a000\x55a80d\x55d000\x55e004\x55e803\x55f00a\x563000\x56380a\x565000\x56580a\x566805\x567000\x570009\x57100a\x572000\x573023\x578000\x57c80d\x57d01c\x57d81b\x57e01c\x57e804\x580000\x580801\x581802\x582000\x582809\x586800\x587809\x588800\x589809\x58a80d"
U"\x594800\x59500d\x598800\x59900d\x59a000\x59a80d\x59d000\x59e004\x59e803\x59f00a\x5a2800\x5a380a\x5a4800\x5a580a\x5a6805\x5a7000\x5aa80a\x5ac000\x5ae00d\x5af000\x5af80d\x5b0009\x5b100a\x5b2000\x5b3023\x5b8000\x5b880d\x5b9000\x5c1001\x5c1818\x5c2000\x5c2809"
U"\x5c5800\x5c7009\x5c8800\x5c9009\x5ca80d\x5cb000\x5cc80d\x5cd800\x5ce00d\x5ce800\x5cf00d\x5d0000\x5d180d\x5d2800\x5d400d\x5d5800\x5d700d\x5dd000\x5df00a\x5e1800\x5e300a\x5e4800\x5e500a\x5e6805\x5e7000\x5eb80a\x5ec000\x5f3023\x5f8000\x600001\x601802\x602001"
U"\x602809\x606800\x607009\x608800\x609009\x60a80d\x614800\x61500d\x61d000\x61e004\x61e803\x61f00a\x622800\x62300a\x624800\x62500a\x626805\x627000\x62a80a\x62b800\x62c00d\x62d800\x62e80e\x62f000\x630009\x63100a\x632000\x633023\x638000\x640001\x641802\x642000"
U"\x642809\x646800\x647009\x648800\x649009\x64a80d\x654800\x65500d\x65a000\x65a80d\x65d000\x65e004\x65e803\x65f00a\x662800\x66300a\x664800\x66500a\x666805\x667000\x66a80a\x66b800\x66e80e\x66f00d\x66f800\x670009\x67100a\x672000\x673023\x678000\x67880f\x679801"
U"\x67a000\x680001\x681802\x682001\x682809\x686800\x687009\x688800\x689009\x68a80d\x69d806\x69e803\x69f00a\x6a2800\x6a300a\x6a4800\x6a500a\x6a6805\x6a7011\x6a7800\x6aa00e\x6ab80a\x6ac000\x6af809\x6b100a\x6b2000\x6b3023\x6b8000\x6bd00e\x6c0000\x6c0801\x6c1802"
U"\x6c2000\x6c2809\x6cb800\x6cd00d\x6d9000\x6d980d\x6de000\x6de80d\x6df000\x6e000d\x6e3800\x6e5005\x6e5800\x6e780a\x6ea800\x6eb00a\x6eb800\x6ec00a\x6f0000\x6f3023\x6f8000\x6f900a\x6fa000\x70080d\x717800\x71800a\x71d006\x71d800\x72000a\x723000\x72380a\x72401a"
U"\x72601f\x726801\x727006\x727800\x728023\x72d000\x74080d\x741800\x74200d\x742800\x74300d\x745800\x74600d\x752000\x75280d\x753000\x75380d\x757800\x75800a\x75d006\x75d80a\x75e015\x75f000\x76000a\x762800\x76401a\x766000\x766801\x76701e\x767800\x768023\x76d000"
U"\x76e00d\x770000\x790023\x79a000\x79a81e\x79b000\x79b81e\x79c000\x79c804\x79d000\x7a000d\x7a4000\x7a480d\x7b6800\x7b880a\x7bf001\x7bf802\x7c000a\x7c1001\x7c2006\x7c2803\x7c3000\x7c4017\x7c6814\x7cc000\x7cc814\x7de800\x7e301e\x7e3800\x80000d\x810809\x81580a"
U"\x81b001\x81b81a\x81c002\x81c808\x81d006\x81d815\x81f80d\x820023\x825000\x82580c\x826000\x82700c\x827800\x82800d\x829009\x82b00a\x82d00d\x82f015\x83080d\x83100a\x83181a\x83280d\x83380a\x83481a\x83700d\x83880a\x83a80d\x841015\x84180a\x84381a\x84700d\x84781a"
U"\x848023\x84d01a\x84e00a\x84f000\xb80009\xb8180d\xb8900a\xb8a006\xb8b000\xb8f80d\xb90009\xb9180d\xb9900a\xb9a006\xb9a800\xba0009\xba180d\xba900a\xbaa000\xbb0009\xbb180d\xbb6800\xbb700d\xbb8800\xbb900a\xbba000\xbc000d\xbd1809\xbda000\xbdb00a\xbe3001\xbe3802"
U"\xbe400a\xbe481d\xbe581e\xbe6013\xbe681f\xbe701e\xbe8806\xbe9008\xbe981e\xbea000\xbee003\xbee81e\xbef000\xbf0023\xbf5000\xc8000d\xc8f800\xc9000a\xc94814\xc96000\xc98016\xc99001\xc99816\xc9d00a\xc9d81e\xc9e000\xca3023\xca800d\xcb180b\xcb7000\xcb8019\xcba800"
U"\xcc000d\xcd6000\xcd800a\xce0816\xce401a\xce5000\xce8023\xced800\xd0000d\xd0b80a\xd0e000\xd1000d\xd26809\xd2980d\xd2a815\xd2b814\xd2c016\xd2d012\xd2d814\xd2f800\xd30008\xd3080a\xd3a001\xd3a81a\xd3d006\xd3d81e\xd3e800\xd3f81e\xd40023\xd45000\xd48023\xd4d000"
U"\xd80001\xd81816\xd82002\xd82809\xd8980d\xd9a004\xd9a80a\xda2005\xda280d\xda6800\xda8023\xdad000\xdc0001\xdc0816\xdc1002\xdc1809\xdc500d\xdd0814\xdd200a\xdd5006\xdd5808\xdd6014\xdd700d\xdd8023\xddd003\xddd80d\xddf016\xde000d\xdf2009\xdf3004\xdf380a\xdf8016"
U"\xdf9007\xdfa000\xe0000d\xe12014\xe1300a\xe16816\xe1a001\xe1b01e\xe1b804\xe1c000\xe20023\xe25000\xe2680d\xe28000\xe6801c\xe69800\xe6a01c\xe71000\xe7900e\xe7a01c\xe7a80f\xe7b81c\xe7d00c\xe7d800\xefd81e\xefe000\x1006020\x1006821\x1007000\x100800c\x100a800\x103a01e"
U"\x103a800\x104101e\x1042800\x107801c\x1078800\x12e600c\x12e6800\x5400009\x540100a\x5401809\x5403005\x540380d\x5405801\x540600d\x541180a\x5414000\x5416006\x5416800\x542000d\x542f00b\x543100d\x543300b\x5433814\x543480d\x5438814\x543900d\x5439801\x543a000\x5440001\x5440802\x5441009\x544900d"
U"\x545a015\x545a80a\x5462005\x5462801\x5463000\x5468023\x546d000\x547001c\x5479001\x547a000\x547f009\x547f80a\x5480023\x548500d\x549100b\x549581a\x5497000\x549800d\x54a380a\x54a7816\x54a9806\x54aa000\x54c0001\x54c1016\x54c1802\x54c2009\x54c480d\x54c6009\x54c780d\x54d9804\x54da00a\x54de815"
U"\x54e0005\x54e0800\x54e8023\x54ed000\x54f000d\x54f280a\x54f3000\x54f380d\x54f8023\x54fd00d\x54ff800\x5500009\x550300d\x551480a\x5519815\x551b800\x5520016\x5527000\x5528023\x552d000\x553000d\x5538000\x553880d\x553a00c\x553b800\x553d00d\x553d81a\x553f00d\x555800a\x555f81a\x5560019\x556081a"
U"\x5561019\x5561800\x5570009\x557100d\x557580a\x5578000\x557a802\x557b008\x557b800\x55e000d\x55e7009\x55e800d\x55e8809\x55e900d\x55ed816\x55f180a\x55f5800\x55f601a\x55f6806\x55f7000\x55f8023\x55fd000\x850000d\x850080a\x8502000\x850280a\x8503800\x850600a\x8507001\x8507802\x850800d\x850a000"
U"\x850a80d\x850c000\x850c80d\x851b000\x851c004\x851d800\x851f808\x8520023\x8524800\x8800001\x8801002\x880180f\x8802809\x880980d\x881c00a\x8823005\x8823800\x8829024\x8833023\x8838006\x8838809\x883980a\x883a80d\x883b000\x883f822\x8840001\x8841002\x8841809\x884680d\x885800a\x885c805\x885d004"
U"\x885d800\x886100a\x8861800\x8880001\x8881002\x8881809\x888380d\x889380a\x8899808\x889a006\x889a800\x889b023\x88a0000\x88a200d\x88a280a\x88a380d\x88a4000\x88a800b\x88aa80d\x88b9804\x88ba000\x88c0001\x88c1002\x88c1809\x88c880d\x88d980a\x88e0005\x88e0803\x88e1010\x88e2000\x88e481e\x88e5004"
U"\x88e580a\x88e6800\x88e700a\x88e7801\x88e8023\x88ed000\x88f0823\x88fa800\x8900009\x890400d\x8909000\x890980d\x891600a\x891a001\x891a805\x891b004\x891b81b\x891c000\x891f01c\x891f80d\x8920009\x892080a\x8921000\x8940009\x894200d\x8943800\x894400d\x8944800\x894500d\x8947000\x894780d\x894f000"
U"\x894f80d\x8954800\x8958009\x895d00d\x896f801\x897000a\x8974804\x8975006\x8975800\x8978023\x897d000\x8980001\x8981802\x8982000\x8982809\x8986800\x8987809\x8988800\x8989809\x898a80d\x8994800\x899500d\x8998800\x899900d\x899a000\x899a80d\x899d000\x899d804\x899e803\x899f00a\x89a2800\x89a380a"
U"\x89a4800\x89a580a\x89a6805\x89a7000\x89ab80a\x89ac000\x89af001\x89b0009\x89b100a\x89b2000\x89b301c\x89b6800\x89b801c\x89ba800\x89c0009\x89c5000\x89c5809\x89c6000\x89c7009\x89c7800\x89c8009\x89c900d\x89db000\x89db803\x89dc00a\x89e0800\x89e100a\x89e1800\x89e280a\x89e3000\x89e380a\x89e5001"
U"\x89e5800\x89e6001\x89e6802\x89e7006\x89e8008\x89e8811\x89e901b\x89e9800\x89f081c\x89f1800\x8a00009\x8a0700d\x8a1a80a\x8a21005\x8a21801\x8a22802\x8a23004\x8a23803\x8a24000\x8a28023\x8a2d000\x8a2f01e\x8a2f801\x8a3000f\x8a31000\x8a40809\x8a4780d\x8a5800a\x8a5f801\x8a60802\x8a61005\x8a61804"
U"\x8a62003\x8a62800\x8a68023\x8a6d000\x8ac0009\x8ac700d\x8ad780a\x8adb000\x8adc00a\x8ade001\x8adf002\x8adf805\x8ae0004\x8ae0800\x8aec009\x8aee00a\x8aef000\x8b00009\x8b0700d\x8b1800a\x8b1e801\x8b1f002\x8b1f805\x8b2000a\x8b20800\x8b28023\x8b2d000\x8b40009\x8b4500d\x8b55801\x8b56002\x8b5680a"
U"\x8b5b005\x8b5b804\x8b5c00d\x8b5c800\x8b60023\x8b65000\x8b68023\x8b72000\x8b8000d\x8b8d800\x8b8e815\x8b9000a\x8b95806\x8b96000\x8b98023\x8b9e000\x8ba000d\x8ba3800\x8c00009\x8c0500d\x8c1600a\x8c1b801\x8c1c002\x8c1c805\x8c1d004\x8c1d800\x8c80009\x8c83800\x8c84809\x8c85000\x8c8600d\x8c8a000"
U"\x8c8a80d\x8c8b800\x8c8c00d\x8c9800a\x8c9b000\x8c9b80a\x8c9c800\x8c9d801\x8c9e806\x8c9f008\x8c9f810\x8ca0015\x8ca0811\x8ca1015\x8ca1804\x8ca2000\x8ca8023\x8cad000\x8cd0009\x8cd4000\x8cd5009\x8cd700d\x8ce880a\x8cec000\x8ced00a\x8cef001\x8cef802\x8cf0005\x8cf0803\x8cf1000\x8cf200a\x8cf2800"
U"\x8d0000d\x8d0080a\x8d0580d\x8d1981e\x8d1a006\x8d1a801\x8d1c802\x8d1d00f\x8d1d815\x8d1f80c\x8d20000\x8d2280c\x8d23000\x8d23808\x8d24000\x8d2800d\x8d2880a\x8d2e00d\x8d42010\x8d43011\x8d43810\x8d45016\x8d4b001\x8d4b802\x8d4c01b\x8d4c808\x8d4d000\x8d4e803\x8d4f000\x8db000a\x8db4000\x8e00009"
U"\x8e04800\x8e05009\x8e0700d\x8e1780a\x8e1b800\x8e1c00a\x8e1e001\x8e1f002\x8e1f805\x8e20003\x8e20800\x8e28023\x8e36800\x8e3900d\x8e48000\x8e49014\x8e54000\x8e54814\x8e5800a\x8e5a801\x8e5b800\x8e80009\x8e83800\x8e84009\x8e85000\x8e85809\x8e8600d\x8e9880a\x8e9b800\x8e9d00a\x8e9d800\x8e9e00a"
U"\x8e9f000\x8e9f80a\x8ea0001\x8ea0802\x8ea1004\x8ea180a\x8ea2006\x8ea2808\x8ea3011\x8ea3815\x8ea4000\x8ea8023\x8ead000\x8eb0009\x8eb3000\x8eb3809\x8eb4800\x8eb5009\x8eb600d\x8ec500a\x8ec7800\x8ec800a\x8ec9000\x8ec980a\x8eca801\x8ecb002\x8ecb808\x8ecc000\x8ed0023\x8ed5000\x8f7000d\x8f7900c"
U"\x8f7980a\x8f7b800\x8f80001\x8f81011\x8f81802\x8f82009\x8f88800\x8f8900d\x8f9a00a\x8f9d800\x8f9f00a\x8fa0806\x8fa1008\x8fa1800\x8fa8023\x8fad004\x8fad800\xb080009\xb08080d\xb08f00a\xb095015\xb096801\xb097015\xb097806\xb098023\xb09d000\xb6a0001\xb6a1002\xb6a180d\xb6b180a\xb6b5806\xb6b6800"
U"\xb6b8023\xb6bd000", 1154}, valuesOfIndic_Syllabic_Category},
{"Jamo_Short_Name|JSN", {U""
U"\x0\x880001\x880802\x881003\x881804\x882005\x882806\x883007\x883808\x884009\x88480a\x88500b\x885800\x88600c\x88680d\x88700e\x88780f\x888010\x888811\x889012\x889800\x8b0813\x8b1014\x8b1815\x8b2016\x8b2817\x8b3018\x8b3819\x8b401a\x8b481b\x8b501c\x8b581d"
U"\x8b601e\x8b681f\x8b7020\x8b7821\x8b8022\x8b8823\x8b9024\x8b9825\x8ba026\x8ba827\x8bb000\x8d4001\x8d4802\x8d5028\x8d5803\x8d6029\x8d682a\x8d7004\x8d782b\x8d802c\x8d882d\x8d902e\x8d982f\x8da030\x8da831\x8db032\x8db807\x8dc008\x8dc833\x8dd00a\x8dd80b\x8de034"
U"\x8de80c\x8df00e\x8df80f\x8e0010\x8e0811\x8e1012\x8e1800", 71}, valuesOfJamo_Short_Name},
{"Join_Control|Join_C", {U"\x0\x1006001\x1007000", 3}, binaryValues},
{"Joining_Group|jg", {U""
U"\x0\x310068\x310800\x311003\x31202b\x312803\x31302d\x313803\x314004\x314829\x315004\x31600d\x317806\x31881f\x319823\x31a821\x31b827\x31c801\x31d80b\x31e837\x320000\x320809\x32101d\x321813\x322016\x322818\x32301a\x323810\x32402b\x32482d\x325800\x337004"
U"\x33781d\x338000\x338803\x33a000\x33a803\x33b02b\x33c02d\x33c804\x34080d\x344006\x34881f\x34d023\x34e821\x34f827\x350001\x350809\x35381d\x35480b\x355026\x35580b\x356013\x35780b\x35a816\x35c81a\x35e838\x35f015\x35f80d\x360029\x360811\x36180e\x36202b\x366037"
U"\x36682f\x367037\x36782b\x36802d\x36902e\x36a000\x36a829\x36b000\x377006\x37781f\x378000\x37d023\x37d821\x37e001\x37e800\x37f815\x380000\x388002\x388800\x389005\x38980c\x38a807\x38b80f\x38c02c\x38c832\x38d012\x38d82a\x38e830\x38f031\x38f814\x390017\x390819"
U"\x39101b\x391824\x39200a\x392808\x39301c\x393820\x394022\x39481e\x395007\x395825\x396028\x396805\x39700c\x397807\x398000\x3a6833\x3a7034\x3a7835\x3a8004\x3ab80d\x3ac806\x3ad81f\x3ae023\x3ae801\x3b0009\x3b100b\x3b2818\x3b381a\x3b5016\x3b581f\x3b6823\x3b700d"
U"\x3b8023\x3b881f\x3b900d\x3b9803\x3ba837\x3bb82d\x3bc02b\x3bd036\x3be00d\x3be823\x3bf813\x3c0000\x430059\x43085a\x43105b\x43185c\x43205d\x43285e\x43305f\x433860\x434061\x434862\x435063\x435800\x438003\x441800\x443066\x443800\x44481a\x44500d\x445827\x44680b"
U"\x447067\x44781a\x448000\x450004\x45100d\x451827\x452009\x45281d\x453016\x453818\x45402d\x45501f\x45582b\x456039\x456800\x457006\x457821\x45800b\x45883a\x45901f\x459801\x45a013\x45a81d\x45b004\x45c81f\x45d02d\x45d856\x45e057\x45e858\x45f004\x46080d\x46100b"
U"\x461801\x462057\x46280d\x463816\x46400b\x464800\x856003b\x856083d\x8561841\x856283e\x8563000\x8563853\x8564000\x8564855\x8565800\x8566842\x8567050\x8567854\x8568044\x8569845\x856a03f\x856a851\x856b046\x856b847\x856c04d\x856c83c\x856d849\x856e84c\x856f04a\x857084b\x8571000\x857204e"
U"\x8572800\x8575848\x8576040\x857684f\x8577052\x8577843\x8578000\x8681064\x8681800\x8684864\x8685000\x868c865\x868d000\x868e064\x868e800\x868f065\x868f800\x8690065\x8690800\x8691865\x8692000\x8761006\x8761827\x8762013\x8762800\x8763069\x876382d\x8764000", 252}, valuesOfJoining_Group},
{"Joining_Type|jt", {U""
U"\x0\x56805\x57000\x180005\x1b8000\x241805\x245000\x2c8805\x2df000\x2df805\x2e0000\x2e0805\x2e1800\x2e2005\x2e3000\x2e3805\x2e4000\x308005\x30d800\x30e005\x30e800\x310002\x310800\x311003\x313002\x313803\x314002\x314803\x315002\x317803\x319802\x320001"
U"\x320802\x324003\x324802\x325805\x330000\x337002\x338005\x338803\x33a000\x33a803\x33c002\x344003\x34d002\x360003\x360802\x361803\x366002\x366803\x367002\x367803\x368002\x369003\x36a000\x36a803\x36b005\x36e800\x36f805\x372800\x373805\x374800\x375005\x377003"
U"\x378000\x37d002\x37e800\x37f802\x380000\x387805\x388003\x388805\x389002\x38a803\x38d002\x38f003\x38f802\x394003\x394802\x395003\x395802\x396003\x396802\x397803\x398005\x3a5800\x3a6803\x3a7002\x3ac803\x3ae002\x3b5803\x3b6802\x3b8803\x3b9002\x3b9803\x3ba802"
U"\x3bc003\x3bd002\x3c0000\x3d3005\x3d8800\x3e5002\x3f5805\x3fa000\x3fd001\x3fd800\x3fe805\x3ff000\x40b005\x40d000\x40d805\x412000\x412805\x414000\x414805\x417000\x420003\x420802\x423003\x424002\x424803\x425002\x42a003\x42a802\x42b003\x42c805\x42e000\x430002"
U"\x430800\x431002\x433000\x433803\x434002\x434803\x435800\x438003\x441801\x443002\x443800\x444802\x447003\x447802\x448000\x44b805\x450002\x455003\x456800\x457003\x457802\x458803\x459802\x45c803\x45d002\x464800\x465005\x471000\x471805\x481800\x49d005\x49d800"
U"\x49e005\x49e800\x4a0805\x4a4800\x4a6805\x4a7000\x4a8805\x4ac000\x4b1005\x4b2000\x4c0805\x4c1000\x4de005\x4de800\x4e0805\x4e2800\x4e6805\x4e7000\x4f1005\x4f2000\x4ff005\x4ff800\x500805\x501800\x51e005\x51e800\x520805\x521800\x523805\x524800\x525805\x527000"
U"\x528805\x529000\x538005\x539000\x53a805\x53b000\x540805\x541800\x55e005\x55e800\x560805\x563000\x563805\x564800\x566805\x567000\x571005\x572000\x57d005\x580000\x580805\x581000\x59e005\x59e800\x59f805\x5a0000\x5a0805\x5a2800\x5a6805\x5a7000\x5aa805\x5ab800"
U"\x5b1005\x5b2000\x5c1005\x5c1800\x5e0005\x5e0800\x5e6805\x5e7000\x600005\x600800\x602005\x602800\x61e005\x61e800\x61f005\x620800\x623005\x624800\x625005\x627000\x62a805\x62b800\x631005\x632000\x640805\x641000\x65e005\x65e800\x65f805\x660000\x663005\x663800"
U"\x666005\x667000\x671005\x672000\x680005\x681000\x69d805\x69e800\x6a0805\x6a2800\x6a6805\x6a7000\x6b1005\x6b2000\x6c0805\x6c1000\x6e5005\x6e5800\x6e9005\x6ea800\x6eb005\x6eb800\x718805\x719000\x71a005\x71d800\x723805\x727800\x758805\x759000\x75a005\x75e800"
U"\x764005\x767800\x78c005\x78d000\x79a805\x79b000\x79b805\x79c000\x79c805\x79d000\x7b8805\x7bf800\x7c0005\x7c2800\x7c3005\x7c4000\x7c6805\x7cc000\x7cc805\x7de800\x7e3005\x7e3800\x816805\x818800\x819005\x81c000\x81c805\x81d800\x81e805\x81f800\x82c005\x82d000"
U"\x82f005\x830800\x838805\x83a800\x841005\x841800\x842805\x843800\x846805\x847000\x84e805\x84f000\x9ae805\x9b0000\xb89005\xb8a800\xb99005\xb9a000\xba9005\xbaa000\xbb9005\xbba000\xbda005\xbdb000\xbdb805\xbdf000\xbe3005\xbe3800\xbe4805\xbea000\xbee805\xbef000"
U"\xc03802\xc04000\xc05001\xc05805\xc07000\xc07805\xc08000\xc10002\xc3c800\xc42805\xc43802\xc54805\xc55002\xc55800\xc90005\xc91800\xc93805\xc94800\xc99005\xc99800\xc9c805\xc9e000\xd0b805\xd0c800\xd0d805\xd0e000\xd2b005\xd2b800\xd2c005\xd2f800\xd30005\xd30800"
U"\xd31005\xd31800\xd32805\xd36800\xd39805\xd3e800\xd3f805\xd40000\xd58005\xd6f000\xd70005\xd76000\xd80005\xd82000\xd9a005\xd9a800\xd9b005\xd9d800\xd9e005\xd9e800\xda1005\xda1800\xdb5805\xdba000\xdc0005\xdc1000\xdd1005\xdd3000\xdd4005\xdd5000\xdd5805\xdd7000"
U"\xdf3005\xdf3800\xdf4005\xdf5000\xdf6805\xdf7000\xdf7805\xdf9000\xe16005\xe1a000\xe1b005\xe1c000\xe68005\xe69800\xe6a005\xe70800\xe71005\xe74800\xe76805\xe77000\xe7a005\xe7a800\xe7c005\xe7d000\xee0005\xf00000\x1005805\x1006000\x1006801\x1007005\x1008000\x1015005"
U"\x1017800\x1030005\x1032800\x1035005\x1038000\x1068005\x1078800\x1677805\x1679000\x16bf805\x16c0000\x16f0005\x1700000\x1815005\x1817000\x184c805\x184d800\x5337805\x5339800\x533a005\x533f000\x534f005\x5350000\x5378005\x5379000\x5401005\x5401800\x5403005\x5403800\x5405805\x5406000\x5412805"
U"\x5413800\x5416005\x5416800\x5420002\x5439004\x5439800\x5462005\x5463000\x5470005\x5479000\x547f805\x5480000\x5493005\x5497000\x54a3805\x54a9000\x54c0005\x54c1800\x54d9805\x54da000\x54db005\x54dd000\x54de005\x54df000\x54f2805\x54f3000\x5514805\x5517800\x5518805\x5519800\x551a805\x551b800"
U"\x5521805\x5522000\x5526005\x5526800\x553e005\x553e800\x5558005\x5558800\x5559005\x555a800\x555b805\x555c800\x555f005\x5560000\x5560805\x5561000\x5576005\x5577000\x557b005\x557b800\x55f2805\x55f3000\x55f4005\x55f4800\x55f6805\x55f7000\x7d8f005\x7d8f800\x7f00005\x7f08000\x7f10005\x7f18000"
U"\x7f7f805\x7f80000\x7ffc805\x7ffe000\x80fe805\x80ff000\x8170005\x8170800\x81bb005\x81bd800\x8500805\x8502000\x8502805\x8503800\x8506005\x8508000\x851c005\x851d800\x851f805\x8520000\x8560002\x8562803\x8563000\x8563803\x8564000\x8564803\x8565800\x8566804\x8567003\x8569802\x856b804\x856c002"
U"\x856e803\x856f002\x8570803\x8571000\x8572003\x8572805\x8573800\x8575802\x8577803\x8578000\x85c0002\x85c0803\x85c1002\x85c1803\x85c3002\x85c4803\x85c5002\x85c6003\x85c6802\x85c7003\x85c8002\x85c8803\x85c9000\x85d4803\x85d6802\x85d7800\x8680004\x8680802\x8691003\x8691802\x8692005\x8694000"
U"\x86b4805\x86b7000\x8755805\x8756800\x8761003\x8761802\x8762800\x8763002\x8764000\x877d005\x8780000\x8798002\x8799803\x879a002\x87a2800\x87a3005\x87a8802\x87aa003\x87aa800\x87b8002\x87ba003\x87bb002\x87c1005\x87c3000\x87d8002\x87d8800\x87d9002\x87da003\x87db800\x87dc002\x87dc803\x87dd802"
U"\x87de803\x87df002\x87e0000\x87e0802\x87e1003\x87e2002\x87e2800\x87e4803\x87e5002\x87e5804\x87e6000\x8800805\x8801000\x881c005\x8823800\x8838005\x8838800\x8839805\x883a800\x883f805\x8841000\x8859805\x885b800\x885c805\x885d800\x8861005\x8861800\x8880005\x8881800\x8893805\x8896000\x8896805"
U"\x889a800\x88b9805\x88ba000\x88c0005\x88c1000\x88db005\x88df800\x88e4805\x88e6800\x88e7805\x88e8000\x8917805\x8919000\x891a005\x891a800\x891b005\x891c000\x891f005\x891f800\x8920805\x8921000\x896f805\x8970000\x8971805\x8975800\x8980005\x8981000\x899d805\x899e800\x89a0005\x89a0800\x89b3005"
U"\x89b6800\x89b8005\x89ba800\x89dd805\x89e0800\x89e7005\x89e7800\x89e8005\x89e8800\x89e9005\x89e9800\x89f0805\x89f1800\x8a1c005\x8a20000\x8a21005\x8a22800\x8a23005\x8a23800\x8a2f005\x8a2f800\x8a59805\x8a5c800\x8a5d005\x8a5d800\x8a5f805\x8a60800\x8a61005\x8a62000\x8ad9005\x8adb000\x8ade005"
U"\x8adf000\x8adf805\x8ae0800\x8aee005\x8aef000\x8b19805\x8b1d800\x8b1e805\x8b1f000\x8b1f805\x8b20800\x8b55805\x8b56000\x8b56805\x8b57000\x8b58005\x8b5b000\x8b5b805\x8b5c000\x8b8e805\x8b8f000\x8b8f805\x8b90000\x8b91005\x8b93000\x8b93805\x8b96000\x8c17805\x8c1c000\x8c1c805\x8c1d800\x8c9d805"
U"\x8c9e800\x8c9f005\x8c9f800\x8ca1805\x8ca2000\x8cea005\x8cec000\x8ced005\x8cee000\x8cf0005\x8cf0800\x8d00805\x8d05800\x8d19805\x8d1c800\x8d1d805\x8d1f800\x8d23805\x8d24000\x8d28805\x8d2b800\x8d2c805\x8d2e000\x8d45005\x8d4b800\x8d4c005\x8d4d000\x8db0005\x8db0800\x8db1005\x8db2800\x8db3005"
U"\x8db3800\x8e18005\x8e1b800\x8e1c005\x8e1f000\x8e1f805\x8e20000\x8e49005\x8e54000\x8e55005\x8e58800\x8e59005\x8e5a000\x8e5a805\x8e5b800\x8e98805\x8e9b800\x8e9d005\x8e9d800\x8e9e005\x8e9f000\x8e9f805\x8ea3000\x8ea3805\x8ea4000\x8ec8005\x8ec9000\x8eca805\x8ecb000\x8ecb805\x8ecc000\x8f79805"
U"\x8f7a800\x8f80005\x8f81000\x8f9b005\x8f9d800\x8fa0005\x8fa0800\x8fa1005\x8fa1800\x8fad005\x8fad800\x9a18005\x9a20800\x9a23805\x9a2b000\xb08f005\xb095000\xb096805\xb098000\xb578005\xb57a800\xb598005\xb59b800\xb7a7805\xb7a8000\xb7c7805\xb7c9800\xb7f2005\xb7f2800\xde4e805\xde4f800\xde50005"
U"\xde52000\xe780005\xe797000\xe798005\xe7a3800\xe8b3805\xe8b5000\xe8b9805\xe8c1800\xe8c2805\xe8c6000\xe8d5005\xe8d7000\xe921005\xe922800\xed00005\xed1b800\xed1d805\xed36800\xed3a805\xed3b000\xed42005\xed42800\xed4d805\xed50000\xed50805\xed58000\xf000005\xf003800\xf004005\xf00c800\xf00d805"
U"\xf011000\xf011805\xf012800\xf013005\xf015800\xf047805\xf048000\xf098005\xf09b800\xf157005\xf157800\xf176005\xf178000\xf276005\xf278000\xf2f7005\xf2f8000\xf371805\xf372000\xf373005\xf373800\xf377005\xf378000\xf37a805\xf37b000\xf468005\xf46b800\xf480002\xf4a2005\xf4a6000\x70000805\x70001000"
U"\x70010005\x70040000\x70080005\x700f8000", 932}, valuesOfJoining_Type},
{"Line_Break|lb", {U""
U"\x10\x4812\x5016\x5814\x6815\x7010\x10013\x10808\x11005\x1180d\x12001\x1280b\x1300d\x13805\x14003\x14824\x1500d\x15801\x1600a\x1680f\x1700a\x17809\x1800c\x1d00a\x1e00d\x1f808\x2000d\x2d803\x2e001\x2e824\x2f00d\x3d803"
U"\x3e012\x3e804\x3f00d\x3f810\x4281d\x43010\x50006\x50803\x5100b\x51801\x5300d\x53819\x5480d\x55019\x55805\x5600d\x56812\x5700d\x5800b\x58801\x59019\x5a011\x5a80d\x5b019\x5d805\x5e019\x5f803\x6000d\x6b819\x6c00d\x7b819\x7c00d"
U"\x163819\x164011\x164819\x166011\x166819\x16700d\x168019\x16880d\x16c019\x16e00d\x16e819\x16f00d\x16f811\x17000d\x180010\x1ae006\x1b1810\x1b800d\x1bc000\x1bd00d\x1bf00a\x1bf80d\x1c0000\x1c200d\x1c5800\x1c600d\x1c6800\x1c700d\x1d1000\x1d180d\x241810\x24500d"
U"\x298000\x29880d\x2ab800\x2ac80d\x2c480a\x2c5030\x2c5800\x2c680d\x2c7801\x2c8000\x2c8810\x2df030\x2df810\x2e000d\x2e0810\x2e180d\x2e2010\x2e3008\x2e3810\x2e4000\x2e8025\x2f5800\x2f7825\x2f980d\x2fa800\x30000c\x30300d\x30480b\x30600a\x30700d\x308010\x30d808"
U"\x30e010\x30e808\x31000d\x325810\x33000c\x33500b\x33580c\x33680d\x338010\x33880d\x36a008\x36a80d\x36b010\x36e80c\x36f00d\x36f810\x37280d\x373810\x37480d\x375010\x37700d\x37800c\x37d00d\x387000\x38780d\x388810\x38900d\x398010\x3a5800\x3a680d\x3d3010\x3d880d"
U"\x3d9000\x3e000c\x3e500d\x3f5810\x3fa00d\x3fc00a\x3fc808\x3fd00d\x3fd800\x3fe810\x3ff001\x40000d\x40b010\x40d00d\x40d810\x41200d\x412810\x41400d\x414810\x417000\x41800d\x41f800\x42000d\x42c810\x42e000\x42f00d\x42f800\x43000d\x435800\x43800d\x44800c\x449000"
U"\x44b810\x45000d\x465010\x47100c\x471810\x48200d\x49d010\x49e80d\x49f010\x4a800d\x4a8810\x4ac00d\x4b1010\x4b2012\x4b300c\x4b800d\x4c0810\x4c2000\x4c280d\x4c6800\x4c780d\x4c8800\x4c980d\x4d4800\x4d500d\x4d8800\x4d900d\x4d9800\x4db00d\x4dd000\x4de010\x4de80d"
U"\x4df010\x4e2800\x4e3810\x4e4800\x4e5810\x4e700d\x4e7800\x4eb810\x4ec000\x4ee00d\x4ef000\x4ef80d\x4f1010\x4f2000\x4f300c\x4f800d\x4f900b\x4fa00d\x4fc80b\x4fd00d\x4fd801\x4fe00d\x4ff010\x4ff800\x500810\x502000\x50280d\x505800\x50780d\x508800\x50980d\x514800"
U"\x51500d\x518800\x51900d\x51a000\x51a80d\x51b800\x51c00d\x51d000\x51e010\x51e800\x51f010\x521800\x523810\x524800\x525810\x527000\x528810\x529000\x52c80d\x52e800\x52f00d\x52f800\x53300c\x538010\x53900d\x53a810\x53b00d\x53b800\x540810\x542000\x54280d\x547000"
U"\x54780d\x549000\x54980d\x554800\x55500d\x558800\x55900d\x55a000\x55a80d\x55d000\x55e010\x55e80d\x55f010\x563000\x563810\x565000\x565810\x567000\x56800d\x568800\x57000d\x571010\x572000\x57300c\x57800d\x578801\x579000\x57c80d\x57d010\x580000\x580810\x582000"
U"\x58280d\x586800\x58780d\x588800\x58980d\x594800\x59500d\x598800\x59900d\x59a000\x59a80d\x59d000\x59e010\x59e80d\x59f010\x5a2800\x5a3810\x5a4800\x5a5810\x5a7000\x5aa810\x5ac000\x5ae00d\x5af000\x5af80d\x5b1010\x5b2000\x5b300c\x5b800d\x5bc000\x5c1010\x5c180d"
U"\x5c2000\x5c280d\x5c5800\x5c700d\x5c8800\x5c900d\x5cb000\x5cc80d\x5cd800\x5ce00d\x5ce800\x5cf00d\x5d0000\x5d180d\x5d2800\x5d400d\x5d5800\x5d700d\x5dd000\x5df010\x5e1800\x5e3010\x5e4800\x5e5010\x5e7000\x5e800d\x5e8800\x5eb810\x5ec000\x5f300c\x5f800d\x5fc801"
U"\x5fd00d\x5fd800\x600010\x60280d\x606800\x60700d\x608800\x60900d\x614800\x61500d\x61d000\x61e010\x61e80d\x61f010\x622800\x623010\x624800\x625010\x627000\x62a810\x62b800\x62c00d\x62d800\x62e00d\x62f000\x63000d\x631010\x632000\x63300c\x638000\x63b811\x63c00d"
U"\x640810\x642011\x64280d\x646800\x64700d\x648800\x64900d\x654800\x65500d\x65a000\x65a80d\x65d000\x65e010\x65e80d\x65f010\x662800\x663010\x664800\x665010\x667000\x66a810\x66b800\x66e00d\x66f800\x67000d\x671010\x672000\x67300c\x678000\x67880d\x679810\x67a000"
U"\x680010\x68200d\x686800\x68700d\x688800\x68900d\x69d810\x69e80d\x69f010\x6a2800\x6a3010\x6a4800\x6a5010\x6a700d\x6a8000\x6aa00d\x6ab810\x6ac00d\x6b1010\x6b2000\x6b300c\x6b800d\x6bc80b\x6bd00d\x6c0000\x6c0810\x6c2000\x6c280d\x6cb800\x6cd00d\x6d9000\x6d980d"
U"\x6de000\x6de80d\x6df000\x6e000d\x6e3800\x6e5010\x6e5800\x6e7810\x6ea800\x6eb010\x6eb800\x6ec010\x6f0000\x6f300c\x6f8000\x6f9010\x6fa00d\x6fa800\x700818\x71d800\x71f801\x720018\x72780d\x72800c\x72d012\x72e000\x740818\x741800\x742018\x742800\x743018\x745800"
U"\x746018\x752000\x752818\x753000\x753818\x75f000\x760018\x762800\x763018\x763800\x764018\x767800\x76800c\x76d000\x76e018\x770000\x78000d\x780811\x78280d\x783011\x784006\x784811\x785812\x786006\x786808\x789006\x78980d\x78a008\x78a80d\x78c010\x78d00d\x79000c"
U"\x79500d\x79a012\x79a810\x79b00d\x79b810\x79c00d\x79c810\x79d003\x79d804\x79e003\x79e804\x79f010\x7a000d\x7a4000\x7a480d\x7b6800\x7b8810\x7bf812\x7c0010\x7c2812\x7c3010\x7c400d\x7c6810\x7cc000\x7cc810\x7de800\x7df012\x7e000d\x7e3010\x7e380d\x7e6800\x7e700d"
U"\x7e8011\x7e9012\x7e9811\x7ea00d\x7ec806\x7ed800\x800018\x82000c\x825012\x82600d\x828018\x84800c\x84d018\x85000d\x863000\x86380d\x864000\x86680d\x867000\x86800d\x88001f\x8b0020\x8d4021\x90000d\x924800\x92500d\x927000\x92800d\x92b800\x92c00d\x92c800\x92d00d"
U"\x92f000\x93000d\x944800\x94500d\x947000\x94800d\x958800\x95900d\x95b000\x95c00d\x95f800\x96000d\x960800\x96100d\x963000\x96400d\x96b800\x96c00d\x988800\x98900d\x98b000\x98c00d\x9ad800\x9ae810\x9b000d\x9b0812\x9b100d\x9be800\x9c000d\x9cd000\x9d000d\x9fb000"
U"\x9fc00d\x9ff000\xa00030\xa0080d\xb40012\xb4080d\xb4d803\xb4e004\xb4e800\xb5000d\xb75812\xb7700d\xb7c800\xb8000d\xb89010\xb8b000\xb8f80d\xb99010\xb9a812\xb9b800\xba000d\xba9010\xbaa000\xbb000d\xbb6800\xbb700d\xbb8800\xbb9010\xbba000\xbc0018\xbea012\xbeb007"
U"\xbeb818\xbec012\xbec80d\xbed012\xbed801\xbee018\xbef000\xbf000c\xbf5000\xbf800d\xbfd000\xc0000d\xc01008\xc02012\xc03011\xc0380d\xc04008\xc0500d\xc05810\xc07006\xc07810\xc0800c\xc0d000\xc1000d\xc3c800\xc4000d\xc42810\xc4380d\xc54810\xc5500d\xc55800\xc5800d"
U"\xc7b000\xc8000d\xc8f800\xc90010\xc96000\xc98010\xc9e000\xca000d\xca0800\xca2008\xca300c\xca8018\xcb7000\xcb8018\xcba800\xcc0018\xcd6000\xcd8018\xce5000\xce800c\xced800\xcef018\xcf000d\xd0b810\xd0e000\xd0f00d\xd10018\xd2f800\xd30018\xd3e800\xd3f810\xd4000c"
U"\xd45000\xd4800c\xd4d000\xd50018\xd57000\xd58010\xd6f000\xd70010\xd75806\xd76000\xd80010\xd8282b\xd9a010\xda202e\xda282b\xda6800\xda7012\xda802d\xdad012\xdae002\xdae812\xdb0802\xdb5810\xdba002\xdbe812\xdc0010\xdc180d\xdd0810\xdd700d\xdd800c\xddd00d\xde002d"
U"\xdf3010\xdf902f\xdfa000\xdfe00d\xe12010\xe1c000\xe1d812\xe2000c\xe25000\xe2680d\xe2800c\xe2d00d\xe3f012\xe4000d\xe45800\xe4800d\xe5d800\xe5e80d\xe64000\xe68010\xe6980d\xe6a010\xe7480d\xe76810\xe7700d\xe7a010\xe7a80d\xe7b810\xe7d00d\xe7d800\xe8000d\xee0010"
U"\xee6806\xee7010\xefe006\xefe810\xf0000d\xf8b000\xf8c00d\xf8f000\xf9000d\xfa3000\xfa400d\xfa7000\xfa800d\xfac000\xfac80d\xfad000\xfad80d\xfae000\xfae80d\xfaf000\xfaf80d\xfbf000\xfc000d\xfda800\xfdb00d\xfe2800\xfe300d\xfea000\xfeb00d\xfee000\xfee80d\xff8000"
U"\xff900d\xffa800\xffb00d\xffe811\xfff00d\xfff800\x1000012\x1003806\x1004012\x100581c\x1006010\x100682a\x1007010\x1008030\x1008806\x1009030\x100a01a\x100a819\x100b80d\x100c005\x100d003\x100d805\x100f003\x100f805\x1010019\x101100d\x101200e\x1013812\x1014014\x1015010\x1017806\x101800b"
U"\x101c00d\x101c805\x101d819\x101e007\x101f00d\x102200a\x1022803\x1023004\x1023807\x102500d\x102b012\x102b80b\x102c012\x102e00d\x102e812\x103001e\x103080d\x1032800\x1033010\x103800d\x1039000\x103a019\x103a80d\x103e803\x103f004\x103f819\x104000d\x1040819\x104280d\x1046803\x1047004\x1047800"
U"\x104800d\x104e800\x1050001\x105380b\x1054001\x105b00b\x105b801\x105d80b\x105e001\x105f00b\x105f801\x106000b\x1060801\x1068010\x1078800\x108000d\x108180b\x108200d\x1082819\x108300d\x108480b\x108500d\x1089819\x108a00d\x108b001\x108b80d\x1090819\x109180d\x1095819\x109600d\x10a8019\x10af80d"
U"\x10b0019\x10b600d\x10b8019\x10bd00d\x10c4819\x10c500d\x10c6000\x10c8019\x10cd00d\x10e9019\x10e980d\x10ea019\x10ea80d\x1100019\x110080d\x1101019\x110200d\x1103819\x110480d\x1105819\x110600d\x1107819\x110800d\x1108819\x1109001\x110a00d\x110a819\x110b00d\x110d019\x110d80d\x110e819\x111080d"
U"\x1111819\x111200d\x1112819\x111300d\x1113819\x111680d\x1117019\x111780d\x111a019\x111c00d\x111e019\x111f00d\x1124019\x112480d\x1126019\x112680d\x1129019\x112980d\x1130019\x113100d\x1132019\x113400d\x1135019\x113600d\x1137019\x113800d\x1141019\x114200d\x1143019\x114400d\x114a819\x114b00d"
U"\x114c819\x114d00d\x1152819\x115300d\x115f819\x116000d\x117780e\x117800d\x1184003\x1184804\x1185003\x1185804\x118600d\x1189019\x118980d\x118d002\x118e00d\x1194803\x1195004\x119580d\x11f8002\x11fa00d\x1215000\x122000d\x1225800\x1230019\x127f80d\x1280019\x12a600d\x12a8019\x12ba80d\x12c0019"
U"\x12c800d\x12c9019\x12cb00d\x12d0019\x12d100d\x12d1819\x12d500d\x12d9019\x12da00d\x12db019\x12dc00d\x12de019\x12df00d\x12e0019\x12e100d\x12e3019\x12e480d\x12e5819\x12e600d\x12e7019\x12e900d\x12f1019\x12f300d\x12f7819\x12f800d\x1300002\x130200d\x1302819\x130380d\x1304819\x130500d\x1307019"
U"\x130800d\x130a002\x130b019\x130c002\x130c80d\x130d002\x130e828\x130f002\x131000d\x131c802\x131e00d\x1320019\x132080d\x1321019\x132180d\x1330019\x133100d\x1331819\x133300d\x1333819\x1334002\x1334819\x133580d\x1336019\x133700d\x1337819\x133800d\x133f802\x134000d\x134f019\x135000d\x135e802"
U"\x1364819\x1366802\x136700d\x1367802\x1369019\x1369802\x136a819\x136c002\x136d019\x136e002\x136e819\x136f802\x137100d\x1371819\x137200d\x1374019\x1375002\x1375819\x1378802\x137b019\x137b802\x137c828\x137d002\x137d819\x137e802\x138280d\x1384002\x1385028\x138700d\x13ab819\x13ac00d\x13ad805"
U"\x13b080d\x13b1008\x13b2002\x13b280d\x13b4003\x13b4804\x13b5003\x13b5804\x13b6003\x13b6804\x13b7003\x13b7804\x13b8003\x13b8804\x13b9003\x13b9804\x13ba003\x13ba804\x13bb019\x13ca00d\x13e2803\x13e3004\x13e380d\x13f3003\x13f3804\x13f4003\x13f4804\x13f5003\x13f5804\x13f6003\x13f6804\x13f7003"
U"\x13f7804\x13f800d\x1400012\x140080d\x14c1803\x14c2004\x14c2803\x14c3004\x14c3803\x14c4004\x14c4803\x14c5004\x14c5803\x14c6004\x14c6803\x14c7004\x14c7803\x14c8004\x14c8803\x14c9004\x14c9803\x14ca004\x14ca803\x14cb004\x14cb803\x14cc004\x14cc80d\x14ec003\x14ec804\x14ed003\x14ed804\x14ee00d"
U"\x14fe003\x14fe804\x14ff00d\x15aa819\x15ad00d\x15ba000\x15bb00d\x1677810\x167900d\x167a000\x167c808\x167d012\x167e80d\x167f008\x167f812\x168000d\x1693000\x169380d\x1694000\x169680d\x1697000\x169800d\x16b4000\x16b780d\x16b8012\x16b8800\x16bf810\x16c000d\x16cb800\x16d000d\x16d3800\x16d400d"
U"\x16d7800\x16d800d\x16db800\x16dc00d\x16df800\x16e000d\x16e3800\x16e400d\x16e7800\x16e800d\x16eb800\x16ec00d\x16ef800\x16f0010\x1700005\x1707012\x170b00d\x170b830\x170c003\x170c812\x170d00d\x170e005\x170f00d\x1710005\x1711003\x1711804\x1712003\x1712804\x1713003\x1713804\x1714003\x1714804"
U"\x1715012\x1717008\x171780d\x1718012\x171900d\x1719812\x171a80d\x171d01a\x171e012\x171f80d\x1720030\x1720812\x1721003\x1721812\x172580d\x1726012\x172680d\x1727012\x172800d\x1729808\x172a803\x172b024\x172b803\x172c024\x172c803\x172d024\x172d803\x172e024\x172e830\x172f000\x1740002\x174d000"
U"\x174d802\x177a000\x1780002\x17eb000\x17f8002\x1800012\x1800804\x1801802\x1802807\x1803002\x1804003\x1804804\x1805003\x1805804\x1806003\x1806804\x1807003\x1807804\x1808003\x1808804\x1809002\x180a003\x180a804\x180b003\x180b804\x180c003\x180c804\x180d003\x180d804\x180e007\x180e803\x180f004"
U"\x1810002\x1815010\x1818002\x181a810\x181b002\x181d807\x181e802\x1820000\x1820826\x1821002\x1821826\x1822002\x1822826\x1823002\x1823826\x1824002\x1824826\x1825002\x1831826\x1832002\x1841826\x1842002\x1842826\x1843002\x1843826\x1844002\x1847026\x1847802\x184a826\x184b800\x184c810\x184d807"
U"\x184f802\x1850007\x1850826\x1851002\x1851826\x1852002\x1852826\x1853002\x1853826\x1854002\x1854826\x1855002\x1861826\x1862002\x1871826\x1872002\x1872826\x1873002\x1873826\x1874002\x1877026\x1877802\x187a826\x187b802\x187d807\x187e026\x187e807\x187f802\x1880000\x1882802\x1898000\x1898802"
U"\x18c7800\x18c8002\x18f3000\x18f7802\x18f8026\x1900002\x190f800\x1910002\x1924019\x1928002\x26e000d\x2700002\x500a807\x500b002\x5246800\x5248002\x5263800\x526800d\x527f012\x528000d\x5306812\x5307008\x5307812\x530800d\x531000c\x531500d\x5316000\x532000d\x5337810\x533980d\x533a010\x533f00d"
U"\x534f010\x535000d\x5378010\x537900d\x5379812\x537c000\x538000d\x53ee800\x53f880d\x5401010\x540180d\x5403010\x540380d\x5405810\x540600d\x5411810\x541400d\x5416010\x5416800\x541800d\x541c00b\x541c80d\x541d000\x542000d\x543a011\x543b008\x543c000\x5440010\x544100d\x545a010\x5463000\x5467012"
U"\x546800c\x546d000\x5470010\x547900d\x547e011\x547e80d\x547f810\x548000c\x548500d\x5493010\x5497012\x549800d\x54a3810\x54aa000\x54af80d\x54b001f\x54be800\x54c0010\x54c202b\x54d9810\x54e002e\x54e0802\x54e3812\x54e5002\x54e7000\x54e7812\x54e802d\x54ed000\x54ef002\x54f0018\x54f800c\x54fd018"
U"\x54ff800\x550002d\x5514810\x551b800\x5520012\x5521810\x5522012\x5526010\x5527000\x552802d\x552d000\x552e002\x552e812\x5530018\x5561800\x556d818\x557000d\x5575810\x5578012\x557900d\x557a810\x557b800\x558080d\x5583800\x558480d\x5587800\x558880d\x558b800\x559000d\x5593800\x559400d\x5597800"
U"\x559800d\x55b6000\x55b800d\x55f1810\x55f5812\x55f6010\x55f7000\x55f800c\x55fd000\x5600022\x5600823\x560e022\x560e823\x561c022\x561c823\x562a022\x562a823\x5638022\x5638823\x5646022\x5646823\x5654022\x5654823\x5662022\x5662823\x5670022\x5670823\x567e022\x567e823\x568c022\x568c823\x569a022"
U"\x569a823\x56a8022\x56a8823\x56b6022\x56b6823\x56c4022\x56c4823\x56d2022\x56d2823\x56e0022\x56e0823\x56ee022\x56ee823\x56fc022\x56fc823\x570a022\x570a823\x5718022\x5718823\x5726022\x5726823\x5734022\x5734823\x5742022\x5742823\x5750022\x5750823\x575e022\x575e823\x576c022\x576c823\x577a022"
U"\x577a823\x5788022\x5788823\x5796022\x5796823\x57a4022\x57a4823\x57b2022\x57b2823\x57c0022\x57c0823\x57ce022\x57ce823\x57dc022\x57dc823\x57ea022\x57ea823\x57f8022\x57f8823\x5806022\x5806823\x5814022\x5814823\x5822022\x5822823\x5830022\x5830823\x583e022\x583e823\x584c022\x584c823\x585a022"
U"\x585a823\x5868022\x5868823\x5876022\x5876823\x5884022\x5884823\x5892022\x5892823\x58a0022\x58a0823\x58ae022\x58ae823\x58bc022\x58bc823\x58ca022\x58ca823\x58d8022\x58d8823\x58e6022\x58e6823\x58f4022\x58f4823\x5902022\x5902823\x5910022\x5910823\x591e022\x591e823\x592c022\x592c823\x593a022"
U"\x593a823\x5948022\x5948823\x5956022\x5956823\x5964022\x5964823\x5972022\x5972823\x5980022\x5980823\x598e022\x598e823\x599c022\x599c823\x59aa022\x59aa823\x59b8022\x59b8823\x59c6022\x59c6823\x59d4022\x59d4823\x59e2022\x59e2823\x59f0022\x59f0823\x59fe022\x59fe823\x5a0c022\x5a0c823\x5a1a022"
U"\x5a1a823\x5a28022\x5a28823\x5a36022\x5a36823\x5a44022\x5a44823\x5a52022\x5a52823\x5a60022\x5a60823\x5a6e022\x5a6e823\x5a7c022\x5a7c823\x5a8a022\x5a8a823\x5a98022\x5a98823\x5aa6022\x5aa6823\x5ab4022\x5ab4823\x5ac2022\x5ac2823\x5ad0022\x5ad0823\x5ade022\x5ade823\x5aec022\x5aec823\x5afa022"
U"\x5afa823\x5b08022\x5b08823\x5b16022\x5b16823\x5b24022\x5b24823\x5b32022\x5b32823\x5b40022\x5b40823\x5b4e022\x5b4e823\x5b5c022\x5b5c823\x5b6a022\x5b6a823\x5b78022\x5b78823\x5b86022\x5b86823\x5b94022\x5b94823\x5ba2022\x5ba2823\x5bb0022\x5bb0823\x5bbe022\x5bbe823\x5bcc022\x5bcc823\x5bda022"
U"\x5bda823\x5be8022\x5be8823\x5bf6022\x5bf6823\x5c04022\x5c04823\x5c12022\x5c12823\x5c20022\x5c20823\x5c2e022\x5c2e823\x5c3c022\x5c3c823\x5c4a022\x5c4a823\x5c58022\x5c58823\x5c66022\x5c66823\x5c74022\x5c74823\x5c82022\x5c82823\x5c90022\x5c90823\x5c9e022\x5c9e823\x5cac022\x5cac823\x5cba022"
U"\x5cba823\x5cc8022\x5cc8823\x5cd6022\x5cd6823\x5ce4022\x5ce4823\x5cf2022\x5cf2823\x5d00022\x5d00823\x5d0e022\x5d0e823\x5d1c022\x5d1c823\x5d2a022\x5d2a823\x5d38022\x5d38823\x5d46022\x5d46823\x5d54022\x5d54823\x5d62022\x5d62823\x5d70022\x5d70823\x5d7e022\x5d7e823\x5d8c022\x5d8c823\x5d9a022"
U"\x5d9a823\x5da8022\x5da8823\x5db6022\x5db6823\x5dc4022\x5dc4823\x5dd2022\x5dd2823\x5de0022\x5de0823\x5dee022\x5dee823\x5dfc022\x5dfc823\x5e0a022\x5e0a823\x5e18022\x5e18823\x5e26022\x5e26823\x5e34022\x5e34823\x5e42022\x5e42823\x5e50022\x5e50823\x5e5e022\x5e5e823\x5e6c022\x5e6c823\x5e7a022"
U"\x5e7a823\x5e88022\x5e88823\x5e96022\x5e96823\x5ea4022\x5ea4823\x5eb2022\x5eb2823\x5ec0022\x5ec0823\x5ece022\x5ece823\x5edc022\x5edc823\x5eea022\x5eea823\x5ef8022\x5ef8823\x5f06022\x5f06823\x5f14022\x5f14823\x5f22022\x5f22823\x5f30022\x5f30823\x5f3e022\x5f3e823\x5f4c022\x5f4c823\x5f5a022"
U"\x5f5a823\x5f68022\x5f68823\x5f76022\x5f76823\x5f84022\x5f84823\x5f92022\x5f92823\x5fa0022\x5fa0823\x5fae022\x5fae823\x5fbc022\x5fbc823\x5fca022\x5fca823\x5fd8022\x5fd8823\x5fe6022\x5fe6823\x5ff4022\x5ff4823\x6002022\x6002823\x6010022\x6010823\x601e022\x601e823\x602c022\x602c823\x603a022"
U"\x603a823\x6048022\x6048823\x6056022\x6056823\x6064022\x6064823\x6072022\x6072823\x6080022\x6080823\x608e022\x608e823\x609c022\x609c823\x60aa022\x60aa823\x60b8022\x60b8823\x60c6022\x60c6823\x60d4022\x60d4823\x60e2022\x60e2823\x60f0022\x60f0823\x60fe022\x60fe823\x610c022\x610c823\x611a022"
U"\x611a823\x6128022\x6128823\x6136022\x6136823\x6144022\x6144823\x6152022\x6152823\x6160022\x6160823\x616e022\x616e823\x617c022\x617c823\x618a022\x618a823\x6198022\x6198823\x61a6022\x61a6823\x61b4022\x61b4823\x61c2022\x61c2823\x61d0022\x61d0823\x61de022\x61de823\x61ec022\x61ec823\x61fa022"
U"\x61fa823\x6208022\x6208823\x6216022\x6216823\x6224022\x6224823\x6232022\x6232823\x6240022\x6240823\x624e022\x624e823\x625c022\x625c823\x626a022\x626a823\x6278022\x6278823\x6286022\x6286823\x6294022\x6294823\x62a2022\x62a2823\x62b0022\x62b0823\x62be022\x62be823\x62cc022\x62cc823\x62da022"
U"\x62da823\x62e8022\x62e8823\x62f6022\x62f6823\x6304022\x6304823\x6312022\x6312823\x6320022\x6320823\x632e022\x632e823\x633c022\x633c823\x634a022\x634a823\x6358022\x6358823\x6366022\x6366823\x6374022\x6374823\x6382022\x6382823\x6390022\x6390823\x639e022\x639e823\x63ac022\x63ac823\x63ba022"
U"\x63ba823\x63c8022\x63c8823\x63d6022\x63d6823\x63e4022\x63e4823\x63f2022\x63f2823\x6400022\x6400823\x640e022\x640e823\x641c022\x641c823\x642a022\x642a823\x6438022\x6438823\x6446022\x6446823\x6454022\x6454823\x6462022\x6462823\x6470022\x6470823\x647e022\x647e823\x648c022\x648c823\x649a022"
U"\x649a823\x64a8022\x64a8823\x64b6022\x64b6823\x64c4022\x64c4823\x64d2022\x64d2823\x64e0022\x64e0823\x64ee022\x64ee823\x64fc022\x64fc823\x650a022\x650a823\x6518022\x6518823\x6526022\x6526823\x6534022\x6534823\x6542022\x6542823\x6550022\x6550823\x655e022\x655e823\x656c022\x656c823\x657a022"
U"\x657a823\x6588022\x6588823\x6596022\x6596823\x65a4022\x65a4823\x65b2022\x65b2823\x65c0022\x65c0823\x65ce022\x65ce823\x65dc022\x65dc823\x65ea022\x65ea823\x65f8022\x65f8823\x6606022\x6606823\x6614022\x6614823\x6622022\x6622823\x6630022\x6630823\x663e022\x663e823\x664c022\x664c823\x665a022"
U"\x665a823\x6668022\x6668823\x6676022\x6676823\x6684022\x6684823\x6692022\x6692823\x66a0022\x66a0823\x66ae022\x66ae823\x66bc022\x66bc823\x66ca022\x66ca823\x66d8022\x66d8823\x66e6022\x66e6823\x66f4022\x66f4823\x6702022\x6702823\x6710022\x6710823\x671e022\x671e823\x672c022\x672c823\x673a022"
U"\x673a823\x6748022\x6748823\x6756022\x6756823\x6764022\x6764823\x6772022\x6772823\x6780022\x6780823\x678e022\x678e823\x679c022\x679c823\x67aa022\x67aa823\x67b8022\x67b8823\x67c6022\x67c6823\x67d4022\x67d4823\x67e2022\x67e2823\x67f0022\x67f0823\x67fe022\x67fe823\x680c022\x680c823\x681a022"
U"\x681a823\x6828022\x6828823\x6836022\x6836823\x6844022\x6844823\x6852022\x6852823\x6860022\x6860823\x686e022\x686e823\x687c022\x687c823\x688a022\x688a823\x6898022\x6898823\x68a6022\x68a6823\x68b4022\x68b4823\x68c2022\x68c2823\x68d0022\x68d0823\x68de022\x68de823\x68ec022\x68ec823\x68fa022"
U"\x68fa823\x6908022\x6908823\x6916022\x6916823\x6924022\x6924823\x6932022\x6932823\x6940022\x6940823\x694e022\x694e823\x695c022\x695c823\x696a022\x696a823\x6978022\x6978823\x6986022\x6986823\x6994022\x6994823\x69a2022\x69a2823\x69b0022\x69b0823\x69be022\x69be823\x69cc022\x69cc823\x69da022"
U"\x69da823\x69e8022\x69e8823\x69f6022\x69f6823\x6a04022\x6a04823\x6a12022\x6a12823\x6a20022\x6a20823\x6a2e022\x6a2e823\x6a3c022\x6a3c823\x6a4a022\x6a4a823\x6a58022\x6a58823\x6a66022\x6a66823\x6a74022\x6a74823\x6a82022\x6a82823\x6a90022\x6a90823\x6a9e022\x6a9e823\x6aac022\x6aac823\x6aba022"
U"\x6aba823\x6ac8022\x6ac8823\x6ad6022\x6ad6823\x6ae4022\x6ae4823\x6af2022\x6af2823\x6b00022\x6b00823\x6b0e022\x6b0e823\x6b1c022\x6b1c823\x6b2a022\x6b2a823\x6b38022\x6b38823\x6b46022\x6b46823\x6b54022\x6b54823\x6b62022\x6b62823\x6b70022\x6b70823\x6b7e022\x6b7e823\x6b8c022\x6b8c823\x6b9a022"
U"\x6b9a823\x6ba8022\x6ba8823\x6bb6022\x6bb6823\x6bc4022\x6bc4823\x6bd2000\x6bd8020\x6be3800\x6be5821\x6bfe000\x6c0001b\x7000000\x7c80002\x7d8000d\x7d83800\x7d8980d\x7d8c000\x7d8e825\x7d8f010\x7d8f825\x7d9480d\x7d95025\x7d9b800\x7d9c025\x7d9e800\x7d9f025\x7d9f800\x7da0025\x7da1000\x7da1825"
U"\x7da2800\x7da3025\x7da800d\x7e9f004\x7e9f803\x7ea000d\x7ee8000\x7ef800d\x7efe00b\x7efe80d\x7f00010\x7f08004\x7f09807\x7f0a808\x7f0b803\x7f0c004\x7f0c80e\x7f0d000\x7f10006\x7f10810\x7f11006\x7f11810\x7f12006\x7f12810\x7f13006\x7f14010\x7f14806\x7f15010\x7f15806\x7f16010\x7f16806\x7f17810"
U"\x7f18002\x7f1a803\x7f1b004\x7f1b803\x7f1c004\x7f1c803\x7f1d004\x7f1d803\x7f1e004\x7f1e803\x7f1f004\x7f1f803\x7f20004\x7f20803\x7f21004\x7f21803\x7f22004\x7f22802\x7f23803\x7f24004\x7f24802\x7f28004\x7f28802\x7f29004\x7f29800\x7f2a007\x7f2b008\x7f2c002\x7f2c803\x7f2d004\x7f2d803\x7f2e004"
U"\x7f2e803\x7f2f004\x7f2f802\x7f33800\x7f34002\x7f34801\x7f3500b\x7f35802\x7f36000\x7f3800d\x7f3a800\x7f3b00d\x7f7e800\x7f7f81e\x7f80000\x7f80808\x7f81002\x7f82001\x7f8280b\x7f83002\x7f84003\x7f84804\x7f85002\x7f86004\x7f86802\x7f87004\x7f87802\x7f8d007\x7f8e002\x7f8f808\x7f90002\x7f9d803"
U"\x7f9e002\x7f9e804\x7f9f002\x7fad803\x7fae002\x7fae804\x7faf002\x7faf803\x7fb0004\x7fb1003\x7fb1804\x7fb2807\x7fb3002\x7fb3826\x7fb8802\x7fcf007\x7fd0002\x7fdf800\x7fe1002\x7fe4000\x7fe5002\x7fe8000\x7fe9002\x7fec000\x7fed002\x7fee800\x7ff000b\x7ff0801\x7ff1002\x7ff2801\x7ff3800\x7ff400d"
U"\x7ff7800\x7ffc810\x7ffe017\x7ffe819\x7fff000\x800000d\x8006000\x800680d\x8013800\x801400d\x801d800\x801e00d\x801f000\x801f80d\x8027000\x802800d\x802f000\x804000d\x807d800\x8080012\x8081800\x808380d\x809a000\x809b80d\x80c7800\x80c800d\x80ce800\x80d000d\x80d0800\x80e800d\x80fe810\x80ff000"
U"\x814000d\x814e800\x815000d\x8168800\x8170010\x817080d\x817e000\x818000d\x8192000\x819680d\x81a5800\x81a800d\x81bb010\x81bd800\x81c000d\x81cf000\x81cf812\x81d000d\x81e2000\x81e400d\x81e8012\x81e880d\x81eb000\x820000d\x824f000\x825000c\x8255000\x825800d\x826a000\x826c00d\x827e000\x828000d"
U"\x8294000\x829800d\x82b2000\x82b780d\x82bd800\x82be00d\x82c5800\x82c600d\x82c9800\x82ca00d\x82cb000\x82cb80d\x82d1000\x82d180d\x82d9000\x82d980d\x82dd000\x82dd80d\x82de800\x82e000d\x82fa000\x830000d\x839b800\x83a000d\x83ab000\x83b000d\x83b4000\x83c000d\x83c3000\x83c380d\x83d8800\x83d900d"
U"\x83dd800\x840000d\x8403000\x840400d\x8404800\x840500d\x841b000\x841b80d\x841c800\x841e00d\x841e800\x841f80d\x842b000\x842b812\x842c00d\x844f800\x845380d\x8458000\x847000d\x8479800\x847a00d\x847b000\x847d80d\x848e000\x848f812\x849000d\x849d000\x849f80d\x84ad000\x84c000d\x84dc000\x84de00d"
U"\x84e8000\x84e900d\x8500810\x8502000\x8502810\x8503800\x8506010\x850800d\x850a000\x850a80d\x850c000\x850c80d\x851b000\x851c010\x851d800\x851f810\x852000d\x8524800\x8528012\x852c00d\x852c800\x853000d\x8550000\x856000d\x8572810\x8573800\x857580d\x8578012\x857b00e\x857b800\x858000d\x859b000"
U"\x859c812\x85a000d\x85ab000\x85ac00d\x85b9800\x85bc00d\x85c9000\x85cc80d\x85ce800\x85d480d\x85d8000\x860000d\x8624800\x864000d\x8659800\x866000d\x8679800\x867d00d\x8692010\x8694000\x869800c\x869d000\x86a000c\x86a500d\x86b3000\x86b4810\x86b7030\x86b780d\x86c3000\x86c700d\x86c8000\x873000d"
U"\x873f800\x874000d\x8755000\x8755810\x8756830\x8757000\x875800d\x8759000\x876100d\x8764000\x8768012\x876880d\x876c800\x877d010\x878000d\x8794000\x879800d\x87a3010\x87a880d\x87ad000\x87b800d\x87c1010\x87c300d\x87c5000\x87d800d\x87e6000\x87f000d\x87fb800\x8800010\x880182c\x880282b\x881c010"
U"\x882302e\x8823812\x8824802\x8827000\x8829002\x883302d\x8838010\x883882b\x8839810\x883a82b\x883b000\x883f806\x8840010\x884180d\x8858010\x885d80d\x885e80c\x885f012\x8861010\x8861800\x886680c\x8867000\x886800d\x8874800\x887800c\x887d000\x8880010\x888180d\x8893810\x889a800\x889b00c\x88a0012"
U"\x88a200d\x88a2810\x88a380d\x88a4000\x88a800d\x88b9810\x88ba00d\x88ba811\x88bb00d\x88bb800\x88c0010\x88c180d\x88d9810\x88e080d\x88e2812\x88e380d\x88e4012\x88e4810\x88e680d\x88e7010\x88e800c\x88ed00d\x88ed811\x88ee00d\x88ee812\x88f0000\x88f080d\x88fa800\x890000d\x8909000\x890980d\x8916010"
U"\x891c012\x891d00d\x891d812\x891e80d\x891f010\x891f80d\x8920810\x8921000\x894000d\x8943800\x894400d\x8944800\x894500d\x8947000\x894780d\x894f000\x894f80d\x8954812\x8955000\x895800d\x896f810\x8975800\x897800c\x897d000\x8980010\x8982000\x898282b\x8986800\x898782b\x8988800\x898982b\x8994800"
U"\x899502b\x8998800\x899902b\x899a000\x899a82b\x899d000\x899d810\x899e812\x899f010\x89a2800\x89a3810\x89a4800\x89a5810\x89a682e\x89a7000\x89a802d\x89a8800\x89ab810\x89ac000\x89ae812\x89af02d\x89b002b\x89b1010\x89b2000\x89b3010\x89b6800\x89b8010\x89ba800\x89c002d\x89c5000\x89c582d\x89c6000"
U"\x89c702d\x89c7800\x89c802d\x89c902b\x89db000\x89db802\x89dc010\x89e0800\x89e1010\x89e1800\x89e2810\x89e3000\x89e3810\x89e5800\x89e6010\x89e802e\x89e882c\x89e9010\x89e9802\x89eb000\x89eb802\x89ec800\x89f0810\x89f1800\x8a0000d\x8a1a810\x8a2380d\x8a25812\x8a2780d\x8a2800c\x8a2d012\x8a2e000"
U"\x8a2e80d\x8a2f010\x8a2f80d\x8a31000\x8a4000d\x8a58010\x8a6200d\x8a64000\x8a6800c\x8a6d000\x8ac000d\x8ad7810\x8adb000\x8adc010\x8ae0811\x8ae1012\x8ae2008\x8ae300d\x8ae4812\x8aec00d\x8aee010\x8aef000\x8b0000d\x8b18010\x8b20812\x8b2180d\x8b22800\x8b2800c\x8b2d000\x8b30011\x8b36800\x8b4000d"
U"\x8b55810\x8b5c00d\x8b5d000\x8b6000c\x8b65000\x8b6800c\x8b72000\x8b80018\x8b8d800\x8b8e818\x8b96000\x8b9800c\x8b9d018\x8b9e012\x8b9f818\x8ba3800\x8c0000d\x8c16010\x8c1d80d\x8c1e000\x8c5000d\x8c7000c\x8c7500d\x8c79800\x8c7f80d\x8c8002b\x8c83800\x8c8482b\x8c85000\x8c8602b\x8c8a000\x8c8a82b"
U"\x8c8b800\x8c8c02b\x8c98010\x8c9b000\x8c9b810\x8c9c800\x8c9d810\x8c9f02e\x8c9f82c\x8ca0010\x8ca082c\x8ca1010\x8ca2012\x8ca3800\x8ca802d\x8cad000\x8cd000d\x8cd4000\x8cd500d\x8ce8810\x8cec000\x8ced010\x8cf080d\x8cf1011\x8cf180d\x8cf2010\x8cf2800\x8d0000d\x8d00810\x8d0580d\x8d19810\x8d1d00d"
U"\x8d1d810\x8d1f811\x8d2000d\x8d20812\x8d22811\x8d2300d\x8d23810\x8d24000\x8d2800d\x8d28810\x8d2e00d\x8d45010\x8d4d012\x8d4e80d\x8d4f011\x8d50812\x8d51800\x8d5800d\x8d7c800\x8d80011\x8d85000\x8db0010\x8db4000\x8de000d\x8df1000\x8df800c\x8dfd000\x8e0000d\x8e04800\x8e0500d\x8e17810\x8e1b800"
U"\x8e1c010\x8e2000d\x8e20812\x8e23000\x8e2800c\x8e2d00d\x8e36800\x8e38011\x8e38808\x8e3900d\x8e48000\x8e49010\x8e54000\x8e54810\x8e5b800\x8e8000d\x8e83800\x8e8400d\x8e85000\x8e8580d\x8e98810\x8e9b800\x8e9d010\x8e9d800\x8e9e010\x8e9f000\x8e9f810\x8ea300d\x8ea3810\x8ea4000\x8ea800c\x8ead000"
U"\x8eb000d\x8eb3000\x8eb380d\x8eb4800\x8eb500d\x8ec5010\x8ec7800\x8ec8010\x8ec9000\x8ec9810\x8ecc00d\x8ecc800\x8ed000c\x8ed5000\x8ed800d\x8eee000\x8ef000c\x8ef5000\x8f7002d\x8f79012\x8f79810\x8f7b812\x8f7c800\x8f80010\x8f8102c\x8f81810\x8f8202b\x8f88800\x8f8902b\x8f9a010\x8f9d800\x8f9f010"
U"\x8fa102e\x8fa1812\x8fa2802\x8fa802d\x8fad010\x8fad800\x8fd800d\x8fd8800\x8fe000d\x8fee80b\x8ff080d\x8ff9000\x8fff812\x900000d\x91cd000\x920000d\x9237800\x9238012\x923a800\x924000d\x92a2000\x97c800d\x97f9800\x980000d\x992c003\x992d804\x992f00d\x9941004\x994180d\x9943003\x9943804\x9944003"
U"\x9944804\x994500d\x99bc803\x99bd004\x99be00d\x9a17803\x9a18006\x9a1b803\x9a1c004\x9a1c806\x9a1e003\x9a1e804\x9a1f003\x9a1f804\x9a20010\x9a2080d\x9a23810\x9a2b000\x9a3000d\xa1fd800\xa20000d\xa2e7003\xa2e7804\xa2e800d\xa323800\xb08002d\xb08f010\xb09802d\xb09d000\xb40000d\xb51c800\xb52000d"
U"\xb52f800\xb53000c\xb535000\xb537012\xb53800d\xb55f800\xb56000c\xb565000\xb56800d\xb577000\xb578010\xb57a812\xb57b000\xb58000d\xb598010\xb59b812\xb59d00d\xb5a2012\xb5a280d\xb5a3000\xb5a800c\xb5ad000\xb5ad80d\xb5b1000\xb5b180d\xb5bc000\xb5be80d\xb5c8000\xb6a000d\xb6b7012\xb6b800c\xb6bd000"
U"\xb72000d\xb74b812\xb74c80d\xb74d800\xb75000d\xb75c800\xb75d80d\xb76a000\xb78000d\xb7a5800\xb7a7810\xb7a800d\xb7a8810\xb7c4000\xb7c7810\xb7c980d\xb7d0000\xb7f0007\xb7f2006\xb7f2800\xb7f8010\xb7f9007\xb7fa002\xb7fb800\xb800002\xc58000d\xc66b000\xc67f80d\xc680002\xc68f800\xc6c0002\xc6f9800"
U"\xd7f800d\xd7fa000\xd7fa80d\xd7fe000\xd7fe80d\xd7ff800\xd800002\xd891800\xd899026\xd899800\xd8a8026\xd8a9800\xd8aa826\xd8ab000\xd8b2026\xd8b4000\xd8b8002\xd97e000\xde0000d\xde35800\xde3800d\xde3e800\xde4000d\xde44800\xde4800d\xde4d000\xde4e00d\xde4e810\xde4f812\xde50010\xde52000\xe60000d"
U"\xe67800c\xe67d00d\xe67e800\xe68000d\xe75a000\xe75d00d\xe768800\xe77000d\xe778800\xe780010\xe797000\xe798010\xe7a3800\xe7a800d\xe7e2000\xe80000d\xe87b000\xe88000d\xe893800\xe89480d\xe8b2810\xe8b500d\xe8b6810\xe8c180d\xe8c2810\xe8c600d\xe8d5010\xe8d700d\xe8f5800\xe90000d\xe921010\xe92280d"
U"\xe923000\xe96000d\xe96a000\xe97000d\xe97a000\xe98000d\xe9ab800\xe9b000d\xe9bc800\xea0000d\xea2a800\xea2b00d\xea4e800\xea4f00d\xea50000\xea5100d\xea51800\xea5280d\xea53800\xea5480d\xea56800\xea5700d\xea5d000\xea5d80d\xea5e000\xea5e80d\xea62000\xea6280d\xea83000\xea8380d\xea85800\xea8680d"
U"\xea8a800\xea8b00d\xea8e800\xea8f00d\xea9d000\xea9d80d\xea9f800\xeaa000d\xeaa2800\xeaa300d\xeaa3800\xeaa500d\xeaa8800\xeaa900d\xeb53000\xeb5400d\xebe6000\xebe700c\xec0000d\xed00010\xed1b80d\xed1d810\xed3680d\xed3a810\xed3b00d\xed42010\xed4280d\xed43812\xed4580d\xed46000\xed4d810\xed50000"
U"\xed50810\xed58000\xef8000d\xef8f800\xef9280d\xef95800\xf000010\xf003800\xf004010\xf00c800\xf00d810\xf011000\xf011810\xf012800\xf013010\xf015800\xf01800d\xf037000\xf047810\xf048000\xf08000d\xf096800\xf098010\xf09b80d\xf09f000\xf0a000c\xf0a5000\xf0a700d\xf0a8000\xf14800d\xf157010\xf157800"
U"\xf16000d\xf176010\xf17800c\xf17d000\xf17f801\xf180000\xf26800d\xf276010\xf27800c\xf27d000\xf2e800d\xf2f7010\xf2f800d\xf2f880c\xf2fd800\xf2ff80d\xf300000\xf36000d\xf36f800\xf37000d\xf371810\xf37200d\xf373010\xf37380d\xf377010\xf37800d\xf37a810\xf37b000\xf37f00d\xf380000\xf3f000d\xf3f3800"
U"\xf3f400d\xf3f6000\xf3f680d\xf3f7800\xf3f800d\xf3ff800\xf40000d\xf462800\xf46380d\xf468010\xf46b800\xf48000d\xf4a2010\xf4a580d\xf4a6000\xf4a800c\xf4ad000\xf4af003\xf4b0000\xf63880d\xf65600b\xf65680d\xf65800b\xf65880d\xf65a800\xf68080d\xf69f000\xf70000d\xf702000\xf70280d\xf710000\xf71080d"
U"\xf711800\xf71200d\xf712800\xf71380d\xf714000\xf71480d\xf719800\xf71a00d\xf71c000\xf71c80d\xf71d000\xf71d80d\xf71e000\xf72100d\xf721800\xf72380d\xf724000\xf72480d\xf725000\xf72580d\xf726000\xf72680d\xf728000\xf72880d\xf729800\xf72a00d\xf72a800\xf72b80d\xf72c000\xf72c80d\xf72d000\xf72d80d"
U"\xf72e000\xf72e80d\xf72f000\xf72f80d\xf730000\xf73080d\xf731800\xf73200d\xf732800\xf73380d\xf735800\xf73600d\xf739800\xf73a00d\xf73c000\xf73c80d\xf73e800\xf73f00d\xf73f800\xf74000d\xf745000\xf74580d\xf74e000\xf75080d\xf752000\xf75280d\xf755000\xf75580d\xf75e000\xf77800d\xf779000\xf800002"
U"\xf880019\xf88680d\xf888019\xf89700d\xf898019\xf8b500d\xf8b8019\xf8d680d\xf8d7002\xf8f3027\xf900002\xf9c2828\xf9c3002\xf9ce00d\xf9cf002\xf9da80d\xf9db802\xf9de00d\xf9de802\xf9e1028\xf9e2802\xf9e3828\xf9e4002\xf9e5028\xf9e6802\xf9fd829\xfa00002\xfa21028\xfa22002\xfa23028\xfa28802\xfa33028"
U"\xfa3c802\xfa3e028\xfa3e802\xfa40828\xfa42002\xfa42828\xfa44002\xfa47828\xfa48002\xfa48828\xfa49002\xfa5000d\xfa50802\xfa5100d\xfa51802\xfa5200d\xfa52802\xfa55028\xfa55802\xfa5780d\xfa58002\xfa5880d\xfa59802\xfa8000d\xfa83802\xfa8b80d\xfa92802\xfa9900d\xfaa5002\xfaba028\xfabb002\xfabd028"
U"\xfabd802\xfac8028\xfac8802\xfaca828\xfacb802\xfaea00d\xfaee002\xfafa00d\xfafd002\xfb22828\xfb24002\xfb25828\xfb2800d\xfb3b005\xfb3c807\xfb3e00d\xfb40002\xfb51828\xfb52002\xfb5a028\xfb5b802\xfb60028\xfb60802\xfb66028\xfb66802\xfb8000d\xfbba002\xfbbb80d\xfbbd802\xfbc000d\xfbea802\xfc0000d"
U"\xfc06000\xfc0800d\xfc24000\xfc2800d\xfc2d000\xfc3000d\xfc44000\xfc4800d\xfc57000\xfc5800d\xfc5e000\xfc6000d\xfc61000\xfc6800d\xfc6c800\xfc8000d\xfc86028\xfc86802\xfc87828\xfc88002\xfc8c028\xfc90002\xfc93028\xfc93802\xfc98028\xfc9d002\xfc9e028\xfc9f802\xfcbb828\xfcbc002\xfcda828\xfcdb802"
U"\xfcdc028\xfcdd002\xfcdd828\xfcde002\xfce6828\xfce8002\xfce8828\xfcef002\xfd0000d\xfd2c002\xfd61828\xfd63002\xfd78028\xfd7c802\xfd8000d\xfdc9800\xfdca00d\xfdf800c\xfdfd00d\xfdfd800\xfe00002\xffff000\x10000002\x17fff000\x18000002\x1ffff000\x70000810\x70001000\x70010010\x70040000\x70080010\x700f8000", 3616}, valuesOfLine_Break},
{"Logical_Order_Exception|LOE", {U"\x0\x720001\x722800\x760001\x762800\xcda801\xcdc000\xcdd001\xcdd800\x555a801\x555b800\x555c801\x555d000\x555d801\x555e800", 15}, binaryValues},
{"Lowercase|Lower", {U""
U"\x0\x30801\x3d800\x55001\x55800\x5a801\x5b000\x5d001\x5d800\x6f801\x7b800\x7c001\x80000\x80801\x81000\x81801\x82000\x82801\x83000\x83801\x84000\x84801\x85000\x85801\x86000\x86801\x87000\x87801\x88000\x88801\x89000\x89801"
U"\x8a000\x8a801\x8b000\x8b801\x8c000\x8c801\x8d000\x8d801\x8e000\x8e801\x8f000\x8f801\x90000\x90801\x91000\x91801\x92000\x92801\x93000\x93801\x94000\x94801\x95000\x95801\x96000\x96801\x97000\x97801\x98000\x98801\x99000\x99801"
U"\x9a000\x9a801\x9b000\x9b801\x9c800\x9d001\x9d800\x9e001\x9e800\x9f001\x9f800\xa0001\xa0800\xa1001\xa1800\xa2001\xa2800\xa3001\xa3800\xa4001\xa5000\xa5801\xa6000\xa6801\xa7000\xa7801\xa8000\xa8801\xa9000\xa9801\xaa000\xaa801"
U"\xab000\xab801\xac000\xac801\xad000\xad801\xae000\xae801\xaf000\xaf801\xb0000\xb0801\xb1000\xb1801\xb2000\xb2801\xb3000\xb3801\xb4000\xb4801\xb5000\xb5801\xb6000\xb6801\xb7000\xb7801\xb8000\xb8801\xb9000\xb9801\xba000\xba801"
U"\xbb000\xbb801\xbc000\xbd001\xbd800\xbe001\xbe800\xbf001\xc0800\xc1801\xc2000\xc2801\xc3000\xc4001\xc4800\xc6001\xc7000\xc9001\xc9800\xca801\xcb000\xcc801\xce000\xcf001\xcf800\xd0801\xd1000\xd1801\xd2000\xd2801\xd3000\xd4001"
U"\xd4800\xd5001\xd6000\xd6801\xd7000\xd8001\xd8800\xda001\xda800\xdb001\xdb800\xdc801\xdd800\xde801\xe0000\xe3001\xe3800\xe4801\xe5000\xe6001\xe6800\xe7001\xe7800\xe8001\xe8800\xe9001\xe9800\xea001\xea800\xeb001\xeb800\xec001"
U"\xec800\xed001\xed800\xee001\xef000\xef801\xf0000\xf0801\xf1000\xf1801\xf2000\xf2801\xf3000\xf3801\xf4000\xf4801\xf5000\xf5801\xf6000\xf6801\xf7000\xf7801\xf8800\xf9801\xfa000\xfa801\xfb000\xfc801\xfd000\xfd801\xfe000\xfe801"
U"\xff000\xff801\x100000\x100801\x101000\x101801\x102000\x102801\x103000\x103801\x104000\x104801\x105000\x105801\x106000\x106801\x107000\x107801\x108000\x108801\x109000\x109801\x10a000\x10a801\x10b000\x10b801\x10c000\x10c801\x10d000\x10d801\x10e000\x10e801"
U"\x10f000\x10f801\x110000\x110801\x111000\x111801\x112000\x112801\x113000\x113801\x114000\x114801\x115000\x115801\x116000\x116801\x117000\x117801\x118000\x118801\x119000\x119801\x11d000\x11e001\x11e800\x11f801\x120800\x121001\x121800\x123801\x124000\x124801"
U"\x125000\x125801\x126000\x126801\x127000\x127801\x14a000\x14b001\x15c800\x160001\x161000\x170001\x172800\x1a2801\x1a3000\x1b8801\x1b9000\x1b9801\x1ba000\x1bb801\x1bc000\x1bd001\x1bf000\x1c8001\x1c8800\x1d6001\x1e7800\x1e8001\x1e9000\x1ea801\x1ec000\x1ec801"
U"\x1ed000\x1ed801\x1ee000\x1ee801\x1ef000\x1ef801\x1f0000\x1f0801\x1f1000\x1f1801\x1f2000\x1f2801\x1f3000\x1f3801\x1f4000\x1f4801\x1f5000\x1f5801\x1f6000\x1f6801\x1f7000\x1f7801\x1fa000\x1fa801\x1fb000\x1fc001\x1fc800\x1fd801\x1fe800\x218001\x230000\x230801"
U"\x231000\x231801\x232000\x232801\x233000\x233801\x234000\x234801\x235000\x235801\x236000\x236801\x237000\x237801\x238000\x238801\x239000\x239801\x23a000\x23a801\x23b000\x23b801\x23c000\x23c801\x23d000\x23d801\x23e000\x23e801\x23f000\x23f801\x240000\x240801"
U"\x241000\x245801\x246000\x246801\x247000\x247801\x248000\x248801\x249000\x249801\x24a000\x24a801\x24b000\x24b801\x24c000\x24c801\x24d000\x24d801\x24e000\x24e801\x24f000\x24f801\x250000\x250801\x251000\x251801\x252000\x252801\x253000\x253801\x254000\x254801"
U"\x255000\x255801\x256000\x256801\x257000\x257801\x258000\x258801\x259000\x259801\x25a000\x25a801\x25b000\x25b801\x25c000\x25c801\x25d000\x25d801\x25e000\x25e801\x25f000\x25f801\x260000\x261001\x261800\x262001\x262800\x263001\x263800\x264001\x264800\x265001"
U"\x265800\x266001\x266800\x267001\x268000\x268801\x269000\x269801\x26a000\x26a801\x26b000\x26b801\x26c000\x26c801\x26d000\x26d801\x26e000\x26e801\x26f000\x26f801\x270000\x270801\x271000\x271801\x272000\x272801\x273000\x273801\x274000\x274801\x275000\x275801"
U"\x276000\x276801\x277000\x277801\x278000\x278801\x279000\x279801\x27a000\x27a801\x27b000\x27b801\x27c000\x27c801\x27d000\x27d801\x27e000\x27e801\x27f000\x27f801\x280000\x280801\x281000\x281801\x282000\x282801\x283000\x283801\x284000\x284801\x285000\x285801"
U"\x286000\x286801\x287000\x287801\x288000\x288801\x289000\x289801\x28a000\x28a801\x28b000\x28b801\x28c000\x28c801\x28d000\x28d801\x28e000\x28e801\x28f000\x28f801\x290000\x290801\x291000\x291801\x292000\x292801\x293000\x293801\x294000\x294801\x295000\x295801"
U"\x296000\x296801\x297000\x297801\x298000\x2b0001\x2c4800\x868001\x87d800\x87e001\x880000\x9fc001\x9ff000\xe40001\xe44800\xe45001\xe45800\xe80001\xee0000\xf00801\xf01000\xf01801\xf02000\xf02801\xf03000\xf03801\xf04000\xf04801\xf05000\xf05801\xf06000\xf06801"
U"\xf07000\xf07801\xf08000\xf08801\xf09000\xf09801\xf0a000\xf0a801\xf0b000\xf0b801\xf0c000\xf0c801\xf0d000\xf0d801\xf0e000\xf0e801\xf0f000\xf0f801\xf10000\xf10801\xf11000\xf11801\xf12000\xf12801\xf13000\xf13801\xf14000\xf14801\xf15000\xf15801\xf16000\xf16801"
U"\xf17000\xf17801\xf18000\xf18801\xf19000\xf19801\xf1a000\xf1a801\xf1b000\xf1b801\xf1c000\xf1c801\xf1d000\xf1d801\xf1e000\xf1e801\xf1f000\xf1f801\xf20000\xf20801\xf21000\xf21801\xf22000\xf22801\xf23000\xf23801\xf24000\xf24801\xf25000\xf25801\xf26000\xf26801"
U"\xf27000\xf27801\xf28000\xf28801\xf29000\xf29801\xf2a000\xf2a801\xf2b000\xf2b801\xf2c000\xf2c801\xf2d000\xf2d801\xf2e000\xf2e801\xf2f000\xf2f801\xf30000\xf30801\xf31000\xf31801\xf32000\xf32801\xf33000\xf33801\xf34000\xf34801\xf35000\xf35801\xf36000\xf36801"
U"\xf37000\xf37801\xf38000\xf38801\xf39000\xf39801\xf3a000\xf3a801\xf3b000\xf3b801\xf3c000\xf3c801\xf3d000\xf3d801\xf3e000\xf3e801\xf3f000\xf3f801\xf40000\xf40801\xf41000\xf41801\xf42000\xf42801\xf43000\xf43801\xf44000\xf44801\xf45000\xf45801\xf46000\xf46801"
U"\xf47000\xf47801\xf48000\xf48801\xf49000\xf49801\xf4a000\xf4a801\xf4f000\xf4f801\xf50000\xf50801\xf51000\xf51801\xf52000\xf52801\xf53000\xf53801\xf54000\xf54801\xf55000\xf55801\xf56000\xf56801\xf57000\xf57801\xf58000\xf58801\xf59000\xf59801\xf5a000\xf5a801"
U"\xf5b000\xf5b801\xf5c000\xf5c801\xf5d000\xf5d801\xf5e000\xf5e801\xf5f000\xf5f801\xf60000\xf60801\xf61000\xf61801\xf62000\xf62801\xf63000\xf63801\xf64000\xf64801\xf65000\xf65801\xf66000\xf66801\xf67000\xf67801\xf68000\xf68801\xf69000\xf69801\xf6a000\xf6a801"
U"\xf6b000\xf6b801\xf6c000\xf6c801\xf6d000\xf6d801\xf6e000\xf6e801\xf6f000\xf6f801\xf70000\xf70801\xf71000\xf71801\xf72000\xf72801\xf73000\xf73801\xf74000\xf74801\xf75000\xf75801\xf76000\xf76801\xf77000\xf77801\xf78000\xf78801\xf79000\xf79801\xf7a000\xf7a801"
U"\xf7b000\xf7b801\xf7c000\xf7c801\xf7d000\xf7d801\xf7e000\xf7e801\xf7f000\xf7f801\xf84000\xf88001\xf8b000\xf90001\xf94000\xf98001\xf9c000\xfa0001\xfa3000\xfa8001\xfac000\xfb0001\xfb4000\xfb8001\xfbf000\xfc0001\xfc4000\xfc8001\xfcc000\xfd0001\xfd4000\xfd8001"
U"\xfda800\xfdb001\xfdc000\xfdf001\xfdf800\xfe1001\xfe2800\xfe3001\xfe4000\xfe8001\xfea000\xfeb001\xfec000\xff0001\xff4000\xff9001\xffa800\xffb001\xffc000\x1038801\x1039000\x103f801\x1040000\x1048001\x104e800\x1085001\x1085800\x1087001\x1088000\x1089801\x108a000\x1097801"
U"\x1098000\x109a001\x109a800\x109c801\x109d000\x109e001\x109f000\x10a3001\x10a5000\x10a7001\x10a7800\x10b8001\x10c0000\x10c2001\x10c2800\x1268001\x1275000\x1618001\x1630000\x1630801\x1631000\x1632801\x1633800\x1634001\x1634800\x1635001\x1635800\x1636001\x1636800\x1638801\x1639000\x1639801"
U"\x163a800\x163b001\x163f000\x1640801\x1641000\x1641801\x1642000\x1642801\x1643000\x1643801\x1644000\x1644801\x1645000\x1645801\x1646000\x1646801\x1647000\x1647801\x1648000\x1648801\x1649000\x1649801\x164a000\x164a801\x164b000\x164b801\x164c000\x164c801\x164d000\x164d801\x164e000\x164e801"
U"\x164f000\x164f801\x1650000\x1650801\x1651000\x1651801\x1652000\x1652801\x1653000\x1653801\x1654000\x1654801\x1655000\x1655801\x1656000\x1656801\x1657000\x1657801\x1658000\x1658801\x1659000\x1659801\x165a000\x165a801\x165b000\x165b801\x165c000\x165c801\x165d000\x165d801\x165e000\x165e801"
U"\x165f000\x165f801\x1660000\x1660801\x1661000\x1661801\x1662000\x1662801\x1663000\x1663801\x1664000\x1664801\x1665000\x1665801\x1666000\x1666801\x1667000\x1667801\x1668000\x1668801\x1669000\x1669801\x166a000\x166a801\x166b000\x166b801\x166c000\x166c801\x166d000\x166d801\x166e000\x166e801"
U"\x166f000\x166f801\x1670000\x1670801\x1671000\x1671801\x1672800\x1676001\x1676800\x1677001\x1677800\x1679801\x167a000\x1680001\x1693000\x1693801\x1694000\x1696801\x1697000\x5320801\x5321000\x5321801\x5322000\x5322801\x5323000\x5323801\x5324000\x5324801\x5325000\x5325801\x5326000\x5326801"
U"\x5327000\x5327801\x5328000\x5328801\x5329000\x5329801\x532a000\x532a801\x532b000\x532b801\x532c000\x532c801\x532d000\x532d801\x532e000\x532e801\x532f000\x532f801\x5330000\x5330801\x5331000\x5331801\x5332000\x5332801\x5333000\x5333801\x5334000\x5334801\x5335000\x5335801\x5336000\x5336801"
U"\x5337000\x5340801\x5341000\x5341801\x5342000\x5342801\x5343000\x5343801\x5344000\x5344801\x5345000\x5345801\x5346000\x5346801\x5347000\x5347801\x5348000\x5348801\x5349000\x5349801\x534a000\x534a801\x534b000\x534b801\x534c000\x534c801\x534d000\x534d801\x534f000\x5391801\x5392000\x5392801"
U"\x5393000\x5393801\x5394000\x5394801\x5395000\x5395801\x5396000\x5396801\x5397000\x5397801\x5399000\x5399801\x539a000\x539a801\x539b000\x539b801\x539c000\x539c801\x539d000\x539d801\x539e000\x539e801\x539f000\x539f801\x53a0000\x53a0801\x53a1000\x53a1801\x53a2000\x53a2801\x53a3000\x53a3801"
U"\x53a4000\x53a4801\x53a5000\x53a5801\x53a6000\x53a6801\x53a7000\x53a7801\x53a8000\x53a8801\x53a9000\x53a9801\x53aa000\x53aa801\x53ab000\x53ab801\x53ac000\x53ac801\x53ad000\x53ad801\x53ae000\x53ae801\x53af000\x53af801\x53b0000\x53b0801\x53b1000\x53b1801\x53b2000\x53b2801\x53b3000\x53b3801"
U"\x53b4000\x53b4801\x53b5000\x53b5801\x53b6000\x53b6801\x53b7000\x53b7801\x53bc800\x53bd001\x53bd800\x53be001\x53be800\x53bf801\x53c0000\x53c0801\x53c1000\x53c1801\x53c2000\x53c2801\x53c3000\x53c3801\x53c4000\x53c6001\x53c6800\x53c7001\x53c7800\x53c8801\x53c9000\x53c9801\x53cb000\x53cb801"
U"\x53cc000\x53cc801\x53cd000\x53cd801\x53ce000\x53ce801\x53cf000\x53cf801\x53d0000\x53d0801\x53d1000\x53d1801\x53d2000\x53d2801\x53d3000\x53d3801\x53d4000\x53d4801\x53d5000\x53d7801\x53d8000\x53da801\x53db000\x53db801\x53dc000\x53dc801\x53dd000\x53dd801\x53de000\x53de801\x53df000\x53df801"
U"\x53e0000\x53e0801\x53e1000\x53e1801\x53e2000\x53e4001\x53e4800\x53e5001\x53e5800\x53e6801\x53e7000\x53e7801\x53e8000\x53e8801\x53e9000\x53e9801\x53ea000\x53ea801\x53eb000\x53eb801\x53ec000\x53ec801\x53ed000\x53ed801\x53ee000\x53f8801\x53fa800\x53fb001\x53fb800\x53fc001\x53fd800\x5598001"
U"\x55ad800\x55ae001\x55b5000\x55b8001\x55e0000\x7d80001\x7d83800\x7d89801\x7d8c000\x7fa0801\x7fad800\x8214001\x8228000\x826c001\x827e000\x82cb801\x82d1000\x82d1801\x82d9000\x82d9801\x82dd000\x82dd801\x82de800\x83c0001\x83c0800\x83c1801\x83c3000\x83c3801\x83d8800\x83d9001\x83dd800\x8660001"
U"\x8679800\x86b8001\x86c3000\x8c60001\x8c70000\xb730001\xb740000\xb75d801\xb76a000\xea0d001\xea1a000\xea27001\xea2a800\xea2b001\xea34000\xea41001\xea4e000\xea5b001\xea5d000\xea5d801\xea5e000\xea5e801\xea62000\xea62801\xea68000\xea75001\xea82000\xea8f001\xea9c000\xeaa9001\xeab6000\xeac3001"
U"\xead0000\xeadd001\xeaea000\xeaf7001\xeb04000\xeb11001\xeb1e000\xeb2b001\xeb38000\xeb45001\xeb53000\xeb61001\xeb6d800\xeb6e001\xeb71000\xeb7e001\xeb8a800\xeb8b001\xeb8e000\xeb9b001\xeba7800\xeba8001\xebab000\xebb8001\xebc4800\xebc5001\xebc8000\xebd5001\xebe1800\xebe2001\xebe5000\xebe5801"
U"\xebe6000\xef80001\xef85000\xef85801\xef8f800\xef92801\xef95800\xf018001\xf037000\xf491001\xf4a2000", 1355}, binaryValues},
{"Math|Math", {U""
U"\x0\x15801\x16000\x1e001\x1f800\x2f001\x2f800\x3e001\x3e800\x3f001\x3f800\x56001\x56800\x58801\x59000\x6b801\x6c000\x7b801\x7c000\x1e8001\x1e9800\x1ea801\x1eb000\x1f8001\x1f9000\x1fa001\x1fb800\x303001\x304800\x100b001\x100b800\x1019001"
U"\x101a800\x1020001\x1020800\x1022001\x1022800\x1029001\x1029800\x1030801\x1032800\x103d001\x103f800\x1045001\x1047800\x1068001\x106e800\x1070801\x1071000\x1072801\x1073800\x1075801\x1078000\x1081001\x1081800\x1083801\x1084000\x1085001\x108a000\x108a801\x108b000\x108c001\x108f000\x1092001"
U"\x1092800\x1094001\x1095000\x1096001\x1097000\x1097801\x1099000\x1099801\x109c800\x109e001\x10a5000\x10a5801\x10a6000\x10c8001\x10d4000\x10d4801\x10d7800\x10d8001\x10d9000\x10db001\x10dc000\x10de001\x10ee000\x10ee801\x10ef000\x10f2001\x10f3000\x10fa001\x1180000\x1184001\x1186000\x1190001"
U"\x1191000\x11be001\x11be800\x11cd801\x11db000\x11db801\x11dc000\x11e8001\x11e8800\x11ee001\x11f1800\x12d0001\x12d1000\x12d7001\x12dc000\x12de001\x12e1000\x12e3001\x12e4000\x12e5001\x12e6000\x12e7801\x12ea000\x12f1001\x12f1800\x12f2001\x12f2800\x12f3801\x12f6800\x12fc001\x1300000\x1302801"
U"\x1303800\x1320001\x1320800\x1321001\x1321800\x1330001\x1332000\x1336801\x1338000\x13e0001\x1400000\x1480001\x1580000\x1598001\x15a2800\x15a3801\x15a6800\x7d94801\x7d95000\x7f30801\x7f33800\x7f34001\x7f34800\x7f85801\x7f86000\x7f8e001\x7f8f800\x7f9e001\x7f9e800\x7f9f001\x7f9f800\x7fae001"
U"\x7fae800\x7faf001\x7faf800\x7ff1001\x7ff1800\x7ff4801\x7ff6800\x86c7001\x86c8000\xe778001\xe778800\xea00001\xea2a800\xea2b001\xea4e800\xea4f001\xea50000\xea51001\xea51800\xea52801\xea53800\xea54801\xea56800\xea57001\xea5d000\xea5d801\xea5e000\xea5e801\xea62000\xea62801\xea83000\xea83801"
U"\xea85800\xea86801\xea8a800\xea8b001\xea8e800\xea8f001\xea9d000\xea9d801\xea9f800\xeaa0001\xeaa2800\xeaa3001\xeaa3800\xeaa5001\xeaa8800\xeaa9001\xeb53000\xeb54001\xebe6000\xebe7001\xec00000\xf700001\xf702000\xf702801\xf710000\xf710801\xf711800\xf712001\xf712800\xf713801\xf714000\xf714801"
U"\xf719800\xf71a001\xf71c000\xf71c801\xf71d000\xf71d801\xf71e000\xf721001\xf721800\xf723801\xf724000\xf724801\xf725000\xf725801\xf726000\xf726801\xf728000\xf728801\xf729800\xf72a001\xf72a800\xf72b801\xf72c000\xf72c801\xf72d000\xf72d801\xf72e000\xf72e801\xf72f000\xf72f801\xf730000\xf730801"
U"\xf731800\xf732001\xf732800\xf733801\xf735800\xf736001\xf739800\xf73a001\xf73c000\xf73c801\xf73e800\xf73f001\xf73f800\xf740001\xf745000\xf745801\xf74e000\xf750801\xf752000\xf752801\xf755000\xf755801\xf75e000\xf778001\xf779000\xfc68001\xfc6c800", 283}, binaryValues},
{"Modifier_Combining_Mark|MCM", {U"\x0\x32a001\x32b000\x32c001\x32c800\x36e001\x36e800\x371801\x372000\x373801\x374800\x465001\x466000\x466801\x468000\x469801\x46a000\x479801\x47a000", 19}, binaryValues},
{"NFC_Quick_Check|NFC_QC", {U""
U"\x0\x180002\x182800\x183002\x186800\x187802\x188000\x188802\x189000\x189802\x18a800\x18d802\x18e000\x191802\x194800\x196802\x197800\x198002\x199000\x19c002\x19c800\x1a0001\x1a1002\x1a1801\x1a2802\x1a3000\x1ba001\x1ba800\x1bf001\x1bf800\x1c3801\x1c4000"
U"\x329802\x32b000\x49e002\x49e800\x4ac001\x4b0000\x4df002\x4df800\x4eb802\x4ec000\x4ee001\x4ef000\x4ef801\x4f0000\x519801\x51a000\x51b001\x51b800\x52c801\x52e000\x52f001\x52f800\x59f002\x59f800\x5ab002\x5ac000\x5ae001\x5af000\x5df002\x5df800\x5eb802\x5ec000"
U"\x62b002\x62b800\x661002\x661800\x66a802\x66b800\x69f002\x69f800\x6ab802\x6ac000\x6e5002\x6e5800\x6e7802\x6e8000\x6ef802\x6f0000\x7a1801\x7a2000\x7a6801\x7a7000\x7a9001\x7a9800\x7ab801\x7ac000\x7ae001\x7ae800\x7b4801\x7b5000\x7b9801\x7ba000\x7ba801\x7bb800"
U"\x7bc001\x7bc800\x7c0801\x7c1000\x7c9801\x7ca000\x7ce801\x7cf000\x7d1001\x7d1800\x7d3801\x7d4000\x7d6001\x7d6800\x7dc801\x7dd000\x817002\x817800\x8b0802\x8bb000\x8d4002\x8e1800\xd9a802\xd9b000\xfb8801\xfb9000\xfb9801\xfba000\xfba801\xfbb000\xfbb801\xfbc000"
U"\xfbc801\xfbd000\xfbd801\xfbe000\xfbe801\xfbf000\xfdd801\xfde000\xfdf001\xfdf800\xfe4801\xfe5000\xfe5801\xfe6000\xfe9801\xfea000\xfed801\xfee000\xff1801\xff2000\xff5801\xff6000\xff7001\xff8000\xffc801\xffd000\xffd801\xffe000\xffe801\xfff000\x1000001\x1001000"
U"\x1093001\x1093800\x1095001\x1096000\x1194801\x1195800\x156e001\x156e800\x184c802\x184d800\x7c80001\x7d07000\x7d08001\x7d08800\x7d09001\x7d09800\x7d0a801\x7d0f800\x7d10001\x7d10800\x7d11001\x7d11800\x7d12801\x7d13800\x7d15001\x7d37000\x7d38001\x7d6d000\x7d8e801\x7d8f000\x7d8f801\x7d90000"
U"\x7d95001\x7d9b800\x7d9c001\x7d9e800\x7d9f001\x7d9f800\x7da0001\x7da1000\x7da1801\x7da2800\x7da3001\x7da7800\x885d002\x885d800\x8893802\x8894000\x899f002\x899f800\x89ab802\x89ac000\x89dc002\x89dc800\x89dd802\x89de000\x89e1002\x89e1800\x89e2802\x89e3000\x89e3802\x89e5000\x8a58002\x8a58800"
U"\x8a5d002\x8a5d800\x8a5e802\x8a5f000\x8ad7802\x8ad8000\x8c98002\x8c98800\xb08f002\xb095000\xb6b3802\xb6b4800\xe8af001\xe8b2800\xe8dd801\xe8e0800\x17c00001\x17d0f000", 242}, valuesOfNFC_Quick_Check},
{"NFD_Quick_Check|NFD_QC", {U""
U"\x0\x60001\x63000\x63801\x68000\x68801\x6b800\x6c801\x6f000\x70001\x73000\x73801\x78000\x78801\x7b800\x7c801\x7f000\x7f801\x88000\x89001\x93000\x94001\x98800\x9a001\x9c000\x9c801\x9f800\xa1801\xa4800\xa6001\xa9000\xaa001"
U"\xb3000\xb4001\xbf800\xd0001\xd1000\xd7801\xd8800\xe6801\xee800\xef001\xf2000\xf3001\xf8800\xfa001\xfb000\xfc001\x10e000\x10f001\x110000\x113001\x11a000\x1a0001\x1a1000\x1a1801\x1a2800\x1ba001\x1ba800\x1bf001\x1bf800\x1c2801\x1c5800\x1c6001"
U"\x1c6800\x1c7001\x1c8800\x1d5001\x1d8800\x1e5001\x1e7800\x1e9801\x1ea800\x200001\x201000\x201801\x202000\x203801\x204000\x206001\x207800\x20c801\x20d000\x21c801\x21d000\x228001\x229000\x229801\x22a000\x22b801\x22c000\x22e001\x22f800\x23b001\x23c000\x260801"
U"\x261800\x268001\x26a000\x26b001\x26c000\x26d001\x270000\x271001\x274000\x275001\x27b000\x27c001\x27d000\x311001\x313800\x360001\x360800\x361001\x361800\x369801\x36a000\x494801\x495000\x498801\x499000\x49a001\x49a800\x4ac001\x4b0000\x4e5801\x4e6800\x4ee001"
U"\x4ef000\x4ef801\x4f0000\x519801\x51a000\x51b001\x51b800\x52c801\x52e000\x52f001\x52f800\x5a4001\x5a4800\x5a5801\x5a6800\x5ae001\x5af000\x5ca001\x5ca800\x5e5001\x5e6800\x624001\x624800\x660001\x660800\x663801\x664800\x665001\x666000\x6a5001\x6a6800\x6ed001"
U"\x6ed800\x6ee001\x6ef800\x7a1801\x7a2000\x7a6801\x7a7000\x7a9001\x7a9800\x7ab801\x7ac000\x7ae001\x7ae800\x7b4801\x7b5000\x7b9801\x7ba000\x7ba801\x7bb800\x7bc001\x7bc800\x7c0801\x7c1000\x7c9801\x7ca000\x7ce801\x7cf000\x7d1001\x7d1800\x7d3801\x7d4000\x7d6001"
U"\x7d6800\x7dc801\x7dd000\x813001\x813800\xd83001\xd83800\xd84001\xd84800\xd85001\xd85800\xd86001\xd86800\xd87001\xd87800\xd89001\xd89800\xd9d801\xd9e000\xd9e801\xd9f000\xda0001\xda1000\xda1801\xda2000\xf00001\xf4d000\xf4d801\xf4e000\xf50001\xf7d000\xf80001"
U"\xf8b000\xf8c001\xf8f000\xf90001\xfa3000\xfa4001\xfa7000\xfa8001\xfac000\xfac801\xfad000\xfad801\xfae000\xfae801\xfaf000\xfaf801\xfbf000\xfc0001\xfda800\xfdb001\xfde800\xfdf001\xfdf800\xfe0801\xfe2800\xfe3001\xfea000\xfeb001\xfee000\xfee801\xff8000\xff9001"
U"\xffa800\xffb001\xfff000\x1000001\x1001000\x1093001\x1093800\x1095001\x1096000\x10cd001\x10ce000\x10d7001\x10d7800\x10e6801\x10e8000\x1102001\x1102800\x1104801\x1105000\x1106001\x1106800\x1112001\x1112800\x1113001\x1113800\x1120801\x1121000\x1122001\x1122800\x1123801\x1124000\x1124801"
U"\x1125000\x1130001\x1130800\x1131001\x1131800\x1136801\x1139000\x113a001\x113b000\x113c001\x113d000\x1140001\x1141000\x1142001\x1143000\x1144001\x1145000\x1156001\x1158000\x1170001\x1172000\x1175001\x1177000\x1194801\x1195800\x156e001\x156e800\x1826001\x1826800\x1827001\x1827800\x1828001"
U"\x1828800\x1829001\x1829800\x182a001\x182a800\x182b001\x182b800\x182c001\x182c800\x182d001\x182d800\x182e001\x182e800\x182f001\x182f800\x1830001\x1830800\x1831001\x1831800\x1832801\x1833000\x1833801\x1834000\x1834801\x1835000\x1838001\x1839000\x1839801\x183a800\x183b001\x183c000\x183c801"
U"\x183d800\x183e001\x183f000\x184a001\x184a800\x184f001\x184f800\x1856001\x1856800\x1857001\x1857800\x1858001\x1858800\x1859001\x1859800\x185a001\x185a800\x185b001\x185b800\x185c001\x185c800\x185d001\x185d800\x185e001\x185e800\x185f001\x185f800\x1860001\x1860800\x1861001\x1861800\x1862801"
U"\x1863000\x1863801\x1864000\x1864801\x1865000\x1868001\x1869000\x1869801\x186a800\x186b001\x186c000\x186c801\x186d800\x186e001\x186f000\x187a001\x187a800\x187b801\x187d800\x187f001\x187f800\x5600001\x6bd2000\x7c80001\x7d07000\x7d08001\x7d08800\x7d09001\x7d09800\x7d0a801\x7d0f800\x7d10001"
U"\x7d10800\x7d11001\x7d11800\x7d12801\x7d13800\x7d15001\x7d37000\x7d38001\x7d6d000\x7d8e801\x7d8f000\x7d8f801\x7d90000\x7d95001\x7d9b800\x7d9c001\x7d9e800\x7d9f001\x7d9f800\x7da0001\x7da1000\x7da1801\x7da2800\x7da3001\x7da7800\x82e4801\x82e5000\x82f2001\x82f2800\x884d001\x884d800\x884e001"
U"\x884e800\x8855801\x8856000\x8897001\x8898000\x89a5801\x89a6800\x89c1801\x89c2000\x89c2801\x89c3000\x89c7001\x89c7800\x89c8801\x89c9000\x89e2801\x89e3000\x89e3801\x89e4800\x8a5d801\x8a5e800\x8a5f001\x8a5f800\x8add001\x8ade000\x8c9c001\x8c9c800\xb090801\xb094800\xb6b4001\xb6b5800\xe8af001"
U"\xe8b2800\xe8dd801\xe8e0800\x17c00001\x17d0f000", 485}, valuesOfNFD_Quick_Check},
{"NFKC_Quick_Check|NFKC_QC", {U""
U"\x0\x50001\x50800\x54001\x54800\x55001\x55800\x57801\x58000\x59001\x5b000\x5c001\x5d800\x5e001\x5f800\x99001\x9a000\x9f801\xa0800\xa4801\xa5000\xbf801\xc0000\xe2001\xe6800\xf8801\xfa000\x158001\x15c800\x16c001\x16f000\x170001"
U"\x172800\x180002\x182800\x183002\x186800\x187802\x188000\x188802\x189000\x189802\x18a800\x18d802\x18e000\x191802\x194800\x196802\x197800\x198002\x199000\x19c002\x19c800\x1a0001\x1a1002\x1a1801\x1a2802\x1a3000\x1ba001\x1ba800\x1bd001\x1bd800\x1bf001\x1bf800"
U"\x1c2001\x1c3000\x1c3801\x1c4000\x1e8001\x1eb800\x1f8001\x1f9800\x1fa001\x1fb000\x1fc801\x1fd000\x2c3801\x2c4000\x329802\x32b000\x33a801\x33c800\x49e002\x49e800\x4ac001\x4b0000\x4df002\x4df800\x4eb802\x4ec000\x4ee001\x4ef000\x4ef801\x4f0000\x519801\x51a000"
U"\x51b001\x51b800\x52c801\x52e000\x52f001\x52f800\x59f002\x59f800\x5ab002\x5ac000\x5ae001\x5af000\x5df002\x5df800\x5eb802\x5ec000\x62b002\x62b800\x661002\x661800\x66a802\x66b800\x69f002\x69f800\x6ab802\x6ac000\x6e5002\x6e5800\x6e7802\x6e8000\x6ef802\x6f0000"
U"\x719801\x71a000\x759801\x75a000\x76e001\x76f000\x786001\x786800\x7a1801\x7a2000\x7a6801\x7a7000\x7a9001\x7a9800\x7ab801\x7ac000\x7ae001\x7ae800\x7b4801\x7b5000\x7b9801\x7ba000\x7ba801\x7bd000\x7c0801\x7c1000\x7c9801\x7ca000\x7ce801\x7cf000\x7d1001\x7d1800"
U"\x7d3801\x7d4000\x7d6001\x7d6800\x7dc801\x7dd000\x817002\x817800\x87e001\x87e800\x8b0802\x8bb000\x8d4002\x8e1800\xd9a802\xd9b000\xe96001\xe97800\xe98001\xe9d800\xe9e001\xea7000\xea7801\xeb5800\xebc001\xebc800\xecd801\xee0000\xf4d001\xf4e000\xfb8801\xfb9000"
U"\xfb9801\xfba000\xfba801\xfbb000\xfbb801\xfbc000\xfbc801\xfbd000\xfbd801\xfbe000\xfbe801\xfbf000\xfdd801\xfde000\xfde801\xfe1000\xfe4801\xfe5000\xfe5801\xfe6000\xfe6801\xfe8000\xfe9801\xfea000\xfed801\xfee000\xfee801\xff0000\xff1801\xff2000\xff5801\xff6000"
U"\xff6801\xff8000\xffc801\xffd000\xffd801\xffe000\xffe801\xfff800\x1000001\x1005800\x1008801\x1009000\x100b801\x100c000\x1012001\x1013800\x1017801\x1018000\x1019801\x101a800\x101b001\x101c000\x101e001\x101e800\x101f001\x101f800\x1023801\x1025000\x102b801\x102c000\x102f801\x1030000"
U"\x1038001\x1039000\x103a001\x1047800\x1048001\x104e800\x1054001\x1054800\x1080001\x1082000\x1082801\x1084000\x1084801\x108a000\x108a801\x108b800\x108c801\x108f000\x1090001\x1091800\x1092001\x1092800\x1093001\x1093800\x1094001\x1094800\x1095001\x1097000\x1097801\x1099000\x1099801\x109d000"
U"\x109d801\x10a0800\x10a2801\x10a5000\x10a8001\x10c0000\x10c4801\x10c5000\x1116001\x1117000\x1117801\x1118800\x1194801\x1195800\x1230001\x1275800\x1506001\x1506800\x153a001\x153b800\x156e001\x156e800\x163e001\x163f000\x16b7801\x16b8000\x174f801\x1750000\x1779801\x177a000\x1780001\x17eb000"
U"\x1800001\x1800800\x181b001\x181b800\x181c001\x181d800\x184c802\x184d801\x184e800\x184f801\x1850000\x187f801\x1880000\x1898801\x18c7800\x18c9001\x18d0000\x1900001\x190f800\x1910001\x1924000\x1928001\x193f800\x1940001\x1a00000\x534e001\x534f000\x53b8001\x53b8800\x53f8801\x53fa800\x53fc001"
U"\x53fd000\x55ae001\x55b0000\x55b4801\x55b5000\x7c80001\x7d07000\x7d08001\x7d08800\x7d09001\x7d09800\x7d0a801\x7d0f800\x7d10001\x7d10800\x7d11001\x7d11800\x7d12801\x7d13800\x7d15001\x7d37000\x7d38001\x7d6d000\x7d80001\x7d83800\x7d89801\x7d8c000\x7d8e801\x7d8f000\x7d8f801\x7d9b800\x7d9c001"
U"\x7d9e800\x7d9f001\x7d9f800\x7da0001\x7da1000\x7da1801\x7da2800\x7da3001\x7dd9000\x7de9801\x7e9f000\x7ea8001\x7ec8000\x7ec9001\x7ee4000\x7ef8001\x7efe800\x7f08001\x7f0d000\x7f18001\x7f22800\x7f23801\x7f29800\x7f2a001\x7f33800\x7f34001\x7f36000\x7f38001\x7f39800\x7f3a001\x7f3a800\x7f3b001"
U"\x7f7e800\x7f80801\x7fdf800\x7fe1001\x7fe4000\x7fe5001\x7fe8000\x7fe9001\x7fec000\x7fed001\x7fee800\x7ff0001\x7ff3800\x7ff4001\x7ff7800\x83c0801\x83c3000\x83c3801\x83d8800\x83d9001\x83dd800\x885d002\x885d800\x8893802\x8894000\x899f002\x899f800\x89ab802\x89ac000\x89dc002\x89dc800\x89dd802"
U"\x89de000\x89e1002\x89e1800\x89e2802\x89e3000\x89e3802\x89e5000\x8a58002\x8a58800\x8a5d002\x8a5d800\x8a5e802\x8a5f000\x8ad7802\x8ad8000\x8c98002\x8c98800\xb08f002\xb095000\xb6b3802\xb6b4800\xe66b001\xe67d000\xe8af001\xe8b2800\xe8dd801\xe8e0800\xea00001\xea2a800\xea2b001\xea4e800\xea4f001"
U"\xea50000\xea51001\xea51800\xea52801\xea53800\xea54801\xea56800\xea57001\xea5d000\xea5d801\xea5e000\xea5e801\xea62000\xea62801\xea83000\xea83801\xea85800\xea86801\xea8a800\xea8b001\xea8e800\xea8f001\xea9d000\xea9d801\xea9f800\xeaa0001\xeaa2800\xeaa3001\xeaa3800\xeaa5001\xeaa8800\xeaa9001"
U"\xeb53000\xeb54001\xebe6000\xebe7001\xec00000\xf018001\xf037000\xf700001\xf702000\xf702801\xf710000\xf710801\xf711800\xf712001\xf712800\xf713801\xf714000\xf714801\xf719800\xf71a001\xf71c000\xf71c801\xf71d000\xf71d801\xf71e000\xf721001\xf721800\xf723801\xf724000\xf724801\xf725000\xf725801"
U"\xf726000\xf726801\xf728000\xf728801\xf729800\xf72a001\xf72a800\xf72b801\xf72c000\xf72c801\xf72d000\xf72d801\xf72e000\xf72e801\xf72f000\xf72f801\xf730000\xf730801\xf731800\xf732001\xf732800\xf733801\xf735800\xf736001\xf739800\xf73a001\xf73c000\xf73c801\xf73e800\xf73f001\xf73f800\xf740001"
U"\xf745000\xf745801\xf74e000\xf750801\xf752000\xf752801\xf755000\xf755801\xf75e000\xf880001\xf885800\xf888001\xf897800\xf898001\xf8a8000\xf8b5001\xf8b6800\xf8c8001\xf8c8800\xf900001\xf901800\xf908001\xf91e000\xf920001\xf924800\xf928001\xf929000\xfdf8001\xfdfd000\x17c00001\x17d0f000", 607}, valuesOfNFKC_Quick_Check},
{"NFKD_Quick_Check|NFKD_QC", {U""
U"\x0\x50001\x50800\x54001\x54800\x55001\x55800\x57801\x58000\x59001\x5b000\x5c001\x5d800\x5e001\x5f800\x60001\x63000\x63801\x68000\x68801\x6b800\x6c801\x6f000\x70001\x73000\x73801\x78000\x78801\x7b800\x7c801\x7f000\x7f801"
U"\x88000\x89001\x93000\x94001\x98800\x99001\x9c000\x9c801\xa0800\xa1801\xa5000\xa6001\xa9000\xaa001\xb3000\xb4001\xc0000\xd0001\xd1000\xd7801\xd8800\xe2001\xee800\xef001\xf2000\xf3001\xfb000\xfc001\x10e000\x10f001\x110000\x113001"
U"\x11a000\x158001\x15c800\x16c001\x16f000\x170001\x172800\x1a0001\x1a1000\x1a1801\x1a2800\x1ba001\x1ba800\x1bd001\x1bd800\x1bf001\x1bf800\x1c2001\x1c5800\x1c6001\x1c6800\x1c7001\x1c8800\x1d5001\x1d8800\x1e5001\x1e7800\x1e8001\x1eb800\x1f8001\x1f9800\x1fa001"
U"\x1fb000\x1fc801\x1fd000\x200001\x201000\x201801\x202000\x203801\x204000\x206001\x207800\x20c801\x20d000\x21c801\x21d000\x228001\x229000\x229801\x22a000\x22b801\x22c000\x22e001\x22f800\x23b001\x23c000\x260801\x261800\x268001\x26a000\x26b001\x26c000\x26d001"
U"\x270000\x271001\x274000\x275001\x27b000\x27c001\x27d000\x2c3801\x2c4000\x311001\x313800\x33a801\x33c800\x360001\x360800\x361001\x361800\x369801\x36a000\x494801\x495000\x498801\x499000\x49a001\x49a800\x4ac001\x4b0000\x4e5801\x4e6800\x4ee001\x4ef000\x4ef801"
U"\x4f0000\x519801\x51a000\x51b001\x51b800\x52c801\x52e000\x52f001\x52f800\x5a4001\x5a4800\x5a5801\x5a6800\x5ae001\x5af000\x5ca001\x5ca800\x5e5001\x5e6800\x624001\x624800\x660001\x660800\x663801\x664800\x665001\x666000\x6a5001\x6a6800\x6ed001\x6ed800\x6ee001"
U"\x6ef800\x719801\x71a000\x759801\x75a000\x76e001\x76f000\x786001\x786800\x7a1801\x7a2000\x7a6801\x7a7000\x7a9001\x7a9800\x7ab801\x7ac000\x7ae001\x7ae800\x7b4801\x7b5000\x7b9801\x7ba000\x7ba801\x7bd000\x7c0801\x7c1000\x7c9801\x7ca000\x7ce801\x7cf000\x7d1001"
U"\x7d1800\x7d3801\x7d4000\x7d6001\x7d6800\x7dc801\x7dd000\x813001\x813800\x87e001\x87e800\xd83001\xd83800\xd84001\xd84800\xd85001\xd85800\xd86001\xd86800\xd87001\xd87800\xd89001\xd89800\xd9d801\xd9e000\xd9e801\xd9f000\xda0001\xda1000\xda1801\xda2000\xe96001"
U"\xe97800\xe98001\xe9d800\xe9e001\xea7000\xea7801\xeb5800\xebc001\xebc800\xecd801\xee0000\xf00001\xf4e000\xf50001\xf7d000\xf80001\xf8b000\xf8c001\xf8f000\xf90001\xfa3000\xfa4001\xfa7000\xfa8001\xfac000\xfac801\xfad000\xfad801\xfae000\xfae801\xfaf000\xfaf801"
U"\xfbf000\xfc0001\xfda800\xfdb001\xfe2800\xfe3001\xfea000\xfeb001\xfee000\xfee801\xff8000\xff9001\xffa800\xffb001\xfff800\x1000001\x1005800\x1008801\x1009000\x100b801\x100c000\x1012001\x1013800\x1017801\x1018000\x1019801\x101a800\x101b001\x101c000\x101e001\x101e800\x101f001"
U"\x101f800\x1023801\x1025000\x102b801\x102c000\x102f801\x1030000\x1038001\x1039000\x103a001\x1047800\x1048001\x104e800\x1054001\x1054800\x1080001\x1082000\x1082801\x1084000\x1084801\x108a000\x108a801\x108b800\x108c801\x108f000\x1090001\x1091800\x1092001\x1092800\x1093001\x1093800\x1094001"
U"\x1094800\x1095001\x1097000\x1097801\x1099000\x1099801\x109d000\x109d801\x10a0800\x10a2801\x10a5000\x10a8001\x10c0000\x10c4801\x10c5000\x10cd001\x10ce000\x10d7001\x10d7800\x10e6801\x10e8000\x1102001\x1102800\x1104801\x1105000\x1106001\x1106800\x1112001\x1112800\x1113001\x1113800\x1116001"
U"\x1117000\x1117801\x1118800\x1120801\x1121000\x1122001\x1122800\x1123801\x1124000\x1124801\x1125000\x1130001\x1130800\x1131001\x1131800\x1136801\x1139000\x113a001\x113b000\x113c001\x113d000\x1140001\x1141000\x1142001\x1143000\x1144001\x1145000\x1156001\x1158000\x1170001\x1172000\x1175001"
U"\x1177000\x1194801\x1195800\x1230001\x1275800\x1506001\x1506800\x153a001\x153b800\x156e001\x156e800\x163e001\x163f000\x16b7801\x16b8000\x174f801\x1750000\x1779801\x177a000\x1780001\x17eb000\x1800001\x1800800\x181b001\x181b800\x181c001\x181d800\x1826001\x1826800\x1827001\x1827800\x1828001"
U"\x1828800\x1829001\x1829800\x182a001\x182a800\x182b001\x182b800\x182c001\x182c800\x182d001\x182d800\x182e001\x182e800\x182f001\x182f800\x1830001\x1830800\x1831001\x1831800\x1832801\x1833000\x1833801\x1834000\x1834801\x1835000\x1838001\x1839000\x1839801\x183a800\x183b001\x183c000\x183c801"
U"\x183d800\x183e001\x183f000\x184a001\x184a800\x184d801\x184e800\x184f001\x1850000\x1856001\x1856800\x1857001\x1857800\x1858001\x1858800\x1859001\x1859800\x185a001\x185a800\x185b001\x185b800\x185c001\x185c800\x185d001\x185d800\x185e001\x185e800\x185f001\x185f800\x1860001\x1860800\x1861001"
U"\x1861800\x1862801\x1863000\x1863801\x1864000\x1864801\x1865000\x1868001\x1869000\x1869801\x186a800\x186b001\x186c000\x186c801\x186d800\x186e001\x186f000\x187a001\x187a800\x187b801\x187d800\x187f001\x1880000\x1898801\x18c7800\x18c9001\x18d0000\x1900001\x190f800\x1910001\x1924000\x1928001"
U"\x193f800\x1940001\x1a00000\x534e001\x534f000\x53b8001\x53b8800\x53f8801\x53fa800\x53fc001\x53fd000\x55ae001\x55b0000\x55b4801\x55b5000\x5600001\x6bd2000\x7c80001\x7d07000\x7d08001\x7d08800\x7d09001\x7d09800\x7d0a801\x7d0f800\x7d10001\x7d10800\x7d11001\x7d11800\x7d12801\x7d13800\x7d15001"
U"\x7d37000\x7d38001\x7d6d000\x7d80001\x7d83800\x7d89801\x7d8c000\x7d8e801\x7d8f000\x7d8f801\x7d9b800\x7d9c001\x7d9e800\x7d9f001\x7d9f800\x7da0001\x7da1000\x7da1801\x7da2800\x7da3001\x7dd9000\x7de9801\x7e9f000\x7ea8001\x7ec8000\x7ec9001\x7ee4000\x7ef8001\x7efe800\x7f08001\x7f0d000\x7f18001"
U"\x7f22800\x7f23801\x7f29800\x7f2a001\x7f33800\x7f34001\x7f36000\x7f38001\x7f39800\x7f3a001\x7f3a800\x7f3b001\x7f7e800\x7f80801\x7fdf800\x7fe1001\x7fe4000\x7fe5001\x7fe8000\x7fe9001\x7fec000\x7fed001\x7fee800\x7ff0001\x7ff3800\x7ff4001\x7ff7800\x82e4801\x82e5000\x82f2001\x82f2800\x83c0801"
U"\x83c3000\x83c3801\x83d8800\x83d9001\x83dd800\x884d001\x884d800\x884e001\x884e800\x8855801\x8856000\x8897001\x8898000\x89a5801\x89a6800\x89c1801\x89c2000\x89c2801\x89c3000\x89c7001\x89c7800\x89c8801\x89c9000\x89e2801\x89e3000\x89e3801\x89e4800\x8a5d801\x8a5e800\x8a5f001\x8a5f800\x8add001"
U"\x8ade000\x8c9c001\x8c9c800\xb090801\xb094800\xb6b4001\xb6b5800\xe66b001\xe67d000\xe8af001\xe8b2800\xe8dd801\xe8e0800\xea00001\xea2a800\xea2b001\xea4e800\xea4f001\xea50000\xea51001\xea51800\xea52801\xea53800\xea54801\xea56800\xea57001\xea5d000\xea5d801\xea5e000\xea5e801\xea62000\xea62801"
U"\xea83000\xea83801\xea85800\xea86801\xea8a800\xea8b001\xea8e800\xea8f001\xea9d000\xea9d801\xea9f800\xeaa0001\xeaa2800\xeaa3001\xeaa3800\xeaa5001\xeaa8800\xeaa9001\xeb53000\xeb54001\xebe6000\xebe7001\xec00000\xf018001\xf037000\xf700001\xf702000\xf702801\xf710000\xf710801\xf711800\xf712001"
U"\xf712800\xf713801\xf714000\xf714801\xf719800\xf71a001\xf71c000\xf71c801\xf71d000\xf71d801\xf71e000\xf721001\xf721800\xf723801\xf724000\xf724801\xf725000\xf725801\xf726000\xf726801\xf728000\xf728801\xf729800\xf72a001\xf72a800\xf72b801\xf72c000\xf72c801\xf72d000\xf72d801\xf72e000\xf72e801"
U"\xf72f000\xf72f801\xf730000\xf730801\xf731800\xf732001\xf732800\xf733801\xf735800\xf736001\xf739800\xf73a001\xf73c000\xf73c801\xf73e800\xf73f001\xf73f800\xf740001\xf745000\xf745801\xf74e000\xf750801\xf752000\xf752801\xf755000\xf755801\xf75e000\xf880001\xf885800\xf888001\xf897800\xf898001"
U"\xf8a8000\xf8b5001\xf8b6800\xf8c8001\xf8c8800\xf900001\xf901800\xf908001\xf91e000\xf920001\xf924800\xf928001\xf929000\xfdf8001\xfdfd000\x17c00001\x17d0f000", 817}, valuesOfNFKD_Quick_Check},
{"Noncharacter_Code_Point|NChar", {U""
U"\x0\x7ee8001\x7ef8000\x7fff001\x8000000\xffff001\x10000000\x17fff001\x18000000\x1ffff001\x20000000\x27fff001\x28000000\x2ffff001\x30000000\x37fff001\x38000000\x3ffff001\x40000000\x47fff001\x48000000\x4ffff001\x50000000\x57fff001\x58000000\x5ffff001\x60000000\x67fff001\x68000000\x6ffff001\x70000000\x77fff001"
U"\x78000000\x7ffff001\x80000000\x87fff001", 36}, binaryValues},
{"Numeric_Type|nt", {U""
U"\x0\x18003\x1d000\x59002\x5a000\x5c802\x5d000\x5e001\x5f800\x330003\x335000\x378003\x37d000\x3e0003\x3e5000\x4b3003\x4b8000\x4f3003\x4f8000\x4fa001\x4fd000\x533003\x538000\x573003\x578000\x5b3003\x5b8000\x5b9001\x5bc000\x5f3003\x5f8001\x5f9800"
U"\x633003\x638000\x63c001\x63f800\x673003\x678000\x6ac001\x6af800\x6b3003\x6b8001\x6bc800\x6f3003\x6f8000\x728003\x72d000\x768003\x76d000\x790003\x795001\x79a000\x820003\x825000\x848003\x84d000\x9b4802\x9b9001\x9be800\xb77001\xb78800\xbf0003\xbf5000\xbf8001"
U"\xbfd000\xc08003\xc0d000\xca3003\xca8000\xce8003\xced002\xced800\xd40003\xd45000\xd48003\xd4d000\xda8003\xdad000\xdd8003\xddd000\xe20003\xe25000\xe28003\xe2d000\x1038002\x1038800\x103a002\x103d000\x1040002\x1045000\x10a8001\x10c1800\x10c2801\x10c5000\x1230002\x1234801"
U"\x123a002\x123e801\x1244002\x1248801\x124e000\x1275002\x1275801\x127a802\x127f001\x127f802\x1280000\x13bb002\x13bf801\x13c0002\x13c4801\x13c5002\x13c9801\x13ca000\x167e801\x167f000\x1803801\x1804000\x1810801\x1815000\x181c001\x181d800\x18c9001\x18cb000\x1910001\x1915000\x1924001\x1928000"
U"\x1928801\x1930000\x1940001\x1945000\x1958801\x1960000\x1a02801\x1a03000\x1a41801\x1a42000\x1c15001\x1c15800\x1da6801\x1da7000\x2700001\x2700800\x2701801\x2702000\x2703801\x2704000\x2704801\x2705000\x2712001\x2712800\x272e801\x272f000\x2746001\x2746800\x274a001\x274a800\x274b001\x274b800"
U"\x2756001\x2756800\x275f801\x2760800\x276f801\x2770000\x2774001\x2774800\x2786801\x2787000\x27b8001\x27b8800\x27f4801\x27f5000\x2803001\x2803800\x2882001\x2882800\x28a3001\x28a3800\x28b4801\x28b5000\x28b5801\x28b6000\x28b6801\x28b7000\x29a0801\x29a1000\x29a1801\x29a3000\x29a6001\x29a6800"
U"\x29e0801\x29e2800\x2b6d801\x2b6e000\x2c78801\x2c79000\x2c7c801\x2c7d000\x2f3d001\x2f3d800\x2f7f001\x2f80000\x2f86001\x2f87800\x2f88001\x2f88800\x3168001\x3168800\x317f001\x317f800\x31a6001\x31a6800\x33e9001\x33e9800\x368f001\x368f800\x3783001\x3783800\x39cb001\x39cb800\x3b3f001\x3b3f800"
U"\x3b4a801\x3b4b000\x3cf6801\x3cf7000\x4043001\x4043800\x4216001\x4216800\x4657001\x4657800\x4659801\x465a000\x4698001\x4698800\x4907001\x4907800\x4a54801\x4a55000\x4b10801\x4b11000\x4b23001\x4b23800\x4b26001\x4b26800\x4b3c001\x4b3c800\x4b7b001\x4b7b800\x5310003\x5315000\x5373001\x5378000"
U"\x5418001\x541b000\x5468003\x546d000\x5480003\x5485000\x54e8003\x54ed000\x54f8003\x54fd000\x5528003\x552d000\x55f8003\x55fd000\x7cb5801\x7cb6000\x7cb9801\x7cba000\x7cbc001\x7cbc800\x7cd9001\x7cd9800\x7ce8801\x7ce9000\x7ce9801\x7cea000\x7cfe801\x7cff000\x7f88003\x7f8d000\x8083801\x809a000"
U"\x80a0001\x80bc800\x80c5001\x80c6000\x8170801\x817e000\x8190001\x8192000\x81a0801\x81a1000\x81a5001\x81a5800\x81e8801\x81eb000\x8250003\x8255000\x842c001\x8430000\x843c801\x8440000\x8453801\x8458000\x847d801\x8480000\x848b001\x848e000\x84de001\x84df000\x84e0001\x84e8000\x84e9001\x8500000"
U"\x8520002\x8522001\x8524800\x853e801\x853f800\x854e801\x8550000\x8575801\x8578000\x85ac001\x85b0000\x85bc001\x85c0000\x85d4801\x85d8000\x867d001\x8680000\x8698003\x869d000\x86a0003\x86a5000\x8730002\x8734801\x873f800\x878e801\x8793800\x87a8801\x87aa800\x87e2801\x87e6000\x8829002\x882d801"
U"\x8833003\x8838000\x8878003\x887d000\x889b003\x88a0000\x88e8003\x88ed000\x88f0801\x88fa800\x8978003\x897d000\x8a28003\x8a2d000\x8a68003\x8a6d000\x8b28003\x8b2d000\x8b60003\x8b65000\x8b68003\x8b72000\x8b98003\x8b9d001\x8b9e000\x8c70003\x8c75001\x8c79800\x8ca8003\x8cad000\x8df8003\x8dfd000"
U"\x8e28003\x8e2d001\x8e36800\x8ea8003\x8ead000\x8ed0003\x8ed5000\x8ef0003\x8ef5000\x8fa8003\x8fad000\x8fe0001\x8fea800\x901c001\x901d000\x903c801\x903d000\x9113001\x9113800\x9115801\x9116000\x9185801\x9186000\x9186801\x9187000\x91cc801\x91cd000\x9200001\x9237800\xb098003\xb09d000\xb530003"
U"\xb535000\xb560003\xb565000\xb5a8003\xb5ad000\xb5ad801\xb5b1000\xb6b8003\xb6bd000\xb740001\xb74b800\xb7fa001\xb7fb800\xe678003\xe67d000\xe960001\xe96a000\xe970001\xe97a000\xe9b0001\xe9bc800\xebe7003\xec00000\xf0a0003\xf0a5000\xf178003\xf17d000\xf278003\xf27d000\xf2f8803\xf2fd800\xf463801"
U"\xf468000\xf4a8003\xf4ad000\xf638801\xf656000\xf656801\xf658000\xf658801\xf65a800\xf680801\xf697000\xf697801\xf69f000\xf880002\xf885801\xf886800\xfdf8003\xfdfd000\x10000801\x10001000\x10032001\x10032800\x10071001\x10071800\x10090801\x10091000\x10495001\x10495800\x104c1801\x104c2000\x104c6001\x104c6800"
U"\x104ce001\x104ce800\x10575001\x10575800\x1057e801\x1057f000\x1058c801\x1058d000\x111c8001\x111c8800\x114cc001\x114cc800\x11d8d801\x11d8e000\x13136801\x13137000\x17c48001\x17c48800", 498}, valuesOfNumeric_Type},
{"Numeric_Value|nv", {U""
U"\x0\x18002\x18825\x19027\x19829\x1a02b\x1a82d\x1b02f\x1b831\x1c033\x1c835\x1d000\x59027\x59829\x5a000\x5c825\x5d000\x5e016\x5e81b\x5f020\x5f800\x330002\x330825\x331027\x331829\x33202b\x33282d\x33302f\x333831\x334033\x334835\x335000"
U"\x378002\x378825\x379027\x379829\x37a02b\x37a82d\x37b02f\x37b831\x37c033\x37c835\x37d000\x3e0002\x3e0825\x3e1027\x3e1829\x3e202b\x3e282d\x3e302f\x3e3831\x3e4033\x3e4835\x3e5000\x4b3002\x4b3825\x4b4027\x4b4829\x4b502b\x4b582d\x4b602f\x4b6831\x4b7033\x4b7835"
U"\x4b8000\x4f3002\x4f3825\x4f4027\x4f4829\x4f502b\x4f582d\x4f602f\x4f6831\x4f7033\x4f7835\x4f8000\x4fa00c\x4fa810\x4fb014\x4fb816\x4fc020\x4fc83c\x4fd000\x533002\x533825\x534027\x534829\x53502b\x53582d\x53602f\x536831\x537033\x537835\x538000\x573002\x573825"
U"\x574027\x574829\x57502b\x57582d\x57602f\x576831\x577033\x577835\x578000\x5b3002\x5b3825\x5b4027\x5b4829\x5b502b\x5b582d\x5b602f\x5b6831\x5b7033\x5b7835\x5b8000\x5b9016\x5b981b\x5ba020\x5ba80c\x5bb010\x5bb814\x5bc000\x5f3002\x5f3825\x5f4027\x5f4829\x5f502b"
U"\x5f582d\x5f602f\x5f6831\x5f7033\x5f7835\x5f8036\x5f8863\x5f906c\x5f9800\x633002\x633825\x634027\x634829\x63502b\x63582d\x63602f\x636831\x637033\x637835\x638000\x63c002\x63c825\x63d027\x63d829\x63e025\x63e827\x63f029\x63f800\x673002\x673825\x674027\x674829"
U"\x67502b\x67582d\x67602f\x676831\x677033\x677835\x678000\x6ac004\x6ac807\x6ad009\x6ad80b\x6ae00e\x6ae812\x6af015\x6af800\x6b3002\x6b3825\x6b4027\x6b4829\x6b502b\x6b582d\x6b602f\x6b6831\x6b7033\x6b7835\x6b8036\x6b8863\x6b906c\x6b9816\x6ba01b\x6ba820\x6bb00c"
U"\x6bb810\x6bc014\x6bc800\x6f3002\x6f3825\x6f4027\x6f4829\x6f502b\x6f582d\x6f602f\x6f6831\x6f7033\x6f7835\x6f8000\x728002\x728825\x729027\x729829\x72a02b\x72a82d\x72b02f\x72b831\x72c033\x72c835\x72d000\x768002\x768825\x769027\x769829\x76a02b\x76a82d\x76b02f"
U"\x76b831\x76c033\x76c835\x76d000\x790002\x790825\x791027\x791829\x79202b\x79282d\x79302f\x793831\x794033\x794835\x79501b\x795826\x796028\x79682a\x79702c\x79782e\x798030\x798832\x799034\x799801\x79a000\x820002\x820825\x821027\x821829\x82202b\x82282d\x82302f"
U"\x823831\x824033\x824835\x825000\x848002\x848825\x849027\x849829\x84a02b\x84a82d\x84b02f\x84b831\x84c033\x84c835\x84d000\x9b4825\x9b5027\x9b5829\x9b602b\x9b682d\x9b702f\x9b7831\x9b8033\x9b8835\x9b9036\x9b9840\x9ba04a\x9ba854\x9bb05e\x9bb85f\x9bc060\x9bc861"
U"\x9bd062\x9bd863\x9be075\x9be800\xb7703d\xb7783e\xb7803f\xb78800\xbf0002\xbf0825\xbf1027\xbf1829\xbf202b\xbf282d\xbf302f\xbf3831\xbf4033\xbf4835\xbf5000\xbf8002\xbf8825\xbf9027\xbf9829\xbfa02b\xbfa82d\xbfb02f\xbfb831\xbfc033\xbfc835\xbfd000\xc08002\xc08825"
U"\xc09027\xc09829\xc0a02b\xc0a82d\xc0b02f\xc0b831\xc0c033\xc0c835\xc0d000\xca3002\xca3825\xca4027\xca4829\xca502b\xca582d\xca602f\xca6831\xca7033\xca7835\xca8000\xce8002\xce8825\xce9027\xce9829\xcea02b\xcea82d\xceb02f\xceb831\xcec033\xcec835\xced025\xced800"
U"\xd40002\xd40825\xd41027\xd41829\xd4202b\xd4282d\xd4302f\xd43831\xd44033\xd44835\xd45000\xd48002\xd48825\xd49027\xd49829\xd4a02b\xd4a82d\xd4b02f\xd4b831\xd4c033\xd4c835\xd4d000\xda8002\xda8825\xda9027\xda9829\xdaa02b\xdaa82d\xdab02f\xdab831\xdac033\xdac835"
U"\xdad000\xdd8002\xdd8825\xdd9027\xdd9829\xdda02b\xdda82d\xddb02f\xddb831\xddc033\xddc835\xddd000\xe20002\xe20825\xe21027\xe21829\xe2202b\xe2282d\xe2302f\xe23831\xe24033\xe24835\xe25000\xe28002\xe28825\xe29027\xe29829\xe2a02b\xe2a82d\xe2b02f\xe2b831\xe2c033"
U"\xe2c835\xe2d000\x1038002\x1038800\x103a02b\x103a82d\x103b02f\x103b831\x103c033\x103c835\x103d000\x1040002\x1040825\x1041027\x1041829\x104202b\x104282d\x104302f\x1043831\x1044033\x1044835\x1045000\x10a8011\x10a880f\x10a900e\x10a9817\x10aa01f\x10aa815\x10ab019\x10ab81d\x10ac021\x10ac813"
U"\x10ad022\x10ad810\x10ae018\x10ae81e\x10af023\x10af825\x10b0827\x10b1029\x10b182b\x10b202d\x10b282f\x10b3031\x10b3833\x10b4035\x10b4836\x10b5037\x10b5838\x10b605e\x10b6863\x10b7067\x10b786c\x10b8025\x10b8827\x10b9029\x10b982b\x10ba02d\x10ba82f\x10bb031\x10bb833\x10bc035\x10bc836\x10bd037"
U"\x10bd838\x10be05e\x10be863\x10bf067\x10bf86c\x10c0870\x10c1075\x10c1800\x10c282f\x10c305e\x10c3879\x10c407e\x10c4802\x10c5000\x1230025\x1230827\x1231029\x123182b\x123202d\x123282f\x1233031\x1233833\x1234035\x1234836\x1235037\x1235838\x1236039\x123683a\x123703b\x123783c\x123803d\x123883e"
U"\x123903f\x1239840\x123a025\x123a827\x123b029\x123b82b\x123c02d\x123c82f\x123d031\x123d833\x123e035\x123e836\x123f037\x123f838\x1240039\x124083a\x124103b\x124183c\x124203d\x124283e\x124303f\x1243840\x1244025\x1244827\x1245029\x124582b\x124602d\x124682f\x1247031\x1247833\x1248035\x1248836"
U"\x1249037\x1249838\x124a039\x124a83a\x124b03b\x124b83c\x124c03d\x124c83e\x124d03f\x124d840\x124e000\x1275002\x1275837\x1276038\x1276839\x127703a\x127783b\x127803c\x127883d\x127903e\x127983f\x127a040\x127a825\x127b027\x127b829\x127c02b\x127c82d\x127d02f\x127d831\x127e033\x127e835\x127f036"
U"\x127f802\x1280000\x13bb025\x13bb827\x13bc029\x13bc82b\x13bd02d\x13bd82f\x13be031\x13be833\x13bf035\x13bf836\x13c0025\x13c0827\x13c1029\x13c182b\x13c202d\x13c282f\x13c3031\x13c3833\x13c4035\x13c4836\x13c5025\x13c5827\x13c6029\x13c682b\x13c702d\x13c782f\x13c8031\x13c8833\x13c9035\x13c9836"
U"\x13ca000\x167e81b\x167f000\x1803802\x1804000\x1810825\x1811027\x1811829\x181202b\x181282d\x181302f\x1813831\x1814033\x1814835\x1815000\x181c036\x181c840\x181d04a\x181d800\x18c9025\x18c9827\x18ca029\x18ca82b\x18cb000\x1910025\x1910827\x1911029\x191182b\x191202d\x191282f\x1913031\x1913833"
U"\x1914035\x1914836\x1915000\x1924036\x1924840\x192504a\x1925854\x192605e\x192685f\x1927060\x1927861\x1928000\x1928841\x1929042\x1929843\x192a044\x192a845\x192b046\x192b847\x192c048\x192c849\x192d04a\x192d84b\x192e04c\x192e84d\x192f04e\x192f84f\x1930000\x1940025\x1940827\x1941029\x194182b"
U"\x194202d\x194282f\x1943031\x1943833\x1944035\x1944836\x1945000\x1958850\x1959051\x1959852\x195a053\x195a854\x195b055\x195b856\x195c057\x195c858\x195d059\x195d85a\x195e05b\x195e85c\x195f05d\x195f85e\x1960000\x1a0282d\x1a03000\x1a41827\x1a42000\x1c1502d\x1c15800\x1da6831\x1da7000\x2700025"
U"\x2700800\x2701831\x2702000\x2703875\x2704000\x2704829\x2705000\x2712027\x2712800\x272e835\x272f000\x2746027\x2746800\x274a02d\x274a800\x274b02b\x274b800\x2756090\x2756800\x275f88c\x2760036\x2760800\x276f86c\x2770000\x2774029\x2774800\x278682d\x2787000\x27b8063\x27b8800\x27f4827\x27f5000"
U"\x2803027\x2803800\x288208c\x2882800\x28a308f\x28a3800\x28b4827\x28b5000\x28b5833\x28b6000\x28b682f\x28b7000\x29a0836\x29a1000\x29a186c\x29a2040\x29a284a\x29a3000\x29a6054\x29a6800\x29e0829\x29e2800\x2b6d82b\x2b6e000\x2c78825\x2c79000\x2c7c825\x2c7d000\x2f3d025\x2f3d800\x2f7f035\x2f7f840"
U"\x2f80000\x2f86025\x2f86827\x2f87029\x2f87800\x2f88027\x2f88800\x3168031\x3168800\x317f036\x317f800\x31a6033\x31a6800\x33e9031\x33e9800\x368f002\x368f800\x3783031\x3783800\x39cb035\x39cb800\x3b3f063\x3b3f800\x3b4a864\x3b4b000\x3cf688d\x3cf7000\x404302b\x4043800\x4216075\x4216800\x4657027"
U"\x4657800\x4659827\x465a000\x4698027\x4698800\x4907035\x4907800\x4a54835\x4a55000\x4b1086c\x4b11000\x4b2302f\x4b23800\x4b26063\x4b26800\x4b3c02f\x4b3c800\x4b7b002\x4b7b800\x5310002\x5310825\x5311027\x5311829\x531202b\x531282d\x531302f\x5313831\x5314033\x5314835\x5315000\x5373025\x5373827"
U"\x5374029\x537482b\x537502d\x537582f\x5376031\x5376833\x5377035\x5377802\x5378000\x5418016\x541881b\x5419020\x541980c\x541a010\x541a814\x541b000\x5468002\x5468825\x5469027\x5469829\x546a02b\x546a82d\x546b02f\x546b831\x546c033\x546c835\x546d000\x5480002\x5480825\x5481027\x5481829\x548202b"
U"\x548282d\x548302f\x5483831\x5484033\x5484835\x5485000\x54e8002\x54e8825\x54e9027\x54e9829\x54ea02b\x54ea82d\x54eb02f\x54eb831\x54ec033\x54ec835\x54ed000\x54f8002\x54f8825\x54f9027\x54f9829\x54fa02b\x54fa82d\x54fb02f\x54fb831\x54fc033\x54fc835\x54fd000\x5528002\x5528825\x5529027\x5529829"
U"\x552a02b\x552a82d\x552b02f\x552b831\x552c033\x552c835\x552d000\x55f8002\x55f8825\x55f9027\x55f9829\x55fa02b\x55fa82d\x55fb02f\x55fb831\x55fc033\x55fc835\x55fd000\x7cb5829\x7cb6000\x7cb9836\x7cba000\x7cbc027\x7cbc800\x7cd9002\x7cd9800\x7ce882f\x7ce9000\x7ce982f\x7cea000\x7cfe836\x7cff000"
U"\x7f88002\x7f88825\x7f89027\x7f89829\x7f8a02b\x7f8a82d\x7f8b02f\x7f8b831\x7f8c033\x7f8c835\x7f8d000\x8083825\x8084027\x8084829\x808502b\x808582d\x808602f\x8086831\x8087033\x8087835\x8088036\x8088840\x808904a\x8089854\x808a05e\x808a85f\x808b060\x808b861\x808c062\x808c863\x808d064\x808d865"
U"\x808e066\x808e867\x808f068\x808f869\x809006a\x809086b\x809106c\x809186d\x809206e\x809286f\x8093070\x8093871\x8094072\x8094873\x8095074\x8095875\x8096076\x8096877\x8097078\x8097879\x809807a\x809887b\x809907c\x809987d\x809a000\x80a0016\x80a081b\x80a1025\x80a182d\x80a205e\x80a2867\x80a3070"
U"\x80a3879\x80a402d\x80a4836\x80a505e\x80a5863\x80a6067\x80a686c\x80a7070\x80a782d\x80a8036\x80a885e\x80a9063\x80a9867\x80aa06c\x80aa875\x80ab079\x80ab836\x80ac025\x80ad827\x80af82d\x80b0036\x80b284a\x80b305e\x80b5063\x80b5865\x80b6067\x80b886c\x80b9070\x80b982d\x80ba05e\x80ba81b\x80bb81f"
U"\x80bc020\x80bc800\x80c5002\x80c5816\x80c6000\x8170825\x8171027\x8171829\x817202b\x817282d\x817302f\x8173831\x8174033\x8174835\x8175036\x8175840\x817604a\x8176854\x817705e\x817785f\x8178060\x8178861\x8179062\x8179863\x817a064\x817a865\x817b066\x817b867\x817c068\x817c869\x817d06a\x817d86b"
U"\x817e000\x8190025\x819082d\x8191036\x819185e\x8192000\x81a0862\x81a1000\x81a506b\x81a5800\x81e8825\x81e9027\x81e9836\x81ea040\x81ea863\x81eb000\x8250002\x8250825\x8251027\x8251829\x825202b\x825282d\x825302f\x8253831\x8254033\x8254835\x8255000\x842c025\x842c827\x842d029\x842d836\x842e040"
U"\x842e863\x842f06c\x842f875\x8430000\x843c825\x843d027\x843d829\x843e02b\x843e82d\x843f036\x843f840\x8440000\x8453825\x8454027\x8454829\x845502b\x845602d\x8456836\x8457040\x8457863\x8458000\x847d825\x847e02d\x847e836\x847f040\x847f863\x8480000\x848b025\x848b836\x848c040\x848c863\x848d027"
U"\x848d829\x848e000\x84de024\x84de81b\x84df000\x84e0025\x84e0827\x84e1029\x84e182b\x84e202d\x84e282f\x84e3031\x84e3833\x84e4035\x84e4836\x84e5040\x84e584a\x84e6054\x84e685e\x84e705f\x84e7860\x84e8000\x84e9063\x84e9864\x84ea065\x84ea866\x84eb067\x84eb868\x84ec069\x84ec86a\x84ed06b\x84ed86c"
U"\x84ee06d\x84ee86e\x84ef06f\x84ef870\x84f0071\x84f0872\x84f1073\x84f1874\x84f2075\x84f2876\x84f3077\x84f3878\x84f4079\x84f487a\x84f507b\x84f587c\x84f607d\x84f687e\x84f707f\x84f7881\x84f8082\x84f8884\x84f9085\x84f9886\x84fa087\x84fa888\x84fb00d\x84fb813\x84fc016\x84fc817\x84fd01a\x84fd81b"
U"\x84fe01c\x84fe81f\x84ff020\x84ff822\x8500000\x8520025\x8520827\x8521029\x852182b\x8522036\x8522840\x8523063\x852386c\x852401b\x8524800\x853e825\x853f05e\x853f800\x854e825\x854f036\x854f840\x8550000\x8575825\x857602d\x8576836\x8577040\x8577863\x8578000\x85ac025\x85ac827\x85ad029\x85ad82b"
U"\x85ae036\x85ae840\x85af063\x85af86c\x85b0000\x85bc025\x85bc827\x85bd029\x85bd82b\x85be036\x85be840\x85bf063\x85bf86c\x85c0000\x85d4825\x85d5027\x85d5829\x85d602b\x85d6836\x85d7040\x85d7863\x85d8000\x867d025\x867d82d\x867e036\x867e85e\x867f063\x867f86c\x8680000\x8698002\x8698825\x8699027"
U"\x8699829\x869a02b\x869a82d\x869b02f\x869b831\x869c033\x869c835\x869d000\x86a0002\x86a0825\x86a1027\x86a1829\x86a202b\x86a282d\x86a302f\x86a3831\x86a4033\x86a4835\x86a5000\x8730025\x8730827\x8731029\x873182b\x873202d\x873282f\x8733031\x8733833\x8734035\x8734836\x8735040\x873584a\x8736054"
U"\x873685e\x873705f\x8737860\x8738061\x8738862\x8739063\x8739864\x873a065\x873a866\x873b067\x873b868\x873c069\x873c86a\x873d06b\x873d81b\x873e016\x873e817\x873f01f\x873f800\x878e825\x878f027\x878f829\x879002b\x879082d\x8791036\x8791840\x879204a\x8792863\x879301b\x8793800\x87a8825\x87a9036"
U"\x87a9840\x87aa063\x87aa800\x87e2825\x87e3027\x87e3829\x87e402b\x87e4836\x87e5040\x87e5863\x87e6000\x8829025\x8829827\x882a029\x882a82b\x882b02d\x882b82f\x882c031\x882c833\x882d035\x882d836\x882e040\x882e84a\x882f054\x882f85e\x883005f\x8830860\x8831061\x8831862\x8832063\x883286c\x8833002"
U"\x8833825\x8834027\x8834829\x883502b\x883582d\x883602f\x8836831\x8837033\x8837835\x8838000\x8878002\x8878825\x8879027\x8879829\x887a02b\x887a82d\x887b02f\x887b831\x887c033\x887c835\x887d000\x889b002\x889b825\x889c027\x889c829\x889d02b\x889d82d\x889e02f\x889e831\x889f033\x889f835\x88a0000"
U"\x88e8002\x88e8825\x88e9027\x88e9829\x88ea02b\x88ea82d\x88eb02f\x88eb831\x88ec033\x88ec835\x88ed000\x88f0825\x88f1027\x88f1829\x88f202b\x88f282d\x88f302f\x88f3831\x88f4033\x88f4835\x88f5036\x88f5840\x88f604a\x88f6854\x88f705e\x88f785f\x88f8060\x88f8861\x88f9062\x88f9863\x88fa06c\x88fa800"
U"\x8978002\x8978825\x8979027\x8979829\x897a02b\x897a82d\x897b02f\x897b831\x897c033\x897c835\x897d000\x8a28002\x8a28825\x8a29027\x8a29829\x8a2a02b\x8a2a82d\x8a2b02f\x8a2b831\x8a2c033\x8a2c835\x8a2d000\x8a68002\x8a68825\x8a69027\x8a69829\x8a6a02b\x8a6a82d\x8a6b02f\x8a6b831\x8a6c033\x8a6c835"
U"\x8a6d000\x8b28002\x8b28825\x8b29027\x8b29829\x8b2a02b\x8b2a82d\x8b2b02f\x8b2b831\x8b2c033\x8b2c835\x8b2d000\x8b60002\x8b60825\x8b61027\x8b61829\x8b6202b\x8b6282d\x8b6302f\x8b63831\x8b64033\x8b64835\x8b65000\x8b68002\x8b68825\x8b69027\x8b69829\x8b6a02b\x8b6a82d\x8b6b02f\x8b6b831\x8b6c033"
U"\x8b6c835\x8b6d002\x8b6d825\x8b6e027\x8b6e829\x8b6f02b\x8b6f82d\x8b7002f\x8b70831\x8b71033\x8b71835\x8b72000\x8b98002\x8b98825\x8b99027\x8b99829\x8b9a02b\x8b9a82d\x8b9b02f\x8b9b831\x8b9c033\x8b9c835\x8b9d036\x8b9d840\x8b9e000\x8c70002\x8c70825\x8c71027\x8c71829\x8c7202b\x8c7282d\x8c7302f"
U"\x8c73831\x8c74033\x8c74835\x8c75036\x8c75840\x8c7604a\x8c76854\x8c7705e\x8c7785f\x8c78060\x8c78861\x8c79062\x8c79800\x8ca8002\x8ca8825\x8ca9027\x8ca9829\x8caa02b\x8caa82d\x8cab02f\x8cab831\x8cac033\x8cac835\x8cad000\x8df8002\x8df8825\x8df9027\x8df9829\x8dfa02b\x8dfa82d\x8dfb02f\x8dfb831"
U"\x8dfc033\x8dfc835\x8dfd000\x8e28002\x8e28825\x8e29027\x8e29829\x8e2a02b\x8e2a82d\x8e2b02f\x8e2b831\x8e2c033\x8e2c835\x8e2d025\x8e2d827\x8e2e029\x8e2e82b\x8e2f02d\x8e2f82f\x8e30031\x8e30833\x8e31035\x8e31836\x8e32040\x8e3284a\x8e33054\x8e3385e\x8e3405f\x8e34860\x8e35061\x8e35862\x8e36063"
U"\x8e36800\x8ea8002\x8ea8825\x8ea9027\x8ea9829\x8eaa02b\x8eaa82d\x8eab02f\x8eab831\x8eac033\x8eac835\x8ead000\x8ed0002\x8ed0825\x8ed1027\x8ed1829\x8ed202b\x8ed282d\x8ed302f\x8ed3831\x8ed4033\x8ed4835\x8ed5000\x8ef0002\x8ef0825\x8ef1027\x8ef1829\x8ef202b\x8ef282d\x8ef302f\x8ef3831\x8ef4033"
U"\x8ef4835\x8ef5000\x8fa8002\x8fa8825\x8fa9027\x8fa9829\x8faa02b\x8faa82d\x8fab02f\x8fab831\x8fac033\x8fac835\x8fad000\x8fe0003\x8fe0804\x8fe1005\x8fe1806\x8fe2007\x8fe2808\x8fe3009\x8fe380a\x8fe400b\x8fe480c\x8fe580e\x8fe6010\x8fe6812\x8fe7014\x8fe7815\x8fe8016\x8fe881b\x8fe9820\x8fea003"
U"\x8fea800\x901c025\x901d000\x903c825\x903d000\x911301b\x9113800\x9115827\x9116000\x9185825\x9186000\x9186829\x9187000\x91cc827\x91cd000\x9200027\x9200829\x920102b\x920182d\x920202f\x9202831\x9203033\x9203835\x9204029\x920482b\x920502d\x920582f\x9206031\x9206833\x9207035\x920782b\x920802d"
U"\x920882f\x9209031\x9209833\x920a035\x920a825\x920b027\x920b829\x920c02b\x920c82d\x920d02f\x920d831\x920e033\x920e835\x920f025\x920f827\x9210029\x921082b\x921102d\x9211827\x9212029\x921302b\x921382d\x921402f\x9214831\x9215033\x9215835\x9216025\x9216827\x9217029\x921802b\x921882d\x9219080"
U"\x9219883\x921a025\x921a827\x921b029\x921c02b\x921c82d\x921d029\x921e02b\x922002f\x9220831\x9222033\x9223035\x9225027\x9225829\x922602b\x922682d\x922702f\x9227825\x9228027\x9228829\x922902b\x922a02d\x922b027\x922b829\x922c025\x922c827\x922d017\x922d81f\x922e022\x922e817\x922f01f\x922f810"
U"\x9230016\x9230813\x9231016\x923201b\x9232817\x923301f\x9233854\x923405e\x923482b\x923502d\x923582f\x9236031\x9236833\x9237035\x9237800\xb098002\xb098825\xb099027\xb099829\xb09a02b\xb09a82d\xb09b02f\xb09b831\xb09c033\xb09c835\xb09d000\xb530002\xb530825\xb531027\xb531829\xb53202b\xb53282d"
U"\xb53302f\xb533831\xb534033\xb534835\xb535000\xb560002\xb560825\xb561027\xb561829\xb56202b\xb56282d\xb56302f\xb563831\xb564033\xb564835\xb565000\xb5a8002\xb5a8825\xb5a9027\xb5a9829\xb5aa02b\xb5aa82d\xb5ab02f\xb5ab831\xb5ac033\xb5ac835\xb5ad000\xb5ad836\xb5ae063\xb5ae875\xb5af089\xb5af88c"
U"\xb5b008e\xb5b088f\xb5b1000\xb6b8002\xb6b8825\xb6b9027\xb6b9829\xb6ba02b\xb6ba82d\xb6bb02f\xb6bb831\xb6bc033\xb6bc835\xb6bd000\xb740002\xb740825\xb741027\xb741829\xb74202b\xb74282d\xb74302f\xb743831\xb744033\xb744835\xb745036\xb745837\xb746038\xb746839\xb74703a\xb74783b\xb74803c\xb74883d"
U"\xb74903e\xb74983f\xb74a025\xb74a827\xb74b029\xb74b800\xb7fa025\xb7fa826\xb7fb027\xb7fb800\xe678002\xe678825\xe679027\xe679829\xe67a02b\xe67a82d\xe67b02f\xe67b831\xe67c033\xe67c835\xe67d000\xe960002\xe960825\xe961027\xe961829\xe96202b\xe96282d\xe96302f\xe963831\xe964033\xe964835\xe965036"
U"\xe965837\xe966038\xe966839\xe96703a\xe96783b\xe96803c\xe96883d\xe96903e\xe96983f\xe96a000\xe970002\xe970825\xe971027\xe971829\xe97202b\xe97282d\xe97302f\xe973831\xe974033\xe974835\xe975036\xe975837\xe976038\xe976839\xe97703a\xe97783b\xe97803c\xe97883d\xe97903e\xe97983f\xe97a000\xe9b0025"
U"\xe9b0827\xe9b1029\xe9b182b\xe9b202d\xe9b282f\xe9b3031\xe9b3833\xe9b4035\xe9b4836\xe9b5040\xe9b584a\xe9b6054\xe9b685e\xe9b705f\xe9b7860\xe9b8061\xe9b8862\xe9b9025\xe9b9827\xe9ba029\xe9ba82b\xe9bb02d\xe9bb825\xe9bc02d\xe9bc800\xebe7002\xebe7825\xebe8027\xebe8829\xebe902b\xebe982d\xebea02f"
U"\xebea831\xebeb033\xebeb835\xebec002\xebec825\xebed027\xebed829\xebee02b\xebee82d\xebef02f\xebef831\xebf0033\xebf0835\xebf1002\xebf1825\xebf2027\xebf2829\xebf302b\xebf382d\xebf402f\xebf4831\xebf5033\xebf5835\xebf6002\xebf6825\xebf7027\xebf7829\xebf802b\xebf882d\xebf902f\xebf9831\xebfa033"
U"\xebfa835\xebfb002\xebfb825\xebfc027\xebfc829\xebfd02b\xebfd82d\xebfe02f\xebfe831\xebff033\xebff835\xec00000\xf0a0002\xf0a0825\xf0a1027\xf0a1829\xf0a202b\xf0a282d\xf0a302f\xf0a3831\xf0a4033\xf0a4835\xf0a5000\xf178002\xf178825\xf179027\xf179829\xf17a02b\xf17a82d\xf17b02f\xf17b831\xf17c033"
U"\xf17c835\xf17d000\xf278002\xf278825\xf279027\xf279829\xf27a02b\xf27a82d\xf27b02f\xf27b831\xf27c033\xf27c835\xf27d000\xf2f8802\xf2f9025\xf2f9827\xf2fa029\xf2fa82b\xf2fb02d\xf2fb82f\xf2fc031\xf2fc833\xf2fd035\xf2fd800\xf463825\xf464027\xf464829\xf46502b\xf46582d\xf46602f\xf466831\xf467033"
U"\xf467835\xf468000\xf4a8002\xf4a8825\xf4a9027\xf4a9829\xf4aa02b\xf4aa82d\xf4ab02f\xf4ab831\xf4ac033\xf4ac835\xf4ad000\xf638825\xf639027\xf639829\xf63a02b\xf63a82d\xf63b02f\xf63b831\xf63c033\xf63c835\xf63d036\xf63d840\xf63e04a\xf63e854\xf63f05e\xf63f85f\xf640060\xf640861\xf641062\xf641863"
U"\xf642064\xf642865\xf643066\xf643867\xf644068\xf644869\xf64506a\xf64586b\xf64606c\xf64686d\xf64706e\xf64786f\xf648070\xf648871\xf649072\xf649873\xf64a074\xf64a875\xf64b076\xf64b877\xf64c078\xf64c879\xf64d07a\xf64d87b\xf64e07c\xf64e87d\xf64f07e\xf64f87f\xf65007e\xf65088a\xf65108b\xf651825"
U"\xf652027\xf652829\xf65302b\xf65382d\xf65402f\xf654831\xf655033\xf655835\xf656000\xf656816\xf65701b\xf657820\xf658000\xf658825\xf659027\xf659875\xf65a07e\xf65a800\xf680825\xf681027\xf681829\xf68202b\xf68282d\xf68302f\xf683831\xf684033\xf684835\xf685036\xf685840\xf68604a\xf686854\xf68705e"
U"\xf68785f\xf688060\xf688861\xf689062\xf689863\xf68a064\xf68a865\xf68b066\xf68b867\xf68c068\xf68c869\xf68d06a\xf68d86b\xf68e06c\xf68e86d\xf68f06e\xf68f86f\xf690070\xf690871\xf691072\xf691873\xf692074\xf692875\xf693076\xf693877\xf694078\xf694879\xf69507a\xf69587b\xf69607c\xf69687d\xf697000"
U"\xf697827\xf698029\xf69882b\xf69902d\xf69982f\xf69a031\xf69a833\xf69b035\xf69b836\xf69c066\xf69c868\xf69d06d\xf69d875\xf69e01b\xf69e813\xf69f000\xf880002\xf881025\xf881827\xf882029\xf88282b\xf88302d\xf88382f\xf884031\xf884833\xf885035\xf885802\xf886800\xfdf8002\xfdf8825\xfdf9027\xfdf9829"
U"\xfdfa02b\xfdfa82d\xfdfb02f\xfdfb831\xfdfc033\xfdfc835\xfdfd000\x10000831\x10001000\x1003202b\x10032800\x1007102b\x10071800\x1009082d\x10091000\x10495025\x10495800\x104c184a\x104c2000\x104c6054\x104c6800\x104ce054\x104ce800\x1057502f\x10575800\x1057e829\x1057f000\x1058c829\x1058d000\x111c8027\x111c8800\x114cc029"
U"\x114cc800\x11d8d829\x11d8e000\x1313682b\x13137000\x17c48035\x17c48800", 2215}, valuesOfNumeric_Value},
{"Other_Alphabetic|OAlpha", {U""
U"\x0\x1a2801\x1a3000\x1b1801\x1b8000\x2d8001\x2df000\x2df801\x2e0000\x2e0801\x2e1800\x2e2001\x2e3000\x2e3801\x2e4000\x308001\x30d800\x325801\x32c000\x32c801\x330000\x338001\x338800\x36b001\x36e800\x370801\x372800\x373801\x374800\x376801\x377000\x388801"
U"\x389000\x398001\x3a0000\x3d3001\x3d8800\x40b001\x40c000\x40d801\x412000\x412801\x414000\x414801\x416800\x44b801\x44c000\x46a001\x470000\x471801\x475000\x478001\x482000\x49d001\x49e000\x49f001\x4a6800\x4a7001\x4a8000\x4aa801\x4ac000\x4b1001\x4b2000\x4c0801"
U"\x4c2000\x4df001\x4e2800\x4e3801\x4e4800\x4e5801\x4e6800\x4eb801\x4ec000\x4f1001\x4f2000\x500801\x502000\x51f001\x521800\x523801\x524800\x525801\x526800\x528801\x529000\x538001\x539000\x53a801\x53b000\x540801\x542000\x55f001\x563000\x563801\x565000\x565801"
U"\x566800\x571001\x572000\x57d001\x57e800\x580801\x582000\x59f001\x5a2800\x5a3801\x5a4800\x5a5801\x5a6800\x5ab001\x5ac000\x5b1001\x5b2000\x5c1001\x5c1800\x5df001\x5e1800\x5e3001\x5e4800\x5e5001\x5e6800\x5eb801\x5ec000\x600001\x602800\x61f001\x622800\x623001"
U"\x624800\x625001\x626800\x62a801\x62b800\x631001\x632000\x640801\x642000\x65f001\x662800\x663001\x664800\x665001\x666800\x66a801\x66b800\x671001\x672000\x679801\x67a000\x680001\x682000\x69f001\x6a2800\x6a3001\x6a4800\x6a5001\x6a6800\x6ab801\x6ac000\x6b1001"
U"\x6b2000\x6c0801\x6c2000\x6e7801\x6ea800\x6eb001\x6eb800\x6ec001\x6f0000\x6f9001\x6fa000\x718801\x719000\x71a001\x71d800\x726801\x727000\x758801\x759000\x75a001\x75d000\x75d801\x75e800\x766801\x767000\x7b8801\x7c2000\x7c6801\x7cc000\x7cc801\x7de800\x815801"
U"\x81b800\x81c001\x81c800\x81d801\x81f800\x82b001\x82d000\x82f001\x830800\x831001\x832800\x833801\x837000\x838801\x83a800\x841001\x847000\x847801\x848000\x84d001\x84f000\xb89001\xb8a000\xb99001\xb9a000\xba9001\xbaa000\xbb9001\xbba000\xbdb001\xbe4800\xc42801"
U"\xc43800\xc54801\xc55000\xc90001\xc96000\xc98001\xc9c800\xd0b801\xd0e000\xd2a801\xd2f800\xd30801\xd3a800\xd5f801\xd60800\xd66001\xd67800\xd80001\xd82800\xd9a801\xda2000\xdc0001\xdc1800\xdd0801\xdd5000\xdd6001\xdd7000\xdf3801\xdf9000\xe12001\xe1b800\xee9801"
U"\xefa800\x125b001\x1275000\x16f0001\x1700000\x533a001\x533e000\x534f001\x5350000\x5401001\x5401800\x5405801\x5406000\x5411801\x5414000\x5440001\x5441000\x545a001\x5462000\x5462801\x5463000\x547f801\x5480000\x5493001\x5495800\x54a3801\x54a9800\x54c0001\x54c2000\x54da001\x54e0000\x54f2801"
U"\x54f3000\x5514801\x551b800\x5521801\x5522000\x5526001\x5527000\x553d801\x553f000\x5558001\x5558800\x5559001\x555a800\x555b801\x555c800\x555f001\x555f800\x5575801\x5578000\x557a801\x557b000\x55f1801\x55f5800\x7d8f001\x7d8f800\x81bb001\x81bd800\x8500801\x8502000\x8502801\x8503800\x8506001"
U"\x8508000\x8692001\x8694000\x86b4801\x86b5000\x8755801\x8756800\x877d001\x877e800\x8800001\x8801800\x881c001\x8823000\x8839801\x883a800\x8840001\x8841800\x8858001\x885c800\x8861001\x8861800\x8880001\x8881800\x8893801\x8899800\x88a2801\x88a3800\x88c0001\x88c1800\x88d9801\x88e0000\x88e7001"
U"\x88e8000\x8916001\x891a800\x891b801\x891c000\x891f001\x891f800\x8920801\x8921000\x896f801\x8974800\x8980001\x8982000\x899f001\x89a2800\x89a3801\x89a4800\x89a5801\x89a6800\x89ab801\x89ac000\x89b1001\x89b2000\x89dc001\x89e0800\x89e1001\x89e1800\x89e2801\x89e3000\x89e3801\x89e5800\x89e6001"
U"\x89e7000\x8a1a801\x8a21000\x8a21801\x8a23000\x8a58001\x8a61000\x8ad7801\x8adb000\x8adc001\x8adf800\x8aee001\x8aef000\x8b18001\x8b1f800\x8b20001\x8b20800\x8b55801\x8b5b000\x8b8e801\x8b95800\x8c16001\x8c1c800\x8c98001\x8c9b000\x8c9b801\x8c9c800\x8c9d801\x8c9e800\x8ca0001\x8ca0800\x8ca1001"
U"\x8ca1800\x8ce8801\x8cec000\x8ced001\x8cf0000\x8cf2001\x8cf2800\x8d00801\x8d05800\x8d1a801\x8d1d000\x8d1d801\x8d1f800\x8d28801\x8d2e000\x8d45001\x8d4c000\x8db0001\x8db4000\x8e17801\x8e1b800\x8e1c001\x8e1f800\x8e49001\x8e54000\x8e54801\x8e5b800\x8e98801\x8e9b800\x8e9d001\x8e9d800\x8e9e001"
U"\x8e9f000\x8e9f801\x8ea1000\x8ea1801\x8ea2000\x8ea3801\x8ea4000\x8ec5001\x8ec7800\x8ec8001\x8ec9000\x8ec9801\x8ecb800\x8f79801\x8f7b800\x8f80001\x8f81000\x8f81801\x8f82000\x8f9a001\x8f9d800\x8f9f001\x8fa0800\xb08f001\xb097800\xb7a7801\xb7a8000\xb7a8801\xb7c4000\xb7c7801\xb7c9800\xb7f8001"
U"\xb7f9000\xde4f001\xde4f800\xf000001\xf003800\xf004001\xf00c800\xf00d801\xf011000\xf011801\xf012800\xf013001\xf015800\xf047801\xf048000\xf371801\xf372000\xf373001\xf373800\xf377001\xf378000\xf37a801\xf37b000\xf4a3801\xf4a4000\xf898001\xf8a5000\xf8a8001\xf8b5000\xf8b8001\xf8c5000", 511}, binaryValues},
{"Other_Default_Ignorable_Code_Point|ODI", {U"\x0\x1a7801\x1a8000\x8af801\x8b0800\xbda001\xbdb000\x1032801\x1033000\x18b2001\x18b2800\x7fd0001\x7fd0800\x7ff8001\x7ffc800\x70000001\x70000800\x70001001\x70010000\x70040001\x70080000\x700f8001\x70800000", 23}, binaryValues},
{"Other_Grapheme_Extend|OGr_Ext", {U""
U"\x0\x4df001\x4df800\x4eb801\x4ec000\x59f001\x59f800\x5ab801\x5ac000\x5df001\x5df800\x5eb801\x5ec000\x660001\x660800\x661001\x661800\x663801\x664800\x665001\x666000\x66a801\x66b800\x69f001\x69f800\x6ab801\x6ac000\x6e7801\x6e8000\x6ef801\x6f0000\xb8a801"
U"\xb8b000\xb9a001\xb9a800\xd9a801\xd9b000\xd9d801\xd9e000\xd9e801\xd9f000\xda1801\xda2800\xdd5001\xdd5800\xdf9001\xdfa000\x1006001\x1006800\x1817001\x1818000\x54a9801\x54aa000\x54e0001\x54e0800\x7fcf001\x7fd0000\x88e0001\x88e0800\x891a801\x891b000\x899f001\x899f800\x89a6801"
U"\x89a7000\x89ab801\x89ac000\x89dc001\x89dc800\x89e1001\x89e1800\x89e2801\x89e3000\x89e3801\x89e5000\x89e7801\x89e8000\x8a58001\x8a58800\x8a5e801\x8a5f000\x8ad7801\x8ad8000\x8b5b001\x8b5b800\x8c98001\x8c98800\x8c9e801\x8c9f000\x8fa0801\x8fa1000\xb7f8001\xb7f9000\xe8b2801\xe8b3800\xe8b6801"
U"\xe8b9800\x70010001\x70040000", 99}, binaryValues},
{"Other_ID_Continue|OIDC", {U"\x0\x5b801\x5c000\x1c3801\x1c4000\x9b4801\x9b9000\xced001\xced800\x1006001\x1007000\x187d801\x187e000\x7fb2801\x7fb3000", 15}, binaryValues},
{"Other_ID_Start|OIDS", {U"\x0\xc42801\xc43800\x108c001\x108c800\x1097001\x1097800\x184d801\x184e800", 9}, binaryValues},
{"Other_Lowercase|OLower", {U""
U"\x0\x55001\x55800\x5d001\x5d800\x158001\x15c800\x160001\x161000\x170001\x172800\x1a2801\x1a3000\x1bd001\x1bd800\x87e001\x87e800\xe96001\xeb5800\xebc001\xebc800\xecd801\xee0000\x1038801\x1039000\x103f801\x1040000\x1048001\x104e800\x10b8001\x10c0000\x1268001"
U"\x1275000\x163e001\x163f000\x534e001\x534f000\x53b8001\x53b8800\x53f8801\x53fa800\x53fc001\x53fd000\x55ae001\x55b0000\x55b4801\x55b5000\x83c0001\x83c0800\x83c1801\x83c3000\x83c3801\x83d8800\x83d9001\x83dd800\xf018001\xf037000", 57}, binaryValues},
{"Other_Math|OMath", {U""
U"\x0\x2f001\x2f800\x1e8001\x1e9800\x1ea801\x1eb000\x1f8001\x1f9000\x1fa001\x1fb000\x100b001\x100b800\x1019001\x101a800\x1020001\x1020800\x1030801\x1032800\x103e801\x103f800\x1046801\x1047800\x1068001\x106e800\x1070801\x1071000\x1072801\x1073800\x1075801\x1078000\x1081001"
U"\x1081800\x1083801\x1084000\x1085001\x108a000\x108a801\x108b000\x108c801\x108f000\x1092001\x1092800\x1094001\x1095000\x1096001\x1097000\x1097801\x1099000\x1099801\x109c800\x109e001\x10a0000\x10a2801\x10a5000\x10ca801\x10cd000\x10ce001\x10d0000\x10d0801\x10d1800\x10d2001\x10d3000\x10d3801"
U"\x10d4000\x10d4801\x10d7000\x10d8001\x10d9000\x10db001\x10dc000\x10de001\x10e7000\x10e8001\x10e9000\x10e9801\x10ea000\x10ea801\x10ee000\x10ee801\x10ef000\x10f2001\x10f3000\x1184001\x1186000\x11da001\x11db000\x11db801\x11dc000\x11e8001\x11e8800\x11f1001\x11f1800\x12d0001\x12d1000\x12d7001"
U"\x12db800\x12de001\x12e0800\x12e3001\x12e4000\x12e5001\x12e6000\x12e7801\x12ea000\x12f1001\x12f1800\x12f2001\x12f2800\x12f3801\x12f6800\x1302801\x1303800\x1320001\x1320800\x1321001\x1321800\x1330001\x1332000\x1336801\x1337800\x13e2801\x13e3800\x13f3001\x13f8000\x14c1801\x14cc800\x14ec001"
U"\x14ee000\x14fe001\x14ff000\x7f30801\x7f31000\x7f31801\x7f32000\x7f34001\x7f34800\x7f9e001\x7f9e800\x7f9f001\x7f9f800\xea00001\xea2a800\xea2b001\xea4e800\xea4f001\xea50000\xea51001\xea51800\xea52801\xea53800\xea54801\xea56800\xea57001\xea5d000\xea5d801\xea5e000\xea5e801\xea62000\xea62801"
U"\xea83000\xea83801\xea85800\xea86801\xea8a800\xea8b001\xea8e800\xea8f001\xea9d000\xea9d801\xea9f800\xeaa0001\xeaa2800\xeaa3001\xeaa3800\xeaa5001\xeaa8800\xeaa9001\xeb53000\xeb54001\xeb60800\xeb61001\xeb6d800\xeb6e001\xeb7d800\xeb7e001\xeb8a800\xeb8b001\xeb9a800\xeb9b001\xeba7800\xeba8001"
U"\xebb7800\xebb8001\xebc4800\xebc5001\xebd4800\xebd5001\xebe1800\xebe2001\xebe6000\xebe7001\xec00000\xf700001\xf702000\xf702801\xf710000\xf710801\xf711800\xf712001\xf712800\xf713801\xf714000\xf714801\xf719800\xf71a001\xf71c000\xf71c801\xf71d000\xf71d801\xf71e000\xf721001\xf721800\xf723801"
U"\xf724000\xf724801\xf725000\xf725801\xf726000\xf726801\xf728000\xf728801\xf729800\xf72a001\xf72a800\xf72b801\xf72c000\xf72c801\xf72d000\xf72d801\xf72e000\xf72e801\xf72f000\xf72f801\xf730000\xf730801\xf731800\xf732001\xf732800\xf733801\xf735800\xf736001\xf739800\xf73a001\xf73c000\xf73c801"
U"\xf73e800\xf73f001\xf73f800\xf740001\xf745000\xf745801\xf74e000\xf750801\xf752000\xf752801\xf755000\xf755801\xf75e000", 269}, binaryValues},
{"Other_Uppercase|OUpper", {U"\x0\x10b0001\x10b8000\x125b001\x1268000\xf898001\xf8a5000\xf8a8001\xf8b5000\xf8b8001\xf8c5000", 11}, binaryValues},
{"Pattern_Syntax|Pat_Syn", {U""
U"\x0\x10801\x18000\x1d001\x20800\x2d801\x2f800\x30001\x30800\x3d801\x3f800\x50801\x54000\x54801\x55000\x55801\x56800\x57001\x57800\x58001\x59000\x5b001\x5b800\x5d801\x5e000\x5f801\x60000\x6b801\x6c000\x7b801\x7c000\x1008001"
U"\x1014000\x1018001\x101f800\x1020801\x102a000\x102a801\x102f800\x10c8001\x1230000\x1280001\x13bb000\x13ca001\x1600000\x1700001\x1740000\x1800801\x1802000\x1804001\x1810800\x1818001\x1818800\x7e9f001\x7ea0000\x7f22801\x7f23800", 57}, binaryValues},
{"Pattern_White_Space|Pat_WS", {U"\x0\x4801\x7000\x10001\x10800\x42801\x43000\x1007001\x1008000\x1014001\x1015000", 11}, binaryValues},
{"Prepended_Concatenation_Mark|PCM", {U"\x0\x300001\x303000\x36e801\x36f000\x387801\x388000\x448001\x449000\x471001\x471800\x885e801\x885f000\x8866801\x8867000", 15}, binaryValues},
{"Quotation_Mark|QMark", {U"\x0\x11001\x11800\x13801\x14000\x55801\x56000\x5d801\x5e000\x100c001\x1010000\x101c801\x101d800\x1721001\x1721800\x1806001\x1808000\x180e801\x1810000\x7f20801\x7f22800\x7f81001\x7f81800\x7f83801\x7f84000\x7fb1001\x7fb2000", 27}, binaryValues},
{"Radical|Radical", {U"\x0\x1740001\x174d000\x174d801\x177a000\x1780001\x17eb000", 7}, binaryValues},
{"Regional_Indicator|RI", {U"\x0\xf8f3001\xf900000", 3}, binaryValues},
{"Script|sc", {U""
U"\x1\x20802\x2d801\x30802\x3d801\x55002\x55801\x5d002\x5d801\x60002\x6b801\x6c002\x7b801\x7c002\x15c801\x170002\x172801\x175023\x176001\x180029\x1b8003\x1ba001\x1ba803\x1bc000\x1bd003\x1bf001\x1bf803\x1c0000\x1c2003\x1c2801\x1c3003\x1c3801"
U"\x1c4003\x1c5800\x1c6003\x1c6800\x1c7003\x1d1000\x1d1803\x1f1037\x1f8003\x200004\x242829\x243804\x298000\x298805\x2ab800\x2ac805\x2c5800\x2c6805\x2c8000\x2c8806\x2e4000\x2e8006\x2f5800\x2f7806\x2fa800\x300007\x302801\x303007\x306001\x306807\x30d801\x30e007"
U"\x30f801\x310007\x320001\x320807\x325829\x32b007\x338029\x338807\x36e801\x36f007\x380008\x387000\x387808\x3a5800\x3a6808\x3a8007\x3c0009\x3d9000\x3e0042\x3fd800\x3fe842\x400052\x417000\x418052\x41f800\x42005f\x42e000\x42f05f\x42f800\x430008\x435800\x438007"
U"\x449000\x44b807\x471001\x471807\x48000a\x4a8829\x4aa80a\x4b2001\x4b300a\x4c000b\x4c2000\x4c280b\x4c6800\x4c780b\x4c8800\x4c980b\x4d4800\x4d500b\x4d8800\x4d900b\x4d9800\x4db00b\x4dd000\x4de00b\x4e2800\x4e380b\x4e4800\x4e580b\x4e7800\x4eb80b\x4ec000\x4ee00b"
U"\x4ef000\x4ef80b\x4f2000\x4f300b\x4ff800\x50080c\x502000\x50280c\x505800\x50780c\x508800\x50980c\x514800\x51500c\x518800\x51900c\x51a000\x51a80c\x51b800\x51c00c\x51d000\x51e00c\x51e800\x51f00c\x521800\x52380c\x524800\x52580c\x527000\x52880c\x529000\x52c80c"
U"\x52e800\x52f00c\x52f800\x53300c\x53b800\x54080d\x542000\x54280d\x547000\x54780d\x549000\x54980d\x554800\x55500d\x558800\x55900d\x55a000\x55a80d\x55d000\x55e00d\x563000\x56380d\x565000\x56580d\x567000\x56800d\x568800\x57000d\x572000\x57300d\x579000\x57c80d"
U"\x580000\x58080e\x582000\x58280e\x586800\x58780e\x588800\x58980e\x594800\x59500e\x598800\x59900e\x59a000\x59a80e\x59d000\x59e00e\x5a2800\x5a380e\x5a4800\x5a580e\x5a7000\x5aa80e\x5ac000\x5ae00e\x5af000\x5af80e\x5b2000\x5b300e\x5bc000\x5c100f\x5c2000\x5c280f"
U"\x5c5800\x5c700f\x5c8800\x5c900f\x5cb000\x5cc80f\x5cd800\x5ce00f\x5ce800\x5cf00f\x5d0000\x5d180f\x5d2800\x5d400f\x5d5800\x5d700f\x5dd000\x5df00f\x5e1800\x5e300f\x5e4800\x5e500f\x5e7000\x5e800f\x5e8800\x5eb80f\x5ec000\x5f300f\x5fd800\x600010\x606800\x607010"
U"\x608800\x609010\x614800\x615010\x61d000\x61e010\x622800\x623010\x624800\x625010\x627000\x62a810\x62b800\x62c010\x62d800\x62e010\x62f000\x630010\x632000\x633010\x638000\x63b810\x640011\x646800\x647011\x648800\x649011\x654800\x655011\x65a000\x65a811\x65d000"
U"\x65e011\x662800\x663011\x664800\x665011\x667000\x66a811\x66b800\x66e011\x66f800\x670011\x672000\x673011\x678000\x678811\x67a000\x680012\x686800\x687012\x688800\x689012\x6a2800\x6a3012\x6a4800\x6a5012\x6a8000\x6aa012\x6b2000\x6b3012\x6c0000\x6c0813\x6c2000"
U"\x6c2813\x6cb800\x6cd013\x6d9000\x6d9813\x6de000\x6de813\x6df000\x6e0013\x6e3800\x6e5013\x6e5800\x6e7813\x6ea800\x6eb013\x6eb800\x6ec013\x6f0000\x6f3013\x6f8000\x6f9013\x6fa800\x700814\x71d800\x71f801\x720014\x72e000\x740815\x741800\x742015\x742800\x743015"
U"\x745800\x746015\x752000\x752815\x753000\x753815\x75f000\x760015\x762800\x763015\x763800\x764015\x767800\x768015\x76d000\x76e015\x770000\x780016\x7a4000\x7a4816\x7b6800\x7b8816\x7cc000\x7cc816\x7de800\x7df016\x7e6800\x7e7016\x7ea801\x7ec816\x7ed800\x800017"
U"\x850018\x863000\x863818\x864000\x866818\x867000\x868018\x87d801\x87e018\x880019\x90001a\x924800\x92501a\x927000\x92801a\x92b800\x92c01a\x92c800\x92d01a\x92f000\x93001a\x944800\x94501a\x947000\x94801a\x958800\x95901a\x95b000\x95c01a\x95f800\x96001a\x960800"
U"\x96101a\x963000\x96401a\x96b800\x96c01a\x988800\x98901a\x98b000\x98c01a\x9ad800\x9ae81a\x9be800\x9c001a\x9cd000\x9d001b\x9fb000\x9fc01b\x9ff000\xa0001c\xb4001d\xb4e800\xb5001e\xb75801\xb7701e\xb7c800\xb8002a\xb8b000\xb8f82a\xb9002b\xb9a801\xb9b800\xba002c"
U"\xbaa000\xbb002d\xbb6800\xbb702d\xbb8800\xbb902d\xbba000\xbc001f\xbef000\xbf001f\xbf5000\xbf801f\xbfd000\xc00020\xc01001\xc02020\xc02801\xc03020\xc0d000\xc10020\xc3c800\xc40020\xc55800\xc5801c\xc7b000\xc8002e\xc8f800\xc9002e\xc96000\xc9802e\xc9e000\xca002e"
U"\xca0800\xca202e\xca802f\xcb7000\xcb802f\xcba800\xcc0038\xcd6000\xcd8038\xce5000\xce8038\xced800\xcef038\xcf001f\xd00036\xd0e000\xd0f036\xd1004e\xd2f800\xd3004e\xd3e800\xd3f84e\xd45000\xd4804e\xd4d000\xd5004e\xd57000\xd58029\xd6f000\xd70029\xd76000\xd8003e"
U"\xda6800\xda703e\xdc0043\xde005d\xdfa000\xdfe05d\xe00044\xe1c000\xe1d844\xe25000\xe26844\xe28045\xe40004\xe45800\xe48018\xe5d800\xe5e818\xe60043\xe64000\xe68029\xe69801\xe6a029\xe70801\xe71029\xe74801\xe76829\xe77001\xe7a029\xe7a801\xe7c029\xe7d001\xe7d800"
U"\xe80002\xe93003\xe95804\xe96002\xeae803\xeb1002\xeb3003\xeb5802\xebc004\xebc802\xedf803\xee0029\xf00002\xf80003\xf8b000\xf8c003\xf8f000\xf90003\xfa3000\xfa4003\xfa7000\xfa8003\xfac000\xfac803\xfad000\xfad803\xfae000\xfae803\xfaf000\xfaf803\xfbf000\xfc0003"
U"\xfda800\xfdb003\xfe2800\xfe3003\xfea000\xfeb003\xfee000\xfee803\xff8000\xff9003\xffa800\xffb003\xfff800\x1000001\x1006029\x1007001\x1032800\x1033001\x1038802\x1039000\x103a001\x103f802\x1040001\x1047800\x1048002\x104e800\x1050001\x1061000\x1068029\x1078800\x1080001\x1093003"
U"\x1093801\x1095002\x1096001\x1099002\x1099801\x10a7002\x10a7801\x10b0002\x10c4801\x10c6000\x10c8001\x1215000\x1220001\x1225800\x1230001\x1400035\x1480001\x15ba000\x15bb001\x1600039\x1630002\x1640037\x167a000\x167c837\x1680018\x1693000\x1693818\x1694000\x1696818\x1697000\x169803a\x16b4000"
U"\x16b783a\x16b8800\x16bf83a\x16c001a\x16cb800\x16d001a\x16d3800\x16d401a\x16d7800\x16d801a\x16db800\x16dc01a\x16df800\x16e001a\x16e3800\x16e401a\x16e7800\x16e801a\x16eb800\x16ec01a\x16ef800\x16f0004\x1700001\x172f000\x1740024\x174d000\x174d824\x177a000\x1780024\x17eb000\x17f8001\x1802824"
U"\x1803001\x1803824\x1804001\x1810824\x1815029\x1817019\x1818001\x181c024\x181e001\x1820000\x1820821\x184b800\x184c829\x184d801\x184e821\x1850001\x1850822\x187d801\x187e822\x1880000\x1882823\x1898000\x1898819\x18c7800\x18c8001\x18d0023\x18e0001\x18f3000\x18f7801\x18f8022\x1900019\x190f800"
U"\x1910001\x1930019\x193f801\x1968022\x197f801\x1980022\x19ac001\x1a00024\x26e0001\x2700024\x5000025\x5246800\x5248025\x5263800\x5268053\x5280046\x5316000\x5320004\x5350054\x537c000\x5380001\x5391002\x53c4001\x53c5802\x53ee800\x53f8802\x540003b\x5416800\x5418001\x541d000\x5420041\x543c000"
U"\x5440047\x5463000\x5467047\x546d000\x547000a\x5480048\x5497001\x5497848\x5498049\x54aa000\x54af849\x54b0019\x54be800\x54c0055\x54e7000\x54e7801\x54e8055\x54ed000\x54ef055\x54f0017\x54ff800\x550004d\x551b800\x552004d\x5527000\x552804d\x552d000\x552e04d\x5530017\x554004f\x5561800\x556d84f"
U"\x5570056\x557b800\x558081a\x5583800\x558481a\x5587800\x558881a\x558b800\x559001a\x5593800\x559401a\x5597800\x5598002\x55ad801\x55ae002\x55b2803\x55b3002\x55b5001\x55b6000\x55b801b\x55e0056\x55f7000\x55f8056\x55fd000\x5600019\x6bd2000\x6bd8019\x6be3800\x6be5819\x6bfe000\x7c80024\x7d37000"
U"\x7d38024\x7d6d000\x7d80002\x7d83800\x7d89805\x7d8c000\x7d8e806\x7d9b800\x7d9c006\x7d9e800\x7d9f006\x7d9f800\x7da0006\x7da1000\x7da1806\x7da2800\x7da3006\x7da8007\x7e9f001\x7ea0007\x7ee8000\x7ef8007\x7f00029\x7f08001\x7f0d000\x7f10029\x7f17004\x7f18001\x7f29800\x7f2a001\x7f33800\x7f34001"
U"\x7f36000\x7f38007\x7f3a800\x7f3b007\x7f7e800\x7f7f801\x7f80000\x7f80801\x7f90802\x7f9d801\x7fa0802\x7fad801\x7fb3022\x7fb8001\x7fb8822\x7fcf001\x7fd0019\x7fdf800\x7fe1019\x7fe4000\x7fe5019\x7fe8000\x7fe9019\x7fec000\x7fed019\x7fee800\x7ff0001\x7ff3800\x7ff4001\x7ff7800\x7ffc801\x7fff000"
U"\x8000030\x8006000\x8006830\x8013800\x8014030\x801d800\x801e030\x801f000\x801f830\x8027000\x8028030\x802f000\x8040030\x807d800\x8080001\x8081800\x8083801\x809a000\x809b801\x80a0003\x80c7800\x80c8001\x80ce800\x80d0003\x80d0800\x80e8001\x80fe829\x80ff000\x814004a\x814e800\x815004b\x8168800"
U"\x8170029\x8170801\x817e000\x8180026\x8192000\x8196826\x8198027\x81a5800\x81a8078\x81bd800\x81c0031\x81cf000\x81cf831\x81d003c\x81e2000\x81e403c\x81eb000\x8200028\x8228032\x8240033\x824f000\x8250033\x8255000\x8258088\x826a000\x826c088\x827e000\x828006a\x8294000\x8298067\x82b2000\x82b7867"
U"\x82b80a1\x82bd800\x82be0a1\x82c5800\x82c60a1\x82c9800\x82ca0a1\x82cb000\x82cb8a1\x82d1000\x82d18a1\x82d9000\x82d98a1\x82dd000\x82dd8a1\x82de800\x82e00a9\x82fa000\x830006e\x839b800\x83a006e\x83ab000\x83b006e\x83b4000\x83c0002\x83c3000\x83c3802\x83d8800\x83d9002\x83dd800\x8400034\x8403000"
U"\x8404034\x8404800\x8405034\x841b000\x841b834\x841c800\x841e034\x841e800\x841f834\x8420057\x842b000\x842b857\x8430076\x8440075\x844f800\x8453875\x8458000\x8470080\x8479800\x847a080\x847b000\x847d880\x8480040\x848e000\x848f840\x849004c\x849d000\x849f84c\x84a00ab\x84ad000\x84c0062\x84d0061"
U"\x84dc000\x84de061\x84e8000\x84e9061\x850003d\x8502000\x850283d\x8503800\x850603d\x850a000\x850a83d\x850c000\x850c83d\x851b000\x851c03d\x851d800\x851f83d\x8524800\x852803d\x852c800\x8530058\x8540074\x8550000\x8560070\x8573800\x8575870\x857b800\x8580050\x859b000\x859c850\x85a0059\x85ab000"
U"\x85ac059\x85b005a\x85b9800\x85bc05a\x85c0079\x85c9000\x85cc879\x85ce800\x85d4879\x85d8000\x860005b\x8624800\x8640082\x8659800\x8660082\x8679800\x867d082\x8680092\x8694000\x8698092\x869d000\x86a00a4\x86b3000\x86b48a4\x86c3000\x86c70a4\x86c8000\x8730007\x873f800\x874009c\x8755000\x875589c"
U"\x8757000\x875809c\x8759000\x8761007\x8764000\x8768007\x876c800\x877d007\x8780094\x8794000\x8798093\x87ad000\x87b809e\x87c5000\x87d8099\x87e6000\x87f0095\x87fb800\x880005e\x8827000\x882905e\x883b000\x883f85e\x884005c\x8861800\x886685c\x8867000\x8868065\x8874800\x8878065\x887d000\x8880060"
U"\x889a800\x889b060\x88a4000\x88a806f\x88bb800\x88c0064\x88f0000\x88f0813\x88fa800\x890006d\x8909000\x890986d\x8921000\x8940081\x8943800\x8944081\x8944800\x8945081\x8947000\x8947881\x894f000\x894f881\x8955000\x895807b\x8975800\x897807b\x897d000\x898006b\x8982000\x898286b\x8986800\x898786b"
U"\x8988800\x898986b\x8994800\x899506b\x8998800\x899906b\x899a000\x899a86b\x899d000\x899d829\x899e06b\x89a2800\x89a386b\x89a4800\x89a586b\x89a7000\x89a806b\x89a8800\x89ab86b\x89ac000\x89ae86b\x89b2000\x89b306b\x89b6800\x89b806b\x89ba800\x89c00aa\x89c5000\x89c58aa\x89c6000\x89c70aa\x89c7800"
U"\x89c80aa\x89db000\x89db8aa\x89e0800\x89e10aa\x89e1800\x89e28aa\x89e3000\x89e38aa\x89e5800\x89e60aa\x89eb000\x89eb8aa\x89ec800\x89f08aa\x89f1800\x8a00087\x8a2e000\x8a2e887\x8a31000\x8a4007c\x8a64000\x8a6807c\x8a6d000\x8ac007a\x8adb000\x8adc07a\x8aef000\x8b00072\x8b22800\x8b28072\x8b2d000"
U"\x8b30020\x8b36800\x8b40066\x8b5d000\x8b60066\x8b65000\x8b68017\x8b72000\x8b8007e\x8b8d800\x8b8e87e\x8b96000\x8b9807e\x8ba3800\x8c0008e\x8c1e000\x8c5007d\x8c79800\x8c7f87d\x8c8009a\x8c83800\x8c8489a\x8c85000\x8c8609a\x8c8a000\x8c8a89a\x8c8b800\x8c8c09a\x8c9b000\x8c9b89a\x8c9c800\x8c9d89a"
U"\x8ca3800\x8ca809a\x8cad000\x8cd0096\x8cd4000\x8cd5096\x8cec000\x8ced096\x8cf2800\x8d0008d\x8d24000\x8d2808c\x8d51800\x8d5801c\x8d60077\x8d7c800\x8d8000a\x8d85000\x8db0064\x8db4000\x8de00a8\x8df1000\x8df80a8\x8dfd000\x8e00085\x8e04800\x8e05085\x8e1b800\x8e1c085\x8e23000\x8e28085\x8e36800"
U"\x8e38086\x8e48000\x8e49086\x8e54000\x8e54886\x8e5b800\x8e8008a\x8e83800\x8e8408a\x8e85000\x8e8588a\x8e9b800\x8e9d08a\x8e9d800\x8e9e08a\x8e9f000\x8e9f88a\x8ea4000\x8ea808a\x8ead000\x8eb008f\x8eb3000\x8eb388f\x8eb4800\x8eb508f\x8ec7800\x8ec808f\x8ec9000\x8ec988f\x8ecc800\x8ed008f\x8ed5000"
U"\x8ed80ad\x8eee000\x8ef00ad\x8ef5000\x8f70090\x8f7c800\x8f800a2\x8f88800\x8f890a2\x8f9d800\x8f9f0a2\x8fad800\x8fd8053\x8fd8800\x8fe000f\x8ff9000\x8fff80f\x900003f\x91cd000\x920003f\x9237800\x923803f\x923a800\x924003f\x92a2000\x97c809d\x97f9800\x9800051\x9a2b000\x9a30051\xa1fd800\xa20007f"
U"\xa323800\xb0800a5\xb09d000\xb400054\xb51c800\xb520073\xb52f800\xb530073\xb535000\xb537073\xb53809f\xb55f800\xb56009f\xb565000\xb568068\xb577000\xb578068\xb57b000\xb58006c\xb5a3000\xb5a806c\xb5ad000\xb5ad86c\xb5b1000\xb5b186c\xb5bc000\xb5be86c\xb5c8000\xb6a00a6\xb6bd000\xb720091\xb74d800"
U"\xb7500ae\xb75c800\xb75d8ae\xb76a000\xb780063\xb7a5800\xb7a7863\xb7c4000\xb7c7863\xb7d0000\xb7f0089\xb7f088b\xb7f1024\xb7f209b\xb7f2800\xb7f8024\xb7fb800\xb800089\xc58009b\xc66b000\xc67f89b\xc680089\xc68f800\xc6c0089\xc6f9800\xd7f8022\xd7fa000\xd7fa822\xd7fe000\xd7fe822\xd7ff800\xd800022"
U"\xd800821\xd890022\xd891800\xd899021\xd899800\xd8a8021\xd8a9800\xd8aa822\xd8ab000\xd8b2022\xd8b4000\xd8b808b\xd97e000\xde00069\xde35800\xde38069\xde3e800\xde40069\xde44800\xde48069\xde4d000\xde4e069\xde50001\xde52000\xe600001\xe67e800\xe680001\xe75a000\xe75d001\xe768800\xe770001\xe778800"
U"\xe780029\xe797000\xe798029\xe7a3800\xe7a8001\xe7e2000\xe800001\xe87b000\xe880001\xe893800\xe894801\xe8b3829\xe8b5001\xe8bd829\xe8c1801\xe8c2829\xe8c6001\xe8d5029\xe8d7001\xe8f5800\xe900003\xe923000\xe960001\xe96a000\xe970001\xe97a000\xe980001\xe9ab800\xe9b0001\xe9bc800\xea00001\xea2a800"
U"\xea2b001\xea4e800\xea4f001\xea50000\xea51001\xea51800\xea52801\xea53800\xea54801\xea56800\xea57001\xea5d000\xea5d801\xea5e000\xea5e801\xea62000\xea62801\xea83000\xea83801\xea85800\xea86801\xea8a800\xea8b001\xea8e800\xea8f001\xea9d000\xea9d801\xea9f800\xeaa0001\xeaa2800\xeaa3001\xeaa3800"
U"\xeaa5001\xeaa8800\xeaa9001\xeb53000\xeb54001\xebe6000\xebe7001\xec00083\xed46000\xed4d883\xed50000\xed50883\xed58000\xef80002\xef8f800\xef92802\xef95800\xf000039\xf003800\xf004039\xf00c800\xf00d839\xf011000\xf011839\xf012800\xf013039\xf015800\xf018004\xf037000\xf047804\xf048000\xf080097"
U"\xf096800\xf098097\xf09f000\xf0a0097\xf0a5000\xf0a7097\xf0a8000\xf1480a0\xf157800\xf160098\xf17d000\xf17f898\xf180000\xf2680a3\xf27d000\xf2e80a7\xf2fd800\xf2ff8a7\xf300000\xf3600ac\xf36f800\xf3700ac\xf37b000\xf37f0ac\xf380000\xf3f001a\xf3f3800\xf3f401a\xf3f6000\xf3f681a\xf3f7800\xf3f801a"
U"\xf3ff800\xf400071\xf462800\xf463871\xf46b800\xf480084\xf4a6000\xf4a8084\xf4ad000\xf4af084\xf4b0000\xf638801\xf65a800\xf680801\xf69f000\xf700007\xf702000\xf702807\xf710000\xf710807\xf711800\xf712007\xf712800\xf713807\xf714000\xf714807\xf719800\xf71a007\xf71c000\xf71c807\xf71d000\xf71d807"
U"\xf71e000\xf721007\xf721800\xf723807\xf724000\xf724807\xf725000\xf725807\xf726000\xf726807\xf728000\xf728807\xf729800\xf72a007\xf72a800\xf72b807\xf72c000\xf72c807\xf72d000\xf72d807\xf72e000\xf72e807\xf72f000\xf72f807\xf730000\xf730807\xf731800\xf732007\xf732800\xf733807\xf735800\xf736007"
U"\xf739800\xf73a007\xf73c000\xf73c807\xf73e800\xf73f007\xf73f800\xf740007\xf745000\xf745807\xf74e000\xf750807\xf752000\xf752807\xf755000\xf755807\xf75e000\xf778007\xf779000\xf800001\xf816000\xf818001\xf84a000\xf850001\xf857800\xf858801\xf860000\xf860801\xf868000\xf868801\xf87b000\xf880001"
U"\xf8d7000\xf8f3001\xf900021\xf900801\xf901800\xf908001\xf91e000\xf920001\xf924800\xf928001\xf929000\xf930001\xf933000\xf980001\xfb6c800\xfb6e001\xfb76800\xfb78001\xfb7e800\xfb80001\xfbed000\xfbf0001\xfbf6000\xfbf8001\xfbf8800\xfc00001\xfc06000\xfc08001\xfc24000\xfc28001\xfc2d000\xfc30001"
U"\xfc44000\xfc48001\xfc57000\xfc58001\xfc5e000\xfc60001\xfc61000\xfc68001\xfc6c800\xfc80001\xfd2c000\xfd30001\xfd37000\xfd38001\xfd3e800\xfd40001\xfd45800\xfd47001\xfd63800\xfd64001\xfd64800\xfd66801\xfd6e800\xfd6f801\xfd75800\xfd77801\xfd7c800\xfd80001\xfdc9800\xfdca001\xfdfd800\x10000024"
U"\x15370000\x15380024\x15c0f000\x15c10024\x16757000\x16758024\x175f0800\x175f8024\x1772f000\x17c00024\x17d0f000\x18000024\x189a5800\x189a8024\x19a3d000\x70000801\x70001000\x70010001\x70040000\x70080029\x700f8000", 1717}, valuesOfScript},
{"Script_Extensions|scx", {U""
U"\x1\x20802\x2d801\x30802\x3d801\x55002\x55801\x5b8af\x5c001\x5d002\x5d801\x60002\x6b801\x6c002\x7b801\x7c002\x15c801\x15e0b0\x15e801\x1638b1\x164001\x1648b1\x166001\x1668b2\x167001\x16b8b3\x16c001\x16c8b1\x16d001\x170002\x172801\x175023"
U"\x176001\x1800b4\x1808b5\x1810b6\x1818b7\x1820b8\x1828b9\x1830ba\x1838bb\x1840bc\x1848bd\x1850be\x1858bf\x1860c0\x1868c1\x1870c2\x187829\x1880c1\x1888c3\x189029\x1898c4\x18a029\x1918c5\x1920c6\x1928c7\x193029\x1968c8\x1970c7\x197829\x1980c9\x1988ca\x199029"
U"\x1a1003\x1a1829\x1a2803\x1a3029\x1ac0cb\x1ac829\x1af0cc\x1af829\x1b1802\x1b8003\x1ba0cd\x1bb003\x1bc000\x1bd003\x1bf001\x1bf803\x1c0000\x1c2003\x1c2801\x1c3003\x1c3801\x1c4003\x1c5800\x1c6003\x1c6800\x1c7003\x1d1000\x1d1803\x1f1037\x1f8003\x200004\x2418ce"
U"\x2420cf\x2428d0\x2438cf\x244004\x298000\x298805\x2ab800\x2ac805\x2c48d1\x2c5005\x2c5800\x2c6805\x2c8000\x2c8806\x2e4000\x2e8006\x2f5800\x2f7806\x2fa800\x300007\x302801\x303007\x3060d2\x306807\x30d8d2\x30e0d3\x30e807\x30f8d4\x310007\x3200d5\x320807\x3258d6"
U"\x32b007\x3300d7\x335007\x3380d6\x338807\x36a0d8\x36a807\x36e801\x36f007\x380008\x387000\x387808\x3a5800\x3a6808\x3a8007\x3c0009\x3d9000\x3e0042\x3fd800\x3fe842\x400052\x417000\x418052\x41f800\x42005f\x42e000\x42f05f\x42f800\x430008\x435800\x438007\x449000"
U"\x44b807\x471001\x471807\x48000a\x4a88d9\x4a90da\x4a9829\x4aa80a\x4b20db\x4b28dc\x4b30dd\x4b800a\x4c000b\x4c2000\x4c280b\x4c6800\x4c780b\x4c8800\x4c980b\x4d4800\x4d500b\x4d8800\x4d900b\x4d9800\x4db00b\x4dd000\x4de00b\x4e2800\x4e380b\x4e4800\x4e580b\x4e7800"
U"\x4eb80b\x4ec000\x4ee00b\x4ef000\x4ef80b\x4f2000\x4f30de\x4f800b\x4ff800\x50080c\x502000\x50280c\x505800\x50780c\x508800\x50980c\x514800\x51500c\x518800\x51900c\x51a000\x51a80c\x51b800\x51c00c\x51d000\x51e00c\x51e800\x51f00c\x521800\x52380c\x524800\x52580c"
U"\x527000\x52880c\x529000\x52c80c\x52e800\x52f00c\x52f800\x5330df\x53800c\x53b800\x54080d\x542000\x54280d\x547000\x54780d\x549000\x54980d\x554800\x55500d\x558800\x55900d\x55a000\x55a80d\x55d000\x55e00d\x563000\x56380d\x565000\x56580d\x567000\x56800d\x568800"
U"\x57000d\x572000\x5730e0\x57800d\x579000\x57c80d\x580000\x58080e\x582000\x58280e\x586800\x58780e\x588800\x58980e\x594800\x59500e\x598800\x59900e\x59a000\x59a80e\x59d000\x59e00e\x5a2800\x5a380e\x5a4800\x5a580e\x5a7000\x5aa80e\x5ac000\x5ae00e\x5af000\x5af80e"
U"\x5b2000\x5b300e\x5bc000\x5c100f\x5c2000\x5c280f\x5c5800\x5c700f\x5c8800\x5c900f\x5cb000\x5cc80f\x5cd800\x5ce00f\x5ce800\x5cf00f\x5d0000\x5d180f\x5d2800\x5d400f\x5d5800\x5d700f\x5dd000\x5df00f\x5e1800\x5e300f\x5e4800\x5e500f\x5e7000\x5e800f\x5e8800\x5eb80f"
U"\x5ec000\x5f30e1\x5fa00f\x5fd800\x600010\x606800\x607010\x608800\x609010\x614800\x615010\x61d000\x61e010\x622800\x623010\x624800\x625010\x627000\x62a810\x62b800\x62c010\x62d800\x62e010\x62f000\x630010\x632000\x633010\x638000\x63b810\x640011\x646800\x647011"
U"\x648800\x649011\x654800\x655011\x65a000\x65a811\x65d000\x65e011\x662800\x663011\x664800\x665011\x667000\x66a811\x66b800\x66e011\x66f800\x670011\x672000\x6730e2\x678000\x678811\x67a000\x680012\x686800\x687012\x688800\x689012\x6a2800\x6a3012\x6a4800\x6a5012"
U"\x6a8000\x6aa012\x6b2000\x6b3012\x6c0000\x6c0813\x6c2000\x6c2813\x6cb800\x6cd013\x6d9000\x6d9813\x6de000\x6de813\x6df000\x6e0013\x6e3800\x6e5013\x6e5800\x6e7813\x6ea800\x6eb013\x6eb800\x6ec013\x6f0000\x6f3013\x6f8000\x6f9013\x6fa800\x700814\x71d800\x71f801"
U"\x720014\x72e000\x740815\x741800\x742015\x742800\x743015\x745800\x746015\x752000\x752815\x753000\x753815\x75f000\x760015\x762800\x763015\x763800\x764015\x767800\x768015\x76d000\x76e015\x770000\x780016\x7a4000\x7a4816\x7b6800\x7b8816\x7cc000\x7cc816\x7de800"
U"\x7df016\x7e6800\x7e7016\x7ea801\x7ec816\x7ed800\x800017\x8200e3\x825017\x850018\x863000\x863818\x864000\x866818\x867000\x868018\x87d8e4\x87e018\x880019\x90001a\x924800\x92501a\x927000\x92801a\x92b800\x92c01a\x92c800\x92d01a\x92f000\x93001a\x944800\x94501a"
U"\x947000\x94801a\x958800\x95901a\x95b000\x95c01a\x95f800\x96001a\x960800\x96101a\x963000\x96401a\x96b800\x96c01a\x988800\x98901a\x98b000\x98c01a\x9ad800\x9ae81a\x9be800\x9c001a\x9cd000\x9d001b\x9fb000\x9fc01b\x9ff000\xa0001c\xb4001d\xb4e800\xb5001e\xb7c800"
U"\xb8002a\xb8b000\xb8f82a\xb9002b\xb9a8e5\xb9b800\xba002c\xbaa000\xbb002d\xbb6800\xbb702d\xbb8800\xbb902d\xbba000\xbc001f\xbef000\xbf001f\xbf5000\xbf801f\xbfd000\xc00020\xc010e6\xc02020\xc028e6\xc03020\xc0d000\xc10020\xc3c800\xc40020\xc55800\xc5801c\xc7b000"
U"\xc8002e\xc8f800\xc9002e\xc96000\xc9802e\xc9e000\xca002e\xca0800\xca202e\xca802f\xcb7000\xcb802f\xcba800\xcc0038\xcd6000\xcd8038\xce5000\xce8038\xced800\xcef038\xcf001f\xd00036\xd0e000\xd0f036\xd1004e\xd2f800\xd3004e\xd3e800\xd3f84e\xd45000\xd4804e\xd4d000"
U"\xd5004e\xd57000\xd58029\xd6f000\xd70029\xd76000\xd8003e\xda6800\xda703e\xdc0043\xde005d\xdfa000\xdfe05d\xe00044\xe1c000\xe1d844\xe25000\xe26844\xe28045\xe40004\xe45800\xe48018\xe5d800\xe5e818\xe60043\xe64000\xe680e7\xe6880a\xe690e7\xe698e8\xe6a00a\xe6a8e9"
U"\xe6b0ea\xe6b8eb\xe6c0ec\xe6c8ed\xe6d0ee\xe6d80a\xe6e0ed\xe6f00a\xe700ed\xe708ef\xe710f0\xe7180a\xe748f1\xe750f2\xe758f3\xe7600a\xe768f4\xe7700a\xe790f5\xe798f6\xe7a0f7\xe7a8ef\xe7b80b\xe7c0f6\xe7d096\xe7d800\xe80002\xe93003\xe95804\xe96002\xeae803\xeb1002"
U"\xeb3003\xeb5802\xebc004\xebc802\xedf803\xee1029\xefc0f8\xefc829\xefd008\xefd829\xf00002\xf80003\xf8b000\xf8c003\xf8f000\xf90003\xfa3000\xfa4003\xfa7000\xfa8003\xfac000\xfac803\xfad000\xfad803\xfae000\xfae803\xfaf000\xfaf803\xfbf000\xfc0003\xfda800\xfdb003"
U"\xfe2800\xfe3003\xfea000\xfeb003\xfee000\xfee803\xff8000\xff9003\xffa800\xffb003\xfff800\x1000001\x1006029\x1007001\x10178f9\x1018001\x10278fa\x1028001\x102d0fb\x102d801\x102e8fc\x102f001\x1032800\x1033001\x1038802\x1039000\x103a001\x103f802\x1040001\x1047800\x1048002\x104e800"
U"\x1050001\x1061000\x1068029\x10780fd\x1078800\x1080001\x1093003\x1093801\x1095002\x1096001\x1099002\x1099801\x10a7002\x10a7801\x10b0002\x10c4801\x10c6000\x10c8001\x1215000\x1220001\x1225800\x1230001\x1400035\x1480001\x15ba000\x15bb001\x1600039\x1630002\x1640037\x167a000\x167c837\x1680018"
U"\x1693000\x1693818\x1694000\x1696818\x1697000\x169803a\x16b4000\x16b783a\x16b8800\x16bf83a\x16c001a\x16cb800\x16d001a\x16d3800\x16d401a\x16d7800\x16d801a\x16db800\x16dc01a\x16df800\x16e001a\x16e3800\x16e401a\x16e7800\x16e801a\x16eb800\x16ec01a\x16ef800\x16f0004\x1700001\x170b8fe\x170c001"
U"\x17180ff\x1718900\x1719001\x171e069\x171e801\x1720901\x1721001\x17218cf\x1722001\x172f000\x1740024\x174d000\x174d824\x177a000\x1780024\x17eb000\x17f8102\x1800001\x1800903\x1801104\x1801905\x1802001\x1802824\x1804106\x1805107\x1806108\x1809001\x1809905\x180a108\x180e105\x1810001\x1810824"
U"\x1815109\x1817019\x1818105\x181890a\x181b001\x181b905\x181c024\x181e10b\x181f024\x1820000\x1820821\x184b800\x184c90a\x184e821\x185010a\x1850822\x187d908\x187e10a\x187e822\x1880000\x1882823\x1898000\x1898819\x18c7800\x18c8024\x18d0023\x18e0024\x18f3000\x18f7902\x18f8022\x1900019\x190f800"
U"\x1910024\x1924001\x1930019\x193f801\x1940024\x1958801\x1960024\x1966001\x1968022\x197f824\x1980022\x19ac024\x19b8801\x19bd824\x19c0001\x19f0024\x19ff801\x1a00024\x26e0001\x2700024\x5000025\x5246800\x5248025\x5263800\x5268053\x5280046\x5316000\x5320004\x53378cf\x5338004\x5350054\x537c000"
U"\x538010c\x5384001\x5391002\x53c4001\x53c5802\x53ee800\x53f8802\x540003b\x5416800\x541810d\x541990e\x541b10f\x541c110\x541c90f\x541d000\x5420041\x543c000\x5440047\x5463000\x5467047\x546d000\x547000a\x5478911\x547900a\x5479912\x547a00a\x5480048\x5497113\x5497848\x5498049\x54aa000\x54af849"
U"\x54b0019\x54be800\x54c0055\x54e7000\x54e7914\x54e8055\x54ed000\x54ef055\x54f0017\x54ff800\x550004d\x551b800\x552004d\x5527000\x552804d\x552d000\x552e04d\x5530017\x554004f\x5561800\x556d84f\x5570056\x557b800\x558081a\x5583800\x558481a\x5587800\x558881a\x558b800\x559001a\x5593800\x559401a"
U"\x5597800\x5598002\x55ad801\x55ae002\x55b2803\x55b3002\x55b5001\x55b6000\x55b801b\x55e0056\x55f7000\x55f8056\x55fd000\x5600019\x6bd2000\x6bd8019\x6be3800\x6be5819\x6bfe000\x7c80024\x7d37000\x7d38024\x7d6d000\x7d80002\x7d83800\x7d89805\x7d8c000\x7d8e806\x7d9b800\x7d9c006\x7d9e800\x7d9f006"
U"\x7d9f800\x7da0006\x7da1000\x7da1806\x7da2800\x7da3006\x7da8007\x7e9f115\x7ea0007\x7ee8000\x7ef8007\x7ef9116\x7ef9807\x7efe916\x7eff007\x7f00029\x7f08001\x7f0d000\x7f10029\x7f17004\x7f18001\x7f22905\x7f23801\x7f29800\x7f2a001\x7f33800\x7f34001\x7f36000\x7f38007\x7f3a800\x7f3b007\x7f7e800"
U"\x7f7f801\x7f80000\x7f80801\x7f90802\x7f9d801\x7fa0802\x7fad801\x7fb0908\x7fb3022\x7fb810a\x7fb8822\x7fcf10a\x7fd0019\x7fdf800\x7fe1019\x7fe4000\x7fe5019\x7fe8000\x7fe9019\x7fec000\x7fed019\x7fee800\x7ff0001\x7ff3800\x7ff4001\x7ff7800\x7ffc801\x7fff000\x8000030\x8006000\x8006830\x8013800"
U"\x8014030\x801d800\x801e030\x801f000\x801f830\x8027000\x8028030\x802f000\x8040030\x807d800\x8080117\x8081118\x8081800\x8083919\x809a000\x809b918\x80a0003\x80c7800\x80c8001\x80ce800\x80d0003\x80d0800\x80e8001\x80fe829\x80ff000\x814004a\x814e800\x815004b\x8168800\x817011a\x817e000\x8180026"
U"\x8192000\x8196826\x8198027\x81a5800\x81a8078\x81bd800\x81c0031\x81cf000\x81cf831\x81d003c\x81e2000\x81e403c\x81eb000\x8200028\x8228032\x8240033\x824f000\x8250033\x8255000\x8258088\x826a000\x826c088\x827e000\x828006a\x8294000\x8298067\x82b2000\x82b7867\x82b80a1\x82bd800\x82be0a1\x82c5800"
U"\x82c60a1\x82c9800\x82ca0a1\x82cb000\x82cb8a1\x82d1000\x82d18a1\x82d9000\x82d98a1\x82dd000\x82dd8a1\x82de800\x82e00a9\x82fa000\x830006e\x839b800\x83a006e\x83ab000\x83b006e\x83b4000\x83c0002\x83c3000\x83c3802\x83d8800\x83d9002\x83dd800\x8400034\x8403000\x8404034\x8404800\x8405034\x841b000"
U"\x841b834\x841c800\x841e034\x841e800\x841f834\x8420057\x842b000\x842b857\x8430076\x8440075\x844f800\x8453875\x8458000\x8470080\x8479800\x847a080\x847b000\x847d880\x8480040\x848e000\x848f840\x849004c\x849d000\x849f84c\x84a00ab\x84ad000\x84c0062\x84d0061\x84dc000\x84de061\x84e8000\x84e9061"
U"\x850003d\x8502000\x850283d\x8503800\x850603d\x850a000\x850a83d\x850c000\x850c83d\x851b000\x851c03d\x851d800\x851f83d\x8524800\x852803d\x852c800\x8530058\x8540074\x8550000\x8560070\x8573800\x8575870\x857911b\x8579870\x857b800\x8580050\x859b000\x859c850\x85a0059\x85ab000\x85ac059\x85b005a"
U"\x85b9800\x85bc05a\x85c0079\x85c9000\x85cc879\x85ce800\x85d4879\x85d8000\x860005b\x8624800\x8640082\x8659800\x8660082\x8679800\x867d082\x8680092\x8694000\x8698092\x869d000\x86a00a4\x86b3000\x86b48a4\x86c3000\x86c70a4\x86c8000\x8730007\x873f800\x874009c\x8755000\x875589c\x8757000\x875809c"
U"\x8759000\x8761007\x8764000\x8768007\x876c800\x877d007\x8780094\x8794000\x8798093\x87ad000\x87b809e\x87c5000\x87d8099\x87e6000\x87f0095\x87fb800\x880005e\x8827000\x882905e\x883b000\x883f85e\x884005c\x8861800\x886685c\x8867000\x8868065\x8874800\x8878065\x887d000\x8880060\x889a800\x889b060"
U"\x88a4000\x88a806f\x88bb800\x88c0064\x88f0000\x88f0813\x88fa800\x890006d\x8909000\x890986d\x8921000\x8940081\x8943800\x8944081\x8944800\x8945081\x8947000\x8947881\x894f000\x894f881\x8955000\x895807b\x8975800\x897807b\x897d000\x898006b\x89808e1\x898106b\x89818e1\x8982000\x898286b\x8986800"
U"\x898786b\x8988800\x898986b\x8994800\x899506b\x8998800\x899906b\x899a000\x899a86b\x899d000\x899d8e1\x899e86b\x89a2800\x89a386b\x89a4800\x89a586b\x89a7000\x89a806b\x89a8800\x89ab86b\x89ac000\x89ae86b\x89b2000\x89b306b\x89b6800\x89b806b\x89ba800\x89c00aa\x89c5000\x89c58aa\x89c6000\x89c70aa"
U"\x89c7800\x89c80aa\x89db000\x89db8aa\x89e0800\x89e10aa\x89e1800\x89e28aa\x89e3000\x89e38aa\x89e5800\x89e60aa\x89eb000\x89eb8aa\x89ec800\x89f08aa\x89f1800\x8a00087\x8a2e000\x8a2e887\x8a31000\x8a4007c\x8a64000\x8a6807c\x8a6d000\x8ac007a\x8adb000\x8adc07a\x8aef000\x8b00072\x8b22800\x8b28072"
U"\x8b2d000\x8b30020\x8b36800\x8b40066\x8b5d000\x8b60066\x8b65000\x8b68017\x8b72000\x8b8007e\x8b8d800\x8b8e87e\x8b96000\x8b9807e\x8ba3800\x8c0008e\x8c1e000\x8c5007d\x8c79800\x8c7f87d\x8c8009a\x8c83800\x8c8489a\x8c85000\x8c8609a\x8c8a000\x8c8a89a\x8c8b800\x8c8c09a\x8c9b000\x8c9b89a\x8c9c800"
U"\x8c9d89a\x8ca3800\x8ca809a\x8cad000\x8cd0096\x8cd4000\x8cd5096\x8cec000\x8ced096\x8cf2800\x8d0008d\x8d24000\x8d2808c\x8d51800\x8d5801c\x8d60077\x8d7c800\x8d8000a\x8d85000\x8db0064\x8db4000\x8de00a8\x8df1000\x8df80a8\x8dfd000\x8e00085\x8e04800\x8e05085\x8e1b800\x8e1c085\x8e23000\x8e28085"
U"\x8e36800\x8e38086\x8e48000\x8e49086\x8e54000\x8e54886\x8e5b800\x8e8008a\x8e83800\x8e8408a\x8e85000\x8e8588a\x8e9b800\x8e9d08a\x8e9d800\x8e9e08a\x8e9f000\x8e9f88a\x8ea4000\x8ea808a\x8ead000\x8eb008f\x8eb3000\x8eb388f\x8eb4800\x8eb508f\x8ec7800\x8ec808f\x8ec9000\x8ec988f\x8ecc800\x8ed008f"
U"\x8ed5000\x8ed80ad\x8eee000\x8ef00ad\x8ef5000\x8f70090\x8f7c800\x8f800a2\x8f88800\x8f890a2\x8f9d800\x8f9f0a2\x8fad800\x8fd8053\x8fd8800\x8fe000f\x8fe80e1\x8fe900f\x8fe98e1\x8fea00f\x8ff9000\x8fff80f\x900003f\x91cd000\x920003f\x9237800\x923803f\x923a800\x924003f\x92a2000\x97c809d\x97f9800"
U"\x9800051\x9a2b000\x9a30051\xa1fd800\xa20007f\xa323800\xb0800a5\xb09d000\xb400054\xb51c800\xb520073\xb52f800\xb530073\xb535000\xb537073\xb53809f\xb55f800\xb56009f\xb565000\xb568068\xb577000\xb578068\xb57b000\xb58006c\xb5a3000\xb5a806c\xb5ad000\xb5ad86c\xb5b1000\xb5b186c\xb5bc000\xb5be86c"
U"\xb5c8000\xb6a00a6\xb6bd000\xb720091\xb74d800\xb7500ae\xb75c800\xb75d8ae\xb76a000\xb780063\xb7a5800\xb7a7863\xb7c4000\xb7c7863\xb7d0000\xb7f0089\xb7f088b\xb7f1024\xb7f209b\xb7f2800\xb7f8024\xb7fb800\xb800089\xc58009b\xc66b000\xc67f89b\xc680089\xc68f800\xc6c0089\xc6f9800\xd7f8022\xd7fa000"
U"\xd7fa822\xd7fe000\xd7fe822\xd7ff800\xd800022\xd800821\xd890022\xd891800\xd899021\xd899800\xd8a8021\xd8a9800\xd8aa822\xd8ab000\xd8b2022\xd8b4000\xd8b808b\xd97e000\xde00069\xde35800\xde38069\xde3e800\xde40069\xde44800\xde48069\xde4d000\xde4e069\xde52000\xe600001\xe67e800\xe680001\xe75a000"
U"\xe75d001\xe768800\xe770001\xe778800\xe780029\xe797000\xe798029\xe7a3800\xe7a8001\xe7e2000\xe800001\xe87b000\xe880001\xe893800\xe894801\xe8b3829\xe8b5001\xe8bd829\xe8c1801\xe8c2829\xe8c6001\xe8d5029\xe8d7001\xe8f5800\xe900003\xe923000\xe960001\xe96a000\xe970001\xe97a000\xe980001\xe9ab800"
U"\xe9b0024\xe9b9001\xe9bc800\xea00001\xea2a800\xea2b001\xea4e800\xea4f001\xea50000\xea51001\xea51800\xea52801\xea53800\xea54801\xea56800\xea57001\xea5d000\xea5d801\xea5e000\xea5e801\xea62000\xea62801\xea83000\xea83801\xea85800\xea86801\xea8a800\xea8b001\xea8e800\xea8f001\xea9d000\xea9d801"
U"\xea9f800\xeaa0001\xeaa2800\xeaa3001\xeaa3800\xeaa5001\xeaa8800\xeaa9001\xeb53000\xeb54001\xebe6000\xebe7001\xec00083\xed46000\xed4d883\xed50000\xed50883\xed58000\xef80002\xef8f800\xef92802\xef95800\xf000039\xf003800\xf004039\xf00c800\xf00d839\xf011000\xf011839\xf012800\xf013039\xf015800"
U"\xf018004\xf037000\xf047804\xf048000\xf080097\xf096800\xf098097\xf09f000\xf0a0097\xf0a5000\xf0a7097\xf0a8000\xf1480a0\xf157800\xf160098\xf17d000\xf17f898\xf180000\xf2680a3\xf27d000\xf2e80a7\xf2fd800\xf2ff8a7\xf300000\xf3600ac\xf36f800\xf3700ac\xf37b000\xf37f0ac\xf380000\xf3f001a\xf3f3800"
U"\xf3f401a\xf3f6000\xf3f681a\xf3f7800\xf3f801a\xf3ff800\xf400071\xf462800\xf463871\xf46b800\xf480084\xf4a6000\xf4a8084\xf4ad000\xf4af084\xf4b0000\xf638801\xf65a800\xf680801\xf69f000\xf700007\xf702000\xf702807\xf710000\xf710807\xf711800\xf712007\xf712800\xf713807\xf714000\xf714807\xf719800"
U"\xf71a007\xf71c000\xf71c807\xf71d000\xf71d807\xf71e000\xf721007\xf721800\xf723807\xf724000\xf724807\xf725000\xf725807\xf726000\xf726807\xf728000\xf728807\xf729800\xf72a007\xf72a800\xf72b807\xf72c000\xf72c807\xf72d000\xf72d807\xf72e000\xf72e807\xf72f000\xf72f807\xf730000\xf730807\xf731800"
U"\xf732007\xf732800\xf733807\xf735800\xf736007\xf739800\xf73a007\xf73c000\xf73c807\xf73e800\xf73f007\xf73f800\xf740007\xf745000\xf745807\xf74e000\xf750807\xf752000\xf752807\xf755000\xf755807\xf75e000\xf778007\xf779000\xf800001\xf816000\xf818001\xf84a000\xf850001\xf857800\xf858801\xf860000"
U"\xf860801\xf868000\xf868801\xf87b000\xf880001\xf8d7000\xf8f3001\xf900021\xf900801\xf901800\xf908001\xf91e000\xf920001\xf924800\xf928024\xf929000\xf930001\xf933000\xf980001\xfb6c800\xfb6e001\xfb76800\xfb78001\xfb7e800\xfb80001\xfbed000\xfbf0001\xfbf6000\xfbf8001\xfbf8800\xfc00001\xfc06000"
U"\xfc08001\xfc24000\xfc28001\xfc2d000\xfc30001\xfc44000\xfc48001\xfc57000\xfc58001\xfc5e000\xfc60001\xfc61000\xfc68001\xfc6c800\xfc80001\xfd2c000\xfd30001\xfd37000\xfd38001\xfd3e800\xfd40001\xfd45800\xfd47001\xfd63800\xfd64001\xfd64800\xfd66801\xfd6e800\xfd6f801\xfd75800\xfd77801\xfd7c800"
U"\xfd80001\xfdc9800\xfdca001\xfdfd800\x10000024\x15370000\x15380024\x15c0f000\x15c10024\x16757000\x16758024\x175f0800\x175f8024\x1772f000\x17c00024\x17d0f000\x18000024\x189a5800\x189a8024\x19a3d000\x70000801\x70001000\x70010001\x70040000\x70080029\x700f8000", 1882}, valuesOfScript_Extensions},
{"Sentence_Break|SB", {U""
U"\x0\x4806\x5002\x5806\x6801\x7000\x10006\x1080c\x1100d\x11800\x1380d\x15000\x1600e\x1700b\x17800\x1800a\x1d00e\x1e000\x1f80c\x20000\x20808\x2d80d\x2e000\x2e80d\x2f000\x30807\x3d80d\x3e000\x3e80d\x3f000\x42804\x43000"
U"\x50006\x50800\x55007\x5580d\x56000\x56805\x57000\x5a807\x5b000\x5d007\x5d80d\x5e000\x60008\x6b800\x6c008\x6f807\x7b800\x7c007\x80008\x80807\x81008\x81807\x82008\x82807\x83008\x83807\x84008\x84807\x85008\x85807\x86008\x86807"
U"\x87008\x87807\x88008\x88807\x89008\x89807\x8a008\x8a807\x8b008\x8b807\x8c008\x8c807\x8d008\x8d807\x8e008\x8e807\x8f008\x8f807\x90008\x90807\x91008\x91807\x92008\x92807\x93008\x93807\x94008\x94807\x95008\x95807\x96008\x96807"
U"\x97008\x97807\x98008\x98807\x99008\x99807\x9a008\x9a807\x9b008\x9b807\x9c808\x9d007\x9d808\x9e007\x9e808\x9f007\x9f808\xa0007\xa0808\xa1007\xa1808\xa2007\xa2808\xa3007\xa3808\xa4007\xa5008\xa5807\xa6008\xa6807\xa7008\xa7807"
U"\xa8008\xa8807\xa9008\xa9807\xaa008\xaa807\xab008\xab807\xac008\xac807\xad008\xad807\xae008\xae807\xaf008\xaf807\xb0008\xb0807\xb1008\xb1807\xb2008\xb2807\xb3008\xb3807\xb4008\xb4807\xb5008\xb5807\xb6008\xb6807\xb7008\xb7807"
U"\xb8008\xb8807\xb9008\xb9807\xba008\xba807\xbb008\xbb807\xbc008\xbd007\xbd808\xbe007\xbe808\xbf007\xc0808\xc1807\xc2008\xc2807\xc3008\xc4007\xc4808\xc6007\xc7008\xc9007\xc9808\xca807\xcb008\xcc807\xce008\xcf007\xcf808\xd0807"
U"\xd1008\xd1807\xd2008\xd2807\xd3008\xd4007\xd4808\xd5007\xd6008\xd6807\xd7008\xd8007\xd8808\xda007\xda808\xdb007\xdb808\xdc807\xdd809\xde008\xde807\xe0009\xe2008\xe3007\xe3808\xe4807\xe5008\xe6007\xe6808\xe7007\xe7808\xe8007"
U"\xe8808\xe9007\xe9808\xea007\xea808\xeb007\xeb808\xec007\xec808\xed007\xed808\xee007\xef008\xef807\xf0008\xf0807\xf1008\xf1807\xf2008\xf2807\xf3008\xf3807\xf4008\xf4807\xf5008\xf5807\xf6008\xf6807\xf7008\xf7807\xf8808\xf9807"
U"\xfa008\xfa807\xfb008\xfc807\xfd008\xfd807\xfe008\xfe807\xff008\xff807\x100008\x100807\x101008\x101807\x102008\x102807\x103008\x103807\x104008\x104807\x105008\x105807\x106008\x106807\x107008\x107807\x108008\x108807\x109008\x109807\x10a008\x10a807"
U"\x10b008\x10b807\x10c008\x10c807\x10d008\x10d807\x10e008\x10e807\x10f008\x10f807\x110008\x110807\x111008\x111807\x112008\x112807\x113008\x113807\x114008\x114807\x115008\x115807\x116008\x116807\x117008\x117807\x118008\x118807\x119008\x119807\x11d008\x11e007"
U"\x11e808\x11f807\x120808\x121007\x121808\x123807\x124008\x124807\x125008\x125807\x126008\x126807\x127008\x127807\x14a009\x14b007\x15c809\x160007\x161000\x163009\x169000\x170007\x172800\x176009\x176800\x177009\x177800\x180003\x1b8008\x1b8807\x1b9008\x1b9807"
U"\x1ba009\x1ba800\x1bb008\x1bb807\x1bc000\x1bd007\x1bf00e\x1bf808\x1c0000\x1c3008\x1c3800\x1c4008\x1c5800\x1c6008\x1c6800\x1c7008\x1c8007\x1c8808\x1d1000\x1d1808\x1d6007\x1e7808\x1e8007\x1e9008\x1ea807\x1ec008\x1ec807\x1ed008\x1ed807\x1ee008\x1ee807\x1ef008"
U"\x1ef807\x1f0008\x1f0807\x1f1008\x1f1807\x1f2008\x1f2807\x1f3008\x1f3807\x1f4008\x1f4807\x1f5008\x1f5807\x1f6008\x1f6807\x1f7008\x1f7807\x1fa008\x1fa807\x1fb000\x1fb808\x1fc007\x1fc808\x1fd807\x1fe808\x218007\x230008\x230807\x231008\x231807\x232008\x232807"
U"\x233008\x233807\x234008\x234807\x235008\x235807\x236008\x236807\x237008\x237807\x238008\x238807\x239008\x239807\x23a008\x23a807\x23b008\x23b807\x23c008\x23c807\x23d008\x23d807\x23e008\x23e807\x23f008\x23f807\x240008\x240807\x241000\x241803\x245008\x245807"
U"\x246008\x246807\x247008\x247807\x248008\x248807\x249008\x249807\x24a008\x24a807\x24b008\x24b807\x24c008\x24c807\x24d008\x24d807\x24e008\x24e807\x24f008\x24f807\x250008\x250807\x251008\x251807\x252008\x252807\x253008\x253807\x254008\x254807\x255008\x255807"
U"\x256008\x256807\x257008\x257807\x258008\x258807\x259008\x259807\x25a008\x25a807\x25b008\x25b807\x25c008\x25c807\x25d008\x25d807\x25e008\x25e807\x25f008\x25f807\x260008\x261007\x261808\x262007\x262808\x263007\x263808\x264007\x264808\x265007\x265808\x266007"
U"\x266808\x267007\x268008\x268807\x269008\x269807\x26a008\x26a807\x26b008\x26b807\x26c008\x26c807\x26d008\x26d807\x26e008\x26e807\x26f008\x26f807\x270008\x270807\x271008\x271807\x272008\x272807\x273008\x273807\x274008\x274807\x275008\x275807\x276008\x276807"
U"\x277008\x277807\x278008\x278807\x279008\x279807\x27a008\x27a807\x27b008\x27b807\x27c008\x27c807\x27d008\x27d807\x27e008\x27e807\x27f008\x27f807\x280008\x280807\x281008\x281807\x282008\x282807\x283008\x283807\x284008\x284807\x285008\x285807\x286008\x286807"
U"\x287008\x287807\x288008\x288807\x289008\x289807\x28a008\x28a807\x28b008\x28b807\x28c008\x28c807\x28d008\x28d807\x28e008\x28e807\x28f008\x28f807\x290008\x290807\x291008\x291807\x292008\x292807\x293008\x293807\x294008\x294807\x295008\x295807\x296008\x296807"
U"\x297008\x297807\x298000\x298808\x2ab800\x2ac809\x2ad000\x2ae80e\x2af000\x2b0007\x2c480c\x2c5000\x2c8803\x2df000\x2df803\x2e0000\x2e0803\x2e1800\x2e2003\x2e3000\x2e3803\x2e4000\x2e8009\x2f5800\x2f7809\x2fa000\x30000a\x303000\x30600e\x307000\x308003\x30d800"
U"\x30e005\x30e80c\x310009\x325803\x33000a\x335000\x33580a\x336800\x337009\x338003\x338809\x36a00c\x36a809\x36b003\x36e80a\x36f000\x36f803\x372809\x373803\x374800\x375003\x377009\x37800a\x37d009\x37e800\x37f809\x38000c\x381800\x387805\x388009\x388803\x389009"
U"\x398003\x3a5800\x3a6809\x3d3003\x3d8809\x3d9000\x3e000a\x3e5009\x3f5803\x3fa009\x3fb000\x3fc00e\x3fc80c\x3fd009\x3fd800\x3fe803\x3ff000\x400009\x40b003\x40d009\x40d803\x412009\x412803\x414009\x414803\x417000\x41b80c\x41c000\x41c80c\x41d000\x41e80c\x41f800"
U"\x420009\x42c803\x42e000\x430009\x435800\x438009\x444000\x444809\x44800a\x449000\x44b803\x450009\x465003\x47100a\x471803\x482009\x49d003\x49e809\x49f003\x4a8009\x4a8803\x4ac009\x4b1003\x4b200c\x4b300a\x4b8000\x4b8809\x4c0803\x4c2000\x4c2809\x4c6800\x4c7809"
U"\x4c8800\x4c9809\x4d4800\x4d5009\x4d8800\x4d9009\x4d9800\x4db009\x4dd000\x4de003\x4de809\x4df003\x4e2800\x4e3803\x4e4800\x4e5803\x4e7009\x4e7800\x4eb803\x4ec000\x4ee009\x4ef000\x4ef809\x4f1003\x4f2000\x4f300a\x4f8009\x4f9000\x4fe009\x4fe800\x4ff003\x4ff800"
U"\x500803\x502000\x502809\x505800\x507809\x508800\x509809\x514800\x515009\x518800\x519009\x51a000\x51a809\x51b800\x51c009\x51d000\x51e003\x51e800\x51f003\x521800\x523803\x524800\x525803\x527000\x528803\x529000\x52c809\x52e800\x52f009\x52f800\x53300a\x538003"
U"\x539009\x53a803\x53b000\x540803\x542000\x542809\x547000\x547809\x549000\x549809\x554800\x555009\x558800\x559009\x55a000\x55a809\x55d000\x55e003\x55e809\x55f003\x563000\x563803\x565000\x565803\x567000\x568009\x568800\x570009\x571003\x572000\x57300a\x578000"
U"\x57c809\x57d003\x580000\x580803\x582000\x582809\x586800\x587809\x588800\x589809\x594800\x595009\x598800\x599009\x59a000\x59a809\x59d000\x59e003\x59e809\x59f003\x5a2800\x5a3803\x5a4800\x5a5803\x5a7000\x5aa803\x5ac000\x5ae009\x5af000\x5af809\x5b1003\x5b2000"
U"\x5b300a\x5b8000\x5b8809\x5b9000\x5c1003\x5c1809\x5c2000\x5c2809\x5c5800\x5c7009\x5c8800\x5c9009\x5cb000\x5cc809\x5cd800\x5ce009\x5ce800\x5cf009\x5d0000\x5d1809\x5d2800\x5d4009\x5d5800\x5d7009\x5dd000\x5df003\x5e1800\x5e3003\x5e4800\x5e5003\x5e7000\x5e8009"
U"\x5e8800\x5eb803\x5ec000\x5f300a\x5f8000\x600003\x602809\x606800\x607009\x608800\x609009\x614800\x615009\x61d000\x61e003\x61e809\x61f003\x622800\x623003\x624800\x625003\x627000\x62a803\x62b800\x62c009\x62d800\x62e009\x62f000\x630009\x631003\x632000\x63300a"
U"\x638000\x640009\x640803\x642000\x642809\x646800\x647009\x648800\x649009\x654800\x655009\x65a000\x65a809\x65d000\x65e003\x65e809\x65f003\x662800\x663003\x664800\x665003\x667000\x66a803\x66b800\x66e009\x66f800\x670009\x671003\x672000\x67300a\x678000\x678809"
U"\x679803\x67a000\x680003\x682009\x686800\x687009\x688800\x689009\x69d803\x69e809\x69f003\x6a2800\x6a3003\x6a4800\x6a5003\x6a7009\x6a7800\x6aa009\x6ab803\x6ac000\x6af809\x6b1003\x6b2000\x6b300a\x6b8000\x6bd009\x6c0000\x6c0803\x6c2000\x6c2809\x6cb800\x6cd009"
U"\x6d9000\x6d9809\x6de000\x6de809\x6df000\x6e0009\x6e3800\x6e5003\x6e5800\x6e7803\x6ea800\x6eb003\x6eb800\x6ec003\x6f0000\x6f300a\x6f8000\x6f9003\x6fa000\x700809\x718803\x719009\x71a003\x71d800\x720009\x723803\x727800\x72800a\x72d000\x740809\x741800\x742009"
U"\x742800\x743009\x745800\x746009\x752000\x752809\x753000\x753809\x758803\x759009\x75a003\x75e809\x75f000\x760009\x762800\x763009\x763800\x764003\x767800\x76800a\x76d000\x76e009\x770000\x780009\x780800\x78c003\x78d000\x79000a\x795000\x79a803\x79b000\x79b803"
U"\x79c000\x79c803\x79d00d\x79f003\x7a0009\x7a4000\x7a4809\x7b6800\x7b8803\x7c2800\x7c3003\x7c4009\x7c6803\x7cc000\x7cc803\x7de800\x7e3003\x7e3800\x800009\x815803\x81f809\x82000a\x82500c\x826000\x828009\x82b003\x82d009\x82f003\x830809\x831003\x832809\x833803"
U"\x837009\x838803\x83a809\x841003\x847009\x847803\x84800a\x84d003\x84f000\x850008\x863000\x863808\x864000\x866808\x867000\x868009\x87d800\x87e007\x87e809\x924800\x925009\x927000\x928009\x92b800\x92c009\x92c800\x92d009\x92f000\x930009\x944800\x945009\x947000"
U"\x948009\x958800\x959009\x95b000\x95c009\x95f800\x960009\x960800\x961009\x963000\x964009\x96b800\x96c009\x988800\x989009\x98b000\x98c009\x9ad800\x9ae803\x9b0000\x9b100c\x9b1800\x9b380c\x9b4800\x9c0009\x9c8000\x9d0008\x9fb000\x9fc007\x9ff000\xa00809\xb36800"
U"\xb3700c\xb37809\xb40006\xb40809\xb4d80d\xb4e800\xb50009\xb75800\xb77009\xb7c800\xb80009\xb89003\xb8b000\xb8f809\xb99003\xb9a80c\xb9b800\xba0009\xba9003\xbaa000\xbb0009\xbb6800\xbb7009\xbb8800\xbb9003\xbba000\xbc0009\xbda003\xbea00c\xbeb000\xbeb809\xbec000"
U"\xbee009\xbee803\xbef000\xbf000a\xbf5000\xc0100e\xc0180c\xc02000\xc0400e\xc0480c\xc05000\xc05803\xc07005\xc07803\xc0800a\xc0d000\xc10009\xc3c800\xc40009\xc42803\xc43809\xc54803\xc55009\xc55800\xc58009\xc7b000\xc80009\xc8f800\xc90003\xc96000\xc98003\xc9e000"
U"\xca200c\xca300a\xca8009\xcb7000\xcb8009\xcba800\xcc0009\xcd6000\xcd8009\xce5000\xce800a\xced800\xd00009\xd0b803\xd0e000\xd10009\xd2a803\xd2f800\xd30003\xd3e800\xd3f803\xd4000a\xd45000\xd4800a\xd4d000\xd53809\xd5400c\xd56000\xd58003\xd6f000\xd70003\xd76000"
U"\xd80003\xd82809\xd9a003\xda2809\xda6800\xda700c\xda800a\xdad00c\xdae000\xdaf00c\xdb0000\xdb5803\xdba000\xdbe80c\xdc0003\xdc1809\xdd0803\xdd7009\xdd800a\xddd009\xdf3003\xdfa000\xe00009\xe12003\xe1c000\xe1d80c\xe1e800\xe2000a\xe25000\xe26809\xe2800a\xe2d009"
U"\xe3f00c\xe40007\xe44808\xe45007\xe45800\xe48009\xe5d800\xe5e809\xe60000\xe68003\xe69800\xe6a003\xe74809\xe76803\xe77009\xe7a003\xe7a809\xe7b803\xe7d009\xe7d800\xe80007\xee0003\xf00008\xf00807\xf01008\xf01807\xf02008\xf02807\xf03008\xf03807\xf04008\xf04807"
U"\xf05008\xf05807\xf06008\xf06807\xf07008\xf07807\xf08008\xf08807\xf09008\xf09807\xf0a008\xf0a807\xf0b008\xf0b807\xf0c008\xf0c807\xf0d008\xf0d807\xf0e008\xf0e807\xf0f008\xf0f807\xf10008\xf10807\xf11008\xf11807\xf12008\xf12807\xf13008\xf13807\xf14008\xf14807"
U"\xf15008\xf15807\xf16008\xf16807\xf17008\xf17807\xf18008\xf18807\xf19008\xf19807\xf1a008\xf1a807\xf1b008\xf1b807\xf1c008\xf1c807\xf1d008\xf1d807\xf1e008\xf1e807\xf1f008\xf1f807\xf20008\xf20807\xf21008\xf21807\xf22008\xf22807\xf23008\xf23807\xf24008\xf24807"
U"\xf25008\xf25807\xf26008\xf26807\xf27008\xf27807\xf28008\xf28807\xf29008\xf29807\xf2a008\xf2a807\xf2b008\xf2b807\xf2c008\xf2c807\xf2d008\xf2d807\xf2e008\xf2e807\xf2f008\xf2f807\xf30008\xf30807\xf31008\xf31807\xf32008\xf32807\xf33008\xf33807\xf34008\xf34807"
U"\xf35008\xf35807\xf36008\xf36807\xf37008\xf37807\xf38008\xf38807\xf39008\xf39807\xf3a008\xf3a807\xf3b008\xf3b807\xf3c008\xf3c807\xf3d008\xf3d807\xf3e008\xf3e807\xf3f008\xf3f807\xf40008\xf40807\xf41008\xf41807\xf42008\xf42807\xf43008\xf43807\xf44008\xf44807"
U"\xf45008\xf45807\xf46008\xf46807\xf47008\xf47807\xf48008\xf48807\xf49008\xf49807\xf4a008\xf4a807\xf4f008\xf4f807\xf50008\xf50807\xf51008\xf51807\xf52008\xf52807\xf53008\xf53807\xf54008\xf54807\xf55008\xf55807\xf56008\xf56807\xf57008\xf57807\xf58008\xf58807"
U"\xf59008\xf59807\xf5a008\xf5a807\xf5b008\xf5b807\xf5c008\xf5c807\xf5d008\xf5d807\xf5e008\xf5e807\xf5f008\xf5f807\xf60008\xf60807\xf61008\xf61807\xf62008\xf62807\xf63008\xf63807\xf64008\xf64807\xf65008\xf65807\xf66008\xf66807\xf67008\xf67807\xf68008\xf68807"
U"\xf69008\xf69807\xf6a008\xf6a807\xf6b008\xf6b807\xf6c008\xf6c807\xf6d008\xf6d807\xf6e008\xf6e807\xf6f008\xf6f807\xf70008\xf70807\xf71008\xf71807\xf72008\xf72807\xf73008\xf73807\xf74008\xf74807\xf75008\xf75807\xf76008\xf76807\xf77008\xf77807\xf78008\xf78807"
U"\xf79008\xf79807\xf7a008\xf7a807\xf7b008\xf7b807\xf7c008\xf7c807\xf7d008\xf7d807\xf7e008\xf7e807\xf7f008\xf7f807\xf84008\xf88007\xf8b000\xf8c008\xf8f000\xf90007\xf94008\xf98007\xf9c008\xfa0007\xfa3000\xfa4008\xfa7000\xfa8007\xfac000\xfac808\xfad000\xfad808"
U"\xfae000\xfae808\xfaf000\xfaf808\xfb0007\xfb4008\xfb8007\xfbf000\xfc0007\xfc4008\xfc8007\xfcc008\xfd0007\xfd4008\xfd8007\xfda800\xfdb007\xfdc008\xfde800\xfdf007\xfdf800\xfe1007\xfe2800\xfe3007\xfe4008\xfe6800\xfe8007\xfea000\xfeb007\xfec008\xfee000\xff0007"
U"\xff4008\xff6800\xff9007\xffa800\xffb007\xffc008\xffe800\x1000006\x1005805\x1006003\x1007005\x1008000\x100980e\x100a800\x100c00d\x1010000\x101200b\x1012800\x1014004\x1015005\x1017806\x1018000\x101c80d\x101d800\x101e00c\x101f000\x102280d\x102380c\x1025000\x102f806\x1030005\x1032800"
U"\x1033005\x1038000\x1038807\x1039000\x103e80d\x103f807\x1040000\x104680d\x1047800\x1048007\x104e800\x1068003\x1078800\x1081008\x1081800\x1083808\x1084000\x1085007\x1085808\x1087007\x1088008\x1089807\x108a000\x108a808\x108b000\x108c808\x108f000\x1092008\x1092800\x1093008\x1093800\x1094008"
U"\x1094800\x1095008\x1097000\x1097807\x1098008\x109a007\x109a809\x109c807\x109d000\x109e007\x109f008\x10a0000\x10a2808\x10a3007\x10a5000\x10a7007\x10a7800\x10b0008\x10b8007\x10c0009\x10c1808\x10c2007\x10c2809\x10c4800\x118400d\x1186000\x119480d\x1195800\x125b008\x1268007\x1275000\x13ad80d"
U"\x13b0800\x13b400d\x13bb000\x13e280d\x13e3800\x13f300d\x13f8000\x14c180d\x14cc800\x14ec00d\x14ee000\x14fe00d\x14ff000\x1600008\x1618007\x1630008\x1630807\x1631008\x1632807\x1633808\x1634007\x1634808\x1635007\x1635808\x1636007\x1636808\x1638807\x1639008\x1639807\x163a808\x163b007\x163f008"
U"\x1640807\x1641008\x1641807\x1642008\x1642807\x1643008\x1643807\x1644008\x1644807\x1645008\x1645807\x1646008\x1646807\x1647008\x1647807\x1648008\x1648807\x1649008\x1649807\x164a008\x164a807\x164b008\x164b807\x164c008\x164c807\x164d008\x164d807\x164e008\x164e807\x164f008\x164f807\x1650008"
U"\x1650807\x1651008\x1651807\x1652008\x1652807\x1653008\x1653807\x1654008\x1654807\x1655008\x1655807\x1656008\x1656807\x1657008\x1657807\x1658008\x1658807\x1659008\x1659807\x165a008\x165a807\x165b008\x165b807\x165c008\x165c807\x165d008\x165d807\x165e008\x165e807\x165f008\x165f807\x1660008"
U"\x1660807\x1661008\x1661807\x1662008\x1662807\x1663008\x1663807\x1664008\x1664807\x1665008\x1665807\x1666008\x1666807\x1667008\x1667807\x1668008\x1668807\x1669008\x1669807\x166a008\x166a807\x166b008\x166b807\x166c008\x166c807\x166d008\x166d807\x166e008\x166e807\x166f008\x166f807\x1670008"
U"\x1670807\x1671008\x1671807\x1672800\x1675808\x1676007\x1676808\x1677007\x1677803\x1679008\x1679807\x167a000\x167c80c\x167e000\x1680007\x1693000\x1693807\x1694000\x1696807\x1697000\x1698009\x16b4000\x16b7809\x16b8000\x16bf803\x16c0009\x16cb800\x16d0009\x16d3800\x16d4009\x16d7800\x16d8009"
U"\x16db800\x16dc009\x16df800\x16e0009\x16e3800\x16e4009\x16e7800\x16e8009\x16eb800\x16ec009\x16ef800\x16f0003\x170000d\x1707000\x170e00d\x170f000\x171000d\x1715000\x171700c\x1717809\x1718000\x171e00c\x171e800\x172100d\x1721800\x172980c\x172a80d\x172e800\x1800006\x180080e\x180100c\x1801800"
U"\x1802809\x180400d\x1809000\x180a00d\x180e000\x180e80d\x1810000\x1810809\x1815003\x1818000\x1818809\x181b000\x181c009\x181e800\x1820809\x184b800\x184c803\x184d800\x184e809\x1850000\x1850809\x187d800\x187e009\x1880000\x1882809\x1898000\x1898809\x18c7800\x18d0009\x18e0000\x18f8009\x1900000"
U"\x1a00009\x26e0000\x2700009\x5246800\x5268009\x527f000\x527f80c\x5280009\x5306800\x530700c\x5308009\x531000a\x5315009\x5316000\x5320008\x5320807\x5321008\x5321807\x5322008\x5322807\x5323008\x5323807\x5324008\x5324807\x5325008\x5325807\x5326008\x5326807\x5327008\x5327807\x5328008\x5328807"
U"\x5329008\x5329807\x532a008\x532a807\x532b008\x532b807\x532c008\x532c807\x532d008\x532d807\x532e008\x532e807\x532f008\x532f807\x5330008\x5330807\x5331008\x5331807\x5332008\x5332807\x5333008\x5333807\x5334008\x5334807\x5335008\x5335807\x5336008\x5336807\x5337009\x5337803\x5339800\x533a003"
U"\x533f000\x533f809\x5340008\x5340807\x5341008\x5341807\x5342008\x5342807\x5343008\x5343807\x5344008\x5344807\x5345008\x5345807\x5346008\x5346807\x5347008\x5347807\x5348008\x5348807\x5349008\x5349807\x534a008\x534a807\x534b008\x534b807\x534c008\x534c807\x534d008\x534d807\x534f003\x5350009"
U"\x5378003\x5379000\x537980c\x537a000\x537b80c\x537c000\x538b809\x5390000\x5391008\x5391807\x5392008\x5392807\x5393008\x5393807\x5394008\x5394807\x5395008\x5395807\x5396008\x5396807\x5397008\x5397807\x5399008\x5399807\x539a008\x539a807\x539b008\x539b807\x539c008\x539c807\x539d008\x539d807"
U"\x539e008\x539e807\x539f008\x539f807\x53a0008\x53a0807\x53a1008\x53a1807\x53a2008\x53a2807\x53a3008\x53a3807\x53a4008\x53a4807\x53a5008\x53a5807\x53a6008\x53a6807\x53a7008\x53a7807\x53a8008\x53a8807\x53a9008\x53a9807\x53aa008\x53aa807\x53ab008\x53ab807\x53ac008\x53ac807\x53ad008\x53ad807"
U"\x53ae008\x53ae807\x53af008\x53af807\x53b0008\x53b0807\x53b1008\x53b1807\x53b2008\x53b2807\x53b3008\x53b3807\x53b4008\x53b4807\x53b5008\x53b5807\x53b6008\x53b6807\x53b7008\x53b7807\x53bc808\x53bd007\x53bd808\x53be007\x53be808\x53bf807\x53c0008\x53c0807\x53c1008\x53c1807\x53c2008\x53c2807"
U"\x53c3008\x53c3807\x53c4009\x53c4800\x53c5808\x53c6007\x53c6808\x53c7007\x53c7809\x53c8008\x53c8807\x53c9008\x53c9807\x53cb008\x53cb807\x53cc008\x53cc807\x53cd008\x53cd807\x53ce008\x53ce807\x53cf008\x53cf807\x53d0008\x53d0807\x53d1008\x53d1807\x53d2008\x53d2807\x53d3008\x53d3807\x53d4008"
U"\x53d4807\x53d5008\x53d7807\x53d8008\x53da807\x53db008\x53db807\x53dc008\x53dc807\x53dd008\x53dd807\x53de008\x53de807\x53df008\x53df807\x53e0008\x53e0807\x53e1008\x53e1807\x53e2008\x53e4007\x53e4808\x53e5007\x53e5808\x53e6807\x53e7008\x53e7807\x53e8008\x53e8807\x53e9008\x53e9807\x53ea008"
U"\x53ea807\x53eb008\x53eb807\x53ec008\x53ec807\x53ed008\x53ed807\x53ee008\x53ee800\x53f8807\x53fa808\x53fb007\x53fb809\x53fc007\x53fd809\x5401003\x5401809\x5403003\x5403809\x5405803\x5406009\x5411803\x5414000\x5416003\x5416800\x5420009\x543a000\x543b00c\x543c000\x5440003\x5441009\x545a003"
U"\x5463000\x546700c\x546800a\x546d000\x5470003\x5479009\x547c000\x547d809\x547e000\x547e809\x547f803\x548000a\x5485009\x5493003\x5497000\x549780c\x5498009\x54a3803\x54aa000\x54b0009\x54be800\x54c0003\x54c2009\x54d9803\x54e0800\x54e400c\x54e5000\x54e7809\x54e800a\x54ed000\x54f0009\x54f2803"
U"\x54f3009\x54f800a\x54fd009\x54ff800\x5500009\x5514803\x551b800\x5520009\x5521803\x5522009\x5526003\x5527000\x552800a\x552d000\x552e80c\x5530009\x553b800\x553d009\x553d803\x553f009\x5558003\x5558809\x5559003\x555a809\x555b803\x555c809\x555f003\x5560009\x5560803\x5561009\x5561800\x556d809"
U"\x556f000\x5570009\x5575803\x557800c\x5579009\x557a803\x557b800\x5580809\x5583800\x5584809\x5587800\x5588809\x558b800\x5590009\x5593800\x5594009\x5597800\x5598007\x55ad800\x55ae007\x55b5000\x55b8007\x55e0009\x55f1803\x55f580c\x55f6003\x55f7000\x55f800a\x55fd000\x5600009\x6bd2000\x6bd8009"
U"\x6be3800\x6be5809\x6bfe000\x7c80009\x7d37000\x7d38009\x7d6d000\x7d80007\x7d83800\x7d89807\x7d8c000\x7d8e809\x7d8f003\x7d8f809\x7d94800\x7d95009\x7d9b800\x7d9c009\x7d9e800\x7d9f009\x7d9f800\x7da0009\x7da1000\x7da1809\x7da2800\x7da3009\x7dd9000\x7de9809\x7e9f00d\x7ea0000\x7ea8009\x7ec8000"
U"\x7ec9009\x7ee4000\x7ef8009\x7efe000\x7f00003\x7f0800e\x7f0900c\x7f0980e\x7f0a80c\x7f0b80d\x7f0c800\x7f10003\x7f18000\x7f1880e\x7f19800\x7f1a80d\x7f22800\x7f2380d\x7f24800\x7f2800e\x7f2900b\x7f29800\x7f2a00e\x7f2b00c\x7f2c00e\x7f2c80d\x7f2f800\x7f3180e\x7f32000\x7f38009\x7f3a800\x7f3b009"
U"\x7f7e800\x7f7f805\x7f80000\x7f8080c\x7f81000\x7f8400d\x7f85000\x7f8600e\x7f8700b\x7f87800\x7f8800a\x7f8d00e\x7f8e000\x7f8f80c\x7f90000\x7f90808\x7f9d80d\x7f9e000\x7f9e80d\x7f9f000\x7fa0807\x7fad80d\x7fae000\x7fae80d\x7faf000\x7faf80d\x7fb080c\x7fb100d\x7fb200e\x7fb2800\x7fb3009\x7fcf003"
U"\x7fd0009\x7fdf800\x7fe1009\x7fe4000\x7fe5009\x7fe8000\x7fe9009\x7fec000\x7fed009\x7fee800\x7ffc805\x7ffe000\x8000009\x8006000\x8006809\x8013800\x8014009\x801d800\x801e009\x801f000\x801f809\x8027000\x8028009\x802f000\x8040009\x807d800\x80a0009\x80ba800\x80fe803\x80ff000\x8140009\x814e800"
U"\x8150009\x8168800\x8170003\x8170800\x8180009\x8190000\x8196809\x81a5800\x81a8009\x81bb003\x81bd800\x81c0009\x81cf000\x81d0009\x81e2000\x81e4009\x81e8000\x81e8809\x81eb000\x8200008\x8214007\x8228009\x824f000\x825000a\x8255000\x8258008\x826a000\x826c007\x827e000\x8280009\x8294000\x8298009"
U"\x82b2000\x82b8008\x82bd800\x82be008\x82c5800\x82c6008\x82c9800\x82ca008\x82cb000\x82cb807\x82d1000\x82d1807\x82d9000\x82d9807\x82dd000\x82dd807\x82de800\x82e0009\x82fa000\x8300009\x839b800\x83a0009\x83ab000\x83b0009\x83b4000\x83c0007\x83c0809\x83c1807\x83c3000\x83c3807\x83d8800\x83d9007"
U"\x83dd800\x8400009\x8403000\x8404009\x8404800\x8405009\x841b000\x841b809\x841c800\x841e009\x841e800\x841f809\x842b000\x8430009\x843b800\x8440009\x844f800\x8470009\x8479800\x847a009\x847b000\x8480009\x848b000\x8490009\x849d000\x84a0009\x84ad000\x84c0009\x84dc000\x84df009\x84e0000\x8500009"
U"\x8500803\x8502000\x8502803\x8503800\x8506003\x8508009\x850a000\x850a809\x850c000\x850c809\x851b000\x851c003\x851d800\x851f803\x8520000\x852b00c\x852c000\x8530009\x853e800\x8540009\x854e800\x8560009\x8564000\x8564809\x8572803\x8573800\x8580009\x859b000\x85a0009\x85ab000\x85b0009\x85b9800"
U"\x85c0009\x85c9000\x8600009\x8624800\x8640008\x8659800\x8660007\x8679800\x8680009\x8692003\x8694000\x869800a\x869d000\x86a000a\x86a5009\x86a8008\x86b3000\x86b4803\x86b7000\x86b7809\x86b8007\x86c3000\x8740009\x8755000\x8755803\x8756800\x8758009\x8759000\x8761009\x8764000\x877d003\x8780009"
U"\x878e800\x8793809\x8794000\x8798009\x87a3003\x87a8800\x87aa80c\x87ad000\x87b8009\x87c1003\x87c300c\x87c5000\x87d8009\x87e2800\x87f0009\x87fb800\x8800003\x8801809\x881c003\x882380c\x8824800\x883300a\x8838003\x8838809\x8839803\x883a809\x883b000\x883f803\x8841809\x8858003\x885d800\x885e80a"
U"\x885f00c\x8861003\x8861800\x886680a\x8867000\x8868009\x8874800\x887800a\x887d000\x8880003\x8881809\x8893803\x889a800\x889b00a\x88a0000\x88a080c\x88a2009\x88a2803\x88a3809\x88a4000\x88a8009\x88b9803\x88ba000\x88bb009\x88bb800\x88c0003\x88c1809\x88d9803\x88e0809\x88e280c\x88e3800\x88e4803"
U"\x88e680c\x88e7003\x88e800a\x88ed009\x88ed800\x88ee009\x88ee800\x88ef00c\x88f0000\x8900009\x8909000\x8909809\x8916003\x891c00c\x891d000\x891d80c\x891e800\x891f003\x891f809\x8920803\x8921000\x8940009\x8943800\x8944009\x8944800\x8945009\x8947000\x8947809\x894f000\x894f809\x895480c\x8955000"
U"\x8958009\x896f803\x8975800\x897800a\x897d000\x8980003\x8982000\x8982809\x8986800\x8987809\x8988800\x8989809\x8994800\x8995009\x8998800\x8999009\x899a000\x899a809\x899d000\x899d803\x899e809\x899f003\x89a2800\x89a3803\x89a4800\x89a5803\x89a7000\x89a8009\x89a8800\x89ab803\x89ac000\x89ae809"
U"\x89b1003\x89b2000\x89b3003\x89b6800\x89b8003\x89ba800\x89c0009\x89c5000\x89c5809\x89c6000\x89c7009\x89c7800\x89c8009\x89db000\x89db809\x89dc003\x89e0800\x89e1003\x89e1800\x89e2803\x89e3000\x89e3803\x89e5800\x89e6003\x89e8809\x89e9003\x89e9809\x89ea00c\x89eb000\x89f0803\x89f1800\x8a00009"
U"\x8a1a803\x8a23809\x8a2580c\x8a26800\x8a2800a\x8a2d000\x8a2f003\x8a2f809\x8a31000\x8a40009\x8a58003\x8a62009\x8a63000\x8a63809\x8a64000\x8a6800a\x8a6d000\x8ac0009\x8ad7803\x8adb000\x8adc003\x8ae0800\x8ae100c\x8ae2000\x8ae480c\x8aec009\x8aee003\x8aef000\x8b00009\x8b18003\x8b2080c\x8b21800"
U"\x8b22009\x8b22800\x8b2800a\x8b2d000\x8b40009\x8b55803\x8b5c009\x8b5c800\x8b6000a\x8b65000\x8b6800a\x8b72000\x8b80009\x8b8d800\x8b8e803\x8b96000\x8b9800a\x8b9d000\x8b9e00c\x8b9f800\x8ba0009\x8ba3800\x8c00009\x8c16003\x8c1d800\x8c50008\x8c60007\x8c7000a\x8c75000\x8c7f809\x8c83800\x8c84809"
U"\x8c85000\x8c86009\x8c8a000\x8c8a809\x8c8b800\x8c8c009\x8c98003\x8c9b000\x8c9b803\x8c9c800\x8c9d803\x8c9f809\x8ca0003\x8ca0809\x8ca1003\x8ca200c\x8ca2800\x8ca300c\x8ca3800\x8ca800a\x8cad000\x8cd0009\x8cd4000\x8cd5009\x8ce8803\x8cec000\x8ced003\x8cf0809\x8cf1000\x8cf1809\x8cf2003\x8cf2800"
U"\x8d00009\x8d00803\x8d05809\x8d19803\x8d1d009\x8d1d803\x8d1f800\x8d2100c\x8d22000\x8d23803\x8d24000\x8d28009\x8d28803\x8d2e009\x8d45003\x8d4d000\x8d4d80c\x8d4e809\x8d4f000\x8d58009\x8d7c800\x8db0003\x8db4000\x8de0009\x8df0800\x8df800a\x8dfd000\x8e00009\x8e04800\x8e05009\x8e17803\x8e1b800"
U"\x8e1c003\x8e20009\x8e2080c\x8e21800\x8e2800a\x8e2d000\x8e39009\x8e48000\x8e49003\x8e54000\x8e54803\x8e5b800\x8e80009\x8e83800\x8e84009\x8e85000\x8e85809\x8e98803\x8e9b800\x8e9d003\x8e9d800\x8e9e003\x8e9f000\x8e9f803\x8ea3009\x8ea3803\x8ea4000\x8ea800a\x8ead000\x8eb0009\x8eb3000\x8eb3809"
U"\x8eb4800\x8eb5009\x8ec5003\x8ec7800\x8ec8003\x8ec9000\x8ec9803\x8ecc009\x8ecc800\x8ed000a\x8ed5000\x8ed8009\x8eee000\x8ef000a\x8ef5000\x8f70009\x8f79803\x8f7b80c\x8f7c800\x8f80003\x8f81009\x8f81803\x8f82009\x8f88800\x8f89009\x8f9a003\x8f9d800\x8f9f003\x8fa180c\x8fa2800\x8fa800a\x8fad003"
U"\x8fad800\x8fd8009\x8fd8800\x9000009\x91cd000\x9200009\x9237800\x9240009\x92a2000\x97c8009\x97f8800\x9800009\x9a18005\x9a20003\x9a20809\x9a23803\x9a2b000\x9a30009\xa1fd800\xa200009\xa323800\xb080009\xb08f003\xb09800a\xb09d000\xb400009\xb51c800\xb520009\xb52f800\xb53000a\xb535000\xb53700c"
U"\xb538009\xb55f800\xb56000a\xb565000\xb568009\xb577000\xb578003\xb57a80c\xb57b000\xb580009\xb598003\xb59b80c\xb59c800\xb5a0009\xb5a200c\xb5a2800\xb5a800a\xb5ad000\xb5b1809\xb5bc000\xb5be809\xb5c8000\xb6a0009\xb6b6800\xb6b700c\xb6b800a\xb6bd000\xb720008\xb730007\xb740000\xb74c00c\xb74c800"
U"\xb750008\xb75c800\xb75d807\xb76a000\xb780009\xb7a5800\xb7a7803\xb7a8009\xb7a8803\xb7c4000\xb7c7803\xb7c9809\xb7d0000\xb7f0009\xb7f1000\xb7f1809\xb7f2003\xb7f2800\xb7f8003\xb7f9009\xb7fb800\xb800009\xc66b000\xc67f809\xc68f800\xc6c0009\xc6f9800\xd7f8009\xd7fa000\xd7fa809\xd7fe000\xd7fe809"
U"\xd7ff800\xd800009\xd891800\xd899009\xd899800\xd8a8009\xd8a9800\xd8aa809\xd8ab000\xd8b2009\xd8b4000\xd8b8009\xd97e000\xde00009\xde35800\xde38009\xde3e800\xde40009\xde44800\xde48009\xde4d000\xde4e803\xde4f80c\xde50005\xde52000\xe67800a\xe67d000\xe780003\xe797000\xe798003\xe7a3800\xe8b2803"
U"\xe8b5000\xe8b6803\xe8b9805\xe8bd803\xe8c1800\xe8c2803\xe8c6000\xe8d5003\xe8d7000\xe921003\xe922800\xea00008\xea0d007\xea1a008\xea27007\xea2a800\xea2b007\xea34008\xea41007\xea4e008\xea4e800\xea4f008\xea50000\xea51008\xea51800\xea52808\xea53800\xea54808\xea56800\xea57008\xea5b007\xea5d000"
U"\xea5d807\xea5e000\xea5e807\xea62000\xea62807\xea68008\xea75007\xea82008\xea83000\xea83808\xea85800\xea86808\xea8a800\xea8b008\xea8e800\xea8f007\xea9c008\xea9d000\xea9d808\xea9f800\xeaa0008\xeaa2800\xeaa3008\xeaa3800\xeaa5008\xeaa8800\xeaa9007\xeab6008\xeac3007\xead0008\xeadd007\xeaea008"
U"\xeaf7007\xeb04008\xeb11007\xeb1e008\xeb2b007\xeb38008\xeb45007\xeb53000\xeb54008\xeb60800\xeb61007\xeb6d800\xeb6e007\xeb71008\xeb7d800\xeb7e007\xeb8a800\xeb8b007\xeb8e008\xeb9a800\xeb9b007\xeba7800\xeba8007\xebab008\xebb7800\xebb8007\xebc4800\xebc5007\xebc8008\xebd4800\xebd5007\xebe1800"
U"\xebe2007\xebe5008\xebe5807\xebe6000\xebe700a\xec00000\xed00003\xed1b800\xed1d803\xed36800\xed3a803\xed3b000\xed42003\xed42800\xed4400c\xed44800\xed4d803\xed50000\xed50803\xed58000\xef80007\xef85009\xef85807\xef8f800\xef92807\xef95800\xf000003\xf003800\xf004003\xf00c800\xf00d803\xf011000"
U"\xf011803\xf012800\xf013003\xf015800\xf018007\xf037000\xf047803\xf048000\xf080009\xf096800\xf098003\xf09b809\xf09f000\xf0a000a\xf0a5000\xf0a7009\xf0a7800\xf148009\xf157003\xf157800\xf160009\xf176003\xf17800a\xf17d000\xf268009\xf276003\xf27800a\xf27d000\xf2e8009\xf2f7003\xf2f8009\xf2f880a"
U"\xf2fd800\xf360009\xf36f800\xf370009\xf371803\xf372009\xf373003\xf373809\xf377003\xf378009\xf37a803\xf37b000\xf37f009\xf380000\xf3f0009\xf3f3800\xf3f4009\xf3f6000\xf3f6809\xf3f7800\xf3f8009\xf3ff800\xf400009\xf462800\xf468003\xf46b800\xf480008\xf491007\xf4a2003\xf4a5809\xf4a6000\xf4a800a"
U"\xf4ad000\xf700009\xf702000\xf702809\xf710000\xf710809\xf711800\xf712009\xf712800\xf713809\xf714000\xf714809\xf719800\xf71a009\xf71c000\xf71c809\xf71d000\xf71d809\xf71e000\xf721009\xf721800\xf723809\xf724000\xf724809\xf725000\xf725809\xf726000\xf726809\xf728000\xf728809\xf729800\xf72a009"
U"\xf72a800\xf72b809\xf72c000\xf72c809\xf72d000\xf72d809\xf72e000\xf72e809\xf72f000\xf72f809\xf730000\xf730809\xf731800\xf732009\xf732800\xf733809\xf735800\xf736009\xf739800\xf73a009\xf73c000\xf73c809\xf73e800\xf73f009\xf73f800\xf740009\xf745000\xf745809\xf74e000\xf750809\xf752000\xf752809"
U"\xf755000\xf755809\xf75e000\xf898008\xf8a5000\xf8a8008\xf8b5000\xf8b8008\xf8c5000\xfb3b00d\xfb3c800\xfdf800a\xfdfd000\x10000009\x15370000\x15380009\x15c0f000\x15c10009\x16757000\x16758009\x175f0800\x175f8009\x1772f000\x17c00009\x17d0f000\x18000009\x189a5800\x189a8009\x19a3d000\x70000805\x70001000\x70010003"
U"\x70040000\x70080003\x700f8000", 3363}, valuesOfSentence_Break},
{"Sentence_Terminal|STerm", {U""
U"\x0\x10801\x11000\x17001\x17800\x1f801\x20000\x2c4801\x2c5000\x30e801\x310000\x36a001\x36a800\x380001\x381800\x3fc801\x3fd000\x41b801\x41c000\x41c801\x41d000\x41e801\x41f800\x4b2001\x4b3000\x825001\x826000\x9b1001\x9b1800\x9b3801\x9b4800\xb37001"
U"\xb37800\xb9a801\xb9b800\xbea001\xbeb000\xc01801\xc02000\xc04801\xc05000\xca2001\xca3000\xd54001\xd56000\xda7001\xda8000\xdad001\xdae000\xdaf001\xdb0000\xdbe801\xdc0000\xe1d801\xe1e800\xe3f001\xe40000\x1012001\x1012800\x101e001\x101f000\x1023801\x1025000\x167c801"
U"\x167e000\x1717001\x1717800\x171e001\x171e800\x1729801\x172a800\x1801001\x1801800\x527f801\x5280000\x5307001\x5308000\x5379801\x537a000\x537b801\x537c000\x543b001\x543c000\x5467001\x5468000\x5497801\x5498000\x54e4001\x54e5000\x552e801\x5530000\x5578001\x5579000\x55f5801\x55f6000\x7f09001"
U"\x7f09800\x7f0a801\x7f0b800\x7f29001\x7f29800\x7f2b001\x7f2c000\x7f80801\x7f81000\x7f87001\x7f87800\x7f8f801\x7f90000\x7fb0801\x7fb1000\x852b001\x852c000\x87aa801\x87ad000\x87c3001\x87c5000\x8823801\x8824800\x885f001\x8861000\x88a0801\x88a2000\x88e2801\x88e3800\x88e6801\x88e7000\x88ef001"
U"\x88f0000\x891c001\x891d000\x891d801\x891e800\x8954801\x8955000\x89ea001\x89eb000\x8a25801\x8a26800\x8ae1001\x8ae2000\x8ae4801\x8aec000\x8b20801\x8b21800\x8b9e001\x8b9f800\x8ca2001\x8ca2800\x8ca3001\x8ca3800\x8d21001\x8d22000\x8d4d801\x8d4e800\x8e20801\x8e21800\x8f7b801\x8f7c800\x8fa1801"
U"\x8fa2800\xb537001\xb538000\xb57a801\xb57b000\xb59b801\xb59c800\xb5a2001\xb5a2800\xb6b7001\xb6b8000\xb74c001\xb74c800\xde4f801\xde50000\xed44001\xed44800", 177}, binaryValues},
{"Soft_Dotted|SD", {U""
U"\x0\x34801\x35800\x97801\x98000\x124801\x125000\x134001\x134800\x14e801\x14f000\x159001\x159800\x1f9801\x1fa000\x22b001\x22b800\x22c001\x22c800\xeb1001\xeb1800\xecb001\xecb800\xed2001\xed2800\xed4001\xed4800\xf16801\xf17000\xf65801\xf66000\x1038801"
U"\x1039000\x10a4001\x10a5000\x163e001\x163e800\xea11001\xea12000\xea2b001\xea2c000\xea45001\xea46000\xea5f001\xea60000\xea79001\xea7a000\xea93001\xea94000\xeaad001\xeaae000\xeac7001\xeac8000\xeae1001\xeae2000\xeafb001\xeafc000\xeb15001\xeb16000\xeb2f001\xeb30000\xeb49001\xeb4a000\xef8d001"
U"\xef8d800\xf026001\xf027000\xf034001\xf034800", 69}, binaryValues},
{"Terminal_Punctuation|Term", {U""
U"\x0\x10801\x11000\x16001\x16800\x17001\x17800\x1d001\x1e000\x1f801\x20000\x1bf001\x1bf800\x1c3801\x1c4000\x2c4801\x2c5000\x2e1801\x2e2000\x306001\x306800\x30d801\x30e000\x30e801\x310000\x36a001\x36a800\x380001\x385800\x386001\x386800\x3fc001"
U"\x3fd000\x418001\x41b000\x41b801\x41f800\x42f001\x42f800\x4b2001\x4b3000\x72d001\x72e000\x784001\x784800\x786801\x789800\x825001\x826000\x9b0801\x9b4800\xb37001\xb37800\xb75801\xb77000\xb9a801\xb9b800\xbea001\xbeb800\xbed001\xbed800\xc01001\xc03000\xc04001"
U"\xc05000\xca2001\xca3000\xd54001\xd56000\xda7001\xda8000\xdad001\xdae000\xdae801\xdb0000\xdbe801\xdc0000\xe1d801\xe20000\xe3f001\xe40000\x1012001\x1012800\x101e001\x101f000\x1023801\x1025000\x167c801\x167e000\x1717001\x1717800\x171e001\x171e800\x1720801\x1721000\x1726001"
U"\x1726800\x1727001\x1728000\x1729801\x172a800\x1800801\x1801800\x527f001\x5280000\x5306801\x5308000\x5379801\x537c000\x543b001\x543c000\x5467001\x5468000\x5497801\x5498000\x54e3801\x54e5000\x552e801\x5530000\x556f801\x5570000\x5578001\x5579000\x55f5801\x55f6000\x7f09001\x7f09800\x7f0a801"
U"\x7f0b800\x7f28001\x7f29800\x7f2a001\x7f2c000\x7f80801\x7f81000\x7f86001\x7f86800\x7f87001\x7f87800\x7f8d001\x7f8e000\x7f8f801\x7f90000\x7fb0801\x7fb1000\x7fb2001\x7fb2800\x81cf801\x81d0000\x81e8001\x81e8800\x842b801\x842c000\x848f801\x8490000\x852b001\x852c000\x8578001\x857b000\x859d001"
U"\x85a0000\x85cc801\x85ce800\x87aa801\x87ad000\x87c3001\x87c5000\x8823801\x8827000\x885f001\x8861000\x88a0801\x88a2000\x88e2801\x88e3800\x88e6801\x88e7000\x88ef001\x88f0000\x891c001\x891e800\x8954801\x8955000\x89ea001\x89eb000\x8a25801\x8a27000\x8a2d001\x8a2e000\x8ae1001\x8ae3000\x8ae4801"
U"\x8aec000\x8b20801\x8b21800\x8b9e001\x8b9f800\x8ca2001\x8ca2800\x8ca3001\x8ca3800\x8d21001\x8d22000\x8d4d801\x8d4e800\x8d50801\x8d51800\x8e20801\x8e22000\x8e38801\x8e39000\x8f7b801\x8f7c800\x8fa1801\x8fa2800\x9238001\x923a800\xb537001\xb538000\xb57a801\xb57b000\xb59b801\xb59d000\xb5a2001"
U"\xb5a2800\xb6b7001\xb6b8000\xb74b801\xb74c800\xde4f801\xde50000\xed43801\xed45800", 233}, binaryValues},
{"Unicode_1_Name|na1", {U""
U"\x1\x802\x1003\x1804\x2005\x2806\x3007\x3808\x4009\x480a\x500b\x580c\x600d\x680e\x700f\x7810\x8011\x8812\x9013\x9814\xa015\xa816\xb017\xb818\xc019\xc81a\xd01b\xd81c\xe01d\xe81e\xf01f\xf820"
U"\x10000\x13821\x14022\x14823\x15000\x17024\x17825\x18000\x2d826\x2e027\x2e828\x2f029\x2f82a\x3002b\x30800\x3d82c\x3e02d\x3e82e\x3f000\x3f82f\x40000\x41030\x41831\x42000\x42832\x43033\x43834\x44035\x44836\x45037\x45838\x46039"
U"\x4683a\x4703b\x4783c\x4803d\x4883e\x4903f\x49840\x4a041\x4a842\x4b043\x4b844\x4c045\x4c800\x4d046\x4d847\x4e048\x4e849\x4f04a\x4f84b\x5004c\x50800\x5304d\x53800\x5404e\x54800\x5584f\x56000\x57050\x57851\x58000\x58852\x59053"
U"\x59854\x5a055\x5a800\x5b056\x5b800\x5c057\x5c858\x5d000\x5d859\x5e05a\x5e85b\x5f05c\x5f800\x6005d\x6085e\x6105f\x61860\x62061\x62862\x63063\x63864\x64065\x64866\x65067\x65868\x66069\x6686a\x6706b\x6786c\x68000\x6886d\x6906e"
U"\x6986f\x6a070\x6a871\x6b072\x6b800\x6c073\x6c874\x6d075\x6d876\x6e077\x6e878\x6f000\x70079\x7087a\x7107b\x7187c\x7207d\x7287e\x7307f\x73880\x74081\x74882\x75083\x75884\x76085\x76886\x77087\x77888\x78000\x78889\x7908a\x7988b"
U"\x7a08c\x7a88d\x7b08e\x7b800\x7c08f\x7c890\x7d091\x7d892\x7e093\x7e894\x7f000\x7f895\x80096\x80897\x81098\x81899\x8209a\x8289b\x8309c\x8389d\x8409e\x8489f\x850a0\x858a1\x860a2\x868a3\x870a4\x878a5\x880a6\x888a7\x890a8\x898a9"
U"\x8a0aa\x8a8ab\x8b0ac\x8b8ad\x8c0ae\x8c8af\x8d0b0\x8d8b1\x8e0b2\x8e8b3\x8f0b4\x8f8b5\x900b6\x908b7\x910b8\x918b9\x920ba\x928bb\x930bc\x938bd\x940be\x948bf\x950c0\x958c1\x960c2\x968c3\x970c4\x978c5\x980c6\x98800\x990c7\x998c8"
U"\x9a0c9\x9a8ca\x9b0cb\x9b8cc\x9c000\x9c8cd\x9d0ce\x9d8cf\x9e0d0\x9e8d1\x9f0d2\x9f800\xa08d3\xa10d4\xa18d5\xa20d6\xa28d7\xa30d8\xa38d9\xa40da\xa48db\xa5000\xa60dc\xa68dd\xa70de\xa78df\xa80e0\xa88e1\xa90e2\xa98e3\xaa0e4\xaa8e5"
U"\xab0e6\xab8e7\xac0e8\xac8e9\xad0ea\xad8eb\xae0ec\xae8ed\xaf0ee\xaf8ef\xb00f0\xb08f1\xb10f2\xb18f3\xb20f4\xb28f5\xb30f6\xb38f7\xb40f8\xb48f9\xb50fa\xb58fb\xb60fc\xb68fd\xb70fe\xb78ff\xb8100\xb8901\xb9102\xb9903\xba104\xba905"
U"\xbb106\xbb907\xbc108\xbc909\xbd10a\xbd90b\xbe10c\xbe90d\xbf10e\xbf800\xc010f\xc0910\xc1111\xc1912\xc2000\xc3913\xc4114\xc4800\xc5115\xc5916\xc6117\xc6800\xc7118\xc7800\xc8119\xc891a\xc911b\xc991c\xca000\xca91d\xcb000\xcb91e"
U"\xcc11f\xcc920\xcd121\xcd922\xce000\xce923\xcf000\xcf924\xd0125\xd0926\xd1127\xd1928\xd2129\xd292a\xd312b\xd3800\xd592c\xd612d\xd692e\xd712f\xd7930\xd8131\xd8800\xd9132\xd9933\xda134\xda935\xdb136\xdb937\xdc138\xdc939\xdd13a"
U"\xdd93b\xde000\xdf13c\xdf800\xe013d\xe093e\xe113f\xe1940\xe2141\xe2942\xe3143\xe3944\xe4145\xe4946\xe5147\xe5948\xe6149\xe694a\xe714b\xe794c\xe814d\xe894e\xe914f\xe9950\xea151\xea952\xeb153\xeb954\xec155\xec956\xed157\xed958"
U"\xee159\xee800\xef15a\xef95b\xf015c\xf095d\xf115e\xf195f\xf2160\xf2961\xf3162\xf3963\xf4164\xf4965\xf5166\xf5967\xf6168\xf6969\xf716a\xf796b\xf816c\xf8800\x12896d\x12916e\x12996f\x12a000\x12a970\x12b171\x12b972\x12c000\x12d173\x12d974"
U"\x12e175\x12e976\x12f177\x12f978\x130179\x130800\x13217a\x132800\x13317b\x13397c\x13417d\x134800\x13617e\x13697f\x137180\x137800\x138981\x139182\x139983\x13a000\x13b184\x13b800\x13d985\x13e000\x13e986\x13f187\x13f988\x140000\x141189\x141800\x14218a\x142800"
U"\x14318b\x143800\x14418c\x144800\x14598d\x146000\x14818e\x14898f\x149190\x149991\x14a000\x14a992\x14b000\x14c193\x14c800\x14d194\x14d995\x14e000\x14e996\x14f000\x150197\x150998\x151199\x15199a\x15219b\x15299c\x15319d\x15399e\x15419f\x154800\x1589a0\x159000"
U"\x15a9a1\x15b000\x1631a2\x1639a3\x164000\x1651a4\x1659a5\x166000\x1671a6\x1679a7\x168000\x1691a8\x1699a9\x16a000\x16c1aa\x16c9ab\x16d1ac\x16d9ad\x16e1ae\x16e9af\x16f000\x1801b0\x1809b1\x1811b2\x1819b3\x1821b4\x1829b5\x1831b6\x1839b7\x1841b8\x1849b9\x1851ba"
U"\x1859bb\x1861bc\x1869bd\x1871be\x1879bf\x1881c0\x1889c1\x1891c2\x1899c3\x18a1c4\x18a9c5\x18b1c6\x18b9c7\x18c1c8\x18c9c9\x18d1ca\x18d9cb\x18e1cc\x18e9cd\x18f1ce\x18f9cf\x1901d0\x1909d1\x1911d2\x1919d3\x1921d4\x1929d5\x1931d6\x1939d7\x1941d8\x1949d9\x1951da"
U"\x1959db\x1961dc\x1969dd\x1971de\x1979df\x1981e0\x1989e1\x1991e2\x1999e3\x19a1e4\x19a9e5\x19b1e6\x19b9e7\x19c1e8\x19c9e9\x19d1ea\x19d9eb\x19e1ec\x19e9ed\x19f1ee\x19f9ef\x1a01f0\x1a09f1\x1a1000\x1a21f2\x1a29f3\x1a3000\x1ba1f4\x1ba800\x1bd1f5\x1bd800\x1c21f6"
U"\x1c29f7\x1c31f8\x1c3800\x1c41f9\x1c49fa\x1c51fb\x1c5800\x1c61fc\x1c6800\x1c71fd\x1c79fe\x1c81ff\x1c8800\x1cda00\x1ce000\x1d5201\x1d5a02\x1d6203\x1d6a04\x1d7205\x1d7a06\x1d8207\x1d8800\x1dda08\x1de000\x1e5209\x1e5a0a\x1e620b\x1e6a0c\x1e720d\x1e7800\x1e820e"
U"\x1e8a0f\x1e9210\x1e9a11\x1ea212\x1eaa13\x1eb214\x1eb800\x1ed215\x1ed800\x1ee216\x1ee800\x1ef217\x1ef800\x1f0218\x1f0800\x1f1219\x1f1a1a\x1f221b\x1f2a1c\x1f321d\x1f3a1e\x1f421f\x1f4a20\x1f5221\x1f5a22\x1f6223\x1f6a24\x1f7225\x1f7a26\x1f8227\x1f8a28\x1f9229"
U"\x1f9800\x20222a\x202800\x20322b\x203800\x209a2c\x20a000\x20c22d\x20ca2e\x20d000\x212a2f\x213000\x215a30\x216000\x216a31\x217232\x217a33\x218000\x219a34\x21a000\x21c235\x21ca36\x21d000\x222a37\x223000\x225a38\x226000\x226a39\x22723a\x227a3b\x228000\x22a23c"
U"\x22a800\x22b23d\x22b800\x23b23e\x23ba3f\x23c240\x23ca41\x23d000\x23e242\x23ea43\x23f000\x241a44\x242245\x242a46\x243247\x243800\x248248\x248a49\x24924a\x249a4b\x24a24c\x24aa4d\x24b24e\x24ba4f\x24c250\x24ca51\x24d252\x24da53\x24e254\x24ea55\x24f256\x24fa57"
U"\x250258\x250a59\x25125a\x251a5b\x25225c\x252a5d\x25325e\x253a5f\x254260\x254a61\x255262\x255a63\x256264\x256a65\x257000\x258266\x258a67\x259268\x259a69\x25a26a\x25aa6b\x25b26c\x25ba6d\x25c26e\x25ca6f\x25d270\x25da71\x25e272\x25ea73\x25f274\x25fa75\x260276"
U"\x260a77\x261278\x261a79\x26227a\x262800\x263a7b\x26427c\x264800\x265a7d\x26627e\x266800\x2a127f\x2a1800\x2ad280\x2ad800\x2b9281\x2b9800\x2c4a82\x2c5000\x2de283\x2de800\x2e0284\x2e0800\x2f8285\x2f8a86\x2f9287\x2f9800\x310a88\x311289\x311a8a\x31228b\x312a8c"
U"\x31328d\x313800\x31428e\x314a8f\x315290\x315a91\x316000\x316a92\x317293\x317800\x318a94\x319000\x31c295\x31c800\x320a96\x321000\x321a97\x322000\x323a98\x324000\x324a99\x32529a\x325800\x32729b\x327a9c\x32829d\x328a9e\x329000\x33829f\x338aa0\x3392a1\x339aa2"
U"\x33a2a3\x33aaa4\x33b2a5\x33baa6\x33c2a7\x33caa8\x33d2a9\x33daaa\x33e2ab\x33eaac\x33f2ad\x33faae\x3402af\x340ab0\x3412b1\x341ab2\x3422b3\x342ab4\x3432b5\x343ab6\x3442b7\x344800\x3462b8\x346ab9\x3472ba\x347abb\x348000\x348abc\x3492bd\x349abe\x34a2bf\x34aac0"
U"\x34b2c1\x34bac2\x34c2c3\x34cac4\x34d000\x350ac5\x3512c6\x351ac7\x3522c8\x352ac9\x3532ca\x353800\x354acb\x3552cc\x355acd\x3562ce\x356acf\x3572d0\x357800\x358ad1\x359000\x359ad2\x35a000\x35d2d3\x35dad4\x35e000\x35f2d5\x35f800\x3602d6\x360ad7\x3612d8\x361ad9"
U"\x362000\x362ada\x3632db\x363adc\x3642dd\x364ade\x365000\x365adf\x3662e0\x366ae1\x3672e2\x367800\x3682e3\x368ae4\x3692e5\x369ae6\x36a2e7\x36a800\x3782e8\x378ae9\x3792ea\x379aeb\x37a2ec\x37aaed\x37b2ee\x37baef\x37c2f0\x37caf1\x37d000\x4f8af2\x4f9000\x700af3"
U"\x7012f4\x701af5\x7022f6\x702af7\x7032f8\x703af9\x7042fa\x704afb\x7052fc\x705afd\x7062fe\x706aff\x707300\x707b01\x708302\x708b03\x709304\x709b05\x70a306\x70ab07\x70b308\x70bb09\x70c30a\x70cb0b\x70d30c\x70db0d\x70e30e\x70eb0f\x70f310\x70fb11\x710312\x710b13"
U"\x711314\x711b15\x712316\x712b17\x713318\x713b19\x71431a\x714b1b\x71531c\x715b1d\x71631e\x716b1f\x717320\x717b21\x718322\x718b23\x719324\x719b25\x71a326\x71ab27\x71b328\x71bb29\x71c32a\x71cb2b\x71d32c\x71d800\x71fb2d\x72032e\x720b2f\x721330\x721b31\x722332"
U"\x722b33\x723334\x723b35\x724336\x724b37\x725338\x725b39\x72633a\x726b3b\x72733c\x727b3d\x728000\x72d33e\x72db3f\x72e000\x782340\x782800\x784341\x784800\x785b42\x786000\x786b43\x787344\x787800\x788b45\x789000\x78a346\x78a800\x79ab47\x79b000\x79bb48\x79c000"
U"\x79cb49\x79d000\x79e34a\x79eb4b\x79f000\x7a534c\x7a5b4d\x7a634e\x7a6800\x7a734f\x7a7800\x7b0350\x7b0800\x7b2b51\x7b3000\x7bdb52\x7be000\x7beb53\x7bf354\x7bfb55\x7c0356\x7c0800\x7c1357\x7c1b58\x7c2359\x7c2b5a\x7c3000\x86835b\x868b5c\x86935d\x869b5e\x86a35f"
U"\x86ab60\x86b361\x86bb62\x86c363\x86cb64\x86d365\x86db66\x86e367\x86eb68\x86f369\x86fb6a\x87036b\x870b6c\x87136d\x871b6e\x87236f\x872b70\x873371\x873b72\x874373\x874b74\x875375\x875b76\x876377\x876b78\x877379\x877b7a\x87837b\x878b7c\x87937d\x879b7e\x87a37f"
U"\x87ab80\x87b381\x87b800\x100ab82\x100b383\x100bb84\x100c385\x100cb86\x100d387\x100db88\x100e389\x100eb8a\x100f38b\x100fb8c\x1010000\x101cb8d\x101d38e\x101d800\x101f38f\x101f800\x1038390\x1038800\x103a391\x103ab92\x103b393\x103bb94\x103c395\x103cb96\x103d000\x103db97\x103e000\x103eb98"
U"\x103f399\x103f800\x104039a\x1040b9b\x104139c\x1041b9d\x104239e\x1042b9f\x10433a0\x1043ba1\x10443a2\x1044ba3\x1045000\x1045ba4\x1046000\x1046ba5\x10473a6\x1047800\x10683a7\x1068ba8\x10693a9\x1069baa\x106a3ab\x106abac\x106b3ad\x106bbae\x106c3af\x106cbb0\x106d3b1\x106dbb2\x106e3b3\x106ebb4"
U"\x106f3b5\x106fbb6\x10703b7\x1070bb8\x1071000\x10813b9\x1081bba\x10823bb\x1082800\x1083bbc\x1084000\x1084bbd\x1085000\x1085bbe\x10863bf\x1086bc0\x1087000\x1087bc1\x10883c2\x1088bc3\x10893c4\x1089800\x108abc5\x108b3c6\x108b800\x108c3c7\x108cbc8\x108d3c9\x108dbca\x108e3cb\x108ebcc\x108f000"
U"\x1090bcd\x10913ce\x1091800\x10923cf\x1092bd0\x10933d1\x1093bd2\x10943d3\x1094800\x10953d4\x1095bd5\x10963d6\x1096bd7\x1097000\x10983d8\x1098bd9\x10993da\x1099bdb\x109a000\x109abdc\x109b3dd\x109bbde\x109c3df\x109c800\x10a9be0\x10aa3e1\x10aabe2\x10ab3e3\x10abbe4\x10ac3e5\x10acbe6\x10ad3e7"
U"\x10adbe8\x10ae3e9\x10aebea\x10af3eb\x10af800\x10c83ec\x10c8bed\x10c93ee\x10c9bef\x10ca000\x10cb3f0\x10cbbf1\x10cc3f2\x10ccbf3\x10cd3f4\x10cdbf5\x10ce3f6\x10cebf7\x10cf3f8\x10cfbf9\x10d03fa\x10d0bfb\x10d13fc\x10d1bfd\x10d23fe\x10d2bff\x10d3400\x10d3c01\x10d4000\x10d4c02\x10d5403\x10d5c04"
U"\x10d6405\x10d6800\x10d7c06\x10d8407\x10d8c08\x10d9409\x10d9c0a\x10da40b\x10dac0c\x10db000\x10dc40d\x10dcc0e\x10dd000\x10de40f\x10dec10\x10df411\x10dfc12\x10e0413\x10e0c14\x10e1415\x10e1c16\x10e2417\x10e2c18\x10e3419\x10e3c1a\x10e441b\x10e4c1c\x10e541d\x10e5c1e\x10e641f\x10e6c20\x10e7000"
U"\x10e7c21\x10e8422\x10e8c23\x10e9424\x10e9c25\x10ea000\x10eb426\x10ebc27\x10ec428\x10ecc29\x10ed42a\x10edc2b\x10ee42c\x10eec2d\x10ef42e\x10efc2f\x10f0430\x10f0c31\x10f1432\x10f1c33\x10f2434\x10f2c35\x10f3436\x10f3c37\x10f4438\x10f4c39\x10f543a\x10f5800\x112a43b\x112ac3c\x112b000\x113243d"
U"\x1132c3e\x113343f\x1133c40\x1134441\x1134c42\x1135443\x1135c44\x1136000\x1137445\x1137c46\x1138447\x1138c48\x1139449\x1139c4a\x113a44b\x113ac4c\x113b44d\x113bc4e\x113c44f\x113cc50\x113d000\x1145451\x1145c52\x1146000\x116b453\x116bc54\x116c455\x116cc56\x116d457\x116dc58\x116e459\x116ec5a"
U"\x116f000\x117345b\x1173c5c\x1174000\x118c45d\x118c800\x119245e\x1192800\x119345f\x1193c60\x1194000\x1194c61\x1195462\x1195c63\x1196000\x1200464\x1200c65\x1201466\x1201c67\x1202468\x1202c69\x120346a\x1203c6b\x120446c\x1204c6d\x120546e\x1205c6f\x1206470\x1206c71\x1207472\x1207c73\x1208474"
U"\x1208c75\x1209476\x1209c77\x120a478\x120ac79\x120b47a\x120bc7b\x120c47c\x120cc7d\x120d47e\x120dc7f\x120e480\x120ec81\x120f482\x120fc83\x1210484\x1210c85\x1211486\x1211800\x1212487\x1212800\x1244488\x1244c89\x124548a\x1245c8b\x124648c\x1246c8d\x124748e\x1247c8f\x1248490\x1248c91\x1249492"
U"\x1249c93\x124a494\x124ac95\x124b496\x124bc97\x124c498\x124cc99\x124d49a\x124dc9b\x124e000\x128049c\x1280c9d\x128149e\x1281c9f\x12824a0\x1282ca1\x12834a2\x1283ca3\x12844a4\x1284ca5\x12854a6\x1285ca7\x12864a8\x1286ca9\x12874aa\x1287cab\x12884ac\x1288cad\x12894ae\x1289caf\x128a4b0\x128acb1"
U"\x128b4b2\x128bcb3\x128c4b4\x128ccb5\x128d4b6\x128dcb7\x128e4b8\x128ecb9\x128f4ba\x128fcbb\x12904bc\x1290cbd\x12914be\x1291cbf\x12924c0\x1292cc1\x12934c2\x1293cc3\x12944c4\x1294cc5\x12954c6\x1295cc7\x12964c8\x1296cc9\x12974ca\x1297ccb\x12984cc\x1298ccd\x12994ce\x1299ccf\x129a4d0\x129acd1"
U"\x129b4d2\x129bcd3\x129c4d4\x129ccd5\x129d4d6\x129dcd7\x129e4d8\x129ecd9\x129f4da\x129fcdb\x12a04dc\x12a0cdd\x12a14de\x12a1cdf\x12a24e0\x12a2ce1\x12a34e2\x12a3ce3\x12a44e4\x12a4ce5\x12a54e6\x12a5ce7\x12a64e8\x12a6ce9\x12a74ea\x12a7ceb\x12a84ec\x12a8ced\x12a94ee\x12a9cef\x12aa4f0\x12aacf1"
U"\x12ab4f2\x12abcf3\x12ac4f4\x12accf5\x12ad4f6\x12adcf7\x12ae4f8\x12aecf9\x12af4fa\x12afcfb\x12b04fc\x12b0cfd\x12b14fe\x12b1cff\x12b2500\x12b2d01\x12b3502\x12b3d03\x12b4504\x12b4d05\x12b5506\x12b5d07\x12b6508\x12b6d09\x12b750a\x12b7d0b\x12b850c\x12b8d0d\x12b950e\x12b9d0f\x12ba510\x12bad11"
U"\x12bb512\x12bbd13\x12bc514\x12bcd15\x12bd516\x12bdd17\x12be518\x12bed19\x12bf51a\x12bfd1b\x12c0000\x12c351c\x12c3800\x12c551d\x12c5800\x12d951e\x12d9d1f\x12da520\x12dad21\x12db522\x12dbd23\x12dc524\x12dcd25\x12dd526\x12ddd27\x12de528\x12ded29\x12df52a\x12dfd2b\x12e052c\x12e0d2d\x12e152e"
U"\x12e1d2f\x12e2530\x12e2d31\x12e3000\x12f6532\x12f6d33\x12f7534\x12f7800\x1315d35\x1316000\x1335d36\x1336537\x1336d38\x1337539\x1337d3a\x1338000\x138dd3b\x138e53c\x138e800\x1395d3d\x139653e\x1396800\x139953f\x1399800\x139e540\x139e800\x13a1541\x13a1800\x13bb542\x13bbd43\x13bc544\x13bcd45"
U"\x13bd546\x13bdd47\x13be548\x13bed49\x13bf54a\x13bfd4b\x13c054c\x13c0d4d\x13c154e\x13c1d4f\x13c2550\x13c2d51\x13c3552\x13c3d53\x13c4554\x13c4d55\x13c5556\x13c5d57\x13c6558\x13c6d59\x13c755a\x13c7d5b\x13c855c\x13c8d5d\x13c955e\x13c9d5f\x13ca560\x13ca800\x13cc561\x13ccd62\x13cd563\x13cdd64"
U"\x13ce565\x13ced66\x13cf567\x13cfd68\x13d0569\x13d0d6a\x13d156b\x13d1d6c\x13d256d\x13d2d6e\x13d356f\x13d3d70\x13d4571\x13d4d72\x13d5573\x13d5d74\x13d6575\x13d6d76\x13d7577\x13d7d78\x13d8000\x13d8d79\x13d957a\x13d9d7b\x13da57c\x13dad7d\x13db57e\x13dbd7f\x13dc580\x13dcd81\x13dd582\x13ddd83"
U"\x13de584\x13ded85\x13df586\x13df800\x1801587\x1801800\x1804588\x1804d89\x180558a\x1805d8b\x180658c\x1806d8d\x180758e\x1807d8f\x1808590\x1808d91\x1809000\x180a592\x180ad93\x180b594\x180bd95\x180c596\x180cd97\x180d598\x180dd99\x180e000\x184cd9a\x184d59b\x184d800\x1898d9c\x189959d\x1899d9e"
U"\x189a000\x189ad9f\x189b5a0\x189bda1\x189c5a2\x189cda3\x189d5a4\x189dda5\x189e5a6\x189eda7\x189f5a8\x189fda9\x18a05aa\x18a0800\x18a15ab\x18a1dac\x18a25ad\x18a2800\x18a35ae\x18a3800\x18a45af\x18a4db0\x18a55b1\x18a5db2\x18a65b3\x18a6db4\x18a7000\x18b25b5\x18b2db6\x18b35b7\x18b3db8\x18b45b9"
U"\x18b4dba\x18b55bb\x18b5dbc\x18b65bd\x18b6dbe\x18b75bf\x18b7dc0\x18b85c1\x18b8dc2\x18b95c3\x18b9dc4\x18ba5c5\x18badc6\x18bb5c7\x18bbdc8\x18bc5c9\x18bcdca\x18bd5cb\x18bddcc\x18be5cd\x18bedce\x18bf5cf\x18bfdd0\x18c05d1\x18c0dd2\x18c15d3\x18c1dd4\x18c25d5\x18c2dd6\x18c35d7\x18c3dd8\x18c45d9"
U"\x18c4dda\x18c55db\x18c5ddc\x18c65dd\x18c6dde\x18c75df\x18c7800\x18c85e0\x18c8de1\x18c95e2\x18c9de3\x18ca5e4\x18cade5\x18cb5e6\x18cbde7\x18cc5e8\x18ccde9\x18cd5ea\x18cddeb\x18ce5ec\x18ceded\x18cf5ee\x18cfdef\x18d0000\x19005f0\x1900800\x19015f1\x1901df2\x1902000\x1902df3\x1903000\x19045f4"
U"\x1904df5\x19055f6\x1905df7\x19065f8\x1906800\x19075f9\x1907dfa\x19085fb\x1908dfc\x19095fd\x1909dfe\x190a5ff\x190ae00\x190b601\x190be02\x190c603\x190ce04\x190d605\x190de06\x190e607\x190e800\x1930608\x1930800\x1931609\x1931e0a\x1932000\x1932e0b\x1933000\x193460c\x1934e0d\x193560e\x1935e0f"
U"\x1936610\x1936800\x1937611\x1937e12\x1938613\x1938e14\x1939615\x1939e16\x193a617\x193ae18\x193b619\x193be1a\x193c61b\x193ce1c\x193d61d\x193de1e\x193e000\x1952e1f\x1953000\x1980620\x1980e21\x1981622\x1981e23\x1982624\x1982e25\x1983626\x1983e27\x1984628\x1984e29\x198562a\x1985e2b\x198662c"
U"\x1986e2d\x198762e\x1987e2f\x1988630\x1988e31\x1989632\x1989e33\x198a634\x198ae35\x198b636\x198be37\x198c638\x198ce39\x198d63a\x198de3b\x198e63c\x198ee3d\x198f63e\x198fe3f\x1990640\x1990e41\x1991642\x1991e43\x1992644\x1992e45\x1993646\x1993e47\x1994648\x1994e49\x199564a\x1995e4b\x199664c"
U"\x1996e4d\x199764e\x1997e4f\x1998650\x1998e51\x1999652\x1999e53\x199a654\x199ae55\x199b656\x199be57\x199c658\x199ce59\x199d65a\x199de5b\x199e65c\x199ee5d\x199f65e\x199fe5f\x19a0660\x19a0e61\x19a1662\x19a1e63\x19a2664\x19a2e65\x19a3666\x19a3e67\x19a4668\x19a4e69\x19a566a\x19a5e6b\x19a666c"
U"\x19a6e6d\x19a766e\x19a7e6f\x19a8670\x19a8e71\x19a9672\x19a9e73\x19aa674\x19aae75\x19ab676\x19abe77\x19ac000\x19bde78\x19be679\x19bee7a\x19bf67b\x19bfe7c\x19c067d\x19c0e7e\x19c167f\x19c1e80\x19c2681\x19c2e82\x19c3683\x19c3e84\x19c4685\x19c4e86\x19c5687\x19c5e88\x19c6689\x19c6e8a\x19c768b"
U"\x19c7e8c\x19c868d\x19c8e8e\x19c968f\x19c9e90\x19ca691\x19cae92\x19cb693\x19cbe94\x19cc695\x19cce96\x19cd697\x19cde98\x19ce699\x19cee9a\x19cf69b\x19cfe9c\x19d069d\x19d0e9e\x19d169f\x19d1ea0\x19d26a1\x19d2ea2\x19d36a3\x19d3ea4\x19d46a5\x19d4ea6\x19d56a7\x19d5ea8\x19d66a9\x19d6eaa\x19d76ab"
U"\x19d7eac\x19d86ad\x19d8eae\x19d96af\x19d9eb0\x19da6b1\x19daeb2\x19db6b3\x19dbeb4\x19dc6b5\x19dceb6\x19dd6b7\x19ddeb8\x19de6b9\x19deeba\x19df6bb\x19dfebc\x19e06bd\x19e0ebe\x19e16bf\x19e1ec0\x19e26c1\x19e2ec2\x19e36c3\x19e3ec4\x19e46c5\x19e4ec6\x19e56c7\x19e5ec8\x19e66c9\x19e6eca\x19e76cb"
U"\x19e7ecc\x19e86cd\x19e8ece\x19e96cf\x19e9ed0\x19ea6d1\x19eaed2\x19eb6d3\x19ebed4\x19ec6d5\x19eced6\x19ed6d7\x19eded8\x19ee6d9\x19eeeda\x19ef000\x7d8f6db\x7d8f800\x7efd6dc\x7efdedd\x7efe000\x7f186de\x7f18edf\x7f196e0\x7f19ee1\x7f1a6e2\x7f1aee3\x7f1b6e4\x7f1bee5\x7f1c6e6\x7f1cee7\x7f1d6e8"
U"\x7f1dee9\x7f1e6ea\x7f1eeeb\x7f1f6ec\x7f1feed\x7f206ee\x7f20eef\x7f216f0\x7f21ef1\x7f226f2\x7f22800\x7f24ef3\x7f256f4\x7f25ef5\x7f266f6\x7f26ef7\x7f276f8\x7f27ef9\x7f28000\x7f296fa\x7f29800\x7f2cefb\x7f2d6fc\x7f2defd\x7f2e6fe\x7f2eeff\x7f2f700\x7f2f800\x7f34701\x7f34800\x7f38702\x7f38f03"
U"\x7f39704\x7f39800\x7f3a705\x7f3a800\x7f3b706\x7f3bf07\x7f3c708\x7f3cf09\x7f3d70a\x7f3df0b\x7f3e70c\x7f3ef0d\x7f3f70e\x7f3ff0f\x7f40710\x7f40f11\x7f41712\x7f41f13\x7f42714\x7f42f15\x7f43716\x7f43f17\x7f44718\x7f44f19\x7f4571a\x7f45f1b\x7f4671c\x7f46f1d\x7f4771e\x7f47f1f\x7f48720\x7f48f21"
U"\x7f49722\x7f49f23\x7f4a724\x7f4af25\x7f4b726\x7f4bf27\x7f4c728\x7f4cf29\x7f4d72a\x7f4df2b\x7f4e72c\x7f4ef2d\x7f4f72e\x7f4ff2f\x7f50730\x7f50f31\x7f51732\x7f51f33\x7f52734\x7f52f35\x7f53736\x7f53f37\x7f54738\x7f54f39\x7f5573a\x7f55f3b\x7f5673c\x7f56f3d\x7f5773e\x7f57f3f\x7f58740\x7f58f41"
U"\x7f59742\x7f59f43\x7f5a744\x7f5af45\x7f5b746\x7f5bf47\x7f5c748\x7f5cf49\x7f5d74a\x7f5df4b\x7f5e74c\x7f5ef4d\x7f5f74e\x7f5ff4f\x7f60750\x7f60f51\x7f61752\x7f61f53\x7f62754\x7f62f55\x7f63756\x7f63f57\x7f64758\x7f64f59\x7f6575a\x7f65f5b\x7f6675c\x7f66f5d\x7f6775e\x7f67f5f\x7f68760\x7f68f61"
U"\x7f69762\x7f69f63\x7f6a764\x7f6af65\x7f6b766\x7f6bf67\x7f6c768\x7f6cf69\x7f6d76a\x7f6df6b\x7f6e76c\x7f6ef6d\x7f6f76e\x7f6ff6f\x7f70770\x7f70f71\x7f71772\x7f71f73\x7f72774\x7f72f75\x7f73776\x7f73f77\x7f74778\x7f74f79\x7f7577a\x7f75f7b\x7f7677c\x7f76f7d\x7f7777e\x7f77f7f\x7f78780\x7f78f81"
U"\x7f79782\x7f79f83\x7f7a784\x7f7af85\x7f7b786\x7f7bf87\x7f7c788\x7f7cf89\x7f7d78a\x7f7df8b\x7f7e78c\x7f7e800\x7f7ff8d\x7f80000\x7f8478e\x7f84f8f\x7f85000\x7f87790\x7f87f91\x7f88000\x7f9df92\x7f9e793\x7f9ef94\x7f9f795\x7f9ff96\x7fa0797\x7fa0800\x7fadf98\x7fae799\x7faef9a\x7faf79b\x7faf800"
U"\x7fb0f9c\x7fb179d\x7fb1f9e\x7fb2000\x7fd079f\x7fd0fa0\x7fd17a1\x7fd1fa2\x7fd2000\x7fd2fa3\x7fd37a4\x7fd3fa5\x7fd47a6\x7fd4fa7\x7fd57a8\x7fd5fa9\x7fd67aa\x7fd6fab\x7fd77ac\x7fd7fad\x7fd87ae\x7fd8800\x7fd97af\x7fd9fb0\x7fda7b1\x7fda800\x7fdb7b2\x7fdb800\x7fdc7b3\x7fdcfb4\x7fdd7b5\x7fddfb6"
U"\x7fde7b7\x7fdefb8\x7fdf000\x7ff1fb9\x7ff27ba\x7ff2800", 2246}, valuesOfUnicode_1_Name},
{"Unified_Ideograph|UIdeo", {U""
U"\x0\x1a00001\x26e0000\x2700001\x5000000\x7d07001\x7d08000\x7d08801\x7d09000\x7d09801\x7d0a800\x7d0f801\x7d10000\x7d10801\x7d11000\x7d11801\x7d12800\x7d13801\x7d15000\x10000001\x15370000\x15380001\x15c0f000\x15c10001\x16757000\x16758001\x175f0800\x175f8001\x1772f000\x18000001\x189a5800\x189a8001"
U"\x19a3d000", 33}, binaryValues},
{"Uppercase|Upper", {U""
U"\x0\x20801\x2d800\x60001\x6b800\x6c001\x6f800\x80001\x80800\x81001\x81800\x82001\x82800\x83001\x83800\x84001\x84800\x85001\x85800\x86001\x86800\x87001\x87800\x88001\x88800\x89001\x89800\x8a001\x8a800\x8b001\x8b800\x8c001"
U"\x8c800\x8d001\x8d800\x8e001\x8e800\x8f001\x8f800\x90001\x90800\x91001\x91800\x92001\x92800\x93001\x93800\x94001\x94800\x95001\x95800\x96001\x96800\x97001\x97800\x98001\x98800\x99001\x99800\x9a001\x9a800\x9b001\x9b800\x9c801"
U"\x9d000\x9d801\x9e000\x9e801\x9f000\x9f801\xa0000\xa0801\xa1000\xa1801\xa2000\xa2801\xa3000\xa3801\xa4000\xa5001\xa5800\xa6001\xa6800\xa7001\xa7800\xa8001\xa8800\xa9001\xa9800\xaa001\xaa800\xab001\xab800\xac001\xac800\xad001"
U"\xad800\xae001\xae800\xaf001\xaf800\xb0001\xb0800\xb1001\xb1800\xb2001\xb2800\xb3001\xb3800\xb4001\xb4800\xb5001\xb5800\xb6001\xb6800\xb7001\xb7800\xb8001\xb8800\xb9001\xb9800\xba001\xba800\xbb001\xbb800\xbc001\xbd000\xbd801"
U"\xbe000\xbe801\xbf000\xc0801\xc1800\xc2001\xc2800\xc3001\xc4000\xc4801\xc6000\xc7001\xc9000\xc9801\xca800\xcb001\xcc800\xce001\xcf000\xcf801\xd0800\xd1001\xd1800\xd2001\xd2800\xd3001\xd4000\xd4801\xd5000\xd6001\xd6800\xd7001"
U"\xd8000\xd8801\xda000\xda801\xdb000\xdb801\xdc800\xde001\xde800\xe2001\xe2800\xe3801\xe4000\xe5001\xe5800\xe6801\xe7000\xe7801\xe8000\xe8801\xe9000\xe9801\xea000\xea801\xeb000\xeb801\xec000\xec801\xed000\xed801\xee000\xef001"
U"\xef800\xf0001\xf0800\xf1001\xf1800\xf2001\xf2800\xf3001\xf3800\xf4001\xf4800\xf5001\xf5800\xf6001\xf6800\xf7001\xf7800\xf8801\xf9000\xfa001\xfa800\xfb001\xfc800\xfd001\xfd800\xfe001\xfe800\xff001\xff800\x100001\x100800\x101001"
U"\x101800\x102001\x102800\x103001\x103800\x104001\x104800\x105001\x105800\x106001\x106800\x107001\x107800\x108001\x108800\x109001\x109800\x10a001\x10a800\x10b001\x10b800\x10c001\x10c800\x10d001\x10d800\x10e001\x10e800\x10f001\x10f800\x110001\x110800\x111001"
U"\x111800\x112001\x112800\x113001\x113800\x114001\x114800\x115001\x115800\x116001\x116800\x117001\x117800\x118001\x118800\x119001\x119800\x11d001\x11e000\x11e801\x11f800\x120801\x121000\x121801\x123800\x124001\x124800\x125001\x125800\x126001\x126800\x127001"
U"\x127800\x1b8001\x1b8800\x1b9001\x1b9800\x1bb001\x1bb800\x1bf801\x1c0000\x1c3001\x1c3800\x1c4001\x1c5800\x1c6001\x1c6800\x1c7001\x1c8000\x1c8801\x1d1000\x1d1801\x1d6000\x1e7801\x1e8000\x1e9001\x1ea800\x1ec001\x1ec800\x1ed001\x1ed800\x1ee001\x1ee800\x1ef001"
U"\x1ef800\x1f0001\x1f0800\x1f1001\x1f1800\x1f2001\x1f2800\x1f3001\x1f3800\x1f4001\x1f4800\x1f5001\x1f5800\x1f6001\x1f6800\x1f7001\x1f7800\x1fa001\x1fa800\x1fb801\x1fc000\x1fc801\x1fd800\x1fe801\x218000\x230001\x230800\x231001\x231800\x232001\x232800\x233001"
U"\x233800\x234001\x234800\x235001\x235800\x236001\x236800\x237001\x237800\x238001\x238800\x239001\x239800\x23a001\x23a800\x23b001\x23b800\x23c001\x23c800\x23d001\x23d800\x23e001\x23e800\x23f001\x23f800\x240001\x240800\x245001\x245800\x246001\x246800\x247001"
U"\x247800\x248001\x248800\x249001\x249800\x24a001\x24a800\x24b001\x24b800\x24c001\x24c800\x24d001\x24d800\x24e001\x24e800\x24f001\x24f800\x250001\x250800\x251001\x251800\x252001\x252800\x253001\x253800\x254001\x254800\x255001\x255800\x256001\x256800\x257001"
U"\x257800\x258001\x258800\x259001\x259800\x25a001\x25a800\x25b001\x25b800\x25c001\x25c800\x25d001\x25d800\x25e001\x25e800\x25f001\x25f800\x260001\x261000\x261801\x262000\x262801\x263000\x263801\x264000\x264801\x265000\x265801\x266000\x266801\x267000\x268001"
U"\x268800\x269001\x269800\x26a001\x26a800\x26b001\x26b800\x26c001\x26c800\x26d001\x26d800\x26e001\x26e800\x26f001\x26f800\x270001\x270800\x271001\x271800\x272001\x272800\x273001\x273800\x274001\x274800\x275001\x275800\x276001\x276800\x277001\x277800\x278001"
U"\x278800\x279001\x279800\x27a001\x27a800\x27b001\x27b800\x27c001\x27c800\x27d001\x27d800\x27e001\x27e800\x27f001\x27f800\x280001\x280800\x281001\x281800\x282001\x282800\x283001\x283800\x284001\x284800\x285001\x285800\x286001\x286800\x287001\x287800\x288001"
U"\x288800\x289001\x289800\x28a001\x28a800\x28b001\x28b800\x28c001\x28c800\x28d001\x28d800\x28e001\x28e800\x28f001\x28f800\x290001\x290800\x291001\x291800\x292001\x292800\x293001\x293800\x294001\x294800\x295001\x295800\x296001\x296800\x297001\x297800\x298801"
U"\x2ab800\x850001\x863000\x863801\x864000\x866801\x867000\x9d0001\x9fb000\xe44801\xe45000\xe48001\xe5d800\xe5e801\xe60000\xf00001\xf00800\xf01001\xf01800\xf02001\xf02800\xf03001\xf03800\xf04001\xf04800\xf05001\xf05800\xf06001\xf06800\xf07001\xf07800\xf08001"
U"\xf08800\xf09001\xf09800\xf0a001\xf0a800\xf0b001\xf0b800\xf0c001\xf0c800\xf0d001\xf0d800\xf0e001\xf0e800\xf0f001\xf0f800\xf10001\xf10800\xf11001\xf11800\xf12001\xf12800\xf13001\xf13800\xf14001\xf14800\xf15001\xf15800\xf16001\xf16800\xf17001\xf17800\xf18001"
U"\xf18800\xf19001\xf19800\xf1a001\xf1a800\xf1b001\xf1b800\xf1c001\xf1c800\xf1d001\xf1d800\xf1e001\xf1e800\xf1f001\xf1f800\xf20001\xf20800\xf21001\xf21800\xf22001\xf22800\xf23001\xf23800\xf24001\xf24800\xf25001\xf25800\xf26001\xf26800\xf27001\xf27800\xf28001"
U"\xf28800\xf29001\xf29800\xf2a001\xf2a800\xf2b001\xf2b800\xf2c001\xf2c800\xf2d001\xf2d800\xf2e001\xf2e800\xf2f001\xf2f800\xf30001\xf30800\xf31001\xf31800\xf32001\xf32800\xf33001\xf33800\xf34001\xf34800\xf35001\xf35800\xf36001\xf36800\xf37001\xf37800\xf38001"
U"\xf38800\xf39001\xf39800\xf3a001\xf3a800\xf3b001\xf3b800\xf3c001\xf3c800\xf3d001\xf3d800\xf3e001\xf3e800\xf3f001\xf3f800\xf40001\xf40800\xf41001\xf41800\xf42001\xf42800\xf43001\xf43800\xf44001\xf44800\xf45001\xf45800\xf46001\xf46800\xf47001\xf47800\xf48001"
U"\xf48800\xf49001\xf49800\xf4a001\xf4a800\xf4f001\xf4f800\xf50001\xf50800\xf51001\xf51800\xf52001\xf52800\xf53001\xf53800\xf54001\xf54800\xf55001\xf55800\xf56001\xf56800\xf57001\xf57800\xf58001\xf58800\xf59001\xf59800\xf5a001\xf5a800\xf5b001\xf5b800\xf5c001"
U"\xf5c800\xf5d001\xf5d800\xf5e001\xf5e800\xf5f001\xf5f800\xf60001\xf60800\xf61001\xf61800\xf62001\xf62800\xf63001\xf63800\xf64001\xf64800\xf65001\xf65800\xf66001\xf66800\xf67001\xf67800\xf68001\xf68800\xf69001\xf69800\xf6a001\xf6a800\xf6b001\xf6b800\xf6c001"
U"\xf6c800\xf6d001\xf6d800\xf6e001\xf6e800\xf6f001\xf6f800\xf70001\xf70800\xf71001\xf71800\xf72001\xf72800\xf73001\xf73800\xf74001\xf74800\xf75001\xf75800\xf76001\xf76800\xf77001\xf77800\xf78001\xf78800\xf79001\xf79800\xf7a001\xf7a800\xf7b001\xf7b800\xf7c001"
U"\xf7c800\xf7d001\xf7d800\xf7e001\xf7e800\xf7f001\xf7f800\xf84001\xf88000\xf8c001\xf8f000\xf94001\xf98000\xf9c001\xfa0000\xfa4001\xfa7000\xfac801\xfad000\xfad801\xfae000\xfae801\xfaf000\xfaf801\xfb0000\xfb4001\xfb8000\xfdc001\xfde000\xfe4001\xfe6000\xfec001"
U"\xfee000\xff4001\xff6800\xffc001\xffe000\x1081001\x1081800\x1083801\x1084000\x1085801\x1087000\x1088001\x1089800\x108a801\x108b000\x108c801\x108f000\x1092001\x1092800\x1093001\x1093800\x1094001\x1094800\x1095001\x1097000\x1098001\x109a000\x109f001\x10a0000\x10a2801\x10a3000\x10b0001"
U"\x10b8000\x10c1801\x10c2000\x125b001\x1268000\x1600001\x1618000\x1630001\x1630800\x1631001\x1632800\x1633801\x1634000\x1634801\x1635000\x1635801\x1636000\x1636801\x1638800\x1639001\x1639800\x163a801\x163b000\x163f001\x1640800\x1641001\x1641800\x1642001\x1642800\x1643001\x1643800\x1644001"
U"\x1644800\x1645001\x1645800\x1646001\x1646800\x1647001\x1647800\x1648001\x1648800\x1649001\x1649800\x164a001\x164a800\x164b001\x164b800\x164c001\x164c800\x164d001\x164d800\x164e001\x164e800\x164f001\x164f800\x1650001\x1650800\x1651001\x1651800\x1652001\x1652800\x1653001\x1653800\x1654001"
U"\x1654800\x1655001\x1655800\x1656001\x1656800\x1657001\x1657800\x1658001\x1658800\x1659001\x1659800\x165a001\x165a800\x165b001\x165b800\x165c001\x165c800\x165d001\x165d800\x165e001\x165e800\x165f001\x165f800\x1660001\x1660800\x1661001\x1661800\x1662001\x1662800\x1663001\x1663800\x1664001"
U"\x1664800\x1665001\x1665800\x1666001\x1666800\x1667001\x1667800\x1668001\x1668800\x1669001\x1669800\x166a001\x166a800\x166b001\x166b800\x166c001\x166c800\x166d001\x166d800\x166e001\x166e800\x166f001\x166f800\x1670001\x1670800\x1671001\x1671800\x1675801\x1676000\x1676801\x1677000\x1679001"
U"\x1679800\x5320001\x5320800\x5321001\x5321800\x5322001\x5322800\x5323001\x5323800\x5324001\x5324800\x5325001\x5325800\x5326001\x5326800\x5327001\x5327800\x5328001\x5328800\x5329001\x5329800\x532a001\x532a800\x532b001\x532b800\x532c001\x532c800\x532d001\x532d800\x532e001\x532e800\x532f001"
U"\x532f800\x5330001\x5330800\x5331001\x5331800\x5332001\x5332800\x5333001\x5333800\x5334001\x5334800\x5335001\x5335800\x5336001\x5336800\x5340001\x5340800\x5341001\x5341800\x5342001\x5342800\x5343001\x5343800\x5344001\x5344800\x5345001\x5345800\x5346001\x5346800\x5347001\x5347800\x5348001"
U"\x5348800\x5349001\x5349800\x534a001\x534a800\x534b001\x534b800\x534c001\x534c800\x534d001\x534d800\x5391001\x5391800\x5392001\x5392800\x5393001\x5393800\x5394001\x5394800\x5395001\x5395800\x5396001\x5396800\x5397001\x5397800\x5399001\x5399800\x539a001\x539a800\x539b001\x539b800\x539c001"
U"\x539c800\x539d001\x539d800\x539e001\x539e800\x539f001\x539f800\x53a0001\x53a0800\x53a1001\x53a1800\x53a2001\x53a2800\x53a3001\x53a3800\x53a4001\x53a4800\x53a5001\x53a5800\x53a6001\x53a6800\x53a7001\x53a7800\x53a8001\x53a8800\x53a9001\x53a9800\x53aa001\x53aa800\x53ab001\x53ab800\x53ac001"
U"\x53ac800\x53ad001\x53ad800\x53ae001\x53ae800\x53af001\x53af800\x53b0001\x53b0800\x53b1001\x53b1800\x53b2001\x53b2800\x53b3001\x53b3800\x53b4001\x53b4800\x53b5001\x53b5800\x53b6001\x53b6800\x53b7001\x53b7800\x53bc801\x53bd000\x53bd801\x53be000\x53be801\x53bf800\x53c0001\x53c0800\x53c1001"
U"\x53c1800\x53c2001\x53c2800\x53c3001\x53c3800\x53c5801\x53c6000\x53c6801\x53c7000\x53c8001\x53c8800\x53c9001\x53c9800\x53cb001\x53cb800\x53cc001\x53cc800\x53cd001\x53cd800\x53ce001\x53ce800\x53cf001\x53cf800\x53d0001\x53d0800\x53d1001\x53d1800\x53d2001\x53d2800\x53d3001\x53d3800\x53d4001"
U"\x53d4800\x53d5001\x53d7800\x53d8001\x53da800\x53db001\x53db800\x53dc001\x53dc800\x53dd001\x53dd800\x53de001\x53de800\x53df001\x53df800\x53e0001\x53e0800\x53e1001\x53e1800\x53e2001\x53e4000\x53e4801\x53e5000\x53e5801\x53e6800\x53e7001\x53e7800\x53e8001\x53e8800\x53e9001\x53e9800\x53ea001"
U"\x53ea800\x53eb001\x53eb800\x53ec001\x53ec800\x53ed001\x53ed800\x53ee001\x53ee800\x53fa801\x53fb000\x7f90801\x7f9d800\x8200001\x8214000\x8258001\x826a000\x82b8001\x82bd800\x82be001\x82c5800\x82c6001\x82c9800\x82ca001\x82cb000\x8640001\x8659800\x86a8001\x86b3000\x8c50001\x8c60000\xb720001"
U"\xb730000\xb750001\xb75c800\xea00001\xea0d000\xea1a001\xea27000\xea34001\xea41000\xea4e001\xea4e800\xea4f001\xea50000\xea51001\xea51800\xea52801\xea53800\xea54801\xea56800\xea57001\xea5b000\xea68001\xea75000\xea82001\xea83000\xea83801\xea85800\xea86801\xea8a800\xea8b001\xea8e800\xea9c001"
U"\xea9d000\xea9d801\xea9f800\xeaa0001\xeaa2800\xeaa3001\xeaa3800\xeaa5001\xeaa8800\xeab6001\xeac3000\xead0001\xeadd000\xeaea001\xeaf7000\xeb04001\xeb11000\xeb1e001\xeb2b000\xeb38001\xeb45000\xeb54001\xeb60800\xeb71001\xeb7d800\xeb8e001\xeb9a800\xebab001\xebb7800\xebc8001\xebd4800\xebe5001"
U"\xebe5800\xf480001\xf491000\xf898001\xf8a5000\xf8a8001\xf8b5000\xf8b8001\xf8c5000", 1321}, binaryValues},
{"Variation_Selector|VS", {U"\x0\xc05801\xc07000\xc07801\xc08000\x7f00001\x7f08000\x70080001\x700f8000", 9}, binaryValues},
{"Vertical_Orientation|vo", {U""
U"\x0\x53801\x54000\x54801\x55000\x57001\x57800\x58801\x59000\x5e001\x5f800\x6b801\x6c000\x7b801\x7c000\x175001\x176000\x880001\x900000\xa00801\xb40000\xc58001\xc80000\x100b001\x100b800\x100c002\x100d000\x100e002\x100f000\x1010001\x1011000\x1018001"
U"\x1019000\x101d801\x101e800\x1021001\x1021800\x1023801\x1025000\x1028801\x1029000\x1032801\x1033000\x106e801\x1070800\x1071001\x1072800\x1080001\x1081000\x1081801\x1085000\x1087801\x1088000\x1089801\x108a800\x108b001\x108c000\x108f001\x1092000\x1092801\x1093000\x1093801\x1094000\x1094801"
U"\x1095000\x1097001\x1097800\x109a801\x10a0000\x10a2801\x10a5800\x10a6001\x10a7000\x10a7801\x10c5000\x10c6001\x10c8000\x110f001\x110f800\x111a001\x111b000\x1180001\x1184000\x1186001\x1190000\x1192001\x1194802\x1195801\x1196000\x11be801\x11cd800\x11df001\x11e7000\x11e7801\x11e8000\x11e8801"
U"\x11ee000\x11f1001\x1211800\x1212001\x1280000\x12d0001\x130d000\x1310001\x13b4000\x13bb001\x13ca000\x1589001\x1598000\x15a8001\x15ad000\x15cb801\x15cc000\x15dc001\x15e9000\x15e9801\x15f6000\x15f8001\x1600000\x1728001\x1729000\x1740001\x1800803\x1801801\x1804002\x1809001\x180a002\x1810001"
U"\x1818002\x1818801\x1820803\x1821001\x1821803\x1822001\x1822803\x1823001\x1823803\x1824001\x1824803\x1825001\x1831803\x1832001\x1841803\x1842001\x1842803\x1843001\x1843803\x1844001\x1847003\x1847801\x184a803\x184b801\x184d803\x184e801\x1850002\x1850803\x1851001\x1851803\x1852001\x1852803"
U"\x1853001\x1853803\x1854001\x1854803\x1855001\x1861803\x1862001\x1871803\x1872001\x1872803\x1873001\x1873803\x1874001\x1877003\x1877801\x187a803\x187b801\x187e002\x187e801\x1893803\x1894001\x18da003\x18dc001\x18dd803\x18de001\x18f8003\x1900001\x197f803\x19ac001\x19bd803\x19c0001\x5268000"
U"\x54b0001\x54c0000\x5600001\x6c00000\x7000001\x7d80000\x7f08001\x7f10000\x7f18001\x7f24800\x7f28003\x7f29801\x7f2c000\x7f2c802\x7f2f801\x7f31800\x7f33801\x7f38000\x7f80803\x7f81001\x7f84002\x7f85001\x7f86003\x7f86800\x7f87003\x7f87801\x7f8d002\x7f8e000\x7f8f803\x7f90001\x7f9d802\x7f9e001"
U"\x7f9e802\x7f9f001\x7f9f802\x7fa0001\x7fad802\x7fb0800\x7ff0001\x7ff1802\x7ff2001\x7ff4000\x7ff8001\x7ffc800\x7ffe001\x7fff000\x84c0001\x84d0000\x8ac0001\x8b00000\x8d00001\x8d60000\x9800001\xa340000\xb7f0001\xc700000\xd7f8001\xd899003\xd899801\xd8a8003\xd8a9801\xd8aa803\xd8ab001\xd8b2003"
U"\xd8b4001\xd980000\xe760001\xe7e8000\xe800001\xe900000\xe970001\xe9c0000\xec00001\xed58000\xf800001\xf900003\xf901001\xfc00000\xfc80001\xfd80000\x10000001\x17fff000\x18000001\x1ffff000\x78000001\x7ffff000\x80000001\x87fff000", 280}, valuesOfVertical_Orientation},
{"White_Space|WSpace|space", {U"\x0\x4801\x7000\x10001\x10800\x42801\x43000\x50001\x50800\xb40001\xb40800\x1000001\x1005800\x1014001\x1015000\x1017801\x1018000\x102f801\x1030000\x1800001\x1800800", 21}, binaryValues},
{"Word_Break|WB", {U""
U"\x0\x5005\x5806\x6804\x7000\x10012\x10800\x11001\x11800\x13802\x14000\x1600d\x16800\x1700e\x17800\x1800f\x1d00c\x1d80d\x1e000\x2080b\x2d800\x2f810\x30000\x3080b\x3d800\x42806\x43000\x5500b\x55800\x56809\x57000\x5a80b"
U"\x5b000\x5b80c\x5c00b\x5c800\x5d00b\x5d800\x6000b\x6b800\x6c00b\x7b800\x7c00b\x16c000\x16f00b\x180007\x1b800b\x1ba800\x1bb00b\x1bc000\x1bd00b\x1bf00d\x1bf80b\x1c0000\x1c300b\x1c380c\x1c400b\x1c5800\x1c600b\x1c6800\x1c700b\x1d1000\x1d180b\x1fb000"
U"\x1fb80b\x241000\x241807\x24500b\x298000\x29880b\x2ab800\x2ac80b\x2ae800\x2af00b\x2af80c\x2b000b\x2c480d\x2c500b\x2c5800\x2c8807\x2df000\x2df807\x2e0000\x2e0807\x2e1800\x2e2007\x2e3000\x2e3807\x2e4000\x2e8003\x2f5800\x2f7803\x2f980b\x2fa00c\x2fa800\x30000f"
U"\x303000\x30600d\x307000\x308007\x30d800\x30e009\x30e800\x31000b\x325807\x33000f\x335000\x33580f\x33600d\x336800\x33700b\x338007\x33880b\x36a000\x36a80b\x36b007\x36e80f\x36f000\x36f807\x37280b\x373807\x374800\x375007\x37700b\x37800f\x37d00b\x37e800\x37f80b"
U"\x380000\x38780b\x388807\x38900b\x398007\x3a5800\x3a680b\x3d3007\x3d880b\x3d9000\x3e000f\x3e500b\x3f5807\x3fa00b\x3fb000\x3fc00d\x3fc800\x3fd00b\x3fd800\x3fe807\x3ff000\x40000b\x40b007\x40d00b\x40d807\x41200b\x412807\x41400b\x414807\x417000\x42000b\x42c807"
U"\x42e000\x43000b\x435800\x43800b\x444000\x44480b\x44800f\x449000\x44b807\x45000b\x465007\x47100f\x471807\x48200b\x49d007\x49e80b\x49f007\x4a800b\x4a8807\x4ac00b\x4b1007\x4b2000\x4b300f\x4b8000\x4b880b\x4c0807\x4c2000\x4c280b\x4c6800\x4c780b\x4c8800\x4c980b"
U"\x4d4800\x4d500b\x4d8800\x4d900b\x4d9800\x4db00b\x4dd000\x4de007\x4de80b\x4df007\x4e2800\x4e3807\x4e4800\x4e5807\x4e700b\x4e7800\x4eb807\x4ec000\x4ee00b\x4ef000\x4ef80b\x4f1007\x4f2000\x4f300f\x4f800b\x4f9000\x4fe00b\x4fe800\x4ff007\x4ff800\x500807\x502000"
U"\x50280b\x505800\x50780b\x508800\x50980b\x514800\x51500b\x518800\x51900b\x51a000\x51a80b\x51b800\x51c00b\x51d000\x51e007\x51e800\x51f007\x521800\x523807\x524800\x525807\x527000\x528807\x529000\x52c80b\x52e800\x52f00b\x52f800\x53300f\x538007\x53900b\x53a807"
U"\x53b000\x540807\x542000\x54280b\x547000\x54780b\x549000\x54980b\x554800\x55500b\x558800\x55900b\x55a000\x55a80b\x55d000\x55e007\x55e80b\x55f007\x563000\x563807\x565000\x565807\x567000\x56800b\x568800\x57000b\x571007\x572000\x57300f\x578000\x57c80b\x57d007"
U"\x580000\x580807\x582000\x58280b\x586800\x58780b\x588800\x58980b\x594800\x59500b\x598800\x59900b\x59a000\x59a80b\x59d000\x59e007\x59e80b\x59f007\x5a2800\x5a3807\x5a4800\x5a5807\x5a7000\x5aa807\x5ac000\x5ae00b\x5af000\x5af80b\x5b1007\x5b2000\x5b300f\x5b8000"
U"\x5b880b\x5b9000\x5c1007\x5c180b\x5c2000\x5c280b\x5c5800\x5c700b\x5c8800\x5c900b\x5cb000\x5cc80b\x5cd800\x5ce00b\x5ce800\x5cf00b\x5d0000\x5d180b\x5d2800\x5d400b\x5d5800\x5d700b\x5dd000\x5df007\x5e1800\x5e3007\x5e4800\x5e5007\x5e7000\x5e800b\x5e8800\x5eb807"
U"\x5ec000\x5f300f\x5f8000\x600007\x60280b\x606800\x60700b\x608800\x60900b\x614800\x61500b\x61d000\x61e007\x61e80b\x61f007\x622800\x623007\x624800\x625007\x627000\x62a807\x62b800\x62c00b\x62d800\x62e00b\x62f000\x63000b\x631007\x632000\x63300f\x638000\x64000b"
U"\x640807\x642000\x64280b\x646800\x64700b\x648800\x64900b\x654800\x65500b\x65a000\x65a80b\x65d000\x65e007\x65e80b\x65f007\x662800\x663007\x664800\x665007\x667000\x66a807\x66b800\x66e00b\x66f800\x67000b\x671007\x672000\x67300f\x678000\x67880b\x679807\x67a000"
U"\x680007\x68200b\x686800\x68700b\x688800\x68900b\x69d807\x69e80b\x69f007\x6a2800\x6a3007\x6a4800\x6a5007\x6a700b\x6a7800\x6aa00b\x6ab807\x6ac000\x6af80b\x6b1007\x6b2000\x6b300f\x6b8000\x6bd00b\x6c0000\x6c0807\x6c2000\x6c280b\x6cb800\x6cd00b\x6d9000\x6d980b"
U"\x6de000\x6de80b\x6df000\x6e000b\x6e3800\x6e5007\x6e5800\x6e7807\x6ea800\x6eb007\x6eb800\x6ec007\x6f0000\x6f300f\x6f8000\x6f9007\x6fa000\x718807\x719000\x71a007\x71d800\x723807\x727800\x72800f\x72d000\x758807\x759000\x75a007\x75e800\x764007\x767800\x76800f"
U"\x76d000\x78000b\x780800\x78c007\x78d000\x79000f\x795000\x79a807\x79b000\x79b807\x79c000\x79c807\x79d000\x79f007\x7a000b\x7a4000\x7a480b\x7b6800\x7b8807\x7c2800\x7c3007\x7c400b\x7c6807\x7cc000\x7cc807\x7de800\x7e3007\x7e3800\x815807\x81f800\x82000f\x825000"
U"\x82b007\x82d000\x82f007\x830800\x831007\x832800\x833807\x837000\x838807\x83a800\x841007\x847000\x847807\x84800f\x84d007\x84f000\x85000b\x863000\x86380b\x864000\x86680b\x867000\x86800b\x87d800\x87e00b\x924800\x92500b\x927000\x92800b\x92b800\x92c00b\x92c800"
U"\x92d00b\x92f000\x93000b\x944800\x94500b\x947000\x94800b\x958800\x95900b\x95b000\x95c00b\x95f800\x96000b\x960800\x96100b\x963000\x96400b\x96b800\x96c00b\x988800\x98900b\x98b000\x98c00b\x9ad800\x9ae807\x9b0000\x9c000b\x9c8000\x9d000b\x9fb000\x9fc00b\x9ff000"
U"\xa0080b\xb36800\xb3780b\xb40012\xb4080b\xb4d800\xb5000b\xb75800\xb7700b\xb7c800\xb8000b\xb89007\xb8b000\xb8f80b\xb99007\xb9a800\xba000b\xba9007\xbaa000\xbb000b\xbb6800\xbb700b\xbb8800\xbb9007\xbba000\xbda007\xbea000\xbee807\xbef000\xbf000f\xbf5000\xc05807"
U"\xc07009\xc07807\xc0800f\xc0d000\xc1000b\xc3c800\xc4000b\xc42807\xc4380b\xc54807\xc5500b\xc55800\xc5800b\xc7b000\xc8000b\xc8f800\xc90007\xc96000\xc98007\xc9e000\xca300f\xca8000\xce800f\xced800\xd0000b\xd0b807\xd0e000\xd2a807\xd2f800\xd30007\xd3e800\xd3f807"
U"\xd4000f\xd45000\xd4800f\xd4d000\xd58007\xd6f000\xd70007\xd76000\xd80007\xd8280b\xd9a007\xda280b\xda6800\xda800f\xdad000\xdb5807\xdba000\xdc0007\xdc180b\xdd0807\xdd700b\xdd800f\xddd00b\xdf3007\xdfa000\xe0000b\xe12007\xe1c000\xe2000f\xe25000\xe2680b\xe2800f"
U"\xe2d00b\xe3f000\xe4000b\xe45800\xe4800b\xe5d800\xe5e80b\xe60000\xe68007\xe69800\xe6a007\xe7480b\xe76807\xe7700b\xe7a007\xe7a80b\xe7b807\xe7d00b\xe7d800\xe8000b\xee0007\xf0000b\xf8b000\xf8c00b\xf8f000\xf9000b\xfa3000\xfa400b\xfa7000\xfa800b\xfac000\xfac80b"
U"\xfad000\xfad80b\xfae000\xfae80b\xfaf000\xfaf80b\xfbf000\xfc000b\xfda800\xfdb00b\xfde800\xfdf00b\xfdf800\xfe100b\xfe2800\xfe300b\xfe6800\xfe800b\xfea000\xfeb00b\xfee000\xff000b\xff6800\xff900b\xffa800\xffb00b\xffe800\x1000012\x1003800\x1004012\x1005800\x1006007"
U"\x1006811\x1007009\x1008000\x100c00e\x100d000\x101200e\x1012800\x101380c\x1014006\x1015009\x1017810\x1018000\x101f810\x1020800\x102200d\x1022800\x102a010\x102a800\x102f812\x1030009\x1032800\x1033009\x1038000\x103880b\x1039000\x103f80b\x1040000\x104800b\x104e800\x1068007\x1078800\x108100b"
U"\x1081800\x108380b\x1084000\x108500b\x108a000\x108a80b\x108b000\x108c80b\x108f000\x109200b\x1092800\x109300b\x1093800\x109400b\x1094800\x109500b\x1097000\x109780b\x109d000\x109e00b\x10a0000\x10a280b\x10a5000\x10a700b\x10a7800\x10b000b\x10c4800\x125b00b\x1275000\x160000b\x1672800\x167580b"
U"\x1677807\x167900b\x167a000\x168000b\x1693000\x169380b\x1694000\x169680b\x1697000\x169800b\x16b4000\x16b780b\x16b8000\x16bf807\x16c000b\x16cb800\x16d000b\x16d3800\x16d400b\x16d7800\x16d800b\x16db800\x16dc00b\x16df800\x16e000b\x16e3800\x16e400b\x16e7800\x16e800b\x16eb800\x16ec00b\x16ef800"
U"\x16f0007\x1700000\x171780b\x1718000\x1800012\x1800800\x180280b\x1803000\x1815007\x1818000\x181880a\x181b000\x181d80b\x181e800\x184c807\x184d80a\x184e800\x185000a\x187d800\x187e00a\x1880000\x188280b\x1898000\x189880b\x18c7800\x18d000b\x18e0000\x18f800a\x1900000\x196800a\x197f800\x198000a"
U"\x19ac000\x500000b\x5246800\x526800b\x527f000\x528000b\x5306800\x530800b\x531000f\x531500b\x5316000\x532000b\x5337807\x5339800\x533a007\x533f000\x533f80b\x534f007\x535000b\x5378007\x5379000\x538400b\x53ee800\x53f880b\x5401007\x540180b\x5403007\x540380b\x5405807\x540600b\x5411807\x5414000"
U"\x5416007\x5416800\x542000b\x543a000\x5440007\x544100b\x545a007\x5463000\x546800f\x546d000\x5470007\x547900b\x547c000\x547d80b\x547e000\x547e80b\x547f807\x548000f\x548500b\x5493007\x5497000\x549800b\x54a3807\x54aa000\x54b000b\x54be800\x54c0007\x54c200b\x54d9807\x54e0800\x54e780b\x54e800f"
U"\x54ed000\x54f2807\x54f3000\x54f800f\x54fd000\x550000b\x5514807\x551b800\x552000b\x5521807\x552200b\x5526007\x5527000\x552800f\x552d000\x553d807\x553f000\x5558007\x5558800\x5559007\x555a800\x555b807\x555c800\x555f007\x5560000\x5560807\x5561000\x557000b\x5575807\x5578000\x557900b\x557a807"
U"\x557b800\x558080b\x5583800\x558480b\x5587800\x558880b\x558b800\x559000b\x5593800\x559400b\x5597800\x559800b\x55b5000\x55b800b\x55f1807\x55f5800\x55f6007\x55f7000\x55f800f\x55fd000\x560000b\x6bd2000\x6bd800b\x6be3800\x6be580b\x6bfe000\x7d8000b\x7d83800\x7d8980b\x7d8c000\x7d8e803\x7d8f007"
U"\x7d8f803\x7d94800\x7d95003\x7d9b800\x7d9c003\x7d9e800\x7d9f003\x7d9f800\x7da0003\x7da1000\x7da1803\x7da2800\x7da3003\x7da800b\x7dd9000\x7de980b\x7e9f000\x7ea800b\x7ec8000\x7ec900b\x7ee4000\x7ef800b\x7efe000\x7f00007\x7f08000\x7f0980c\x7f0a000\x7f10007\x7f18000\x7f19810\x7f1a800\x7f26810"
U"\x7f2800d\x7f28800\x7f2900e\x7f29800\x7f2a00d\x7f2a80c\x7f2b000\x7f3800b\x7f3a800\x7f3b00b\x7f7e800\x7f7f809\x7f80000\x7f8380e\x7f84000\x7f8600d\x7f86800\x7f8700e\x7f87800\x7f8800f\x7f8d00c\x7f8d80d\x7f8e000\x7f9080b\x7f9d800\x7f9f810\x7fa0000\x7fa080b\x7fad800\x7fb300a\x7fcf007\x7fd000b"
U"\x7fdf800\x7fe100b\x7fe4000\x7fe500b\x7fe8000\x7fe900b\x7fec000\x7fed00b\x7fee800\x7ffc809\x7ffe000\x800000b\x8006000\x800680b\x8013800\x801400b\x801d800\x801e00b\x801f000\x801f80b\x8027000\x802800b\x802f000\x804000b\x807d800\x80a000b\x80ba800\x80fe807\x80ff000\x814000b\x814e800\x815000b"
U"\x8168800\x8170007\x8170800\x818000b\x8190000\x819680b\x81a5800\x81a800b\x81bb007\x81bd800\x81c000b\x81cf000\x81d000b\x81e2000\x81e400b\x81e8000\x81e880b\x81eb000\x820000b\x824f000\x825000f\x8255000\x825800b\x826a000\x826c00b\x827e000\x828000b\x8294000\x829800b\x82b2000\x82b800b\x82bd800"
U"\x82be00b\x82c5800\x82c600b\x82c9800\x82ca00b\x82cb000\x82cb80b\x82d1000\x82d180b\x82d9000\x82d980b\x82dd000\x82dd80b\x82de800\x82e000b\x82fa000\x830000b\x839b800\x83a000b\x83ab000\x83b000b\x83b4000\x83c000b\x83c3000\x83c380b\x83d8800\x83d900b\x83dd800\x840000b\x8403000\x840400b\x8404800"
U"\x840500b\x841b000\x841b80b\x841c800\x841e00b\x841e800\x841f80b\x842b000\x843000b\x843b800\x844000b\x844f800\x847000b\x8479800\x847a00b\x847b000\x848000b\x848b000\x849000b\x849d000\x84a000b\x84ad000\x84c000b\x84dc000\x84df00b\x84e0000\x850000b\x8500807\x8502000\x8502807\x8503800\x8506007"
U"\x850800b\x850a000\x850a80b\x850c000\x850c80b\x851b000\x851c007\x851d800\x851f807\x8520000\x853000b\x853e800\x854000b\x854e800\x856000b\x8564000\x856480b\x8572807\x8573800\x858000b\x859b000\x85a000b\x85ab000\x85b000b\x85b9800\x85c000b\x85c9000\x860000b\x8624800\x864000b\x8659800\x866000b"
U"\x8679800\x868000b\x8692007\x8694000\x869800f\x869d000\x86a000f\x86a500b\x86b3000\x86b4807\x86b7000\x86b780b\x86c3000\x874000b\x8755000\x8755807\x8756800\x875800b\x8759000\x876100b\x8764000\x877d007\x878000b\x878e800\x879380b\x8794000\x879800b\x87a3007\x87a8800\x87b800b\x87c1007\x87c3000"
U"\x87d800b\x87e2800\x87f000b\x87fb800\x8800007\x880180b\x881c007\x8823800\x883300f\x8838007\x883880b\x8839807\x883a80b\x883b000\x883f807\x884180b\x8858007\x885d800\x885e80f\x885f000\x8861007\x8861800\x886680f\x8867000\x886800b\x8874800\x887800f\x887d000\x8880007\x888180b\x8893807\x889a800"
U"\x889b00f\x88a0000\x88a200b\x88a2807\x88a380b\x88a4000\x88a800b\x88b9807\x88ba000\x88bb00b\x88bb800\x88c0007\x88c180b\x88d9807\x88e080b\x88e2800\x88e4807\x88e6800\x88e7007\x88e800f\x88ed00b\x88ed800\x88ee00b\x88ee800\x890000b\x8909000\x890980b\x8916007\x891c000\x891f007\x891f80b\x8920807"
U"\x8921000\x894000b\x8943800\x894400b\x8944800\x894500b\x8947000\x894780b\x894f000\x894f80b\x8954800\x895800b\x896f807\x8975800\x897800f\x897d000\x8980007\x8982000\x898280b\x8986800\x898780b\x8988800\x898980b\x8994800\x899500b\x8998800\x899900b\x899a000\x899a80b\x899d000\x899d807\x899e80b"
U"\x899f007\x89a2800\x89a3807\x89a4800\x89a5807\x89a7000\x89a800b\x89a8800\x89ab807\x89ac000\x89ae80b\x89b1007\x89b2000\x89b3007\x89b6800\x89b8007\x89ba800\x89c000b\x89c5000\x89c580b\x89c6000\x89c700b\x89c7800\x89c800b\x89db000\x89db80b\x89dc007\x89e0800\x89e1007\x89e1800\x89e2807\x89e3000"
U"\x89e3807\x89e5800\x89e6007\x89e880b\x89e9007\x89e980b\x89ea000\x89f0807\x89f1800\x8a0000b\x8a1a807\x8a2380b\x8a25800\x8a2800f\x8a2d000\x8a2f007\x8a2f80b\x8a31000\x8a4000b\x8a58007\x8a6200b\x8a63000\x8a6380b\x8a64000\x8a6800f\x8a6d000\x8ac000b\x8ad7807\x8adb000\x8adc007\x8ae0800\x8aec00b"
U"\x8aee007\x8aef000\x8b0000b\x8b18007\x8b20800\x8b2200b\x8b22800\x8b2800f\x8b2d000\x8b4000b\x8b55807\x8b5c00b\x8b5c800\x8b6000f\x8b65000\x8b6800f\x8b72000\x8b8e807\x8b96000\x8b9800f\x8b9d000\x8c0000b\x8c16007\x8c1d800\x8c5000b\x8c7000f\x8c75000\x8c7f80b\x8c83800\x8c8480b\x8c85000\x8c8600b"
U"\x8c8a000\x8c8a80b\x8c8b800\x8c8c00b\x8c98007\x8c9b000\x8c9b807\x8c9c800\x8c9d807\x8c9f80b\x8ca0007\x8ca080b\x8ca1007\x8ca2000\x8ca800f\x8cad000\x8cd000b\x8cd4000\x8cd500b\x8ce8807\x8cec000\x8ced007\x8cf080b\x8cf1000\x8cf180b\x8cf2007\x8cf2800\x8d0000b\x8d00807\x8d0580b\x8d19807\x8d1d00b"
U"\x8d1d807\x8d1f800\x8d23807\x8d24000\x8d2800b\x8d28807\x8d2e00b\x8d45007\x8d4d000\x8d4e80b\x8d4f000\x8d5800b\x8d7c800\x8db0007\x8db4000\x8de000b\x8df0800\x8df800f\x8dfd000\x8e0000b\x8e04800\x8e0500b\x8e17807\x8e1b800\x8e1c007\x8e2000b\x8e20800\x8e2800f\x8e2d000\x8e3900b\x8e48000\x8e49007"
U"\x8e54000\x8e54807\x8e5b800\x8e8000b\x8e83800\x8e8400b\x8e85000\x8e8580b\x8e98807\x8e9b800\x8e9d007\x8e9d800\x8e9e007\x8e9f000\x8e9f807\x8ea300b\x8ea3807\x8ea4000\x8ea800f\x8ead000\x8eb000b\x8eb3000\x8eb380b\x8eb4800\x8eb500b\x8ec5007\x8ec7800\x8ec8007\x8ec9000\x8ec9807\x8ecc00b\x8ecc800"
U"\x8ed000f\x8ed5000\x8ed800b\x8eee000\x8ef000f\x8ef5000\x8f7000b\x8f79807\x8f7b800\x8f80007\x8f8100b\x8f81807\x8f8200b\x8f88800\x8f8900b\x8f9a007\x8f9d800\x8f9f007\x8fa1800\x8fa800f\x8fad007\x8fad800\x8fd800b\x8fd8800\x900000b\x91cd000\x920000b\x9237800\x924000b\x92a2000\x97c800b\x97f8800"
U"\x980000b\x9a18009\x9a20007\x9a2080b\x9a23807\x9a2b000\x9a3000b\xa1fd800\xa20000b\xa323800\xb08000b\xb08f007\xb09800f\xb09d000\xb40000b\xb51c800\xb52000b\xb52f800\xb53000f\xb535000\xb53800b\xb55f800\xb56000f\xb565000\xb56800b\xb577000\xb578007\xb57a800\xb58000b\xb598007\xb59b800\xb5a000b"
U"\xb5a2000\xb5a800f\xb5ad000\xb5b180b\xb5bc000\xb5be80b\xb5c8000\xb6a000b\xb6b6800\xb6b800f\xb6bd000\xb72000b\xb740000\xb75000b\xb75c800\xb75d80b\xb76a000\xb78000b\xb7a5800\xb7a7807\xb7a800b\xb7a8807\xb7c4000\xb7c7807\xb7c980b\xb7d0000\xb7f000b\xb7f1000\xb7f180b\xb7f2007\xb7f2800\xb7f8007"
U"\xb7f9000\xd7f800a\xd7fa000\xd7fa80a\xd7fe000\xd7fe80a\xd7ff800\xd80000a\xd800800\xd89000a\xd891800\xd8aa80a\xd8ab000\xd8b200a\xd8b4000\xde0000b\xde35800\xde3800b\xde3e800\xde4000b\xde44800\xde4800b\xde4d000\xde4e807\xde4f800\xde50009\xde52000\xe67800f\xe67d000\xe780007\xe797000\xe798007"
U"\xe7a3800\xe8b2807\xe8b5000\xe8b6807\xe8b9809\xe8bd807\xe8c1800\xe8c2807\xe8c6000\xe8d5007\xe8d7000\xe921007\xe922800\xea0000b\xea2a800\xea2b00b\xea4e800\xea4f00b\xea50000\xea5100b\xea51800\xea5280b\xea53800\xea5480b\xea56800\xea5700b\xea5d000\xea5d80b\xea5e000\xea5e80b\xea62000\xea6280b"
U"\xea83000\xea8380b\xea85800\xea8680b\xea8a800\xea8b00b\xea8e800\xea8f00b\xea9d000\xea9d80b\xea9f800\xeaa000b\xeaa2800\xeaa300b\xeaa3800\xeaa500b\xeaa8800\xeaa900b\xeb53000\xeb5400b\xeb60800\xeb6100b\xeb6d800\xeb6e00b\xeb7d800\xeb7e00b\xeb8a800\xeb8b00b\xeb9a800\xeb9b00b\xeba7800\xeba800b"
U"\xebb7800\xebb800b\xebc4800\xebc500b\xebd4800\xebd500b\xebe1800\xebe200b\xebe6000\xebe700f\xec00000\xed00007\xed1b800\xed1d807\xed36800\xed3a807\xed3b000\xed42007\xed42800\xed4d807\xed50000\xed50807\xed58000\xef8000b\xef8f800\xef9280b\xef95800\xf000007\xf003800\xf004007\xf00c800\xf00d807"
U"\xf011000\xf011807\xf012800\xf013007\xf015800\xf01800b\xf037000\xf047807\xf048000\xf08000b\xf096800\xf098007\xf09b80b\xf09f000\xf0a000f\xf0a5000\xf0a700b\xf0a7800\xf14800b\xf157007\xf157800\xf16000b\xf176007\xf17800f\xf17d000\xf26800b\xf276007\xf27800f\xf27d000\xf2e800b\xf2f7007\xf2f800b"
U"\xf2f880f\xf2fd800\xf36000b\xf36f800\xf37000b\xf371807\xf37200b\xf373007\xf37380b\xf377007\xf37800b\xf37a807\xf37b000\xf37f00b\xf380000\xf3f000b\xf3f3800\xf3f400b\xf3f6000\xf3f680b\xf3f7800\xf3f800b\xf3ff800\xf40000b\xf462800\xf468007\xf46b800\xf48000b\xf4a2007\xf4a580b\xf4a6000\xf4a800f"
U"\xf4ad000\xf70000b\xf702000\xf70280b\xf710000\xf71080b\xf711800\xf71200b\xf712800\xf71380b\xf714000\xf71480b\xf719800\xf71a00b\xf71c000\xf71c80b\xf71d000\xf71d80b\xf71e000\xf72100b\xf721800\xf72380b\xf724000\xf72480b\xf725000\xf72580b\xf726000\xf72680b\xf728000\xf72880b\xf729800\xf72a00b"
U"\xf72a800\xf72b80b\xf72c000\xf72c80b\xf72d000\xf72d80b\xf72e000\xf72e80b\xf72f000\xf72f80b\xf730000\xf73080b\xf731800\xf73200b\xf732800\xf73380b\xf735800\xf73600b\xf739800\xf73a00b\xf73c000\xf73c80b\xf73e800\xf73f00b\xf73f800\xf74000b\xf745000\xf74580b\xf74e000\xf75080b\xf752000\xf75280b"
U"\xf755000\xf75580b\xf75e000\xf89800b\xf8a5000\xf8a800b\xf8b5000\xf8b800b\xf8c5000\xf8f3008\xf900000\xf9fd807\xfa00000\xfdf800f\xfdfd000\x70000809\x70001000\x70010007\x70040000\x70080007\x700f8000", 1909}, valuesOfWord_Break},
{"XID_Continue|XIDC", {U""
U"\x0\x18001\x1d000\x20801\x2d800\x2f801\x30000\x30801\x3d800\x55001\x55800\x5a801\x5b000\x5b801\x5c000\x5d001\x5d800\x60001\x6b800\x6c001\x7b800\x7c001\x161000\x163001\x169000\x170001\x172800\x176001\x176800\x177001\x177800\x180001"
U"\x1ba800\x1bb001\x1bc000\x1bd801\x1bf000\x1bf801\x1c0000\x1c3001\x1c5800\x1c6001\x1c6800\x1c7001\x1d1000\x1d1801\x1fb000\x1fb801\x241000\x241801\x244000\x245001\x298000\x298801\x2ab800\x2ac801\x2ad000\x2b0001\x2c4800\x2c8801\x2df000\x2df801\x2e0000\x2e0801"
U"\x2e1800\x2e2001\x2e3000\x2e3801\x2e4000\x2e8001\x2f5800\x2f7801\x2f9800\x308001\x30d800\x310001\x335000\x337001\x36a000\x36a801\x36e800\x36f801\x374800\x375001\x37e800\x37f801\x380000\x388001\x3a5800\x3a6801\x3d9000\x3e0001\x3fb000\x3fd001\x3fd800\x3fe801"
U"\x3ff000\x400001\x417000\x420001\x42e000\x430001\x435800\x438001\x444000\x444801\x448000\x44b801\x471000\x471801\x4b2000\x4b3001\x4b8000\x4b8801\x4c2000\x4c2801\x4c6800\x4c7801\x4c8800\x4c9801\x4d4800\x4d5001\x4d8800\x4d9001\x4d9800\x4db001\x4dd000\x4de001"
U"\x4e2800\x4e3801\x4e4800\x4e5801\x4e7800\x4eb801\x4ec000\x4ee001\x4ef000\x4ef801\x4f2000\x4f3001\x4f9000\x4fe001\x4fe800\x4ff001\x4ff800\x500801\x502000\x502801\x505800\x507801\x508800\x509801\x514800\x515001\x518800\x519001\x51a000\x51a801\x51b800\x51c001"
U"\x51d000\x51e001\x51e800\x51f001\x521800\x523801\x524800\x525801\x527000\x528801\x529000\x52c801\x52e800\x52f001\x52f800\x533001\x53b000\x540801\x542000\x542801\x547000\x547801\x549000\x549801\x554800\x555001\x558800\x559001\x55a000\x55a801\x55d000\x55e001"
U"\x563000\x563801\x565000\x565801\x567000\x568001\x568800\x570001\x572000\x573001\x578000\x57c801\x580000\x580801\x582000\x582801\x586800\x587801\x588800\x589801\x594800\x595001\x598800\x599001\x59a000\x59a801\x59d000\x59e001\x5a2800\x5a3801\x5a4800\x5a5801"
U"\x5a7000\x5aa801\x5ac000\x5ae001\x5af000\x5af801\x5b2000\x5b3001\x5b8000\x5b8801\x5b9000\x5c1001\x5c2000\x5c2801\x5c5800\x5c7001\x5c8800\x5c9001\x5cb000\x5cc801\x5cd800\x5ce001\x5ce800\x5cf001\x5d0000\x5d1801\x5d2800\x5d4001\x5d5800\x5d7001\x5dd000\x5df001"
U"\x5e1800\x5e3001\x5e4800\x5e5001\x5e7000\x5e8001\x5e8800\x5eb801\x5ec000\x5f3001\x5f8000\x600001\x606800\x607001\x608800\x609001\x614800\x615001\x61d000\x61e001\x622800\x623001\x624800\x625001\x627000\x62a801\x62b800\x62c001\x62d800\x62e001\x62f000\x630001"
U"\x632000\x633001\x638000\x640001\x642000\x642801\x646800\x647001\x648800\x649001\x654800\x655001\x65a000\x65a801\x65d000\x65e001\x662800\x663001\x664800\x665001\x667000\x66a801\x66b800\x66e001\x66f800\x670001\x672000\x673001\x678000\x678801\x67a000\x680001"
U"\x686800\x687001\x688800\x689001\x6a2800\x6a3001\x6a4800\x6a5001\x6a7800\x6aa001\x6ac000\x6af801\x6b2000\x6b3001\x6b8000\x6bd001\x6c0000\x6c0801\x6c2000\x6c2801\x6cb800\x6cd001\x6d9000\x6d9801\x6de000\x6de801\x6df000\x6e0001\x6e3800\x6e5001\x6e5800\x6e7801"
U"\x6ea800\x6eb001\x6eb800\x6ec001\x6f0000\x6f3001\x6f8000\x6f9001\x6fa000\x700801\x71d800\x720001\x727800\x728001\x72d000\x740801\x741800\x742001\x742800\x743001\x745800\x746001\x752000\x752801\x753000\x753801\x75f000\x760001\x762800\x763001\x763800\x764001"
U"\x767800\x768001\x76d000\x76e001\x770000\x780001\x780800\x78c001\x78d000\x790001\x795000\x79a801\x79b000\x79b801\x79c000\x79c801\x79d000\x79f001\x7a4000\x7a4801\x7b6800\x7b8801\x7c2800\x7c3001\x7cc000\x7cc801\x7de800\x7e3001\x7e3800\x800001\x825000\x828001"
U"\x84f000\x850001\x863000\x863801\x864000\x866801\x867000\x868001\x87d800\x87e001\x924800\x925001\x927000\x928001\x92b800\x92c001\x92c800\x92d001\x92f000\x930001\x944800\x945001\x947000\x948001\x958800\x959001\x95b000\x95c001\x95f800\x960001\x960800\x961001"
U"\x963000\x964001\x96b800\x96c001\x988800\x989001\x98b000\x98c001\x9ad800\x9ae801\x9b0000\x9b4801\x9b9000\x9c0001\x9c8000\x9d0001\x9fb000\x9fc001\x9ff000\xa00801\xb36800\xb37801\xb40000\xb40801\xb4d800\xb50001\xb75800\xb77001\xb7c800\xb80001\xb8b000\xb8f801"
U"\xb9a800\xba0001\xbaa000\xbb0001\xbb6800\xbb7001\xbb8800\xbb9001\xbba000\xbc0001\xbea000\xbeb801\xbec000\xbee001\xbef000\xbf0001\xbf5000\xc05801\xc07000\xc07801\xc0d000\xc10001\xc3c800\xc40001\xc55800\xc58001\xc7b000\xc80001\xc8f800\xc90001\xc96000\xc98001"
U"\xc9e000\xca3001\xcb7000\xcb8001\xcba800\xcc0001\xcd6000\xcd8001\xce5000\xce8001\xced800\xd00001\xd0e000\xd10001\xd2f800\xd30001\xd3e800\xd3f801\xd45000\xd48001\xd4d000\xd53801\xd54000\xd58001\xd5f000\xd5f801\xd6f000\xd70001\xd76000\xd80001\xda6800\xda8001"
U"\xdad000\xdb5801\xdba000\xdc0001\xdfa000\xe00001\xe1c000\xe20001\xe25000\xe26801\xe3f000\xe40001\xe45800\xe48001\xe5d800\xe5e801\xe60000\xe68001\xe69800\xe6a001\xe7d800\xe80001\xf8b000\xf8c001\xf8f000\xf90001\xfa3000\xfa4001\xfa7000\xfa8001\xfac000\xfac801"
U"\xfad000\xfad801\xfae000\xfae801\xfaf000\xfaf801\xfbf000\xfc0001\xfda800\xfdb001\xfde800\xfdf001\xfdf800\xfe1001\xfe2800\xfe3001\xfe6800\xfe8001\xfea000\xfeb001\xfee000\xff0001\xff6800\xff9001\xffa800\xffb001\xffe800\x1006001\x1007000\x101f801\x1020800\x102a001"
U"\x102a800\x1038801\x1039000\x103f801\x1040000\x1048001\x104e800\x1068001\x106e800\x1070801\x1071000\x1072801\x1078800\x1081001\x1081800\x1083801\x1084000\x1085001\x108a000\x108a801\x108b000\x108c001\x108f000\x1092001\x1092800\x1093001\x1093800\x1094001\x1094800\x1095001\x109d000\x109e001"
U"\x10a0000\x10a2801\x10a5000\x10a7001\x10a7800\x10b0001\x10c4800\x1600001\x1672800\x1675801\x167a000\x1680001\x1693000\x1693801\x1694000\x1696801\x1697000\x1698001\x16b4000\x16b7801\x16b8000\x16bf801\x16cb800\x16d0001\x16d3800\x16d4001\x16d7800\x16d8001\x16db800\x16dc001\x16df800\x16e0001"
U"\x16e3800\x16e4001\x16e7800\x16e8001\x16eb800\x16ec001\x16ef800\x16f0001\x1700000\x1802801\x1804000\x1810801\x1818000\x1818801\x181b000\x181c001\x181e800\x1820801\x184b800\x184c801\x184d800\x184e801\x1850000\x1850801\x1880000\x1882801\x1898000\x1898801\x18c7800\x18d0001\x18e0000\x18f8001"
U"\x1900000\x1a00001\x26e0000\x2700001\x5246800\x5268001\x527f000\x5280001\x5306800\x5308001\x5316000\x5320001\x5338000\x533a001\x533f000\x533f801\x5379000\x538b801\x5390000\x5391001\x53c4800\x53c5801\x53ee800\x53f8801\x5414000\x5416001\x5416800\x5420001\x543a000\x5440001\x5463000\x5468001"
U"\x546d000\x5470001\x547c000\x547d801\x547e000\x547e801\x5497000\x5498001\x54aa000\x54b0001\x54be800\x54c0001\x54e0800\x54e7801\x54ed000\x54f0001\x54ff800\x5500001\x551b800\x5520001\x5527000\x5528001\x552d000\x5530001\x553b800\x553d001\x5561800\x556d801\x556f000\x5570001\x5578000\x5579001"
U"\x557b800\x5580801\x5583800\x5584801\x5587800\x5588801\x558b800\x5590001\x5593800\x5594001\x5597800\x5598001\x55ad800\x55ae001\x55b5000\x55b8001\x55f5800\x55f6001\x55f7000\x55f8001\x55fd000\x5600001\x6bd2000\x6bd8001\x6be3800\x6be5801\x6bfe000\x7c80001\x7d37000\x7d38001\x7d6d000\x7d80001"
U"\x7d83800\x7d89801\x7d8c000\x7d8e801\x7d94800\x7d95001\x7d9b800\x7d9c001\x7d9e800\x7d9f001\x7d9f800\x7da0001\x7da1000\x7da1801\x7da2800\x7da3001\x7dd9000\x7de9801\x7e2f000\x7e32001\x7e9f000\x7ea8001\x7ec8000\x7ec9001\x7ee4000\x7ef8001\x7efd000\x7f00001\x7f08000\x7f10001\x7f18000\x7f19801"
U"\x7f1a800\x7f26801\x7f28000\x7f38801\x7f39000\x7f39801\x7f3a000\x7f3b801\x7f3c000\x7f3c801\x7f3d000\x7f3d801\x7f3e000\x7f3e801\x7f3f000\x7f3f801\x7f7e800\x7f88001\x7f8d000\x7f90801\x7f9d800\x7f9f801\x7fa0000\x7fa0801\x7fad800\x7fb2801\x7fdf800\x7fe1001\x7fe4000\x7fe5001\x7fe8000\x7fe9001"
U"\x7fec000\x7fed001\x7fee800\x8000001\x8006000\x8006801\x8013800\x8014001\x801d800\x801e001\x801f000\x801f801\x8027000\x8028001\x802f000\x8040001\x807d800\x80a0001\x80ba800\x80fe801\x80ff000\x8140001\x814e800\x8150001\x8168800\x8170001\x8170800\x8180001\x8190000\x8196801\x81a5800\x81a8001"
U"\x81bd800\x81c0001\x81cf000\x81d0001\x81e2000\x81e4001\x81e8000\x81e8801\x81eb000\x8200001\x824f000\x8250001\x8255000\x8258001\x826a000\x826c001\x827e000\x8280001\x8294000\x8298001\x82b2000\x82b8001\x82bd800\x82be001\x82c5800\x82c6001\x82c9800\x82ca001\x82cb000\x82cb801\x82d1000\x82d1801"
U"\x82d9000\x82d9801\x82dd000\x82dd801\x82de800\x82e0001\x82fa000\x8300001\x839b800\x83a0001\x83ab000\x83b0001\x83b4000\x83c0001\x83c3000\x83c3801\x83d8800\x83d9001\x83dd800\x8400001\x8403000\x8404001\x8404800\x8405001\x841b000\x841b801\x841c800\x841e001\x841e800\x841f801\x842b000\x8430001"
U"\x843b800\x8440001\x844f800\x8470001\x8479800\x847a001\x847b000\x8480001\x848b000\x8490001\x849d000\x84a0001\x84ad000\x84c0001\x84dc000\x84df001\x84e0000\x8500001\x8502000\x8502801\x8503800\x8506001\x850a000\x850a801\x850c000\x850c801\x851b000\x851c001\x851d800\x851f801\x8520000\x8530001"
U"\x853e800\x8540001\x854e800\x8560001\x8564000\x8564801\x8573800\x8580001\x859b000\x85a0001\x85ab000\x85b0001\x85b9800\x85c0001\x85c9000\x8600001\x8624800\x8640001\x8659800\x8660001\x8679800\x8680001\x8694000\x8698001\x869d000\x86a0001\x86b3000\x86b4801\x86b7000\x86b7801\x86c3000\x8740001"
U"\x8755000\x8755801\x8756800\x8758001\x8759000\x8761001\x8764000\x877d001\x878e800\x8793801\x8794000\x8798001\x87a8800\x87b8001\x87c3000\x87d8001\x87e2800\x87f0001\x87fb800\x8800001\x8823800\x8833001\x883b000\x883f801\x885d800\x8861001\x8861800\x8868001\x8874800\x8878001\x887d000\x8880001"
U"\x889a800\x889b001\x88a0000\x88a2001\x88a4000\x88a8001\x88ba000\x88bb001\x88bb800\x88c0001\x88e2800\x88e4801\x88e6800\x88e7001\x88ed800\x88ee001\x88ee800\x8900001\x8909000\x8909801\x891c000\x891f001\x8921000\x8940001\x8943800\x8944001\x8944800\x8945001\x8947000\x8947801\x894f000\x894f801"
U"\x8954800\x8958001\x8975800\x8978001\x897d000\x8980001\x8982000\x8982801\x8986800\x8987801\x8988800\x8989801\x8994800\x8995001\x8998800\x8999001\x899a000\x899a801\x899d000\x899d801\x89a2800\x89a3801\x89a4800\x89a5801\x89a7000\x89a8001\x89a8800\x89ab801\x89ac000\x89ae801\x89b2000\x89b3001"
U"\x89b6800\x89b8001\x89ba800\x89c0001\x89c5000\x89c5801\x89c6000\x89c7001\x89c7800\x89c8001\x89db000\x89db801\x89e0800\x89e1001\x89e1800\x89e2801\x89e3000\x89e3801\x89e5800\x89e6001\x89ea000\x89f0801\x89f1800\x8a00001\x8a25800\x8a28001\x8a2d000\x8a2f001\x8a31000\x8a40001\x8a63000\x8a63801"
U"\x8a64000\x8a68001\x8a6d000\x8ac0001\x8adb000\x8adc001\x8ae0800\x8aec001\x8aef000\x8b00001\x8b20800\x8b22001\x8b22800\x8b28001\x8b2d000\x8b40001\x8b5c800\x8b60001\x8b65000\x8b68001\x8b72000\x8b80001\x8b8d800\x8b8e801\x8b96000\x8b98001\x8b9d000\x8ba0001\x8ba3800\x8c00001\x8c1d800\x8c50001"
U"\x8c75000\x8c7f801\x8c83800\x8c84801\x8c85000\x8c86001\x8c8a000\x8c8a801\x8c8b800\x8c8c001\x8c9b000\x8c9b801\x8c9c800\x8c9d801\x8ca2000\x8ca8001\x8cad000\x8cd0001\x8cd4000\x8cd5001\x8cec000\x8ced001\x8cf1000\x8cf1801\x8cf2800\x8d00001\x8d1f800\x8d23801\x8d24000\x8d28001\x8d4d000\x8d4e801"
U"\x8d4f000\x8d58001\x8d7c800\x8db0001\x8db4000\x8de0001\x8df0800\x8df8001\x8dfd000\x8e00001\x8e04800\x8e05001\x8e1b800\x8e1c001\x8e20800\x8e28001\x8e2d000\x8e39001\x8e48000\x8e49001\x8e54000\x8e54801\x8e5b800\x8e80001\x8e83800\x8e84001\x8e85000\x8e85801\x8e9b800\x8e9d001\x8e9d800\x8e9e001"
U"\x8e9f000\x8e9f801\x8ea4000\x8ea8001\x8ead000\x8eb0001\x8eb3000\x8eb3801\x8eb4800\x8eb5001\x8ec7800\x8ec8001\x8ec9000\x8ec9801\x8ecc800\x8ed0001\x8ed5000\x8ed8001\x8eee000\x8ef0001\x8ef5000\x8f70001\x8f7b800\x8f80001\x8f88800\x8f89001\x8f9d800\x8f9f001\x8fa1800\x8fa8001\x8fad800\x8fd8001"
U"\x8fd8800\x9000001\x91cd000\x9200001\x9237800\x9240001\x92a2000\x97c8001\x97f8800\x9800001\x9a18000\x9a20001\x9a2b000\x9a30001\xa1fd800\xa200001\xa323800\xb080001\xb09d000\xb400001\xb51c800\xb520001\xb52f800\xb530001\xb535000\xb538001\xb55f800\xb560001\xb565000\xb568001\xb577000\xb578001"
U"\xb57a800\xb580001\xb59b800\xb5a0001\xb5a2000\xb5a8001\xb5ad000\xb5b1801\xb5bc000\xb5be801\xb5c8000\xb6a0001\xb6b6800\xb6b8001\xb6bd000\xb720001\xb740000\xb750001\xb75c800\xb75d801\xb76a000\xb780001\xb7a5800\xb7a7801\xb7c4000\xb7c7801\xb7d0000\xb7f0001\xb7f1000\xb7f1801\xb7f2800\xb7f8001"
U"\xb7fb800\xb800001\xc66b000\xc67f801\xc68f800\xc6c0001\xc6f9800\xd7f8001\xd7fa000\xd7fa801\xd7fe000\xd7fe801\xd7ff800\xd800001\xd891800\xd899001\xd899800\xd8a8001\xd8a9800\xd8aa801\xd8ab000\xd8b2001\xd8b4000\xd8b8001\xd97e000\xde00001\xde35800\xde38001\xde3e800\xde40001\xde44800\xde48001"
U"\xde4d000\xde4e801\xde4f800\xe678001\xe67d000\xe780001\xe797000\xe798001\xe7a3800\xe8b2801\xe8b5000\xe8b6801\xe8b9800\xe8bd801\xe8c1800\xe8c2801\xe8c6000\xe8d5001\xe8d7000\xe921001\xe922800\xea00001\xea2a800\xea2b001\xea4e800\xea4f001\xea50000\xea51001\xea51800\xea52801\xea53800\xea54801"
U"\xea56800\xea57001\xea5d000\xea5d801\xea5e000\xea5e801\xea62000\xea62801\xea83000\xea83801\xea85800\xea86801\xea8a800\xea8b001\xea8e800\xea8f001\xea9d000\xea9d801\xea9f800\xeaa0001\xeaa2800\xeaa3001\xeaa3800\xeaa5001\xeaa8800\xeaa9001\xeb53000\xeb54001\xeb60800\xeb61001\xeb6d800\xeb6e001"
U"\xeb7d800\xeb7e001\xeb8a800\xeb8b001\xeb9a800\xeb9b001\xeba7800\xeba8001\xebb7800\xebb8001\xebc4800\xebc5001\xebd4800\xebd5001\xebe1800\xebe2001\xebe6000\xebe7001\xec00000\xed00001\xed1b800\xed1d801\xed36800\xed3a801\xed3b000\xed42001\xed42800\xed4d801\xed50000\xed50801\xed58000\xef80001"
U"\xef8f800\xef92801\xef95800\xf000001\xf003800\xf004001\xf00c800\xf00d801\xf011000\xf011801\xf012800\xf013001\xf015800\xf018001\xf037000\xf047801\xf048000\xf080001\xf096800\xf098001\xf09f000\xf0a0001\xf0a5000\xf0a7001\xf0a7800\xf148001\xf157800\xf160001\xf17d000\xf268001\xf27d000\xf2e8001"
U"\xf2fd800\xf360001\xf36f800\xf370001\xf37b000\xf37f001\xf380000\xf3f0001\xf3f3800\xf3f4001\xf3f6000\xf3f6801\xf3f7800\xf3f8001\xf3ff800\xf400001\xf462800\xf468001\xf46b800\xf480001\xf4a6000\xf4a8001\xf4ad000\xf700001\xf702000\xf702801\xf710000\xf710801\xf711800\xf712001\xf712800\xf713801"
U"\xf714000\xf714801\xf719800\xf71a001\xf71c000\xf71c801\xf71d000\xf71d801\xf71e000\xf721001\xf721800\xf723801\xf724000\xf724801\xf725000\xf725801\xf726000\xf726801\xf728000\xf728801\xf729800\xf72a001\xf72a800\xf72b801\xf72c000\xf72c801\xf72d000\xf72d801\xf72e000\xf72e801\xf72f000\xf72f801"
U"\xf730000\xf730801\xf731800\xf732001\xf732800\xf733801\xf735800\xf736001\xf739800\xf73a001\xf73c000\xf73c801\xf73e800\xf73f001\xf73f800\xf740001\xf745000\xf745801\xf74e000\xf750801\xf752000\xf752801\xf755000\xf755801\xf75e000\xfdf8001\xfdfd000\x10000001\x15370000\x15380001\x15c0f000\x15c10001"
U"\x16757000\x16758001\x175f0800\x175f8001\x1772f000\x17c00001\x17d0f000\x18000001\x189a5800\x189a8001\x19a3d000\x70080001\x700f8000", 1613}, binaryValues},
{"XID_Start|XIDS", {U""
U"\x0\x20801\x2d800\x30801\x3d800\x55001\x55800\x5a801\x5b000\x5d001\x5d800\x60001\x6b800\x6c001\x7b800\x7c001\x161000\x163001\x169000\x170001\x172800\x176001\x176800\x177001\x177800\x1b8001\x1ba800\x1bb001\x1bc000\x1bd801\x1bf000\x1bf801"
U"\x1c0000\x1c3001\x1c3800\x1c4001\x1c5800\x1c6001\x1c6800\x1c7001\x1d1000\x1d1801\x1fb000\x1fb801\x241000\x245001\x298000\x298801\x2ab800\x2ac801\x2ad000\x2b0001\x2c4800\x2e8001\x2f5800\x2f7801\x2f9800\x310001\x325800\x337001\x338000\x338801\x36a000\x36a801"
U"\x36b000\x372801\x373800\x377001\x378000\x37d001\x37e800\x37f801\x380000\x388001\x388800\x389001\x398000\x3a6801\x3d3000\x3d8801\x3d9000\x3e5001\x3f5800\x3fa001\x3fb000\x3fd001\x3fd800\x400001\x40b000\x40d001\x40d800\x412001\x412800\x414001\x414800\x420001"
U"\x42c800\x430001\x435800\x438001\x444000\x444801\x448000\x450001\x465000\x482001\x49d000\x49e801\x49f000\x4a8001\x4a8800\x4ac001\x4b1000\x4b8801\x4c0800\x4c2801\x4c6800\x4c7801\x4c8800\x4c9801\x4d4800\x4d5001\x4d8800\x4d9001\x4d9800\x4db001\x4dd000\x4de801"
U"\x4df000\x4e7001\x4e7800\x4ee001\x4ef000\x4ef801\x4f1000\x4f8001\x4f9000\x4fe001\x4fe800\x502801\x505800\x507801\x508800\x509801\x514800\x515001\x518800\x519001\x51a000\x51a801\x51b800\x51c001\x51d000\x52c801\x52e800\x52f001\x52f800\x539001\x53a800\x542801"
U"\x547000\x547801\x549000\x549801\x554800\x555001\x558800\x559001\x55a000\x55a801\x55d000\x55e801\x55f000\x568001\x568800\x570001\x571000\x57c801\x57d000\x582801\x586800\x587801\x588800\x589801\x594800\x595001\x598800\x599001\x59a000\x59a801\x59d000\x59e801"
U"\x59f000\x5ae001\x5af000\x5af801\x5b1000\x5b8801\x5b9000\x5c1801\x5c2000\x5c2801\x5c5800\x5c7001\x5c8800\x5c9001\x5cb000\x5cc801\x5cd800\x5ce001\x5ce800\x5cf001\x5d0000\x5d1801\x5d2800\x5d4001\x5d5800\x5d7001\x5dd000\x5e8001\x5e8800\x602801\x606800\x607001"
U"\x608800\x609001\x614800\x615001\x61d000\x61e801\x61f000\x62c001\x62d800\x62e001\x62f000\x630001\x631000\x640001\x640800\x642801\x646800\x647001\x648800\x649001\x654800\x655001\x65a000\x65a801\x65d000\x65e801\x65f000\x66e001\x66f800\x670001\x671000\x678801"
U"\x679800\x682001\x686800\x687001\x688800\x689001\x69d800\x69e801\x69f000\x6a7001\x6a7800\x6aa001\x6ab800\x6af801\x6b1000\x6bd001\x6c0000\x6c2801\x6cb800\x6cd001\x6d9000\x6d9801\x6de000\x6de801\x6df000\x6e0001\x6e3800\x700801\x718800\x719001\x719800\x720001"
U"\x723800\x740801\x741800\x742001\x742800\x743001\x745800\x746001\x752000\x752801\x753000\x753801\x758800\x759001\x759800\x75e801\x75f000\x760001\x762800\x763001\x763800\x76e001\x770000\x780001\x780800\x7a0001\x7a4000\x7a4801\x7b6800\x7c4001\x7c6800\x800001"
U"\x815800\x81f801\x820000\x828001\x82b000\x82d001\x82f000\x830801\x831000\x832801\x833800\x837001\x838800\x83a801\x841000\x847001\x847800\x850001\x863000\x863801\x864000\x866801\x867000\x868001\x87d800\x87e001\x924800\x925001\x927000\x928001\x92b800\x92c001"
U"\x92c800\x92d001\x92f000\x930001\x944800\x945001\x947000\x948001\x958800\x959001\x95b000\x95c001\x95f800\x960001\x960800\x961001\x963000\x964001\x96b800\x96c001\x988800\x989001\x98b000\x98c001\x9ad800\x9c0001\x9c8000\x9d0001\x9fb000\x9fc001\x9ff000\xa00801"
U"\xb36800\xb37801\xb40000\xb40801\xb4d800\xb50001\xb75800\xb77001\xb7c800\xb80001\xb89000\xb8f801\xb99000\xba0001\xba9000\xbb0001\xbb6800\xbb7001\xbb8800\xbc0001\xbda000\xbeb801\xbec000\xbee001\xbee800\xc10001\xc3c800\xc40001\xc54800\xc55001\xc55800\xc58001"
U"\xc7b000\xc80001\xc8f800\xca8001\xcb7000\xcb8001\xcba800\xcc0001\xcd6000\xcd8001\xce5000\xd00001\xd0b800\xd10001\xd2a800\xd53801\xd54000\xd82801\xd9a000\xda2801\xda6800\xdc1801\xdd0800\xdd7001\xdd8000\xddd001\xdf3000\xe00001\xe12000\xe26801\xe28000\xe2d001"
U"\xe3f000\xe40001\xe45800\xe48001\xe5d800\xe5e801\xe60000\xe74801\xe76800\xe77001\xe7a000\xe7a801\xe7b800\xe7d001\xe7d800\xe80001\xee0000\xf00001\xf8b000\xf8c001\xf8f000\xf90001\xfa3000\xfa4001\xfa7000\xfa8001\xfac000\xfac801\xfad000\xfad801\xfae000\xfae801"
U"\xfaf000\xfaf801\xfbf000\xfc0001\xfda800\xfdb001\xfde800\xfdf001\xfdf800\xfe1001\xfe2800\xfe3001\xfe6800\xfe8001\xfea000\xfeb001\xfee000\xff0001\xff6800\xff9001\xffa800\xffb001\xffe800\x1038801\x1039000\x103f801\x1040000\x1048001\x104e800\x1081001\x1081800\x1083801"
U"\x1084000\x1085001\x108a000\x108a801\x108b000\x108c001\x108f000\x1092001\x1092800\x1093001\x1093800\x1094001\x1094800\x1095001\x109d000\x109e001\x10a0000\x10a2801\x10a5000\x10a7001\x10a7800\x10b0001\x10c4800\x1600001\x1672800\x1675801\x1677800\x1679001\x167a000\x1680001\x1693000\x1693801"
U"\x1694000\x1696801\x1697000\x1698001\x16b4000\x16b7801\x16b8000\x16c0001\x16cb800\x16d0001\x16d3800\x16d4001\x16d7800\x16d8001\x16db800\x16dc001\x16df800\x16e0001\x16e3800\x16e4001\x16e7800\x16e8001\x16eb800\x16ec001\x16ef800\x1802801\x1804000\x1810801\x1815000\x1818801\x181b000\x181c001"
U"\x181e800\x1820801\x184b800\x184e801\x1850000\x1850801\x187d800\x187e001\x1880000\x1882801\x1898000\x1898801\x18c7800\x18d0001\x18e0000\x18f8001\x1900000\x1a00001\x26e0000\x2700001\x5246800\x5268001\x527f000\x5280001\x5306800\x5308001\x5310000\x5315001\x5316000\x5320001\x5337800\x533f801"
U"\x534f000\x5350001\x5378000\x538b801\x5390000\x5391001\x53c4800\x53c5801\x53ee800\x53f8801\x5401000\x5401801\x5403000\x5403801\x5405800\x5406001\x5411800\x5420001\x543a000\x5441001\x545a000\x5479001\x547c000\x547d801\x547e000\x547e801\x547f800\x5485001\x5493000\x5498001\x54a3800\x54b0001"
U"\x54be800\x54c2001\x54d9800\x54e7801\x54e8000\x54f0001\x54f2800\x54f3001\x54f8000\x54fd001\x54ff800\x5500001\x5514800\x5520001\x5521800\x5522001\x5526000\x5530001\x553b800\x553d001\x553d800\x553f001\x5558000\x5558801\x5559000\x555a801\x555b800\x555c801\x555f000\x5560001\x5560800\x5561001"
U"\x5561800\x556d801\x556f000\x5570001\x5575800\x5579001\x557a800\x5580801\x5583800\x5584801\x5587800\x5588801\x558b800\x5590001\x5593800\x5594001\x5597800\x5598001\x55ad800\x55ae001\x55b5000\x55b8001\x55f1800\x5600001\x6bd2000\x6bd8001\x6be3800\x6be5801\x6bfe000\x7c80001\x7d37000\x7d38001"
U"\x7d6d000\x7d80001\x7d83800\x7d89801\x7d8c000\x7d8e801\x7d8f000\x7d8f801\x7d94800\x7d95001\x7d9b800\x7d9c001\x7d9e800\x7d9f001\x7d9f800\x7da0001\x7da1000\x7da1801\x7da2800\x7da3001\x7dd9000\x7de9801\x7e2f000\x7e32001\x7e9f000\x7ea8001\x7ec8000\x7ec9001\x7ee4000\x7ef8001\x7efd000\x7f38801"
U"\x7f39000\x7f39801\x7f3a000\x7f3b801\x7f3c000\x7f3c801\x7f3d000\x7f3d801\x7f3e000\x7f3e801\x7f3f000\x7f3f801\x7f7e800\x7f90801\x7f9d800\x7fa0801\x7fad800\x7fb3001\x7fcf000\x7fd0001\x7fdf800\x7fe1001\x7fe4000\x7fe5001\x7fe8000\x7fe9001\x7fec000\x7fed001\x7fee800\x8000001\x8006000\x8006801"
U"\x8013800\x8014001\x801d800\x801e001\x801f000\x801f801\x8027000\x8028001\x802f000\x8040001\x807d800\x80a0001\x80ba800\x8140001\x814e800\x8150001\x8168800\x8180001\x8190000\x8196801\x81a5800\x81a8001\x81bb000\x81c0001\x81cf000\x81d0001\x81e2000\x81e4001\x81e8000\x81e8801\x81eb000\x8200001"
U"\x824f000\x8258001\x826a000\x826c001\x827e000\x8280001\x8294000\x8298001\x82b2000\x82b8001\x82bd800\x82be001\x82c5800\x82c6001\x82c9800\x82ca001\x82cb000\x82cb801\x82d1000\x82d1801\x82d9000\x82d9801\x82dd000\x82dd801\x82de800\x82e0001\x82fa000\x8300001\x839b800\x83a0001\x83ab000\x83b0001"
U"\x83b4000\x83c0001\x83c3000\x83c3801\x83d8800\x83d9001\x83dd800\x8400001\x8403000\x8404001\x8404800\x8405001\x841b000\x841b801\x841c800\x841e001\x841e800\x841f801\x842b000\x8430001\x843b800\x8440001\x844f800\x8470001\x8479800\x847a001\x847b000\x8480001\x848b000\x8490001\x849d000\x84a0001"
U"\x84ad000\x84c0001\x84dc000\x84df001\x84e0000\x8500001\x8500800\x8508001\x850a000\x850a801\x850c000\x850c801\x851b000\x8530001\x853e800\x8540001\x854e800\x8560001\x8564000\x8564801\x8572800\x8580001\x859b000\x85a0001\x85ab000\x85b0001\x85b9800\x85c0001\x85c9000\x8600001\x8624800\x8640001"
U"\x8659800\x8660001\x8679800\x8680001\x8692000\x86a5001\x86b3000\x86b7801\x86c3000\x8740001\x8755000\x8758001\x8759000\x8761001\x8764000\x8780001\x878e800\x8793801\x8794000\x8798001\x87a3000\x87b8001\x87c1000\x87d8001\x87e2800\x87f0001\x87fb800\x8801801\x881c000\x8838801\x8839800\x883a801"
U"\x883b000\x8841801\x8858000\x8868001\x8874800\x8881801\x8893800\x88a2001\x88a2800\x88a3801\x88a4000\x88a8001\x88b9800\x88bb001\x88bb800\x88c1801\x88d9800\x88e0801\x88e2800\x88ed001\x88ed800\x88ee001\x88ee800\x8900001\x8909000\x8909801\x8916000\x891f801\x8920800\x8940001\x8943800\x8944001"
U"\x8944800\x8945001\x8947000\x8947801\x894f000\x894f801\x8954800\x8958001\x896f800\x8982801\x8986800\x8987801\x8988800\x8989801\x8994800\x8995001\x8998800\x8999001\x899a000\x899a801\x899d000\x899e801\x899f000\x89a8001\x89a8800\x89ae801\x89b1000\x89c0001\x89c5000\x89c5801\x89c6000\x89c7001"
U"\x89c7800\x89c8001\x89db000\x89db801\x89dc000\x89e8801\x89e9000\x89e9801\x89ea000\x8a00001\x8a1a800\x8a23801\x8a25800\x8a2f801\x8a31000\x8a40001\x8a58000\x8a62001\x8a63000\x8a63801\x8a64000\x8ac0001\x8ad7800\x8aec001\x8aee000\x8b00001\x8b18000\x8b22001\x8b22800\x8b40001\x8b55800\x8b5c001"
U"\x8b5c800\x8b80001\x8b8d800\x8ba0001\x8ba3800\x8c00001\x8c16000\x8c50001\x8c70000\x8c7f801\x8c83800\x8c84801\x8c85000\x8c86001\x8c8a000\x8c8a801\x8c8b800\x8c8c001\x8c98000\x8c9f801\x8ca0000\x8ca0801\x8ca1000\x8cd0001\x8cd4000\x8cd5001\x8ce8800\x8cf0801\x8cf1000\x8cf1801\x8cf2000\x8d00001"
U"\x8d00800\x8d05801\x8d19800\x8d1d001\x8d1d800\x8d28001\x8d28800\x8d2e001\x8d45000\x8d4e801\x8d4f000\x8d58001\x8d7c800\x8de0001\x8df0800\x8e00001\x8e04800\x8e05001\x8e17800\x8e20001\x8e20800\x8e39001\x8e48000\x8e80001\x8e83800\x8e84001\x8e85000\x8e85801\x8e98800\x8ea3001\x8ea3800\x8eb0001"
U"\x8eb3000\x8eb3801\x8eb4800\x8eb5001\x8ec5000\x8ecc001\x8ecc800\x8ed8001\x8eee000\x8f70001\x8f79800\x8f81001\x8f81800\x8f82001\x8f88800\x8f89001\x8f9a000\x8fd8001\x8fd8800\x9000001\x91cd000\x9200001\x9237800\x9240001\x92a2000\x97c8001\x97f8800\x9800001\x9a18000\x9a20801\x9a23800\x9a30001"
U"\xa1fd800\xa200001\xa323800\xb080001\xb08f000\xb400001\xb51c800\xb520001\xb52f800\xb538001\xb55f800\xb568001\xb577000\xb580001\xb598000\xb5a0001\xb5a2000\xb5b1801\xb5bc000\xb5be801\xb5c8000\xb6a0001\xb6b6800\xb720001\xb740000\xb750001\xb75c800\xb75d801\xb76a000\xb780001\xb7a5800\xb7a8001"
U"\xb7a8800\xb7c9801\xb7d0000\xb7f0001\xb7f1000\xb7f1801\xb7f2000\xb7f9001\xb7fb800\xb800001\xc66b000\xc67f801\xc68f800\xc6c0001\xc6f9800\xd7f8001\xd7fa000\xd7fa801\xd7fe000\xd7fe801\xd7ff800\xd800001\xd891800\xd899001\xd899800\xd8a8001\xd8a9800\xd8aa801\xd8ab000\xd8b2001\xd8b4000\xd8b8001"
U"\xd97e000\xde00001\xde35800\xde38001\xde3e800\xde40001\xde44800\xde48001\xde4d000\xea00001\xea2a800\xea2b001\xea4e800\xea4f001\xea50000\xea51001\xea51800\xea52801\xea53800\xea54801\xea56800\xea57001\xea5d000\xea5d801\xea5e000\xea5e801\xea62000\xea62801\xea83000\xea83801\xea85800\xea86801"
U"\xea8a800\xea8b001\xea8e800\xea8f001\xea9d000\xea9d801\xea9f800\xeaa0001\xeaa2800\xeaa3001\xeaa3800\xeaa5001\xeaa8800\xeaa9001\xeb53000\xeb54001\xeb60800\xeb61001\xeb6d800\xeb6e001\xeb7d800\xeb7e001\xeb8a800\xeb8b001\xeb9a800\xeb9b001\xeba7800\xeba8001\xebb7800\xebb8001\xebc4800\xebc5001"
U"\xebd4800\xebd5001\xebe1800\xebe2001\xebe6000\xef80001\xef8f800\xef92801\xef95800\xf018001\xf037000\xf080001\xf096800\xf09b801\xf09f000\xf0a7001\xf0a7800\xf148001\xf157000\xf160001\xf176000\xf268001\xf276000\xf2e8001\xf2f7000\xf2f8001\xf2f8800\xf360001\xf36f800\xf370001\xf371800\xf372001"
U"\xf373000\xf373801\xf377000\xf378001\xf37a800\xf37f001\xf380000\xf3f0001\xf3f3800\xf3f4001\xf3f6000\xf3f6801\xf3f7800\xf3f8001\xf3ff800\xf400001\xf462800\xf480001\xf4a2000\xf4a5801\xf4a6000\xf700001\xf702000\xf702801\xf710000\xf710801\xf711800\xf712001\xf712800\xf713801\xf714000\xf714801"
U"\xf719800\xf71a001\xf71c000\xf71c801\xf71d000\xf71d801\xf71e000\xf721001\xf721800\xf723801\xf724000\xf724801\xf725000\xf725801\xf726000\xf726801\xf728000\xf728801\xf729800\xf72a001\xf72a800\xf72b801\xf72c000\xf72c801\xf72d000\xf72d801\xf72e000\xf72e801\xf72f000\xf72f801\xf730000\xf730801"
U"\xf731800\xf732001\xf732800\xf733801\xf735800\xf736001\xf739800\xf73a001\xf73c000\xf73c801\xf73e800\xf73f001\xf73f800\xf740001\xf745000\xf745801\xf74e000\xf750801\xf752000\xf752801\xf755000\xf755801\xf75e000\x10000001\x15370000\x15380001\x15c0f000\x15c10001\x16757000\x16758001\x175f0800\x175f8001"
U"\x1772f000\x17c00001\x17d0f000\x18000001\x189a5800\x189a8001\x19a3d000", 1383}, binaryValues},
};
constexpr std::span<const Property> properties = all;
}
// NOLINTEND
