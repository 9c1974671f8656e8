<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
  <context>
    <name>cardak</name>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>Biggest lead in a deal</source>
      <translation>Największa przewaga w rozdaniu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>First grapes</source>
      <translation>Pierwsze grono</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>Win a game.</source>
      <translation>Wygraj grę.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>All four winds</source>
      <translation>Cztery strony świata</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>Win once in each of the games.</source>
      <translation>Wygraj choć raz w każdą z gier.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>The Master’s crown</source>
      <translation>Korona Mistrza</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>Win a game of three deals or more against the Master.</source>
      <translation>Wygraj z Mistrzem grę złożoną z co najmniej trzech rozdań.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>Turgut’s spectacles</source>
      <translation>Okulary Turguta</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>Play a game of 15 decisions or more, without hints, whose review finds no mistake.</source>
      <translation>Rozegraj bez podpowiedzi grę z co najmniej 15 decyzjami, w której analiza nie znajdzie błędu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>Second wind</source>
      <translation>Wiatr w żagle</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>Come from last place to win in the final deal, with three or more at the table.</source>
      <translation>Przy co najmniej trzech graczach awansuj w ostatnim rozdaniu z ostatniego miejsca na pierwsze.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>Light of the village</source>
      <translation>Światło wioski</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>Win the last of the summer evenings.</source>
      <translation>Wygraj ostatni z letnich wieczorów.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>Tea for company</source>
      <translation>Herbata dla gości</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>Finish a game with friends.</source>
      <translation>Dokończ grę ze znajomymi.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>Daily bread</source>
      <translation>Chleb powszedni</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>Play the deals of seven different days. They need not be in a row.</source>
      <translation>Rozegraj rozdania z siedmiu różnych dni, niekoniecznie kolejnych.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>Message in a bottle</source>
      <translation>List w butelce</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>Beat a friend in their challenge.</source>
      <translation>Pokonaj znajomego w jego wyzwaniu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>Old hand</source>
      <translation>Stary wyga</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>Finish a hundred games.</source>
      <translation>Dokończ sto gier.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/cards.py"/>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>jack</source>
      <translation>walet</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/cards.py"/>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>queen</source>
      <translation>dama</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/cards.py"/>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>king</source>
      <translation>król</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/cards.py"/>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>ace</source>
      <translation>as</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/cards.py"/>
      <source>{rank} of clubs</source>
      <translation>{rank} trefl</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/cards.py"/>
      <source>{rank} of diamonds</source>
      <translation>{rank} karo</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/cards.py"/>
      <source>{rank} of hearts</source>
      <translation>{rank} kier</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/cards.py"/>
      <source>{rank} of spades</source>
      <translation>{rank} pik</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/cards.py"/>
      <source>top</source>
      <comment>box</comment>
      <translation>góra</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/cards.py"/>
      <source>middle</source>
      <comment>box</comment>
      <translation>środek</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/cards.py"/>
      <source>bottom</source>
      <comment>box</comment>
      <translation>dół</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/album.py"/>
      <source>A ripe fig</source>
      <translation>Dojrzała figa</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/album.py"/>
      <location filename="../../app/cardak/present/okey/album.py"/>
      <source>Finish a deal.</source>
      <translation>Zakończ rozdanie przed innymi.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/album.py"/>
      <source>Amber patience</source>
      <translation>Bursztynowa cierpliwość</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/album.py"/>
      <location filename="../../app/cardak/present/okey/album.py"/>
      <source>Finish by discarding the okey.</source>
      <translation>Zakończ, zrzucając okeya.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/album.py"/>
      <source>Two by two</source>
      <translation>Parami</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/album.py"/>
      <location filename="../../app/cardak/present/okey/album.py"/>
      <source>Finish with pairs.</source>
      <translation>Zakończ parami.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/album.py"/>
      <source>A lucky find</source>
      <translation>Szczęśliwe znalezisko</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/album.py"/>
      <source>Show the indicator’s twin, and finish the same deal.</source>
      <translation>Pokaż bliźniaka wskaźnika i zakończ to samo rozdanie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/album.py"/>
      <location filename="../../app/cardak/present/okey/album.py"/>
      <source>Fewest turns to a finish</source>
      <translation>Najmniej tur do zakończenia</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/display.py"/>
      <source>complete</source>
      <comment>a hand</comment>
      <translation>gotowe</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/classic_okey/display.py"/>
      <source>needs %n tiles</source>
      <translation>
        <numerusform>brak %n kostki</numerusform>
        <numerusform>brak %n kostek</numerusform>
        <numerusform>brak %n kostek</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/display.py"/>
      <source>Melds</source>
      <comment>a way to finish</comment>
      <translation>Układy</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/display.py"/>
      <source>Pairs</source>
      <comment>a way to finish</comment>
      <translation>Pary</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/display.py"/>
      <location filename="../../app/cardak/present/gin/display.py"/>
      <location filename="../../app/cardak/present/okey/display.py"/>
      <source>Take it</source>
      <translation>Weź</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/display.py"/>
      <source>Last tile</source>
      <translation>Ostatnia</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/display.py"/>
      <source>Finish here</source>
      <translation>Zakończ tu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/display.py"/>
      <location filename="../../app/cardak/present/okey/display.py"/>
      <source>your partner</source>
      <translation>twój partner</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/display.py"/>
      <source>{points} left</source>
      <translation>jeszcze {points}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/drops.py"/>
      <location filename="../../app/cardak/present/classic_okey/page.py"/>
      <location filename="../../app/cardak/present/okey/drops.py"/>
      <location filename="../../app/cardak/present/okey/page.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/controls.py"/>
      <location filename="../../app/cardak/ui/games/okey/controls.py"/>
      <source>Show the twin</source>
      <translation>Pokaż bliźniaka</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/drops.py"/>
      <location filename="../../app/cardak/present/classic_okey/page.py"/>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/controls.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/sheets.py"/>
      <location filename="../../app/cardak/ui/games/okey/controls.py"/>
      <source>Finish</source>
      <translation>Zakończ</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/drops.py"/>
      <location filename="../../app/cardak/present/gin/drops.py"/>
      <location filename="../../app/cardak/present/okey/drops.py"/>
      <source>Discard</source>
      <translation>Zrzuć</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/drops.py"/>
      <source>Melds stay on your rack. To finish, put one tile on the indicator.</source>
      <translation>Układy zostają na stojaku. Aby skończyć, połóż jedną kostkę na wskaźniku.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/house_rules.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/export.py"/>
      <source>Starting points</source>
      <translation>Punkty na start</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/house_rules.py"/>
      <source>Everybody counts down from these points. With fewer, the game is shorter.</source>
      <translation>Od tylu punktów każdy odlicza w dół. Im ich mniej, tym krótsza gra.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/house_rules.py"/>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Partners</source>
      <translation>Gra drużynowa</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/house_rules.py"/>
      <source>Opposite seats count down together from twice the points, and spare each other.</source>
      <translation>Siedzący naprzeciw mają wspólną, podwójną pulę punktów i nie odbierają ich sobie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/house_rules.py"/>
      <source>Coloured deals</source>
      <translation>Kolorowe rozdania</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/house_rules.py"/>
      <source>A red or black indicator doubles the deal's losses.</source>
      <translation>Czerwony lub czarny wskaźnik podwaja straty w rozdaniu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/house_rules.py"/>
      <source>No showing</source>
      <translation>Bez pokazywania</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/house_rules.py"/>
      <source>The indicator's twin gives nothing.</source>
      <translation>Bliźniak wskaźnika nic nie daje.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/house_rules.py"/>
      <source>This is for four players only, and has no effect with fewer.</source>
      <translation>Tylko dla czterech graczy; przy mniejszej liczbie nie działa.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/house_rules.py"/>
      <source>A short game</source>
      <translation>Krótka gra</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/labels.py"/>
      <location filename="../../app/cardak/present/okey/labels.py"/>
      <source>Deals finished</source>
      <translation>Rozdania z wyjściem</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/labels.py"/>
      <source>Finished with the okey</source>
      <translation>Zakończenia okeyem</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/labels.py"/>
      <source>Finished with pairs</source>
      <translation>Zakończenia parami</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/labels.py"/>
      <source>Twins shown</source>
      <translation>Pokazane bliźniaki</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/labels.py"/>
      <location filename="../../app/cardak/present/okey/labels.py"/>
      <source>You finish</source>
      <comment>odds</comment>
      <translation>Ty kończysz</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/labels.py"/>
      <source>Classic Okey</source>
      <translation>Okey klasyczny</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/labels.py"/>
      <source>2 to 4 players</source>
      <comment>with tiles</comment>
      <translation>2–4 graczy</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/own_rack.py"/>
      <source>run</source>
      <translation>seria</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/own_rack.py"/>
      <source>group</source>
      <translation>grupa</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/own_rack.py"/>
      <location filename="../../app/cardak/present/okey/own_rack.py"/>
      <source>pair</source>
      <translation>para</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/page.py"/>
      <location filename="../../app/cardak/present/classic_okey/public.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/views.py"/>
      <source>Losses are doubled</source>
      <translation>Straty podwójne</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/page.py"/>
      <location filename="../../app/cardak/present/gin/page.py"/>
      <location filename="../../app/cardak/present/gin/prompts.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/controls.py"/>
      <source>Pass</source>
      <translation>Pas</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/page.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/views.py"/>
      <source>The winning rack</source>
      <translation>Zwycięski stojak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/page.py"/>
      <location filename="../../app/cardak/present/gin/questions.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/sheets.py"/>
      <source>Discard anyway</source>
      <translation>Zrzuć mimo to</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/page.py"/>
      <location filename="../../app/cardak/present/gin/page.py"/>
      <location filename="../../app/cardak/present/okey/page.py"/>
      <location filename="../../app/cardak/present/page_seat/seat.py"/>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/forms/lineup.py"/>
      <location filename="../../app/cardak/ui/forms/name_sheet.py"/>
      <location filename="../../app/cardak/ui/forms/rules/editor.py"/>
      <location filename="../../app/cardak/ui/forms/rules/presets.py"/>
      <location filename="../../app/cardak/ui/forms/servers.py"/>
      <location filename="../../app/cardak/ui/forms/setup.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/sheets.py"/>
      <location filename="../../app/cardak/ui/games/gin/sheets.py"/>
      <location filename="../../app/cardak/ui/games/okey/sheets.py"/>
      <location filename="../../app/cardak/ui/screens/daily/codes.py"/>
      <location filename="../../app/cardak/ui/screens/friends/guest_controller.py"/>
      <location filename="../../app/cardak/ui/screens/friends/joining.py"/>
      <location filename="../../app/cardak/ui/screens/friends/seats.py"/>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <location filename="../../app/cardak/ui/screens/puzzles/drills.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/entry.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/notebook_list.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/setup.py"/>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <location filename="../../app/cardak/ui/shell/progress_sheet.py"/>
      <location filename="../../app/cardak/ui/shell/unsaved.py"/>
      <source>Cancel</source>
      <translation>Anuluj</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/page.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/sheets.py"/>
      <source>You can finish</source>
      <translation>Możesz skończyć</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/prompts.py"/>
      <source>Pass: that needs no hint. The last discard does not finish your hand.</source>
      <translation>Spasuj, tu nie trzeba podpowiedzi: ostatnia zrzutka nie kończy twojej ręki.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/prompts.py"/>
      <location filename="../../app/cardak/present/classic_okey/turns.py"/>
      <location filename="../../app/cardak/present/moments.py"/>
      <source>You finished!</source>
      <translation>Kończysz rozdanie!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/prompts.py"/>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <location filename="../../app/cardak/ui/screens/review/screen.py"/>
      <source>The deal is over.</source>
      <translation>Koniec rozdania.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/prompts.py"/>
      <source>You hold the indicator's twin: show it before you play.</source>
      <translation>Masz bliźniaka wskaźnika: pokaż go, zanim zagrasz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/prompts.py"/>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Your turn: draw from the stock, or take the {tile}.</source>
      <translation>Twój ruch: dobierz ze stosu lub weź {tile:acc}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/prompts.py"/>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>The stock is empty, and the {tile} does not finish your hand: pass.</source>
      <translation>Stos jest pusty, a {tile} nie kończy twojej ręki: spasuj.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/prompts.py"/>
      <source>The stock is empty: take the {tile} to finish, or pass.</source>
      <translation>Stos jest pusty: weź {tile:acc} i zakończ albo spasuj.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/prompts.py"/>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Put it on a glowing place, or anywhere on your rack.</source>
      <translation>Połóż na podświetlonym miejscu lub na swoim stojaku.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/prompts.py"/>
      <source>You can finish! Put your last tile on the indicator.</source>
      <translation>Możesz skończyć! Połóż ostatnią kostkę na wskaźniku.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/prompts.py"/>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Discard a tile: choose it with the arrows, and press X.</source>
      <translation>Zrzuć kostkę: wybierz ją strzałkami i naciśnij X.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/prompts.py"/>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Discard a tile: drag it to your pile, or tap it.</source>
      <translation>Zrzuć kostkę: przeciągnij ją na zrzutki lub dotknij jej.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/prompts.py"/>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Discard a tile: drag it to your pile, or double-click it.</source>
      <translation>Zrzuć kostkę: przeciągnij ją na zrzutki lub kliknij dwa razy.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/prompts.py"/>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>You may arrange your rack.</source>
      <translation>Możesz układać kostki.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/prompts.py"/>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>{name} is playing. You may arrange your rack.</source>
      <translation>Gra {name}. Możesz układać kostki.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/classic_okey/prompts.py"/>
      <source>Put the {tile} on the indicator, and each opponent loses %n points.</source>
      <translation>
        <numerusform>Połóż {tile:acc} na wskaźniku, a każdy rywal straci %n punkt.</numerusform>
        <numerusform>Połóż {tile:acc} na wskaźniku, a każdy rywal straci %n punkty.</numerusform>
        <numerusform>Połóż {tile:acc} na wskaźniku, a każdy rywal straci %n punktów.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/turns.py"/>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>You draw from the stock.</source>
      <translation>Dobierasz ze stosu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/turns.py"/>
      <location filename="../../app/cardak/present/gin/turns.py"/>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>You take the {piece}.</source>
      <translation>Bierzesz {piece:acc}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/turns.py"/>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>You show the indicator's twin.</source>
      <translation>Pokazujesz bliźniaka wskaźnika.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/turns.py"/>
      <location filename="../../app/cardak/present/gin/turns.py"/>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>You discard the {piece}.</source>
      <translation>Zrzucasz {piece:acc}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/turns.py"/>
      <location filename="../../app/cardak/present/gin/turns.py"/>
      <source>You pass.</source>
      <translation>Pasujesz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/turns.py"/>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>draw from the stock</source>
      <translation>dobierz ze stosu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/turns.py"/>
      <location filename="../../app/cardak/present/gin/turns.py"/>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>take {piece}</source>
      <translation>weź {piece:acc}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/turns.py"/>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>show {piece}</source>
      <translation>pokaż {piece:acc}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/turns.py"/>
      <location filename="../../app/cardak/present/gin/turns.py"/>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>discard {piece}</source>
      <translation>zrzuć {piece:acc}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/turns.py"/>
      <source>finish with {piece}</source>
      <translation>zakończ {piece:ins}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/turns.py"/>
      <location filename="../../app/cardak/present/gin/turns.py"/>
      <source>pass</source>
      <translation>pas</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>{name} draws from the stock.</source>
      <translation>{name} dobiera ze stosu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>{name} takes the {tile}.</source>
      <translation>{name} bierze {tile:acc}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <source>{name} shows the indicator's twin.</source>
      <translation>{name} pokazuje bliźniaka wskaźnika.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>{name} discards the {tile}.</source>
      <translation>{name} zrzuca {tile:acc}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>{name} finishes with the {tile}.</source>
      <translation>{name} kończy {tile:ins}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <location filename="../../app/cardak/present/gin/turns.py"/>
      <source>{name} passes.</source>
      <translation>{name} pasuje.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>This deal is over.</source>
      <translation>To rozdanie już się skończyło.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>It is not your turn yet, but you may arrange your rack.</source>
      <translation>To jeszcze nie twój ruch, ale możesz układać kostki.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>First draw from the stock, or take the discard on your left.</source>
      <translation>Najpierw dobierz ze stosu albo weź zrzutkę z lewej.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>You already have your tile for this turn.</source>
      <translation>Masz już kostkę na ten ruch.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>The stock is empty: take the last discard to finish, or pass.</source>
      <translation>Stos jest pusty: weź ostatnią zrzutkę i zakończ albo spasuj.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>You can pass only when the stock is empty.</source>
      <translation>Spasować można tylko przy pustym stosie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>You took the last discard to finish: put a tile on the indicator.</source>
      <translation>Ostatnią zrzutkę bierze się, by skończyć: połóż kostkę na wskaźniku.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>The {tile} is not on your rack.</source>
      <translation>Nie masz {tile:gen} na stojaku.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>You have just taken the {tile}, so discard another tile.</source>
      <translation>Nie wolno od razu oddać {tile:gen}: zrzuć inną kostkę.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>These tiles are no run, group or pair.</source>
      <translation>To nie jest seria, grupa ani para.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>Pairs do not mix with runs and groups.</source>
      <translation>Par nie łączy się z seriami i grupami.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>That is no finish. Still loose: {tiles}.</source>
      <translation>Tak nie skończysz. Wolne kostki: {tiles}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>At this table the indicator's twin is not shown.</source>
      <translation>Przy tym stole nie pokazuje się bliźniaka wskaźnika.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>The twin can be shown once, before your first move.</source>
      <translation>Bliźniaka pokazuje się raz, przed pierwszym ruchem.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>You do not hold the indicator's twin.</source>
      <translation>Nie masz bliźniaka wskaźnika.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>Show the {tile} first: the indicator's twin costs each opponent {loss}.</source>
      <translation>Najpierw pokaż {tile:acc}: za bliźniaka wskaźnika każdy rywal straci {loss}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>Pass: the {tile} does not finish your hand.</source>
      <translation>Spasuj: {tile} nie kończy twojej ręki.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>Take the {tile}: it finishes your hand.</source>
      <translation>Weź {tile:acc}: ta kostka kończy twoją rękę.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>Draw: the {tile} brings you no nearer to a finish.</source>
      <translation>Dobierz: {tile} nie przybliża cię do końca.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>Draw: the {tile} would finish, but the stock may bring a finish with the okey.</source>
      <translation>Dobierz: {tile} kończy rękę, ale stos może dać zakończenie okeyem.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>Finish with the {tile}: that costs each opponent {loss}.</source>
      <translation>Zakończ {tile:ins}: każdy rywal straci {loss}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>Finish with the {tile}: waiting for the okey is not worth the risk.</source>
      <translation>Zakończ {tile:ins}: czekanie na zakończenie okeyem nie jest warte ryzyka.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>Discard the {tile}: the next player took the {taken}, and may want the {other}.</source>
      <translation>Zrzuć {tile:acc}: sąsiad wziął {taken:acc}, więc może mu pasować {other}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>Played on many times, the deal went best this way.</source>
      <translation>Rozegrałem to wiele razy i tak szło najlepiej.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>Take the {tile}: then you are %n tiles from a finish.</source>
      <translation>
        <numerusform>Weź {tile:acc}: do końca zabraknie ci %n kostki.</numerusform>
        <numerusform>Weź {tile:acc}: do końca zabraknie ci %n kostek.</numerusform>
        <numerusform>Weź {tile:acc}: do końca zabraknie ci %n kostek.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>Take the {tile}: then %n unseen tiles help you, instead of {other_outs}.</source>
      <translation>
        <numerusform>Weź {tile:acc}: wtedy pomoże ci %n niewidoczna kostka, a nie {other_outs}.</numerusform>
        <numerusform>Weź {tile:acc}: wtedy pomogą ci %n niewidoczne kostki, a nie {other_outs}.</numerusform>
        <numerusform>Weź {tile:acc}: wtedy pomoże ci %n niewidocznych kostek, a nie {other_outs}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>Discard the {tile} and wait: %n unseen tiles let you finish with the okey.</source>
      <translation>
        <numerusform>Zrzuć {tile:acc} i czekaj: zakończenie okeyem da ci %n niewidoczna kostka.</numerusform>
        <numerusform>Zrzuć {tile:acc} i czekaj: zakończenie okeyem dadzą ci %n niewidoczne kostki.</numerusform>
        <numerusform>Zrzuć {tile:acc} i czekaj: zakończenie okeyem da ci %n niewidocznych kostek.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>Discard the {tile}: you stay %n tiles from a finish. Discarding the {other} makes it {other_distance}.</source>
      <translation>
        <numerusform>Zrzuć {tile:acc}: do końca brakuje %n kostki, a po zrzuceniu {other:gen} już {other_distance}.</numerusform>
        <numerusform>Zrzuć {tile:acc}: do końca brakuje %n kostek, a po zrzuceniu {other:gen} już {other_distance}.</numerusform>
        <numerusform>Zrzuć {tile:acc}: do końca brakuje %n kostek, a po zrzuceniu {other:gen} już {other_distance}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>Discard the {tile}: you keep %n pairs of seven. Discarding the {other} breaks one.</source>
      <translation>
        <numerusform>Zrzuć {tile:acc}: zachowasz %n parę z siedmiu. Zrzucenie {other:gen} rozbije jedną.</numerusform>
        <numerusform>Zrzuć {tile:acc}: zachowasz %n pary z siedmiu. Zrzucenie {other:gen} rozbije jedną.</numerusform>
        <numerusform>Zrzuć {tile:acc}: zachowasz %n par z siedmiu. Zrzucenie {other:gen} rozbije jedną.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>Discard the {tile}: %n of your tiles go with the {other}; with this one, {fewer}.</source>
      <translation>
        <numerusform>Zrzuć {tile:acc}: do {other:gen} pasuje %n twoja kostka, a do tej {fewer}.</numerusform>
        <numerusform>Zrzuć {tile:acc}: do {other:gen} pasują %n twoje kostki, a do tej {fewer}.</numerusform>
        <numerusform>Zrzuć {tile:acc}: do {other:gen} pasuje %n twoich kostek, a do tej {fewer}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>Discard the {tile}: then %n unseen tiles help you. Discarding the {other} leaves {other_outs}.</source>
      <translation>
        <numerusform>Zrzuć {tile:acc}: pomoże ci %n niewidoczna kostka, a bez {other:gen} tylko {other_outs}.</numerusform>
        <numerusform>Zrzuć {tile:acc}: pomogą ci %n niewidoczne kostki, a bez {other:gen} tylko {other_outs}.</numerusform>
        <numerusform>Zrzuć {tile:acc}: pomoże ci %n niewidocznych kostek, a bez {other:gen} tylko {other_outs}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <location filename="../../app/cardak/present/okey/moments.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>The stock has run out</source>
      <translation>Stos się skończył</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>The deal has gone on too long</source>
      <translation>Rozdanie trwało za długo</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <source>Nobody finished.</source>
      <translation>Nikt nie skończył.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>With runs and groups.</source>
      <translation>Seriami i grupami.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>With the okey as the last tile: the loss is doubled.</source>
      <translation>Okeyem: strata się podwaja.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>With seven pairs: the loss is doubled.</source>
      <translation>Siedmioma parami: strata się podwaja.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>With seven pairs and the okey last: the loss is doubled twice.</source>
      <translation>Siedmioma parami i okeyem: strata jest poczwórna.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>A coloured deal: every loss is doubled.</source>
      <translation>Kolorowe rozdanie: każda strata się podwaja.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>{points} for the finish</source>
      <translation>{points} za zakończenie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>{points} for the okey finish</source>
      <translation>{points} za zakończenie okeyem</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>{points} for seven pairs</source>
      <translation>{points} za siedem par</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>{points} for pairs and the okey</source>
      <translation>{points} za pary i okeya</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>nobody finished</source>
      <translation>nikt nie skończył</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>finished</source>
      <translation>wyjście</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>partner finished</source>
      <translation>partner skończył</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>{points} for the shown twin</source>
      <translation>{points} za bliźniaka</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>showed the twin</source>
      <translation>pokazany bliźniak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>in a coloured deal</source>
      <translation>w kolorowym rozdaniu</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <location filename="../../app/cardak/ui/games/okey/setup.py"/>
      <location filename="../../app/cardak/ui/screens/campaign/screen.py"/>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <source>%n deals</source>
      <translation>
        <numerusform>%n rozdanie</numerusform>
        <numerusform>%n rozdania</numerusform>
        <numerusform>%n rozdań</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <source>A whole game</source>
      <translation>Cała gra</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/contests.py"/>
      <source>There is no challenge here. A code begins with CARDAK1.</source>
      <translation>Tu nie ma wyzwania. Kod zaczyna się od CARDAK1.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/contests.py"/>
      <source>The end of the code is missing. Copy the whole of it.</source>
      <translation>Brakuje końca kodu. Skopiuj go w całości.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/contests.py"/>
      <source>A letter of the code is wrong or missing. Copy it once more.</source>
      <translation>W kodzie jest błędna litera lub jej brakuje. Skopiuj go jeszcze raz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/contests.py"/>
      <source>A newer Çardak made this code. Update yours to play it.</source>
      <translation>Ten kod pochodzi z nowszej wersji Çardak. Zaktualizuj grę, aby zagrać.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/contests.py"/>
      <source>The code is whole, but it holds no deal that can be played.</source>
      <translation>Kod jest cały, ale nie zawiera rozdania, które da się rozegrać.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/contests.py"/>
      <source>There is more than one code here. Paste only your friend’s.</source>
      <translation>Tu jest więcej niż jeden kod. Wklej tylko kod znajomego.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/contests.py"/>
      <source>Your friend</source>
      <translation>Twój znajomy</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/contests.py"/>
      <source>A draw with your friend ({name}).</source>
      <translation>Remis ze znajomym ({name}).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/contests.py"/>
      <source>You beat your friend ({name})!</source>
      <translation>Wygrywasz ze znajomym ({name})!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/contests.py"/>
      <source>Your friend ({name}) wins this one.</source>
      <translation>Tym razem wygrywa znajomy ({name}).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/contests.py"/>
      <source>Better than all the neighbours!</source>
      <translation>Lepiej niż wszyscy sąsiedzi!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/contests.py"/>
      <source>No neighbour did better.</source>
      <translation>Żaden sąsiad nie zagrał lepiej.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/contests.py"/>
      <source>The neighbours did at least as well.</source>
      <translation>Sąsiedzi zagrali nie gorzej.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/contests.py"/>
      <source>Better than %n neighbours.</source>
      <translation>
        <numerusform>Lepiej niż %n sąsiad.</numerusform>
        <numerusform>Lepiej niż %n sąsiadów.</numerusform>
        <numerusform>Lepiej niż %n sąsiadów.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/contests.py"/>
      <source>With %n hints</source>
      <translation>
        <numerusform>Z %n podpowiedzią</numerusform>
        <numerusform>Z %n podpowiedziami</numerusform>
        <numerusform>Z %n podpowiedziami</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/contests.py"/>
      <source>Without hints</source>
      <translation>Bez podpowiedzi</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/contests.py"/>
      <source>Me</source>
      <translation>Ja</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>also waits for</source>
      <translation>czeka też na</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>The better move finishes the deal now; yours plays on.</source>
      <translation>Lepszy ruch od razu kończy rozdanie, a twój nie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>The better move finishes with the okey, which doubles; yours does not.</source>
      <translation>Lepszy ruch kończy okeyem, co podwaja wynik, a twój nie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>The better move shows the {piece}, the indicator's twin; yours does not.</source>
      <translation>Lepszy ruch pokazuje {piece:acc}, bliźniaka wskaźnika, a twój nie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>Your discard costs 101; the better move costs nothing.</source>
      <translation>Twoja zrzutka kosztuje 101, a lepszy ruch nic.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>The better move opens; yours leaves you closed, which costs 202 at the end.</source>
      <translation>Lepszy ruch otwiera, a twój nie, co na końcu kosztuje 202.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>With the {piece} you can open; without it your rack falls short.</source>
      <translation>Z {piece:ins} możesz otworzyć, a inaczej brakuje.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>With the {piece} your melds add up to {count}; without it, to {other}.</source>
      <translation>Z {piece:ins} układy dają {count}, inaczej {other}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move your melds add up to {count}; after yours, to {other}.</source>
      <translation>Po lepszym ruchu układy dają {count}, a po twoim {other}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>Your discard could add {other} to the next player's opening; the better one, {count}.</source>
      <translation>Twoja zrzutka może dodać {other} do otwarcia następnego gracza, a lepsza {count}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>Your discard goes with what the next player has taken; the better one does not.</source>
      <translation>Twoja zrzutka pasuje do tego, co wziął następny gracz, a lepsza nie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>The better move is gin; yours is not.</source>
      <translation>Lepszy ruch daje gina, a twój nie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>The better move knocks with deadwood {deadwood}; yours lets the hand go on.</source>
      <translation>Lepszy ruch to pukanie z {deadwood} pkt w wolnych kartach, a po twoim gra toczy się dalej.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>The better move leaves deadwood {count}; yours leaves {other}.</source>
      <translation>Po lepszym ruchu wolne karty dają {count}, a po twoim {other}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>Taking the {piece} cuts your deadwood from {other} to {count}.</source>
      <translation>Jeśli weźmiesz {piece:acc}, wolne karty spadną z {other} do {count}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After your move the hand is sure to be dead; after the better one it is not.</source>
      <translation>Po twoim ruchu ręka jest na pewno spalona, a po lepszym nie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>The better board earns Fantasy; yours does not.</source>
      <translation>Lepsze ułożenie daje Fantazję, a twoje nie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>The better move leaves the {box} box stronger than yours does.</source>
      <translation>Po lepszym ruchu {box} ma lepszy układ niż po twoim.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>No simple count tells these moves apart, but the search prefers the other one.</source>
      <translation>Proste liczenie nie odróżnia tych ruchów, ale analiza woli ten drugi.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move you hold %n okeys; after yours, {other}.</source>
      <translation>
        <numerusform>Po lepszym ruchu masz %n okeya, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu masz %n okeye, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu masz %n okeyów, a po twoim {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move you hold %n pairs; after yours, {other}.</source>
      <translation>
        <numerusform>Po lepszym ruchu masz %n parę, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu masz %n pary, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu masz %n par, a po twoim {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move %n unseen tiles would let you finish; after yours, {other}.</source>
      <translation>
        <numerusform>Po lepszym ruchu skończyć pozwoli %n niewidoczna kostka, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu skończyć pozwolą %n niewidoczne kostki, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu skończyć pozwoli %n niewidocznych kostek, a po twoim {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move %n unseen tiles would let you open; after yours, {other}.</source>
      <translation>
        <numerusform>Po lepszym ruchu otworzyć pozwoli %n niewidoczna kostka, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu otworzyć pozwolą %n niewidoczne kostki, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu otworzyć pozwoli %n niewidocznych kostek, a po twoim {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move %n unseen tiles would add to your melds; after yours, {other}.</source>
      <translation>
        <numerusform>Po lepszym ruchu układy powiększy %n niewidoczna kostka, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu układy powiększą %n niewidoczne kostki, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu układy powiększy %n niewidocznych kostek, a po twoim {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move %n unseen tiles would bring you nearer; after yours, {other}.</source>
      <translation>
        <numerusform>Po lepszym ruchu pomoże ci %n niewidoczna kostka, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu pomogą ci %n niewidoczne kostki, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu pomoże ci %n niewidocznych kostek, a po twoim {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move your rack counts %n points; after yours, {other}.</source>
      <translation>
        <numerusform>Po lepszym ruchu na stojaku masz %n punkt, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu na stojaku masz %n punkty, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu na stojaku masz %n punktów, a po twoim {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move you are %n tiles from a finish; after yours, {other}.</source>
      <translation>
        <numerusform>Po lepszym ruchu do końca brakuje %n kostki, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu do końca brakuje %n kostek, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu do końca brakuje %n kostek, a po twoim {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move %n unseen cards would let you knock; after yours, {other}.</source>
      <translation>
        <numerusform>Po lepszym ruchu zapukać pozwoli %n niewidoczna karta, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu zapukać pozwolą %n niewidoczne karty, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu zapukać pozwoli %n niewidocznych kart, a po twoim {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move %n unseen cards would go into your melds; after yours, {other}.</source>
      <translation>
        <numerusform>Po lepszym ruchu do układów wejdzie %n niewidoczna karta, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu do układów wejdą %n niewidoczne karty, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu do układów wejdzie %n niewidocznych kart, a po twoim {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move the board has %n points in royalties; after yours, {other}.</source>
      <translation>
        <numerusform>Po lepszym ruchu premie dają %n punkt, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu premie dają %n punkty, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu premie dają %n punktów, a po twoim {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move %n of the {total} last deals keep you alive; after yours, {other}.</source>
      <translation>
        <numerusform>Po lepszym ruchu rękę ratuje %n z {total} ostatnich dobrań, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu rękę ratują %n z {total} ostatnich dobrań, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu rękę ratuje %n z {total} ostatnich dobrań, a po twoim {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move %n of the {total} last deals earn Fantasy; after yours, {other}.</source>
      <translation>
        <numerusform>Po lepszym ruchu Fantazję daje %n z {total} ostatnich dobrań, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu Fantazję dają %n z {total} ostatnich dobrań, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu Fantazję daje %n z {total} ostatnich dobrań, a po twoim {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move %n unseen cards fit a flush of three or four cards; after yours, {other}.</source>
      <translation>
        <numerusform>Po lepszym ruchu do koloru z trzech lub czterech kart pasuje %n niewidoczna karta, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu do koloru z trzech lub czterech kart pasują %n niewidoczne karty, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu do koloru z trzech lub czterech kart pasuje %n niewidocznych kart, a po twoim {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move %n cards share a box with one of the same rank; after yours, {other}.</source>
      <translation>
        <numerusform>Po lepszym ruchu %n karta leży w rzędzie ze swoją parą, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu %n karty leżą w rzędzie ze swoją parą, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu %n kart leży w rzędzie ze swoją parą, a po twoim {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move %n unseen cards would pair your middle or bottom; after yours, {other}.</source>
      <translation>
        <numerusform>Po lepszym ruchu parę w środku lub na dole da %n niewidoczna karta, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu parę w środku lub na dole dadzą %n niewidoczne karty, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu parę w środku lub na dole da %n niewidocznych kart, a po twoim {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move you finish about %n times in 100; after yours, {other}.</source>
      <translation>
        <numerusform>Po lepszym ruchu szansa na zakończenie to około %n%, a po twoim {other}%.</numerusform>
        <numerusform>Po lepszym ruchu szansa na zakończenie to około %n%, a po twoim {other}%.</numerusform>
        <numerusform>Po lepszym ruchu szansa na zakończenie to około %n%, a po twoim {other}%.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move you win about %n times in 100; after yours, {other}.</source>
      <translation>
        <numerusform>Po lepszym ruchu szansa na wygraną to około %n%, a po twoim {other}%.</numerusform>
        <numerusform>Po lepszym ruchu szansa na wygraną to około %n%, a po twoim {other}%.</numerusform>
        <numerusform>Po lepszym ruchu szansa na wygraną to około %n%, a po twoim {other}%.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move you are undercut about %n times in 100; after yours, {other}.</source>
      <translation>
        <numerusform>Po lepszym ruchu ryzyko przelicytowania to około %n%, a po twoim {other}%.</numerusform>
        <numerusform>Po lepszym ruchu ryzyko przelicytowania to około %n%, a po twoim {other}%.</numerusform>
        <numerusform>Po lepszym ruchu ryzyko przelicytowania to około %n%, a po twoim {other}%.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move the hand is dead about %n times in 100; after yours, {other}.</source>
      <translation>
        <numerusform>Po lepszym ruchu ryzyko spalenia ręki to około %n%, a po twoim {other}%.</numerusform>
        <numerusform>Po lepszym ruchu ryzyko spalenia ręki to około %n%, a po twoim {other}%.</numerusform>
        <numerusform>Po lepszym ruchu ryzyko spalenia ręki to około %n%, a po twoim {other}%.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move you earn Fantasy about %n times in 100; after yours, {other}.</source>
      <translation>
        <numerusform>Po lepszym ruchu szansa na Fantazję to około %n%, a po twoim {other}%.</numerusform>
        <numerusform>Po lepszym ruchu szansa na Fantazję to około %n%, a po twoim {other}%.</numerusform>
        <numerusform>Po lepszym ruchu szansa na Fantazję to około %n%, a po twoim {other}%.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move 100 hands bring about %n points in royalties; after yours, {other}.</source>
      <translation>
        <numerusform>Po lepszym ruchu 100 rąk daje w premiach mniej więcej %n punkt, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu 100 rąk daje w premiach mniej więcej %n punkty, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu 100 rąk daje w premiach mniej więcej %n punktów, a po twoim {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>Taking the {piece} puts %n tiles on the table at once; a draw leaves it lying.</source>
      <translation>
        <numerusform>Biorąc {piece:acc}, od razu wykładasz %n kostkę; inaczej ona przepada.</numerusform>
        <numerusform>Biorąc {piece:acc}, od razu wykładasz %n kostki; inaczej ona przepada.</numerusform>
        <numerusform>Biorąc {piece:acc}, od razu wykładasz %n kostek; inaczej ona przepada.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>Taking costs you a draw, and %n unseen tiles would add more to your melds than the {piece}.</source>
      <translation>
        <numerusform>Biorąc {piece:acc}, nie dobierasz, a jeszcze więcej da układom %n niewidoczna kostka.</numerusform>
        <numerusform>Biorąc {piece:acc}, nie dobierasz, a jeszcze więcej dadzą układom %n niewidoczne kostki.</numerusform>
        <numerusform>Biorąc {piece:acc}, nie dobierasz, a jeszcze więcej da układom %n niewidocznych kostek.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>Taking costs you a draw, and %n unseen cards would leave less deadwood than the {piece}.</source>
      <translation>
        <numerusform>Biorąc {piece:acc}, nie dobierasz, a mniej punktów w wolnych kartach da %n niewidoczna karta.</numerusform>
        <numerusform>Biorąc {piece:acc}, nie dobierasz, a mniej punktów w wolnych kartach dadzą %n niewidoczne karty.</numerusform>
        <numerusform>Biorąc {piece:acc}, nie dobierasz, a mniej punktów w wolnych kartach da %n niewidocznych kart.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>The {piece} brings you no nearer to a finish, but %n unseen tiles would.</source>
      <translation>
        <numerusform>{piece:Nom} nie zbliża do końca, a pomoże %n niewidoczna kostka.</numerusform>
        <numerusform>{piece:Nom} nie zbliża do końca, a pomogą %n niewidoczne kostki.</numerusform>
        <numerusform>{piece:Nom} nie zbliża do końca, a pomoże %n niewidocznych kostek.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>With the {piece} you are %n tiles from a finish; without it, {other}.</source>
      <translation>
        <numerusform>Z {piece:ins} do końca brakuje %n kostki, inaczej {other}.</numerusform>
        <numerusform>Z {piece:ins} do końca brakuje %n kostek, inaczej {other}.</numerusform>
        <numerusform>Z {piece:ins} do końca brakuje %n kostek, inaczej {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>With the {piece}, %n unseen tiles would bring you nearer; without it, {other}.</source>
      <translation>
        <numerusform>Z {piece:ins} pomoże ci %n niewidoczna kostka, inaczej {other}.</numerusform>
        <numerusform>Z {piece:ins} pomogą ci %n niewidoczne kostki, inaczej {other}.</numerusform>
        <numerusform>Z {piece:ins} pomoże ci %n niewidocznych kostek, inaczej {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>With the {piece}, %n unseen cards would go into your melds; without it, {other}.</source>
      <translation>
        <numerusform>Z {piece:ins} do układów wejdzie %n niewidoczna karta, inaczej {other}.</numerusform>
        <numerusform>Z {piece:ins} do układów wejdą %n niewidoczne karty, inaczej {other}.</numerusform>
        <numerusform>Z {piece:ins} do układów wejdzie %n niewidocznych kart, inaczej {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>If you play on, %n unseen tiles would let you finish with the okey; you gave that up.</source>
      <translation>
        <numerusform>Gdy grasz dalej, skończyć okeyem pozwoli %n niewidoczna kostka; twój ruch to traci.</numerusform>
        <numerusform>Gdy grasz dalej, skończyć okeyem pozwolą %n niewidoczne kostki; twój ruch to traci.</numerusform>
        <numerusform>Gdy grasz dalej, skończyć okeyem pozwoli %n niewidocznych kostek; twój ruch to traci.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>If you play on, %n unseen cards would give you gin; your knock gives that up.</source>
      <translation>
        <numerusform>Gdy grasz dalej, gina da %n niewidoczna karta; pukanie to traci.</numerusform>
        <numerusform>Gdy grasz dalej, gina dadzą %n niewidoczne karty; pukanie to traci.</numerusform>
        <numerusform>Gdy grasz dalej, gina da %n niewidocznych kart; pukanie to traci.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After your move %n unseen tiles fit the melds on the table; after the better one, {count}.</source>
      <translation>
        <numerusform>Po twoim ruchu do układów na stole pasuje %n niewidoczna kostka, a po lepszym {count}.</numerusform>
        <numerusform>Po twoim ruchu do układów na stole pasują %n niewidoczne kostki, a po lepszym {count}.</numerusform>
        <numerusform>Po twoim ruchu do układów na stole pasuje %n niewidocznych kostek, a po lepszym {count}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>Your knock lets %n cards be laid off on your melds; the better move, {count}.</source>
      <translation>
        <numerusform>Przy twoim pukaniu do układów można dołożyć %n kartę, a przy lepszym ruchu {count}.</numerusform>
        <numerusform>Przy twoim pukaniu do układów można dołożyć %n karty, a przy lepszym ruchu {count}.</numerusform>
        <numerusform>Przy twoim pukaniu do układów można dołożyć %n kart, a przy lepszym ruchu {count}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>The next player did not want %n cards that go with the better discard; with yours, {other}.</source>
      <translation>
        <numerusform>Następny gracz nie chciał %n karty pasującej do lepszej zrzutki, a do twojej {other}.</numerusform>
        <numerusform>Następny gracz nie chciał %n kart pasujących do lepszej zrzutki, a do twojej {other}.</numerusform>
        <numerusform>Następny gracz nie chciał %n kart pasujących do lepszej zrzutki, a do twojej {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>The next player has thrown away %n cards that go with the better discard; with yours, {other}.</source>
      <translation>
        <numerusform>Wśród zrzutek następnego gracza %n karta pasuje do lepszej karty, a do twojej {other}.</numerusform>
        <numerusform>Wśród zrzutek następnego gracza %n karty pasują do lepszej karty, a do twojej {other}.</numerusform>
        <numerusform>Wśród zrzutek następnego gracza %n kart pasuje do lepszej karty, a do twojej {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>The next player could meld your discard in %n ways, and the better one in {count}.</source>
      <translation>
        <numerusform>Następny gracz może użyć twojej zrzutki na %n sposób, a lepszej na {count}.</numerusform>
        <numerusform>Następny gracz może użyć twojej zrzutki na %n sposoby, a lepszej na {count}.</numerusform>
        <numerusform>Następny gracz może użyć twojej zrzutki na %n sposobów, a lepszej na {count}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>Your discard goes with %n tiles in your rack; the better one, with {count}.</source>
      <translation>
        <numerusform>Twoja zrzutka pasuje do %n kostki na stojaku, a lepsza do {count}.</numerusform>
        <numerusform>Twoja zrzutka pasuje do %n kostek na stojaku, a lepsza do {count}.</numerusform>
        <numerusform>Twoja zrzutka pasuje do %n kostek na stojaku, a lepsza do {count}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>Your discard goes with %n cards in your hand; the better one, with {count}.</source>
      <translation>
        <numerusform>Twoja zrzutka pasuje do %n karty w ręce, a lepsza do {count}.</numerusform>
        <numerusform>Twoja zrzutka pasuje do %n kart w ręce, a lepsza do {count}.</numerusform>
        <numerusform>Twoja zrzutka pasuje do %n kart w ręce, a lepsza do {count}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/display.py"/>
      <source>Draw</source>
      <translation>Dobierz</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/display.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>total {total}</source>
      <translation>razem {total}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/display.py"/>
      <source>us {total}</source>
      <translation>my {total}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/display.py"/>
      <source>them {total}</source>
      <translation>oni {total}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/display.py"/>
      <source>no points left</source>
      <translation>brak punktów</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/display.py"/>
      <source>%n points left</source>
      <translation>
        <numerusform>jeszcze %n punkt</numerusform>
        <numerusform>jeszcze %n punkty</numerusform>
        <numerusform>jeszcze %n punktów</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/display.py"/>
      <source>we have %n left</source>
      <translation>
        <numerusform>mamy %n punkt</numerusform>
        <numerusform>mamy %n punkty</numerusform>
        <numerusform>mamy %n punktów</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/display.py"/>
      <source>they have %n left</source>
      <translation>
        <numerusform>mają %n punkt</numerusform>
        <numerusform>mają %n punkty</numerusform>
        <numerusform>mają %n punktów</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/drills.py"/>
      <source>Open this rack</source>
      <translation>Otwarcie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/drills.py"/>
      <source>You can open. Play the whole turn.</source>
      <translation>Możesz otworzyć. Rozegraj całą turę.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/drills.py"/>
      <source>Finish this turn</source>
      <translation>Zakończ w tej turze</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/drills.py"/>
      <source>You can finish now. Find the way.</source>
      <translation>Możesz teraz zakończyć. Znajdź sposób.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/drills.py"/>
      <source>The safe discard</source>
      <translation>Bezpieczna zrzutka</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/drills.py"/>
      <source>Discard, and mind what the next player wants.</source>
      <translation>Zrzuć, pamiętając, czego szuka następny gracz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/drills.py"/>
      <source>The best discard</source>
      <translation>Najlepsza zrzutka</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/drills.py"/>
      <source>One discard is clearly best. Find it.</source>
      <translation>Jedna zrzutka jest wyraźnie najlepsza. Znajdź ją.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/drills.py"/>
      <source>Take or draw</source>
      <translation>Zrzutka czy stos</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/drills.py"/>
      <source>Is the discard worth taking?</source>
      <translation>Czy warto wziąć zrzutkę?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/drills.py"/>
      <source>Knock or play on</source>
      <translation>Pukać czy grać</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/drills.py"/>
      <source>You may knock. Should you?</source>
      <translation>Możesz zapukać. Czy warto?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/drills.py"/>
      <source>The first five cards</source>
      <translation>Pierwsze pięć kart</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/drills.py"/>
      <source>Place your first five cards.</source>
      <translation>Ułóż pierwsze pięć kart.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/drills.py"/>
      <source>Two of three</source>
      <translation>Dwie z trzech</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/drills.py"/>
      <source>Place two cards, and let the third go.</source>
      <translation>Połóż dwie karty, a trzecią odrzuć.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/drills.py"/>
      <source>Set this Fantasy</source>
      <translation>Ułóż Fantazję</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/drills.py"/>
      <source>Set the best board that these cards make.</source>
      <translation>Ułóż z tych kart najlepszy układ.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>Gave up the seat</source>
      <translation>Miejsce oddane</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>Removed</source>
      <translation>Poza stołem</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>Give up your seat?</source>
      <translation>Oddać swoje miejsce?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>The game goes on without you, and you cannot come back to it.</source>
      <translation>Gra potoczy się bez ciebie i nie da się do niej wrócić.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>No clock</source>
      <translation>Bez zegara</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/sheets.py"/>
      <location filename="../../app/cardak/ui/screens/play/tournament_lobby.py"/>
      <source>Clock: {times}</source>
      <translation>Zegar: {times}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>Hints for everybody</source>
      <translation>Podpowiedzi dla wszystkich</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <location filename="../../app/cardak/ui/table/hint_panel.py"/>
      <source>No hints</source>
      <translation>Bez podpowiedzi</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>No memory aids</source>
      <translation>Bez ściąg</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>That is not this table's code. Check it with the host.</source>
      <translation>To nie jest kod tego stołu. Sprawdź go u gospodarza.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>There have been too many wrong codes. Try again in a minute.</source>
      <translation>Zbyt wiele błędnych kodów. Spróbuj za minutę.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>The host has another version of Çardak. You both need the same one.</source>
      <translation>Gospodarz ma inną wersję gry Çardak. Potrzebujecie tej samej.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>This table plays a game or a house rule that your Çardak does not know yet. Update Çardak to join it.</source>
      <translation>Przy tym stole jest gra lub zasada domowa, której twój Çardak jeszcze nie zna. Zaktualizuj Çardak, aby dołączyć.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>The table is full.</source>
      <translation>Przy stole nie ma miejsc.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>The table is full: its game has already begun.</source>
      <translation>Przy stole nie ma miejsc: gra już się zaczęła.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>The host has removed you from the table.</source>
      <translation>Gospodarz usunął cię ze stołu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>You have given up your seat.</source>
      <translation>Twoje miejsce zostało oddane.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>You have taken your seat from another window.</source>
      <translation>Twoje miejsce zajęto z innego okna.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>What is at {place} does not speak as Çardak does.</source>
      <translation>Pod adresem {place} odpowiada coś innego niż Çardak.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>This computer has called the host too often. Wait a moment.</source>
      <translation>Ten komputer zbyt często łączył się z gospodarzem. Odczekaj chwilę.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>The host has closed the table.</source>
      <translation>Gospodarz zamknął stół.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>No table is open at {place}. Check the address, and that the host has pressed Host.</source>
      <translation>Pod adresem {place} nie ma otwartego stołu. Sprawdź adres i czy gospodarz otworzył stół.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>No computer is called {place} on this network.</source>
      <translation>W tej sieci nie ma komputera o nazwie {place}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>Nothing answers at {place}. Check that you are on the same network, and that the host's firewall lets Çardak in.</source>
      <translation>Pod adresem {place} nic nie odpowiada. Sprawdź, czy jesteście w tej samej sieci i czy zapora gospodarza przepuszcza grę Çardak.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>The link to the host broke off.</source>
      <translation>Połączenie z gospodarzem zostało zerwane.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>The server where players meet does not answer. Check your internet connection, or choose other servers in Settings.</source>
      <translation>Serwer, na którym spotykają się gracze, nie odpowiada. Sprawdź połączenie z internetem albo wybierz inne serwery w ustawieniach.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>The server that carries the game does not answer. Try again later, or choose other servers in Settings.</source>
      <translation>Serwer, przez który idzie gra, nie odpowiada. Spróbuj później albo wybierz inne serwery w ustawieniach.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>A letter in this invitation is wrong. Check it with the host.</source>
      <translation>W tym zaproszeniu jest błędny znak. Sprawdź je u gospodarza.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>No table waits for this invitation: it is used up or mistyped, or the host has left or uses other servers. Ask the host for a new one.</source>
      <translation>Żaden stół nie czeka na to zaproszenie: jest zużyte lub błędnie wpisane albo gospodarz wyszedł lub używa innych serwerów. Poproś o nowe.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>The part of Çardak that reaches the internet has stopped.</source>
      <translation>Część programu Çardak, która łączy się z internetem, przestała działać.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>Not so fast: that line was not sent.</source>
      <translation>Nie tak szybko: ta wiadomość nie została wysłana.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>Your move reached the host too late.</source>
      <translation>Twój ruch dotarł do gospodarza za późno.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>The host did not accept that move.</source>
      <translation>Gospodarz nie przyjął tego ruchu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/album.py"/>
      <source>In full bloom</source>
      <translation>W pełnym rozkwicie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/album.py"/>
      <source>Go gin.</source>
      <translation>Zrób gina.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/album.py"/>
      <source>The cat that waited</source>
      <translation>Kot na czatach</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/album.py"/>
      <source>Undercut a knock.</source>
      <translation>Przelicytuj pukającego.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/album.py"/>
      <source>Before the tea cools</source>
      <translation>Zanim herbata ostygnie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/album.py"/>
      <source>Knock and win within three turns.</source>
      <translation>Zapukaj i wygraj najpóźniej w trzeciej turze.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/album.py"/>
      <source>A good squeeze</source>
      <translation>Jak cytrynę</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/album.py"/>
      <source>Win a hand that costs an opponent 50 points or more.</source>
      <translation>Wygraj rozdanie, które kosztuje rywala co najmniej 50 punktów.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/album.py"/>
      <source>Safe harbour</source>
      <translation>Bezpieczna przystań</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/album.py"/>
      <source>Lay off three cards in one hand.</source>
      <translation>Dołóż trzy karty w jednym rozdaniu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/album.py"/>
      <source>Fewest turns to a winning knock</source>
      <translation>Najmniej tur do zwycięskiego pukania</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/album.py"/>
      <source>Most cards laid off</source>
      <translation>Najwięcej dołożonych kart</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/display.py"/>
      <source>Laid off</source>
      <translation>Dołożone</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/display.py"/>
      <location filename="../../app/cardak/present/setups.py"/>
      <location filename="../../app/cardak/ui/games/gin/replay.py"/>
      <source>Stock</source>
      <comment>cards</comment>
      <translation>Stos zakryty</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/display.py"/>
      <location filename="../../app/cardak/present/tile_display.py"/>
      <source>Discard here</source>
      <translation>Zrzuć tutaj</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/display.py"/>
      <location filename="../../app/cardak/present/gin/public.py"/>
      <location filename="../../app/cardak/present/setups.py"/>
      <location filename="../../app/cardak/ui/games/gin/replay.py"/>
      <source>Discard pile</source>
      <translation>Stos odkryty</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/display.py"/>
      <source>Knock here</source>
      <translation>Zapukaj tutaj</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/display.py"/>
      <location filename="../../app/cardak/ui/games/gin/replay.py"/>
      <source>Knock area</source>
      <translation>Obszar pukania</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/gin/display.py"/>
      <location filename="../../app/cardak/ui/games/gin/replay.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/score_form.py"/>
      <source>%n cards</source>
      <translation>
        <numerusform>%n karta</numerusform>
        <numerusform>%n karty</numerusform>
        <numerusform>%n kart</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/display.py"/>
      <source>{deadwood} after the best discard</source>
      <translation>{deadwood} po najlepszej zrzutce</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/display.py"/>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <location filename="../../app/cardak/ui/games/gin/setup.py"/>
      <source>To {target} points</source>
      <translation>Do {target} punktów</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/gin/display.py"/>
      <source>To %n penalty points</source>
      <translation>
        <numerusform>Do %n punktu karnego</numerusform>
        <numerusform>Do %n punktów karnych</numerusform>
        <numerusform>Do %n punktów karnych</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/display.py"/>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <location filename="../../app/cardak/ui/games/gin/setup.py"/>
      <source>One hand</source>
      <translation>Jedno rozdanie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/display.py"/>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Pool: {amount}</source>
      <translation>Pula: {amount}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/display.py"/>
      <source>Spades: the points are doubled</source>
      <translation>Piki: punkty podwójnie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/drops.py"/>
      <location filename="../../app/cardak/present/gin/page.py"/>
      <location filename="../../app/cardak/present/gin/prompts.py"/>
      <location filename="../../app/cardak/ui/games/gin/controls.py"/>
      <location filename="../../app/cardak/ui/games/gin/sheets.py"/>
      <source>Knock</source>
      <translation>Zapukaj</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Common</source>
      <comment>rules</comment>
      <translation>Popularne</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>The end of a hand</source>
      <translation>Koniec rozdania</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>Bonuses</source>
      <translation>Premie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>This is for two players only, and has no effect with more.</source>
      <translation>Tylko dla dwóch graczy: przy większej liczbie nie działa.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>This has no effect without classic scoring.</source>
      <translation>Nie działa bez klasycznej punktacji.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>This has no effect without Big Gin.</source>
      <translation>Nie działa bez wielkiego gina.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>This has no effect while the knock limit is always 10.</source>
      <translation>Nie działa, dopóki limit pukania to zawsze 10.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>This has no effect in Straight Gin.</source>
      <translation>Nie działa w czystym ginie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>Plain Gin Rummy, classic sheet</source>
      <translation>Zwykły Gin Rummy, klasyczny zapis</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>Classic Gin Rummy</source>
      <translation>Klasyczny Gin Rummy</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>Spades double</source>
      <translation>Piki podwajają</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>Plain Gin Rummy</source>
      <translation>Zwykły Gin Rummy</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>The knock limit is always 10, whatever the first card is.</source>
      <translation>Limit pukania to zawsze 10, bez względu na kartę otwierającą.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>Classic scoring</source>
      <translation>Klasyczna punktacja</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>The winner of a hand scores the points, and the first to the target wins.</source>
      <translation>Punkty dostaje zwycięzca rozdania, a wygrywa ten, kto pierwszy dojdzie do celu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>First card offered</source>
      <translation>Oferta karty otwierającej</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>Each player in turn may take the first card or pass.</source>
      <translation>Każdy po kolei może wziąć kartę otwierającą albo spasować.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>If the first card is a spade, the points of that hand are doubled.</source>
      <translation>Jeśli karta otwierająca to pik, punkty rozdania liczą się podwójnie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <source>Big Gin</source>
      <translation>Wielki gin</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>If all your cards meld after the draw, go gin with no discard, for its own bonus.</source>
      <translation>Jeśli po dobraniu wszystkie karty są w układach, robisz gina bez zrzutki, za osobną premię.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>Target</source>
      <translation>Cel</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>A game runs to another total than the usual 100 or 150, from 50 to 500.</source>
      <translation>Gra toczy się do innej sumy niż zwykłe 100 lub 150: od 50 do 500.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Usual</source>
      <comment>length</comment>
      <translation>Jak zwykle</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>A tie undercuts</source>
      <translation>Remis przelicytowuje</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>Equal deadwood wins for the defender.</source>
      <translation>Gdy wolne karty dają tyle samo, pukający przegrywa.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>An ace allows a knock</source>
      <translation>As pozwala pukać</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>An ace as the first card makes the knock limit 1, in place of gin only.</source>
      <translation>As jako karta otwierająca daje limit pukania 1 zamiast samego gina.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>Straight Gin</source>
      <translation>Czysty gin</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>Only gin ends a hand, whatever the first card is.</source>
      <translation>Rozdanie kończy tylko gin, bez względu na kartę otwierającą.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>No new stock</source>
      <translation>Bez nowego stosu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>The hand is void when two cards remain in the stock.</source>
      <translation>Gdy w stosie zakrytym zostaną dwie karty, rozdanie jest nieważne.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>Gin bonus</source>
      <translation>Premia za gina</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>The points that gin adds to each defender's deadwood.</source>
      <translation>Punkty, które gin dolicza do wolnych kart każdego przeciwnika.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>Undercut bonus</source>
      <translation>Premia za przelicytowanie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>The points that an undercut costs the knocker on top of the difference.</source>
      <translation>Punkty, które przelicytowany pukający zapisuje ponad różnicę.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>Big Gin bonus</source>
      <translation>Premia za wielkiego gina</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>The points that Big Gin adds to each defender's deadwood.</source>
      <translation>Punkty, które wielki gin dolicza do wolnych kart każdego przeciwnika.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>Bonus for a hand won</source>
      <translation>Premia za rozdanie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>The points that the final sheet of classic scoring adds for each hand won.</source>
      <translation>Punkty doliczane na koniec w klasycznej punktacji za każde wygrane rozdanie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>Bonus for the game</source>
      <translation>Premia za grę</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>The points for winning under classic scoring: double if the loser won no hand.</source>
      <translation>Punkty za wygraną w klasycznej punktacji: podwójne, gdy przegrany nie wygrał żadnego rozdania.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/labels.py"/>
      <source>Hands won</source>
      <translation>Wygrane rozdania</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/labels.py"/>
      <source>Knocks</source>
      <translation>Puknięcia</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/labels.py"/>
      <source>Gins</source>
      <translation>Giny</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/labels.py"/>
      <source>Undercuts</source>
      <translation>Przelicytowania</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/labels.py"/>
      <source>A missed gin</source>
      <translation>Przeoczony gin</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/labels.py"/>
      <source>A missed knock</source>
      <translation>Przeoczone pukanie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/labels.py"/>
      <source>Knocking too early</source>
      <translation>Za wczesne pukanie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/labels.py"/>
      <source>You win</source>
      <comment>odds</comment>
      <translation>Ty wygrywasz</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/labels.py"/>
      <source>You go gin</source>
      <comment>odds</comment>
      <translation>Masz gina</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/labels.py"/>
      <source>You are undercut</source>
      <comment>odds</comment>
      <translation>Przelicytują cię</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/labels.py"/>
      <source>Oklahoma Gin</source>
      <translation>Oklahoma Gin</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/labels.py"/>
      <source>2 to 4 players</source>
      <translation>2–4 graczy</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/labels.py"/>
      <source>{name} wins</source>
      <comment>odds</comment>
      <translation>Wygrywa {name}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/moments.py"/>
      <source>You knock with deadwood {deadwood}.</source>
      <translation>Pukasz z {deadwood} pkt w wolnych kartach.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/moments.py"/>
      <source>{name} knocks with deadwood {deadwood}.</source>
      <translation>{name} puka z {deadwood} pkt w wolnych kartach.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/moments.py"/>
      <source>You lay off the {card}.</source>
      <translation>Dokładasz {card:acc}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/moments.py"/>
      <source>{name} lays off the {card}.</source>
      <translation>{name} dokłada {card:acc}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/page.py"/>
      <location filename="../../app/cardak/present/pineapple/page.py"/>
      <location filename="../../app/cardak/ui/games/gin/controls.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/controls.py"/>
      <source>By suit</source>
      <translation>Kolorami</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/page.py"/>
      <location filename="../../app/cardak/present/pineapple/page.py"/>
      <location filename="../../app/cardak/ui/games/gin/controls.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/controls.py"/>
      <source>By rank</source>
      <translation>Rangami</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/page.py"/>
      <location filename="../../app/cardak/ui/games/gin/controls.py"/>
      <source>By melds</source>
      <translation>Układami</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/page.py"/>
      <location filename="../../app/cardak/ui/games/gin/hand_view.py"/>
      <location filename="../../app/cardak/ui/games/gin/help.py"/>
      <source>Your hand</source>
      <translation>Twoje karty</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/page.py"/>
      <location filename="../../app/cardak/ui/games/gin/controls.py"/>
      <location filename="../../app/cardak/ui/games/gin/seen.py"/>
      <location filename="../../app/cardak/ui/games/gin/table.py"/>
      <source>Seen cards</source>
      <translation>Widziane karty</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/page.py"/>
      <location filename="../../app/cardak/present/pineapple/page.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/table.py"/>
      <source>Next hand</source>
      <translation>Następne rozdanie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/page.py"/>
      <location filename="../../app/cardak/ui/games/gin/seen.py"/>
      <source>Discards so far</source>
      <translation>Dotychczasowe zrzutki</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/page.py"/>
      <location filename="../../app/cardak/ui/games/gin/seen.py"/>
      <source>{name} holds</source>
      <translation>{name}: ze zrzutek</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/page.py"/>
      <location filename="../../app/cardak/present/page/rack_table.py"/>
      <location filename="../../app/cardak/ui/views/seen.py"/>
      <source>none yet</source>
      <translation>jeszcze nic</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/page.py"/>
      <location filename="../../app/cardak/ui/games/gin/seen.py"/>
      <source>A dimmed card has been taken or shuffled into a new stock.</source>
      <translation>Przygaszone karty ktoś wziął albo wtasowano je do nowego stosu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/prompts.py"/>
      <location filename="../../app/cardak/present/gin/turns.py"/>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <source>Big Gin!</source>
      <translation>Wielki gin!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/prompts.py"/>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <source>Gin!</source>
      <translation>Gin!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/prompts.py"/>
      <source>Draw first: that needs no hint. Ask me again when you have your card.</source>
      <translation>Najpierw dobierz, do tego nie trzeba rady. Potem zapytaj znowu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/prompts.py"/>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>You have gin. Knock!</source>
      <translation>Masz gina. Pukaj!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/prompts.py"/>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>The hand is over.</source>
      <translation>Koniec rozdania.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/prompts.py"/>
      <source>{name} is playing. You may arrange your cards.</source>
      <translation>Gra {name}. Możesz układać karty.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/prompts.py"/>
      <source>Your turn: draw from the stock.</source>
      <comment>cards</comment>
      <translation>Twój ruch: dobierz ze stosu zakrytego.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/prompts.py"/>
      <source>Your turn: take the {card}, or pass.</source>
      <translation>Twój ruch: weź {card:acc} albo spasuj.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/prompts.py"/>
      <source>Your turn: draw from the stock, or take the {card}.</source>
      <translation>Twój ruch: dobierz ze stosu zakrytego lub weź {card:acc}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/prompts.py"/>
      <source>Discard the {card}, and your deadwood is {deadwood}.</source>
      <translation>Bez {card:gen} wolne karty dają {deadwood}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/prompts.py"/>
      <source>Discard the {card}, and your deadwood is {deadwood}: you may knock.</source>
      <translation>Bez {card:gen} wolne karty dają {deadwood}: możesz zapukać.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/prompts.py"/>
      <source>Click a glowing place to play the card, or an arrow to move it.</source>
      <translation>Kliknij podświetlone miejsce, by zagrać, lub strzałkę, by przełożyć.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/prompts.py"/>
      <source>You have gin! Knock to win the hand.</source>
      <translation>Masz gina! Zapukaj, a rozdanie jest twoje.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/prompts.py"/>
      <source>You may knock: put a card in the knock area. Or discard and play on.</source>
      <translation>Możesz zapukać: połóż kartę w obszarze pukania. Albo zrzuć i graj dalej.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/prompts.py"/>
      <source>Discard a card: drag it to the pile, or tap it.</source>
      <translation>Zrzuć kartę: przeciągnij ją na stos odkryty lub dotknij jej.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/prompts.py"/>
      <source>Discard a card: drag it to the pile, or double-click it.</source>
      <translation>Zrzuć kartę: przeciągnij ją na stos odkryty lub kliknij dwa razy.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/public.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/views.py"/>
      <location filename="../../app/cardak/ui/views/piles.py"/>
      <source>Stock</source>
      <translation>Stos</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/questions.py"/>
      <source>You knock, and the {card} is your discard. Other melds may take fewer lay-offs.</source>
      <translation>Pukasz i zrzucasz {card:acc}. Do innych układów rywale mogą dołożyć mniej.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/questions.py"/>
      <source>Which melds will you show?</source>
      <translation>Które układy pokazujesz?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/questions.py"/>
      <source>You have Big Gin</source>
      <translation>Masz wielkiego gina</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/questions.py"/>
      <source>All your cards meld, so you need no discard.</source>
      <translation>Wszystkie karty tworzą układy, więc nie musisz zrzucać.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/questions.py"/>
      <source>Knock with the {card}, and all your other cards meld.</source>
      <translation>Zapukaj, zrzucając {card:acc}, a pozostałe karty utworzą układy.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/questions.py"/>
      <source>You have gin</source>
      <translation>Masz gina</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/questions.py"/>
      <source>Knock anyway</source>
      <translation>Zapukaj mimo to</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/questions.py"/>
      <source>Go gin</source>
      <translation>Ogłoś gina</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/questions.py"/>
      <source>Prize: {amount}</source>
      <translation>Nagroda: {amount}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/questions.py"/>
      <source>These are penalty points: the fewest win.</source>
      <translation>To punkty karne: wygrywa, kto ma ich najmniej.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/gin/questions.py"/>
      <source>%n hands won</source>
      <translation>
        <numerusform>%n wygrane rozdanie</numerusform>
        <numerusform>%n wygrane rozdania</numerusform>
        <numerusform>%n wygranych rozdań</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/gin/questions.py"/>
      <source>%n points</source>
      <translation>
        <numerusform>%n punkt</numerusform>
        <numerusform>%n punkty</numerusform>
        <numerusform>%n punktów</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/questions.py"/>
      <source>+{points} for hands won</source>
      <translation>+{points} za rozdania</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/questions.py"/>
      <source>+{points} for the game</source>
      <translation>+{points} za grę</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/turns.py"/>
      <source>{name} draws from the stock.</source>
      <comment>cards</comment>
      <translation>{name} dobiera ze stosu zakrytego.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/turns.py"/>
      <source>{name} takes the {card}.</source>
      <translation>{name} bierze {card:acc}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/turns.py"/>
      <source>{name} discards the {card}.</source>
      <translation>{name} zrzuca {card:acc}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/turns.py"/>
      <source>{name} knocks.</source>
      <translation>{name} puka.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/turns.py"/>
      <source>You draw from the stock.</source>
      <comment>cards</comment>
      <translation>Dobierasz ze stosu zakrytego.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/turns.py"/>
      <source>You knock.</source>
      <translation>Pukasz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/turns.py"/>
      <source>draw from the stock</source>
      <comment>cards</comment>
      <translation>dobierz w ciemno</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/turns.py"/>
      <source>knock, discarding {piece}</source>
      <translation>zapukaj, zrzuć {piece:acc}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Set</source>
      <comment>cards</comment>
      <translation>Komplet</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Run</source>
      <comment>cards</comment>
      <translation>Sekwens</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Knock at {limit}</source>
      <translation>Limit: {limit}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Gin only</source>
      <translation>Tylko gin</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Deadwood {deadwood} · knock at {limit}</source>
      <translation>Wolne karty {deadwood} · limit {limit}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Deadwood {deadwood} · Gin only</source>
      <translation>Wolne karty {deadwood} · tylko gin</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Discards the {card}.</source>
      <translation>Zrzuca {card:acc}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Knocks.</source>
      <translation>Puka.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Takes the {card}.</source>
      <translation>Bierze {card:acc}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Passes.</source>
      <translation>Pasuje.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Draws from the stock.</source>
      <translation>Dobiera ze stosu zakrytego.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>It is not your turn yet.</source>
      <translation>To jeszcze nie twój ruch.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Draw or take a card first.</source>
      <translation>Najpierw dobierz lub weź kartę.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>You have your card for this turn. Now discard or knock.</source>
      <translation>Masz już kartę na ten ruch. Teraz zrzuć albo zapukaj.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>The first card is on offer: take it or pass.</source>
      <translation>Karta otwierająca czeka: weź ją albo spasuj.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Everyone has passed this card, so draw from the stock.</source>
      <translation>Wszyscy spasowali, więc dobierz ze stosu zakrytego.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Only the first card of a hand can be passed, and only once.</source>
      <translation>Spasować można tylko przy karcie otwierającej i tylko raz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>The {card} is not in your hand.</source>
      <translation>Nie masz {card:gen} w ręku.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>The {card} was just taken, so it cannot go back in this turn.</source>
      <translation>Nie wolno oddać {card:gen} w tym samym ruchu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Those cards are neither a set nor a run.</source>
      <translation>To nie jest komplet ani sekwens.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>The {card} can serve in one meld only.</source>
      <translation>{card:Nom} może być tylko w jednym układzie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>That knock misses by {miss}: your deadwood would be {deadwood}, and the limit is {limit}.</source>
      <translation>O {miss} za dużo, by pukać: wolne karty dadzą {deadwood}, a limit to {limit}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>This hand is gin only, and that knock misses by {miss}.</source>
      <translation>To rozdanie kończy tylko gin, a masz o {miss} za dużo.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Big Gin needs every card in a meld, and you miss by {miss}.</source>
      <translation>Wielki gin wymaga wszystkich kart w układach, a zostaje ci {miss}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>That move needs a house rule which is off in this game.</source>
      <translation>Ten ruch wymaga zasady domowej, która jest w tej grze wyłączona.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Draw from the stock: everyone has passed the first card.</source>
      <translation>Dobierz ze stosu zakrytego: przy karcie otwierającej wszyscy spasowali.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Draw from the stock. The {card} does too little for you.</source>
      <translation>Dobierz ze stosu zakrytego: {card} niewiele ci daje.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Pass. The {card} does too little for you.</source>
      <translation>Spasuj: {card} niewiele ci daje.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Take the {card}. Then you can knock with deadwood {deadwood}.</source>
      <translation>Weź {card:acc}. Potem możesz zapukać z {deadwood} pkt w wolnych kartach.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Take the {card}: it goes into a meld.</source>
      <translation>Weź {card:acc}: ta karta wchodzi do układu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Take the {card}. It makes no meld yet, but beats a blind draw.</source>
      <translation>Weź {card:acc}. Układu jeszcze nie daje, ale to lepsze niż w ciemno.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Knock now. Your deadwood is {deadwood}, and the limit is {limit}.</source>
      <translation>Pukaj teraz. Wolne karty dają {deadwood}, a limit to {limit}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Discard the {card}. You could knock with deadwood {deadwood}, but waiting promises more.</source>
      <translation>Zrzuć {card:acc}. Możesz pukać z {deadwood} pkt, ale lepiej poczekać.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Discard the {card}. It counts {points}, and no loose card counts more.</source>
      <translation>Zrzuć {card:acc}. Liczy się za {points}, a żadna wolna karta nie liczy się wyżej.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Discard the {card}: the next player is less likely to want it.</source>
      <translation>Zrzuć {card:acc}: następny gracz raczej nie zechce tej karty.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Discard the {card}: played on many times, the hand went best without it.</source>
      <translation>Zrzuć {card:acc}: rozegrałem to wiele razy i tak szło najlepiej.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Discard the {card}: then %n unseen cards would let you knock. Discarding the {other} leaves {fewer}.</source>
      <translation>
        <numerusform>Zrzuć {card:acc}: wtedy zapukać pozwoli %n niewidoczna karta. Bez {other:gen} tylko {fewer}.</numerusform>
        <numerusform>Zrzuć {card:acc}: wtedy zapukać pozwolą %n niewidoczne karty. Bez {other:gen} tylko {fewer}.</numerusform>
        <numerusform>Zrzuć {card:acc}: wtedy zapukać pozwoli %n niewidocznych kart. Bez {other:gen} tylko {fewer}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Discard the {card}: then %n unseen cards would go into your melds. Discarding the {other} leaves {fewer}.</source>
      <translation>
        <numerusform>Zrzuć {card:acc}: wtedy do układów wejdzie %n niewidoczna karta. Bez {other:gen} tylko {fewer}.</numerusform>
        <numerusform>Zrzuć {card:acc}: wtedy do układów wejdą %n niewidoczne karty. Bez {other:gen} tylko {fewer}.</numerusform>
        <numerusform>Zrzuć {card:acc}: wtedy do układów wejdzie %n niewidocznych kart. Bez {other:gen} tylko {fewer}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>A void hand</source>
      <translation>Rozdanie nieważne</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>The knock wins</source>
      <translation>Pukanie wygrywa</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>Undercut!</source>
      <translation>Przelicytowanie!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Nothing can be laid off after gin.</source>
      <translation>Po ginie nie wolno dokładać.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>No defender could undercut.</source>
      <translation>Nikt nie przelicytował.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>The knocker pays for a knock that failed.</source>
      <translation>Za nieudane pukanie trzeba zapłacić.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>You win the hand.</source>
      <translation>Wygrywasz rozdanie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>{name} wins the hand.</source>
      <translation>Rozdanie wygrywa {name}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <location filename="../../app/cardak/ui/screens/daily/results.py"/>
      <source>Penalty points</source>
      <translation>Punkty karne</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>penalty {total}</source>
      <translation>karne {total}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Only two cards remain in the stock, so nothing is written.</source>
      <translation>W stosie zakrytym zostały tylko dwie karty, więc nic się nie zapisuje.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>The third new stock has run out, so nothing is written.</source>
      <translation>Skończył się trzeci nowy stos, więc nic się nie zapisuje.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>The hand has gone on too long, so nothing is written.</source>
      <translation>Rozdanie trwało zbyt długo, więc nic się nie zapisuje.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>void hand</source>
      <translation>rozdanie nieważne</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <location filename="../../app/cardak/ui/games/gin/replay.py"/>
      <source>Deadwood {deadwood}</source>
      <translation>Wolne karty {deadwood}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Undercuts with deadwood {deadwood}.</source>
      <translation>Przelicytowuje, mając {deadwood} pkt.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Knocks with deadwood {deadwood}.</source>
      <translation>Puka, mając {deadwood} pkt.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Deadwood {own} − the winner's {least} = {sum}</source>
      <translation>Wolne karty {own} − {least} zwycięzcy = {sum}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Deadwood {own} + {bonus} for gin = {sum}</source>
      <translation>Wolne karty {own} + {bonus} za gina = {sum}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Deadwood {own} − the winner's {least} + {bonus} for the undercut = {sum}</source>
      <translation>Wolne karty {own} − {least} zwycięzcy + {bonus} za przelicytowanie = {sum}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>{sum}, doubled for spades: {total}</source>
      <translation>{sum}, podwójnie za piki: {total}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/grades.py"/>
      <source>Good</source>
      <comment>grade</comment>
      <translation>Dobrze</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/grades.py"/>
      <source>Inaccuracy</source>
      <translation>Niedokładność</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/grades.py"/>
      <source>Mistake</source>
      <translation>Błąd</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/grades.py"/>
      <source>Blunder</source>
      <translation>Poważny błąd</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/grades.py"/>
      <source>Taking, where the stock was better</source>
      <translation>Zrzutka zamiast stosu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/grades.py"/>
      <source>Leaving a useful discard</source>
      <translation>Pominięta dobra zrzutka</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/grades.py"/>
      <source>Giving up good draws</source>
      <translation>Utrata dobrych szans</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/grades.py"/>
      <source>Holding on to points</source>
      <translation>Trzymanie punktów w ręce</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/grades.py"/>
      <source>Feeding the next player</source>
      <translation>Prezent dla następnego gracza</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/grades.py"/>
      <source>The wrong discard</source>
      <translation>Zła zrzutka</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/house_rules.py"/>
      <location filename="../../app/cardak/ui/forms/rules/sharing.py"/>
      <source>Default rules</source>
      <translation>Zasady domyślne</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/house_rules.py"/>
      <source>{count} more</source>
      <translation>i jeszcze {count}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/house_rules.py"/>
      <source>Everything else is played by the default rules.</source>
      <translation>Reszta toczy się według zasad domyślnych.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/house_rules.py"/>
      <source>This table plays by the default rules.</source>
      <translation>Przy tym stole gra się według zasad domyślnych.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/internet.py"/>
      <source>The game goes through the servers that you have chosen ({names}).</source>
      <translation>Gra idzie przez wybrane przez ciebie serwery ({names}).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/internet.py"/>
      <source>The game goes through your chosen server and a public one of the Magic Wormhole project ({names}).</source>
      <translation>Gra idzie przez wybrany przez ciebie serwer i publiczny serwer projektu Magic Wormhole ({names}).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/internet.py"/>
      <source>The game goes through the public servers of the Magic Wormhole project ({names}).</source>
      <translation>Gra idzie przez publiczne serwery projektu Magic Wormhole ({names}).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/internet.py"/>
      <source>It is encrypted from end to end: they see your IP address, but no name, move or chat.</source>
      <translation>Jest szyfrowana na całej drodze: widzą twój adres IP, ale nie imiona, ruchy ani czat.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/internet.py"/>
      <source>“{text}” does not name a server. It should look like {example}.</source>
      <translation>„{text}” to nie adres serwera. Powinien wyglądać tak: {example}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/keepsakes.py"/>
      <source>A new cloth: {name}</source>
      <translation>Nowe sukno: {name}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/keepsakes.py"/>
      <source>A new tile set: {name}</source>
      <translation>Nowe kostki: {name}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/keepsakes.py"/>
      <source>A new view: {name}</source>
      <translation>Nowy widok: {name}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/keepsakes.py"/>
      <source>Green</source>
      <comment>cloth</comment>
      <translation>Zielone</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/keepsakes.py"/>
      <source>Blue</source>
      <comment>cloth</comment>
      <translation>Niebieskie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/keepsakes.py"/>
      <source>Wine</source>
      <comment>cloth</comment>
      <translation>Bordowe</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/keepsakes.py"/>
      <source>Slate</source>
      <comment>cloth</comment>
      <translation>Grafitowe</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/keepsakes.py"/>
      <source>Vineyard</source>
      <translation>Winnica</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/keepsakes.py"/>
      <source>Kilim</source>
      <translation>Kilim</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/keepsakes.py"/>
      <source>İznik</source>
      <translation>İznik</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/keepsakes.py"/>
      <source>Night sky</source>
      <translation>Nocne niebo</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/keepsakes.py"/>
      <source>Ivory</source>
      <translation>Kość słoniowa</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/keepsakes.py"/>
      <source>Boxwood</source>
      <translation>Bukszpan</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/keepsakes.py"/>
      <source>Porcelain</source>
      <translation>Porcelana</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/keepsakes.py"/>
      <source>Mother-of-pearl</source>
      <translation>Masa perłowa</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/keepsakes.py"/>
      <source>Dusk</source>
      <translation>Zmierzch</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/keepsakes.py"/>
      <source>Clear morning</source>
      <translation>Pogodny poranek</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/keepsakes.py"/>
      <source>Harvest moon</source>
      <translation>Księżyc żniwiarzy</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/keepsakes.py"/>
      <source>Shooting stars</source>
      <translation>Spadające gwiazdy</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/labels.py"/>
      <location filename="../../app/cardak/present/progress.py"/>
      <source>Deal {number}</source>
      <translation>Rozdanie {number}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/labels.py"/>
      <source>Time ran out, so your last turn was played for you.</source>
      <translation>Czas minął, więc ostatnia tura została rozegrana za ciebie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/labels.py"/>
      <source>{name} finishes</source>
      <comment>odds</comment>
      <translation>{name} kończy</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>Easy division</source>
      <translation>Dywizja łatwa</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>Medium division</source>
      <translation>Dywizja średnia</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>Hard division</source>
      <translation>Dywizja trudna</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>Master division</source>
      <translation>Dywizja mistrzów</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>Five short evenings a season, and four divisions to climb.</source>
      <translation>Pięć krótkich wieczorów w sezonie i cztery dywizje.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/league.py"/>
      <source>{place} after %n evenings</source>
      <translation>
        <numerusform>{place} po %n wieczorze</numerusform>
        <numerusform>{place} po %n wieczorach</numerusform>
        <numerusform>{place} po %n wieczorach</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>The last evening</source>
      <translation>Ostatni wieczór</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <location filename="../../app/cardak/ui/screens/campaign/evenings.py"/>
      <source>Evening {number} of {count}</source>
      <translation>Wieczór {number} z {count}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/league.py"/>
      <source>%n league points</source>
      <translation>
        <numerusform>%n punkt ligowy</numerusform>
        <numerusform>%n punkty ligowe</numerusform>
        <numerusform>%n punktów ligowych</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>Champion of the village!</source>
      <translation>Mistrzostwo wsi!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>Promoted!</source>
      <translation>Awans!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>Down one division</source>
      <translation>Spadek o dywizję</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>You stay in this division</source>
      <translation>Zostajesz w tej dywizji</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>On equal points, whoever did better more recently is ahead.</source>
      <translation>Przy równej liczbie punktów wyżej jest ten, komu lepiej poszły ostatnie wieczory.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>As it stands, you go up.</source>
      <translation>Na razie awansujesz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>As it stands, you go down.</source>
      <translation>Na razie spadasz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>As it stands, the title is yours.</source>
      <translation>Na razie tytuł jest twój.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>You are level with the place that counts.</source>
      <translation>Masz tyle punktów, ile miejsce, o które grasz.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/league.py"/>
      <source>You are %n points from promotion.</source>
      <translation>
        <numerusform>Do awansu tracisz %n punkt.</numerusform>
        <numerusform>Do awansu tracisz %n punkty.</numerusform>
        <numerusform>Do awansu tracisz %n punktów.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/league.py"/>
      <source>You are %n points behind the leader.</source>
      <translation>
        <numerusform>Do lidera tracisz %n punkt.</numerusform>
        <numerusform>Do lidera tracisz %n punkty.</numerusform>
        <numerusform>Do lidera tracisz %n punktów.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>The first of the seven is champion of the village.</source>
      <translation>Pierwsze miejsce daje mistrzostwo wsi.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>The first two of the seven go up a division.</source>
      <translation>Dwie najlepsze osoby z siedmiu awansują.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>Your rating is above this division, so the first three go up.</source>
      <translation>Twój ranking jest powyżej tej dywizji, więc awansuje pierwsza trójka.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>Your rating matches this division, so only the winner goes up.</source>
      <translation>Twój ranking odpowiada tej dywizji, więc awansuje tylko zwycięzca.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>Your rating is below this division, so only the winner goes up.</source>
      <translation>Twój ranking jest poniżej tej dywizji, więc awansuje tylko zwycięzca.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>You won {amount} in your last game.</source>
      <translation>Ostatnia gra przyniosła ci {amount}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>You lost {amount} in your last game.</source>
      <translation>Ostatnia gra kosztowała cię {amount}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>That emptied the purse, so the house has refilled it for the lowest table.</source>
      <translation>Sakiewka opustoszała, więc dosypano do niej na najtańszy stół.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>Your last game for kush came out even.</source>
      <translation>Ostatnia gra wyszła na zero.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/lineup.py"/>
      <location filename="../../app/cardak/ui/forms/lineup.py"/>
      <source>Anyone</source>
      <translation>Ktokolwiek</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/lineup.py"/>
      <source>Whoever drops in this evening.</source>
      <translation>Kto akurat zajrzy dziś wieczorem.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/lineup.py"/>
      <source>Opponent {number}</source>
      <translation>Rywal {number}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/lineup.py"/>
      <location filename="../../app/cardak/ui/games/common/setup.py"/>
      <source>Opponent</source>
      <translation>Rywal</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/lineup.py"/>
      <source>Partner</source>
      <translation>Partner</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/moments.py"/>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>{name} finishes</source>
      <translation>{name} kończy</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/moments.py"/>
      <source>From the hand, with the okey!</source>
      <translation>Z ręki, i to okeyem!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/moments.py"/>
      <source>From the hand!</source>
      <translation>Z ręki!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/moments.py"/>
      <source>With the okey!</source>
      <translation>Wyjście okeyem!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/moments.py"/>
      <source>Victory!</source>
      <translation>Zwycięstwo!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/moments.py"/>
      <source>Your new rank</source>
      <translation>Twój nowy tytuł</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/album.py"/>
      <source>The key to the table</source>
      <translation>Klucz do stołu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/album.py"/>
      <source>The blue bead</source>
      <translation>Oko proroka</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/album.py"/>
      <source>A hidden pearl</source>
      <translation>Ukryta perła</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/album.py"/>
      <source>Finish from the hand.</source>
      <translation>Zakończ z ręki.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/album.py"/>
      <source>Cherry earrings</source>
      <translation>Wiśniowe kolczyki</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/album.py"/>
      <source>A full jar</source>
      <translation>Pełny słoik</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/album.py"/>
      <source>Open with 150 points or more.</source>
      <translation>Otwórz za co najmniej 150 punktów.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/album.py"/>
      <source>To the gram</source>
      <translation>Co do grama</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/album.py"/>
      <source>Open with exactly 101 points.</source>
      <translation>Otwórz dokładnie za 101 punktów.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/album.py"/>
      <source>A thousand seeds</source>
      <translation>Tysiąc ziaren</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/album.py"/>
      <source>Finish with two doublings at once.</source>
      <translation>Zakończ z dwoma podwojeniami naraz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/album.py"/>
      <source>Highest opening</source>
      <translation>Najwyższe otwarcie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/album.py"/>
      <source>Most pairs in an opening</source>
      <translation>Najwięcej par w otwarciu</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/display.py"/>
      <location filename="../../app/cardak/present/okey/public.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/replay.py"/>
      <location filename="../../app/cardak/ui/games/okey/replay.py"/>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <location filename="../../app/cardak/ui/views/small_racks.py"/>
      <source>%n tiles</source>
      <translation>
        <numerusform>%n kostka</numerusform>
        <numerusform>%n kostki</numerusform>
        <numerusform>%n kostek</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/display.py"/>
      <source>Take at a risk</source>
      <translation>Weź na ryzyko</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/drops.py"/>
      <source>To lay a meld, drag it here by the mark beneath it.</source>
      <translation>Aby wyłożyć układ, przeciągnij go tutaj za znacznik pod nim.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/drops.py"/>
      <location filename="../../app/cardak/present/okey/questions.py"/>
      <source>Swap for the okey</source>
      <translation>Wymień na okeya</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/drops.py"/>
      <source>Add as the {tile}</source>
      <translation>Dołóż jako {tile:acc}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/drops.py"/>
      <source>Lay this meld</source>
      <translation>Wyłóż ten układ</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/drops.py"/>
      <source>Open with the melds on your rack</source>
      <translation>Otwórz układami ze stojaka</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Opening</source>
      <comment>rules</comment>
      <translation>Otwarcie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <location filename="../../app/cardak/present/setups.py"/>
      <location filename="../../app/cardak/ui/games/okey/replay.py"/>
      <location filename="../../app/cardak/ui/games/okey/views.py"/>
      <source>Melds on the table</source>
      <translation>Układy na stole</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>The end of a deal</source>
      <translation>Koniec rozdania</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>This has no effect while swaps are off.</source>
      <translation>Nie działa, dopóki wymiana jest wyłączona.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Coffee-house 101</source>
      <translation>101 jak w kawiarni</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Rising threshold</source>
      <translation>Rosnący próg</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Rising threshold with partners</source>
      <translation>Rosnący próg w drużynach</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Opposite seats add their scores. Each opens alone, and the finisher's partner writes only their discard penalties.</source>
      <translation>Siedzący naprzeciw sumują wyniki. Każdy otwiera sam, a partner kończącego zapisuje tylko swoje kary za zrzutki.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>An opening must beat the deal's highest by one point, or by one pair. With partners, only the opponents' openings count.</source>
      <translation>Otwarcie musi przebić najwyższe w rozdaniu o punkt lub o parę. W grze drużynowej liczą się tylko otwarcia przeciwników.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Add on the opening turn</source>
      <translation>Dokładanie od razu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>You may add and swap in the very turn in which you open.</source>
      <translation>Możesz dokładać i wymieniać już w tym ruchu, w którym otwierasz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Pairs for all</source>
      <translation>Pary dla wszystkich</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Once someone has opened with pairs, every opened player may lay pairs.</source>
      <translation>Gdy ktoś otworzy parami, pary może wykładać każdy, kto otworzył.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Group swap needs both colours</source>
      <translation>Wymiana w grupie wymaga obu kolorów</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>An okey leaves a group only when the group is then complete with four colours.</source>
      <translation>Okey opuszcza grupę tylko wtedy, gdy ma ona potem wszystkie cztery kolory.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Show the indicator</source>
      <translation>Pokazanie wskaźnika</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Showing the indicator's twin on your first turn takes 101 off your score.</source>
      <translation>Pokazanie bliźniaka wskaźnika w pierwszym ruchu odejmuje 101 od twojego wyniku.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/setup.py"/>
      <location filename="../../app/cardak/ui/games/gin/setup.py"/>
      <location filename="../../app/cardak/ui/games/okey/setup.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/setup.py"/>
      <source>Length</source>
      <translation>Długość gry</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>A game has another number of deals than the usual 1, 3, 5 or 11.</source>
      <translation>Gra ma inną liczbę rozdań niż zwykłe 1, 3, 5 lub 11.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Threshold</source>
      <translation>Próg</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>The sum that an opening with runs and groups needs. Penalties stay as they are.</source>
      <translation>Suma potrzebna do otwarcia seriami i grupami. Kary się nie zmieniają.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Finish below the threshold</source>
      <translation>Koniec poniżej progu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Who lays 21 tiles at once in runs and groups finishes, whatever their sum.</source>
      <translation>Kto naraz wyłoży 21 kostek w seriach i grupach, kończy bez względu na ich sumę.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Take to open with pairs</source>
      <translation>Branie na otwarcie parami</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>A discard may also be taken to open with pairs. A feeding penalty is then twenty times its number.</source>
      <translation>Zrzutkę wolno wziąć także na otwarcie parami. Kara za podanie to wtedy dwudziestokrotność jej liczby.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Penalty for an unused take</source>
      <translation>Kara za niewykorzystaną zrzutkę</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Any discard may be taken, but returning it unused costs 101.</source>
      <translation>Można wziąć każdą zrzutkę, ale oddanie jej bez użycia kosztuje 101.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Feeding penalty</source>
      <translation>Kara za podanie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>If your discard is taken for an opening, you write ten times its number.</source>
      <translation>Jeśli ktoś otworzy dzięki twojej zrzutce, zapisujesz dziesięciokrotność jej liczby.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Free</source>
      <comment>swaps</comment>
      <translation>Swobodna</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Use at once</source>
      <translation>Użyj od razu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Off</source>
      <comment>swaps</comment>
      <translation>Wyłączona</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>An okey that you swap off the table may stay on your rack.</source>
      <translation>Okey wymieniony ze stołu może zostać na twoim stojaku.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>An okey that you swap off the table must go back on it in that turn.</source>
      <translation>Okey wymieniony ze stołu musi wrócić na stół w tym samym ruchu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>An okey on the table stays there: nobody may swap a tile for it.</source>
      <translation>Okey zostaje na stole: nikt nie może go wymienić.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>A 1 may follow the 13 at the end of a run, and counts 14 there.</source>
      <translation>Na końcu serii po 13 może stać 1, która liczy się tam za 14.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Swaps</source>
      <translation>Wymiana okeya</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>An okey on the table is swapped freely, only to be used at once, or never.</source>
      <translation>Okeya ze stołu wymienia się swobodnie, tylko do użycia od razu albo wcale.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Two tiles a side</source>
      <translation>Dwie kostki z jednej strony</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>At most two tiles are added to one end of a run in a turn.</source>
      <translation>W jednym ruchu do jednego końca serii dokłada się najwyżej dwie kostki.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Pairs cannot add</source>
      <translation>Po parach bez dokładania</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Who opened with pairs may not add to runs and groups.</source>
      <translation>Kto otworzył parami, nie dokłada do serii ani grup.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Empty stock voids the deal</source>
      <translation>Pusty stos unieważnia rozdanie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>When the stock runs out, nothing is written and the tiles are dealt again.</source>
      <translation>Gdy stos się skończy, nic się nie zapisuje i rozdaje się od nowa.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Any one-turn finish doubles</source>
      <translation>Każde zakończenie w jednym ruchu podwaja</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Opening and finishing in one turn doubles the scores, even if others have opened.</source>
      <translation>Otwarcie i zakończenie w jednym ruchu podwaja wyniki, nawet gdy inni już otworzyli.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>A held okey is a flat 101</source>
      <translation>Okey w ręce to równo 101</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>An okey left with an opened player adds 101, which is never doubled.</source>
      <translation>Okey, który został graczowi po otwarciu, dodaje 101 i nigdy się nie podwaja.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Not opening is capped</source>
      <translation>Limit kary za brak otwarcia</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Who did not open writes 404 at most, before discard penalties.</source>
      <translation>Kto nie otworzył, zapisuje najwyżej 404, nie licząc kar za zrzutki.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/labels.py"/>
      <source>Deals opened</source>
      <translation>Rozdania z otwarciem</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/labels.py"/>
      <source>Opened with pairs</source>
      <translation>Otwarcia parami</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/labels.py"/>
      <source>Penalised discards</source>
      <translation>Karne zrzutki</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/labels.py"/>
      <source>A discard that cost 101</source>
      <translation>Zrzutka z karą 101</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/labels.py"/>
      <source>Not showing the indicator's twin</source>
      <translation>Niepokazanie bliźniaka wskaźnika</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/labels.py"/>
      <source>A missed finish</source>
      <translation>Przeoczone zakończenie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/labels.py"/>
      <source>A missed opening</source>
      <translation>Przeoczone otwarcie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/labels.py"/>
      <source>Opening too early</source>
      <translation>Za wczesne otwarcie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/labels.py"/>
      <source>Poor use of an okey</source>
      <translation>Źle użyty okey</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/labels.py"/>
      <source>Laying the wrong tiles</source>
      <translation>Wyłożone złe kostki</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/labels.py"/>
      <source>You open</source>
      <comment>odds</comment>
      <translation>Ty otwierasz</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/labels.py"/>
      <source>101 Okey</source>
      <translation>Okey 101</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/labels.py"/>
      <source>4 players</source>
      <translation>4 graczy</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/moments.py"/>
      <source>With %n pairs</source>
      <translation>
        <numerusform>Z %n parą</numerusform>
        <numerusform>Z %n parami</numerusform>
        <numerusform>Z %n parami</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/moments.py"/>
      <source>With %n points</source>
      <translation>
        <numerusform>Za %n punkt</numerusform>
        <numerusform>Za %n punkty</numerusform>
        <numerusform>Za %n punktów</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/moments.py"/>
      <source>You open!</source>
      <translation>Otwierasz!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/moments.py"/>
      <source>{name} writes {points}.</source>
      <translation>{name} zapisuje {points}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/moments.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>A void deal</source>
      <translation>Rozdanie nieważne</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/moments.py"/>
      <source>The stock has run out, so nothing is written.</source>
      <translation>Stos się skończył, więc nic nie zapisujemy.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/moments.py"/>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>All four opened with pairs, so nothing is written.</source>
      <translation>Cała czwórka otworzyła parami, więc nic się nie zapisuje.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/moments.py"/>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Nobody finished. Everyone writes what is left.</source>
      <translation>Nikt nie zakończył. Każdy zapisuje to, co mu zostało.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/moments.py"/>
      <source>Your team writes {ours}, the other {theirs}.</source>
      <translation>Twoja drużyna zapisuje {ours}, druga {theirs}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/page.py"/>
      <source>%n points in hand</source>
      <translation>
        <numerusform>%n punkt w ręce</numerusform>
        <numerusform>%n punkty w ręce</numerusform>
        <numerusform>%n punktów w ręce</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/page.py"/>
      <location filename="../../app/cardak/ui/games/okey/actions.py"/>
      <location filename="../../app/cardak/ui/games/okey/pointing.py"/>
      <source>That discard is penalised</source>
      <translation>Za tę zrzutkę jest kara</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/page.py"/>
      <location filename="../../app/cardak/ui/games/okey/controls.py"/>
      <source>Add all</source>
      <translation>Dołóż wszystko</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/page.py"/>
      <location filename="../../app/cardak/ui/games/okey/controls.py"/>
      <source>Undo</source>
      <translation>Cofnij</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/page.py"/>
      <location filename="../../app/cardak/ui/games/okey/actions.py"/>
      <source>You have no new meld to lay.</source>
      <translation>Nie masz nowego układu do wyłożenia.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Draw first: that needs no hint. Ask me again when you have your tile.</source>
      <translation>Najpierw dobierz, do tego nie trzeba rady. Potem zapytaj znowu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Lay the marked melds</source>
      <translation>Wyłóż zaznaczone układy</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Open with the marked melds</source>
      <translation>Otwórz zaznaczonymi układami</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <location filename="../../app/cardak/present/okey/questions.py"/>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>%n pairs</source>
      <translation>
        <numerusform>%n para</numerusform>
        <numerusform>%n pary</numerusform>
        <numerusform>%n par</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Lay   {total}</source>
      <translation>Wyłóż   {total}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Lay</source>
      <translation>Wyłóż</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Open   {total}</source>
      <translation>Otwórz   {total}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>You hold the indicator's twin: show it in this turn for −101.</source>
      <translation>Masz bliźniaka wskaźnika: pokaż go w tym ruchu, a zapiszesz −101.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Draw, or take the {tile}. A take that you cannot use costs 101.</source>
      <translation>Dobierz albo weź {tile:acc}. Niewykorzystana zrzutka kosztuje 101.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Your turn: draw from the stock.</source>
      <translation>Twój ruch: dobierz ze stosu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>You can finish in this turn!</source>
      <translation>Możesz zakończyć w tym ruchu!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Put the {tile} on the table, or return it.</source>
      <translation>Wyłóż {tile:acc} albo oddaj kostkę.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Put the okey on the table, or undo the swap.</source>
      <translation>Połóż okeya na stole albo cofnij wymianę.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>You can open! Then discard a tile.</source>
      <translation>Możesz otworzyć! Potem zrzuć kostkę.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Lay or add what you like, then discard a tile.</source>
      <translation>Wyłóż lub dołóż, co chcesz, potem zrzuć kostkę.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>The stock is empty: after your discard the deal is void.</source>
      <translation>Stos jest pusty: po twojej zrzutce rozdanie będzie nieważne.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>The stock is empty: your discard ends the deal.</source>
      <translation>Stos jest pusty: twoja zrzutka kończy rozdanie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Open and finish</source>
      <translation>Otwórz i zakończ</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Return (+101)</source>
      <translation>Oddaj (+101)</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Return</source>
      <translation>Oddaj</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/questions.py"/>
      <source>What will you lay?</source>
      <translation>Co wykładasz?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/questions.py"/>
      <source>How will you open?</source>
      <translation>Jak otwierasz?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/questions.py"/>
      <source>You could do better by adding or swapping first.</source>
      <translation>Lepiej najpierw dołożyć kostki albo wymienić okeya.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/questions.py"/>
      <source>Best melds · {total}</source>
      <translation>Najlepsze układy · {total}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/questions.py"/>
      <source>As on my rack · {total}</source>
      <translation>Jak na stojaku · {total}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/questions.py"/>
      <source>The pairs on my rack</source>
      <translation>Pary ze stojaka</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/questions.py"/>
      <source>Leaves {points} in your hand.</source>
      <translation>W ręku zostanie {points}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/questions.py"/>
      <source>With pairs that counts double, and you can never take a discard.</source>
      <translation>Przy parach liczy się to podwójnie i nie wolno już brać zrzutek.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/questions.py"/>
      <source>Discarding an okey costs 101.</source>
      <translation>Zrzucenie okeya kosztuje 101.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/questions.py"/>
      <source>The {tile} fits a meld on the table, so discarding it costs 101.</source>
      <translation>{tile:Nom} pasuje do układu na stole, więc taka zrzutka kosztuje 101.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/questions.py"/>
      <source>Add it</source>
      <translation>Dołóż ją</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/questions.py"/>
      <source>Discard anyway (+101)</source>
      <translation>Zrzuć mimo to (+101)</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>stay closed</source>
      <translation>nie otwieraj</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>add %n tiles</source>
      <translation>
        <numerusform>dołóż %n kostkę</numerusform>
        <numerusform>dołóż %n kostki</numerusform>
        <numerusform>dołóż %n kostek</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>You lay %n melds.</source>
      <translation>
        <numerusform>Wykładasz %n układ.</numerusform>
        <numerusform>Wykładasz %n układy.</numerusform>
        <numerusform>Wykładasz %n układów.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>You open with pairs.</source>
      <translation>Otwierasz parami.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>You open with {total}.</source>
      <translation>Otwierasz za {total}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>You add the {piece}.</source>
      <translation>Dokładasz {piece:acc}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>You swap the {piece} for an okey.</source>
      <translation>Wymieniasz {piece:acc} na okeya.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>You take a move back.</source>
      <translation>Cofasz ruch.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>return it</source>
      <translation>oddaj</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>lay %n tiles</source>
      <translation>
        <numerusform>wyłóż %n kostkę</numerusform>
        <numerusform>wyłóż %n kostki</numerusform>
        <numerusform>wyłóż %n kostek</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>open with %n pairs</source>
      <translation>
        <numerusform>otwórz %n parą</numerusform>
        <numerusform>otwórz %n parami</numerusform>
        <numerusform>otwórz %n parami</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>open with {total}</source>
      <translation>otwórz za {total}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>add {piece}</source>
      <translation>dołóż {piece:acc}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>swap {piece}</source>
      <translation>wymień {piece:acc}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>take it back</source>
      <translation>cofnij</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/warnings.py"/>
      <source>{name} is down to %n tiles.</source>
      <translation>
        <numerusform>{name} ma już tylko %n kostkę.</numerusform>
        <numerusform>{name} ma już tylko %n kostki.</numerusform>
        <numerusform>{name} ma już tylko %n kostek.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>{name} has opened</source>
      <translation>{name}: po otwarciu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>You have opened</source>
      <translation>Jesteś po otwarciu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>{name} has not opened yet</source>
      <translation>{name}: jeszcze bez otwarcia</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Not opened</source>
      <translation>Bez otwarcia</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Open here with {total} in runs and groups, or with %n pairs</source>
      <translation>
        <numerusform>Otwórz tutaj: {total} w seriach i grupach albo %n para</numerusform>
        <numerusform>Otwórz tutaj: {total} w seriach i grupach albo %n pary</numerusform>
        <numerusform>Otwórz tutaj: {total} w seriach i grupach albo %n par</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>{name} shows the indicator's twin, for −101.</source>
      <translation>{name} pokazuje bliźniaka wskaźnika: −101.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>{name} returns the tile, and writes 101.</source>
      <translation>{name} oddaje kostkę i zapisuje 101.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>{name} opens with pairs.</source>
      <translation>{name} otwiera parami.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>{name} opens with {total}.</source>
      <translation>{name} otwiera za {total}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Feeding costs {points}.</source>
      <translation>Podanie kosztuje {points}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>{name} lays %n melds.</source>
      <translation>
        <numerusform>{name} wykłada %n układ.</numerusform>
        <numerusform>{name} wykłada %n układy.</numerusform>
        <numerusform>{name} wykłada %n układów.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>{name} adds the {tile}.</source>
      <translation>{name} dokłada {tile:acc}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>{name} swaps the {tile} for an okey.</source>
      <translation>{name} wymienia {tile:acc} na okeya.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>{name} takes a move back.</source>
      <translation>{name} cofa ruch.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Opening needs %n pairs, and you have {total}.</source>
      <translation>
        <numerusform>Do otwarcia trzeba %n pary, a masz {total}.</numerusform>
        <numerusform>Do otwarcia trzeba %n par, a masz {total}.</numerusform>
        <numerusform>Do otwarcia trzeba %n par, a masz {total}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>After returning a tile you draw from the stock.</source>
      <translation>Po oddaniu kostki dobiera się ze stosu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>After opening with pairs you cannot take discards.</source>
      <translation>Po otwarciu parami nie wolno brać zrzutek.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>You may take the {tile} only to open with it, and your melds would not reach {needed}.</source>
      <translation>{tile:Acc} wolno wziąć tylko na otwarcie, a twoje układy nie dadzą {needed}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>You may take the {tile} only to open with it, and you would have neither {needed} nor enough pairs.</source>
      <translation>{tile:Acc} wolno wziąć tylko na otwarcie, a nie masz ani {needed}, ani dość par.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>You could not put the {tile} on the table in this turn.</source>
      <translation>{tile:Gen} nie da się wyłożyć w tym ruchu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>First put the {tile} on the table, or return it.</source>
      <translation>Najpierw wyłóż {tile:acc} albo oddaj kostkę.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Open with runs and groups that hold the {tile} you took.</source>
      <translation>Otwórz seriami i grupami, w których jest {tile}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Your opening must hold the {tile} you took.</source>
      <translation>W otwarciu musi być wzięta kostka, czyli {tile}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>You have taken no tile in this turn.</source>
      <translation>W tym ruchu nie masz czego oddać.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>You have put nothing on the table in this turn.</source>
      <translation>W tym ruchu nie masz czego cofnąć.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Keep one tile back for your discard.</source>
      <translation>Zostaw jedną kostkę do zrzucenia.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Pairs cannot be laid together with runs and groups.</source>
      <translation>Par nie wykłada się razem z seriami i grupami.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Opening needs {needed}, and these melds make {total}.</source>
      <translation>Do otwarcia trzeba {needed}, a te układy dają {total}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>You opened with runs and groups, so you cannot lay pairs.</source>
      <translation>Po otwarciu seriami i grupami nie wolno wykładać par.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>You opened with pairs, so you can lay only pairs.</source>
      <translation>Po otwarciu parami wolno wykładać tylko pary.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>You must open before you can add or swap.</source>
      <translation>Dokładać i wymieniać można dopiero po otwarciu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>You can add and swap from your next turn on.</source>
      <translation>Dokładać i wymieniać możesz od następnego ruchu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>That meld is not on the table.</source>
      <translation>Tego układu nie ma na stole.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>The {tile} does not fit that meld.</source>
      <translation>{tile:Nom} nie pasuje do tego układu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>The {tile} is not the tile that this okey stands for.</source>
      <translation>Ten okey nie zastępuje {tile:gen}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>This table does not play that house rule.</source>
      <translation>Przy tym stole ta zasada nie obowiązuje.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>At this table an okey that is laid stays where it is.</source>
      <translation>Przy tym stole wyłożony okey zostaje na miejscu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>At this table an okey leaves only a group of four.</source>
      <translation>Przy tym stole okeya bierze się tylko z grupy czterech kostek.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>First put the okey on the table, or undo the swap.</source>
      <translation>Najpierw połóż okeya na stole albo cofnij wymianę.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>At this table you cannot add after opening with pairs.</source>
      <translation>Przy tym stole po otwarciu parami nie wolno dokładać.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>At this table one end of a run takes only two tiles in a turn.</source>
      <translation>Przy tym stole na jeden koniec serii dokłada się w ruchu najwyżej dwie kostki.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>The twin can be shown once, in your first turn.</source>
      <translation>Bliźniaka pokazuje się raz, w pierwszym ruchu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>You need the indicator's twin, dealt or drawn.</source>
      <translation>Potrzebujesz bliźniaka wskaźnika, z rozdania albo ze stosu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Draw: you could not use that discard.</source>
      <translation>Dobierz: tej zrzutki nie da się wykorzystać.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Draw: the stock promises more than the {tile}.</source>
      <translation>Dobierz: stos obiecuje więcej niż {tile}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Take the {tile}: it opens you with {total}.</source>
      <translation>Weź {tile:acc}: otworzysz za {total}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Take the {tile}: it opens you with pairs.</source>
      <translation>Weź {tile:acc}: otworzysz parami.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Take the {tile}: it goes straight on the table.</source>
      <translation>Weź {tile:acc}: ta kostka od razu trafi na stół.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Return the {tile}: it has nowhere to go now.</source>
      <translation>Oddaj {tile:acc}: nie ma już dla tej kostki miejsca.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Undo: the okey has nowhere to go now.</source>
      <translation>Cofnij: okeya nie ma teraz gdzie położyć.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Show the {tile} first: the indicator's twin takes 101 off your score.</source>
      <translation>Najpierw pokaż {tile:acc}: bliźniak wskaźnika odejmuje ci 101.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Play this: you finish, and your partner's hand counts nothing.</source>
      <translation>Zagraj tak: kończysz, a ręka partnera się nie liczy.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Play this: you can finish in this very turn.</source>
      <translation>Zagraj tak: zakończysz jeszcze w tym ruchu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Open with these for {total}: staying closed costs 202.</source>
      <translation>Otwórz nimi za {total}: brak otwarcia kosztuje 202.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Open with your pairs: runs and groups are too far off.</source>
      <translation>Otwórz parami: do serii i grup za daleko.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Lay these: that is {points} less in your hand.</source>
      <translation>Wyłóż je: to o {points} mniej w ręku.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Add the {tile}: that is {points} less in your hand.</source>
      <translation>Dołóż {tile:acc}: to o {points} mniej w ręku.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Swap the {tile} for the okey: an okey fits anywhere.</source>
      <translation>Wymień {tile:acc} na okeya: okey pasuje wszędzie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Keep the okey for now: it fills any gap, and finishing on it doubles.</source>
      <translation>Na razie zatrzymaj okeya: wypełni każdą lukę, a zakończenie nim podwaja wynik.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Discard the {tile}. You could open, but while you wait nobody can add to your melds.</source>
      <translation>Zrzuć {tile:acc}. Możesz otworzyć, ale póki czekasz, nikt nie dołoży do twoich układów.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Discard the {tile}: played on many times, the deal went best without it.</source>
      <translation>Zrzuć {tile:acc}: rozegrałem to wiele razy i bez niej szło najlepiej.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Discard the {tile}: nothing in your rack goes with it.</source>
      <translation>Zrzuć {tile:acc}: nic na stojaku do niej nie pasuje.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Discard the {tile}: left in hand it would cost you {points}.</source>
      <translation>Zrzuć {tile:acc}: w ręku kosztowałaby cię {points}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Discard the {tile}: your neighbour is unlikely to want it.</source>
      <translation>Zrzuć {tile:acc}: sąsiad raczej jej nie zechce.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Discard the {tile}: it costs 101, but nothing does less harm.</source>
      <translation>Zrzuć {tile:acc}: kosztuje 101, ale to najmniejsze zło.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Keep %n tiles back that could go down: they can wait, and give the others no room.</source>
      <translation>
        <numerusform>Zatrzymaj %n kostkę, choć można ją wyłożyć: nie ma pośpiechu, a inni nie zyskają miejsca.</numerusform>
        <numerusform>Zatrzymaj %n kostki, choć można je wyłożyć: nie ma pośpiechu, a inni nie zyskają miejsca.</numerusform>
        <numerusform>Zatrzymaj %n kostek, choć można je wyłożyć: nie ma pośpiechu, a inni nie zyskają miejsca.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Discard the {tile}: then %n unseen tiles would add to your melds. Discarding the {other} leaves {fewer}.</source>
      <translation>
        <numerusform>Zrzuć {tile:acc}: wtedy układy powiększy %n niewidoczna kostka. Bez {other:gen} tylko {fewer}.</numerusform>
        <numerusform>Zrzuć {tile:acc}: wtedy układy powiększą %n niewidoczne kostki. Bez {other:gen} tylko {fewer}.</numerusform>
        <numerusform>Zrzuć {tile:acc}: wtedy układy powiększy %n niewidocznych kostek. Bez {other:gen} tylko {fewer}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Discard the {tile}: you keep %n pairs, and pairs open too. Discarding the {other} leaves {fewer}.</source>
      <translation>
        <numerusform>Zrzuć {tile:acc}: masz %n parę, a parami też się otwiera. Bez {other:gen} tylko {fewer}.</numerusform>
        <numerusform>Zrzuć {tile:acc}: masz %n pary, a parami też się otwiera. Bez {other:gen} tylko {fewer}.</numerusform>
        <numerusform>Zrzuć {tile:acc}: masz %n par, a parami też się otwiera. Bez {other:gen} tylko {fewer}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Discard the {tile}: then any of %n unseen tiles would open you.</source>
      <translation>
        <numerusform>Zrzuć {tile:acc}: wtedy otwarcie da ci %n niewidoczna kostka.</numerusform>
        <numerusform>Zrzuć {tile:acc}: wtedy otwarcie da ci każda z %n niewidocznych.</numerusform>
        <numerusform>Zrzuć {tile:acc}: wtedy otwarcie da ci każda z %n niewidocznych.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Discard the {tile}: %n unseen tiles would open you next turn. Discarding the {other} leaves {fewer}.</source>
      <translation>
        <numerusform>Zrzuć {tile:acc}: w następnej turze otwarcie da %n niewidoczna kostka. Bez {other:gen} tylko {fewer}.</numerusform>
        <numerusform>Zrzuć {tile:acc}: w następnej turze otwarcie dadzą %n niewidoczne kostki. Bez {other:gen} tylko {fewer}.</numerusform>
        <numerusform>Zrzuć {tile:acc}: w następnej turze otwarcie da %n niewidocznych kostek. Bez {other:gen} tylko {fewer}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Discard the {tile}: then any of %n unseen tiles would let you finish.</source>
      <translation>
        <numerusform>Zrzuć {tile:acc}: wtedy skończyć pozwoli %n niewidoczna kostka.</numerusform>
        <numerusform>Zrzuć {tile:acc}: wtedy skończyć pozwolą %n niewidoczne kostki.</numerusform>
        <numerusform>Zrzuć {tile:acc}: wtedy skończyć pozwoli %n niewidocznych kostek.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Finished with the okey: everything doubles.</source>
      <translation>Koniec okeyem: wszystko podwójnie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Finished with pairs: everything doubles.</source>
      <translation>Koniec z parami: wszystko podwójnie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Finished from the hand: everything doubles.</source>
      <translation>Koniec z ręki: wszystko podwójnie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>void deal</source>
      <translation>rozdanie nieważne</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>finished: {points}</source>
      <translation>wyjście: {points}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>partner finished: 0</source>
      <translation>partner skończył: 0</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>not opened: {points}</source>
      <translation>bez otwarcia: {points}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>doubled for pairs</source>
      <translation>podwójnie za pary</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>doubled</source>
      <translation>podwójnie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>times {factor}</source>
      <translation>razy {factor}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>capped at {points}</source>
      <translation>najwyżej {points}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>+{points} for okeys held</source>
      <translation>+{points} za okeya w ręce</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>+{points} for %n bad discards</source>
      <translation>
        <numerusform>+{points} za %n karną zrzutkę</numerusform>
        <numerusform>+{points} za %n karne zrzutki</numerusform>
        <numerusform>+{points} za %n karnych zrzutek</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>+{points} for returning</source>
      <translation>+{points} za oddanie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>+{points} for feeding</source>
      <translation>+{points} za podanie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>{points} for showing</source>
      <translation>{points} za pokazanie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/options.py"/>
      <source>Own table</source>
      <translation>Własna tabela</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/options.py"/>
      <location filename="../../app/cardak/ui/screens/friends/setup.py"/>
      <source>Off</source>
      <translation>Nie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/options.py"/>
      <location filename="../../app/cardak/ui/screens/friends/setup.py"/>
      <source>On</source>
      <translation>Tak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page/public_tiles.py"/>
      <location filename="../../app/cardak/present/setups.py"/>
      <location filename="../../app/cardak/present/tile_display.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/replay.py"/>
      <location filename="../../app/cardak/ui/games/okey/replay.py"/>
      <source>Stock</source>
      <comment>tiles</comment>
      <translation>Stos</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page/public_tiles.py"/>
      <location filename="../../app/cardak/present/page/rack_table.py"/>
      <location filename="../../app/cardak/present/setups.py"/>
      <location filename="../../app/cardak/ui/games/common/tile_table/controls.py"/>
      <location filename="../../app/cardak/ui/games/common/tile_table/discards.py"/>
      <location filename="../../app/cardak/ui/games/common/tile_table/table.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/replay.py"/>
      <source>Discards</source>
      <translation>Zrzutki</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page/rack_table.py"/>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <location filename="../../app/cardak/ui/table/screen.py"/>
      <source>Next deal</source>
      <translation>Następne rozdanie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page/rack_table.py"/>
      <location filename="../../app/cardak/ui/games/common/tile_table/controls.py"/>
      <source>Turn the okey over</source>
      <translation>Odwróć okeya</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page/rack_table.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/help.py"/>
      <location filename="../../app/cardak/ui/games/common/tile_table/views.py"/>
      <location filename="../../app/cardak/ui/games/okey/help.py"/>
      <source>Your rack</source>
      <translation>Twój stojak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page/rack_table.py"/>
      <location filename="../../app/cardak/ui/games/common/tile_table/controls.py"/>
      <source>Runs</source>
      <translation>Serie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page/rack_table.py"/>
      <location filename="../../app/cardak/ui/games/common/tile_table/controls.py"/>
      <source>Pairs</source>
      <translation>Pary</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page/rack_table.py"/>
      <location filename="../../app/cardak/ui/games/common/tile_table/discards.py"/>
      <source>From first to last. A dimmed tile was taken.</source>
      <translation>Od pierwszej do ostatniej. Przygaszone kostki ktoś wziął.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page/scene.py"/>
      <location filename="../../app/cardak/ui/games/common/tile_table/controls.py"/>
      <location filename="../../app/cardak/ui/games/gin/controls.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/controls.py"/>
      <source>Undo the sort</source>
      <translation>Cofnij sortowanie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/encoder.py"/>
      <location filename="../../app/cardak/present/pineapple/display.py"/>
      <source>face down</source>
      <translation>zakryte</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/player.py"/>
      <location filename="../../app/cardak/ui/table/player.py"/>
      <source>One moment: the host has not answered yet.</source>
      <translation>Chwileczkę: gospodarz jeszcze nie odpowiedział.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/player.py"/>
      <location filename="../../app/cardak/ui/table/hint_panel.py"/>
      <source>The Master advises you on your own turn.</source>
      <translation>Mistrz doradza tylko w twoim ruchu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/player.py"/>
      <location filename="../../app/cardak/ui/table/hint_panel.py"/>
      <source>The Master has given all three hints of this game.</source>
      <translation>Mistrz dał już wszystkie trzy rady w tej grze.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/seat.py"/>
      <location filename="../../app/cardak/present/page_seat/sheets.py"/>
      <location filename="../../app/cardak/ui/forms/rules/editor.py"/>
      <location filename="../../app/cardak/ui/forms/setup.py"/>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/setup.py"/>
      <location filename="../../app/cardak/ui/table/rules_sign.py"/>
      <location filename="../../app/cardak/ui/table/screen.py"/>
      <location filename="../../app/cardak/ui/views/rules.py"/>
      <source>House rules</source>
      <translation>Zasady domowe</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/seat.py"/>
      <location filename="../../app/cardak/ui/screens/friends/guest_controller.py"/>
      <location filename="../../app/cardak/ui/screens/friends/joining.py"/>
      <source>Give up the seat</source>
      <translation>Oddaj miejsce</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/seat.py"/>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/sheets.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/table.py"/>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <location filename="../../app/cardak/ui/screens/analysis/start.py"/>
      <location filename="../../app/cardak/ui/screens/book/sheet.py"/>
      <location filename="../../app/cardak/ui/screens/daily/codes.py"/>
      <location filename="../../app/cardak/ui/screens/friends/chat_page.py"/>
      <location filename="../../app/cardak/ui/screens/friends/guest_controller.py"/>
      <location filename="../../app/cardak/ui/screens/friends/internet_sheet.py"/>
      <location filename="../../app/cardak/ui/screens/friends/invitation_panel.py"/>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <location filename="../../app/cardak/ui/screens/home/more.py"/>
      <location filename="../../app/cardak/ui/screens/lessons/start.py"/>
      <location filename="../../app/cardak/ui/screens/puzzles/drills.py"/>
      <location filename="../../app/cardak/ui/screens/puzzles/mistakes.py"/>
      <location filename="../../app/cardak/ui/selftest.py"/>
      <location filename="../../app/cardak/ui/shell/about.py"/>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <location filename="../../app/cardak/ui/shell/screen_as_text.py"/>
      <location filename="../../app/cardak/ui/shell/shortcuts.py"/>
      <location filename="../../app/cardak/ui/table/notebook.py"/>
      <location filename="../../app/cardak/ui/table/rules_sign.py"/>
      <location filename="../../app/cardak/ui/widgets/side_panel.py"/>
      <source>Close</source>
      <translation>Zamknij</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/seat.py"/>
      <location filename="../../app/cardak/ui/screens/friends/lobby.py"/>
      <source>Not ready after all</source>
      <translation>Jeszcze chwila</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/seat.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/sheets.py"/>
      <location filename="../../app/cardak/ui/screens/friends/lobby.py"/>
      <location filename="../../app/cardak/ui/screens/friends/standings.py"/>
      <location filename="../../app/cardak/ui/screens/play/tournament_lobby.py"/>
      <source>Ready</source>
      <translation>Gramy</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/seat.py"/>
      <location filename="../../app/cardak/ui/table/endings.py"/>
      <location filename="../../app/cardak/ui/table/screen.py"/>
      <source>The sums</source>
      <translation>Rozliczenie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/seat.py"/>
      <location filename="../../app/cardak/present/page_seat/sheets.py"/>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/page.py"/>
      <location filename="../../app/cardak/ui/table/notebook.py"/>
      <location filename="../../app/cardak/ui/table/screen.py"/>
      <source>Notebook</source>
      <translation>Notes</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/seat.py"/>
      <source>Shuffled by the host's computer. A browser cannot check it; guests in the app can.</source>
      <translation>Tasował komputer gospodarza. Przeglądarka tego nie sprawdzi; goście w aplikacji mogą.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/seat.py"/>
      <location filename="../../app/cardak/ui/table/endings.py"/>
      <source>Look at the table</source>
      <translation>Spójrz na stół</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/seat.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/table.py"/>
      <location filename="../../app/cardak/ui/table/endings.py"/>
      <source>Final places</source>
      <translation>Wyniki końcowe</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/seat.py"/>
      <location filename="../../app/cardak/ui/screens/friends/end_buttons.py"/>
      <location filename="../../app/cardak/ui/screens/league/board.py"/>
      <location filename="../../app/cardak/ui/screens/play/game_over.py"/>
      <location filename="../../app/cardak/ui/table/screen.py"/>
      <location filename="../../app/cardak/ui/views/ranking.py"/>
      <source>Standings</source>
      <translation>Tabela</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/seat.py"/>
      <location filename="../../app/cardak/ui/screens/friends/end_buttons.py"/>
      <location filename="../../app/cardak/ui/screens/play/game_over.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/page.py"/>
      <source>Another game</source>
      <translation>Jeszcze jedna gra</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/seat.py"/>
      <location filename="../../app/cardak/ui/screens/friends/end_buttons.py"/>
      <location filename="../../app/cardak/ui/screens/play/game_over.py"/>
      <source>Next game</source>
      <translation>Następna gra</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/page_seat/seat.py"/>
      <location filename="../../app/cardak/ui/table/hint_panel.py"/>
      <source>Ask the Master · %n left</source>
      <translation>
        <numerusform>Zapytaj Mistrza · %n</numerusform>
        <numerusform>Zapytaj Mistrza · %n</numerusform>
        <numerusform>Zapytaj Mistrza · %n</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/seat.py"/>
      <location filename="../../app/cardak/present/watching.py"/>
      <location filename="../../app/cardak/ui/screens/friends/controller.py"/>
      <source>Waiting for: {names}</source>
      <translation>Czekamy na: {names}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/seat.py"/>
      <location filename="../../app/cardak/ui/table/hint_panel.py"/>
      <source>The Master is thinking.</source>
      <translation>Mistrz myśli.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/seat.py"/>
      <location filename="../../app/cardak/ui/screens/friends/overlay.py"/>
      <source>You were away when the hand ended, and so have left this game.</source>
      <translation>Na końcu rozdania nie było cię przy stole, więc ta gra toczy się bez ciebie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/seat.py"/>
      <location filename="../../app/cardak/ui/screens/friends/overlay.py"/>
      <source>Out of time: {name}. The turn is played for them.</source>
      <translation>Koniec czasu: {name}. Ruch jest wykonywany automatycznie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/seat.py"/>
      <location filename="../../app/cardak/ui/screens/friends/overlay.py"/>
      <source>Ready, and waiting for you: {names}</source>
      <translation>Gotowi, czekają na ciebie: {names}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/sheets.py"/>
      <location filename="../../app/cardak/ui/screens/friends/seats.py"/>
      <source>Team {number}</source>
      <translation>Drużyna {number}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/sheets.py"/>
      <location filename="../../app/cardak/ui/screens/friends/seats.py"/>
      <source>Open seat</source>
      <translation>Wolne miejsce</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/sheets.py"/>
      <location filename="../../app/cardak/ui/screens/friends/lobby.py"/>
      <source>The game goes on when everybody is back. Missing: {names}</source>
      <translation>Gra ruszy, gdy wszyscy wrócą. Brakuje: {names}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/sheets.py"/>
      <location filename="../../app/cardak/ui/screens/friends/lobby.py"/>
      <source>You are dealt in again with the next game.</source>
      <translation>Od następnej gry znów dostaniesz karty.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/sheets.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/sheets.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/table.py"/>
      <location filename="../../app/cardak/ui/screens/friends/lobby.py"/>
      <source>The game starts when everybody is ready</source>
      <translation>Gra ruszy, gdy wszyscy będą gotowi</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/sheets.py"/>
      <location filename="../../app/cardak/ui/screens/friends/lobby.py"/>
      <source>Waiting for the seats to be filled.</source>
      <translation>Czekamy na zajęcie wszystkich miejsc.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/sheets.py"/>
      <location filename="../../app/cardak/ui/table/notebook.py"/>
      <source>Nothing is written until the first deal ends.</source>
      <translation>Zapis pojawi się po pierwszym rozdaniu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/sheets.py"/>
      <location filename="../../app/cardak/ui/models/notebook.py"/>
      <source>Points left</source>
      <translation>Zostało</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/sheets.py"/>
      <location filename="../../app/cardak/ui/models/notebook.py"/>
      <location filename="../../app/cardak/ui/models/scorebook.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/export.py"/>
      <source>Total</source>
      <translation>Razem</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/sheets.py"/>
      <location filename="../../app/cardak/ui/screens/friends/seats.py"/>
      <source>Computer: {level}</source>
      <translation>Komputer: {level}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/sheets.py"/>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/present/watching.py"/>
      <location filename="../../app/cardak/ui/screens/friends/seats.py"/>
      <source>Not connected</source>
      <translation>Brak połączenia</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/sheets.py"/>
      <location filename="../../app/cardak/ui/screens/friends/seats.py"/>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>At the table</source>
      <translation>Przy stole</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/sheets.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/sheets.py"/>
      <location filename="../../app/cardak/ui/screens/friends/seats.py"/>
      <source>Ready</source>
      <comment>state</comment>
      <translation>Przy stole</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/sheets.py"/>
      <location filename="../../app/cardak/ui/screens/friends/seats.py"/>
      <source>Not ready yet</source>
      <translation>Jeszcze się szykuje</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/screens/friends/joining.py"/>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <source>Join a table</source>
      <translation>Dołącz do stołu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/forms/player_name.py"/>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <source>Name</source>
      <translation>Imię</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/forms/player_name.py"/>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <source>Type a name first.</source>
      <translation>Najpierw wpisz imię.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/forms/player_name.py"/>
      <source>Portrait</source>
      <translation>Portret</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/forms/player_name.py"/>
      <source>Portrait {number}</source>
      <translation>Portret {number}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/screens/friends/invitation_panel.py"/>
      <source>Code</source>
      <translation>Kod</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/screens/friends/joining.py"/>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <source>Join</source>
      <translation>Dołącz</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/screens/friends/joining.py"/>
      <source>Watch</source>
      <comment>a game, without a seat</comment>
      <translation>Oglądaj</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Language</source>
      <translation>Język</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <source>Menu</source>
      <translation>Menu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <source>Leave the table</source>
      <translation>Odejdź od stołu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <source>Chime on my turn</source>
      <translation>Dzwonek, gdy moja kolej</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/screens/friends/chat.py"/>
      <location filename="../../app/cardak/ui/screens/friends/chat_page.py"/>
      <location filename="../../app/cardak/ui/screens/friends/overlay.py"/>
      <location filename="../../app/cardak/ui/screens/friends/public_table.py"/>
      <location filename="../../app/cardak/ui/screens/friends/table_mode.py"/>
      <source>Chat</source>
      <translation>Czat</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/table/talk_page.py"/>
      <source>Nobody has said anything yet.</source>
      <translation>Na razie wszyscy milczą.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/screens/friends/chat.py"/>
      <source>Say something</source>
      <translation>Napisz coś</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/screens/friends/chat.py"/>
      <source>Send</source>
      <translation>Wyślij</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/views/clock.py"/>
      <source>Clock</source>
      <translation>Zegar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/views/clock.py"/>
      <source>Time bank</source>
      <translation>Bank czasu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/table/clock.py"/>
      <source>Ten seconds left!</source>
      <translation>Zostało dziesięć sekund!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/screens/friends/guest_controller.py"/>
      <source>The link to the host is lost. Trying again…</source>
      <translation>Zerwane połączenie z gospodarzem. Próbujemy ponownie…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/screens/friends/guest_controller.py"/>
      <source>The host's table is closed. You will be back in as soon as it opens.</source>
      <translation>Stół gospodarza jest zamknięty. Wrócisz, gdy tylko się otworzy.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/views/accessible_list.py"/>
      <source>empty slot</source>
      <translation>puste miejsce</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <source>Whole meld</source>
      <translation>Cały układ</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <source>Move left</source>
      <translation>Przesuń w lewo</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <source>Move right</source>
      <translation>Przesuń w prawo</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/controls.py"/>
      <source>Take the card back</source>
      <translation>Cofnij kartę</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <source>Choose where it goes.</source>
      <translation>Wybierz, gdzie położyć.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <source>on turn</source>
      <translation>ma ruch</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/views/accessible_list.py"/>
      <source>new</source>
      <comment>a marked piece</comment>
      <translation>nowa</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/views/accessible_list.py"/>
      <source>advised</source>
      <comment>a marked piece</comment>
      <translation>polecana</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/views/accessible_list.py"/>
      <source>gone</source>
      <comment>a marked piece</comment>
      <translation>zabrana</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/views/accessible_list.py"/>
      <source>can be swapped for an okey</source>
      <translation>można wymienić na okeya</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/views/accessible_list.py"/>
      <source>fits a meld</source>
      <translation>pasuje do układu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/people.py"/>
      <source>Easy</source>
      <translation>Łatwy</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/people.py"/>
      <source>Medium</source>
      <translation>Średni</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/people.py"/>
      <source>Hard</source>
      <translation>Trudny</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/people.py"/>
      <source>Master</source>
      <comment>level</comment>
      <translation>Mistrz</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/people.py"/>
      <source>1st</source>
      <translation>1.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/people.py"/>
      <source>2nd</source>
      <translation>2.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/people.py"/>
      <source>3rd</source>
      <translation>3.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/people.py"/>
      <source>{place}th</source>
      <translation>{place}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/people.py"/>
      <source>Kerem</source>
      <translation>Kerem</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/people.py"/>
      <source>Leyla</source>
      <translation>Leyla</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/people.py"/>
      <source>Deniz</source>
      <translation>Deniz</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/people.py"/>
      <source>Selin</source>
      <translation>Selin</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/people.py"/>
      <source>Orhan</source>
      <translation>Orhan</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/people.py"/>
      <source>Aylin</source>
      <translation>Aylin</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/people.py"/>
      <source>Emre</source>
      <translation>Emre</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/people.py"/>
      <source>Defne</source>
      <translation>Defne</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/people.py"/>
      <source>Yusuf</source>
      <translation>Yusuf</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/people.py"/>
      <source>Melek</source>
      <translation>Melek</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/people.py"/>
      <source>Ozan</source>
      <translation>Ozan</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/album.py"/>
      <source>Up and away</source>
      <translation>W chmury</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/album.py"/>
      <source>Earn a Fantasy.</source>
      <translation>Zdobądź Fantazję.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/album.py"/>
      <source>Still dreaming</source>
      <translation>Sen trwa</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/album.py"/>
      <source>Earn two Fantasies running.</source>
      <translation>Zdobądź dwie Fantazje z rzędu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/album.py"/>
      <source>Full sail</source>
      <translation>Pod pełnymi żaglami</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/album.py"/>
      <source>Win all three boxes against a live hand.</source>
      <translation>Wygraj wszystkie trzy rzędy przeciw niespalonej ręce.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/album.py"/>
      <source>A heavy branch</source>
      <translation>Ciężka gałąź</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/album.py"/>
      <source>Make four of a kind in a live hand.</source>
      <translation>Ułóż karetę w niespalonej ręce.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/album.py"/>
      <source>The family ring</source>
      <translation>Rodowy pierścień</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/album.py"/>
      <source>Make a straight flush in a live hand.</source>
      <translation>Ułóż pokera w niespalonej ręce.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/album.py"/>
      <source>The golden pineapple</source>
      <translation>Złoty ananas</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/album.py"/>
      <source>Earn 20 points of royalties in one hand.</source>
      <translation>Zdobądź 20 punktów premii w jednej ręce.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/album.py"/>
      <source>Most royalties in a hand</source>
      <translation>Najwięcej premii w jednej ręce</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/display.py"/>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/replay.py"/>
      <source>Fantasy</source>
      <translation>Fantazja</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/display.py"/>
      <location filename="../../app/cardak/present/pineapple/page.py"/>
      <location filename="../../app/cardak/present/pineapple/public.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/boards.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/book/scores.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/sums.py"/>
      <source>Dead hand</source>
      <translation>Spalona ręka</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/display.py"/>
      <source>Fantasy if the hand lives</source>
      <translation>Fantazja, jeśli nie spalisz</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/display.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/replay.py"/>
      <source>points {points}</source>
      <translation>punkty {points}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/display.py"/>
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>out of kush</source>
      <translation>brak kush</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/display.py"/>
      <source>Hand {number} of {count}</source>
      <translation>Rozdanie {number} z {count}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/display.py"/>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <source>Fantasy hand</source>
      <translation>Fantazja</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/display.py"/>
      <source>round {number} of {count}</source>
      <translation>runda {number} z {count}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/display.py"/>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/setup.py"/>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <source>Tournament</source>
      <translation>Turniej</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/display.py"/>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <location filename="../../app/cardak/present/standings.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/sheets.py"/>
      <source>A point: {amount}</source>
      <translation>Punkt: {amount}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/drops.py"/>
      <source>Swap the two boxes</source>
      <translation>Zamień oba rzędy</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/drops.py"/>
      <source>Exchange the two cards</source>
      <translation>Zamień obie karty</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/drops.py"/>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>There is no room for that in this box.</source>
      <translation>W tym rzędzie nie ma na to miejsca.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <location filename="../../app/cardak/present/pineapple/page.py"/>
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/book/scores.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/controls.py"/>
      <source>Royalties</source>
      <translation>Premie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>This has no effect while Fantasy is off.</source>
      <translation>Nie działa, dopóki Fantazja jest wyłączona.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>This has no effect unless Fantasy is progressive.</source>
      <translation>Działa tylko przy Fantazji progresywnej.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>Progressive Pineapple</source>
      <translation>Ananas progresywny</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>No Fantasy</source>
      <translation>Bez Fantazji</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>Bottom pays most</source>
      <translation>Dół płaci więcej</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>Classic</source>
      <comment>Fantasy</comment>
      <translation>Klasyczna</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>Progressive</source>
      <translation>Progresywna</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>Off</source>
      <comment>Fantasy</comment>
      <translation>Brak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>Queens or better on top earn a hand of 14 cards.</source>
      <translation>Para dam lub więcej na górze daje rozdanie z 14 kartami.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>Queens earn 14 cards, kings 15, aces 16, three of a kind 17.</source>
      <translation>Damy dają 14 kart, króle 15, asy 16, trójka 17.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>Every hand is played in five rounds.</source>
      <translation>Każde rozdanie ma pięć rund.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>A strong top box earns an extra hand, with all its cards dealt at once.</source>
      <translation>Mocny górny rząd daje dodatkowe rozdanie, w którym wszystkie karty dostaje się naraz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>The middle repeats</source>
      <translation>Powtórka za środkowy rząd</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>In Fantasy, a full house or better in the middle also earns another.</source>
      <translation>W Fantazji ful lub lepszy układ w środkowym rzędzie też daje następną.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>A repeat keeps its cards</source>
      <translation>Powtórka z tą samą liczbą kart</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>A repeated Fantasy has as many cards as the one before it.</source>
      <translation>Powtórzona Fantazja ma tyle kart, ile poprzednia.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>The dealer stays</source>
      <translation>Rozdający zostaje</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>The deal does not move on for a Fantasy hand.</source>
      <translation>W rozdaniu z Fantazją rozdający się nie zmienia.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>Standard</source>
      <translation>Standardowe</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>The middle box pays twice as much as the bottom.</source>
      <translation>Środkowy rząd płaci dwa razy tyle co dolny.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>The bottom box pays twice as much as the middle.</source>
      <translation>Dolny rząd płaci dwa razy tyle co środkowy.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>A strong box collects the points in the table from each opponent.</source>
      <translation>Mocny rząd zbiera od każdego przeciwnika punkty według tabeli.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <source>Fantasy earned</source>
      <translation>Zdobyte Fantazje</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <source>Dead hands</source>
      <translation>Spalone ręce</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/book/scores.py"/>
      <source>All three boxes won</source>
      <translation>Wszystkie trzy rzędy</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <source>Royalties per hand</source>
      <translation>Premie na rozdanie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <source>A needless dead hand</source>
      <translation>Niepotrzebnie spalona ręka</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <source>Too much risk</source>
      <translation>Za duże ryzyko</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <source>Too much caution</source>
      <translation>Za duża ostrożność</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <source>Cards in the wrong boxes</source>
      <translation>Karty w złych rzędach</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <source>A weaker Fantasy board</source>
      <translation>Słabszy układ Fantazji</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <source>Pineapple</source>
      <translation>Ananas</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <source>2 or 3 players, tournaments</source>
      <translation>2–3 graczy, turnieje</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <source>{score}, with Fantasy</source>
      <translation>{score}, z Fantazją</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <source>Fantasy still to be played</source>
      <translation>Nierozegrana Fantazja</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <source>Dead hand</source>
      <comment>odds</comment>
      <translation>Spalona ręka</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <source>Fantasy</source>
      <comment>odds</comment>
      <translation>Fantazja</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <source>Royalties</source>
      <comment>odds</comment>
      <translation>Premie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <source>Hand {number}</source>
      <translation>Rozdanie {number}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <source>Time ran out. Cards that you had placed stayed; the rest went in as dealt.</source>
      <translation>Czas minął. Ułożone karty zostały, resztę dołożono w kolejności rozdania.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/moments.py"/>
      <location filename="../../app/cardak/present/pineapple/page.py"/>
      <location filename="../../app/cardak/present/pineapple/public.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/sums.py"/>
      <source>Showdown</source>
      <translation>Odkrycie kart</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/pineapple/moments.py"/>
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <source>Fantasy with %n cards</source>
      <translation>
        <numerusform>Fantazja z %n kartą</numerusform>
        <numerusform>Fantazja z %n kartami</numerusform>
        <numerusform>Fantazja z %n kartami</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/pineapple/moments.py"/>
      <source>Next you get %n cards at once</source>
      <translation>
        <numerusform>Teraz dostaniesz %n kartę naraz</numerusform>
        <numerusform>Teraz dostaniesz %n karty naraz</numerusform>
        <numerusform>Teraz dostaniesz %n kart naraz</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/moments.py"/>
      <source>Fantasy!</source>
      <translation>Fantazja!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/moments.py"/>
      <source>a tie</source>
      <translation>remis</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/moments.py"/>
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <source>In all: {name} {points}.</source>
      <translation>Razem: {name} {points}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/moments.py"/>
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <source>In all: even.</source>
      <translation>Razem: remis.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/moments.py"/>
      <source>{payer} pays {payee} {amount}.</source>
      <translation>{payer} płaci {amount}, a dostaje je {payee}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/moments.py"/>
      <source>You pay {payee} {amount}.</source>
      <translation>Płacisz {amount}, a dostaje je {payee}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/moments.py"/>
      <source>{payer} pays you {amount}.</source>
      <translation>{payer} płaci ci {amount}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/page.py"/>
      <source>Cards to place</source>
      <translation>Karty do położenia</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/page.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/views.py"/>
      <source>To be discarded</source>
      <translation>Do zrzucenia</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/page.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/controls.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/table.py"/>
      <source>Unseen cards</source>
      <translation>Niewidoczne</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/page.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/views.py"/>
      <source>Your boxes</source>
      <translation>Twoje rzędy</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/page.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/controls.py"/>
      <source>Confirm</source>
      <translation>Zatwierdź</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/page.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/controls.py"/>
      <source>Swap middle and bottom</source>
      <translation>Zamień środek z dołem</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/page.py"/>
      <location filename="../../app/cardak/present/tile_display.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/views.py"/>
      <source>Your discards</source>
      <translation>Twoje zrzutki</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/pineapple/page.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/unseen.py"/>
      <source>%n unseen cards</source>
      <translation>
        <numerusform>%n niewidoczna karta</numerusform>
        <numerusform>%n niewidoczne karty</numerusform>
        <numerusform>%n niewidocznych kart</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/page.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/book/scores.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/sums.py"/>
      <source>royalty {points}</source>
      <translation>premia {points}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/prompts.py"/>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>This hand is over.</source>
      <translation>To rozdanie już się skończyło.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/prompts.py"/>
      <source>Your Fantasy is dealt when the others have filled their boxes.</source>
      <translation>Dostaniesz Fantazję, gdy pozostali zapełnią rzędy.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/prompts.py"/>
      <source>{name} is placing cards.</source>
      <translation>{name} układa karty.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/prompts.py"/>
      <source>Put it in a glowing box.</source>
      <translation>Połóż w podświetlonym rzędzie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/prompts.py"/>
      <source>Move the cards as you like, then confirm.</source>
      <translation>Przełóż karty, jak chcesz, i zatwierdź.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/pineapple/prompts.py"/>
      <source>Fantasy! Place %n more cards. Tap several to move them together.</source>
      <translation>
        <numerusform>Fantazja! Połóż jeszcze %n kartę. Możesz zaznaczyć kilka naraz.</numerusform>
        <numerusform>Fantazja! Połóż jeszcze %n karty. Możesz zaznaczyć kilka naraz.</numerusform>
        <numerusform>Fantazja! Połóż jeszcze %n kart. Możesz zaznaczyć kilka naraz.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/pineapple/prompts.py"/>
      <source>Fantasy! Place %n more cards. Click several to move them together.</source>
      <translation>
        <numerusform>Fantazja! Połóż jeszcze %n kartę. Możesz zaznaczyć kilka naraz.</numerusform>
        <numerusform>Fantazja! Połóż jeszcze %n karty. Możesz zaznaczyć kilka naraz.</numerusform>
        <numerusform>Fantazja! Połóż jeszcze %n kart. Możesz zaznaczyć kilka naraz.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/pineapple/prompts.py"/>
      <source>Your turn: place %n cards.</source>
      <translation>
        <numerusform>Twój ruch: połóż %n kartę.</numerusform>
        <numerusform>Twój ruch: połóż %n karty.</numerusform>
        <numerusform>Twój ruch: połóż %n kart.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <source>Placed like this, your boxes cannot end in order. Another placement could still live.</source>
      <translation>Przy takim ułożeniu rzędy nie zachowają kolejności. Inne może jeszcze uratować rękę.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <source>This makes a dead hand</source>
      <translation>To spali rękę</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <source>Confirm anyway</source>
      <translation>Zatwierdź mimo to</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <source>Move the cards</source>
      <translation>Przełóż karty</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <source>Paid by every opponent, unless your hand is dead.</source>
      <translation>Płaci je każdy rywal, o ile twoja ręka nie jest spalona.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <source>Both hands are dead.</source>
      <translation>Obie ręce są spalone.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <source>All three boxes: {name} +{bonus}.</source>
      <translation>Wszystkie trzy rzędy: {name} +{bonus}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <source>Royalties: {both}.</source>
      <translation>Premie: {both}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <source>You pay {amount}.</source>
      <translation>Płacisz {amount}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <source>{name} pays {amount}.</source>
      <translation>{name} płaci {amount}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <source>{due} were due, but a payment is capped by the smaller stack ({name}: {held}).</source>
      <translation>Należało się {due}, ale nie płaci się ponad mniejszy stack ({name}: {held}).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <source>The whole sitting</source>
      <translation>Całe spotkanie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <source>all games: {points}</source>
      <translation>wszystkie gry: {points}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <source>%n buy-ins</source>
      <translation>
        <numerusform>%n wpisowe</numerusform>
        <numerusform>%n wpisowe</numerusform>
        <numerusform>%n wpisowych</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <source>The others played %n more hands without you.</source>
      <translation>
        <numerusform>Pozostali rozegrali bez ciebie jeszcze %n rozdanie.</numerusform>
        <numerusform>Pozostali rozegrali bez ciebie jeszcze %n rozdania.</numerusform>
        <numerusform>Pozostali rozegrali bez ciebie jeszcze %n rozdań.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/pineapple/turns.py"/>
      <source>{name} places %n cards.</source>
      <translation>
        <numerusform>{name} układa %n kartę.</numerusform>
        <numerusform>{name} układa %n karty.</numerusform>
        <numerusform>{name} układa %n kart.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/pineapple/turns.py"/>
      <source>You place %n cards.</source>
      <translation>
        <numerusform>Kładziesz %n kartę.</numerusform>
        <numerusform>Kładziesz %n karty.</numerusform>
        <numerusform>Kładziesz %n kart.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <location filename="../../app/cardak/present/setups.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Top box</source>
      <translation>Górny rząd</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>Middle box</source>
      <translation>Środkowy rząd</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>Bottom box</source>
      <translation>Dolny rząd</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>High card</source>
      <translation>Wysoka karta</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Pair</source>
      <comment>poker</comment>
      <translation>Para</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Two pair</source>
      <translation>Dwie pary</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Three of a kind</source>
      <translation>Trójka</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Straight</source>
      <translation>Strit</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Flush</source>
      <translation>Kolor</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Full house</source>
      <translation>Ful</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Four of a kind</source>
      <translation>Kareta</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Straight flush</source>
      <translation>Poker</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Royal flush</source>
      <translation>Poker królewski</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>{rank} high</source>
      <translation>Wysoka karta, {rank}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Pair of {ranks}</source>
      <translation>Para {ranks}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Two pair, {first} and {second}</source>
      <translation>Dwie pary, {first} i {second}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Three {ranks}</source>
      <translation>Trójka {ranks}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Straight to the {rank}</source>
      <translation>Strit do {rank:gen}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Flush to the {rank}</source>
      <translation>Kolor do {rank:gen}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Full house, {first} over {second}</source>
      <translation>Ful, {first} na {second}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Four {ranks}</source>
      <translation>Kareta {ranks}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Straight flush to the {rank}</source>
      <translation>Poker do {rank:gen}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>two</source>
      <translation>dwójka</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>twos</source>
      <comment>a pair of</comment>
      <translation>dwójek</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>three</source>
      <translation>trójka</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>threes</source>
      <comment>a pair of</comment>
      <translation>trójek</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>four</source>
      <translation>czwórka</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>fours</source>
      <comment>a pair of</comment>
      <translation>czwórek</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>five</source>
      <translation>piątka</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>fives</source>
      <comment>a pair of</comment>
      <translation>piątek</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>six</source>
      <translation>szóstka</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>sixes</source>
      <comment>a pair of</comment>
      <translation>szóstek</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>seven</source>
      <translation>siódemka</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>sevens</source>
      <comment>a pair of</comment>
      <translation>siódemek</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>eight</source>
      <translation>ósemka</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>eights</source>
      <comment>a pair of</comment>
      <translation>ósemek</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>nine</source>
      <translation>dziewiątka</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>nines</source>
      <comment>a pair of</comment>
      <translation>dziewiątek</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>ten</source>
      <translation>dziesiątka</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>tens</source>
      <comment>a pair of</comment>
      <translation>dziesiątek</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>jacks</source>
      <comment>a pair of</comment>
      <translation>waletów</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>queens</source>
      <comment>a pair of</comment>
      <translation>dam</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>kings</source>
      <comment>a pair of</comment>
      <translation>króli</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>aces</source>
      <comment>a pair of</comment>
      <translation>asów</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>This turn takes %n cards, and you have placed {placed}.</source>
      <translation>
        <numerusform>W tym ruchu trzeba położyć %n kartę, a na razie masz {placed}.</numerusform>
        <numerusform>W tym ruchu trzeba położyć %n karty, a na razie masz {placed}.</numerusform>
        <numerusform>W tym ruchu trzeba położyć %n kart, a na razie masz {placed}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Your boxes are full, and confirmed cards stay where they are.</source>
      <translation>Twoje rzędy są pełne, a zatwierdzone karty zostają na miejscu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>That card is not one of those to place.</source>
      <translation>To nie jest jedna z kart do położenia.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>A card goes into one box only.</source>
      <translation>Karta trafia tylko do jednego rzędu.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Like this: it keeps a flush open, with %n unseen cards of that suit.</source>
      <translation>
        <numerusform>O tak: zostaje szansa na kolor, a pasuje do niego %n niewidoczna karta.</numerusform>
        <numerusform>O tak: zostaje szansa na kolor, a pasują do niego %n niewidoczne karty.</numerusform>
        <numerusform>O tak: zostaje szansa na kolor, a pasuje do niego %n niewidocznych kart.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Like this: it reaches Fantasy about {fantasy}% of the time, and lives {alive}%.</source>
      <translation>O tak: szansa na Fantazję to około {fantasy}%, a na ocalenie ręki {alive}%.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Like this: it lives about {alive}% of the time, and the other way {fewer}%.</source>
      <translation>O tak: szansa na ocalenie ręki to około {alive}%, a inaczej {fewer}%.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Like this: about {royalties} more in royalties on average, and it lives {alive}% of the time.</source>
      <translation>O tak: premia średnio wyższa o {royalties}, a szansa na ocalenie ręki to {alive}%.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Like this: it is the safest, and lives about {alive}% of the time.</source>
      <translation>O tak jest najbezpieczniej: szansa na ocalenie ręki to około {alive}%.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Like this: it lives about {alive}% of the time, and safer ways score less.</source>
      <translation>O tak: szansa na ocalenie to około {alive}%, a ostrożniej zdobędziesz mniej.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Like this: the hand lives, with {royalties} in royalties.</source>
      <translation>O tak: ręka ocalona, a premie dają {royalties}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Like this: Fantasy, and {royalties} in royalties.</source>
      <translation>O tak: Fantazja, a do tego {royalties} w premiach.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Nothing can save this hand now. Better luck with the next.</source>
      <translation>Tej ręki nic już nie uratuje. Powodzenia w następnej.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Like this: Fantasy again, and {royalties} in royalties.</source>
      <translation>O tak: znów Fantazja, a do tego {royalties} w premiach.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Like this: it scores best, with {royalties} in royalties.</source>
      <translation>O tak: to daje najwięcej punktów, w tym {royalties} w premiach.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>dead hand</source>
      <translation>spalona ręka</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>boxes {points}</source>
      <translation>rzędy {points}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>all three {points}</source>
      <translation>wszystkie trzy {points}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>royalties {points}</source>
      <translation>premie {points}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>kush {amount}</source>
      <translation>kush {amount}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Into the top box</source>
      <translation>Do górnego rzędu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Into the middle box</source>
      <translation>Do środkowego rzędu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Into the bottom box</source>
      <translation>Do dolnego rzędu</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/setup.py"/>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <source>%n games</source>
      <translation>
        <numerusform>%n gra</numerusform>
        <numerusform>%n gry</numerusform>
        <numerusform>%n gier</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/setup.py"/>
      <source>No end</source>
      <translation>Bez limitu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Buy-in: {amount}</source>
      <translation>Wpisowe: {amount}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/places.py"/>
      <source>Your team wins!</source>
      <translation>Twoja drużyna wygrywa!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/places.py"/>
      <source>The other team wins</source>
      <translation>Wygrywa druga drużyna</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/places.py"/>
      <source>You share first place!</source>
      <translation>Dzielisz pierwsze miejsce!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/places.py"/>
      <location filename="../../app/cardak/present/standings.py"/>
      <source>You win!</source>
      <translation>Wygrywasz!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/places.py"/>
      <location filename="../../app/cardak/present/standings.py"/>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <source>You take {place} place</source>
      <translation>Zajmujesz {place} miejsce</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/places.py"/>
      <source>{place}, shared</source>
      <translation>{place} ex aequo</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/progress.py"/>
      <source>Deal {number} of {count}</source>
      <translation>Rozdanie {number} z {count}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/progress.py"/>
      <source>%n kush</source>
      <translation>
        <numerusform>%n kush</numerusform>
        <numerusform>%n kush</numerusform>
        <numerusform>%n kush</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/progress.py"/>
      <source>Game {number}</source>
      <translation>Gra {number}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/progress.py"/>
      <source>Game {number} of {count}</source>
      <translation>Gra {number} z {count}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/progress.py"/>
      <location filename="../../app/cardak/present/standings.py"/>
      <source>Tournament, round {number}</source>
      <translation>Turniej, runda {number}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/progress.py"/>
      <source>{deal} · you lead by {points}</source>
      <translation>{deal} · przewaga: {points}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/progress.py"/>
      <source>{deal} · you trail by {points}</source>
      <translation>{deal} · strata: {points}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/progress.py"/>
      <source>{limit} s + {bank} s</source>
      <translation>{limit} s + {bank} s</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/prompts.py"/>
      <source>{name} is away from the table.</source>
      <translation>{name} jest poza stołem.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/prompts.py"/>
      <source>This is probably your last draw.</source>
      <translation>To pewnie twoje ostatnie dobranie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rating.py"/>
      <source>On the way to Easy</source>
      <translation>W drodze do poziomu łatwego</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rating.py"/>
      <source>As good as Easy</source>
      <translation>Na poziomie łatwym</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rating.py"/>
      <source>Between Easy and Medium</source>
      <translation>Między łatwym a średnim</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rating.py"/>
      <source>As good as Medium</source>
      <translation>Na poziomie średnim</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rating.py"/>
      <source>Between Medium and Hard</source>
      <translation>Między średnim a trudnym</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rating.py"/>
      <source>As good as Hard</source>
      <translation>Na poziomie trudnym</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rating.py"/>
      <source>Between Hard and the Master</source>
      <translation>Między trudnym a Mistrzem</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rating.py"/>
      <source>As good as the Master</source>
      <translation>Na poziomie Mistrza</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>No league game together yet</source>
      <translation>Jeszcze bez wspólnej gry w lidze</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>%n wins</source>
      <translation>
        <numerusform>%n wygrana</numerusform>
        <numerusform>%n wygrane</numerusform>
        <numerusform>%n wygranych</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>%n losses</source>
      <translation>
        <numerusform>%n porażka</numerusform>
        <numerusform>%n porażki</numerusform>
        <numerusform>%n porażek</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>%n draws</source>
      <translation>
        <numerusform>%n remis</numerusform>
        <numerusform>%n remisy</numerusform>
        <numerusform>%n remisów</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>You: {record}</source>
      <translation>Ty: {record}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>Our first league game, dear! Have you eaten?</source>
      <translation>Nasza pierwsza gra w lidze! Może coś zjesz?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>{mine}–{yours} to me. You would play better if you ate.</source>
      <translation>{mine}:{yours} dla mnie. Trzeba więcej jeść, skarbie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>{yours}–{mine} to you. And after all my börek!</source>
      <translation>{yours}:{mine} dla ciebie. I to po moich börekach!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>{mine}–{yours}. Even, like two slices of cake.</source>
      <translation>{mine}:{yours}. Po równo, jak dwa kawałki ciasta.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>I keep beating you, dear. Is the tea too weak?</source>
      <translation>Ciągle z tobą wygrywam. Herbata za słaba?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>You again? I shall have to hide the sugar.</source>
      <translation>Znowu ty? Będę musiała schować cukier.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>Never mind, dear. Take some cake home.</source>
      <translation>Nie martw się, skarbie. Weź ciasta do domu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>Well played! I was watching the teapot.</source>
      <translation>Brawo! Ja pilnowałam czajnika.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>New on board? Hold on to something.</source>
      <translation>Pierwszy raz na pokładzie? Trzymaj się.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>{mine}–{yours} to me, and that is no fisherman's tale.</source>
      <translation>{mine}:{yours} dla mnie i to nie rybacka bajka.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>{yours}–{mine} to you. The tide always turns.</source>
      <translation>{yours}:{mine} dla ciebie. Wiatr jeszcze się odwróci.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>{mine}–{yours}. Dead calm. I hate a calm.</source>
      <translation>{mine}:{yours}. Flauta. Nie znoszę flauty.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>You swim into my net every time!</source>
      <translation>Za każdym razem wpadasz mi w sieci!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>You are the one that keeps getting away.</source>
      <translation>Jesteś tą rybą, co wciąż mi się zrywa.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>A fine catch! By morning it will be twice the size.</source>
      <translation>Piękny połów! Do rana urośnie dwa razy.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>Empty nets. Do not tell the harbour.</source>
      <translation>Puste sieci. Tylko nie mów nikomu w porcie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>A new customer! The first scoop is free.</source>
      <translation>Nowy klient! Pierwsza gałka gratis.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>{mine}–{yours} to Fehmi! Shall I put it on a sign?</source>
      <translation>{mine}:{yours} dla Fehmiego! Dać to na szyld?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>{yours}–{mine} to you. It is all part of the show.</source>
      <translation>{yours}:{mine} dla ciebie. To część przedstawienia.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>{mine}–{yours}. Half vanilla, half chocolate.</source>
      <translation>{mine}:{yours}. Pół waniliowe, pół czekoladowe.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>You reach for the cone, and again it is gone!</source>
      <translation>Sięgasz po rożek, a jego znowu nie ma!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>Again and again! I am melting over here.</source>
      <translation>Raz za razem! Już się topię.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>Ring the bell! This one goes to Fehmi.</source>
      <translation>Dzwońcie! Ta gra dla Fehmiego.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>You caught the cone! Nobody catches the cone.</source>
      <translation>Masz rożek! A przecież nikt go nie łapie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>I have ruled a fresh page for you.</source>
      <translation>Poliniowałem na tę okazję czystą stronę.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>The register shows {mine}–{yours} in my favour.</source>
      <translation>W rejestrze stoi {mine}:{yours} na moją korzyść.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>{yours}–{mine} in your favour. I have checked it twice.</source>
      <translation>{yours}:{mine} na moją niekorzyść. Sprawdziłem dwa razy.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>{mine}–{yours}. The books balance.</source>
      <translation>{mine}:{yours}. Bilans się zgadza.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>For our recent games I simply write “ditto”.</source>
      <translation>Przy ostatnich grach piszę po prostu „jak wyżej”.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>So many in a row. I am preparing an appeal.</source>
      <translation>Tyle razy z rzędu. Przygotowuję odwołanie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>Entered, stamped and filed under my name.</source>
      <translation>Wpisane, opieczętowane i na moje nazwisko.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>I record your win, with a steady hand.</source>
      <translation>Odnotowuję swoją porażkę pewną ręką.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>You, in the league! I shall have to tell everyone.</source>
      <translation>Ty w lidze! Muszę wszystkim powiedzieć.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>{mine}–{yours} to me. The coffee cup said so.</source>
      <translation>{mine}:{yours} dla mnie. Fusy tak mówiły.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>{yours}–{mine} to you. Lucky at the table, you know…</source>
      <translation>{yours}:{mine} dla ciebie. Kto ma szczęście w grze…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>{mine}–{yours}. What a well-matched pair we are!</source>
      <translation>{mine}:{yours}. Dobrana z nas para!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>All these defeats! You must be very lucky in love.</source>
      <translation>Tyle porażek! Za to w miłości ci się wiedzie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>The whole village is talking about how you beat me.</source>
      <translation>Cała wieś gada o tym, jak mnie ogrywasz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>I shall tell only three or four people.</source>
      <translation>Powiem tylko trzem, czterem osobom.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>I must have read the wrong cup.</source>
      <translation>Chyba wróżyłam z niewłaściwej filiżanki.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>Sit down. I play only as hard as the table asks.</source>
      <translation>Siadaj. Gram tylko tak mocno, jak stół wymaga.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>{mine}–{yours} to me. A young vine needs a few summers.</source>
      <translation>{mine}:{yours} dla mnie. Młoda winorośl potrzebuje czasu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>{yours}–{mine} to you. That is what a teacher hopes for.</source>
      <translation>{yours}:{mine} dla ciebie. O tym marzy nauczyciel.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>{mine}–{yours}. Now it becomes interesting.</source>
      <translation>{mine}:{yours}. Teraz robi się ciekawie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>A dry spell. That is when roots grow deep.</source>
      <translation>Susza. Wtedy korzenie rosną najgłębiej.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>Evening after evening. The vine is outgrowing its post.</source>
      <translation>Wieczór po wieczorze. Winorośl przerasta podporę.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>Look at that game again. It has something to tell you.</source>
      <translation>Przejrzyj tę grę jeszcze raz. Coś ci podpowie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>Good. I shall think about that on the way home.</source>
      <translation>Dobrze. Pomyślę o tym w drodze do domu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/sayings.py"/>
      <source>Good luck!</source>
      <translation>Powodzenia!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/sayings.py"/>
      <source>And to you!</source>
      <translation>Nawzajem!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/sayings.py"/>
      <source>Well played!</source>
      <translation>Dobre zagranie!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/sayings.py"/>
      <source>Thank you!</source>
      <translation>Dziękuję!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/sayings.py"/>
      <source>What luck you have!</source>
      <translation>Ale masz szczęście!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/sayings.py"/>
      <source>It is all skill.</source>
      <translation>To czysty kunszt.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/sayings.py"/>
      <source>Not my evening…</source>
      <translation>To nie mój wieczór…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/sayings.py"/>
      <source>Your turn will come.</source>
      <translation>Przyjdzie i twoja kolej.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/sayings.py"/>
      <source>Tea for everyone!</source>
      <translation>Herbata dla wszystkich!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/sayings.py"/>
      <source>Just what I needed!</source>
      <translation>Tego mi było trzeba!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/score_parts.py"/>
      <source>The opponents' average score</source>
      <translation>Średni wynik rywali</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/score_parts.py"/>
      <source>Others' luck and play</source>
      <translation>Szczęście i gra innych</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/score_parts.py"/>
      <source>Score for the deal</source>
      <translation>Wynik rozdania</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/score_parts.py"/>
      <location filename="../../app/cardak/ui/games/common/setup.py"/>
      <source>Partner and opponents</source>
      <translation>Partner i przeciwnicy</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/score_parts.py"/>
      <source>The other team's score</source>
      <translation>Wynik drugiej drużyny</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/score_parts.py"/>
      <source>The team's score</source>
      <translation>Wynik drużyny</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/score_parts.py"/>
      <source>Others, and time-outs</source>
      <translation>Inni i brak czasu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/score_parts.py"/>
      <source>Before the deal</source>
      <translation>Przed rozdaniem</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/score_parts.py"/>
      <source>Luck of the deal</source>
      <translation>Szczęście w rozdaniu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/score_parts.py"/>
      <source>Luck of the draws</source>
      <translation>Szczęście w doborze</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/score_parts.py"/>
      <source>Own choices</source>
      <translation>Własne wybory</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/score_parts.py"/>
      <source>{points} worse than the others</source>
      <translation>o {points} gorzej od pozostałych</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/score_parts.py"/>
      <source>{points} better than the others</source>
      <translation>o {points} lepiej od pozostałych</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/score_parts.py"/>
      <source>Result: {lead}</source>
      <translation>Wynik: {lead}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/score_parts.py"/>
      <source>Expected: {lead}</source>
      <translation>Prognoza: {lead}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setup_drops.py"/>
      <source>Back to the set</source>
      <translation>Odłóż do zestawu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/book/scores.py"/>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <location filename="../../app/cardak/ui/screens/review/screen.py"/>
      <location filename="../../app/cardak/ui/shell/context.py"/>
      <source>You</source>
      <translation>Ty</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>Opponent</source>
      <comment>analysis board</comment>
      <translation>Przeciwnik</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <source>Next player</source>
      <translation>Następny gracz</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <source>Previous player</source>
      <translation>Poprzedni gracz</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>Player opposite</source>
      <translation>Gracz naprzeciwko</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>Your hand</source>
      <comment>tiles or cards</comment>
      <translation>Twoja ręka</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <location filename="../../app/cardak/present/tile_display.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/replay.py"/>
      <location filename="../../app/cardak/ui/games/okey/replay.py"/>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Indicator</source>
      <translation>Wskaźnik</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>First upcard</source>
      <translation>Karta otwierająca</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>Taken and held</source>
      <translation>Wzięte zrzutki</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/setups.py"/>
      <source>%n tiles on the rack</source>
      <translation>
        <numerusform>%n kostka na stojaku</numerusform>
        <numerusform>%n kostki na stojaku</numerusform>
        <numerusform>%n kostek na stojaku</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <location filename="../../app/cardak/ui/table/cards.py"/>
      <source>hidden card</source>
      <translation>zakryta karta</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/setups.py"/>
      <source>%n more pieces are needed here.</source>
      <translation>
        <numerusform>Brakuje tu %n sztuki.</numerusform>
        <numerusform>Brakuje tu %n sztuk.</numerusform>
        <numerusform>Brakuje tu %n sztuk.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>Every turn leaves a discard.</source>
      <translation>Każda tura kończy się zrzutką.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/setups.py"/>
      <source>There are %n pieces too many here.</source>
      <translation>
        <numerusform>Tu jest o %n sztukę za dużo.</numerusform>
        <numerusform>Tu jest o %n sztuki za dużo.</numerusform>
        <numerusform>Tu jest o %n sztuk za dużo.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>Between moves a player has 5, 7, 9, 11 or 13 cards in the boxes, or none.</source>
      <translation>Między ruchami gracz ma w rzędach 5, 7, 9, 11 lub 13 kart albo żadnej.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>The set has no more of this piece: {piece}.</source>
      <translation>W zestawie nie ma takich więcej: {piece}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>This piece cannot lie here: {piece}.</source>
      <translation>Tu nie może leżeć: {piece}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>Read from the left, these tiles are not whole runs, groups or pairs.</source>
      <translation>Czytane od lewej, te kostki nie tworzą całych serii, grup ani par.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>These melds come to {total}, and an opening needs {needed}.</source>
      <translation>Te układy dają {total}, a do otwarcia trzeba {needed}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/setups.py"/>
      <source>An opening needs %n pairs.</source>
      <translation>
        <numerusform>Do otwarcia trzeba %n pary.</numerusform>
        <numerusform>Do otwarcia trzeba %n par.</numerusform>
        <numerusform>Do otwarcia trzeba %n par.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>So many discards would have emptied the stock.</source>
      <translation>Przy tylu zrzutkach stos już by się skończył.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>No order of legal moves leads to this table.</source>
      <translation>Żadne dozwolone ruchy nie prowadzą do takiej pozycji.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>There is no such tile or card: {text}.</source>
      <translation>Nie ma takiej kostki ani karty: {text}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>Move {count} cannot be played: {text}.</source>
      <translation>Ruchu {count} nie da się wykonać: {text}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>Copy a position first, on this board or from a friend’s message.</source>
      <translation>Najpierw skopiuj pozycję z tego stołu albo z wiadomości od znajomego.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>The text is cut short or has been changed. Copy the whole of it.</source>
      <translation>Tekst jest urwany albo zmieniony. Skopiuj go w całości.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>A part of the position is missing, or is of the wrong kind.</source>
      <translation>Brakuje części pozycji albo jest źle zapisana.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>It has a house rule that this Çardak does not know.</source>
      <translation>Zawiera zasadę domową, której ten Çardak nie zna.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>Its pieces, seats and moves do not fit together.</source>
      <translation>Ręce, miejsca i ruchy do siebie nie pasują.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>Best opening</source>
      <translation>Najlepsze otwarcie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>Best melds</source>
      <translation>Najlepsze układy</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>Best Fantasy</source>
      <translation>Najlepsza Fantazja</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/setups.py"/>
      <source>The best runs and groups come to {total}. The hand has %n pairs.</source>
      <translation>
        <numerusform>Najlepsze serie i grupy dają {total}. W ręce jest %n para.</numerusform>
        <numerusform>Najlepsze serie i grupy dają {total}. W ręce są %n pary.</numerusform>
        <numerusform>Najlepsze serie i grupy dają {total}. W ręce jest %n par.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>This hand can finish.</source>
      <translation>Tą ręką można skończyć.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/setups.py"/>
      <source>The best melds leave %n tiles loose.</source>
      <translation>
        <numerusform>Poza najlepszymi układami zostaje %n kostka.</numerusform>
        <numerusform>Poza najlepszymi układami zostają %n kostki.</numerusform>
        <numerusform>Poza najlepszymi układami zostaje %n kostek.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>After a discard, the least deadwood is {count}.</source>
      <translation>Po zrzutce wolne karty dają najmniej {count}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>The least deadwood is {count}.</source>
      <translation>Wolne karty dają najmniej {count}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>The most that this Fantasy pays in royalties is {count}.</source>
      <translation>Najwyższa premia w tej Fantazji to {count}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>No board stays in Fantasy.</source>
      <translation>Żadne ułożenie nie zostaje w Fantazji.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>The best board that stays in it pays {count}.</source>
      <translation>Najlepsze ułożenie, które w niej zostaje, daje {count}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/standings.py"/>
      <source>out</source>
      <translation>poza grą</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/standings.py"/>
      <source>Leisurely</source>
      <comment>tournament</comment>
      <translation>Spokojne</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/standings.py"/>
      <source>Regular</source>
      <comment>tournament</comment>
      <translation>Zwykłe</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/standings.py"/>
      <source>Turbo</source>
      <comment>tournament</comment>
      <translation>Turbo</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/standings.py"/>
      <source>The stake doubles every second round.</source>
      <translation>Stawka podwaja się co drugą rundę.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/standings.py"/>
      <source>The stake doubles every round.</source>
      <translation>Stawka podwaja się co rundę.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/standings.py"/>
      <source>The stake triples every round.</source>
      <translation>Stawka potraja się co rundę.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/standings.py"/>
      <source>The arbour's cup</source>
      <translation>Puchar altany</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/standings.py"/>
      <source>The biggest watermelon</source>
      <translation>Największy arbuz</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/standings.py"/>
      <source>Fehmi's ice cream</source>
      <translation>Lody od Fehmiego</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/standings.py"/>
      <source>Final standings</source>
      <translation>Tabela końcowa</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/standings.py"/>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <source>%n tables are still playing.</source>
      <translation>
        <numerusform>Gra jeszcze %n stół.</numerusform>
        <numerusform>Grają jeszcze %n stoły.</numerusform>
        <numerusform>Gra jeszcze %n stołów.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/tile_display.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/replay.py"/>
      <location filename="../../app/cardak/ui/games/okey/replay.py"/>
      <source>{name}'s discards</source>
      <translation>Zrzutki: {name}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/tile_display.py"/>
      <source>Last draw</source>
      <translation>Ostatnia</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/tile_display.py"/>
      <source>Okey is {tile}</source>
      <translation>Okey: {tile}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/tiles.py"/>
      <source>yellow {number}</source>
      <translation>żółta {number}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/tiles.py"/>
      <source>blue {number}</source>
      <translation>niebieska {number}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/tiles.py"/>
      <source>black {number}</source>
      <translation>czarna {number}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/tiles.py"/>
      <source>red {number}</source>
      <translation>czerwona {number}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/tiles.py"/>
      <source>okey</source>
      <translation>okey</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/tiles.py"/>
      <source>false joker</source>
      <translation>fałszywy joker</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/tiles.py"/>
      <source>This okey stands for the {tile}.</source>
      <translation>Ten okey zastępuje {tile:acc}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/tiles.py"/>
      <source>A false joker plays as the {tile}.</source>
      <translation>Fałszywy joker gra jako {tile}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/tiles.py"/>
      <source>The okey is wild. On your rack, a right click turns it over.</source>
      <translation>Okey zastępuje każdą kostkę. Na stojaku odwrócisz go prawym przyciskiem.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/tiles.py"/>
      <source>{seen} of {copies} seen</source>
      <translation>widać {seen} z {copies}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/watching.py"/>
      <location filename="../../app/cardak/ui/screens/friends/standings.py"/>
      <location filename="../../app/cardak/ui/screens/friends/table_mode.py"/>
      <source>First place: {names}</source>
      <translation>Pierwsze miejsce: {names}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/watching.py"/>
      <source>To move: {names}</source>
      <translation>Ruch: {names}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/lineup.py"/>
      <source>Who plays?</source>
      <translation>Kto gra?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/lineup.py"/>
      <location filename="../../app/cardak/ui/models/past_games.py"/>
      <location filename="../../app/cardak/ui/screens/friends/lobby.py"/>
      <location filename="../../app/cardak/ui/screens/history/page.py"/>
      <source>Level</source>
      <translation>Poziom</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/lineup.py"/>
      <location filename="../../app/cardak/ui/forms/looks.py"/>
      <location filename="../../app/cardak/ui/forms/rules/editor.py"/>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Done</source>
      <translation>Gotowe</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/looks.py"/>
      <source>Keepsakes in the album open the ones that are greyed out.</source>
      <translation>Wyszarzone odblokujesz pamiątkami z albumu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/looks.py"/>
      <location filename="../../app/cardak/ui/screens/album/screen.py"/>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Cloths, tiles and views</source>
      <translation>Sukna, kostki i widoki</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/looks.py"/>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Cloth</source>
      <translation>Sukno</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/looks.py"/>
      <source>Tile set</source>
      <translation>Zestaw kostek</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/looks.py"/>
      <source>View from the arbour</source>
      <translation>Widok z altany</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/forms/name_sheet.py"/>
      <source>Up to %n characters.</source>
      <translation>
        <numerusform>Najwyżej %n znak.</numerusform>
        <numerusform>Najwyżej %n znaki.</numerusform>
        <numerusform>Najwyżej %n znaków.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/player_name.py"/>
      <location filename="../../app/cardak/ui/screens/profile/player_list.py"/>
      <source>New player</source>
      <translation>Nowy gracz</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/player_name.py"/>
      <location filename="../../app/cardak/ui/screens/friends/portrait_button.py"/>
      <source>Name and portrait</source>
      <translation>Imię i portret</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/player_name.py"/>
      <source>Add</source>
      <translation>Dodaj</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/player_name.py"/>
      <location filename="../../app/cardak/ui/forms/rules/naming.py"/>
      <location filename="../../app/cardak/ui/forms/servers.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/setup.py"/>
      <source>Save</source>
      <translation>Zapisz</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/player_name.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/setup.py"/>
      <source>Another player has this name.</source>
      <translation>To imię jest już zajęte.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/puzzle_count.py"/>
      <location filename="../../app/cardak/ui/screens/puzzles/mistakes.py"/>
      <source>Puzzles</source>
      <translation>Zadania</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/forms/puzzle_count.py"/>
      <source>Puzzles · %n due</source>
      <translation>
        <numerusform>Zadania · czeka %n</numerusform>
        <numerusform>Zadania · czekają %n</numerusform>
        <numerusform>Zadania · czeka %n</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/editor.py"/>
      <source>Groups of rules</source>
      <translation>Grupy zasad</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/editor.py"/>
      <source>Back to the defaults</source>
      <translation>Przywróć domyślne</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/forms/rules/editor.py"/>
      <source>%n rules differ from the default.</source>
      <translation>
        <numerusform>Zmieniono %n zasadę.</numerusform>
        <numerusform>Zmieniono %n zasady.</numerusform>
        <numerusform>Zmieniono %n zasad.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/editor.py"/>
      <source>These are the default rules.</source>
      <translation>To są zasady domyślne.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/naming.py"/>
      <source>Name</source>
      <comment>of a preset</comment>
      <translation>Nazwa</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/naming.py"/>
      <source>Replace it</source>
      <comment>a preset</comment>
      <translation>Zastąp</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/naming.py"/>
      <source>Saving replaces your preset of this name.</source>
      <translation>Zapis zastąpi twój zestaw o tej nazwie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/naming.py"/>
      <source>Another preset has this name.</source>
      <translation>Inny zestaw ma już tę nazwę.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/naming.py"/>
      <source>Type a name for the preset first.</source>
      <translation>Najpierw wpisz nazwę zestawu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/presets.py"/>
      <source>Rename…</source>
      <translation>Zmień nazwę…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/presets.py"/>
      <location filename="../../app/cardak/ui/screens/profile/profiles.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/notebook_list.py"/>
      <source>Delete…</source>
      <translation>Usuń…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/presets.py"/>
      <source>Presets</source>
      <translation>Zestawy zasad</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/presets.py"/>
      <source>Save as a preset…</source>
      <translation>Zapisz jako zestaw…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/presets.py"/>
      <source>Import…</source>
      <translation>Importuj…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/presets.py"/>
      <source>Export…</source>
      <translation>Eksportuj…</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/forms/rules/presets.py"/>
      <source>%n files are left out…</source>
      <translation>
        <numerusform>Pominięto %n plik…</numerusform>
        <numerusform>Pominięto %n pliki…</numerusform>
        <numerusform>Pominięto %n plików…</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/presets.py"/>
      <source>Save as a preset</source>
      <translation>Zapisz jako zestaw</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/presets.py"/>
      <source>Rename the preset</source>
      <translation>Zmień nazwę zestawu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/presets.py"/>
      <source>Delete this preset: {name}?</source>
      <translation>Usunąć ten zestaw: {name}?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/presets.py"/>
      <source>The rules that you have chosen stay as they are.</source>
      <translation>Wybrane zasady pozostaną bez zmian.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/presets.py"/>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/notebook_list.py"/>
      <source>Delete</source>
      <translation>Usuń</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/presets.py"/>
      <source>Import a preset</source>
      <translation>Importuj zestaw</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/presets.py"/>
      <location filename="../../app/cardak/ui/forms/rules/sharing.py"/>
      <location filename="../../app/cardak/ui/screens/daily/codes.py"/>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>OK</source>
      <translation>OK</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/presets.py"/>
      <location filename="../../app/cardak/ui/screens/puzzles/mistakes.py"/>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>A file could not be opened</source>
      <translation>Nie udało się otworzyć pliku</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/sharing.py"/>
      <source>The preset could not be imported</source>
      <translation>Nie udało się zaimportować zestawu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/sharing.py"/>
      <source>Set up a game</source>
      <translation>Ustaw grę</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/sharing.py"/>
      <source>It is among the presets of {title}, under House rules when you set up a game.</source>
      <translation>Jest wśród zestawów gry {title}: przy ustawianiu gry otwórz Zasady domowe.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/sharing.py"/>
      <source>Preset imported: {name}</source>
      <translation>Zaimportowano zestaw: {name}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/sharing.py"/>
      <source>Export the preset</source>
      <translation>Eksportuj zestaw</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/sharing.py"/>
      <source>The preset could not be saved</source>
      <translation>Nie udało się zapisać zestawu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/sharing.py"/>
      <source>Anyone with Çardak can open this file to get the same rules.</source>
      <translation>Każdy, kto ma Çardak, otworzy ten plik i dostanie te same zasady.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/sharing.py"/>
      <source>The preset is exported</source>
      <translation>Zestaw wyeksportowany</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/sharing.py"/>
      <source>This file holds no house rules.</source>
      <translation>Ten plik nie zawiera zasad domowych.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/sharing.py"/>
      <source>There is a mistake in the file.</source>
      <translation>W pliku jest błąd.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/servers.py"/>
      <source>Games over the internet go through two Magic Wormhole servers. Leave a field empty for the public one. A host and their guests must meet at the same server.</source>
      <translation>Gry przez internet idą przez dwa serwery Magic Wormhole. Zostaw pole puste, aby użyć publicznego. Gospodarz i goście muszą spotkać się na tym samym serwerze.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/servers.py"/>
      <source>Internet servers</source>
      <translation>Serwery internetowe</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/servers.py"/>
      <source>Where players meet (mailbox)</source>
      <translation>Gdzie spotykają się gracze (mailbox)</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/servers.py"/>
      <source>What carries the game (relay)</source>
      <translation>Którędy idzie gra (relay)</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/servers.py"/>
      <source>{variable} is set, and counts instead.</source>
      <translation>Zamiast tego pola obowiązuje zmienna {variable}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/setup.py"/>
      <source>Your partner is the player opposite you.</source>
      <translation>Twój partner siedzi naprzeciw ciebie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/setup.py"/>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/setup.py"/>
      <source>Change the rules…</source>
      <translation>Zmień zasady…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/setup.py"/>
      <location filename="../../app/cardak/ui/screens/friends/lobby.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/setup.py"/>
      <source>Start</source>
      <translation>Zacznij</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/setup.py"/>
      <source>Choose who plays…</source>
      <translation>Wybierz graczy…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Keep tiles with two ways to grow</source>
      <translation>Trzymaj kostki otwarte z obu stron</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <source>High tiles cost no more than low ones, so only ask how many tiles would help you. Look in the discards to see whether they are gone.</source>
      <translation>Wysokie kostki nie kosztują więcej niż niskie, więc liczy się tylko to, ile kostek ci pomoże. Sprawdź w zrzutkach, czy już nie zeszły.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Either of these makes a meld.</source>
      <translation>Każda z tych dwóch daje układ.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Only this one does.</source>
      <translation>Tu pasuje tylko ta jedna.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <source>When to wait for the okey</source>
      <translation>Kiedy czekać na zakończenie okeyem</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <source>If your hand is complete and the okey only lengthens a meld, one more tile frees it and doubles your finish. Wait when many tiles would do and the deal is young. Finish at once when the stock is low, or when 2 points win you the game.</source>
      <translation>Jeśli ręka jest gotowa, a okey tylko wydłuża układ, jeszcze jedna kostka go uwolni i podwoi zakończenie. Czekaj, gdy pasuje wiele kostek, a rozdanie dopiero się zaczęło. Kończ od razu, gdy stos się wyczerpuje albo 2 punkty dają ci wygraną.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <source>With any of these you can throw the okey.</source>
      <translation>Z każdą z tych kostek zakończysz okeyem.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <source>When to go for pairs</source>
      <translation>Kiedy grać na pary</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <source>Pairs count double, but each single tile waits for just one twin. Go for them when you are dealt five or so, counting an okey as one.</source>
      <translation>Pary liczą się podwójnie, ale każda pojedyncza kostka czeka na jednego tylko bliźniaka. Graj na nie, gdy z rozdania masz ich około pięciu, licząc okeya za jedną.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <source>%n pairs are still missing.</source>
      <translation>
        <numerusform>Brakuje jeszcze %n pary.</numerusform>
        <numerusform>Brakuje jeszcze %n par.</numerusform>
        <numerusform>Brakuje jeszcze %n par.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Do not feed the player on your right</source>
      <translation>Nie dokarmiaj gracza po prawej</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <source>Only that player can take your discard. Remember what they take, and hold back the tiles near it. What they have thrown away or passed over is usually safe.</source>
      <translation>Tylko ten gracz może wziąć twoją zrzutkę. Pamiętaj, co bierze, i wstrzymuj sąsiednie kostki. To, co zrzucił albo przepuścił, zwykle jest bezpieczne.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>A take shows what you collect</source>
      <translation>Wzięta kostka zdradza, co zbierasz</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <source>Everybody sees the tile that you take. Take one that completes a meld; for less than that, a draw is often as good and tells nothing.</source>
      <translation>Wszyscy widzą, którą kostkę bierzesz. Bierz tę, która dopełnia układ; w innym razie dobranie ze stosu bywa równie dobre i niczego nie zdradza.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <source>Drawing before showing</source>
      <translation>Dobieranie przed pokazaniem</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <source>Look at the indicator before your first move. Once you have drawn or taken, it is too late to show its twin.</source>
      <translation>Przed pierwszym ruchem spójrz na wskaźnik. Po dobraniu lub wzięciu kostki jest za późno, by pokazać bliźniaka.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <source>Running on past the 1</source>
      <translation>Ciągnięcie serii za jedynkę</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <source>After the 13, the 1 ends the run. It cannot join the 13 to the 2.</source>
      <translation>Po 13 jedynka kończy serię. Nie łączy 13 z 2.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>Nothing follows that 1.</source>
      <translation>Po tej jedynce nic już nie idzie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>The 1 follows the 13.</source>
      <translation>Po 13 idzie 1.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Taking the star for a joker</source>
      <translation>Gwiazdka brana za jokera</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>The wild tile is the okey, which has a golden face here. The star only fills in for the okey's own number.</source>
      <translation>Dowolną kostkę zastępuje okey, który tutaj jest złoty. Gwiazdka zajmuje tylko miejsce kostki, która została okeyem.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/common/book_tiles.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>The false joker is a blue 10.</source>
      <translation>Fałszywy joker to niebieska 10.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/common/book_tiles.py"/>
      <source>Three colours.</source>
      <translation>Trzy kolory.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <source>Making only threes</source>
      <translation>Układanie samych trójek</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <source>Four melds of three leave two tiles over, and two tiles are no meld. Fourteen tiles need two melds of four, or one of five.</source>
      <translation>Po czterech układach po trzy zostają dwie kostki, a to nie układ. Czternaście kostek wymaga dwóch układów po cztery albo jednego z pięciu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <source>Two tiles are loose.</source>
      <translation>Dwie kostki są wolne.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <source>Discarding instead of finishing</source>
      <translation>Zrzutka zamiast zakończenia</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <source>The last tile goes on the indicator. On your own pile it is an ordinary discard, and the deal goes on.</source>
      <translation>Ostatnią kostkę kładzie się na wskaźniku. Na twoich zrzutkach to zwykła zrzutka i rozdanie trwa dalej.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>Tiles and the deal</source>
      <translation>Kostki i rozdanie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>Melds</source>
      <translation>Układy</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>A turn</source>
      <translation>Ruch</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>Finishing</source>
      <comment>chapter</comment>
      <translation>Zakończenie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>Scoring</source>
      <translation>Punktacja</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Worked scores</source>
      <translation>Przykłady punktacji</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>If you know 101</source>
      <translation>Różnice wobec 101</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>The aim</source>
      <translation>Cel gry</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>Be the first with all 14 tiles of your rack in runs and groups, or in seven pairs. Each finish takes points from the others, and the highest total wins.</source>
      <translation>Ułóż przed innymi wszystkie 14 kostek na stojaku w serie i grupy albo w siedem par. Każde zakończenie odbiera punkty pozostałym, a wygrywa ten, komu zostanie ich najwięcej.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>The tiles</source>
      <translation>Kostki</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>There are 106: the numbers 1 to 13 in yellow, blue, black and red, twice each, and two false jokers with a star. Two to four people play, counter-clockwise.</source>
      <translation>Kostek jest 106: liczby od 1 do 13 w kolorze żółtym, niebieskim, czarnym i czerwonym, każda dwa razy, oraz dwa fałszywe jokery z gwiazdką. Grają od dwóch do czterech osób, przeciwnie do ruchu wskazówek zegara.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>The deal</source>
      <translation>Rozdanie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>The starter gets 15 tiles and the others 14. One tile is turned up as the indicator; a false joker is passed over and stays in the stock. With four players that leaves 48 tiles to draw. The first starter is chosen by chance, and the start moves on one seat with each deal.</source>
      <translation>Zaczynający dostaje 15 kostek, pozostali po 14. Jedną kostkę odkrywa się jako wskaźnik; fałszywego jokera pomija się i zostaje on w stosie. Przy czterech graczach do dobierania zostaje 48 kostek. Pierwszego zaczynającego wskazuje los, a potem zaczyna się po kolei.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>Words that you will hear</source>
      <translation>Słowa, które usłyszysz</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>In Turkey this game is düz okey, plain Okey. The rack is the ıstaka, a tile is a taş, the indicator is the gösterge and a false joker a sahte okey. A meld is a per and a pair a çift. To finish with the okey is okey atmak, and to wait for that is okeye dönmek.</source>
      <translation>W Turcji ta gra to düz okey, czyli zwykły okey. Stojak to ıstaka, kostka to taş, wskaźnik to gösterge, a fałszywy joker to sahte okey. Układ to per, a para to çift. Zakończyć okeyem to okey atmak, a czekać na to – okeye dönmek.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>Runs</source>
      <comment>melds</comment>
      <translation>Serie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>A run is three or more numbers in a row, all of one colour. A 1 may come before the 2 or after the 13, where it ends the run.</source>
      <translation>Seria to trzy lub więcej kolejnych liczb jednego koloru. Jedynka może stać przed 2 albo po 13 i wtedy kończy serię.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>One colour, in a row.</source>
      <translation>Jeden kolor, po kolei.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>The colours are mixed.</source>
      <translation>Kolory są różne.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>Pairs</source>
      <comment>melds</comment>
      <translation>Pary</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>A pair is two tiles of the same colour and number, or an okey with any tile. Pairs count only in a hand of seven pairs.</source>
      <translation>Para to dwie kostki o tym samym kolorze i liczbie albo okey z dowolną kostką. Pary liczą się tylko wtedy, gdy jest ich siedem.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>Two tiles alike.</source>
      <translation>Dwie takie same kostki.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>A tile and an okey.</source>
      <translation>Kostka i okey.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>Two okeys are a pair.</source>
      <translation>Dwa okeye to też para.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Draw and discard</source>
      <translation>Dobierz i zrzuć</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>First draw from the stock, or take the last discard of the player on your left; the starter skips this on the first turn. Then discard one tile to your right, or finish. Nothing goes on the table before the end, and no discard is penalised.</source>
      <translation>Najpierw dobierz ze stosu albo weź ostatnią zrzutkę gracza z lewej; zaczynający pomija to w pierwszym ruchu. Potem zrzuć jedną kostkę na prawo albo zakończ. Do końca rozdania niczego się nie wykłada, a za zrzutki nie ma kar.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>Taking a discard</source>
      <translation>Branie zrzutki</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>You may take any discard, and keep it as long as you like. You may not throw it away in the same turn, unless you hold its twin or finish with it.</source>
      <translation>Możesz wziąć każdą zrzutkę i trzymać ją, jak długo chcesz. Nie wolno jej zrzucić w tym samym ruchu, chyba że masz jej bliźniaka albo nią kończysz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>Showing the indicator's twin</source>
      <translation>Pokazanie bliźniaka wskaźnika</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>If you were dealt the indicator's twin, you may show it before you first draw or take; as the starter, before your first discard. The tile stays on your rack, and the others lose a point whoever wins the deal.</source>
      <translation>Jeśli masz z rozdania bliźniaka wskaźnika, możesz go pokazać, zanim pierwszy raz dobierzesz lub weźmiesz kostkę, a gdy zaczynasz – przed pierwszą zrzutką. Kostka zostaje na stojaku, a pozostali tracą po punkcie, ktokolwiek wygra rozdanie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>Each of the others loses {figure}.</source>
      <translation>Pozostali tracą po {figure}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>The colour must match too.</source>
      <translation>Kolor też musi się zgadzać.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>When the stock is empty</source>
      <translation>Gdy stos się skończy</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>The next player may take the last discard, but only to finish. Otherwise they pass, and the deal ends with no winner. So does a deal that reaches 400 turns.</source>
      <translation>Następny gracz może wziąć ostatnią zrzutkę, ale tylko po to, by zakończyć. Inaczej pasuje i rozdanie kończy się bez zwycięzcy. Tak samo kończy się rozdanie, które dojdzie do 400 ruchów.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>With runs and groups</source>
      <translation>Seriami i grupami</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>When 14 of your 15 tiles are in runs and groups, put the last one on the indicator. Your rack turns round for all to see. The table refuses a false finish, at no cost, and says what is loose.</source>
      <translation>Gdy 14 z 15 kostek tworzy serie i grupy, połóż ostatnią na wskaźniku. Twój stojak obróci się do wszystkich. Błędnego zakończenia stół nie przyjmie, ale nie ukarze, i powie, które kostki są wolne.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>The last three are no meld.</source>
      <translation>Ostatnie trzy to nie układ.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>With seven pairs</source>
      <translation>Siedmioma parami</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>Seven pairs finish too, and count double. Pairs never mix with runs and groups. A hand that can be read both ways counts as pairs.</source>
      <translation>Siedem par też kończy i liczy się podwójnie. Par nie łączy się z seriami ani grupami. Ręka, którą da się odczytać na oba sposoby, liczy się jako pary.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>Pairs and runs do not mix.</source>
      <translation>Par nie łączy się z seriami.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>With the okey</source>
      <translation>Okeyem</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>If your last discard is an okey, the finish counts double; a false joker is an ordinary tile here too. Nobody has to finish, so you may play on and wait for this. An okey inside a meld doubles nothing.</source>
      <translation>Jeśli ostatnią zrzutką jest okey, zakończenie liczy się podwójnie; fałszywy joker i tu jest zwykłą kostką. Nikt nie musi kończyć, więc możesz grać dalej i na to czekać. Okey w układzie niczego nie podwaja.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>What is the same</source>
      <translation>Co jest takie samo</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>The tiles, the indicator, the okey, the false jokers and the direction of play are those of 101 Okey.</source>
      <translation>Kostki, wskaźnik, okey, fałszywe jokery i kierunek gry są takie jak w Okeyu 101.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>What is different</source>
      <translation>Co jest inaczej</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>By the default rules of both games:</source>
      <translation>Według domyślnych zasad obu gier:</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>A run here, but not in 101.</source>
      <translation>Tu to seria, w 101 nie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>A pair here, but not in 101.</source>
      <translation>Tu to para, w 101 nie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>You hold 14 tiles, not 21, and two or three can play as well as four.</source>
      <translation>Masz 14 kostek, a nie 21, i grać można nie tylko w czworo, ale też w dwoje lub troje.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>There is no opening, adding or swapping. Your melds stay on your rack.</source>
      <translation>Nie ma otwierania, dokładania ani wymiany. Układy zostają na stojaku.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>You may take a discard without using it at once.</source>
      <translation>Wziętej zrzutki nie trzeba od razu użyć.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>No discard is penalised, not even an okey.</source>
      <translation>Za żadną zrzutkę nie ma kary, nawet za okeya.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>It takes seven pairs to finish, where five pairs open in 101.</source>
      <translation>Do zakończenia trzeba siedmiu par, a w 101 otwiera pięć.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>The tiles that you are left with cost nothing, whatever their numbers.</source>
      <translation>Kostki, które ci zostaną, nic nie kosztują, bez względu na liczby.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>Showing the indicator's twin is part of the game, and not a house rule.</source>
      <translation>Pokazanie bliźniaka wskaźnika to część gry, a nie zasada domowa.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>Points count down from 20, and the highest total wins.</source>
      <translation>Punkty odlicza się od 20 w dół i wygrywa najwyższa suma.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <source>What the others lose</source>
      <translation>Co tracą pozostali</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <source>Everybody starts with 20 points, and nobody gains any. When you finish or show, each of the others loses, whatever is on their rack:</source>
      <translation>Każdy zaczyna z 20 punktami i nikt ich nie zyskuje. Gdy kończysz lub pokazujesz bliźniaka, każdy z pozostałych, cokolwiek ma na stojaku, traci:</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <source>2 for a finish.</source>
      <translation>2 za zakończenie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <source>4 if your last discard is an okey, or if you have seven pairs.</source>
      <translation>4 za zakończenie okeyem albo siedmioma parami.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <source>8 for seven pairs with an okey last.</source>
      <translation>8 za siedem par z okeyem na końcu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <source>1 for the indicator's twin, even if somebody else finishes, or nobody.</source>
      <translation>1 za bliźniaka wskaźnika, nawet gdy zakończy ktoś inny albo nikt.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <source>The indicator's colour</source>
      <translation>Kolor wskaźnika</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <source>Some tables double a deal under a red or black indicator. The default rules do not.</source>
      <translation>Przy niektórych stołach rozdanie z czerwonym lub czarnym wskaźnikiem liczy się podwójnie. Domyślnie kolor nie ma znaczenia.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <source>A plain finish costs {figure}.</source>
      <translation>Zwykłe zakończenie kosztuje {figure}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>The whole game</source>
      <translation>Cała gra</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <source>A game is one deal, or ends after the deal in which a total reaches 0 or less. The most points left win, and equal totals share a place.</source>
      <translation>Gra to jedno rozdanie albo kończy się po rozdaniu, w którym czyjaś suma spadnie do 0 lub niżej. Wygrywa ten, komu zostało najwięcej, a równe sumy dzielą miejsce.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>A plain finish</source>
      <translation>Zwykłe zakończenie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <source>In the first deal you finish with a blue 2. Your okey is in a run.</source>
      <translation>W pierwszym rozdaniu kończysz niebieską 2. Twój okey jest w serii.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <source>The twin, and the okey last</source>
      <translation>Bliźniak i okey na końcu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <source>Cavit shows the indicator's twin, and then you finish with the okey.</source>
      <translation>Cavit pokazuje bliźniaka wskaźnika, a potem ty kończysz okeyem.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <source>Nobody finishes, but the twin that Fehmi showed still counts.</source>
      <translation>Nikt nie kończy, ale bliźniak pokazany przez Fehmiego i tak się liczy.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <source>The last deal</source>
      <translation>Ostatnie rozdanie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <source>Late in a game you finish with seven pairs and the okey. Bedia Hanım falls below 0, so the game ends, and you have won it.</source>
      <translation>Pod koniec gry kończysz siedmioma parami i okeyem. Pani Bedia spada poniżej 0, więc gra się kończy, a ty wygrywasz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/book/scores.py"/>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Cavit</source>
      <translation>Cavit</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/book/scores.py"/>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Fehmi</source>
      <translation>Fehmi</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Bedia Hanım</source>
      <translation>Pani Bedia</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <source>Did not finish.</source>
      <translation>Bez zakończenia.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <source>Finished.</source>
      <translation>Zakończenie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <source>Showed the twin.</source>
      <translation>Pokazany bliźniak.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/controls.py"/>
      <location filename="../../app/cardak/ui/games/okey/controls.py"/>
      <source>Show the indicator's twin</source>
      <translation>Pokaż bliźniaka wskaźnika</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/gauge.py"/>
      <source>How many tiles you still need, for runs and groups or for seven pairs.</source>
      <translation>Ilu kostek brakuje ci do serii i grup albo do siedmiu par.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/help.py"/>
      <location filename="../../app/cardak/ui/games/gin/help.py"/>
      <location filename="../../app/cardak/ui/games/okey/help.py"/>
      <source>Drawing</source>
      <translation>Dobieranie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/help.py"/>
      <source>Drag from the stock or the left pile to any slot, or just click it. Keys: D draws, T takes, S shows the twin, and B passes when the stock is empty.</source>
      <translation>Przeciągnij kostkę ze stosu lub z lewej na dowolne miejsce albo po prostu ją kliknij. Klawisze: D dobiera, T bierze, S pokazuje bliźniaka, B pasuje przy pustym stosie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/help.py"/>
      <source>Drag tiles anywhere, at any time. The mark under a meld moves it whole; so does dragging with Shift. R and P sort, and V turns an okey over.</source>
      <translation>Przesuwaj kostki, gdzie i kiedy chcesz. Znacznik pod układem przenosi go w całości, tak jak przeciąganie z Shiftem. R i P sortują, V odwraca okeya.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/help.py"/>
      <location filename="../../app/cardak/ui/games/okey/help.py"/>
      <source>Playing a tile</source>
      <translation>Zagranie kostki</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/help.py"/>
      <source>Drag it to your pile, or double-click it, to discard. To finish, put your last tile on the indicator, or press F.</source>
      <translation>Aby zrzucić kostkę, przeciągnij ją na swoje zrzutki lub kliknij dwukrotnie. Aby skończyć, połóż ostatnią na wskaźniku lub naciśnij F.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>The okey, showing the twin, melds, seven pairs, finishing and waiting for the okey.</source>
      <translation>Okey, pokazanie bliźniaka, układy, siedem par, zakończenie i czekanie z okeyem.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>Welcome! This is your rack. Be the first to have 14 tiles in melds, and the deal is yours. Until then, nothing goes on the table.</source>
      <translation>Witaj! To twój stojak. Ułóż 14 kostek w układy przed innymi, a rozdanie jest twoje. Wcześniej niczego się nie wykłada.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>The indicator is the blue 4. The tile one above it, the blue 5, is this deal's okey: it is wild. And you hold one!</source>
      <translation>Wskaźnik to niebieska 4. Kostka o jeden wyższa, niebieska 5, jest w tym rozdaniu okeyem: zastępuje każdą inną. I masz jedną!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>You also hold the other blue 4, the indicator's twin. Show it before your first move, and each of the others loses {twin}.</source>
      <translation>Masz też drugą niebieską 4, bliźniaka wskaźnika. Pokaż go przed pierwszym ruchem, a pozostali stracą po {twin}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>Press Show the twin (S).</source>
      <translation>Naciśnij „Pokaż bliźniaka” (S).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>There are two kinds of meld. A run is three or more numbers in a row, of one colour.</source>
      <translation>Są dwa rodzaje układów. Seria to trzy lub więcej kolejnych liczb jednego koloru.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <location filename="../../app/cardak/ui/games/common/book_tiles.py"/>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>A group is three or four tiles of one number, each of a different colour.</source>
      <translation>Grupa to trzy lub cztery kostki z tą samą liczbą, każda w innym kolorze.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>The star is a false joker. It is not wild: it only plays as the blue 5. Make a run of it with the blue 4 and 6.</source>
      <translation>Gwiazdka to fałszywy joker. Nie zastępuje dowolnej kostki: gra tylko jako niebieska 5. Ułóż z niego serię z niebieską 4 i 6.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>Drag the blue 6 next to the star, or press Runs (R).</source>
      <translation>Przeciągnij niebieską 6 obok gwiazdki lub naciśnij „Serie” (R).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Click the stock, or drag a tile from it (D).</source>
      <translation>Kliknij stos lub przeciągnij z niego kostkę (D).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Drag the marked tile to your pile, or double-click it (X).</source>
      <translation>Przeciągnij zaznaczoną kostkę na swoje zrzutki lub kliknij dwa razy (X).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>Drag the marked tile along the arrow, or press Runs (R).</source>
      <translation>Przeciągnij zaznaczoną kostkę za strzałką lub naciśnij „Serie” (R).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>Every turn ends with a discard. You start with one tile more, so you draw none. The yellow 11 goes with nothing: let it go.</source>
      <translation>Każdy ruch kończy się zrzutką. Zaczynasz z jedną kostką więcej, więc nie dobierasz. Żółta 11 do niczego nie pasuje: zrzuć ją.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>You may always take the discard on your left. Fehmi threw the red 1, and a 1 may follow the 13: 12-13-1 is a run!</source>
      <translation>Zrzutkę z lewej wolno wziąć zawsze. Fehmi zrzucił czerwoną 1, a jedynka może iść po 13: 12-13-1 to seria!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>Click the red 1, or drag it to your rack (T).</source>
      <translation>Kliknij czerwoną 1 lub przeciągnij ją na stojak (T).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>Put the red 1 after the 13. It ends the run: no 2 can come after it.</source>
      <translation>Połóż czerwoną 1 za 13. Na niej seria się kończy: 2 już dalej nie idzie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>Four melds already. Now discard the blue 10.</source>
      <translation>Masz już cztery układy. Teraz zrzuć niebieską 10.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>This shows how far you are from a finish, by melds and by pairs. One tile to go!</source>
      <translation>Tu widać, ile brakuje ci do końca: układami i parami. Jeszcze jedna kostka!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Fehmi's discard is of no use this time, so your turn starts at the stock.</source>
      <translation>Zrzutka Fehmiego tym razem się nie przyda, więc zaczynasz od stosu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>The red 2 cannot follow 13-1, but it makes a group of four with your twos.</source>
      <translation>Czerwona 2 nie może iść po 13-1, ale z twoimi dwójkami tworzy grupę czterech.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>That is 13 tiles, and the okey fits any run. You could finish now, with the black 8 on the indicator: the others would lose {plain} each.</source>
      <translation>To 13 kostek, a okey pasuje do każdej serii. Możesz już zakończyć, kładąc czarną 8 na wskaźniku: pozostali stracą po {plain}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>But an okey as the last tile costs them {doubled}. Yours is spare, the deal is young, and any tile that lengthens a run frees it. Let us wait!</source>
      <translation>Ale okey na końcu zabierze im po {doubled}. Twój jest w zapasie, rozdanie młode, a uwolni go każda kostka do serii. Poczekajmy!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>Waiting is a risk, for somebody may finish first. Nobody has, so draw.</source>
      <translation>Czekanie to ryzyko, bo ktoś może skończyć wcześniej. Nikt nie skończył, więc dobierz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>The yellow 9 follows your 8! That is 14 tiles without the okey, so finish with it.</source>
      <translation>Żółta 9 idzie po twojej 8! To 14 kostek bez okeya, więc nim zakończ.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>Drag the marked tile onto the indicator, or press Finish (F).</source>
      <translation>Przeciągnij zaznaczoną kostkę na wskaźnik lub naciśnij F.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>Everybody starts with {start} points. The others lose {doubled} for your okey and {twin} for the twin. What is left on their racks does not count.</source>
      <translation>Każdy zaczyna z {start} punktami. Pozostali tracą {doubled} za twojego okeya i {twin} za bliźniaka. Kostki na ich stojakach się nie liczą.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>A new deal. The indicator is the black 13, so the okey is the black 1.</source>
      <translation>Nowe rozdanie. Wskaźnik to czarna 13, więc okeyem jest czarna 1.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>Few runs here, but many twins. Seven pairs finish too, though they never mix with runs and groups. Sort your rack by pairs.</source>
      <translation>Serii tu mało, za to dużo bliźniaków. Siedem par też kończy, choć nie łączy się ich z seriami ani grupami. Ułóż stojak parami.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>Press Pairs (P).</source>
      <translation>Naciśnij „Pary” (P).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>Five pairs, and the okey makes a sixth with any tile. Fehmi's yellow 10 is the twin of yours: take it!</source>
      <translation>Pięć par, a okey z dowolną kostką daje szóstą. Żółta 10 Fehmiego to bliźniak twojej: bierz ją!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>Click the yellow 10, or drag it to your rack (T).</source>
      <translation>Kliknij żółtą 10 lub przeciągnij ją na stojak (T).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>Seven pairs! They count double already, so this time do not wait. Finish.</source>
      <translation>Siedem par! I tak liczą się podwójnie, więc tym razem nie czekaj. Zakończ.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>Seven pairs cost {doubled}, or {most} with the okey last. The game ends when somebody reaches 0, and the highest total wins.</source>
      <translation>Siedem par kosztuje {doubled}, a z okeyem na końcu {most}. Gra kończy się, gdy ktoś spadnie do 0; wygrywa ten, komu zostało najwięcej.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>The stock is a gamble, and the discard on your left fits for certain.</source>
      <translation>Stos to loteria, a zrzutka z lewej pasuje na pewno.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>That tile does not help you, and the stock may. Draw instead.</source>
      <translation>Ta kostka ci nie pomoże, a stos może. Lepiej dobierz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>That finishes too, but the okey as the last tile counts double.</source>
      <translation>Tak też zakończysz, ale okey na końcu liczy się podwójnie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>That would win the deal, but today let us try for the double.</source>
      <translation>To dałoby ci rozdanie, ale dziś spróbujmy wygrać podwójnie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>On your pile it is only a discard. The last tile goes on the indicator.</source>
      <translation>Na twoich zrzutkach to tylko zrzutka. Ostatnią kostkę kładzie się na wskaźniku.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>Never the okey! It is your best tile, and the next player would take it.</source>
      <translation>Tylko nie okey! To twoja najlepsza kostka, a sąsiad zaraz by ją wziął.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <location filename="../../app/cardak/ui/games/okey/lesson_moves.py"/>
      <source>A discard would end your turn, and there is something to do first.</source>
      <translation>Zrzutka zakończyłaby twój ruch, a najpierw jest coś do zrobienia.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <location filename="../../app/cardak/ui/games/okey/lesson_moves.py"/>
      <source>That tile is part of a meld. Keep it, and throw only loose ones.</source>
      <translation>Ta kostka należy do układu. Zatrzymaj ją i zrzucaj tylko luźne.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <location filename="../../app/cardak/ui/games/okey/lesson_moves.py"/>
      <source>That is allowed, but today I have another move in mind. Follow my arrow.</source>
      <translation>Tak wolno, ale dziś mam na myśli inny ruch. Idź za moją strzałką.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/replay.py"/>
      <location filename="../../app/cardak/ui/games/gin/replay.py"/>
      <location filename="../../app/cardak/ui/games/okey/replay.py"/>
      <source>next on the left</source>
      <translation>kolejna z lewej</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/replay.py"/>
      <location filename="../../app/cardak/ui/games/okey/replay.py"/>
      <source>okey: {tile}</source>
      <translation>okey: {tile}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <source>Say how the deal ended. The tiles that are left on the racks do not count.</source>
      <translation>Zaznacz, jak skończyło się rozdanie. Kostki, które zostały na stojakach, się nie liczą.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <source>Choose the indicator's colour.</source>
      <translation>Wybierz kolor wskaźnika.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <source>{name} finishes with runs and groups.</source>
      <translation>{name} kończy seriami i grupami.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <source>{name} finishes with the okey.</source>
      <translation>{name} kończy okeyem.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <source>{name} finishes with seven pairs.</source>
      <translation>{name} kończy siedmioma parami.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <source>{name} finishes with seven pairs and the okey.</source>
      <translation>{name} kończy siedmioma parami i okeyem.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Who finished?</source>
      <translation>Kto skończył?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <location filename="../../app/cardak/ui/games/common/score_form.py"/>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Nobody</source>
      <translation>Nikt</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>The last tile was an okey</source>
      <translation>Ostatnią kostką był okey</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <source>Seven pairs</source>
      <translation>Siedem par</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <source>Not chosen</source>
      <comment>colour</comment>
      <translation>Nie wybrano</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <source>Yellow</source>
      <comment>indicator</comment>
      <translation>Żółty</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <source>Blue</source>
      <comment>indicator</comment>
      <translation>Niebieski</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <source>Black</source>
      <comment>indicator</comment>
      <translation>Czarny</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <source>Red</source>
      <comment>indicator</comment>
      <translation>Czerwony</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/games/classic_okey/setup.py"/>
      <location filename="../../app/cardak/ui/games/gin/setup.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/setup.py"/>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/setup.py"/>
      <source>%n players</source>
      <translation>
        <numerusform>%n gracz</numerusform>
        <numerusform>%n graczy</numerusform>
        <numerusform>%n graczy</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/setup.py"/>
      <source>Whoever loses the fewest points in it wins.</source>
      <translation>Wygrywa ten, kto straci w nim najmniej punktów.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/setup.py"/>
      <source>Everybody counts down from {points}, until somebody has no points left.</source>
      <translation>Każdy odlicza od {points}, aż komuś skończą się punkty.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/setup.py"/>
      <location filename="../../app/cardak/ui/games/gin/setup.py"/>
      <location filename="../../app/cardak/ui/screens/home/more.py"/>
      <location filename="../../app/cardak/ui/screens/profile/player_list.py"/>
      <location filename="../../app/cardak/ui/screens/profile/profiles.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/notebook_list.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/setup.py"/>
      <source>Players</source>
      <translation>Gracze</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/book_tiles.py"/>
      <location filename="../../app/cardak/ui/table/tiles.py"/>
      <source>hidden tile</source>
      <translation>zakryta kostka</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/book_tiles.py"/>
      <source>The okey</source>
      <translation>Okey</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/book_tiles.py"/>
      <source>The tile one above the indicator, in its colour, is the okey; after 13 comes 1. Both okeys are wild, and can stand for any tile. A false joker is not wild: it is an ordinary tile with the okey's colour and number, in melds and in the score.</source>
      <translation>Okey to kostka o jeden wyższa od wskaźnika, w jego kolorze; po 13 następuje 1. Oba okeye zastępują dowolną kostkę. Fałszywy joker tego nie potrafi: w układach i w punktacji jest zwykłą kostką o kolorze i liczbie okeya.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/book_tiles.py"/>
      <source>In this book the indicator is the blue 9, so the okey is the blue 10.</source>
      <translation>W tej książce wskaźnik to niebieska 9, a okey to niebieska 10.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/book_tiles.py"/>
      <source>The okey stands for the red 5.</source>
      <translation>Okey zastępuje czerwoną 5.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/book_tiles.py"/>
      <source>It cannot be anything else.</source>
      <translation>Nie może być niczym innym.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/book_tiles.py"/>
      <source>Groups</source>
      <translation>Grupy</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/book_tiles.py"/>
      <source>All four colours.</source>
      <translation>Wszystkie cztery kolory.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/book_tiles.py"/>
      <source>Red comes twice.</source>
      <translation>Czerwony się powtarza.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/book_tiles.py"/>
      <source>The rack helps</source>
      <translation>Stojak pomaga</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/book_tiles.py"/>
      <source>Point at a tile to see where it fits and how many of it have been seen. Z undoes a sort, and L changes the style of the tiles.</source>
      <translation>Wskaż kostkę, by zobaczyć, gdzie pasuje i ile takich już widać. Z cofa sortowanie, a L zmienia wygląd kostek.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/book_tiles.py"/>
      <location filename="../../app/cardak/ui/games/gin/help.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/help.py"/>
      <source>By keyboard</source>
      <translation>Klawiatura</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/book_tiles.py"/>
      <source>Arrows move along the rack, and with Shift they carry the tile. Space picks a tile up and puts it down; Shift+Space picks up a meld. Tab shows each glowing place and Enter plays there. X discards, and Escape lets go.</source>
      <translation>Strzałki prowadzą po stojaku, a z Shiftem przenoszą kostkę. Spacja podnosi i odkłada kostkę, Shift+spacja podnosi układ. Tab wskazuje podświetlone miejsca, Enter tam zagrywa. X zrzuca, Esc puszcza.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/score_fields.py"/>
      <source>{what}: less</source>
      <translation>{what}: mniej</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/score_fields.py"/>
      <source>{what}: more</source>
      <translation>{what}: więcej</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/score_form.py"/>
      <source>Who showed the indicator?</source>
      <translation>Kto pokazał wskaźnik?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/score_form.py"/>
      <source>This card is there twice: {card}.</source>
      <translation>{card:Nom} występuje dwa razy.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/score_terms.py"/>
      <source>not understood</source>
      <translation>nie rozpoznano</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/score_terms.py"/>
      <source>Read as: {pieces}</source>
      <translation>Odczytano: {pieces}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/setup.py"/>
      <source>Off</source>
      <comment>clock</comment>
      <translation>Bez zegara</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/setup.py"/>
      <source>Clock and time bank</source>
      <translation>Zegar i bank czasu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/setup.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/setup.py"/>
      <source>Mixed</source>
      <translation>Różni</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/setup.py"/>
      <source>Beginners: they play at once, and sometimes slip.</source>
      <translation>Początkujący: grają od razu i czasem się mylą.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/setup.py"/>
      <source>Regulars: they play soundly, and give little away.</source>
      <translation>Bywalcy: rozsądne ruchy i mało prezentów.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/setup.py"/>
      <source>Club players: they remember what has gone, and look ahead.</source>
      <translation>Gracze klubowi: pamiętają, co zeszło, i myślą naprzód.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/setup.py"/>
      <source>The best that the arbour has.</source>
      <translation>Najlepsi w całej altanie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/setup.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/setup.py"/>
      <location filename="../../app/cardak/ui/models/past_games.py"/>
      <source>Opponents</source>
      <translation>Rywale</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/tile_table/actions.py"/>
      <location filename="../../app/cardak/ui/games/gin/actions.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/actions.py"/>
      <source>There is no sort to undo.</source>
      <translation>Nie ma sortowania do cofnięcia.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/tile_table/controls.py"/>
      <source>Use tiles with shapes</source>
      <translation>Graj kostkami z symbolami</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/tile_table/controls.py"/>
      <source>Use traditional tiles</source>
      <translation>Graj tradycyjnymi kostkami</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/tile_table/controls.py"/>
      <source>Draw from the stock</source>
      <translation>Dobierz ze stosu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/tile_table/controls.py"/>
      <source>Take the discard</source>
      <translation>Weź zrzutkę</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/tile_table/controls.py"/>
      <source>Discard the chosen tile</source>
      <translation>Zrzuć wybraną kostkę</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/tile_table/controls.py"/>
      <source>Sort by runs and groups</source>
      <translation>Ułóż w serie i grupy</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/tile_table/controls.py"/>
      <source>Sort by pairs</source>
      <translation>Ułóż w pary</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/tile_table/controls.py"/>
      <source>Choose a tile first, with a click or the arrow keys.</source>
      <translation>Najpierw wybierz kostkę kliknięciem lub strzałkami.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/tile_table/views.py"/>
      <source>{name}'s rack</source>
      <translation>Stojak: {name}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>%n cards make a meld.</source>
      <translation>
        <numerusform>Układ daje %n karta.</numerusform>
        <numerusform>Układ dają %n karty.</numerusform>
        <numerusform>Układ daje %n kart.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>%n points of deadwood.</source>
      <translation>
        <numerusform>%n punkt w wolnych kartach.</numerusform>
        <numerusform>%n punkty w wolnych kartach.</numerusform>
        <numerusform>%n punktów w wolnych kartach.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>Look at the limit first</source>
      <translation>Najpierw spójrz na limit</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>With a limit of 10, two melds and a few low cards can be enough. With 2 or 3, nearly every card must be in a meld, so play for melds that can grow to four cards.</source>
      <translation>Przy limicie 10 mogą wystarczyć dwa układy i kilka niskich kart. Przy 2 lub 3 prawie każda karta musi być w układzie, więc zbieraj takie, które mogą urosnąć do czterech kart.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>Knock early</source>
      <translation>Pukaj wcześnie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>In the first turns the others still hold high cards, so a knock earns much and risks little. Waiting for gin gives them time to catch up.</source>
      <translation>W pierwszych ruchach rywale mają jeszcze wysokie karty, więc puknięcie daje dużo, a ryzyko jest małe. Czekając na gina, dajesz im czas na odrobienie strat.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>Beware of a late knock</source>
      <translation>Uważaj na późne pukanie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>Late in the hand everybody's deadwood is low, and lay-offs make it lower. A knock at the very limit may then be undercut, which costs you 25 more.</source>
      <translation>Pod koniec rozdania wszyscy mają mało punktów w wolnych kartach, a dokładanie jeszcze je zmniejsza. Kto puka na samym limicie, może wtedy zostać przelicytowany, co kosztuje dodatkowe 25.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>Keep cards that work together</source>
      <translation>Trzymaj karty, które do siebie pasują</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>Count the cards that would give you a meld. Neighbours in the middle of a suit have more of them than cards at its ends or with a gap between them.</source>
      <translation>Licz karty, które dałyby ci układ. Sąsiednie karty ze środka koloru mają ich więcej niż skrajne albo rozdzielone luką.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>Let high cards go</source>
      <translation>Pozbywaj się wysokich kart</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>A high pair is worth a few turns of hope, and no more. Aces, twos and threes are good even alone: they are what you knock with.</source>
      <translation>Wysoką parę warto potrzymać kilka ruchów, nie dłużej. Asy, dwójki i trójki są dobre nawet pojedynczo: to z nimi się puka.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>Take a discard only for a reason</source>
      <translation>Nie bierz zrzutki bez powodu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>Take it if it makes or lengthens a meld, or lets you knock. Otherwise draw: a take shows what you collect, and the stock might have had better.</source>
      <translation>Weź ją, jeśli tworzy lub wydłuża układ albo pozwala zapukać. W innym razie dobierz ze stosu zakrytego: wzięta karta zdradza, co zbierasz, a w stosie zakrytym może być lepsza.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>Watch what the others take</source>
      <translation>Patrz, co biorą inni</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>If the next player takes an eight, hold back the other eights and its neighbours in the suit. The safest discard has the rank of one that they have just thrown away.</source>
      <translation>Jeśli następny gracz bierze ósemkę, zatrzymaj pozostałe ósemki i jej sąsiadki w kolorze. Najbezpieczniej zrzucić kartę tej rangi, której sam właśnie się pozbył.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>Keep a card that you could lay off</source>
      <translation>Zachowaj kartę do dołożenia</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>If you know a meld of a player who is about to knock, a card that fits it will cost you nothing, unless they go gin.</source>
      <translation>Jeśli znasz układ gracza, który zaraz zapuka, pasująca do niego karta nic cię nie kosztuje, chyba że ogłosi on gina.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>The fourth of a set.</source>
      <translation>Czwarta karta kompletu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>Playing the ace high</source>
      <translation>As jako najwyższa karta</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>The ace is a 1. It never follows the king, and a run does not go round the corner.</source>
      <translation>As to jedynka. Nie stoi po królu, a sekwens nie zawija się na początek.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Nothing follows the king.</source>
      <translation>Po królu nie ma już nic.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Not round the corner.</source>
      <translation>Nie wolno zawijać.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>The ace comes before the two.</source>
      <translation>As stoi przed dwójką.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>Counting a card twice</source>
      <translation>Liczenie karty dwa razy</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>A card that fits both a set and a run serves in only one of them. Choose the meld that leaves less.</source>
      <translation>Karta pasująca i do kompletu, i do sekwensu należy tylko do jednego z nich. Wybierz układ, który zostawia mniej punktów w wolnych kartach.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>The seven of hearts is in the run, so the other two are deadwood: {figure}.</source>
      <translation>Siódemka kier jest w sekwensie, więc dwie pozostałe są wolne i dają {figure}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>Expecting a limit of 10</source>
      <translation>Liczenie na limit 10</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>In Oklahoma the limit changes with every hand. It is shown beside your deadwood.</source>
      <translation>W Oklahomie limit zmienia się w każdym rozdaniu. Widać go obok twoich wolnych kart.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>Waiting for a card that is gone</source>
      <translation>Czekanie na kartę, która już zeszła</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>A card that is buried in the pile cannot come before a new stock is made. Look at the seen cards before you pin your hopes on one.</source>
      <translation>Karta przykryta na stosie odkrytym nie wróci przed nowym stosem. Zanim zaczniesz na nią liczyć, sprawdź widziane karty.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>Taking a card to throw it back</source>
      <translation>Branie karty, by ją oddać</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>The card that you take must stay for this turn, so another has to go. Know which one before you take.</source>
      <translation>Wzięta karta musi w tym ruchu zostać u ciebie, więc odejść musi inna. Zdecyduj która, zanim weźmiesz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>Counting on lay-offs</source>
      <translation>Liczenie na dokładanie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>Nothing is laid off after gin. Cards that you keep for the knocker's melds then count in full.</source>
      <translation>Po ginie się nie dokłada. Karty trzymane do układów pukającego liczą się wtedy w całości.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Cards and the deal</source>
      <translation>Karty i rozdanie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Melds and deadwood</source>
      <translation>Układy i wolne karty</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Knock and gin</source>
      <translation>Pukanie i gin</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Laying off</source>
      <translation>Dokładanie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>The prize</source>
      <translation>Nagroda</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Knock with {figure} or less.</source>
      <translation>Pukasz, mając do {figure} pkt.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Gather your cards into melds, until those left over are worth so little that you can knock and end the hand. The points are penalties, so fewer is better.</source>
      <translation>Zbieraj karty w układy, aż pozostałe będą warte tak mało, że możesz zapukać i zakończyć rozdanie. Punkty są karne, więc im mniej, tym lepiej.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Two to four people play with 52 cards. Two get 10 cards each, and three or four get 7. One card is turned up to start the discard pile, and the rest are the stock. Play runs clockwise from the dealer's left, and the deal moves on one seat with each hand.</source>
      <translation>Gra od dwóch do czterech osób talią 52 kart. Dwie osoby dostają po 10 kart, trzy lub cztery po 7. Karta otwierająca zaczyna stos odkryty, a pozostałe tworzą stos zakryty. Gra się zgodnie z ruchem wskazówek zegara, od lewej strony rozdającego, a rozdaje się po kolei.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>The knock limit</source>
      <translation>Limit pukania</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>The value of the first card turned up is the limit for the whole hand. An ace means that only gin ends the hand.</source>
      <translation>Wartość karty otwierającej to limit na całe rozdanie. As oznacza, że kończy tylko gin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Sets</source>
      <translation>Komplety</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>A set is three or four cards of one rank.</source>
      <translation>Komplet to trzy lub cztery karty tej samej rangi.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Three of one rank.</source>
      <translation>Trzy karty tej samej rangi.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>All four.</source>
      <translation>Wszystkie cztery.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Two are too few.</source>
      <translation>Dwie to za mało.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Runs</source>
      <comment>cards</comment>
      <translation>Sekwensy</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>A run is three or more cards in a row, all of one suit. The ace is only ever low.</source>
      <translation>Sekwens to co najmniej trzy kolejne karty w jednym kolorze. As jest zawsze najniższy.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>One suit, in a row.</source>
      <translation>Jeden kolor, po kolei.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>The suits are mixed.</source>
      <translation>Kolory są różne.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <source>Deadwood</source>
      <translation>Wolne karty</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>The cards that are in no meld are your deadwood. An ace counts 1, a jack, queen or king 10, and the rest their number. Each card serves in one meld only.</source>
      <translation>Karty spoza układów to twoje wolne karty. As liczy się za 1, walet, dama i król za 10, a pozostałe według oczek. Każda karta należy tylko do jednego układu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>The last four cards are deadwood: {figure}.</source>
      <translation>Ostatnie cztery karty są wolne i dają {figure}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Draw from the stock or take the top discard, then discard or knock. The card that you have just taken cannot go back in the same turn.</source>
      <translation>Dobierz ze stosu zakrytego lub weź wierzchnią kartę z odkrytego, potem zrzuć albo zapukaj. Właśnie wziętej karty nie wolno oddać w tym samym ruchu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Melds stay in your hand</source>
      <translation>Układy zostają w ręku</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Nothing is laid on the table during play. The others see only what you take from the pile and what you discard.</source>
      <translation>W trakcie gry niczego się nie wykłada. Inni widzą tylko to, co bierzesz ze stosu odkrytego i co zrzucasz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>A new stock</source>
      <translation>Nowy stos</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>When a turn ends with two cards in the stock, they are shuffled with all the discards but the top one to make a new stock.</source>
      <translation>Gdy po ruchu w stosie zakrytym zostają dwie karty, tasuje się je ze wszystkimi zrzutkami oprócz wierzchniej i tak powstaje nowy stos.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>A hand that would need a fourth new stock, or reaches 400 turns, is void, and the same dealer deals again. A fourth void hand in a row counts, as zeros.</source>
      <translation>Jeśli trzeba czwartego nowego stosu albo minie 400 ruchów, rozdanie jest nieważne i ta sama osoba rozdaje ponownie. Czwarte nieważne rozdanie z rzędu liczy się, z zerami.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>The first card</source>
      <translation>Karta otwierająca</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Knocking</source>
      <translation>Pukanie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>To knock, put your discard in the knock area. Your deadwood, after that discard, must be at or under the limit. You never have to knock.</source>
      <translation>Aby zapukać, połóż zrzucaną kartę w obszarze pukania. Twoje wolne karty po tej zrzutce nie mogą przekraczać limitu. Pukanie nigdy nie jest obowiązkowe.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Deadwood {figure}: just enough.</source>
      <translation>Wolne karty dają {figure}: w sam raz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Deadwood {figure}: one too many.</source>
      <translation>Wolne karty dają {figure}: o jeden za dużo.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Going gin</source>
      <translation>Gin</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>A knock with no deadwood at all is gin. It always wins, and it costs each of the others 25 more.</source>
      <translation>Puknięcie bez wolnych kart to gin. Zawsze wygrywa i kosztuje każdego z rywali dodatkowe 25.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Every card is in a meld.</source>
      <translation>Każda karta jest w układzie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Showing your melds</source>
      <translation>Pokazanie układów</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>The knocker shows the melds that leave the least deadwood, and among equals those on which the fewest unseen cards could be laid off. The knocker may choose others that stay within the limit.</source>
      <translation>Pukający pokazuje układy zostawiające najmniej punktów w wolnych kartach, a spośród równych te, do których można dołożyć najmniej niewidzianych kart. Może wybrać inne, byle zmieścić się w limicie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>The defenders' turn</source>
      <translation>Kolej na obrońców</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>After a knock the others show their melds, and lay off cards on the melds of the knocker. The table finds the best way. Nothing is laid off after gin.</source>
      <translation>Po puknięciu pozostali pokazują układy i dokładają karty do układów pukającego. Stół sam znajduje najlepszy sposób. Po ginie się nie dokłada.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Either end of a run.</source>
      <translation>Z dowolnego końca sekwensu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Each defender alone</source>
      <translation>Każdy obrońca osobno</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>A card that is laid off is no longer deadwood. Each defender lays off on the melds as the knocker showed them: you may build on your own lay-offs, but not on another defender's.</source>
      <translation>Dołożona karta przestaje być wolna. Każdy obrońca dokłada do układów w takiej postaci, w jakiej pokazał je pukający: możesz przedłużać własne dołożone karty, ale nie cudze.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Your six, and then your five.</source>
      <translation>Twoja szóstka, a potem twoja piątka.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Not even if somebody else lays off the six.</source>
      <translation>Nie, nawet jeśli ktoś inny dołoży szóstkę.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>After a knock</source>
      <translation>Po puknięciu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>The winner of a hand writes 0. If no defender has less deadwood than the knocker, the knocker wins, and the others write their deadwood less the knocker's. Equal deadwood is no undercut.</source>
      <translation>Zwycięzca rozdania zapisuje 0. Jeśli żaden obrońca nie ma w wolnych kartach mniej niż pukający, wygrywa pukający, a pozostali zapisują jako punkty karne różnicę między swoimi wolnymi kartami a jego. Remis to nie przelicytowanie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>After gin</source>
      <translation>Po ginie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>The others write all their deadwood, and 25 more.</source>
      <translation>Pozostali zapisują wszystkie swoje wolne karty i dodatkowe 25.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>After an undercut</source>
      <translation>Po przelicytowaniu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>A defender with less deadwood than the knocker undercuts. The defender with the least wins; of equals, the first after the knocker. The others write their deadwood less the winner's, and the knocker writes 25 more.</source>
      <translation>Obrońca, który ma w wolnych kartach mniej niż pukający, przelicytowuje go. Wygrywa obrońca, który ma najmniej, a przy remisie pierwszy po pukającym. Pozostali zapisują różnicę między swoimi wolnymi kartami a kartami zwycięzcy, a pukający dodatkowe 25.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>A game is one hand, or goes on until somebody's total reaches 100 or 150. The lowest total then wins, and equal totals share a place.</source>
      <translation>Gra to jedno rozdanie albo trwa, aż czyjaś suma dojdzie do 100 lub 150. Wygrywa wtedy najniższa suma, a równe sumy dzielą miejsce.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>Under this house rule, for two players only, the winner of a hand scores what the loser would write, and the first to the target wins. The final sheet adds 100 for the game, or 200 if the loser won no hand, and 25 for each hand won.</source>
      <translation>Według tej zasady domowej, tylko dla dwóch osób, zwycięzca rozdania dostaje punkty, które zapisałby przegrany, a wygrywa ten, kto pierwszy dojdzie do celu. Na końcu dolicza się 100 za grę (200, jeśli przegrany nie wygrał żadnego rozdania) i po 25 za każde wygrane rozdanie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>The first card was the nine of diamonds, and you knock. Cavit lays off two hearts on your run.</source>
      <translation>Kartą otwierającą była dziewiątka karo, a ty pukasz. Cavit dokłada dwa kiery do twojego sekwensu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>The same knock, but after his lay-offs Cavit has less than you.</source>
      <translation>To samo puknięcie, ale po dołożeniu kart Cavit ma mniej niż ty.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>The first card was the four of spades, and you go gin. Cavit's hearts would fit your run, but they stay in his hand.</source>
      <translation>Kartą otwierającą była czwórka pik, a ty ogłaszasz gina. Kiery Cavita pasowałyby do twojego sekwensu, ale zostają w jego ręku.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>Three players, and a tie</source>
      <translation>Trzech graczy i remis</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>The first card was the nine of diamonds. Cavit only equals your deadwood, so your knock wins. Fehmi cannot lay his five on Cavit's six.</source>
      <translation>Kartą otwierającą była dziewiątka karo. Cavit ma tylko tyle samo co ty, więc twoje puknięcie wygrywa. Fehmi nie może dołożyć piątki do szóstki Cavita.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <location filename="../../app/cardak/ui/games/gin/setup.py"/>
      <source>Pool of play chips</source>
      <translation>Pula żetonów</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>A game may be played for a pool of play chips, of which the winner gets at least three quarters. The last quarter is split into one share for each of the others. You lose a fiftieth of your share for each point that you end behind the winner, so 50 behind gets nothing. Amounts are rounded down, and the winner gets the rest. Players who share first place split their chips equally.</source>
      <translation>Można grać o pulę żetonów, z której zwycięzca dostaje co najmniej trzy czwarte. Ostatnią ćwiartkę dzieli się na równe części dla pozostałych. Za każdy punkt straty do zwycięzcy tracisz jedną pięćdziesiątą swojej części, więc przy stracie 50 nie dostajesz nic. Kwoty zaokrągla się w dół, a to, co zostanie, bierze zwycięzca. Gracze dzielący pierwsze miejsce dzielą swoje żetony po równo.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>A pool of 1000</source>
      <translation>Pula 1000 żetonów</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>Cavit ends 10 points behind you, and Fehmi 84.</source>
      <translation>Cavit kończy 10 punktów za tobą, a Fehmi 84.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>The knocker</source>
      <translation>Puka</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>A defender</source>
      <translation>Broni się</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>Laid off</source>
      <comment>in the book</comment>
      <translation>Dołożone</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/controls.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/controls.py"/>
      <source>Sort by suit</source>
      <translation>Ułóż według koloru</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/controls.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/controls.py"/>
      <source>Sort by rank</source>
      <translation>Ułóż według rangi</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/controls.py"/>
      <source>Sort by best melds</source>
      <translation>Ułóż w najlepsze układy</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/controls.py"/>
      <source>Draw from the stock</source>
      <comment>cards</comment>
      <translation>Dobierz ze stosu zakrytego</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/controls.py"/>
      <source>Take the discard</source>
      <comment>card</comment>
      <translation>Weź ze stosu odkrytego</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/controls.py"/>
      <source>Pass the first card</source>
      <translation>Spasuj przy karcie otwierającej</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/controls.py"/>
      <source>Discard the chosen card</source>
      <translation>Zrzuć wybraną kartę</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/controls.py"/>
      <source>Show or hide the seen cards</source>
      <translation>Pokaż lub ukryj widziane karty</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/controls.py"/>
      <source>Choose a card first, with a click or the arrow keys.</source>
      <translation>Najpierw wybierz kartę kliknięciem lub strzałkami.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/hand_view.py"/>
      <source>Leaves</source>
      <comment>deadwood after a discard</comment>
      <translation>Zostaje</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/help.py"/>
      <source>Drag a card from the stock or the discard pile into your hand, or just click it. Keys: D draws, T takes, and P passes a first card that is offered.</source>
      <translation>Przeciągnij kartę ze stosu zakrytego lub odkrytego do ręki albo po prostu ją kliknij. Klawisze: D dobiera, T bierze, P pasuje przy oferowanej karcie otwierającej.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/help.py"/>
      <source>Drag cards at any time, or click a card and then an arrow above another. The mark under a meld moves it whole. S sorts by suit, R by rank and M by melds; the hand stays sorted until you move a card.</source>
      <translation>Przeciągaj karty, kiedy chcesz, albo kliknij kartę, a potem strzałkę nad inną. Znacznik pod układem przenosi go w całości. S układa kolorami, R rangami, M układami; porządek trwa, dopóki nie przełożysz karty.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/help.py"/>
      <source>Discarding and knocking</source>
      <translation>Zrzucanie i pukanie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/help.py"/>
      <source>Point at a card to see the deadwood without it. Drag it to the discard pile or the knock area, or click it and then the place. A double click discards.</source>
      <translation>Wskaż kartę, aby zobaczyć, ile dają bez niej wolne karty. Przeciągnij ją na stos odkryty lub obszar pukania albo kliknij ją, a potem to miejsce. Dwuklik zrzuca.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/help.py"/>
      <source>Arrows move along the hand, and with Shift they carry the card. Space picks a card up and puts it down. Tab shows each glowing place and Enter plays there. X discards, and Escape lets go.</source>
      <translation>Strzałki prowadzą po kartach, a z Shiftem przenoszą kartę. Spacja podnosi i odkłada kartę. Tab wskazuje podświetlone miejsca, Enter tam zagrywa. X zrzuca, Esc puszcza.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>Melds, deadwood, the limit, knocking, lay-offs, the undercut and gin.</source>
      <translation>Układy, wolne karty, limit, pukanie, dokładanie, przelicytowanie i gin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>Welcome! In Gin you gather your cards into melds. A run is three or more in a row, of one suit. The ace is low only.</source>
      <translation>Witaj! W ginie zbierasz karty w układy. Sekwens to trzy lub więcej kolejnych kart jednego koloru. As jest tylko najniższy.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>A set is three or four cards of one rank. A card serves in one meld only.</source>
      <translation>Komplet to trzy lub cztery karty tej samej wartości. Karta służy tylko w jednym układzie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>Cards in no meld are deadwood. An ace counts 1, a court card 10, the rest their number. You have {deadwood}, and less is better.</source>
      <translation>Karty poza układami to wolne karty. As liczy się za 1, figura za 10, inne według oczek. Masz {deadwood}, a im mniej, tym lepiej.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>The first card turned up sets the limit, here {limit}. With that much deadwood or less you may knock, which ends the hand.</source>
      <translation>Karta otwierająca wyznacza limit, tutaj {limit}. Gdy wolne karty dają tyle lub mniej, możesz zapukać, a to kończy rozdanie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>A turn starts with one card, from the stock or from the discard pile. The 8 of clubs fits nothing of yours, so draw.</source>
      <translation>Ruch zaczyna się od karty ze stosu zakrytego albo odkrytego. Ósemka trefl do niczego ci nie pasuje, więc dobierz z zakrytego.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>A turn ends with a discard. The king is your costliest loose card: let it go.</source>
      <translation>Ruch kończy się zrzutką. Król to twoja najdroższa wolna karta: pozbądź się go.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>Drag the marked card to the pile, or double-click it (X).</source>
      <translation>Przeciągnij zaznaczoną kartę na stos odkryty lub kliknij dwa razy (X).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>Cavit threw the 2 of spades. With your two other twos it makes a set. Take it!</source>
      <translation>Cavit zrzucił dwójkę pik. Z twoimi dwiema dwójkami tworzy komplet. Bierz ją!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>Click the discard pile, or drag its card to your hand (T).</source>
      <translation>Kliknij stos odkryty lub przeciągnij z niego kartę do ręki (T).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>Without the 9 of diamonds your deadwood is {least}, within the limit of {limit}. So knock with it!</source>
      <translation>Bez dziewiątki karo wolne karty dają {least}, a limit to {limit}. Zapukaj więc nią!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>After a knock the defender may lay off cards on the knocker's melds. Cavit's 8 and 9 of hearts go on your run, and his jack on your set.</source>
      <translation>Po pukaniu przeciwnik może dołożyć karty do układów pukającego. Ósemka i dziewiątka kier Cavita idą do twojego sekwensu, a walet do kompletu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>That leaves him {theirs} against your {own}, so he writes the difference: {they_write}. Points are penalties, and the lowest total wins.</source>
      <translation>Jemu zostaje {theirs}, tobie {own}, więc zapisuje różnicę: {they_write}. Punkty są karne i wygrywa najniższa suma.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>A new hand. A king was turned up, so this time the limit is {limit}. Draw.</source>
      <translation>Nowe rozdanie. Odkryto króla, więc tym razem limit to {limit}. Dobierz ze stosu zakrytego.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>You may knock already, but only just: with deadwood {least}. That is a risk. Take it this once, and see what can happen.</source>
      <translation>Możesz już pukać, ale ledwo: wolne karty dają {least}. To ryzyko. Podejmij je ten jeden raz i zobacz, co się może stać.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>An undercut! After his lay-offs Cavit has {theirs}, less than your {own}. So he wins, and you write the difference and {undercut} more: {you_write}.</source>
      <translation>Przelicytowanie! Po dołożeniu Cavit ma {theirs}, a ty {own}. Wygrywa on, a ty zapisujesz różnicę i jeszcze {undercut}: {you_write}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>The last hand. An ace was turned up, and that means gin only: you may knock only with no deadwood at all.</source>
      <translation>Ostatnie rozdanie. Odkryto asa, a to znaczy „tylko gin”: pukać wolno jedynie bez wolnych kart.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>Only the king is loose. Any card that fits one of your melds will do. Draw.</source>
      <translation>Wolny jest tylko król. Wystarczy każda karta, która pasuje do twoich układów. Dobierz ze stosu zakrytego.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>The queen joins your hearts. Knock with the king, and every card melds: gin!</source>
      <translation>Dama dołącza do twoich kierów. Zapukaj królem, a wszystkie karty będą w układach: gin!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>Drag the marked card to the knock area, or press Gin! (K).</source>
      <translation>Przeciągnij zaznaczoną kartę na obszar pukania lub naciśnij „Gin!” (K).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>After gin nothing is laid off, and nobody can undercut. Cavit writes all his deadwood, {theirs}, and {gin} more: {they_write}.</source>
      <translation>Po ginie nic się nie dokłada i nikt nie może przelicytować. Cavit zapisuje wszystkie wolne karty, {theirs}, i jeszcze {gin}: {they_write}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>Click the stock, or drag a card from it (D).</source>
      <translation>Kliknij stos zakryty lub przeciągnij z niego kartę (D).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>Drag the marked card to the knock area, or press Knock (K).</source>
      <translation>Przeciągnij zaznaczoną kartę na obszar pukania lub naciśnij „Zapukaj” (K).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>That card makes no meld with yours, so it would only be deadwood. Draw.</source>
      <translation>Ta karta nie tworzy układu z twoimi, więc zostałaby wolna. Dobierz ze stosu zakrytego.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>The stock is a gamble, and the top discard makes a meld for certain.</source>
      <translation>Stos zakryty to loteria, a karta z odkrytego na pewno daje układ.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>That card is part of a meld. Keep it, and throw only loose ones.</source>
      <translation>Ta karta należy do układu. Zatrzymaj ją i zrzucaj tylko wolne.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>A plain discard lets the hand go on. To end it, use the knock area.</source>
      <translation>Po zwykłej zrzutce rozdanie trwa dalej. Aby je zakończyć, użyj obszaru pukania.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>That card counts only {points}. Throw the costliest loose card first.</source>
      <translation>Ta karta liczy się tylko za {points}. Najpierw zrzuć najdroższą wolną kartę.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>That knock leaves deadwood {deadwood}. The marked card leaves less.</source>
      <translation>Po takim pukaniu wolne karty dają {deadwood}. Zaznaczona karta zostawia mniej.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <source>Enter each deadwood as it is after the lay-offs: click the cards below, or type a number, a sum or cards such as K 7 A. Gin is 0. Enter goes on to the next player.</source>
      <translation>Wpisz wolne karty każdego gracza po dokładaniu: klikaj karty poniżej albo wpisz liczbę, sumę lub karty, np. król 7 walet. Gin to 0. Enter przechodzi do następnego gracza.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <source>Enter the deadwood.</source>
      <translation>Wpisz wolne karty.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <source>“{word}” is no number or card. The letters are A, J, Q and K.</source>
      <translation>„{word}” to ani liczba, ani karta. Litery to A, W, D i K.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>No hand counts more than {most}.</source>
      <translation>W ręce nie może zostać więcej niż {most}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <source>Choose who knocked. A void hand has no deadwood.</source>
      <translation>Wybierz, kto zapukał. W nieważnym rozdaniu nie liczy się wolnych kart.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <source>Nobody can knock with more than {most}.</source>
      <translation>Nie można pukać, gdy wolne karty dają więcej niż {most}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <source>In Straight Gin the knocker has no deadwood.</source>
      <translation>W czystym ginie pukający nie ma wolnych kart.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <source>Nobody knocked, so nothing is written.</source>
      <translation>Nikt nie zapukał, więc nic się nie zapisuje.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <source>{knocker} knocks, and {winner} undercuts.</source>
      <translation>{knocker} puka, a {winner} przelicytowuje.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <source>{name} knocks and wins the hand.</source>
      <translation>{name} puka i wygrywa rozdanie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <source>Who knocked?</source>
      <translation>Kto zapukał?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <source>The first card was a spade</source>
      <translation>Kartą otwierającą był pik</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Erase</source>
      <translation>Wymaż</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/scores.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/book/scores.py"/>
      <source>Points</source>
      <translation>Punkty</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/scores.py"/>
      <source>most wins</source>
      <translation>im więcej, tym lepiej</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/scores.py"/>
      <source>fewest wins</source>
      <translation>im mniej, tym lepiej</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/games/gin/setup.py"/>
      <source>Each player gets %n cards.</source>
      <translation>
        <numerusform>Każdy dostaje %n kartę.</numerusform>
        <numerusform>Każdy dostaje %n karty.</numerusform>
        <numerusform>Każdy dostaje %n kart.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/setup.py"/>
      <source>No pool</source>
      <translation>Bez puli</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/setup.py"/>
      <source>The winner gets at least three quarters, and those close behind share the rest.</source>
      <translation>Zwycięzca bierze co najmniej trzy czwarte, a resztą dzielą się ci tuż za nim.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/setup.py"/>
      <source>The game is played for the places alone.</source>
      <translation>Gra toczy się tylko o miejsca.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/sheets.py"/>
      <location filename="../../app/cardak/ui/screens/book/sheet.py"/>
      <source>Previous</source>
      <translation>Wstecz</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/sheets.py"/>
      <location filename="../../app/cardak/ui/screens/book/sheet.py"/>
      <location filename="../../app/cardak/ui/screens/lessons/tutor.py"/>
      <location filename="../../app/cardak/ui/screens/puzzles/table.py"/>
      <source>Next</source>
      <translation>Dalej</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/sheets.py"/>
      <source>Way {number} of {count}</source>
      <translation>Wariant {number} z {count}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/sheets.py"/>
      <source>The pool was {pool}. The nearer a player ends to the winner, the larger their share. Fifty points behind earn nothing, and the winner gets the rest.</source>
      <translation>Pula wynosiła {pool}. Im bliżej zwycięzcy, tym większy udział. Pięćdziesiąt punktów straty nie daje nic, a resztę bierze zwycięzca.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/table.py"/>
      <source>The discards are shuffled into a new stock.</source>
      <translation>Zrzutki potasowano w nowy stos.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/actions.py"/>
      <source>Lay your melds first: adding would break them up.</source>
      <translation>Najpierw wyłóż układy: dokładanie by je rozbiło.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/actions.py"/>
      <source>There is nothing that you can add now.</source>
      <translation>Nie masz teraz czego dołożyć.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/actions.py"/>
      <source>Here you find the finish yourself, move by move.</source>
      <translation>Tutaj zakończenie znajdujesz samodzielnie, ruch po ruchu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/actions.py"/>
      <source>You cannot finish yet.</source>
      <translation>Jeszcze nie możesz zakończyć.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>%n points stay on your rack.</source>
      <translation>
        <numerusform>Na stojaku zostaje %n punkt.</numerusform>
        <numerusform>Na stojaku zostają %n punkty.</numerusform>
        <numerusform>Na stojaku zostaje %n punktów.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Open early</source>
      <translation>Otwieraj wcześnie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>The stock holds only 20 tiles, about five draws each, and staying closed costs 202. So open as soon as you can, although the Master sometimes waits a turn when that is safe and a bigger finish is in sight.</source>
      <translation>W stosie jest tylko 20 kostek, mniej więcej po pięć na osobę, a brak otwarcia kosztuje 202. Otwieraj więc, gdy tylko możesz, choć Mistrz czasem czeka jeden ruch, jeśli to bezpieczne i widać szansę na lepsze zakończenie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Shed high tiles first</source>
      <translation>Najpierw pozbywaj się wysokich kostek</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Until you open, high tiles that work together are your way to 101. Once you have opened, every tile is a debt: of those that fit nowhere, let the highest go first.</source>
      <translation>Przed otwarciem pasujące do siebie wysokie kostki prowadzą do 101. Po otwarciu każda kostka to dług: z tych, które nigdzie nie pasują, najpierw zrzucaj najwyższą.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Never sit on an okey</source>
      <translation>Nie trzymaj okeya w ręku</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>After you have opened, an okey on your rack counts 101 when the deal ends, and that can be at any moment. Put it to work in a meld. Hold it for a doubled finish only if you are about to go out.</source>
      <translation>Po otwarciu okey na stojaku liczy się na końcu rozdania za 101, a koniec może przyjść w każdej chwili. Użyj go w układzie. Trzymaj go na podwojone zakończenie tylko wtedy, gdy zaraz kończysz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>On the table it costs nothing.</source>
      <translation>Na stole nic nie kosztuje.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Check the cloth before you discard</source>
      <translation>Przed zrzutką spójrz na stół</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Every new meld makes more tiles playable. Look at both ends of each run and at each group of three: one careless discard costs 101.</source>
      <translation>Z każdym nowym układem przybywa pasujących kostek. Sprawdź oba końce każdej serii i każdą grupę z trzech kostek: jedna nieuważna zrzutka kosztuje 101.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>It fits, so it costs {figure}.</source>
      <translation>Pasuje, więc kosztuje {figure}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>Your discard</source>
      <translation>Twoja zrzutka</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>This one fits nowhere.</source>
      <translation>Ta nigdzie nie pasuje.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Think twice about pairs</source>
      <translation>Dobrze przemyśl pary</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Pairs double what you are left with, and you may never take a discard again. They are far better than not opening, but if 101 is within reach, go for that.</source>
      <translation>Pary podwajają to, co ci zostanie, i nie wolno już brać zrzutek. To o wiele lepsze niż brak otwarcia, ale jeśli 101 jest w zasięgu, graj na 101.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Everybody sees the tile that you take, and a careful player on your left will not give you its like again. Take when it opens your hand or rids you of many points.</source>
      <translation>Wszyscy widzą, co bierzesz, a uważny gracz po lewej nie da ci już podobnej kostki. Bierz, gdy dzięki niej otwierasz albo pozbywasz się wielu punktów.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Only that player can take your discard. While they have not opened, a high tile may be just what they lack. Watch what they throw away: the same tile is usually safe.</source>
      <translation>Tylko on może wziąć twoją zrzutkę. Dopóki nie otworzył, może mu brakować właśnie wysokiej kostki. Patrz, co zrzuca: taka sama kostka jest zwykle bezpieczna.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>With so few draws, count the tiles that would help you, and look in the discards to see whether they are gone.</source>
      <translation>Dobierasz niewiele razy, więc licz kostki, które ci pomogą, i sprawdzaj w zrzutkach, czy już nie zeszły.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Counting on 12-13-1</source>
      <translation>Liczenie na 12-13-1</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Plain Okey allows it, but 101 does not. A run stops at 13, and the 1 belongs before the 2.</source>
      <translation>W zwykłym okeyu to dozwolone, ale w 101 nie. Seria kończy się na 13, a 1 stoi przed 2.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>Nothing follows the 13.</source>
      <translation>Po 13 nie ma już nic.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>Worth {figure}.</source>
      <translation>Wartość: {figure}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Adding on the opening turn</source>
      <translation>Dokładanie w ruchu otwarcia</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>On the turn that you open, you may only lay melds of your own. Adding and swapping wait until your next turn, so tiles that fit other people's melds do not count towards your 101.</source>
      <translation>W ruchu, w którym otwierasz, możesz tylko wykładać własne układy. Dokładanie i wymiana czekają do następnego ruchu, więc kostki pasujące do cudzych układów nie liczą się do twoich 101.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Laying runs after pairs</source>
      <translation>Serie po otwarciu parami</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Once you have opened with pairs, a run or a group on your rack cannot be laid. Its tiles can leave only in pairs, as discards, or one by one on the melds of others.</source>
      <translation>Po otwarciu parami nie wyłożysz serii ani grupy ze stojaka. Tych kostek pozbędziesz się tylko w parach, zrzucając je albo dokładając pojedynczo do cudzych układów.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Taking a tile to keep it</source>
      <translation>Branie kostki na zapas</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>A discard is not for later. Unless it goes on the table in this turn, it must go back.</source>
      <translation>Zrzutki nie bierze się na później. Jeśli w tym ruchu nie trafi na stół, trzeba ją oddać.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Missing a swap</source>
      <translation>Przeoczona wymiana</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>A tile that frees an okey may have no teal dot, so look at every okey on the table. But be sure that you can use the okey before the deal ends.</source>
      <translation>Kostka uwalniająca okeya może nie mieć turkusowej kropki, więc przyglądaj się każdemu okeyowi na stole. Upewnij się jednak, że zdążysz go użyć przed końcem rozdania.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>The very tile.</source>
      <translation>Właśnie ta kostka.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>Draw, play, discard</source>
      <translation>Dobierz, zagraj, zrzuć</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>First draw from the stock, or take the last discard of the player on your left; the starter skips this on the first turn. Then open, lay, add or swap, if you can and want to. Last, discard one tile to your right. You must always keep a tile for that.</source>
      <translation>Najpierw dobierz ze stosu albo weź ostatnią zrzutkę gracza po lewej; zaczynający pomija to w pierwszym ruchu. Potem, jeśli możesz i chcesz, otwórz, wyłóż, dołóż lub wymień. Na koniec zrzuć jedną kostkę na prawo. Zawsze musisz zachować na to kostkę.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>You may take a tile only to put it on the table in the same turn.</source>
      <translation>Zrzutkę wolno wziąć tylko po to, by w tym samym ruchu położyć ją na stole.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>With this tile you can open, so you may take it.</source>
      <translation>Z tą kostką możesz otworzyć, więc wolno ją wziąć.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>You can open, but this tile would be in none of your melds.</source>
      <translation>Możesz otworzyć, ale ta kostka nie weszłaby do żadnego układu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>If you have not opened, you must open with runs and groups, and the tile must be among them.</source>
      <translation>Jeśli nie masz jeszcze otwarcia, musisz otworzyć seriami i grupami, a ta kostka musi być wśród nich.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>If you have opened with runs and groups, it may go into a new meld, be swapped for an okey, or be added, even after tiles of your own that lead up to it.</source>
      <translation>Po otwarciu seriami i grupami możesz użyć jej w nowym układzie, wymienić na okeya albo dołożyć, także po własnych kostkach, które do niej prowadzą.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>If you have opened with pairs, you may never take.</source>
      <translation>Po otwarciu parami nie wolno brać nigdy.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>Changing your mind</source>
      <translation>Zmiana zdania</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>The table offers a take only when there is a way to use the tile, and you cannot discard until it, or its twin, is on the table. Until you discard, Return puts it back and undoes all that you played in this turn. That costs nothing, but you must then draw from the stock. Undo takes back just your last move on the table in this turn.</source>
      <translation>Stół pozwala wziąć zrzutkę tylko wtedy, gdy da się jej użyć, i nie możesz zrzucać, dopóki ona lub jej bliźniak nie leży na stole. Do chwili zrzutki przycisk Oddaj odkłada ją i cofa wszystko, co zagrano w tym ruchu. To nic nie kosztuje, ale trzeba potem dobrać ze stosu. Cofnij odwołuje tylko twoje ostatnie zagranie na stole w tym ruchu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>With 101</source>
      <translation>Za 101</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>Your first melds on the table are your opening. Lay runs and groups, all at once, whose numbers add up to 101 or more. The threshold is the same for everybody.</source>
      <translation>Twoje pierwsze układy na stole to otwarcie. Wyłóż naraz serie i grupy, których liczby dają razem co najmniej 101. Próg jest taki sam dla wszystkich.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>They add up to {figure}: just enough.</source>
      <translation>Razem {figure}: w sam raz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>They add up to {figure}: too little.</source>
      <translation>Razem {figure}: za mało.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>With five pairs</source>
      <translation>Pięcioma parami</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>Or lay five pairs or more, whatever their numbers. Pairs are never mixed with runs and groups.</source>
      <translation>Albo wyłóż co najmniej pięć par o dowolnych liczbach. Par nie łączy się z seriami i grupami.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>That is %n pairs.</source>
      <translation>
        <numerusform>To %n para.</numerusform>
        <numerusform>To %n pary.</numerusform>
        <numerusform>To %n par.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>The Open button</source>
      <translation>Przycisk otwarcia</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>It always shows your best sum and your number of pairs, and lights up when either is enough.</source>
      <translation>Zawsze pokazuje twoją najlepszą sumę i liczbę par, a zapala się, gdy jedno z nich wystarcza.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>It lays the highest sum and, of equal sums, the one that leaves the least on your rack. After a take it counts only openings with runs and groups that use that tile.</source>
      <translation>Wykłada najwyższą sumę, a spośród równych tę, która zostawia najmniej na stojaku. Po wzięciu zrzutki liczy tylko otwarcia seriami i grupami z tą kostką.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>If both ways are open it asks which you want. If you can empty your rack in this turn, it offers to open and finish.</source>
      <translation>Jeśli możliwe są oba sposoby, pyta, który wybierasz. Jeśli możesz opróżnić stojak w tym ruchu, proponuje otworzyć i zakończyć.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>You may also open with melds of your own choice, as you have arranged them on the rack: to keep an okey back, for instance.</source>
      <translation>Możesz też otworzyć układami według własnego wyboru, tak jak leżą na stojaku: na przykład po to, by zachować okeya.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>Laying more</source>
      <translation>Kolejne układy</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>From the opening turn on you may lay new melds of any worth, with the same button. After opening with runs and groups you never lay pairs, and after opening with pairs you lay only pairs.</source>
      <translation>Od ruchu otwarcia możesz tym samym przyciskiem wykładać nowe układy o dowolnej wartości. Po otwarciu seriami i grupami nie wykładasz par, a po otwarciu parami wykładasz tylko pary.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>Adding</source>
      <translation>Dokładanie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>From the turn after your opening, whichever way you opened, you may add tiles to anybody's melds: to either end of a run, or the fourth colour to a group of three. Nothing is added to a pair.</source>
      <translation>Od następnego ruchu po otwarciu, bez względu na jego rodzaj, możesz dokładać kostki do dowolnych układów: z obu końców serii albo czwarty kolor do grupy z trzech. Do pary niczego się nie dokłada.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>One after the other.</source>
      <translation>Jedna po drugiej.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>The fourth colour.</source>
      <translation>Czwarty kolor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>The okey is the 12, so the 13 follows.</source>
      <translation>Okey jest tu 12, więc dalej idzie 13.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>The okey cannot move down to be the 9.</source>
      <translation>Okeya nie można przesunąć na miejsce 9.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>Swapping</source>
      <translation>Wymiana</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>From that same turn you may take an okey from the table onto your rack, by putting the right tile in its place: in a run the tile that it stands for, in a group any missing colour, and in a pair the twin.</source>
      <translation>Od tego samego ruchu możesz zabrać okeya ze stołu na stojak, kładąc w jego miejsce właściwą kostkę: w serii tę, którą zastępuje, w grupie dowolny brakujący kolor, a w parze bliźniaka.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>Blue or red would do.</source>
      <translation>Może być niebieska lub czerwona.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>The twin.</source>
      <translation>Bliźniak.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>The wrong colour.</source>
      <translation>Nie ten kolor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>On the table</source>
      <translation>Na stole</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>A discard that costs 101</source>
      <translation>Zrzutka za 101</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>A tile is playable if it could be added to a run or a group that is on the table now. On your rack it has a teal dot, unless you have turned that off. Discarding a playable tile or an okey costs 101 each time, even if you have not opened. A tile that fits only a swap is not playable.</source>
      <translation>Kostka pasuje, jeśli można ją dołożyć do serii lub grupy leżącej teraz na stole. Na stojaku ma turkusową kropkę, o ile nie wyłączysz tego w ustawieniach. Każde zrzucenie pasującej kostki lub okeya kosztuje 101, nawet przed otwarciem. Kostka dobra tylko do wymiany nie jest pasująca.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>An okey costs {figure} too.</source>
      <translation>Okey też kosztuje {figure}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>Free: the 8 is not there yet.</source>
      <translation>Bez kary: ósemki jeszcze nie ma.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>Free: it fits only a swap.</source>
      <translation>Bez kary: nadaje się tylko do wymiany.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>The last tile</source>
      <translation>Ostatnia kostka</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>The tile that you finish with is always free. The discard that ends a deal on an empty stock is not: it is penalised like any other.</source>
      <translation>Kostka, którą kończysz, jest zawsze bez kary. Ostatnia zrzutka przy pustym stosie już nie: karze się ją jak każdą inną.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>The table warns you</source>
      <translation>Stół cię ostrzeże</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>Before such a discard the table stops and asks. You can add the tile, if you are allowed to, or keep it, or discard it anyway and pay.</source>
      <translation>Przed taką zrzutką stół zatrzymuje się i pyta. Możesz kostkę dołożyć, jeśli ci wolno, zatrzymać albo mimo to zrzucić i zapłacić.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>Opening</source>
      <translation>Otwarcie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>Adding and swapping</source>
      <translation>Dokładanie i wymiana</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>The penalty</source>
      <translation>Kara</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>Sort your tiles into melds, lay them on the table, and be the first with an empty rack. What you are left with is written against you, and the lowest total wins.</source>
      <translation>Łącz kostki w układy, wykładaj je na stół i opróżnij stojak przed innymi. To, co ci zostanie, zapisuje się jako punkty karne, a wygrywa najniższa suma.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>There are 106: the numbers 1 to 13 in yellow, blue, black and red, twice each, and two false jokers with a star. Four people play, counter-clockwise.</source>
      <translation>Jest ich 106: liczby od 1 do 13 w kolorach żółtym, niebieskim, czarnym i czerwonym, każda dwa razy, oraz dwa fałszywe jokery z gwiazdką. Grają cztery osoby, przeciwnie do ruchu wskazówek zegara.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>The starter gets 22 tiles and the others 21. One tile is turned up as the indicator; a false joker is passed over and stays in the stock. That leaves 20 tiles to draw. The first starter is chosen by chance, and the start moves on one seat with each deal.</source>
      <translation>Zaczynający dostaje 22 kostki, pozostali po 21. Jedną kostkę odkrywa się jako wskaźnik; fałszywego jokera pomija się i zostaje on w stosie. Do dobierania zostaje 20 kostek. Pierwszego zaczynającego wskazuje los, a w kolejnych rozdaniach zaczyna się po kolei.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>At a Turkish table the rack is the ıstaka, a tile is a taş, the indicator is the gösterge and a false joker a sahte okey. A meld is a per, a run a seri and a pair a çift. To open is el açmak, to add is işlemek, a playable tile is işlek, and the scores go into the yazboz.</source>
      <translation>Przy tureckim stole stojak to ıstaka, kostka to taş, wskaźnik to gösterge, a fałszywy joker to sahte okey. Układ to per, seria to seri, a para to çift. Otworzyć to el açmak, dołożyć to işlemek, pasująca kostka jest işlek, a notes z wynikami to yazboz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>A run is three or more numbers in a row, all of one colour. The 1 is only ever low.</source>
      <translation>Seria to co najmniej trzy kolejne liczby w jednym kolorze. Jedynka jest zawsze najniższa.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>A pair is two tiles of the same colour and number, or an okey with any other tile.</source>
      <translation>Para to dwie kostki o tym samym kolorze i liczbie albo okey z dowolną inną kostką.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>Two okeys are no pair.</source>
      <translation>Dwa okeye to nie para.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>An okey in a meld</source>
      <translation>Okey w układzie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>On the table an okey is worth the tile that it stands for. In a run it keeps that place for good. In a group it has no fixed colour: any colour that is not really there counts as missing. A run or a group may hold both okeys.</source>
      <translation>Na stole okey jest wart tyle, ile kostka, którą zastępuje. W serii zostaje na swoim miejscu na stałe. W grupie nie ma ustalonego koloru: brakujący jest każdy kolor, którego naprawdę tam nie ma. Seria lub grupa może zawierać oba okeye.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>Worth {figure}. Blue and red are both missing.</source>
      <translation>Wartość: {figure}. Brakuje i niebieskiej, i czerwonej.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>You finish by discarding your last tile. Often nobody does: the deal then ends, with no winner, on the discard after the last tile of the stock is drawn.</source>
      <translation>Kończysz, zrzucając ostatnią kostkę. Często nikomu się to nie udaje: wtedy rozdanie kończy się bez zwycięzcy zrzutką po dobraniu ostatniej kostki ze stosu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>What you write</source>
      <translation>Co się zapisuje</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>When the deal ends, each player writes one of these:</source>
      <translation>Na końcu rozdania każdy zapisuje jedno z poniższych:</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>After runs and groups: {figure}.</source>
      <translation>Po seriach i grupach: {figure}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>After pairs: {figure}.</source>
      <translation>Po parach: {figure}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>With an okey: {figure}.</source>
      <translation>Z okeyem: {figure}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>The finisher writes −101.</source>
      <translation>Kończący zapisuje −101.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>After opening with runs and groups: the numbers left on your rack, where an okey counts 101.</source>
      <translation>Po otwarciu seriami i grupami: sumę liczb na stojaku, przy czym okey liczy się za 101.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>After opening with pairs: twice that.</source>
      <translation>Po otwarciu parami: dwa razy tyle.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>Without opening: 202, whatever you hold.</source>
      <translation>Bez otwarcia: 202, bez względu na kostki.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>Doubles</source>
      <translation>Podwojenia</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>Each of these endings doubles what everybody writes, and together they multiply. Penalties for discards are added afterwards, and are never doubled.</source>
      <translation>Każde z tych zakończeń podwaja zapis wszystkich graczy, a razem się mnożą. Kary za zrzutki dolicza się potem i nigdy się ich nie podwaja.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>The finisher's last discard is an okey.</source>
      <translation>Ostatnią zrzutką kończącego jest okey.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>The finisher opened with pairs.</source>
      <translation>Kończący otworzył parami.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>The finish is from the hand: opening and finishing in one turn, while nobody else has opened.</source>
      <translation>Zakończenie z ręki: otwarcie i zakończenie w jednym ruchu, gdy nikt inny jeszcze nie otworzył.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>If all four open with pairs, the deal is void at once. Nothing is written, and the same player starts a new one. A fourth void deal in a row counts, as zeros.</source>
      <translation>Jeśli cała czwórka otworzy parami, rozdanie od razu jest nieważne. Nic się nie zapisuje, a nowe zaczyna ten sam gracz. Czwarte nieważne rozdanie z rzędu liczy się, z zerami.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>A game is one deal, 5 (Short) or 11 (Classic). The lowest total wins, and equal totals share a place.</source>
      <translation>Gra to jedno rozdanie, 5 (krótka) albo 11 (klasyczna). Wygrywa najniższa suma, a równe sumy dzielą miejsce.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>You discard your last tile, a black 2. Cavit is caught with an okey.</source>
      <translation>Zrzucasz ostatnią kostkę, czarną 2. Cavit zostaje z okeyem w ręku.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>Finishing with the okey</source>
      <translation>Zakończenie okeyem</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>You open and finish in one turn, and your last tile is an okey. Others have opened, so this is not from the hand, and all is doubled just once. Fehmi's penalty is not doubled.</source>
      <translation>Otwierasz i kończysz w jednym ruchu, a twoja ostatnia kostka to okey. Inni już otworzyli, więc to nie zakończenie z ręki i wszystko podwaja się tylko raz. Kara Fehmiego się nie podwaja.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>From the hand, with the okey</source>
      <translation>Z ręki, okeyem</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>Nobody has opened when you lay all your tiles at once and discard an okey. That is two doubles.</source>
      <translation>Nikt jeszcze nie otworzył, a ty wykładasz wszystkie kostki naraz i zrzucasz okeya. To dwa podwojenia.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>Nobody finishes, so nothing is doubled but the pairs. Cavit's false joker counts as the blue 10.</source>
      <translation>Nikt nie kończy, więc podwaja się tylko za pary. Fałszywy joker Cavita liczy się jako niebieska 10.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>Opened with runs and groups.</source>
      <translation>Otwarcie seriami i grupami.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>Opened with pairs.</source>
      <translation>Otwarcie parami.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>Did not open.</source>
      <translation>Bez otwarcia.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>Finished with this tile.</source>
      <translation>Zakończenie tą kostką.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>One penalised discard.</source>
      <translation>Jedna karna zrzutka.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/controls.py"/>
      <source>Return the taken tile</source>
      <translation>Oddaj wziętą kostkę</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/controls.py"/>
      <source>Open or lay</source>
      <translation>Otwórz lub wyłóż</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/controls.py"/>
      <source>Add every playable tile</source>
      <translation>Dołóż wszystkie pasujące kostki</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/help.py"/>
      <source>Drag from the stock or the left pile to any slot, or just click it. Click an empty slot first, and the tile goes there. Keys: D draws, T takes, B returns.</source>
      <translation>Przeciągnij kostkę ze stosu lub z lewej na dowolne miejsce albo po prostu ją kliknij. Jeśli najpierw klikniesz puste miejsce, trafi właśnie tam. Klawisze: D dobiera, T bierze, B oddaje.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/help.py"/>
      <source>Drag tiles anywhere, at any time. The mark under a meld shows its sum and moves it whole; so does dragging with Shift. R and P sort, and V turns an okey over.</source>
      <translation>Przesuwaj kostki, gdzie i kiedy chcesz. Znacznik pod układem pokazuje jego sumę i przenosi go w całości, tak jak przeciąganie z Shiftem. R i P sortują, V odwraca okeya.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/help.py"/>
      <source>Drag it to a glowing place, or click it and then the place. A double click discards. A teal dot means that the tile fits a meld on the table.</source>
      <translation>Przeciągnij ją na podświetlone miejsce albo kliknij ją, a potem to miejsce. Dwuklik zrzuca. Turkusowa kropka oznacza, że kostka pasuje do układu na stole.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>The okey, melds, opening, taking, adding, swapping, the penalty and finishing.</source>
      <translation>Okey, układy, otwarcie, branie zrzutki, dokładanie, wymiana, kara i zakończenie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Welcome! This is your rack. Empty it by laying tiles on the table: whatever stays here counts against you.</source>
      <translation>Witaj! To twój stojak. Opróżniaj go, wykładając kostki na stół: wszystko, co tu zostanie, liczy się przeciw tobie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>The star is a false joker. It is not wild: it simply plays as the blue 5, since the real ones are busy being okeys.</source>
      <translation>Gwiazdka to fałszywy joker. Nie zastępuje dowolnej kostki: gra po prostu jako niebieska 5, bo prawdziwe są okeyami.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Tiles go down in melds. A run is three or more numbers in a row, of one colour. The 1 is low only: 12-13-1 is no run.</source>
      <translation>Kostki wykłada się w układach. Seria to trzy lub więcej kolejnych liczb w jednym kolorze. Jedynka jest tylko najniższa: 12-13-1 to nie seria.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>The okey fills any gap. With the black 11 and 13, it stands for the black 12.</source>
      <translation>Okey wypełnia każdą lukę. Z czarną 11 i 13 zastępuje czarną 12.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Now make a run yourself: the false joker as the blue 5, then the blue 6 and 7.</source>
      <translation>Teraz ty ułóż serię: fałszywy joker jako niebieska 5, potem niebieska 6 i 7.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Drag the blue 7 next to the blue 6, or press Runs (R).</source>
      <translation>Przeciągnij niebieską 7 obok niebieskiej 6 lub naciśnij „Serie” (R).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>To open, lay melds whose numbers add up to {needed}. Yours make {best} so far. Open early: who never opens writes {closed}.</source>
      <translation>Aby otworzyć, wyłóż układy, których liczby dają razem {needed}. Twoje dają na razie {best}. Otwieraj wcześnie: kto nie otworzy, zapisuje {closed}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Every turn ends with a discard. You start with one tile more, so you draw none. The yellow 12 is high and lonely: let it go.</source>
      <translation>Każdy ruch kończy się zrzutką. Zaczynasz z jedną kostką więcej, więc nie dobierasz. Żółta 12 jest wysoka i samotna: zrzuć ją.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Cavit opened with runs and groups, Bedia Hanım with five pairs of identical tiles. Now she may never take, and her leftovers count double.</source>
      <translation>Cavit otworzył seriami i grupami, a pani Bedia pięcioma parami jednakowych kostek. Nie może już brać zrzutek, a jej reszta liczy się podwójnie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Fehmi threw the red 12, just what your red 10 and 11 need! You may take your left neighbour's discard if you lay it at once.</source>
      <translation>Fehmi zrzucił czerwoną 12, w sam raz do twojej czerwonej 10 i 11! Zrzutkę sąsiada z lewej wolno wziąć, jeśli od razu ją wyłożysz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Click the red 12, or drag it to your rack (T).</source>
      <translation>Kliknij czerwoną 12 lub przeciągnij ją na stojak (T).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>With the red 12 your melds make {best}, and {needed} is enough. Open!</source>
      <translation>Z czerwoną 12 twoje układy dają {best}, a wystarczy {needed}. Otwieraj!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Press Open (O).</source>
      <translation>Naciśnij „Otwórz” (O).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>The dot shows that your blue 9 fits a meld: Cavit's nines. You may add only from your next turn on. Try to discard it, and see.</source>
      <translation>Kropka znaczy, że niebieska 9 pasuje do układu: do dziewiątek Cavita. Dokładać wolno od następnego ruchu. Spróbuj ją zrzucić i zobacz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Discarding a tile that fits the table, or an okey, costs {penalty}, so the table asks first. Keep the blue 9, and throw the black 8.</source>
      <translation>Zrzucenie okeya lub kostki pasującej do stołu kosztuje {penalty}, więc stół najpierw pyta. Zatrzymaj niebieską 9 i zrzuć czarną 8.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Now you may add to anybody's melds. The blue 9 joins Cavit's nines, and the red 9 goes on your own run.</source>
      <translation>Teraz możesz dokładać do układów każdego gracza. Niebieska 9 idzie do dziewiątek Cavita, a czerwona 9 do twojej serii.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Drag each marked tile to its meld, or press Add all (A).</source>
      <translation>Przeciągnij zaznaczone kostki do układów lub naciśnij „Dołóż wszystko” (A).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Cavit's okey stands for the black 4, and you hold the real one. Swap them, and the okey is yours!</source>
      <translation>Okey Cavita zastępuje czarną 4, a ty masz prawdziwą. Wymień je, a okey będzie twój!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Drag the black 4 onto the okey, or choose it and press Enter.</source>
      <translation>Przeciągnij czarną 4 na okeya lub wybierz ją i naciśnij Enter.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Keep that okey for the finish, and discard the yellow 4.</source>
      <translation>Zachowaj tego okeya na koniec i zrzuć żółtą 4.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Only three tiles are left. Let us see what the stock has for you.</source>
      <translation>Zostały tylko trzy kostki. Zobaczmy, co ma dla ciebie stos.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>The red 3, the okey and the red 5 make a run. Once you have opened, a new meld needs no {needed}.</source>
      <translation>Czerwona 3, okey i czerwona 5 tworzą serię. Po otwarciu nowy układ nie musi już dawać {needed}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Press Lay (O).</source>
      <translation>Naciśnij „Wyłóż” (O).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>One tile is left. Discard it, and you have finished the deal!</source>
      <translation>Została jedna kostka. Zrzuć ją, a zakończysz rozdanie!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>The finisher writes {finished}. The others write what is left on their racks: doubled after pairs, and {closed} for Fehmi, who never opened.</source>
      <translation>Kto kończy, zapisuje {finished}. Inni zapisują to, co zostało na stojaku: po parach podwójnie, a Fehmi, który nie otworzył, {closed}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Finishing on an okey doubles it all. Often the stock runs out and nobody finishes, so keep your rack light. The lowest total wins.</source>
      <translation>Zakończenie okeyem wszystko podwaja. Często stos się wyczerpuje i nikt nie kończy, więc odciążaj stojak. Wygrywa najniższa suma.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson_moves.py"/>
      <source>No need to take that back: it was just right.</source>
      <translation>Nie trzeba tego cofać: było w sam raz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson_moves.py"/>
      <source>The stock is a gamble, and the discard on your left opens you for certain.</source>
      <translation>Stos to loteria, a zrzutka po lewej na pewno da ci otwarcie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson_moves.py"/>
      <source>That is allowed, but the best melds leave you less. Let the button choose.</source>
      <translation>Tak wolno, ale po najlepszych układach zostanie ci mniej. Niech wybierze przycisk.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson_moves.py"/>
      <source>The okey would fit there, but it is worth more in a meld of your own.</source>
      <translation>Okey by tam pasował, ale więcej jest wart w twoim własnym układzie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson_moves.py"/>
      <source>A good eye! We will come to that. First the move that I have marked.</source>
      <translation>Dobre oko! Dojdziemy i do tego. Najpierw ruch, który zaznaczyłem.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson_moves.py"/>
      <source>Never the okey! It is your best tile, and it would cost you {penalty}.</source>
      <translation>Tylko nie okeya! To twoja najlepsza kostka, a kosztowałoby cię to {penalty}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson_moves.py"/>
      <source>That tile fits a meld on the table, so it would cost you {penalty}. Keep it.</source>
      <translation>Ta kostka pasuje do układu na stole, więc kosztowałaby cię {penalty}. Zatrzymaj ją.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson_moves.py"/>
      <source>That is allowed, but I have plans for that tile. Throw the marked one.</source>
      <translation>Tak wolno, ale mam plany co do tej kostki. Zrzuć zaznaczoną.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/replay.py"/>
      <source>opened</source>
      <translation>po otwarciu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/replay.py"/>
      <source>not opened</source>
      <translation>bez otwarcia</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>For what is left in hand, click the tiles below, or type a number, a sum such as 3+7+101, or tiles such as red 3 blue 7 okey. Enter goes on to the next player.</source>
      <translation>Co zostało w ręce: klikaj kostki poniżej albo wpisz liczbę, sumę (3+7+101) lub kostki (czarna 3 żółta 7 okey). Enter przechodzi do następnego gracza.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Enter what is left in hand.</source>
      <translation>Wpisz, co zostało w ręce.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>“{word}” is no number or tile. A tile is its colour and number, as in red 3.</source>
      <translation>„{word}” to ani liczba, ani kostka. Kostka to kolor i liczba: żółta 3, niebieska 7, czarna 9, czerwona 11.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>There are only two of this tile: {piece}.</source>
      <translation>Są tylko dwie takie kostki: {piece}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Only the one who finishes has nothing left.</source>
      <translation>Nic nie zostaje tylko temu, kto kończy.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>For a false joker, enter the indicator or the okey's number.</source>
      <translation>Dla fałszywego jokera wpisz wskaźnik albo liczbę okeya.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>The indicator is a tile such as red 11, and may be left empty.</source>
      <translation>Wskaźnik to kostka, np. czerwona 11. Pole może zostać puste.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>An okey is not doubled here. Enter it on its own, and a sum over {most} in parts.</source>
      <translation>Tu okey się nie podwaja. Wpisz go osobno, a sumę ponad {most} w częściach.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Only one player can show the indicator's twin.</source>
      <translation>Bliźniaka wskaźnika może pokazać tylko jeden gracz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Others had opened, so the one turn does not double.</source>
      <translation>Inni już otworzyli, więc jeden ruch nie podwaja wyniku.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Nobody finished, so nothing is written.</source>
      <translation>Nikt nie skończył, więc nic się nie zapisuje.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Runs</source>
      <comment>opened with</comment>
      <translation>Serie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Pairs</source>
      <comment>opened with</comment>
      <translation>Pary</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>How they opened</source>
      <translation>Otwarcie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Left in hand</source>
      <translation>W ręce</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Penalties of 101</source>
      <translation>Kary po 101</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Unused takes</source>
      <translation>Zwroty kostki</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Number on the tile fed</source>
      <translation>Liczba na podanej kostce</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Opened and finished in one turn</source>
      <translation>Otwarcie i koniec w jednym ruchu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>optional</source>
      <translation>opcjonalnie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>With it, an okey is known among the tiles that you type.</source>
      <translation>Dzięki niemu okey zostanie rozpoznany wśród wpisanych kostek.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Okey</source>
      <comment>the wild tile</comment>
      <translation>Okey</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/setup.py"/>
      <source>Short: 5 deals</source>
      <translation>Krótka: 5 rozdań</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/setup.py"/>
      <source>Classic: 11 deals</source>
      <translation>Klasyczna: 11 rozdań</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/games/okey/tally.py"/>
      <source>%n points are still in your hand.</source>
      <translation>
        <numerusform>Masz w ręce jeszcze %n punkt.</numerusform>
        <numerusform>Masz w ręce jeszcze %n punkty.</numerusform>
        <numerusform>Masz w ręce jeszcze %n punktów.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/tally.py"/>
      <source>in hand</source>
      <comment>under a number of points</comment>
      <translation>w ręce</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>Stay alive</source>
      <translation>Nie spal ręki</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>A dead hand pays 6 and all royalties to every opponent, and your own are lost. A modest live hand often wins a box. Take a risk only for a real prize.</source>
      <translation>Spalona ręka płaci każdemu rywalowi 6 i wszystkie jego premie, a twoje przepadają. Skromna, ale żywa ręka często wygrywa jakiś rząd. Ryzykuj tylko dla prawdziwej nagrody.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>Build from the bottom</source>
      <translation>Buduj od dołu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>Put the best of your first five cards at the bottom: a high pair, or three or four of one suit. Give the middle something smaller, and leave room on top.</source>
      <translation>To, co najlepsze z pierwszych pięciu kart, połóż na dole: wysoką parę albo trzy lub cztery karty w kolorze. Do środka daj coś niższego, a na górze zostaw miejsce.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>On the way to a flush.</source>
      <translation>W drodze do koloru.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>A pair with room to grow.</source>
      <translation>Para, która ma gdzie rosnąć.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>Count the cards that are left</source>
      <translation>Licz karty, które zostały</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>All boxes are open, and you know your own discards. Before you play for a flush or a third of a rank, look at the unseen cards: those that you need may be gone.</source>
      <translation>Wszystkie rzędy są odkryte, a własne zrzutki znasz. Zanim zagrasz na kolor lub trójkę, sprawdź niewidoczne karty: tych potrzebnych może już nie być.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>Go for Fantasy with a plan</source>
      <translation>Graj na Fantazję z planem</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>Fantasy is the great prize, and worth some risk early in the hand. Queens on top need kings, aces or two pair in the middle, and a bottom that is stronger still.</source>
      <translation>Fantazja to główna nagroda i na początku rozdania warto dla niej zaryzykować. Damy na górze wymagają króli, asów lub dwóch par w środku i jeszcze mocniejszego dołu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>An ace in the middle can cover the queens.</source>
      <translation>As w środku może osłonić damy.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Fantasy, with %n cards.</source>
      <translation>
        <numerusform>Fantazja z %n kartą.</numerusform>
        <numerusform>Fantazja z %n kartami.</numerusform>
        <numerusform>Fantazja z %n kartami.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>Keep a place open in each box</source>
      <translation>Zostaw miejsce w każdym rzędzie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>A full box cannot improve, and it leaves you fewer places for an awkward card. Late in the hand, ask which cards would kill you, and where you could put them.</source>
      <translation>Pełnego rzędu już nie poprawisz, a na niewygodną kartę zostaje mniej miejsc. Pod koniec rozdania zastanów się, które karty spaliłyby rękę i gdzie można by je położyć.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>Do not neglect the top</source>
      <translation>Nie zaniedbuj góry</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>It is worth a point like the others, and an ace or a small pair often wins it. From sixes up a pair earns royalties too.</source>
      <translation>Jest warta punkt jak inne rzędy, a często wygrywa ją as lub niska para. Od szóstek wzwyż para daje też premię.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>Look at the other boards</source>
      <translation>Patrz na rzędy rywali</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>Against a hand that is sure to die, any live hand wins all three boxes, so play safe. Against a strong one, winning a single box saves you 5 points.</source>
      <translation>Z ręką, która na pewno się spali, każda żywa wygrywa wszystkie trzy rzędy, więc graj bezpiecznie. Przeciw mocnej ręce jeden wygrany rząd oszczędza ci 5 punktów.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>In Fantasy, try to stay</source>
      <translation>Staraj się zostać w Fantazji</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>Look first for three of a kind on top or four of a kind at the bottom. Another Fantasy is usually worth more than a few points of royalties.</source>
      <translation>Najpierw szukaj trójki na górę albo karety na dół. Kolejna Fantazja jest zwykle warta więcej niż kilka punktów premii.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>A middle that outgrows the bottom</source>
      <translation>Środek przerasta dół</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>A good card is no gift if it lifts the middle above the bottom. Discard it, unless the bottom can still catch up.</source>
      <translation>Dobra karta to żaden prezent, jeśli wynosi środek ponad dół. Zrzuć ją, chyba że dół może jeszcze nadrobić.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>The third eight has killed this hand.</source>
      <translation>Trzecia ósemka spaliła tę rękę.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>This one can still live.</source>
      <translation>Ta może jeszcze przeżyć.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>Queens on top, come what may</source>
      <translation>Damy na górze za wszelką cenę</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>A dead hand earns no Fantasy. In the last rounds, put the second queen up only if the middle beats queens already, or has many cards that would.</source>
      <translation>Spalona ręka nie daje Fantazji. W ostatnich rundach kładź drugą damę na górze tylko wtedy, gdy środek już bije damy albo wiele kart może to sprawić.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>Forgetting the kickers</source>
      <translation>Zapominanie o kickerach</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>With the same pair in two boxes, the other cards decide whether the hand lives.</source>
      <translation>Gdy w dwóch rzędach jest taka sama para, o losie ręki decydują pozostałe karty.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Dead: the top beats the middle.</source>
      <translation>Spalona: góra bije środek.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>A straight or a flush on top</source>
      <translation>Strit lub kolor na górze</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>Three cards in a row, or of one suit, count for nothing there.</source>
      <translation>Trzy kolejne karty albo trzy w kolorze nic tam nie znaczą.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>The smallest pair beats them.</source>
      <translation>Bije je najniższa para.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>Relying on a flush that has not come</source>
      <translation>Poleganie na niepełnym kolorze</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>Four of a suit are only a high card. If the fifth never comes, even a small pair in the middle kills the hand.</source>
      <translation>Cztery karty w kolorze to tylko wysoka karta. Jeśli piąta nie przyjdzie, rękę spali nawet niska para w środku.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>Dead: the middle beats the bottom.</source>
      <translation>Spalona: środek bije dół.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>Confirming too soon</source>
      <translation>Zbyt szybkie zatwierdzanie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>A confirmed card never moves again. First read what each box holds, and see which card you are about to discard.</source>
      <translation>Zatwierdzonej karty już nie przesuniesz. Najpierw przeczytaj, co jest w każdym rzędzie, i sprawdź, którą kartę zrzucasz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Three boxes</source>
      <translation>Trzy rzędy</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Poker hands</source>
      <translation>Układy pokerowe</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>A dead hand</source>
      <translation>Spalona ręka</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Points and royalties</source>
      <translation>Punkty i premie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Kush and the clock</source>
      <translation>Kush i zegar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Two or three people play with 52 cards. Each builds three poker hands, called boxes: three cards on top, five in the middle and five at the bottom. Boxes lie open to all. Try to beat the others box by box, while keeping your strongest at the bottom.</source>
      <translation>Grają dwie lub trzy osoby talią 52 kart. Każda buduje trzy układy pokerowe, zwane rzędami: trzy karty na górze, pięć w środku i pięć na dole. Rzędy widzą wszyscy. Staraj się pokonać rywali rząd po rzędzie, trzymając najmocniejszy na dole.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>After the first round.</source>
      <translation>Po pierwszej rundzie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>After the fifth.</source>
      <translation>Po piątej.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Five rounds</source>
      <translation>Pięć rund</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Play runs clockwise from the dealer's left, one player at a time. In the first round you get five cards face up, and place them all. In each of the other four you get three that only you see: place two, and discard the third face down. You may move the new cards about until you confirm; after that nothing is moved or taken back.</source>
      <translation>Gra się po kolei, zgodnie z ruchem wskazówek zegara, od lewej strony rozdającego. W pierwszej rundzie dostajesz pięć odkrytych kart i kładziesz wszystkie. W każdej z czterech następnych dostajesz trzy, które widzisz tylko ty: dwie kładziesz, a trzecią zrzucasz zakrytą. Nowe karty możesz przekładać do zatwierdzenia; potem niczego się nie przesuwa ani nie cofa.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>A game starts when everybody is ready. It has one hand for each player, and any Fantasy hands besides. The dealer moves on one seat after every hand. The most points win, and the table may go on to another game.</source>
      <translation>Gra zaczyna się, gdy wszyscy są gotowi. Ma tyle rozdań, ilu jest graczy, a do tego rozdania Fantazji. Po każdym rozdaniu rozdaje następna osoba. Wygrywa ten, kto ma najwięcej punktów, a stół może zagrać kolejną grę.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Ten to ace in one suit.</source>
      <translation>Od dziesiątki do asa w kolorze.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Four of one rank.</source>
      <translation>Cztery karty tej samej rangi.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Three of one rank and two of another.</source>
      <translation>Trzy karty jednej rangi i dwie innej.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Any five of one suit.</source>
      <translation>Dowolne pięć kart w kolorze.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Five in a row, of any suits.</source>
      <translation>Pięć kolejnych kart w dowolnych kolorach.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>The higher pair counts first.</source>
      <translation>Najpierw liczy się wyższa para.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Two of one rank.</source>
      <translation>Dwie karty tej samej rangi.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>None of these.</source>
      <translation>Żaden z powyższych.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>From the strongest down</source>
      <translation>Od najmocniejszego</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Between hands of one kind the higher ranks win, and then the highest of the other cards, the kickers. Suits never break a tie.</source>
      <translation>Wśród układów jednego rodzaju wygrywają wyższe rangi, a potem najwyższe z pozostałych kart, czyli kickery. Kolor nigdy nie rozstrzyga remisu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>The ace in a straight</source>
      <translation>As w stricie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>The ace is the highest card, but it may also start the lowest straight.</source>
      <translation>As jest najwyższą kartą, ale może też zaczynać najniższego strita.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>The lowest straight.</source>
      <translation>Najniższy strit.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>With its three cards the top knows only a high card, a pair and three of a kind. It is compared with a box of five in the same way: by kind, then by ranks, then by kickers.</source>
      <translation>Na górze, z trzech kart, możliwe są tylko wysoka karta, para i trójka. Z rzędem pięciu kart porównuje się ją tak samo: według rodzaju, potem rang, potem kickerów.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>The ace beats the king.</source>
      <translation>As bije króla.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Equal so far, and then any card beats none.</source>
      <translation>Dotąd jest remis, a dalej każda karta jest lepsza niż jej brak.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Keep the boxes in order</source>
      <translation>Pilnuj kolejności rzędów</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>The bottom must be at least as strong as the middle, and the middle at least as strong as the top. Equal boxes are fine. Otherwise the hand is dead, which is also called a foul.</source>
      <translation>Dół nie może być słabszy od środka, a środek od góry. Równe rzędy są dozwolone. Inaczej ręka jest spalona, co nazywa się też faulem.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Each box is stronger than the one above.</source>
      <translation>Każdy rząd jest mocniejszy od tego nad nim.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>What it costs</source>
      <translation>Ile to kosztuje</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>A dead hand loses all three boxes, which is 6 points, to each live one. It has no royalties, and pays the other's. Two dead hands score 0 against each other.</source>
      <translation>Spalona ręka przegrywa z każdą żywą wszystkie trzy rzędy, czyli 6 punktów. Nie ma własnych premii, a cudze płaci. Dwie spalone ręce mają między sobą 0.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Earning Fantasy</source>
      <translation>Zdobycie Fantazji</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>A live hand with a pair of queens or better on top earns Fantasy. In the very next hand you get 14 cards at once, place 13 and discard the rest. Your boxes stay face down until the showdown.</source>
      <translation>Żywa ręka z co najmniej parą dam na górze daje Fantazję. Już w następnym rozdaniu dostajesz naraz 14 kart, kładziesz 13, a to, co zostanie, zrzucasz. Twoje rzędy są zakryte aż do odkrycia kart.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Jacks are not enough.</source>
      <translation>Walety nie wystarczą.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>The extra hand</source>
      <translation>Dodatkowe rozdanie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>That hand does not count towards the game's two or three. All who earned it share it, and anybody may earn Fantasy in it. A lone Fantasy player is dealt after the others have filled their boxes. Two or three are dealt at the start and arrange at the same time, while any other player plays the usual five rounds.</source>
      <translation>Nie wlicza się ono do dwóch czy trzech rozdań gry. Jest wspólne dla wszystkich, którzy je zdobyli, i każdy może w nim zdobyć Fantazję. Jedyny gracz w Fantazji dostaje karty, gdy inni zapełnią rzędy. Dwóch lub trzech dostaje je na początku i układa jednocześnie, a pozostały gracz rozgrywa zwykłe pięć rund.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Staying in Fantasy</source>
      <translation>Pozostanie w Fantazji</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>A live Fantasy hand earns another with three of a kind on top, or with four of a kind or better at the bottom.</source>
      <translation>Żywa ręka w Fantazji daje następną, jeśli ma trójkę na górze albo co najmniej karetę na dole.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Progressive Fantasy</source>
      <translation>Fantazja progresywna</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>A table may play without Fantasy, or make it progressive. Then queens on top bring 14 cards, kings 15, aces 16 and three of a kind 17. You stay with queens or better on top, or four of a kind or better at the bottom, and a repeat always has 14 cards.</source>
      <translation>Stół może grać bez Fantazji albo z progresywną. Wtedy damy na górze dają 14 kart, króle 15, asy 16, a trójka 17. Zostajesz w niej z co najmniej damami na górze albo co najmniej karetą na dole, a powtórka ma zawsze 14 kart.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Kush</source>
      <translation>Kush</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Kush are play chips with no cash value. A table has a buy-in, usually 100, and a number of kush for each point. The players settle two by two, counted from the dealer's left: first with second, first with the dealer, second with the dealer. No payment is larger than the smaller of the two stacks at that moment. A player with no kush at the end of a hand is out, and loses any Fantasy.</source>
      <translation>Kush to żetony bez wartości pieniężnej. Stół ma wpisowe, zwykle 100, i stawkę kush za punkt. Gracze rozliczają się parami, licząc od lewej strony rozdającego: pierwszy z drugim, pierwszy z rozdającym, drugi z rozdającym. Żadna wypłata nie przekracza mniejszego z dwóch stacków w danej chwili. Kto na końcu rozdania nie ma kush, odpada i traci Fantazję.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>The clock</source>
      <translation>Zegar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Against computer players the clock is off unless you choose it. Every move has 30 or 15 seconds, the same for all. After that your time bank of 60 or 30 seconds runs; it lasts for all your moves at that table, and a new table refills it. When both are gone, the cards that you have put into boxes stay there, confirmed or not. The rest are placed in the order dealt: in the bottom while it has room, then the middle, then the top. What is left over is discarded. The review does not grade such a move.</source>
      <translation>W grze z komputerem zegar jest wyłączony, chyba że go wybierzesz. Na każdy ruch wszyscy mają tyle samo: 30 lub 15 sekund. Potem rusza twój bank czasu, 60 lub 30 sekund; jest jeden na wszystkie ruchy przy tym stole, a nowy stół go odnawia. Gdy i on się skończy, karty ułożone już w rzędach zostają na miejscu, nawet niezatwierdzone. Reszta trafia na stół w kolejności rozdania: na dół, póki jest miejsce, potem do środka, potem na górę. To, co zostanie, jest zrzucane. Analiza nie ocenia takiego ruchu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>A dropped connection</source>
      <translation>Zerwane połączenie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>A player whose connection drops goes straight to the time bank, or gets 60 seconds if there is no clock. Then their cards are placed for them. They leave the table after the hand, or after a Fantasy hand that they have earned, unless they are back by then. With one player left, the game ends as it stands.</source>
      <translation>Graczowi, któremu zerwie się połączenie, od razu biegnie bank czasu, a bez zegara ma on 60 sekund. Potem karty są układane za niego. Odchodzi od stołu po rozdaniu albo po zdobytej Fantazji, chyba że do tego czasu wróci. Gdy zostaje jeden gracz, gra kończy się z bieżącym wynikiem.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Rounds</source>
      <translation>Rundy</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>From 3 to 18 entrants start with 100 kush each, at tables of two or three. A round is one game at every table. A table plays on with two when a third goes out, and stops at one. A point is worth 1 kush in the first round, and doubles with each. Between rounds the tables are evened out, until one player is left.</source>
      <translation>Od 3 do 18 uczestników zaczyna ze 100 kush przy stołach dwu- lub trzyosobowych. Runda to jedna gra przy każdym stole. Gdy trzeci gracz odpadnie, stół gra dalej we dwoje, a przy jednym graczu staje. W pierwszej rundzie punkt jest wart 1 kush i z każdą rundą się podwaja. Między rundami stoły się wyrównuje, aż zostanie jeden gracz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Stack, speed and prizes</source>
      <translation>Stack, tempo i nagrody</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>The set-up offers other stacks than 100, and two more speeds: the stake doubles every second round, or triples every round. The winner takes the cup. With four entrants there is a second prize, and with six a third.</source>
      <translation>Przed grą można wybrać inny stack niż 100 i dwa inne tempa: stawka podwaja się co drugą rundę albo potraja co rundę. Zwycięzca dostaje puchar. Przy czterech uczestnikach jest druga nagroda, a przy sześciu trzecia.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Places</source>
      <translation>Miejsca</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Places are given only when a round is over, by stack, the largest first. Equal stacks that ended in the same hand at one table rank by seat: left of the dealer, then right of the dealer, then the dealer. Otherwise, of those who went out in a round, whoever lasted more hands ranks higher, and the rest share a place.</source>
      <translation>Miejsca przyznaje się dopiero po rundzie, według stacków, od największego. Równe stacki, które skończyły w tym samym rozdaniu przy jednym stole, szereguje się tak: po lewej od rozdającego, po prawej od rozdającego, na końcu rozdający. Poza tym spośród tych, którzy odpadli w rundzie, wyżej jest ten, kto przetrwał więcej rozdań, a pozostali dzielą miejsce.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/scores.py"/>
      <source>Middle and bottom</source>
      <translation>Środek i dół</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/scores.py"/>
      <source>Every two players compare top with top, middle with middle and bottom with bottom. The better box takes 1 point from the other, and a tie takes nothing. Winning all three takes 3 more.</source>
      <translation>Każda para graczy porównuje górę z górą, środek ze środkiem i dół z dołem. Lepszy rząd zabiera rywalowi 1 punkt, a remis nie daje nic. Wygranie wszystkich trzech daje jeszcze 3.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/scores.py"/>
      <source>Strong boxes in a live hand also earn royalties. You collect yours from each opponent, whoever won the box, and you pay theirs.</source>
      <translation>Mocne rzędy żywej ręki dają też premie. Swoje pobierasz od każdego rywala, bez względu na to, kto wygrał rząd, i płacisz mu jego premie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/scores.py"/>
      <source>Box by box</source>
      <translation>Rząd po rzędzie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/scores.py"/>
      <source>You win the top and lose the other two. Then each of you collects royalties from the other.</source>
      <translation>Wygrywasz górę i przegrywasz dwa pozostałe rzędy. Potem każde z was pobiera od drugiego swoje premie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/scores.py"/>
      <source>Three boxes, 3 more for winning them all, and your royalties.</source>
      <translation>Trzy rzędy, jeszcze 3 za wygranie wszystkich i twoje premie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/scores.py"/>
      <source>Three players, and a dead hand</source>
      <translation>Trzech graczy i spalona ręka</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/scores.py"/>
      <source>You and Cavit settle as in the first example. Fehmi's queens beat his own middle, so he pays each of you 6 and your royalties.</source>
      <translation>Z Cavitem rozliczasz się jak w pierwszym przykładzie. Damy Fehmiego biją jego własny środek, więc płaci on każdemu z was 6 i wasze premie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/scores.py"/>
      <source>You win 15 points at 1 kush a point. But you hold only 10 kush, so 10 is all that you can win or lose.</source>
      <translation>Wygrywasz 15 punktów po 1 kush za punkt. Masz jednak tylko 10 kush, więc najwyżej 10 możesz wygrać lub przegrać.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/scores.py"/>
      <source>A short stack</source>
      <translation>Mały stack</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/scores.py"/>
      <source>{points} in royalties</source>
      <translation>Premie za {points}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/controls.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/table.py"/>
      <source>Pause</source>
      <translation>Pauza</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/controls.py"/>
      <source>Skip the wait</source>
      <translation>Nie czekaj</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/endings.py"/>
      <source>Round {number} at your table</source>
      <translation>Runda {number} przy twoim stole</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/gestures.py"/>
      <source>Confirmed cards stay where they are.</source>
      <translation>Zatwierdzone karty zostają na miejscu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/help.py"/>
      <source>Placing cards</source>
      <translation>Układanie kart</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/help.py"/>
      <source>Drag a card into a box, or click it and then the box. Cards with a sparkle can still be moved; after Confirm they are fixed. Drop a card on another in a full box to exchange them.</source>
      <translation>Przeciągnij kartę do rzędu albo kliknij ją, a potem rząd. Karty z iskierką można jeszcze przesuwać; po zatwierdzeniu zostają na miejscu. Upuść kartę na inną w pełnym rzędzie, by je zamienić.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/help.py"/>
      <source>In Fantasy</source>
      <translation>W Fantazji</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/help.py"/>
      <source>Click several cards to move them together. Drag with Shift to swap two boxes whole. R sorts by rank, S by suit, and W swaps the middle and the bottom.</source>
      <translation>Kliknij kilka kart, aby przenieść je razem. Przeciągnij z Shiftem, aby zamienić całe rzędy. R układa rangami, S kolorami, W zamienia środek z dołem.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/help.py"/>
      <source>Arrows move among the cards. 1, 2 and 3 put a card into the top, middle and bottom box, and 0 takes it back. Space picks a card up, Tab shows each place and Enter puts it there. C confirms.</source>
      <translation>Strzałki prowadzą po kartach. 1, 2 i 3 kładą kartę w górnym, środkowym i dolnym rzędzie, 0 ją cofa. Spacja podnosi kartę, Tab wskazuje miejsca, Enter tam ją kładzie. C zatwierdza.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>The three boxes, a dead hand, points, royalties and Fantasy.</source>
      <translation>Trzy rzędy, spalona ręka, punkty, premie i Fantazja.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>Drag the cards to their boxes (1, 2, 3), then press Confirm.</source>
      <translation>Przeciągnij karty do rzędów (1, 2, 3) i naciśnij „Zatwierdź”.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>Welcome! You build three poker hands at once, in these boxes: three cards on top, five in the middle, five at the bottom.</source>
      <translation>Witaj! W tych rzędach budujesz naraz trzy układy pokerowe: trzy karty na górze, pięć w środku i pięć na dole.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>One rule is above all: the bottom must end at least as strong as the middle, and the middle as the top. Otherwise the hand is dead.</source>
      <translation>Jedna zasada jest najważniejsza: na końcu dół nie może być słabszy od środka, a środek od góry. Inaczej ręka jest spalona.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>You place all of your first five cards. The three hearts go to the bottom, for a flush. Then the king in the middle, and the queen on top.</source>
      <translation>Pierwsze pięć kart kładziesz wszystkie. Trzy kiery idą na dół, na kolor. Potem król do środka, a dama na górę.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>Confirmed cards never move. From now on you get three, place two and discard one. The heart goes down, and the king pairs your king.</source>
      <translation>Zatwierdzonych kart się nie rusza. Odtąd dostajesz trzy, dwie kładziesz, jedną zrzucasz. Kier idzie na dół, a król do króla.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>The fifth heart makes your flush! And since kings guard the middle, a second queen is safe on top.</source>
      <translation>Piąty kier daje ci kolor! A skoro środka pilnują króle, druga dama jest na górze bezpieczna.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>Strong boxes earn extra points, the royalties: {bottom} for this flush, and {top} for queens on top. The Royalties button lists them all.</source>
      <translation>Mocne rzędy dają dodatkowe punkty, premie: {bottom} za ten kolor i {top} za damy na górze. Wszystkie pokazuje przycisk „Premie”.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>Nothing here changes much. Put any two of these cards in the middle.</source>
      <translation>Te karty niewiele zmieniają. Połóż dowolne dwie w środku.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>A third queen! Tempting, is it not? Try her on top, with the 8 in the middle, and see what the table says.</source>
      <translation>Trzecia dama! Kusi, prawda? Przymierz ją na górze, ósemkę daj do środka i zobacz, co powie stół.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>Drag the cards to their boxes (1, 2, 3), but do not confirm.</source>
      <translation>Przeciągnij karty do rzędów (1, 2, 3), ale nie zatwierdzaj.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>Dead! Three queens beat your middle. A dead hand loses all three boxes and every royalty. Luckily, you have not confirmed.</source>
      <translation>Spalona! Trzy damy biją twój środek. Spalona ręka traci wszystkie trzy rzędy i premie. Na szczęście ruch nie jest zatwierdzony.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>Save the hand: put the 3 on top in the queen's place, and let her go.</source>
      <translation>Ratuj rękę: połóż na górze trójkę w miejsce damy, a damę odpuść.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>Box meets box, for one point each. You win the top and the bottom, and Zarife Hanım the middle. Winning all three would bring {scoop} more.</source>
      <translation>Rząd mierzy się z rzędem, po punkcie za każdy. Ty wygrywasz górę i dół, a pani Zarife środek. Wszystkie trzy dałyby jeszcze {scoop}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>Royalties are paid whoever wins the box: {royalties} to you, and {theirs} to her. With the boxes, that makes {points} for you.</source>
      <translation>Premie płaci się bez względu na to, kto wygrał rząd: tobie {royalties}, jej {theirs}. Razem z rzędami masz {points}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>And the best of all: a live hand with queens or better on top earns Fantasy. It is an extra hand, and it comes right now.</source>
      <translation>I najlepsze: żywa ręka z parą dam lub czymś lepszym na górze daje Fantazję. To dodatkowe rozdanie i zaczyna się właśnie teraz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>This is Fantasy: {fantasy} cards at once, and nobody sees your boxes until the showdown. You place all but one.</source>
      <translation>Oto Fantazja: {fantasy} kart naraz, a twoich rzędów nikt nie widzi aż do odkrycia. Kładziesz wszystkie oprócz jednej.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>Any live hand will do. I would put the five spades at the bottom, the straight from 5 to 9 in the middle, and the aces on top.</source>
      <translation>Każda żywa ręka będzie dobra. Ja dałbym pięć pików na dół, strita od 5 do 9 do środka, a asy na górę.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>Click several cards, then their box (1, 2, 3). Then press Confirm.</source>
      <translation>Kliknij kilka kart, potem ich rząd (1, 2, 3). Na koniec zatwierdź.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>That hand makes {points} for you. To stay in Fantasy you need three of a kind on top, or four of a kind or better at the bottom.</source>
      <translation>Ta ręka daje ci {points}. Aby zostać w Fantazji, potrzeba trójki na górze albo co najmniej karety na dole.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>That hand would be dead: a box is stronger than the one beneath it. Try again.</source>
      <translation>Taka ręka byłaby spalona: jeden rząd jest mocniejszy od tego pod nim. Spróbuj jeszcze raz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>That would live, well done! But first try the queen on top, just to see.</source>
      <translation>Taka ręka by przeżyła, brawo! Ale najpierw przymierz damę na górze, tylko żeby zobaczyć.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>That is allowed, but the flush at the bottom needs this card: {card}.</source>
      <translation>Tak wolno, ale kolor na dole potrzebuje {card:gen}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>That is allowed, but the middle must outgrow the top. Put there: {card}.</source>
      <translation>Tak wolno, ale środek musi przerosnąć górę. Połóż tam {card:acc}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>That is allowed, but queens on top earn a prize. Put there: {card}.</source>
      <translation>Tak wolno, ale damy na górze dają nagrodę. Połóż tam {card:acc}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/replay.py"/>
      <source>To place</source>
      <translation>Do ułożenia</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/replay.py"/>
      <source>To come, from the left</source>
      <translation>Kolejne, od lewej</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/royalty_model.py"/>
      <source>usually {points}</source>
      <translation>zwykle {points}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/royalty_table.py"/>
      <source>Middle and bottom boxes</source>
      <translation>Środkowy i dolny rząd</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/royalty_table.py"/>
      <source>A diamond marks a number that differs from the standard table.</source>
      <translation>Romb oznacza liczbę inną niż w standardowej tabeli.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/royalty_table.py"/>
      <source>Choose a number, and type another.</source>
      <translation>Wybierz liczbę i wpisz inną.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/royalty_table.py"/>
      <source>A royalty is a whole number from 0 to {most}.</source>
      <translation>Premia to liczba całkowita od 0 do {most}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/games/pineapple/score_form.py"/>
      <source>%n hands</source>
      <translation>
        <numerusform>%n rozdanie</numerusform>
        <numerusform>%n rozdania</numerusform>
        <numerusform>%n rozdań</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/score_form.py"/>
      <source>Click the cards below, or type them as in Qs Qd 10h: s is spades, h hearts, d diamonds and c clubs. A full box passes on to the next, and a second click takes a card back.</source>
      <translation>Klikaj karty poniżej albo wpisuj ich nazwy: dama pik, dama karo, 10 kier. Po pełnym rzędzie idzie następny, a drugie kliknięcie cofa kartę.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/games/pineapple/score_form.py"/>
      <source>{box} needs %n more cards.</source>
      <translation>
        <numerusform>{box} potrzebuje jeszcze %n karty.</numerusform>
        <numerusform>{box} potrzebuje jeszcze %n kart.</numerusform>
        <numerusform>{box} potrzebuje jeszcze %n kart.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/games/pineapple/score_form.py"/>
      <source>{box} holds only %n cards.</source>
      <translation>
        <numerusform>{box} mieści tylko %n kartę.</numerusform>
        <numerusform>{box} mieści tylko %n karty.</numerusform>
        <numerusform>{box} mieści tylko %n kart.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/score_form.py"/>
      <source>“{word}” is no card. A card is its rank and its suit, as in Qs.</source>
      <translation>„{word}” to nie karta. Wpisz figurę i kolor, np. dama pik.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/score_form.py"/>
      <source>Dead: {names}.</source>
      <translation>Spalona ręka: {names}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/score_form.py"/>
      <source>Every hand lives.</source>
      <translation>Żadna ręka nie jest spalona.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/score_form.py"/>
      <source>earns Fantasy</source>
      <translation>zdobywa Fantazję</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/score_form.py"/>
      <source>Fantasy next: {players}.</source>
      <translation>Teraz Fantazja: {players}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/score_form.py"/>
      <source>Dead</source>
      <comment>hand</comment>
      <translation>Spalona</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/setup.py"/>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <source>One table</source>
      <translation>Jeden stół</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/setup.py"/>
      <source>Play at</source>
      <translation>Rodzaj gry</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/setup.py"/>
      <source>Points only</source>
      <translation>Na punkty</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/setup.py"/>
      <source>Seats</source>
      <translation>Gracze</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/setup.py"/>
      <source>Sitting</source>
      <translation>Spotkanie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/setup.py"/>
      <source>Buy-in, in kush</source>
      <translation>Wpisowe (kush)</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/setup.py"/>
      <source>Kush per point</source>
      <translation>Kush za punkt</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/setup.py"/>
      <source>Entrants</source>
      <translation>Uczestnicy</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/setup.py"/>
      <source>Speed</source>
      <comment>of a tournament</comment>
      <translation>Tempo</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/sheets.py"/>
      <source>Waiting for you</source>
      <translation>Czekamy na ciebie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/sheets.py"/>
      <location filename="../../app/cardak/ui/screens/campaign/evenings.py"/>
      <location filename="../../app/cardak/ui/screens/campaign/screen.py"/>
      <location filename="../../app/cardak/ui/screens/friends/curtain.py"/>
      <location filename="../../app/cardak/ui/screens/friends/end_buttons.py"/>
      <location filename="../../app/cardak/ui/screens/friends/public_table.py"/>
      <location filename="../../app/cardak/ui/screens/play/game_over.py"/>
      <location filename="../../app/cardak/ui/screens/play/tournament_lobby.py"/>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <location filename="../../app/cardak/ui/shell/page.py"/>
      <source>Home</source>
      <translation>Menu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/sheets.py"/>
      <source>Paused</source>
      <translation>Pauza</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/sheets.py"/>
      <source>The neighbours sip their tea, and the clock stands still.</source>
      <translation>Sąsiedzi popijają herbatę, a zegar stoi.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/sheets.py"/>
      <location filename="../../app/cardak/ui/screens/play/tutor.py"/>
      <location filename="../../app/cardak/ui/screens/profile/profiles.py"/>
      <source>Play on</source>
      <translation>Graj dalej</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/table.py"/>
      <source>You are out of kush. The others are finishing the game.</source>
      <translation>Nie masz już kush. Pozostali kończą grę.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/notebook.py"/>
      <location filename="../../app/cardak/ui/screens/history/page.py"/>
      <source>All games</source>
      <translation>Wszystkie gry</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/notebook.py"/>
      <source>Team</source>
      <translation>Drużyna</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/past_games.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/notebook_list.py"/>
      <source>Date</source>
      <translation>Data</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/past_games.py"/>
      <location filename="../../app/cardak/ui/screens/book/sheet.py"/>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <location filename="../../app/cardak/ui/screens/history/page.py"/>
      <location filename="../../app/cardak/ui/screens/history/rating.py"/>
      <location filename="../../app/cardak/ui/screens/league/screen.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/notebook_list.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/setup.py"/>
      <source>Game</source>
      <translation>Gra</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/past_games.py"/>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/notebook_list.py"/>
      <source>Deals</source>
      <translation>Rozdania</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/past_games.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/export.py"/>
      <source>Place</source>
      <translation>Miejsce</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/past_games.py"/>
      <location filename="../../app/cardak/ui/screens/daily/results.py"/>
      <source>Score</source>
      <translation>Wynik</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/past_games.py"/>
      <source>Abandoned</source>
      <translation>Porzucona</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/past_games.py"/>
      <source>{game} · league</source>
      <translation>{game} · liga</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/past_games.py"/>
      <source>{game} · deal of the day</source>
      <translation>{game} · rozdanie dnia</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/past_games.py"/>
      <source>{game} · challenge</source>
      <translation>{game} · wyzwanie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/past_games.py"/>
      <source>{game} · with the tutor</source>
      <translation>{game} · z trenerem</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/past_games.py"/>
      <source>{game} · partner: {name}</source>
      <translation>{game} · partner: {name}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/presets.py"/>
      <source>Not saved yet</source>
      <translation>Jeszcze niezapisane</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/rules.py"/>
      <location filename="../../app/cardak/ui/views/rules.py"/>
      <source>changed</source>
      <translation>zmienione</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/rules.py"/>
      <source>Type a number, or use Left and Right.</source>
      <translation>Wpisz liczbę albo użyj strzałek w lewo i w prawo.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/scorebook.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/export.py"/>
      <source>Team total</source>
      <translation>Suma drużyny</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/scorebook.py"/>
      <source>Struck out</source>
      <translation>Skreślone</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/scorebook.py"/>
      <source>After the end</source>
      <translation>Po końcu gry</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/scorebook.py"/>
      <location filename="../../app/cardak/ui/screens/friends/seats.py"/>
      <source>Partner: {name}</source>
      <translation>Partner: {name}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/router.py"/>
      <source>Leave the table?</source>
      <translation>Odejść od stołu?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/router.py"/>
      <location filename="../../app/cardak/ui/screens/puzzles/table.py"/>
      <source>Leave</source>
      <translation>Odejdź</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/router.py"/>
      <source>Stay</source>
      <translation>Zostań</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/album/grid.py"/>
      <source>Keepsakes</source>
      <translation>Pamiątki</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/album/grid.py"/>
      <source>Earned</source>
      <translation>Zdobyto</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/album/grid.py"/>
      <location filename="../../app/cardak/ui/screens/album/screen.py"/>
      <source>Not earned yet</source>
      <translation>Jeszcze nie zdobyto</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/album/grid.py"/>
      <source>New</source>
      <comment>keepsake</comment>
      <translation>Nowa</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/album/screen.py"/>
      <location filename="../../app/cardak/ui/screens/home/more.py"/>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>Album</source>
      <translation>Album</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/album/screen.py"/>
      <location filename="../../app/cardak/ui/screens/history/page.py"/>
      <source>Reading the games: {done} of {total}</source>
      <translation>Wczytywanie gier: {done} z {total}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/screens/album/screen.py"/>
      <source>{count} of %n keepsakes earned</source>
      <translation>
        <numerusform>Masz {count} z %n pamiątki</numerusform>
        <numerusform>Masz {count} z %n pamiątek</numerusform>
        <numerusform>Masz {count} z %n pamiątek</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/album/screen.py"/>
      <location filename="../../app/cardak/ui/screens/history/page.py"/>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <location filename="../../app/cardak/ui/shell/progress_sheet.py"/>
      <source>Reading the games…</source>
      <translation>Wczytywanie gier…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/album/screen.py"/>
      <location filename="../../app/cardak/ui/screens/history/records.py"/>
      <source>Replay</source>
      <comment>noun</comment>
      <translation>Powtórka</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/album/screen.py"/>
      <source>In use</source>
      <translation>W użyciu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/album/screen.py"/>
      <source>Use it</source>
      <translation>Użyj</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/options.py"/>
      <source>Your lead</source>
      <comment>column</comment>
      <translation>Twoja przewaga</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/options.py"/>
      <source>Your score</source>
      <comment>column</comment>
      <translation>Twój wynik</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/options.py"/>
      <source>Your lead is how far you end the deal ahead of the others, on average: more is better. It is 95% sure to lie within the ± shown. Your score is what you write.</source>
      <translation>Przewaga mówi, o ile średnio wyprzedzasz innych w rozdaniu: im więcej, tym lepiej. W 19 przypadkach na 20 prawdziwa wartość mieści się w ±. Wynik to twój zapis.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/options.py"/>
      <source>Moves, the best first</source>
      <translation>Ruchy, od najlepszego</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <location filename="../../app/cardak/ui/screens/campaign/evenings.py"/>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <source>Back</source>
      <translation>Wstecz</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>Fill in at random</source>
      <translation>Uzupełnij losowo</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>Play on from here</source>
      <translation>Graj stąd</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <source>Previous game</source>
      <translation>Poprzednia gra</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>Next game</source>
      <comment>of the four</comment>
      <translation>Następna gra</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <source>Fewer players</source>
      <translation>Mniej graczy</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <source>More players</source>
      <translation>Więcej graczy</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>Fewer tiles on the rack</source>
      <translation>Mniej kostek na stojaku</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>More tiles on the rack</source>
      <translation>Więcej kostek na stojaku</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <source>You have drawn already</source>
      <translation>Kostka już dobrana</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <location filename="../../app/cardak/ui/screens/analysis/table.py"/>
      <location filename="../../app/cardak/ui/screens/home/more.py"/>
      <location filename="../../app/cardak/ui/screens/lessons/start.py"/>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>Analysis board</source>
      <translation>Stół do analizy</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <source>Each move is played on in %n deals.</source>
      <translation>
        <numerusform>Każdy ruch rozegrano w %n rozdaniu.</numerusform>
        <numerusform>Każdy ruch rozegrano w %n rozdaniach.</numerusform>
        <numerusform>Każdy ruch rozegrano w %n rozdaniach.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <source>The odds are counted exactly.</source>
      <translation>Szanse są policzone dokładnie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <source>Stop</source>
      <comment>the search</comment>
      <translation>Zatrzymaj</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <source>Search on</source>
      <translation>Licz dalej</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <source>The search broke down. The position can still be copied or played on.</source>
      <translation>Obliczenia się urwały. Pozycję nadal można skopiować lub rozegrać.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <source>The Master is looking at the position.</source>
      <translation>Mistrz ogląda pozycję.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <source>The search is stopped.</source>
      <translation>Obliczenia zatrzymane.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <location filename="../../app/cardak/ui/screens/puzzles/table.py"/>
      <location filename="../../app/cardak/ui/screens/review/screen.py"/>
      <location filename="../../app/cardak/ui/table/verdict_panel.py"/>
      <source>Played:</source>
      <translation>Zagrano:</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/play_on.py"/>
      <source>Back to the board</source>
      <translation>Wróć do pozycji</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>The melds on the table allow no other size of rack here.</source>
      <translation>Układy na stole nie pozwalają tu na inną liczbę kostek.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>The position is copied as text.</source>
      <translation>Pozycję skopiowano jako tekst.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>This text is no position</source>
      <translation>Ten tekst nie jest pozycją</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>Undo</source>
      <comment>an edit</comment>
      <translation>Cofnij</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>Copy</source>
      <comment>a position</comment>
      <translation>Kopiuj</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>Paste</source>
      <comment>a position</comment>
      <translation>Wklej</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>Clear</source>
      <comment>the board</comment>
      <translation>Wyczyść</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>Stop or continue the search</source>
      <translation>Zatrzymaj lub wznów obliczenia</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>Show the solved hand</source>
      <translation>Pokaż najlepsze ułożenie ręki</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>Go to the list of moves</source>
      <translation>Przejdź do listy ruchów</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>Take the piece off</source>
      <translation>Zdejmij ze stołu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>Redo</source>
      <comment>an edit</comment>
      <translation>Ponów</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>Clear the board</source>
      <translation>Wyczyść stół</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>Copy the position</source>
      <translation>Kopiuj pozycję</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>Paste a position</source>
      <translation>Wklej pozycję</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>Set up what the player to move can see, and I will rank the moves.</source>
      <translation>Ułóż to, co widzi gracz na ruchu, a ja ocenię ruchy.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>Point at a move in the list to see it on the table.</source>
      <translation>Wskaż ruch na liście, aby zobaczyć go na stole.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/start.py"/>
      <source>It would be unfair to the others. It opens again when you leave their table.</source>
      <translation>To byłoby nie fair wobec innych. Otworzy się, gdy odejdziesz od ich stołu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/start.py"/>
      <source>The board is closed during a game with friends</source>
      <translation>W grze ze znajomymi stół do analizy jest zamknięty</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/table.py"/>
      <source>The set</source>
      <comment>of pieces</comment>
      <translation>Zestaw</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/table.py"/>
      <source>Drag a piece to its place, or click it to send it to the marked place. A double click takes it off the table.</source>
      <translation>Przeciągnij na miejsce albo kliknij, aby wysłać na zaznaczone pole. Dwuklik zdejmuje ze stołu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/table.py"/>
      <source>A hidden card in an opponent's box means Fantasy.</source>
      <translation>Zakryta karta w rzędzie przeciwnika oznacza Fantazję.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/table.py"/>
      <source>Mark an opponent's melds to set the size of their rack.</source>
      <translation>Zaznacz układy rywala, aby ustawić liczbę jego kostek.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/chapter_view.py"/>
      <source>This score is by the default rules. At this table it would be different.</source>
      <translation>To wynik według zasad domyślnych. Przy tym stole byłby inny.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/chapter_view.py"/>
      <source>By the default rules</source>
      <translation>Według zasad domyślnych</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/chapter_view.py"/>
      <source>At this table · {rule}</source>
      <translation>Przy tym stole · {rule}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/contents.py"/>
      <source>House rules</source>
      <comment>chapter</comment>
      <translation>Zasady domowe</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/contents.py"/>
      <source>Advice</source>
      <translation>Rady</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/contents.py"/>
      <source>Common mistakes</source>
      <translation>Częste błędy</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/contents.py"/>
      <source>Mouse and keys</source>
      <translation>Sterowanie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/contents.py"/>
      <source>Hints and review</source>
      <translation>Podpowiedzi i analiza</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/contents.py"/>
      <source>Every family plays a little differently. This book gives the default rules, and you can change the following when you set up a game. Open the book at such a table, and it marks what is different there.</source>
      <translation>W każdym domu gra się trochę inaczej. Ta książka podaje zasady domyślne, a poniższe możesz zmienić przed rozpoczęciem gry. Otwórz ją przy takim stole, a zaznaczy wszystkie różnice.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/contents.py"/>
      <source>Every button has a key. The Table menu shows them, and the Help menu has a sheet of all the shortcuts.</source>
      <translation>Każdy przycisk ma swój klawisz. Pokazuje je menu Stół, a w menu Pomoc jest lista wszystkich skrótów.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/contents.py"/>
      <source>Left and Right turn the chapters. Up, Down, Page Up and Page Down scroll, and Escape closes the book.</source>
      <translation>Strzałki w lewo i w prawo zmieniają rozdział. Strzałki w górę i w dół, Page Up i Page Down przewijają stronę, a Escape zamyka książkę.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/contents.py"/>
      <source>Buttons</source>
      <translation>Przyciski</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/contents.py"/>
      <source>In this book</source>
      <translation>W tej książce</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/pictures.py"/>
      <source>Yes</source>
      <comment>a tick</comment>
      <translation>Tak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/pictures.py"/>
      <source>No</source>
      <comment>a cross</comment>
      <translation>Nie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/pictures.py"/>
      <source>House rule</source>
      <translation>Zasada domowa</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/pictures.py"/>
      <source>plus</source>
      <translation>plus</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/pictures.py"/>
      <source>gives</source>
      <translation>w wyniku:</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/pictures.py"/>
      <source>beats</source>
      <translation>to więcej niż</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/pictures.py"/>
      <source>loses to</source>
      <translation>to mniej niż</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/pictures.py"/>
      <source>empty place</source>
      <translation>puste miejsce</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/review_help.py"/>
      <location filename="../../app/cardak/ui/screens/friends/setup.py"/>
      <source>Hints</source>
      <translation>Podpowiedzi</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/review_help.py"/>
      <source>H asks the Master. Numbers and arrows show his whole turn, and the strip above the table gives his reason and the next best choices. One hint lasts the turn.</source>
      <translation>H pyta Mistrza. Liczby i strzałki pokazują cały jego ruch, a pasek nad stołem podaje powód i kolejne najlepsze możliwości. Jedna podpowiedź starcza na całą turę.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/review_help.py"/>
      <location filename="../../app/cardak/ui/screens/daily/results.py"/>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <location filename="../../app/cardak/ui/table/endings.py"/>
      <source>Review</source>
      <translation>Analiza</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/review_help.py"/>
      <source>Press Review after a deal or in Past games, or Ctrl+R at the table. The Master grades each decision from what its player could see, and tells luck from choices. A starts or cancels the analysis.</source>
      <translation>Naciśnij Analiza po rozdaniu lub w historii gier albo Ctrl+R przy stole. Mistrz ocenia każdą decyzję według tego, co gracz widział, i oddziela szczęście od wyborów. A uruchamia lub przerywa analizę.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/review_help.py"/>
      <source>The replay</source>
      <translation>Powtórka</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/review_help.py"/>
      <source>Left and Right step, Space plays, Home and End go to the ends. V changes the view: with everything face up you see that the stock was fixed from the start.</source>
      <translation>Strzałki w lewo i w prawo to krok, spacja odtwarza, Home i End to początek i koniec. V zmienia widok: gdy wszystko jest odkryte, widać, że stos był ustalony od początku.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/review_help.py"/>
      <location filename="../../app/cardak/ui/screens/review/decisions.py"/>
      <source>Decisions</source>
      <translation>Decyzje</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/review_help.py"/>
      <source>Up and Down go through the decisions, and M and Shift+M through the mistakes: ?! is an inaccuracy, ? a mistake and ?? a blunder. Page Up and Page Down change the deal, and P the player.</source>
      <translation>Strzałki w górę i w dół prowadzą po decyzjach, a M i Shift+M po błędach: ?! to niedokładność, ? błąd, ?? poważny błąd. Page Up i Page Down zmieniają rozdanie, a P gracza.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/review_help.py"/>
      <location filename="../../app/cardak/ui/screens/campaign/evenings.py"/>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <location filename="../../app/cardak/ui/shell/start_failure.py"/>
      <location filename="../../app/cardak/ui/shell/unsaved.py"/>
      <source>Try again</source>
      <translation>Spróbuj znowu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/review_help.py"/>
      <source>T plays on from a decision, and R replays the whole deal with the same shuffle. Hints are free there, and nothing is counted. Ctrl+R leads back to the review.</source>
      <translation>T pozwala grać od wybranej decyzji, a R całe rozdanie z tym samym tasowaniem. Podpowiedzi są tam bez limitu i nic się nie liczy. Ctrl+R wraca do analizy.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/sheet.py"/>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>How to play</source>
      <translation>Jak grać</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/sheet.py"/>
      <source>Contents</source>
      <translation>Spis treści</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/sheet.py"/>
      <source>marks what is different at this table</source>
      <translation>oznacza różnice przy tym stole</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/sheet.py"/>
      <source>This table plays some of this differently.</source>
      <translation>Przy tym stole część tych zasad jest inna.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/campaign/evenings.py"/>
      <source>Deal the tiles</source>
      <translation>Rozdaj kostki</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/campaign/evenings.py"/>
      <source>Not tonight. There is always another try, with new shuffles.</source>
      <translation>Nie tym razem. Zawsze można przemieszać kostki i spróbować znowu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/campaign/evenings.py"/>
      <source>First place! Your rank: {rank}.</source>
      <translation>Pierwsze miejsce! Twój tytuł: {rank}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/campaign/evenings.py"/>
      <source>Next evening</source>
      <translation>Następny wieczór</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/campaign/evenings.py"/>
      <location filename="../../app/cardak/ui/screens/campaign/screen.py"/>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <location filename="../../app/cardak/ui/screens/league/purse_page.py"/>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <location filename="../../app/cardak/ui/screens/play/game_over.py"/>
      <location filename="../../app/cardak/ui/screens/play/tournament_lobby.py"/>
      <source>Continue</source>
      <translation>Kontynuuj</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/campaign/evenings.py"/>
      <source>The end of summer</source>
      <translation>Koniec lata</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/campaign/screen.py"/>
      <source>Evening {number}: {title}</source>
      <translation>Wieczór {number}: {title}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/campaign/screen.py"/>
      <source>First place gives the rank of {rank}.</source>
      <translation>Za pierwsze miejsce tytuł: {rank}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/campaign/screen.py"/>
      <source>Come first in evening {number} to open this one.</source>
      <translation>Wygraj wieczór {number}, aby odblokować ten.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/campaign/screen.py"/>
      <source>Start afresh</source>
      <translation>Od nowa</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/campaign/screen.py"/>
      <source>Play again</source>
      <translation>Zagraj znowu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/campaign/screen.py"/>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <source>Take your seat</source>
      <translation>Siądź do stołu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/campaign/screen.py"/>
      <source>Ranks</source>
      <translation>Tytuły</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/calendar.py"/>
      <source>In progress</source>
      <translation>W toku</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/calendar.py"/>
      <source>Not played yet</source>
      <translation>Jeszcze nierozegrane</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/calendar.py"/>
      <location filename="../../app/cardak/ui/screens/daily/results.py"/>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <source>Lead</source>
      <translation>Przewaga</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/calendar.py"/>
      <source>Today</source>
      <translation>Dziś</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/codes.py"/>
      <location filename="../../app/cardak/ui/screens/daily/results.py"/>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <location filename="../../app/cardak/ui/table/endings.py"/>
      <source>Challenge a friend</source>
      <translation>Rzuć wyzwanie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/codes.py"/>
      <source>This deal cannot be played apart from its game.</source>
      <translation>Tego rozdania nie da się rozegrać poza jego grą.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/codes.py"/>
      <source>Your friend gets this seat, the same pieces and the same opponents, and sees the score to beat only afterwards. No network is needed.</source>
      <translation>Znajomy dostanie to miejsce, ten sam rozkład i tych samych rywali, a wynik do pobicia zobaczy dopiero na końcu. Sieć nie jest potrzebna.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/codes.py"/>
      <source>The challenge’s code</source>
      <translation>Kod wyzwania</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/codes.py"/>
      <source>In Çardak, open Deal of the day and press Enter a code.</source>
      <translation>W Çardak otwórz „Rozdanie dnia” i naciśnij „Wpisz kod”.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/codes.py"/>
      <source>Can you play this deal better? ({game})</source>
      <translation>Rozegrasz to rozdanie lepiej? ({game})</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/codes.py"/>
      <location filename="../../app/cardak/ui/screens/daily/results.py"/>
      <location filename="../../app/cardak/ui/screens/friends/internet_sheet.py"/>
      <location filename="../../app/cardak/ui/screens/friends/invitation_panel.py"/>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>Copied</source>
      <translation>Skopiowano</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/codes.py"/>
      <source>Copy the challenge</source>
      <translation>Kopiuj wyzwanie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/codes.py"/>
      <source>Paste your friend’s message, or just the code.</source>
      <translation>Wklej wiadomość od znajomego albo sam kod.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/codes.py"/>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <source>Enter a code</source>
      <translation>Wpisz kod</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/codes.py"/>
      <location filename="../../app/cardak/ui/screens/friends/joining.py"/>
      <source>Paste</source>
      <translation>Wklej</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/codes.py"/>
      <source>Open the challenge</source>
      <translation>Otwórz wyzwanie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/results.py"/>
      <source>The Master’s way</source>
      <translation>Jak zagrał Mistrz</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/results.py"/>
      <source>Copy the result</source>
      <translation>Kopiuj wynik</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/results.py"/>
      <source>Play it again</source>
      <translation>Zagraj ponownie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/results.py"/>
      <source>Lead: points ahead of the average opponent</source>
      <translation>Przewaga: nad średnim wynikiem rywali</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/results.py"/>
      <source>The neighbours are trying your seat…</source>
      <translation>Sąsiedzi grają na twoim miejscu…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/results.py"/>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>Deal of the day</source>
      <translation>Rozdanie dnia</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/results.py"/>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <source>A challenge</source>
      <translation>Wyzwanie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/results.py"/>
      <source>Back to the results</source>
      <translation>Wróć do wyników</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <source>Calendar</source>
      <translation>Kalendarz</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <source>Challenges</source>
      <translation>Wyzwania</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <location filename="../../app/cardak/ui/screens/league/screen.py"/>
      <source>Page</source>
      <translation>Strona</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <source>The same shuffle for everybody. Your first try counts, and past days stay open.</source>
      <translation>Ten sam rozkład dla wszystkich. Liczy się pierwsza próba, a minione dni są otwarte.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <source>Previous month</source>
      <translation>Poprzedni miesiąc</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <source>Next month</source>
      <translation>Następny miesiąc</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <source>The challenges that you accept are kept here.</source>
      <translation>Tu trafiają przyjęte wyzwania.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <source>From</source>
      <translation>Od kogo</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <source>Afterwards, see what each neighbour and the Master made of your pieces.</source>
      <translation>Potem zobacz, co z twoim rozkładem zrobili sąsiedzi i Mistrz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <source>Your friend ({name}) has played this seat. Can you do better?</source>
      <translation>Wynik znajomego ({name}) już czeka. Zagrasz lepiej?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <source>Play this deal</source>
      <translation>Zagraj to rozdanie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <source>Your try is among the past games, but its file cannot be read.</source>
      <translation>Twoja próba jest wśród minionych gier, ale jej pliku nie da się odczytać.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <location filename="../../app/cardak/ui/screens/history/game_list.py"/>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <location filename="../../app/cardak/ui/screens/home/more.py"/>
      <location filename="../../app/cardak/ui/screens/puzzles/mistakes.py"/>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>Past games</source>
      <translation>Historia gier</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <source>Any finished deal can become a code: press Challenge a friend in its sums or its review. Your friend then plays your seat against the same opponents.</source>
      <translation>Każde zakończone rozdanie może stać się kodem: naciśnij „Rzuć wyzwanie” w jego rozliczeniu lub analizie. Znajomy zagra na twoim miejscu z tymi samymi rywalami.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/chat_page.py"/>
      <location filename="../../app/cardak/ui/screens/friends/public_table.py"/>
      <source>Who is here</source>
      <translation>Kto jest przy stole</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/curtain.py"/>
      <source>I am ready</source>
      <translation>Już jestem</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/curtain.py"/>
      <source>You are next. Everybody else, look away!</source>
      <translation>Twoja kolej. Reszta niech nie podgląda!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/guest_controller.py"/>
      <source>The internet servers do not answer. Trying again…</source>
      <translation>Serwery internetowe nie odpowiadają. Ponawianie próby…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/guest_controller.py"/>
      <source>The game goes on without you. You can come back under Play with friends.</source>
      <translation>Gra potoczy się bez ciebie. Możesz wrócić przez „Gra ze znajomymi”.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/guest_controller.py"/>
      <source>You are no longer at the table</source>
      <translation>Nie siedzisz już przy stole</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/host_controller.py"/>
      <source>The table closes for your guests too.</source>
      <translation>Stół zamknie się także dla twoich gości.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/host_controller.py"/>
      <source>The game stops for everybody. It is saved, and you can host it again.</source>
      <translation>Gra zatrzyma się dla wszystkich. Jest zapisana i możesz znów otworzyć stół.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/internet_sheet.py"/>
      <location filename="../../app/cardak/ui/screens/friends/invitation_panel.py"/>
      <source>Invite over the internet</source>
      <translation>Zaproś przez internet</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/internet_sheet.py"/>
      <source>Friends in another city paste the invitation under Join in their own Çardak. One invitation serves the whole table, and needs no account or router settings.</source>
      <translation>Znajomi z innego miasta wklejają zaproszenie w swoim programie Çardak. Jedno wystarczy dla całego stołu; nie trzeba konta ani ustawiania routera.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/internet_sheet.py"/>
      <source>Servers…</source>
      <translation>Serwery…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/internet_sheet.py"/>
      <source>Withdraw it</source>
      <translation>Wycofaj</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/internet_sheet.py"/>
      <source>Nothing leaves this computer until you ask for the invitation.</source>
      <translation>Nic nie opuści tego komputera, dopóki nie poprosisz o zaproszenie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/internet_sheet.py"/>
      <source>The table is open to whoever has this invitation.</source>
      <translation>Stół jest otwarty dla każdego, kto ma to zaproszenie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/internet_sheet.py"/>
      <source>Calling the servers…</source>
      <translation>Łączenie z serwerami…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/internet_sheet.py"/>
      <location filename="../../app/cardak/ui/screens/friends/invitation_panel.py"/>
      <source>Copy the invitation</source>
      <translation>Kopiuj zaproszenie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/internet_sheet.py"/>
      <source>Get the invitation</source>
      <translation>Pobierz zaproszenie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/invitation_panel.py"/>
      <source>Address</source>
      <translation>Adres</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/invitation_panel.py"/>
      <source>Other address</source>
      <translation>Inny adres</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/invitation_panel.py"/>
      <source>If your firewall asks, allow Çardak on private networks.</source>
      <translation>Jeśli zapora zapyta, zezwól grze Çardak na sieci prywatne.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/invitation_panel.py"/>
      <source>This computer is on no network, so nobody else can reach it.</source>
      <translation>Ten komputer nie jest w żadnej sieci, więc nikt inny się z nim nie połączy.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/invitation_panel.py"/>
      <source>On a phone, scan the square or open:</source>
      <translation>Na telefonie zeskanuj kod lub otwórz:</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/invitation_panel.py"/>
      <source>No link to the internet</source>
      <translation>Brak połączenia przez internet</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/invitation_panel.py"/>
      <source>Open to the internet</source>
      <translation>Otwarty przez internet</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/invitation_panel.py"/>
      <source>Scan this with a phone on the same Wi-Fi. There is nothing to install.</source>
      <translation>Zeskanuj telefonem w tej samej sieci Wi-Fi. Niczego nie trzeba instalować.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/invitation_panel.py"/>
      <source>Play on a phone</source>
      <translation>Graj na telefonie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/invitation_panel.py"/>
      <source>Copy the link</source>
      <translation>Kopiuj link</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/joining.py"/>
      <source>The invitation is an address and a code, like 192.168.1.20 K7M-4QX.</source>
      <translation>Zaproszenie to adres i kod, na przykład 192.168.1.20 K7M-4QX.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/joining.py"/>
      <source>Invitation</source>
      <translation>Zaproszenie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/joining.py"/>
      <source>Now type the table's code, which its host can tell you.</source>
      <translation>Teraz wpisz kod stołu. Poda ci go gospodarz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/joining.py"/>
      <source>Join {invitation}</source>
      <translation>Dołącz: {invitation}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/joining.py"/>
      <source>Calling {place}…</source>
      <translation>Łączenie: {place}…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/joining.py"/>
      <source>No answer yet. If macOS asks about the local network, choose Allow.</source>
      <translation>Na razie brak odpowiedzi. Jeśli macOS zapyta o sieć lokalną, wybierz Pozwalaj.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/lobby.py"/>
      <source>Fill with computers</source>
      <translation>Obsadź komputerem</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/lobby.py"/>
      <source>Go on without them</source>
      <translation>Graj dalej bez nich</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/lobby.py"/>
      <source>Click a person's portrait to change it.</source>
      <translation>Kliknij portret osoby, aby go zmienić.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/lobby.py"/>
      <source>Give each seat to a person or a computer.</source>
      <translation>Oddaj każde miejsce osobie albo komputerowi.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/lobby.py"/>
      <source>Everybody joins from a phone or another computer, you too if you play.</source>
      <translation>Wszyscy dołączają z telefonu lub innego komputera. Ty też, jeśli grasz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/lobby.py"/>
      <source>Send your friends the invitation, or fill the seats with computer players.</source>
      <translation>Wyślij znajomym zaproszenie albo obsadź miejsca komputerem.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/lobby.py"/>
      <source>When it is another person's turn, a curtain falls. Pass them the mouse, and look away while they play. Everybody keeps their own arrangement and their own hints.</source>
      <translation>Gdy przychodzi kolej innej osoby, opada zasłona. Podaj jej mysz i odwróć wzrok. Każdy ma własne ułożenie i własne podpowiedzi.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/lobby.py"/>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <source>At one computer</source>
      <translation>Przy jednym komputerze</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/nearby.py"/>
      <source>Tables on this network</source>
      <translation>Stoły w tej sieci</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/overlay.py"/>
      <source>Too few players are left for another game.</source>
      <translation>Zostało za mało graczy na kolejną grę.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/overlay.py"/>
      <source>Not connected: {name}.</source>
      <translation>Brak połączenia: {name}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/overlay.py"/>
      <source>Your time is up, so this turn is played for you.</source>
      <translation>Twój czas minął, więc ten ruch jest wykonywany za ciebie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <source>{game}, hosted by {name}</source>
      <translation>{game}, gospodarz: {name}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <source>Back to your seat</source>
      <translation>Wróć na swoje miejsce</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <source>Take turns at this screen. A curtain hides each one's pieces from the next.</source>
      <translation>Grajcie na zmianę przy tym ekranie. Zasłona kryje rękę przed następną osobą.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <source>Set the table</source>
      <translation>Nakryj do stołu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <source>Host a table</source>
      <translation>Zaproś gości</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <source>Friends at home or in another city join with one invitation.</source>
      <translation>Znajomi w domu lub w innym mieście dołączają dzięki zaproszeniu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <source>Host</source>
      <comment>verb</comment>
      <translation>Otwórz stół</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <source>Host it again</source>
      <translation>Otwórz ponownie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <source>Type or paste the invitation that the host has given you.</source>
      <translation>Wpisz albo wklej zaproszenie od gospodarza.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>Play with friends</source>
      <translation>Gra ze znajomymi</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <source>Your name</source>
      <translation>Twoje imię</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <source>{game} (also over the internet)</source>
      <translation>{game} (także przez internet)</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <source>This computer does not let Çardak listen: {cause}</source>
      <translation>Ten komputer nie pozwala grze Çardak przyjmować połączeń: {cause}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <source>The table cannot be opened</source>
      <translation>Nie można otworzyć stołu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/qr_code.py"/>
      <source>QR code of the table's page</source>
      <translation>Kod QR strony stołu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/seats.py"/>
      <source>At this computer</source>
      <translation>Przy tym komputerze</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/seats.py"/>
      <source>Host</source>
      <comment>noun</comment>
      <translation>Gospodarz</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/seats.py"/>
      <source>To this seat</source>
      <translation>Tutaj</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/seats.py"/>
      <source>Computer</source>
      <translation>Komputer</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/seats.py"/>
      <source>Person</source>
      <translation>Osoba</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/seats.py"/>
      <source>Remove</source>
      <translation>Usuń</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/seats.py"/>
      <source>Change seat</source>
      <translation>Zmień miejsce</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/seats.py"/>
      <source>Partner: the open seat</source>
      <translation>Partner: wolne miejsce</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/seats.py"/>
      <source>Remove this guest: {name}?</source>
      <translation>Usunąć tego gościa: {name}?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/seats.py"/>
      <source>They cannot come back, and the game goes on without them.</source>
      <translation>Gość nie będzie mógł wrócić, a gra potoczy się dalej.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/setup.py"/>
      <source>Everybody plays without the Master.</source>
      <translation>Wszyscy grają bez Mistrza.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/setup.py"/>
      <source>The Master gives everybody three hints a game.</source>
      <translation>Mistrz daje każdemu trzy podpowiedzi na grę.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/setup.py"/>
      <source>Everybody may look up the pieces that have been seen.</source>
      <translation>Każdy może sprawdzić, co już zeszło.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/setup.py"/>
      <source>No lists or counts of the pieces that have been seen.</source>
      <translation>Co już zeszło, trzeba pamiętać samemu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/setup.py"/>
      <source>Is my seat</source>
      <translation>Moje miejsce</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/setup.py"/>
      <source>Is the table</source>
      <translation>Wspólny stół</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/setup.py"/>
      <source>You play in this window.</source>
      <translation>Grasz w tym oknie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/setup.py"/>
      <source>It shows only what is public. You can play from a phone.</source>
      <translation>Widać tylko to, co jawne. Możesz grać z telefonu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/setup.py"/>
      <source>Memory aids</source>
      <translation>Ściągi</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/setup.py"/>
      <source>This computer</source>
      <translation>Ten komputer</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/words.py"/>
      <source>There is no address in this. It looks like 192.168.1.20.</source>
      <translation>Nie ma tu adresu. Wygląda on tak: 192.168.1.20.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/words.py"/>
      <source>That is no address: its four numbers go up to 255.</source>
      <translation>To nie jest adres: każda z czterech liczb to najwyżej 255.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/words.py"/>
      <source>The port after the colon is a number from 1 to 65535.</source>
      <translation>Port po dwukropku to liczba od 1 do 65535.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/words.py"/>
      <source>An invitation over the internet has three groups of five letters and digits after NET. Check it with the host.</source>
      <translation>Zaproszenie przez internet ma po NET trzy grupy po pięć liter i cyfr. Sprawdź je u gospodarza.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/words.py"/>
      <source>The code is missing. It has six letters and digits, like K7M-4QX.</source>
      <translation>Brakuje kodu. Ma sześć liter i cyfr, na przykład K7M-4QX.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/words.py"/>
      <source>It is not certain what the invitation is. Choose it below, or leave only the host's address and the code.</source>
      <translation>Nie ma pewności, co tu jest zaproszeniem. Wybierz je poniżej albo zostaw tylko adres gospodarza i kod.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/words.py"/>
      <source>Shuffle checked: nobody could choose it.</source>
      <translation>Tasowanie sprawdzone: nikt nie mógł go wybrać.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/words.py"/>
      <source>Shuffle not checked: somebody's share is missing from it.</source>
      <translation>Tasowanie niesprawdzone: brakuje czyjegoś udziału.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/words.py"/>
      <source>The shuffle is not the one that the host promised!</source>
      <translation>Tasowanie jest inne, niż obiecał gospodarz!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/words.py"/>
      <source>Allow Çardak under System Settings &gt; Privacy and Security &gt; Local Network.</source>
      <translation>Zezwól aplikacji Çardak na dostęp: Ustawienia systemowe &gt; Prywatność i ochrona &gt; Sieć lokalna.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/screens/history/figures.py"/>
      <source>The mean of the last %n games at each point</source>
      <translation>
        <numerusform>Każdy punkt to średnia z %n gry</numerusform>
        <numerusform>Każdy punkt to średnia z %n gier</numerusform>
        <numerusform>Każdy punkt to średnia z %n gier</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/game_list.py"/>
      <source>Click a heading to sort, or use the left and right keys; Space reverses.</source>
      <translation>Sortuj kliknięciem nagłówka lub strzałkami w lewo i w prawo; spacja odwraca kolejność.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/page.py"/>
      <source>Files left out…</source>
      <translation>Pominięte pliki…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/page.py"/>
      <source>Every move is checked, just once.</source>
      <translation>Każdy ruch jest sprawdzany, tylko raz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/page.py"/>
      <source>No finished games here yet</source>
      <translation>Nie ma tu jeszcze ukończonych gier</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/page.py"/>
      <source>All levels</source>
      <translation>Wszystkie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <location filename="../../app/cardak/ui/shell/finds.py"/>
      <source>The game could not be opened</source>
      <translation>Nie udało się otworzyć gry</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <source>This game was abandoned, and counts as no win.</source>
      <translation>Ta gra została porzucona i nie liczy się jako wygrana.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <source>This game was played with the tutor, and counts in no statistics.</source>
      <translation>Tę grę rozegrano z trenerem, więc nie liczy się do statystyk.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/export.py"/>
      <source>This game is not finished.</source>
      <translation>Ta gra nie jest ukończona.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <source>A game opened from a file does not count in your statistics.</source>
      <translation>Gra otwarta z pliku nie liczy się do twoich statystyk.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <source>Wins only</source>
      <translation>Tylko wygrane</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <source>Opponent or evening</source>
      <translation>Rywal lub wieczór</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <source>Save to a file…</source>
      <translation>Zapisz do pliku…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <source>Open a file…</source>
      <translation>Otwórz plik…</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <location filename="../../app/cardak/ui/shell/progress_sheet.py"/>
      <source>{some} of %n games</source>
      <translation>
        <numerusform>{some} z %n gry</numerusform>
        <numerusform>{some} z %n gier</numerusform>
        <numerusform>{some} z %n gier</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <source>Show all games</source>
      <translation>Pokaż wszystkie gry</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <source>None of your games fits all that you have chosen.</source>
      <translation>Żadna z twoich gier nie spełnia wszystkich warunków.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <source>No such game</source>
      <translation>Nie ma takiej gry</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <source>Every game that you finish is kept here, with its notebook.</source>
      <translation>Trafia tu każda ukończona gra razem z jej zapisem.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <source>Open a game</source>
      <translation>Otwórz grę</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <source>Save the game</source>
      <translation>Zapisz grę</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <source>The game could not be saved</source>
      <translation>Nie udało się zapisać gry</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <source>Anyone with Çardak can open it from Past games.</source>
      <translation>Każdy, kto ma grę Çardak, otworzy ją w Historii gier.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <source>The game is saved</source>
      <translation>Gra zapisana</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/rating.py"/>
      <source>By what your decisions cost, whatever your luck.</source>
      <translation>Liczy się koszt twoich decyzji, a nie szczęście.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/rating.py"/>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <location filename="../../app/cardak/ui/screens/home/more.py"/>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>Rating</source>
      <translation>Ranking</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/rating.py"/>
      <source>Hints, time-outs and tutored games do not count.</source>
      <translation>Podpowiedzi, ruchy po czasie i gry z trenerem się nie liczą.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/screens/history/rating.py"/>
      <source>The Master has %n games to go over.</source>
      <translation>
        <numerusform>Mistrz ma do przejrzenia %n grę.</numerusform>
        <numerusform>Mistrz ma do przejrzenia %n gry.</numerusform>
        <numerusform>Mistrz ma do przejrzenia %n gier.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/rating.py"/>
      <source>Drill: {theme}</source>
      <translation>Ćwiczenie: {theme}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/rating.py"/>
      <source>Practise your mistakes</source>
      <translation>Ćwicz na swoich błędach</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/rating.py"/>
      <source>The levels</source>
      <translation>Poziomy</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/rating.py"/>
      <source>Likely {low} to {high}</source>
      <translation>Zapewne od {low} do {high}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/screens/history/rating.py"/>
      <source>In the last %n deals you lost {points} points per decision.</source>
      <translation>
        <numerusform>W ostatnim %n rozdaniu strata na decyzję wyniosła {points}.</numerusform>
        <numerusform>W ostatnich %n rozdaniach strata na decyzję wyniosła {points}.</numerusform>
        <numerusform>W ostatnich %n rozdaniach strata na decyzję wyniosła {points}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/screens/history/rating.py"/>
      <source>Provisional for %n more deals.</source>
      <translation>
        <numerusform>Wstępny jeszcze przez %n rozdanie.</numerusform>
        <numerusform>Wstępny jeszcze przez %n rozdania.</numerusform>
        <numerusform>Wstępny jeszcze przez %n rozdań.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/screens/history/rating.py"/>
      <source>It needs %n more deals. The Master goes over a game once it has ended.</source>
      <translation>
        <numerusform>Brakuje jeszcze %n rozdania. Mistrz przegląda grę po jej zakończeniu.</numerusform>
        <numerusform>Brakuje jeszcze %n rozdań. Mistrz przegląda grę po jej zakończeniu.</numerusform>
        <numerusform>Brakuje jeszcze %n rozdań. Mistrz przegląda grę po jej zakończeniu.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/rating.py"/>
      <location filename="../../app/cardak/ui/screens/lessons/start.py"/>
      <source>Play a game</source>
      <translation>Zagraj</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/rating.py"/>
      <source>No rating in this game yet</source>
      <translation>W tej grze nie masz jeszcze rankingu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/rating.py"/>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <source>Over time</source>
      <translation>W czasie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/rating.py"/>
      <source>Points lost per deal</source>
      <translation>Strata na rozdanie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/rating.py"/>
      <source>None so far. Well played!</source>
      <translation>Na razie żadnych. Dobra gra!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/records.py"/>
      <source>Not yet</source>
      <translation>Jeszcze nie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <source>Results</source>
      <translation>Wyniki</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <source>Records</source>
      <translation>Rekordy</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <location filename="../../app/cardak/ui/screens/home/more.py"/>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>Statistics</source>
      <translation>Statystyki</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <source>A mixed table counts under its highest level.</source>
      <translation>Stół mieszany liczy się według najwyższego poziomu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <source>Finish a game, and your wins, streaks and scores start to grow here.</source>
      <translation>Ukończ grę, a zaczną tu rosnąć twoje wygrane, passy i wyniki.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <source>First game: {date}</source>
      <translation>Pierwsza gra: {date}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <source>Wins over time</source>
      <translation>Wygrane w czasie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <source>Wins</source>
      <translation>Wygrane</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <source>Chart</source>
      <translation>Wykres</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <source>Loss per deal</source>
      <translation>Strata na rozdanie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <source>Score per deal</source>
      <translation>Na rozdanie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <source>Games</source>
      <translation>Gry</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <source>Win rate</source>
      <translation>Odsetek wygranych</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <source>Current streak</source>
      <translation>Obecna passa</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <source>Best streak</source>
      <translation>Najlepsza passa</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <source>In %n deals</source>
      <translation>
        <numerusform>W %n rozdaniu</numerusform>
        <numerusform>W %n rozdaniach</numerusform>
        <numerusform>W %n rozdaniach</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <source>{wins} of {games}</source>
      <translation>{wins} z {games}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <source>Wins at each level</source>
      <translation>Wygrane według poziomu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/more.py"/>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <source>More</source>
      <translation>Więcej</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/screens/home/more.py"/>
      <source>%n keepsakes</source>
      <translation>
        <numerusform>%n pamiątka</numerusform>
        <numerusform>%n pamiątki</numerusform>
        <numerusform>%n pamiątek</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/more.py"/>
      <source>Keepsakes for your feats</source>
      <translation>Pamiątki twoich wyczynów</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/more.py"/>
      <source>Replay and review them</source>
      <translation>Powtórki i analizy</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/more.py"/>
      <source>Results and records</source>
      <translation>Wyniki i rekordy</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/more.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/notebook_list.py"/>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>Keep score</source>
      <translation>Licz punkty</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/more.py"/>
      <source>Notebook for a real table</source>
      <translation>Notes do prawdziwego stołu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/more.py"/>
      <source>Ask the Master about any position</source>
      <translation>Zapytaj Mistrza o dowolną pozycję</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/more.py"/>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Settings</source>
      <translation>Ustawienia</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/more.py"/>
      <source>Language, sound and look</source>
      <translation>Język, dźwięk i wygląd</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/more.py"/>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>Conflicted copies</source>
      <translation>Sprzeczne kopie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/more.py"/>
      <source>How well you play, luck aside</source>
      <translation>Jak dobrze grasz, pomijając szczęście</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <location filename="../../app/cardak/ui/screens/league/screen.py"/>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>Village league</source>
      <translation>Wiejska liga</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <source>At one computer, or over the network</source>
      <translation>Przy jednym komputerze lub przez sieć</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <location filename="../../app/cardak/ui/screens/lessons/start.py"/>
      <source>Learn</source>
      <translation>Nauka</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <location filename="../../app/cardak/ui/screens/lessons/start.py"/>
      <source>More games</source>
      <translation>Więcej gier</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <source>A game is waiting</source>
      <translation>Gra czeka</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <source>%n deals to play today</source>
      <translation>
        <numerusform>Dziś czeka %n rozdanie</numerusform>
        <numerusform>Dziś czekają %n rozdania</numerusform>
        <numerusform>Dziś czeka %n rozdań</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <source>A deal is waiting for you</source>
      <translation>Czeka rozpoczęte rozdanie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <source>All played today. Past days stay open.</source>
      <translation>Na dziś to wszystko. Minione dni są otwarte.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <source>Continue which game?</source>
      <translation>Którą grę kontynuować?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <source>Continue evening {number}</source>
      <translation>Kontynuuj wieczór {number}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <source>Play evening {number}</source>
      <translation>Zagraj wieczór {number}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <source>Your rank: {rank}.</source>
      <translation>Twój tytuł: {rank}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <source>Come first in evening {number} to rise.</source>
      <translation>Wygraj wieczór {number}, aby awansować.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <source>The arbour is yours, whenever you like.</source>
      <translation>Altana jest twoja, kiedy tylko zechcesz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>Summer evenings</source>
      <translation>Letnie wieczory</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <source>All evenings and ranks</source>
      <translation>Wieczory i tytuły</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <source>New</source>
      <comment>game</comment>
      <translation>Nowa</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <source>Quick game</source>
      <translation>Szybka gra</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <source>Tea, watermelon and one more deal.</source>
      <translation>Herbata, arbuz i jeszcze partyjka.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/board.py"/>
      <source>Points</source>
      <comment>league</comment>
      <translation>Punkty</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/board.py"/>
      <source>Season {number}</source>
      <translation>Sezon {number}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/board.py"/>
      <source>promotion</source>
      <translation>awans</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/board.py"/>
      <source>relegation</source>
      <translation>spadek</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/purse_page.py"/>
      <source>Enter</source>
      <comment>a tournament</comment>
      <translation>Zapisz się</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/purse_page.py"/>
      <source>Prizes: {amounts}</source>
      <translation>Nagrody: {amounts}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/purse_page.py"/>
      <source>Tables: one short game, one neighbour</source>
      <translation>Stoły: krótka gra jeden na jednego</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/purse_page.py"/>
      <source>{title}: tournaments with all six</source>
      <translation>{title}: turnieje z całą szóstką</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/purse_page.py"/>
      <source>League evenings of the card games pay into your purse. It is never left empty.</source>
      <translation>Sakiewkę zasilają ligowe wieczory gier karcianych. Nigdy nie zostaje pusta.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/purse_page.py"/>
      <source>On the table: {amount}</source>
      <translation>Na stole: {amount}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/purse_page.py"/>
      <source>Your prizes</source>
      <translation>Twoje nagrody</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/purse_page.py"/>
      <source>To open it, win {amount} more.</source>
      <translation>Aby otworzyć, wygraj jeszcze {amount}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/screen.py"/>
      <source>Season</source>
      <translation>Sezon</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/screen.py"/>
      <source>Neighbours</source>
      <translation>Sąsiedzi</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/screen.py"/>
      <source>Purse and prizes</source>
      <translation>Sakiewka i nagrody</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <source>Tonight counts double.</source>
      <translation>Dziś punkty liczą się podwójnie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <source>Each league point pays {amount}.</source>
      <translation>Każdy punkt ligowy to {amount}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <source>{place} place</source>
      <translation>{place} miejsce</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <source>Your prize: {name}</source>
      <translation>Twoja nagroda: {name}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <source>Next: {name}</source>
      <translation>Dalej: {name}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <source>Next season</source>
      <translation>Następny sezon</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <source>Divisions</source>
      <translation>Dywizje</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <source>You are here</source>
      <translation>Tu jesteś</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <source>%n seasons</source>
      <translation>
        <numerusform>%n sezon</numerusform>
        <numerusform>%n sezony</numerusform>
        <numerusform>%n sezonów</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <source>Best: {place}</source>
      <translation>Najlepiej: {place}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <location filename="../../app/cardak/ui/table/hall.py"/>
      <source>Your table</source>
      <translation>Twój stół</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <location filename="../../app/cardak/ui/table/hall.py"/>
      <source>Table {number}</source>
      <translation>Stół {number}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <source>Still playing…</source>
      <translation>Jeszcze grają…</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <source>Down from %n points</source>
      <translation>
        <numerusform>Od %n punktu w dół</numerusform>
        <numerusform>Od %n punktów w dół</numerusform>
        <numerusform>Od %n punktów w dół</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <source>Fills the spare seat, and is not in the league.</source>
      <translation>Zajmuje wolne miejsce, nie gra w lidze.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <source>Champion: {name}</source>
      <translation>Pierwsze miejsce: {name}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/controller.py"/>
      <source>Soon, my friend. First look here, then press Next.</source>
      <translation>Za chwilę. Najpierw spójrz tutaj, potem naciśnij „Dalej”.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/panel.py"/>
      <source>Step {number} of {count}</source>
      <translation>Krok {number} z {count}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/start.py"/>
      <source>New to {title}?</source>
      <translation>{title}: pierwszy raz?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/start.py"/>
      <source>Sit with me for five minutes, and we will play it together. I point, you move.</source>
      <translation>Usiądź ze mną na pięć minut, a zagramy razem. Ja pokazuję, ty grasz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/start.py"/>
      <source>The lessons are always under Learn.</source>
      <translation>Lekcje zawsze znajdziesz pod przyciskiem „Nauka”.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/start.py"/>
      <source>I know the game</source>
      <translation>Znam tę grę</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/start.py"/>
      <source>Teach me</source>
      <translation>Naucz mnie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/start.py"/>
      <source>Turgut Dede teaches each game at its own table, in about five minutes.</source>
      <translation>Dziadek Turgut uczy każdej gry przy jej stole, w około pięć minut.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/start.py"/>
      <location filename="../../app/cardak/ui/screens/review/practice.py"/>
      <source>Once more</source>
      <translation>Jeszcze raz</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/start.py"/>
      <source>Start the lesson</source>
      <translation>Zacznij lekcję</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/start.py"/>
      <location filename="../../app/cardak/ui/screens/puzzles/drills.py"/>
      <source>Drills</source>
      <translation>Ćwiczenia</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/start.py"/>
      <source>Rule book</source>
      <translation>Księga zasad</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/start.py"/>
      <source>Finished</source>
      <comment>lesson</comment>
      <translation>Ukończona</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/start.py"/>
      <source>That is the whole lesson</source>
      <translation>To już cała lekcja</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/start.py"/>
      <source>Well played! The rest comes with practice, and a glass of tea.</source>
      <translation>Dobra gra! Wszystko inne przyjdzie z praktyką i szklanką herbaty.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/start.py"/>
      <source>In a game you may ask me for three hints, and F1 opens the rules.</source>
      <translation>W grze możesz poprosić mnie o trzy podpowiedzi, a F1 otwiera zasady.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/tutor.py"/>
      <source>Previous step</source>
      <translation>Poprzedni krok</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/tutor.py"/>
      <source>Skip</source>
      <translation>Pomiń</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/tutor.py"/>
      <source>Next step</source>
      <translation>Następny krok</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/tutor.py"/>
      <source>Skip the lesson</source>
      <translation>Pomiń lekcję</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/tutor.py"/>
      <location filename="../../app/cardak/ui/screens/puzzles/table.py"/>
      <source>Show me</source>
      <translation>Pokaż mi</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/tutor.py"/>
      <source>No harm done. {reason}</source>
      <translation>Nic się nie stało. {reason}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/tutor.py"/>
      <source>Good. Now sip your tea, and watch how the others play.</source>
      <translation>Dobrze. Teraz napij się herbaty i popatrz, jak grają inni.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/tutor.py"/>
      <source>Press Next, or Enter.</source>
      <translation>Naciśnij „Dalej” lub Enter.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/play/game_over.py"/>
      <location filename="../../app/cardak/ui/screens/review/practice.py"/>
      <source>Compare</source>
      <translation>Porównaj</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/play/game_over.py"/>
      <source>Buy in again</source>
      <translation>Dokup się</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/play/start.py"/>
      <source>Tutor: stop me at a mistake</source>
      <translation>Trener: zatrzymaj przy błędzie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/play/start.py"/>
      <source>The Master shows why, and lets you take it back. The game counts in no statistics.</source>
      <translation>Mistrz pokaże dlaczego i pozwoli cofnąć ruch. Gra nie liczy się do statystyk.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/play/tournament_lobby.py"/>
      <source>Another tournament</source>
      <translation>Kolejny turniej</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/play/tutor.py"/>
      <source>Take it back</source>
      <translation>Cofnij ruch</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <location filename="../../app/cardak/ui/shell/unsaved.py"/>
      <source>Export the profile</source>
      <translation>Eksport profilu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <location filename="../../app/cardak/ui/shell/unsaved.py"/>
      <source>The profile could not be exported</source>
      <translation>Nie udało się wyeksportować profilu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <location filename="../../app/cardak/ui/shell/unsaved.py"/>
      <source>Exporting the profile</source>
      <translation>Eksportowanie profilu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>Import a profile</source>
      <translation>Import profilu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>Nothing was imported</source>
      <translation>Niczego nie zaimportowano</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>Importing the profile</source>
      <translation>Importowanie profilu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>Reset the profile “{name}”?</source>
      <translation>Wyzerować profil „{name}”?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>Reset</source>
      <translation>Wyzeruj</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>Its rank, league, album, games and notebooks start afresh. The name and portrait stay.</source>
      <translation>Tytuł, liga, album, gry i notesy zaczną się od nowa. Imię i portret zostaną.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>Delete the profile “{name}”?</source>
      <translation>Usunąć profil „{name}”?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>It leaves this computer with its rank, league, album, games and notebooks.</source>
      <translation>Zniknie z tego komputera razem z tytułem, ligą, albumem, grami i notesami.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>A backup is kept, which you can import at any time.</source>
      <translation>Zostanie kopia zapasowa, którą można w każdej chwili zaimportować.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>The file holds the profile with %n past games.</source>
      <translation>
        <numerusform>Plik zawiera profil i %n poprzednią grę.</numerusform>
        <numerusform>Plik zawiera profil i %n poprzednie gry.</numerusform>
        <numerusform>Plik zawiera profil i %n poprzednich gier.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>The profile is exported</source>
      <translation>Profil wyeksportowany</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>Every game in it has been checked. No other profile has changed.</source>
      <translation>Wszystkie jego gry sprawdzono. Inne profile się nie zmieniły.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>The profile is imported</source>
      <translation>Profil zaimportowany</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>The profile was not reset</source>
      <translation>Profil nie został wyzerowany</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>The profile was not deleted</source>
      <translation>Profil nie został usunięty</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>Making a backup</source>
      <translation>Tworzenie kopii zapasowej</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>Files that could not go into it are here:</source>
      <translation>Pliki, które do niej nie trafiły, są tutaj:</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>The profile is reset</source>
      <translation>Profil wyzerowany</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>The profile is deleted</source>
      <translation>Profil usunięty</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>To bring it back, import this backup:</source>
      <translation>Aby go przywrócić, zaimportuj tę kopię:</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/player_list.py"/>
      <source>Playing now</source>
      <translation>Teraz gra</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/profiles.py"/>
      <source>Each player has their own evenings, games and statistics.</source>
      <translation>Każdy gracz ma własne wieczory, gry i statystyki.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/profiles.py"/>
      <source>Import a profile…</source>
      <translation>Importuj profil…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/profiles.py"/>
      <source>New player…</source>
      <translation>Nowy gracz…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/profiles.py"/>
      <source>Restore a backup…</source>
      <translation>Przywróć kopię…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/profiles.py"/>
      <source>Play as this player</source>
      <translation>Graj tym profilem</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/profiles.py"/>
      <source>Reset…</source>
      <translation>Wyzeruj…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/profiles.py"/>
      <source>Name and portrait…</source>
      <translation>Imię i portret…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/profiles.py"/>
      <source>Export to a file…</source>
      <translation>Eksportuj do pliku…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/puzzles/drills.py"/>
      <source>The Master finds them in real deals. There are five levels, and a right answer leads one up.</source>
      <translation>Mistrz znajduje je w prawdziwych rozdaniach. Poziomów jest pięć, a dobra odpowiedź podnosi o jeden.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/puzzles/drills.py"/>
      <source>The Master is looking for a deal.</source>
      <translation>Mistrz szuka rozdania.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/puzzles/drills.py"/>
      <source>Level {level} of {levels}.</source>
      <translation>Poziom {level} z {levels}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/puzzles/drills.py"/>
      <source>The Master could not find a deal.</source>
      <translation>Mistrz nie znalazł rozdania.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/puzzles/mistakes.py"/>
      <source>Review a game, and each of your mistakes in it comes back here as a puzzle.</source>
      <translation>Przeanalizuj grę, a każdy twój błąd z niej wróci tu jako zadanie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/puzzles/mistakes.py"/>
      <source>No puzzles yet</source>
      <translation>Nie ma jeszcze zadań</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/puzzles/mistakes.py"/>
      <source>The next one is due on {date}.</source>
      <translation>Termin następnego: {date}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/puzzles/mistakes.py"/>
      <source>No puzzles are due</source>
      <translation>Żadne zadanie nie czeka</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/puzzles/mistakes.py"/>
      <source>Puzzle {number} of {count}. You went wrong here once: find a better way.</source>
      <translation>Zadanie {number} z {count}. Tu zdarzył ci się błąd: znajdź lepszy ruch.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/screens/puzzles/mistakes.py"/>
      <source>You solved {right} of %n puzzles at once. Those that you missed come back sooner.</source>
      <translation>
        <numerusform>Za pierwszym razem udało się rozwiązać {right} z %n zadania. Pozostałe wrócą szybciej.</numerusform>
        <numerusform>Za pierwszym razem udało się rozwiązać {right} z %n zadań. Pozostałe wrócą szybciej.</numerusform>
        <numerusform>Za pierwszym razem udało się rozwiązać {right} z %n zadań. Pozostałe wrócą szybciej.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/puzzles/mistakes.py"/>
      <source>That is all for today</source>
      <translation>To wszystko na dziś</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/puzzles/table.py"/>
      <source>Right!</source>
      <translation>Dobrze!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/puzzles/table.py"/>
      <source>My move:</source>
      <translation>Mój ruch:</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/decisions.py"/>
      <source>A good decision.</source>
      <translation>Dobra decyzja.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/decisions.py"/>
      <source>{grade}: it cost {points} points.</source>
      <translation>{grade}: kosztuje {points} punktu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/outlooks.py"/>
      <source>Your score, on average</source>
      <translation>Twój średni wynik</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/outlooks.py"/>
      <source>≈ marks figures that are too close to tell apart in so many deals.</source>
      <translation>Znak ≈ oznacza liczby zbyt bliskie, by odróżnić je w tylu rozdaniach.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/screens/review/outlooks.py"/>
      <source>What follows, in %n deals</source>
      <translation>
        <numerusform>Skutki w %n rozdaniu</numerusform>
        <numerusform>Skutki w %n rozdaniach</numerusform>
        <numerusform>Skutki w %n rozdaniach</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/outlooks.py"/>
      <source>Played</source>
      <comment>column</comment>
      <translation>Zagrano</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/outlooks.py"/>
      <source>Better</source>
      <comment>column</comment>
      <translation>Lepiej</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/outlooks.py"/>
      <source>What follows</source>
      <translation>Skutki</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/outlooks.py"/>
      <location filename="../../app/cardak/ui/table/hint_panel.py"/>
      <source>too close to call</source>
      <translation>różnica niepewna</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <source>Previous deal</source>
      <translation>Poprzednie rozdanie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <source>Board</source>
      <comment>the analysis board</comment>
      <translation>Pozycja</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <source>Start or cancel the analysis</source>
      <translation>Uruchom lub przerwij analizę</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <source>Try again from here</source>
      <translation>Zagraj ponownie od tego miejsca</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <source>Replay the deal</source>
      <translation>Powtórz rozdanie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <source>Open on the analysis board</source>
      <translation>Otwórz na stole do analizy</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <source>Analyse all the deals</source>
      <translation>Przeanalizuj wszystkie rozdania</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <source>Analyse this deal</source>
      <translation>Przeanalizuj to rozdanie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <source>Cancel the analysis</source>
      <translation>Przerwij analizę</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <source>This player's time ran out. Automatic moves are not graded.</source>
      <translation>Temu graczowi skończył się czas. Ruchy automatyczne nie są oceniane.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <source>This player had nothing to decide in this deal.</source>
      <translation>W tym rozdaniu gracz nie miał żadnej decyzji do podjęcia.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <source>The analysis broke down. The replay works without it.</source>
      <translation>Analiza się nie powiodła. Powtórka działa i bez niej.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <source>This deal has not been analysed. The replay works without it.</source>
      <translation>To rozdanie nie ma analizy. Powtórka działa i bez niej.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <source>The Master is going through the deal. You can watch the replay meanwhile.</source>
      <translation>Mistrz przegląda rozdanie. Tymczasem możesz obejrzeć powtórkę.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <source>The kept review could not be used.</source>
      <translation>Nie udało się użyć zapisanej analizy.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>It has been set aside, unchanged.</source>
      <translation>Został odłożony na bok bez zmian.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/playback.py"/>
      <source>To the start</source>
      <translation>Na początek</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/playback.py"/>
      <source>One move back</source>
      <translation>Ruch wstecz</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/playback.py"/>
      <source>Play or pause</source>
      <translation>Odtwórz lub wstrzymaj</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/playback.py"/>
      <source>One move on</source>
      <translation>Ruch naprzód</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/playback.py"/>
      <source>To the end</source>
      <translation>Na koniec</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/playback.py"/>
      <source>Previous decision</source>
      <translation>Poprzednia decyzja</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/playback.py"/>
      <source>Next decision</source>
      <translation>Następna decyzja</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/playback.py"/>
      <source>Previous mistake</source>
      <translation>Poprzedni błąd</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/playback.py"/>
      <source>Next mistake</source>
      <translation>Następny błąd</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/playback.py"/>
      <source>Previous view</source>
      <translation>Poprzedni widok</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/playback.py"/>
      <source>Next view</source>
      <translation>Następny widok</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/practice.py"/>
      <source>Back to the review</source>
      <translation>Wróć do analizy</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/practice.py"/>
      <source>Better than in the game</source>
      <translation>Lepiej niż w grze</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/practice.py"/>
      <source>Worse than in the game</source>
      <translation>Gorzej niż w grze</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/practice.py"/>
      <source>One deal is mostly luck: a better decision can still end worse.</source>
      <translation>Jedno rozdanie to głównie szczęście: lepsza decyzja może skończyć się gorzej.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/practice.py"/>
      <source>The same as in the game</source>
      <translation>Tak samo jak w grze</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/practice.py"/>
      <source>In the game</source>
      <translation>W grze</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/practice.py"/>
      <source>This time</source>
      <translation>Tym razem</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/screen.py"/>
      <source>Decisions: {name}</source>
      <translation>Decyzje: {name}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/screen.py"/>
      <source>View: {name}</source>
      <translation>Widok: {name}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/screen.py"/>
      <source>Everything face up</source>
      <translation>Wszystko odkryte</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/screen.py"/>
      <source>As dealt. The order of every piece to come is already fixed.</source>
      <translation>Tuż po rozdaniu. Kolejność wszystkiego, co przyjdzie, jest już ustalona.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/screen.py"/>
      <source>Automatic move: {move}</source>
      <translation>Ruch automatyczny: {move}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/screen.py"/>
      <source>Time ran out here. The next move was automatic, and is not graded.</source>
      <translation>Tu minął czas. Następny ruch był automatyczny i nie jest oceniany.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/screen.py"/>
      <source>As good:</source>
      <translation>Równie dobre:</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/screen.py"/>
      <location filename="../../app/cardak/ui/table/verdict_panel.py"/>
      <source>Better:</source>
      <translation>Lepiej:</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/summary.py"/>
      <source>The lines add up to the score. A bar to the right helped the player.</source>
      <translation>Wiersze sumują się do wyniku. Pasek w prawo oznacza korzyść gracza.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/timeline.py"/>
      <source>Timeline</source>
      <translation>Oś czasu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/timeline.py"/>
      <source>The chart of the expected lead comes with the analysis.</source>
      <translation>Wykres oczekiwanej przewagi pojawi się po analizie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/timeline.py"/>
      <source>Move {number} of {count}</source>
      <translation>Ruch {number} z {count}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/entry.py"/>
      <source>Write it down</source>
      <translation>Zapisz</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/export.py"/>
      <source>Export the notebook</source>
      <translation>Eksport notesu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/export.py"/>
      <source>Spreadsheets</source>
      <translation>Arkusze kalkulacyjne</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/export.py"/>
      <source>The notebook could not be exported</source>
      <translation>Nie udało się wyeksportować notesu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/export.py"/>
      <source>The file opens in Excel, LibreOffice and other spreadsheets.</source>
      <translation>Plik otwiera się w Excelu, LibreOffice i innych arkuszach kalkulacyjnych.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/export.py"/>
      <source>The notebook is exported</source>
      <translation>Notes wyeksportowany</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/export.py"/>
      <source>Deal</source>
      <comment>column</comment>
      <translation>Rozdanie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/export.py"/>
      <source>Ending</source>
      <translation>Zakończenie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/export.py"/>
      <source>Bonus</source>
      <translation>Premia</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/notebook_list.py"/>
      <source>Copy: {names}</source>
      <translation>Kopia: {names}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/notebook_list.py"/>
      <source>Standing</source>
      <translation>Stan gry</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/notebook_list.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/page.py"/>
      <source>Notebooks</source>
      <translation>Notesy</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/notebook_list.py"/>
      <source>Playing with real tiles or cards? Say how each deal ended, and the sums are done.</source>
      <translation>Grasz prawdziwymi kostkami lub kartami? Podaj, jak skończyło się rozdanie, a punkty policzą się same.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/notebook_list.py"/>
      <source>New notebook…</source>
      <translation>Nowy notes…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/notebook_list.py"/>
      <source>Open</source>
      <comment>notebook</comment>
      <translation>Otwórz</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/notebook_list.py"/>
      <source>A notebook keeps the score of one game: {titles}.</source>
      <translation>Notes prowadzi punktację jednej gry: {titles}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/notebook_list.py"/>
      <source>No notebooks yet</source>
      <translation>Nie ma jeszcze notesów</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/notebook_list.py"/>
      <source>Delete this notebook?</source>
      <translation>Usunąć ten notes?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/notebook_list.py"/>
      <source>It cannot be brought back.</source>
      <translation>Nie da się go przywrócić.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/page.py"/>
      <source>Names and rules…</source>
      <translation>Imiona i zasady…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/page.py"/>
      <source>Export to CSV…</source>
      <translation>Eksport do CSV…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/page.py"/>
      <source>Strike out</source>
      <translation>Skreśl</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/page.py"/>
      <source>Correct…</source>
      <translation>Popraw…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/page.py"/>
      <source>Write a deal…</source>
      <translation>Zapisz rozdanie…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/page.py"/>
      <source>{name} starts the next deal.</source>
      <translation>Następne rozdanie zaczyna {name}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/page.py"/>
      <source>Entries after the end count only if you make the game longer.</source>
      <translation>Wpisy po końcu gry liczą się tylko po jej wydłużeniu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/page.py"/>
      <source>The game is over.</source>
      <translation>Gra skończona.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/page.py"/>
      <source>Bring back</source>
      <translation>Przywróć</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/screens/scorebook/page.py"/>
      <source>A notebook holds %n entries.</source>
      <translation>
        <numerusform>Notes mieści %n wpis.</numerusform>
        <numerusform>Notes mieści %n wpisy.</numerusform>
        <numerusform>Notes mieści %n wpisów.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/page.py"/>
      <source>The notebook is full</source>
      <translation>Notes jest pełny</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/page.py"/>
      <source>Correct: {deal}</source>
      <translation>Poprawka: {deal}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/page.py"/>
      <source>The new rules need more about: {deal}</source>
      <translation>Nowe zasady wymagają uzupełnienia: {deal}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/setup.py"/>
      <source>New notebook</source>
      <translation>Nowy notes</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/setup.py"/>
      <source>Names and rules</source>
      <translation>Imiona i zasady</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/setup.py"/>
      <source>Names</source>
      <translation>Imiona</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/setup.py"/>
      <source>Player {number}</source>
      <translation>Gracz {number}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/setup.py"/>
      <source>In the order of play. The first name starts the first deal.</source>
      <translation>W kolejności gry. Pierwsze rozdanie zaczyna pierwsza osoba.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/setup.py"/>
      <source>Teams: {teams}.</source>
      <translation>Drużyny: {teams}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/words.py"/>
      <source>Nothing written yet</source>
      <translation>Jeszcze bez wpisów</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/words.py"/>
      <source>A draw</source>
      <translation>Remis</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/words.py"/>
      <source>All level</source>
      <translation>Wszyscy po równo</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/words.py"/>
      <source>Won by: {names}</source>
      <translation>Wygrana: {names}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/words.py"/>
      <source>Ahead: {names}</source>
      <translation>Na czele: {names}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/words.py"/>
      <source>“{word}” could be an ace or a ten. Type A or 10.</source>
      <translation>„{word}” to as albo dziesiątka. Wpisz A lub 10.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/words.py"/>
      <source>“{word}” could be hearts or diamonds. Type h or d for the suit.</source>
      <translation>„{word}” to kier albo karo. Wpisz kolor słowem: 7 kier, 7 karo.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/words.py"/>
      <source>“{word}” could be of two colours. Spell the colour, as in red 5.</source>
      <translation>„{word}”: kolor jest niejasny. Wpisz go słowem: czerwona 5, czarna 5.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/words.py"/>
      <source>“{word}” could be a product or an okey. Type a sum, as in 3+3 or 3+okey.</source>
      <translation>„{word}” to mnożenie albo okey. Wpisz sumę, np. 3+3 lub 3+okey.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Internet servers…</source>
      <translation>Serwery internetowe…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>System</source>
      <translation>Systemowy</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Volume</source>
      <translation>Głośność</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Sound</source>
      <translation>Dźwięk</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Tiles, cards and chimes</source>
      <translation>Kostki, karty i dzwonki</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Sea and crickets</source>
      <translation>Morze i świerszcze</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Fast</source>
      <comment>animation</comment>
      <translation>Szybkie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Normal</source>
      <comment>animation</comment>
      <translation>Zwykłe</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Slow</source>
      <comment>animation</comment>
      <translation>Wolne</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Quick</source>
      <comment>pace</comment>
      <translation>Szybkie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Normal</source>
      <comment>pace</comment>
      <translation>Zwykłe</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Relaxed</source>
      <comment>pace</comment>
      <translation>Spokojne</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Reduce motion</source>
      <translation>Ogranicz ruch</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Animation</source>
      <translation>Animacje</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Opponents’ pace</source>
      <translation>Tempo rywali</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Teal dots on playable pieces</source>
      <translation>Kropki na tym, co można dołożyć</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Put a drawn tile where it belongs</source>
      <translation>Wstawiaj dobraną kostkę na miejsce</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <location filename="../../app/cardak/ui/table/screen.py"/>
      <source>Table talk</source>
      <translation>Rozmowy przy stole</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Vine</source>
      <translation>Winorośl</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Waves</source>
      <translation>Fale</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Star</source>
      <translation>Gwiazda</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>With shapes</source>
      <translation>Z symbolami</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Traditional</source>
      <translation>Tradycyjne</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Look</source>
      <translation>Wygląd</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Backs</source>
      <translation>Rewersy</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Tiles</source>
      <comment>their style</comment>
      <translation>Kostki</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Large pieces</source>
      <translation>Duże kostki i karty</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Four-colour deck</source>
      <translation>Talia czterokolorowa</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>Full screen</source>
      <translation>Pełny ekran</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/about.py"/>
      <source>Made with</source>
      <translation>Wykorzystano</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/about.py"/>
      <source>Licence</source>
      <translation>Licencja</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/about.py"/>
      <source>Games at one table by the sea. No money, account, adverts or telemetry.</source>
      <translation>Gry przy jednym stole nad morzem. Bez pieniędzy, kont, reklam i telemetrii.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/evening_path.py"/>
      <source>Locked</source>
      <translation>Zamknięty</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/evening_path.py"/>
      <source>Won</source>
      <translation>Wygrany</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/evening_path.py"/>
      <source>Open</source>
      <comment>evening</comment>
      <translation>Otwarty</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/evening_path.py"/>
      <source>Best: {place}, with {total}</source>
      <translation>Rekord: {place} ({total})</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/file_dialogs.py"/>
      <source>Folder:</source>
      <translation>Folder:</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/file_dialogs.py"/>
      <source>Kind of file:</source>
      <translation>Typ pliku:</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/file_dialogs.py"/>
      <source>Çardak files</source>
      <translation>Pliki gry Çardak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/file_dialogs.py"/>
      <source>All files</source>
      <translation>Wszystkie pliki</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/file_errors.py"/>
      <source>This file holds one game. Open it from Past games.</source>
      <translation>Ten plik zawiera jedną grę. Otwórz go w Historii gier.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/file_errors.py"/>
      <source>This file holds a whole profile. Import it from Players.</source>
      <translation>Ten plik zawiera cały profil. Zaimportuj go na stronie Gracze.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/file_errors.py"/>
      <source>This file holds house rules. Import it from the rules of a new game.</source>
      <translation>Ten plik zawiera zasady domowe. Zaimportuj go w zasadach nowej gry.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/file_errors.py"/>
      <source>This file holds neither a game nor an exported profile.</source>
      <translation>Ten plik nie zawiera ani gry, ani wyeksportowanego profilu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/file_errors.py"/>
      <source>The file or its folder is not there any more.</source>
      <translation>Tego pliku lub jego folderu już nie ma.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/file_errors.py"/>
      <source>The disk is full, or that place cannot be written to.</source>
      <translation>Dysk jest pełny albo nie można zapisywać w tym miejscu.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/shell/file_errors.py"/>
      <source>%n files could not be used. They are left as they were.</source>
      <translation>
        <numerusform>Nie udało się użyć %n pliku. Pozostał bez zmian.</numerusform>
        <numerusform>Nie udało się użyć %n plików. Pozostały bez zmian.</numerusform>
        <numerusform>Nie udało się użyć %n plików. Pozostały bez zmian.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/file_errors.py"/>
      <source>Files left out</source>
      <translation>Pominięte pliki</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>&amp;Game</source>
      <translation>&amp;Gra</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>&amp;Table</source>
      <translation>&amp;Stół</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>&amp;Help</source>
      <translation>&amp;Pomoc</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>New game of {title}…</source>
      <translation>Nowa gra: {title}…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>Settings…</source>
      <translation>Ustawienia…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <location filename="../../app/cardak/ui/shell/start_failure.py"/>
      <location filename="../../app/cardak/ui/shell/unsaved.py"/>
      <source>Quit</source>
      <translation>Wyjdź</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>Learn…</source>
      <translation>Nauka…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <location filename="../../app/cardak/ui/shell/shortcuts.py"/>
      <source>Keyboard shortcuts</source>
      <translation>Skróty klawiszowe</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <location filename="../../app/cardak/ui/shell/screen_as_text.py"/>
      <source>The screen as text</source>
      <translation>Ekran jako tekst</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>About Çardak</source>
      <translation>O grze Çardak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>The file is damaged.</source>
      <translation>Plik jest uszkodzony.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>The file is far too large to be one of ours.</source>
      <translation>Plik jest o wiele za duży jak na plik tej gry.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>The file was written by a newer Çardak.</source>
      <translation>Plik zapisano w nowszej wersji gry Çardak.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>The file cannot be read.</source>
      <translation>Nie można odczytać pliku.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>The file is a conflicted copy of another.</source>
      <translation>Ten plik to sprzeczna kopia innego pliku.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>The last good copy of the game is still here.</source>
      <translation>Ostatnia dobra kopia gry ocalała.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>Its last good copy is used instead.</source>
      <translation>Zastępuje go ostatnia dobra kopia.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>Not now</source>
      <translation>Nie teraz</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>Continue from the copy</source>
      <translation>Kontynuuj z kopii</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>“{key}” cannot be {value}, so it has its usual value.</source>
      <translation>„{key}” nie może mieć wartości {value}, więc ma wartość domyślną.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>“{key}” is not a setting.</source>
      <translation>Nie ma ustawienia „{key}”.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>Every other setting is kept, and so is a copy of the file as you left it.</source>
      <translation>Pozostałe ustawienia zachowano, podobnie jak kopię pliku w dotychczasowej postaci.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>Something in the settings file</source>
      <translation>Coś nie tak w pliku ustawień</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>A sync tool seems to have kept second versions of these files. Çardak leaves them alone. To use one, quit and give it the original's name. Delete those that you do not need.</source>
      <translation>Wygląda na to, że program do synchronizacji zachował drugie wersje tych plików. Çardak ich nie rusza. Aby użyć kopii, zamknij grę i nadaj jej nazwę oryginału. Niepotrzebne usuń.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>The disk is full or read-only. You can play on, and saving starts again as soon as it can.</source>
      <translation>Dysk jest pełny lub tylko do odczytu. Możesz grać dalej, a zapisywanie wróci, gdy tylko się da.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>The game cannot be saved</source>
      <translation>Nie można zapisać gry</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>This is a fault in Çardak, not in anything you did. Your game is saved.</source>
      <translation>To błąd programu, nie twoja wina. Gra jest zapisana.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>Something went wrong</source>
      <translation>Coś poszło nie tak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>The details are in {path}</source>
      <translation>Szczegóły są w pliku {path}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>Copy details</source>
      <translation>Kopiuj szczegóły</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>A new game replaces the one in progress ({progress}).</source>
      <translation>Nowa gra zastąpi rozpoczętą ({progress}).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>Any finished deals stay in Past games, as an abandoned game.</source>
      <translation>Rozegrane rozdania zostaną w historii gier jako porzucona gra.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>Give up the game in progress?</source>
      <translation>Porzucić rozpoczętą grę?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>Replace it</source>
      <translation>Zastąp ją</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>Continue it</source>
      <translation>Wróć do niej</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/shortcuts.py"/>
      <source>Getting about</source>
      <translation>Poruszanie się</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/shortcuts.py"/>
      <source>On this screen</source>
      <translation>Na tym ekranie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/shortcuts.py"/>
      <source>Everywhere</source>
      <translation>Wszędzie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/shortcuts.py"/>
      <source>Next button or list</source>
      <translation>Następny przycisk lub lista</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/shortcuts.py"/>
      <source>Previous button or list</source>
      <translation>Poprzedni przycisk lub lista</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/shortcuts.py"/>
      <location filename="../../app/cardak/ui/views/handling.py"/>
      <source>Arrows</source>
      <translation>Strzałki</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/shortcuts.py"/>
      <source>Choose in a row or a list</source>
      <translation>Wybierz w rzędzie lub na liście</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/shortcuts.py"/>
      <source>Press the button</source>
      <translation>Naciśnij przycisk</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/shortcuts.py"/>
      <source>Close, or go back</source>
      <translation>Zamknij lub wróć</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/shortcuts.py"/>
      <source>At a table or in the review, this sheet also lists their own keys.</source>
      <translation>Przy stole i w analizie są tu także ich własne klawisze.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/start_failure.py"/>
      <source>If this happens again, install Çardak anew. Your saved games will be kept.</source>
      <translation>Jeśli to się powtórzy, zainstaluj Çardak ponownie. Zapisane gry zostaną zachowane.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/start_failure.py"/>
      <source>Çardak could not start</source>
      <translation>Nie udało się uruchomić gry Çardak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/start_failure.py"/>
      <source>Its window does not answer, and two windows cannot share your games. Wait a moment, or end the other Çardak in your system's task manager, and try again.</source>
      <translation>Jego okno nie odpowiada, a dwa okna nie mogą korzystać z tych samych gier. Poczekaj chwilę albo zakończ tamten Çardak w menedżerze zadań i spróbuj ponownie.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/start_failure.py"/>
      <source>Çardak is already running</source>
      <translation>Çardak już działa</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/start_failure.py"/>
      <source>You can play, but nothing is saved until this folder can be written to.</source>
      <translation>Możesz grać, ale nic nie zostanie zapisane, dopóki zapis w tym folderze nie będzie możliwy.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/start_failure.py"/>
      <source>Çardak cannot write to its folder</source>
      <translation>Çardak nie może zapisywać w swoim folderze</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/unsaved.py"/>
      <source>Not saved: the disk is full or cannot be written to. Çardak keeps trying.</source>
      <translation>Nie zapisano: dysk jest pełny lub nie da się na nim zapisywać. Çardak próbuje dalej.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/unsaved.py"/>
      <source>The disk has not taken your latest changes. Free some room and try again, or save them to another disk.</source>
      <translation>Ostatnie zmiany nie trafiły na dysk. Zwolnij miejsce i spróbuj ponownie albo zapisz je na innym dysku.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/unsaved.py"/>
      <source>Not everything is saved</source>
      <translation>Nie wszystko jest zapisane</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/unsaved.py"/>
      <source>Quit anyway</source>
      <translation>Zakończ mimo to</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/unsaved.py"/>
      <source>Save elsewhere…</source>
      <translation>Zapisz gdzie indziej…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/unsaved.py"/>
      <source>To get it back, import the profile under Players. A preset is imported under House rules.</source>
      <translation>Aby to odzyskać, zaimportuj profil na ekranie Gracze. Zestaw zasad importuje się na ekranie Zasady domowe.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/unsaved.py"/>
      <source>Saved elsewhere</source>
      <translation>Zapisano gdzie indziej</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/window.py"/>
      <source>Not saved — Çardak</source>
      <translation>Nie zapisano — Çardak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/window.py"/>
      <source>Your turn — {title}</source>
      <translation>Twój ruch — {title}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/clock.py"/>
      <source>Your time bank is running.</source>
      <translation>Ruszył twój bank czasu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/endings.py"/>
      <source>Your time ran out</source>
      <translation>Twój czas minął</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/endings.py"/>
      <source>The sums are made once the deal is over.</source>
      <translation>Rozliczenie będzie po zakończeniu rozdania.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/endings.py"/>
      <source>Review the last deal</source>
      <translation>Przeanalizuj ostatnie rozdanie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/endings.py"/>
      <source>A deal can be reviewed once it is over.</source>
      <translation>Rozdanie można przeanalizować, gdy się skończy.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/hall.py"/>
      <source>finished</source>
      <comment>table</comment>
      <translation>po grze</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/hint_panel.py"/>
      <source>costs {points}</source>
      <translation>strata {points}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/hint_panel.py"/>
      <source>The first time after an installation, this can take a minute.</source>
      <translation>Za pierwszym razem po instalacji może to potrwać minutę.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/hint_panel.py"/>
      <source>This table plays without hints.</source>
      <translation>Przy tym stole gra się bez podpowiedzi.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/hint_panel.py"/>
      <source>Or:</source>
      <translation>Albo:</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/hint_panel.py"/>
      <source>Play for first place, not for points.</source>
      <translation>Graj o pierwsze miejsce, nie o punkty.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/hint_panel.py"/>
      <location filename="../../app/cardak/ui/table/screen.py"/>
      <source>Ask the Master</source>
      <translation>Zapytaj Mistrza</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/hint_panel.py"/>
      <source>{name} is thinking.</source>
      <translation>{name} myśli.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/keepsakes.py"/>
      <source>New in your album</source>
      <translation>Nowe w albumie</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/narrator.py"/>
      <source>You get: {pieces}</source>
      <translation>Dostajesz: {pieces}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/narrator.py"/>
      <source>Picked up: {pieces}</source>
      <translation>Podniesiono: {pieces}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/notebook.py"/>
      <source>Click a row to see its showdown again.</source>
      <translation>Kliknij wiersz, aby znów zobaczyć odkryte karty.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/player.py"/>
      <source>One moment: the Master is looking at your move.</source>
      <translation>Chwileczkę: Mistrz przygląda się twojemu ruchowi.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/ribbon.py"/>
      <source>Practice: not counted</source>
      <translation>Trening: nie liczy się</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/screen.py"/>
      <source>Places go by the points left.</source>
      <translation>O miejscach decydują pozostałe punkty.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/screen.py"/>
      <source>Talk</source>
      <comment>at the table</comment>
      <translation>Rozmowa</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/side_pages.py"/>
      <source>The host has turned memory aids off.</source>
      <translation>Gospodarz wyłączył ściągi.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/views/boxes.py"/>
      <source>To be placed</source>
      <translation>Do ułożenia</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/views/clock.py"/>
      <source>+ bank {seconds} s</source>
      <translation>+ bank {seconds} s</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/views/clock.py"/>
      <source>{seconds} s left</source>
      <translation>zostało {seconds} s</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/views/guide.py"/>
      <source>Ringed on the table: {pieces}</source>
      <translation>Zaznaczone na stole: {pieces}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/views/handling.py"/>
      <source>{move}: Enter plays it, Tab shows the next place.</source>
      <translation>{move}: Enter zagrywa, Tab wskazuje następne miejsce.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/views/handling.py"/>
      <source>Move among your pieces</source>
      <translation>Poruszaj się po ręce</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/views/handling.py"/>
      <source>Shift+Arrows</source>
      <translation>Shift+strzałki</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/views/handling.py"/>
      <source>Carry the piece along</source>
      <translation>Przesuń wybrane</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/views/handling.py"/>
      <source>Pick up or put down</source>
      <translation>Podnieś lub odłóż</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/views/handling.py"/>
      <source>Pick up a whole meld or box</source>
      <translation>Podnieś cały układ lub rząd</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/views/handling.py"/>
      <source>Pick up and aim, then play</source>
      <translation>Podnieś i wskaż, potem zagraj</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/views/handling.py"/>
      <source>Next place, or next button</source>
      <translation>Następne miejsce lub przycisk</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/views/handling.py"/>
      <source>Put the piece back</source>
      <translation>Odłóż na miejsce</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/views/piles.py"/>
      <source>empty</source>
      <comment>pile</comment>
      <translation>pusto</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/views/plates.py"/>
      <source>to move</source>
      <translation>ma ruch</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/views/plates.py"/>
      <source>dealer</source>
      <translation>rozdaje</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/views/plates.py"/>
      <source>{points} in this deal</source>
      <translation>{points} w tym rozdaniu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/views/plates.py"/>
      <source>D</source>
      <comment>the dealer's button</comment>
      <translation>D</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/views/rack.py"/>
      <source>Meld ({worth})</source>
      <translation>Układ ({worth})</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/widgets/numbers.py"/>
      <source>{number}%</source>
      <translation>{number}%</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Guest</source>
      <translation>Gość</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>First tea</source>
      <translation>Pierwsza herbata</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Neighbour</source>
      <translation>Sąsiad</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Your first day in the village. Tiles are clicking under an old vine by the sea. Three people sit there, with four glasses of tea.</source>
      <translation>Twój pierwszy dzień w wiosce. Nad morzem, pod starą winoroślą, stukają kostki. Siedzą tam trzy osoby, a szklanki z herbatą są cztery.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>We always pour one glass too many. It is the rule of the arbour. And look, today it is yours! Sit down, dear.</source>
      <translation>Zawsze nalewamy o jedną szklankę za dużo. Taka jest zasada altany. I proszę, dziś jest twoja! Siadaj, złotko.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Three deals, lowest score wins. Do not worry, captain: I have been losing at this table for twenty years.</source>
      <translation>Trzy rozdania, wygrywa najniższy wynik. Spokojnie, kapitanie: ja przegrywam przy tym stole od dwudziestu lat.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>First place, on your first tea! You are no guest any more. You are our neighbour, and you will come tomorrow.</source>
      <translation>Pierwsze miejsce, i to przy pierwszej herbacie! Już nie jesteś w gościach. Jesteśmy sąsiadami i jutro też przyjdziesz.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Across the lane, an old man in a flat cap has been listening at his window. He nods once and closes the shutter.</source>
      <translation>Po drugiej stronie uliczki starzec w kaszkiecie przysłuchiwał się z okna. Kiwa głową i zamyka okiennicę.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Nobody fills the net on the first trip. Except me, but that is a long story.</source>
      <translation>Nikt nie napełnia sieci w pierwszym rejsie. Oprócz mnie, ale to długa historia.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Stay where you are, dear. I am making a fresh pot, and the tiles need shuffling anyway.</source>
      <translation>Siedź, siedź, złotko. Parzę świeżą herbatę, a kostki i tak trzeba przemieszać.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Ice cream</source>
      <translation>Lody</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Regular</source>
      <translation>Bywalec</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>The sky turns pink. A bell comes jingling down the lane, and Fehmi parks his cart under the vine.</source>
      <translation>Niebo różowieje. W uliczce dźwięczy dzwonek i Fehmi stawia swój wózek pod winoroślą.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Pistachio, cherry or plain? Here you are. Whoops! Here you are. Whoops! Beat me tonight and I will really let go of it.</source>
      <translation>Pistacjowe, wiśniowe czy śmietankowe? Proszę. Hop! Proszę. Hop! Ograj mnie dziś, a naprawdę puszczę rożek.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>The man at the window? That is Turgut Dede, our Master. He has not touched a tile in two summers. Eat, dear, it is melting.</source>
      <translation>Ten w oknie? To dziadek Turgut, nasz Mistrz. Od dwóch lat nie tknął kostek. Jedz, złotko, bo się topi.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Three scoops and no tricks. Do not tell the children, I have a reputation.</source>
      <translation>Trzy gałki i żadnych sztuczek. Tylko nie mów dzieciom, mam swoją reputację.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>He fills one more bowl, with cherry, and asks you to leave it on the old man's windowsill.</source>
      <translation>Napełnia jeszcze jedną miseczkę, wiśniowymi, i prosi, by zostawić ją staruszkowi na parapecie.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Cherry. That was Nermin's favourite. Thank you, child. You put your tiles down softly. I can hear it from here.</source>
      <translation>Wiśniowe. Ulubione mojej Nermin. Dziękuję, dziecko. Delikatnie kładziesz kostki. Słyszę to aż tutaj.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>So close! You reach for it, and whoops, it is gone. That is my whole profession.</source>
      <translation>Tak blisko! Wyciągasz rękę i hop, nie ma. Na tym polega cały mój fach.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>The result is entered in pencil. Pencil, I wish to point out, can be improved upon.</source>
      <translation>Wynik wpisano ołówkiem. Ołówek, pragnę zauważyć, dopuszcza poprawki.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Watermelon</source>
      <translation>Arbuz</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Sharp Player</source>
      <translation>Stary Wyga</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>The hottest day of the year ends in a red sky. Since noon a watermelon has been cooling in the sea, tied to Cavit's boat.</source>
      <translation>Najgorętszy dzień roku kończy się czerwonym niebem. Od południa w morzu chłodzi się arbuz, przywiązany do łodzi Cavita.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Eleven kilos! It fought me all the way to the shore.</source>
      <translation>Jedenaście kilo! Walczył ze mną do samego brzegu.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Six kilos. And this is the arbour's notebook: fifty summers of scores. Nermin Hanım, Turgut Dede's wife, kept it before me.</source>
      <translation>Sześć kilo. A to notes naszej altany: wyniki z pięćdziesięciu lat. Przede mną prowadziła go pani Nermin, żona dziadka Turguta.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>I am entering your name in ink. Look, here is her first page: “Planted a vine today. Turgut says it will never grow.”</source>
      <translation>Wpisuję nazwisko atramentem. Proszę spojrzeć, oto jej pierwsza strona: „Dziś posadziłam winorośl. Turgut mówi, że się nie przyjmie”.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Under it, in the same round hand: “Rule one. Always pour one glass more, for whoever has not come yet.”</source>
      <translation>Niżej, tym samym okrągłym pismem: „Zasada pierwsza. Zawsze nalewaj o szklankę więcej, dla tego, kto jeszcze nie przyszedł”.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>You know, his shutter has been open all evening. Both halves.</source>
      <translation>A wiesz, okiennice ma otwarte cały wieczór. Oba skrzydła.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Your application for first place is declined. You may reapply at once, and I hope that you will.</source>
      <translation>Wniosek o pierwsze miejsce oddalono. Można go niezwłocznie złożyć ponownie, na co szczerze liczę.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Here, take the heart of the melon. Nobody can be sad with juice running down to the elbow.</source>
      <translation>Masz, sam środek arbuza. Nie da się smucić, gdy sok cieknie po łokcie.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Full moon</source>
      <translation>Pełnia</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Champion of the Arbour</source>
      <translation>Czempion Altany</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Show me your cup, darling. I see a full moon, a hard game and... a door opening. Well! That one I have never seen before.</source>
      <translation>Pokaż filiżankę, skarbie. Widzę pełnię, trudną grę i... otwierające się drzwi. No proszę! Tego jeszcze nie widziałam.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Across the lane, a door opens. A lantern comes slowly through the moonlight. Nobody dares to stir their tea.</source>
      <translation>Po drugiej stronie uliczki otwierają się drzwi. W blasku księżyca powoli zbliża się latarnia. Nikt nie śmie zamieszać herbaty.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>I only came to return a bowl. But I see that someone has poured a glass too many. Move over, Bedia. My hands are rusty.</source>
      <translation>Przyszedłem tylko oddać miseczkę. Ale widzę, że ktoś nalał o szklankę za dużo. Posuń się, Bedio. Ręce mi zardzewiały.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Turgut Dede looks at the notebook for a long time. Then he laughs, so loudly that a dog answers from the harbour.</source>
      <translation>Dziadek Turgut długo patrzy w notes. Potem śmieje się tak głośno, że z portu odpowiada mu pies.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Two summers I have waited for that sound. No, I am not crying, darling. It is the lantern smoking.</source>
      <translation>Dwa lata czekałam na ten śmiech. Nie, nie płaczę, skarbie. To latarnia kopci.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>The rust is off now. Come on the night of the festival, child, and I will play you as I used to play her.</source>
      <translation>No, rdza zeszła. Przyjdź w noc festynu, dziecko, a zagram z tobą tak, jak grywałem z nią.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>The cup promised you a victory, darling. It never said which evening.</source>
      <translation>Fusy obiecały ci zwycięstwo, skarbie. Nie mówiły, którego wieczoru.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>The moon will look full enough tomorrow. I will come again if you will.</source>
      <translation>Jutro księżyc też ujdzie za pełnię. Przyjdę, jeśli i ty przyjdziesz.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>The final</source>
      <translation>Finał</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>101 Master</source>
      <translation>Mistrz 101</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>The last night of summer. Paper lanterns hang among the ripe grapes, and the whole village has brought its chairs.</source>
      <translation>Ostatnia noc lata. Wśród dojrzałych gron wiszą lampiony, a cała wioska przyszła z własnymi krzesłami.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>The final: five deals, for the brass cup. It has two names on it, Turgut and Nermin. Hers appears rather more often.</source>
      <translation>Finał: pięć rozdań o mosiężny puchar. Widnieją na nim dwa imiona, Turgut i Nermin. Jej imię znacznie częściej.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>She never once let me win, and I loved her for it. I shall pay you the same respect. Shuffle, child.</source>
      <translation>Ani razu nie dała mi forów i za to ją kochałem. Tobie okażę ten sam szacunek. Mieszaj, dziecko.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>I have added it up three times, and my glasses keep misting over. First place. We have a new 101 Master.</source>
      <translation>Zsumowałem trzy razy, a okulary wciąż mi parują. Pierwsze miejsce. Tytuł Mistrza 101 przechodzi w nowe ręce.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Fehmi rings his bell, Cavit sounds the boat's horn, and Zarife Hanım tells everyone that it was her pastries.</source>
      <translation>Fehmi dzwoni dzwonkiem, Cavit trąbi z łodzi, a pani Zarife opowiada wszystkim, że to dzięki jej pasztecikom.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>There it is. I had forgotten how good it feels to meet my match. Stay a while, child. It is nearly light.</source>
      <translation>No właśnie. Zapomniałem, jak dobrze trafić na kogoś równego sobie. Zostań jeszcze, dziecko. Zaraz świt.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>It took me eleven summers to win this cup from her. You have time.</source>
      <translation>Jedenaście lat mi zajęło, by wygrać od niej ten puchar. Masz czas.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Nobody is going home, dear. The lanterns stay up until you have had another try.</source>
      <translation>Nikt nie idzie do domu, złotko. Lampiony wiszą, dopóki nie spróbujesz jeszcze raz.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>The lanterns go out one by one. The sea turns grey, then gold. Only you and the old man are still under the vine.</source>
      <translation>Lampiony gasną jeden po drugim. Morze szarzeje, potem się złoci. Pod winoroślą zostajecie tylko ty i staruszek.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>When Nermin died, I thought the evenings had gone with her. I sat at my window and listened to you all keep them warm.</source>
      <translation>Kiedy Nermin umarła, myślałem, że wieczory odeszły razem z nią. Siedziałem w oknie i słuchałem, jak nie dajecie im wystygnąć.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Fifty years I teased her about that extra glass. Who is it for, I said. I never thought that one day it would be for me.</source>
      <translation>Pięćdziesiąt lat droczyłem się z nią o tę dodatkową szklankę. Dla kogo to, pytałem. Nie sądziłem, że kiedyś będzie dla mnie.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>He cuts a shoot from the vine, wraps it in a wet handkerchief and closes your fingers around it.</source>
      <translation>Ucina pęd winorośli, owija go mokrą chusteczką i zamyka na nim twoje palce.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Plant it by your door. It will never grow, of course. Tell it I said so.</source>
      <translation>Posadź go przy swoich drzwiach. Oczywiście się nie przyjmie. Powtórz mu to ode mnie.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Shutters open along the lane. You put the kettle on and set out seven glasses. Then you reach up for one more.</source>
      <translation>Wzdłuż uliczki otwierają się okiennice. Nastawiasz czajnik i wyjmujesz siedem szklanek. Potem sięgasz po jeszcze jedną.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Zarife Hanım</source>
      <translation>Pani Zarife</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Zarife</source>
      <translation>Zarife</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Keeps the teapot hot and believes that nobody in the village is eating enough.</source>
      <translation>Pilnuje, by czajnik nie stygł, i uważa, że cała wioska za mało je.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Careful with discards: she gives the next seat little.</source>
      <translation>Zrzuca ostrożnie: sąsiad niewiele od niej dostaje.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Is every glass full? Then we may begin.</source>
      <translation>Szklanki pełne? To zaczynamy.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Have you eaten, dear? You look thin.</source>
      <translation>Jesz ty coś, złotko? Marnie wyglądasz.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Sit out of the draught, dear.</source>
      <translation>Nie siedź w przeciągu, złotko.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>There. Neatly, like linen in a drawer.</source>
      <translation>O. Równiutko, jak pościel w szafie.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>I counted it three times. I open.</source>
      <translation>Trzy razy liczyłam. Otwieram.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Pairs, like my best cups and saucers.</source>
      <translation>Parami, jak moje filiżanki i spodki.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Well done, dear! That deserves fresh tea.</source>
      <translation>Brawo, złotko! Należy się świeża herbata.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>How nicely laid out! Now eat something.</source>
      <translation>Jak ładnie ułożone! A teraz coś zjedz.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Come here, little okey. You will catch cold.</source>
      <translation>Chodź tu, okeyku, bo się przeziębisz.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>I am only tidying the table.</source>
      <translation>Ja tylko sprzątam ze stołu.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Take good care of that okey, dear.</source>
      <translation>Dbaj o tego okeya, złotko.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>It is a shame to throw away a good tile.</source>
      <translation>Szkoda wyrzucać dobrą kostkę.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Nothing goes to waste in my house.</source>
      <translation>U mnie nic się nie marnuje.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Me, careless? Do not tell the neighbours.</source>
      <translation>Ja i nieuwaga? Nie mówcie sąsiadom.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Oh, my dear. Have two sugars for the shock.</source>
      <translation>Oj, złotko. Posłodź podwójnie, na nerwy.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Look first, dear. As you would crossing a road.</source>
      <translation>Rozejrzyj się, złotko. Jak przed ulicą.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>All tidied away. Now, who wants tea?</source>
      <translation>Posprzątane. To komu herbaty?</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>That one is mine, and the tea is still hot.</source>
      <translation>To rozdanie moje, a herbata jeszcze gorąca.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>What a tidy hand! I wish my kitchen looked so.</source>
      <translation>Jaki porządek! Żeby tak w mojej kuchni.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Bravo! I knew it was the pastries.</source>
      <translation>Brawo! Wiedziałam, że to te paszteciki.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>All in one turn? I nearly dropped the teapot!</source>
      <translation>W jednym ruchu? Omal nie upuściłam czajnika!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>The stock is as low as my sugar bowl.</source>
      <translation>W stosie widać dno, jak w cukiernicy.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Few tiles left. Gently now, everyone.</source>
      <translation>Mało kostek. Ostrożnie, kochani.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Nobody won, so nobody is upset. Tea?</source>
      <translation>Nikt nie wygrał, nikomu nie żal. Herbaty?</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>No more tiles. There is always more tea.</source>
      <translation>Kostek brak. Herbaty nigdy nie braknie.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>And to you, dear. Sit up straight.</source>
      <translation>Nawzajem, skarbie. Usiądź prosto.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Luck comes on a full stomach. Have a pastry.</source>
      <translation>Szczęście lubi najedzonych. Weź ciastko.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Oh, stop it. You will make me blush.</source>
      <translation>Oj, przestań. Bo się zarumienię.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>What lovely manners! Have the big slice.</source>
      <translation>Co za maniery! Weź większy kawałek.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Luck? It is good housekeeping, dear.</source>
      <translation>Szczęście? To gospodarność, skarbie.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Hush! Knock on wood, quickly.</source>
      <translation>Cicho! Odpukaj szybko.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Poor dear. It is because you do not eat.</source>
      <translation>Biedactwo. To dlatego, że nie jesz.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Nothing that a hot glass cannot mend.</source>
      <translation>Gorąca herbata wszystko naprawi.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>At last! It has brewed to perfection.</source>
      <translation>Nareszcie! Właśnie się zaparzyła.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Coming, dear. Mind, it is hot.</source>
      <translation>Już niosę, skarbie. Uwaga, gorąca.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>A fisherman who is up at four, waits for nothing and never caught a small fish.</source>
      <translation>Rybak: wstaje o czwartej, na nic nie czeka i nigdy nie złowił małej ryby.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Quick to open: he lays all he can, the moment he can.</source>
      <translation>Szybko otwiera: wykłada wszystko, gdy tylko może.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Cast off! I have to be up at four.</source>
      <translation>Odbijamy! Wstaję o czwartej.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Calm sea, west wind. Good weather for okey.</source>
      <translation>Morze gładkie, wiatr z zachodu. Pogoda na okeya.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Today I caught a bream as long as this rack.</source>
      <translation>Złowiłem dziś doradę jak ten stojak.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Nets out! Why wait?</source>
      <translation>Sieci w wodę! Na co czekać?</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Fresh off the boat. Come and look!</source>
      <translation>Prosto z kutra! Chodźcie popatrzeć!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Two by two, like Noah's ark.</source>
      <translation>Parami, jak na arce Noego.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Welcome aboard, captain!</source>
      <translation>Witaj na pokładzie, kapitanie!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Now there is a catch! Almost as big as mine.</source>
      <translation>To jest połów! Prawie jak mój.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Hooked it! And it did not even fight.</source>
      <translation>Mam go! Nawet się nie szarpał.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Look what swam into my net!</source>
      <translation>Patrzcie, co mi wpadło w sieć!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Hey! I had my eye on that fish.</source>
      <translation>Hej! Miałem tę rybkę na oku.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>That one is too good to throw back.</source>
      <translation>Za dobra, żeby ją wypuścić.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>What the tide brings, Cavit keeps.</source>
      <translation>Co fala przyniesie, to Cavita.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Ouch. Hooked my own thumb.</source>
      <translation>Auć. Haczyk we własnym kciuku.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Tile overboard!</source>
      <translation>Kostka za burtą!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Never mind, captain. We all hit a rock some day.</source>
      <translation>Nic to, kapitanie. Każdy kiedyś trafia na skałę.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>First back in harbour!</source>
      <translation>Pierwszy wracam do portu!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Done! Tomorrow this story will be twice as big.</source>
      <translation>Gotowe! Jutro ta historia urośnie dwa razy.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>You sail faster than my boat, captain.</source>
      <translation>Płyniesz szybciej niż mój kuter, kapitanie.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>A fine haul! The whole harbour will hear of it.</source>
      <translation>Piękny połów! Cały port się dowie.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>What a squall! Out of a clear sky!</source>
      <translation>Ale szkwał! Z jasnego nieba!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Shallow water, friends. Row!</source>
      <translation>Płycizna, przyjaciele. Do wioseł!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>I can see the bottom of that stock.</source>
      <translation>Widzę już dno tego stosu.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>All night at sea and not one sardine.</source>
      <translation>Cała noc w morzu i ani sardynki.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>It got away. And it was this big!</source>
      <translation>Urwała się. A była o, taka!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Fair winds to you too, captain!</source>
      <translation>Pomyślnych wiatrów, kapitanie!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Never say that to a fisherman!</source>
      <translation>Rybakowi się tego nie życzy!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>You should see me with a net!</source>
      <translation>Zobacz mnie kiedyś przy sieci!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>That? That was only the bait.</source>
      <translation>To? To była dopiero przynęta.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Luck? I get up at four for it!</source>
      <translation>Szczęście? Wstaję po nie o czwartej!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>They just jump into my boat.</source>
      <translation>Same wskakują mi do łodzi.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>The tide turns, captain. It always does.</source>
      <translation>Wiatr się odwróci, kapitanie.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Some nights it is all seaweed.</source>
      <translation>Czasem w sieci same wodorosty.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Make mine as dark as a storm!</source>
      <translation>Dla mnie ciemna jak sztorm!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Tea ahoy! Three sugars for me.</source>
      <translation>Herbata na horyzoncie! Trzy kostki.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Sells Maraş ice cream, and never hands over a cone without a little theatre.</source>
      <translation>Sprzedaje lody z Maraş i nie odda rożka bez małego przedstawienia.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Cannot resist a discard: he waits for one, and takes it whenever he may.</source>
      <translation>Nie oprze się zrzutce: czeka na nią i bierze, gdy tylko wolno.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Ice cream! Ice... Sorry. Force of habit.</source>
      <translation>Lody, lody! Lo... Przepraszam. Nawyk.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Gather round, the show is about to begin!</source>
      <translation>Chodźcie bliżej, zaczynamy pokaz!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Watch my hands, friends. Everybody does.</source>
      <translation>Patrzcie mi na ręce. Wszyscy patrzą.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Ring the bell! Fehmi is open!</source>
      <translation>Dzyń, dzyń! U Fehmiego otwarte!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>One scoop, two scoops, and there it is!</source>
      <translation>Gałka, druga gałka i proszę!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Double scoops for everyone!</source>
      <translation>Podwójne gałki dla wszystkich!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Beautiful! It only needs pistachios on top.</source>
      <translation>Pięknie! Brakuje tylko pistacji.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Applause, please, for my favourite customer!</source>
      <translation>Brawa proszę! Takich klientów lubię!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Now you see it... and now it is mine!</source>
      <translation>Raz go widać... a raz jest mój!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Here is your okey. Whoops! No, it is not.</source>
      <translation>Proszę, oto okey. Hop! A jednak nie.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>That is my trick! Who is your teacher?</source>
      <translation>To moja sztuczka! Kto cię uczył?</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>For me? Oh, you are too kind!</source>
      <translation>To dla mnie? Ależ miło!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>A free sample! I never say no.</source>
      <translation>Darmowa próbka! Nigdy nie odmawiam.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Caught it before it melted!</source>
      <translation>Złapałem, zanim się stopiła!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>There goes my scoop, right on my shoe.</source>
      <translation>I gałka poleciała, prosto na but.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Dropped your cone? It happens to the best.</source>
      <translation>Rożek spadł? Zdarza się najlepszym.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Ooh, that one makes my teeth ache.</source>
      <translation>Uch, aż mnie zęby zabolały.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Sold out! Come again tomorrow!</source>
      <translation>Wyprzedane! Zapraszam jutro!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Thank you, thank you! No flowers, please.</source>
      <translation>Dziękuję, dziękuję! Bez kwiatów, proszę.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>I take off my fez to you!</source>
      <translation>Fez z głowy przed tobą!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Magnificent! I shall name a flavour after you.</source>
      <translation>Wspaniale! Nazwę smak twoim imieniem.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>The whole tub in one bite! What an artist!</source>
      <translation>Cały kubeł na raz! To jest sztuka!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Hurry, hurry, the stock is melting!</source>
      <translation>Szybko, szybko, stos się topi!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Last scoops, ladies and gentlemen!</source>
      <translation>Ostatnie gałki, panie i panowie!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Melted. All of it. What a tragedy.</source>
      <translation>Stopiło się. Wszystko. Co za tragedia.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>A double scoop of it to you!</source>
      <translation>Nawzajem, i to dwie gałki!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Keep it, my friend. I have talent!</source>
      <translation>Zatrzymaj je. Ja mam talent!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Louder, please, for the back row!</source>
      <translation>Głośniej, dla ostatnich rzędów!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Thank you! I am here all summer.</source>
      <translation>Dziękuję! Jestem tu całe lato.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Luck? Look, nothing up my sleeves!</source>
      <translation>Szczęście? Patrz, rękawy puste!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>It is all in the wrist, my friend.</source>
      <translation>Wszystko tkwi w nadgarstku.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>A tragedy! It calls for pistachio.</source>
      <translation>Tragedia! Tu trzeba pistacjowych.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Chin up! There is a second act.</source>
      <translation>Głowa do góry! Będzie drugi akt.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Something hot? Do not tell my customers!</source>
      <translation>Coś gorącego? Nie mów klientom!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Applause for our generous friend!</source>
      <translation>Brawa za taką hojność!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Saffet Bey</source>
      <translation>Pan Saffet</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Saffet</source>
      <translation>Saffet</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>A retired land registry clerk who keeps the score notebook in perfect handwriting.</source>
      <translation>Emerytowany urzędnik od ksiąg wieczystych, prowadzi notes wzorowym pismem.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Holds melds back after opening, and lays them late.</source>
      <translation>Po otwarciu trzyma układy i wykłada je późno.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>I declare this deal in session.</source>
      <translation>Ogłaszam rozdanie za otwarte.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>The date is entered. The pencil is sharp.</source>
      <translation>Data wpisana. Ołówek zatemperowany.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>All present. Let us proceed in good order.</source>
      <translation>Wszyscy obecni. Przystąpmy do rzeczy.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>I hereby open. Kindly note the time.</source>
      <translation>Niniejszym otwieram. Proszę odnotować godzinę.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>After due consideration, I submit the following.</source>
      <translation>Po namyśle przedkładam, co następuje.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Submitted in duplicate, as is proper.</source>
      <translation>W dwóch egzemplarzach, jak należy.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>I have checked your sum. Approved.</source>
      <translation>Sumę sprawdziłem. Zatwierdzam.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Your papers are in order. Congratulations.</source>
      <translation>Papiery w porządku. Gratuluję.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>This okey is transferred to a new owner.</source>
      <translation>Okey przechodzi na nowego właściciela.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>A lawful exchange. I can provide a receipt.</source>
      <translation>Wymiana legalna. Służę pokwitowaniem.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>A valid transfer. I regret to say so.</source>
      <translation>Przeniesienie ważne. Stwierdzam z żalem.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Unclaimed property. I shall take charge of it.</source>
      <translation>Mienie porzucone. Biorę w zarząd.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Received, with thanks.</source>
      <translation>Odbiór kwituję z podziękowaniem.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>A clerical error. My first since 1987.</source>
      <translation>Omyłka pisarska. Pierwsza od 1987 roku.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>One hundred and one. I shall write it small.</source>
      <translation>Sto jeden. Zapiszę drobnym pismem.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>You may appeal. Office hours are on Tuesdays.</source>
      <translation>Odwołania przyjmuję we wtorki.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>The file is closed.</source>
      <translation>Sprawa zamknięta.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Mine. I am, if I may say so, delighted.</source>
      <translation>Wygrana. Jestem, że tak powiem, zachwycony.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Signed, stamped and sincerely admired.</source>
      <translation>Podpis, pieczęć i szczery podziw.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>I shall underline this. With a ruler.</source>
      <translation>Podkreślę to. Od linijki.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>In one turn? There is no form for that!</source>
      <translation>W jednym ruchu? Nie ma na to formularza!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Notice: this counter will be closing shortly.</source>
      <translation>Uwaga: okienko zostanie wkrótce zamknięte.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>The stock is low. That is no reason to rush.</source>
      <translation>Stos maleje. To nie powód do pośpiechu.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>No decision. Please come back tomorrow.</source>
      <translation>Brak decyzji. Proszę przyjść jutro.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Adjourned for lack of tiles.</source>
      <translation>Odroczono z braku kostek.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Received, and returned with compliments.</source>
      <translation>Przyjęto. Odwzajemniam z szacunkiem.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Luck is not in the regulations. But thank you.</source>
      <translation>Regulamin nie zna szczęścia. Ale dziękuję.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>I shall enter that in the minutes.</source>
      <translation>Wpiszę to do protokołu.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Merely the correct procedure.</source>
      <translation>To tylko właściwa procedura.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>I object. It was forty years of filing.</source>
      <translation>Protestuję. To czterdzieści lat stażu.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Kindly submit that claim in writing.</source>
      <translation>Proszę złożyć to na piśmie.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Your complaint has been registered.</source>
      <translation>Skarga została zarejestrowana.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Your luck is pending. Please wait.</source>
      <translation>Szczęście w toku. Proszę czekać.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Motion carried. One sugar, please.</source>
      <translation>Wniosek przyjęty. Jedna kostka.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>I declare an official tea break.</source>
      <translation>Ogłaszam urzędową przerwę na herbatę.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Bedia</source>
      <translation>Bedia</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>The village matchmaker: forty-one weddings so far, and she reads coffee cups too.</source>
      <translation>Wioskowa swatka: ma na koncie czterdzieści jeden wesel i wróży z fusów.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Fond of pairs: she hates to see a tile alone.</source>
      <translation>Lubi pary: nie znosi widoku samotnej kostki.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Now then, who needs introducing to whom?</source>
      <translation>No, kogo z kim trzeba poznać?</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>I saw this deal in my coffee cup, darling.</source>
      <translation>Widziałam to rozdanie w fusach, skarbie.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Have you heard the news? No, after the deal.</source>
      <translation>Słyszeliście nowinę? Nie, po rozdaniu.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>No couples this time. Just big families.</source>
      <translation>Tym razem bez par. Same duże rodziny.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Runs and groups. Do not spread it about.</source>
      <translation>Serie i grupy. Tylko nie rozpowiadajcie.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Look at them! Made for each other.</source>
      <translation>Spójrzcie tylko! Stworzone dla siebie.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>So many weddings, and I have nothing to wear!</source>
      <translation>Tyle wesel, a ja nie mam co włożyć!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Every one a love match.</source>
      <translation>I wszystkie z miłości.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Oh, I shall be telling everyone about this!</source>
      <translation>Och, wszystkim o tym opowiem!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>What a handsome family, darling!</source>
      <translation>Jaka piękna rodzina, skarbie!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>That okey deserves a better match.</source>
      <translation>Ten okey zasługuje na lepszą partię.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Come away, darling. They are not right for you.</source>
      <translation>Chodź, skarbie. To nie dla ciebie.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Eloping with the okey! What a scandal!</source>
      <translation>Ucieczka z okeyem! Co za skandal!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>I know just the family for this one.</source>
      <translation>Znam dla niej rodzinę w sam raz.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Jilted, poor thing. Come to Bedia.</source>
      <translation>Porzucona, biedactwo. Chodź do Bedii.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>It is the evil eye. I felt it this morning.</source>
      <translation>Ktoś rzucił urok. Czułam to od rana.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>I saw nothing. I shall tell only my sister.</source>
      <translation>Nic nie widziałam. Powiem tylko siostrze.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Parting with that one? It had such prospects!</source>
      <translation>Rozstanie? A tak dobrze rokowała!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>All married off! Now I can rest my feet.</source>
      <translation>Wszystkie wydane! Mogę dać odpocząć nogom.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Just as the coffee cup foretold.</source>
      <translation>Dokładnie tak, jak mówiły fusy.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>The whole village will know by breakfast!</source>
      <translation>Do śniadania cała wieś się dowie!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Such talent! I must look at your coffee cup.</source>
      <translation>Co za talent! Muszę ci powróżyć.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Met and married in one day! Imagine!</source>
      <translation>Poznanie i ślub w jeden dzień! No wiecie!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>The band is packing up, darlings.</source>
      <translation>Kapela już się pakuje, kochani.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>So few tiles left, and so many still single.</source>
      <translation>Tak mało kostek, a tyle wciąż samotnych.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Such a long engagement, and no wedding.</source>
      <translation>Takie długie zaręczyny, a wesela brak.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Lucky here, unlucky in love. Choose, darling!</source>
      <translation>Szczęście w grze, pech w miłości!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>I saw a fish in your cup. That is luck!</source>
      <translation>W twoich fusach jest ryba. To szczęście!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Such a charmer! Are you spoken for?</source>
      <translation>Co za urok! A serce masz wolne?</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>I do know a good match when I see one.</source>
      <translation>Dobrą partię poznam od razu.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Hush! You will bring the evil eye!</source>
      <translation>Cicho! Bo zapeszysz!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Not luck, darling. Connections.</source>
      <translation>To nie szczęście, złotko. To znajomości.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Then love is on its way, darling!</source>
      <translation>Więc miłość już w drodze, złotko!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Somebody has been envying you. I can tell.</source>
      <translation>Ktoś ci zazdrości. Ja to widzę.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Lovely! Now, have you heard about the baker?</source>
      <translation>Cudownie! A słyszeliście o piekarzu?</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Generous, too! What a catch you are.</source>
      <translation>I do tego hojność! Świetna partia.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Turgut Dede</source>
      <translation>Dziadek Turgut</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Turgut</source>
      <translation>Turgut</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Has played under this vine for fifty summers, and is still the village’s Master.</source>
      <translation>Od pół wieku gra pod tą winoroślą i wciąż jest tu Mistrzem.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Bold: he keeps the okey back, hoping to finish with it.</source>
      <translation>Śmiały: trzyma okeya, licząc, że nim zakończy.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Listen. The crickets have started without us.</source>
      <translation>Słyszycie? Świerszcze zaczęły bez nas.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Fifty summers, and never the same deal twice.</source>
      <translation>Pół wieku i ani dwóch takich samych rozdań.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Slowly, child. The sea is not leaving.</source>
      <translation>Powoli, dziecko. Morze nie ucieknie.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>When the grape is ripe, one picks it.</source>
      <translation>Gdy grono dojrzeje, trzeba je zerwać.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Well. Let these have some air.</source>
      <translation>No cóż. Niech się przewietrzą.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Pairs. Even an old vine may grow a new way.</source>
      <translation>Pary. I stara winorośl puszcza nowe pędy.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Good. That is how I would do it.</source>
      <translation>Dobrze. Sam bym tak zrobił.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>There, child. The first leaves.</source>
      <translation>No proszę, dziecko. Pierwsze listki.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Ah, my old friend. Come and sit with me.</source>
      <translation>Ach, stary druhu. Usiądź przy mnie.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>The okey and I have known each other a while.</source>
      <translation>Znamy się z okeyem nie od dziś.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Sharp eyes. Mine were like that once.</source>
      <translation>Bystre oko. Też takie miałem.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>One person prunes, another plants the cutting.</source>
      <translation>Jeden przycina, drugi sadzi gałązkę.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Thank you. This will grow here.</source>
      <translation>Dziękuję. U mnie się przyjmie.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Eighty years old, and still learning.</source>
      <translation>Osiemdziesiąt lat, a wciąż się uczę.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Let it go, child. The sea has forgotten already.</source>
      <translation>Zostaw to, dziecko. Morze już zapomniało.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>I have done that too. The sun still came up.</source>
      <translation>Też tak zrobiłem. Słońce i tak wzeszło.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>And that is the harvest.</source>
      <translation>I oto winobranie.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Not luck, child. Well, a little luck.</source>
      <translation>To nie szczęście, dziecko. No, może trochę.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Ah. That was worth staying up for.</source>
      <translation>Ach. Warto było nie iść spać.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Beautiful. I lose, and I am glad to see it.</source>
      <translation>Pięknie. Przegrywam i aż miło patrzeć.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>A shooting star. Make a wish, everyone.</source>
      <translation>Spadająca gwiazda. Pomyślcie życzenie.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>The last tiles are the ones that teach.</source>
      <translation>Najwięcej uczą ostatnie kostki.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>The lamp is burning low. Choose well.</source>
      <translation>Lampa dogasa. Wybierajcie mądrze.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Some years, no grapes. The shade is still good.</source>
      <translation>Bywa rok bez winogron. Cień i tak dobry.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>No winner. Only good company.</source>
      <translation>Bez zwycięzcy. Za to w dobrym towarzystwie.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>We are here together. That is the luck.</source>
      <translation>Siedzimy razem. To jest szczęście.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>And patience to you, child. It lasts longer.</source>
      <translation>A tobie cierpliwości. Starcza na dłużej.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>I have had some time to practise.</source>
      <translation>Miałem trochę czasu na naukę.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>You noticed. So you are learning.</source>
      <translation>Widzisz to, więc się uczysz.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>The longer I play, the luckier I get.</source>
      <translation>Im dłużej gram, tym więcej go mam.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Rain falls on every vine, child.</source>
      <translation>Deszcz pada na każdą winorośl.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>The evening is young. Unlike me.</source>
      <translation>Wieczór jeszcze młody. Nie to co ja.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>A poor hand is a good teacher.</source>
      <translation>Słaba ręka to dobry nauczyciel.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Ah. The best move of the evening.</source>
      <translation>Ach. Najlepszy ruch wieczoru.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Tea first. The game will wait.</source>
      <translation>Najpierw herbata. Gra poczeka.</translation>
    </message>
  </context>
  <context>
    <name>QShortcut</name>
    <message>
      <source>Ctrl</source>
      <translation>Ctrl</translation>
    </message>
    <message>
      <source>Shift</source>
      <translation>Shift</translation>
    </message>
    <message>
      <source>Alt</source>
      <translation>Alt</translation>
    </message>
    <message>
      <source>Meta</source>
      <translation>Meta</translation>
    </message>
    <message>
      <source>Esc</source>
      <translation>Esc</translation>
    </message>
    <message>
      <source>Enter</source>
      <translation>Enter</translation>
    </message>
    <message>
      <source>Return</source>
      <translation>Return</translation>
    </message>
    <message>
      <source>Tab</source>
      <translation>Tab</translation>
    </message>
    <message>
      <source>Del</source>
      <translation>Del</translation>
    </message>
    <message>
      <source>Backspace</source>
      <translation>Backspace</translation>
    </message>
    <message>
      <source>PgUp</source>
      <translation>PgUp</translation>
    </message>
    <message>
      <source>PgDown</source>
      <translation>PgDown</translation>
    </message>
    <message>
      <source>Home</source>
      <translation>Home</translation>
    </message>
    <message>
      <source>End</source>
      <translation>End</translation>
    </message>
  </context>
</TS>
