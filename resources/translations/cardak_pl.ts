<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
  <context>
    <name>cardak</name>
    <message>
      <source>Biggest lead in a deal</source>
      <translation>Największa przewaga w rozdaniu</translation>
    </message>
    <message>
      <source>First grapes</source>
      <translation>Pierwsze grono</translation>
    </message>
    <message>
      <source>Win a game.</source>
      <translation>Wygraj grę.</translation>
    </message>
    <message>
      <source>All four winds</source>
      <translation>Cztery strony świata</translation>
    </message>
    <message>
      <source>Win once in each of the games.</source>
      <translation>Wygraj choć raz w każdą z gier.</translation>
    </message>
    <message>
      <source>The Master’s crown</source>
      <translation>Korona Mistrza</translation>
    </message>
    <message>
      <source>Win a game of three deals or more against the Master.</source>
      <translation>Wygraj z Mistrzem grę złożoną z co najmniej trzech rozdań.</translation>
    </message>
    <message>
      <source>Turgut’s spectacles</source>
      <translation>Okulary Turguta</translation>
    </message>
    <message>
      <source>Play a game of 15 decisions or more, without hints, whose review finds no mistake.</source>
      <translation>Rozegraj bez podpowiedzi grę z co najmniej 15 decyzjami, w której analiza nie znajdzie błędu.</translation>
    </message>
    <message>
      <source>Second wind</source>
      <translation>Wiatr w żagle</translation>
    </message>
    <message>
      <source>Come from last place to win in the final deal, with three or more at the table.</source>
      <translation>Przy co najmniej trzech graczach awansuj w ostatnim rozdaniu z ostatniego miejsca na pierwsze.</translation>
    </message>
    <message>
      <source>Light of the village</source>
      <translation>Światło wioski</translation>
    </message>
    <message>
      <source>Win the last of the summer evenings.</source>
      <translation>Wygraj ostatni z letnich wieczorów.</translation>
    </message>
    <message>
      <source>Tea for company</source>
      <translation>Herbata dla gości</translation>
    </message>
    <message>
      <source>Finish a game with friends.</source>
      <translation>Dokończ grę ze znajomymi.</translation>
    </message>
    <message>
      <source>Daily bread</source>
      <translation>Chleb powszedni</translation>
    </message>
    <message>
      <source>Play the deals of seven different days. They need not be in a row.</source>
      <translation>Rozegraj rozdania z siedmiu różnych dni, niekoniecznie kolejnych.</translation>
    </message>
    <message>
      <source>Message in a bottle</source>
      <translation>List w butelce</translation>
    </message>
    <message>
      <source>Beat a friend in their challenge.</source>
      <translation>Pokonaj znajomego w jego wyzwaniu.</translation>
    </message>
    <message>
      <source>Old hand</source>
      <translation>Stary wyga</translation>
    </message>
    <message>
      <source>Finish a hundred games.</source>
      <translation>Dokończ sto gier.</translation>
    </message>
    <message>
      <source>jack</source>
      <translation>walet</translation>
    </message>
    <message>
      <source>queen</source>
      <translation>dama</translation>
    </message>
    <message>
      <source>king</source>
      <translation>król</translation>
    </message>
    <message>
      <source>ace</source>
      <translation>as</translation>
    </message>
    <message>
      <source>{rank} of clubs</source>
      <translation>{rank} trefl</translation>
    </message>
    <message>
      <source>{rank} of diamonds</source>
      <translation>{rank} karo</translation>
    </message>
    <message>
      <source>{rank} of hearts</source>
      <translation>{rank} kier</translation>
    </message>
    <message>
      <source>{rank} of spades</source>
      <translation>{rank} pik</translation>
    </message>
    <message>
      <source>top</source>
      <comment>box</comment>
      <translation>góra</translation>
    </message>
    <message>
      <source>middle</source>
      <comment>box</comment>
      <translation>środek</translation>
    </message>
    <message>
      <source>bottom</source>
      <comment>box</comment>
      <translation>dół</translation>
    </message>
    <message>
      <source>A ripe fig</source>
      <translation>Dojrzała figa</translation>
    </message>
    <message>
      <source>Finish a deal.</source>
      <translation>Zakończ rozdanie przed innymi.</translation>
    </message>
    <message>
      <source>Amber patience</source>
      <translation>Bursztynowa cierpliwość</translation>
    </message>
    <message>
      <source>Finish by discarding the okey.</source>
      <translation>Zakończ, zrzucając okeya.</translation>
    </message>
    <message>
      <source>Two by two</source>
      <translation>Parami</translation>
    </message>
    <message>
      <source>Finish with pairs.</source>
      <translation>Zakończ parami.</translation>
    </message>
    <message>
      <source>A lucky find</source>
      <translation>Szczęśliwe znalezisko</translation>
    </message>
    <message>
      <source>Show the indicator’s twin, and finish the same deal.</source>
      <translation>Pokaż bliźniaka wskaźnika i zakończ to samo rozdanie.</translation>
    </message>
    <message>
      <source>Fewest turns to a finish</source>
      <translation>Najmniej tur do zakończenia</translation>
    </message>
    <message>
      <source>complete</source>
      <comment>a hand</comment>
      <translation>gotowe</translation>
    </message>
    <message numerus="yes">
      <source>needs %n tiles</source>
      <translation>
        <numerusform>brak %n kostki</numerusform>
        <numerusform>brak %n kostek</numerusform>
        <numerusform>brak %n kostek</numerusform>
      </translation>
    </message>
    <message>
      <source>Melds</source>
      <comment>a way to finish</comment>
      <translation>Układy</translation>
    </message>
    <message>
      <source>Pairs</source>
      <comment>a way to finish</comment>
      <translation>Pary</translation>
    </message>
    <message>
      <source>Take it</source>
      <translation>Weź</translation>
    </message>
    <message>
      <source>Last tile</source>
      <translation>Ostatnia</translation>
    </message>
    <message>
      <source>Finish here</source>
      <translation>Zakończ tu</translation>
    </message>
    <message>
      <source>your partner</source>
      <translation>twój partner</translation>
    </message>
    <message>
      <source>{points} left</source>
      <translation>jeszcze {points}</translation>
    </message>
    <message>
      <source>Show the twin</source>
      <translation>Pokaż bliźniaka</translation>
    </message>
    <message>
      <source>Finish</source>
      <translation>Zakończ</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>Zrzuć</translation>
    </message>
    <message>
      <source>Melds stay on your rack. To finish, put one tile on the indicator.</source>
      <translation>Układy zostają na stojaku. Aby skończyć, połóż jedną kostkę na wskaźniku.</translation>
    </message>
    <message>
      <source>Starting points</source>
      <translation>Punkty na start</translation>
    </message>
    <message>
      <source>Everybody counts down from these points. With fewer, the game is shorter.</source>
      <translation>Od tylu punktów każdy odlicza w dół. Im ich mniej, tym krótsza gra.</translation>
    </message>
    <message>
      <source>Partners</source>
      <translation>Gra drużynowa</translation>
    </message>
    <message>
      <source>Opposite seats count down together from twice the points, and spare each other.</source>
      <translation>Siedzący naprzeciw mają wspólną, podwójną pulę punktów i nie odbierają ich sobie.</translation>
    </message>
    <message>
      <source>Coloured deals</source>
      <translation>Kolorowe rozdania</translation>
    </message>
    <message>
      <source>A red or black indicator doubles the deal's losses.</source>
      <translation>Czerwony lub czarny wskaźnik podwaja straty w rozdaniu.</translation>
    </message>
    <message>
      <source>No showing</source>
      <translation>Bez pokazywania</translation>
    </message>
    <message>
      <source>The indicator's twin gives nothing.</source>
      <translation>Bliźniak wskaźnika nic nie daje.</translation>
    </message>
    <message>
      <source>This is for four players only, and has no effect with fewer.</source>
      <translation>Tylko dla czterech graczy; przy mniejszej liczbie nie działa.</translation>
    </message>
    <message>
      <source>A short game</source>
      <translation>Krótka gra</translation>
    </message>
    <message>
      <source>Deals finished</source>
      <translation>Rozdania z wyjściem</translation>
    </message>
    <message>
      <source>Finished with the okey</source>
      <translation>Zakończenia okeyem</translation>
    </message>
    <message>
      <source>Finished with pairs</source>
      <translation>Zakończenia parami</translation>
    </message>
    <message>
      <source>Twins shown</source>
      <translation>Pokazane bliźniaki</translation>
    </message>
    <message>
      <source>You finish</source>
      <comment>odds</comment>
      <translation>Ty kończysz</translation>
    </message>
    <message>
      <source>Classic Okey</source>
      <translation>Okey klasyczny</translation>
    </message>
    <message>
      <source>2 to 4 players</source>
      <comment>with tiles</comment>
      <translation>2–4 graczy</translation>
    </message>
    <message>
      <source>run</source>
      <translation>seria</translation>
    </message>
    <message>
      <source>group</source>
      <translation>grupa</translation>
    </message>
    <message>
      <source>pair</source>
      <translation>para</translation>
    </message>
    <message>
      <source>Losses are doubled</source>
      <translation>Straty podwójne</translation>
    </message>
    <message>
      <source>Pass</source>
      <translation>Pas</translation>
    </message>
    <message>
      <source>The winning rack</source>
      <translation>Zwycięski stojak</translation>
    </message>
    <message>
      <source>Discard anyway</source>
      <translation>Zrzuć mimo to</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Anuluj</translation>
    </message>
    <message>
      <source>You can finish</source>
      <translation>Możesz skończyć</translation>
    </message>
    <message>
      <source>Pass: that needs no hint. The last discard does not finish your hand.</source>
      <translation>Spasuj, tu nie trzeba podpowiedzi: ostatnia zrzutka nie kończy twojej ręki.</translation>
    </message>
    <message>
      <source>You finished!</source>
      <translation>Kończysz rozdanie!</translation>
    </message>
    <message>
      <source>The deal is over.</source>
      <translation>Koniec rozdania.</translation>
    </message>
    <message>
      <source>You hold the indicator's twin: show it before you play.</source>
      <translation>Masz bliźniaka wskaźnika: pokaż go, zanim zagrasz.</translation>
    </message>
    <message>
      <source>Your turn: draw from the stock, or take the {tile}.</source>
      <translation>Twój ruch: dobierz ze stosu lub weź {tile:acc}.</translation>
    </message>
    <message>
      <source>The stock is empty, and the {tile} does not finish your hand: pass.</source>
      <translation>Stos jest pusty, a {tile} nie kończy twojej ręki: spasuj.</translation>
    </message>
    <message>
      <source>The stock is empty: take the {tile} to finish, or pass.</source>
      <translation>Stos jest pusty: weź {tile:acc} i zakończ albo spasuj.</translation>
    </message>
    <message>
      <source>Put it on a glowing place, or anywhere on your rack.</source>
      <translation>Połóż na podświetlonym miejscu lub na swoim stojaku.</translation>
    </message>
    <message>
      <source>You can finish! Put your last tile on the indicator.</source>
      <translation>Możesz skończyć! Połóż ostatnią kostkę na wskaźniku.</translation>
    </message>
    <message>
      <source>Discard a tile: choose it with the arrows, and press X.</source>
      <translation>Zrzuć kostkę: wybierz ją strzałkami i naciśnij X.</translation>
    </message>
    <message>
      <source>Discard a tile: drag it to your pile, or tap it.</source>
      <translation>Zrzuć kostkę: przeciągnij ją na zrzutki lub dotknij jej.</translation>
    </message>
    <message>
      <source>Discard a tile: drag it to your pile, or double-click it.</source>
      <translation>Zrzuć kostkę: przeciągnij ją na zrzutki lub kliknij dwa razy.</translation>
    </message>
    <message>
      <source>You may arrange your rack.</source>
      <translation>Możesz układać kostki.</translation>
    </message>
    <message>
      <source>{name} is playing. You may arrange your rack.</source>
      <translation>Gra {name}. Możesz układać kostki.</translation>
    </message>
    <message numerus="yes">
      <source>Put the {tile} on the indicator, and each opponent loses %n points.</source>
      <translation>
        <numerusform>Połóż {tile:acc} na wskaźniku, a każdy rywal straci %n punkt.</numerusform>
        <numerusform>Połóż {tile:acc} na wskaźniku, a każdy rywal straci %n punkty.</numerusform>
        <numerusform>Połóż {tile:acc} na wskaźniku, a każdy rywal straci %n punktów.</numerusform>
      </translation>
    </message>
    <message>
      <source>You draw from the stock.</source>
      <translation>Dobierasz ze stosu.</translation>
    </message>
    <message>
      <source>You take the {piece}.</source>
      <translation>Bierzesz {piece:acc}.</translation>
    </message>
    <message>
      <source>You show the indicator's twin.</source>
      <translation>Pokazujesz bliźniaka wskaźnika.</translation>
    </message>
    <message>
      <source>You discard the {piece}.</source>
      <translation>Zrzucasz {piece:acc}.</translation>
    </message>
    <message>
      <source>You pass.</source>
      <translation>Pasujesz.</translation>
    </message>
    <message>
      <source>draw from the stock</source>
      <translation>dobierz ze stosu</translation>
    </message>
    <message>
      <source>take {piece}</source>
      <translation>weź {piece:acc}</translation>
    </message>
    <message>
      <source>show {piece}</source>
      <translation>pokaż {piece:acc}</translation>
    </message>
    <message>
      <source>discard {piece}</source>
      <translation>zrzuć {piece:acc}</translation>
    </message>
    <message>
      <source>finish with {piece}</source>
      <translation>zakończ {piece:ins}</translation>
    </message>
    <message>
      <source>pass</source>
      <translation>pas</translation>
    </message>
    <message>
      <source>{name} draws from the stock.</source>
      <translation>{name} dobiera ze stosu.</translation>
    </message>
    <message>
      <source>{name} takes the {tile}.</source>
      <translation>{name} bierze {tile:acc}.</translation>
    </message>
    <message>
      <source>{name} shows the indicator's twin.</source>
      <translation>{name} pokazuje bliźniaka wskaźnika.</translation>
    </message>
    <message>
      <source>{name} discards the {tile}.</source>
      <translation>{name} zrzuca {tile:acc}.</translation>
    </message>
    <message>
      <source>{name} finishes with the {tile}.</source>
      <translation>{name} kończy {tile:ins}.</translation>
    </message>
    <message>
      <source>{name} passes.</source>
      <translation>{name} pasuje.</translation>
    </message>
    <message>
      <source>This deal is over.</source>
      <translation>To rozdanie już się skończyło.</translation>
    </message>
    <message>
      <source>It is not your turn yet, but you may arrange your rack.</source>
      <translation>To jeszcze nie twój ruch, ale możesz układać kostki.</translation>
    </message>
    <message>
      <source>First draw from the stock, or take the discard on your left.</source>
      <translation>Najpierw dobierz ze stosu albo weź zrzutkę z lewej.</translation>
    </message>
    <message>
      <source>You already have your tile for this turn.</source>
      <translation>Masz już kostkę na ten ruch.</translation>
    </message>
    <message>
      <source>The stock is empty: take the last discard to finish, or pass.</source>
      <translation>Stos jest pusty: weź ostatnią zrzutkę i zakończ albo spasuj.</translation>
    </message>
    <message>
      <source>You can pass only when the stock is empty.</source>
      <translation>Spasować można tylko przy pustym stosie.</translation>
    </message>
    <message>
      <source>You took the last discard to finish: put a tile on the indicator.</source>
      <translation>Ostatnią zrzutkę bierze się, by skończyć: połóż kostkę na wskaźniku.</translation>
    </message>
    <message>
      <source>The {tile} is not on your rack.</source>
      <translation>Nie masz {tile:gen} na stojaku.</translation>
    </message>
    <message>
      <source>You have just taken the {tile}, so discard another tile.</source>
      <translation>Nie wolno od razu oddać {tile:gen}: zrzuć inną kostkę.</translation>
    </message>
    <message>
      <source>These tiles are no run, group or pair.</source>
      <translation>To nie jest seria, grupa ani para.</translation>
    </message>
    <message>
      <source>Pairs do not mix with runs and groups.</source>
      <translation>Par nie łączy się z seriami i grupami.</translation>
    </message>
    <message>
      <source>That is no finish. Still loose: {tiles}.</source>
      <translation>Tak nie skończysz. Wolne kostki: {tiles}.</translation>
    </message>
    <message>
      <source>At this table the indicator's twin is not shown.</source>
      <translation>Przy tym stole nie pokazuje się bliźniaka wskaźnika.</translation>
    </message>
    <message>
      <source>The twin can be shown once, before your first move.</source>
      <translation>Bliźniaka pokazuje się raz, przed pierwszym ruchem.</translation>
    </message>
    <message>
      <source>You do not hold the indicator's twin.</source>
      <translation>Nie masz bliźniaka wskaźnika.</translation>
    </message>
    <message>
      <source>Show the {tile} first: the indicator's twin costs each opponent {loss}.</source>
      <translation>Najpierw pokaż {tile:acc}: za bliźniaka wskaźnika każdy rywal straci {loss}.</translation>
    </message>
    <message>
      <source>Pass: the {tile} does not finish your hand.</source>
      <translation>Spasuj: {tile} nie kończy twojej ręki.</translation>
    </message>
    <message>
      <source>Take the {tile}: it finishes your hand.</source>
      <translation>Weź {tile:acc}: ta kostka kończy twoją rękę.</translation>
    </message>
    <message>
      <source>Draw: the {tile} brings you no nearer to a finish.</source>
      <translation>Dobierz: {tile} nie przybliża cię do końca.</translation>
    </message>
    <message>
      <source>Draw: the {tile} would finish, but the stock may bring a finish with the okey.</source>
      <translation>Dobierz: {tile} kończy rękę, ale stos może dać zakończenie okeyem.</translation>
    </message>
    <message>
      <source>Finish with the {tile}: that costs each opponent {loss}.</source>
      <translation>Zakończ {tile:ins}: każdy rywal straci {loss}.</translation>
    </message>
    <message>
      <source>Finish with the {tile}: waiting for the okey is not worth the risk.</source>
      <translation>Zakończ {tile:ins}: czekanie na zakończenie okeyem nie jest warte ryzyka.</translation>
    </message>
    <message>
      <source>Discard the {tile}: the next player took the {taken}, and may want the {other}.</source>
      <translation>Zrzuć {tile:acc}: sąsiad wziął {taken:acc}, więc może mu pasować {other}.</translation>
    </message>
    <message>
      <source>Played on many times, the deal went best this way.</source>
      <translation>Rozegrałem to wiele razy i tak szło najlepiej.</translation>
    </message>
    <message numerus="yes">
      <source>Take the {tile}: then you are %n tiles from a finish.</source>
      <translation>
        <numerusform>Weź {tile:acc}: do końca zabraknie ci %n kostki.</numerusform>
        <numerusform>Weź {tile:acc}: do końca zabraknie ci %n kostek.</numerusform>
        <numerusform>Weź {tile:acc}: do końca zabraknie ci %n kostek.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Take the {tile}: then %n unseen tiles help you, instead of {other_outs}.</source>
      <translation>
        <numerusform>Weź {tile:acc}: wtedy pomoże ci %n niewidoczna kostka, a nie {other_outs}.</numerusform>
        <numerusform>Weź {tile:acc}: wtedy pomogą ci %n niewidoczne kostki, a nie {other_outs}.</numerusform>
        <numerusform>Weź {tile:acc}: wtedy pomoże ci %n niewidocznych kostek, a nie {other_outs}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Discard the {tile} and wait: %n unseen tiles let you finish with the okey.</source>
      <translation>
        <numerusform>Zrzuć {tile:acc} i czekaj: zakończenie okeyem da ci %n niewidoczna kostka.</numerusform>
        <numerusform>Zrzuć {tile:acc} i czekaj: zakończenie okeyem dadzą ci %n niewidoczne kostki.</numerusform>
        <numerusform>Zrzuć {tile:acc} i czekaj: zakończenie okeyem da ci %n niewidocznych kostek.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Discard the {tile}: you stay %n tiles from a finish. Discarding the {other} makes it {other_distance}.</source>
      <translation>
        <numerusform>Zrzuć {tile:acc}: do końca brakuje %n kostki, a po zrzuceniu {other:gen} już {other_distance}.</numerusform>
        <numerusform>Zrzuć {tile:acc}: do końca brakuje %n kostek, a po zrzuceniu {other:gen} już {other_distance}.</numerusform>
        <numerusform>Zrzuć {tile:acc}: do końca brakuje %n kostek, a po zrzuceniu {other:gen} już {other_distance}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Discard the {tile}: you keep %n pairs of seven. Discarding the {other} breaks one.</source>
      <translation>
        <numerusform>Zrzuć {tile:acc}: zachowasz %n parę z siedmiu. Zrzucenie {other:gen} rozbije jedną.</numerusform>
        <numerusform>Zrzuć {tile:acc}: zachowasz %n pary z siedmiu. Zrzucenie {other:gen} rozbije jedną.</numerusform>
        <numerusform>Zrzuć {tile:acc}: zachowasz %n par z siedmiu. Zrzucenie {other:gen} rozbije jedną.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Discard the {tile}: %n of your tiles go with the {other}; with this one, {fewer}.</source>
      <translation>
        <numerusform>Zrzuć {tile:acc}: do {other:gen} pasuje %n twoja kostka, a do tej {fewer}.</numerusform>
        <numerusform>Zrzuć {tile:acc}: do {other:gen} pasują %n twoje kostki, a do tej {fewer}.</numerusform>
        <numerusform>Zrzuć {tile:acc}: do {other:gen} pasuje %n twoich kostek, a do tej {fewer}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Discard the {tile}: then %n unseen tiles help you. Discarding the {other} leaves {other_outs}.</source>
      <translation>
        <numerusform>Zrzuć {tile:acc}: pomoże ci %n niewidoczna kostka, a bez {other:gen} tylko {other_outs}.</numerusform>
        <numerusform>Zrzuć {tile:acc}: pomogą ci %n niewidoczne kostki, a bez {other:gen} tylko {other_outs}.</numerusform>
        <numerusform>Zrzuć {tile:acc}: pomoże ci %n niewidocznych kostek, a bez {other:gen} tylko {other_outs}.</numerusform>
      </translation>
    </message>
    <message>
      <source>The stock has run out</source>
      <translation>Stos się skończył</translation>
    </message>
    <message>
      <source>The deal has gone on too long</source>
      <translation>Rozdanie trwało za długo</translation>
    </message>
    <message>
      <source>Nobody finished.</source>
      <translation>Nikt nie skończył.</translation>
    </message>
    <message>
      <source>With runs and groups.</source>
      <translation>Seriami i grupami.</translation>
    </message>
    <message>
      <source>With the okey as the last tile: the loss is doubled.</source>
      <translation>Okeyem: strata się podwaja.</translation>
    </message>
    <message>
      <source>With seven pairs: the loss is doubled.</source>
      <translation>Siedmioma parami: strata się podwaja.</translation>
    </message>
    <message>
      <source>With seven pairs and the okey last: the loss is doubled twice.</source>
      <translation>Siedmioma parami i okeyem: strata jest poczwórna.</translation>
    </message>
    <message>
      <source>A coloured deal: every loss is doubled.</source>
      <translation>Kolorowe rozdanie: każda strata się podwaja.</translation>
    </message>
    <message>
      <source>{points} for the finish</source>
      <translation>{points} za zakończenie</translation>
    </message>
    <message>
      <source>{points} for the okey finish</source>
      <translation>{points} za zakończenie okeyem</translation>
    </message>
    <message>
      <source>{points} for seven pairs</source>
      <translation>{points} za siedem par</translation>
    </message>
    <message>
      <source>{points} for pairs and the okey</source>
      <translation>{points} za pary i okeya</translation>
    </message>
    <message>
      <source>nobody finished</source>
      <translation>nikt nie skończył</translation>
    </message>
    <message>
      <source>finished</source>
      <translation>wyjście</translation>
    </message>
    <message>
      <source>partner finished</source>
      <translation>partner skończył</translation>
    </message>
    <message>
      <source>{points} for the shown twin</source>
      <translation>{points} za bliźniaka</translation>
    </message>
    <message>
      <source>showed the twin</source>
      <translation>pokazany bliźniak</translation>
    </message>
    <message>
      <source>in a coloured deal</source>
      <translation>w kolorowym rozdaniu</translation>
    </message>
    <message numerus="yes">
      <source>%n deals</source>
      <translation>
        <numerusform>%n rozdanie</numerusform>
        <numerusform>%n rozdania</numerusform>
        <numerusform>%n rozdań</numerusform>
      </translation>
    </message>
    <message>
      <source>A whole game</source>
      <translation>Cała gra</translation>
    </message>
    <message>
      <source>There is no challenge here. A code begins with CARDAK1.</source>
      <translation>Tu nie ma wyzwania. Kod zaczyna się od CARDAK1.</translation>
    </message>
    <message>
      <source>The end of the code is missing. Copy the whole of it.</source>
      <translation>Brakuje końca kodu. Skopiuj go w całości.</translation>
    </message>
    <message>
      <source>A letter of the code is wrong or missing. Copy it once more.</source>
      <translation>W kodzie jest błędna litera lub jej brakuje. Skopiuj go jeszcze raz.</translation>
    </message>
    <message>
      <source>A newer Çardak made this code. Update yours to play it.</source>
      <translation>Ten kod pochodzi z nowszej wersji Çardak. Zaktualizuj grę, aby zagrać.</translation>
    </message>
    <message>
      <source>The code is whole, but it holds no deal that can be played.</source>
      <translation>Kod jest cały, ale nie zawiera rozdania, które da się rozegrać.</translation>
    </message>
    <message>
      <source>Your friend</source>
      <translation>Twój znajomy</translation>
    </message>
    <message>
      <source>A draw with your friend ({name}).</source>
      <translation>Remis ze znajomym ({name}).</translation>
    </message>
    <message>
      <source>You beat your friend ({name})!</source>
      <translation>Wygrywasz ze znajomym ({name})!</translation>
    </message>
    <message>
      <source>Your friend ({name}) wins this one.</source>
      <translation>Tym razem wygrywa znajomy ({name}).</translation>
    </message>
    <message>
      <source>Better than all the neighbours!</source>
      <translation>Lepiej niż wszyscy sąsiedzi!</translation>
    </message>
    <message>
      <source>No neighbour did better.</source>
      <translation>Żaden sąsiad nie zagrał lepiej.</translation>
    </message>
    <message>
      <source>The neighbours did at least as well.</source>
      <translation>Sąsiedzi zagrali nie gorzej.</translation>
    </message>
    <message numerus="yes">
      <source>Better than %n neighbours.</source>
      <translation>
        <numerusform>Lepiej niż %n sąsiad.</numerusform>
        <numerusform>Lepiej niż %n sąsiadów.</numerusform>
        <numerusform>Lepiej niż %n sąsiadów.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>With %n hints</source>
      <translation>
        <numerusform>Z %n podpowiedzią</numerusform>
        <numerusform>Z %n podpowiedziami</numerusform>
        <numerusform>Z %n podpowiedziami</numerusform>
      </translation>
    </message>
    <message>
      <source>Without hints</source>
      <translation>Bez podpowiedzi</translation>
    </message>
    <message>
      <source>Me</source>
      <translation>Ja</translation>
    </message>
    <message>
      <source>The better move finishes the deal now; yours plays on.</source>
      <translation>Lepszy ruch od razu kończy rozdanie, a twój nie.</translation>
    </message>
    <message>
      <source>The better move finishes with the okey, which doubles; yours does not.</source>
      <translation>Lepszy ruch kończy okeyem, co podwaja wynik, a twój nie.</translation>
    </message>
    <message>
      <source>The better move shows the {piece}, the indicator's twin; yours does not.</source>
      <translation>Lepszy ruch pokazuje {piece:acc}, bliźniaka wskaźnika, a twój nie.</translation>
    </message>
    <message>
      <source>Your discard costs 101; the better move costs nothing.</source>
      <translation>Twoja zrzutka kosztuje 101, a lepszy ruch nic.</translation>
    </message>
    <message>
      <source>The better move opens; yours leaves you closed, which costs 202 at the end.</source>
      <translation>Lepszy ruch otwiera, a twój nie, co na końcu kosztuje 202.</translation>
    </message>
    <message>
      <source>With the {piece} you can open; without it your rack falls short.</source>
      <translation>Z {piece:ins} możesz otworzyć, a inaczej brakuje.</translation>
    </message>
    <message>
      <source>With the {piece} your melds add up to {count}; without it, to {other}.</source>
      <translation>Z {piece:ins} układy dają {count}, inaczej {other}.</translation>
    </message>
    <message>
      <source>After the better move your melds add up to {count}; after yours, to {other}.</source>
      <translation>Po lepszym ruchu układy dają {count}, a po twoim {other}.</translation>
    </message>
    <message>
      <source>Your discard could add {other} to the next player's opening; the better one, {count}.</source>
      <translation>Twoja zrzutka może dodać {other} do otwarcia następnego gracza, a lepsza {count}.</translation>
    </message>
    <message>
      <source>Your discard goes with what the next player has taken; the better one does not.</source>
      <translation>Twoja zrzutka pasuje do tego, co wziął następny gracz, a lepsza nie.</translation>
    </message>
    <message>
      <source>The better move is gin; yours is not.</source>
      <translation>Lepszy ruch daje gina, a twój nie.</translation>
    </message>
    <message>
      <source>The better move knocks with deadwood {deadwood}; yours lets the hand go on.</source>
      <translation>Lepszy ruch to pukanie z {deadwood} pkt w wolnych kartach, a po twoim gra toczy się dalej.</translation>
    </message>
    <message>
      <source>The better move leaves deadwood {count}; yours leaves {other}.</source>
      <translation>Po lepszym ruchu wolne karty dają {count}, a po twoim {other}.</translation>
    </message>
    <message>
      <source>Taking the {piece} cuts your deadwood from {other} to {count}.</source>
      <translation>Jeśli weźmiesz {piece:acc}, wolne karty spadną z {other} do {count}.</translation>
    </message>
    <message>
      <source>After your move the hand is sure to be dead; after the better one it is not.</source>
      <translation>Po twoim ruchu ręka jest na pewno spalona, a po lepszym nie.</translation>
    </message>
    <message>
      <source>The better board earns Fantasy; yours does not.</source>
      <translation>Lepsze ułożenie daje Fantazję, a twoje nie.</translation>
    </message>
    <message>
      <source>The better move leaves the {box} box stronger than yours does.</source>
      <translation>Po lepszym ruchu {box} ma lepszy układ niż po twoim.</translation>
    </message>
    <message>
      <source>No simple count tells these moves apart, but the search prefers the other one.</source>
      <translation>Proste liczenie nie odróżnia tych ruchów, ale analiza woli ten drugi.</translation>
    </message>
    <message numerus="yes">
      <source>After the better move you hold %n okeys; after yours, {other}.</source>
      <translation>
        <numerusform>Po lepszym ruchu masz %n okeya, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu masz %n okeye, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu masz %n okeyów, a po twoim {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After the better move you hold %n pairs; after yours, {other}.</source>
      <translation>
        <numerusform>Po lepszym ruchu masz %n parę, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu masz %n pary, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu masz %n par, a po twoim {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After the better move %n unseen tiles would let you finish; after yours, {other}.</source>
      <translation>
        <numerusform>Po lepszym ruchu skończyć pozwoli %n niewidoczna kostka, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu skończyć pozwolą %n niewidoczne kostki, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu skończyć pozwoli %n niewidocznych kostek, a po twoim {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After the better move %n unseen tiles would let you open; after yours, {other}.</source>
      <translation>
        <numerusform>Po lepszym ruchu otworzyć pozwoli %n niewidoczna kostka, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu otworzyć pozwolą %n niewidoczne kostki, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu otworzyć pozwoli %n niewidocznych kostek, a po twoim {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After the better move %n unseen tiles would add to your melds; after yours, {other}.</source>
      <translation>
        <numerusform>Po lepszym ruchu układy powiększy %n niewidoczna kostka, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu układy powiększą %n niewidoczne kostki, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu układy powiększy %n niewidocznych kostek, a po twoim {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After the better move %n unseen tiles would bring you nearer; after yours, {other}.</source>
      <translation>
        <numerusform>Po lepszym ruchu pomoże ci %n niewidoczna kostka, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu pomogą ci %n niewidoczne kostki, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu pomoże ci %n niewidocznych kostek, a po twoim {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After the better move your rack counts %n points; after yours, {other}.</source>
      <translation>
        <numerusform>Po lepszym ruchu na stojaku masz %n punkt, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu na stojaku masz %n punkty, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu na stojaku masz %n punktów, a po twoim {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After the better move you are %n tiles from a finish; after yours, {other}.</source>
      <translation>
        <numerusform>Po lepszym ruchu do końca brakuje %n kostki, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu do końca brakuje %n kostek, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu do końca brakuje %n kostek, a po twoim {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After the better move %n unseen cards would let you knock; after yours, {other}.</source>
      <translation>
        <numerusform>Po lepszym ruchu zapukać pozwoli %n niewidoczna karta, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu zapukać pozwolą %n niewidoczne karty, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu zapukać pozwoli %n niewidocznych kart, a po twoim {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After the better move %n unseen cards would go into your melds; after yours, {other}.</source>
      <translation>
        <numerusform>Po lepszym ruchu do układów wejdzie %n niewidoczna karta, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu do układów wejdą %n niewidoczne karty, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu do układów wejdzie %n niewidocznych kart, a po twoim {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After the better move the board has %n points in royalties; after yours, {other}.</source>
      <translation>
        <numerusform>Po lepszym ruchu premie dają %n punkt, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu premie dają %n punkty, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu premie dają %n punktów, a po twoim {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After the better move %n of the {total} last deals keep you alive; after yours, {other}.</source>
      <translation>
        <numerusform>Po lepszym ruchu rękę ratuje %n z {total} ostatnich dobrań, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu rękę ratują %n z {total} ostatnich dobrań, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu rękę ratuje %n z {total} ostatnich dobrań, a po twoim {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After the better move %n of the {total} last deals earn Fantasy; after yours, {other}.</source>
      <translation>
        <numerusform>Po lepszym ruchu Fantazję daje %n z {total} ostatnich dobrań, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu Fantazję dają %n z {total} ostatnich dobrań, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu Fantazję daje %n z {total} ostatnich dobrań, a po twoim {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After the better move %n unseen cards fit a flush of three or four cards; after yours, {other}.</source>
      <translation>
        <numerusform>Po lepszym ruchu do koloru z trzech lub czterech kart pasuje %n niewidoczna karta, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu do koloru z trzech lub czterech kart pasują %n niewidoczne karty, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu do koloru z trzech lub czterech kart pasuje %n niewidocznych kart, a po twoim {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After the better move %n cards share a box with one of the same rank; after yours, {other}.</source>
      <translation>
        <numerusform>Po lepszym ruchu %n karta leży w rzędzie ze swoją parą, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu %n karty leżą w rzędzie ze swoją parą, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu %n kart leży w rzędzie ze swoją parą, a po twoim {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After the better move %n unseen cards would pair your middle or bottom; after yours, {other}.</source>
      <translation>
        <numerusform>Po lepszym ruchu parę w środku lub na dole da %n niewidoczna karta, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu parę w środku lub na dole dadzą %n niewidoczne karty, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu parę w środku lub na dole da %n niewidocznych kart, a po twoim {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After the better move you finish about %n times in 100; after yours, {other}.</source>
      <translation>
        <numerusform>Po lepszym ruchu szansa na zakończenie to około %n%, a po twoim {other}%.</numerusform>
        <numerusform>Po lepszym ruchu szansa na zakończenie to około %n%, a po twoim {other}%.</numerusform>
        <numerusform>Po lepszym ruchu szansa na zakończenie to około %n%, a po twoim {other}%.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After the better move you win about %n times in 100; after yours, {other}.</source>
      <translation>
        <numerusform>Po lepszym ruchu szansa na wygraną to około %n%, a po twoim {other}%.</numerusform>
        <numerusform>Po lepszym ruchu szansa na wygraną to około %n%, a po twoim {other}%.</numerusform>
        <numerusform>Po lepszym ruchu szansa na wygraną to około %n%, a po twoim {other}%.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After the better move you are undercut about %n times in 100; after yours, {other}.</source>
      <translation>
        <numerusform>Po lepszym ruchu ryzyko przelicytowania to około %n%, a po twoim {other}%.</numerusform>
        <numerusform>Po lepszym ruchu ryzyko przelicytowania to około %n%, a po twoim {other}%.</numerusform>
        <numerusform>Po lepszym ruchu ryzyko przelicytowania to około %n%, a po twoim {other}%.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After the better move the hand is dead about %n times in 100; after yours, {other}.</source>
      <translation>
        <numerusform>Po lepszym ruchu ryzyko spalenia ręki to około %n%, a po twoim {other}%.</numerusform>
        <numerusform>Po lepszym ruchu ryzyko spalenia ręki to około %n%, a po twoim {other}%.</numerusform>
        <numerusform>Po lepszym ruchu ryzyko spalenia ręki to około %n%, a po twoim {other}%.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After the better move you earn Fantasy about %n times in 100; after yours, {other}.</source>
      <translation>
        <numerusform>Po lepszym ruchu szansa na Fantazję to około %n%, a po twoim {other}%.</numerusform>
        <numerusform>Po lepszym ruchu szansa na Fantazję to około %n%, a po twoim {other}%.</numerusform>
        <numerusform>Po lepszym ruchu szansa na Fantazję to około %n%, a po twoim {other}%.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After the better move 100 hands bring about %n points in royalties; after yours, {other}.</source>
      <translation>
        <numerusform>Po lepszym ruchu 100 rąk daje w premiach mniej więcej %n punkt, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu 100 rąk daje w premiach mniej więcej %n punkty, a po twoim {other}.</numerusform>
        <numerusform>Po lepszym ruchu 100 rąk daje w premiach mniej więcej %n punktów, a po twoim {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Taking the {piece} puts %n tiles on the table at once; a draw leaves it lying.</source>
      <translation>
        <numerusform>Biorąc {piece:acc}, od razu wykładasz %n kostkę; inaczej ona przepada.</numerusform>
        <numerusform>Biorąc {piece:acc}, od razu wykładasz %n kostki; inaczej ona przepada.</numerusform>
        <numerusform>Biorąc {piece:acc}, od razu wykładasz %n kostek; inaczej ona przepada.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Taking costs you a draw, and %n unseen tiles would add more to your melds than the {piece}.</source>
      <translation>
        <numerusform>Biorąc {piece:acc}, nie dobierasz, a jeszcze więcej da układom %n niewidoczna kostka.</numerusform>
        <numerusform>Biorąc {piece:acc}, nie dobierasz, a jeszcze więcej dadzą układom %n niewidoczne kostki.</numerusform>
        <numerusform>Biorąc {piece:acc}, nie dobierasz, a jeszcze więcej da układom %n niewidocznych kostek.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Taking costs you a draw, and %n unseen cards would leave less deadwood than the {piece}.</source>
      <translation>
        <numerusform>Biorąc {piece:acc}, nie dobierasz, a mniej punktów w wolnych kartach da %n niewidoczna karta.</numerusform>
        <numerusform>Biorąc {piece:acc}, nie dobierasz, a mniej punktów w wolnych kartach dadzą %n niewidoczne karty.</numerusform>
        <numerusform>Biorąc {piece:acc}, nie dobierasz, a mniej punktów w wolnych kartach da %n niewidocznych kart.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The {piece} brings you no nearer to a finish, but %n unseen tiles would.</source>
      <translation>
        <numerusform>{piece:Nom} nie zbliża do końca, a pomoże %n niewidoczna kostka.</numerusform>
        <numerusform>{piece:Nom} nie zbliża do końca, a pomogą %n niewidoczne kostki.</numerusform>
        <numerusform>{piece:Nom} nie zbliża do końca, a pomoże %n niewidocznych kostek.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>With the {piece} you are %n tiles from a finish; without it, {other}.</source>
      <translation>
        <numerusform>Z {piece:ins} do końca brakuje %n kostki, inaczej {other}.</numerusform>
        <numerusform>Z {piece:ins} do końca brakuje %n kostek, inaczej {other}.</numerusform>
        <numerusform>Z {piece:ins} do końca brakuje %n kostek, inaczej {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>With the {piece}, %n unseen tiles would bring you nearer; without it, {other}.</source>
      <translation>
        <numerusform>Z {piece:ins} pomoże ci %n niewidoczna kostka, inaczej {other}.</numerusform>
        <numerusform>Z {piece:ins} pomogą ci %n niewidoczne kostki, inaczej {other}.</numerusform>
        <numerusform>Z {piece:ins} pomoże ci %n niewidocznych kostek, inaczej {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>With the {piece}, %n unseen cards would go into your melds; without it, {other}.</source>
      <translation>
        <numerusform>Z {piece:ins} do układów wejdzie %n niewidoczna karta, inaczej {other}.</numerusform>
        <numerusform>Z {piece:ins} do układów wejdą %n niewidoczne karty, inaczej {other}.</numerusform>
        <numerusform>Z {piece:ins} do układów wejdzie %n niewidocznych kart, inaczej {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>If you play on, %n unseen tiles would let you finish with the okey; you gave that up.</source>
      <translation>
        <numerusform>Gdy grasz dalej, skończyć okeyem pozwoli %n niewidoczna kostka; twój ruch to traci.</numerusform>
        <numerusform>Gdy grasz dalej, skończyć okeyem pozwolą %n niewidoczne kostki; twój ruch to traci.</numerusform>
        <numerusform>Gdy grasz dalej, skończyć okeyem pozwoli %n niewidocznych kostek; twój ruch to traci.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>If you play on, %n unseen cards would give you gin; your knock gives that up.</source>
      <translation>
        <numerusform>Gdy grasz dalej, gina da %n niewidoczna karta; pukanie to traci.</numerusform>
        <numerusform>Gdy grasz dalej, gina dadzą %n niewidoczne karty; pukanie to traci.</numerusform>
        <numerusform>Gdy grasz dalej, gina da %n niewidocznych kart; pukanie to traci.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After your move %n unseen tiles fit the melds on the table; after the better one, {count}.</source>
      <translation>
        <numerusform>Po twoim ruchu do układów na stole pasuje %n niewidoczna kostka, a po lepszym {count}.</numerusform>
        <numerusform>Po twoim ruchu do układów na stole pasują %n niewidoczne kostki, a po lepszym {count}.</numerusform>
        <numerusform>Po twoim ruchu do układów na stole pasuje %n niewidocznych kostek, a po lepszym {count}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Your knock lets %n cards be laid off on your melds; the better move, {count}.</source>
      <translation>
        <numerusform>Przy twoim pukaniu do układów można dołożyć %n kartę, a przy lepszym ruchu {count}.</numerusform>
        <numerusform>Przy twoim pukaniu do układów można dołożyć %n karty, a przy lepszym ruchu {count}.</numerusform>
        <numerusform>Przy twoim pukaniu do układów można dołożyć %n kart, a przy lepszym ruchu {count}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The next player did not want %n cards that go with the better discard; with yours, {other}.</source>
      <translation>
        <numerusform>Następny gracz nie chciał %n karty pasującej do lepszej zrzutki, a do twojej {other}.</numerusform>
        <numerusform>Następny gracz nie chciał %n kart pasujących do lepszej zrzutki, a do twojej {other}.</numerusform>
        <numerusform>Następny gracz nie chciał %n kart pasujących do lepszej zrzutki, a do twojej {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The next player has thrown away %n cards that go with the better discard; with yours, {other}.</source>
      <translation>
        <numerusform>Wśród zrzutek następnego gracza %n karta pasuje do lepszej karty, a do twojej {other}.</numerusform>
        <numerusform>Wśród zrzutek następnego gracza %n karty pasują do lepszej karty, a do twojej {other}.</numerusform>
        <numerusform>Wśród zrzutek następnego gracza %n kart pasuje do lepszej karty, a do twojej {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The next player could meld your discard in %n ways, and the better one in {count}.</source>
      <translation>
        <numerusform>Następny gracz może użyć twojej zrzutki na %n sposób, a lepszej na {count}.</numerusform>
        <numerusform>Następny gracz może użyć twojej zrzutki na %n sposoby, a lepszej na {count}.</numerusform>
        <numerusform>Następny gracz może użyć twojej zrzutki na %n sposobów, a lepszej na {count}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Your discard goes with %n tiles in your rack; the better one, with {count}.</source>
      <translation>
        <numerusform>Twoja zrzutka pasuje do %n kostki na stojaku, a lepsza do {count}.</numerusform>
        <numerusform>Twoja zrzutka pasuje do %n kostek na stojaku, a lepsza do {count}.</numerusform>
        <numerusform>Twoja zrzutka pasuje do %n kostek na stojaku, a lepsza do {count}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Your discard goes with %n cards in your hand; the better one, with {count}.</source>
      <translation>
        <numerusform>Twoja zrzutka pasuje do %n karty w ręce, a lepsza do {count}.</numerusform>
        <numerusform>Twoja zrzutka pasuje do %n kart w ręce, a lepsza do {count}.</numerusform>
        <numerusform>Twoja zrzutka pasuje do %n kart w ręce, a lepsza do {count}.</numerusform>
      </translation>
    </message>
    <message>
      <source>Draw</source>
      <translation>Dobierz</translation>
    </message>
    <message>
      <source>total {total}</source>
      <translation>razem {total}</translation>
    </message>
    <message>
      <source>us {total}</source>
      <translation>my {total}</translation>
    </message>
    <message>
      <source>them {total}</source>
      <translation>oni {total}</translation>
    </message>
    <message>
      <source>no points left</source>
      <translation>brak punktów</translation>
    </message>
    <message numerus="yes">
      <source>%n points left</source>
      <translation>
        <numerusform>jeszcze %n punkt</numerusform>
        <numerusform>jeszcze %n punkty</numerusform>
        <numerusform>jeszcze %n punktów</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>we have %n left</source>
      <translation>
        <numerusform>mamy %n punkt</numerusform>
        <numerusform>mamy %n punkty</numerusform>
        <numerusform>mamy %n punktów</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>they have %n left</source>
      <translation>
        <numerusform>mają %n punkt</numerusform>
        <numerusform>mają %n punkty</numerusform>
        <numerusform>mają %n punktów</numerusform>
      </translation>
    </message>
    <message>
      <source>Open this rack</source>
      <translation>Otwórz się</translation>
    </message>
    <message>
      <source>You can open. Play the whole turn.</source>
      <translation>Możesz się otworzyć. Rozegraj całą turę.</translation>
    </message>
    <message>
      <source>Finish this turn</source>
      <translation>Zakończ w tej turze</translation>
    </message>
    <message>
      <source>You can finish now. Find the way.</source>
      <translation>Możesz teraz zakończyć. Znajdź sposób.</translation>
    </message>
    <message>
      <source>The safe discard</source>
      <translation>Bezpieczna zrzutka</translation>
    </message>
    <message>
      <source>Discard, and mind what the next player wants.</source>
      <translation>Zrzuć, pamiętając, czego szuka następny gracz.</translation>
    </message>
    <message>
      <source>The best discard</source>
      <translation>Najlepsza zrzutka</translation>
    </message>
    <message>
      <source>One discard is clearly best. Find it.</source>
      <translation>Jedna zrzutka jest wyraźnie najlepsza. Znajdź ją.</translation>
    </message>
    <message>
      <source>Take or draw</source>
      <translation>Zrzutka czy stos</translation>
    </message>
    <message>
      <source>Is the discard worth taking?</source>
      <translation>Czy warto wziąć zrzutkę?</translation>
    </message>
    <message>
      <source>Knock or play on</source>
      <translation>Pukać czy grać</translation>
    </message>
    <message>
      <source>You may knock. Should you?</source>
      <translation>Możesz zapukać. Czy warto?</translation>
    </message>
    <message>
      <source>The first five cards</source>
      <translation>Pierwsze pięć kart</translation>
    </message>
    <message>
      <source>Place your first five cards.</source>
      <translation>Ułóż pierwsze pięć kart.</translation>
    </message>
    <message>
      <source>Two of three</source>
      <translation>Dwie z trzech</translation>
    </message>
    <message>
      <source>Place two cards, and let the third go.</source>
      <translation>Połóż dwie karty, a trzecią odrzuć.</translation>
    </message>
    <message>
      <source>Set this Fantasy</source>
      <translation>Ułóż Fantazję</translation>
    </message>
    <message>
      <source>Set the best board that these cards make.</source>
      <translation>Ułóż z tych kart najlepszy układ.</translation>
    </message>
    <message>
      <source>Gave up the seat</source>
      <translation>Miejsce oddane</translation>
    </message>
    <message>
      <source>Removed</source>
      <translation>Poza stołem</translation>
    </message>
    <message>
      <source>Give up your seat?</source>
      <translation>Oddać swoje miejsce?</translation>
    </message>
    <message>
      <source>The game goes on without you, and you cannot come back to it.</source>
      <translation>Gra potoczy się bez ciebie i nie da się do niej wrócić.</translation>
    </message>
    <message>
      <source>No clock</source>
      <translation>Bez zegara</translation>
    </message>
    <message>
      <source>Clock: {times}</source>
      <translation>Zegar: {times}</translation>
    </message>
    <message>
      <source>Hints for everybody</source>
      <translation>Podpowiedzi dla wszystkich</translation>
    </message>
    <message>
      <source>No hints</source>
      <translation>Bez podpowiedzi</translation>
    </message>
    <message>
      <source>No memory aids</source>
      <translation>Bez ściąg</translation>
    </message>
    <message>
      <source>That is not this table's code. Check it with the host.</source>
      <translation>To nie jest kod tego stołu. Sprawdź go u gospodarza.</translation>
    </message>
    <message>
      <source>There have been too many wrong codes. Try again in a minute.</source>
      <translation>Zbyt wiele błędnych kodów. Spróbuj za minutę.</translation>
    </message>
    <message>
      <source>The host has another version of Çardak. You both need the same one.</source>
      <translation>Gospodarz ma inną wersję gry Çardak. Potrzebujecie tej samej.</translation>
    </message>
    <message>
      <source>This table plays a game or a house rule that your Çardak does not know yet. Update Çardak to join it.</source>
      <translation>Przy tym stole jest gra lub zasada domowa, której twój Çardak jeszcze nie zna. Zaktualizuj Çardak, aby dołączyć.</translation>
    </message>
    <message>
      <source>The table is full.</source>
      <translation>Przy stole nie ma miejsc.</translation>
    </message>
    <message>
      <source>The table is full: its game has already begun.</source>
      <translation>Przy stole nie ma miejsc: gra już się zaczęła.</translation>
    </message>
    <message>
      <source>The host has removed you from the table.</source>
      <translation>Gospodarz usunął cię ze stołu.</translation>
    </message>
    <message>
      <source>You have given up your seat.</source>
      <translation>Twoje miejsce zostało oddane.</translation>
    </message>
    <message>
      <source>You have taken your seat from another window.</source>
      <translation>Twoje miejsce zajęto z innego okna.</translation>
    </message>
    <message>
      <source>What is at {place} does not speak as Çardak does.</source>
      <translation>Pod adresem {place} odpowiada coś innego niż Çardak.</translation>
    </message>
    <message>
      <source>This computer has called the host too often. Wait a moment.</source>
      <translation>Ten komputer zbyt często łączył się z gospodarzem. Odczekaj chwilę.</translation>
    </message>
    <message>
      <source>The host has closed the table.</source>
      <translation>Gospodarz zamknął stół.</translation>
    </message>
    <message>
      <source>No table is open at {place}. Check the address, and that the host has pressed Host.</source>
      <translation>Pod adresem {place} nie ma otwartego stołu. Sprawdź adres i czy gospodarz otworzył stół.</translation>
    </message>
    <message>
      <source>No computer is called {place} on this network.</source>
      <translation>W tej sieci nie ma komputera o nazwie {place}.</translation>
    </message>
    <message>
      <source>Nothing answers at {place}. Check that you are on the same network, and that the host's firewall lets Çardak in.</source>
      <translation>Pod adresem {place} nic nie odpowiada. Sprawdź, czy jesteście w tej samej sieci i czy zapora gospodarza przepuszcza grę Çardak.</translation>
    </message>
    <message>
      <source>The link to the host broke off.</source>
      <translation>Połączenie z gospodarzem zostało zerwane.</translation>
    </message>
    <message>
      <source>The server where players meet does not answer. Check your internet connection, or choose other servers in Settings.</source>
      <translation>Serwer, na którym spotykają się gracze, nie odpowiada. Sprawdź połączenie z internetem albo wybierz inne serwery w ustawieniach.</translation>
    </message>
    <message>
      <source>The server that carries the game does not answer. Try again later, or choose other servers in Settings.</source>
      <translation>Serwer, przez który idzie gra, nie odpowiada. Spróbuj później albo wybierz inne serwery w ustawieniach.</translation>
    </message>
    <message>
      <source>A letter in this invitation is wrong. Check it with the host.</source>
      <translation>W tym zaproszeniu jest błędny znak. Sprawdź je u gospodarza.</translation>
    </message>
    <message>
      <source>No table waits for this invitation: it is used up or mistyped, or the host has left or uses other servers. Ask the host for a new one.</source>
      <translation>Żaden stół nie czeka na to zaproszenie: jest zużyte lub błędnie wpisane albo gospodarz wyszedł lub używa innych serwerów. Poproś o nowe.</translation>
    </message>
    <message>
      <source>The part of Çardak that reaches the internet has stopped.</source>
      <translation>Część programu Çardak, która łączy się z internetem, przestała działać.</translation>
    </message>
    <message>
      <source>Not so fast: that line was not sent.</source>
      <translation>Nie tak szybko: ta wiadomość nie została wysłana.</translation>
    </message>
    <message>
      <source>Your move reached the host too late.</source>
      <translation>Twój ruch dotarł do gospodarza za późno.</translation>
    </message>
    <message>
      <source>The host did not accept that move.</source>
      <translation>Gospodarz nie przyjął tego ruchu.</translation>
    </message>
    <message>
      <source>In full bloom</source>
      <translation>W pełnym rozkwicie</translation>
    </message>
    <message>
      <source>Go gin.</source>
      <translation>Zrób gina.</translation>
    </message>
    <message>
      <source>The cat that waited</source>
      <translation>Kot na czatach</translation>
    </message>
    <message>
      <source>Undercut a knock.</source>
      <translation>Przelicytuj pukającego.</translation>
    </message>
    <message>
      <source>Before the tea cools</source>
      <translation>Zanim herbata ostygnie</translation>
    </message>
    <message>
      <source>Knock and win within three turns.</source>
      <translation>Zapukaj i wygraj najpóźniej w trzeciej turze.</translation>
    </message>
    <message>
      <source>A good squeeze</source>
      <translation>Jak cytrynę</translation>
    </message>
    <message>
      <source>Win a hand that costs an opponent 50 points or more.</source>
      <translation>Wygraj rozdanie, które kosztuje rywala co najmniej 50 punktów.</translation>
    </message>
    <message>
      <source>Safe harbour</source>
      <translation>Bezpieczna przystań</translation>
    </message>
    <message>
      <source>Lay off three cards in one hand.</source>
      <translation>Dołóż trzy karty w jednym rozdaniu.</translation>
    </message>
    <message>
      <source>Fewest turns to a winning knock</source>
      <translation>Najmniej tur do zwycięskiego pukania</translation>
    </message>
    <message>
      <source>Most cards laid off</source>
      <translation>Najwięcej dołożonych kart</translation>
    </message>
    <message>
      <source>Laid off</source>
      <translation>Dołożone</translation>
    </message>
    <message>
      <source>Stock</source>
      <comment>cards</comment>
      <translation>Stos zakryty</translation>
    </message>
    <message>
      <source>Discard here</source>
      <translation>Zrzuć tutaj</translation>
    </message>
    <message>
      <source>Discard pile</source>
      <translation>Stos odkryty</translation>
    </message>
    <message>
      <source>Knock here</source>
      <translation>Zapukaj tutaj</translation>
    </message>
    <message>
      <source>Knock area</source>
      <translation>Obszar pukania</translation>
    </message>
    <message numerus="yes">
      <source>%n cards</source>
      <translation>
        <numerusform>%n karta</numerusform>
        <numerusform>%n karty</numerusform>
        <numerusform>%n kart</numerusform>
      </translation>
    </message>
    <message>
      <source>{deadwood} after the best discard</source>
      <translation>{deadwood} po najlepszej zrzutce</translation>
    </message>
    <message>
      <source>To {target} points</source>
      <translation>Do {target} punktów</translation>
    </message>
    <message numerus="yes">
      <source>To %n penalty points</source>
      <translation>
        <numerusform>Do %n punktu karnego</numerusform>
        <numerusform>Do %n punktów karnych</numerusform>
        <numerusform>Do %n punktów karnych</numerusform>
      </translation>
    </message>
    <message>
      <source>One hand</source>
      <translation>Jedno rozdanie</translation>
    </message>
    <message numerus="yes">
      <source>Pool: %n chips</source>
      <translation>
        <numerusform>Pula: %n żeton</numerusform>
        <numerusform>Pula: %n żetony</numerusform>
        <numerusform>Pula: %n żetonów</numerusform>
      </translation>
    </message>
    <message>
      <source>Spades: the points are doubled</source>
      <translation>Piki: punkty podwójnie</translation>
    </message>
    <message>
      <source>Knock</source>
      <translation>Zapukaj</translation>
    </message>
    <message>
      <source>Common</source>
      <comment>rules</comment>
      <translation>Popularne</translation>
    </message>
    <message>
      <source>The end of a hand</source>
      <translation>Koniec rozdania</translation>
    </message>
    <message>
      <source>Bonuses</source>
      <translation>Premie</translation>
    </message>
    <message>
      <source>This is for two players only, and has no effect with more.</source>
      <translation>Tylko dla dwóch graczy: przy większej liczbie nie działa.</translation>
    </message>
    <message>
      <source>This has no effect without classic scoring.</source>
      <translation>Nie działa bez klasycznej punktacji.</translation>
    </message>
    <message>
      <source>This has no effect without Big Gin.</source>
      <translation>Nie działa bez wielkiego gina.</translation>
    </message>
    <message>
      <source>This has no effect while the knock limit is always 10.</source>
      <translation>Nie działa, dopóki limit pukania to zawsze 10.</translation>
    </message>
    <message>
      <source>This has no effect in Straight Gin.</source>
      <translation>Nie działa w czystym ginie.</translation>
    </message>
    <message>
      <source>Plain Gin Rummy, classic sheet</source>
      <translation>Zwykły Gin Rummy, klasyczny zapis</translation>
    </message>
    <message>
      <source>Classic Gin Rummy</source>
      <translation>Klasyczny Gin Rummy</translation>
    </message>
    <message>
      <source>Spades double</source>
      <translation>Piki podwajają</translation>
    </message>
    <message>
      <source>Plain Gin Rummy</source>
      <translation>Zwykły Gin Rummy</translation>
    </message>
    <message>
      <source>The knock limit is always 10, whatever the first card is.</source>
      <translation>Limit pukania to zawsze 10, bez względu na kartę otwierającą.</translation>
    </message>
    <message>
      <source>Classic scoring</source>
      <translation>Klasyczna punktacja</translation>
    </message>
    <message>
      <source>The winner of a hand scores the points, and the first to the target wins.</source>
      <translation>Punkty dostaje zwycięzca rozdania, a wygrywa ten, kto pierwszy dojdzie do celu.</translation>
    </message>
    <message>
      <source>First card offered</source>
      <translation>Oferta karty otwierającej</translation>
    </message>
    <message>
      <source>Each player in turn may take the first card or pass.</source>
      <translation>Każdy po kolei może wziąć kartę otwierającą albo spasować.</translation>
    </message>
    <message>
      <source>If the first card is a spade, the points of that hand are doubled.</source>
      <translation>Jeśli karta otwierająca to pik, punkty rozdania liczą się podwójnie.</translation>
    </message>
    <message>
      <source>Big Gin</source>
      <translation>Wielki gin</translation>
    </message>
    <message>
      <source>If all your cards meld after the draw, go gin with no discard, for its own bonus.</source>
      <translation>Jeśli po dobraniu wszystkie karty są w układach, robisz gina bez zrzutki, za osobną premię.</translation>
    </message>
    <message>
      <source>Target</source>
      <translation>Cel</translation>
    </message>
    <message>
      <source>A game runs to another total than the usual 100 or 150, from 50 to 500.</source>
      <translation>Gra toczy się do innej sumy niż zwykłe 100 lub 150: od 50 do 500.</translation>
    </message>
    <message>
      <source>Usual</source>
      <comment>length</comment>
      <translation>Zwykła</translation>
    </message>
    <message>
      <source>A tie undercuts</source>
      <translation>Remis przelicytowuje</translation>
    </message>
    <message>
      <source>Equal deadwood wins for the defender.</source>
      <translation>Gdy wolne karty dają tyle samo, pukający przegrywa.</translation>
    </message>
    <message>
      <source>An ace allows a knock</source>
      <translation>As pozwala pukać</translation>
    </message>
    <message>
      <source>An ace as the first card makes the knock limit 1, in place of gin only.</source>
      <translation>As jako karta otwierająca daje limit pukania 1 zamiast samego gina.</translation>
    </message>
    <message>
      <source>Straight Gin</source>
      <translation>Czysty gin</translation>
    </message>
    <message>
      <source>Only gin ends a hand, whatever the first card is.</source>
      <translation>Rozdanie kończy tylko gin, bez względu na kartę otwierającą.</translation>
    </message>
    <message>
      <source>No new stock</source>
      <translation>Bez nowego stosu</translation>
    </message>
    <message>
      <source>The hand is void when two cards remain in the stock.</source>
      <translation>Gdy w stosie zakrytym zostaną dwie karty, rozdanie jest nieważne.</translation>
    </message>
    <message>
      <source>Gin bonus</source>
      <translation>Premia za gina</translation>
    </message>
    <message>
      <source>The points that gin adds to each defender's deadwood.</source>
      <translation>Punkty, które gin dolicza do wolnych kart każdego przeciwnika.</translation>
    </message>
    <message>
      <source>Undercut bonus</source>
      <translation>Premia za przelicytowanie</translation>
    </message>
    <message>
      <source>The points that an undercut costs the knocker on top of the difference.</source>
      <translation>Punkty, które przelicytowany pukający zapisuje ponad różnicę.</translation>
    </message>
    <message>
      <source>Big Gin bonus</source>
      <translation>Premia za wielkiego gina</translation>
    </message>
    <message>
      <source>The points that Big Gin adds to each defender's deadwood.</source>
      <translation>Punkty, które wielki gin dolicza do wolnych kart każdego przeciwnika.</translation>
    </message>
    <message>
      <source>Bonus for a hand won</source>
      <translation>Premia za rozdanie</translation>
    </message>
    <message>
      <source>The points that the final sheet of classic scoring adds for each hand won.</source>
      <translation>Punkty doliczane na koniec w klasycznej punktacji za każde wygrane rozdanie.</translation>
    </message>
    <message>
      <source>Bonus for the game</source>
      <translation>Premia za grę</translation>
    </message>
    <message>
      <source>The points for winning under classic scoring: double if the loser won no hand.</source>
      <translation>Punkty za wygraną w klasycznej punktacji: podwójne, gdy przegrany nie wygrał żadnego rozdania.</translation>
    </message>
    <message>
      <source>Hands won</source>
      <translation>Wygrane rozdania</translation>
    </message>
    <message>
      <source>Knocks</source>
      <translation>Puknięcia</translation>
    </message>
    <message>
      <source>Gins</source>
      <translation>Giny</translation>
    </message>
    <message>
      <source>Undercuts</source>
      <translation>Przelicytowania</translation>
    </message>
    <message>
      <source>A missed gin</source>
      <translation>Przeoczony gin</translation>
    </message>
    <message>
      <source>A missed knock</source>
      <translation>Przeoczone pukanie</translation>
    </message>
    <message>
      <source>Knocking too early</source>
      <translation>Za wczesne pukanie</translation>
    </message>
    <message>
      <source>You win</source>
      <comment>odds</comment>
      <translation>Ty wygrywasz</translation>
    </message>
    <message>
      <source>You go gin</source>
      <comment>odds</comment>
      <translation>Masz gina</translation>
    </message>
    <message>
      <source>You are undercut</source>
      <comment>odds</comment>
      <translation>Przelicytują cię</translation>
    </message>
    <message>
      <source>Oklahoma Gin</source>
      <translation>Oklahoma Gin</translation>
    </message>
    <message>
      <source>2 to 4 players</source>
      <translation>2–4 graczy</translation>
    </message>
    <message>
      <source>{name} wins</source>
      <comment>odds</comment>
      <translation>Wygrywa {name}</translation>
    </message>
    <message>
      <source>You knock with deadwood {deadwood}.</source>
      <translation>Pukasz z {deadwood} pkt w wolnych kartach.</translation>
    </message>
    <message>
      <source>{name} knocks with deadwood {deadwood}.</source>
      <translation>{name} puka z {deadwood} pkt w wolnych kartach.</translation>
    </message>
    <message>
      <source>You lay off the {card}.</source>
      <translation>Dokładasz {card:acc}.</translation>
    </message>
    <message>
      <source>{name} lays off the {card}.</source>
      <translation>{name} dokłada {card:acc}.</translation>
    </message>
    <message>
      <source>By suit</source>
      <translation>Kolorami</translation>
    </message>
    <message>
      <source>By rank</source>
      <translation>Rangami</translation>
    </message>
    <message>
      <source>By melds</source>
      <translation>Układami</translation>
    </message>
    <message>
      <source>Your hand</source>
      <translation>Twoje karty</translation>
    </message>
    <message>
      <source>Seen cards</source>
      <translation>Widziane karty</translation>
    </message>
    <message>
      <source>Next hand</source>
      <translation>Następne rozdanie</translation>
    </message>
    <message>
      <source>Knock anyway</source>
      <translation>Zapukaj mimo to</translation>
    </message>
    <message>
      <source>Go gin</source>
      <translation>Ogłoś gina</translation>
    </message>
    <message>
      <source>Discards so far</source>
      <translation>Dotychczasowe zrzutki</translation>
    </message>
    <message>
      <source>{name} holds</source>
      <translation>{name} ma w ręce</translation>
    </message>
    <message>
      <source>none yet</source>
      <translation>jeszcze nic</translation>
    </message>
    <message>
      <source>A dimmed card has been taken or shuffled into a new stock.</source>
      <translation>Przygaszone karty ktoś wziął albo wtasowano je do nowego stosu.</translation>
    </message>
    <message>
      <source>Big Gin!</source>
      <translation>Wielki gin!</translation>
    </message>
    <message>
      <source>Gin!</source>
      <translation>Gin!</translation>
    </message>
    <message>
      <source>Draw first: that needs no hint. Ask me again when you have your card.</source>
      <translation>Najpierw dobierz, do tego nie trzeba rady. Potem zapytaj znowu.</translation>
    </message>
    <message>
      <source>You have gin. Knock!</source>
      <translation>Masz gina. Pukaj!</translation>
    </message>
    <message>
      <source>The hand is over.</source>
      <translation>Koniec rozdania.</translation>
    </message>
    <message>
      <source>{name} is playing. You may arrange your cards.</source>
      <translation>Gra {name}. Możesz układać karty.</translation>
    </message>
    <message>
      <source>Your turn: draw from the stock.</source>
      <comment>cards</comment>
      <translation>Twój ruch: dobierz ze stosu zakrytego.</translation>
    </message>
    <message>
      <source>Your turn: take the {card}, or pass.</source>
      <translation>Twój ruch: weź {card:acc} albo spasuj.</translation>
    </message>
    <message>
      <source>Your turn: draw from the stock, or take the {card}.</source>
      <translation>Twój ruch: dobierz ze stosu zakrytego lub weź {card:acc}.</translation>
    </message>
    <message>
      <source>Discard the {card}, and your deadwood is {deadwood}.</source>
      <translation>Bez {card:gen} wolne karty dają {deadwood}.</translation>
    </message>
    <message>
      <source>Discard the {card}, and your deadwood is {deadwood}: you may knock.</source>
      <translation>Bez {card:gen} wolne karty dają {deadwood}: możesz zapukać.</translation>
    </message>
    <message>
      <source>Click a glowing place to play the card, or an arrow to move it.</source>
      <translation>Kliknij podświetlone miejsce, by zagrać, lub strzałkę, by przełożyć.</translation>
    </message>
    <message>
      <source>You have gin! Knock to win the hand.</source>
      <translation>Masz gina! Zapukaj, a rozdanie jest twoje.</translation>
    </message>
    <message>
      <source>You may knock: put a card in the knock area. Or discard and play on.</source>
      <translation>Możesz zapukać: połóż kartę w obszarze pukania. Albo zrzuć i graj dalej.</translation>
    </message>
    <message>
      <source>Discard a card: drag it to the pile, or tap it.</source>
      <translation>Zrzuć kartę: przeciągnij ją na stos odkryty lub dotknij jej.</translation>
    </message>
    <message>
      <source>Discard a card: drag it to the pile, or double-click it.</source>
      <translation>Zrzuć kartę: przeciągnij ją na stos odkryty lub kliknij dwa razy.</translation>
    </message>
    <message>
      <source>Stock</source>
      <translation>Stos</translation>
    </message>
    <message>
      <source>You knock, and the {card} is your discard. Other melds may take fewer lay-offs.</source>
      <translation>Pukasz i zrzucasz {card:acc}. Do innych układów rywale mogą dołożyć mniej.</translation>
    </message>
    <message>
      <source>Which melds will you show?</source>
      <translation>Które układy pokazujesz?</translation>
    </message>
    <message>
      <source>You have Big Gin</source>
      <translation>Masz wielkiego gina</translation>
    </message>
    <message>
      <source>All your cards meld, so you need no discard.</source>
      <translation>Wszystkie karty tworzą układy, więc nie musisz zrzucać.</translation>
    </message>
    <message>
      <source>Knock with the {card}, and all your other cards meld.</source>
      <translation>Zapukaj, zrzucając {card:acc}, a pozostałe karty utworzą układy.</translation>
    </message>
    <message>
      <source>You have gin</source>
      <translation>Masz gina</translation>
    </message>
    <message numerus="yes">
      <source>Prize: %n chips</source>
      <translation>
        <numerusform>Nagroda: %n żeton</numerusform>
        <numerusform>Nagroda: %n żetony</numerusform>
        <numerusform>Nagroda: %n żetonów</numerusform>
      </translation>
    </message>
    <message>
      <source>These are penalty points: the fewest win.</source>
      <translation>To punkty karne: wygrywa, kto ma ich najmniej.</translation>
    </message>
    <message numerus="yes">
      <source>%n hands won</source>
      <translation>
        <numerusform>%n wygrane rozdanie</numerusform>
        <numerusform>%n wygrane rozdania</numerusform>
        <numerusform>%n wygranych rozdań</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n points</source>
      <translation>
        <numerusform>%n punkt</numerusform>
        <numerusform>%n punkty</numerusform>
        <numerusform>%n punktów</numerusform>
      </translation>
    </message>
    <message>
      <source>+{points} for hands won</source>
      <translation>+{points} za rozdania</translation>
    </message>
    <message>
      <source>+{points} for the game</source>
      <translation>+{points} za grę</translation>
    </message>
    <message>
      <source>{name} draws from the stock.</source>
      <comment>cards</comment>
      <translation>{name} dobiera ze stosu zakrytego.</translation>
    </message>
    <message>
      <source>{name} takes the {card}.</source>
      <translation>{name} bierze {card:acc}.</translation>
    </message>
    <message>
      <source>{name} discards the {card}.</source>
      <translation>{name} zrzuca {card:acc}.</translation>
    </message>
    <message>
      <source>{name} knocks.</source>
      <translation>{name} puka.</translation>
    </message>
    <message>
      <source>You draw from the stock.</source>
      <comment>cards</comment>
      <translation>Dobierasz ze stosu zakrytego.</translation>
    </message>
    <message>
      <source>You knock.</source>
      <translation>Pukasz.</translation>
    </message>
    <message>
      <source>draw from the stock</source>
      <comment>cards</comment>
      <translation>dobierz w ciemno</translation>
    </message>
    <message>
      <source>knock, discarding {piece}</source>
      <translation>zapukaj, zrzuć {piece:acc}</translation>
    </message>
    <message>
      <source>Set</source>
      <comment>cards</comment>
      <translation>Komplet</translation>
    </message>
    <message>
      <source>Run</source>
      <comment>cards</comment>
      <translation>Sekwens</translation>
    </message>
    <message>
      <source>Knock at {limit}</source>
      <translation>Limit: {limit}</translation>
    </message>
    <message>
      <source>Gin only</source>
      <translation>Tylko gin</translation>
    </message>
    <message>
      <source>Deadwood {deadwood} · knock at {limit}</source>
      <translation>Wolne karty {deadwood} · limit {limit}</translation>
    </message>
    <message>
      <source>Deadwood {deadwood} · Gin only</source>
      <translation>Wolne karty {deadwood} · tylko gin</translation>
    </message>
    <message>
      <source>Discards the {card}.</source>
      <translation>Zrzuca {card:acc}.</translation>
    </message>
    <message>
      <source>Knocks.</source>
      <translation>Puka.</translation>
    </message>
    <message>
      <source>Takes the {card}.</source>
      <translation>Bierze {card:acc}.</translation>
    </message>
    <message>
      <source>Passes.</source>
      <translation>Pasuje.</translation>
    </message>
    <message>
      <source>Draws from the stock.</source>
      <translation>Dobiera ze stosu zakrytego.</translation>
    </message>
    <message>
      <source>It is not your turn yet.</source>
      <translation>To jeszcze nie twój ruch.</translation>
    </message>
    <message>
      <source>Draw or take a card first.</source>
      <translation>Najpierw dobierz lub weź kartę.</translation>
    </message>
    <message>
      <source>You have your card for this turn. Now discard or knock.</source>
      <translation>Masz już kartę na ten ruch. Teraz zrzuć albo zapukaj.</translation>
    </message>
    <message>
      <source>The first card is on offer: take it or pass.</source>
      <translation>Karta otwierająca czeka: weź ją albo spasuj.</translation>
    </message>
    <message>
      <source>Everyone has passed this card, so draw from the stock.</source>
      <translation>Wszyscy spasowali, więc dobierz ze stosu zakrytego.</translation>
    </message>
    <message>
      <source>Only the first card of a hand can be passed, and only once.</source>
      <translation>Spasować można tylko przy karcie otwierającej i tylko raz.</translation>
    </message>
    <message>
      <source>The {card} is not in your hand.</source>
      <translation>Nie masz {card:gen} w ręku.</translation>
    </message>
    <message>
      <source>The {card} was just taken, so it cannot go back in this turn.</source>
      <translation>Nie wolno oddać {card:gen} w tym samym ruchu.</translation>
    </message>
    <message>
      <source>Those cards are neither a set nor a run.</source>
      <translation>To nie jest komplet ani sekwens.</translation>
    </message>
    <message>
      <source>The {card} can serve in one meld only.</source>
      <translation>{card:Nom} może być tylko w jednym układzie.</translation>
    </message>
    <message>
      <source>That knock misses by {miss}: your deadwood would be {deadwood}, and the limit is {limit}.</source>
      <translation>O {miss} za dużo, by pukać: wolne karty dadzą {deadwood}, a limit to {limit}.</translation>
    </message>
    <message>
      <source>This hand is gin only, and that knock misses by {miss}.</source>
      <translation>To rozdanie kończy tylko gin, a masz o {miss} za dużo.</translation>
    </message>
    <message>
      <source>Big Gin needs every card in a meld, and you miss by {miss}.</source>
      <translation>Wielki gin wymaga wszystkich kart w układach, a zostaje ci {miss}.</translation>
    </message>
    <message>
      <source>That move needs a house rule which is off in this game.</source>
      <translation>Ten ruch wymaga zasady domowej, która jest w tej grze wyłączona.</translation>
    </message>
    <message>
      <source>Draw from the stock: everyone has passed the first card.</source>
      <translation>Dobierz ze stosu zakrytego: przy karcie otwierającej wszyscy spasowali.</translation>
    </message>
    <message>
      <source>Draw from the stock. The {card} does too little for you.</source>
      <translation>Dobierz ze stosu zakrytego: {card} niewiele ci daje.</translation>
    </message>
    <message>
      <source>Pass. The {card} does too little for you.</source>
      <translation>Spasuj: {card} niewiele ci daje.</translation>
    </message>
    <message>
      <source>Take the {card}. Then you can knock with deadwood {deadwood}.</source>
      <translation>Weź {card:acc}. Potem możesz zapukać z {deadwood} pkt w wolnych kartach.</translation>
    </message>
    <message>
      <source>Take the {card}: it goes into a meld.</source>
      <translation>Weź {card:acc}: ta karta wchodzi do układu.</translation>
    </message>
    <message>
      <source>Take the {card}. It makes no meld yet, but beats a blind draw.</source>
      <translation>Weź {card:acc}. Układu jeszcze nie daje, ale to lepsze niż w ciemno.</translation>
    </message>
    <message>
      <source>Knock now. Your deadwood is {deadwood}, and the limit is {limit}.</source>
      <translation>Pukaj teraz. Wolne karty dają {deadwood}, a limit to {limit}.</translation>
    </message>
    <message>
      <source>Discard the {card}. You could knock with deadwood {deadwood}, but waiting promises more.</source>
      <translation>Zrzuć {card:acc}. Możesz pukać z {deadwood} pkt, ale lepiej poczekać.</translation>
    </message>
    <message>
      <source>Discard the {card}. It counts {points}, and no loose card counts more.</source>
      <translation>Zrzuć {card:acc}. Liczy się za {points}, a żadna wolna karta nie liczy się wyżej.</translation>
    </message>
    <message>
      <source>Discard the {card}: the next player is less likely to want it.</source>
      <translation>Zrzuć {card:acc}: następny gracz raczej nie zechce tej karty.</translation>
    </message>
    <message>
      <source>Discard the {card}: played on many times, the hand went best without it.</source>
      <translation>Zrzuć {card:acc}: rozegrałem to wiele razy i tak szło najlepiej.</translation>
    </message>
    <message numerus="yes">
      <source>Discard the {card}: then %n unseen cards would let you knock. Discarding the {other} leaves {fewer}.</source>
      <translation>
        <numerusform>Zrzuć {card:acc}: wtedy zapukać pozwoli %n niewidoczna karta. Bez {other:gen} tylko {fewer}.</numerusform>
        <numerusform>Zrzuć {card:acc}: wtedy zapukać pozwolą %n niewidoczne karty. Bez {other:gen} tylko {fewer}.</numerusform>
        <numerusform>Zrzuć {card:acc}: wtedy zapukać pozwoli %n niewidocznych kart. Bez {other:gen} tylko {fewer}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Discard the {card}: then %n unseen cards would go into your melds. Discarding the {other} leaves {fewer}.</source>
      <translation>
        <numerusform>Zrzuć {card:acc}: wtedy do układów wejdzie %n niewidoczna karta. Bez {other:gen} tylko {fewer}.</numerusform>
        <numerusform>Zrzuć {card:acc}: wtedy do układów wejdą %n niewidoczne karty. Bez {other:gen} tylko {fewer}.</numerusform>
        <numerusform>Zrzuć {card:acc}: wtedy do układów wejdzie %n niewidocznych kart. Bez {other:gen} tylko {fewer}.</numerusform>
      </translation>
    </message>
    <message>
      <source>A void hand</source>
      <translation>Rozdanie nieważne</translation>
    </message>
    <message>
      <source>The knock wins</source>
      <translation>Pukanie wygrywa</translation>
    </message>
    <message>
      <source>Undercut!</source>
      <translation>Przelicytowanie!</translation>
    </message>
    <message>
      <source>Nothing can be laid off after gin.</source>
      <translation>Po ginie nie wolno dokładać.</translation>
    </message>
    <message>
      <source>No defender could undercut.</source>
      <translation>Nikt nie przelicytował.</translation>
    </message>
    <message>
      <source>The knocker pays for a knock that failed.</source>
      <translation>Za nieudane pukanie trzeba zapłacić.</translation>
    </message>
    <message>
      <source>You win the hand.</source>
      <translation>Wygrywasz rozdanie.</translation>
    </message>
    <message>
      <source>{name} wins the hand.</source>
      <translation>Rozdanie wygrywa {name}.</translation>
    </message>
    <message>
      <source>Penalty points</source>
      <translation>Punkty karne</translation>
    </message>
    <message>
      <source>penalty {total}</source>
      <translation>karne {total}</translation>
    </message>
    <message>
      <source>Only two cards remain in the stock, so nothing is written.</source>
      <translation>W stosie zakrytym zostały tylko dwie karty, więc nic się nie zapisuje.</translation>
    </message>
    <message>
      <source>The third new stock has run out, so nothing is written.</source>
      <translation>Skończył się trzeci nowy stos, więc nic się nie zapisuje.</translation>
    </message>
    <message>
      <source>The hand has gone on too long, so nothing is written.</source>
      <translation>Rozdanie trwało zbyt długo, więc nic się nie zapisuje.</translation>
    </message>
    <message>
      <source>void hand</source>
      <translation>rozdanie nieważne</translation>
    </message>
    <message>
      <source>Deadwood {deadwood}</source>
      <translation>Wolne karty {deadwood}</translation>
    </message>
    <message>
      <source>Undercuts with deadwood {deadwood}.</source>
      <translation>Przelicytowuje, mając {deadwood} pkt.</translation>
    </message>
    <message>
      <source>Knocks with deadwood {deadwood}.</source>
      <translation>Puka, mając {deadwood} pkt.</translation>
    </message>
    <message>
      <source>Deadwood {own} − the winner's {least} = {sum}</source>
      <translation>Wolne karty {own} − {least} zwycięzcy = {sum}</translation>
    </message>
    <message>
      <source>Deadwood {own} + {bonus} for gin = {sum}</source>
      <translation>Wolne karty {own} + {bonus} za gina = {sum}</translation>
    </message>
    <message>
      <source>Deadwood {own} − the winner's {least} + {bonus} for the undercut = {sum}</source>
      <translation>Wolne karty {own} − {least} zwycięzcy + {bonus} za przelicytowanie = {sum}</translation>
    </message>
    <message>
      <source>{sum}, doubled for spades: {total}</source>
      <translation>{sum}, podwójnie za piki: {total}</translation>
    </message>
    <message>
      <source>Good</source>
      <comment>grade</comment>
      <translation>Dobrze</translation>
    </message>
    <message>
      <source>Inaccuracy</source>
      <translation>Niedokładność</translation>
    </message>
    <message>
      <source>Mistake</source>
      <translation>Błąd</translation>
    </message>
    <message>
      <source>Blunder</source>
      <translation>Poważny błąd</translation>
    </message>
    <message>
      <source>Taking, where the stock was better</source>
      <translation>Zrzutka zamiast stosu</translation>
    </message>
    <message>
      <source>Leaving a useful discard</source>
      <translation>Pominięta dobra zrzutka</translation>
    </message>
    <message>
      <source>Giving up good draws</source>
      <translation>Utrata dobrych szans</translation>
    </message>
    <message>
      <source>Holding on to points</source>
      <translation>Trzymanie punktów w ręce</translation>
    </message>
    <message>
      <source>Feeding the next player</source>
      <translation>Prezent dla następnego gracza</translation>
    </message>
    <message>
      <source>The wrong discard</source>
      <translation>Zła zrzutka</translation>
    </message>
    <message>
      <source>Default rules</source>
      <translation>Zasady domyślne</translation>
    </message>
    <message>
      <source>{count} more</source>
      <translation>i jeszcze {count}</translation>
    </message>
    <message>
      <source>The game goes through the servers that you have chosen ({names}).</source>
      <translation>Gra idzie przez wybrane przez ciebie serwery ({names}).</translation>
    </message>
    <message>
      <source>The game goes through your chosen server and a public one of the Magic Wormhole project ({names}).</source>
      <translation>Gra idzie przez wybrany przez ciebie serwer i publiczny serwer projektu Magic Wormhole ({names}).</translation>
    </message>
    <message>
      <source>The game goes through the public servers of the Magic Wormhole project ({names}).</source>
      <translation>Gra idzie przez publiczne serwery projektu Magic Wormhole ({names}).</translation>
    </message>
    <message>
      <source>It is encrypted from end to end: they see your IP address, but no name, move or chat.</source>
      <translation>Jest szyfrowana na całej drodze: widzą twój adres IP, ale nie imiona, ruchy ani czat.</translation>
    </message>
    <message>
      <source>“{text}” does not name a server. It should look like {example}.</source>
      <translation>„{text}” to nie adres serwera. Powinien wyglądać tak: {example}</translation>
    </message>
    <message>
      <source>A new cloth: {name}</source>
      <translation>Nowe sukno: {name}</translation>
    </message>
    <message>
      <source>A new tile set: {name}</source>
      <translation>Nowe kostki: {name}</translation>
    </message>
    <message>
      <source>A new view: {name}</source>
      <translation>Nowy widok: {name}</translation>
    </message>
    <message>
      <source>Green</source>
      <comment>cloth</comment>
      <translation>Zielone</translation>
    </message>
    <message>
      <source>Blue</source>
      <comment>cloth</comment>
      <translation>Niebieskie</translation>
    </message>
    <message>
      <source>Wine</source>
      <comment>cloth</comment>
      <translation>Bordowe</translation>
    </message>
    <message>
      <source>Slate</source>
      <comment>cloth</comment>
      <translation>Grafitowe</translation>
    </message>
    <message>
      <source>Vineyard</source>
      <translation>Winnica</translation>
    </message>
    <message>
      <source>Kilim</source>
      <translation>Kilim</translation>
    </message>
    <message>
      <source>İznik</source>
      <translation>İznik</translation>
    </message>
    <message>
      <source>Night sky</source>
      <translation>Nocne niebo</translation>
    </message>
    <message>
      <source>Ivory</source>
      <translation>Kość słoniowa</translation>
    </message>
    <message>
      <source>Boxwood</source>
      <translation>Bukszpan</translation>
    </message>
    <message>
      <source>Porcelain</source>
      <translation>Porcelana</translation>
    </message>
    <message>
      <source>Mother-of-pearl</source>
      <translation>Masa perłowa</translation>
    </message>
    <message>
      <source>Dusk</source>
      <translation>Zmierzch</translation>
    </message>
    <message>
      <source>Clear morning</source>
      <translation>Pogodny poranek</translation>
    </message>
    <message>
      <source>Harvest moon</source>
      <translation>Księżyc żniwiarzy</translation>
    </message>
    <message>
      <source>Shooting stars</source>
      <translation>Spadające gwiazdy</translation>
    </message>
    <message>
      <source>Deal {number}</source>
      <translation>Rozdanie {number}</translation>
    </message>
    <message>
      <source>Time ran out, so your last turn was played for you.</source>
      <translation>Czas minął, więc ostatnia tura została rozegrana za ciebie.</translation>
    </message>
    <message>
      <source>{name} finishes</source>
      <comment>odds</comment>
      <translation>{name} kończy</translation>
    </message>
    <message>
      <source>Easy division</source>
      <translation>Dywizja łatwa</translation>
    </message>
    <message>
      <source>Medium division</source>
      <translation>Dywizja średnia</translation>
    </message>
    <message>
      <source>Hard division</source>
      <translation>Dywizja trudna</translation>
    </message>
    <message>
      <source>Master division</source>
      <translation>Dywizja mistrzów</translation>
    </message>
    <message>
      <source>Five short evenings a season, and four divisions to climb.</source>
      <translation>Pięć krótkich wieczorów w sezonie i cztery dywizje.</translation>
    </message>
    <message numerus="yes">
      <source>{place} after %n evenings</source>
      <translation>
        <numerusform>{place} po %n wieczorze</numerusform>
        <numerusform>{place} po %n wieczorach</numerusform>
        <numerusform>{place} po %n wieczorach</numerusform>
      </translation>
    </message>
    <message>
      <source>The last evening</source>
      <translation>Ostatni wieczór</translation>
    </message>
    <message>
      <source>Evening {number} of {count}</source>
      <translation>Wieczór {number} z {count}</translation>
    </message>
    <message numerus="yes">
      <source>%n league points</source>
      <translation>
        <numerusform>%n punkt ligowy</numerusform>
        <numerusform>%n punkty ligowe</numerusform>
        <numerusform>%n punktów ligowych</numerusform>
      </translation>
    </message>
    <message>
      <source>Champion of the village!</source>
      <translation>Mistrzostwo wsi!</translation>
    </message>
    <message>
      <source>Promoted!</source>
      <translation>Awans!</translation>
    </message>
    <message>
      <source>Down one division</source>
      <translation>Spadek o dywizję</translation>
    </message>
    <message>
      <source>You stay in this division</source>
      <translation>Zostajesz w tej dywizji</translation>
    </message>
    <message>
      <source>As it stands, you go up.</source>
      <translation>Na razie awansujesz.</translation>
    </message>
    <message>
      <source>As it stands, you go down.</source>
      <translation>Na razie spadasz.</translation>
    </message>
    <message>
      <source>As it stands, the title is yours.</source>
      <translation>Na razie tytuł jest twój.</translation>
    </message>
    <message>
      <source>You are level with the place that counts.</source>
      <translation>Masz tyle punktów, ile miejsce, o które grasz.</translation>
    </message>
    <message numerus="yes">
      <source>You are %n points from promotion.</source>
      <translation>
        <numerusform>Do awansu tracisz %n punkt.</numerusform>
        <numerusform>Do awansu tracisz %n punkty.</numerusform>
        <numerusform>Do awansu tracisz %n punktów.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>You are %n points behind the leader.</source>
      <translation>
        <numerusform>Do lidera tracisz %n punkt.</numerusform>
        <numerusform>Do lidera tracisz %n punkty.</numerusform>
        <numerusform>Do lidera tracisz %n punktów.</numerusform>
      </translation>
    </message>
    <message>
      <source>The first of the seven is champion of the village.</source>
      <translation>Pierwsze miejsce daje mistrzostwo wsi.</translation>
    </message>
    <message>
      <source>The first two of the seven go up a division.</source>
      <translation>Dwie najlepsze osoby z siedmiu awansują.</translation>
    </message>
    <message>
      <source>Your rating is above this division, so the first three go up.</source>
      <translation>Twój ranking jest powyżej tej dywizji, więc awansuje pierwsza trójka.</translation>
    </message>
    <message>
      <source>Your rating matches this division, so only the winner goes up.</source>
      <translation>Twój ranking odpowiada tej dywizji, więc awansuje tylko zwycięzca.</translation>
    </message>
    <message>
      <source>Your rating is below this division, so only the winner goes up.</source>
      <translation>Twój ranking jest poniżej tej dywizji, więc awansuje tylko zwycięzca.</translation>
    </message>
    <message>
      <source>That emptied the purse, so the house has refilled it for the lowest table.</source>
      <translation>Sakiewka opustoszała, więc dosypano do niej na najtańszy stół.</translation>
    </message>
    <message>
      <source>You won {amount} in your last game.</source>
      <translation>Ostatnia gra przyniosła ci {amount}.</translation>
    </message>
    <message>
      <source>You lost {amount} in your last game.</source>
      <translation>Ostatnia gra kosztowała cię {amount}.</translation>
    </message>
    <message>
      <source>Your last game for kush came out even.</source>
      <translation>Ostatnia gra wyszła na zero.</translation>
    </message>
    <message>
      <source>Anyone</source>
      <translation>Ktokolwiek</translation>
    </message>
    <message>
      <source>Whoever drops in this evening.</source>
      <translation>Kto akurat zajrzy dziś wieczorem.</translation>
    </message>
    <message>
      <source>Opponent {number}</source>
      <translation>Rywal {number}</translation>
    </message>
    <message>
      <source>Opponent</source>
      <translation>Rywal</translation>
    </message>
    <message>
      <source>Partner</source>
      <translation>Partner</translation>
    </message>
    <message>
      <source>{name} finishes</source>
      <translation>{name} kończy</translation>
    </message>
    <message>
      <source>From the hand, with the okey!</source>
      <translation>Z ręki, i to okeyem!</translation>
    </message>
    <message>
      <source>From the hand!</source>
      <translation>Z ręki!</translation>
    </message>
    <message>
      <source>With the okey!</source>
      <translation>Wyjście okeyem!</translation>
    </message>
    <message>
      <source>Victory!</source>
      <translation>Zwycięstwo!</translation>
    </message>
    <message>
      <source>Your new rank</source>
      <translation>Twój nowy tytuł</translation>
    </message>
    <message>
      <source>The key to the table</source>
      <translation>Klucz do stołu</translation>
    </message>
    <message>
      <source>The blue bead</source>
      <translation>Oko proroka</translation>
    </message>
    <message>
      <source>A hidden pearl</source>
      <translation>Ukryta perła</translation>
    </message>
    <message>
      <source>Finish from the hand.</source>
      <translation>Zakończ z ręki.</translation>
    </message>
    <message>
      <source>Cherry earrings</source>
      <translation>Wiśniowe kolczyki</translation>
    </message>
    <message>
      <source>A full jar</source>
      <translation>Pełny słoik</translation>
    </message>
    <message>
      <source>Open with 150 points or more.</source>
      <translation>Otwórz za co najmniej 150 punktów.</translation>
    </message>
    <message>
      <source>To the gram</source>
      <translation>Co do grama</translation>
    </message>
    <message>
      <source>Open with exactly 101 points.</source>
      <translation>Otwórz dokładnie za 101 punktów.</translation>
    </message>
    <message>
      <source>A thousand seeds</source>
      <translation>Tysiąc ziaren</translation>
    </message>
    <message>
      <source>Finish with two doublings at once.</source>
      <translation>Zakończ z dwoma podwojeniami naraz.</translation>
    </message>
    <message>
      <source>Highest opening</source>
      <translation>Najwyższe otwarcie</translation>
    </message>
    <message>
      <source>Most pairs in an opening</source>
      <translation>Najwięcej par w otwarciu</translation>
    </message>
    <message numerus="yes">
      <source>%n tiles</source>
      <translation>
        <numerusform>%n kostka</numerusform>
        <numerusform>%n kostki</numerusform>
        <numerusform>%n kostek</numerusform>
      </translation>
    </message>
    <message>
      <source>Take at a risk</source>
      <translation>Weź na ryzyko</translation>
    </message>
    <message>
      <source>To lay a meld, drag it here by the mark beneath it.</source>
      <translation>Aby wyłożyć układ, przeciągnij go tutaj za znacznik pod nim.</translation>
    </message>
    <message>
      <source>Swap for the okey</source>
      <translation>Wymień na okeya</translation>
    </message>
    <message>
      <source>Add as the {tile}</source>
      <translation>Dołóż jako {tile:acc}</translation>
    </message>
    <message>
      <source>Lay this meld</source>
      <translation>Wyłóż ten układ</translation>
    </message>
    <message>
      <source>Open with the melds on your rack</source>
      <translation>Otwórz układami ze stojaka</translation>
    </message>
    <message>
      <source>Opening</source>
      <comment>rules</comment>
      <translation>Otwarcie</translation>
    </message>
    <message>
      <source>Melds on the table</source>
      <translation>Układy na stole</translation>
    </message>
    <message>
      <source>The end of a deal</source>
      <translation>Koniec rozdania</translation>
    </message>
    <message>
      <source>This has no effect while swaps are off.</source>
      <translation>Nie działa, dopóki wymiana jest wyłączona.</translation>
    </message>
    <message>
      <source>Coffee-house 101</source>
      <translation>101 jak w kawiarni</translation>
    </message>
    <message>
      <source>Rising threshold</source>
      <translation>Rosnący próg</translation>
    </message>
    <message>
      <source>Rising threshold with partners</source>
      <translation>Rosnący próg w drużynach</translation>
    </message>
    <message>
      <source>Opposite seats add their scores. Each opens alone, and the finisher's partner writes only their discard penalties.</source>
      <translation>Siedzący naprzeciw sumują wyniki. Każdy otwiera sam, a partner kończącego zapisuje tylko swoje kary za zrzutki.</translation>
    </message>
    <message>
      <source>An opening must beat the deal's highest by one point, or by one pair. With partners, only the opponents' openings count.</source>
      <translation>Otwarcie musi przebić najwyższe w rozdaniu o punkt lub o parę. W grze drużynowej liczą się tylko otwarcia przeciwników.</translation>
    </message>
    <message>
      <source>Add on the opening turn</source>
      <translation>Dokładanie od razu</translation>
    </message>
    <message>
      <source>You may add and swap in the very turn in which you open.</source>
      <translation>Możesz dokładać i wymieniać już w tym ruchu, w którym otwierasz.</translation>
    </message>
    <message>
      <source>Pairs for all</source>
      <translation>Pary dla wszystkich</translation>
    </message>
    <message>
      <source>Once someone has opened with pairs, every opened player may lay pairs.</source>
      <translation>Gdy ktoś otworzy parami, pary może wykładać każdy, kto otworzył.</translation>
    </message>
    <message>
      <source>Group swap needs both colours</source>
      <translation>Wymiana w grupie wymaga obu kolorów</translation>
    </message>
    <message>
      <source>An okey leaves a group only when the group is then complete with four colours.</source>
      <translation>Okey opuszcza grupę tylko wtedy, gdy ma ona potem wszystkie cztery kolory.</translation>
    </message>
    <message>
      <source>Show the indicator</source>
      <translation>Pokazanie wskaźnika</translation>
    </message>
    <message>
      <source>Showing the indicator's twin on your first turn takes 101 off your score.</source>
      <translation>Pokazanie bliźniaka wskaźnika w pierwszym ruchu odejmuje 101 od twojego wyniku.</translation>
    </message>
    <message>
      <source>Length</source>
      <translation>Długość gry</translation>
    </message>
    <message>
      <source>A game has another number of deals than the usual 1, 3, 5 or 11.</source>
      <translation>Gra ma inną liczbę rozdań niż zwykłe 1, 3, 5 lub 11.</translation>
    </message>
    <message>
      <source>Threshold</source>
      <translation>Próg</translation>
    </message>
    <message>
      <source>The sum that an opening with runs and groups needs. Penalties stay as they are.</source>
      <translation>Suma potrzebna do otwarcia seriami i grupami. Kary się nie zmieniają.</translation>
    </message>
    <message>
      <source>Finish below the threshold</source>
      <translation>Koniec poniżej progu</translation>
    </message>
    <message>
      <source>Who lays 21 tiles at once in runs and groups finishes, whatever their sum.</source>
      <translation>Kto naraz wyłoży 21 kostek w seriach i grupach, kończy bez względu na ich sumę.</translation>
    </message>
    <message>
      <source>Take to open with pairs</source>
      <translation>Branie na otwarcie parami</translation>
    </message>
    <message>
      <source>A discard may also be taken to open with pairs. A feeding penalty is then twenty times its number.</source>
      <translation>Zrzutkę wolno wziąć także na otwarcie parami. Kara za podanie to wtedy dwudziestokrotność jej liczby.</translation>
    </message>
    <message>
      <source>Penalty for an unused take</source>
      <translation>Kara za niewykorzystaną zrzutkę</translation>
    </message>
    <message>
      <source>Any discard may be taken, but returning it unused costs 101.</source>
      <translation>Można wziąć każdą zrzutkę, ale oddanie jej bez użycia kosztuje 101.</translation>
    </message>
    <message>
      <source>Feeding penalty</source>
      <translation>Kara za podanie</translation>
    </message>
    <message>
      <source>If your discard is taken for an opening, you write ten times its number.</source>
      <translation>Jeśli ktoś otworzy dzięki twojej zrzutce, zapisujesz dziesięciokrotność jej liczby.</translation>
    </message>
    <message>
      <source>Free</source>
      <comment>swaps</comment>
      <translation>Swobodna</translation>
    </message>
    <message>
      <source>Use at once</source>
      <translation>Użyj od razu</translation>
    </message>
    <message>
      <source>Off</source>
      <comment>swaps</comment>
      <translation>Wyłączona</translation>
    </message>
    <message>
      <source>An okey that you swap off the table may stay on your rack.</source>
      <translation>Okey wymieniony ze stołu może zostać na twoim stojaku.</translation>
    </message>
    <message>
      <source>An okey that you swap off the table must go back on it in that turn.</source>
      <translation>Okey wymieniony ze stołu musi wrócić na stół w tym samym ruchu.</translation>
    </message>
    <message>
      <source>An okey on the table stays there: nobody may swap a tile for it.</source>
      <translation>Okey zostaje na stole: nikt nie może go wymienić.</translation>
    </message>
    <message>
      <source>A 1 may follow the 13 at the end of a run, and counts 14 there.</source>
      <translation>Na końcu serii po 13 może stać 1, która liczy się tam za 14.</translation>
    </message>
    <message>
      <source>Swaps</source>
      <translation>Wymiana okeya</translation>
    </message>
    <message>
      <source>An okey on the table is swapped freely, only to be used at once, or never.</source>
      <translation>Okeya ze stołu wymienia się swobodnie, tylko do użycia od razu albo wcale.</translation>
    </message>
    <message>
      <source>Two tiles a side</source>
      <translation>Dwie kostki z jednej strony</translation>
    </message>
    <message>
      <source>At most two tiles are added to one end of a run in a turn.</source>
      <translation>W jednym ruchu do jednego końca serii dokłada się najwyżej dwie kostki.</translation>
    </message>
    <message>
      <source>Pairs cannot add</source>
      <translation>Po parach bez dokładania</translation>
    </message>
    <message>
      <source>Who opened with pairs may not add to runs and groups.</source>
      <translation>Kto otworzył parami, nie dokłada do serii ani grup.</translation>
    </message>
    <message>
      <source>Empty stock voids the deal</source>
      <translation>Pusty stos unieważnia rozdanie</translation>
    </message>
    <message>
      <source>When the stock runs out, nothing is written and the tiles are dealt again.</source>
      <translation>Gdy stos się skończy, nic się nie zapisuje i rozdaje się od nowa.</translation>
    </message>
    <message>
      <source>Any one-turn finish doubles</source>
      <translation>Każde zakończenie w jednym ruchu podwaja</translation>
    </message>
    <message>
      <source>Opening and finishing in one turn doubles the scores, even if others have opened.</source>
      <translation>Otwarcie i zakończenie w jednym ruchu podwaja wyniki, nawet gdy inni już otworzyli.</translation>
    </message>
    <message>
      <source>A held okey is a flat 101</source>
      <translation>Okey w ręce to równo 101</translation>
    </message>
    <message>
      <source>An okey left with an opened player adds 101, which is never doubled.</source>
      <translation>Okey, który został graczowi po otwarciu, dodaje 101 i nigdy się nie podwaja.</translation>
    </message>
    <message>
      <source>Not opening is capped</source>
      <translation>Limit kary za brak otwarcia</translation>
    </message>
    <message>
      <source>Who did not open writes 404 at most, before discard penalties.</source>
      <translation>Kto nie otworzył, zapisuje najwyżej 404, nie licząc kar za zrzutki.</translation>
    </message>
    <message>
      <source>Deals opened</source>
      <translation>Rozdania z otwarciem</translation>
    </message>
    <message>
      <source>Opened with pairs</source>
      <translation>Otwarcia parami</translation>
    </message>
    <message>
      <source>Penalised discards</source>
      <translation>Karne zrzutki</translation>
    </message>
    <message>
      <source>A discard that cost 101</source>
      <translation>Zrzutka z karą 101</translation>
    </message>
    <message>
      <source>Not showing the indicator's twin</source>
      <translation>Niepokazanie bliźniaka wskaźnika</translation>
    </message>
    <message>
      <source>A missed finish</source>
      <translation>Przeoczone zakończenie</translation>
    </message>
    <message>
      <source>A missed opening</source>
      <translation>Przeoczone otwarcie</translation>
    </message>
    <message>
      <source>Opening too early</source>
      <translation>Za wczesne otwarcie</translation>
    </message>
    <message>
      <source>Poor use of an okey</source>
      <translation>Źle użyty okey</translation>
    </message>
    <message>
      <source>Laying the wrong tiles</source>
      <translation>Wyłożone złe kostki</translation>
    </message>
    <message>
      <source>You open</source>
      <comment>odds</comment>
      <translation>Ty otwierasz</translation>
    </message>
    <message>
      <source>101 Okey</source>
      <translation>Okey 101</translation>
    </message>
    <message>
      <source>4 players</source>
      <translation>4 graczy</translation>
    </message>
    <message numerus="yes">
      <source>With %n pairs</source>
      <translation>
        <numerusform>Z %n parą</numerusform>
        <numerusform>Z %n parami</numerusform>
        <numerusform>Z %n parami</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>With %n points</source>
      <translation>
        <numerusform>Za %n punkt</numerusform>
        <numerusform>Za %n punkty</numerusform>
        <numerusform>Za %n punktów</numerusform>
      </translation>
    </message>
    <message>
      <source>You open!</source>
      <translation>Otwierasz!</translation>
    </message>
    <message>
      <source>{name} writes {points}.</source>
      <translation>{name} zapisuje {points}.</translation>
    </message>
    <message>
      <source>A void deal</source>
      <translation>Rozdanie nieważne</translation>
    </message>
    <message>
      <source>The stock has run out, so nothing is written.</source>
      <translation>Stos się skończył, więc nic nie zapisujemy.</translation>
    </message>
    <message>
      <source>All four opened with pairs, so nothing is written.</source>
      <translation>Cała czwórka otworzyła parami, więc nic się nie zapisuje.</translation>
    </message>
    <message>
      <source>Nobody finished. Everyone writes what is left.</source>
      <translation>Nikt nie zakończył. Każdy zapisuje to, co mu zostało.</translation>
    </message>
    <message>
      <source>Your team writes {ours}, the other {theirs}.</source>
      <translation>Twoja drużyna zapisuje {ours}, druga {theirs}.</translation>
    </message>
    <message numerus="yes">
      <source>%n points in hand</source>
      <translation>
        <numerusform>%n punkt w ręce</numerusform>
        <numerusform>%n punkty w ręce</numerusform>
        <numerusform>%n punktów w ręce</numerusform>
      </translation>
    </message>
    <message>
      <source>Discard anyway (+101)</source>
      <translation>Zrzuć mimo to (+101)</translation>
    </message>
    <message>
      <source>Add it</source>
      <translation>Dołóż ją</translation>
    </message>
    <message>
      <source>That discard is penalised</source>
      <translation>Za tę zrzutkę jest kara</translation>
    </message>
    <message>
      <source>Open and finish</source>
      <translation>Otwórz i zakończ</translation>
    </message>
    <message>
      <source>Add all</source>
      <translation>Dołóż wszystko</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Cofnij</translation>
    </message>
    <message>
      <source>Return (+101)</source>
      <translation>Oddaj (+101)</translation>
    </message>
    <message>
      <source>Return</source>
      <translation>Oddaj</translation>
    </message>
    <message>
      <source>You could do better by adding or swapping first.</source>
      <translation>Lepiej najpierw dołożyć kostki albo wymienić okeya.</translation>
    </message>
    <message>
      <source>You have no new meld to lay.</source>
      <translation>Nie masz nowego układu do wyłożenia.</translation>
    </message>
    <message>
      <source>Draw first: that needs no hint. Ask me again when you have your tile.</source>
      <translation>Najpierw dobierz, do tego nie trzeba rady. Potem zapytaj znowu.</translation>
    </message>
    <message>
      <source>Lay the marked melds</source>
      <translation>Wyłóż zaznaczone układy</translation>
    </message>
    <message>
      <source>Open with the marked melds</source>
      <translation>Otwórz zaznaczonymi układami</translation>
    </message>
    <message numerus="yes">
      <source>%n pairs</source>
      <translation>
        <numerusform>%n para</numerusform>
        <numerusform>%n pary</numerusform>
        <numerusform>%n par</numerusform>
      </translation>
    </message>
    <message>
      <source>Lay   {total}</source>
      <translation>Wyłóż   {total}</translation>
    </message>
    <message>
      <source>Lay</source>
      <translation>Wyłóż</translation>
    </message>
    <message>
      <source>Open   {total}</source>
      <translation>Otwórz   {total}</translation>
    </message>
    <message>
      <source>You hold the indicator's twin: show it in this turn for −101.</source>
      <translation>Masz bliźniaka wskaźnika: pokaż go w tym ruchu, a zapiszesz −101.</translation>
    </message>
    <message>
      <source>Draw, or take the {tile}. A take that you cannot use costs 101.</source>
      <translation>Dobierz albo weź {tile:acc}. Niewykorzystana zrzutka kosztuje 101.</translation>
    </message>
    <message>
      <source>Your turn: draw from the stock.</source>
      <translation>Twój ruch: dobierz ze stosu.</translation>
    </message>
    <message>
      <source>You can finish in this turn!</source>
      <translation>Możesz zakończyć w tym ruchu!</translation>
    </message>
    <message>
      <source>Put the {tile} on the table, or return it.</source>
      <translation>Wyłóż {tile:acc} albo oddaj kostkę.</translation>
    </message>
    <message>
      <source>Put the okey on the table, or undo the swap.</source>
      <translation>Połóż okeya na stole albo cofnij wymianę.</translation>
    </message>
    <message>
      <source>You can open! Then discard a tile.</source>
      <translation>Możesz otworzyć! Potem zrzuć kostkę.</translation>
    </message>
    <message>
      <source>Lay or add what you like, then discard a tile.</source>
      <translation>Wyłóż lub dołóż, co chcesz, potem zrzuć kostkę.</translation>
    </message>
    <message>
      <source>The stock is empty: after your discard the deal is void.</source>
      <translation>Stos jest pusty: po twojej zrzutce rozdanie będzie nieważne.</translation>
    </message>
    <message>
      <source>The stock is empty: your discard ends the deal.</source>
      <translation>Stos jest pusty: twoja zrzutka kończy rozdanie.</translation>
    </message>
    <message>
      <source>What will you lay?</source>
      <translation>Co wykładasz?</translation>
    </message>
    <message>
      <source>How will you open?</source>
      <translation>Jak otwierasz?</translation>
    </message>
    <message>
      <source>Best melds · {total}</source>
      <translation>Najlepsze układy · {total}</translation>
    </message>
    <message>
      <source>As on my rack · {total}</source>
      <translation>Jak na stojaku · {total}</translation>
    </message>
    <message>
      <source>The pairs on my rack</source>
      <translation>Pary ze stojaka</translation>
    </message>
    <message>
      <source>Leaves {points} in your hand.</source>
      <translation>W ręku zostanie {points}.</translation>
    </message>
    <message>
      <source>With pairs that counts double, and you can never take a discard.</source>
      <translation>Przy parach liczy się to podwójnie i nie wolno już brać zrzutek.</translation>
    </message>
    <message>
      <source>Discarding an okey costs 101.</source>
      <translation>Zrzucenie okeya kosztuje 101.</translation>
    </message>
    <message>
      <source>The {tile} fits a meld on the table, so discarding it costs 101.</source>
      <translation>{tile:Nom} pasuje do układu na stole, więc taka zrzutka kosztuje 101.</translation>
    </message>
    <message>
      <source>stay closed</source>
      <translation>nie otwieraj</translation>
    </message>
    <message numerus="yes">
      <source>add %n tiles</source>
      <translation>
        <numerusform>dołóż %n kostkę</numerusform>
        <numerusform>dołóż %n kostki</numerusform>
        <numerusform>dołóż %n kostek</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>You lay %n melds.</source>
      <translation>
        <numerusform>Wykładasz %n układ.</numerusform>
        <numerusform>Wykładasz %n układy.</numerusform>
        <numerusform>Wykładasz %n układów.</numerusform>
      </translation>
    </message>
    <message>
      <source>You open with pairs.</source>
      <translation>Otwierasz parami.</translation>
    </message>
    <message>
      <source>You open with {total}.</source>
      <translation>Otwierasz za {total}.</translation>
    </message>
    <message>
      <source>You add the {piece}.</source>
      <translation>Dokładasz {piece:acc}.</translation>
    </message>
    <message>
      <source>You swap the {piece} for an okey.</source>
      <translation>Wymieniasz {piece:acc} na okeya.</translation>
    </message>
    <message>
      <source>You take a move back.</source>
      <translation>Cofasz ruch.</translation>
    </message>
    <message>
      <source>return it</source>
      <translation>oddaj</translation>
    </message>
    <message numerus="yes">
      <source>lay %n tiles</source>
      <translation>
        <numerusform>wyłóż %n kostkę</numerusform>
        <numerusform>wyłóż %n kostki</numerusform>
        <numerusform>wyłóż %n kostek</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>open with %n pairs</source>
      <translation>
        <numerusform>otwórz %n parą</numerusform>
        <numerusform>otwórz %n parami</numerusform>
        <numerusform>otwórz %n parami</numerusform>
      </translation>
    </message>
    <message>
      <source>open with {total}</source>
      <translation>otwórz za {total}</translation>
    </message>
    <message>
      <source>add {piece}</source>
      <translation>dołóż {piece:acc}</translation>
    </message>
    <message>
      <source>swap {piece}</source>
      <translation>wymień {piece:acc}</translation>
    </message>
    <message>
      <source>take it back</source>
      <translation>cofnij</translation>
    </message>
    <message numerus="yes">
      <source>{name} is down to %n tiles.</source>
      <translation>
        <numerusform>{name} ma już tylko %n kostkę.</numerusform>
        <numerusform>{name} ma już tylko %n kostki.</numerusform>
        <numerusform>{name} ma już tylko %n kostek.</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} has opened</source>
      <translation>{name}: po otwarciu</translation>
    </message>
    <message>
      <source>You have opened</source>
      <translation>Jesteś po otwarciu</translation>
    </message>
    <message>
      <source>{name} has not opened yet</source>
      <translation>{name}: jeszcze bez otwarcia</translation>
    </message>
    <message numerus="yes">
      <source>Open here with {total} in runs and groups, or with %n pairs</source>
      <translation>
        <numerusform>Otwórz tutaj: {total} w seriach i grupach albo %n para</numerusform>
        <numerusform>Otwórz tutaj: {total} w seriach i grupach albo %n pary</numerusform>
        <numerusform>Otwórz tutaj: {total} w seriach i grupach albo %n par</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} shows the indicator's twin, for −101.</source>
      <translation>{name} pokazuje bliźniaka wskaźnika: −101.</translation>
    </message>
    <message>
      <source>{name} returns the tile, and writes 101.</source>
      <translation>{name} oddaje kostkę i zapisuje 101.</translation>
    </message>
    <message>
      <source>{name} opens with pairs.</source>
      <translation>{name} otwiera parami.</translation>
    </message>
    <message>
      <source>{name} opens with {total}.</source>
      <translation>{name} otwiera za {total}.</translation>
    </message>
    <message>
      <source>Feeding costs {points}.</source>
      <translation>Podanie kosztuje {points}.</translation>
    </message>
    <message numerus="yes">
      <source>{name} lays %n melds.</source>
      <translation>
        <numerusform>{name} wykłada %n układ.</numerusform>
        <numerusform>{name} wykłada %n układy.</numerusform>
        <numerusform>{name} wykłada %n układów.</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} adds the {tile}.</source>
      <translation>{name} dokłada {tile:acc}.</translation>
    </message>
    <message>
      <source>{name} swaps the {tile} for an okey.</source>
      <translation>{name} wymienia {tile:acc} na okeya.</translation>
    </message>
    <message>
      <source>{name} takes a move back.</source>
      <translation>{name} cofa ruch.</translation>
    </message>
    <message numerus="yes">
      <source>Opening needs %n pairs, and you have {total}.</source>
      <translation>
        <numerusform>Do otwarcia trzeba %n pary, a masz {total}.</numerusform>
        <numerusform>Do otwarcia trzeba %n par, a masz {total}.</numerusform>
        <numerusform>Do otwarcia trzeba %n par, a masz {total}.</numerusform>
      </translation>
    </message>
    <message>
      <source>After returning a tile you draw from the stock.</source>
      <translation>Po oddaniu kostki dobiera się ze stosu.</translation>
    </message>
    <message>
      <source>After opening with pairs you cannot take discards.</source>
      <translation>Po otwarciu parami nie wolno brać zrzutek.</translation>
    </message>
    <message>
      <source>You may take the {tile} only to open with it, and your melds would not reach {needed}.</source>
      <translation>{tile:Acc} wolno wziąć tylko na otwarcie, a twoje układy nie dadzą {needed}.</translation>
    </message>
    <message>
      <source>You may take the {tile} only to open with it, and you would have neither {needed} nor enough pairs.</source>
      <translation>{tile:Acc} wolno wziąć tylko na otwarcie, a nie masz ani {needed}, ani dość par.</translation>
    </message>
    <message>
      <source>You could not put the {tile} on the table in this turn.</source>
      <translation>{tile:Gen} nie da się wyłożyć w tym ruchu.</translation>
    </message>
    <message>
      <source>First put the {tile} on the table, or return it.</source>
      <translation>Najpierw wyłóż {tile:acc} albo oddaj kostkę.</translation>
    </message>
    <message>
      <source>Open with runs and groups that hold the {tile} you took.</source>
      <translation>Otwórz seriami i grupami, w których jest {tile}.</translation>
    </message>
    <message>
      <source>Your opening must hold the {tile} you took.</source>
      <translation>W otwarciu musi być wzięta kostka, czyli {tile}.</translation>
    </message>
    <message>
      <source>You have taken no tile in this turn.</source>
      <translation>W tym ruchu nie masz czego oddać.</translation>
    </message>
    <message>
      <source>You have put nothing on the table in this turn.</source>
      <translation>W tym ruchu nie masz czego cofnąć.</translation>
    </message>
    <message>
      <source>Keep one tile back for your discard.</source>
      <translation>Zostaw jedną kostkę do zrzucenia.</translation>
    </message>
    <message>
      <source>Pairs cannot be laid together with runs and groups.</source>
      <translation>Par nie wykłada się razem z seriami i grupami.</translation>
    </message>
    <message>
      <source>Opening needs {needed}, and these melds make {total}.</source>
      <translation>Do otwarcia trzeba {needed}, a te układy dają {total}.</translation>
    </message>
    <message>
      <source>You opened with runs and groups, so you cannot lay pairs.</source>
      <translation>Po otwarciu seriami i grupami nie wolno wykładać par.</translation>
    </message>
    <message>
      <source>You opened with pairs, so you can lay only pairs.</source>
      <translation>Po otwarciu parami wolno wykładać tylko pary.</translation>
    </message>
    <message>
      <source>You must open before you can add or swap.</source>
      <translation>Dokładać i wymieniać można dopiero po otwarciu.</translation>
    </message>
    <message>
      <source>You can add and swap from your next turn on.</source>
      <translation>Dokładać i wymieniać możesz od następnego ruchu.</translation>
    </message>
    <message>
      <source>That meld is not on the table.</source>
      <translation>Tego układu nie ma na stole.</translation>
    </message>
    <message>
      <source>The {tile} does not fit that meld.</source>
      <translation>{tile:Nom} nie pasuje do tego układu.</translation>
    </message>
    <message>
      <source>The {tile} is not the tile that this okey stands for.</source>
      <translation>Ten okey nie zastępuje {tile:gen}.</translation>
    </message>
    <message>
      <source>This table does not play that house rule.</source>
      <translation>Przy tym stole ta zasada nie obowiązuje.</translation>
    </message>
    <message>
      <source>At this table an okey that is laid stays where it is.</source>
      <translation>Przy tym stole wyłożony okey zostaje na miejscu.</translation>
    </message>
    <message>
      <source>At this table an okey leaves only a group of four.</source>
      <translation>Przy tym stole okeya bierze się tylko z grupy czterech kostek.</translation>
    </message>
    <message>
      <source>First put the okey on the table, or undo the swap.</source>
      <translation>Najpierw połóż okeya na stole albo cofnij wymianę.</translation>
    </message>
    <message>
      <source>At this table you cannot add after opening with pairs.</source>
      <translation>Przy tym stole po otwarciu parami nie wolno dokładać.</translation>
    </message>
    <message>
      <source>At this table one end of a run takes only two tiles in a turn.</source>
      <translation>Przy tym stole na jeden koniec serii dokłada się w ruchu najwyżej dwie kostki.</translation>
    </message>
    <message>
      <source>The twin can be shown once, in your first turn.</source>
      <translation>Bliźniaka pokazuje się raz, w pierwszym ruchu.</translation>
    </message>
    <message>
      <source>You need the indicator's twin, dealt or drawn.</source>
      <translation>Potrzebujesz bliźniaka wskaźnika, z rozdania albo ze stosu.</translation>
    </message>
    <message>
      <source>Draw: you could not use that discard.</source>
      <translation>Dobierz: tej zrzutki nie da się wykorzystać.</translation>
    </message>
    <message>
      <source>Draw: the stock promises more than the {tile}.</source>
      <translation>Dobierz: stos obiecuje więcej niż {tile}.</translation>
    </message>
    <message>
      <source>Take the {tile}: it opens you with {total}.</source>
      <translation>Weź {tile:acc}: otworzysz za {total}.</translation>
    </message>
    <message>
      <source>Take the {tile}: it opens you with pairs.</source>
      <translation>Weź {tile:acc}: otworzysz parami.</translation>
    </message>
    <message>
      <source>Take the {tile}: it goes straight on the table.</source>
      <translation>Weź {tile:acc}: ta kostka od razu trafi na stół.</translation>
    </message>
    <message>
      <source>Return the {tile}: it has nowhere to go now.</source>
      <translation>Oddaj {tile:acc}: nie ma już dla tej kostki miejsca.</translation>
    </message>
    <message>
      <source>Undo: the okey has nowhere to go now.</source>
      <translation>Cofnij: okeya nie ma teraz gdzie położyć.</translation>
    </message>
    <message>
      <source>Show the {tile} first: the indicator's twin takes 101 off your score.</source>
      <translation>Najpierw pokaż {tile:acc}: bliźniak wskaźnika odejmuje ci 101.</translation>
    </message>
    <message>
      <source>Play this: you finish, and your partner's hand counts nothing.</source>
      <translation>Zagraj tak: kończysz, a ręka partnera się nie liczy.</translation>
    </message>
    <message>
      <source>Play this: you can finish in this very turn.</source>
      <translation>Zagraj tak: zakończysz jeszcze w tym ruchu.</translation>
    </message>
    <message>
      <source>Open with these for {total}: staying closed costs 202.</source>
      <translation>Otwórz nimi za {total}: brak otwarcia kosztuje 202.</translation>
    </message>
    <message>
      <source>Open with your pairs: runs and groups are too far off.</source>
      <translation>Otwórz parami: do serii i grup za daleko.</translation>
    </message>
    <message>
      <source>Lay these: that is {points} less in your hand.</source>
      <translation>Wyłóż je: to o {points} mniej w ręku.</translation>
    </message>
    <message>
      <source>Add the {tile}: that is {points} less in your hand.</source>
      <translation>Dołóż {tile:acc}: to o {points} mniej w ręku.</translation>
    </message>
    <message>
      <source>Swap the {tile} for the okey: an okey fits anywhere.</source>
      <translation>Wymień {tile:acc} na okeya: okey pasuje wszędzie.</translation>
    </message>
    <message>
      <source>Keep the okey for now: it fills any gap, and finishing on it doubles.</source>
      <translation>Na razie zatrzymaj okeya: wypełni każdą lukę, a zakończenie nim podwaja wynik.</translation>
    </message>
    <message>
      <source>Discard the {tile}. You could open, but while you wait nobody can add to your melds.</source>
      <translation>Zrzuć {tile:acc}. Możesz otworzyć, ale póki czekasz, nikt nie dołoży do twoich układów.</translation>
    </message>
    <message>
      <source>Discard the {tile}: played on many times, the deal went best without it.</source>
      <translation>Zrzuć {tile:acc}: rozegrałem to wiele razy i bez niej szło najlepiej.</translation>
    </message>
    <message>
      <source>Discard the {tile}: nothing in your rack goes with it.</source>
      <translation>Zrzuć {tile:acc}: nic na stojaku do niej nie pasuje.</translation>
    </message>
    <message>
      <source>Discard the {tile}: left in hand it would cost you {points}.</source>
      <translation>Zrzuć {tile:acc}: w ręku kosztowałaby cię {points}.</translation>
    </message>
    <message>
      <source>Discard the {tile}: your neighbour is unlikely to want it.</source>
      <translation>Zrzuć {tile:acc}: sąsiad raczej jej nie zechce.</translation>
    </message>
    <message>
      <source>Discard the {tile}: it costs 101, but nothing does less harm.</source>
      <translation>Zrzuć {tile:acc}: kosztuje 101, ale to najmniejsze zło.</translation>
    </message>
    <message numerus="yes">
      <source>Keep %n tiles back that could go down: they can wait, and give the others no room.</source>
      <translation>
        <numerusform>Zatrzymaj %n kostkę, choć można ją wyłożyć: nie ma pośpiechu, a inni nie zyskają miejsca.</numerusform>
        <numerusform>Zatrzymaj %n kostki, choć można je wyłożyć: nie ma pośpiechu, a inni nie zyskają miejsca.</numerusform>
        <numerusform>Zatrzymaj %n kostek, choć można je wyłożyć: nie ma pośpiechu, a inni nie zyskają miejsca.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Discard the {tile}: then %n unseen tiles would add to your melds. Discarding the {other} leaves {fewer}.</source>
      <translation>
        <numerusform>Zrzuć {tile:acc}: wtedy układy powiększy %n niewidoczna kostka. Bez {other:gen} tylko {fewer}.</numerusform>
        <numerusform>Zrzuć {tile:acc}: wtedy układy powiększą %n niewidoczne kostki. Bez {other:gen} tylko {fewer}.</numerusform>
        <numerusform>Zrzuć {tile:acc}: wtedy układy powiększy %n niewidocznych kostek. Bez {other:gen} tylko {fewer}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Discard the {tile}: you keep %n pairs, and pairs open too. Discarding the {other} leaves {fewer}.</source>
      <translation>
        <numerusform>Zrzuć {tile:acc}: masz %n parę, a parami też się otwiera. Bez {other:gen} tylko {fewer}.</numerusform>
        <numerusform>Zrzuć {tile:acc}: masz %n pary, a parami też się otwiera. Bez {other:gen} tylko {fewer}.</numerusform>
        <numerusform>Zrzuć {tile:acc}: masz %n par, a parami też się otwiera. Bez {other:gen} tylko {fewer}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Discard the {tile}: then any of %n unseen tiles would open you.</source>
      <translation>
        <numerusform>Zrzuć {tile:acc}: wtedy otwarcie da ci %n niewidoczna kostka.</numerusform>
        <numerusform>Zrzuć {tile:acc}: wtedy otwarcie da ci każda z %n niewidocznych.</numerusform>
        <numerusform>Zrzuć {tile:acc}: wtedy otwarcie da ci każda z %n niewidocznych.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Discard the {tile}: %n unseen tiles would open you next turn. Discarding the {other} leaves {fewer}.</source>
      <translation>
        <numerusform>Zrzuć {tile:acc}: w następnej turze otwarcie da %n niewidoczna kostka. Bez {other:gen} tylko {fewer}.</numerusform>
        <numerusform>Zrzuć {tile:acc}: w następnej turze otwarcie dadzą %n niewidoczne kostki. Bez {other:gen} tylko {fewer}.</numerusform>
        <numerusform>Zrzuć {tile:acc}: w następnej turze otwarcie da %n niewidocznych kostek. Bez {other:gen} tylko {fewer}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Discard the {tile}: then any of %n unseen tiles would let you finish.</source>
      <translation>
        <numerusform>Zrzuć {tile:acc}: wtedy skończyć pozwoli %n niewidoczna kostka.</numerusform>
        <numerusform>Zrzuć {tile:acc}: wtedy skończyć pozwolą %n niewidoczne kostki.</numerusform>
        <numerusform>Zrzuć {tile:acc}: wtedy skończyć pozwoli %n niewidocznych kostek.</numerusform>
      </translation>
    </message>
    <message>
      <source>Finished with the okey: everything doubles.</source>
      <translation>Koniec okeyem: wszystko podwójnie.</translation>
    </message>
    <message>
      <source>Finished with pairs: everything doubles.</source>
      <translation>Koniec z parami: wszystko podwójnie.</translation>
    </message>
    <message>
      <source>Finished from the hand: everything doubles.</source>
      <translation>Koniec z ręki: wszystko podwójnie.</translation>
    </message>
    <message>
      <source>void deal</source>
      <translation>rozdanie nieważne</translation>
    </message>
    <message>
      <source>finished: {points}</source>
      <translation>wyjście: {points}</translation>
    </message>
    <message>
      <source>partner finished: 0</source>
      <translation>partner skończył: 0</translation>
    </message>
    <message>
      <source>not opened: {points}</source>
      <translation>bez otwarcia: {points}</translation>
    </message>
    <message>
      <source>doubled for pairs</source>
      <translation>podwójnie za pary</translation>
    </message>
    <message>
      <source>doubled</source>
      <translation>podwójnie</translation>
    </message>
    <message>
      <source>times {factor}</source>
      <translation>razy {factor}</translation>
    </message>
    <message>
      <source>capped at {points}</source>
      <translation>najwyżej {points}</translation>
    </message>
    <message>
      <source>+{points} for okeys held</source>
      <translation>+{points} za okeya w ręce</translation>
    </message>
    <message numerus="yes">
      <source>+{points} for %n bad discards</source>
      <translation>
        <numerusform>+{points} za %n karną zrzutkę</numerusform>
        <numerusform>+{points} za %n karne zrzutki</numerusform>
        <numerusform>+{points} za %n karnych zrzutek</numerusform>
      </translation>
    </message>
    <message>
      <source>+{points} for returning</source>
      <translation>+{points} za oddanie</translation>
    </message>
    <message>
      <source>+{points} for feeding</source>
      <translation>+{points} za podanie</translation>
    </message>
    <message>
      <source>{points} for showing</source>
      <translation>{points} za pokazanie</translation>
    </message>
    <message>
      <source>Own table</source>
      <translation>Własna tabela</translation>
    </message>
    <message>
      <source>Off</source>
      <translation>Nie</translation>
    </message>
    <message>
      <source>On</source>
      <translation>Tak</translation>
    </message>
    <message>
      <source>Stock</source>
      <comment>tiles</comment>
      <translation>Stos</translation>
    </message>
    <message>
      <source>Discards</source>
      <translation>Zrzutki</translation>
    </message>
    <message>
      <source>Next deal</source>
      <translation>Następne rozdanie</translation>
    </message>
    <message>
      <source>Turn the okey over</source>
      <translation>Odwróć okeya</translation>
    </message>
    <message>
      <source>Your rack</source>
      <translation>Twój stojak</translation>
    </message>
    <message>
      <source>Runs</source>
      <translation>Serie</translation>
    </message>
    <message>
      <source>Pairs</source>
      <translation>Pary</translation>
    </message>
    <message>
      <source>From first to last. A dimmed tile was taken.</source>
      <translation>Od pierwszej do ostatniej. Przygaszone kostki ktoś wziął.</translation>
    </message>
    <message>
      <source>Undo the sort</source>
      <translation>Cofnij sortowanie</translation>
    </message>
    <message>
      <source>face down</source>
      <translation>zakryte</translation>
    </message>
    <message>
      <source>One moment: the host has not answered yet.</source>
      <translation>Chwileczkę: gospodarz jeszcze nie odpowiedział.</translation>
    </message>
    <message>
      <source>The Master advises you on your own turn.</source>
      <translation>Mistrz doradza tylko w twoim ruchu.</translation>
    </message>
    <message>
      <source>The Master has given all three hints of this game.</source>
      <translation>Mistrz dał już wszystkie trzy rady w tej grze.</translation>
    </message>
    <message>
      <source>House rules</source>
      <translation>Zasady domowe</translation>
    </message>
    <message>
      <source>Give up the seat</source>
      <translation>Oddaj miejsce</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Zamknij</translation>
    </message>
    <message>
      <source>Not ready after all</source>
      <translation>Jeszcze chwila</translation>
    </message>
    <message>
      <source>Ready</source>
      <translation>Gramy</translation>
    </message>
    <message>
      <source>The sums</source>
      <translation>Rozliczenie</translation>
    </message>
    <message>
      <source>Notebook</source>
      <translation>Notes</translation>
    </message>
    <message>
      <source>Shuffled by the host's computer. A browser cannot check it; guests in the app can.</source>
      <translation>Tasował komputer gospodarza. Przeglądarka tego nie sprawdzi; goście w aplikacji mogą.</translation>
    </message>
    <message>
      <source>Look at the table</source>
      <translation>Spójrz na stół</translation>
    </message>
    <message>
      <source>Final places</source>
      <translation>Wyniki końcowe</translation>
    </message>
    <message>
      <source>Standings</source>
      <translation>Tabela</translation>
    </message>
    <message>
      <source>Another game</source>
      <translation>Jeszcze jedna gra</translation>
    </message>
    <message>
      <source>Next game</source>
      <translation>Następna gra</translation>
    </message>
    <message numerus="yes">
      <source>Ask the Master · %n left</source>
      <translation>
        <numerusform>Zapytaj Mistrza · %n</numerusform>
        <numerusform>Zapytaj Mistrza · %n</numerusform>
        <numerusform>Zapytaj Mistrza · %n</numerusform>
      </translation>
    </message>
    <message>
      <source>Waiting for: {names}</source>
      <translation>Czekamy na: {names}</translation>
    </message>
    <message>
      <source>The Master is thinking.</source>
      <translation>Mistrz myśli.</translation>
    </message>
    <message>
      <source>You were away when the hand ended, and so have left this game.</source>
      <translation>Na końcu rozdania nie było cię przy stole, więc ta gra toczy się bez ciebie.</translation>
    </message>
    <message>
      <source>Out of time: {name}. The turn is played for them.</source>
      <translation>Koniec czasu: {name}. Ruch jest wykonywany automatycznie.</translation>
    </message>
    <message>
      <source>Ready, and waiting for you: {names}</source>
      <translation>Gotowi, czekają na ciebie: {names}</translation>
    </message>
    <message>
      <source>Team {number}</source>
      <translation>Drużyna {number}</translation>
    </message>
    <message>
      <source>Open seat</source>
      <translation>Wolne miejsce</translation>
    </message>
    <message>
      <source>The game goes on when everybody is back. Missing: {names}</source>
      <translation>Gra ruszy, gdy wszyscy wrócą. Brakuje: {names}</translation>
    </message>
    <message>
      <source>You are dealt in again with the next game.</source>
      <translation>Od następnej gry znów dostaniesz karty.</translation>
    </message>
    <message>
      <source>The game starts when everybody is ready</source>
      <translation>Gra ruszy, gdy wszyscy będą gotowi</translation>
    </message>
    <message>
      <source>Waiting for the seats to be filled.</source>
      <translation>Czekamy na zajęcie wszystkich miejsc.</translation>
    </message>
    <message>
      <source>This table plays by the default rules.</source>
      <translation>Przy tym stole gra się według zasad domyślnych.</translation>
    </message>
    <message>
      <source>Everything else is played by the default rules.</source>
      <translation>Reszta toczy się według zasad domyślnych.</translation>
    </message>
    <message>
      <source>Nothing is written until the first deal ends.</source>
      <translation>Zapis pojawi się po pierwszym rozdaniu.</translation>
    </message>
    <message>
      <source>Points left</source>
      <translation>Zostało</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>Razem</translation>
    </message>
    <message>
      <source>Computer: {level}</source>
      <translation>Komputer: {level}</translation>
    </message>
    <message>
      <source>Not connected</source>
      <translation>Brak połączenia</translation>
    </message>
    <message>
      <source>At the table</source>
      <translation>Przy stole</translation>
    </message>
    <message>
      <source>Ready</source>
      <comment>state</comment>
      <translation>Przy stole</translation>
    </message>
    <message>
      <source>Not ready yet</source>
      <translation>Jeszcze się szykuje</translation>
    </message>
    <message>
      <source>Join a table</source>
      <translation>Dołącz do stołu</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Imię</translation>
    </message>
    <message>
      <source>Type a name first.</source>
      <translation>Najpierw wpisz imię.</translation>
    </message>
    <message>
      <source>Portrait</source>
      <translation>Portret</translation>
    </message>
    <message>
      <source>Portrait {number}</source>
      <translation>Portret {number}</translation>
    </message>
    <message>
      <source>Code</source>
      <translation>Kod</translation>
    </message>
    <message>
      <source>Join</source>
      <translation>Dołącz</translation>
    </message>
    <message>
      <source>Watch</source>
      <comment>a game, without a seat</comment>
      <translation>Oglądaj</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Język</translation>
    </message>
    <message>
      <source>Menu</source>
      <translation>Menu</translation>
    </message>
    <message>
      <source>Leave the table</source>
      <translation>Odejdź od stołu</translation>
    </message>
    <message>
      <source>Chime on my turn</source>
      <translation>Dzwonek, gdy moja kolej</translation>
    </message>
    <message>
      <source>Chat</source>
      <translation>Czat</translation>
    </message>
    <message>
      <source>Nobody has said anything yet.</source>
      <translation>Na razie wszyscy milczą.</translation>
    </message>
    <message>
      <source>Say something</source>
      <translation>Napisz coś</translation>
    </message>
    <message>
      <source>Send</source>
      <translation>Wyślij</translation>
    </message>
    <message>
      <source>Clock</source>
      <translation>Zegar</translation>
    </message>
    <message>
      <source>Time bank</source>
      <translation>Bank czasu</translation>
    </message>
    <message>
      <source>Ten seconds left!</source>
      <translation>Zostało dziesięć sekund!</translation>
    </message>
    <message>
      <source>The link to the host is lost. Trying again…</source>
      <translation>Zerwane połączenie z gospodarzem. Próbujemy ponownie…</translation>
    </message>
    <message>
      <source>The host's table is closed. You will be back in as soon as it opens.</source>
      <translation>Stół gospodarza jest zamknięty. Wrócisz, gdy tylko się otworzy.</translation>
    </message>
    <message>
      <source>empty slot</source>
      <translation>puste miejsce</translation>
    </message>
    <message>
      <source>Whole meld</source>
      <translation>Cały układ</translation>
    </message>
    <message>
      <source>Move left</source>
      <translation>Przesuń w lewo</translation>
    </message>
    <message>
      <source>Move right</source>
      <translation>Przesuń w prawo</translation>
    </message>
    <message>
      <source>Take the card back</source>
      <translation>Cofnij kartę</translation>
    </message>
    <message>
      <source>Choose where it goes.</source>
      <translation>Wybierz, gdzie położyć.</translation>
    </message>
    <message>
      <source>on turn</source>
      <translation>ma ruch</translation>
    </message>
    <message>
      <source>new</source>
      <comment>a marked piece</comment>
      <translation>nowa</translation>
    </message>
    <message>
      <source>advised</source>
      <comment>a marked piece</comment>
      <translation>polecana</translation>
    </message>
    <message>
      <source>gone</source>
      <comment>a marked piece</comment>
      <translation>zabrana</translation>
    </message>
    <message>
      <source>can be swapped for an okey</source>
      <translation>można wymienić na okeya</translation>
    </message>
    <message>
      <source>fits a meld</source>
      <translation>pasuje do układu</translation>
    </message>
    <message>
      <source>Easy</source>
      <translation>Łatwy</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>Średni</translation>
    </message>
    <message>
      <source>Hard</source>
      <translation>Trudny</translation>
    </message>
    <message>
      <source>Master</source>
      <comment>level</comment>
      <translation>Mistrz</translation>
    </message>
    <message>
      <source>1st</source>
      <translation>1.</translation>
    </message>
    <message>
      <source>2nd</source>
      <translation>2.</translation>
    </message>
    <message>
      <source>3rd</source>
      <translation>3.</translation>
    </message>
    <message>
      <source>{place}th</source>
      <translation>{place}.</translation>
    </message>
    <message>
      <source>Kerem</source>
      <translation>Kerem</translation>
    </message>
    <message>
      <source>Leyla</source>
      <translation>Leyla</translation>
    </message>
    <message>
      <source>Deniz</source>
      <translation>Deniz</translation>
    </message>
    <message>
      <source>Selin</source>
      <translation>Selin</translation>
    </message>
    <message>
      <source>Orhan</source>
      <translation>Orhan</translation>
    </message>
    <message>
      <source>Aylin</source>
      <translation>Aylin</translation>
    </message>
    <message>
      <source>Emre</source>
      <translation>Emre</translation>
    </message>
    <message>
      <source>Defne</source>
      <translation>Defne</translation>
    </message>
    <message>
      <source>Yusuf</source>
      <translation>Yusuf</translation>
    </message>
    <message>
      <source>Melek</source>
      <translation>Melek</translation>
    </message>
    <message>
      <source>Ozan</source>
      <translation>Ozan</translation>
    </message>
    <message>
      <source>Up and away</source>
      <translation>W chmury</translation>
    </message>
    <message>
      <source>Earn a Fantasy.</source>
      <translation>Zdobądź Fantazję.</translation>
    </message>
    <message>
      <source>Still dreaming</source>
      <translation>Sen trwa</translation>
    </message>
    <message>
      <source>Earn two Fantasies running.</source>
      <translation>Zdobądź dwie Fantazje z rzędu.</translation>
    </message>
    <message>
      <source>Full sail</source>
      <translation>Pod pełnymi żaglami</translation>
    </message>
    <message>
      <source>Win all three boxes against a live hand.</source>
      <translation>Wygraj wszystkie trzy rzędy z niespaloną ręką.</translation>
    </message>
    <message>
      <source>A heavy branch</source>
      <translation>Ciężka gałąź</translation>
    </message>
    <message>
      <source>Make four of a kind in a live hand.</source>
      <translation>Ułóż karetę w niespalonej ręce.</translation>
    </message>
    <message>
      <source>The family ring</source>
      <translation>Rodowy pierścień</translation>
    </message>
    <message>
      <source>Make a straight flush in a live hand.</source>
      <translation>Ułóż pokera w niespalonej ręce.</translation>
    </message>
    <message>
      <source>The golden pineapple</source>
      <translation>Złoty ananas</translation>
    </message>
    <message>
      <source>Earn 20 points of royalties in one hand.</source>
      <translation>Zdobądź 20 punktów premii w jednej ręce.</translation>
    </message>
    <message>
      <source>Most royalties in a hand</source>
      <translation>Najwięcej premii w jednej ręce</translation>
    </message>
    <message>
      <source>Fantasy</source>
      <translation>Fantazja</translation>
    </message>
    <message>
      <source>Dead hand</source>
      <translation>Spalona ręka</translation>
    </message>
    <message>
      <source>Fantasy if the hand lives</source>
      <translation>Fantazja, jeśli nie spalisz</translation>
    </message>
    <message>
      <source>points {points}</source>
      <translation>punkty {points}</translation>
    </message>
    <message>
      <source>out of kush</source>
      <translation>brak kush</translation>
    </message>
    <message>
      <source>Hand {number} of {count}</source>
      <translation>Rozdanie {number} z {count}</translation>
    </message>
    <message>
      <source>Fantasy hand</source>
      <translation>Fantazja</translation>
    </message>
    <message>
      <source>round {number} of {count}</source>
      <translation>runda {number} z {count}</translation>
    </message>
    <message>
      <source>Tournament</source>
      <translation>Turniej</translation>
    </message>
    <message>
      <source>A point: {amount}</source>
      <translation>Punkt: {amount}</translation>
    </message>
    <message>
      <source>Swap the two boxes</source>
      <translation>Zamień oba rzędy</translation>
    </message>
    <message>
      <source>Exchange the two cards</source>
      <translation>Zamień obie karty</translation>
    </message>
    <message>
      <source>There is no room for that in this box.</source>
      <translation>W tym rzędzie nie ma na to miejsca.</translation>
    </message>
    <message>
      <source>Royalties</source>
      <translation>Premie</translation>
    </message>
    <message>
      <source>This has no effect while Fantasy is off.</source>
      <translation>Nie działa, dopóki Fantazja jest wyłączona.</translation>
    </message>
    <message>
      <source>This has no effect unless Fantasy is progressive.</source>
      <translation>Działa tylko przy Fantazji progresywnej.</translation>
    </message>
    <message>
      <source>Progressive Pineapple</source>
      <translation>Ananas progresywny</translation>
    </message>
    <message>
      <source>No Fantasy</source>
      <translation>Bez Fantazji</translation>
    </message>
    <message>
      <source>Bottom pays most</source>
      <translation>Dół płaci więcej</translation>
    </message>
    <message>
      <source>Classic</source>
      <comment>Fantasy</comment>
      <translation>Klasyczna</translation>
    </message>
    <message>
      <source>Progressive</source>
      <translation>Progresywna</translation>
    </message>
    <message>
      <source>Off</source>
      <comment>Fantasy</comment>
      <translation>Brak</translation>
    </message>
    <message>
      <source>Queens or better on top earn a hand of 14 cards.</source>
      <translation>Para dam lub więcej na górze daje rozdanie z 14 kartami.</translation>
    </message>
    <message>
      <source>Queens earn 14 cards, kings 15, aces 16, three of a kind 17.</source>
      <translation>Damy dają 14 kart, króle 15, asy 16, trójka 17.</translation>
    </message>
    <message>
      <source>Every hand is played in five rounds.</source>
      <translation>Każde rozdanie ma pięć rund.</translation>
    </message>
    <message>
      <source>A strong top box earns an extra hand, with all its cards dealt at once.</source>
      <translation>Mocny górny rząd daje dodatkowe rozdanie, w którym wszystkie karty dostaje się naraz.</translation>
    </message>
    <message>
      <source>The middle repeats</source>
      <translation>Powtórka za środkowy rząd</translation>
    </message>
    <message>
      <source>In Fantasy, a full house or better in the middle also earns another.</source>
      <translation>W Fantazji ful lub lepszy układ w środkowym rzędzie też daje następną.</translation>
    </message>
    <message>
      <source>A repeat keeps its cards</source>
      <translation>Powtórka z tą samą liczbą kart</translation>
    </message>
    <message>
      <source>A repeated Fantasy has as many cards as the one before it.</source>
      <translation>Powtórzona Fantazja ma tyle kart, ile poprzednia.</translation>
    </message>
    <message>
      <source>The dealer stays</source>
      <translation>Rozdający zostaje</translation>
    </message>
    <message>
      <source>The deal does not move on for a Fantasy hand.</source>
      <translation>W rozdaniu z Fantazją rozdający się nie zmienia.</translation>
    </message>
    <message>
      <source>Standard</source>
      <translation>Standardowe</translation>
    </message>
    <message>
      <source>The middle box pays twice as much as the bottom.</source>
      <translation>Środkowy rząd płaci dwa razy tyle co dolny.</translation>
    </message>
    <message>
      <source>The bottom box pays twice as much as the middle.</source>
      <translation>Dolny rząd płaci dwa razy tyle co środkowy.</translation>
    </message>
    <message>
      <source>A strong box collects the points in the table from each opponent.</source>
      <translation>Mocny rząd zbiera od każdego przeciwnika punkty według tabeli.</translation>
    </message>
    <message>
      <source>Fantasy earned</source>
      <translation>Zdobyte Fantazje</translation>
    </message>
    <message>
      <source>Dead hands</source>
      <translation>Spalone ręce</translation>
    </message>
    <message>
      <source>All three boxes won</source>
      <translation>Wszystkie trzy rzędy</translation>
    </message>
    <message>
      <source>Royalties a hand</source>
      <translation>Premie na rozdanie</translation>
    </message>
    <message>
      <source>A needless dead hand</source>
      <translation>Niepotrzebnie spalona ręka</translation>
    </message>
    <message>
      <source>Too much risk</source>
      <translation>Za duże ryzyko</translation>
    </message>
    <message>
      <source>Too much caution</source>
      <translation>Za duża ostrożność</translation>
    </message>
    <message>
      <source>Cards in the wrong boxes</source>
      <translation>Karty w złych rzędach</translation>
    </message>
    <message>
      <source>A weaker Fantasy board</source>
      <translation>Słabszy układ Fantazji</translation>
    </message>
    <message>
      <source>Pineapple</source>
      <translation>Ananas</translation>
    </message>
    <message>
      <source>2 or 3 players, tournaments</source>
      <translation>2–3 graczy, turnieje</translation>
    </message>
    <message>
      <source>{score}, with Fantasy</source>
      <translation>{score}, z Fantazją</translation>
    </message>
    <message>
      <source>Fantasy still to be played</source>
      <translation>Nierozegrana Fantazja</translation>
    </message>
    <message>
      <source>Dead hand</source>
      <comment>odds</comment>
      <translation>Spalona ręka</translation>
    </message>
    <message>
      <source>Hand {number}</source>
      <translation>Rozdanie {number}</translation>
    </message>
    <message>
      <source>Time ran out. Cards that you had placed stayed; the rest went in as dealt.</source>
      <translation>Czas minął. Ułożone karty zostały, resztę dołożono w kolejności rozdania.</translation>
    </message>
    <message>
      <source>Showdown</source>
      <translation>Odkrycie kart</translation>
    </message>
    <message numerus="yes">
      <source>Fantasy with %n cards</source>
      <translation>
        <numerusform>Fantazja z %n kartą</numerusform>
        <numerusform>Fantazja z %n kartami</numerusform>
        <numerusform>Fantazja z %n kartami</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Next you get %n cards at once</source>
      <translation>
        <numerusform>Teraz dostaniesz %n kartę naraz</numerusform>
        <numerusform>Teraz dostaniesz %n karty naraz</numerusform>
        <numerusform>Teraz dostaniesz %n kart naraz</numerusform>
      </translation>
    </message>
    <message>
      <source>Fantasy!</source>
      <translation>Fantazja!</translation>
    </message>
    <message>
      <source>a tie</source>
      <translation>remis</translation>
    </message>
    <message>
      <source>In all: {name} {points}.</source>
      <translation>Razem: {name} {points}.</translation>
    </message>
    <message>
      <source>In all: even.</source>
      <translation>Razem: remis.</translation>
    </message>
    <message>
      <source>{payer} pays {payee} {amount}.</source>
      <translation>{payer} płaci {amount}, a dostaje je {payee}.</translation>
    </message>
    <message>
      <source>You pay {payee} {amount}.</source>
      <translation>Płacisz {amount}, a dostaje je {payee}.</translation>
    </message>
    <message>
      <source>{payer} pays you {amount}.</source>
      <translation>{payer} płaci ci {amount}.</translation>
    </message>
    <message>
      <source>Cards to place</source>
      <translation>Karty do położenia</translation>
    </message>
    <message>
      <source>To be discarded</source>
      <translation>Do zrzucenia</translation>
    </message>
    <message>
      <source>Unseen cards</source>
      <translation>Niewidoczne</translation>
    </message>
    <message>
      <source>Your boxes</source>
      <translation>Twoje rzędy</translation>
    </message>
    <message>
      <source>Confirm</source>
      <translation>Zatwierdź</translation>
    </message>
    <message>
      <source>Swap middle and bottom</source>
      <translation>Zamień środek z dołem</translation>
    </message>
    <message>
      <source>Confirm anyway</source>
      <translation>Zatwierdź mimo to</translation>
    </message>
    <message>
      <source>Move the cards</source>
      <translation>Przełóż karty</translation>
    </message>
    <message>
      <source>Paid by every opponent, unless your hand is dead.</source>
      <translation>Płaci je każdy rywal, o ile twoja ręka nie jest spalona.</translation>
    </message>
    <message>
      <source>Your discards</source>
      <translation>Twoje zrzutki</translation>
    </message>
    <message numerus="yes">
      <source>%n unseen cards</source>
      <translation>
        <numerusform>%n niewidoczna karta</numerusform>
        <numerusform>%n niewidoczne karty</numerusform>
        <numerusform>%n niewidocznych kart</numerusform>
      </translation>
    </message>
    <message>
      <source>royalty {points}</source>
      <translation>premia {points}</translation>
    </message>
    <message>
      <source>This hand is over.</source>
      <translation>To rozdanie już się skończyło.</translation>
    </message>
    <message>
      <source>Your Fantasy is dealt when the others have filled their boxes.</source>
      <translation>Dostaniesz Fantazję, gdy pozostali zapełnią rzędy.</translation>
    </message>
    <message>
      <source>{name} is placing cards.</source>
      <translation>{name} układa karty.</translation>
    </message>
    <message>
      <source>Put it in a glowing box.</source>
      <translation>Połóż w podświetlonym rzędzie.</translation>
    </message>
    <message>
      <source>Move the cards as you like, then confirm.</source>
      <translation>Przełóż karty, jak chcesz, i zatwierdź.</translation>
    </message>
    <message numerus="yes">
      <source>Fantasy! Place %n more cards. Tap several to move them together.</source>
      <translation>
        <numerusform>Fantazja! Połóż jeszcze %n kartę. Możesz zaznaczyć kilka naraz.</numerusform>
        <numerusform>Fantazja! Połóż jeszcze %n karty. Możesz zaznaczyć kilka naraz.</numerusform>
        <numerusform>Fantazja! Połóż jeszcze %n kart. Możesz zaznaczyć kilka naraz.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Fantasy! Place %n more cards. Click several to move them together.</source>
      <translation>
        <numerusform>Fantazja! Połóż jeszcze %n kartę. Możesz zaznaczyć kilka naraz.</numerusform>
        <numerusform>Fantazja! Połóż jeszcze %n karty. Możesz zaznaczyć kilka naraz.</numerusform>
        <numerusform>Fantazja! Połóż jeszcze %n kart. Możesz zaznaczyć kilka naraz.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Your turn: place %n cards.</source>
      <translation>
        <numerusform>Twój ruch: połóż %n kartę.</numerusform>
        <numerusform>Twój ruch: połóż %n karty.</numerusform>
        <numerusform>Twój ruch: połóż %n kart.</numerusform>
      </translation>
    </message>
    <message>
      <source>Placed like this, your boxes cannot end in order. Another placement could still live.</source>
      <translation>Przy takim ułożeniu rzędy nie zachowają kolejności. Inne może jeszcze uratować rękę.</translation>
    </message>
    <message>
      <source>This makes a dead hand</source>
      <translation>To spali rękę</translation>
    </message>
    <message>
      <source>Both hands are dead.</source>
      <translation>Obie ręce są spalone.</translation>
    </message>
    <message>
      <source>All three boxes: {name} +{bonus}.</source>
      <translation>Wszystkie trzy rzędy: {name} +{bonus}.</translation>
    </message>
    <message>
      <source>Royalties: {both}.</source>
      <translation>Premie: {both}.</translation>
    </message>
    <message>
      <source>You pay {amount}.</source>
      <translation>Płacisz {amount}.</translation>
    </message>
    <message>
      <source>{name} pays {amount}.</source>
      <translation>{name} płaci {amount}.</translation>
    </message>
    <message>
      <source>{due} were due, but a payment is capped by the smaller stack ({name}: {held}).</source>
      <translation>Należało się {due}, ale nie płaci się ponad mniejszy stack ({name}: {held}).</translation>
    </message>
    <message>
      <source>The whole sitting</source>
      <translation>Całe spotkanie</translation>
    </message>
    <message>
      <source>all games: {points}</source>
      <translation>wszystkie gry: {points}</translation>
    </message>
    <message numerus="yes">
      <source>%n buy-ins</source>
      <translation>
        <numerusform>%n wpisowe</numerusform>
        <numerusform>%n wpisowe</numerusform>
        <numerusform>%n wpisowych</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The others played %n more hands without you.</source>
      <translation>
        <numerusform>Pozostali rozegrali bez ciebie jeszcze %n rozdanie.</numerusform>
        <numerusform>Pozostali rozegrali bez ciebie jeszcze %n rozdania.</numerusform>
        <numerusform>Pozostali rozegrali bez ciebie jeszcze %n rozdań.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{name} places %n cards.</source>
      <translation>
        <numerusform>{name} układa %n kartę.</numerusform>
        <numerusform>{name} układa %n karty.</numerusform>
        <numerusform>{name} układa %n kart.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>You place %n cards.</source>
      <translation>
        <numerusform>Kładziesz %n kartę.</numerusform>
        <numerusform>Kładziesz %n karty.</numerusform>
        <numerusform>Kładziesz %n kart.</numerusform>
      </translation>
    </message>
    <message>
      <source>Top box</source>
      <translation>Górny rząd</translation>
    </message>
    <message>
      <source>Middle box</source>
      <translation>Środkowy rząd</translation>
    </message>
    <message>
      <source>Bottom box</source>
      <translation>Dolny rząd</translation>
    </message>
    <message>
      <source>High card</source>
      <translation>Wysoka karta</translation>
    </message>
    <message>
      <source>Pair</source>
      <comment>poker</comment>
      <translation>Para</translation>
    </message>
    <message>
      <source>Two pair</source>
      <translation>Dwie pary</translation>
    </message>
    <message>
      <source>Three of a kind</source>
      <translation>Trójka</translation>
    </message>
    <message>
      <source>Straight</source>
      <translation>Strit</translation>
    </message>
    <message>
      <source>Flush</source>
      <translation>Kolor</translation>
    </message>
    <message>
      <source>Full house</source>
      <translation>Ful</translation>
    </message>
    <message>
      <source>Four of a kind</source>
      <translation>Kareta</translation>
    </message>
    <message>
      <source>Straight flush</source>
      <translation>Poker</translation>
    </message>
    <message>
      <source>Royal flush</source>
      <translation>Poker królewski</translation>
    </message>
    <message>
      <source>{rank} high</source>
      <translation>Wysoka karta, {rank}</translation>
    </message>
    <message>
      <source>Pair of {ranks}</source>
      <translation>Para {ranks}</translation>
    </message>
    <message>
      <source>Two pair, {first} and {second}</source>
      <translation>Dwie pary, {first} i {second}</translation>
    </message>
    <message>
      <source>Three {ranks}</source>
      <translation>Trójka {ranks}</translation>
    </message>
    <message>
      <source>Straight to the {rank}</source>
      <translation>Strit do {rank:gen}</translation>
    </message>
    <message>
      <source>Flush to the {rank}</source>
      <translation>Kolor do {rank:gen}</translation>
    </message>
    <message>
      <source>Full house, {first} over {second}</source>
      <translation>Ful, {first} na {second}</translation>
    </message>
    <message>
      <source>Four {ranks}</source>
      <translation>Kareta {ranks}</translation>
    </message>
    <message>
      <source>Straight flush to the {rank}</source>
      <translation>Poker do {rank:gen}</translation>
    </message>
    <message>
      <source>two</source>
      <translation>dwójka</translation>
    </message>
    <message>
      <source>twos</source>
      <comment>a pair of</comment>
      <translation>dwójek</translation>
    </message>
    <message>
      <source>three</source>
      <translation>trójka</translation>
    </message>
    <message>
      <source>threes</source>
      <comment>a pair of</comment>
      <translation>trójek</translation>
    </message>
    <message>
      <source>four</source>
      <translation>czwórka</translation>
    </message>
    <message>
      <source>fours</source>
      <comment>a pair of</comment>
      <translation>czwórek</translation>
    </message>
    <message>
      <source>five</source>
      <translation>piątka</translation>
    </message>
    <message>
      <source>fives</source>
      <comment>a pair of</comment>
      <translation>piątek</translation>
    </message>
    <message>
      <source>six</source>
      <translation>szóstka</translation>
    </message>
    <message>
      <source>sixes</source>
      <comment>a pair of</comment>
      <translation>szóstek</translation>
    </message>
    <message>
      <source>seven</source>
      <translation>siódemka</translation>
    </message>
    <message>
      <source>sevens</source>
      <comment>a pair of</comment>
      <translation>siódemek</translation>
    </message>
    <message>
      <source>eight</source>
      <translation>ósemka</translation>
    </message>
    <message>
      <source>eights</source>
      <comment>a pair of</comment>
      <translation>ósemek</translation>
    </message>
    <message>
      <source>nine</source>
      <translation>dziewiątka</translation>
    </message>
    <message>
      <source>nines</source>
      <comment>a pair of</comment>
      <translation>dziewiątek</translation>
    </message>
    <message>
      <source>ten</source>
      <translation>dziesiątka</translation>
    </message>
    <message>
      <source>tens</source>
      <comment>a pair of</comment>
      <translation>dziesiątek</translation>
    </message>
    <message>
      <source>jacks</source>
      <comment>a pair of</comment>
      <translation>waletów</translation>
    </message>
    <message>
      <source>queens</source>
      <comment>a pair of</comment>
      <translation>dam</translation>
    </message>
    <message>
      <source>kings</source>
      <comment>a pair of</comment>
      <translation>króli</translation>
    </message>
    <message>
      <source>aces</source>
      <comment>a pair of</comment>
      <translation>asów</translation>
    </message>
    <message numerus="yes">
      <source>This turn takes %n cards, and you have placed {placed}.</source>
      <translation>
        <numerusform>W tym ruchu trzeba położyć %n kartę, a na razie masz {placed}.</numerusform>
        <numerusform>W tym ruchu trzeba położyć %n karty, a na razie masz {placed}.</numerusform>
        <numerusform>W tym ruchu trzeba położyć %n kart, a na razie masz {placed}.</numerusform>
      </translation>
    </message>
    <message>
      <source>Your boxes are full, and confirmed cards stay where they are.</source>
      <translation>Twoje rzędy są pełne, a zatwierdzone karty zostają na miejscu.</translation>
    </message>
    <message>
      <source>That card is not one of those to place.</source>
      <translation>To nie jest jedna z kart do położenia.</translation>
    </message>
    <message>
      <source>A card goes into one box only.</source>
      <translation>Karta trafia tylko do jednego rzędu.</translation>
    </message>
    <message numerus="yes">
      <source>Like this: it keeps a flush open, with %n unseen cards of that suit.</source>
      <translation>
        <numerusform>O tak: zostaje szansa na kolor, a pasuje do niego %n niewidoczna karta.</numerusform>
        <numerusform>O tak: zostaje szansa na kolor, a pasują do niego %n niewidoczne karty.</numerusform>
        <numerusform>O tak: zostaje szansa na kolor, a pasuje do niego %n niewidocznych kart.</numerusform>
      </translation>
    </message>
    <message>
      <source>Like this: it reaches Fantasy about {fantasy}% of the time, and lives {alive}%.</source>
      <translation>O tak: szansa na Fantazję to około {fantasy}%, a na ocalenie ręki {alive}%.</translation>
    </message>
    <message>
      <source>Like this: it lives about {alive}% of the time, and the other way {fewer}%.</source>
      <translation>O tak: szansa na ocalenie ręki to około {alive}%, a inaczej {fewer}%.</translation>
    </message>
    <message>
      <source>Like this: about {royalties} more in royalties on average, and it lives {alive}% of the time.</source>
      <translation>O tak: premia średnio wyższa o {royalties}, a szansa na ocalenie ręki to {alive}%.</translation>
    </message>
    <message>
      <source>Like this: it is the safest, and lives about {alive}% of the time.</source>
      <translation>O tak jest najbezpieczniej: szansa na ocalenie ręki to około {alive}%.</translation>
    </message>
    <message>
      <source>Like this: it lives about {alive}% of the time, and safer ways score less.</source>
      <translation>O tak: szansa na ocalenie to około {alive}%, a ostrożniej zdobędziesz mniej.</translation>
    </message>
    <message>
      <source>Like this: the hand lives, with {royalties} in royalties.</source>
      <translation>O tak: ręka ocalona, a premie dają {royalties}.</translation>
    </message>
    <message>
      <source>Like this: Fantasy, and {royalties} in royalties.</source>
      <translation>O tak: Fantazja, a do tego {royalties} w premiach.</translation>
    </message>
    <message>
      <source>Nothing can save this hand now. Better luck with the next.</source>
      <translation>Tej ręki nic już nie uratuje. Powodzenia w następnej.</translation>
    </message>
    <message>
      <source>Like this: Fantasy again, and {royalties} in royalties.</source>
      <translation>O tak: znów Fantazja, a do tego {royalties} w premiach.</translation>
    </message>
    <message>
      <source>Like this: it scores best, with {royalties} in royalties.</source>
      <translation>O tak: to daje najwięcej punktów, w tym {royalties} w premiach.</translation>
    </message>
    <message>
      <source>dead hand</source>
      <translation>spalona ręka</translation>
    </message>
    <message>
      <source>boxes {points}</source>
      <translation>rzędy {points}</translation>
    </message>
    <message>
      <source>all three {points}</source>
      <translation>wszystkie trzy {points}</translation>
    </message>
    <message>
      <source>royalties {points}</source>
      <translation>premie {points}</translation>
    </message>
    <message>
      <source>kush {amount}</source>
      <translation>kush {amount}</translation>
    </message>
    <message>
      <source>Into the top box</source>
      <translation>Do górnego rzędu</translation>
    </message>
    <message>
      <source>Into the middle box</source>
      <translation>Do środkowego rzędu</translation>
    </message>
    <message>
      <source>Into the bottom box</source>
      <translation>Do dolnego rzędu</translation>
    </message>
    <message numerus="yes">
      <source>%n games</source>
      <translation>
        <numerusform>%n gra</numerusform>
        <numerusform>%n gry</numerusform>
        <numerusform>%n gier</numerusform>
      </translation>
    </message>
    <message>
      <source>No end</source>
      <translation>Bez limitu</translation>
    </message>
    <message>
      <source>Buy-in: {amount}</source>
      <translation>Wpisowe: {amount}</translation>
    </message>
    <message>
      <source>Your team wins!</source>
      <translation>Twoja drużyna wygrywa!</translation>
    </message>
    <message>
      <source>The other team wins</source>
      <translation>Wygrywa druga drużyna</translation>
    </message>
    <message>
      <source>You share first place!</source>
      <translation>Dzielisz pierwsze miejsce!</translation>
    </message>
    <message>
      <source>You win!</source>
      <translation>Wygrywasz!</translation>
    </message>
    <message>
      <source>You take {place} place</source>
      <translation>Zajmujesz {place} miejsce</translation>
    </message>
    <message>
      <source>{place}, shared</source>
      <translation>{place} ex aequo</translation>
    </message>
    <message>
      <source>Deal {number} of {count}</source>
      <translation>Rozdanie {number} z {count}</translation>
    </message>
    <message numerus="yes">
      <source>%n kush</source>
      <translation>
        <numerusform>%n kush</numerusform>
        <numerusform>%n kush</numerusform>
        <numerusform>%n kush</numerusform>
      </translation>
    </message>
    <message>
      <source>Game {number}</source>
      <translation>Gra {number}</translation>
    </message>
    <message>
      <source>Game {number} of {count}</source>
      <translation>Gra {number} z {count}</translation>
    </message>
    <message>
      <source>Tournament, round {number}</source>
      <translation>Turniej, runda {number}</translation>
    </message>
    <message>
      <source>{deal} · you lead by {points}</source>
      <translation>{deal} · przewaga: {points}</translation>
    </message>
    <message>
      <source>{deal} · you trail by {points}</source>
      <translation>{deal} · strata: {points}</translation>
    </message>
    <message>
      <source>{limit} s + {bank} s</source>
      <translation>{limit} s + {bank} s</translation>
    </message>
    <message>
      <source>{name} is away from the table.</source>
      <translation>{name} jest poza stołem.</translation>
    </message>
    <message>
      <source>This is probably your last draw.</source>
      <translation>To pewnie twoje ostatnie dobranie.</translation>
    </message>
    <message>
      <source>On the way to Easy</source>
      <translation>W drodze do poziomu łatwego</translation>
    </message>
    <message>
      <source>As good as Easy</source>
      <translation>Na poziomie łatwym</translation>
    </message>
    <message>
      <source>Between Easy and Medium</source>
      <translation>Między łatwym a średnim</translation>
    </message>
    <message>
      <source>As good as Medium</source>
      <translation>Na poziomie średnim</translation>
    </message>
    <message>
      <source>Between Medium and Hard</source>
      <translation>Między średnim a trudnym</translation>
    </message>
    <message>
      <source>As good as Hard</source>
      <translation>Na poziomie trudnym</translation>
    </message>
    <message>
      <source>Between Hard and the Master</source>
      <translation>Między trudnym a Mistrzem</translation>
    </message>
    <message>
      <source>As good as the Master</source>
      <translation>Na poziomie Mistrza</translation>
    </message>
    <message>
      <source>No league game together yet</source>
      <translation>Jeszcze bez wspólnej gry w lidze</translation>
    </message>
    <message numerus="yes">
      <source>%n wins</source>
      <translation>
        <numerusform>%n wygrana</numerusform>
        <numerusform>%n wygrane</numerusform>
        <numerusform>%n wygranych</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n losses</source>
      <translation>
        <numerusform>%n porażka</numerusform>
        <numerusform>%n porażki</numerusform>
        <numerusform>%n porażek</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n draws</source>
      <translation>
        <numerusform>%n remis</numerusform>
        <numerusform>%n remisy</numerusform>
        <numerusform>%n remisów</numerusform>
      </translation>
    </message>
    <message>
      <source>You: {record}</source>
      <translation>Ty: {record}</translation>
    </message>
    <message>
      <source>Our first league game, dear! Have you eaten?</source>
      <translation>Nasza pierwsza gra w lidze! Może coś zjesz?</translation>
    </message>
    <message>
      <source>{mine}–{yours} to me. You would play better if you ate.</source>
      <translation>{mine}:{yours} dla mnie. Trzeba więcej jeść, skarbie.</translation>
    </message>
    <message>
      <source>{yours}–{mine} to you. And after all my börek!</source>
      <translation>{yours}:{mine} dla ciebie. I to po moich börekach!</translation>
    </message>
    <message>
      <source>{mine}–{yours}. Even, like two slices of cake.</source>
      <translation>{mine}:{yours}. Po równo, jak dwa kawałki ciasta.</translation>
    </message>
    <message>
      <source>I keep beating you, dear. Is the tea too weak?</source>
      <translation>Ciągle z tobą wygrywam. Herbata za słaba?</translation>
    </message>
    <message>
      <source>You again? I shall have to hide the sugar.</source>
      <translation>Znowu ty? Będę musiała schować cukier.</translation>
    </message>
    <message>
      <source>Never mind, dear. Take some cake home.</source>
      <translation>Nie martw się, skarbie. Weź ciasta do domu.</translation>
    </message>
    <message>
      <source>Well played! I was watching the teapot.</source>
      <translation>Brawo! Ja pilnowałam czajnika.</translation>
    </message>
    <message>
      <source>New on board? Hold on to something.</source>
      <translation>Pierwszy raz na pokładzie? Trzymaj się.</translation>
    </message>
    <message>
      <source>{mine}–{yours} to me, and that is no fisherman's tale.</source>
      <translation>{mine}:{yours} dla mnie i to nie rybacka bajka.</translation>
    </message>
    <message>
      <source>{yours}–{mine} to you. The tide always turns.</source>
      <translation>{yours}:{mine} dla ciebie. Wiatr jeszcze się odwróci.</translation>
    </message>
    <message>
      <source>{mine}–{yours}. Dead calm. I hate a calm.</source>
      <translation>{mine}:{yours}. Flauta. Nie znoszę flauty.</translation>
    </message>
    <message>
      <source>You swim into my net every time!</source>
      <translation>Za każdym razem wpadasz mi w sieci!</translation>
    </message>
    <message>
      <source>You are the one that keeps getting away.</source>
      <translation>Jesteś tą rybą, co wciąż mi się zrywa.</translation>
    </message>
    <message>
      <source>A fine catch! By morning it will be twice the size.</source>
      <translation>Piękny połów! Do rana urośnie dwa razy.</translation>
    </message>
    <message>
      <source>Empty nets. Do not tell the harbour.</source>
      <translation>Puste sieci. Tylko nie mów nikomu w porcie.</translation>
    </message>
    <message>
      <source>A new customer! The first scoop is free.</source>
      <translation>Nowy klient! Pierwsza gałka gratis.</translation>
    </message>
    <message>
      <source>{mine}–{yours} to Fehmi! Shall I put it on a sign?</source>
      <translation>{mine}:{yours} dla Fehmiego! Dać to na szyld?</translation>
    </message>
    <message>
      <source>{yours}–{mine} to you. It is all part of the show.</source>
      <translation>{yours}:{mine} dla ciebie. To część przedstawienia.</translation>
    </message>
    <message>
      <source>{mine}–{yours}. Half vanilla, half chocolate.</source>
      <translation>{mine}:{yours}. Pół waniliowe, pół czekoladowe.</translation>
    </message>
    <message>
      <source>You reach for the cone, and again it is gone!</source>
      <translation>Sięgasz po rożek, a jego znowu nie ma!</translation>
    </message>
    <message>
      <source>Again and again! I am melting over here.</source>
      <translation>Raz za razem! Już się topię.</translation>
    </message>
    <message>
      <source>Ring the bell! This one goes to Fehmi.</source>
      <translation>Dzwońcie! Ta gra dla Fehmiego.</translation>
    </message>
    <message>
      <source>You caught the cone! Nobody catches the cone.</source>
      <translation>Masz rożek! A przecież nikt go nie łapie.</translation>
    </message>
    <message>
      <source>I have ruled a fresh page for you.</source>
      <translation>Poliniowałem na tę okazję czystą stronę.</translation>
    </message>
    <message>
      <source>The register shows {mine}–{yours} in my favour.</source>
      <translation>W rejestrze stoi {mine}:{yours} na moją korzyść.</translation>
    </message>
    <message>
      <source>{yours}–{mine} in your favour. I have checked it twice.</source>
      <translation>{yours}:{mine} na moją niekorzyść. Sprawdziłem dwa razy.</translation>
    </message>
    <message>
      <source>{mine}–{yours}. The books balance.</source>
      <translation>{mine}:{yours}. Bilans się zgadza.</translation>
    </message>
    <message>
      <source>For our recent games I simply write “ditto”.</source>
      <translation>Przy ostatnich grach piszę po prostu „jak wyżej”.</translation>
    </message>
    <message>
      <source>So many in a row. I am preparing an appeal.</source>
      <translation>Tyle razy z rzędu. Przygotowuję odwołanie.</translation>
    </message>
    <message>
      <source>Entered, stamped and filed under my name.</source>
      <translation>Wpisane, opieczętowane i na moje nazwisko.</translation>
    </message>
    <message>
      <source>I record your win, with a steady hand.</source>
      <translation>Odnotowuję swoją porażkę pewną ręką.</translation>
    </message>
    <message>
      <source>You, in the league! I shall have to tell everyone.</source>
      <translation>Ty w lidze! Muszę wszystkim powiedzieć.</translation>
    </message>
    <message>
      <source>{mine}–{yours} to me. The coffee cup said so.</source>
      <translation>{mine}:{yours} dla mnie. Fusy tak mówiły.</translation>
    </message>
    <message>
      <source>{yours}–{mine} to you. Lucky at the table, you know…</source>
      <translation>{yours}:{mine} dla ciebie. Kto ma szczęście w grze…</translation>
    </message>
    <message>
      <source>{mine}–{yours}. What a well-matched pair we are!</source>
      <translation>{mine}:{yours}. Dobrana z nas para!</translation>
    </message>
    <message>
      <source>All these defeats! You must be very lucky in love.</source>
      <translation>Tyle porażek! Za to w miłości ci się wiedzie.</translation>
    </message>
    <message>
      <source>The whole village is talking about how you beat me.</source>
      <translation>Cała wieś gada o tym, jak mnie ogrywasz.</translation>
    </message>
    <message>
      <source>I shall tell only three or four people.</source>
      <translation>Powiem tylko trzem, czterem osobom.</translation>
    </message>
    <message>
      <source>I must have read the wrong cup.</source>
      <translation>Chyba wróżyłam z niewłaściwej filiżanki.</translation>
    </message>
    <message>
      <source>Sit down. I play only as hard as the table asks.</source>
      <translation>Siadaj. Gram tylko tak mocno, jak stół wymaga.</translation>
    </message>
    <message>
      <source>{mine}–{yours} to me. A young vine needs a few summers.</source>
      <translation>{mine}:{yours} dla mnie. Młoda winorośl potrzebuje czasu.</translation>
    </message>
    <message>
      <source>{yours}–{mine} to you. That is what a teacher hopes for.</source>
      <translation>{yours}:{mine} dla ciebie. O tym marzy nauczyciel.</translation>
    </message>
    <message>
      <source>{mine}–{yours}. Now it becomes interesting.</source>
      <translation>{mine}:{yours}. Teraz robi się ciekawie.</translation>
    </message>
    <message>
      <source>A dry spell. That is when roots grow deep.</source>
      <translation>Susza. Wtedy korzenie rosną najgłębiej.</translation>
    </message>
    <message>
      <source>Evening after evening. The vine is outgrowing its post.</source>
      <translation>Wieczór po wieczorze. Winorośl przerasta podporę.</translation>
    </message>
    <message>
      <source>Look at that game again. It has something to tell you.</source>
      <translation>Przejrzyj tę grę jeszcze raz. Coś ci podpowie.</translation>
    </message>
    <message>
      <source>Good. I shall think about that on the way home.</source>
      <translation>Dobrze. Pomyślę o tym w drodze do domu.</translation>
    </message>
    <message>
      <source>Good luck!</source>
      <translation>Powodzenia!</translation>
    </message>
    <message>
      <source>And to you!</source>
      <translation>Nawzajem!</translation>
    </message>
    <message>
      <source>Well played!</source>
      <translation>Dobre zagranie!</translation>
    </message>
    <message>
      <source>Thank you!</source>
      <translation>Dziękuję!</translation>
    </message>
    <message>
      <source>What luck you have!</source>
      <translation>Ale masz szczęście!</translation>
    </message>
    <message>
      <source>It is all skill.</source>
      <translation>To czysty kunszt.</translation>
    </message>
    <message>
      <source>Not my evening…</source>
      <translation>To nie mój wieczór…</translation>
    </message>
    <message>
      <source>Your turn will come.</source>
      <translation>Przyjdzie i twoja kolej.</translation>
    </message>
    <message>
      <source>Tea for everyone!</source>
      <translation>Herbata dla wszystkich!</translation>
    </message>
    <message>
      <source>Just what I needed!</source>
      <translation>Tego mi było trzeba!</translation>
    </message>
    <message>
      <source>The opponents' average score</source>
      <translation>Średni wynik rywali</translation>
    </message>
    <message>
      <source>Others' luck and play</source>
      <translation>Szczęście i gra innych</translation>
    </message>
    <message>
      <source>Score for the deal</source>
      <translation>Wynik rozdania</translation>
    </message>
    <message>
      <source>Partner and opponents</source>
      <translation>Partner i przeciwnicy</translation>
    </message>
    <message>
      <source>The other team's score</source>
      <translation>Wynik drugiej drużyny</translation>
    </message>
    <message>
      <source>The team's score</source>
      <translation>Wynik drużyny</translation>
    </message>
    <message>
      <source>Others, and time-outs</source>
      <translation>Inni i brak czasu</translation>
    </message>
    <message>
      <source>Before the deal</source>
      <translation>Przed rozdaniem</translation>
    </message>
    <message>
      <source>Luck of the deal</source>
      <translation>Szczęście w rozdaniu</translation>
    </message>
    <message>
      <source>Luck of the draws</source>
      <translation>Szczęście w doborze</translation>
    </message>
    <message>
      <source>Own choices</source>
      <translation>Własne wybory</translation>
    </message>
    <message>
      <source>{points} against the others</source>
      <translation>{points} wobec pozostałych</translation>
    </message>
    <message>
      <source>Result: {lead}</source>
      <translation>Wynik: {lead}</translation>
    </message>
    <message>
      <source>Expected: {lead}</source>
      <translation>Prognoza: {lead}</translation>
    </message>
    <message>
      <source>Back to the set</source>
      <translation>Odłóż do zestawu</translation>
    </message>
    <message>
      <source>You</source>
      <translation>Ty</translation>
    </message>
    <message>
      <source>Opponent</source>
      <comment>analysis board</comment>
      <translation>Przeciwnik</translation>
    </message>
    <message>
      <source>Next player</source>
      <translation>Następny gracz</translation>
    </message>
    <message>
      <source>Previous player</source>
      <translation>Poprzedni gracz</translation>
    </message>
    <message>
      <source>Player opposite</source>
      <translation>Gracz naprzeciwko</translation>
    </message>
    <message>
      <source>Your hand</source>
      <comment>tiles or cards</comment>
      <translation>Twoja ręka</translation>
    </message>
    <message>
      <source>Indicator</source>
      <translation>Wskaźnik</translation>
    </message>
    <message>
      <source>First upcard</source>
      <translation>Karta otwierająca</translation>
    </message>
    <message>
      <source>Taken and held</source>
      <translation>Wzięte odkryte</translation>
    </message>
    <message>
      <source>hidden card</source>
      <translation>zakryta karta</translation>
    </message>
    <message numerus="yes">
      <source>%n more pieces are needed here.</source>
      <translation>
        <numerusform>Brakuje tu %n sztuki.</numerusform>
        <numerusform>Brakuje tu %n sztuk.</numerusform>
        <numerusform>Brakuje tu %n sztuk.</numerusform>
      </translation>
    </message>
    <message>
      <source>Every turn leaves a discard.</source>
      <translation>Każda tura kończy się zrzutką.</translation>
    </message>
    <message numerus="yes">
      <source>There are %n pieces too many here.</source>
      <translation>
        <numerusform>Tu jest o %n sztukę za dużo.</numerusform>
        <numerusform>Tu jest o %n sztuki za dużo.</numerusform>
        <numerusform>Tu jest o %n sztuk za dużo.</numerusform>
      </translation>
    </message>
    <message>
      <source>Between moves a player has 5, 7, 9, 11 or 13 cards in the boxes, or none.</source>
      <translation>Między ruchami gracz ma w rzędach 5, 7, 9, 11 lub 13 kart albo żadnej.</translation>
    </message>
    <message>
      <source>The set has no more of this piece: {piece}.</source>
      <translation>W zestawie nie ma takich więcej: {piece}.</translation>
    </message>
    <message>
      <source>This piece cannot lie here: {piece}.</source>
      <translation>Tu nie może leżeć: {piece}.</translation>
    </message>
    <message>
      <source>Read from the left, these tiles are not whole runs, groups or pairs.</source>
      <translation>Czytane od lewej, te kostki nie tworzą całych serii, grup ani par.</translation>
    </message>
    <message>
      <source>These melds come to {total}, and an opening needs {needed}.</source>
      <translation>Te układy dają {total}, a do otwarcia trzeba {needed}.</translation>
    </message>
    <message numerus="yes">
      <source>An opening needs %n pairs.</source>
      <translation>
        <numerusform>Do otwarcia trzeba %n pary.</numerusform>
        <numerusform>Do otwarcia trzeba %n par.</numerusform>
        <numerusform>Do otwarcia trzeba %n par.</numerusform>
      </translation>
    </message>
    <message>
      <source>So many discards would have emptied the stock.</source>
      <translation>Przy tylu zrzutkach stos już by się skończył.</translation>
    </message>
    <message>
      <source>No order of legal moves leads to this table.</source>
      <translation>Żadne dozwolone ruchy nie prowadzą do takiej pozycji.</translation>
    </message>
    <message>
      <source>There is no such tile or card: {text}.</source>
      <translation>Nie ma takiej kostki ani karty: {text}.</translation>
    </message>
    <message>
      <source>Move {count} cannot be played: {text}.</source>
      <translation>Ruchu {count} nie da się wykonać: {text}.</translation>
    </message>
    <message>
      <source>Copy a position first, on this board or from a friend’s message.</source>
      <translation>Najpierw skopiuj pozycję z tego stołu albo z wiadomości od znajomego.</translation>
    </message>
    <message>
      <source>The text is cut short or has been changed. Copy the whole of it.</source>
      <translation>Tekst jest urwany albo zmieniony. Skopiuj go w całości.</translation>
    </message>
    <message>
      <source>A part of the position is missing, or is of the wrong kind.</source>
      <translation>Brakuje części pozycji albo jest źle zapisana.</translation>
    </message>
    <message>
      <source>It has a house rule that this Çardak does not know.</source>
      <translation>Zawiera zasadę domową, której ten Çardak nie zna.</translation>
    </message>
    <message>
      <source>Its pieces, seats and moves do not fit together.</source>
      <translation>Ręce, miejsca i ruchy do siebie nie pasują.</translation>
    </message>
    <message>
      <source>Best opening</source>
      <translation>Najlepsze otwarcie</translation>
    </message>
    <message>
      <source>Best melds</source>
      <translation>Najlepsze układy</translation>
    </message>
    <message>
      <source>Best Fantasy</source>
      <translation>Najlepsza Fantazja</translation>
    </message>
    <message numerus="yes">
      <source>The best runs and groups come to {total}. The hand has %n pairs.</source>
      <translation>
        <numerusform>Najlepsze serie i grupy dają {total}. W ręce jest %n para.</numerusform>
        <numerusform>Najlepsze serie i grupy dają {total}. W ręce są %n pary.</numerusform>
        <numerusform>Najlepsze serie i grupy dają {total}. W ręce jest %n par.</numerusform>
      </translation>
    </message>
    <message>
      <source>This hand can finish.</source>
      <translation>Tą ręką można skończyć.</translation>
    </message>
    <message numerus="yes">
      <source>The best melds leave %n tiles loose.</source>
      <translation>
        <numerusform>Poza najlepszymi układami zostaje %n kostka.</numerusform>
        <numerusform>Poza najlepszymi układami zostają %n kostki.</numerusform>
        <numerusform>Poza najlepszymi układami zostaje %n kostek.</numerusform>
      </translation>
    </message>
    <message>
      <source>After a discard, the least deadwood is {count}.</source>
      <translation>Po zrzutce wolne karty dają najmniej {count}.</translation>
    </message>
    <message>
      <source>The least deadwood is {count}.</source>
      <translation>Wolne karty dają najmniej {count}.</translation>
    </message>
    <message>
      <source>The most that this Fantasy pays in royalties is {count}.</source>
      <translation>Najwyższa premia w tej Fantazji to {count}.</translation>
    </message>
    <message>
      <source>No board stays in Fantasy.</source>
      <translation>Żadne ułożenie nie zostaje w Fantazji.</translation>
    </message>
    <message>
      <source>The best board that stays in it pays {count}.</source>
      <translation>Najlepsze ułożenie, które w niej zostaje, daje {count}.</translation>
    </message>
    <message>
      <source>out</source>
      <translation>poza grą</translation>
    </message>
    <message>
      <source>Leisurely</source>
      <comment>tournament</comment>
      <translation>Spokojny</translation>
    </message>
    <message>
      <source>Regular</source>
      <comment>tournament</comment>
      <translation>Zwykły</translation>
    </message>
    <message>
      <source>Turbo</source>
      <comment>tournament</comment>
      <translation>Turbo</translation>
    </message>
    <message>
      <source>The stake doubles every second round.</source>
      <translation>Stawka podwaja się co drugą rundę.</translation>
    </message>
    <message>
      <source>The stake doubles every round.</source>
      <translation>Stawka podwaja się co rundę.</translation>
    </message>
    <message>
      <source>The stake triples every round.</source>
      <translation>Stawka potraja się co rundę.</translation>
    </message>
    <message>
      <source>The arbour's cup</source>
      <translation>Puchar altany</translation>
    </message>
    <message>
      <source>The biggest watermelon</source>
      <translation>Największy arbuz</translation>
    </message>
    <message>
      <source>Fehmi's ice cream</source>
      <translation>Lody od Fehmiego</translation>
    </message>
    <message>
      <source>Final standings</source>
      <translation>Tabela końcowa</translation>
    </message>
    <message numerus="yes">
      <source>%n tables are still playing.</source>
      <translation>
        <numerusform>Gra jeszcze %n stół.</numerusform>
        <numerusform>Grają jeszcze %n stoły.</numerusform>
        <numerusform>Gra jeszcze %n stołów.</numerusform>
      </translation>
    </message>
    <message>
      <source>{name}'s discards</source>
      <translation>Zrzutki: {name}</translation>
    </message>
    <message>
      <source>Last draw</source>
      <translation>Ostatnia</translation>
    </message>
    <message>
      <source>Okey is {tile}</source>
      <translation>Okey: {tile}</translation>
    </message>
    <message>
      <source>yellow {number}</source>
      <translation>żółta {number}</translation>
    </message>
    <message>
      <source>blue {number}</source>
      <translation>niebieska {number}</translation>
    </message>
    <message>
      <source>black {number}</source>
      <translation>czarna {number}</translation>
    </message>
    <message>
      <source>red {number}</source>
      <translation>czerwona {number}</translation>
    </message>
    <message>
      <source>okey</source>
      <translation>okey</translation>
    </message>
    <message>
      <source>false joker</source>
      <translation>fałszywy joker</translation>
    </message>
    <message>
      <source>This okey stands for the {tile}.</source>
      <translation>Ten okey zastępuje {tile:acc}.</translation>
    </message>
    <message>
      <source>A false joker plays as the {tile}.</source>
      <translation>Fałszywy joker gra jako {tile}.</translation>
    </message>
    <message>
      <source>The okey is wild. On your rack, a right click turns it over.</source>
      <translation>Okey zastępuje każdą kostkę. Na stojaku odwrócisz go prawym przyciskiem.</translation>
    </message>
    <message>
      <source>{seen} of {copies} seen</source>
      <translation>widać {seen} z {copies}</translation>
    </message>
    <message>
      <source>First place: {names}</source>
      <translation>Pierwsze miejsce: {names}</translation>
    </message>
    <message>
      <source>To move: {names}</source>
      <translation>Ruch: {names}</translation>
    </message>
    <message>
      <source>Who plays?</source>
      <translation>Kto gra?</translation>
    </message>
    <message>
      <source>Level</source>
      <translation>Poziom</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>Gotowe</translation>
    </message>
    <message>
      <source>Keepsakes in the album open the ones that are greyed out.</source>
      <translation>Wyszarzone odblokujesz pamiątkami z albumu.</translation>
    </message>
    <message>
      <source>Cloths, tiles and views</source>
      <translation>Sukna, kostki i widoki</translation>
    </message>
    <message>
      <source>Cloth</source>
      <translation>Sukno</translation>
    </message>
    <message>
      <source>Tile set</source>
      <translation>Zestaw kostek</translation>
    </message>
    <message>
      <source>View from the arbour</source>
      <translation>Widok z altany</translation>
    </message>
    <message numerus="yes">
      <source>Up to %n characters.</source>
      <translation>
        <numerusform>Najwyżej %n znak.</numerusform>
        <numerusform>Najwyżej %n znaki.</numerusform>
        <numerusform>Najwyżej %n znaków.</numerusform>
      </translation>
    </message>
    <message>
      <source>New player</source>
      <translation>Nowy gracz</translation>
    </message>
    <message>
      <source>Name and portrait</source>
      <translation>Imię i portret</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>Dodaj</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Zapisz</translation>
    </message>
    <message>
      <source>Another player has this name.</source>
      <translation>To imię jest już zajęte.</translation>
    </message>
    <message>
      <source>Puzzles</source>
      <translation>Zadania</translation>
    </message>
    <message numerus="yes">
      <source>Puzzles · %n due</source>
      <translation>
        <numerusform>Zadania · czeka %n</numerusform>
        <numerusform>Zadania · czekają %n</numerusform>
        <numerusform>Zadania · czeka %n</numerusform>
      </translation>
    </message>
    <message>
      <source>Groups of rules</source>
      <translation>Grupy zasad</translation>
    </message>
    <message>
      <source>Back to the defaults</source>
      <translation>Przywróć domyślne</translation>
    </message>
    <message numerus="yes">
      <source>%n rules differ from the default.</source>
      <translation>
        <numerusform>Zmieniono %n zasadę.</numerusform>
        <numerusform>Zmieniono %n zasady.</numerusform>
        <numerusform>Zmieniono %n zasad.</numerusform>
      </translation>
    </message>
    <message>
      <source>These are the default rules.</source>
      <translation>To są zasady domyślne.</translation>
    </message>
    <message>
      <source>Name</source>
      <comment>of a preset</comment>
      <translation>Nazwa</translation>
    </message>
    <message>
      <source>Replace it</source>
      <comment>a preset</comment>
      <translation>Zastąp</translation>
    </message>
    <message>
      <source>Saving replaces your preset of this name.</source>
      <translation>Zapis zastąpi twój zestaw o tej nazwie.</translation>
    </message>
    <message>
      <source>Another preset has this name.</source>
      <translation>Inny zestaw ma już tę nazwę.</translation>
    </message>
    <message>
      <source>Type a name for the preset first.</source>
      <translation>Najpierw wpisz nazwę zestawu.</translation>
    </message>
    <message>
      <source>Rename…</source>
      <translation>Zmień nazwę…</translation>
    </message>
    <message>
      <source>Delete…</source>
      <translation>Usuń…</translation>
    </message>
    <message>
      <source>Presets</source>
      <translation>Zestawy zasad</translation>
    </message>
    <message>
      <source>Save as a preset…</source>
      <translation>Zapisz jako zestaw…</translation>
    </message>
    <message>
      <source>Import…</source>
      <translation>Importuj…</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>Eksportuj…</translation>
    </message>
    <message numerus="yes">
      <source>%n files are left out…</source>
      <translation>
        <numerusform>Pominięto %n plik…</numerusform>
        <numerusform>Pominięto %n pliki…</numerusform>
        <numerusform>Pominięto %n plików…</numerusform>
      </translation>
    </message>
    <message>
      <source>Save as a preset</source>
      <translation>Zapisz jako zestaw</translation>
    </message>
    <message>
      <source>Rename the preset</source>
      <translation>Zmień nazwę zestawu</translation>
    </message>
    <message>
      <source>Delete this preset: {name}?</source>
      <translation>Usunąć ten zestaw: {name}?</translation>
    </message>
    <message>
      <source>The rules that you have chosen stay as they are.</source>
      <translation>Wybrane zasady pozostaną bez zmian.</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Usuń</translation>
    </message>
    <message>
      <source>Import a preset</source>
      <translation>Importuj zestaw</translation>
    </message>
    <message>
      <source>OK</source>
      <translation>OK</translation>
    </message>
    <message>
      <source>A file could not be opened</source>
      <translation>Nie udało się otworzyć pliku</translation>
    </message>
    <message>
      <source>The preset could not be imported</source>
      <translation>Nie udało się zaimportować zestawu</translation>
    </message>
    <message>
      <source>Set up a game</source>
      <translation>Ustaw grę</translation>
    </message>
    <message>
      <source>It is among the presets of {title}, under House rules when you set up a game.</source>
      <translation>Jest wśród zestawów gry {title}: przy ustawianiu gry otwórz Zasady domowe.</translation>
    </message>
    <message>
      <source>Preset imported: {name}</source>
      <translation>Zaimportowano zestaw: {name}</translation>
    </message>
    <message>
      <source>Export the preset</source>
      <translation>Eksportuj zestaw</translation>
    </message>
    <message>
      <source>The preset could not be saved</source>
      <translation>Nie udało się zapisać zestawu</translation>
    </message>
    <message>
      <source>Anyone with Çardak can open this file to get the same rules.</source>
      <translation>Każdy, kto ma Çardak, otworzy ten plik i dostanie te same zasady.</translation>
    </message>
    <message>
      <source>The preset is exported</source>
      <translation>Zestaw wyeksportowany</translation>
    </message>
    <message>
      <source>This file holds no house rules.</source>
      <translation>Ten plik nie zawiera zasad domowych.</translation>
    </message>
    <message>
      <source>There is a mistake in the file.</source>
      <translation>W pliku jest błąd.</translation>
    </message>
    <message>
      <source>Games over the internet go through two Magic Wormhole servers. Leave a field empty for the public one. A host and their guests must meet at the same server.</source>
      <translation>Gry przez internet idą przez dwa serwery Magic Wormhole. Zostaw pole puste, aby użyć publicznego. Gospodarz i goście muszą spotkać się na tym samym serwerze.</translation>
    </message>
    <message>
      <source>Internet servers</source>
      <translation>Serwery internetowe</translation>
    </message>
    <message>
      <source>Where players meet (mailbox)</source>
      <translation>Gdzie spotykają się gracze (mailbox)</translation>
    </message>
    <message>
      <source>What carries the game (relay)</source>
      <translation>Którędy idzie gra (relay)</translation>
    </message>
    <message>
      <source>{variable} is set, and counts instead.</source>
      <translation>Zamiast tego pola obowiązuje zmienna {variable}</translation>
    </message>
    <message>
      <source>Your partner is the player opposite you.</source>
      <translation>Twój partner siedzi naprzeciw ciebie.</translation>
    </message>
    <message>
      <source>Change the rules…</source>
      <translation>Zmień zasady…</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Zacznij</translation>
    </message>
    <message>
      <source>Choose who plays…</source>
      <translation>Wybierz graczy…</translation>
    </message>
    <message>
      <source>Keep tiles with two ways to grow</source>
      <translation>Trzymaj kostki otwarte z obu stron</translation>
    </message>
    <message>
      <source>High tiles cost no more than low ones, so only ask how many tiles would help you. Look in the discards to see whether they are gone.</source>
      <translation>Wysokie kostki nie kosztują więcej niż niskie, więc liczy się tylko to, ile kostek ci pomoże. Sprawdź w zrzutkach, czy już nie zeszły.</translation>
    </message>
    <message>
      <source>Either of these makes a meld.</source>
      <translation>Każda z tych dwóch daje układ.</translation>
    </message>
    <message>
      <source>Only this one does.</source>
      <translation>Tu pasuje tylko ta jedna.</translation>
    </message>
    <message>
      <source>When to wait for the okey</source>
      <translation>Kiedy czekać na zakończenie okeyem</translation>
    </message>
    <message>
      <source>If your hand is complete and the okey only lengthens a meld, one more tile frees it and doubles your finish. Wait when many tiles would do and the deal is young. Finish at once when the stock is low, or when 2 points win you the game.</source>
      <translation>Jeśli ręka jest gotowa, a okey tylko wydłuża układ, jeszcze jedna kostka go uwolni i podwoi zakończenie. Czekaj, gdy pasuje wiele kostek, a rozdanie dopiero się zaczęło. Kończ od razu, gdy stos się wyczerpuje albo 2 punkty dają ci wygraną.</translation>
    </message>
    <message>
      <source>With any of these you can throw the okey.</source>
      <translation>Z każdą z tych kostek zakończysz okeyem.</translation>
    </message>
    <message>
      <source>When to go for pairs</source>
      <translation>Kiedy grać na pary</translation>
    </message>
    <message>
      <source>Pairs count double, but each single tile waits for just one twin. Go for them when you are dealt five or so, counting an okey as one.</source>
      <translation>Pary liczą się podwójnie, ale każda pojedyncza kostka czeka na jednego tylko bliźniaka. Graj na nie, gdy z rozdania masz ich około pięciu, licząc okeya za jedną.</translation>
    </message>
    <message numerus="yes">
      <source>%n pairs are still missing.</source>
      <translation>
        <numerusform>Brakuje jeszcze %n pary.</numerusform>
        <numerusform>Brakuje jeszcze %n par.</numerusform>
        <numerusform>Brakuje jeszcze %n par.</numerusform>
      </translation>
    </message>
    <message>
      <source>Do not feed the player on your right</source>
      <translation>Nie dokarmiaj gracza po prawej</translation>
    </message>
    <message>
      <source>Only that player can take your discard. Remember what they take, and hold back the tiles near it. What they have thrown away or passed over is usually safe.</source>
      <translation>Tylko ten gracz może wziąć twoją zrzutkę. Pamiętaj, co bierze, i wstrzymuj sąsiednie kostki. To, co zrzucił albo przepuścił, zwykle jest bezpieczne.</translation>
    </message>
    <message>
      <source>A take shows what you collect</source>
      <translation>Wzięta kostka zdradza, co zbierasz</translation>
    </message>
    <message>
      <source>Everybody sees the tile that you take. Take one that completes a meld; for less than that, a draw is often as good and tells nothing.</source>
      <translation>Wszyscy widzą, którą kostkę bierzesz. Bierz tę, która dopełnia układ; w innym razie dobranie ze stosu bywa równie dobre i niczego nie zdradza.</translation>
    </message>
    <message>
      <source>Drawing before showing</source>
      <translation>Dobieranie przed pokazaniem</translation>
    </message>
    <message>
      <source>Look at the indicator before your first move. Once you have drawn or taken, it is too late to show its twin.</source>
      <translation>Przed pierwszym ruchem spójrz na wskaźnik. Po dobraniu lub wzięciu kostki jest za późno, by pokazać bliźniaka.</translation>
    </message>
    <message>
      <source>Running on past the 1</source>
      <translation>Ciągnięcie serii za jedynkę</translation>
    </message>
    <message>
      <source>After the 13, the 1 ends the run. It cannot join the 13 to the 2.</source>
      <translation>Po 13 jedynka kończy serię. Nie łączy 13 z 2.</translation>
    </message>
    <message>
      <source>Nothing follows that 1.</source>
      <translation>Po tej jedynce nic już nie idzie.</translation>
    </message>
    <message>
      <source>The 1 follows the 13.</source>
      <translation>Po 13 idzie 1.</translation>
    </message>
    <message>
      <source>Taking the star for a joker</source>
      <translation>Gwiazdka brana za jokera</translation>
    </message>
    <message>
      <source>The wild tile is the okey, which has a golden face here. The star only fills in for the okey's own number.</source>
      <translation>Dowolną kostkę zastępuje okey, który tutaj jest złoty. Gwiazdka zajmuje tylko miejsce kostki, która została okeyem.</translation>
    </message>
    <message>
      <source>The false joker is a blue 10.</source>
      <translation>Fałszywy joker to niebieska 10.</translation>
    </message>
    <message>
      <source>Three colours.</source>
      <translation>Trzy kolory.</translation>
    </message>
    <message>
      <source>Making only threes</source>
      <translation>Układanie samych trójek</translation>
    </message>
    <message>
      <source>Four melds of three leave two tiles over, and two tiles are no meld. Fourteen tiles need two melds of four, or one of five.</source>
      <translation>Po czterech układach po trzy zostają dwie kostki, a to nie układ. Czternaście kostek wymaga dwóch układów po cztery albo jednego z pięciu.</translation>
    </message>
    <message>
      <source>Two tiles are loose.</source>
      <translation>Dwie kostki są wolne.</translation>
    </message>
    <message>
      <source>Discarding instead of finishing</source>
      <translation>Zrzutka zamiast zakończenia</translation>
    </message>
    <message>
      <source>The last tile goes on the indicator. On your own pile it is an ordinary discard, and the deal goes on.</source>
      <translation>Ostatnią kostkę kładzie się na wskaźniku. Na twoich zrzutkach to zwykła zrzutka i rozdanie trwa dalej.</translation>
    </message>
    <message>
      <source>Tiles and the deal</source>
      <translation>Kostki i rozdanie</translation>
    </message>
    <message>
      <source>Melds</source>
      <translation>Układy</translation>
    </message>
    <message>
      <source>A turn</source>
      <translation>Ruch</translation>
    </message>
    <message>
      <source>Finishing</source>
      <comment>chapter</comment>
      <translation>Zakończenie</translation>
    </message>
    <message>
      <source>Scoring</source>
      <translation>Punktacja</translation>
    </message>
    <message>
      <source>Worked scores</source>
      <translation>Przykłady punktacji</translation>
    </message>
    <message>
      <source>If you know 101</source>
      <translation>Różnice wobec 101</translation>
    </message>
    <message>
      <source>The aim</source>
      <translation>Cel gry</translation>
    </message>
    <message>
      <source>Be the first with all 14 tiles of your rack in runs and groups, or in seven pairs. Each finish takes points from the others, and the highest total wins.</source>
      <translation>Ułóż przed innymi wszystkie 14 kostek na stojaku w serie i grupy albo w siedem par. Każde zakończenie odbiera punkty pozostałym, a wygrywa ten, komu zostanie ich najwięcej.</translation>
    </message>
    <message>
      <source>The tiles</source>
      <translation>Kostki</translation>
    </message>
    <message>
      <source>There are 106: the numbers 1 to 13 in yellow, blue, black and red, twice each, and two false jokers with a star. Two to four people play, counter-clockwise.</source>
      <translation>Kostek jest 106: liczby od 1 do 13 w kolorze żółtym, niebieskim, czarnym i czerwonym, każda dwa razy, oraz dwa fałszywe jokery z gwiazdką. Grają od dwóch do czterech osób, przeciwnie do ruchu wskazówek zegara.</translation>
    </message>
    <message>
      <source>The deal</source>
      <translation>Rozdanie</translation>
    </message>
    <message>
      <source>The starter gets 15 tiles and the others 14. One tile is turned up as the indicator; a false joker is passed over and stays in the stock. With four players that leaves 48 tiles to draw. The first starter is chosen by chance, and the start moves on one seat with each deal.</source>
      <translation>Zaczynający dostaje 15 kostek, pozostali po 14. Jedną kostkę odkrywa się jako wskaźnik; fałszywego jokera pomija się i zostaje on w stosie. Przy czterech graczach do dobierania zostaje 48 kostek. Pierwszego zaczynającego wskazuje los, a potem zaczyna się po kolei.</translation>
    </message>
    <message>
      <source>Words that you will hear</source>
      <translation>Słowa, które usłyszysz</translation>
    </message>
    <message>
      <source>In Turkey this game is düz okey, plain Okey. The rack is the ıstaka, a tile is a taş, the indicator is the gösterge and a false joker a sahte okey. A meld is a per and a pair a çift. To finish with the okey is okey atmak, and to wait for that is okeye dönmek.</source>
      <translation>W Turcji ta gra to düz okey, czyli zwykły okey. Stojak to ıstaka, kostka to taş, wskaźnik to gösterge, a fałszywy joker to sahte okey. Układ to per, a para to çift. Zakończyć okeyem to okey atmak, a czekać na to – okeye dönmek.</translation>
    </message>
    <message>
      <source>Runs</source>
      <comment>melds</comment>
      <translation>Serie</translation>
    </message>
    <message>
      <source>A run is three or more numbers in a row, all of one colour. A 1 may come before the 2 or after the 13, where it ends the run.</source>
      <translation>Seria to trzy lub więcej kolejnych liczb jednego koloru. Jedynka może stać przed 2 albo po 13 i wtedy kończy serię.</translation>
    </message>
    <message>
      <source>One colour, in a row.</source>
      <translation>Jeden kolor, po kolei.</translation>
    </message>
    <message>
      <source>The colours are mixed.</source>
      <translation>Kolory są różne.</translation>
    </message>
    <message>
      <source>Pairs</source>
      <comment>melds</comment>
      <translation>Pary</translation>
    </message>
    <message>
      <source>A pair is two tiles of the same colour and number, or an okey with any tile. Pairs count only in a hand of seven pairs.</source>
      <translation>Para to dwie kostki o tym samym kolorze i liczbie albo okey z dowolną kostką. Pary liczą się tylko wtedy, gdy jest ich siedem.</translation>
    </message>
    <message>
      <source>Two tiles alike.</source>
      <translation>Dwie takie same kostki.</translation>
    </message>
    <message>
      <source>A tile and an okey.</source>
      <translation>Kostka i okey.</translation>
    </message>
    <message>
      <source>Two okeys are a pair.</source>
      <translation>Dwa okeye to też para.</translation>
    </message>
    <message>
      <source>Draw and discard</source>
      <translation>Dobierz i zrzuć</translation>
    </message>
    <message>
      <source>First draw from the stock, or take the last discard of the player on your left; the starter skips this on the first turn. Then discard one tile to your right, or finish. Nothing goes on the table before the end, and no discard is penalised.</source>
      <translation>Najpierw dobierz ze stosu albo weź ostatnią zrzutkę gracza z lewej; zaczynający pomija to w pierwszym ruchu. Potem zrzuć jedną kostkę na prawo albo zakończ. Do końca rozdania niczego się nie wykłada, a za zrzutki nie ma kar.</translation>
    </message>
    <message>
      <source>Taking a discard</source>
      <translation>Branie zrzutki</translation>
    </message>
    <message>
      <source>You may take any discard, and keep it as long as you like. You may not throw it away in the same turn, unless you hold its twin or finish with it.</source>
      <translation>Możesz wziąć każdą zrzutkę i trzymać ją, jak długo chcesz. Nie wolno jej zrzucić w tym samym ruchu, chyba że masz jej bliźniaka albo nią kończysz.</translation>
    </message>
    <message>
      <source>Showing the indicator's twin</source>
      <translation>Pokazanie bliźniaka wskaźnika</translation>
    </message>
    <message>
      <source>If you were dealt the indicator's twin, you may show it before you first draw or take; as the starter, before your first discard. The tile stays on your rack, and the others lose a point whoever wins the deal.</source>
      <translation>Jeśli masz z rozdania bliźniaka wskaźnika, możesz go pokazać, zanim pierwszy raz dobierzesz lub weźmiesz kostkę, a gdy zaczynasz – przed pierwszą zrzutką. Kostka zostaje na stojaku, a pozostali tracą po punkcie, ktokolwiek wygra rozdanie.</translation>
    </message>
    <message>
      <source>Each of the others loses {figure}.</source>
      <translation>Pozostali tracą po {figure}.</translation>
    </message>
    <message>
      <source>The colour must match too.</source>
      <translation>Kolor też musi się zgadzać.</translation>
    </message>
    <message>
      <source>When the stock is empty</source>
      <translation>Gdy stos się skończy</translation>
    </message>
    <message>
      <source>The next player may take the last discard, but only to finish. Otherwise they pass, and the deal ends with no winner. So does a deal that reaches 400 turns.</source>
      <translation>Następny gracz może wziąć ostatnią zrzutkę, ale tylko po to, by zakończyć. Inaczej pasuje i rozdanie kończy się bez zwycięzcy. Tak samo kończy się rozdanie, które dojdzie do 400 ruchów.</translation>
    </message>
    <message>
      <source>With runs and groups</source>
      <translation>Seriami i grupami</translation>
    </message>
    <message>
      <source>When 14 of your 15 tiles are in runs and groups, put the last one on the indicator. Your rack turns round for all to see. The table refuses a false finish, at no cost, and says what is loose.</source>
      <translation>Gdy 14 z 15 kostek tworzy serie i grupy, połóż ostatnią na wskaźniku. Twój stojak obróci się do wszystkich. Błędnego zakończenia stół nie przyjmie, ale nie ukarze, i powie, które kostki są wolne.</translation>
    </message>
    <message>
      <source>The last three are no meld.</source>
      <translation>Ostatnie trzy to nie układ.</translation>
    </message>
    <message>
      <source>With seven pairs</source>
      <translation>Siedmioma parami</translation>
    </message>
    <message>
      <source>Seven pairs finish too, and count double. Pairs never mix with runs and groups. A hand that can be read both ways counts as pairs.</source>
      <translation>Siedem par też kończy i liczy się podwójnie. Par nie łączy się z seriami ani grupami. Ręka, którą da się odczytać na oba sposoby, liczy się jako pary.</translation>
    </message>
    <message>
      <source>Pairs and runs do not mix.</source>
      <translation>Par nie łączy się z seriami.</translation>
    </message>
    <message>
      <source>With the okey</source>
      <translation>Okeyem</translation>
    </message>
    <message>
      <source>If your last discard is an okey, the finish counts double; a false joker is an ordinary tile here too. Nobody has to finish, so you may play on and wait for this. An okey inside a meld doubles nothing.</source>
      <translation>Jeśli ostatnią zrzutką jest okey, zakończenie liczy się podwójnie; fałszywy joker i tu jest zwykłą kostką. Nikt nie musi kończyć, więc możesz grać dalej i na to czekać. Okey w układzie niczego nie podwaja.</translation>
    </message>
    <message>
      <source>What is the same</source>
      <translation>Co jest takie samo</translation>
    </message>
    <message>
      <source>The tiles, the indicator, the okey, the false jokers and the direction of play are those of 101 Okey.</source>
      <translation>Kostki, wskaźnik, okey, fałszywe jokery i kierunek gry są takie jak w Okeyu 101.</translation>
    </message>
    <message>
      <source>What is different</source>
      <translation>Co jest inaczej</translation>
    </message>
    <message>
      <source>By the default rules of both games:</source>
      <translation>Według domyślnych zasad obu gier:</translation>
    </message>
    <message>
      <source>A run here, but not in 101.</source>
      <translation>Tu to seria, w 101 nie.</translation>
    </message>
    <message>
      <source>A pair here, but not in 101.</source>
      <translation>Tu to para, w 101 nie.</translation>
    </message>
    <message>
      <source>You hold 14 tiles, not 21, and two or three can play as well as four.</source>
      <translation>Masz 14 kostek, a nie 21, i grać można nie tylko w czworo, ale też w dwoje lub troje.</translation>
    </message>
    <message>
      <source>There is no opening, adding or swapping. Your melds stay on your rack.</source>
      <translation>Nie ma otwierania, dokładania ani wymiany. Układy zostają na stojaku.</translation>
    </message>
    <message>
      <source>You may take a discard without using it at once.</source>
      <translation>Wziętej zrzutki nie trzeba od razu użyć.</translation>
    </message>
    <message>
      <source>No discard is penalised, not even an okey.</source>
      <translation>Za żadną zrzutkę nie ma kary, nawet za okeya.</translation>
    </message>
    <message>
      <source>It takes seven pairs to finish, where five pairs open in 101.</source>
      <translation>Do zakończenia trzeba siedmiu par, a w 101 otwiera pięć.</translation>
    </message>
    <message>
      <source>The tiles that you are left with cost nothing, whatever their numbers.</source>
      <translation>Kostki, które ci zostaną, nic nie kosztują, bez względu na liczby.</translation>
    </message>
    <message>
      <source>Showing the indicator's twin is part of the game, and not a house rule.</source>
      <translation>Pokazanie bliźniaka wskaźnika to część gry, a nie zasada domowa.</translation>
    </message>
    <message>
      <source>Points count down from 20, and the highest total wins.</source>
      <translation>Punkty odlicza się od 20 w dół i wygrywa najwyższa suma.</translation>
    </message>
    <message>
      <source>What the others lose</source>
      <translation>Co tracą pozostali</translation>
    </message>
    <message>
      <source>Everybody starts with 20 points, and nobody gains any. When you finish or show, each of the others loses, whatever is on their rack:</source>
      <translation>Każdy zaczyna z 20 punktami i nikt ich nie zyskuje. Gdy kończysz lub pokazujesz bliźniaka, każdy z pozostałych, cokolwiek ma na stojaku, traci:</translation>
    </message>
    <message>
      <source>2 for a finish.</source>
      <translation>2 za zakończenie.</translation>
    </message>
    <message>
      <source>4 if your last discard is an okey, or if you have seven pairs.</source>
      <translation>4 za zakończenie okeyem albo siedmioma parami.</translation>
    </message>
    <message>
      <source>8 for seven pairs with an okey last.</source>
      <translation>8 za siedem par z okeyem na końcu.</translation>
    </message>
    <message>
      <source>1 for the indicator's twin, even if somebody else finishes, or nobody.</source>
      <translation>1 za bliźniaka wskaźnika, nawet gdy zakończy ktoś inny albo nikt.</translation>
    </message>
    <message>
      <source>The indicator's colour</source>
      <translation>Kolor wskaźnika</translation>
    </message>
    <message>
      <source>Some tables double a deal under a red or black indicator. The default rules do not.</source>
      <translation>Przy niektórych stołach rozdanie z czerwonym lub czarnym wskaźnikiem liczy się podwójnie. Domyślnie kolor nie ma znaczenia.</translation>
    </message>
    <message>
      <source>A plain finish costs {figure}.</source>
      <translation>Zwykłe zakończenie kosztuje {figure}.</translation>
    </message>
    <message>
      <source>The whole game</source>
      <translation>Cała gra</translation>
    </message>
    <message>
      <source>A game is one deal, or ends after the deal in which a total reaches 0 or less. The most points left win, and equal totals share a place.</source>
      <translation>Gra to jedno rozdanie albo kończy się po rozdaniu, w którym czyjaś suma spadnie do 0 lub niżej. Wygrywa ten, komu zostało najwięcej, a równe sumy dzielą miejsce.</translation>
    </message>
    <message>
      <source>A plain finish</source>
      <translation>Zwykłe zakończenie</translation>
    </message>
    <message>
      <source>In the first deal you finish with a blue 2. Your okey is in a run.</source>
      <translation>W pierwszym rozdaniu kończysz niebieską 2. Twój okey jest w serii.</translation>
    </message>
    <message>
      <source>The twin, and the okey last</source>
      <translation>Bliźniak i okey na końcu</translation>
    </message>
    <message>
      <source>Cavit shows the indicator's twin, and then you finish with the okey.</source>
      <translation>Cavit pokazuje bliźniaka wskaźnika, a potem ty kończysz okeyem.</translation>
    </message>
    <message>
      <source>Nobody finishes, but the twin that Fehmi showed still counts.</source>
      <translation>Nikt nie kończy, ale bliźniak pokazany przez Fehmiego i tak się liczy.</translation>
    </message>
    <message>
      <source>The last deal</source>
      <translation>Ostatnie rozdanie</translation>
    </message>
    <message>
      <source>Late in a game you finish with seven pairs and the okey. Bedia Hanım falls below 0, so the game ends, and you have won it.</source>
      <translation>Pod koniec gry kończysz siedmioma parami i okeyem. Pani Bedia spada poniżej 0, więc gra się kończy, a ty wygrywasz.</translation>
    </message>
    <message>
      <source>Cavit</source>
      <translation>Cavit</translation>
    </message>
    <message>
      <source>Fehmi</source>
      <translation>Fehmi</translation>
    </message>
    <message>
      <source>Bedia Hanım</source>
      <translation>Pani Bedia</translation>
    </message>
    <message>
      <source>Did not finish.</source>
      <translation>Bez zakończenia.</translation>
    </message>
    <message>
      <source>Finished.</source>
      <translation>Zakończenie.</translation>
    </message>
    <message>
      <source>Showed the twin.</source>
      <translation>Pokazany bliźniak.</translation>
    </message>
    <message>
      <source>Show the indicator's twin</source>
      <translation>Pokaż bliźniaka wskaźnika</translation>
    </message>
    <message>
      <source>How many tiles you still need, for runs and groups or for seven pairs.</source>
      <translation>Ilu kostek brakuje ci do serii i grup albo do siedmiu par.</translation>
    </message>
    <message>
      <source>Drawing</source>
      <translation>Dobieranie</translation>
    </message>
    <message>
      <source>Drag from the stock or the left pile to any slot, or just click it. Keys: D draws, T takes, S shows the twin, and B passes when the stock is empty.</source>
      <translation>Przeciągnij kostkę ze stosu lub z lewej na dowolne miejsce albo po prostu ją kliknij. Klawisze: D dobiera, T bierze, S pokazuje bliźniaka, B pasuje przy pustym stosie.</translation>
    </message>
    <message>
      <source>Drag tiles anywhere, at any time. The mark under a meld moves it whole; so does dragging with Shift. R and P sort, and V turns an okey over.</source>
      <translation>Przesuwaj kostki, gdzie i kiedy chcesz. Znacznik pod układem przenosi go w całości, tak jak przeciąganie z Shiftem. R i P sortują, V odwraca okeya.</translation>
    </message>
    <message>
      <source>Playing a tile</source>
      <translation>Zagranie kostki</translation>
    </message>
    <message>
      <source>Drag it to your pile, or double-click it, to discard. To finish, put your last tile on the indicator, or press F.</source>
      <translation>Aby zrzucić kostkę, przeciągnij ją na swoje zrzutki lub kliknij dwukrotnie. Aby skończyć, połóż ostatnią na wskaźniku lub naciśnij F.</translation>
    </message>
    <message>
      <source>The okey, showing the twin, melds, seven pairs, finishing and waiting for the okey.</source>
      <translation>Okey, pokazanie bliźniaka, układy, siedem par, zakończenie i czekanie z okeyem.</translation>
    </message>
    <message>
      <source>Welcome! This is your rack. Be the first to have 14 tiles in melds, and the deal is yours. Until then, nothing goes on the table.</source>
      <translation>Witaj! To twój stojak. Ułóż 14 kostek w układy przed innymi, a rozdanie jest twoje. Do tej pory niczego się nie wykłada.</translation>
    </message>
    <message>
      <source>The indicator is the blue 4. The tile one above it, the blue 5, is this deal's okey: it is wild. And you hold one!</source>
      <translation>Wskaźnik to niebieska 4. Kostka o jeden wyższa, niebieska 5, jest w tym rozdaniu okeyem: zastępuje każdą inną. I masz jedną!</translation>
    </message>
    <message>
      <source>You also hold the other blue 4, the indicator's twin. Show it before your first move, and each of the others loses {twin}.</source>
      <translation>Masz też drugą niebieską 4, bliźniaka wskaźnika. Pokaż go przed pierwszym ruchem, a pozostali stracą po {twin}.</translation>
    </message>
    <message>
      <source>Press Show the twin (S).</source>
      <translation>Naciśnij „Pokaż bliźniaka” (S).</translation>
    </message>
    <message>
      <source>There are two kinds of meld. A run is three or more numbers in a row, of one colour.</source>
      <translation>Są dwa rodzaje układów. Seria to trzy lub więcej kolejnych liczb jednego koloru.</translation>
    </message>
    <message>
      <source>A group is three or four tiles of one number, each of a different colour.</source>
      <translation>Grupa to trzy lub cztery kostki z tą samą liczbą, każda w innym kolorze.</translation>
    </message>
    <message>
      <source>The star is a false joker. It is not wild: it only plays as the blue 5. Make a run of it with the blue 4 and 6.</source>
      <translation>Gwiazdka to fałszywy joker. Nie zastępuje dowolnej kostki: gra tylko jako niebieska 5. Ułóż z niego serię z niebieską 4 i 6.</translation>
    </message>
    <message>
      <source>Drag the blue 6 next to the star, or press Runs (R).</source>
      <translation>Przeciągnij niebieską 6 obok gwiazdki lub naciśnij „Serie” (R).</translation>
    </message>
    <message>
      <source>Click the stock, or drag a tile from it (D).</source>
      <translation>Kliknij stos lub przeciągnij z niego kostkę (D).</translation>
    </message>
    <message>
      <source>Drag the marked tile to your pile, or double-click it (X).</source>
      <translation>Przeciągnij zaznaczoną kostkę na swoje zrzutki lub kliknij dwa razy (X).</translation>
    </message>
    <message>
      <source>Drag the marked tile along the arrow, or press Runs (R).</source>
      <translation>Przeciągnij zaznaczoną kostkę za strzałką lub naciśnij „Serie” (R).</translation>
    </message>
    <message>
      <source>Every turn ends with a discard. You start with one tile more, so you draw none. The yellow 11 goes with nothing: let it go.</source>
      <translation>Każdy ruch kończy się zrzutką. Zaczynasz z jedną kostką więcej, więc nie dobierasz. Żółta 11 do niczego nie pasuje: zrzuć ją.</translation>
    </message>
    <message>
      <source>You may always take the discard on your left. Fehmi threw the red 1, and a 1 may follow the 13: 12-13-1 is a run!</source>
      <translation>Zrzutkę z lewej wolno wziąć zawsze. Fehmi zrzucił czerwoną 1, a jedynka może iść po 13: 12-13-1 to seria!</translation>
    </message>
    <message>
      <source>Click the red 1, or drag it to your rack (T).</source>
      <translation>Kliknij czerwoną 1 lub przeciągnij ją na stojak (T).</translation>
    </message>
    <message>
      <source>Put the red 1 after the 13. It ends the run: no 2 can come after it.</source>
      <translation>Połóż czerwoną 1 za 13. Na niej seria się kończy: 2 już dalej nie idzie.</translation>
    </message>
    <message>
      <source>Four melds already. Now discard the blue 10.</source>
      <translation>Masz już cztery układy. Teraz zrzuć niebieską 10.</translation>
    </message>
    <message>
      <source>This shows how far you are from a finish, by melds and by pairs. One tile to go!</source>
      <translation>Tu widać, ile brakuje ci do końca: układami i parami. Jeszcze jedna kostka!</translation>
    </message>
    <message>
      <source>Fehmi's discard is of no use this time, so your turn starts at the stock.</source>
      <translation>Zrzutka Fehmiego tym razem się nie przyda, więc zaczynasz od stosu.</translation>
    </message>
    <message>
      <source>The red 2 cannot follow 13-1, but it makes a group of four with your twos.</source>
      <translation>Czerwona 2 nie może iść po 13-1, ale z twoimi dwójkami tworzy grupę czterech.</translation>
    </message>
    <message>
      <source>That is 13 tiles, and the okey fits any run. You could finish now, with the black 8 on the indicator: the others would lose {plain} each.</source>
      <translation>To 13 kostek, a okey pasuje do każdej serii. Możesz już zakończyć, kładąc czarną 8 na wskaźniku: pozostali stracą po {plain}.</translation>
    </message>
    <message>
      <source>But an okey as the last tile costs them {doubled}. Yours is spare, the deal is young, and any tile that lengthens a run frees it. Let us wait!</source>
      <translation>Ale okey na końcu zabierze im po {doubled}. Twój jest w zapasie, rozdanie młode, a uwolni go każda kostka do serii. Poczekajmy!</translation>
    </message>
    <message>
      <source>Waiting is a risk, for somebody may finish first. Nobody has, so draw.</source>
      <translation>Czekanie to ryzyko, bo ktoś może skończyć wcześniej. Nikt nie skończył, więc dobierz.</translation>
    </message>
    <message>
      <source>The yellow 9 follows your 8! That is 14 tiles without the okey, so finish with it.</source>
      <translation>Żółta 9 idzie po twojej 8! To 14 kostek bez okeya, więc nim zakończ.</translation>
    </message>
    <message>
      <source>Drag the marked tile onto the indicator, or press Finish (F).</source>
      <translation>Przeciągnij zaznaczoną kostkę na wskaźnik lub naciśnij F.</translation>
    </message>
    <message>
      <source>Everybody starts with {start} points. The others lose {doubled} for your okey and {twin} for the twin. What is left on their racks does not count.</source>
      <translation>Każdy zaczyna z {start} punktami. Pozostali tracą {doubled} za twojego okeya i {twin} za bliźniaka. Kostki na ich stojakach się nie liczą.</translation>
    </message>
    <message>
      <source>A new deal. The indicator is the black 13, so the okey is the black 1.</source>
      <translation>Nowe rozdanie. Wskaźnik to czarna 13, więc okeyem jest czarna 1.</translation>
    </message>
    <message>
      <source>Few runs here, but many twins. Seven pairs finish too, though they never mix with runs and groups. Sort your rack by pairs.</source>
      <translation>Serii tu mało, za to dużo bliźniaków. Siedem par też kończy, choć nie łączy się ich z seriami ani grupami. Ułóż stojak parami.</translation>
    </message>
    <message>
      <source>Press Pairs (P).</source>
      <translation>Naciśnij „Pary” (P).</translation>
    </message>
    <message>
      <source>Five pairs, and the okey makes a sixth with any tile. Fehmi's yellow 10 is the twin of yours: take it!</source>
      <translation>Pięć par, a okey z dowolną kostką daje szóstą. Żółta 10 Fehmiego to bliźniak twojej: bierz ją!</translation>
    </message>
    <message>
      <source>Click the yellow 10, or drag it to your rack (T).</source>
      <translation>Kliknij żółtą 10 lub przeciągnij ją na stojak (T).</translation>
    </message>
    <message>
      <source>Seven pairs! They count double already, so this time do not wait. Finish.</source>
      <translation>Siedem par! I tak liczą się podwójnie, więc tym razem nie czekaj. Zakończ.</translation>
    </message>
    <message>
      <source>Seven pairs cost {doubled}, or {most} with the okey last. The game ends when somebody reaches 0, and the highest total wins.</source>
      <translation>Siedem par kosztuje {doubled}, a z okeyem na końcu {most}. Gra kończy się, gdy ktoś spadnie do 0; wygrywa ten, komu zostało najwięcej.</translation>
    </message>
    <message>
      <source>The stock is a gamble, and the discard on your left fits for certain.</source>
      <translation>Stos to loteria, a zrzutka z lewej pasuje na pewno.</translation>
    </message>
    <message>
      <source>That tile does not help you, and the stock may. Draw instead.</source>
      <translation>Ta kostka ci nie pomoże, a stos może. Lepiej dobierz.</translation>
    </message>
    <message>
      <source>That finishes too, but the okey as the last tile counts double.</source>
      <translation>Tak też zakończysz, ale okey na końcu liczy się podwójnie.</translation>
    </message>
    <message>
      <source>That would win the deal, but today let us try for the double.</source>
      <translation>To dałoby ci rozdanie, ale dziś spróbujmy wygrać podwójnie.</translation>
    </message>
    <message>
      <source>On your pile it is only a discard. The last tile goes on the indicator.</source>
      <translation>Na twoich zrzutkach to tylko zrzutka. Ostatnią kostkę kładzie się na wskaźniku.</translation>
    </message>
    <message>
      <source>Never the okey! It is your best tile, and the next player would take it.</source>
      <translation>Tylko nie okey! To twoja najlepsza kostka, a sąsiad zaraz by ją wziął.</translation>
    </message>
    <message>
      <source>A discard would end your turn, and there is something to do first.</source>
      <translation>Zrzutka zakończyłaby twój ruch, a najpierw jest coś do zrobienia.</translation>
    </message>
    <message>
      <source>That tile is part of a meld. Keep it, and throw only loose ones.</source>
      <translation>Ta kostka należy do układu. Zatrzymaj ją i zrzucaj tylko luźne.</translation>
    </message>
    <message>
      <source>That is allowed, but today I have another move in mind. Follow my arrow.</source>
      <translation>Tak wolno, ale dziś mam na myśli inny ruch. Idź za moją strzałką.</translation>
    </message>
    <message>
      <source>next on the left</source>
      <translation>kolejna z lewej</translation>
    </message>
    <message>
      <source>okey: {tile}</source>
      <translation>okey: {tile}</translation>
    </message>
    <message>
      <source>Say how the deal ended. The tiles that are left on the racks do not count.</source>
      <translation>Zaznacz, jak skończyło się rozdanie. Kostki, które zostały na stojakach, się nie liczą.</translation>
    </message>
    <message>
      <source>Choose the indicator's colour.</source>
      <translation>Wybierz kolor wskaźnika.</translation>
    </message>
    <message>
      <source>{name} finishes with runs and groups.</source>
      <translation>{name} kończy seriami i grupami.</translation>
    </message>
    <message>
      <source>{name} finishes with the okey.</source>
      <translation>{name} kończy okeyem.</translation>
    </message>
    <message>
      <source>{name} finishes with seven pairs.</source>
      <translation>{name} kończy siedmioma parami.</translation>
    </message>
    <message>
      <source>{name} finishes with seven pairs and the okey.</source>
      <translation>{name} kończy siedmioma parami i okeyem.</translation>
    </message>
    <message>
      <source>Who finished?</source>
      <translation>Kto skończył?</translation>
    </message>
    <message>
      <source>Nobody</source>
      <translation>Nikt</translation>
    </message>
    <message>
      <source>The last tile was an okey</source>
      <translation>Ostatnią kostką był okey</translation>
    </message>
    <message>
      <source>Seven pairs</source>
      <translation>Siedem par</translation>
    </message>
    <message>
      <source>Not chosen</source>
      <comment>colour</comment>
      <translation>Nie wybrano</translation>
    </message>
    <message>
      <source>Yellow</source>
      <comment>indicator</comment>
      <translation>Żółty</translation>
    </message>
    <message>
      <source>Blue</source>
      <comment>indicator</comment>
      <translation>Niebieski</translation>
    </message>
    <message>
      <source>Black</source>
      <comment>indicator</comment>
      <translation>Czarny</translation>
    </message>
    <message>
      <source>Red</source>
      <comment>indicator</comment>
      <translation>Czerwony</translation>
    </message>
    <message numerus="yes">
      <source>%n players</source>
      <translation>
        <numerusform>%n gracz</numerusform>
        <numerusform>%n graczy</numerusform>
        <numerusform>%n graczy</numerusform>
      </translation>
    </message>
    <message>
      <source>Whoever loses the fewest points in it wins.</source>
      <translation>Wygrywa ten, kto straci w nim najmniej punktów.</translation>
    </message>
    <message>
      <source>Everybody counts down from {points}, until somebody has no points left.</source>
      <translation>Każdy odlicza od {points}, aż komuś skończą się punkty.</translation>
    </message>
    <message>
      <source>Players</source>
      <translation>Gracze</translation>
    </message>
    <message>
      <source>hidden tile</source>
      <translation>zakryta kostka</translation>
    </message>
    <message>
      <source>The okey</source>
      <translation>Okey</translation>
    </message>
    <message>
      <source>The tile one above the indicator, in its colour, is the okey; after 13 comes 1. Both okeys are wild, and can stand for any tile. A false joker is not wild: it is an ordinary tile with the okey's colour and number, in melds and in the score.</source>
      <translation>Okey to kostka o jeden wyższa od wskaźnika, w jego kolorze; po 13 następuje 1. Oba okeye zastępują dowolną kostkę. Fałszywy joker tego nie potrafi: w układach i w punktacji jest zwykłą kostką o kolorze i liczbie okeya.</translation>
    </message>
    <message>
      <source>In this book the indicator is the blue 9, so the okey is the blue 10.</source>
      <translation>W tej książce wskaźnik to niebieska 9, a okey to niebieska 10.</translation>
    </message>
    <message>
      <source>The okey stands for the red 5.</source>
      <translation>Okey zastępuje czerwoną 5.</translation>
    </message>
    <message>
      <source>It cannot be anything else.</source>
      <translation>Nie może być niczym innym.</translation>
    </message>
    <message>
      <source>Groups</source>
      <translation>Grupy</translation>
    </message>
    <message>
      <source>All four colours.</source>
      <translation>Wszystkie cztery kolory.</translation>
    </message>
    <message>
      <source>Red comes twice.</source>
      <translation>Czerwony się powtarza.</translation>
    </message>
    <message>
      <source>The rack helps</source>
      <translation>Stojak pomaga</translation>
    </message>
    <message>
      <source>Point at a tile to see where it fits and how many of it have been seen. Z undoes a sort, and L changes the style of the tiles.</source>
      <translation>Wskaż kostkę, by zobaczyć, gdzie pasuje i ile takich już widać. Z cofa sortowanie, a L zmienia wygląd kostek.</translation>
    </message>
    <message>
      <source>By keyboard</source>
      <translation>Klawiatura</translation>
    </message>
    <message>
      <source>Arrows move along the rack, and with Shift they carry the tile. Space picks a tile up and puts it down; Shift+Space picks up a meld. Tab shows each glowing place and Enter plays there. X discards, and Escape lets go.</source>
      <translation>Strzałki prowadzą po stojaku, a z Shiftem przenoszą kostkę. Spacja podnosi i odkłada kostkę, Shift+spacja podnosi układ. Tab wskazuje podświetlone miejsca, Enter tam zagrywa. X zrzuca, Esc puszcza.</translation>
    </message>
    <message>
      <source>Ringed on the table: {pieces}</source>
      <translation>Zaznaczone na stole: {pieces}</translation>
    </message>
    <message>
      <source>{what}: less</source>
      <translation>{what}: mniej</translation>
    </message>
    <message>
      <source>{what}: more</source>
      <translation>{what}: więcej</translation>
    </message>
    <message>
      <source>Who showed the indicator?</source>
      <translation>Kto pokazał wskaźnik?</translation>
    </message>
    <message>
      <source>This card is there twice: {card}.</source>
      <translation>{card:Nom} występuje dwa razy.</translation>
    </message>
    <message>
      <source>not understood</source>
      <translation>nie rozpoznano</translation>
    </message>
    <message>
      <source>Read as: {pieces}</source>
      <translation>Odczytano: {pieces}</translation>
    </message>
    <message>
      <source>Off</source>
      <comment>clock</comment>
      <translation>Bez zegara</translation>
    </message>
    <message>
      <source>Clock and time bank</source>
      <translation>Zegar i bank czasu</translation>
    </message>
    <message>
      <source>Mixed</source>
      <translation>Różni</translation>
    </message>
    <message>
      <source>Beginners: they play at once, and sometimes slip.</source>
      <translation>Początkujący: grają od razu i czasem się mylą.</translation>
    </message>
    <message>
      <source>Regulars: sound choices, and few presents.</source>
      <translation>Bywalcy: rozsądne ruchy i mało prezentów.</translation>
    </message>
    <message>
      <source>Club players: they remember what has gone, and look ahead.</source>
      <translation>Gracze klubowi: pamiętają, co zeszło, i myślą naprzód.</translation>
    </message>
    <message>
      <source>The best that the arbour has.</source>
      <translation>Najlepsi w całej altanie.</translation>
    </message>
    <message>
      <source>Opponents</source>
      <translation>Rywale</translation>
    </message>
    <message>
      <source>There is no sort to undo.</source>
      <translation>Nie ma sortowania do cofnięcia.</translation>
    </message>
    <message>
      <source>Use tiles with shapes</source>
      <translation>Graj kostkami z symbolami</translation>
    </message>
    <message>
      <source>Use traditional tiles</source>
      <translation>Graj tradycyjnymi kostkami</translation>
    </message>
    <message>
      <source>Draw from the stock</source>
      <translation>Dobierz ze stosu</translation>
    </message>
    <message>
      <source>Take the discard</source>
      <translation>Weź zrzutkę</translation>
    </message>
    <message>
      <source>Discard the chosen tile</source>
      <translation>Zrzuć wybraną kostkę</translation>
    </message>
    <message>
      <source>Sort by runs and groups</source>
      <translation>Ułóż w serie i grupy</translation>
    </message>
    <message>
      <source>Sort by pairs</source>
      <translation>Ułóż w pary</translation>
    </message>
    <message>
      <source>Choose a tile first, with a click or the arrow keys.</source>
      <translation>Najpierw wybierz kostkę kliknięciem lub strzałkami.</translation>
    </message>
    <message>
      <source>{name}'s rack</source>
      <translation>Stojak: {name}</translation>
    </message>
    <message numerus="yes">
      <source>%n cards make a meld.</source>
      <translation>
        <numerusform>Układ daje %n karta.</numerusform>
        <numerusform>Układ dają %n karty.</numerusform>
        <numerusform>Układ daje %n kart.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n points of deadwood.</source>
      <translation>
        <numerusform>%n punkt w wolnych kartach.</numerusform>
        <numerusform>%n punkty w wolnych kartach.</numerusform>
        <numerusform>%n punktów w wolnych kartach.</numerusform>
      </translation>
    </message>
    <message>
      <source>Look at the limit first</source>
      <translation>Najpierw spójrz na limit</translation>
    </message>
    <message>
      <source>With a limit of 10, two melds and a few low cards can be enough. With 2 or 3, nearly every card must be in a meld, so play for melds that can grow to four cards.</source>
      <translation>Przy limicie 10 mogą wystarczyć dwa układy i kilka niskich kart. Przy 2 lub 3 prawie każda karta musi być w układzie, więc zbieraj takie, które mogą urosnąć do czterech kart.</translation>
    </message>
    <message>
      <source>Knock early</source>
      <translation>Pukaj wcześnie</translation>
    </message>
    <message>
      <source>In the first turns the others still hold high cards, so a knock earns much and risks little. Waiting for gin gives them time to catch up.</source>
      <translation>W pierwszych ruchach rywale mają jeszcze wysokie karty, więc puknięcie daje dużo, a ryzyko jest małe. Czekając na gina, dajesz im czas na odrobienie strat.</translation>
    </message>
    <message>
      <source>Beware of a late knock</source>
      <translation>Uważaj na późne pukanie</translation>
    </message>
    <message>
      <source>Late in the hand everybody's deadwood is low, and lay-offs make it lower. A knock at the very limit may then be undercut, which costs you 25 more.</source>
      <translation>Pod koniec rozdania wszyscy mają mało punktów w wolnych kartach, a dokładanie jeszcze je zmniejsza. Kto puka na samym limicie, może wtedy zostać przelicytowany, co kosztuje dodatkowe 25.</translation>
    </message>
    <message>
      <source>Keep cards that work together</source>
      <translation>Trzymaj karty, które do siebie pasują</translation>
    </message>
    <message>
      <source>Count the cards that would give you a meld. Neighbours in the middle of a suit have more of them than cards at its ends or with a gap between them.</source>
      <translation>Licz karty, które dałyby ci układ. Sąsiednie karty ze środka koloru mają ich więcej niż skrajne albo rozdzielone luką.</translation>
    </message>
    <message>
      <source>Let high cards go</source>
      <translation>Pozbywaj się wysokich kart</translation>
    </message>
    <message>
      <source>A high pair is worth a few turns of hope, and no more. Aces, twos and threes are good even alone: they are what you knock with.</source>
      <translation>Wysoką parę warto potrzymać kilka ruchów, nie dłużej. Asy, dwójki i trójki są dobre nawet pojedynczo: to z nimi się puka.</translation>
    </message>
    <message>
      <source>Take a discard only for a reason</source>
      <translation>Nie bierz zrzutki bez powodu</translation>
    </message>
    <message>
      <source>Take it if it makes or lengthens a meld, or lets you knock. Otherwise draw: a take shows what you collect, and the stock might have had better.</source>
      <translation>Weź ją, jeśli tworzy lub wydłuża układ albo pozwala zapukać. W innym razie dobierz ze stosu zakrytego: wzięta karta zdradza, co zbierasz, a w stosie zakrytym może być lepsza.</translation>
    </message>
    <message>
      <source>Watch what the others take</source>
      <translation>Patrz, co biorą inni</translation>
    </message>
    <message>
      <source>If the next player takes an eight, hold back the other eights and its neighbours in the suit. The safest discard has the rank of one that they have just thrown away.</source>
      <translation>Jeśli następny gracz bierze ósemkę, zatrzymaj pozostałe ósemki i jej sąsiadki w kolorze. Najbezpieczniej zrzucić kartę tej rangi, której sam właśnie się pozbył.</translation>
    </message>
    <message>
      <source>Keep a card that you could lay off</source>
      <translation>Zachowaj kartę do dołożenia</translation>
    </message>
    <message>
      <source>If you know a meld of a player who is about to knock, a card that fits it will cost you nothing, unless they go gin.</source>
      <translation>Jeśli znasz układ gracza, który zaraz zapuka, pasująca do niego karta nic cię nie kosztuje, chyba że ogłosi on gina.</translation>
    </message>
    <message>
      <source>The fourth of a set.</source>
      <translation>Czwarta karta kompletu.</translation>
    </message>
    <message>
      <source>Playing the ace high</source>
      <translation>As jako najwyższa karta</translation>
    </message>
    <message>
      <source>The ace is a 1. It never follows the king, and a run does not go round the corner.</source>
      <translation>As to jedynka. Nie stoi po królu, a sekwens nie zawija się na początek.</translation>
    </message>
    <message>
      <source>Nothing follows the king.</source>
      <translation>Po królu nie ma już nic.</translation>
    </message>
    <message>
      <source>Not round the corner.</source>
      <translation>Nie wolno zawijać.</translation>
    </message>
    <message>
      <source>The ace comes before the two.</source>
      <translation>As stoi przed dwójką.</translation>
    </message>
    <message>
      <source>Counting a card twice</source>
      <translation>Liczenie karty dwa razy</translation>
    </message>
    <message>
      <source>A card that fits both a set and a run serves in only one of them. Choose the meld that leaves less.</source>
      <translation>Karta pasująca i do kompletu, i do sekwensu należy tylko do jednego z nich. Wybierz układ, który zostawia mniej punktów w wolnych kartach.</translation>
    </message>
    <message>
      <source>The seven of hearts is in the run, so the other two are deadwood: {figure}.</source>
      <translation>Siódemka kier jest w sekwensie, więc dwie pozostałe są wolne i dają {figure}.</translation>
    </message>
    <message>
      <source>Expecting a limit of 10</source>
      <translation>Liczenie na limit 10</translation>
    </message>
    <message>
      <source>In Oklahoma the limit changes with every hand. It is shown beside your deadwood.</source>
      <translation>W Oklahomie limit zmienia się w każdym rozdaniu. Widać go obok twoich wolnych kart.</translation>
    </message>
    <message>
      <source>Waiting for a card that is gone</source>
      <translation>Czekanie na kartę, która już zeszła</translation>
    </message>
    <message>
      <source>A card that is buried in the pile cannot come before a new stock is made. Look at the seen cards before you pin your hopes on one.</source>
      <translation>Karta przykryta na stosie odkrytym nie wróci przed nowym stosem. Zanim zaczniesz na nią liczyć, sprawdź widziane karty.</translation>
    </message>
    <message>
      <source>Taking a card to throw it back</source>
      <translation>Branie karty, by ją oddać</translation>
    </message>
    <message>
      <source>The card that you take must stay for this turn, so another has to go. Know which one before you take.</source>
      <translation>Wzięta karta musi w tym ruchu zostać u ciebie, więc odejść musi inna. Zdecyduj która, zanim weźmiesz.</translation>
    </message>
    <message>
      <source>Counting on lay-offs</source>
      <translation>Liczenie na dokładanie</translation>
    </message>
    <message>
      <source>Nothing is laid off after gin. Cards that you keep for the knocker's melds then count in full.</source>
      <translation>Po ginie się nie dokłada. Karty trzymane do układów pukającego liczą się wtedy w całości.</translation>
    </message>
    <message>
      <source>Cards and the deal</source>
      <translation>Karty i rozdanie</translation>
    </message>
    <message>
      <source>Melds and deadwood</source>
      <translation>Układy i wolne karty</translation>
    </message>
    <message>
      <source>Knock and gin</source>
      <translation>Pukanie i gin</translation>
    </message>
    <message>
      <source>Laying off</source>
      <translation>Dokładanie</translation>
    </message>
    <message>
      <source>The prize</source>
      <translation>Nagroda</translation>
    </message>
    <message>
      <source>Knock with {figure} or less.</source>
      <translation>Pukasz, mając do {figure} pkt.</translation>
    </message>
    <message>
      <source>Gather your cards into melds, until those left over are worth so little that you can knock and end the hand. The points are penalties, so fewer is better.</source>
      <translation>Zbieraj karty w układy, aż pozostałe będą warte tak mało, że możesz zapukać i zakończyć rozdanie. Punkty są karne, więc im mniej, tym lepiej.</translation>
    </message>
    <message>
      <source>Two to four people play with 52 cards. Two get 10 cards each, and three or four get 7. One card is turned up to start the discard pile, and the rest are the stock. Play runs clockwise from the dealer's left, and the deal moves on one seat with each hand.</source>
      <translation>Gra od dwóch do czterech osób talią 52 kart. Dwie osoby dostają po 10 kart, trzy lub cztery po 7. Karta otwierająca zaczyna stos odkryty, a pozostałe tworzą stos zakryty. Gra się zgodnie z ruchem wskazówek zegara, od lewej strony rozdającego, a rozdaje się po kolei.</translation>
    </message>
    <message>
      <source>The knock limit</source>
      <translation>Limit pukania</translation>
    </message>
    <message>
      <source>The value of the first card turned up is the limit for the whole hand. An ace means that only gin ends the hand.</source>
      <translation>Wartość karty otwierającej to limit na całe rozdanie. As oznacza, że kończy tylko gin.</translation>
    </message>
    <message>
      <source>Sets</source>
      <translation>Komplety</translation>
    </message>
    <message>
      <source>A set is three or four cards of one rank.</source>
      <translation>Komplet to trzy lub cztery karty tej samej rangi.</translation>
    </message>
    <message>
      <source>Three of one rank.</source>
      <translation>Trzy karty tej samej rangi.</translation>
    </message>
    <message>
      <source>All four.</source>
      <translation>Wszystkie cztery.</translation>
    </message>
    <message>
      <source>Two are too few.</source>
      <translation>Dwie to za mało.</translation>
    </message>
    <message>
      <source>Runs</source>
      <comment>cards</comment>
      <translation>Sekwensy</translation>
    </message>
    <message>
      <source>A run is three or more cards in a row, all of one suit. The ace is only ever low.</source>
      <translation>Sekwens to co najmniej trzy kolejne karty w jednym kolorze. As jest zawsze najniższy.</translation>
    </message>
    <message>
      <source>One suit, in a row.</source>
      <translation>Jeden kolor, po kolei.</translation>
    </message>
    <message>
      <source>The suits are mixed.</source>
      <translation>Kolory są różne.</translation>
    </message>
    <message>
      <source>Deadwood</source>
      <translation>Wolne karty</translation>
    </message>
    <message>
      <source>The cards that are in no meld are your deadwood. An ace counts 1, a jack, queen or king 10, and the rest their number. Each card serves in one meld only.</source>
      <translation>Karty spoza układów to twoje wolne karty. As liczy się za 1, walet, dama i król za 10, a pozostałe według oczek. Każda karta należy tylko do jednego układu.</translation>
    </message>
    <message>
      <source>The last four cards are deadwood: {figure}.</source>
      <translation>Ostatnie cztery karty są wolne i dają {figure}.</translation>
    </message>
    <message>
      <source>Draw from the stock or take the top discard, then discard or knock. The card that you have just taken cannot go back in the same turn.</source>
      <translation>Dobierz ze stosu zakrytego lub weź wierzchnią kartę z odkrytego, potem zrzuć albo zapukaj. Właśnie wziętej karty nie wolno oddać w tym samym ruchu.</translation>
    </message>
    <message>
      <source>Melds stay in your hand</source>
      <translation>Układy zostają w ręku</translation>
    </message>
    <message>
      <source>Nothing is laid on the table during play. The others see only what you take from the pile and what you discard.</source>
      <translation>W trakcie gry niczego się nie wykłada. Inni widzą tylko to, co bierzesz ze stosu odkrytego i co zrzucasz.</translation>
    </message>
    <message>
      <source>A new stock</source>
      <translation>Nowy stos</translation>
    </message>
    <message>
      <source>When a turn ends with two cards in the stock, they are shuffled with all the discards but the top one to make a new stock.</source>
      <translation>Gdy po ruchu w stosie zakrytym zostają dwie karty, tasuje się je ze wszystkimi zrzutkami oprócz wierzchniej i tak powstaje nowy stos.</translation>
    </message>
    <message>
      <source>A hand that would need a fourth new stock, or reaches 400 turns, is void, and the same dealer deals again. A fourth void hand in a row counts, as zeros.</source>
      <translation>Jeśli trzeba czwartego nowego stosu albo minie 400 ruchów, rozdanie jest nieważne i ta sama osoba rozdaje ponownie. Czwarte nieważne rozdanie z rzędu liczy się, z zerami.</translation>
    </message>
    <message>
      <source>The first card</source>
      <translation>Karta otwierająca</translation>
    </message>
    <message>
      <source>Knocking</source>
      <translation>Pukanie</translation>
    </message>
    <message>
      <source>To knock, put your discard in the knock area. Your deadwood, after that discard, must be at or under the limit. You never have to knock.</source>
      <translation>Aby zapukać, połóż zrzucaną kartę w obszarze pukania. Twoje wolne karty po tej zrzutce nie mogą przekraczać limitu. Pukanie nigdy nie jest obowiązkowe.</translation>
    </message>
    <message>
      <source>Deadwood {figure}: just enough.</source>
      <translation>Wolne karty dają {figure}: w sam raz.</translation>
    </message>
    <message>
      <source>Deadwood {figure}: one too many.</source>
      <translation>Wolne karty dają {figure}: o jeden za dużo.</translation>
    </message>
    <message>
      <source>Going gin</source>
      <translation>Gin</translation>
    </message>
    <message>
      <source>A knock with no deadwood at all is gin. It always wins, and it costs each of the others 25 more.</source>
      <translation>Puknięcie bez wolnych kart to gin. Zawsze wygrywa i kosztuje każdego z rywali dodatkowe 25.</translation>
    </message>
    <message>
      <source>Every card is in a meld.</source>
      <translation>Każda karta jest w układzie.</translation>
    </message>
    <message>
      <source>Showing your melds</source>
      <translation>Pokazanie układów</translation>
    </message>
    <message>
      <source>The knocker shows the melds that leave the least deadwood, and among equals those on which the fewest unseen cards could be laid off. The knocker may choose others that stay within the limit.</source>
      <translation>Pukający pokazuje układy zostawiające najmniej punktów w wolnych kartach, a spośród równych te, do których można dołożyć najmniej niewidzianych kart. Może wybrać inne, byle zmieścić się w limicie.</translation>
    </message>
    <message>
      <source>The defenders' turn</source>
      <translation>Kolej na obrońców</translation>
    </message>
    <message>
      <source>After a knock the others show their melds, and lay off cards on the melds of the knocker. The table finds the best way. Nothing is laid off after gin.</source>
      <translation>Po puknięciu pozostali pokazują układy i dokładają karty do układów pukającego. Stół sam znajduje najlepszy sposób. Po ginie się nie dokłada.</translation>
    </message>
    <message>
      <source>Either end of a run.</source>
      <translation>Z dowolnego końca sekwensu.</translation>
    </message>
    <message>
      <source>Each defender alone</source>
      <translation>Każdy obrońca osobno</translation>
    </message>
    <message>
      <source>A card that is laid off is no longer deadwood. Each defender lays off on the melds as the knocker showed them: you may build on your own lay-offs, but not on another defender's.</source>
      <translation>Dołożona karta przestaje być wolna. Każdy obrońca dokłada do układów w takiej postaci, w jakiej pokazał je pukający: możesz przedłużać własne dołożone karty, ale nie cudze.</translation>
    </message>
    <message>
      <source>Your six, and then your five.</source>
      <translation>Twoja szóstka, a potem twoja piątka.</translation>
    </message>
    <message>
      <source>Not even if somebody else lays off the six.</source>
      <translation>Nie, nawet jeśli ktoś inny dołoży szóstkę.</translation>
    </message>
    <message>
      <source>After a knock</source>
      <translation>Po puknięciu</translation>
    </message>
    <message>
      <source>The winner of a hand writes 0. If no defender has less deadwood than the knocker, the knocker wins, and the others write their deadwood less the knocker's. Equal deadwood is no undercut.</source>
      <translation>Zwycięzca rozdania zapisuje 0. Jeśli żaden obrońca nie ma w wolnych kartach mniej niż pukający, wygrywa pukający, a pozostali zapisują jako punkty karne różnicę między swoimi wolnymi kartami a jego. Remis to nie przelicytowanie.</translation>
    </message>
    <message>
      <source>After gin</source>
      <translation>Po ginie</translation>
    </message>
    <message>
      <source>The others write all their deadwood, and 25 more.</source>
      <translation>Pozostali zapisują wszystkie swoje wolne karty i dodatkowe 25.</translation>
    </message>
    <message>
      <source>After an undercut</source>
      <translation>Po przelicytowaniu</translation>
    </message>
    <message>
      <source>A defender with less deadwood than the knocker undercuts. The defender with the least wins; of equals, the first after the knocker. The others write their deadwood less the winner's, and the knocker writes 25 more.</source>
      <translation>Obrońca, który ma w wolnych kartach mniej niż pukający, przelicytowuje go. Wygrywa obrońca, który ma najmniej, a przy remisie pierwszy po pukającym. Pozostali zapisują różnicę między swoimi wolnymi kartami a kartami zwycięzcy, a pukający dodatkowe 25.</translation>
    </message>
    <message>
      <source>A game is one hand, or goes on until somebody's total reaches 100 or 150. The lowest total then wins, and equal totals share a place.</source>
      <translation>Gra to jedno rozdanie albo trwa, aż czyjaś suma dojdzie do 100 lub 150. Wygrywa wtedy najniższa suma, a równe sumy dzielą miejsce.</translation>
    </message>
    <message>
      <source>Under this house rule, for two players only, the winner of a hand scores what the loser would write, and the first to the target wins. The final sheet adds 100 for the game, or 200 if the loser won no hand, and 25 for each hand won.</source>
      <translation>Według tej zasady domowej, tylko dla dwóch osób, zwycięzca rozdania dostaje punkty, które zapisałby przegrany, a wygrywa ten, kto pierwszy dojdzie do celu. Na końcu dolicza się 100 za grę (200, jeśli przegrany nie wygrał żadnego rozdania) i po 25 za każde wygrane rozdanie.</translation>
    </message>
    <message>
      <source>The first card was the nine of diamonds, and you knock. Cavit lays off two hearts on your run.</source>
      <translation>Kartą otwierającą była dziewiątka karo, a ty pukasz. Cavit dokłada dwa kiery do twojego sekwensu.</translation>
    </message>
    <message>
      <source>The same knock, but after his lay-offs Cavit has less than you.</source>
      <translation>To samo puknięcie, ale po dołożeniu kart Cavit ma mniej niż ty.</translation>
    </message>
    <message>
      <source>The first card was the four of spades, and you go gin. Cavit's hearts would fit your run, but they stay in his hand.</source>
      <translation>Kartą otwierającą była czwórka pik, a ty ogłaszasz gina. Kiery Cavita pasowałyby do twojego sekwensu, ale zostają w jego ręku.</translation>
    </message>
    <message>
      <source>Three players, and a tie</source>
      <translation>Trzech graczy i remis</translation>
    </message>
    <message>
      <source>The first card was the nine of diamonds. Cavit only equals your deadwood, so your knock wins. Fehmi cannot lay his five on Cavit's six.</source>
      <translation>Kartą otwierającą była dziewiątka karo. Cavit ma tylko tyle samo co ty, więc twoje puknięcie wygrywa. Fehmi nie może dołożyć piątki do szóstki Cavita.</translation>
    </message>
    <message>
      <source>Pool of play chips</source>
      <translation>Pula żetonów</translation>
    </message>
    <message>
      <source>A game may be played for a pool of play chips, of which the winner gets at least three quarters. The last quarter is split into one share for each of the others. You lose a fiftieth of your share for each point that you end behind the winner, so 50 behind gets nothing. Amounts are rounded down, and the winner gets the rest. Players who share first place split their chips equally.</source>
      <translation>Można grać o pulę żetonów, z której zwycięzca dostaje co najmniej trzy czwarte. Ostatnią ćwiartkę dzieli się na równe części dla pozostałych. Za każdy punkt straty do zwycięzcy tracisz jedną pięćdziesiątą swojej części, więc przy stracie 50 nie dostajesz nic. Kwoty zaokrągla się w dół, a to, co zostanie, bierze zwycięzca. Gracze dzielący pierwsze miejsce dzielą swoje żetony po równo.</translation>
    </message>
    <message>
      <source>A pool of 1000</source>
      <translation>Pula 1000 żetonów</translation>
    </message>
    <message>
      <source>Cavit ends 10 points behind you, and Fehmi 84.</source>
      <translation>Cavit kończy 10 punktów za tobą, a Fehmi 84.</translation>
    </message>
    <message>
      <source>The knocker</source>
      <translation>Puka</translation>
    </message>
    <message>
      <source>A defender</source>
      <translation>Broni się</translation>
    </message>
    <message>
      <source>Laid off</source>
      <comment>in the book</comment>
      <translation>Dołożone</translation>
    </message>
    <message>
      <source>Sort by suit</source>
      <translation>Ułóż według koloru</translation>
    </message>
    <message>
      <source>Sort by rank</source>
      <translation>Ułóż według rangi</translation>
    </message>
    <message>
      <source>Sort by best melds</source>
      <translation>Ułóż w najlepsze układy</translation>
    </message>
    <message>
      <source>Draw from the stock</source>
      <comment>cards</comment>
      <translation>Dobierz ze stosu zakrytego</translation>
    </message>
    <message>
      <source>Take the discard</source>
      <comment>card</comment>
      <translation>Weź ze stosu odkrytego</translation>
    </message>
    <message>
      <source>Pass the first card</source>
      <translation>Spasuj przy karcie otwierającej</translation>
    </message>
    <message>
      <source>Discard the chosen card</source>
      <translation>Zrzuć wybraną kartę</translation>
    </message>
    <message>
      <source>Show or hide the seen cards</source>
      <translation>Pokaż lub ukryj widziane karty</translation>
    </message>
    <message>
      <source>Choose a card first, with a click or the arrow keys.</source>
      <translation>Najpierw wybierz kartę kliknięciem lub strzałkami.</translation>
    </message>
    <message>
      <source>Leaves</source>
      <comment>deadwood after a discard</comment>
      <translation>Zostaje</translation>
    </message>
    <message>
      <source>Drag a card from the stock or the discard pile into your hand, or just click it. Keys: D draws, T takes, and P passes a first card that is offered.</source>
      <translation>Przeciągnij kartę ze stosu zakrytego lub odkrytego do ręki albo po prostu ją kliknij. Klawisze: D dobiera, T bierze, P pasuje przy oferowanej karcie otwierającej.</translation>
    </message>
    <message>
      <source>Drag cards at any time, or click a card and then an arrow above another. The mark under a meld moves it whole. S sorts by suit, R by rank and M by melds; the hand stays sorted until you move a card.</source>
      <translation>Przeciągaj karty, kiedy chcesz, albo kliknij kartę, a potem strzałkę nad inną. Znacznik pod układem przenosi go w całości. S układa kolorami, R rangami, M układami; porządek trwa, dopóki nie przełożysz karty.</translation>
    </message>
    <message>
      <source>Discarding and knocking</source>
      <translation>Zrzucanie i pukanie</translation>
    </message>
    <message>
      <source>Point at a card to see the deadwood without it. Drag it to the discard pile or the knock area, or click it and then the place. A double click discards.</source>
      <translation>Wskaż kartę, aby zobaczyć, ile dają bez niej wolne karty. Przeciągnij ją na stos odkryty lub obszar pukania albo kliknij ją, a potem to miejsce. Dwuklik zrzuca.</translation>
    </message>
    <message>
      <source>Arrows move along the hand, and with Shift they carry the card. Space picks a card up and puts it down. Tab shows each glowing place and Enter plays there. X discards, and Escape lets go.</source>
      <translation>Strzałki prowadzą po kartach, a z Shiftem przenoszą kartę. Spacja podnosi i odkłada kartę. Tab wskazuje podświetlone miejsca, Enter tam zagrywa. X zrzuca, Esc puszcza.</translation>
    </message>
    <message>
      <source>Melds, deadwood, the limit, knocking, lay-offs, the undercut and gin.</source>
      <translation>Układy, wolne karty, limit, pukanie, dokładanie, przelicytowanie i gin.</translation>
    </message>
    <message>
      <source>Welcome! In Gin you gather your cards into melds. A run is three or more in a row, of one suit. The ace is low only.</source>
      <translation>Witaj! W ginie zbierasz karty w układy. Sekwens to trzy lub więcej kolejnych kart jednego koloru. As jest tylko najniższy.</translation>
    </message>
    <message>
      <source>A set is three or four cards of one rank. A card serves in one meld only.</source>
      <translation>Komplet to trzy lub cztery karty tej samej wartości. Karta służy tylko w jednym układzie.</translation>
    </message>
    <message>
      <source>Cards in no meld are deadwood. An ace counts 1, a court card 10, the rest their number. You have {deadwood}, and less is better.</source>
      <translation>Karty poza układami to wolne karty. As liczy się za 1, figura za 10, inne według oczek. Masz {deadwood}, a im mniej, tym lepiej.</translation>
    </message>
    <message>
      <source>The first card turned up sets the limit, here {limit}. With that much deadwood or less you may knock, which ends the hand.</source>
      <translation>Karta otwierająca wyznacza limit, tutaj {limit}. Gdy wolne karty dają tyle lub mniej, możesz zapukać, a to kończy rozdanie.</translation>
    </message>
    <message>
      <source>A turn starts with one card, from the stock or from the discard pile. The 8 of clubs fits nothing of yours, so draw.</source>
      <translation>Ruch zaczyna się od karty ze stosu zakrytego albo odkrytego. Ósemka trefl do niczego ci nie pasuje, więc dobierz z zakrytego.</translation>
    </message>
    <message>
      <source>A turn ends with a discard. The king is your costliest loose card: let it go.</source>
      <translation>Ruch kończy się zrzutką. Król to twoja najdroższa wolna karta: pozbądź się go.</translation>
    </message>
    <message>
      <source>Drag the marked card to the pile, or double-click it (X).</source>
      <translation>Przeciągnij zaznaczoną kartę na stos odkryty lub kliknij dwa razy (X).</translation>
    </message>
    <message>
      <source>Cavit threw the 2 of spades. With your two other twos it makes a set. Take it!</source>
      <translation>Cavit zrzucił dwójkę pik. Z twoimi dwiema dwójkami tworzy komplet. Bierz ją!</translation>
    </message>
    <message>
      <source>Click the discard pile, or drag its card to your hand (T).</source>
      <translation>Kliknij stos odkryty lub przeciągnij z niego kartę do ręki (T).</translation>
    </message>
    <message>
      <source>Without the 9 of diamonds your deadwood is {least}, within the limit of {limit}. So knock with it!</source>
      <translation>Bez dziewiątki karo wolne karty dają {least}, a limit to {limit}. Zapukaj więc nią!</translation>
    </message>
    <message>
      <source>After a knock the defender may lay off cards on the knocker's melds. Cavit's 8 and 9 of hearts go on your run, and his jack on your set.</source>
      <translation>Po pukaniu przeciwnik może dołożyć karty do układów pukającego. Ósemka i dziewiątka kier Cavita idą do twojego sekwensu, a walet do kompletu.</translation>
    </message>
    <message>
      <source>That leaves him {theirs} against your {own}, so he writes the difference: {they_write}. Points are penalties, and the lowest total wins.</source>
      <translation>Jemu zostaje {theirs}, tobie {own}, więc zapisuje różnicę: {they_write}. Punkty są karne i wygrywa najniższa suma.</translation>
    </message>
    <message>
      <source>A new hand. A king was turned up, so this time the limit is {limit}. Draw.</source>
      <translation>Nowe rozdanie. Odkryto króla, więc tym razem limit to {limit}. Dobierz ze stosu zakrytego.</translation>
    </message>
    <message>
      <source>You may knock already, but only just: with deadwood {least}. That is a risk. Take it this once, and see what can happen.</source>
      <translation>Możesz już pukać, ale ledwo: wolne karty dają {least}. To ryzyko. Podejmij je ten jeden raz i zobacz, co się może stać.</translation>
    </message>
    <message>
      <source>An undercut! After his lay-offs Cavit has {theirs}, less than your {own}. So he wins, and you write the difference and {undercut} more: {you_write}.</source>
      <translation>Przelicytowanie! Po dołożeniu Cavit ma {theirs}, a ty {own}. Wygrywa on, a ty zapisujesz różnicę i jeszcze {undercut}: {you_write}.</translation>
    </message>
    <message>
      <source>The last hand. An ace was turned up, and that means gin only: you may knock only with no deadwood at all.</source>
      <translation>Ostatnie rozdanie. Odkryto asa, a to znaczy „tylko gin”: pukać wolno jedynie bez wolnych kart.</translation>
    </message>
    <message>
      <source>Only the king is loose. Any card that fits one of your melds will do. Draw.</source>
      <translation>Wolny jest tylko król. Wystarczy każda karta, która pasuje do twoich układów. Dobierz ze stosu zakrytego.</translation>
    </message>
    <message>
      <source>The queen joins your hearts. Knock with the king, and every card melds: gin!</source>
      <translation>Dama dołącza do twoich kierów. Zapukaj królem, a wszystkie karty będą w układach: gin!</translation>
    </message>
    <message>
      <source>Drag the marked card to the knock area, or press Gin! (K).</source>
      <translation>Przeciągnij zaznaczoną kartę na obszar pukania lub naciśnij „Gin!” (K).</translation>
    </message>
    <message>
      <source>After gin nothing is laid off, and nobody can undercut. Cavit writes all his deadwood, {theirs}, and {gin} more: {they_write}.</source>
      <translation>Po ginie nic się nie dokłada i nikt nie może przelicytować. Cavit zapisuje wszystkie wolne karty, {theirs}, i jeszcze {gin}: {they_write}.</translation>
    </message>
    <message>
      <source>Click the stock, or drag a card from it (D).</source>
      <translation>Kliknij stos zakryty lub przeciągnij z niego kartę (D).</translation>
    </message>
    <message>
      <source>Drag the marked card to the knock area, or press Knock (K).</source>
      <translation>Przeciągnij zaznaczoną kartę na obszar pukania lub naciśnij „Zapukaj” (K).</translation>
    </message>
    <message>
      <source>That card makes no meld with yours, so it would only be deadwood. Draw.</source>
      <translation>Ta karta nie tworzy układu z twoimi, więc zostałaby wolna. Dobierz ze stosu zakrytego.</translation>
    </message>
    <message>
      <source>The stock is a gamble, and the top discard makes a meld for certain.</source>
      <translation>Stos zakryty to loteria, a karta z odkrytego na pewno daje układ.</translation>
    </message>
    <message>
      <source>That card is part of a meld. Keep it, and throw only loose ones.</source>
      <translation>Ta karta należy do układu. Zatrzymaj ją i zrzucaj tylko wolne.</translation>
    </message>
    <message>
      <source>A plain discard lets the hand go on. To end it, use the knock area.</source>
      <translation>Po zwykłej zrzutce rozdanie trwa dalej. Aby je zakończyć, użyj obszaru pukania.</translation>
    </message>
    <message>
      <source>That card counts only {points}. Throw the costliest loose card first.</source>
      <translation>Ta karta liczy się tylko za {points}. Najpierw zrzuć najdroższą wolną kartę.</translation>
    </message>
    <message>
      <source>That knock leaves deadwood {deadwood}. The marked card leaves less.</source>
      <translation>Po takim pukaniu wolne karty dają {deadwood}. Zaznaczona karta zostawia mniej.</translation>
    </message>
    <message>
      <source>Enter each deadwood as it is after the lay-offs: click the cards below, or type a number, a sum or cards such as K 7 A. Gin is 0. Enter goes on to the next player.</source>
      <translation>Wpisz wolne karty każdego gracza po dokładaniu: klikaj karty poniżej albo wpisz liczbę, sumę lub karty, np. król 7 walet. Gin to 0. Enter przechodzi do następnego gracza.</translation>
    </message>
    <message>
      <source>Enter the deadwood.</source>
      <translation>Wpisz wolne karty.</translation>
    </message>
    <message>
      <source>“{word}” is no number or card. The letters are A, J, Q and K.</source>
      <translation>„{word}” to ani liczba, ani karta. Litery to A, W, D i K.</translation>
    </message>
    <message>
      <source>No hand counts more than {most}.</source>
      <translation>W ręce nie może zostać więcej niż {most}.</translation>
    </message>
    <message>
      <source>Choose who knocked. A void hand has no deadwood.</source>
      <translation>Wybierz, kto zapukał. W nieważnym rozdaniu nie liczy się wolnych kart.</translation>
    </message>
    <message>
      <source>Nobody can knock with more than {most}.</source>
      <translation>Nie można pukać, gdy wolne karty dają więcej niż {most}.</translation>
    </message>
    <message>
      <source>In Straight Gin the knocker has no deadwood.</source>
      <translation>W czystym ginie pukający nie ma wolnych kart.</translation>
    </message>
    <message>
      <source>Nobody knocked, so nothing is written.</source>
      <translation>Nikt nie zapukał, więc nic się nie zapisuje.</translation>
    </message>
    <message>
      <source>{knocker} knocks, and {winner} undercuts.</source>
      <translation>{knocker} puka, a {winner} przelicytowuje.</translation>
    </message>
    <message>
      <source>{name} knocks and wins the hand.</source>
      <translation>{name} puka i wygrywa rozdanie.</translation>
    </message>
    <message>
      <source>Who knocked?</source>
      <translation>Kto zapukał?</translation>
    </message>
    <message>
      <source>The first card was a spade</source>
      <translation>Kartą otwierającą był pik</translation>
    </message>
    <message>
      <source>Erase</source>
      <translation>Wymaż</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>Punkty</translation>
    </message>
    <message>
      <source>most wins</source>
      <translation>im więcej, tym lepiej</translation>
    </message>
    <message>
      <source>fewest wins</source>
      <translation>im mniej, tym lepiej</translation>
    </message>
    <message numerus="yes">
      <source>Each player gets %n cards.</source>
      <translation>
        <numerusform>Każdy dostaje %n kartę.</numerusform>
        <numerusform>Każdy dostaje %n karty.</numerusform>
        <numerusform>Każdy dostaje %n kart.</numerusform>
      </translation>
    </message>
    <message>
      <source>No pool</source>
      <translation>Bez puli</translation>
    </message>
    <message>
      <source>The winner gets at least three quarters, and those close behind share the rest.</source>
      <translation>Zwycięzca bierze co najmniej trzy czwarte, a resztą dzielą się ci tuż za nim.</translation>
    </message>
    <message>
      <source>The game is played for the places alone.</source>
      <translation>Gra toczy się tylko o miejsca.</translation>
    </message>
    <message>
      <source>Previous</source>
      <translation>Wstecz</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>Dalej</translation>
    </message>
    <message>
      <source>Way {number} of {count}</source>
      <translation>Wariant {number} z {count}</translation>
    </message>
    <message>
      <source>The pool was {pool}. The nearer a player ends to the winner, the larger their share. Fifty points behind earn nothing, and the winner gets the rest.</source>
      <translation>Pula wynosiła {pool}. Im bliżej zwycięzcy, tym większy udział. Pięćdziesiąt punktów straty nie daje nic, a resztę bierze zwycięzca.</translation>
    </message>
    <message>
      <source>The discards are shuffled into a new stock.</source>
      <translation>Zrzutki potasowano w nowy stos.</translation>
    </message>
    <message>
      <source>Lay your melds first: adding would break them up.</source>
      <translation>Najpierw wyłóż układy: dokładanie by je rozbiło.</translation>
    </message>
    <message>
      <source>There is nothing that you can add now.</source>
      <translation>Nie masz teraz czego dołożyć.</translation>
    </message>
    <message>
      <source>Here you find the finish yourself, move by move.</source>
      <translation>Tutaj zakończenie znajdujesz samodzielnie, ruch po ruchu.</translation>
    </message>
    <message>
      <source>You cannot finish yet.</source>
      <translation>Jeszcze nie możesz zakończyć.</translation>
    </message>
    <message numerus="yes">
      <source>%n points stay on your rack.</source>
      <translation>
        <numerusform>Na stojaku zostaje %n punkt.</numerusform>
        <numerusform>Na stojaku zostają %n punkty.</numerusform>
        <numerusform>Na stojaku zostaje %n punktów.</numerusform>
      </translation>
    </message>
    <message>
      <source>Open early</source>
      <translation>Otwieraj wcześnie</translation>
    </message>
    <message>
      <source>The stock holds only 20 tiles, about five draws each, and staying closed costs 202. So open as soon as you can, although the Master sometimes waits a turn when that is safe and a bigger finish is in sight.</source>
      <translation>W stosie jest tylko 20 kostek, mniej więcej po pięć na osobę, a brak otwarcia kosztuje 202. Otwieraj więc, gdy tylko możesz, choć Mistrz czasem czeka jeden ruch, jeśli to bezpieczne i widać szansę na lepsze zakończenie.</translation>
    </message>
    <message>
      <source>Shed high tiles first</source>
      <translation>Najpierw pozbywaj się wysokich kostek</translation>
    </message>
    <message>
      <source>Until you open, high tiles that work together are your way to 101. Once you have opened, every tile is a debt: of those that fit nowhere, let the highest go first.</source>
      <translation>Przed otwarciem pasujące do siebie wysokie kostki prowadzą do 101. Po otwarciu każda kostka to dług: z tych, które nigdzie nie pasują, najpierw zrzucaj najwyższą.</translation>
    </message>
    <message>
      <source>Never sit on an okey</source>
      <translation>Nie trzymaj okeya w ręku</translation>
    </message>
    <message>
      <source>After you have opened, an okey on your rack counts 101 when the deal ends, and that can be at any moment. Put it to work in a meld. Hold it for a doubled finish only if you are about to go out.</source>
      <translation>Po otwarciu okey na stojaku liczy się na końcu rozdania za 101, a koniec może przyjść w każdej chwili. Użyj go w układzie. Trzymaj go na podwojone zakończenie tylko wtedy, gdy zaraz kończysz.</translation>
    </message>
    <message>
      <source>On the table it costs nothing.</source>
      <translation>Na stole nic nie kosztuje.</translation>
    </message>
    <message>
      <source>Check the cloth before you discard</source>
      <translation>Przed zrzutką spójrz na stół</translation>
    </message>
    <message>
      <source>Every new meld makes more tiles playable. Look at both ends of each run and at each group of three: one careless discard costs 101.</source>
      <translation>Z każdym nowym układem przybywa pasujących kostek. Sprawdź oba końce każdej serii i każdą grupę z trzech kostek: jedna nieuważna zrzutka kosztuje 101.</translation>
    </message>
    <message>
      <source>It fits, so it costs {figure}.</source>
      <translation>Pasuje, więc kosztuje {figure}.</translation>
    </message>
    <message>
      <source>Your discard</source>
      <translation>Twoja zrzutka</translation>
    </message>
    <message>
      <source>This one fits nowhere.</source>
      <translation>Ta nigdzie nie pasuje.</translation>
    </message>
    <message>
      <source>Think twice about pairs</source>
      <translation>Dobrze przemyśl pary</translation>
    </message>
    <message>
      <source>Pairs double what you are left with, and you may never take a discard again. They are far better than not opening, but if 101 is within reach, go for that.</source>
      <translation>Pary podwajają to, co ci zostanie, i nie wolno już brać zrzutek. To o wiele lepsze niż brak otwarcia, ale jeśli 101 jest w zasięgu, graj na 101.</translation>
    </message>
    <message>
      <source>Everybody sees the tile that you take, and a careful player on your left will not give you its like again. Take when it opens your hand or rids you of many points.</source>
      <translation>Wszyscy widzą, co bierzesz, a uważny gracz po lewej nie da ci już podobnej kostki. Bierz, gdy dzięki niej otwierasz albo pozbywasz się wielu punktów.</translation>
    </message>
    <message>
      <source>Only that player can take your discard. While they have not opened, a high tile may be just what they lack. Watch what they throw away: the same tile is usually safe.</source>
      <translation>Tylko on może wziąć twoją zrzutkę. Dopóki nie otworzył, może mu brakować właśnie wysokiej kostki. Patrz, co zrzuca: taka sama kostka jest zwykle bezpieczna.</translation>
    </message>
    <message>
      <source>With so few draws, count the tiles that would help you, and look in the discards to see whether they are gone.</source>
      <translation>Dobierasz niewiele razy, więc licz kostki, które ci pomogą, i sprawdzaj w zrzutkach, czy już nie zeszły.</translation>
    </message>
    <message>
      <source>Counting on 12-13-1</source>
      <translation>Liczenie na 12-13-1</translation>
    </message>
    <message>
      <source>Plain Okey allows it, but 101 does not. A run stops at 13, and the 1 belongs before the 2.</source>
      <translation>W zwykłym okeyu to dozwolone, ale w 101 nie. Seria kończy się na 13, a 1 stoi przed 2.</translation>
    </message>
    <message>
      <source>Nothing follows the 13.</source>
      <translation>Po 13 nie ma już nic.</translation>
    </message>
    <message>
      <source>Worth {figure}.</source>
      <translation>Wartość: {figure}.</translation>
    </message>
    <message>
      <source>Adding on the opening turn</source>
      <translation>Dokładanie w ruchu otwarcia</translation>
    </message>
    <message>
      <source>On the turn that you open, you may only lay melds of your own. Adding and swapping wait until your next turn, so tiles that fit other people's melds do not count towards your 101.</source>
      <translation>W ruchu, w którym otwierasz, możesz tylko wykładać własne układy. Dokładanie i wymiana czekają do następnego ruchu, więc kostki pasujące do cudzych układów nie liczą się do twoich 101.</translation>
    </message>
    <message>
      <source>Laying runs after pairs</source>
      <translation>Serie po otwarciu parami</translation>
    </message>
    <message>
      <source>Once you have opened with pairs, a run or a group on your rack cannot be laid. Its tiles can leave only in pairs, as discards, or one by one on the melds of others.</source>
      <translation>Po otwarciu parami nie wyłożysz serii ani grupy ze stojaka. Tych kostek pozbędziesz się tylko w parach, zrzucając je albo dokładając pojedynczo do cudzych układów.</translation>
    </message>
    <message>
      <source>Taking a tile to keep it</source>
      <translation>Branie kostki na zapas</translation>
    </message>
    <message>
      <source>A discard is not for later. Unless it goes on the table in this turn, it must go back.</source>
      <translation>Zrzutki nie bierze się na później. Jeśli w tym ruchu nie trafi na stół, trzeba ją oddać.</translation>
    </message>
    <message>
      <source>Missing a swap</source>
      <translation>Przeoczona wymiana</translation>
    </message>
    <message>
      <source>A tile that frees an okey may have no teal dot, so look at every okey on the table. But be sure that you can use the okey before the deal ends.</source>
      <translation>Kostka uwalniająca okeya może nie mieć turkusowej kropki, więc przyglądaj się każdemu okeyowi na stole. Upewnij się jednak, że zdążysz go użyć przed końcem rozdania.</translation>
    </message>
    <message>
      <source>The very tile.</source>
      <translation>Właśnie ta kostka.</translation>
    </message>
    <message>
      <source>Draw, play, discard</source>
      <translation>Dobierz, zagraj, zrzuć</translation>
    </message>
    <message>
      <source>First draw from the stock, or take the last discard of the player on your left; the starter skips this on the first turn. Then open, lay, add or swap, if you can and want to. Last, discard one tile to your right. You must always keep a tile for that.</source>
      <translation>Najpierw dobierz ze stosu albo weź ostatnią zrzutkę gracza po lewej; zaczynający pomija to w pierwszym ruchu. Potem, jeśli możesz i chcesz, otwórz, wyłóż, dołóż lub wymień. Na koniec zrzuć jedną kostkę na prawo. Zawsze musisz zachować na to kostkę.</translation>
    </message>
    <message>
      <source>You may take a tile only to put it on the table in the same turn.</source>
      <translation>Zrzutkę wolno wziąć tylko po to, by w tym samym ruchu położyć ją na stole.</translation>
    </message>
    <message>
      <source>With this tile you can open, so you may take it.</source>
      <translation>Z tą kostką możesz otworzyć, więc wolno ją wziąć.</translation>
    </message>
    <message>
      <source>You can open, but this tile would be in none of your melds.</source>
      <translation>Możesz otworzyć, ale ta kostka nie weszłaby do żadnego układu.</translation>
    </message>
    <message>
      <source>If you have not opened, you must open with runs and groups, and the tile must be among them.</source>
      <translation>Jeśli nie masz jeszcze otwarcia, musisz otworzyć seriami i grupami, a ta kostka musi być wśród nich.</translation>
    </message>
    <message>
      <source>If you have opened with runs and groups, it may go into a new meld, be swapped for an okey, or be added, even after tiles of your own that lead up to it.</source>
      <translation>Po otwarciu seriami i grupami możesz użyć jej w nowym układzie, wymienić na okeya albo dołożyć, także po własnych kostkach, które do niej prowadzą.</translation>
    </message>
    <message>
      <source>If you have opened with pairs, you may never take.</source>
      <translation>Po otwarciu parami nie wolno brać nigdy.</translation>
    </message>
    <message>
      <source>Changing your mind</source>
      <translation>Zmiana zdania</translation>
    </message>
    <message>
      <source>The table offers a take only when there is a way to use the tile, and you cannot discard until it, or its twin, is on the table. Until you discard, Return puts it back and undoes all that you played in this turn. That costs nothing, but you must then draw from the stock. Undo takes back just your last move on the table in this turn.</source>
      <translation>Stół pozwala wziąć zrzutkę tylko wtedy, gdy da się jej użyć, i nie możesz zrzucać, dopóki ona lub jej bliźniak nie leży na stole. Do chwili zrzutki przycisk Oddaj odkłada ją i cofa wszystko, co zagrano w tym ruchu. To nic nie kosztuje, ale trzeba potem dobrać ze stosu. Cofnij odwołuje tylko twoje ostatnie zagranie na stole w tym ruchu.</translation>
    </message>
    <message>
      <source>With 101</source>
      <translation>Za 101</translation>
    </message>
    <message>
      <source>Your first melds on the table are your opening. Lay runs and groups, all at once, whose numbers add up to 101 or more. The threshold is the same for everybody.</source>
      <translation>Twoje pierwsze układy na stole to otwarcie. Wyłóż naraz serie i grupy, których liczby dają razem co najmniej 101. Próg jest taki sam dla wszystkich.</translation>
    </message>
    <message>
      <source>They add up to {figure}: just enough.</source>
      <translation>Razem {figure}: w sam raz.</translation>
    </message>
    <message>
      <source>They add up to {figure}: too little.</source>
      <translation>Razem {figure}: za mało.</translation>
    </message>
    <message>
      <source>With five pairs</source>
      <translation>Pięcioma parami</translation>
    </message>
    <message>
      <source>Or lay five pairs or more, whatever their numbers. Pairs are never mixed with runs and groups.</source>
      <translation>Albo wyłóż co najmniej pięć par o dowolnych liczbach. Par nie łączy się z seriami i grupami.</translation>
    </message>
    <message numerus="yes">
      <source>That is %n pairs.</source>
      <translation>
        <numerusform>To %n para.</numerusform>
        <numerusform>To %n pary.</numerusform>
        <numerusform>To %n par.</numerusform>
      </translation>
    </message>
    <message>
      <source>The Open button</source>
      <translation>Przycisk otwarcia</translation>
    </message>
    <message>
      <source>It always shows your best sum and your number of pairs, and lights up when either is enough.</source>
      <translation>Zawsze pokazuje twoją najlepszą sumę i liczbę par, a zapala się, gdy jedno z nich wystarcza.</translation>
    </message>
    <message>
      <source>It lays the highest sum and, of equal sums, the one that leaves the least on your rack. After a take it counts only openings with runs and groups that use that tile.</source>
      <translation>Wykłada najwyższą sumę, a spośród równych tę, która zostawia najmniej na stojaku. Po wzięciu zrzutki liczy tylko otwarcia seriami i grupami z tą kostką.</translation>
    </message>
    <message>
      <source>If both ways are open it asks which you want. If you can empty your rack in this turn, it offers to open and finish.</source>
      <translation>Jeśli możliwe są oba sposoby, pyta, który wybierasz. Jeśli możesz opróżnić stojak w tym ruchu, proponuje otworzyć i zakończyć.</translation>
    </message>
    <message>
      <source>You may also open with melds of your own choice, as you have arranged them on the rack: to keep an okey back, for instance.</source>
      <translation>Możesz też otworzyć układami według własnego wyboru, tak jak leżą na stojaku: na przykład po to, by zachować okeya.</translation>
    </message>
    <message>
      <source>Laying more</source>
      <translation>Kolejne układy</translation>
    </message>
    <message>
      <source>From the opening turn on you may lay new melds of any worth, with the same button. After opening with runs and groups you never lay pairs, and after opening with pairs you lay only pairs.</source>
      <translation>Od ruchu otwarcia możesz tym samym przyciskiem wykładać nowe układy o dowolnej wartości. Po otwarciu seriami i grupami nie wykładasz par, a po otwarciu parami wykładasz tylko pary.</translation>
    </message>
    <message>
      <source>Adding</source>
      <translation>Dokładanie</translation>
    </message>
    <message>
      <source>From the turn after your opening, whichever way you opened, you may add tiles to anybody's melds: to either end of a run, or the fourth colour to a group of three. Nothing is added to a pair.</source>
      <translation>Od następnego ruchu po otwarciu, bez względu na jego rodzaj, możesz dokładać kostki do dowolnych układów: z obu końców serii albo czwarty kolor do grupy z trzech. Do pary niczego się nie dokłada.</translation>
    </message>
    <message>
      <source>One after the other.</source>
      <translation>Jedna po drugiej.</translation>
    </message>
    <message>
      <source>The fourth colour.</source>
      <translation>Czwarty kolor.</translation>
    </message>
    <message>
      <source>The okey is the 12, so the 13 follows.</source>
      <translation>Okey jest tu 12, więc dalej idzie 13.</translation>
    </message>
    <message>
      <source>The okey cannot move down to be the 9.</source>
      <translation>Okeya nie można przesunąć na miejsce 9.</translation>
    </message>
    <message>
      <source>Swapping</source>
      <translation>Wymiana</translation>
    </message>
    <message>
      <source>From that same turn you may take an okey from the table onto your rack, by putting the right tile in its place: in a run the tile that it stands for, in a group any missing colour, and in a pair the twin.</source>
      <translation>Od tego samego ruchu możesz zabrać okeya ze stołu na stojak, kładąc w jego miejsce właściwą kostkę: w serii tę, którą zastępuje, w grupie dowolny brakujący kolor, a w parze bliźniaka.</translation>
    </message>
    <message>
      <source>Blue or red would do.</source>
      <translation>Może być niebieska lub czerwona.</translation>
    </message>
    <message>
      <source>The twin.</source>
      <translation>Bliźniak.</translation>
    </message>
    <message>
      <source>The wrong colour.</source>
      <translation>Nie ten kolor.</translation>
    </message>
    <message>
      <source>On the table</source>
      <translation>Na stole</translation>
    </message>
    <message>
      <source>A discard that costs 101</source>
      <translation>Zrzutka za 101</translation>
    </message>
    <message>
      <source>A tile is playable if it could be added to a run or a group that is on the table now. On your rack it has a teal dot, unless you have turned that off. Discarding a playable tile or an okey costs 101 each time, even if you have not opened. A tile that fits only a swap is not playable.</source>
      <translation>Kostka pasuje, jeśli można ją dołożyć do serii lub grupy leżącej teraz na stole. Na stojaku ma turkusową kropkę, o ile nie wyłączysz tego w ustawieniach. Każde zrzucenie pasującej kostki lub okeya kosztuje 101, nawet przed otwarciem. Kostka dobra tylko do wymiany nie jest pasująca.</translation>
    </message>
    <message>
      <source>An okey costs {figure} too.</source>
      <translation>Okey też kosztuje {figure}.</translation>
    </message>
    <message>
      <source>Free: the 8 is not there yet.</source>
      <translation>Bez kary: ósemki jeszcze nie ma.</translation>
    </message>
    <message>
      <source>Free: it fits only a swap.</source>
      <translation>Bez kary: nadaje się tylko do wymiany.</translation>
    </message>
    <message>
      <source>The last tile</source>
      <translation>Ostatnia kostka</translation>
    </message>
    <message>
      <source>The tile that you finish with is always free. The discard that ends a deal on an empty stock is not: it is penalised like any other.</source>
      <translation>Kostka, którą kończysz, jest zawsze bez kary. Ostatnia zrzutka przy pustym stosie już nie: karze się ją jak każdą inną.</translation>
    </message>
    <message>
      <source>The table warns you</source>
      <translation>Stół cię ostrzeże</translation>
    </message>
    <message>
      <source>Before such a discard the table stops and asks. You can add the tile, if you are allowed to, or keep it, or discard it anyway and pay.</source>
      <translation>Przed taką zrzutką stół zatrzymuje się i pyta. Możesz kostkę dołożyć, jeśli ci wolno, zatrzymać albo mimo to zrzucić i zapłacić.</translation>
    </message>
    <message>
      <source>Opening</source>
      <translation>Otwarcie</translation>
    </message>
    <message>
      <source>Adding and swapping</source>
      <translation>Dokładanie i wymiana</translation>
    </message>
    <message>
      <source>The penalty</source>
      <translation>Kara</translation>
    </message>
    <message>
      <source>Sort your tiles into melds, lay them on the table, and be the first with an empty rack. What you are left with is written against you, and the lowest total wins.</source>
      <translation>Łącz kostki w układy, wykładaj je na stół i opróżnij stojak przed innymi. To, co ci zostanie, zapisuje się jako punkty karne, a wygrywa najniższa suma.</translation>
    </message>
    <message>
      <source>There are 106: the numbers 1 to 13 in yellow, blue, black and red, twice each, and two false jokers with a star. Four people play, counter-clockwise.</source>
      <translation>Jest ich 106: liczby od 1 do 13 w kolorach żółtym, niebieskim, czarnym i czerwonym, każda dwa razy, oraz dwa fałszywe jokery z gwiazdką. Grają cztery osoby, przeciwnie do ruchu wskazówek zegara.</translation>
    </message>
    <message>
      <source>The starter gets 22 tiles and the others 21. One tile is turned up as the indicator; a false joker is passed over and stays in the stock. That leaves 20 tiles to draw. The first starter is chosen by chance, and the start moves on one seat with each deal.</source>
      <translation>Zaczynający dostaje 22 kostki, pozostali po 21. Jedną kostkę odkrywa się jako wskaźnik; fałszywego jokera pomija się i zostaje on w stosie. Do dobierania zostaje 20 kostek. Pierwszego zaczynającego wskazuje los, a w kolejnych rozdaniach zaczyna się po kolei.</translation>
    </message>
    <message>
      <source>At a Turkish table the rack is the ıstaka, a tile is a taş, the indicator is the gösterge and a false joker a sahte okey. A meld is a per, a run a seri and a pair a çift. To open is el açmak, to add is işlemek, a playable tile is işlek, and the scores go into the yazboz.</source>
      <translation>Przy tureckim stole stojak to ıstaka, kostka to taş, wskaźnik to gösterge, a fałszywy joker to sahte okey. Układ to per, seria to seri, a para to çift. Otworzyć to el açmak, dołożyć to işlemek, pasująca kostka jest işlek, a notes z wynikami to yazboz.</translation>
    </message>
    <message>
      <source>A run is three or more numbers in a row, all of one colour. The 1 is only ever low.</source>
      <translation>Seria to co najmniej trzy kolejne liczby w jednym kolorze. Jedynka jest zawsze najniższa.</translation>
    </message>
    <message>
      <source>A pair is two tiles of the same colour and number, or an okey with any other tile.</source>
      <translation>Para to dwie kostki o tym samym kolorze i liczbie albo okey z dowolną inną kostką.</translation>
    </message>
    <message>
      <source>Two okeys are no pair.</source>
      <translation>Dwa okeye to nie para.</translation>
    </message>
    <message>
      <source>An okey in a meld</source>
      <translation>Okey w układzie</translation>
    </message>
    <message>
      <source>On the table an okey is worth the tile that it stands for. In a run it keeps that place for good. In a group it has no fixed colour: any colour that is not really there counts as missing. A run or a group may hold both okeys.</source>
      <translation>Na stole okey jest wart tyle, ile kostka, którą zastępuje. W serii zostaje na swoim miejscu na stałe. W grupie nie ma ustalonego koloru: brakujący jest każdy kolor, którego naprawdę tam nie ma. Seria lub grupa może zawierać oba okeye.</translation>
    </message>
    <message>
      <source>Worth {figure}. Blue and red are both missing.</source>
      <translation>Wartość: {figure}. Brakuje i niebieskiej, i czerwonej.</translation>
    </message>
    <message>
      <source>You finish by discarding your last tile. Often nobody does: the deal then ends, with no winner, on the discard after the last tile of the stock is drawn.</source>
      <translation>Kończysz, zrzucając ostatnią kostkę. Często nikomu się to nie udaje: wtedy rozdanie kończy się bez zwycięzcy zrzutką po dobraniu ostatniej kostki ze stosu.</translation>
    </message>
    <message>
      <source>What you write</source>
      <translation>Co się zapisuje</translation>
    </message>
    <message>
      <source>When the deal ends, each player writes one of these:</source>
      <translation>Na końcu rozdania każdy zapisuje jedno z poniższych:</translation>
    </message>
    <message>
      <source>After runs and groups: {figure}.</source>
      <translation>Po seriach i grupach: {figure}.</translation>
    </message>
    <message>
      <source>After pairs: {figure}.</source>
      <translation>Po parach: {figure}.</translation>
    </message>
    <message>
      <source>With an okey: {figure}.</source>
      <translation>Z okeyem: {figure}.</translation>
    </message>
    <message>
      <source>The finisher writes −101.</source>
      <translation>Kończący zapisuje −101.</translation>
    </message>
    <message>
      <source>After opening with runs and groups: the numbers left on your rack, where an okey counts 101.</source>
      <translation>Po otwarciu seriami i grupami: sumę liczb na stojaku, przy czym okey liczy się za 101.</translation>
    </message>
    <message>
      <source>After opening with pairs: twice that.</source>
      <translation>Po otwarciu parami: dwa razy tyle.</translation>
    </message>
    <message>
      <source>Without opening: 202, whatever you hold.</source>
      <translation>Bez otwarcia: 202, bez względu na kostki.</translation>
    </message>
    <message>
      <source>Doubles</source>
      <translation>Podwojenia</translation>
    </message>
    <message>
      <source>Each of these endings doubles what everybody writes, and together they multiply. Penalties for discards are added afterwards, and are never doubled.</source>
      <translation>Każde z tych zakończeń podwaja zapis wszystkich graczy, a razem się mnożą. Kary za zrzutki dolicza się potem i nigdy się ich nie podwaja.</translation>
    </message>
    <message>
      <source>The finisher's last discard is an okey.</source>
      <translation>Ostatnią zrzutką kończącego jest okey.</translation>
    </message>
    <message>
      <source>The finisher opened with pairs.</source>
      <translation>Kończący otworzył parami.</translation>
    </message>
    <message>
      <source>The finish is from the hand: opening and finishing in one turn, while nobody else has opened.</source>
      <translation>Zakończenie z ręki: otwarcie i zakończenie w jednym ruchu, gdy nikt inny jeszcze nie otworzył.</translation>
    </message>
    <message>
      <source>If all four open with pairs, the deal is void at once. Nothing is written, and the same player starts a new one. A fourth void deal in a row counts, as zeros.</source>
      <translation>Jeśli cała czwórka otworzy parami, rozdanie od razu jest nieważne. Nic się nie zapisuje, a nowe zaczyna ten sam gracz. Czwarte nieważne rozdanie z rzędu liczy się, z zerami.</translation>
    </message>
    <message>
      <source>A game is one deal, 5 (Short) or 11 (Classic). The lowest total wins, and equal totals share a place.</source>
      <translation>Gra to jedno rozdanie, 5 (krótka) albo 11 (klasyczna). Wygrywa najniższa suma, a równe sumy dzielą miejsce.</translation>
    </message>
    <message>
      <source>You discard your last tile, a black 2. Cavit is caught with an okey.</source>
      <translation>Zrzucasz ostatnią kostkę, czarną 2. Cavit zostaje z okeyem w ręku.</translation>
    </message>
    <message>
      <source>Finishing with the okey</source>
      <translation>Zakończenie okeyem</translation>
    </message>
    <message>
      <source>You open and finish in one turn, and your last tile is an okey. Others have opened, so this is not from the hand, and all is doubled just once. Fehmi's penalty is not doubled.</source>
      <translation>Otwierasz i kończysz w jednym ruchu, a twoja ostatnia kostka to okey. Inni już otworzyli, więc to nie zakończenie z ręki i wszystko podwaja się tylko raz. Kara Fehmiego się nie podwaja.</translation>
    </message>
    <message>
      <source>From the hand, with the okey</source>
      <translation>Z ręki, okeyem</translation>
    </message>
    <message>
      <source>Nobody has opened when you lay all your tiles at once and discard an okey. That is two doubles.</source>
      <translation>Nikt jeszcze nie otworzył, a ty wykładasz wszystkie kostki naraz i zrzucasz okeya. To dwa podwojenia.</translation>
    </message>
    <message>
      <source>Nobody finishes, so nothing is doubled but the pairs. Cavit's false joker counts as the blue 10.</source>
      <translation>Nikt nie kończy, więc podwaja się tylko za pary. Fałszywy joker Cavita liczy się jako niebieska 10.</translation>
    </message>
    <message>
      <source>Opened with runs and groups.</source>
      <translation>Otwarcie seriami i grupami.</translation>
    </message>
    <message>
      <source>Opened with pairs.</source>
      <translation>Otwarcie parami.</translation>
    </message>
    <message>
      <source>Did not open.</source>
      <translation>Bez otwarcia.</translation>
    </message>
    <message>
      <source>Finished with this tile.</source>
      <translation>Zakończenie tą kostką.</translation>
    </message>
    <message>
      <source>One penalised discard.</source>
      <translation>Jedna karna zrzutka.</translation>
    </message>
    <message>
      <source>Return the taken tile</source>
      <translation>Oddaj wziętą kostkę</translation>
    </message>
    <message>
      <source>Open or lay</source>
      <translation>Otwórz lub wyłóż</translation>
    </message>
    <message>
      <source>Add every playable tile</source>
      <translation>Dołóż wszystkie pasujące kostki</translation>
    </message>
    <message>
      <source>Drag from the stock or the left pile to any slot, or just click it. Click an empty slot first, and the tile goes there. Keys: D draws, T takes, B returns.</source>
      <translation>Przeciągnij kostkę ze stosu lub z lewej na dowolne miejsce albo po prostu ją kliknij. Jeśli najpierw klikniesz puste miejsce, trafi właśnie tam. Klawisze: D dobiera, T bierze, B oddaje.</translation>
    </message>
    <message>
      <source>Drag tiles anywhere, at any time. The mark under a meld shows its sum and moves it whole; so does dragging with Shift. R and P sort, and V turns an okey over.</source>
      <translation>Przesuwaj kostki, gdzie i kiedy chcesz. Znacznik pod układem pokazuje jego sumę i przenosi go w całości, tak jak przeciąganie z Shiftem. R i P sortują, V odwraca okeya.</translation>
    </message>
    <message>
      <source>Drag it to a glowing place, or click it and then the place. A double click discards. A teal dot means that the tile fits a meld on the table.</source>
      <translation>Przeciągnij ją na podświetlone miejsce albo kliknij ją, a potem to miejsce. Dwuklik zrzuca. Turkusowa kropka oznacza, że kostka pasuje do układu na stole.</translation>
    </message>
    <message>
      <source>The okey, melds, opening, taking, adding, swapping, the penalty and finishing.</source>
      <translation>Okey, układy, otwarcie, branie zrzutki, dokładanie, wymiana, kara i zakończenie.</translation>
    </message>
    <message>
      <source>Welcome! This is your rack. Empty it by laying tiles on the table: whatever stays here counts against you.</source>
      <translation>Witaj! To twój stojak. Opróżniaj go, wykładając kostki na stół: wszystko, co tu zostanie, liczy się przeciw tobie.</translation>
    </message>
    <message>
      <source>The star is a false joker. It is not wild: it simply plays as the blue 5, since the real ones are busy being okeys.</source>
      <translation>Gwiazdka to fałszywy joker. Nie zastępuje dowolnej kostki: gra po prostu jako niebieska 5, bo prawdziwe są okeyami.</translation>
    </message>
    <message>
      <source>Tiles go down in melds. A run is three or more numbers in a row, of one colour. The 1 is low only: 12-13-1 is no run.</source>
      <translation>Kostki wykłada się w układach. Seria to trzy lub więcej kolejnych liczb w jednym kolorze. Jedynka jest tylko najniższa: 12-13-1 to nie seria.</translation>
    </message>
    <message>
      <source>The okey fills any gap. With the black 11 and 13, it stands for the black 12.</source>
      <translation>Okey wypełnia każdą lukę. Z czarną 11 i 13 zastępuje czarną 12.</translation>
    </message>
    <message>
      <source>Now make a run yourself: the false joker as the blue 5, then the blue 6 and 7.</source>
      <translation>Teraz ty ułóż serię: fałszywy joker jako niebieska 5, potem niebieska 6 i 7.</translation>
    </message>
    <message>
      <source>Drag the blue 7 next to the blue 6, or press Runs (R).</source>
      <translation>Przeciągnij niebieską 7 obok niebieskiej 6 lub naciśnij „Serie” (R).</translation>
    </message>
    <message>
      <source>To open, lay melds whose numbers add up to {needed}. Yours make {best} so far. Open early: who never opens writes {closed}.</source>
      <translation>Aby otworzyć, wyłóż układy, których liczby dają razem {needed}. Twoje dają na razie {best}. Otwieraj wcześnie: kto nie otworzy, zapisuje {closed}.</translation>
    </message>
    <message>
      <source>Every turn ends with a discard. You start with one tile more, so you draw none. The yellow 12 is high and lonely: let it go.</source>
      <translation>Każdy ruch kończy się zrzutką. Zaczynasz z jedną kostką więcej, więc nie dobierasz. Żółta 12 jest wysoka i samotna: zrzuć ją.</translation>
    </message>
    <message>
      <source>Cavit opened with runs and groups, Bedia Hanım with five pairs of identical tiles. Now she may never take, and her leftovers count double.</source>
      <translation>Cavit otworzył seriami i grupami, a pani Bedia pięcioma parami jednakowych kostek. Nie może już brać zrzutek, a jej reszta liczy się podwójnie.</translation>
    </message>
    <message>
      <source>Fehmi threw the red 12, just what your red 10 and 11 need! You may take your left neighbour's discard if you lay it at once.</source>
      <translation>Fehmi zrzucił czerwoną 12, w sam raz do twojej czerwonej 10 i 11! Zrzutkę sąsiada z lewej wolno wziąć, jeśli od razu ją wyłożysz.</translation>
    </message>
    <message>
      <source>Click the red 12, or drag it to your rack (T).</source>
      <translation>Kliknij czerwoną 12 lub przeciągnij ją na stojak (T).</translation>
    </message>
    <message>
      <source>With the red 12 your melds make {best}, and {needed} is enough. Open!</source>
      <translation>Z czerwoną 12 twoje układy dają {best}, a wystarczy {needed}. Otwieraj!</translation>
    </message>
    <message>
      <source>Press Open (O).</source>
      <translation>Naciśnij „Otwórz” (O).</translation>
    </message>
    <message>
      <source>The dot shows that your blue 9 fits a meld: Cavit's nines. You may add only from your next turn on. Try to discard it, and see.</source>
      <translation>Kropka znaczy, że niebieska 9 pasuje do układu: do dziewiątek Cavita. Dokładać wolno od następnego ruchu. Spróbuj ją zrzucić i zobacz.</translation>
    </message>
    <message>
      <source>Discarding a tile that fits the table, or an okey, costs {penalty}, so the table asks first. Keep the blue 9, and throw the black 8.</source>
      <translation>Zrzucenie okeya lub kostki pasującej do stołu kosztuje {penalty}, więc stół najpierw pyta. Zatrzymaj niebieską 9 i zrzuć czarną 8.</translation>
    </message>
    <message>
      <source>Now you may add to anybody's melds. The blue 9 joins Cavit's nines, and the red 9 goes on your own run.</source>
      <translation>Teraz możesz dokładać do układów każdego gracza. Niebieska 9 idzie do dziewiątek Cavita, a czerwona 9 do twojej serii.</translation>
    </message>
    <message>
      <source>Drag each marked tile to its meld, or press Add all (A).</source>
      <translation>Przeciągnij zaznaczone kostki do układów lub naciśnij „Dołóż wszystko” (A).</translation>
    </message>
    <message>
      <source>Cavit's okey stands for the black 4, and you hold the real one. Swap them, and the okey is yours!</source>
      <translation>Okey Cavita zastępuje czarną 4, a ty masz prawdziwą. Wymień je, a okey będzie twój!</translation>
    </message>
    <message>
      <source>Drag the black 4 onto the okey, or choose it and press Enter.</source>
      <translation>Przeciągnij czarną 4 na okeya lub wybierz ją i naciśnij Enter.</translation>
    </message>
    <message>
      <source>Keep that okey for the finish, and discard the yellow 4.</source>
      <translation>Zachowaj tego okeya na koniec i zrzuć żółtą 4.</translation>
    </message>
    <message>
      <source>Only three tiles are left. Let us see what the stock has for you.</source>
      <translation>Zostały tylko trzy kostki. Zobaczmy, co ma dla ciebie stos.</translation>
    </message>
    <message>
      <source>The red 3, the okey and the red 5 make a run. Once you have opened, a new meld needs no {needed}.</source>
      <translation>Czerwona 3, okey i czerwona 5 tworzą serię. Po otwarciu nowy układ nie musi już dawać {needed}.</translation>
    </message>
    <message>
      <source>Press Lay (O).</source>
      <translation>Naciśnij „Wyłóż” (O).</translation>
    </message>
    <message>
      <source>One tile is left. Discard it, and you have finished the deal!</source>
      <translation>Została jedna kostka. Zrzuć ją, a zakończysz rozdanie!</translation>
    </message>
    <message>
      <source>The finisher writes {finished}. The others write what is left on their racks: doubled after pairs, and {closed} for Fehmi, who never opened.</source>
      <translation>Kto kończy, zapisuje {finished}. Inni zapisują to, co zostało na stojaku: po parach podwójnie, a Fehmi, który nie otworzył, {closed}.</translation>
    </message>
    <message>
      <source>Finishing on an okey doubles it all. Often the stock runs out and nobody finishes, so keep your rack light. The lowest total wins.</source>
      <translation>Zakończenie okeyem wszystko podwaja. Często stos się wyczerpuje i nikt nie kończy, więc odciążaj stojak. Wygrywa najniższa suma.</translation>
    </message>
    <message>
      <source>No need to take that back: it was just right.</source>
      <translation>Nie trzeba tego cofać: było w sam raz.</translation>
    </message>
    <message>
      <source>The stock is a gamble, and the discard on your left opens you for certain.</source>
      <translation>Stos to loteria, a zrzutka po lewej na pewno da ci otwarcie.</translation>
    </message>
    <message>
      <source>That is allowed, but the best melds leave you less. Let the button choose.</source>
      <translation>Tak wolno, ale po najlepszych układach zostanie ci mniej. Niech wybierze przycisk.</translation>
    </message>
    <message>
      <source>The okey would fit there, but it is worth more in a meld of your own.</source>
      <translation>Okey by tam pasował, ale więcej jest wart w twoim własnym układzie.</translation>
    </message>
    <message>
      <source>A good eye! We will come to that. First the move that I have marked.</source>
      <translation>Dobre oko! Dojdziemy i do tego. Najpierw ruch, który zaznaczyłem.</translation>
    </message>
    <message>
      <source>Never the okey! It is your best tile, and it would cost you {penalty}.</source>
      <translation>Tylko nie okeya! To twoja najlepsza kostka, a kosztowałoby cię to {penalty}.</translation>
    </message>
    <message>
      <source>That tile fits a meld on the table, so it would cost you {penalty}. Keep it.</source>
      <translation>Ta kostka pasuje do układu na stole, więc kosztowałaby cię {penalty}. Zatrzymaj ją.</translation>
    </message>
    <message>
      <source>That is allowed, but I have plans for that tile. Throw the marked one.</source>
      <translation>Tak wolno, ale mam plany co do tej kostki. Zrzuć zaznaczoną.</translation>
    </message>
    <message>
      <source>opened</source>
      <translation>po otwarciu</translation>
    </message>
    <message>
      <source>not opened</source>
      <translation>bez otwarcia</translation>
    </message>
    <message>
      <source>For what is left in hand, click the tiles below, or type a number, a sum such as 3+7+101, or tiles such as red 3 blue 7 okey. Enter goes on to the next player.</source>
      <translation>Co zostało w ręce: klikaj kostki poniżej albo wpisz liczbę, sumę (3+7+101) lub kostki (czarna 3 żółta 7 okey). Enter przechodzi do następnego gracza.</translation>
    </message>
    <message>
      <source>Enter what is left in hand.</source>
      <translation>Wpisz, co zostało w ręce.</translation>
    </message>
    <message>
      <source>“{word}” is no number or tile. A tile is its colour and number, as in red 3.</source>
      <translation>„{word}” to ani liczba, ani kostka. Kostka to kolor i liczba: żółta 3, niebieska 7, czarna 9, czerwona 11.</translation>
    </message>
    <message>
      <source>There are only two of this tile: {piece}.</source>
      <translation>Są tylko dwie takie kostki: {piece}.</translation>
    </message>
    <message>
      <source>Only the one who finishes has nothing left.</source>
      <translation>Nic nie zostaje tylko temu, kto kończy.</translation>
    </message>
    <message>
      <source>For a false joker, enter the indicator or the okey's number.</source>
      <translation>Dla fałszywego jokera wpisz wskaźnik albo liczbę okeya.</translation>
    </message>
    <message>
      <source>The indicator is a tile such as red 11, and may be left empty.</source>
      <translation>Wskaźnik to kostka, np. czerwona 11. Pole może zostać puste.</translation>
    </message>
    <message>
      <source>An okey is not doubled here. Enter it on its own, and a sum over {most} in parts.</source>
      <translation>Tu okey się nie podwaja. Wpisz go osobno, a sumę ponad {most} w częściach.</translation>
    </message>
    <message>
      <source>Only one player can show the indicator's twin.</source>
      <translation>Bliźniaka wskaźnika może pokazać tylko jeden gracz.</translation>
    </message>
    <message>
      <source>Others had opened, so the one turn does not double.</source>
      <translation>Inni już otworzyli, więc jeden ruch nie podwaja wyniku.</translation>
    </message>
    <message>
      <source>Nobody finished, so nothing is written.</source>
      <translation>Nikt nie skończył, więc nic się nie zapisuje.</translation>
    </message>
    <message>
      <source>Not opened</source>
      <translation>Bez otwarcia</translation>
    </message>
    <message>
      <source>Runs</source>
      <comment>opened with</comment>
      <translation>Serie</translation>
    </message>
    <message>
      <source>Pairs</source>
      <comment>opened with</comment>
      <translation>Pary</translation>
    </message>
    <message>
      <source>How they opened</source>
      <translation>Otwarcie</translation>
    </message>
    <message>
      <source>Left in hand</source>
      <translation>W ręce</translation>
    </message>
    <message>
      <source>Penalties of 101</source>
      <translation>Kary po 101</translation>
    </message>
    <message>
      <source>Unused takes</source>
      <translation>Zwroty kostki</translation>
    </message>
    <message>
      <source>Number on the tile fed</source>
      <translation>Liczba na podanej kostce</translation>
    </message>
    <message>
      <source>Opened and finished in one turn</source>
      <translation>Otwarcie i koniec w jednym ruchu</translation>
    </message>
    <message>
      <source>optional</source>
      <translation>opcjonalnie</translation>
    </message>
    <message>
      <source>With it, an okey is known among the tiles that you type.</source>
      <translation>Dzięki niemu okey zostanie rozpoznany wśród wpisanych kostek.</translation>
    </message>
    <message>
      <source>Okey</source>
      <comment>the wild tile</comment>
      <translation>Okey</translation>
    </message>
    <message>
      <source>Short: 5 deals</source>
      <translation>Krótka: 5 rozdań</translation>
    </message>
    <message>
      <source>Classic: 11 deals</source>
      <translation>Klasyczna: 11 rozdań</translation>
    </message>
    <message numerus="yes">
      <source>%n points are still in your hand.</source>
      <translation>
        <numerusform>Masz w ręce jeszcze %n punkt.</numerusform>
        <numerusform>Masz w ręce jeszcze %n punkty.</numerusform>
        <numerusform>Masz w ręce jeszcze %n punktów.</numerusform>
      </translation>
    </message>
    <message>
      <source>in hand</source>
      <comment>under a number of points</comment>
      <translation>w ręce</translation>
    </message>
    <message>
      <source>Stay alive</source>
      <translation>Nie spal ręki</translation>
    </message>
    <message>
      <source>A dead hand pays 6 and all royalties to every opponent, and your own are lost. A modest live hand often wins a box. Take a risk only for a real prize.</source>
      <translation>Spalona ręka płaci każdemu rywalowi 6 i wszystkie jego premie, a twoje przepadają. Skromna, ale żywa ręka często wygrywa jakiś rząd. Ryzykuj tylko dla prawdziwej nagrody.</translation>
    </message>
    <message>
      <source>Build from the bottom</source>
      <translation>Buduj od dołu</translation>
    </message>
    <message>
      <source>Put the best of your first five cards at the bottom: a high pair, or three or four of one suit. Give the middle something smaller, and leave room on top.</source>
      <translation>To, co najlepsze z pierwszych pięciu kart, połóż na dole: wysoką parę albo trzy lub cztery karty w kolorze. Do środka daj coś niższego, a na górze zostaw miejsce.</translation>
    </message>
    <message>
      <source>On the way to a flush.</source>
      <translation>W drodze do koloru.</translation>
    </message>
    <message>
      <source>A pair with room to grow.</source>
      <translation>Para, która ma gdzie rosnąć.</translation>
    </message>
    <message>
      <source>Count the cards that are left</source>
      <translation>Licz karty, które zostały</translation>
    </message>
    <message>
      <source>All boxes are open, and you know your own discards. Before you play for a flush or a third of a rank, look at the unseen cards: those that you need may be gone.</source>
      <translation>Wszystkie rzędy są odkryte, a własne zrzutki znasz. Zanim zagrasz na kolor lub trójkę, sprawdź niewidoczne karty: tych potrzebnych może już nie być.</translation>
    </message>
    <message>
      <source>Go for Fantasy with a plan</source>
      <translation>Graj na Fantazję z planem</translation>
    </message>
    <message>
      <source>Fantasy is the great prize, and worth some risk early in the hand. Queens on top need kings, aces or two pair in the middle, and a bottom that is stronger still.</source>
      <translation>Fantazja to główna nagroda i na początku rozdania warto dla niej zaryzykować. Damy na górze wymagają króli, asów lub dwóch par w środku i jeszcze mocniejszego dołu.</translation>
    </message>
    <message>
      <source>An ace in the middle can cover the queens.</source>
      <translation>As w środku może osłonić damy.</translation>
    </message>
    <message numerus="yes">
      <source>Fantasy, with %n cards.</source>
      <translation>
        <numerusform>Fantazja z %n kartą.</numerusform>
        <numerusform>Fantazja z %n kartami.</numerusform>
        <numerusform>Fantazja z %n kartami.</numerusform>
      </translation>
    </message>
    <message>
      <source>Keep a place open in each box</source>
      <translation>Zostaw miejsce w każdym rzędzie</translation>
    </message>
    <message>
      <source>A full box cannot improve, and it leaves you fewer places for an awkward card. Late in the hand, ask which cards would kill you, and where you could put them.</source>
      <translation>Pełnego rzędu już nie poprawisz, a na niewygodną kartę zostaje mniej miejsc. Pod koniec rozdania zastanów się, które karty spaliłyby rękę i gdzie można by je położyć.</translation>
    </message>
    <message>
      <source>Do not neglect the top</source>
      <translation>Nie zaniedbuj góry</translation>
    </message>
    <message>
      <source>It is worth a point like the others, and an ace or a small pair often wins it. From sixes up a pair earns royalties too.</source>
      <translation>Jest warta punkt jak inne rzędy, a często wygrywa ją as lub niska para. Od szóstek wzwyż para daje też premię.</translation>
    </message>
    <message>
      <source>Look at the other boards</source>
      <translation>Patrz na rzędy rywali</translation>
    </message>
    <message>
      <source>Against a hand that is sure to die, any live hand wins all three boxes, so play safe. Against a strong one, winning a single box saves you 5 points.</source>
      <translation>Z ręką, która na pewno się spali, każda żywa wygrywa wszystkie trzy rzędy, więc graj bezpiecznie. Przeciw mocnej ręce jeden wygrany rząd oszczędza ci 5 punktów.</translation>
    </message>
    <message>
      <source>In Fantasy, try to stay</source>
      <translation>Staraj się zostać w Fantazji</translation>
    </message>
    <message>
      <source>Look first for three of a kind on top or four of a kind at the bottom. Another Fantasy is usually worth more than a few points of royalties.</source>
      <translation>Najpierw szukaj trójki na górę albo karety na dół. Kolejna Fantazja jest zwykle warta więcej niż kilka punktów premii.</translation>
    </message>
    <message>
      <source>A middle that outgrows the bottom</source>
      <translation>Środek przerasta dół</translation>
    </message>
    <message>
      <source>A good card is no gift if it lifts the middle above the bottom. Discard it, unless the bottom can still catch up.</source>
      <translation>Dobra karta to żaden prezent, jeśli wynosi środek ponad dół. Zrzuć ją, chyba że dół może jeszcze nadrobić.</translation>
    </message>
    <message>
      <source>The third eight has killed this hand.</source>
      <translation>Trzecia ósemka spaliła tę rękę.</translation>
    </message>
    <message>
      <source>This one can still live.</source>
      <translation>Ta może jeszcze przeżyć.</translation>
    </message>
    <message>
      <source>Queens on top, come what may</source>
      <translation>Damy na górze za wszelką cenę</translation>
    </message>
    <message>
      <source>A dead hand earns no Fantasy. In the last rounds, put the second queen up only if the middle beats queens already, or has many cards that would.</source>
      <translation>Spalona ręka nie daje Fantazji. W ostatnich rundach kładź drugą damę na górze tylko wtedy, gdy środek już bije damy albo wiele kart może to sprawić.</translation>
    </message>
    <message>
      <source>Forgetting the kickers</source>
      <translation>Zapominanie o kickerach</translation>
    </message>
    <message>
      <source>With the same pair in two boxes, the other cards decide whether the hand lives.</source>
      <translation>Gdy w dwóch rzędach jest taka sama para, o losie ręki decydują pozostałe karty.</translation>
    </message>
    <message>
      <source>Dead: the top beats the middle.</source>
      <translation>Spalona: góra bije środek.</translation>
    </message>
    <message>
      <source>A straight or a flush on top</source>
      <translation>Strit lub kolor na górze</translation>
    </message>
    <message>
      <source>Three cards in a row, or of one suit, count for nothing there.</source>
      <translation>Trzy kolejne karty albo trzy w kolorze nic tam nie znaczą.</translation>
    </message>
    <message>
      <source>The smallest pair beats them.</source>
      <translation>Bije je najniższa para.</translation>
    </message>
    <message>
      <source>Relying on a flush that has not come</source>
      <translation>Poleganie na niepełnym kolorze</translation>
    </message>
    <message>
      <source>Four of a suit are only a high card. If the fifth never comes, even a small pair in the middle kills the hand.</source>
      <translation>Cztery karty w kolorze to tylko wysoka karta. Jeśli piąta nie przyjdzie, rękę spali nawet niska para w środku.</translation>
    </message>
    <message>
      <source>Dead: the middle beats the bottom.</source>
      <translation>Spalona: środek bije dół.</translation>
    </message>
    <message>
      <source>Confirming too soon</source>
      <translation>Zbyt szybkie zatwierdzanie</translation>
    </message>
    <message>
      <source>A confirmed card never moves again. First read what each box holds, and see which card you are about to discard.</source>
      <translation>Zatwierdzonej karty już nie przesuniesz. Najpierw przeczytaj, co jest w każdym rzędzie, i sprawdź, którą kartę zrzucasz.</translation>
    </message>
    <message>
      <source>Three boxes</source>
      <translation>Trzy rzędy</translation>
    </message>
    <message>
      <source>Poker hands</source>
      <translation>Układy pokerowe</translation>
    </message>
    <message>
      <source>A dead hand</source>
      <translation>Spalona ręka</translation>
    </message>
    <message>
      <source>Points and royalties</source>
      <translation>Punkty i premie</translation>
    </message>
    <message>
      <source>Kush and the clock</source>
      <translation>Kush i zegar</translation>
    </message>
    <message>
      <source>Two or three people play with 52 cards. Each builds three poker hands, called boxes: three cards on top, five in the middle and five at the bottom. Boxes lie open to all. Try to beat the others box by box, while keeping your strongest at the bottom.</source>
      <translation>Grają dwie lub trzy osoby talią 52 kart. Każda buduje trzy układy pokerowe, zwane rzędami: trzy karty na górze, pięć w środku i pięć na dole. Rzędy widzą wszyscy. Staraj się pokonać rywali rząd po rzędzie, trzymając najmocniejszy na dole.</translation>
    </message>
    <message>
      <source>After the first round.</source>
      <translation>Po pierwszej rundzie.</translation>
    </message>
    <message>
      <source>After the fifth.</source>
      <translation>Po piątej.</translation>
    </message>
    <message>
      <source>Five rounds</source>
      <translation>Pięć rund</translation>
    </message>
    <message>
      <source>Play runs clockwise from the dealer's left, one player at a time. In the first round you get five cards face up, and place them all. In each of the other four you get three that only you see: place two, and discard the third face down. You may move the new cards about until you confirm; after that nothing is moved or taken back.</source>
      <translation>Gra się po kolei, zgodnie z ruchem wskazówek zegara, od lewej strony rozdającego. W pierwszej rundzie dostajesz pięć odkrytych kart i kładziesz wszystkie. W każdej z czterech następnych dostajesz trzy, które widzisz tylko ty: dwie kładziesz, a trzecią zrzucasz zakrytą. Nowe karty możesz przekładać do zatwierdzenia; potem niczego się nie przesuwa ani nie cofa.</translation>
    </message>
    <message>
      <source>A game starts when everybody is ready. It has one hand for each player, and any Fantasy hands besides. The dealer moves on one seat after every hand. The most points win, and the table may go on to another game.</source>
      <translation>Gra zaczyna się, gdy wszyscy są gotowi. Ma tyle rozdań, ilu jest graczy, a do tego rozdania Fantazji. Po każdym rozdaniu rozdaje następna osoba. Wygrywa ten, kto ma najwięcej punktów, a stół może zagrać kolejną grę.</translation>
    </message>
    <message>
      <source>Ten to ace in one suit.</source>
      <translation>Od dziesiątki do asa w kolorze.</translation>
    </message>
    <message>
      <source>Four of one rank.</source>
      <translation>Cztery karty tej samej rangi.</translation>
    </message>
    <message>
      <source>Three of one rank and two of another.</source>
      <translation>Trzy karty jednej rangi i dwie innej.</translation>
    </message>
    <message>
      <source>Any five of one suit.</source>
      <translation>Dowolne pięć kart w kolorze.</translation>
    </message>
    <message>
      <source>Five in a row, of any suits.</source>
      <translation>Pięć kolejnych kart w dowolnych kolorach.</translation>
    </message>
    <message>
      <source>The higher pair counts first.</source>
      <translation>Najpierw liczy się wyższa para.</translation>
    </message>
    <message>
      <source>Two of one rank.</source>
      <translation>Dwie karty tej samej rangi.</translation>
    </message>
    <message>
      <source>None of these.</source>
      <translation>Żaden z powyższych.</translation>
    </message>
    <message>
      <source>From the strongest down</source>
      <translation>Od najmocniejszego</translation>
    </message>
    <message>
      <source>Between hands of one kind the higher ranks win, and then the highest of the other cards, the kickers. Suits never break a tie.</source>
      <translation>Wśród układów jednego rodzaju wygrywają wyższe rangi, a potem najwyższe z pozostałych kart, czyli kickery. Kolor nigdy nie rozstrzyga remisu.</translation>
    </message>
    <message>
      <source>The ace in a straight</source>
      <translation>As w stricie</translation>
    </message>
    <message>
      <source>The ace is the highest card, but it may also start the lowest straight.</source>
      <translation>As jest najwyższą kartą, ale może też zaczynać najniższego strita.</translation>
    </message>
    <message>
      <source>The lowest straight.</source>
      <translation>Najniższy strit.</translation>
    </message>
    <message>
      <source>With its three cards the top knows only a high card, a pair and three of a kind. It is compared with a box of five in the same way: by kind, then by ranks, then by kickers.</source>
      <translation>Na górze, z trzech kart, możliwe są tylko wysoka karta, para i trójka. Z rzędem pięciu kart porównuje się ją tak samo: według rodzaju, potem rang, potem kickerów.</translation>
    </message>
    <message>
      <source>The ace beats the king.</source>
      <translation>As bije króla.</translation>
    </message>
    <message>
      <source>Equal so far, and then any card beats none.</source>
      <translation>Dotąd jest remis, a dalej każda karta jest lepsza niż jej brak.</translation>
    </message>
    <message>
      <source>Keep the boxes in order</source>
      <translation>Pilnuj kolejności rzędów</translation>
    </message>
    <message>
      <source>The bottom must be at least as strong as the middle, and the middle at least as strong as the top. Equal boxes are fine. Otherwise the hand is dead, which is also called a foul.</source>
      <translation>Dół nie może być słabszy od środka, a środek od góry. Równe rzędy są dozwolone. Inaczej ręka jest spalona, co nazywa się też faulem.</translation>
    </message>
    <message>
      <source>Each box is stronger than the one above.</source>
      <translation>Każdy rząd jest mocniejszy od tego nad nim.</translation>
    </message>
    <message>
      <source>What it costs</source>
      <translation>Ile to kosztuje</translation>
    </message>
    <message>
      <source>A dead hand loses all three boxes, which is 6 points, to each live one. It has no royalties, and pays the other's. Two dead hands score 0 against each other.</source>
      <translation>Spalona ręka przegrywa z każdą żywą wszystkie trzy rzędy, czyli 6 punktów. Nie ma własnych premii, a cudze płaci. Dwie spalone ręce mają między sobą 0.</translation>
    </message>
    <message>
      <source>Earning Fantasy</source>
      <translation>Zdobycie Fantazji</translation>
    </message>
    <message>
      <source>A live hand with a pair of queens or better on top earns Fantasy. In the very next hand you get 14 cards at once, place 13 and discard the rest. Your boxes stay face down until the showdown.</source>
      <translation>Żywa ręka z co najmniej parą dam na górze daje Fantazję. Już w następnym rozdaniu dostajesz naraz 14 kart, kładziesz 13, a to, co zostanie, zrzucasz. Twoje rzędy są zakryte aż do odkrycia kart.</translation>
    </message>
    <message>
      <source>Jacks are not enough.</source>
      <translation>Walety nie wystarczą.</translation>
    </message>
    <message>
      <source>The extra hand</source>
      <translation>Dodatkowe rozdanie</translation>
    </message>
    <message>
      <source>That hand does not count towards the game's two or three. All who earned it share it, and anybody may earn Fantasy in it. A lone Fantasy player is dealt after the others have filled their boxes. Two or three are dealt at the start and arrange at the same time, while any other player plays the usual five rounds.</source>
      <translation>Nie wlicza się ono do dwóch czy trzech rozdań gry. Jest wspólne dla wszystkich, którzy je zdobyli, i każdy może w nim zdobyć Fantazję. Jedyny gracz w Fantazji dostaje karty, gdy inni zapełnią rzędy. Dwóch lub trzech dostaje je na początku i układa jednocześnie, a pozostały gracz rozgrywa zwykłe pięć rund.</translation>
    </message>
    <message>
      <source>Staying in Fantasy</source>
      <translation>Pozostanie w Fantazji</translation>
    </message>
    <message>
      <source>A live Fantasy hand earns another with three of a kind on top, or with four of a kind or better at the bottom.</source>
      <translation>Żywa ręka w Fantazji daje następną, jeśli ma trójkę na górze albo co najmniej karetę na dole.</translation>
    </message>
    <message>
      <source>Progressive Fantasy</source>
      <translation>Fantazja progresywna</translation>
    </message>
    <message>
      <source>A table may play without Fantasy, or make it progressive. Then queens on top bring 14 cards, kings 15, aces 16 and three of a kind 17. You stay with queens or better on top, or four of a kind or better at the bottom, and a repeat always has 14 cards.</source>
      <translation>Stół może grać bez Fantazji albo z progresywną. Wtedy damy na górze dają 14 kart, króle 15, asy 16, a trójka 17. Zostajesz w niej z co najmniej damami na górze albo co najmniej karetą na dole, a powtórka ma zawsze 14 kart.</translation>
    </message>
    <message>
      <source>Kush</source>
      <translation>Kush</translation>
    </message>
    <message>
      <source>Kush are play chips with no cash value. A table has a buy-in, usually 100, and a number of kush for each point. The players settle two by two, counted from the dealer's left: first with second, first with the dealer, second with the dealer. No payment is larger than the smaller of the two stacks at that moment. A player with no kush at the end of a hand is out, and loses any Fantasy.</source>
      <translation>Kush to żetony bez wartości pieniężnej. Stół ma wpisowe, zwykle 100, i stawkę kush za punkt. Gracze rozliczają się parami, licząc od lewej strony rozdającego: pierwszy z drugim, pierwszy z rozdającym, drugi z rozdającym. Żadna wypłata nie przekracza mniejszego z dwóch stacków w danej chwili. Kto na końcu rozdania nie ma kush, odpada i traci Fantazję.</translation>
    </message>
    <message>
      <source>The clock</source>
      <translation>Zegar</translation>
    </message>
    <message>
      <source>Against computer players the clock is off unless you choose it. Every move has 30 or 15 seconds, the same for all. After that your time bank of 60 or 30 seconds runs; it lasts for all your moves at that table, and a new table refills it. When both are gone, the cards that you have put into boxes stay there, confirmed or not. The rest are placed in the order dealt: in the bottom while it has room, then the middle, then the top. What is left over is discarded. The review does not grade such a move.</source>
      <translation>W grze z komputerem zegar jest wyłączony, chyba że go wybierzesz. Na każdy ruch wszyscy mają tyle samo: 30 lub 15 sekund. Potem rusza twój bank czasu, 60 lub 30 sekund; jest jeden na wszystkie ruchy przy tym stole, a nowy stół go odnawia. Gdy i on się skończy, karty ułożone już w rzędach zostają na miejscu, nawet niezatwierdzone. Reszta trafia na stół w kolejności rozdania: na dół, póki jest miejsce, potem do środka, potem na górę. To, co zostanie, jest zrzucane. Analiza nie ocenia takiego ruchu.</translation>
    </message>
    <message>
      <source>A dropped connection</source>
      <translation>Zerwane połączenie</translation>
    </message>
    <message>
      <source>A player whose connection drops goes straight to the time bank, or gets 60 seconds if there is no clock. Then their cards are placed for them. They leave the table after the hand, or after a Fantasy hand that they have earned, unless they are back by then. With one player left, the game ends as it stands.</source>
      <translation>Graczowi, któremu zerwie się połączenie, od razu biegnie bank czasu, a bez zegara ma on 60 sekund. Potem karty są układane za niego. Odchodzi od stołu po rozdaniu albo po zdobytej Fantazji, chyba że do tego czasu wróci. Gdy zostaje jeden gracz, gra kończy się z bieżącym wynikiem.</translation>
    </message>
    <message>
      <source>Rounds</source>
      <translation>Rundy</translation>
    </message>
    <message>
      <source>From 3 to 18 entrants start with 100 kush each, at tables of two or three. A round is one game at every table. A table plays on with two when a third goes out, and stops at one. A point is worth 1 kush in the first round, and doubles with each. Between rounds the tables are evened out, until one player is left.</source>
      <translation>Od 3 do 18 uczestników zaczyna ze 100 kush przy stołach dwu- lub trzyosobowych. Runda to jedna gra przy każdym stole. Gdy trzeci gracz odpadnie, stół gra dalej we dwoje, a przy jednym graczu staje. W pierwszej rundzie punkt jest wart 1 kush i z każdą rundą się podwaja. Między rundami stoły się wyrównuje, aż zostanie jeden gracz.</translation>
    </message>
    <message>
      <source>Stack, speed and prizes</source>
      <translation>Stack, tempo i nagrody</translation>
    </message>
    <message>
      <source>The set-up offers other stacks than 100, and two more speeds: the stake doubles every second round, or triples every round. The winner takes the cup. With four entrants there is a second prize, and with six a third.</source>
      <translation>Przed grą można wybrać inny stack niż 100 i dwa inne tempa: stawka podwaja się co drugą rundę albo potraja co rundę. Zwycięzca dostaje puchar. Przy czterech uczestnikach jest druga nagroda, a przy sześciu trzecia.</translation>
    </message>
    <message>
      <source>Places</source>
      <translation>Miejsca</translation>
    </message>
    <message>
      <source>Places are given only when a round is over, by stack, the largest first. Equal stacks that ended in the same hand at one table rank by seat: left of the dealer, then right of the dealer, then the dealer. Otherwise, of those who went out in a round, whoever lasted more hands ranks higher, and the rest share a place.</source>
      <translation>Miejsca przyznaje się dopiero po rundzie, według stacków, od największego. Równe stacki, które skończyły w tym samym rozdaniu przy jednym stole, szereguje się tak: po lewej od rozdającego, po prawej od rozdającego, na końcu rozdający. Poza tym spośród tych, którzy odpadli w rundzie, wyżej jest ten, kto przetrwał więcej rozdań, a pozostali dzielą miejsce.</translation>
    </message>
    <message>
      <source>Middle and bottom</source>
      <translation>Środek i dół</translation>
    </message>
    <message>
      <source>Every two players compare top with top, middle with middle and bottom with bottom. The better box takes 1 point from the other, and a tie takes nothing. Winning all three takes 3 more.</source>
      <translation>Każda para graczy porównuje górę z górą, środek ze środkiem i dół z dołem. Lepszy rząd zabiera rywalowi 1 punkt, a remis nie daje nic. Wygranie wszystkich trzech daje jeszcze 3.</translation>
    </message>
    <message>
      <source>Strong boxes in a live hand also earn royalties. You collect yours from each opponent, whoever won the box, and you pay theirs.</source>
      <translation>Mocne rzędy żywej ręki dają też premie. Swoje pobierasz od każdego rywala, bez względu na to, kto wygrał rząd, i płacisz mu jego premie.</translation>
    </message>
    <message>
      <source>Box by box</source>
      <translation>Rząd po rzędzie</translation>
    </message>
    <message>
      <source>You win the top and lose the other two. Then each of you collects royalties from the other.</source>
      <translation>Wygrywasz górę i przegrywasz dwa pozostałe rzędy. Potem każde z was pobiera od drugiego swoje premie.</translation>
    </message>
    <message>
      <source>Three boxes, 3 more for winning them all, and your royalties.</source>
      <translation>Trzy rzędy, jeszcze 3 za wygranie wszystkich i twoje premie.</translation>
    </message>
    <message>
      <source>Three players, and a dead hand</source>
      <translation>Trzech graczy i spalona ręka</translation>
    </message>
    <message>
      <source>You and Cavit settle as in the first example. Fehmi's queens beat his own middle, so he pays each of you 6 and your royalties.</source>
      <translation>Z Cavitem rozliczasz się jak w pierwszym przykładzie. Damy Fehmiego biją jego własny środek, więc płaci on każdemu z was 6 i wasze premie.</translation>
    </message>
    <message>
      <source>You win 15 points at 1 kush a point. But you hold only 10 kush, so 10 is all that you can win or lose.</source>
      <translation>Wygrywasz 15 punktów po 1 kush za punkt. Masz jednak tylko 10 kush, więc najwyżej 10 możesz wygrać lub przegrać.</translation>
    </message>
    <message>
      <source>A short stack</source>
      <translation>Mały stack</translation>
    </message>
    <message>
      <source>{points} in royalties</source>
      <translation>Premie za {points}</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>Pauza</translation>
    </message>
    <message>
      <source>Skip the wait</source>
      <translation>Nie czekaj</translation>
    </message>
    <message>
      <source>Round {number} at your table</source>
      <translation>Runda {number} przy twoim stole</translation>
    </message>
    <message>
      <source>Confirmed cards stay where they are.</source>
      <translation>Zatwierdzone karty zostają na miejscu.</translation>
    </message>
    <message>
      <source>Placing cards</source>
      <translation>Układanie kart</translation>
    </message>
    <message>
      <source>Drag a card into a box, or click it and then the box. Cards with a sparkle can still be moved; after Confirm they are fixed. Drop a card on another in a full box to exchange them.</source>
      <translation>Przeciągnij kartę do rzędu albo kliknij ją, a potem rząd. Karty z iskierką można jeszcze przesuwać; po zatwierdzeniu zostają na miejscu. Upuść kartę na inną w pełnym rzędzie, by je zamienić.</translation>
    </message>
    <message>
      <source>In Fantasy</source>
      <translation>W Fantazji</translation>
    </message>
    <message>
      <source>Click several cards to move them together. Drag with Shift to swap two boxes whole. R sorts by rank, S by suit, and W swaps the middle and the bottom.</source>
      <translation>Kliknij kilka kart, aby przenieść je razem. Przeciągnij z Shiftem, aby zamienić całe rzędy. R układa rangami, S kolorami, W zamienia środek z dołem.</translation>
    </message>
    <message>
      <source>Arrows move among the cards. 1, 2 and 3 put a card into the top, middle and bottom box, and 0 takes it back. Space picks a card up, Tab shows each place and Enter puts it there. C confirms.</source>
      <translation>Strzałki prowadzą po kartach. 1, 2 i 3 kładą kartę w górnym, środkowym i dolnym rzędzie, 0 ją cofa. Spacja podnosi kartę, Tab wskazuje miejsca, Enter tam ją kładzie. C zatwierdza.</translation>
    </message>
    <message>
      <source>The three boxes, a dead hand, points, royalties and Fantasy.</source>
      <translation>Trzy rzędy, spalona ręka, punkty, premie i Fantazja.</translation>
    </message>
    <message>
      <source>Drag the cards to their boxes (1, 2, 3), then press Confirm.</source>
      <translation>Przeciągnij karty do rzędów (1, 2, 3) i naciśnij „Zatwierdź”.</translation>
    </message>
    <message>
      <source>Welcome! You build three poker hands at once, in these boxes: three cards on top, five in the middle, five at the bottom.</source>
      <translation>Witaj! W tych rzędach budujesz naraz trzy układy pokerowe: trzy karty na górze, pięć w środku i pięć na dole.</translation>
    </message>
    <message>
      <source>One rule is above all: the bottom must end at least as strong as the middle, and the middle as the top. Otherwise the hand is dead.</source>
      <translation>Jedna zasada jest najważniejsza: na końcu dół nie może być słabszy od środka, a środek od góry. Inaczej ręka jest spalona.</translation>
    </message>
    <message>
      <source>You place all of your first five cards. The three hearts go to the bottom, for a flush. Then the king in the middle, and the queen on top.</source>
      <translation>Pierwsze pięć kart kładziesz wszystkie. Trzy kiery idą na dół, na kolor. Potem król do środka, a dama na górę.</translation>
    </message>
    <message>
      <source>Confirmed cards never move. From now on you get three, place two and discard one. The heart goes down, and the king pairs your king.</source>
      <translation>Zatwierdzonych kart się nie rusza. Odtąd dostajesz trzy, dwie kładziesz, jedną zrzucasz. Kier idzie na dół, a król do króla.</translation>
    </message>
    <message>
      <source>The fifth heart makes your flush! And since kings guard the middle, a second queen is safe on top.</source>
      <translation>Piąty kier daje ci kolor! A skoro środka pilnują króle, druga dama jest na górze bezpieczna.</translation>
    </message>
    <message>
      <source>Strong boxes earn extra points, the royalties: {bottom} for this flush, and {top} for queens on top. The Royalties button lists them all.</source>
      <translation>Mocne rzędy dają dodatkowe punkty, premie: {bottom} za ten kolor i {top} za damy na górze. Wszystkie pokazuje przycisk „Premie”.</translation>
    </message>
    <message>
      <source>Nothing here changes much. Put any two of these cards in the middle.</source>
      <translation>Te karty niewiele zmieniają. Połóż dowolne dwie w środku.</translation>
    </message>
    <message>
      <source>A third queen! Tempting, is it not? Try her on top, with the 8 in the middle, and see what the table says.</source>
      <translation>Trzecia dama! Kusi, prawda? Przymierz ją na górze, ósemkę daj do środka i zobacz, co powie stół.</translation>
    </message>
    <message>
      <source>Drag the cards to their boxes (1, 2, 3), but do not confirm.</source>
      <translation>Przeciągnij karty do rzędów (1, 2, 3), ale nie zatwierdzaj.</translation>
    </message>
    <message>
      <source>Dead! Three queens beat your middle. A dead hand loses all three boxes and every royalty. Luckily, you have not confirmed.</source>
      <translation>Spalona! Trzy damy biją twój środek. Spalona ręka traci wszystkie trzy rzędy i premie. Na szczęście ruch nie jest zatwierdzony.</translation>
    </message>
    <message>
      <source>Save the hand: put the 3 on top in the queen's place, and let her go.</source>
      <translation>Ratuj rękę: połóż na górze trójkę w miejsce damy, a damę odpuść.</translation>
    </message>
    <message>
      <source>Box meets box, for one point each. You win the top and the bottom, and Zarife Hanım the middle. Winning all three would bring {scoop} more.</source>
      <translation>Rząd mierzy się z rzędem, po punkcie za każdy. Ty wygrywasz górę i dół, a pani Zarife środek. Wszystkie trzy dałyby jeszcze {scoop}.</translation>
    </message>
    <message>
      <source>Royalties are paid whoever wins the box: {royalties} to you, and {theirs} to her. With the boxes, that makes {points} for you.</source>
      <translation>Premie płaci się bez względu na to, kto wygrał rząd: tobie {royalties}, jej {theirs}. Razem z rzędami masz {points}.</translation>
    </message>
    <message>
      <source>And the best of all: a live hand with queens or better on top earns Fantasy. It is an extra hand, and it comes right now.</source>
      <translation>I najlepsze: żywa ręka z parą dam lub czymś lepszym na górze daje Fantazję. To dodatkowe rozdanie i zaczyna się właśnie teraz.</translation>
    </message>
    <message>
      <source>This is Fantasy: {fantasy} cards at once, and nobody sees your boxes until the showdown. You place all but one.</source>
      <translation>Oto Fantazja: {fantasy} kart naraz, a twoich rzędów nikt nie widzi aż do odkrycia. Kładziesz wszystkie oprócz jednej.</translation>
    </message>
    <message>
      <source>Any live hand will do. I would put the five spades at the bottom, the straight from 5 to 9 in the middle, and the aces on top.</source>
      <translation>Każda żywa ręka będzie dobra. Ja dałbym pięć pików na dół, strita od 5 do 9 do środka, a asy na górę.</translation>
    </message>
    <message>
      <source>Click several cards, then their box (1, 2, 3). Then press Confirm.</source>
      <translation>Kliknij kilka kart, potem ich rząd (1, 2, 3). Na koniec zatwierdź.</translation>
    </message>
    <message>
      <source>That hand makes {points} for you. To stay in Fantasy you need three of a kind on top, or four of a kind or better at the bottom.</source>
      <translation>Ta ręka daje ci {points}. Aby zostać w Fantazji, potrzeba trójki na górze albo co najmniej karety na dole.</translation>
    </message>
    <message>
      <source>That hand would be dead: a box is stronger than the one beneath it. Try again.</source>
      <translation>Taka ręka byłaby spalona: jeden rząd jest mocniejszy od tego pod nim. Spróbuj jeszcze raz.</translation>
    </message>
    <message>
      <source>That would live, well done! But first try the queen on top, just to see.</source>
      <translation>Taka ręka by przeżyła, brawo! Ale najpierw przymierz damę na górze, tylko żeby zobaczyć.</translation>
    </message>
    <message>
      <source>That is allowed, but the flush at the bottom needs this card: {card}.</source>
      <translation>Tak wolno, ale kolor na dole potrzebuje {card:gen}.</translation>
    </message>
    <message>
      <source>That is allowed, but the middle must outgrow the top. Put there: {card}.</source>
      <translation>Tak wolno, ale środek musi przerosnąć górę. Połóż tam {card:acc}.</translation>
    </message>
    <message>
      <source>That is allowed, but queens on top earn a prize. Put there: {card}.</source>
      <translation>Tak wolno, ale damy na górze dają nagrodę. Połóż tam {card:acc}.</translation>
    </message>
    <message>
      <source>To place</source>
      <translation>Do ułożenia</translation>
    </message>
    <message>
      <source>To come, from the left</source>
      <translation>Kolejne, od lewej</translation>
    </message>
    <message>
      <source>usually {points}</source>
      <translation>zwykle {points}</translation>
    </message>
    <message>
      <source>Middle and bottom boxes</source>
      <translation>Środkowy i dolny rząd</translation>
    </message>
    <message>
      <source>A diamond marks a number that differs from the standard table.</source>
      <translation>Romb oznacza liczbę inną niż w standardowej tabeli.</translation>
    </message>
    <message>
      <source>Choose a number, and type another.</source>
      <translation>Wybierz liczbę i wpisz inną.</translation>
    </message>
    <message>
      <source>A royalty is a whole number from 0 to {most}.</source>
      <translation>Premia to liczba całkowita od 0 do {most}.</translation>
    </message>
    <message numerus="yes">
      <source>%n hands</source>
      <translation>
        <numerusform>%n rozdanie</numerusform>
        <numerusform>%n rozdania</numerusform>
        <numerusform>%n rozdań</numerusform>
      </translation>
    </message>
    <message>
      <source>Click the cards below, or type them as in Qs Qd 10h: s is spades, h hearts, d diamonds and c clubs. A full box passes on to the next, and a second click takes a card back.</source>
      <translation>Klikaj karty poniżej albo wpisuj ich nazwy: dama pik, dama karo, 10 kier. Po pełnym rzędzie idzie następny, a drugie kliknięcie cofa kartę.</translation>
    </message>
    <message numerus="yes">
      <source>{box} needs %n more cards.</source>
      <translation>
        <numerusform>{box} potrzebuje jeszcze %n karty.</numerusform>
        <numerusform>{box} potrzebuje jeszcze %n kart.</numerusform>
        <numerusform>{box} potrzebuje jeszcze %n kart.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{box} holds only %n cards.</source>
      <translation>
        <numerusform>{box} mieści tylko %n kartę.</numerusform>
        <numerusform>{box} mieści tylko %n karty.</numerusform>
        <numerusform>{box} mieści tylko %n kart.</numerusform>
      </translation>
    </message>
    <message>
      <source>“{word}” is no card. A card is its rank and its suit, as in Qs.</source>
      <translation>„{word}” to nie karta. Wpisz figurę i kolor, np. dama pik.</translation>
    </message>
    <message>
      <source>Dead: {names}.</source>
      <translation>Spalona ręka: {names}.</translation>
    </message>
    <message>
      <source>Every hand lives.</source>
      <translation>Żadna ręka nie jest spalona.</translation>
    </message>
    <message>
      <source>earns Fantasy</source>
      <translation>zdobywa Fantazję</translation>
    </message>
    <message>
      <source>Fantasy next: {players}.</source>
      <translation>Teraz Fantazja: {players}.</translation>
    </message>
    <message>
      <source>Dead</source>
      <comment>hand</comment>
      <translation>Spalona</translation>
    </message>
    <message>
      <source>One table</source>
      <translation>Jeden stół</translation>
    </message>
    <message>
      <source>Play at</source>
      <translation>Rodzaj gry</translation>
    </message>
    <message>
      <source>Points only</source>
      <translation>Na punkty</translation>
    </message>
    <message>
      <source>Seats</source>
      <translation>Miejsca</translation>
    </message>
    <message>
      <source>Sitting</source>
      <translation>Spotkanie</translation>
    </message>
    <message>
      <source>Buy-in, in kush</source>
      <translation>Wpisowe (kush)</translation>
    </message>
    <message>
      <source>Kush a point</source>
      <translation>Kush za punkt</translation>
    </message>
    <message>
      <source>Entrants</source>
      <translation>Uczestnicy</translation>
    </message>
    <message>
      <source>Speed</source>
      <comment>of a tournament</comment>
      <translation>Tempo</translation>
    </message>
    <message>
      <source>Waiting for you</source>
      <translation>Czekamy na ciebie</translation>
    </message>
    <message>
      <source>Home</source>
      <translation>Menu</translation>
    </message>
    <message>
      <source>Paused</source>
      <translation>Pauza</translation>
    </message>
    <message>
      <source>The neighbours sip their tea, and the clock stands still.</source>
      <translation>Sąsiedzi popijają herbatę, a zegar stoi.</translation>
    </message>
    <message>
      <source>Play on</source>
      <translation>Graj dalej</translation>
    </message>
    <message>
      <source>You are out of kush. The others are finishing the game.</source>
      <translation>Nie masz już kush. Pozostali kończą grę.</translation>
    </message>
    <message>
      <source>All games</source>
      <translation>Wszystkie gry</translation>
    </message>
    <message>
      <source>Team</source>
      <translation>Drużyna</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>Data</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Gra</translation>
    </message>
    <message>
      <source>Deals</source>
      <translation>Rozdania</translation>
    </message>
    <message>
      <source>Place</source>
      <translation>Miejsce</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Wynik</translation>
    </message>
    <message>
      <source>Abandoned</source>
      <translation>Porzucona</translation>
    </message>
    <message>
      <source>{game} · league</source>
      <translation>{game} · liga</translation>
    </message>
    <message>
      <source>{game} · deal of the day</source>
      <translation>{game} · rozdanie dnia</translation>
    </message>
    <message>
      <source>{game} · challenge</source>
      <translation>{game} · wyzwanie</translation>
    </message>
    <message>
      <source>{game} · with the tutor</source>
      <translation>{game} · z trenerem</translation>
    </message>
    <message>
      <source>{game} · partner: {name}</source>
      <translation>{game} · partner: {name}</translation>
    </message>
    <message>
      <source>Not saved yet</source>
      <translation>Jeszcze niezapisane</translation>
    </message>
    <message>
      <source>changed</source>
      <translation>zmienione</translation>
    </message>
    <message>
      <source>Type a number, or use Left and Right.</source>
      <translation>Wpisz liczbę albo użyj strzałek w lewo i w prawo.</translation>
    </message>
    <message>
      <source>Team total</source>
      <translation>Suma drużyny</translation>
    </message>
    <message>
      <source>Struck out</source>
      <translation>Skreślone</translation>
    </message>
    <message>
      <source>After the end</source>
      <translation>Po końcu gry</translation>
    </message>
    <message>
      <source>Partner: {name}</source>
      <translation>Partner: {name}</translation>
    </message>
    <message>
      <source>Leave the table?</source>
      <translation>Odejść od stołu?</translation>
    </message>
    <message>
      <source>Leave</source>
      <translation>Odejdź</translation>
    </message>
    <message>
      <source>Stay</source>
      <translation>Zostań</translation>
    </message>
    <message>
      <source>Keepsakes</source>
      <translation>Pamiątki</translation>
    </message>
    <message>
      <source>Earned</source>
      <translation>Zdobyta</translation>
    </message>
    <message>
      <source>Not earned yet</source>
      <translation>Jeszcze niezdobyta</translation>
    </message>
    <message>
      <source>New</source>
      <comment>keepsake</comment>
      <translation>Nowa</translation>
    </message>
    <message>
      <source>Album</source>
      <translation>Album</translation>
    </message>
    <message>
      <source>Reading the games: {done} of {total}</source>
      <translation>Wczytywanie gier: {done} z {total}</translation>
    </message>
    <message numerus="yes">
      <source>{count} of %n keepsakes earned</source>
      <translation>
        <numerusform>Masz {count} z %n pamiątki</numerusform>
        <numerusform>Masz {count} z %n pamiątek</numerusform>
        <numerusform>Masz {count} z %n pamiątek</numerusform>
      </translation>
    </message>
    <message>
      <source>Reading the games…</source>
      <translation>Wczytywanie gier…</translation>
    </message>
    <message>
      <source>Replay</source>
      <comment>noun</comment>
      <translation>Powtórka</translation>
    </message>
    <message>
      <source>In use</source>
      <translation>W użyciu</translation>
    </message>
    <message>
      <source>Use it</source>
      <translation>Użyj</translation>
    </message>
    <message>
      <source>Your lead</source>
      <comment>column</comment>
      <translation>Twoja przewaga</translation>
    </message>
    <message>
      <source>Your score</source>
      <comment>column</comment>
      <translation>Twój wynik</translation>
    </message>
    <message>
      <source>Your lead is how far you end the deal ahead of the others, on average: more is better. The true figure is within ± 19 times in 20. Your score is what you write.</source>
      <translation>Przewaga mówi, o ile średnio wyprzedzasz innych w rozdaniu: im więcej, tym lepiej. W 19 przypadkach na 20 prawdziwa wartość mieści się w ±. Wynik to twój zapis.</translation>
    </message>
    <message>
      <source>Moves, the best first</source>
      <translation>Ruchy, od najlepszego</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Wstecz</translation>
    </message>
    <message>
      <source>Fill in at random</source>
      <translation>Uzupełnij losowo</translation>
    </message>
    <message>
      <source>Play on from here</source>
      <translation>Graj stąd</translation>
    </message>
    <message>
      <source>Previous game</source>
      <translation>Poprzednia gra</translation>
    </message>
    <message>
      <source>Next game</source>
      <comment>of the four</comment>
      <translation>Następna gra</translation>
    </message>
    <message>
      <source>Fewer players</source>
      <translation>Mniej graczy</translation>
    </message>
    <message>
      <source>More players</source>
      <translation>Więcej graczy</translation>
    </message>
    <message>
      <source>You have drawn already</source>
      <translation>Kostka już dobrana</translation>
    </message>
    <message>
      <source>Analysis board</source>
      <translation>Stół do analizy</translation>
    </message>
    <message numerus="yes">
      <source>Each move is played on in %n deals.</source>
      <translation>
        <numerusform>Każdy ruch rozegrano w %n rozdaniu.</numerusform>
        <numerusform>Każdy ruch rozegrano w %n rozdaniach.</numerusform>
        <numerusform>Każdy ruch rozegrano w %n rozdaniach.</numerusform>
      </translation>
    </message>
    <message>
      <source>The odds are counted exactly.</source>
      <translation>Szanse są policzone dokładnie.</translation>
    </message>
    <message>
      <source>Stop</source>
      <comment>the search</comment>
      <translation>Zatrzymaj</translation>
    </message>
    <message>
      <source>Search on</source>
      <translation>Licz dalej</translation>
    </message>
    <message>
      <source>The search broke down. The position can still be copied or played on.</source>
      <translation>Obliczenia się urwały. Pozycję nadal można skopiować lub rozegrać.</translation>
    </message>
    <message>
      <source>The Master is looking at the position.</source>
      <translation>Mistrz ogląda pozycję.</translation>
    </message>
    <message>
      <source>The search is stopped.</source>
      <translation>Obliczenia zatrzymane.</translation>
    </message>
    <message>
      <source>Back to the board</source>
      <translation>Wróć do pozycji</translation>
    </message>
    <message>
      <source>The position is copied as text.</source>
      <translation>Pozycję skopiowano jako tekst.</translation>
    </message>
    <message>
      <source>This text is no position</source>
      <translation>Ten tekst nie jest pozycją</translation>
    </message>
    <message>
      <source>Undo</source>
      <comment>an edit</comment>
      <translation>Cofnij</translation>
    </message>
    <message>
      <source>Copy</source>
      <comment>a position</comment>
      <translation>Kopiuj</translation>
    </message>
    <message>
      <source>Paste</source>
      <comment>a position</comment>
      <translation>Wklej</translation>
    </message>
    <message>
      <source>Clear</source>
      <comment>the board</comment>
      <translation>Wyczyść</translation>
    </message>
    <message>
      <source>Stop or continue the search</source>
      <translation>Zatrzymaj lub wznów obliczenia</translation>
    </message>
    <message>
      <source>Show the solved hand</source>
      <translation>Pokaż najlepsze ułożenie ręki</translation>
    </message>
    <message>
      <source>Go to the list of moves</source>
      <translation>Przejdź do listy ruchów</translation>
    </message>
    <message>
      <source>Take the piece off</source>
      <translation>Zdejmij ze stołu</translation>
    </message>
    <message>
      <source>Redo</source>
      <comment>an edit</comment>
      <translation>Ponów</translation>
    </message>
    <message>
      <source>Clear the board</source>
      <translation>Wyczyść stół</translation>
    </message>
    <message>
      <source>Copy the position</source>
      <translation>Kopiuj pozycję</translation>
    </message>
    <message>
      <source>Paste a position</source>
      <translation>Wklej pozycję</translation>
    </message>
    <message>
      <source>Set up what the player to move can see, and I will rank the moves.</source>
      <translation>Ułóż to, co widzi gracz na ruchu, a ja ocenię ruchy.</translation>
    </message>
    <message>
      <source>Point at a move in the list to see it on the table.</source>
      <translation>Wskaż ruch na liście, aby zobaczyć go na stole.</translation>
    </message>
    <message>
      <source>It would be unfair to the others. It opens again when you leave their table.</source>
      <translation>To byłoby nie fair wobec innych. Otworzy się, gdy odejdziesz od ich stołu.</translation>
    </message>
    <message>
      <source>The board is closed during a game with friends</source>
      <translation>W grze ze znajomymi stół do analizy jest zamknięty</translation>
    </message>
    <message>
      <source>The set</source>
      <comment>of pieces</comment>
      <translation>Zestaw</translation>
    </message>
    <message numerus="yes">
      <source>%n tiles on the rack</source>
      <translation>
        <numerusform>%n kostka na stojaku</numerusform>
        <numerusform>%n kostki na stojaku</numerusform>
        <numerusform>%n kostek na stojaku</numerusform>
      </translation>
    </message>
    <message>
      <source>Drag a piece to its place, or click it to send it to the marked place. A double click takes it off the table.</source>
      <translation>Przeciągnij na miejsce albo kliknij, aby wysłać na zaznaczone pole. Dwuklik zdejmuje ze stołu.</translation>
    </message>
    <message>
      <source>A hidden card in an opponent's box means Fantasy.</source>
      <translation>Zakryta karta w rzędzie przeciwnika oznacza Fantazję.</translation>
    </message>
    <message>
      <source>This score is by the default rules. At this table it would be different.</source>
      <translation>To wynik według zasad domyślnych. Przy tym stole byłby inny.</translation>
    </message>
    <message>
      <source>By the default rules</source>
      <translation>Według zasad domyślnych</translation>
    </message>
    <message>
      <source>At this table · {rule}</source>
      <translation>Przy tym stole · {rule}</translation>
    </message>
    <message>
      <source>House rules</source>
      <comment>chapter</comment>
      <translation>Zasady domowe</translation>
    </message>
    <message>
      <source>Advice</source>
      <translation>Rady</translation>
    </message>
    <message>
      <source>Common mistakes</source>
      <translation>Częste błędy</translation>
    </message>
    <message>
      <source>Mouse and keys</source>
      <translation>Sterowanie</translation>
    </message>
    <message>
      <source>Hints and review</source>
      <translation>Podpowiedzi i analiza</translation>
    </message>
    <message>
      <source>Every family plays a little differently. This book gives the default rules, and you can change the following when you set up a game. Open the book at such a table, and it marks what is different there.</source>
      <translation>W każdym domu gra się trochę inaczej. Ta książka podaje zasady domyślne, a poniższe możesz zmienić przed rozpoczęciem gry. Otwórz ją przy takim stole, a zaznaczy wszystkie różnice.</translation>
    </message>
    <message>
      <source>Every button has a key. The Table menu shows them, and the Help menu has a sheet of all the shortcuts.</source>
      <translation>Każdy przycisk ma swój klawisz. Pokazuje je menu Stół, a w menu Pomoc jest lista wszystkich skrótów.</translation>
    </message>
    <message>
      <source>Left and Right turn the chapters. Up, Down, Page Up and Page Down scroll, and Escape closes the book.</source>
      <translation>Strzałki w lewo i w prawo zmieniają rozdział. Strzałki w górę i w dół, Page Up i Page Down przewijają stronę, a Escape zamyka książkę.</translation>
    </message>
    <message>
      <source>Buttons</source>
      <translation>Przyciski</translation>
    </message>
    <message>
      <source>In this book</source>
      <translation>W tej książce</translation>
    </message>
    <message>
      <source>Yes</source>
      <comment>a tick</comment>
      <translation>Tak</translation>
    </message>
    <message>
      <source>No</source>
      <comment>a cross</comment>
      <translation>Nie</translation>
    </message>
    <message>
      <source>House rule</source>
      <translation>Zasada domowa</translation>
    </message>
    <message>
      <source>plus</source>
      <translation>plus</translation>
    </message>
    <message>
      <source>gives</source>
      <translation>w wyniku:</translation>
    </message>
    <message>
      <source>beats</source>
      <translation>to więcej niż</translation>
    </message>
    <message>
      <source>loses to</source>
      <translation>to mniej niż</translation>
    </message>
    <message>
      <source>empty place</source>
      <translation>puste miejsce</translation>
    </message>
    <message>
      <source>Hints</source>
      <translation>Podpowiedzi</translation>
    </message>
    <message>
      <source>H asks the Master. Numbers and arrows show his whole turn, and the strip above the table gives his reason and the next best choices. One hint lasts the turn.</source>
      <translation>H pyta Mistrza. Liczby i strzałki pokazują cały jego ruch, a pasek nad stołem podaje powód i kolejne najlepsze możliwości. Jedna podpowiedź starcza na całą turę.</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>Analiza</translation>
    </message>
    <message>
      <source>Press Review after a deal or in Past games, or Ctrl+R at the table. The Master grades each decision from what its player could see, and tells luck from choices. A starts or cancels the analysis.</source>
      <translation>Naciśnij Analiza po rozdaniu lub w historii gier albo Ctrl+R przy stole. Mistrz ocenia każdą decyzję według tego, co gracz widział, i oddziela szczęście od wyborów. A uruchamia lub przerywa analizę.</translation>
    </message>
    <message>
      <source>The replay</source>
      <translation>Powtórka</translation>
    </message>
    <message>
      <source>Left and Right step, Space plays, Home and End go to the ends. V changes the view: with everything face up you see that the stock was fixed from the start.</source>
      <translation>Strzałki w lewo i w prawo to krok, spacja odtwarza, Home i End to początek i koniec. V zmienia widok: gdy wszystko jest odkryte, widać, że stos był ustalony od początku.</translation>
    </message>
    <message>
      <source>Decisions</source>
      <translation>Decyzje</translation>
    </message>
    <message>
      <source>Up and Down go through the decisions, and M and Shift+M through the mistakes: ?! is an inaccuracy, ? a mistake and ?? a blunder. Page Up and Page Down change the deal, and P the player.</source>
      <translation>Strzałki w górę i w dół prowadzą po decyzjach, a M i Shift+M po błędach: ?! to niedokładność, ? błąd, ?? poważny błąd. Page Up i Page Down zmieniają rozdanie, a P gracza.</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Spróbuj znowu</translation>
    </message>
    <message>
      <source>T plays on from a decision, and R replays the whole deal with the same shuffle. Hints are free there, and nothing is counted. Ctrl+R leads back to the review.</source>
      <translation>T pozwala grać od wybranej decyzji, a R całe rozdanie z tym samym tasowaniem. Podpowiedzi są tam bez limitu i nic się nie liczy. Ctrl+R wraca do analizy.</translation>
    </message>
    <message>
      <source>How to play</source>
      <translation>Jak grać</translation>
    </message>
    <message>
      <source>Contents</source>
      <translation>Spis treści</translation>
    </message>
    <message>
      <source>marks what is different at this table</source>
      <translation>oznacza różnice przy tym stole</translation>
    </message>
    <message>
      <source>This table plays some of this differently.</source>
      <translation>Przy tym stole część tych zasad jest inna.</translation>
    </message>
    <message>
      <source>Deal the tiles</source>
      <translation>Rozdaj kostki</translation>
    </message>
    <message>
      <source>Not tonight. There is always another try, with new shuffles.</source>
      <translation>Nie tym razem. Zawsze można przemieszać kostki i spróbować znowu.</translation>
    </message>
    <message>
      <source>First place! Your rank: {rank}.</source>
      <translation>Pierwsze miejsce! Twój tytuł: {rank}.</translation>
    </message>
    <message>
      <source>Next evening</source>
      <translation>Następny wieczór</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>Kontynuuj</translation>
    </message>
    <message>
      <source>The end of summer</source>
      <translation>Koniec lata</translation>
    </message>
    <message>
      <source>Evening {number}: {title}</source>
      <translation>Wieczór {number}: {title}</translation>
    </message>
    <message>
      <source>First place gives the rank of {rank}.</source>
      <translation>Za pierwsze miejsce tytuł: {rank}.</translation>
    </message>
    <message>
      <source>Come first in evening {number} to open this one.</source>
      <translation>Wygraj wieczór {number}, aby odblokować ten.</translation>
    </message>
    <message>
      <source>Start afresh</source>
      <translation>Od nowa</translation>
    </message>
    <message>
      <source>Play again</source>
      <translation>Zagraj znowu</translation>
    </message>
    <message>
      <source>Take your seat</source>
      <translation>Siądź do stołu</translation>
    </message>
    <message>
      <source>Ranks</source>
      <translation>Tytuły</translation>
    </message>
    <message>
      <source>In progress</source>
      <translation>W toku</translation>
    </message>
    <message>
      <source>Not played yet</source>
      <translation>Jeszcze nierozegrane</translation>
    </message>
    <message>
      <source>Lead</source>
      <translation>Przewaga</translation>
    </message>
    <message>
      <source>Today</source>
      <translation>Dziś</translation>
    </message>
    <message>
      <source>Challenge a friend</source>
      <translation>Rzuć wyzwanie</translation>
    </message>
    <message>
      <source>This deal cannot be played apart from its game.</source>
      <translation>Tego rozdania nie da się rozegrać poza jego grą.</translation>
    </message>
    <message>
      <source>Your friend gets this seat, the same pieces and the same opponents, and sees the score to beat only afterwards. No network is needed.</source>
      <translation>Znajomy dostanie to miejsce, ten sam rozkład i tych samych rywali, a wynik do pobicia zobaczy dopiero na końcu. Sieć nie jest potrzebna.</translation>
    </message>
    <message>
      <source>The challenge’s code</source>
      <translation>Kod wyzwania</translation>
    </message>
    <message>
      <source>In Çardak, open Deal of the day and press Enter a code.</source>
      <translation>W Çardak otwórz „Rozdanie dnia” i naciśnij „Wpisz kod”.</translation>
    </message>
    <message>
      <source>Can you play this deal better? ({game})</source>
      <translation>Rozegrasz to rozdanie lepiej? ({game})</translation>
    </message>
    <message>
      <source>Copied</source>
      <translation>Skopiowano</translation>
    </message>
    <message>
      <source>Copy the challenge</source>
      <translation>Kopiuj wyzwanie</translation>
    </message>
    <message>
      <source>Paste your friend’s message, or just the code.</source>
      <translation>Wklej wiadomość od znajomego albo sam kod.</translation>
    </message>
    <message>
      <source>Enter a code</source>
      <translation>Wpisz kod</translation>
    </message>
    <message>
      <source>Paste</source>
      <translation>Wklej</translation>
    </message>
    <message>
      <source>Open the challenge</source>
      <translation>Otwórz wyzwanie</translation>
    </message>
    <message>
      <source>The Master’s way</source>
      <translation>Jak zagrał Mistrz</translation>
    </message>
    <message>
      <source>Copy the result</source>
      <translation>Kopiuj wynik</translation>
    </message>
    <message>
      <source>Play it again</source>
      <translation>Zagraj ponownie</translation>
    </message>
    <message>
      <source>The neighbours are trying your seat…</source>
      <translation>Sąsiedzi grają na twoim miejscu…</translation>
    </message>
    <message>
      <source>Deal of the day</source>
      <translation>Rozdanie dnia</translation>
    </message>
    <message>
      <source>A challenge</source>
      <translation>Wyzwanie</translation>
    </message>
    <message>
      <source>Back to the results</source>
      <translation>Wróć do wyników</translation>
    </message>
    <message>
      <source>Calendar</source>
      <translation>Kalendarz</translation>
    </message>
    <message>
      <source>Challenges</source>
      <translation>Wyzwania</translation>
    </message>
    <message>
      <source>Page</source>
      <translation>Strona</translation>
    </message>
    <message>
      <source>The same shuffle for everybody. Your first try counts, and past days stay open.</source>
      <translation>Ten sam rozkład dla wszystkich. Liczy się pierwsza próba, a minione dni są otwarte.</translation>
    </message>
    <message>
      <source>Previous month</source>
      <translation>Poprzedni miesiąc</translation>
    </message>
    <message>
      <source>Next month</source>
      <translation>Następny miesiąc</translation>
    </message>
    <message>
      <source>The challenges that you accept are kept here.</source>
      <translation>Tu trafiają przyjęte wyzwania.</translation>
    </message>
    <message>
      <source>From</source>
      <translation>Od kogo</translation>
    </message>
    <message>
      <source>Afterwards, see what each neighbour and the Master made of your pieces.</source>
      <translation>Potem zobacz, co z twoim rozkładem zrobili sąsiedzi i Mistrz.</translation>
    </message>
    <message>
      <source>Your friend ({name}) has played this seat. Can you do better?</source>
      <translation>Wynik znajomego ({name}) już czeka. Zagrasz lepiej?</translation>
    </message>
    <message>
      <source>Play this deal</source>
      <translation>Zagraj to rozdanie</translation>
    </message>
    <message>
      <source>Your try is among the past games, but its file cannot be read.</source>
      <translation>Twoja próba jest wśród minionych gier, ale jej pliku nie da się odczytać.</translation>
    </message>
    <message>
      <source>Past games</source>
      <translation>Historia gier</translation>
    </message>
    <message>
      <source>Any finished deal can become a code: press Challenge a friend in its sums or its review. Your friend then plays your seat against the same opponents.</source>
      <translation>Każde zakończone rozdanie może stać się kodem: naciśnij „Rzuć wyzwanie” w jego rozliczeniu lub analizie. Znajomy zagra na twoim miejscu z tymi samymi rywalami.</translation>
    </message>
    <message>
      <source>Who is here</source>
      <translation>Kto jest przy stole</translation>
    </message>
    <message>
      <source>I am ready</source>
      <translation>Już jestem</translation>
    </message>
    <message>
      <source>You are next. Everybody else, look away!</source>
      <translation>Twoja kolej. Reszta niech nie podgląda!</translation>
    </message>
    <message>
      <source>The internet servers do not answer. Trying again…</source>
      <translation>Serwery internetowe nie odpowiadają. Ponawianie próby…</translation>
    </message>
    <message>
      <source>The game goes on without you. You can come back under Play with friends.</source>
      <translation>Gra potoczy się bez ciebie. Możesz wrócić przez „Gra ze znajomymi”.</translation>
    </message>
    <message>
      <source>You are no longer at the table</source>
      <translation>Nie siedzisz już przy stole</translation>
    </message>
    <message>
      <source>The table closes for your guests too.</source>
      <translation>Stół zamknie się także dla twoich gości.</translation>
    </message>
    <message>
      <source>The game stops for everybody. It is saved, and you can host it again.</source>
      <translation>Gra zatrzyma się dla wszystkich. Jest zapisana i możesz znów otworzyć stół.</translation>
    </message>
    <message>
      <source>Invite over the internet</source>
      <translation>Zaproś przez internet</translation>
    </message>
    <message>
      <source>Friends in another city paste the invitation under Join in their own Çardak. One invitation serves the whole table, and needs no account or router settings.</source>
      <translation>Znajomi z innego miasta wklejają zaproszenie w swoim programie Çardak. Jedno wystarczy dla całego stołu; nie trzeba konta ani ustawiania routera.</translation>
    </message>
    <message>
      <source>Servers…</source>
      <translation>Serwery…</translation>
    </message>
    <message>
      <source>Withdraw it</source>
      <translation>Wycofaj</translation>
    </message>
    <message>
      <source>Nothing leaves this computer until you ask for the invitation.</source>
      <translation>Nic nie opuści tego komputera, dopóki nie poprosisz o zaproszenie.</translation>
    </message>
    <message>
      <source>The table is open to whoever has this invitation.</source>
      <translation>Stół jest otwarty dla każdego, kto ma to zaproszenie.</translation>
    </message>
    <message>
      <source>Calling the servers…</source>
      <translation>Łączenie z serwerami…</translation>
    </message>
    <message>
      <source>Copy the invitation</source>
      <translation>Kopiuj zaproszenie</translation>
    </message>
    <message>
      <source>Get the invitation</source>
      <translation>Pobierz zaproszenie</translation>
    </message>
    <message>
      <source>Address</source>
      <translation>Adres</translation>
    </message>
    <message>
      <source>Other address</source>
      <translation>Inny adres</translation>
    </message>
    <message>
      <source>If your firewall asks, allow Çardak on private networks.</source>
      <translation>Jeśli zapora zapyta, zezwól grze Çardak na sieci prywatne.</translation>
    </message>
    <message>
      <source>This computer is on no network, so nobody else can reach it.</source>
      <translation>Ten komputer nie jest w żadnej sieci, więc nikt inny się z nim nie połączy.</translation>
    </message>
    <message>
      <source>On a phone, scan the square or open:</source>
      <translation>Na telefonie zeskanuj kod lub otwórz:</translation>
    </message>
    <message>
      <source>No link to the internet</source>
      <translation>Brak połączenia przez internet</translation>
    </message>
    <message>
      <source>Open to the internet</source>
      <translation>Otwarty przez internet</translation>
    </message>
    <message>
      <source>Scan this with a phone on the same Wi-Fi. There is nothing to install.</source>
      <translation>Zeskanuj telefonem w tej samej sieci Wi-Fi. Niczego nie trzeba instalować.</translation>
    </message>
    <message>
      <source>Play on a phone</source>
      <translation>Graj na telefonie</translation>
    </message>
    <message>
      <source>Copy the link</source>
      <translation>Kopiuj link</translation>
    </message>
    <message>
      <source>The invitation is an address and a code, like 192.168.1.20 K7M-4QX.</source>
      <translation>Zaproszenie to adres i kod, na przykład 192.168.1.20 K7M-4QX.</translation>
    </message>
    <message>
      <source>Invitation</source>
      <translation>Zaproszenie</translation>
    </message>
    <message>
      <source>Now type the table's code, which its host can tell you.</source>
      <translation>Teraz wpisz kod stołu. Poda ci go gospodarz.</translation>
    </message>
    <message>
      <source>Join {invitation}</source>
      <translation>Dołącz: {invitation}</translation>
    </message>
    <message>
      <source>Calling {place}…</source>
      <translation>Łączenie: {place}…</translation>
    </message>
    <message>
      <source>No answer yet. If macOS asks about the local network, choose Allow.</source>
      <translation>Na razie brak odpowiedzi. Jeśli macOS zapyta o sieć lokalną, wybierz Pozwalaj.</translation>
    </message>
    <message>
      <source>Fill with computers</source>
      <translation>Obsadź komputerem</translation>
    </message>
    <message>
      <source>Go on without them</source>
      <translation>Graj dalej bez nich</translation>
    </message>
    <message>
      <source>Click a person's portrait to change it.</source>
      <translation>Kliknij portret osoby, aby go zmienić.</translation>
    </message>
    <message>
      <source>Give each seat to a person or a computer.</source>
      <translation>Oddaj każde miejsce osobie albo komputerowi.</translation>
    </message>
    <message>
      <source>Everybody joins from a phone or another computer, you too if you play.</source>
      <translation>Wszyscy dołączają z telefonu lub innego komputera. Ty też, jeśli grasz.</translation>
    </message>
    <message>
      <source>Send your friends the invitation, or fill the seats with computer players.</source>
      <translation>Wyślij znajomym zaproszenie albo obsadź miejsca komputerem.</translation>
    </message>
    <message>
      <source>When it is another person's turn, a curtain falls. Pass them the mouse, and look away while they play. Everybody keeps their own arrangement and their own hints.</source>
      <translation>Gdy przychodzi kolej innej osoby, opada zasłona. Podaj jej mysz i odwróć wzrok. Każdy ma własne ułożenie i własne podpowiedzi.</translation>
    </message>
    <message>
      <source>At one computer</source>
      <translation>Przy jednym komputerze</translation>
    </message>
    <message>
      <source>Tables on this network</source>
      <translation>Stoły w tej sieci</translation>
    </message>
    <message>
      <source>Too few players are left for another game.</source>
      <translation>Zostało za mało graczy na kolejną grę.</translation>
    </message>
    <message>
      <source>Not connected: {name}.</source>
      <translation>Brak połączenia: {name}.</translation>
    </message>
    <message>
      <source>Your time is up, so this turn is played for you.</source>
      <translation>Twój czas minął, więc ten ruch jest wykonywany za ciebie.</translation>
    </message>
    <message>
      <source>{game}, hosted by {name}</source>
      <translation>{game}, gospodarz: {name}</translation>
    </message>
    <message>
      <source>Back to your seat</source>
      <translation>Wróć na swoje miejsce</translation>
    </message>
    <message>
      <source>Take turns at this screen. A curtain hides each one's pieces from the next.</source>
      <translation>Grajcie na zmianę przy tym ekranie. Zasłona kryje rękę przed następną osobą.</translation>
    </message>
    <message>
      <source>Set the table</source>
      <translation>Nakryj do stołu</translation>
    </message>
    <message>
      <source>Host a table</source>
      <translation>Zaproś gości</translation>
    </message>
    <message>
      <source>Friends at home or in another city join with one invitation.</source>
      <translation>Znajomi w domu lub w innym mieście dołączają dzięki zaproszeniu.</translation>
    </message>
    <message>
      <source>Host</source>
      <comment>verb</comment>
      <translation>Otwórz stół</translation>
    </message>
    <message>
      <source>Host it again</source>
      <translation>Otwórz ponownie</translation>
    </message>
    <message>
      <source>Type or paste the invitation that the host has given you.</source>
      <translation>Wpisz albo wklej zaproszenie od gospodarza.</translation>
    </message>
    <message>
      <source>Play with friends</source>
      <translation>Gra ze znajomymi</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>Twoje imię</translation>
    </message>
    <message>
      <source>{game} (also over the internet)</source>
      <translation>{game} (także przez internet)</translation>
    </message>
    <message>
      <source>This computer does not let Çardak listen: {cause}</source>
      <translation>Ten komputer nie pozwala grze Çardak przyjmować połączeń: {cause}</translation>
    </message>
    <message>
      <source>The table cannot be opened</source>
      <translation>Nie można otworzyć stołu</translation>
    </message>
    <message>
      <source>QR code of the table's page</source>
      <translation>Kod QR strony stołu</translation>
    </message>
    <message>
      <source>At this computer</source>
      <translation>Przy tym komputerze</translation>
    </message>
    <message>
      <source>Host</source>
      <comment>noun</comment>
      <translation>Gospodarz</translation>
    </message>
    <message>
      <source>To this seat</source>
      <translation>Tutaj</translation>
    </message>
    <message>
      <source>Computer</source>
      <translation>Komputer</translation>
    </message>
    <message>
      <source>Person</source>
      <translation>Osoba</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Usuń</translation>
    </message>
    <message>
      <source>Change seat</source>
      <translation>Zmień miejsce</translation>
    </message>
    <message>
      <source>Partner: the open seat</source>
      <translation>Partner: wolne miejsce</translation>
    </message>
    <message>
      <source>Remove this guest: {name}?</source>
      <translation>Usunąć tego gościa: {name}?</translation>
    </message>
    <message>
      <source>They cannot come back, and the game goes on without them.</source>
      <translation>Gość nie będzie mógł wrócić, a gra potoczy się dalej.</translation>
    </message>
    <message>
      <source>Everybody plays without the Master.</source>
      <translation>Wszyscy grają bez Mistrza.</translation>
    </message>
    <message>
      <source>The Master gives everybody three hints a game.</source>
      <translation>Mistrz daje każdemu trzy podpowiedzi na grę.</translation>
    </message>
    <message>
      <source>Everybody may look up the pieces that have been seen.</source>
      <translation>Każdy może sprawdzić, co już zeszło.</translation>
    </message>
    <message>
      <source>No lists or counts of the pieces that have been seen.</source>
      <translation>Co już zeszło, trzeba pamiętać samemu.</translation>
    </message>
    <message>
      <source>Is my seat</source>
      <translation>Moje miejsce</translation>
    </message>
    <message>
      <source>Is the table</source>
      <translation>Wspólny stół</translation>
    </message>
    <message>
      <source>You play in this window.</source>
      <translation>Grasz w tym oknie.</translation>
    </message>
    <message>
      <source>It shows only what is public. You can play from a phone.</source>
      <translation>Widać tylko to, co jawne. Możesz grać z telefonu.</translation>
    </message>
    <message>
      <source>Memory aids</source>
      <translation>Ściągi</translation>
    </message>
    <message>
      <source>This computer</source>
      <translation>Ten komputer</translation>
    </message>
    <message>
      <source>There is no address in this. It looks like 192.168.1.20.</source>
      <translation>Nie ma tu adresu. Wygląda on tak: 192.168.1.20.</translation>
    </message>
    <message>
      <source>That is no address: its four numbers go up to 255.</source>
      <translation>To nie jest adres: każda z czterech liczb to najwyżej 255.</translation>
    </message>
    <message>
      <source>The port after the colon is a number from 1 to 65535.</source>
      <translation>Port po dwukropku to liczba od 1 do 65535.</translation>
    </message>
    <message>
      <source>An invitation over the internet has three groups of five letters and digits after NET. Check it with the host.</source>
      <translation>Zaproszenie przez internet ma po NET trzy grupy po pięć liter i cyfr. Sprawdź je u gospodarza.</translation>
    </message>
    <message>
      <source>The code is missing. It has six letters and digits, like K7M-4QX.</source>
      <translation>Brakuje kodu. Ma sześć liter i cyfr, na przykład K7M-4QX.</translation>
    </message>
    <message>
      <source>It is not certain what the invitation is. Choose it below, or leave only the host's address and the code.</source>
      <translation>Nie ma pewności, co tu jest zaproszeniem. Wybierz je poniżej albo zostaw tylko adres gospodarza i kod.</translation>
    </message>
    <message>
      <source>Shuffle checked: nobody could choose it.</source>
      <translation>Tasowanie sprawdzone: nikt nie mógł go wybrać.</translation>
    </message>
    <message>
      <source>Shuffle not checked: somebody's share is missing from it.</source>
      <translation>Tasowanie niesprawdzone: brakuje czyjegoś udziału.</translation>
    </message>
    <message>
      <source>The shuffle is not the one that the host promised!</source>
      <translation>Tasowanie jest inne, niż obiecał gospodarz!</translation>
    </message>
    <message>
      <source>Allow Çardak under System Settings &gt; Privacy and Security &gt; Local Network.</source>
      <translation>Zezwól aplikacji Çardak na dostęp: Ustawienia systemowe &gt; Prywatność i ochrona &gt; Sieć lokalna.</translation>
    </message>
    <message numerus="yes">
      <source>The mean of the last %n games at each point</source>
      <translation>
        <numerusform>Każdy punkt to średnia z %n gry</numerusform>
        <numerusform>Każdy punkt to średnia z %n gier</numerusform>
        <numerusform>Każdy punkt to średnia z %n gier</numerusform>
      </translation>
    </message>
    <message>
      <source>Click a heading to sort, or use the left and right keys; Space reverses.</source>
      <translation>Sortuj kliknięciem nagłówka lub strzałkami w lewo i w prawo; spacja odwraca kolejność.</translation>
    </message>
    <message>
      <source>Files left out…</source>
      <translation>Pominięte pliki…</translation>
    </message>
    <message>
      <source>Every move is checked, just once.</source>
      <translation>Każdy ruch jest sprawdzany, tylko raz.</translation>
    </message>
    <message>
      <source>No finished games here yet</source>
      <translation>Nie ma tu jeszcze ukończonych gier</translation>
    </message>
    <message>
      <source>All levels</source>
      <translation>Wszystkie</translation>
    </message>
    <message>
      <source>The game could not be opened</source>
      <translation>Nie udało się otworzyć gry</translation>
    </message>
    <message>
      <source>This game was abandoned, and counts as no win.</source>
      <translation>Ta gra została porzucona i nie liczy się jako wygrana.</translation>
    </message>
    <message>
      <source>This game was played with the tutor, and counts in no statistics.</source>
      <translation>Tę grę rozegrano z trenerem, więc nie liczy się do statystyk.</translation>
    </message>
    <message>
      <source>This game is not finished.</source>
      <translation>Ta gra nie jest ukończona.</translation>
    </message>
    <message>
      <source>A game opened from a file does not count in your statistics.</source>
      <translation>Gra otwarta z pliku nie liczy się do twoich statystyk.</translation>
    </message>
    <message>
      <source>Wins only</source>
      <translation>Tylko wygrane</translation>
    </message>
    <message>
      <source>Opponent or evening</source>
      <translation>Rywal lub wieczór</translation>
    </message>
    <message>
      <source>Save to a file…</source>
      <translation>Zapisz do pliku…</translation>
    </message>
    <message>
      <source>Open a file…</source>
      <translation>Otwórz plik…</translation>
    </message>
    <message numerus="yes">
      <source>{some} of %n games</source>
      <translation>
        <numerusform>{some} z %n gry</numerusform>
        <numerusform>{some} z %n gier</numerusform>
        <numerusform>{some} z %n gier</numerusform>
      </translation>
    </message>
    <message>
      <source>Show all games</source>
      <translation>Pokaż wszystkie gry</translation>
    </message>
    <message>
      <source>None of your games fits all that you have chosen.</source>
      <translation>Żadna z twoich gier nie spełnia wszystkich warunków.</translation>
    </message>
    <message>
      <source>No such game</source>
      <translation>Nie ma takiej gry</translation>
    </message>
    <message>
      <source>Every game that you finish is kept here, with its notebook.</source>
      <translation>Trafia tu każda ukończona gra razem z jej zapisem.</translation>
    </message>
    <message>
      <source>Open a game</source>
      <translation>Otwórz grę</translation>
    </message>
    <message>
      <source>Save the game</source>
      <translation>Zapisz grę</translation>
    </message>
    <message>
      <source>The game could not be saved</source>
      <translation>Nie udało się zapisać gry</translation>
    </message>
    <message>
      <source>Anyone with Çardak can open it from Past games.</source>
      <translation>Każdy, kto ma grę Çardak, otworzy ją w Historii gier.</translation>
    </message>
    <message>
      <source>The game is saved</source>
      <translation>Gra zapisana</translation>
    </message>
    <message>
      <source>By what your decisions cost, whatever your luck.</source>
      <translation>Liczy się koszt twoich decyzji, a nie szczęście.</translation>
    </message>
    <message>
      <source>Rating</source>
      <translation>Ranking</translation>
    </message>
    <message>
      <source>Hints, time-outs and tutored games do not count.</source>
      <translation>Podpowiedzi, ruchy po czasie i gry z trenerem się nie liczą.</translation>
    </message>
    <message numerus="yes">
      <source>The Master has %n games to go over.</source>
      <translation>
        <numerusform>Mistrz ma do przejrzenia %n grę.</numerusform>
        <numerusform>Mistrz ma do przejrzenia %n gry.</numerusform>
        <numerusform>Mistrz ma do przejrzenia %n gier.</numerusform>
      </translation>
    </message>
    <message>
      <source>Drill: {theme}</source>
      <translation>Ćwiczenie: {theme}</translation>
    </message>
    <message>
      <source>Practise your mistakes</source>
      <translation>Ćwicz na swoich błędach</translation>
    </message>
    <message>
      <source>The levels</source>
      <translation>Poziomy</translation>
    </message>
    <message>
      <source>Likely {low} to {high}</source>
      <translation>Zapewne od {low} do {high}</translation>
    </message>
    <message numerus="yes">
      <source>In the last %n deals you lost {points} a decision.</source>
      <translation>
        <numerusform>W ostatnim %n rozdaniu strata na decyzję wyniosła {points}.</numerusform>
        <numerusform>W ostatnich %n rozdaniach strata na decyzję wyniosła {points}.</numerusform>
        <numerusform>W ostatnich %n rozdaniach strata na decyzję wyniosła {points}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Provisional for %n more deals.</source>
      <translation>
        <numerusform>Wstępny jeszcze przez %n rozdanie.</numerusform>
        <numerusform>Wstępny jeszcze przez %n rozdania.</numerusform>
        <numerusform>Wstępny jeszcze przez %n rozdań.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>It needs %n more deals. The Master goes over a game once it has ended.</source>
      <translation>
        <numerusform>Brakuje jeszcze %n rozdania. Mistrz przegląda grę po jej zakończeniu.</numerusform>
        <numerusform>Brakuje jeszcze %n rozdań. Mistrz przegląda grę po jej zakończeniu.</numerusform>
        <numerusform>Brakuje jeszcze %n rozdań. Mistrz przegląda grę po jej zakończeniu.</numerusform>
      </translation>
    </message>
    <message>
      <source>Play a game</source>
      <translation>Zagraj</translation>
    </message>
    <message>
      <source>No rating in this game yet</source>
      <translation>W tej grze nie masz jeszcze rankingu</translation>
    </message>
    <message>
      <source>Over time</source>
      <translation>W czasie</translation>
    </message>
    <message>
      <source>Points lost a deal</source>
      <translation>Strata na rozdanie</translation>
    </message>
    <message>
      <source>None so far. Well played!</source>
      <translation>Na razie żadnych. Dobra gra!</translation>
    </message>
    <message>
      <source>Not yet</source>
      <translation>Jeszcze nie</translation>
    </message>
    <message>
      <source>Results</source>
      <translation>Wyniki</translation>
    </message>
    <message>
      <source>Records</source>
      <translation>Rekordy</translation>
    </message>
    <message>
      <source>Statistics</source>
      <translation>Statystyki</translation>
    </message>
    <message>
      <source>A mixed table counts under its highest level.</source>
      <translation>Stół mieszany liczy się według najwyższego poziomu.</translation>
    </message>
    <message>
      <source>Finish a game, and your wins, streaks and scores start to grow here.</source>
      <translation>Ukończ grę, a zaczną tu rosnąć twoje wygrane, passy i wyniki.</translation>
    </message>
    <message>
      <source>First game: {date}</source>
      <translation>Pierwsza gra: {date}</translation>
    </message>
    <message>
      <source>Wins over time</source>
      <translation>Wygrane w czasie</translation>
    </message>
    <message>
      <source>Wins</source>
      <translation>Wygrane</translation>
    </message>
    <message>
      <source>Chart</source>
      <translation>Wykres</translation>
    </message>
    <message>
      <source>Loss a deal</source>
      <translation>Strata na rozdanie</translation>
    </message>
    <message>
      <source>Score a deal</source>
      <translation>Na rozdanie</translation>
    </message>
    <message>
      <source>Games</source>
      <translation>Gry</translation>
    </message>
    <message>
      <source>Games won</source>
      <translation>Odsetek wygranych</translation>
    </message>
    <message>
      <source>Current streak</source>
      <translation>Obecna passa</translation>
    </message>
    <message>
      <source>Best streak</source>
      <translation>Najlepsza passa</translation>
    </message>
    <message numerus="yes">
      <source>In %n deals</source>
      <translation>
        <numerusform>W %n rozdaniu</numerusform>
        <numerusform>W %n rozdaniach</numerusform>
        <numerusform>W %n rozdaniach</numerusform>
      </translation>
    </message>
    <message>
      <source>{wins} of {games}</source>
      <translation>{wins} z {games}</translation>
    </message>
    <message>
      <source>Wins at each level</source>
      <translation>Wygrane według poziomu</translation>
    </message>
    <message>
      <source>More</source>
      <translation>Więcej</translation>
    </message>
    <message numerus="yes">
      <source>%n keepsakes</source>
      <translation>
        <numerusform>%n pamiątka</numerusform>
        <numerusform>%n pamiątki</numerusform>
        <numerusform>%n pamiątek</numerusform>
      </translation>
    </message>
    <message>
      <source>Keepsakes for your feats</source>
      <translation>Pamiątki twoich wyczynów</translation>
    </message>
    <message>
      <source>Replay and review them</source>
      <translation>Powtórki i analizy</translation>
    </message>
    <message>
      <source>Results and records</source>
      <translation>Wyniki i rekordy</translation>
    </message>
    <message>
      <source>Keep score</source>
      <translation>Licz punkty</translation>
    </message>
    <message>
      <source>Notebook for a real table</source>
      <translation>Notes do prawdziwego stołu</translation>
    </message>
    <message>
      <source>Ask the Master about any position</source>
      <translation>Zapytaj Mistrza o dowolną pozycję</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Ustawienia</translation>
    </message>
    <message>
      <source>Language, sound and look</source>
      <translation>Język, dźwięk i wygląd</translation>
    </message>
    <message>
      <source>Conflicted copies</source>
      <translation>Sprzeczne kopie</translation>
    </message>
    <message>
      <source>How well you play, luck aside</source>
      <translation>Jak dobrze grasz, pomijając szczęście</translation>
    </message>
    <message>
      <source>Village league</source>
      <translation>Wiejska liga</translation>
    </message>
    <message>
      <source>At one computer, or over the network</source>
      <translation>Przy jednym komputerze lub przez sieć</translation>
    </message>
    <message>
      <source>Learn</source>
      <translation>Nauka</translation>
    </message>
    <message>
      <source>More games</source>
      <translation>Więcej gier</translation>
    </message>
    <message>
      <source>A game is waiting</source>
      <translation>Gra czeka</translation>
    </message>
    <message numerus="yes">
      <source>%n deals to play today</source>
      <translation>
        <numerusform>Dziś czeka %n rozdanie</numerusform>
        <numerusform>Dziś czekają %n rozdania</numerusform>
        <numerusform>Dziś czeka %n rozdań</numerusform>
      </translation>
    </message>
    <message>
      <source>A deal is waiting for you</source>
      <translation>Czeka rozpoczęte rozdanie</translation>
    </message>
    <message>
      <source>All played today. Past days stay open.</source>
      <translation>Na dziś to wszystko. Minione dni są otwarte.</translation>
    </message>
    <message>
      <source>Continue which game?</source>
      <translation>Którą grę kontynuować?</translation>
    </message>
    <message>
      <source>Continue evening {number}</source>
      <translation>Kontynuuj wieczór {number}</translation>
    </message>
    <message>
      <source>Play evening {number}</source>
      <translation>Zagraj wieczór {number}</translation>
    </message>
    <message>
      <source>Your rank: {rank}.</source>
      <translation>Twój tytuł: {rank}.</translation>
    </message>
    <message>
      <source>Come first in evening {number} to rise.</source>
      <translation>Wygraj wieczór {number}, aby awansować.</translation>
    </message>
    <message>
      <source>The arbour is yours, whenever you like.</source>
      <translation>Altana jest twoja, kiedy tylko zechcesz.</translation>
    </message>
    <message>
      <source>Summer evenings</source>
      <translation>Letnie wieczory</translation>
    </message>
    <message>
      <source>All evenings and ranks</source>
      <translation>Wieczory i tytuły</translation>
    </message>
    <message>
      <source>New</source>
      <comment>game</comment>
      <translation>Nowa</translation>
    </message>
    <message>
      <source>Quick game</source>
      <translation>Szybka gra</translation>
    </message>
    <message>
      <source>Tea, watermelon and one more deal.</source>
      <translation>Herbata, arbuz i jeszcze partyjka.</translation>
    </message>
    <message>
      <source>Points</source>
      <comment>league</comment>
      <translation>Punkty</translation>
    </message>
    <message>
      <source>Season {number}</source>
      <translation>Sezon {number}</translation>
    </message>
    <message>
      <source>promotion</source>
      <translation>awans</translation>
    </message>
    <message>
      <source>relegation</source>
      <translation>spadek</translation>
    </message>
    <message>
      <source>Enter</source>
      <comment>a tournament</comment>
      <translation>Zapisz się</translation>
    </message>
    <message>
      <source>Prizes: {amounts}</source>
      <translation>Nagrody: {amounts}</translation>
    </message>
    <message>
      <source>Tables: one short game, one neighbour</source>
      <translation>Stoły: krótka gra jeden na jednego</translation>
    </message>
    <message>
      <source>{title}: tournaments with all six</source>
      <translation>{title}: turnieje z całą szóstką</translation>
    </message>
    <message>
      <source>League evenings of the card games pay into your purse. It is never left empty.</source>
      <translation>Sakiewkę zasilają ligowe wieczory gier karcianych. Nigdy nie zostaje pusta.</translation>
    </message>
    <message>
      <source>On the table: {amount}</source>
      <translation>Na stole: {amount}</translation>
    </message>
    <message>
      <source>Your prizes</source>
      <translation>Twoje nagrody</translation>
    </message>
    <message>
      <source>To open it, win {amount} more.</source>
      <translation>Aby otworzyć, wygraj jeszcze {amount}.</translation>
    </message>
    <message>
      <source>Season</source>
      <translation>Sezon</translation>
    </message>
    <message>
      <source>Neighbours</source>
      <translation>Sąsiedzi</translation>
    </message>
    <message>
      <source>Purse and prizes</source>
      <translation>Sakiewka i nagrody</translation>
    </message>
    <message>
      <source>Tonight counts double.</source>
      <translation>Dziś punkty liczą się podwójnie.</translation>
    </message>
    <message>
      <source>Each league point pays {amount}.</source>
      <translation>Każdy punkt ligowy to {amount}.</translation>
    </message>
    <message>
      <source>{place} place</source>
      <translation>{place} miejsce</translation>
    </message>
    <message>
      <source>Your prize: {name}</source>
      <translation>Twoja nagroda: {name}</translation>
    </message>
    <message>
      <source>Champion: {name}</source>
      <translation>Pierwsze miejsce: {name}</translation>
    </message>
    <message>
      <source>Next: {name}</source>
      <translation>Dalej: {name}</translation>
    </message>
    <message>
      <source>Next season</source>
      <translation>Następny sezon</translation>
    </message>
    <message>
      <source>Divisions</source>
      <translation>Dywizje</translation>
    </message>
    <message>
      <source>You are here</source>
      <translation>Tu jesteś</translation>
    </message>
    <message numerus="yes">
      <source>%n seasons</source>
      <translation>
        <numerusform>%n sezon</numerusform>
        <numerusform>%n sezony</numerusform>
        <numerusform>%n sezonów</numerusform>
      </translation>
    </message>
    <message>
      <source>Best: {place}</source>
      <translation>Najlepiej: {place}</translation>
    </message>
    <message>
      <source>Your table</source>
      <translation>Twój stół</translation>
    </message>
    <message>
      <source>Table {number}</source>
      <translation>Stół {number}</translation>
    </message>
    <message>
      <source>Still playing…</source>
      <translation>Jeszcze grają…</translation>
    </message>
    <message numerus="yes">
      <source>Down from %n points</source>
      <translation>
        <numerusform>Od %n punktu w dół</numerusform>
        <numerusform>Od %n punktów w dół</numerusform>
        <numerusform>Od %n punktów w dół</numerusform>
      </translation>
    </message>
    <message>
      <source>Fills the spare seat, and is not in the league.</source>
      <translation>Zajmuje wolne miejsce, nie gra w lidze.</translation>
    </message>
    <message>
      <source>Soon, my friend. First look here, then press Next.</source>
      <translation>Za chwilę. Najpierw spójrz tutaj, potem naciśnij „Dalej”.</translation>
    </message>
    <message>
      <source>Step {number} of {count}</source>
      <translation>Krok {number} z {count}</translation>
    </message>
    <message>
      <source>New to {title}?</source>
      <translation>{title}: pierwszy raz?</translation>
    </message>
    <message>
      <source>Sit with me for five minutes, and we will play it together. I point, you move.</source>
      <translation>Usiądź ze mną na pięć minut, a zagramy razem. Ja pokazuję, ty grasz.</translation>
    </message>
    <message>
      <source>The lessons are always under Learn.</source>
      <translation>Lekcje zawsze znajdziesz pod przyciskiem „Nauka”.</translation>
    </message>
    <message>
      <source>I know the game</source>
      <translation>Znam tę grę</translation>
    </message>
    <message>
      <source>Teach me</source>
      <translation>Naucz mnie</translation>
    </message>
    <message>
      <source>Turgut Dede teaches each game at its own table, in about five minutes.</source>
      <translation>Dziadek Turgut uczy każdej gry przy jej stole, w około pięć minut.</translation>
    </message>
    <message>
      <source>Once more</source>
      <translation>Jeszcze raz</translation>
    </message>
    <message>
      <source>Start the lesson</source>
      <translation>Zacznij lekcję</translation>
    </message>
    <message>
      <source>Drills</source>
      <translation>Ćwiczenia</translation>
    </message>
    <message>
      <source>Rule book</source>
      <translation>Księga zasad</translation>
    </message>
    <message>
      <source>Finished</source>
      <comment>lesson</comment>
      <translation>Ukończona</translation>
    </message>
    <message>
      <source>That is the whole lesson</source>
      <translation>To już cała lekcja</translation>
    </message>
    <message>
      <source>Well played! The rest comes with practice, and a glass of tea.</source>
      <translation>Dobra gra! Wszystko inne przyjdzie z praktyką i szklanką herbaty.</translation>
    </message>
    <message>
      <source>In a game you may ask me for three hints, and F1 opens the rules.</source>
      <translation>W grze możesz poprosić mnie o trzy podpowiedzi, a F1 otwiera zasady.</translation>
    </message>
    <message>
      <source>Previous step</source>
      <translation>Poprzedni krok</translation>
    </message>
    <message>
      <source>Skip</source>
      <translation>Pomiń</translation>
    </message>
    <message>
      <source>Next step</source>
      <translation>Następny krok</translation>
    </message>
    <message>
      <source>Skip the lesson</source>
      <translation>Pomiń lekcję</translation>
    </message>
    <message>
      <source>Show me</source>
      <translation>Pokaż mi</translation>
    </message>
    <message>
      <source>No harm done. {reason}</source>
      <translation>Nic się nie stało. {reason}</translation>
    </message>
    <message>
      <source>Good. Now sip your tea, and watch how the others play.</source>
      <translation>Dobrze. Teraz napij się herbaty i popatrz, jak grają inni.</translation>
    </message>
    <message>
      <source>Press Next, or Enter.</source>
      <translation>Naciśnij „Dalej” lub Enter.</translation>
    </message>
    <message>
      <source>Compare</source>
      <translation>Porównaj</translation>
    </message>
    <message>
      <source>Buy in again</source>
      <translation>Dokup się</translation>
    </message>
    <message>
      <source>Tutor: stop me at a mistake</source>
      <translation>Trener: zatrzymaj przy błędzie</translation>
    </message>
    <message>
      <source>The Master shows why, and lets you take it back. The game counts in no statistics.</source>
      <translation>Mistrz pokaże dlaczego i pozwoli cofnąć ruch. Gra nie liczy się do statystyk.</translation>
    </message>
    <message>
      <source>Another tournament</source>
      <translation>Kolejny turniej</translation>
    </message>
    <message>
      <source>Take it back</source>
      <translation>Cofnij ruch</translation>
    </message>
    <message>
      <source>Export the profile</source>
      <translation>Eksport profilu</translation>
    </message>
    <message>
      <source>The profile could not be exported</source>
      <translation>Nie udało się wyeksportować profilu</translation>
    </message>
    <message>
      <source>Exporting the profile</source>
      <translation>Eksportowanie profilu</translation>
    </message>
    <message>
      <source>Import a profile</source>
      <translation>Import profilu</translation>
    </message>
    <message>
      <source>Nothing was imported</source>
      <translation>Niczego nie zaimportowano</translation>
    </message>
    <message>
      <source>Importing the profile</source>
      <translation>Importowanie profilu</translation>
    </message>
    <message>
      <source>Reset the profile “{name}”?</source>
      <translation>Wyzerować profil „{name}”?</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>Wyzeruj</translation>
    </message>
    <message>
      <source>Its rank, games, notebooks and statistics start afresh. The name and portrait stay.</source>
      <translation>Tytuł, gry, notesy i statystyki zaczną się od nowa. Imię i portret zostaną.</translation>
    </message>
    <message>
      <source>Delete the profile “{name}”?</source>
      <translation>Usunąć profil „{name}”?</translation>
    </message>
    <message>
      <source>It leaves this computer with its rank, games, notebooks and statistics.</source>
      <translation>Zniknie z tego komputera razem z tytułem, grami, notesami i statystykami.</translation>
    </message>
    <message>
      <source>A backup is kept, which you can import at any time.</source>
      <translation>Zostanie kopia zapasowa, którą można w każdej chwili zaimportować.</translation>
    </message>
    <message numerus="yes">
      <source>The file holds the profile with %n past games.</source>
      <translation>
        <numerusform>Plik zawiera profil i %n poprzednią grę.</numerusform>
        <numerusform>Plik zawiera profil i %n poprzednie gry.</numerusform>
        <numerusform>Plik zawiera profil i %n poprzednich gier.</numerusform>
      </translation>
    </message>
    <message>
      <source>The profile is exported</source>
      <translation>Profil wyeksportowany</translation>
    </message>
    <message>
      <source>Every game in it has been checked. No other profile has changed.</source>
      <translation>Wszystkie jego gry sprawdzono. Inne profile się nie zmieniły.</translation>
    </message>
    <message>
      <source>The profile is imported</source>
      <translation>Profil zaimportowany</translation>
    </message>
    <message>
      <source>The profile was not reset</source>
      <translation>Profil nie został wyzerowany</translation>
    </message>
    <message>
      <source>The profile was not deleted</source>
      <translation>Profil nie został usunięty</translation>
    </message>
    <message>
      <source>Making a backup</source>
      <translation>Tworzenie kopii zapasowej</translation>
    </message>
    <message>
      <source>Files that could not go into it are here:</source>
      <translation>Pliki, które do niej nie trafiły, są tutaj:</translation>
    </message>
    <message>
      <source>The profile is reset</source>
      <translation>Profil wyzerowany</translation>
    </message>
    <message>
      <source>The profile is deleted</source>
      <translation>Profil usunięty</translation>
    </message>
    <message>
      <source>To bring it back, import this backup:</source>
      <translation>Aby go przywrócić, zaimportuj tę kopię:</translation>
    </message>
    <message>
      <source>Playing now</source>
      <translation>Teraz gra</translation>
    </message>
    <message>
      <source>Each player has their own evenings, games and statistics.</source>
      <translation>Każdy gracz ma własne wieczory, gry i statystyki.</translation>
    </message>
    <message>
      <source>Import a profile…</source>
      <translation>Importuj profil…</translation>
    </message>
    <message>
      <source>New player…</source>
      <translation>Nowy gracz…</translation>
    </message>
    <message>
      <source>Restore a backup…</source>
      <translation>Przywróć kopię…</translation>
    </message>
    <message>
      <source>Play as this player</source>
      <translation>Graj tym profilem</translation>
    </message>
    <message>
      <source>Reset…</source>
      <translation>Wyzeruj…</translation>
    </message>
    <message>
      <source>Name and portrait…</source>
      <translation>Imię i portret…</translation>
    </message>
    <message>
      <source>Export to a file…</source>
      <translation>Eksportuj do pliku…</translation>
    </message>
    <message>
      <source>The Master finds them in real deals. There are five levels, and a right answer leads one up.</source>
      <translation>Mistrz znajduje je w prawdziwych rozdaniach. Poziomów jest pięć, a dobra odpowiedź podnosi o jeden.</translation>
    </message>
    <message>
      <source>The Master is looking for a deal.</source>
      <translation>Mistrz szuka rozdania.</translation>
    </message>
    <message>
      <source>Level {level} of {levels}.</source>
      <translation>Poziom {level} z {levels}.</translation>
    </message>
    <message>
      <source>The Master could not find a deal.</source>
      <translation>Mistrz nie znalazł rozdania.</translation>
    </message>
    <message>
      <source>Review a game, and each of your mistakes in it comes back here as a puzzle.</source>
      <translation>Przeanalizuj grę, a każdy twój błąd z niej wróci tu jako zadanie.</translation>
    </message>
    <message>
      <source>No puzzles yet</source>
      <translation>Nie ma jeszcze zadań</translation>
    </message>
    <message>
      <source>The next one is due on {date}.</source>
      <translation>Termin następnego: {date}.</translation>
    </message>
    <message>
      <source>No puzzles are due</source>
      <translation>Żadne zadanie nie czeka</translation>
    </message>
    <message>
      <source>Puzzle {number} of {count}. You went wrong here once: find a better way.</source>
      <translation>Zadanie {number} z {count}. Tu zdarzył ci się błąd: znajdź lepszy ruch.</translation>
    </message>
    <message numerus="yes">
      <source>You solved {right} of %n puzzles at once. Those that you missed come back sooner.</source>
      <translation>
        <numerusform>Za pierwszym razem udało się rozwiązać {right} z %n zadania. Pozostałe wrócą szybciej.</numerusform>
        <numerusform>Za pierwszym razem udało się rozwiązać {right} z %n zadań. Pozostałe wrócą szybciej.</numerusform>
        <numerusform>Za pierwszym razem udało się rozwiązać {right} z %n zadań. Pozostałe wrócą szybciej.</numerusform>
      </translation>
    </message>
    <message>
      <source>That is all for today</source>
      <translation>To wszystko na dziś</translation>
    </message>
    <message>
      <source>Played:</source>
      <translation>Zagrano:</translation>
    </message>
    <message>
      <source>Right!</source>
      <translation>Dobrze!</translation>
    </message>
    <message>
      <source>My move:</source>
      <translation>Mój ruch:</translation>
    </message>
    <message>
      <source>A good decision.</source>
      <translation>Dobra decyzja.</translation>
    </message>
    <message>
      <source>{grade}: it cost {points} points.</source>
      <translation>{grade}: kosztuje {points} punktu.</translation>
    </message>
    <message>
      <source>Your score, on average</source>
      <translation>Twój średni wynik</translation>
    </message>
    <message>
      <source>≈ marks figures that are too close to tell apart in so many deals.</source>
      <translation>Znak ≈ oznacza liczby zbyt bliskie, by odróżnić je w tylu rozdaniach.</translation>
    </message>
    <message numerus="yes">
      <source>What follows, in %n deals</source>
      <translation>
        <numerusform>Skutki w %n rozdaniu</numerusform>
        <numerusform>Skutki w %n rozdaniach</numerusform>
        <numerusform>Skutki w %n rozdaniach</numerusform>
      </translation>
    </message>
    <message>
      <source>Played</source>
      <comment>column</comment>
      <translation>Zagrano</translation>
    </message>
    <message>
      <source>Better</source>
      <comment>column</comment>
      <translation>Lepiej</translation>
    </message>
    <message>
      <source>What follows</source>
      <translation>Skutki</translation>
    </message>
    <message>
      <source>too close to call</source>
      <translation>różnica niepewna</translation>
    </message>
    <message>
      <source>Previous deal</source>
      <translation>Poprzednie rozdanie</translation>
    </message>
    <message>
      <source>Board</source>
      <comment>the analysis board</comment>
      <translation>Pozycja</translation>
    </message>
    <message>
      <source>Start or cancel the analysis</source>
      <translation>Uruchom lub przerwij analizę</translation>
    </message>
    <message>
      <source>Try again from here</source>
      <translation>Zagraj ponownie od tego miejsca</translation>
    </message>
    <message>
      <source>Replay the deal</source>
      <translation>Powtórz rozdanie</translation>
    </message>
    <message>
      <source>Open on the analysis board</source>
      <translation>Otwórz na stole do analizy</translation>
    </message>
    <message>
      <source>Analyse all the deals</source>
      <translation>Przeanalizuj wszystkie rozdania</translation>
    </message>
    <message>
      <source>Analyse this deal</source>
      <translation>Przeanalizuj to rozdanie</translation>
    </message>
    <message>
      <source>Cancel the analysis</source>
      <translation>Przerwij analizę</translation>
    </message>
    <message>
      <source>This player's time ran out. Automatic moves are not graded.</source>
      <translation>Temu graczowi skończył się czas. Ruchy automatyczne nie są oceniane.</translation>
    </message>
    <message>
      <source>This player had nothing to decide in this deal.</source>
      <translation>W tym rozdaniu gracz nie miał żadnej decyzji do podjęcia.</translation>
    </message>
    <message>
      <source>The analysis broke down. The replay works without it.</source>
      <translation>Analiza się nie powiodła. Powtórka działa i bez niej.</translation>
    </message>
    <message>
      <source>This deal has not been analysed. The replay works without it.</source>
      <translation>To rozdanie nie ma analizy. Powtórka działa i bez niej.</translation>
    </message>
    <message>
      <source>The Master is going through the deal. You can watch the replay meanwhile.</source>
      <translation>Mistrz przegląda rozdanie. Tymczasem możesz obejrzeć powtórkę.</translation>
    </message>
    <message>
      <source>The kept review could not be used.</source>
      <translation>Nie udało się użyć zapisanej analizy.</translation>
    </message>
    <message>
      <source>It has been set aside, unchanged.</source>
      <translation>Został odłożony na bok bez zmian.</translation>
    </message>
    <message>
      <source>To the start</source>
      <translation>Na początek</translation>
    </message>
    <message>
      <source>One move back</source>
      <translation>Ruch wstecz</translation>
    </message>
    <message>
      <source>Play or pause</source>
      <translation>Odtwórz lub wstrzymaj</translation>
    </message>
    <message>
      <source>One move on</source>
      <translation>Ruch naprzód</translation>
    </message>
    <message>
      <source>To the end</source>
      <translation>Na koniec</translation>
    </message>
    <message>
      <source>Previous decision</source>
      <translation>Poprzednia decyzja</translation>
    </message>
    <message>
      <source>Next decision</source>
      <translation>Następna decyzja</translation>
    </message>
    <message>
      <source>Previous mistake</source>
      <translation>Poprzedni błąd</translation>
    </message>
    <message>
      <source>Next mistake</source>
      <translation>Następny błąd</translation>
    </message>
    <message>
      <source>Previous view</source>
      <translation>Poprzedni widok</translation>
    </message>
    <message>
      <source>Next view</source>
      <translation>Następny widok</translation>
    </message>
    <message>
      <source>Back to the review</source>
      <translation>Wróć do analizy</translation>
    </message>
    <message>
      <source>Better than in the game</source>
      <translation>Lepiej niż w grze</translation>
    </message>
    <message>
      <source>Worse than in the game</source>
      <translation>Gorzej niż w grze</translation>
    </message>
    <message>
      <source>One deal is mostly luck: a better decision can still end worse.</source>
      <translation>Jedno rozdanie to głównie szczęście: lepsza decyzja może skończyć się gorzej.</translation>
    </message>
    <message>
      <source>The same as in the game</source>
      <translation>Tak samo jak w grze</translation>
    </message>
    <message>
      <source>In the game</source>
      <translation>W grze</translation>
    </message>
    <message>
      <source>This time</source>
      <translation>Tym razem</translation>
    </message>
    <message>
      <source>Decisions: {name}</source>
      <translation>Decyzje: {name}</translation>
    </message>
    <message>
      <source>View: {name}</source>
      <translation>Widok: {name}</translation>
    </message>
    <message>
      <source>Everything face up</source>
      <translation>Wszystko odkryte</translation>
    </message>
    <message>
      <source>As dealt. The order of every piece to come is already fixed.</source>
      <translation>Tuż po rozdaniu. Kolejność wszystkiego, co przyjdzie, jest już ustalona.</translation>
    </message>
    <message>
      <source>Automatic move: {move}</source>
      <translation>Ruch automatyczny: {move}</translation>
    </message>
    <message>
      <source>Time ran out here. The next move was automatic, and is not graded.</source>
      <translation>Tu minął czas. Następny ruch był automatyczny i nie jest oceniany.</translation>
    </message>
    <message>
      <source>As good:</source>
      <translation>Równie dobre:</translation>
    </message>
    <message>
      <source>Better:</source>
      <translation>Lepiej:</translation>
    </message>
    <message>
      <source>The lines add up to the score. A bar to the right helped the player.</source>
      <translation>Wiersze sumują się do wyniku. Pasek w prawo oznacza korzyść gracza.</translation>
    </message>
    <message>
      <source>Timeline</source>
      <translation>Oś czasu</translation>
    </message>
    <message>
      <source>The chart of the expected lead comes with the analysis.</source>
      <translation>Wykres oczekiwanej przewagi pojawi się po analizie.</translation>
    </message>
    <message>
      <source>Move {number} of {count}</source>
      <translation>Ruch {number} z {count}</translation>
    </message>
    <message>
      <source>Write it down</source>
      <translation>Zapisz</translation>
    </message>
    <message>
      <source>Export the notebook</source>
      <translation>Eksport notesu</translation>
    </message>
    <message>
      <source>Spreadsheets</source>
      <translation>Arkusze kalkulacyjne</translation>
    </message>
    <message>
      <source>The notebook could not be exported</source>
      <translation>Nie udało się wyeksportować notesu</translation>
    </message>
    <message>
      <source>The file opens in Excel, LibreOffice and other spreadsheets.</source>
      <translation>Plik otwiera się w Excelu, LibreOffice i innych arkuszach kalkulacyjnych.</translation>
    </message>
    <message>
      <source>The notebook is exported</source>
      <translation>Notes wyeksportowany</translation>
    </message>
    <message>
      <source>Deal</source>
      <comment>column</comment>
      <translation>Rozdanie</translation>
    </message>
    <message>
      <source>Ending</source>
      <translation>Zakończenie</translation>
    </message>
    <message>
      <source>Bonus</source>
      <translation>Premia</translation>
    </message>
    <message>
      <source>Copy: {names}</source>
      <translation>Kopia: {names}</translation>
    </message>
    <message>
      <source>Standing</source>
      <translation>Stan gry</translation>
    </message>
    <message>
      <source>Notebooks</source>
      <translation>Notesy</translation>
    </message>
    <message>
      <source>Playing with real tiles or cards? Say how each deal ended, and the sums are done.</source>
      <translation>Grasz prawdziwymi kostkami lub kartami? Podaj, jak skończyło się rozdanie, a punkty policzą się same.</translation>
    </message>
    <message>
      <source>New notebook…</source>
      <translation>Nowy notes…</translation>
    </message>
    <message>
      <source>Open</source>
      <comment>notebook</comment>
      <translation>Otwórz</translation>
    </message>
    <message>
      <source>A notebook keeps the score of one game: {titles}.</source>
      <translation>Notes prowadzi punktację jednej gry: {titles}.</translation>
    </message>
    <message>
      <source>No notebooks yet</source>
      <translation>Nie ma jeszcze notesów</translation>
    </message>
    <message>
      <source>Delete this notebook?</source>
      <translation>Usunąć ten notes?</translation>
    </message>
    <message>
      <source>It cannot be brought back.</source>
      <translation>Nie da się go przywrócić.</translation>
    </message>
    <message>
      <source>Names and rules…</source>
      <translation>Imiona i zasady…</translation>
    </message>
    <message>
      <source>Export to CSV…</source>
      <translation>Eksport do CSV…</translation>
    </message>
    <message>
      <source>Strike out</source>
      <translation>Skreśl</translation>
    </message>
    <message>
      <source>Correct…</source>
      <translation>Popraw…</translation>
    </message>
    <message>
      <source>Write a deal…</source>
      <translation>Zapisz rozdanie…</translation>
    </message>
    <message>
      <source>{name} starts the next deal.</source>
      <translation>Następne rozdanie zaczyna {name}.</translation>
    </message>
    <message>
      <source>Entries after the end count only if you make the game longer.</source>
      <translation>Wpisy po końcu gry liczą się tylko po jej wydłużeniu.</translation>
    </message>
    <message>
      <source>The game is over.</source>
      <translation>Gra skończona.</translation>
    </message>
    <message>
      <source>Bring back</source>
      <translation>Przywróć</translation>
    </message>
    <message numerus="yes">
      <source>A notebook holds %n entries.</source>
      <translation>
        <numerusform>Notes mieści %n wpis.</numerusform>
        <numerusform>Notes mieści %n wpisy.</numerusform>
        <numerusform>Notes mieści %n wpisów.</numerusform>
      </translation>
    </message>
    <message>
      <source>The notebook is full</source>
      <translation>Notes jest pełny</translation>
    </message>
    <message>
      <source>Correct: {deal}</source>
      <translation>Poprawka: {deal}</translation>
    </message>
    <message>
      <source>The new rules need more about: {deal}</source>
      <translation>Nowe zasady wymagają uzupełnienia: {deal}</translation>
    </message>
    <message>
      <source>New notebook</source>
      <translation>Nowy notes</translation>
    </message>
    <message>
      <source>Names and rules</source>
      <translation>Imiona i zasady</translation>
    </message>
    <message>
      <source>Names</source>
      <translation>Imiona</translation>
    </message>
    <message>
      <source>Player {number}</source>
      <translation>Gracz {number}</translation>
    </message>
    <message>
      <source>In the order of play. The first name starts the first deal.</source>
      <translation>W kolejności gry. Pierwsze rozdanie zaczyna pierwsza osoba.</translation>
    </message>
    <message>
      <source>Teams: {teams}.</source>
      <translation>Drużyny: {teams}.</translation>
    </message>
    <message>
      <source>Nothing written yet</source>
      <translation>Jeszcze bez wpisów</translation>
    </message>
    <message>
      <source>A draw</source>
      <translation>Remis</translation>
    </message>
    <message>
      <source>All level</source>
      <translation>Wszyscy po równo</translation>
    </message>
    <message>
      <source>Won by: {names}</source>
      <translation>Wygrana: {names}</translation>
    </message>
    <message>
      <source>Ahead: {names}</source>
      <translation>Na czele: {names}</translation>
    </message>
    <message>
      <source>“{word}” could be an ace or a ten. Type A or 10.</source>
      <translation>„{word}” to as albo dziesiątka. Wpisz A lub 10.</translation>
    </message>
    <message>
      <source>“{word}” could be hearts or diamonds. Type h or d for the suit.</source>
      <translation>„{word}” to kier albo karo. Wpisz kolor słowem: 7 kier, 7 karo.</translation>
    </message>
    <message>
      <source>“{word}” could be of two colours. Spell the colour, as in red 5.</source>
      <translation>„{word}”: kolor jest niejasny. Wpisz go słowem: czerwona 5, czarna 5.</translation>
    </message>
    <message>
      <source>“{word}” could be a product or an okey. Type a sum, as in 3+3 or 3+okey.</source>
      <translation>„{word}” to mnożenie albo okey. Wpisz sumę, np. 3+3 lub 3+okey.</translation>
    </message>
    <message>
      <source>Internet servers…</source>
      <translation>Serwery internetowe…</translation>
    </message>
    <message>
      <source>As the system</source>
      <translation>Systemowy</translation>
    </message>
    <message>
      <source>Volume</source>
      <translation>Głośność</translation>
    </message>
    <message>
      <source>Sound</source>
      <translation>Dźwięk</translation>
    </message>
    <message>
      <source>Tiles, cards and chimes</source>
      <translation>Kostki, karty i dzwonki</translation>
    </message>
    <message>
      <source>Sea and crickets</source>
      <translation>Morze i świerszcze</translation>
    </message>
    <message>
      <source>Fast</source>
      <comment>animation</comment>
      <translation>Szybkie</translation>
    </message>
    <message>
      <source>Normal</source>
      <comment>animation</comment>
      <translation>Zwykłe</translation>
    </message>
    <message>
      <source>Slow</source>
      <comment>animation</comment>
      <translation>Wolne</translation>
    </message>
    <message>
      <source>Quick</source>
      <comment>pace</comment>
      <translation>Szybkie</translation>
    </message>
    <message>
      <source>Normal</source>
      <comment>pace</comment>
      <translation>Zwykłe</translation>
    </message>
    <message>
      <source>Relaxed</source>
      <comment>pace</comment>
      <translation>Spokojne</translation>
    </message>
    <message>
      <source>Reduce motion</source>
      <translation>Ogranicz ruch</translation>
    </message>
    <message>
      <source>Animation</source>
      <translation>Animacje</translation>
    </message>
    <message>
      <source>Opponents’ pace</source>
      <translation>Tempo rywali</translation>
    </message>
    <message>
      <source>Teal dots on playable pieces</source>
      <translation>Kropki na tym, co można dołożyć</translation>
    </message>
    <message>
      <source>Put a drawn tile where it belongs</source>
      <translation>Wstawiaj dobraną kostkę na miejsce</translation>
    </message>
    <message>
      <source>Table talk</source>
      <translation>Rozmowy przy stole</translation>
    </message>
    <message>
      <source>Vine</source>
      <translation>Winorośl</translation>
    </message>
    <message>
      <source>Waves</source>
      <translation>Fale</translation>
    </message>
    <message>
      <source>Star</source>
      <translation>Gwiazda</translation>
    </message>
    <message>
      <source>With shapes</source>
      <translation>Z symbolami</translation>
    </message>
    <message>
      <source>Traditional</source>
      <translation>Tradycyjne</translation>
    </message>
    <message>
      <source>Look</source>
      <translation>Wygląd</translation>
    </message>
    <message>
      <source>Backs</source>
      <translation>Rewersy</translation>
    </message>
    <message>
      <source>Tiles</source>
      <comment>their style</comment>
      <translation>Kostki</translation>
    </message>
    <message>
      <source>Large pieces</source>
      <translation>Duże kostki i karty</translation>
    </message>
    <message>
      <source>Four-colour deck</source>
      <translation>Talia czterokolorowa</translation>
    </message>
    <message>
      <source>Full screen</source>
      <translation>Pełny ekran</translation>
    </message>
    <message>
      <source>Made with</source>
      <translation>Wykorzystano</translation>
    </message>
    <message>
      <source>Licence</source>
      <translation>Licencja</translation>
    </message>
    <message>
      <source>Games at one table by the sea. No money, account, adverts or telemetry.</source>
      <translation>Gry przy jednym stole nad morzem. Bez pieniędzy, kont, reklam i telemetrii.</translation>
    </message>
    <message>
      <source>Locked</source>
      <translation>Zamknięty</translation>
    </message>
    <message>
      <source>Won</source>
      <translation>Wygrany</translation>
    </message>
    <message>
      <source>Open</source>
      <comment>evening</comment>
      <translation>Otwarty</translation>
    </message>
    <message>
      <source>Best: {place}, with {total}</source>
      <translation>Rekord: {place} ({total})</translation>
    </message>
    <message>
      <source>Çardak files</source>
      <translation>Pliki gry Çardak</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>Wszystkie pliki</translation>
    </message>
    <message>
      <source>This file holds one game. Open it from Past games.</source>
      <translation>Ten plik zawiera jedną grę. Otwórz go w Historii gier.</translation>
    </message>
    <message>
      <source>This file holds a whole profile. Import it from Players.</source>
      <translation>Ten plik zawiera cały profil. Zaimportuj go na stronie Gracze.</translation>
    </message>
    <message>
      <source>This file holds house rules. Import it from the rules of a new game.</source>
      <translation>Ten plik zawiera zasady domowe. Zaimportuj go w zasadach nowej gry.</translation>
    </message>
    <message>
      <source>This file holds neither a game nor an exported profile.</source>
      <translation>Ten plik nie zawiera ani gry, ani wyeksportowanego profilu.</translation>
    </message>
    <message>
      <source>The file or its folder is not there any more.</source>
      <translation>Tego pliku lub jego folderu już nie ma.</translation>
    </message>
    <message>
      <source>The disk is full, or that place cannot be written to.</source>
      <translation>Dysk jest pełny albo nie można zapisywać w tym miejscu.</translation>
    </message>
    <message numerus="yes">
      <source>%n files could not be used. They are left as they were.</source>
      <translation>
        <numerusform>Nie udało się użyć %n pliku. Pozostał bez zmian.</numerusform>
        <numerusform>Nie udało się użyć %n plików. Pozostały bez zmian.</numerusform>
        <numerusform>Nie udało się użyć %n plików. Pozostały bez zmian.</numerusform>
      </translation>
    </message>
    <message>
      <source>Files left out</source>
      <translation>Pominięte pliki</translation>
    </message>
    <message>
      <source>&amp;Game</source>
      <translation>&amp;Gra</translation>
    </message>
    <message>
      <source>&amp;Table</source>
      <translation>&amp;Stół</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>&amp;Pomoc</translation>
    </message>
    <message>
      <source>New game of {title}…</source>
      <translation>Nowa gra: {title}…</translation>
    </message>
    <message>
      <source>Settings…</source>
      <translation>Ustawienia…</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>Wyjdź</translation>
    </message>
    <message>
      <source>Learn…</source>
      <translation>Nauka…</translation>
    </message>
    <message>
      <source>Keyboard shortcuts</source>
      <translation>Skróty klawiszowe</translation>
    </message>
    <message>
      <source>The screen as text</source>
      <translation>Ekran jako tekst</translation>
    </message>
    <message>
      <source>About Çardak</source>
      <translation>O grze Çardak</translation>
    </message>
    <message>
      <source>The file is damaged.</source>
      <translation>Plik jest uszkodzony.</translation>
    </message>
    <message>
      <source>The file is far too large to be one of ours.</source>
      <translation>Plik jest o wiele za duży jak na plik tej gry.</translation>
    </message>
    <message>
      <source>The file was written by a newer Çardak.</source>
      <translation>Plik zapisano w nowszej wersji gry Çardak.</translation>
    </message>
    <message>
      <source>The file cannot be read.</source>
      <translation>Nie można odczytać pliku.</translation>
    </message>
    <message>
      <source>The file is a conflicted copy of another.</source>
      <translation>Ten plik to sprzeczna kopia innego pliku.</translation>
    </message>
    <message>
      <source>The last good copy of the game is still here.</source>
      <translation>Ostatnia dobra kopia gry ocalała.</translation>
    </message>
    <message>
      <source>Its last good copy is used instead.</source>
      <translation>Zastępuje go ostatnia dobra kopia.</translation>
    </message>
    <message>
      <source>Not now</source>
      <translation>Nie teraz</translation>
    </message>
    <message>
      <source>Continue from the copy</source>
      <translation>Kontynuuj z kopii</translation>
    </message>
    <message>
      <source>“{key}” cannot be {value}, so it has its usual value.</source>
      <translation>„{key}” nie może mieć wartości {value}, więc ma wartość domyślną.</translation>
    </message>
    <message>
      <source>“{key}” is not a setting.</source>
      <translation>Nie ma ustawienia „{key}”.</translation>
    </message>
    <message>
      <source>Every other setting is kept, and so is a copy of the file as you left it.</source>
      <translation>Pozostałe ustawienia zachowano, podobnie jak kopię pliku w dotychczasowej postaci.</translation>
    </message>
    <message>
      <source>Something in the settings file</source>
      <translation>Coś nie tak w pliku ustawień</translation>
    </message>
    <message>
      <source>A sync tool seems to have kept second versions of these files. Çardak leaves them alone. To use one, quit and give it the original's name. Delete those that you do not need.</source>
      <translation>Wygląda na to, że program do synchronizacji zachował drugie wersje tych plików. Çardak ich nie rusza. Aby użyć kopii, zamknij grę i nadaj jej nazwę oryginału. Niepotrzebne usuń.</translation>
    </message>
    <message>
      <source>The disk is full or read-only. You can play on, and saving starts again as soon as it can.</source>
      <translation>Dysk jest pełny lub tylko do odczytu. Możesz grać dalej, a zapisywanie wróci, gdy tylko się da.</translation>
    </message>
    <message>
      <source>The game cannot be saved</source>
      <translation>Nie można zapisać gry</translation>
    </message>
    <message>
      <source>This is a fault in Çardak, not in anything you did. Your game is saved.</source>
      <translation>To błąd programu, nie twoja wina. Gra jest zapisana.</translation>
    </message>
    <message>
      <source>Something went wrong</source>
      <translation>Coś poszło nie tak</translation>
    </message>
    <message>
      <source>The details are in {path}</source>
      <translation>Szczegóły są w pliku {path}</translation>
    </message>
    <message>
      <source>Copy details</source>
      <translation>Kopiuj szczegóły</translation>
    </message>
    <message>
      <source>A new game replaces the one in progress ({progress}).</source>
      <translation>Nowa gra zastąpi rozpoczętą ({progress}).</translation>
    </message>
    <message>
      <source>Any finished deals stay in Past games, as an abandoned game.</source>
      <translation>Rozegrane rozdania zostaną w historii gier jako porzucona gra.</translation>
    </message>
    <message>
      <source>Give up the game in progress?</source>
      <translation>Porzucić rozpoczętą grę?</translation>
    </message>
    <message>
      <source>Replace it</source>
      <translation>Zastąp ją</translation>
    </message>
    <message>
      <source>Continue it</source>
      <translation>Wróć do niej</translation>
    </message>
    <message>
      <source>Getting about</source>
      <translation>Poruszanie się</translation>
    </message>
    <message>
      <source>On this screen</source>
      <translation>Na tym ekranie</translation>
    </message>
    <message>
      <source>Everywhere</source>
      <translation>Wszędzie</translation>
    </message>
    <message>
      <source>Next button or list</source>
      <translation>Następny przycisk lub lista</translation>
    </message>
    <message>
      <source>Previous button or list</source>
      <translation>Poprzedni przycisk lub lista</translation>
    </message>
    <message>
      <source>Arrows</source>
      <translation>Strzałki</translation>
    </message>
    <message>
      <source>Choose in a row or a list</source>
      <translation>Wybierz w rzędzie lub na liście</translation>
    </message>
    <message>
      <source>Press the button</source>
      <translation>Naciśnij przycisk</translation>
    </message>
    <message>
      <source>Close, or go back</source>
      <translation>Zamknij lub wróć</translation>
    </message>
    <message>
      <source>At a table or in the review, this sheet also lists their own keys.</source>
      <translation>Przy stole i w analizie są tu także ich własne klawisze.</translation>
    </message>
    <message>
      <source>If this happens again, install Çardak anew. Your saved games will be kept.</source>
      <translation>Jeśli to się powtórzy, zainstaluj Çardak ponownie. Zapisane gry zostaną zachowane.</translation>
    </message>
    <message>
      <source>Çardak could not start</source>
      <translation>Nie udało się uruchomić gry Çardak</translation>
    </message>
    <message>
      <source>Its window does not answer, and two windows cannot share your games. Wait a moment, or end the other Çardak in your system's task manager, and try again.</source>
      <translation>Jego okno nie odpowiada, a dwa okna nie mogą korzystać z tych samych gier. Poczekaj chwilę albo zakończ tamten Çardak w menedżerze zadań i spróbuj ponownie.</translation>
    </message>
    <message>
      <source>Çardak is already running</source>
      <translation>Çardak już działa</translation>
    </message>
    <message>
      <source>You can play, but nothing is saved until this folder can be written to.</source>
      <translation>Możesz grać, ale nic nie zostanie zapisane, dopóki zapis w tym folderze nie będzie możliwy.</translation>
    </message>
    <message>
      <source>Çardak cannot write to its folder</source>
      <translation>Çardak nie może zapisywać w swoim folderze</translation>
    </message>
    <message>
      <source>Not saved: the disk is full or cannot be written to. Çardak keeps trying.</source>
      <translation>Nie zapisano: dysk jest pełny lub nie da się na nim zapisywać. Çardak próbuje dalej.</translation>
    </message>
    <message>
      <source>The disk has not taken your latest changes. Free some room and try again, or save them to another disk.</source>
      <translation>Ostatnie zmiany nie trafiły na dysk. Zwolnij miejsce i spróbuj ponownie albo zapisz je na innym dysku.</translation>
    </message>
    <message>
      <source>Not everything is saved</source>
      <translation>Nie wszystko jest zapisane</translation>
    </message>
    <message>
      <source>Quit anyway</source>
      <translation>Zakończ mimo to</translation>
    </message>
    <message>
      <source>Save elsewhere…</source>
      <translation>Zapisz gdzie indziej…</translation>
    </message>
    <message>
      <source>To get it back, import the profile under Players. A preset is imported under House rules.</source>
      <translation>Aby to odzyskać, zaimportuj profil na ekranie Gracze. Zestaw zasad importuje się na ekranie Zasady domowe.</translation>
    </message>
    <message>
      <source>Saved elsewhere</source>
      <translation>Zapisano gdzie indziej</translation>
    </message>
    <message>
      <source>Not saved — Çardak</source>
      <translation>Nie zapisano — Çardak</translation>
    </message>
    <message>
      <source>Your turn — {title}</source>
      <translation>Twój ruch — {title}</translation>
    </message>
    <message>
      <source>Your time bank is running.</source>
      <translation>Ruszył twój bank czasu.</translation>
    </message>
    <message>
      <source>Your time ran out</source>
      <translation>Twój czas minął</translation>
    </message>
    <message>
      <source>The sums are made once the deal is over.</source>
      <translation>Rozliczenie będzie po zakończeniu rozdania.</translation>
    </message>
    <message>
      <source>Review the last deal</source>
      <translation>Przeanalizuj ostatnie rozdanie</translation>
    </message>
    <message>
      <source>A deal can be reviewed once it is over.</source>
      <translation>Rozdanie można przeanalizować, gdy się skończy.</translation>
    </message>
    <message>
      <source>finished</source>
      <comment>table</comment>
      <translation>po grze</translation>
    </message>
    <message>
      <source>costs {points}</source>
      <translation>strata {points}</translation>
    </message>
    <message>
      <source>The first time after an installation, this can take a minute.</source>
      <translation>Za pierwszym razem po instalacji może to potrwać minutę.</translation>
    </message>
    <message>
      <source>This table plays without hints.</source>
      <translation>Przy tym stole gra się bez podpowiedzi.</translation>
    </message>
    <message>
      <source>Or:</source>
      <translation>Albo:</translation>
    </message>
    <message>
      <source>Play for first place, not for points.</source>
      <translation>Graj o pierwsze miejsce, nie o punkty.</translation>
    </message>
    <message>
      <source>Ask the Master</source>
      <translation>Zapytaj Mistrza</translation>
    </message>
    <message>
      <source>{name} is thinking.</source>
      <translation>{name} myśli.</translation>
    </message>
    <message>
      <source>New in your album</source>
      <translation>Nowe w albumie</translation>
    </message>
    <message>
      <source>You get: {pieces}</source>
      <translation>Dostajesz: {pieces}</translation>
    </message>
    <message>
      <source>Picked up: {pieces}</source>
      <translation>Podniesiono: {pieces}</translation>
    </message>
    <message>
      <source>Click a row to see its showdown again.</source>
      <translation>Kliknij wiersz, aby znów zobaczyć odkryte karty.</translation>
    </message>
    <message>
      <source>One moment: the Master is looking at your move.</source>
      <translation>Chwileczkę: Mistrz przygląda się twojemu ruchowi.</translation>
    </message>
    <message>
      <source>Practice: not counted</source>
      <translation>Trening: nie liczy się</translation>
    </message>
    <message>
      <source>Places go by the points left.</source>
      <translation>O miejscach decydują pozostałe punkty.</translation>
    </message>
    <message>
      <source>Talk</source>
      <comment>at the table</comment>
      <translation>Rozmowa</translation>
    </message>
    <message>
      <source>The host has turned memory aids off.</source>
      <translation>Gospodarz wyłączył ściągi.</translation>
    </message>
    <message>
      <source>To be placed</source>
      <translation>Do ułożenia</translation>
    </message>
    <message>
      <source>+ bank {seconds} s</source>
      <translation>+ bank {seconds} s</translation>
    </message>
    <message>
      <source>{seconds} s left</source>
      <translation>zostało {seconds} s</translation>
    </message>
    <message>
      <source>{move}: Enter plays it, Tab shows the next place.</source>
      <translation>{move}: Enter zagrywa, Tab wskazuje następne miejsce.</translation>
    </message>
    <message>
      <source>Move among your pieces</source>
      <translation>Poruszaj się po ręce</translation>
    </message>
    <message>
      <source>Shift+Arrows</source>
      <translation>Shift+strzałki</translation>
    </message>
    <message>
      <source>Carry the piece along</source>
      <translation>Przesuń wybrane</translation>
    </message>
    <message>
      <source>Pick up or put down</source>
      <translation>Podnieś lub odłóż</translation>
    </message>
    <message>
      <source>Pick up a whole meld or box</source>
      <translation>Podnieś cały układ lub rząd</translation>
    </message>
    <message>
      <source>Pick up and aim, then play</source>
      <translation>Podnieś i wskaż, potem zagraj</translation>
    </message>
    <message>
      <source>Next place, or next button</source>
      <translation>Następne miejsce lub przycisk</translation>
    </message>
    <message>
      <source>Put the piece back</source>
      <translation>Odłóż na miejsce</translation>
    </message>
    <message>
      <source>empty</source>
      <comment>pile</comment>
      <translation>pusto</translation>
    </message>
    <message>
      <source>to move</source>
      <translation>ma ruch</translation>
    </message>
    <message>
      <source>dealer</source>
      <translation>rozdaje</translation>
    </message>
    <message>
      <source>{points} in this deal</source>
      <translation>{points} w tym rozdaniu</translation>
    </message>
    <message>
      <source>D</source>
      <comment>the dealer's button</comment>
      <translation>D</translation>
    </message>
    <message>
      <source>Meld ({worth})</source>
      <translation>Układ ({worth})</translation>
    </message>
    <message>
      <source>{number}%</source>
      <translation>{number}%</translation>
    </message>
    <message>
      <source>Guest</source>
      <translation>Gość</translation>
    </message>
    <message>
      <source>First tea</source>
      <translation>Pierwsza herbata</translation>
    </message>
    <message>
      <source>Neighbour</source>
      <translation>Sąsiad</translation>
    </message>
    <message>
      <source>Your first day in the village. Tiles are clicking under an old vine by the sea. Three people sit there, with four glasses of tea.</source>
      <translation>Twój pierwszy dzień w wiosce. Nad morzem, pod starą winoroślą, stukają kostki. Siedzą tam trzy osoby, a szklanki z herbatą są cztery.</translation>
    </message>
    <message>
      <source>We always pour one glass too many. It is the rule of the arbour. And look, today it is yours! Sit down, dear.</source>
      <translation>Zawsze nalewamy o jedną szklankę za dużo. Taka jest zasada altany. I proszę, dziś jest twoja! Siadaj, złotko.</translation>
    </message>
    <message>
      <source>Three deals, lowest score wins. Do not worry, captain: I have been losing at this table for twenty years.</source>
      <translation>Trzy rozdania, wygrywa najniższy wynik. Spokojnie, kapitanie: ja przegrywam przy tym stole od dwudziestu lat.</translation>
    </message>
    <message>
      <source>First place, on your first tea! You are no guest any more. You are our neighbour, and you will come tomorrow.</source>
      <translation>Pierwsze miejsce, i to przy pierwszej herbacie! Już nie jesteś w gościach. Jesteśmy sąsiadami i jutro też przyjdziesz.</translation>
    </message>
    <message>
      <source>Across the lane, an old man in a flat cap has been listening at his window. He nods once and closes the shutter.</source>
      <translation>Po drugiej stronie uliczki starzec w kaszkiecie przysłuchiwał się z okna. Kiwa głową i zamyka okiennicę.</translation>
    </message>
    <message>
      <source>Nobody fills the net on the first trip. Except me, but that is a long story.</source>
      <translation>Nikt nie napełnia sieci w pierwszym rejsie. Oprócz mnie, ale to długa historia.</translation>
    </message>
    <message>
      <source>Stay where you are, dear. I am making a fresh pot, and the tiles need shuffling anyway.</source>
      <translation>Siedź, siedź, złotko. Parzę świeżą herbatę, a kostki i tak trzeba przemieszać.</translation>
    </message>
    <message>
      <source>Ice cream</source>
      <translation>Lody</translation>
    </message>
    <message>
      <source>Regular</source>
      <translation>Bywalec</translation>
    </message>
    <message>
      <source>The sky turns pink. A bell comes jingling down the lane, and Fehmi parks his cart under the vine.</source>
      <translation>Niebo różowieje. W uliczce dźwięczy dzwonek i Fehmi stawia swój wózek pod winoroślą.</translation>
    </message>
    <message>
      <source>Pistachio, cherry or plain? Here you are. Whoops! Here you are. Whoops! Beat me tonight and I will really let go of it.</source>
      <translation>Pistacjowe, wiśniowe czy śmietankowe? Proszę. Hop! Proszę. Hop! Ograj mnie dziś, a naprawdę puszczę rożek.</translation>
    </message>
    <message>
      <source>The man at the window? That is Turgut Dede, our Master. He has not touched a tile in two summers. Eat, dear, it is melting.</source>
      <translation>Ten w oknie? To dziadek Turgut, nasz Mistrz. Od dwóch lat nie tknął kostek. Jedz, złotko, bo się topi.</translation>
    </message>
    <message>
      <source>Three scoops and no tricks. Do not tell the children, I have a reputation.</source>
      <translation>Trzy gałki i żadnych sztuczek. Tylko nie mów dzieciom, mam swoją reputację.</translation>
    </message>
    <message>
      <source>He fills one more bowl, with cherry, and asks you to leave it on the old man's windowsill.</source>
      <translation>Napełnia jeszcze jedną miseczkę, wiśniowymi, i prosi, by zostawić ją staruszkowi na parapecie.</translation>
    </message>
    <message>
      <source>Cherry. That was Nermin's favourite. Thank you, child. You put your tiles down softly. I can hear it from here.</source>
      <translation>Wiśniowe. Ulubione mojej Nermin. Dziękuję, dziecko. Delikatnie kładziesz kostki. Słyszę to aż tutaj.</translation>
    </message>
    <message>
      <source>So close! You reach for it, and whoops, it is gone. That is my whole profession.</source>
      <translation>Tak blisko! Wyciągasz rękę i hop, nie ma. Na tym polega cały mój fach.</translation>
    </message>
    <message>
      <source>The result is entered in pencil. Pencil, I wish to point out, can be improved upon.</source>
      <translation>Wynik wpisano ołówkiem. Ołówek, pragnę zauważyć, dopuszcza poprawki.</translation>
    </message>
    <message>
      <source>Watermelon</source>
      <translation>Arbuz</translation>
    </message>
    <message>
      <source>Sharp Player</source>
      <translation>Stary Wyga</translation>
    </message>
    <message>
      <source>The hottest day of the year ends in a red sky. Since noon a watermelon has been cooling in the sea, tied to Cavit's boat.</source>
      <translation>Najgorętszy dzień roku kończy się czerwonym niebem. Od południa w morzu chłodzi się arbuz, przywiązany do łodzi Cavita.</translation>
    </message>
    <message>
      <source>Eleven kilos! It fought me all the way to the shore.</source>
      <translation>Jedenaście kilo! Walczył ze mną do samego brzegu.</translation>
    </message>
    <message>
      <source>Six kilos. And this is the arbour's notebook: fifty summers of scores. Nermin Hanım, Turgut Dede's wife, kept it before me.</source>
      <translation>Sześć kilo. A to notes naszej altany: wyniki z pięćdziesięciu lat. Przede mną prowadziła go pani Nermin, żona dziadka Turguta.</translation>
    </message>
    <message>
      <source>I am entering your name in ink. Look, here is her first page: “Planted a vine today. Turgut says it will never grow.”</source>
      <translation>Wpisuję nazwisko atramentem. Proszę spojrzeć, oto jej pierwsza strona: „Dziś posadziłam winorośl. Turgut mówi, że się nie przyjmie”.</translation>
    </message>
    <message>
      <source>Under it, in the same round hand: “Rule one. Always pour one glass more, for whoever has not come yet.”</source>
      <translation>Niżej, tym samym okrągłym pismem: „Zasada pierwsza. Zawsze nalewaj o szklankę więcej, dla tego, kto jeszcze nie przyszedł”.</translation>
    </message>
    <message>
      <source>You know, his shutter has been open all evening. Both halves.</source>
      <translation>A wiesz, okiennice ma otwarte cały wieczór. Oba skrzydła.</translation>
    </message>
    <message>
      <source>Your application for first place is declined. You may reapply at once, and I hope that you will.</source>
      <translation>Wniosek o pierwsze miejsce oddalono. Można go niezwłocznie złożyć ponownie, na co szczerze liczę.</translation>
    </message>
    <message>
      <source>Here, take the heart of the melon. Nobody can be sad with juice running down to the elbow.</source>
      <translation>Masz, sam środek arbuza. Nie da się smucić, gdy sok cieknie po łokcie.</translation>
    </message>
    <message>
      <source>Full moon</source>
      <translation>Pełnia</translation>
    </message>
    <message>
      <source>Champion of the Arbour</source>
      <translation>Czempion Altany</translation>
    </message>
    <message>
      <source>Show me your cup, darling. I see a full moon, a hard game and... a door opening. Well! That one I have never seen before.</source>
      <translation>Pokaż filiżankę, skarbie. Widzę pełnię, trudną grę i... otwierające się drzwi. No proszę! Tego jeszcze nie widziałam.</translation>
    </message>
    <message>
      <source>Across the lane, a door opens. A lantern comes slowly through the moonlight. Nobody dares to stir their tea.</source>
      <translation>Po drugiej stronie uliczki otwierają się drzwi. W blasku księżyca powoli zbliża się latarnia. Nikt nie śmie zamieszać herbaty.</translation>
    </message>
    <message>
      <source>I only came to return a bowl. But I see that someone has poured a glass too many. Move over, Bedia. My hands are rusty.</source>
      <translation>Przyszedłem tylko oddać miseczkę. Ale widzę, że ktoś nalał o szklankę za dużo. Posuń się, Bedio. Ręce mi zardzewiały.</translation>
    </message>
    <message>
      <source>Turgut Dede looks at the notebook for a long time. Then he laughs, so loudly that a dog answers from the harbour.</source>
      <translation>Dziadek Turgut długo patrzy w notes. Potem śmieje się tak głośno, że z portu odpowiada mu pies.</translation>
    </message>
    <message>
      <source>Two summers I have waited for that sound. No, I am not crying, darling. It is the lantern smoking.</source>
      <translation>Dwa lata czekałam na ten śmiech. Nie, nie płaczę, skarbie. To latarnia kopci.</translation>
    </message>
    <message>
      <source>The rust is off now. Come on the night of the festival, child, and I will play you as I used to play her.</source>
      <translation>No, rdza zeszła. Przyjdź w noc festynu, dziecko, a zagram z tobą tak, jak grywałem z nią.</translation>
    </message>
    <message>
      <source>The cup promised you a victory, darling. It never said which evening.</source>
      <translation>Fusy obiecały ci zwycięstwo, skarbie. Nie mówiły, którego wieczoru.</translation>
    </message>
    <message>
      <source>The moon will look full enough tomorrow. I will come again if you will.</source>
      <translation>Jutro księżyc też ujdzie za pełnię. Przyjdę, jeśli i ty przyjdziesz.</translation>
    </message>
    <message>
      <source>The final</source>
      <translation>Finał</translation>
    </message>
    <message>
      <source>101 Master</source>
      <translation>Mistrz 101</translation>
    </message>
    <message>
      <source>The last night of summer. Paper lanterns hang among the ripe grapes, and the whole village has brought its chairs.</source>
      <translation>Ostatnia noc lata. Wśród dojrzałych gron wiszą lampiony, a cała wioska przyszła z własnymi krzesłami.</translation>
    </message>
    <message>
      <source>The final: five deals, for the brass cup. It has two names on it, Turgut and Nermin. Hers appears rather more often.</source>
      <translation>Finał: pięć rozdań o mosiężny puchar. Widnieją na nim dwa imiona, Turgut i Nermin. Jej imię znacznie częściej.</translation>
    </message>
    <message>
      <source>She never once let me win, and I loved her for it. I shall pay you the same respect. Shuffle, child.</source>
      <translation>Ani razu nie dała mi forów i za to ją kochałem. Tobie okażę ten sam szacunek. Mieszaj, dziecko.</translation>
    </message>
    <message>
      <source>I have added it up three times, and my glasses keep misting over. First place. We have a new 101 Master.</source>
      <translation>Zsumowałem trzy razy, a okulary wciąż mi parują. Pierwsze miejsce. Tytuł Mistrza 101 przechodzi w nowe ręce.</translation>
    </message>
    <message>
      <source>Fehmi rings his bell, Cavit sounds the boat's horn, and Zarife Hanım tells everyone that it was her pastries.</source>
      <translation>Fehmi dzwoni dzwonkiem, Cavit trąbi z łodzi, a pani Zarife opowiada wszystkim, że to dzięki jej pasztecikom.</translation>
    </message>
    <message>
      <source>There it is. I had forgotten how good it feels to meet my match. Stay a while, child. It is nearly light.</source>
      <translation>No właśnie. Zapomniałem, jak dobrze trafić na kogoś równego sobie. Zostań jeszcze, dziecko. Zaraz świt.</translation>
    </message>
    <message>
      <source>It took me eleven summers to win this cup from her. You have time.</source>
      <translation>Jedenaście lat mi zajęło, by wygrać od niej ten puchar. Masz czas.</translation>
    </message>
    <message>
      <source>Nobody is going home, dear. The lanterns stay up until you have had another try.</source>
      <translation>Nikt nie idzie do domu, złotko. Lampiony wiszą, dopóki nie spróbujesz jeszcze raz.</translation>
    </message>
    <message>
      <source>The lanterns go out one by one. The sea turns grey, then gold. Only you and the old man are still under the vine.</source>
      <translation>Lampiony gasną jeden po drugim. Morze szarzeje, potem się złoci. Pod winoroślą zostajecie tylko ty i staruszek.</translation>
    </message>
    <message>
      <source>When Nermin died, I thought the evenings had gone with her. I sat at my window and listened to you all keep them warm.</source>
      <translation>Kiedy Nermin umarła, myślałem, że wieczory odeszły razem z nią. Siedziałem w oknie i słuchałem, jak nie dajecie im wystygnąć.</translation>
    </message>
    <message>
      <source>Fifty years I teased her about that extra glass. Who is it for, I said. I never thought that one day it would be for me.</source>
      <translation>Pięćdziesiąt lat droczyłem się z nią o tę dodatkową szklankę. Dla kogo to, pytałem. Nie sądziłem, że kiedyś będzie dla mnie.</translation>
    </message>
    <message>
      <source>He cuts a shoot from the vine, wraps it in a wet handkerchief and closes your fingers around it.</source>
      <translation>Ucina pęd winorośli, owija go mokrą chusteczką i zamyka na nim twoje palce.</translation>
    </message>
    <message>
      <source>Plant it by your door. It will never grow, of course. Tell it I said so.</source>
      <translation>Posadź go przy swoich drzwiach. Oczywiście się nie przyjmie. Powtórz mu to ode mnie.</translation>
    </message>
    <message>
      <source>Shutters open along the lane. You put the kettle on and set out seven glasses. Then you reach up for one more.</source>
      <translation>Wzdłuż uliczki otwierają się okiennice. Nastawiasz czajnik i wyjmujesz siedem szklanek. Potem sięgasz po jeszcze jedną.</translation>
    </message>
    <message>
      <source>Zarife Hanım</source>
      <translation>Pani Zarife</translation>
    </message>
    <message>
      <source>Zarife</source>
      <translation>Zarife</translation>
    </message>
    <message>
      <source>Keeps the teapot hot and believes that nobody in the village is eating enough.</source>
      <translation>Pilnuje, by czajnik nie stygł, i uważa, że cała wioska za mało je.</translation>
    </message>
    <message>
      <source>Careful with discards: she gives the next seat little.</source>
      <translation>Zrzuca ostrożnie: sąsiad niewiele od niej dostaje.</translation>
    </message>
    <message>
      <source>Is every glass full? Then we may begin.</source>
      <translation>Szklanki pełne? To zaczynamy.</translation>
    </message>
    <message>
      <source>Have you eaten, dear? You look thin.</source>
      <translation>Jesz ty coś, złotko? Marnie wyglądasz.</translation>
    </message>
    <message>
      <source>Sit out of the draught, dear.</source>
      <translation>Nie siedź w przeciągu, złotko.</translation>
    </message>
    <message>
      <source>There. Neatly, like linen in a drawer.</source>
      <translation>O. Równiutko, jak pościel w szafie.</translation>
    </message>
    <message>
      <source>I counted it three times. I open.</source>
      <translation>Trzy razy liczyłam. Otwieram.</translation>
    </message>
    <message>
      <source>Pairs, like my best cups and saucers.</source>
      <translation>Parami, jak moje filiżanki i spodki.</translation>
    </message>
    <message>
      <source>Well done, dear! That deserves fresh tea.</source>
      <translation>Brawo, złotko! Należy się świeża herbata.</translation>
    </message>
    <message>
      <source>How nicely laid out! Now eat something.</source>
      <translation>Jak ładnie ułożone! A teraz coś zjedz.</translation>
    </message>
    <message>
      <source>Come here, little okey. You will catch cold.</source>
      <translation>Chodź tu, okeyku, bo się przeziębisz.</translation>
    </message>
    <message>
      <source>I am only tidying the table.</source>
      <translation>Ja tylko sprzątam ze stołu.</translation>
    </message>
    <message>
      <source>Take good care of that okey, dear.</source>
      <translation>Dbaj o tego okeya, złotko.</translation>
    </message>
    <message>
      <source>It is a shame to throw away a good tile.</source>
      <translation>Szkoda wyrzucać dobrą kostkę.</translation>
    </message>
    <message>
      <source>Nothing goes to waste in my house.</source>
      <translation>U mnie nic się nie marnuje.</translation>
    </message>
    <message>
      <source>Me, careless? Do not tell the neighbours.</source>
      <translation>Ja i nieuwaga? Nie mówcie sąsiadom.</translation>
    </message>
    <message>
      <source>Oh, my dear. Have two sugars for the shock.</source>
      <translation>Oj, złotko. Posłodź podwójnie, na nerwy.</translation>
    </message>
    <message>
      <source>Look first, dear. As you would crossing a road.</source>
      <translation>Rozejrzyj się, złotko. Jak przed ulicą.</translation>
    </message>
    <message>
      <source>All tidied away. Now, who wants tea?</source>
      <translation>Posprzątane. To komu herbaty?</translation>
    </message>
    <message>
      <source>Finished, and the tea is still hot.</source>
      <translation>Skończyłam, a herbata jeszcze gorąca.</translation>
    </message>
    <message>
      <source>What a tidy hand! I wish my kitchen looked so.</source>
      <translation>Jaki porządek! Żeby tak w mojej kuchni.</translation>
    </message>
    <message>
      <source>Bravo! I knew it was the pastries.</source>
      <translation>Brawo! Wiedziałam, że to te paszteciki.</translation>
    </message>
    <message>
      <source>All in one turn? I nearly dropped the teapot!</source>
      <translation>W jednym ruchu? Omal nie upuściłam czajnika!</translation>
    </message>
    <message>
      <source>The stock is as low as my sugar bowl.</source>
      <translation>W stosie widać dno, jak w cukiernicy.</translation>
    </message>
    <message>
      <source>Few tiles left. Gently now, everyone.</source>
      <translation>Mało kostek. Ostrożnie, kochani.</translation>
    </message>
    <message>
      <source>Nobody won, so nobody is upset. Tea?</source>
      <translation>Nikt nie wygrał, nikomu nie żal. Herbaty?</translation>
    </message>
    <message>
      <source>No more tiles. There is always more tea.</source>
      <translation>Kostek brak. Herbaty nigdy nie braknie.</translation>
    </message>
    <message>
      <source>And to you, dear. Sit up straight.</source>
      <translation>Nawzajem, skarbie. Usiądź prosto.</translation>
    </message>
    <message>
      <source>Luck comes on a full stomach. Have a pastry.</source>
      <translation>Szczęście lubi najedzonych. Weź ciastko.</translation>
    </message>
    <message>
      <source>Oh, stop it. You will make me blush.</source>
      <translation>Oj, przestań. Bo się zarumienię.</translation>
    </message>
    <message>
      <source>What lovely manners! Have the big slice.</source>
      <translation>Co za maniery! Weź większy kawałek.</translation>
    </message>
    <message>
      <source>Luck? It is good housekeeping, dear.</source>
      <translation>Szczęście? To gospodarność, skarbie.</translation>
    </message>
    <message>
      <source>Hush! Knock on wood, quickly.</source>
      <translation>Cicho! Odpukaj szybko.</translation>
    </message>
    <message>
      <source>Poor dear. It is because you do not eat.</source>
      <translation>Biedactwo. To dlatego, że nie jesz.</translation>
    </message>
    <message>
      <source>Nothing that a hot glass cannot mend.</source>
      <translation>Gorąca herbata wszystko naprawi.</translation>
    </message>
    <message>
      <source>At last! It has brewed to perfection.</source>
      <translation>Nareszcie! Właśnie się zaparzyła.</translation>
    </message>
    <message>
      <source>Coming, dear. Mind, it is hot.</source>
      <translation>Już niosę, skarbie. Uwaga, gorąca.</translation>
    </message>
    <message>
      <source>A fisherman who is up at four, waits for nothing and never caught a small fish.</source>
      <translation>Rybak: wstaje o czwartej, na nic nie czeka i nigdy nie złowił małej ryby.</translation>
    </message>
    <message>
      <source>Quick to open: he lays all he can, the moment he can.</source>
      <translation>Szybko otwiera: wykłada wszystko, gdy tylko może.</translation>
    </message>
    <message>
      <source>Cast off! I have to be up at four.</source>
      <translation>Odbijamy! Wstaję o czwartej.</translation>
    </message>
    <message>
      <source>Calm sea, west wind. Good weather for okey.</source>
      <translation>Morze gładkie, wiatr z zachodu. Pogoda na okeya.</translation>
    </message>
    <message>
      <source>Today I caught a bream as long as this rack.</source>
      <translation>Złowiłem dziś doradę jak ten stojak.</translation>
    </message>
    <message>
      <source>Nets out! Why wait?</source>
      <translation>Sieci w wodę! Na co czekać?</translation>
    </message>
    <message>
      <source>Fresh off the boat. Come and look!</source>
      <translation>Prosto z kutra! Chodźcie popatrzeć!</translation>
    </message>
    <message>
      <source>Two by two, like Noah's ark.</source>
      <translation>Parami, jak na arce Noego.</translation>
    </message>
    <message>
      <source>Welcome aboard, captain!</source>
      <translation>Witaj na pokładzie, kapitanie!</translation>
    </message>
    <message>
      <source>Now there is a catch! Almost as big as mine.</source>
      <translation>To jest połów! Prawie jak mój.</translation>
    </message>
    <message>
      <source>Hooked it! And it did not even fight.</source>
      <translation>Mam go! Nawet się nie szarpał.</translation>
    </message>
    <message>
      <source>Look what swam into my net!</source>
      <translation>Patrzcie, co mi wpadło w sieć!</translation>
    </message>
    <message>
      <source>Hey! I had my eye on that fish.</source>
      <translation>Hej! Miałem tę rybkę na oku.</translation>
    </message>
    <message>
      <source>That one is too good to throw back.</source>
      <translation>Za dobra, żeby ją wypuścić.</translation>
    </message>
    <message>
      <source>What the tide brings, Cavit keeps.</source>
      <translation>Co fala przyniesie, to Cavita.</translation>
    </message>
    <message>
      <source>Ouch. Hooked my own thumb.</source>
      <translation>Auć. Haczyk we własnym kciuku.</translation>
    </message>
    <message>
      <source>Tile overboard!</source>
      <translation>Kostka za burtą!</translation>
    </message>
    <message>
      <source>Never mind, captain. We all hit a rock some day.</source>
      <translation>Nic to, kapitanie. Każdy kiedyś trafia na skałę.</translation>
    </message>
    <message>
      <source>First back in harbour!</source>
      <translation>Pierwszy wracam do portu!</translation>
    </message>
    <message>
      <source>Done! Tomorrow this story will be twice as big.</source>
      <translation>Gotowe! Jutro ta historia urośnie dwa razy.</translation>
    </message>
    <message>
      <source>You sail faster than my boat, captain.</source>
      <translation>Płyniesz szybciej niż mój kuter, kapitanie.</translation>
    </message>
    <message>
      <source>A fine haul! The whole harbour will hear of it.</source>
      <translation>Piękny połów! Cały port się dowie.</translation>
    </message>
    <message>
      <source>What a squall! Out of a clear sky!</source>
      <translation>Ale szkwał! Z jasnego nieba!</translation>
    </message>
    <message>
      <source>Shallow water, friends. Row!</source>
      <translation>Płycizna, przyjaciele. Do wioseł!</translation>
    </message>
    <message>
      <source>I can see the bottom of that stock.</source>
      <translation>Widzę już dno tego stosu.</translation>
    </message>
    <message>
      <source>All night at sea and not one sardine.</source>
      <translation>Cała noc w morzu i ani sardynki.</translation>
    </message>
    <message>
      <source>It got away. And it was this big!</source>
      <translation>Urwała się. A była o, taka!</translation>
    </message>
    <message>
      <source>Fair winds to you too, captain!</source>
      <translation>Pomyślnych wiatrów, kapitanie!</translation>
    </message>
    <message>
      <source>Never say that to a fisherman!</source>
      <translation>Rybakowi się tego nie życzy!</translation>
    </message>
    <message>
      <source>You should see me with a net!</source>
      <translation>Zobacz mnie kiedyś przy sieci!</translation>
    </message>
    <message>
      <source>That? That was only the bait.</source>
      <translation>To? To była dopiero przynęta.</translation>
    </message>
    <message>
      <source>Luck? I get up at four for it!</source>
      <translation>Szczęście? Wstaję po nie o czwartej!</translation>
    </message>
    <message>
      <source>They just jump into my boat.</source>
      <translation>Same wskakują mi do łodzi.</translation>
    </message>
    <message>
      <source>The tide turns, captain. It always does.</source>
      <translation>Wiatr się odwróci, kapitanie.</translation>
    </message>
    <message>
      <source>Some nights it is all seaweed.</source>
      <translation>Czasem w sieci same wodorosty.</translation>
    </message>
    <message>
      <source>Make mine as dark as a storm!</source>
      <translation>Dla mnie ciemna jak sztorm!</translation>
    </message>
    <message>
      <source>Tea ahoy! Three sugars for me.</source>
      <translation>Herbata na horyzoncie! Trzy kostki.</translation>
    </message>
    <message>
      <source>Sells Maraş ice cream, and never hands over a cone without a little theatre.</source>
      <translation>Sprzedaje lody z Maraş i nie odda rożka bez małego przedstawienia.</translation>
    </message>
    <message>
      <source>Cannot resist a discard: he waits for one, and takes it whenever he may.</source>
      <translation>Nie oprze się zrzutce: czeka na nią i bierze, gdy tylko wolno.</translation>
    </message>
    <message>
      <source>Ice cream! Ice... Sorry. Force of habit.</source>
      <translation>Lody, lody! Lo... Przepraszam. Nawyk.</translation>
    </message>
    <message>
      <source>Gather round, the show is about to begin!</source>
      <translation>Chodźcie bliżej, zaczynamy pokaz!</translation>
    </message>
    <message>
      <source>Watch my hands, friends. Everybody does.</source>
      <translation>Patrzcie mi na ręce. Wszyscy patrzą.</translation>
    </message>
    <message>
      <source>Ring the bell! Fehmi is open!</source>
      <translation>Dzyń, dzyń! U Fehmiego otwarte!</translation>
    </message>
    <message>
      <source>One scoop, two scoops, and there it is!</source>
      <translation>Gałka, druga gałka i proszę!</translation>
    </message>
    <message>
      <source>Double scoops for everyone!</source>
      <translation>Podwójne gałki dla wszystkich!</translation>
    </message>
    <message>
      <source>Beautiful! It only needs pistachios on top.</source>
      <translation>Pięknie! Brakuje tylko pistacji.</translation>
    </message>
    <message>
      <source>Applause, please, for my favourite customer!</source>
      <translation>Brawa proszę! Takich klientów lubię!</translation>
    </message>
    <message>
      <source>Now you see it... and now it is mine!</source>
      <translation>Raz go widać... a raz jest mój!</translation>
    </message>
    <message>
      <source>Here is your okey. Whoops! No, it is not.</source>
      <translation>Proszę, oto okey. Hop! A jednak nie.</translation>
    </message>
    <message>
      <source>That is my trick! Who is your teacher?</source>
      <translation>To moja sztuczka! Kto cię uczył?</translation>
    </message>
    <message>
      <source>For me? Oh, you are too kind!</source>
      <translation>To dla mnie? Ależ miło!</translation>
    </message>
    <message>
      <source>A free sample! I never say no.</source>
      <translation>Darmowa próbka! Nigdy nie odmawiam.</translation>
    </message>
    <message>
      <source>Caught it before it melted!</source>
      <translation>Złapałem, zanim się stopiła!</translation>
    </message>
    <message>
      <source>There goes my scoop, right on my shoe.</source>
      <translation>I gałka poleciała, prosto na but.</translation>
    </message>
    <message>
      <source>Dropped your cone? It happens to the best.</source>
      <translation>Rożek spadł? Zdarza się najlepszym.</translation>
    </message>
    <message>
      <source>Ooh, that one makes my teeth ache.</source>
      <translation>Uch, aż mnie zęby zabolały.</translation>
    </message>
    <message>
      <source>Sold out! Come again tomorrow!</source>
      <translation>Wyprzedane! Zapraszam jutro!</translation>
    </message>
    <message>
      <source>Thank you, thank you! No flowers, please.</source>
      <translation>Dziękuję, dziękuję! Bez kwiatów, proszę.</translation>
    </message>
    <message>
      <source>I take off my fez to you!</source>
      <translation>Fez z głowy przed tobą!</translation>
    </message>
    <message>
      <source>Magnificent! I shall name a flavour after you.</source>
      <translation>Wspaniale! Nazwę smak twoim imieniem.</translation>
    </message>
    <message>
      <source>The whole tub in one bite! What an artist!</source>
      <translation>Cały kubeł na raz! To jest sztuka!</translation>
    </message>
    <message>
      <source>Hurry, hurry, the stock is melting!</source>
      <translation>Szybko, szybko, stos się topi!</translation>
    </message>
    <message>
      <source>Last scoops, ladies and gentlemen!</source>
      <translation>Ostatnie gałki, panie i panowie!</translation>
    </message>
    <message>
      <source>Melted. All of it. What a tragedy.</source>
      <translation>Stopiło się. Wszystko. Co za tragedia.</translation>
    </message>
    <message>
      <source>A double scoop of it to you!</source>
      <translation>Nawzajem, i to dwie gałki!</translation>
    </message>
    <message>
      <source>Keep it, my friend. I have talent!</source>
      <translation>Zatrzymaj je. Ja mam talent!</translation>
    </message>
    <message>
      <source>Louder, please, for the back row!</source>
      <translation>Głośniej, dla ostatnich rzędów!</translation>
    </message>
    <message>
      <source>Thank you! I am here all summer.</source>
      <translation>Dziękuję! Jestem tu całe lato.</translation>
    </message>
    <message>
      <source>Luck? Look, nothing up my sleeves!</source>
      <translation>Szczęście? Patrz, rękawy puste!</translation>
    </message>
    <message>
      <source>It is all in the wrist, my friend.</source>
      <translation>Wszystko tkwi w nadgarstku.</translation>
    </message>
    <message>
      <source>A tragedy! It calls for pistachio.</source>
      <translation>Tragedia! Tu trzeba pistacjowych.</translation>
    </message>
    <message>
      <source>Chin up! There is a second act.</source>
      <translation>Głowa do góry! Będzie drugi akt.</translation>
    </message>
    <message>
      <source>Something hot? Do not tell my customers!</source>
      <translation>Coś gorącego? Nie mów klientom!</translation>
    </message>
    <message>
      <source>Applause for our generous friend!</source>
      <translation>Brawa za taką hojność!</translation>
    </message>
    <message>
      <source>Saffet Bey</source>
      <translation>Pan Saffet</translation>
    </message>
    <message>
      <source>Saffet</source>
      <translation>Saffet</translation>
    </message>
    <message>
      <source>A retired land registry clerk who keeps the score notebook in perfect handwriting.</source>
      <translation>Emerytowany urzędnik od ksiąg wieczystych, prowadzi notes wzorowym pismem.</translation>
    </message>
    <message>
      <source>Holds melds back after opening, and lays them late.</source>
      <translation>Po otwarciu trzyma układy i wykłada je późno.</translation>
    </message>
    <message>
      <source>I declare this deal in session.</source>
      <translation>Ogłaszam rozdanie za otwarte.</translation>
    </message>
    <message>
      <source>The date is entered. The pencil is sharp.</source>
      <translation>Data wpisana. Ołówek zatemperowany.</translation>
    </message>
    <message>
      <source>All present. Let us proceed in good order.</source>
      <translation>Wszyscy obecni. Przystąpmy do rzeczy.</translation>
    </message>
    <message>
      <source>I hereby open. Kindly note the time.</source>
      <translation>Niniejszym otwieram. Proszę odnotować godzinę.</translation>
    </message>
    <message>
      <source>After due consideration, I submit the following.</source>
      <translation>Po namyśle przedkładam, co następuje.</translation>
    </message>
    <message>
      <source>Submitted in duplicate, as is proper.</source>
      <translation>W dwóch egzemplarzach, jak należy.</translation>
    </message>
    <message>
      <source>I have checked your sum. Approved.</source>
      <translation>Sumę sprawdziłem. Zatwierdzam.</translation>
    </message>
    <message>
      <source>Your papers are in order. Congratulations.</source>
      <translation>Papiery w porządku. Gratuluję.</translation>
    </message>
    <message>
      <source>This okey is transferred to a new owner.</source>
      <translation>Okey przechodzi na nowego właściciela.</translation>
    </message>
    <message>
      <source>A lawful exchange. I can provide a receipt.</source>
      <translation>Wymiana legalna. Służę pokwitowaniem.</translation>
    </message>
    <message>
      <source>A valid transfer. I regret to say so.</source>
      <translation>Przeniesienie ważne. Stwierdzam z żalem.</translation>
    </message>
    <message>
      <source>Unclaimed property. I shall take charge of it.</source>
      <translation>Mienie porzucone. Biorę w zarząd.</translation>
    </message>
    <message>
      <source>Received, with thanks.</source>
      <translation>Odbiór kwituję z podziękowaniem.</translation>
    </message>
    <message>
      <source>A clerical error. My first since 1987.</source>
      <translation>Omyłka pisarska. Pierwsza od 1987 roku.</translation>
    </message>
    <message>
      <source>One hundred and one. I shall write it small.</source>
      <translation>Sto jeden. Zapiszę drobnym pismem.</translation>
    </message>
    <message>
      <source>You may appeal. Office hours are on Tuesdays.</source>
      <translation>Odwołania przyjmuję we wtorki.</translation>
    </message>
    <message>
      <source>The file is closed.</source>
      <translation>Sprawa zamknięta.</translation>
    </message>
    <message>
      <source>Finished. I am, if I may say so, delighted.</source>
      <translation>Koniec. Jestem, że tak powiem, zachwycony.</translation>
    </message>
    <message>
      <source>Signed, stamped and sincerely admired.</source>
      <translation>Podpis, pieczęć i szczery podziw.</translation>
    </message>
    <message>
      <source>I shall underline this. With a ruler.</source>
      <translation>Podkreślę to. Od linijki.</translation>
    </message>
    <message>
      <source>In one turn? There is no form for that!</source>
      <translation>W jednym ruchu? Nie ma na to formularza!</translation>
    </message>
    <message>
      <source>Notice: this counter will be closing shortly.</source>
      <translation>Uwaga: okienko zostanie wkrótce zamknięte.</translation>
    </message>
    <message>
      <source>The stock is low. That is no reason to rush.</source>
      <translation>Stos maleje. To nie powód do pośpiechu.</translation>
    </message>
    <message>
      <source>No decision. Please come back tomorrow.</source>
      <translation>Brak decyzji. Proszę przyjść jutro.</translation>
    </message>
    <message>
      <source>Adjourned for lack of tiles.</source>
      <translation>Odroczono z braku kostek.</translation>
    </message>
    <message>
      <source>Received, and returned with compliments.</source>
      <translation>Przyjęto. Odwzajemniam z szacunkiem.</translation>
    </message>
    <message>
      <source>Luck is not in the regulations. But thank you.</source>
      <translation>Regulamin nie zna szczęścia. Ale dziękuję.</translation>
    </message>
    <message>
      <source>I shall enter that in the minutes.</source>
      <translation>Wpiszę to do protokołu.</translation>
    </message>
    <message>
      <source>Merely the correct procedure.</source>
      <translation>To tylko właściwa procedura.</translation>
    </message>
    <message>
      <source>I object. It was forty years of filing.</source>
      <translation>Protestuję. To czterdzieści lat stażu.</translation>
    </message>
    <message>
      <source>Kindly submit that claim in writing.</source>
      <translation>Proszę złożyć to na piśmie.</translation>
    </message>
    <message>
      <source>Your complaint has been registered.</source>
      <translation>Skarga została zarejestrowana.</translation>
    </message>
    <message>
      <source>Your luck is pending. Please wait.</source>
      <translation>Szczęście w toku. Proszę czekać.</translation>
    </message>
    <message>
      <source>Motion carried. One sugar, please.</source>
      <translation>Wniosek przyjęty. Jedna kostka.</translation>
    </message>
    <message>
      <source>I declare an official tea break.</source>
      <translation>Ogłaszam urzędową przerwę na herbatę.</translation>
    </message>
    <message>
      <source>Bedia</source>
      <translation>Bedia</translation>
    </message>
    <message>
      <source>The village matchmaker: forty-one weddings so far, and she reads coffee cups too.</source>
      <translation>Wioskowa swatka: ma na koncie czterdzieści jeden wesel i wróży z fusów.</translation>
    </message>
    <message>
      <source>Fond of pairs: she hates to see a tile alone.</source>
      <translation>Lubi pary: nie znosi widoku samotnej kostki.</translation>
    </message>
    <message>
      <source>Now then, who needs introducing to whom?</source>
      <translation>No, kogo z kim trzeba poznać?</translation>
    </message>
    <message>
      <source>I saw this deal in my coffee cup, darling.</source>
      <translation>Widziałam to rozdanie w fusach, skarbie.</translation>
    </message>
    <message>
      <source>Have you heard the news? No, after the deal.</source>
      <translation>Słyszeliście nowinę? Nie, po rozdaniu.</translation>
    </message>
    <message>
      <source>No couples this time. Just big families.</source>
      <translation>Tym razem bez par. Same duże rodziny.</translation>
    </message>
    <message>
      <source>Runs and groups. Do not spread it about.</source>
      <translation>Serie i grupy. Tylko nie rozpowiadajcie.</translation>
    </message>
    <message>
      <source>Look at them! Made for each other.</source>
      <translation>Spójrzcie tylko! Stworzone dla siebie.</translation>
    </message>
    <message>
      <source>So many weddings, and I have nothing to wear!</source>
      <translation>Tyle wesel, a ja nie mam co włożyć!</translation>
    </message>
    <message>
      <source>Every one a love match.</source>
      <translation>I wszystkie z miłości.</translation>
    </message>
    <message>
      <source>Oh, I shall be telling everyone about this!</source>
      <translation>Och, wszystkim o tym opowiem!</translation>
    </message>
    <message>
      <source>What a handsome family, darling!</source>
      <translation>Jaka piękna rodzina, skarbie!</translation>
    </message>
    <message>
      <source>That okey deserves a better match.</source>
      <translation>Ten okey zasługuje na lepszą partię.</translation>
    </message>
    <message>
      <source>Come away, darling. They are not right for you.</source>
      <translation>Chodź, skarbie. To nie dla ciebie.</translation>
    </message>
    <message>
      <source>Eloping with the okey! What a scandal!</source>
      <translation>Ucieczka z okeyem! Co za skandal!</translation>
    </message>
    <message>
      <source>I know just the family for this one.</source>
      <translation>Znam dla niej rodzinę w sam raz.</translation>
    </message>
    <message>
      <source>Jilted, poor thing. Come to Bedia.</source>
      <translation>Porzucona, biedactwo. Chodź do Bedii.</translation>
    </message>
    <message>
      <source>It is the evil eye. I felt it this morning.</source>
      <translation>Ktoś rzucił urok. Czułam to od rana.</translation>
    </message>
    <message>
      <source>I saw nothing. I shall tell only my sister.</source>
      <translation>Nic nie widziałam. Powiem tylko siostrze.</translation>
    </message>
    <message>
      <source>Parting with that one? It had such prospects!</source>
      <translation>Rozstanie? A tak dobrze rokowała!</translation>
    </message>
    <message>
      <source>All married off! Now I can rest my feet.</source>
      <translation>Wszystkie wydane! Mogę dać odpocząć nogom.</translation>
    </message>
    <message>
      <source>Just as the coffee cup foretold.</source>
      <translation>Dokładnie tak, jak mówiły fusy.</translation>
    </message>
    <message>
      <source>The whole village will know by breakfast!</source>
      <translation>Do śniadania cała wieś się dowie!</translation>
    </message>
    <message>
      <source>Such talent! I must look at your coffee cup.</source>
      <translation>Co za talent! Muszę ci powróżyć.</translation>
    </message>
    <message>
      <source>Met and married in one day! Imagine!</source>
      <translation>Poznanie i ślub w jeden dzień! No wiecie!</translation>
    </message>
    <message>
      <source>The band is packing up, darlings.</source>
      <translation>Kapela już się pakuje, kochani.</translation>
    </message>
    <message>
      <source>So few tiles left, and so many still single.</source>
      <translation>Tak mało kostek, a tyle wciąż samotnych.</translation>
    </message>
    <message>
      <source>Such a long engagement, and no wedding.</source>
      <translation>Takie długie zaręczyny, a wesela brak.</translation>
    </message>
    <message>
      <source>Lucky here, unlucky in love. Choose, darling!</source>
      <translation>Szczęście w grze, pech w miłości!</translation>
    </message>
    <message>
      <source>I saw a fish in your cup. That is luck!</source>
      <translation>W twoich fusach jest ryba. To szczęście!</translation>
    </message>
    <message>
      <source>Such a charmer! Are you spoken for?</source>
      <translation>Co za urok! A serce masz wolne?</translation>
    </message>
    <message>
      <source>I do know a good match when I see one.</source>
      <translation>Dobrą partię poznam od razu.</translation>
    </message>
    <message>
      <source>Hush! You will bring the evil eye!</source>
      <translation>Cicho! Bo zapeszysz!</translation>
    </message>
    <message>
      <source>Not luck, darling. Connections.</source>
      <translation>To nie szczęście, złotko. To znajomości.</translation>
    </message>
    <message>
      <source>Then love is on its way, darling!</source>
      <translation>Więc miłość już w drodze, złotko!</translation>
    </message>
    <message>
      <source>Somebody has been envying you. I can tell.</source>
      <translation>Ktoś ci zazdrości. Ja to widzę.</translation>
    </message>
    <message>
      <source>Lovely! Now, have you heard about the baker?</source>
      <translation>Cudownie! A słyszeliście o piekarzu?</translation>
    </message>
    <message>
      <source>Generous, too! What a catch you are.</source>
      <translation>I do tego hojność! Świetna partia.</translation>
    </message>
    <message>
      <source>Turgut Dede</source>
      <translation>Dziadek Turgut</translation>
    </message>
    <message>
      <source>Turgut</source>
      <translation>Turgut</translation>
    </message>
    <message>
      <source>Planted this vine fifty summers ago, and has been the Master under it ever since.</source>
      <translation>Posadził tę winorośl pół wieku temu i odtąd jest pod nią Mistrzem.</translation>
    </message>
    <message>
      <source>Bold: he keeps the okey back, hoping to finish with it.</source>
      <translation>Śmiały: trzyma okeya, licząc, że nim zakończy.</translation>
    </message>
    <message>
      <source>Listen. The crickets have started without us.</source>
      <translation>Słyszycie? Świerszcze zaczęły bez nas.</translation>
    </message>
    <message>
      <source>Fifty summers, and never the same deal twice.</source>
      <translation>Pół wieku i ani dwóch takich samych rozdań.</translation>
    </message>
    <message>
      <source>Slowly, child. The sea is not leaving.</source>
      <translation>Powoli, dziecko. Morze nie ucieknie.</translation>
    </message>
    <message>
      <source>When the grape is ripe, one picks it.</source>
      <translation>Gdy grono dojrzeje, trzeba je zerwać.</translation>
    </message>
    <message>
      <source>Well. Let these have some air.</source>
      <translation>No cóż. Niech się przewietrzą.</translation>
    </message>
    <message>
      <source>Pairs. Even an old vine may grow a new way.</source>
      <translation>Pary. I stara winorośl puszcza nowe pędy.</translation>
    </message>
    <message>
      <source>Good. That is how I would do it.</source>
      <translation>Dobrze. Sam bym tak zrobił.</translation>
    </message>
    <message>
      <source>There, child. The first leaves.</source>
      <translation>No proszę, dziecko. Pierwsze listki.</translation>
    </message>
    <message>
      <source>Ah, my old friend. Come and sit with me.</source>
      <translation>Ach, stary druhu. Usiądź przy mnie.</translation>
    </message>
    <message>
      <source>The okey and I have known each other a while.</source>
      <translation>Znamy się z okeyem nie od dziś.</translation>
    </message>
    <message>
      <source>Sharp eyes. Mine were like that once.</source>
      <translation>Bystre oko. Też takie miałem.</translation>
    </message>
    <message>
      <source>One person prunes, another plants the cutting.</source>
      <translation>Jeden przycina, drugi sadzi gałązkę.</translation>
    </message>
    <message>
      <source>Thank you. This will grow here.</source>
      <translation>Dziękuję. U mnie się przyjmie.</translation>
    </message>
    <message>
      <source>Eighty years old, and still learning.</source>
      <translation>Osiemdziesiąt lat, a wciąż się uczę.</translation>
    </message>
    <message>
      <source>Let it go, child. The sea has forgotten already.</source>
      <translation>Zostaw to, dziecko. Morze już zapomniało.</translation>
    </message>
    <message>
      <source>I have done that too. The sun still came up.</source>
      <translation>Też tak zrobiłem. Słońce i tak wzeszło.</translation>
    </message>
    <message>
      <source>And that is the harvest.</source>
      <translation>I oto winobranie.</translation>
    </message>
    <message>
      <source>Not luck, child. Well, a little luck.</source>
      <translation>To nie szczęście, dziecko. No, może trochę.</translation>
    </message>
    <message>
      <source>Ah. That was worth staying up for.</source>
      <translation>Ach. Warto było nie iść spać.</translation>
    </message>
    <message>
      <source>Beautiful. I lose, and I am glad to see it.</source>
      <translation>Pięknie. Przegrywam i aż miło patrzeć.</translation>
    </message>
    <message>
      <source>A shooting star. Make a wish, everyone.</source>
      <translation>Spadająca gwiazda. Pomyślcie życzenie.</translation>
    </message>
    <message>
      <source>The last tiles are the ones that teach.</source>
      <translation>Najwięcej uczą ostatnie kostki.</translation>
    </message>
    <message>
      <source>The lamp is burning low. Choose well.</source>
      <translation>Lampa dogasa. Wybierajcie mądrze.</translation>
    </message>
    <message>
      <source>Some years, no grapes. The shade is still good.</source>
      <translation>Bywa rok bez winogron. Cień i tak dobry.</translation>
    </message>
    <message>
      <source>No winner. Only good company.</source>
      <translation>Bez zwycięzcy. Za to w dobrym towarzystwie.</translation>
    </message>
    <message>
      <source>We are here together. That is the luck.</source>
      <translation>Siedzimy razem. To jest szczęście.</translation>
    </message>
    <message>
      <source>And patience to you, child. It lasts longer.</source>
      <translation>A tobie cierpliwości. Starcza na dłużej.</translation>
    </message>
    <message>
      <source>I have had some time to practise.</source>
      <translation>Miałem trochę czasu na naukę.</translation>
    </message>
    <message>
      <source>You noticed. So you are learning.</source>
      <translation>Widzisz to, więc się uczysz.</translation>
    </message>
    <message>
      <source>The longer I play, the luckier I get.</source>
      <translation>Im dłużej gram, tym więcej go mam.</translation>
    </message>
    <message>
      <source>Rain falls on every vine, child.</source>
      <translation>Deszcz pada na każdą winorośl.</translation>
    </message>
    <message>
      <source>The evening is young. Unlike me.</source>
      <translation>Wieczór jeszcze młody. Nie to co ja.</translation>
    </message>
    <message>
      <source>A poor hand is a good teacher.</source>
      <translation>Słaba ręka to dobry nauczyciel.</translation>
    </message>
    <message>
      <source>Ah. The best move of the evening.</source>
      <translation>Ach. Najlepszy ruch wieczoru.</translation>
    </message>
    <message>
      <source>Tea first. The game will wait.</source>
      <translation>Najpierw herbata. Gra poczeka.</translation>
    </message>
    <message>
      <source>The Master finds them in real deals. They grow harder as you get them right.</source>
      <translation>Mistrz znajduje je w prawdziwych rozdaniach. Z każdą dobrą odpowiedzią są trudniejsze.</translation>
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
