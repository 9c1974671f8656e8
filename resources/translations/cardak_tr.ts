<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="tr" sourcelanguage="en">
  <context>
    <name>cardak</name>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>Biggest lead in a deal</source>
      <translation>Bir elde en büyük fark</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>First grapes</source>
      <translation>İlk salkım</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>Win a game.</source>
      <translation>Bir oyun kazan.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>All four winds</source>
      <translation>Dört bir yan</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>Win once in each of the games.</source>
      <translation>Oyunların her birinde bir kez kazan.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>The Master’s crown</source>
      <translation>Ustanın tacı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>Win a game of three deals or more against the Master.</source>
      <translation>En az üç ellik bir oyunda Ustayı yen.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>Turgut’s spectacles</source>
      <translation>Turgut Dede'nin gözlüğü</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>Play a game of 15 decisions or more, without hints, whose review finds no mistake.</source>
      <translation>En az 15 kararlık bir oyunu ipucu almadan, incelemede hata çıkmadan oyna.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>Second wind</source>
      <translation>Rüzgâr döndü</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>Come from last place to win in the final deal, with three or more at the table.</source>
      <translation>En az üç kişilik masada, son elde sonunculuktan gelip kazan.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>Light of the village</source>
      <translation>Köyün ışığı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>Win the last of the summer evenings.</source>
      <translation>Yaz akşamlarının sonuncusunu kazan.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>Tea for company</source>
      <translation>Misafir çayı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>Finish a game with friends.</source>
      <translation>Arkadaşlarınla bir oyunu bitir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>Daily bread</source>
      <translation>Günlük simit</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>Play the deals of seven different days. They need not be in a row.</source>
      <translation>Yedi ayrı günün elini oyna. Art arda olmaları gerekmez.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>Message in a bottle</source>
      <translation>Şişedeki mektup</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>Beat a friend in their challenge.</source>
      <translation>Meydan okuyan bir arkadaşını yen.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>Old hand</source>
      <translation>Eski toprak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>Finish a hundred games.</source>
      <translation>Yüz oyun bitir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/cards.py"/>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>jack</source>
      <translation>vale</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/cards.py"/>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>queen</source>
      <translation>kız</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/cards.py"/>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>king</source>
      <translation>papaz</translation>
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
      <translation>sinek {rank}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/cards.py"/>
      <source>{rank} of diamonds</source>
      <translation>karo {rank}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/cards.py"/>
      <source>{rank} of hearts</source>
      <translation>kupa {rank}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/cards.py"/>
      <source>{rank} of spades</source>
      <translation>maça {rank}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/cards.py"/>
      <source>top</source>
      <comment>box</comment>
      <translation>üst</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/cards.py"/>
      <source>middle</source>
      <comment>box</comment>
      <translation>orta</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/cards.py"/>
      <source>bottom</source>
      <comment>box</comment>
      <translation>alt</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/album.py"/>
      <source>A ripe fig</source>
      <translation>Olgun incir</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/album.py"/>
      <location filename="../../app/cardak/present/okey/album.py"/>
      <source>Finish a deal.</source>
      <translation>Bir eli bitir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/album.py"/>
      <source>Amber patience</source>
      <translation>Kehribar sabrı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/album.py"/>
      <location filename="../../app/cardak/present/okey/album.py"/>
      <source>Finish by discarding the okey.</source>
      <translation>Okey atarak bit.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/album.py"/>
      <source>Two by two</source>
      <translation>Çifter çifter</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/album.py"/>
      <location filename="../../app/cardak/present/okey/album.py"/>
      <source>Finish with pairs.</source>
      <translation>Çiftten bit.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/album.py"/>
      <source>A lucky find</source>
      <translation>Kısmet</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/album.py"/>
      <source>Show the indicator’s twin, and finish the same deal.</source>
      <translation>Gösterge yap ve aynı eli bitir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/album.py"/>
      <location filename="../../app/cardak/present/okey/album.py"/>
      <source>Fewest turns to a finish</source>
      <translation>En az turda bitiş</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/display.py"/>
      <source>complete</source>
      <comment>a hand</comment>
      <translation>tamam</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/classic_okey/display.py"/>
      <source>needs %n tiles</source>
      <translation>
        <numerusform>%n taş eksik</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/display.py"/>
      <source>Melds</source>
      <comment>a way to finish</comment>
      <translation>Per</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/display.py"/>
      <source>Pairs</source>
      <comment>a way to finish</comment>
      <translation>Çift</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/display.py"/>
      <location filename="../../app/cardak/present/gin/display.py"/>
      <location filename="../../app/cardak/present/okey/display.py"/>
      <source>Take it</source>
      <translation>Al</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/display.py"/>
      <source>Last tile</source>
      <translation>Son taş</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/display.py"/>
      <source>Finish here</source>
      <translation>Koy ve bit</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/display.py"/>
      <location filename="../../app/cardak/present/okey/display.py"/>
      <source>your partner</source>
      <translation>eşin</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/display.py"/>
      <source>{points} left</source>
      <translation>{points} kaldı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/drops.py"/>
      <location filename="../../app/cardak/present/classic_okey/page.py"/>
      <location filename="../../app/cardak/present/okey/drops.py"/>
      <location filename="../../app/cardak/present/okey/page.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/controls.py"/>
      <location filename="../../app/cardak/ui/games/okey/controls.py"/>
      <source>Show the twin</source>
      <translation>Göstergeyi göster</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/drops.py"/>
      <location filename="../../app/cardak/present/classic_okey/page.py"/>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/controls.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/sheets.py"/>
      <location filename="../../app/cardak/ui/games/okey/controls.py"/>
      <source>Finish</source>
      <translation>Bitir</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/drops.py"/>
      <location filename="../../app/cardak/present/gin/drops.py"/>
      <location filename="../../app/cardak/present/okey/drops.py"/>
      <source>Discard</source>
      <translation>At</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/drops.py"/>
      <source>Melds stay on your rack. To finish, put one tile on the indicator.</source>
      <translation>Perler ıstakada kalır. Bitmek için tek taşı göstergenin üstüne koy.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/house_rules.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/export.py"/>
      <source>Starting points</source>
      <translation>Başlangıç puanı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/house_rules.py"/>
      <source>Everybody counts down from these points. With fewer, the game is shorter.</source>
      <translation>Herkes bu puandan düşer. Puan azsa oyun kısa sürer.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/house_rules.py"/>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Partners</source>
      <translation>Eşli</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/house_rules.py"/>
      <source>Opposite seats count down together from twice the points, and spare each other.</source>
      <translation>Karşılıklı oturanlar iki kat puandan birlikte düşer, birbirini düşürmez.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/house_rules.py"/>
      <source>Coloured deals</source>
      <translation>Renkli</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/house_rules.py"/>
      <source>A red or black indicator doubles the deal's losses.</source>
      <translation>Gösterge kırmızı ya da siyahsa o el iki kat düşülür.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/house_rules.py"/>
      <source>No showing</source>
      <translation>Göstergesiz</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/house_rules.py"/>
      <source>The indicator's twin gives nothing.</source>
      <translation>Göstergenin eşi puan düşürmez.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/house_rules.py"/>
      <source>This is for four players only, and has no effect with fewer.</source>
      <translation>Yalnızca dört oyuncu içindir; daha az oyuncuyla etkisi yoktur.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/house_rules.py"/>
      <source>A short game</source>
      <translation>Kısa oyun</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/labels.py"/>
      <location filename="../../app/cardak/present/okey/labels.py"/>
      <source>Deals finished</source>
      <translation>Bitirilen eller</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/labels.py"/>
      <source>Finished with the okey</source>
      <translation>Okey atma</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/labels.py"/>
      <source>Finished with pairs</source>
      <translation>Çiftten bitiş</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/labels.py"/>
      <source>Twins shown</source>
      <translation>Gösterge yapma</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/labels.py"/>
      <location filename="../../app/cardak/present/okey/labels.py"/>
      <source>You finish</source>
      <comment>odds</comment>
      <translation>Sen bitirirsin</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/labels.py"/>
      <source>Classic Okey</source>
      <translation>Düz Okey</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/labels.py"/>
      <source>2 to 4 players</source>
      <comment>with tiles</comment>
      <translation>2–4 oyuncu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/own_rack.py"/>
      <source>run</source>
      <translation>seri</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/own_rack.py"/>
      <source>group</source>
      <translation>grup</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/own_rack.py"/>
      <location filename="../../app/cardak/present/okey/own_rack.py"/>
      <source>pair</source>
      <translation>çift</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/page.py"/>
      <location filename="../../app/cardak/present/classic_okey/public.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/views.py"/>
      <source>Losses are doubled</source>
      <translation>İki kat düşülür</translation>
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
      <translation>Biten ıstaka</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/page.py"/>
      <location filename="../../app/cardak/present/gin/questions.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/sheets.py"/>
      <source>Discard anyway</source>
      <translation>Yine de at</translation>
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
      <translation>Vazgeç</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/page.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/sheets.py"/>
      <source>You can finish</source>
      <translation>Bitebilirsin</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/prompts.py"/>
      <source>Pass: that needs no hint. The last discard does not finish your hand.</source>
      <translation>Pas geç: buna ipucu gerekmez. Son atılan taşla bitemiyorsun.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/prompts.py"/>
      <location filename="../../app/cardak/present/classic_okey/turns.py"/>
      <location filename="../../app/cardak/present/moments.py"/>
      <source>You finished!</source>
      <translation>Eli bitirdin!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/prompts.py"/>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <location filename="../../app/cardak/ui/screens/review/screen.py"/>
      <source>The deal is over.</source>
      <translation>El bitti.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/prompts.py"/>
      <source>You hold the indicator's twin: show it before you play.</source>
      <translation>Göstergenin eşi sende: oynamadan önce göster.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/prompts.py"/>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Your turn: draw from the stock, or take the {tile}.</source>
      <translation>Sıra sende: ortadan çek ya da yandaki {tile:acc} al.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/prompts.py"/>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>The stock is empty, and the {tile} does not finish your hand: pass.</source>
      <translation>Ortada taş kalmadı, yandaki {tile:ins} bitemiyorsun: pas geç.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/prompts.py"/>
      <source>The stock is empty: take the {tile} to finish, or pass.</source>
      <translation>Ortada taş kalmadı: {tile:acc} alıp bit ya da pas geç.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/prompts.py"/>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Put it on a glowing place, or anywhere on your rack.</source>
      <translation>Parlayan bir yere ya da ıstakanda istediğin yere koy.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/prompts.py"/>
      <source>You can finish! Put your last tile on the indicator.</source>
      <translation>Bitebilirsin! Son taşını göstergenin üstüne koy.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/prompts.py"/>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Discard a tile: choose it with the arrows, and press X.</source>
      <translation>Bir taş at: ok tuşlarıyla seç ve X'e bas.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/prompts.py"/>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Discard a tile: drag it to your pile, or tap it.</source>
      <translation>Bir taş at: yerine sürükle ya da dokunup seç.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/prompts.py"/>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Discard a tile: drag it to your pile, or double-click it.</source>
      <translation>Bir taş at: sağına sürükle ya da çift tıkla.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/prompts.py"/>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>You may arrange your rack.</source>
      <translation>Istakanı dizebilirsin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/prompts.py"/>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>{name} is playing. You may arrange your rack.</source>
      <translation>{name} oynuyor. Istakanı dizebilirsin.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/classic_okey/prompts.py"/>
      <source>Put the {tile} on the indicator, and each opponent loses %n points.</source>
      <translation>
        <numerusform>{tile:Acc} göstergenin üstüne koy, her rakip %n puan düşsün.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/turns.py"/>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>You draw from the stock.</source>
      <translation>Ortadan çektin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/turns.py"/>
      <location filename="../../app/cardak/present/gin/turns.py"/>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>You take the {piece}.</source>
      <translation>{piece:Acc} aldın.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/turns.py"/>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>You show the indicator's twin.</source>
      <translation>Göstergenin eşini gösterdin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/turns.py"/>
      <location filename="../../app/cardak/present/gin/turns.py"/>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>You discard the {piece}.</source>
      <translation>{piece:Acc} attın.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/turns.py"/>
      <location filename="../../app/cardak/present/gin/turns.py"/>
      <source>You pass.</source>
      <translation>Pas geçtin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/turns.py"/>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>draw from the stock</source>
      <translation>ortadan çek</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/turns.py"/>
      <location filename="../../app/cardak/present/gin/turns.py"/>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>take {piece}</source>
      <translation>{piece:acc} al</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/turns.py"/>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>show {piece}</source>
      <translation>{piece:acc} göster</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/turns.py"/>
      <location filename="../../app/cardak/present/gin/turns.py"/>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>discard {piece}</source>
      <translation>{piece:acc} at</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/turns.py"/>
      <source>finish with {piece}</source>
      <translation>{piece:acc} atıp bit</translation>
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
      <translation>{name} ortadan çekti.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>{name} takes the {tile}.</source>
      <translation>{name} yandan {tile:acc} aldı.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <source>{name} shows the indicator's twin.</source>
      <translation>{name} gösterge yaptı.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>{name} discards the {tile}.</source>
      <translation>{name} {tile:acc} attı.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>{name} finishes with the {tile}.</source>
      <translation>{name} {tile:acc} atıp bitti.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <location filename="../../app/cardak/present/gin/turns.py"/>
      <source>{name} passes.</source>
      <translation>{name} pas geçti.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>This deal is over.</source>
      <translation>Bu el bitti.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>It is not your turn yet, but you may arrange your rack.</source>
      <translation>Sıra henüz sende değil, ama ıstakanı dizebilirsin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>First draw from the stock, or take the discard on your left.</source>
      <translation>Önce ortadan çek ya da solundakinin attığını al.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>You already have your tile for this turn.</source>
      <translation>Bu tur taşını zaten aldın.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>The stock is empty: take the last discard to finish, or pass.</source>
      <translation>Ortada taş kalmadı: son atılanı alıp bit ya da pas geç.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>You can pass only when the stock is empty.</source>
      <translation>Yalnızca ortada taş kalmayınca pas geçebilirsin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>You took the last discard to finish: put a tile on the indicator.</source>
      <translation>Son taşı bitmek için aldın: göstergenin üstüne bir taş koy.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>The {tile} is not on your rack.</source>
      <translation>Istakanda {tile} yok.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>You have just taken the {tile}, so discard another tile.</source>
      <translation>{tile:Acc} yeni aldın; başka bir taş at.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>These tiles are no run, group or pair.</source>
      <translation>Bu taşlar seri, grup ya da çift olmuyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>Pairs do not mix with runs and groups.</source>
      <translation>Çiftler seri ve gruplarla karışmaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>That is no finish. Still loose: {tiles}.</source>
      <translation>Böyle bitemezsin. Boşta kalanlar: {tiles}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>At this table the indicator's twin is not shown.</source>
      <translation>Bu masada gösterge gösterilmez.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>The twin can be shown once, before your first move.</source>
      <translation>Göstergenin eşi bir kez, ilk hamlenden önce gösterilir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>You do not hold the indicator's twin.</source>
      <translation>Göstergenin eşi sende değil.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>Show the {tile} first: the indicator's twin costs each opponent {loss}.</source>
      <translation>Önce {tile:acc} göster: gösterge her rakipten {loss} düşürür.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>Pass: the {tile} does not finish your hand.</source>
      <translation>Pas geç: {tile:ins} bitemezsin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>Take the {tile}: it finishes your hand.</source>
      <translation>{tile:Acc} al: onunla bitiyorsun.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>Draw: the {tile} brings you no nearer to a finish.</source>
      <translation>Ortadan çek: yandaki {tile} seni bitişe yaklaştırmıyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>Draw: the {tile} would finish, but the stock may bring a finish with the okey.</source>
      <translation>Ortadan çek: {tile:ins} bitersin, ama çekersen okey atabilirsin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>Finish with the {tile}: that costs each opponent {loss}.</source>
      <translation>{tile:Acc} atıp bit: her rakip {loss} düşer.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>Finish with the {tile}: waiting for the okey is not worth the risk.</source>
      <translation>{tile:Acc} atıp bit: okeye dönmek bu riske değmez.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>Discard the {tile}: the next player took the {taken}, and may want the {other}.</source>
      <translation>{tile:Acc} at: sağındaki {taken:acc} aldı, {other} işine yarayabilir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>Played on many times, the deal went best this way.</source>
      <translation>Eli defalarca oynadım; en iyisi böyle gitti.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>Take the {tile}: then you are %n tiles from a finish.</source>
      <translation>
        <numerusform>{tile:Acc} al: bitmene %n taş kalır.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>Take the {tile}: then %n unseen tiles help you, instead of {other_outs}.</source>
      <translation>
        <numerusform>{tile:Acc} al: işine yarayan {other_outs} değil, %n taş olur.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>Discard the {tile} and wait: %n unseen tiles let you finish with the okey.</source>
      <translation>
        <numerusform>{tile:Acc} at, okeye dön: okey attıracak %n taş var.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>Discard the {tile}: you stay %n tiles from a finish. Discarding the {other} makes it {other_distance}.</source>
      <translation>
        <numerusform>{tile:Acc} at. Bitmene %n taş kalır; {other:acc} atarsan {other_distance}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>Discard the {tile}: you keep %n pairs of seven. Discarding the {other} breaks one.</source>
      <translation>
        <numerusform>{tile:Acc} at. Elinde %n çift kalır; {other:acc} atarsan biri bozulur.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>Discard the {tile}: %n of your tiles go with the {other}; with this one, {fewer}.</source>
      <translation>
        <numerusform>{tile:Acc} at. {other:Dat} uyan %n taşın var, buna uyan {fewer}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>Discard the {tile}: then %n unseen tiles help you. Discarding the {other} leaves {other_outs}.</source>
      <translation>
        <numerusform>{tile:Acc} at. İşine yarayan %n taş var. {other:Acc} atarsan {other_outs} kalır.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <location filename="../../app/cardak/present/okey/moments.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>The stock has run out</source>
      <translation>Ortada taş kalmadı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>The deal has gone on too long</source>
      <translation>El çok uzadı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <source>Nobody finished.</source>
      <translation>Kimse bitemedi.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>With runs and groups.</source>
      <translation>Seri ve gruplarla.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>With the okey as the last tile: the loss is doubled.</source>
      <translation>Okey atarak: iki kat düşülür.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>With seven pairs: the loss is doubled.</source>
      <translation>Yedi çiftle: iki kat düşülür.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>With seven pairs and the okey last: the loss is doubled twice.</source>
      <translation>Çiftten, okey atarak: dört kat düşülür.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>A coloured deal: every loss is doubled.</source>
      <translation>Renkli el: her şey iki kat düşülür.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>{points} for the finish</source>
      <translation>bitişten {points}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>{points} for the okey finish</source>
      <translation>okeyden {points}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>{points} for seven pairs</source>
      <translation>çiftten {points}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>{points} for pairs and the okey</source>
      <translation>çift ve okeyden {points}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>nobody finished</source>
      <translation>kimse bitemedi</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>finished</source>
      <translation>bitti</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>partner finished</source>
      <translation>eşi bitti</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>{points} for the shown twin</source>
      <translation>göstergeden {points}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>showed the twin</source>
      <translation>gösterge yaptı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>in a coloured deal</source>
      <translation>renkli elde</translation>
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
        <numerusform>%n el</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <source>A whole game</source>
      <translation>Tam oyun</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/contests.py"/>
      <source>There is no challenge here. A code begins with CARDAK1.</source>
      <translation>Burada bir meydan okuma yok. Kod CARDAK1 ile başlar.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/contests.py"/>
      <source>The end of the code is missing. Copy the whole of it.</source>
      <translation>Kodun sonu eksik. Tamamını kopyala.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/contests.py"/>
      <source>A letter of the code is wrong or missing. Copy it once more.</source>
      <translation>Kodun bir harfi yanlış ya da eksik. Bir daha kopyala.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/contests.py"/>
      <source>A newer Çardak made this code. Update yours to play it.</source>
      <translation>Bu kodu daha yeni bir Çardak üretmiş. Oynamak için güncelle.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/contests.py"/>
      <source>The code is whole, but it holds no deal that can be played.</source>
      <translation>Kod tam, ama içinde oynanabilecek bir el yok.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/contests.py"/>
      <source>There is more than one code here. Paste only your friend’s.</source>
      <translation>Burada birden fazla kod var. Yalnızca arkadaşınınkini yapıştır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/contests.py"/>
      <source>Your friend</source>
      <translation>Arkadaşın</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/contests.py"/>
      <source>A draw with your friend ({name}).</source>
      <translation>Arkadaşınla ({name}) berabere.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/contests.py"/>
      <source>You beat your friend ({name})!</source>
      <translation>Arkadaşını ({name}) yendin!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/contests.py"/>
      <source>Your friend ({name}) wins this one.</source>
      <translation>Bu kez arkadaşın ({name}) kazandı.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/contests.py"/>
      <source>Better than all the neighbours!</source>
      <translation>Bütün komşulardan iyi!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/contests.py"/>
      <source>No neighbour did better.</source>
      <translation>Hiçbir komşu daha iyisini yapamadı.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/contests.py"/>
      <source>The neighbours did at least as well.</source>
      <translation>Komşular da en az bu kadarını yaptı.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/contests.py"/>
      <source>Better than %n neighbours.</source>
      <translation>
        <numerusform>%n komşudan iyi.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/contests.py"/>
      <source>With %n hints</source>
      <translation>
        <numerusform>%n ipucuyla</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/contests.py"/>
      <source>Without hints</source>
      <translation>İpucu almadan</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/contests.py"/>
      <source>Me</source>
      <translation>Ben</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>also waits for</source>
      <translation>bunları da bekler:</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>The better move finishes the deal now; yours plays on.</source>
      <translation>Daha iyi hamle eli hemen bitirir; seninki bitirmez.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>The better move finishes with the okey, which doubles; yours does not.</source>
      <translation>Daha iyi hamle okeyle bitirir ve puan katlanır; seninki katlamaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>The better move shows the {piece}, the indicator's twin; yours does not.</source>
      <translation>Daha iyi hamle {piece:ins} gösterge yapar; seninki yapmaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>Your discard costs 101; the better move costs nothing.</source>
      <translation>Attığın taş 101 ceza yazdırır; daha iyi hamlenin cezası yok.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>The better move opens; yours leaves you closed, which costs 202 at the end.</source>
      <translation>Daha iyi hamle eli açar; seninki kapalı bırakır, bu da el sonunda 202 eder.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>With the {piece} you can open; without it your rack falls short.</source>
      <translation>{piece:Ins} açabilirsin; onsuz elin yetmiyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>With the {piece} your melds add up to {count}; without it, to {other}.</source>
      <translation>{piece:Ins} perlerinin toplamı {count}; onsuz {other}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move your melds add up to {count}; after yours, to {other}.</source>
      <translation>Daha iyi hamleden sonra perlerinin toplamı {count}; seninkinden sonra {other}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>Your discard could add {other} to the next player's opening; the better one, {count}.</source>
      <translation>Attığın taş sıradakinin açılışına {other} katabilir; daha iyisi {count}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>Your discard goes with what the next player has taken; the better one does not.</source>
      <translation>Attığın, sıradakinin aldıklarına uyuyor; daha iyisi uymuyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>The better move is gin; yours is not.</source>
      <translation>Daha iyi hamle gin yapar; seninki yapmaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>The better move knocks with deadwood {deadwood}; yours lets the hand go on.</source>
      <translation>Daha iyi hamle {deadwood} kalanla kapatır; seninki eli sürdürür.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>The better move leaves deadwood {count}; yours leaves {other}.</source>
      <translation>Daha iyi hamleden sonra kalan {count}; seninkinden sonra {other}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>Taking the {piece} cuts your deadwood from {other} to {count}.</source>
      <translation>{piece:Acc} alırsan kalanın {other} yerine {count} olur.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After your move the hand is sure to be dead; after the better one it is not.</source>
      <translation>Senin hamlenden sonra el kesin yanar; daha iyisinden sonra kesin değil.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>The better board earns Fantasy; yours does not.</source>
      <translation>Daha iyi diziliş Fantezi kazandırır; seninki kazandırmaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>The better move leaves the {box} box stronger than yours does.</source>
      <translation>Daha iyi hamlede {box} hane seninkinden güçlü olur.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>No simple count tells these moves apart, but the search prefers the other one.</source>
      <translation>Bu hamleleri ayıran basit bir sayı yok, ama hesap ötekini yeğliyor.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move you hold %n okeys; after yours, {other}.</source>
      <translation>
        <numerusform>Daha iyi hamleden sonra elinde %n okey olur; seninkinden sonra {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move you hold %n pairs; after yours, {other}.</source>
      <translation>
        <numerusform>Daha iyi hamleden sonra elinde %n çift olur; seninkinden sonra {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move %n unseen tiles would let you finish; after yours, {other}.</source>
      <translation>
        <numerusform>Daha iyi hamleden sonra seni bitirecek %n taş var; seninkinden sonra {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move %n unseen tiles would let you open; after yours, {other}.</source>
      <translation>
        <numerusform>Daha iyi hamleden sonra elini açtıracak %n taş var; seninkinden sonra {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move %n unseen tiles would add to your melds; after yours, {other}.</source>
      <translation>
        <numerusform>Daha iyi hamleden sonra perlerini büyütecek %n taş var; seninkinden sonra {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move %n unseen tiles would bring you nearer; after yours, {other}.</source>
      <translation>
        <numerusform>Daha iyi hamleden sonra seni bitişe yaklaştıracak %n taş var; seninkinden sonra {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move your rack counts %n points; after yours, {other}.</source>
      <translation>
        <numerusform>Daha iyi hamleden sonra ıstakanda %n puan kalır; seninkinden sonra {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move you are %n tiles from a finish; after yours, {other}.</source>
      <translation>
        <numerusform>Daha iyi hamleden sonra bitmene %n taş kalır; seninkinden sonra {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move %n unseen cards would let you knock; after yours, {other}.</source>
      <translation>
        <numerusform>Daha iyi hamleden sonra kapatmanı sağlayacak %n kart var; seninkinden sonra {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move %n unseen cards would go into your melds; after yours, {other}.</source>
      <translation>
        <numerusform>Daha iyi hamleden sonra perlerine girecek %n kart var; seninkinden sonra {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move the board has %n points in royalties; after yours, {other}.</source>
      <translation>
        <numerusform>Daha iyi hamleden sonra elin bonusu %n puan; seninkinden sonra {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move %n of the {total} last deals keep you alive; after yours, {other}.</source>
      <translation>
        <numerusform>Daha iyi hamleden sonra {total} olası son dağıtımın %n tanesinde el yanmaz; seninkinden sonra {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move %n of the {total} last deals earn Fantasy; after yours, {other}.</source>
      <translation>
        <numerusform>Daha iyi hamleden sonra {total} olası son dağıtımın %n tanesi Fantezi getirir; seninkinden sonra {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move %n unseen cards fit a flush of three or four cards; after yours, {other}.</source>
      <translation>
        <numerusform>Daha iyi hamleden sonra üç ya da dört kartlık floşuna uyan %n kart var; seninkinden sonra {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move %n cards share a box with one of the same rank; after yours, {other}.</source>
      <translation>
        <numerusform>Daha iyi hamleden sonra %n kart, eşiyle aynı hanede olur; seninkinden sonra {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move %n unseen cards would pair your middle or bottom; after yours, {other}.</source>
      <translation>
        <numerusform>Daha iyi hamleden sonra orta ya da alt hanene eş olacak %n kart var; seninkinden sonra {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move you finish about %n times in 100; after yours, {other}.</source>
      <translation>
        <numerusform>Daha iyi hamleyle bitme şansın yaklaşık yüzde %n; seninkiyle yüzde {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move you win about %n times in 100; after yours, {other}.</source>
      <translation>
        <numerusform>Daha iyi hamleyle kazanma şansın yaklaşık yüzde %n; seninkiyle yüzde {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move you are undercut about %n times in 100; after yours, {other}.</source>
      <translation>
        <numerusform>Daha iyi hamleyle alt edilme riskin yaklaşık yüzde %n; seninkiyle yüzde {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move the hand is dead about %n times in 100; after yours, {other}.</source>
      <translation>
        <numerusform>Daha iyi hamleyle yanma riskin yaklaşık yüzde %n; seninkiyle yüzde {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move you earn Fantasy about %n times in 100; after yours, {other}.</source>
      <translation>
        <numerusform>Daha iyi hamleyle Fantezi şansın yaklaşık yüzde %n; seninkiyle yüzde {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move 100 hands bring about %n points in royalties; after yours, {other}.</source>
      <translation>
        <numerusform>Daha iyi hamleden sonra 100 el yaklaşık %n puan bonus getirir; seninkinden sonra {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>Taking the {piece} puts %n tiles on the table at once; a draw leaves it lying.</source>
      <translation>
        <numerusform>{piece:Acc} alırsan hemen %n taş indirirsin; çekersen o yerde kalır.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>Taking costs you a draw, and %n unseen tiles would add more to your melds than the {piece}.</source>
      <translation>
        <numerusform>Alırsan çekemezsin; perlerine {piece:gen} katacağından fazlasını katacak %n taş var.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>Taking costs you a draw, and %n unseen cards would leave less deadwood than the {piece}.</source>
      <translation>
        <numerusform>{piece:Acc} alırsan çekemezsin; oysa elinde daha az sayı bırakacak %n kart var.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>The {piece} brings you no nearer to a finish, but %n unseen tiles would.</source>
      <translation>
        <numerusform>{piece:Nom} seni bitişe yaklaştırmıyor; yaklaştıracak %n taş var.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>With the {piece} you are %n tiles from a finish; without it, {other}.</source>
      <translation>
        <numerusform>{piece:Ins} bitmene %n taş kalır; onsuz {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>With the {piece}, %n unseen tiles would bring you nearer; without it, {other}.</source>
      <translation>
        <numerusform>{piece:Ins} işine yarayan %n taş olur; onsuz {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>With the {piece}, %n unseen cards would go into your melds; without it, {other}.</source>
      <translation>
        <numerusform>{piece:Ins} perlerine girecek %n kart olur; onsuz {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>If you play on, %n unseen tiles would let you finish with the okey; you gave that up.</source>
      <translation>
        <numerusform>Sürdürürsen okeyle bitirmeni sağlayacak %n taş var; bundan vazgeçtin.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>If you play on, %n unseen cards would give you gin; your knock gives that up.</source>
      <translation>
        <numerusform>Sürdürürsen gin yaptıracak %n kart var; kapatınca bundan vazgeçersin.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After your move %n unseen tiles fit the melds on the table; after the better one, {count}.</source>
      <translation>
        <numerusform>Senin hamlenden sonra masadaki perlere işleyen %n taş var; daha iyisinden sonra {count}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>Your knock lets %n cards be laid off on your melds; the better move, {count}.</source>
      <translation>
        <numerusform>Senin kapatışında perlerine %n kart işlenebilir; daha iyi hamlede {count}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>The next player did not want %n cards that go with the better discard; with yours, {other}.</source>
      <translation>
        <numerusform>Sıradaki oyuncu, daha iyi atışla uyuşan %n kartı istemedi; seninkiyle uyuşanlardan ise {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>The next player has thrown away %n cards that go with the better discard; with yours, {other}.</source>
      <translation>
        <numerusform>Sıradaki, daha iyi karta uyan %n kart attı; seninkine uyan {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>The next player could meld your discard in %n ways, and the better one in {count}.</source>
      <translation>
        <numerusform>Sıradaki, attığınla %n türlü per yapabilir; daha iyisiyle {count}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>Your discard goes with %n tiles in your rack; the better one, with {count}.</source>
      <translation>
        <numerusform>Attığın taş ıstakandaki %n taşa uyuyor; daha iyisi {count} taşa.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>Your discard goes with %n cards in your hand; the better one, with {count}.</source>
      <translation>
        <numerusform>Attığın kart elindeki %n karta uyuyor; daha iyisi {count} karta.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/display.py"/>
      <source>Draw</source>
      <translation>Çek</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/display.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>total {total}</source>
      <translation>toplam {total}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/display.py"/>
      <source>us {total}</source>
      <translation>biz {total}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/display.py"/>
      <source>them {total}</source>
      <translation>onlar {total}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/display.py"/>
      <source>no points left</source>
      <translation>puanı kalmadı</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/display.py"/>
      <source>%n points left</source>
      <translation>
        <numerusform>%n puan kaldı</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/display.py"/>
      <source>we have %n left</source>
      <translation>
        <numerusform>bizde %n kaldı</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/display.py"/>
      <source>they have %n left</source>
      <translation>
        <numerusform>onlarda %n kaldı</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/drills.py"/>
      <source>Open this rack</source>
      <translation>Bu eli aç</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/drills.py"/>
      <source>You can open. Play the whole turn.</source>
      <translation>Açabilirsin. Sıranı sonuna kadar oyna.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/drills.py"/>
      <source>Finish this turn</source>
      <translation>Bu turda bit</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/drills.py"/>
      <source>You can finish now. Find the way.</source>
      <translation>Şimdi bitebilirsin. Yolunu bul.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/drills.py"/>
      <source>The safe discard</source>
      <translation>Güvenli atış</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/drills.py"/>
      <source>Discard, and mind what the next player wants.</source>
      <translation>At, ama sıradaki oyuncunun ne beklediğine dikkat et.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/drills.py"/>
      <source>The best discard</source>
      <translation>En iyi atış</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/drills.py"/>
      <source>One discard is clearly best. Find it.</source>
      <translation>Bir atış açıkça en iyisi. Onu bul.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/drills.py"/>
      <source>Take or draw</source>
      <translation>Al ya da çek</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/drills.py"/>
      <source>Is the discard worth taking?</source>
      <translation>Atılanı almaya değer mi?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/drills.py"/>
      <source>Knock or play on</source>
      <translation>Kapat ya da sürdür</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/drills.py"/>
      <source>You may knock. Should you?</source>
      <translation>Kapatabilirsin. Kapatmalı mısın?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/drills.py"/>
      <source>The first five cards</source>
      <translation>İlk beş kart</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/drills.py"/>
      <source>Place your first five cards.</source>
      <translation>İlk beş kartını yerleştir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/drills.py"/>
      <source>Two of three</source>
      <translation>Üç karttan ikisi</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/drills.py"/>
      <source>Place two cards, and let the third go.</source>
      <translation>İki kartı yerleştir, üçüncüyü bırak.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/drills.py"/>
      <source>Set this Fantasy</source>
      <translation>Bu Fanteziyi diz</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/drills.py"/>
      <source>Set the best board that these cards make.</source>
      <translation>Bu kartlarla en iyi dizilişi kur.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>Gave up the seat</source>
      <translation>Yerini bıraktı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>Removed</source>
      <translation>Çıkarıldı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>Give up your seat?</source>
      <translation>Yerini bırakıyor musun?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>The game goes on without you, and you cannot come back to it.</source>
      <translation>Oyun sensiz sürer ve ona geri dönemezsin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>No clock</source>
      <translation>Süresiz</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/sheets.py"/>
      <location filename="../../app/cardak/ui/screens/play/tournament_lobby.py"/>
      <source>Clock: {times}</source>
      <translation>Süre: {times}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>Hints for everybody</source>
      <translation>Herkese ipucu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <location filename="../../app/cardak/ui/table/hint_panel.py"/>
      <source>No hints</source>
      <translation>İpucu yok</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>No memory aids</source>
      <translation>Hafıza yardımı yok</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>That is not this table's code. Check it with the host.</source>
      <translation>Bu masanın kodu bu değil. Ev sahibine sor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>There have been too many wrong codes. Try again in a minute.</source>
      <translation>Çok fazla yanlış kod girildi. Bir dakika sonra yeniden dene.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>The host has another version of Çardak. You both need the same one.</source>
      <translation>Ev sahibinde Çardak'ın başka bir sürümü var. İkinizde de aynısı olmalı.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>This table plays a game or a house rule that your Çardak does not know yet. Update Çardak to join it.</source>
      <translation>Bu masada senin Çardak'ının henüz bilmediği bir oyun ya da masa kuralı oynanıyor. Katılmak için Çardak'ı güncelle.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>The table is full.</source>
      <translation>Masa dolu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>The table is full: its game has already begun.</source>
      <translation>Masa dolu: oyun çoktan başladı.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>The host has removed you from the table.</source>
      <translation>Ev sahibi seni masadan çıkardı.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>You have given up your seat.</source>
      <translation>Yerini bıraktın.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>You have taken your seat from another window.</source>
      <translation>Yerine başka bir pencereden oturdun.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>What is at {place} does not speak as Çardak does.</source>
      <translation>Şu adresten gelen yanıt Çardak'ın diline uymuyor: {place}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>This computer has called the host too often. Wait a moment.</source>
      <translation>Bu bilgisayar ev sahibini çok sık aradı. Biraz bekle.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>The host has closed the table.</source>
      <translation>Ev sahibi masayı kapattı.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>No table is open at {place}. Check the address, and that the host has pressed Host.</source>
      <translation>Şu adreste açık masa yok: {place}. Adresi ve ev sahibinin masayı açtığını kontrol et.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>No computer is called {place} on this network.</source>
      <translation>Bu ağda şu adda bir bilgisayar yok: {place}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>Nothing answers at {place}. Check that you are on the same network, and that the host's firewall lets Çardak in.</source>
      <translation>Şu adresten yanıt yok: {place}. Aynı ağda olduğunuzu ve ev sahibinin güvenlik duvarının Çardak'a izin verdiğini kontrol et.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>The link to the host broke off.</source>
      <translation>Ev sahibiyle bağlantı koptu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>The server where players meet does not answer. Check your internet connection, or choose other servers in Settings.</source>
      <translation>Oyuncuların buluştuğu sunucu yanıt vermiyor. İnternet bağlantını kontrol et ya da Ayarlar'dan başka sunucular seç.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>The server that carries the game does not answer. Try again later, or choose other servers in Settings.</source>
      <translation>Oyunu aktaran sunucu yanıt vermiyor. Sonra yeniden dene ya da Ayarlar'dan başka sunucular seç.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>A letter in this invitation is wrong. Check it with the host.</source>
      <translation>Bu davette bir harf yanlış. Ev sahibine sor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>No table waits for this invitation: it is used up or mistyped, or the host has left or uses other servers. Ask the host for a new one.</source>
      <translation>Bu daveti bekleyen bir masa yok: davet artık geçersiz ya da yanlış yazılmış, veya ev sahibi ayrılmış ya da başka sunucular kullanıyor. Yenisini iste.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>The part of Çardak that reaches the internet has stopped.</source>
      <translation>Çardak'ın internete bağlanan parçası durdu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>Not so fast: that line was not sent.</source>
      <translation>Biraz yavaş: o satır gönderilmedi.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>Your move reached the host too late.</source>
      <translation>Hamlen ev sahibine çok geç ulaştı.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>The host did not accept that move.</source>
      <translation>Ev sahibi bu hamleyi kabul etmedi.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/album.py"/>
      <source>In full bloom</source>
      <translation>Lale devri</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/album.py"/>
      <source>Go gin.</source>
      <translation>Gin yap.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/album.py"/>
      <source>The cat that waited</source>
      <translation>Pusudaki kedi</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/album.py"/>
      <source>Undercut a knock.</source>
      <translation>Kapatanı alt et.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/album.py"/>
      <source>Before the tea cools</source>
      <translation>Çay soğumadan</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/album.py"/>
      <source>Knock and win within three turns.</source>
      <translation>En çok üç turda kapat ve kazan.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/album.py"/>
      <source>A good squeeze</source>
      <translation>Limon gibi sıktın</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/album.py"/>
      <source>Win a hand that costs an opponent 50 points or more.</source>
      <translation>Rakibe en az 50 puana mal olan bir el kazan.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/album.py"/>
      <source>Safe harbour</source>
      <translation>Güvenli liman</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/album.py"/>
      <source>Lay off three cards in one hand.</source>
      <translation>Bir elde üç kart işle.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/album.py"/>
      <source>Fewest turns to a winning knock</source>
      <translation>En az turda kazanan kapatış</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/album.py"/>
      <source>Most cards laid off</source>
      <translation>En çok işlenen kart</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/display.py"/>
      <source>Laid off</source>
      <translation>İşlendi</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/display.py"/>
      <location filename="../../app/cardak/present/setups.py"/>
      <location filename="../../app/cardak/ui/games/gin/replay.py"/>
      <source>Stock</source>
      <comment>cards</comment>
      <translation>Deste</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/display.py"/>
      <location filename="../../app/cardak/present/tile_display.py"/>
      <source>Discard here</source>
      <translation>Buraya at</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/display.py"/>
      <location filename="../../app/cardak/present/gin/public.py"/>
      <location filename="../../app/cardak/present/setups.py"/>
      <location filename="../../app/cardak/ui/games/gin/replay.py"/>
      <source>Discard pile</source>
      <translation>Atılanlar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/display.py"/>
      <source>Knock here</source>
      <translation>Burada kapat</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/display.py"/>
      <location filename="../../app/cardak/ui/games/gin/replay.py"/>
      <source>Knock area</source>
      <translation>Kapatma yeri</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/gin/display.py"/>
      <location filename="../../app/cardak/ui/games/gin/replay.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/score_form.py"/>
      <source>%n cards</source>
      <translation>
        <numerusform>%n kart</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/display.py"/>
      <source>{deadwood} after the best discard</source>
      <translation>en iyi atışla {deadwood}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/display.py"/>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <location filename="../../app/cardak/ui/games/gin/setup.py"/>
      <source>To {target} points</source>
      <translation>{target} puana kadar</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/gin/display.py"/>
      <source>To %n penalty points</source>
      <translation>
        <numerusform>%n ceza puanına kadar</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/display.py"/>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <location filename="../../app/cardak/ui/games/gin/setup.py"/>
      <source>One hand</source>
      <translation>Tek el</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/display.py"/>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Pool: {amount}</source>
      <translation>Havuz: {amount}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/display.py"/>
      <source>Spades: the points are doubled</source>
      <translation>Maça: puanlar iki kat</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/drops.py"/>
      <location filename="../../app/cardak/present/gin/page.py"/>
      <location filename="../../app/cardak/present/gin/prompts.py"/>
      <location filename="../../app/cardak/ui/games/gin/controls.py"/>
      <location filename="../../app/cardak/ui/games/gin/sheets.py"/>
      <source>Knock</source>
      <translation>Eli kapat</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Common</source>
      <comment>rules</comment>
      <translation>Yaygın</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>The end of a hand</source>
      <translation>Elin sonu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>Bonuses</source>
      <translation>Bonuslar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>This is for two players only, and has no effect with more.</source>
      <translation>Yalnızca iki oyuncu içindir; daha kalabalık masada geçmez.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>This has no effect without classic scoring.</source>
      <translation>Klasik puanlama olmadan bunun etkisi yoktur.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>This has no effect without Big Gin.</source>
      <translation>Büyük Gin olmadan bunun etkisi yoktur.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>This has no effect while the knock limit is always 10.</source>
      <translation>Kapatma sınırı hep 10 iken bunun etkisi yoktur.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>This has no effect in Straight Gin.</source>
      <translation>Düz Ginde bunun etkisi yoktur.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>Plain Gin Rummy, classic sheet</source>
      <translation>Düz Gin Rummy, klasik yazboz</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>Classic Gin Rummy</source>
      <translation>Klasik Gin Rummy</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>Spades double</source>
      <translation>Maça iki kat</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>Plain Gin Rummy</source>
      <translation>Düz Gin Rummy</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>The knock limit is always 10, whatever the first card is.</source>
      <translation>İlk kart ne olursa olsun kapatma sınırı hep 10'dur.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>Classic scoring</source>
      <translation>Klasik puanlama</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>The winner of a hand scores the points, and the first to the target wins.</source>
      <translation>Puanı eli kazanan alır; hedefe ilk ulaşan oyunu kazanır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>First card offered</source>
      <translation>İlk kart sunulur</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>Each player in turn may take the first card or pass.</source>
      <translation>Herkes sırayla ilk kartı alabilir ya da pas diyebilir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>If the first card is a spade, the points of that hand are doubled.</source>
      <translation>İlk kart maçaysa o elin puanları ikiye katlanır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <source>Big Gin</source>
      <translation>Büyük Gin</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>If all your cards meld after the draw, go gin with no discard, for its own bonus.</source>
      <translation>Çektikten sonra bütün kartların per olursa kart atmadan gin yaparsın; bonusu ayrıdır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>Target</source>
      <translation>Hedef</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>A game runs to another total than the usual 100 or 150, from 50 to 500.</source>
      <translation>Oyun, olağan 100 ya da 150 yerine 50 ile 500 arasında başka bir toplama kadar sürer.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Usual</source>
      <comment>length</comment>
      <translation>Normal</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>A tie undercuts</source>
      <translation>Eşitlik alt eder</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>Equal deadwood wins for the defender.</source>
      <translation>Kalanlar eşitse kapatan kaybeder.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>An ace allows a knock</source>
      <translation>As ile kapatılabilir</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>An ace as the first card makes the knock limit 1, in place of gin only.</source>
      <translation>İlk kart as ise yalnız gin yerine kapatma sınırı 1 olur.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>Straight Gin</source>
      <translation>Düz Gin</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>Only gin ends a hand, whatever the first card is.</source>
      <translation>İlk kart ne olursa olsun el yalnızca ginle biter.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>No new stock</source>
      <translation>Yeni deste yok</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>The hand is void when two cards remain in the stock.</source>
      <translation>Destede iki kart kalınca el iptal olur.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>Gin bonus</source>
      <translation>Gin bonusu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>The points that gin adds to each defender's deadwood.</source>
      <translation>Ginin her rakibin kalanına eklediği puan.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>Undercut bonus</source>
      <translation>Alt etme bonusu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>The points that an undercut costs the knocker on top of the difference.</source>
      <translation>Alt edilen oyuncunun farkın üstüne yazdığı puan.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>Big Gin bonus</source>
      <translation>Büyük Gin bonusu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>The points that Big Gin adds to each defender's deadwood.</source>
      <translation>Büyük Ginin her rakibin kalanına eklediği puan.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>Bonus for a hand won</source>
      <translation>Kazanılan el bonusu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>The points that the final sheet of classic scoring adds for each hand won.</source>
      <translation>Klasik puanlamada oyun sonunda kazanılan her el için eklenen puan.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>Bonus for the game</source>
      <translation>Oyun bonusu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>The points for winning under classic scoring: double if the loser won no hand.</source>
      <translation>Klasik puanlamada oyunu kazanmanın puanı: kaybeden hiç el alamadıysa iki katı.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/labels.py"/>
      <source>Hands won</source>
      <translation>Kazanılan eller</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/labels.py"/>
      <source>Knocks</source>
      <translation>Kapatmalar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/labels.py"/>
      <source>Gins</source>
      <translation>Ginler</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/labels.py"/>
      <source>Undercuts</source>
      <translation>Alt etmeler</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/labels.py"/>
      <source>A missed gin</source>
      <translation>Kaçan gin</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/labels.py"/>
      <source>A missed knock</source>
      <translation>Kaçan kapatma</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/labels.py"/>
      <source>Knocking too early</source>
      <translation>Erken kapatmak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/labels.py"/>
      <source>You win</source>
      <comment>odds</comment>
      <translation>Sen kazanırsın</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/labels.py"/>
      <source>You go gin</source>
      <comment>odds</comment>
      <translation>Gin yaparsın</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/labels.py"/>
      <source>You are undercut</source>
      <comment>odds</comment>
      <translation>Alt edilirsin</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/labels.py"/>
      <source>Oklahoma Gin</source>
      <translation>Oklahoma Gin</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/labels.py"/>
      <source>2 to 4 players</source>
      <translation>2–4 oyuncu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/labels.py"/>
      <source>{name} wins</source>
      <comment>odds</comment>
      <translation>{name} kazanır</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/moments.py"/>
      <source>You knock with deadwood {deadwood}.</source>
      <translation>{deadwood} kalanla kapatıyorsun.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/moments.py"/>
      <source>{name} knocks with deadwood {deadwood}.</source>
      <translation>{name} {deadwood} kalanla kapatıyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/moments.py"/>
      <source>You lay off the {card}.</source>
      <translation>{card:Acc} işliyorsun.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/moments.py"/>
      <source>{name} lays off the {card}.</source>
      <translation>{name} {card:acc} işliyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/page.py"/>
      <location filename="../../app/cardak/present/pineapple/page.py"/>
      <location filename="../../app/cardak/ui/games/gin/controls.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/controls.py"/>
      <source>By suit</source>
      <translation>Renge göre</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/page.py"/>
      <location filename="../../app/cardak/present/pineapple/page.py"/>
      <location filename="../../app/cardak/ui/games/gin/controls.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/controls.py"/>
      <source>By rank</source>
      <translation>Sayıya göre</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/page.py"/>
      <location filename="../../app/cardak/ui/games/gin/controls.py"/>
      <source>By melds</source>
      <translation>Per diz</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/page.py"/>
      <location filename="../../app/cardak/ui/games/gin/hand_view.py"/>
      <location filename="../../app/cardak/ui/games/gin/help.py"/>
      <source>Your hand</source>
      <translation>Elin</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/page.py"/>
      <location filename="../../app/cardak/ui/games/gin/controls.py"/>
      <location filename="../../app/cardak/ui/games/gin/seen.py"/>
      <location filename="../../app/cardak/ui/games/gin/table.py"/>
      <source>Seen cards</source>
      <translation>Çıkan kartlar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/page.py"/>
      <location filename="../../app/cardak/present/pineapple/page.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/table.py"/>
      <source>Next hand</source>
      <translation>Sonraki el</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/page.py"/>
      <location filename="../../app/cardak/ui/games/gin/seen.py"/>
      <source>Discards so far</source>
      <translation>Atılan kartlar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/page.py"/>
      <location filename="../../app/cardak/ui/games/gin/seen.py"/>
      <source>{name} holds</source>
      <translation>Elindekiler: {name}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/page.py"/>
      <location filename="../../app/cardak/present/page/rack_table.py"/>
      <location filename="../../app/cardak/ui/views/seen.py"/>
      <source>none yet</source>
      <translation>henüz yok</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/page.py"/>
      <location filename="../../app/cardak/ui/games/gin/seen.py"/>
      <source>A dimmed card has been taken or shuffled into a new stock.</source>
      <translation>Soluk kartlar alındı ya da yeni desteye karıldı.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/prompts.py"/>
      <location filename="../../app/cardak/present/gin/turns.py"/>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <source>Big Gin!</source>
      <translation>Büyük Gin!</translation>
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
      <translation>Önce kart çek, bunun ipucu olmaz. Kartını alınca yine sor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/prompts.py"/>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>You have gin. Knock!</source>
      <translation>Elin gin. Kapat!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/prompts.py"/>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>The hand is over.</source>
      <translation>El bitti.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/prompts.py"/>
      <source>{name} is playing. You may arrange your cards.</source>
      <translation>{name} oynuyor. Kartlarını dizebilirsin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/prompts.py"/>
      <source>Your turn: draw from the stock.</source>
      <comment>cards</comment>
      <translation>Sıra sende: desteden çek.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/prompts.py"/>
      <source>Your turn: take the {card}, or pass.</source>
      <translation>Sıra sende: yerdeki {card:acc} al ya da pas de.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/prompts.py"/>
      <source>Your turn: draw from the stock, or take the {card}.</source>
      <translation>Sıra sende: desteden çek ya da yerdeki {card:acc} al.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/prompts.py"/>
      <source>Discard the {card}, and your deadwood is {deadwood}.</source>
      <translation>{card:Acc} atarsan elinde {deadwood} kalır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/prompts.py"/>
      <source>Discard the {card}, and your deadwood is {deadwood}: you may knock.</source>
      <translation>{card:Acc} atarsan elinde {deadwood} kalır: kapatabilirsin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/prompts.py"/>
      <source>Click a glowing place to play the card, or an arrow to move it.</source>
      <translation>Oynamak için parlayan bir yere, taşımak için bir oka tıkla.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/prompts.py"/>
      <source>You have gin! Knock to win the hand.</source>
      <translation>Gin oldun! Kapat, el senin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/prompts.py"/>
      <source>You may knock: put a card in the knock area. Or discard and play on.</source>
      <translation>Kapatabilirsin: kapatma yerine bir kart koy. Ya da atıp devam et.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/prompts.py"/>
      <source>Discard a card: drag it to the pile, or tap it.</source>
      <translation>Bir kart at: yere sürükle ya da dokunup seç.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/prompts.py"/>
      <source>Discard a card: drag it to the pile, or double-click it.</source>
      <translation>Bir kart at: yere sürükle ya da çift tıkla.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/public.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/views.py"/>
      <location filename="../../app/cardak/ui/views/piles.py"/>
      <source>Stock</source>
      <translation>Deste</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/questions.py"/>
      <source>You knock, and the {card} is your discard. Other melds may take fewer lay-offs.</source>
      <translation>{card:Acc} atıp kapatıyorsun. Başka perlere daha az kart işlenebilir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/questions.py"/>
      <source>Which melds will you show?</source>
      <translation>Hangi perleri açacaksın?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/questions.py"/>
      <source>You have Big Gin</source>
      <translation>Elin Büyük Gin</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/questions.py"/>
      <source>All your cards meld, so you need no discard.</source>
      <translation>Bütün kartların per oluyor; kart atmana gerek yok.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/questions.py"/>
      <source>Knock with the {card}, and all your other cards meld.</source>
      <translation>{card:Ins} kapatırsan diğer bütün kartların per oluyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/questions.py"/>
      <source>You have gin</source>
      <translation>Elin gin</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/questions.py"/>
      <source>Knock anyway</source>
      <translation>Yine de kapat</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/questions.py"/>
      <source>Go gin</source>
      <translation>Gin yap</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/questions.py"/>
      <source>Prize: {amount}</source>
      <translation>Ödül: {amount}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/questions.py"/>
      <source>These are penalty points: the fewest win.</source>
      <translation>Bunlar ceza puanı: en az yazan kazanır.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/gin/questions.py"/>
      <source>%n hands won</source>
      <translation>
        <numerusform>%n el kazandı</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/gin/questions.py"/>
      <source>%n points</source>
      <translation>
        <numerusform>%n puan</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/questions.py"/>
      <source>+{points} for hands won</source>
      <translation>kazanılan eller için +{points}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/questions.py"/>
      <source>+{points} for the game</source>
      <translation>oyun için +{points}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/turns.py"/>
      <source>{name} draws from the stock.</source>
      <comment>cards</comment>
      <translation>{name} desteden çekti.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/turns.py"/>
      <source>{name} takes the {card}.</source>
      <translation>{name} {card:acc} aldı.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/turns.py"/>
      <source>{name} discards the {card}.</source>
      <translation>{name} {card:acc} attı.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/turns.py"/>
      <source>{name} knocks.</source>
      <translation>{name} eli kapattı.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/turns.py"/>
      <source>You draw from the stock.</source>
      <comment>cards</comment>
      <translation>Desteden çektin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/turns.py"/>
      <source>You knock.</source>
      <translation>Eli kapattın.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/turns.py"/>
      <source>draw from the stock</source>
      <comment>cards</comment>
      <translation>desteden çek</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/turns.py"/>
      <source>knock, discarding {piece}</source>
      <translation>{piece:acc} atıp kapat</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Set</source>
      <comment>cards</comment>
      <translation>Grup</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Run</source>
      <comment>cards</comment>
      <translation>Seri</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Knock at {limit}</source>
      <translation>Sınır: {limit}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Gin only</source>
      <translation>Yalnız gin</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Deadwood {deadwood} · knock at {limit}</source>
      <translation>Kalan {deadwood} · sınır {limit}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Deadwood {deadwood} · Gin only</source>
      <translation>Kalan {deadwood} · yalnız gin</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Discards the {card}.</source>
      <translation>{card:Acc} attı.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Knocks.</source>
      <translation>Kapattı.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Takes the {card}.</source>
      <translation>{card:Acc} aldı.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Passes.</source>
      <translation>Pas dedi.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Draws from the stock.</source>
      <translation>Desteden çekti.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>It is not your turn yet.</source>
      <translation>Sıra henüz sende değil.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Draw or take a card first.</source>
      <translation>Önce desteden çek ya da yerden al.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>You have your card for this turn. Now discard or knock.</source>
      <translation>Bu tur kartını aldın. Şimdi at ya da kapat.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>The first card is on offer: take it or pass.</source>
      <translation>İlk kart sana sunuluyor: al ya da pas de.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Everyone has passed this card, so draw from the stock.</source>
      <translation>Bu karta herkes pas dedi; desteden çek.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Only the first card of a hand can be passed, and only once.</source>
      <translation>Yalnızca elin ilk kartına, o da bir kez pas denir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>The {card} is not in your hand.</source>
      <translation>Elinde {card} yok.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>The {card} was just taken, so it cannot go back in this turn.</source>
      <translation>{card:Acc} yeni aldın; aynı turda geri atamazsın.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Those cards are neither a set nor a run.</source>
      <translation>Bu kartlar ne grup ne de seri.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>The {card} can serve in one meld only.</source>
      <translation>{card:Nom} yalnızca bir pere girebilir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>That knock misses by {miss}: your deadwood would be {deadwood}, and the limit is {limit}.</source>
      <translation>Kapatmak için {miss} fazla: elinde {deadwood} kalıyor, sınır {limit}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>This hand is gin only, and that knock misses by {miss}.</source>
      <translation>Bu el yalnız ginle biter; elinde {miss} kalıyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Big Gin needs every card in a meld, and you miss by {miss}.</source>
      <translation>Büyük Gin için bütün kartlar per olmalı; elinde {miss} kalıyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>That move needs a house rule which is off in this game.</source>
      <translation>Bu hamle, bu oyunda kapalı olan bir masa kuralı gerektiriyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Draw from the stock: everyone has passed the first card.</source>
      <translation>Desteden çek: ilk karta herkes pas dedi.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Draw from the stock. The {card} does too little for you.</source>
      <translation>Desteden çek. Yerdeki {card} pek işine yaramaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Pass. The {card} does too little for you.</source>
      <translation>Pas de. Yerdeki {card} pek işine yaramaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Take the {card}. Then you can knock with deadwood {deadwood}.</source>
      <translation>{card:Acc} al: sonra {deadwood} kalanla kapatabilirsin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Take the {card}: it goes into a meld.</source>
      <translation>{card:Acc} al: pere giriyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Take the {card}. It makes no meld yet, but beats a blind draw.</source>
      <translation>{card:Acc} al. Henüz per yapmıyor ama kapalı çekmekten iyi.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Knock now. Your deadwood is {deadwood}, and the limit is {limit}.</source>
      <translation>Şimdi kapat. Kalanın {deadwood}, sınır {limit}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Discard the {card}. You could knock with deadwood {deadwood}, but waiting promises more.</source>
      <translation>{card:Acc} at. {deadwood} kalanla kapatabilirsin ama beklemek daha iyi.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Discard the {card}. It counts {points}, and no loose card counts more.</source>
      <translation>{card:Acc} at: {points} sayıyor, boşta daha büyüğü yok.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Discard the {card}: the next player is less likely to want it.</source>
      <translation>{card:Acc} at. Sıradakinin işine pek yaramaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Discard the {card}: played on many times, the hand went best without it.</source>
      <translation>{card:Acc} at. Eli defalarca oynadım; en iyisi onsuz gitti.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Discard the {card}: then %n unseen cards would let you knock. Discarding the {other} leaves {fewer}.</source>
      <translation>
        <numerusform>{card:Acc} at. O zaman kapatmanı sağlayacak %n kart var. {other:Acc} atarsan {fewer}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Discard the {card}: then %n unseen cards would go into your melds. Discarding the {other} leaves {fewer}.</source>
      <translation>
        <numerusform>{card:Acc} at. O zaman perlerine girecek %n kart var. {other:Acc} atarsan {fewer}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>A void hand</source>
      <translation>El iptal</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>The knock wins</source>
      <translation>Kapatan kazandı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>Undercut!</source>
      <translation>Kapatan alt edildi!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Nothing can be laid off after gin.</source>
      <translation>Ginden sonra kart işlenmez.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>No defender could undercut.</source>
      <translation>Kimse kapatanın altına inemedi.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>The knocker pays for a knock that failed.</source>
      <translation>Kapatan, tutmayan hamlesinin bedelini öder.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>You win the hand.</source>
      <translation>Eli sen kazandın.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>{name} wins the hand.</source>
      <translation>Eli {name} kazandı.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <location filename="../../app/cardak/ui/screens/daily/results.py"/>
      <source>Penalty points</source>
      <translation>Ceza puanları</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>penalty {total}</source>
      <translation>ceza {total}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Only two cards remain in the stock, so nothing is written.</source>
      <translation>Destede yalnızca iki kart kaldı; puan yazılmaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>The third new stock has run out, so nothing is written.</source>
      <translation>Üçüncü yeni deste de tükendi; puan yazılmaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>The hand has gone on too long, so nothing is written.</source>
      <translation>El fazla uzadı; puan yazılmaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>void hand</source>
      <translation>el iptal</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <location filename="../../app/cardak/ui/games/gin/replay.py"/>
      <source>Deadwood {deadwood}</source>
      <translation>Kalan {deadwood}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Undercuts with deadwood {deadwood}.</source>
      <translation>{deadwood} kalanla alt etti.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Knocks with deadwood {deadwood}.</source>
      <translation>{deadwood} kalanla kapattı.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Deadwood {own} − the winner's {least} = {sum}</source>
      <translation>Kalan {own} − kazananınki {least} = {sum}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Deadwood {own} + {bonus} for gin = {sum}</source>
      <translation>Kalan {own} + gin için {bonus} = {sum}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Deadwood {own} − the winner's {least} + {bonus} for the undercut = {sum}</source>
      <translation>Kalan {own} − kazananınki {least} + alt edilme {bonus} = {sum}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>{sum}, doubled for spades: {total}</source>
      <translation>{sum}, maçadan iki kat: {total}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/grades.py"/>
      <source>Good</source>
      <comment>grade</comment>
      <translation>İyi</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/grades.py"/>
      <source>Inaccuracy</source>
      <translation>Küçük hata</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/grades.py"/>
      <source>Mistake</source>
      <translation>Hata</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/grades.py"/>
      <source>Blunder</source>
      <translation>Büyük hata</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/grades.py"/>
      <source>Taking, where the stock was better</source>
      <translation>Çekmek daha iyiyken almak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/grades.py"/>
      <source>Leaving a useful discard</source>
      <translation>İşe yarayanı yerde bırakmak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/grades.py"/>
      <source>Giving up good draws</source>
      <translation>İyi ihtimallerden vazgeçmek</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/grades.py"/>
      <source>Holding on to points</source>
      <translation>Elde sayı tutmak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/grades.py"/>
      <source>Feeding the next player</source>
      <translation>Sıradakini beslemek</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/grades.py"/>
      <source>The wrong discard</source>
      <translation>Yanlış atış</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/house_rules.py"/>
      <location filename="../../app/cardak/ui/forms/rules/sharing.py"/>
      <source>Default rules</source>
      <translation>Standart kurallar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/house_rules.py"/>
      <source>{count} more</source>
      <translation>{count} tane daha</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/house_rules.py"/>
      <source>Everything else is played by the default rules.</source>
      <translation>Geri kalan her şey standart kurallarla oynanır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/house_rules.py"/>
      <source>This table plays by the default rules.</source>
      <translation>Bu masada standart kurallarla oynanıyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/internet.py"/>
      <source>The game goes through the servers that you have chosen ({names}).</source>
      <translation>Oyun, seçtiğin sunuculardan geçer ({names}).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/internet.py"/>
      <source>The game goes through your chosen server and a public one of the Magic Wormhole project ({names}).</source>
      <translation>Oyun, seçtiğin sunucudan ve Magic Wormhole projesinin herkese açık bir sunucusundan geçer ({names}).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/internet.py"/>
      <source>The game goes through the public servers of the Magic Wormhole project ({names}).</source>
      <translation>Oyun, Magic Wormhole projesinin herkese açık sunucularından geçer ({names}).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/internet.py"/>
      <source>It is encrypted from end to end: they see your IP address, but no name, move or chat.</source>
      <translation>Uçtan uca şifrelidir: sunucular IP adresini görür, ama adları, hamleleri ve sohbeti göremez.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/internet.py"/>
      <source>“{text}” does not name a server. It should look like {example}.</source>
      <translation>“{text}” bir sunucu adresi değil. Şöyle olmalı: {example}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/keepsakes.py"/>
      <source>A new cloth: {name}</source>
      <translation>Yeni çuha: {name}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/keepsakes.py"/>
      <source>A new tile set: {name}</source>
      <translation>Yeni taş takımı: {name}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/keepsakes.py"/>
      <source>A new view: {name}</source>
      <translation>Yeni manzara: {name}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/keepsakes.py"/>
      <source>Green</source>
      <comment>cloth</comment>
      <translation>Yeşil</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/keepsakes.py"/>
      <source>Blue</source>
      <comment>cloth</comment>
      <translation>Mavi</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/keepsakes.py"/>
      <source>Wine</source>
      <comment>cloth</comment>
      <translation>Bordo</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/keepsakes.py"/>
      <source>Slate</source>
      <comment>cloth</comment>
      <translation>Füme</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/keepsakes.py"/>
      <source>Vineyard</source>
      <translation>Bağ</translation>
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
      <translation>Gece göğü</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/keepsakes.py"/>
      <source>Ivory</source>
      <translation>Fildişi</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/keepsakes.py"/>
      <source>Boxwood</source>
      <translation>Şimşir</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/keepsakes.py"/>
      <source>Porcelain</source>
      <translation>Çini</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/keepsakes.py"/>
      <source>Mother-of-pearl</source>
      <translation>Sedef</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/keepsakes.py"/>
      <source>Dusk</source>
      <translation>Alacakaranlık</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/keepsakes.py"/>
      <source>Clear morning</source>
      <translation>Berrak sabah</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/keepsakes.py"/>
      <source>Harvest moon</source>
      <translation>Hasat mehtabı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/keepsakes.py"/>
      <source>Shooting stars</source>
      <translation>Kayan yıldızlar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/labels.py"/>
      <location filename="../../app/cardak/present/progress.py"/>
      <source>Deal {number}</source>
      <translation>{number}. el</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/labels.py"/>
      <source>Time ran out, so your last turn was played for you.</source>
      <translation>Süren doldu, son sıran senin yerine oynandı.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/labels.py"/>
      <source>{name} finishes</source>
      <comment>odds</comment>
      <translation>{name} bitirir</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>Easy division</source>
      <translation>Kolay küme</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>Medium division</source>
      <translation>Orta küme</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>Hard division</source>
      <translation>Zor küme</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>Master division</source>
      <translation>Ustalar kümesi</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>Five short evenings a season, and four divisions to climb.</source>
      <translation>Her sezon beş kısa akşam, tırmanacak dört küme.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/league.py"/>
      <source>{place} after %n evenings</source>
      <translation>
        <numerusform>%n akşam sonunda {place}</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>The last evening</source>
      <translation>Son akşam</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <location filename="../../app/cardak/ui/screens/campaign/evenings.py"/>
      <source>Evening {number} of {count}</source>
      <translation>Akşam {number}/{count}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/league.py"/>
      <source>%n league points</source>
      <translation>
        <numerusform>%n lig puanı</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>Champion of the village!</source>
      <translation>Köyün şampiyonu!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>Promoted!</source>
      <translation>Üst kümeye çıktın!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>Down one division</source>
      <translation>Küme düştün</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>You stay in this division</source>
      <translation>Bu kümede kalıyorsun</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>On equal points, whoever did better more recently is ahead.</source>
      <translation>Puanlar eşitse son akşamlarda daha iyi olan öndedir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>As it stands, you go up.</source>
      <translation>Böyle biterse üst kümeye çıkarsın.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>As it stands, you go down.</source>
      <translation>Böyle biterse küme düşersin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>As it stands, the title is yours.</source>
      <translation>Böyle biterse şampiyonsun.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>You are level with the place that counts.</source>
      <translation>Hedefteki sırayla puanın eşit.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/league.py"/>
      <source>You are %n points from promotion.</source>
      <translation>
        <numerusform>Üst kümeye %n puan uzaktasın.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/league.py"/>
      <source>You are %n points behind the leader.</source>
      <translation>
        <numerusform>Liderin %n puan gerisindesin.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>The first of the seven is champion of the village.</source>
      <translation>Yedi kişinin birincisi köyün şampiyonu olur.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>The first two of the seven go up a division.</source>
      <translation>Yedi kişiden ilk ikisi üst kümeye çıkar.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>Your rating is above this division, so the first three go up.</source>
      <translation>Reytingin bu kümenin üstünde; ilk üç üst kümeye çıkar.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>Your rating matches this division, so only the winner goes up.</source>
      <translation>Reytingin bu kümeye denk; yalnız birinci üst kümeye çıkar.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>Your rating is below this division, so only the winner goes up.</source>
      <translation>Reytingin bu kümenin altında; yalnız birinci üst kümeye çıkar.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>You won {amount} in your last game.</source>
      <translation>Son oyununda {amount} kazandın.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>You lost {amount} in your last game.</source>
      <translation>Son oyununda {amount} kaybettin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>That emptied the purse, so the house has refilled it for the lowest table.</source>
      <translation>Kese boşaldı; en küçük masaya yetecek kadarı müesseseden.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>Your last game for kush came out even.</source>
      <translation>Son oyunun başa baş bitti.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/lineup.py"/>
      <location filename="../../app/cardak/ui/forms/lineup.py"/>
      <source>Anyone</source>
      <translation>Fark etmez</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/lineup.py"/>
      <source>Whoever drops in this evening.</source>
      <translation>Bu akşam kim uğrarsa.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/lineup.py"/>
      <source>Opponent {number}</source>
      <translation>{number}. rakip</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/lineup.py"/>
      <location filename="../../app/cardak/ui/games/common/setup.py"/>
      <source>Opponent</source>
      <translation>Rakip</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/lineup.py"/>
      <source>Partner</source>
      <translation>Eşin</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/moments.py"/>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>{name} finishes</source>
      <translation>{name} bitti</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/moments.py"/>
      <source>From the hand, with the okey!</source>
      <translation>Elden, hem de okeyle!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/moments.py"/>
      <source>From the hand!</source>
      <translation>Elden bitiş!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/moments.py"/>
      <source>With the okey!</source>
      <translation>Okey atıldı!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/moments.py"/>
      <source>Victory!</source>
      <translation>Zafer!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/moments.py"/>
      <source>Your new rank</source>
      <translation>Yeni unvanın</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/album.py"/>
      <source>The key to the table</source>
      <translation>Masanın anahtarı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/album.py"/>
      <source>The blue bead</source>
      <translation>Nazar boncuğu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/album.py"/>
      <source>A hidden pearl</source>
      <translation>Saklı inci</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/album.py"/>
      <source>Finish from the hand.</source>
      <translation>Elden bit.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/album.py"/>
      <source>Cherry earrings</source>
      <translation>Kiraz küpe</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/album.py"/>
      <source>A full jar</source>
      <translation>Dolu kavanoz</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/album.py"/>
      <source>Open with 150 points or more.</source>
      <translation>En az 150 sayıyla aç.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/album.py"/>
      <source>To the gram</source>
      <translation>Gramı gramına</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/album.py"/>
      <source>Open with exactly 101 points.</source>
      <translation>Tam 101 sayıyla aç.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/album.py"/>
      <source>A thousand seeds</source>
      <translation>Bin tane</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/album.py"/>
      <source>Finish with two doublings at once.</source>
      <translation>Aynı anda iki katlamayla bit.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/album.py"/>
      <source>Highest opening</source>
      <translation>En yüksek açış</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/album.py"/>
      <source>Most pairs in an opening</source>
      <translation>En çok çiftle açış</translation>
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
        <numerusform>%n taş</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/display.py"/>
      <source>Take at a risk</source>
      <translation>Al (riskli)</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/drops.py"/>
      <source>To lay a meld, drag it here by the mark beneath it.</source>
      <translation>Bir peri indirmek için altındaki işaretten tutup buraya sürükle.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/drops.py"/>
      <location filename="../../app/cardak/present/okey/questions.py"/>
      <source>Swap for the okey</source>
      <translation>Okeyle değiştir</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/drops.py"/>
      <source>Add as the {tile}</source>
      <translation>{tile} olarak işle</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/drops.py"/>
      <source>Lay this meld</source>
      <translation>Bu peri indir</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/drops.py"/>
      <source>Open with the melds on your rack</source>
      <translation>Istakandaki perlerle aç</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Opening</source>
      <comment>rules</comment>
      <translation>El açma</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <location filename="../../app/cardak/present/setups.py"/>
      <location filename="../../app/cardak/ui/games/okey/replay.py"/>
      <location filename="../../app/cardak/ui/games/okey/views.py"/>
      <source>Melds on the table</source>
      <translation>Masadaki perler</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>The end of a deal</source>
      <translation>Elin sonu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>This has no effect while swaps are off.</source>
      <translation>Okey değişimi kapalıyken bunun etkisi yoktur.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Coffee-house 101</source>
      <translation>Kahvehane usulü 101</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Rising threshold</source>
      <translation>Katlamalı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Rising threshold with partners</source>
      <translation>Eşli katlamalı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Opposite seats add their scores. Each opens alone, and the finisher's partner writes only their discard penalties.</source>
      <translation>Karşılıklı oturanların puanları toplanır. Herkes kendi elini açar; bitenin eşi yalnızca attığı taşların cezasını yazar.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>An opening must beat the deal's highest by one point, or by one pair. With partners, only the opponents' openings count.</source>
      <translation>Açan, o elin en yüksek açılışını bir puan ya da bir çift geçmelidir. Eşli oyunda yalnızca rakiplerin açılışı sayılır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Add on the opening turn</source>
      <translation>Açar açmaz işleme</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>You may add and swap in the very turn in which you open.</source>
      <translation>El açtığın turda da işleyebilir ve okey değiştirebilirsin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Pairs for all</source>
      <translation>Çift işleme</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Once someone has opened with pairs, every opened player may lay pairs.</source>
      <translation>Biri çift açtıktan sonra, el açmış herkes çift indirebilir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Group swap needs both colours</source>
      <translation>Grupta iki renk de gerekir</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>An okey leaves a group only when the group is then complete with four colours.</source>
      <translation>Okey gruptan ancak grup dört renkle tamamlanıyorsa alınır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Show the indicator</source>
      <translation>Gösterge gösterme</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Showing the indicator's twin on your first turn takes 101 off your score.</source>
      <translation>İlk sıranda göstergenin eşini gösterirsen puanından 101 düşülür.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/setup.py"/>
      <location filename="../../app/cardak/ui/games/gin/setup.py"/>
      <location filename="../../app/cardak/ui/games/okey/setup.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/setup.py"/>
      <source>Length</source>
      <translation>Uzunluk</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>A game has another number of deals than the usual 1, 3, 5 or 11.</source>
      <translation>Oyun, olağan 1, 3, 5 ya da 11 yerine başka sayıda el sürer.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Threshold</source>
      <translation>Baraj</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>The sum that an opening with runs and groups needs. Penalties stay as they are.</source>
      <translation>Seri ve gruplarla açmak için gereken toplam. Cezalar değişmez.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Finish below the threshold</source>
      <translation>Barajın altında bitme</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Who lays 21 tiles at once in runs and groups finishes, whatever their sum.</source>
      <translation>21 taşı seri ve gruplarla bir kerede indiren, toplamı ne olursa olsun biter.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Take to open with pairs</source>
      <translation>Çift açmak için yandan alma</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>A discard may also be taken to open with pairs. A feeding penalty is then twenty times its number.</source>
      <translation>Atılan taş çift açmak için de alınabilir. Taş verme cezası o zaman sayısının yirmi katıdır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Penalty for an unused take</source>
      <translation>Alıp kullanmama cezası</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Any discard may be taken, but returning it unused costs 101.</source>
      <translation>Atılan her taş alınabilir, ama kullanmadan geri bırakmanın cezası 101.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Feeding penalty</source>
      <translation>Taş verme cezası</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>If your discard is taken for an opening, you write ten times its number.</source>
      <translation>Attığın taşla el açılırsa, taşın sayısının on katını yazarsın.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Free</source>
      <comment>swaps</comment>
      <translation>Serbest</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Use at once</source>
      <translation>Hemen kullan</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Off</source>
      <comment>swaps</comment>
      <translation>Kapalı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>An okey that you swap off the table may stay on your rack.</source>
      <translation>Masadan aldığın okey ıstakanda kalabilir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>An okey that you swap off the table must go back on it in that turn.</source>
      <translation>Masadan aldığın okey aynı turda masaya dönmelidir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>An okey on the table stays there: nobody may swap a tile for it.</source>
      <translation>Masadaki okey yerinde kalır: kimse taş koyup onu alamaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>A 1 may follow the 13 at the end of a run, and counts 14 there.</source>
      <translation>Serinin sonunda 13'ten sonra 1 gelebilir ve orada 14 sayılır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Swaps</source>
      <translation>Okey değişimi</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>An okey on the table is swapped freely, only to be used at once, or never.</source>
      <translation>Masadaki okey serbestçe alınır, yalnızca hemen kullanmak için alınır ya da hiç alınmaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Two tiles a side</source>
      <translation>Bir uca iki taş</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>At most two tiles are added to one end of a run in a turn.</source>
      <translation>Bir turda serinin bir ucuna en çok iki taş işlenir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Pairs cannot add</source>
      <translation>Çift açan işleyemez</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Who opened with pairs may not add to runs and groups.</source>
      <translation>Çift açan, serilere ve gruplara taş işleyemez.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Empty stock voids the deal</source>
      <translation>Taş biterse el iptal</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>When the stock runs out, nothing is written and the tiles are dealt again.</source>
      <translation>Ortada taş kalmayınca hiçbir şey yazılmaz ve taşlar yeniden dağıtılır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Any one-turn finish doubles</source>
      <translation>Tek turda her bitiş elden</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Opening and finishing in one turn doubles the scores, even if others have opened.</source>
      <translation>Aynı turda açıp bitmek, başkaları açmış olsa da puanları ikiye katlar.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>A held okey is a flat 101</source>
      <translation>Elde kalan okey sabit 101</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>An okey left with an opened player adds 101, which is never doubled.</source>
      <translation>Açmış oyuncunun elinde kalan okey 101 ekler; bu hiç katlanmaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Not opening is capped</source>
      <translation>Açmama cezası sınırlı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Who did not open writes 404 at most, before discard penalties.</source>
      <translation>Açmayan, taş atma cezaları dışında en çok 404 yazar.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/labels.py"/>
      <source>Deals opened</source>
      <translation>Açılan eller</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/labels.py"/>
      <source>Opened with pairs</source>
      <translation>Çiftten açılanlar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/labels.py"/>
      <source>Penalised discards</source>
      <translation>Cezalı atışlar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/labels.py"/>
      <source>A discard that cost 101</source>
      <translation>101 yazdıran atış</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/labels.py"/>
      <source>Not showing the indicator's twin</source>
      <translation>Göstergenin eşini göstermemek</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/labels.py"/>
      <source>A missed finish</source>
      <translation>Kaçan bitiş</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/labels.py"/>
      <source>A missed opening</source>
      <translation>Kaçan açış</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/labels.py"/>
      <source>Opening too early</source>
      <translation>Erken açmak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/labels.py"/>
      <source>Poor use of an okey</source>
      <translation>Okeyi kötü kullanmak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/labels.py"/>
      <source>Laying the wrong tiles</source>
      <translation>Yanlış taşları indirmek</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/labels.py"/>
      <source>You open</source>
      <comment>odds</comment>
      <translation>Sen açarsın</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/labels.py"/>
      <source>101 Okey</source>
      <translation>101 Okey</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/labels.py"/>
      <source>4 players</source>
      <translation>4 oyuncu</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/moments.py"/>
      <source>With %n pairs</source>
      <translation>
        <numerusform>%n çiftle</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/moments.py"/>
      <source>With %n points</source>
      <translation>
        <numerusform>%n sayıyla</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/moments.py"/>
      <source>You open!</source>
      <translation>Elini açtın!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/moments.py"/>
      <source>{name} writes {points}.</source>
      <translation>{name} {points} yazıyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/moments.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>A void deal</source>
      <translation>El iptal</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/moments.py"/>
      <source>The stock has run out, so nothing is written.</source>
      <translation>Ortada taş kalmadı, bu yüzden hiçbir şey yazılmaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/moments.py"/>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>All four opened with pairs, so nothing is written.</source>
      <translation>Dördü de çiftten açtı; puan yazılmaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/moments.py"/>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Nobody finished. Everyone writes what is left.</source>
      <translation>Biten olmadı. Herkes elinde kalanı yazar.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/moments.py"/>
      <source>Your team writes {ours}, the other {theirs}.</source>
      <translation>Senin takımın {ours}, öteki takım {theirs} yazıyor.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/page.py"/>
      <source>%n points in hand</source>
      <translation>
        <numerusform>Elde %n puan</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/page.py"/>
      <location filename="../../app/cardak/ui/games/okey/actions.py"/>
      <location filename="../../app/cardak/ui/games/okey/pointing.py"/>
      <source>That discard is penalised</source>
      <translation>Bu taşı atmak cezalı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/page.py"/>
      <location filename="../../app/cardak/ui/games/okey/controls.py"/>
      <source>Add all</source>
      <translation>Hepsini işle</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/page.py"/>
      <location filename="../../app/cardak/ui/games/okey/controls.py"/>
      <source>Undo</source>
      <translation>Geri al</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/page.py"/>
      <location filename="../../app/cardak/ui/games/okey/actions.py"/>
      <source>You have no new meld to lay.</source>
      <translation>İndirecek yeni perin yok.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Draw first: that needs no hint. Ask me again when you have your tile.</source>
      <translation>Önce taş çek, bunun ipucu olmaz. Taşını alınca yine sor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Lay the marked melds</source>
      <translation>İşaretli perleri indir</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Open with the marked melds</source>
      <translation>İşaretli perlerle aç</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <location filename="../../app/cardak/present/okey/questions.py"/>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>%n pairs</source>
      <translation>
        <numerusform>%n çift</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Lay   {total}</source>
      <translation>İndir   {total}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Lay</source>
      <translation>İndir</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Open   {total}</source>
      <translation>El aç   {total}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>You hold the indicator's twin: show it in this turn for −101.</source>
      <translation>Göstergenin eşi sende: bu sırada göster, −101 yazılsın.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Draw, or take the {tile}. A take that you cannot use costs 101.</source>
      <translation>Çek ya da yandaki {tile:acc} al. Kullanamazsan cezası 101.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Your turn: draw from the stock.</source>
      <translation>Sıra sende: ortadan çek.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>You can finish in this turn!</source>
      <translation>Bu turda bitebilirsin!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Put the {tile} on the table, or return it.</source>
      <translation>Aldığın {tile:acc} masaya koy ya da geri bırak.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Put the okey on the table, or undo the swap.</source>
      <translation>Okeyi masaya koy ya da değişimi geri al.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>You can open! Then discard a tile.</source>
      <translation>El açabilirsin! Sonra bir taş at.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Lay or add what you like, then discard a tile.</source>
      <translation>İstediğini indir ya da işle, sonra bir taş at.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>The stock is empty: after your discard the deal is void.</source>
      <translation>Ortada taş kalmadı: taşını atınca el geçersiz sayılır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>The stock is empty: your discard ends the deal.</source>
      <translation>Ortada taş kalmadı: atacağın taşla el biter.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Open and finish</source>
      <translation>Aç ve bitir</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Return (+101)</source>
      <translation>Bırak (+101)</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Return</source>
      <translation>Geri bırak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/questions.py"/>
      <source>What will you lay?</source>
      <translation>Ne indireceksin?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/questions.py"/>
      <source>How will you open?</source>
      <translation>Nasıl açacaksın?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/questions.py"/>
      <source>You could do better by adding or swapping first.</source>
      <translation>Önce taş işlemek ya da okeyi almak daha iyi olur.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/questions.py"/>
      <source>Best melds · {total}</source>
      <translation>En iyi perler · {total}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/questions.py"/>
      <source>As on my rack · {total}</source>
      <translation>Dizdiğim gibi · {total}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/questions.py"/>
      <source>The pairs on my rack</source>
      <translation>Istakamdaki çiftler</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/questions.py"/>
      <source>Leaves {points} in your hand.</source>
      <translation>Elinde {points} kalır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/questions.py"/>
      <source>With pairs that counts double, and you can never take a discard.</source>
      <translation>Çiftte bu iki kat sayılır ve artık yandan alamazsın.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/questions.py"/>
      <source>Discarding an okey costs 101.</source>
      <translation>Okey atmanın cezası 101.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/questions.py"/>
      <source>The {tile} fits a meld on the table, so discarding it costs 101.</source>
      <translation>{tile:Nom} işlek; atmanın cezası 101.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/questions.py"/>
      <source>Add it</source>
      <translation>İşle</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/questions.py"/>
      <source>Discard anyway (+101)</source>
      <translation>Yine de at (+101)</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>stay closed</source>
      <translation>açma</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>add %n tiles</source>
      <translation>
        <numerusform>%n taş işle</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>You lay %n melds.</source>
      <translation>
        <numerusform>%n per indirdin.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>You open with pairs.</source>
      <translation>Çiftten açtın.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>You open with {total}.</source>
      <translation>{total} ile açtın.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>You add the {piece}.</source>
      <translation>{piece:Acc} işledin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>You swap the {piece} for an okey.</source>
      <translation>{piece:Acc} koyup okeyi aldın.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>You take a move back.</source>
      <translation>Hamleni geri aldın.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>return it</source>
      <translation>geri bırak</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>lay %n tiles</source>
      <translation>
        <numerusform>%n taş indir</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>open with %n pairs</source>
      <translation>
        <numerusform>%n çiftle aç</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>open with {total}</source>
      <translation>{total} ile aç</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>add {piece}</source>
      <translation>{piece:acc} işle</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>swap {piece}</source>
      <translation>{piece:ins} okeyi al</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>take it back</source>
      <translation>geri al</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/warnings.py"/>
      <source>{name} is down to %n tiles.</source>
      <translation>
        <numerusform>{name} %n taşa kaldı.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>{name} has opened</source>
      <translation>{name} el açtı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>You have opened</source>
      <translation>El açtın</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>{name} has not opened yet</source>
      <translation>{name} henüz açmadı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Not opened</source>
      <translation>Açmadı</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Open here with {total} in runs and groups, or with %n pairs</source>
      <translation>
        <numerusform>Buraya en az {total} sayılık perle ya da %n çiftle aç</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>{name} shows the indicator's twin, for −101.</source>
      <translation>{name} gösterge yaptı: −101.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>{name} returns the tile, and writes 101.</source>
      <translation>{name} taşı geri bıraktı, 101 yazıyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>{name} opens with pairs.</source>
      <translation>{name} çiftten açtı.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>{name} opens with {total}.</source>
      <translation>{name} {total} ile açtı.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Feeding costs {points}.</source>
      <translation>Taşı atan {points} ceza yazıyor.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>{name} lays %n melds.</source>
      <translation>
        <numerusform>{name} %n per indirdi.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>{name} adds the {tile}.</source>
      <translation>{name} {tile:acc} işledi.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>{name} swaps the {tile} for an okey.</source>
      <translation>{name} {tile:acc} koyup okeyi aldı.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>{name} takes a move back.</source>
      <translation>{name} hamlesini geri aldı.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Opening needs %n pairs, and you have {total}.</source>
      <translation>
        <numerusform>Açmak için %n çift gerek; sende {total} var.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>After returning a tile you draw from the stock.</source>
      <translation>Taşı geri bıraktıktan sonra ortadan çekmelisin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>After opening with pairs you cannot take discards.</source>
      <translation>Çiftten açtıktan sonra yandan alamazsın.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>You may take the {tile} only to open with it, and your melds would not reach {needed}.</source>
      <translation>{tile:Acc} yalnızca açmak için alabilirsin; perlerin {needed} etmiyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>You may take the {tile} only to open with it, and you would have neither {needed} nor enough pairs.</source>
      <translation>{tile:Acc} yalnızca açmak için alabilirsin; ne perlerin {needed} ediyor ne de çiftlerin yetiyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>You could not put the {tile} on the table in this turn.</source>
      <translation>{tile:Acc} bu tur masaya koyamazsın.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>First put the {tile} on the table, or return it.</source>
      <translation>Önce aldığın {tile:acc} masaya koy ya da geri bırak.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Open with runs and groups that hold the {tile} you took.</source>
      <translation>Aldığın {tile:acc} içeren seri ve gruplarla aç.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Your opening must hold the {tile} you took.</source>
      <translation>Açtığın perlerde yandan aldığın {tile} olmalı.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>You have taken no tile in this turn.</source>
      <translation>Bu tur yandan taş almadın.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>You have put nothing on the table in this turn.</source>
      <translation>Bu tur masaya bir şey koymadın.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Keep one tile back for your discard.</source>
      <translation>Atmak için bir taş ayır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Pairs cannot be laid together with runs and groups.</source>
      <translation>Çiftler seri ve gruplarla birlikte indirilemez.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Opening needs {needed}, and these melds make {total}.</source>
      <translation>Açmak için {needed} gerek; bu perler {total} ediyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>You opened with runs and groups, so you cannot lay pairs.</source>
      <translation>Seriden açtığın için çift indiremezsin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>You opened with pairs, so you can lay only pairs.</source>
      <translation>Çiftten açtığın için yalnızca çift indirebilirsin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>You must open before you can add or swap.</source>
      <translation>İşlemek ya da okey almak için önce el açmalısın.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>You can add and swap from your next turn on.</source>
      <translation>Gelecek turdan itibaren işleyebilir, okey alabilirsin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>That meld is not on the table.</source>
      <translation>Masada böyle bir per yok.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>The {tile} does not fit that meld.</source>
      <translation>{tile:Nom} o pere uymuyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>The {tile} is not the tile that this okey stands for.</source>
      <translation>Bu okey {tile:gen} yerine geçmiyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>This table does not play that house rule.</source>
      <translation>Bu masada o kural oynanmıyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>At this table an okey that is laid stays where it is.</source>
      <translation>Bu masada yere inen okey yerinde kalır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>At this table an okey leaves only a group of four.</source>
      <translation>Bu masada okey yalnızca dörtlü gruptan alınır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>First put the okey on the table, or undo the swap.</source>
      <translation>Önce okeyi masaya koy ya da değişimi geri al.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>At this table you cannot add after opening with pairs.</source>
      <translation>Bu masada çiftle açan taş işleyemez.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>At this table one end of a run takes only two tiles in a turn.</source>
      <translation>Bu masada serinin bir ucuna bir sırada en çok iki taş işlenir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>The twin can be shown once, in your first turn.</source>
      <translation>Göstergenin eşi bir kez, ilk sıranda gösterilir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>You need the indicator's twin, dealt or drawn.</source>
      <translation>Göstergenin eşi sana dağıtılmış ya da ortadan gelmiş olmalı.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Draw: you could not use that discard.</source>
      <translation>Ortadan çek: o taşı kullanamazsın.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Draw: the stock promises more than the {tile}.</source>
      <translation>Ortadan çek: yandaki {tile} pek işine yaramaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Take the {tile}: it opens you with {total}.</source>
      <translation>{tile:Acc} al: {total} ile açarsın.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Take the {tile}: it opens you with pairs.</source>
      <translation>{tile:Acc} al: çift açarsın.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Take the {tile}: it goes straight on the table.</source>
      <translation>{tile:Acc} al: doğruca masaya gider.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Return the {tile}: it has nowhere to go now.</source>
      <translation>{tile:Acc} geri bırak: artık koyacak yer yok.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Undo: the okey has nowhere to go now.</source>
      <translation>Geri al: okeyin şimdi gidecek yeri yok.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Show the {tile} first: the indicator's twin takes 101 off your score.</source>
      <translation>Önce {tile:acc} göster: gösterge puanından 101 düşürür.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Play this: you finish, and your partner's hand counts nothing.</source>
      <translation>Bunu oyna: bitersin, eşinin eli de yazılmaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Play this: you can finish in this very turn.</source>
      <translation>Bunu oyna: hemen bu turda bitebilirsin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Open with these for {total}: staying closed costs 202.</source>
      <translation>Bunlarla aç, {total} ediyor: açmamanın bedeli 202.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Open with your pairs: runs and groups are too far off.</source>
      <translation>Çiftten aç: seriden açmana daha çok var.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Lay these: that is {points} less in your hand.</source>
      <translation>Bunları indir: elinden {points} eksilir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Add the {tile}: that is {points} less in your hand.</source>
      <translation>{tile:Acc} işle: elinden {points} eksilir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Swap the {tile} for the okey: an okey fits anywhere.</source>
      <translation>{tile:Acc} koyup okeyi al: okey her yere uyar.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Keep the okey for now: it fills any gap, and finishing on it doubles.</source>
      <translation>Okeyi şimdilik tut: her boşluğu doldurur, onunla bitmek de puanı ikiye katlar.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Discard the {tile}. You could open, but while you wait nobody can add to your melds.</source>
      <translation>{tile:Acc} at. Açabilirsin, ama sen beklerken kimse perlerine işleyemez.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Discard the {tile}: played on many times, the deal went best without it.</source>
      <translation>{tile:Acc} at. Eli defalarca oynadım; en iyisi onsuz gitti.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Discard the {tile}: nothing in your rack goes with it.</source>
      <translation>{tile:Acc} at. Istakanda ona uyan taş yok.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Discard the {tile}: left in hand it would cost you {points}.</source>
      <translation>{tile:Acc} at. Elinde kalırsa {points} yazarsın.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Discard the {tile}: your neighbour is unlikely to want it.</source>
      <translation>{tile:Acc} at. Komşunun işine pek yaramaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Discard the {tile}: it costs 101, but nothing does less harm.</source>
      <translation>{tile:Acc} at. Cezası 101, ama en az zararlısı bu.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Keep %n tiles back that could go down: they can wait, and give the others no room.</source>
      <translation>
        <numerusform>İnebilecek %n taşı elinde tut: beklemenin zararı yok, başkalarına da yer açmazsın.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Discard the {tile}: then %n unseen tiles would add to your melds. Discarding the {other} leaves {fewer}.</source>
      <translation>
        <numerusform>{tile:Acc} at. O zaman perlerini büyütecek %n taş var. {other:Acc} atarsan {fewer}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Discard the {tile}: you keep %n pairs, and pairs open too. Discarding the {other} leaves {fewer}.</source>
      <translation>
        <numerusform>{tile:Acc} at. %n çiftin kalır, çiftle de açılır. {other:Acc} atarsan {fewer}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Discard the {tile}: then any of %n unseen tiles would open you.</source>
      <translation>
        <numerusform>{tile:Acc} at. O zaman elini açtıracak %n taş var.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Discard the {tile}: %n unseen tiles would open you next turn. Discarding the {other} leaves {fewer}.</source>
      <translation>
        <numerusform>{tile:Acc} at. Çıkmamış %n taş seni sonraki turda açtırır. {other:Acc} atarsan {fewer} kalır.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Discard the {tile}: then any of %n unseen tiles would let you finish.</source>
      <translation>
        <numerusform>{tile:Acc} at. O zaman çıkmamış %n taş seni bitirir.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Finished with the okey: everything doubles.</source>
      <translation>Okey atarak bitiş: puanlar ikiye katlanır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Finished with pairs: everything doubles.</source>
      <translation>Çiftten bitiş: puanlar ikiye katlanır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Finished from the hand: everything doubles.</source>
      <translation>Elden bitiş: puanlar ikiye katlanır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>void deal</source>
      <translation>el iptal</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>finished: {points}</source>
      <translation>bitti: {points}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>partner finished: 0</source>
      <translation>eşi bitti: 0</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>not opened: {points}</source>
      <translation>açmadı: {points}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>doubled for pairs</source>
      <translation>çiftten iki kat</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>doubled</source>
      <translation>iki kat</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>times {factor}</source>
      <translation>{factor} kat</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>capped at {points}</source>
      <translation>en çok {points}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>+{points} for okeys held</source>
      <translation>elde okey +{points}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>+{points} for %n bad discards</source>
      <translation>
        <numerusform>%n cezalı atış için +{points}</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>+{points} for returning</source>
      <translation>geri bırakma +{points}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>+{points} for feeding</source>
      <translation>taş verme +{points}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>{points} for showing</source>
      <translation>gösterge {points}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/options.py"/>
      <source>Own table</source>
      <translation>Özel tablo</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/options.py"/>
      <location filename="../../app/cardak/ui/screens/friends/setup.py"/>
      <source>Off</source>
      <translation>Kapalı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/options.py"/>
      <location filename="../../app/cardak/ui/screens/friends/setup.py"/>
      <source>On</source>
      <translation>Açık</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page/public_tiles.py"/>
      <location filename="../../app/cardak/present/setups.py"/>
      <location filename="../../app/cardak/present/tile_display.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/replay.py"/>
      <location filename="../../app/cardak/ui/games/okey/replay.py"/>
      <source>Stock</source>
      <comment>tiles</comment>
      <translation>Orta</translation>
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
      <translation>Atılanlar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page/rack_table.py"/>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <location filename="../../app/cardak/ui/table/screen.py"/>
      <source>Next deal</source>
      <translation>Sonraki el</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page/rack_table.py"/>
      <location filename="../../app/cardak/ui/games/common/tile_table/controls.py"/>
      <source>Turn the okey over</source>
      <translation>Okeyi ters çevir</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page/rack_table.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/help.py"/>
      <location filename="../../app/cardak/ui/games/common/tile_table/views.py"/>
      <location filename="../../app/cardak/ui/games/okey/help.py"/>
      <source>Your rack</source>
      <translation>Istakan</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page/rack_table.py"/>
      <location filename="../../app/cardak/ui/games/common/tile_table/controls.py"/>
      <source>Runs</source>
      <translation>Seri diz</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page/rack_table.py"/>
      <location filename="../../app/cardak/ui/games/common/tile_table/controls.py"/>
      <source>Pairs</source>
      <translation>Çift diz</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page/rack_table.py"/>
      <location filename="../../app/cardak/ui/games/common/tile_table/discards.py"/>
      <source>From first to last. A dimmed tile was taken.</source>
      <translation>İlkinden sonuncusuna. Soluk taşlar yandan alındı.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page/scene.py"/>
      <location filename="../../app/cardak/ui/games/common/tile_table/controls.py"/>
      <location filename="../../app/cardak/ui/games/gin/controls.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/controls.py"/>
      <source>Undo the sort</source>
      <translation>Dizmeyi geri al</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/encoder.py"/>
      <location filename="../../app/cardak/present/pineapple/display.py"/>
      <source>face down</source>
      <translation>kapalı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/player.py"/>
      <location filename="../../app/cardak/ui/table/player.py"/>
      <source>One moment: the host has not answered yet.</source>
      <translation>Bir saniye: ev sahibi henüz yanıt vermedi.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/player.py"/>
      <location filename="../../app/cardak/ui/table/hint_panel.py"/>
      <source>The Master advises you on your own turn.</source>
      <translation>Usta yalnızca sıra sendeyken akıl verir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/player.py"/>
      <location filename="../../app/cardak/ui/table/hint_panel.py"/>
      <source>The Master has given all three hints of this game.</source>
      <translation>Usta bu oyunun üç ipucunu da verdi.</translation>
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
      <translation>Masa kuralları</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/seat.py"/>
      <location filename="../../app/cardak/ui/screens/friends/guest_controller.py"/>
      <location filename="../../app/cardak/ui/screens/friends/joining.py"/>
      <source>Give up the seat</source>
      <translation>Yerini bırak</translation>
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
      <translation>Kapat</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/seat.py"/>
      <location filename="../../app/cardak/ui/screens/friends/lobby.py"/>
      <source>Not ready after all</source>
      <translation>Henüz hazır değilim</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/seat.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/sheets.py"/>
      <location filename="../../app/cardak/ui/screens/friends/lobby.py"/>
      <location filename="../../app/cardak/ui/screens/friends/standings.py"/>
      <location filename="../../app/cardak/ui/screens/play/tournament_lobby.py"/>
      <source>Ready</source>
      <translation>Hazırım</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/seat.py"/>
      <location filename="../../app/cardak/ui/table/endings.py"/>
      <location filename="../../app/cardak/ui/table/screen.py"/>
      <source>The sums</source>
      <translation>Hesap</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/seat.py"/>
      <location filename="../../app/cardak/present/page_seat/sheets.py"/>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/page.py"/>
      <location filename="../../app/cardak/ui/table/notebook.py"/>
      <location filename="../../app/cardak/ui/table/screen.py"/>
      <source>Notebook</source>
      <translation>Yazboz</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/seat.py"/>
      <source>Shuffled by the host's computer. A browser cannot check it; guests in the app can.</source>
      <translation>Ev sahibinin bilgisayarı karıştırdı. Tarayıcı bunu denetleyemez; uygulamadaki misafirler denetleyebilir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/seat.py"/>
      <location filename="../../app/cardak/ui/table/endings.py"/>
      <source>Look at the table</source>
      <translation>Masaya bak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/seat.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/table.py"/>
      <location filename="../../app/cardak/ui/table/endings.py"/>
      <source>Final places</source>
      <translation>Sonuçlar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/seat.py"/>
      <location filename="../../app/cardak/ui/screens/friends/end_buttons.py"/>
      <location filename="../../app/cardak/ui/screens/league/board.py"/>
      <location filename="../../app/cardak/ui/screens/play/game_over.py"/>
      <location filename="../../app/cardak/ui/table/screen.py"/>
      <location filename="../../app/cardak/ui/views/ranking.py"/>
      <source>Standings</source>
      <translation>Puan durumu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/seat.py"/>
      <location filename="../../app/cardak/ui/screens/friends/end_buttons.py"/>
      <location filename="../../app/cardak/ui/screens/play/game_over.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/page.py"/>
      <source>Another game</source>
      <translation>Bir oyun daha</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/seat.py"/>
      <location filename="../../app/cardak/ui/screens/friends/end_buttons.py"/>
      <location filename="../../app/cardak/ui/screens/play/game_over.py"/>
      <source>Next game</source>
      <translation>Sonraki oyun</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/page_seat/seat.py"/>
      <location filename="../../app/cardak/ui/table/hint_panel.py"/>
      <source>Ask the Master · %n left</source>
      <translation>
        <numerusform>Ustaya sor · %n hak</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/seat.py"/>
      <location filename="../../app/cardak/present/watching.py"/>
      <location filename="../../app/cardak/ui/screens/friends/controller.py"/>
      <source>Waiting for: {names}</source>
      <translation>Beklenenler: {names}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/seat.py"/>
      <location filename="../../app/cardak/ui/table/hint_panel.py"/>
      <source>The Master is thinking.</source>
      <translation>Usta düşünüyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/seat.py"/>
      <location filename="../../app/cardak/ui/screens/friends/overlay.py"/>
      <source>You were away when the hand ended, and so have left this game.</source>
      <translation>El bittiğinde bağlı değildin, bu yüzden bu oyundan çıktın.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/seat.py"/>
      <location filename="../../app/cardak/ui/screens/friends/overlay.py"/>
      <source>Out of time: {name}. The turn is played for them.</source>
      <translation>Süresi doldu: {name}. Sırası onun yerine oynanıyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/seat.py"/>
      <location filename="../../app/cardak/ui/screens/friends/overlay.py"/>
      <source>Ready, and waiting for you: {names}</source>
      <translation>Hazır, seni bekleyenler: {names}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/sheets.py"/>
      <location filename="../../app/cardak/ui/screens/friends/seats.py"/>
      <source>Team {number}</source>
      <translation>{number}. takım</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/sheets.py"/>
      <location filename="../../app/cardak/ui/screens/friends/seats.py"/>
      <source>Open seat</source>
      <translation>Boş yer</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/sheets.py"/>
      <location filename="../../app/cardak/ui/screens/friends/lobby.py"/>
      <source>The game goes on when everybody is back. Missing: {names}</source>
      <translation>Herkes dönünce oyun sürecek. Beklenenler: {names}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/sheets.py"/>
      <location filename="../../app/cardak/ui/screens/friends/lobby.py"/>
      <source>You are dealt in again with the next game.</source>
      <translation>Sonraki oyunda sana yine kart dağıtılacak.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/sheets.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/sheets.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/table.py"/>
      <location filename="../../app/cardak/ui/screens/friends/lobby.py"/>
      <source>The game starts when everybody is ready</source>
      <translation>Herkes hazır olunca oyun başlar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/sheets.py"/>
      <location filename="../../app/cardak/ui/screens/friends/lobby.py"/>
      <source>Waiting for the seats to be filled.</source>
      <translation>Yerlerin dolması bekleniyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/sheets.py"/>
      <location filename="../../app/cardak/ui/table/notebook.py"/>
      <source>Nothing is written until the first deal ends.</source>
      <translation>İlk el bitmeden bir şey yazılmaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/sheets.py"/>
      <location filename="../../app/cardak/ui/models/notebook.py"/>
      <source>Points left</source>
      <translation>Kalan puan</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/sheets.py"/>
      <location filename="../../app/cardak/ui/models/notebook.py"/>
      <location filename="../../app/cardak/ui/models/scorebook.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/export.py"/>
      <source>Total</source>
      <translation>Toplam</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/sheets.py"/>
      <location filename="../../app/cardak/ui/screens/friends/seats.py"/>
      <source>Computer: {level}</source>
      <translation>Bilgisayar: {level}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/sheets.py"/>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/present/watching.py"/>
      <location filename="../../app/cardak/ui/screens/friends/seats.py"/>
      <source>Not connected</source>
      <translation>Bağlı değil</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/sheets.py"/>
      <location filename="../../app/cardak/ui/screens/friends/seats.py"/>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>At the table</source>
      <translation>Masada</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/sheets.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/sheets.py"/>
      <location filename="../../app/cardak/ui/screens/friends/seats.py"/>
      <source>Ready</source>
      <comment>state</comment>
      <translation>Hazır</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/sheets.py"/>
      <location filename="../../app/cardak/ui/screens/friends/seats.py"/>
      <source>Not ready yet</source>
      <translation>Henüz hazır değil</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/screens/friends/joining.py"/>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <source>Join a table</source>
      <translation>Bir masaya katıl</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/forms/player_name.py"/>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <source>Name</source>
      <translation>Ad</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/forms/player_name.py"/>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <source>Type a name first.</source>
      <translation>Önce bir ad yaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/forms/player_name.py"/>
      <source>Portrait</source>
      <translation>Portre</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/forms/player_name.py"/>
      <source>Portrait {number}</source>
      <translation>Portre {number}</translation>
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
      <translation>Katıl</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/screens/friends/joining.py"/>
      <source>Watch</source>
      <comment>a game, without a seat</comment>
      <translation>İzle</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Language</source>
      <translation>Dil</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <source>Menu</source>
      <translation>Menü</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <source>Leave the table</source>
      <translation>Masadan kalk</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <source>Chime on my turn</source>
      <translation>Sıram gelince zil çal</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/screens/friends/chat.py"/>
      <location filename="../../app/cardak/ui/screens/friends/chat_page.py"/>
      <location filename="../../app/cardak/ui/screens/friends/overlay.py"/>
      <location filename="../../app/cardak/ui/screens/friends/public_table.py"/>
      <location filename="../../app/cardak/ui/screens/friends/table_mode.py"/>
      <source>Chat</source>
      <translation>Sohbet</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/table/talk_page.py"/>
      <source>Nobody has said anything yet.</source>
      <translation>Henüz kimse bir şey demedi.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/screens/friends/chat.py"/>
      <source>Say something</source>
      <translation>Bir şey yaz</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/screens/friends/chat.py"/>
      <source>Send</source>
      <translation>Gönder</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/views/clock.py"/>
      <source>Clock</source>
      <translation>Süre</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/views/clock.py"/>
      <source>Time bank</source>
      <translation>Ek süre</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/table/clock.py"/>
      <source>Ten seconds left!</source>
      <translation>Son on saniye!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/screens/friends/guest_controller.py"/>
      <source>The link to the host is lost. Trying again…</source>
      <translation>Ev sahibiyle bağlantı koptu. Yeniden deneniyor…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/screens/friends/guest_controller.py"/>
      <source>The host's table is closed. You will be back in as soon as it opens.</source>
      <translation>Ev sahibinin masası kapalı. Açılır açılmaz yerine döneceksin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/views/accessible_list.py"/>
      <source>empty slot</source>
      <translation>boş yer</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <source>Whole meld</source>
      <translation>Bütün per</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <source>Move left</source>
      <translation>Sola taşı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <source>Move right</source>
      <translation>Sağa taşı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/controls.py"/>
      <source>Take the card back</source>
      <translation>Kartı geri al</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <source>Choose where it goes.</source>
      <translation>Nereye gideceğini seç.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <source>on turn</source>
      <translation>sıra onda</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/views/accessible_list.py"/>
      <source>new</source>
      <comment>a marked piece</comment>
      <translation>yeni</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/views/accessible_list.py"/>
      <source>advised</source>
      <comment>a marked piece</comment>
      <translation>önerilen</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/views/accessible_list.py"/>
      <source>gone</source>
      <comment>a marked piece</comment>
      <translation>alınmış</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/views/accessible_list.py"/>
      <source>can be swapped for an okey</source>
      <translation>okeyle değiştirilebilir</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/views/accessible_list.py"/>
      <source>fits a meld</source>
      <translation>işlek</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/people.py"/>
      <source>Easy</source>
      <translation>Kolay</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/people.py"/>
      <source>Medium</source>
      <translation>Orta</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/people.py"/>
      <source>Hard</source>
      <translation>Zor</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/people.py"/>
      <source>Master</source>
      <comment>level</comment>
      <translation>Usta</translation>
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
      <translation>Göklere</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/album.py"/>
      <source>Earn a Fantasy.</source>
      <translation>Bir Fantezi kazan.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/album.py"/>
      <source>Still dreaming</source>
      <translation>Rüya sürüyor</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/album.py"/>
      <source>Earn two Fantasies running.</source>
      <translation>Art arda iki Fantezi kazan.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/album.py"/>
      <source>Full sail</source>
      <translation>Pupa yelken</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/album.py"/>
      <source>Win all three boxes against a live hand.</source>
      <translation>Yanmamış bir ele karşı üç haneyi de kazan.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/album.py"/>
      <source>A heavy branch</source>
      <translation>Yüklü dal</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/album.py"/>
      <source>Make four of a kind in a live hand.</source>
      <translation>Yanmamış bir elde kare yap.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/album.py"/>
      <source>The family ring</source>
      <translation>Aile yadigârı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/album.py"/>
      <source>Make a straight flush in a live hand.</source>
      <translation>Yanmamış bir elde sıralı floş yap.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/album.py"/>
      <source>The golden pineapple</source>
      <translation>Altın ananas</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/album.py"/>
      <source>Earn 20 points of royalties in one hand.</source>
      <translation>Bir elde 20 puan bonus kazan.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/album.py"/>
      <source>Most royalties in a hand</source>
      <translation>Bir elde en çok bonus</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/display.py"/>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/replay.py"/>
      <source>Fantasy</source>
      <translation>Fantezi</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/display.py"/>
      <location filename="../../app/cardak/present/pineapple/page.py"/>
      <location filename="../../app/cardak/present/pineapple/public.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/boards.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/book/scores.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/sums.py"/>
      <source>Dead hand</source>
      <translation>Yanık el</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/display.py"/>
      <source>Fantasy if the hand lives</source>
      <translation>Yanmazsa Fantezi</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/display.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/replay.py"/>
      <source>points {points}</source>
      <translation>puan {points}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/display.py"/>
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>out of kush</source>
      <translation>kush bitti</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/display.py"/>
      <source>Hand {number} of {count}</source>
      <translation>El {number}/{count}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/display.py"/>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <source>Fantasy hand</source>
      <translation>Fantezi eli</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/display.py"/>
      <source>round {number} of {count}</source>
      <translation>tur {number}/{count}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/display.py"/>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/setup.py"/>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <source>Tournament</source>
      <translation>Turnuva</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/display.py"/>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <location filename="../../app/cardak/present/standings.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/sheets.py"/>
      <source>A point: {amount}</source>
      <translation>Bir puan: {amount}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/drops.py"/>
      <source>Swap the two boxes</source>
      <translation>İki haneyi değiştir</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/drops.py"/>
      <source>Exchange the two cards</source>
      <translation>İki kartı değiştir</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/drops.py"/>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>There is no room for that in this box.</source>
      <translation>Bu hanede buna yer yok.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <location filename="../../app/cardak/present/pineapple/page.py"/>
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/book/scores.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/controls.py"/>
      <source>Royalties</source>
      <translation>Bonuslar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>This has no effect while Fantasy is off.</source>
      <translation>Fantezi kapalıyken bunun etkisi yoktur.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>This has no effect unless Fantasy is progressive.</source>
      <translation>Bunun yalnızca artan Fantezide etkisi vardır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>Progressive Pineapple</source>
      <translation>Artan Fantezili Ananas</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>No Fantasy</source>
      <translation>Fantezisiz</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>Bottom pays most</source>
      <translation>Alt hane çok öder</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>Classic</source>
      <comment>Fantasy</comment>
      <translation>Klasik</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>Progressive</source>
      <translation>Artan</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>Off</source>
      <comment>Fantasy</comment>
      <translation>Yok</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>Queens or better on top earn a hand of 14 cards.</source>
      <translation>Üstte kız çifti ya da daha iyisi 14 kartlık bir el kazandırır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>Queens earn 14 cards, kings 15, aces 16, three of a kind 17.</source>
      <translation>Kızlar 14, papazlar 15, aslar 16, üçlü 17 kart kazandırır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>Every hand is played in five rounds.</source>
      <translation>Her el beş turda oynanır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>A strong top box earns an extra hand, with all its cards dealt at once.</source>
      <translation>Güçlü bir üst hane, bütün kartları birden dağıtılan fazladan bir el kazandırır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>The middle repeats</source>
      <translation>Orta hane yineler</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>In Fantasy, a full house or better in the middle also earns another.</source>
      <translation>Fantezide orta hanede ful ya da daha iyisi de yeni bir Fantezi kazandırır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>A repeat keeps its cards</source>
      <translation>Yinelemede kart sayısı korunur</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>A repeated Fantasy has as many cards as the one before it.</source>
      <translation>Yinelenen Fantezide bir önceki kadar kart verilir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>The dealer stays</source>
      <translation>Dağıtan değişmez</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>The deal does not move on for a Fantasy hand.</source>
      <translation>Fantezi elinde dağıtma sırası ilerlemez.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>Standard</source>
      <translation>Standart</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>The middle box pays twice as much as the bottom.</source>
      <translation>Orta hane, alt hanenin iki katını öder.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>The bottom box pays twice as much as the middle.</source>
      <translation>Alt hane, orta hanenin iki katını öder.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>A strong box collects the points in the table from each opponent.</source>
      <translation>Güçlü bir hane, tablodaki puanı her rakipten alır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <source>Fantasy earned</source>
      <translation>Kazanılan Fantezi</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <source>Dead hands</source>
      <translation>Yanık eller</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/book/scores.py"/>
      <source>All three boxes won</source>
      <translation>Üç hanede galibiyet</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <source>Royalties per hand</source>
      <translation>El başına bonus</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <source>A needless dead hand</source>
      <translation>Boş yere yanan el</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <source>Too much risk</source>
      <translation>Fazla risk</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <source>Too much caution</source>
      <translation>Fazla temkin</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <source>Cards in the wrong boxes</source>
      <translation>Kartlar yanlış hanelerde</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <source>A weaker Fantasy board</source>
      <translation>Daha zayıf Fantezi dizilişi</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <source>Pineapple</source>
      <translation>Ananas</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <source>2 or 3 players, tournaments</source>
      <translation>2–3 oyuncu, turnuvalar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <source>{score}, with Fantasy</source>
      <translation>{score}, Fantezi ile</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <source>Fantasy still to be played</source>
      <translation>Henüz oynanmamış Fantezi</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <source>Dead hand</source>
      <comment>odds</comment>
      <translation>Yanık el</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <source>Fantasy</source>
      <comment>odds</comment>
      <translation>Fantezi</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <source>Royalties</source>
      <comment>odds</comment>
      <translation>Bonus</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <source>Hand {number}</source>
      <translation>{number}. el</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <source>Time ran out. Cards that you had placed stayed; the rest went in as dealt.</source>
      <translation>Süren doldu. Koyduğun kartlar yerinde kaldı, diğerleri dağıtım sırasıyla kondu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/moments.py"/>
      <location filename="../../app/cardak/present/pineapple/page.py"/>
      <location filename="../../app/cardak/present/pineapple/public.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/sums.py"/>
      <source>Showdown</source>
      <translation>Kartlar açıldı</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/pineapple/moments.py"/>
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <source>Fantasy with %n cards</source>
      <translation>
        <numerusform>%n kartla Fantezi</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/pineapple/moments.py"/>
      <source>Next you get %n cards at once</source>
      <translation>
        <numerusform>Sıradaki elde %n kart birden</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/moments.py"/>
      <source>Fantasy!</source>
      <translation>Fantezi!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/moments.py"/>
      <source>a tie</source>
      <translation>berabere</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/moments.py"/>
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <source>In all: {name} {points}.</source>
      <translation>Sonuç: {name} {points}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/moments.py"/>
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <source>In all: even.</source>
      <translation>Sonuç: berabere.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/moments.py"/>
      <source>{payer} pays {payee} {amount}.</source>
      <translation>{payer}, {payee:dat} {amount} ödüyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/moments.py"/>
      <source>You pay {payee} {amount}.</source>
      <translation>{payee:Dat} {amount} ödüyorsun.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/moments.py"/>
      <source>{payer} pays you {amount}.</source>
      <translation>{payer} sana {amount} ödüyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/page.py"/>
      <source>Cards to place</source>
      <translation>Yerleştirilecek kartlar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/page.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/views.py"/>
      <source>To be discarded</source>
      <translation>Atılacak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/page.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/controls.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/table.py"/>
      <source>Unseen cards</source>
      <translation>Çıkmayanlar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/page.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/views.py"/>
      <source>Your boxes</source>
      <translation>Hanelerin</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/page.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/controls.py"/>
      <source>Confirm</source>
      <translation>Onayla</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/page.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/controls.py"/>
      <source>Swap middle and bottom</source>
      <translation>Orta ile altı değiştir</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/page.py"/>
      <location filename="../../app/cardak/present/tile_display.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/views.py"/>
      <source>Your discards</source>
      <translation>Attıkların</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/pineapple/page.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/unseen.py"/>
      <source>%n unseen cards</source>
      <translation>
        <numerusform>Çıkmayan %n kart</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/page.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/book/scores.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/sums.py"/>
      <source>royalty {points}</source>
      <translation>bonus {points}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/prompts.py"/>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>This hand is over.</source>
      <translation>Bu el bitti.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/prompts.py"/>
      <source>Your Fantasy is dealt when the others have filled their boxes.</source>
      <translation>Fantezi kartların, diğerleri hanelerini doldurunca dağıtılır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/prompts.py"/>
      <source>{name} is placing cards.</source>
      <translation>{name} kartlarını yerleştiriyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/prompts.py"/>
      <source>Put it in a glowing box.</source>
      <translation>Parlayan bir haneye koy.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/prompts.py"/>
      <source>Move the cards as you like, then confirm.</source>
      <translation>Kartları istediğin gibi yerleştir, sonra onayla.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/pineapple/prompts.py"/>
      <source>Fantasy! Place %n more cards. Tap several to move them together.</source>
      <translation>
        <numerusform>Fantezi! %n kart daha yerleştir. Birlikte taşımak için birkaçına dokun.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/pineapple/prompts.py"/>
      <source>Fantasy! Place %n more cards. Click several to move them together.</source>
      <translation>
        <numerusform>Fantezi! %n kart daha yerleştir. Birlikte taşımak için birkaçına tıkla.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/pineapple/prompts.py"/>
      <source>Your turn: place %n cards.</source>
      <translation>
        <numerusform>Sıra sende: %n kart yerleştir.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <source>Placed like this, your boxes cannot end in order. Another placement could still live.</source>
      <translation>Böyle dizersen hanelerin doğru sırada bitemez. Başka bir dizilişle el hâlâ kurtulabilir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <source>This makes a dead hand</source>
      <translation>Bu diziliş eli yakar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <source>Confirm anyway</source>
      <translation>Yine de onayla</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <source>Move the cards</source>
      <translation>Kartları değiştir</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <source>Paid by every opponent, unless your hand is dead.</source>
      <translation>Elin yanmadıysa her rakip öder.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <source>Both hands are dead.</source>
      <translation>İki el de yandı.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <source>All three boxes: {name} +{bonus}.</source>
      <translation>Üç hane birden: {name} +{bonus}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <source>Royalties: {both}.</source>
      <translation>Bonuslar: {both}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <source>You pay {amount}.</source>
      <translation>{amount} ödüyorsun.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <source>{name} pays {amount}.</source>
      <translation>{name} {amount} ödüyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <source>{due} were due, but a payment is capped by the smaller stack ({name}: {held}).</source>
      <translation>Borç {due} idi, ama ödeme küçük yığını aşamaz ({name}: {held}).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <source>The whole sitting</source>
      <translation>Bütün oturum</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <source>all games: {points}</source>
      <translation>tüm oyunlar: {points}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <source>%n buy-ins</source>
      <translation>
        <numerusform>%n giriş</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <source>The others played %n more hands without you.</source>
      <translation>
        <numerusform>Ötekiler sensiz %n el daha oynadı.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/pineapple/turns.py"/>
      <source>{name} places %n cards.</source>
      <translation>
        <numerusform>{name} %n kart yerleştiriyor.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/pineapple/turns.py"/>
      <source>You place %n cards.</source>
      <translation>
        <numerusform>%n kart yerleştirdin.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <location filename="../../app/cardak/present/setups.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Top box</source>
      <translation>Üst hane</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>Middle box</source>
      <translation>Orta hane</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>Bottom box</source>
      <translation>Alt hane</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>High card</source>
      <translation>Yüksek kart</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Pair</source>
      <comment>poker</comment>
      <translation>Çift</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Two pair</source>
      <translation>İki çift</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Three of a kind</source>
      <translation>Üçlü</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Straight</source>
      <translation>Kent</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Flush</source>
      <translation>Floş</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Full house</source>
      <translation>Ful</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Four of a kind</source>
      <translation>Kare</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Straight flush</source>
      <translation>Sıralı floş</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Royal flush</source>
      <translation>Floş royal</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>{rank} high</source>
      <translation>{rank} yüksek</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Pair of {ranks}</source>
      <translation>{ranks} çifti</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Two pair, {first} and {second}</source>
      <translation>İki çift, {first} ve {second}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Three {ranks}</source>
      <translation>Üç {ranks}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Straight to the {rank}</source>
      <translation>{rank:Dat} kadar kent</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Flush to the {rank}</source>
      <translation>{rank:Dat} kadar floş</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Full house, {first} over {second}</source>
      <translation>Ful, {first} ve {second}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Four {ranks}</source>
      <translation>Kare {ranks}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Straight flush to the {rank}</source>
      <translation>{rank:Dat} kadar sıralı floş</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>two</source>
      <translation>ikili</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>twos</source>
      <comment>a pair of</comment>
      <translation>ikili</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>three</source>
      <translation>üçlü</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>threes</source>
      <comment>a pair of</comment>
      <translation>üçlü</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>four</source>
      <translation>dörtlü</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>fours</source>
      <comment>a pair of</comment>
      <translation>dörtlü</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>five</source>
      <translation>beşli</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>fives</source>
      <comment>a pair of</comment>
      <translation>beşli</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>six</source>
      <translation>altılı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>sixes</source>
      <comment>a pair of</comment>
      <translation>altılı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>seven</source>
      <translation>yedili</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>sevens</source>
      <comment>a pair of</comment>
      <translation>yedili</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>eight</source>
      <translation>sekizli</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>eights</source>
      <comment>a pair of</comment>
      <translation>sekizli</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>nine</source>
      <translation>dokuzlu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>nines</source>
      <comment>a pair of</comment>
      <translation>dokuzlu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>ten</source>
      <translation>onlu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>tens</source>
      <comment>a pair of</comment>
      <translation>onlu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>jacks</source>
      <comment>a pair of</comment>
      <translation>vale</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>queens</source>
      <comment>a pair of</comment>
      <translation>kız</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>kings</source>
      <comment>a pair of</comment>
      <translation>papaz</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>aces</source>
      <comment>a pair of</comment>
      <translation>as</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>This turn takes %n cards, and you have placed {placed}.</source>
      <translation>
        <numerusform>Bu tur %n kart koymalısın; sen {placed} tane koydun.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Your boxes are full, and confirmed cards stay where they are.</source>
      <translation>Hanelerin dolu; onaylanan kartlar yerinde kalır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>That card is not one of those to place.</source>
      <translation>Bu kart yerleştirileceklerden biri değil.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>A card goes into one box only.</source>
      <translation>Bir kart yalnızca bir haneye konur.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Like this: it keeps a flush open, with %n unseen cards of that suit.</source>
      <translation>
        <numerusform>Böyle diz: floş şansı sürer, o renkten çıkmamış %n kart var.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Like this: it reaches Fantasy about {fantasy}% of the time, and lives {alive}%.</source>
      <translation>Böyle diz: Fantezi şansı yaklaşık %{fantasy}, yanmama şansı %{alive}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Like this: it lives about {alive}% of the time, and the other way {fewer}%.</source>
      <translation>Böyle diz: yanmama şansı yaklaşık %{alive}, öbür türlü %{fewer}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Like this: about {royalties} more in royalties on average, and it lives {alive}% of the time.</source>
      <translation>Böyle diz: ortalama {royalties} fazla bonus getirir, yanmama şansı da %{alive}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Like this: it is the safest, and lives about {alive}% of the time.</source>
      <translation>Böyle diz: en güvenlisi bu, yanmama şansı yaklaşık %{alive}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Like this: it lives about {alive}% of the time, and safer ways score less.</source>
      <translation>Böyle diz: yanmama şansı yaklaşık %{alive}; daha güvenlisi az puan getirir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Like this: the hand lives, with {royalties} in royalties.</source>
      <translation>Böyle diz: el yanmıyor, bonusu {royalties}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Like this: Fantasy, and {royalties} in royalties.</source>
      <translation>Böyle diz: Fantezi, üstüne {royalties} bonus.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Nothing can save this hand now. Better luck with the next.</source>
      <translation>Bu eli artık hiçbir şey kurtarmaz. Sağlık olsun, öbür ele.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Like this: Fantasy again, and {royalties} in royalties.</source>
      <translation>Böyle diz: yine Fantezi, üstüne {royalties} bonus.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Like this: it scores best, with {royalties} in royalties.</source>
      <translation>Böyle diz: en çok puan bunda, bonusu {royalties}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>dead hand</source>
      <translation>yanık el</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>boxes {points}</source>
      <translation>haneler {points}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>all three {points}</source>
      <translation>üçü birden {points}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>royalties {points}</source>
      <translation>bonus {points}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>kush {amount}</source>
      <translation>kush {amount}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Into the top box</source>
      <translation>Üst haneye</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Into the middle box</source>
      <translation>Orta haneye</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Into the bottom box</source>
      <translation>Alt haneye</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/setup.py"/>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <source>%n games</source>
      <translation>
        <numerusform>%n oyun</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/setup.py"/>
      <source>No end</source>
      <translation>Sınırsız</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Buy-in: {amount}</source>
      <translation>Giriş: {amount}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/places.py"/>
      <source>Your team wins!</source>
      <translation>Takımın kazandı!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/places.py"/>
      <source>The other team wins</source>
      <translation>Öteki takım kazandı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/places.py"/>
      <source>You share first place!</source>
      <translation>Birinciliği paylaşıyorsun!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/places.py"/>
      <location filename="../../app/cardak/present/standings.py"/>
      <source>You win!</source>
      <translation>Kazandın!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/places.py"/>
      <location filename="../../app/cardak/present/standings.py"/>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <source>You take {place} place</source>
      <translation>{place} oldun</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/places.py"/>
      <source>{place}, shared</source>
      <translation>{place} (ortak)</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/progress.py"/>
      <source>Deal {number} of {count}</source>
      <translation>El {number}/{count}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/progress.py"/>
      <source>%n kush</source>
      <translation>
        <numerusform>%n kush</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/progress.py"/>
      <source>Game {number}</source>
      <translation>{number}. oyun</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/progress.py"/>
      <source>Game {number} of {count}</source>
      <translation>Oyun {number}/{count}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/progress.py"/>
      <location filename="../../app/cardak/present/standings.py"/>
      <source>Tournament, round {number}</source>
      <translation>Turnuva, {number}. tur</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/progress.py"/>
      <source>{deal} · you lead by {points}</source>
      <translation>{deal} · {points} puan öndesin</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/progress.py"/>
      <source>{deal} · you trail by {points}</source>
      <translation>{deal} · {points} puan geridesin</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/progress.py"/>
      <source>{limit} s + {bank} s</source>
      <translation>{limit} sn + {bank} sn</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/prompts.py"/>
      <source>{name} is away from the table.</source>
      <translation>{name} masada değil.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/prompts.py"/>
      <source>This is probably your last draw.</source>
      <translation>Bu büyük olasılıkla son çekişin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rating.py"/>
      <source>On the way to Easy</source>
      <translation>Kolay seviyeye doğru</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rating.py"/>
      <source>As good as Easy</source>
      <translation>Kolay seviye ayarında</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rating.py"/>
      <source>Between Easy and Medium</source>
      <translation>Kolay ile Orta arasında</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rating.py"/>
      <source>As good as Medium</source>
      <translation>Orta seviye ayarında</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rating.py"/>
      <source>Between Medium and Hard</source>
      <translation>Orta ile Zor arasında</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rating.py"/>
      <source>As good as Hard</source>
      <translation>Zor seviye ayarında</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rating.py"/>
      <source>Between Hard and the Master</source>
      <translation>Zor ile Usta arasında</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rating.py"/>
      <source>As good as the Master</source>
      <translation>Usta ayarında</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>No league game together yet</source>
      <translation>Ligde henüz karşılaşmadınız</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>%n wins</source>
      <translation>
        <numerusform>%n galibiyet</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>%n losses</source>
      <translation>
        <numerusform>%n yenilgi</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>%n draws</source>
      <translation>
        <numerusform>%n beraberlik</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>You: {record}</source>
      <translation>Sen: {record}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>Our first league game, dear! Have you eaten?</source>
      <translation>Ligde ilk oyunumuz, canım! Karnın tok mu?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>{mine}–{yours} to me. You would play better if you ate.</source>
      <translation>{mine}–{yours} öndeyim. Yemek yesen daha iyi oynarsın.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>{yours}–{mine} to you. And after all my börek!</source>
      <translation>{yours}–{mine} öndesin. Onca böreğimden sonra!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>{mine}–{yours}. Even, like two slices of cake.</source>
      <translation>{mine}–{yours}. İki dilim kek gibi eşit.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>I keep beating you, dear. Is the tea too weak?</source>
      <translation>Hep ben yeniyorum, canım. Çay mı açık geldi?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>You again? I shall have to hide the sugar.</source>
      <translation>Yine mi sen? Şekeri saklamam gerekecek.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>Never mind, dear. Take some cake home.</source>
      <translation>Üzülme, canım. Eve biraz kek götür.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>Well played! I was watching the teapot.</source>
      <translation>Aferin! Benim gözüm demlikteydi.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>New on board? Hold on to something.</source>
      <translation>Teknede yeni misin? Sıkı tutun.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>{mine}–{yours} to me, and that is no fisherman's tale.</source>
      <translation>{mine}–{yours} öndeyim, bu balıkçı palavrası değil.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>{yours}–{mine} to you. The tide always turns.</source>
      <translation>{yours}–{mine} öndesin. Rüzgâr elbet döner.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>{mine}–{yours}. Dead calm. I hate a calm.</source>
      <translation>{mine}–{yours}. Deniz çarşaf gibi. Hiç sevmem.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>You swim into my net every time!</source>
      <translation>Her seferinde ağıma takılıyorsun!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>You are the one that keeps getting away.</source>
      <translation>Hep kaçan o büyük balık sensin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>A fine catch! By morning it will be twice the size.</source>
      <translation>Güzel av! Sabaha iki katı olur.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>Empty nets. Do not tell the harbour.</source>
      <translation>Ağlar boş. Limanda kimseye söyleme.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>A new customer! The first scoop is free.</source>
      <translation>Yeni müşteri! İlk top benden.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>{mine}–{yours} to Fehmi! Shall I put it on a sign?</source>
      <translation>{mine}–{yours} Fehmi önde! Tabelaya yazayım mı?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>{yours}–{mine} to you. It is all part of the show.</source>
      <translation>{yours}–{mine} öndesin. Hepsi gösterinin parçası.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>{mine}–{yours}. Half vanilla, half chocolate.</source>
      <translation>{mine}–{yours}. Yarısı sade, yarısı kakaolu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>You reach for the cone, and again it is gone!</source>
      <translation>Külaha uzanıyorsun, hop, yine yok!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>Again and again! I am melting over here.</source>
      <translation>Üst üste! Burada eriyorum.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>Ring the bell! This one goes to Fehmi.</source>
      <translation>Çalın çanı! Bu oyun Fehmi'nin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>You caught the cone! Nobody catches the cone.</source>
      <translation>Külahı kaptın! Kimse kapamazdı.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>I have ruled a fresh page for you.</source>
      <translation>Sizin için temiz bir sayfa açtım.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>The register shows {mine}–{yours} in my favour.</source>
      <translation>Kayıtlara göre {mine}–{yours} öndeyim.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>{yours}–{mine} in your favour. I have checked it twice.</source>
      <translation>{yours}–{mine} lehinize. İki kez kontrol ettim.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>{mine}–{yours}. The books balance.</source>
      <translation>{mine}–{yours}. Hesaplar denk.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>For our recent games I simply write “ditto”.</source>
      <translation>Son oyunlarımız için sadece “aynen” yazıyorum.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>So many in a row. I am preparing an appeal.</source>
      <translation>Üst üste bu kadarı fazla. İtiraz dilekçesi hazırlıyorum.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>Entered, stamped and filed under my name.</source>
      <translation>Kaydedildi, mühürlendi, adıma tescil edildi.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>I record your win, with a steady hand.</source>
      <translation>Galibiyetinizi elim titremeden kaydediyorum.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>You, in the league! I shall have to tell everyone.</source>
      <translation>Sen de mi ligdesin! Herkese anlatmalıyım.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>{mine}–{yours} to me. The coffee cup said so.</source>
      <translation>{mine}–{yours} öndeyim. Falda çıkmıştı.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>{yours}–{mine} to you. Lucky at the table, you know…</source>
      <translation>{yours}–{mine} öndesin. Oyunda kazanan, bilirsin…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>{mine}–{yours}. What a well-matched pair we are!</source>
      <translation>{mine}–{yours}. Tam dengi dengine!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>All these defeats! You must be very lucky in love.</source>
      <translation>Bunca yenilgi! Aşkta çok şanslı olmalısın.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>The whole village is talking about how you beat me.</source>
      <translation>Bütün köy beni nasıl yendiğini konuşuyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>I shall tell only three or four people.</source>
      <translation>Sadece üç dört kişiye anlatacağım.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>I must have read the wrong cup.</source>
      <translation>Yanlış fincana bakmış olmalıyım.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>Sit down. I play only as hard as the table asks.</source>
      <translation>Otur bakalım. Masa ne isterse o kadar oynarım.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>{mine}–{yours} to me. A young vine needs a few summers.</source>
      <translation>{mine}–{yours} öndeyim. Genç asma birkaç yaz ister.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>{yours}–{mine} to you. That is what a teacher hopes for.</source>
      <translation>{yours}–{mine} öndesin. Bir usta başka ne ister?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>{mine}–{yours}. Now it becomes interesting.</source>
      <translation>{mine}–{yours}. İşte şimdi tadı geldi.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>A dry spell. That is when roots grow deep.</source>
      <translation>Kurak bir dönem. Kök böyle zamanda derine iner.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>Evening after evening. The vine is outgrowing its post.</source>
      <translation>Her akşam sen. Asma direğini aşıyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>Look at that game again. It has something to tell you.</source>
      <translation>O oyuna bir daha bak. Sana diyeceği var.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>Good. I shall think about that on the way home.</source>
      <translation>Güzel. Eve giderken bunu düşüneceğim.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/sayings.py"/>
      <source>Good luck!</source>
      <translation>Bol şans!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/sayings.py"/>
      <source>And to you!</source>
      <translation>Sana da!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/sayings.py"/>
      <source>Well played!</source>
      <translation>Eline sağlık!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/sayings.py"/>
      <source>Thank you!</source>
      <translation>Sağ ol!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/sayings.py"/>
      <source>What luck you have!</source>
      <translation>Bu ne şans!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/sayings.py"/>
      <source>It is all skill.</source>
      <translation>Hepsi ustalık.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/sayings.py"/>
      <source>Not my evening…</source>
      <translation>Bu akşam şansım yok…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/sayings.py"/>
      <source>Your turn will come.</source>
      <translation>Senin de sıran gelir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/sayings.py"/>
      <source>Tea for everyone!</source>
      <translation>Herkese çay!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/sayings.py"/>
      <source>Just what I needed!</source>
      <translation>İlaç gibi geldi!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/score_parts.py"/>
      <source>The opponents' average score</source>
      <translation>Rakiplerin ortalama puanı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/score_parts.py"/>
      <source>Others' luck and play</source>
      <translation>Rakiplerin şansı, oyunu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/score_parts.py"/>
      <source>Score for the deal</source>
      <translation>Elin puanı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/score_parts.py"/>
      <location filename="../../app/cardak/ui/games/common/setup.py"/>
      <source>Partner and opponents</source>
      <translation>Eşin ve rakipler</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/score_parts.py"/>
      <source>The other team's score</source>
      <translation>Rakip takımın puanı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/score_parts.py"/>
      <source>The team's score</source>
      <translation>Takımın puanı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/score_parts.py"/>
      <source>Others, and time-outs</source>
      <translation>Diğerleri, süre aşımı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/score_parts.py"/>
      <source>Before the deal</source>
      <translation>Elden önce</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/score_parts.py"/>
      <source>Luck of the deal</source>
      <translation>Dağıtım şansı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/score_parts.py"/>
      <source>Luck of the draws</source>
      <translation>Çekiş şansı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/score_parts.py"/>
      <source>Own choices</source>
      <translation>Kendi seçimleri</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/score_parts.py"/>
      <source>{points} worse than the others</source>
      <translation>diğerlerinden {points} puan kötü</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/score_parts.py"/>
      <source>{points} better than the others</source>
      <translation>diğerlerinden {points} puan iyi</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/score_parts.py"/>
      <source>Result: {lead}</source>
      <translation>Sonuç: {lead}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/score_parts.py"/>
      <source>Expected: {lead}</source>
      <translation>Beklenen: {lead}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setup_drops.py"/>
      <source>Back to the set</source>
      <translation>Takıma geri koy</translation>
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
      <translation>Sen</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>Opponent</source>
      <comment>analysis board</comment>
      <translation>Rakip</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <source>Next player</source>
      <translation>Sonraki oyuncu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <source>Previous player</source>
      <translation>Önceki oyuncu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>Player opposite</source>
      <translation>Karşıdaki oyuncu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>Your hand</source>
      <comment>tiles or cards</comment>
      <translation>Elin</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <location filename="../../app/cardak/present/tile_display.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/replay.py"/>
      <location filename="../../app/cardak/ui/games/okey/replay.py"/>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Indicator</source>
      <translation>Gösterge</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>First upcard</source>
      <translation>İlk açılan kart</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>Taken and held</source>
      <translation>Yerden aldıkları</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/setups.py"/>
      <source>%n tiles on the rack</source>
      <translation>
        <numerusform>ıstakada %n taş</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <location filename="../../app/cardak/ui/table/cards.py"/>
      <source>hidden card</source>
      <translation>kapalı kart</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/setups.py"/>
      <source>%n more pieces are needed here.</source>
      <translation>
        <numerusform>Buraya %n tane daha gerekiyor.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>Every turn leaves a discard.</source>
      <translation>Her sırada bir tane atılır.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/setups.py"/>
      <source>There are %n pieces too many here.</source>
      <translation>
        <numerusform>Burada %n tane fazla var.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>Between moves a player has 5, 7, 9, 11 or 13 cards in the boxes, or none.</source>
      <translation>Hamleler arasında hanelerde 5, 7, 9, 11 ya da 13 kart olur, ya da hiç olmaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>The set has no more of this piece: {piece}.</source>
      <translation>Takımda bundan başka kalmadı: {piece}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>This piece cannot lie here: {piece}.</source>
      <translation>Bu buraya konamaz: {piece}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>Read from the left, these tiles are not whole runs, groups or pairs.</source>
      <translation>Soldan okununca bu taşlar tam seri, grup ya da çift olmuyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>These melds come to {total}, and an opening needs {needed}.</source>
      <translation>Bu perler {total} ediyor, açmak için {needed} gerekir.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/setups.py"/>
      <source>An opening needs %n pairs.</source>
      <translation>
        <numerusform>Açmak için %n çift gerekir.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>So many discards would have emptied the stock.</source>
      <translation>Bu kadar atılanla çekilecek bir şey kalmazdı.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>No order of legal moves leads to this table.</source>
      <translation>Kurallara uygun hiçbir hamle sırası bu masaya götürmüyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>There is no such tile or card: {text}.</source>
      <translation>Böyle bir taş ya da kart yok: {text}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>Move {count} cannot be played: {text}.</source>
      <translation>{count}. hamle oynanamıyor: {text}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>Copy a position first, on this board or from a friend’s message.</source>
      <translation>Önce bu masadan ya da bir arkadaşının mesajından bir konum kopyala.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>The text is cut short or has been changed. Copy the whole of it.</source>
      <translation>Metin yarım kalmış ya da değiştirilmiş. Tamamını kopyala.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>A part of the position is missing, or is of the wrong kind.</source>
      <translation>Konumun bir bölümü eksik ya da yanlış yazılmış.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>It has a house rule that this Çardak does not know.</source>
      <translation>İçinde bu Çardak'ın bilmediği bir masa kuralı var.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>Its pieces, seats and moves do not fit together.</source>
      <translation>Eller, oyuncular ve hamleler birbirini tutmuyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>Best opening</source>
      <translation>En iyi açış</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>Best melds</source>
      <translation>En iyi perler</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>Best Fantasy</source>
      <translation>En iyi Fantezi</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/setups.py"/>
      <source>The best runs and groups come to {total}. The hand has %n pairs.</source>
      <translation>
        <numerusform>En iyi seri ve gruplar {total} ediyor. Elde %n çift var.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>This hand can finish.</source>
      <translation>Bu el biter.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/setups.py"/>
      <source>The best melds leave %n tiles loose.</source>
      <translation>
        <numerusform>En iyi perlerle %n taş açıkta kalıyor.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>After a discard, the least deadwood is {count}.</source>
      <translation>Bir kart atınca en az {count} kalıyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>The least deadwood is {count}.</source>
      <translation>En az {count} kalıyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>The most that this Fantasy pays in royalties is {count}.</source>
      <translation>Bu Fantezi en çok {count} bonus getirir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>No board stays in Fantasy.</source>
      <translation>Hiçbir diziliş Fantezide kalmıyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>The best board that stays in it pays {count}.</source>
      <translation>Fantezide kalan en iyi diziliş {count} getirir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/standings.py"/>
      <source>out</source>
      <translation>elendi</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/standings.py"/>
      <source>Leisurely</source>
      <comment>tournament</comment>
      <translation>Ağır</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/standings.py"/>
      <source>Regular</source>
      <comment>tournament</comment>
      <translation>Normal</translation>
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
      <translation>Bahis iki turda bir ikiye katlanır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/standings.py"/>
      <source>The stake doubles every round.</source>
      <translation>Bahis her turda ikiye katlanır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/standings.py"/>
      <source>The stake triples every round.</source>
      <translation>Bahis her turda üçe katlanır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/standings.py"/>
      <source>The arbour's cup</source>
      <translation>Çardak kupası</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/standings.py"/>
      <source>The biggest watermelon</source>
      <translation>En iri karpuz</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/standings.py"/>
      <source>Fehmi's ice cream</source>
      <translation>Fehmi'den dondurma</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/standings.py"/>
      <source>Final standings</source>
      <translation>Turnuva sonucu</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/standings.py"/>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <source>%n tables are still playing.</source>
      <translation>
        <numerusform>%n masa hâlâ oynuyor.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/tile_display.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/replay.py"/>
      <location filename="../../app/cardak/ui/games/okey/replay.py"/>
      <source>{name}'s discards</source>
      <translation>Atan: {name}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/tile_display.py"/>
      <source>Last draw</source>
      <translation>Son çekiş</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/tile_display.py"/>
      <source>Okey is {tile}</source>
      <translation>Okey: {tile}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/tiles.py"/>
      <source>yellow {number}</source>
      <translation>sarı {number}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/tiles.py"/>
      <source>blue {number}</source>
      <translation>mavi {number}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/tiles.py"/>
      <source>black {number}</source>
      <translation>siyah {number}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/tiles.py"/>
      <source>red {number}</source>
      <translation>kırmızı {number}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/tiles.py"/>
      <source>okey</source>
      <translation>okey</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/tiles.py"/>
      <source>false joker</source>
      <translation>sahte okey</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/tiles.py"/>
      <source>This okey stands for the {tile}.</source>
      <translation>Bu okey {tile:gen} yerine geçiyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/tiles.py"/>
      <source>A false joker plays as the {tile}.</source>
      <translation>Sahte okey {tile} olarak oynar.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/tiles.py"/>
      <source>The okey is wild. On your rack, a right click turns it over.</source>
      <translation>Okey her taşın yerine geçer. Istakanda sağ tıklayınca ters döner.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/tiles.py"/>
      <source>{seen} of {copies} seen</source>
      <translation>{copies} taştan {seen} tanesi çıktı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/watching.py"/>
      <location filename="../../app/cardak/ui/screens/friends/standings.py"/>
      <location filename="../../app/cardak/ui/screens/friends/table_mode.py"/>
      <source>First place: {names}</source>
      <translation>Birinci: {names}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/watching.py"/>
      <source>To move: {names}</source>
      <translation>Sıra: {names}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/lineup.py"/>
      <source>Who plays?</source>
      <translation>Kimler oynuyor?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/lineup.py"/>
      <location filename="../../app/cardak/ui/models/past_games.py"/>
      <location filename="../../app/cardak/ui/screens/friends/lobby.py"/>
      <location filename="../../app/cardak/ui/screens/history/page.py"/>
      <source>Level</source>
      <translation>Seviye</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/lineup.py"/>
      <location filename="../../app/cardak/ui/forms/looks.py"/>
      <location filename="../../app/cardak/ui/forms/rules/editor.py"/>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Done</source>
      <translation>Tamam</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/looks.py"/>
      <source>Keepsakes in the album open the ones that are greyed out.</source>
      <translation>Soluk olanları albümdeki hatıralar açar.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/looks.py"/>
      <location filename="../../app/cardak/ui/screens/album/screen.py"/>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Cloths, tiles and views</source>
      <translation>Çuhalar, taşlar, manzaralar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/looks.py"/>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Cloth</source>
      <translation>Çuha</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/looks.py"/>
      <source>Tile set</source>
      <translation>Taş takımı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/looks.py"/>
      <source>View from the arbour</source>
      <translation>Çardaktan manzara</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/forms/name_sheet.py"/>
      <source>Up to %n characters.</source>
      <translation>
        <numerusform>En çok %n karakter.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/player_name.py"/>
      <location filename="../../app/cardak/ui/screens/profile/player_list.py"/>
      <source>New player</source>
      <translation>Yeni oyuncu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/player_name.py"/>
      <location filename="../../app/cardak/ui/screens/friends/portrait_button.py"/>
      <source>Name and portrait</source>
      <translation>Ad ve portre</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/player_name.py"/>
      <source>Add</source>
      <translation>Ekle</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/player_name.py"/>
      <location filename="../../app/cardak/ui/forms/rules/naming.py"/>
      <location filename="../../app/cardak/ui/forms/servers.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/setup.py"/>
      <source>Save</source>
      <translation>Kaydet</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/player_name.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/setup.py"/>
      <source>Another player has this name.</source>
      <translation>Bu ad başka bir oyuncunun.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/puzzle_count.py"/>
      <location filename="../../app/cardak/ui/screens/puzzles/mistakes.py"/>
      <source>Puzzles</source>
      <translation>Bulmacalar</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/forms/puzzle_count.py"/>
      <source>Puzzles · %n due</source>
      <translation>
        <numerusform>Bulmacalar · %n hazır</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/editor.py"/>
      <source>Groups of rules</source>
      <translation>Kural grupları</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/editor.py"/>
      <source>Back to the defaults</source>
      <translation>Standart kurallara dön</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/forms/rules/editor.py"/>
      <source>%n rules differ from the default.</source>
      <translation>
        <numerusform>%n kural standarttan farklı.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/editor.py"/>
      <source>These are the default rules.</source>
      <translation>Bunlar standart kurallar.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/naming.py"/>
      <source>Name</source>
      <comment>of a preset</comment>
      <translation>Ad</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/naming.py"/>
      <source>Replace it</source>
      <comment>a preset</comment>
      <translation>Üzerine yaz</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/naming.py"/>
      <source>Saving replaces your preset of this name.</source>
      <translation>Kaydedersen bu addaki kural setinin üzerine yazılır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/naming.py"/>
      <source>Another preset has this name.</source>
      <translation>Bu adda başka bir kural seti var.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/naming.py"/>
      <source>Type a name for the preset first.</source>
      <translation>Önce kural setine bir ad yaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/presets.py"/>
      <source>Rename…</source>
      <translation>Adını değiştir…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/presets.py"/>
      <location filename="../../app/cardak/ui/screens/profile/profiles.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/notebook_list.py"/>
      <source>Delete…</source>
      <translation>Sil…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/presets.py"/>
      <source>Presets</source>
      <translation>Kural setleri</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/presets.py"/>
      <source>Save as a preset…</source>
      <translation>Set olarak kaydet…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/presets.py"/>
      <source>Import…</source>
      <translation>İçe aktar…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/presets.py"/>
      <source>Export…</source>
      <translation>Dışa aktar…</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/forms/rules/presets.py"/>
      <source>%n files are left out…</source>
      <translation>
        <numerusform>%n dosya okunamadı…</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/presets.py"/>
      <source>Save as a preset</source>
      <translation>Kural seti olarak kaydet</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/presets.py"/>
      <source>Rename the preset</source>
      <translation>Kural setinin adını değiştir</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/presets.py"/>
      <source>Delete this preset: {name}?</source>
      <translation>Bu kural seti silinsin mi: {name}?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/presets.py"/>
      <source>The rules that you have chosen stay as they are.</source>
      <translation>Seçtiğin kurallar olduğu gibi kalır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/presets.py"/>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/notebook_list.py"/>
      <source>Delete</source>
      <translation>Sil</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/presets.py"/>
      <source>Import a preset</source>
      <translation>Kural setini içe aktar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/presets.py"/>
      <location filename="../../app/cardak/ui/forms/rules/sharing.py"/>
      <location filename="../../app/cardak/ui/screens/daily/codes.py"/>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>OK</source>
      <translation>Tamam</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/presets.py"/>
      <location filename="../../app/cardak/ui/screens/puzzles/mistakes.py"/>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>A file could not be opened</source>
      <translation>Bir dosya açılamadı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/sharing.py"/>
      <source>The preset could not be imported</source>
      <translation>Kural seti içe aktarılamadı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/sharing.py"/>
      <source>Set up a game</source>
      <translation>Oyun kur</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/sharing.py"/>
      <source>It is among the presets of {title}, under House rules when you set up a game.</source>
      <translation>{title} kural setlerinin arasında. Oyun kurarken Masa kuralları altında bulursun.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/sharing.py"/>
      <source>Preset imported: {name}</source>
      <translation>Kural seti içe aktarıldı: {name}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/sharing.py"/>
      <source>Export the preset</source>
      <translation>Kural setini dışa aktar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/sharing.py"/>
      <source>The preset could not be saved</source>
      <translation>Kural seti kaydedilemedi</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/sharing.py"/>
      <source>Anyone with Çardak can open this file to get the same rules.</source>
      <translation>Çardak'ı olan herkes bu dosyayı açıp aynı kuralları alabilir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/sharing.py"/>
      <source>The preset is exported</source>
      <translation>Kural seti dışa aktarıldı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/sharing.py"/>
      <source>This file holds no house rules.</source>
      <translation>Bu dosyada masa kuralları yok.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/sharing.py"/>
      <source>There is a mistake in the file.</source>
      <translation>Dosyada bir hata var.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/servers.py"/>
      <source>Games over the internet go through two Magic Wormhole servers. Leave a field empty for the public one. A host and their guests must meet at the same server.</source>
      <translation>İnternet üzerinden oyunlar iki Magic Wormhole sunucusundan geçer. Herkese açık sunucu için alanı boş bırak. Ev sahibi ile misafirleri aynı sunucuda buluşmalıdır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/servers.py"/>
      <source>Internet servers</source>
      <translation>İnternet sunucuları</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/servers.py"/>
      <source>Where players meet (mailbox)</source>
      <translation>Oyuncuların buluştuğu sunucu (mailbox)</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/servers.py"/>
      <source>What carries the game (relay)</source>
      <translation>Oyunu aktaran sunucu (relay)</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/servers.py"/>
      <source>{variable} is set, and counts instead.</source>
      <translation>Bunun yerine şu değişken geçerli: {variable}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/setup.py"/>
      <source>Your partner is the player opposite you.</source>
      <translation>Eşin, karşında oturan oyuncudur.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/setup.py"/>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/setup.py"/>
      <source>Change the rules…</source>
      <translation>Kuralları değiştir…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/setup.py"/>
      <location filename="../../app/cardak/ui/screens/friends/lobby.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/setup.py"/>
      <source>Start</source>
      <translation>Başla</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/setup.py"/>
      <source>Choose who plays…</source>
      <translation>Oyuncuları seç…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Keep tiles with two ways to grow</source>
      <translation>İki ucu açık taşları tut</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <source>High tiles cost no more than low ones, so only ask how many tiles would help you. Look in the discards to see whether they are gone.</source>
      <translation>Büyük taşın küçükten fazla zararı yoktur; yalnızca kaç taşın işine yarayacağına bak. Çıkıp çıkmadıklarını atılan taşlardan gör.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Either of these makes a meld.</source>
      <translation>İkisinden biri gelse per olur.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Only this one does.</source>
      <translation>Yalnızca bu taşla olur.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <source>When to wait for the okey</source>
      <translation>Ne zaman okeye dönmeli</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <source>If your hand is complete and the okey only lengthens a meld, one more tile frees it and doubles your finish. Wait when many tiles would do and the deal is young. Finish at once when the stock is low, or when 2 points win you the game.</source>
      <translation>Elin bittiyse ve okey yalnızca bir peri uzatıyorsa, tek bir taş onu boşa çıkarır ve bitişini katlar. İşine yarayacak taş çoksa ve el yeni başladıysa dön. Ortada az taş kaldıysa ya da 2 puan oyunu kazandırıyorsa hemen bit.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <source>With any of these you can throw the okey.</source>
      <translation>Bunlardan hangisi gelse okey atarsın.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <source>When to go for pairs</source>
      <translation>Ne zaman çifte gitmeli</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <source>Pairs count double, but each single tile waits for just one twin. Go for them when you are dealt five or so, counting an okey as one.</source>
      <translation>Çift iki kat sayılır, ama her tek taş yalnızca bir eşi bekler. Okeyi de bir çift sayarak eline beş kadar çift geldiyse çifte git.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <source>%n pairs are still missing.</source>
      <translation>
        <numerusform>%n çift daha gerek.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Do not feed the player on your right</source>
      <translation>Sağındakini besleme</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <source>Only that player can take your discard. Remember what they take, and hold back the tiles near it. What they have thrown away or passed over is usually safe.</source>
      <translation>Attığın taşı yalnızca o alabilir. Ne aldığını aklında tut ve yakın taşları verme. Attığı ya da almadığı taşlar çoğunlukla güvenlidir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>A take shows what you collect</source>
      <translation>Yandan almak elini belli eder</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <source>Everybody sees the tile that you take. Take one that completes a meld; for less than that, a draw is often as good and tells nothing.</source>
      <translation>Yandan aldığın taşı herkes görür. Per tamamlayan taşı al; daha azı için ortadan çekmek çoğu zaman aynı işi görür ve elini belli etmez.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <source>Drawing before showing</source>
      <translation>Göstermeden çekmek</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <source>Look at the indicator before your first move. Once you have drawn or taken, it is too late to show its twin.</source>
      <translation>İlk hamlenden önce göstergeye bak. Taş çektikten ya da yandan aldıktan sonra gösterge yapılmaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <source>Running on past the 1</source>
      <translation>Seriyi 1'den sonra sürdürmek</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <source>After the 13, the 1 ends the run. It cannot join the 13 to the 2.</source>
      <translation>13'ten sonra gelen 1 seriyi bitirir. 13'ü 2'ye bağlamaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>Nothing follows that 1.</source>
      <translation>O 1'den sonra taş gelmez.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>The 1 follows the 13.</source>
      <translation>13'ten sonra 1 gelir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Taking the star for a joker</source>
      <translation>Yıldızı joker sanmak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>The wild tile is the okey, which has a golden face here. The star only fills in for the okey's own number.</source>
      <translation>Her taşın yerine geçen okeydir; burada altın renklidir. Yıldız yalnızca okey olan taşın yerini tutar.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/common/book_tiles.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>The false joker is a blue 10.</source>
      <translation>Sahte okey, mavi 10'dur.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/common/book_tiles.py"/>
      <source>Three colours.</source>
      <translation>Üç renk.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <source>Making only threes</source>
      <translation>Yalnızca üçlü per yapmak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <source>Four melds of three leave two tiles over, and two tiles are no meld. Fourteen tiles need two melds of four, or one of five.</source>
      <translation>Dört üçlü perden iki taş artar, iki taş da per olmaz. On dört taş için iki dörtlü ya da bir beşli per gerekir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <source>Two tiles are loose.</source>
      <translation>İki taş boşta.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <source>Discarding instead of finishing</source>
      <translation>Bitecekken yana atmak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <source>The last tile goes on the indicator. On your own pile it is an ordinary discard, and the deal goes on.</source>
      <translation>Son taş göstergenin üstüne konur. Sağına atarsan sıradan bir taş olur ve el sürer.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>Tiles and the deal</source>
      <translation>Taşlar ve dağıtım</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>Melds</source>
      <translation>Perler</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>A turn</source>
      <translation>Sıra sana gelince</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>Finishing</source>
      <comment>chapter</comment>
      <translation>Bitmek</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>Scoring</source>
      <translation>Puanlama</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Worked scores</source>
      <translation>Örnek hesaplar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>If you know 101</source>
      <translation>101'den farkı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>The aim</source>
      <translation>Amaç</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>Be the first with all 14 tiles of your rack in runs and groups, or in seven pairs. Each finish takes points from the others, and the highest total wins.</source>
      <translation>Istakandaki 14 taşın hepsini herkesten önce perlere ya da yedi çifte diz. Her bitiş ötekilerden puan düşürür; en çok puanı kalan kazanır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>The tiles</source>
      <translation>Taşlar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>There are 106: the numbers 1 to 13 in yellow, blue, black and red, twice each, and two false jokers with a star. Two to four people play, counter-clockwise.</source>
      <translation>106 taş vardır: sarı, mavi, siyah ve kırmızı renkte 1'den 13'e ikişer taş ile yıldızlı iki sahte okey. İki, üç ya da dört kişi oynar; sıra saatin tersi yönünde döner.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>The deal</source>
      <translation>Dağıtım</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>The starter gets 15 tiles and the others 14. One tile is turned up as the indicator; a false joker is passed over and stays in the stock. With four players that leaves 48 tiles to draw. The first starter is chosen by chance, and the start moves on one seat with each deal.</source>
      <translation>Başlayan 15, ötekiler 14'er taş alır. Bir taş gösterge olarak açılır; sahte okey gelirse atlanır ve ortada kalır. Dört kişiyle çekilecek 48 taş kalır. İlk başlayan kurayla belirlenir, sonra her elde sıra bir sonrakine geçer.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>Words that you will hear</source>
      <translation>Masada duyacağın sözler</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>In Turkey this game is düz okey, plain Okey. The rack is the ıstaka, a tile is a taş, the indicator is the gösterge and a false joker a sahte okey. A meld is a per and a pair a çift. To finish with the okey is okey atmak, and to wait for that is okeye dönmek.</source>
      <translation>Bu oyuna düz okey denir. Taşlarını dizdiğin tahta ıstaka, açılan taş gösterge, yıldızlı taş sahte okeydir. Serilere ve gruplara per, aynı iki taşa çift denir. Son taş olarak okeyle bitmek okey atmak, bunu beklemek okeye dönmektir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>Runs</source>
      <comment>melds</comment>
      <translation>Seriler</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>A run is three or more numbers in a row, all of one colour. A 1 may come before the 2 or after the 13, where it ends the run.</source>
      <translation>Seri, aynı renkten art arda üç ya da daha çok sayıdır. 1, 2'den önce de gelebilir, 13'ten sonra da; 13'ten sonra gelirse seri orada biter.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>One colour, in a row.</source>
      <translation>Aynı renk, ardışık.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>The colours are mixed.</source>
      <translation>Renkler karışık.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>Pairs</source>
      <comment>melds</comment>
      <translation>Çiftler</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>A pair is two tiles of the same colour and number, or an okey with any tile. Pairs count only in a hand of seven pairs.</source>
      <translation>Çift, rengi ve sayısı aynı iki taş ya da okeyle herhangi bir taştır. Çiftler yalnızca yedi çiftlik elde sayılır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>Two tiles alike.</source>
      <translation>Aynı iki taş.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>A tile and an okey.</source>
      <translation>Bir taş ve okey.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>Two okeys are a pair.</source>
      <translation>İki okey de çifttir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Draw and discard</source>
      <translation>Çek ve at</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>First draw from the stock, or take the last discard of the player on your left; the starter skips this on the first turn. Then discard one tile to your right, or finish. Nothing goes on the table before the end, and no discard is penalised.</source>
      <translation>Önce ortadan çek ya da solundakinin son attığını al; başlayan ilk sırasında bunu yapmaz. Sonra sağına bir taş at ya da bit. El bitene kadar yere taş açılmaz, hiçbir taşı atmanın da cezası yoktur.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>Taking a discard</source>
      <translation>Yandan almak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>You may take any discard, and keep it as long as you like. You may not throw it away in the same turn, unless you hold its twin or finish with it.</source>
      <translation>Yandan her taşı alabilir, istediğin kadar tutabilirsin. Eşi elinde değilse ya da onunla bitmiyorsan, aldığın taşı aynı turda atamazsın.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>Showing the indicator's twin</source>
      <translation>Gösterge yapmak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>If you were dealt the indicator's twin, you may show it before you first draw or take; as the starter, before your first discard. The tile stays on your rack, and the others lose a point whoever wins the deal.</source>
      <translation>Göstergenin eşi sana dağıtıldıysa, ilk taşını çekmeden ya da yandan almadan önce gösterebilirsin; başlayan sensen ilk taşını atmadan önce. Taş ıstakanda kalır ve eli kim bitirirse bitirsin ötekilerden birer puan düşer.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>Each of the others loses {figure}.</source>
      <translation>Ötekilerin her birinden {figure} düşer.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>The colour must match too.</source>
      <translation>Rengi de aynı olmalı.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>When the stock is empty</source>
      <translation>Ortada taş kalmayınca</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>The next player may take the last discard, but only to finish. Otherwise they pass, and the deal ends with no winner. So does a deal that reaches 400 turns.</source>
      <translation>Sıradaki oyuncu son atılan taşı yalnızca bitmek için alabilir. Yoksa pas der ve el kazanansız biter. 400 tura ulaşan el de böyle biter.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>With runs and groups</source>
      <translation>Perlerle</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>When 14 of your 15 tiles are in runs and groups, put the last one on the indicator. Your rack turns round for all to see. The table refuses a false finish, at no cost, and says what is loose.</source>
      <translation>15 taşının 14'ü seri ve gruplardaysa son taşı göstergenin üstüne koy. Istakan herkes görsün diye çevrilir. Masa yanlış bitişi cezasız geri çevirir ve hangi taşların boşta olduğunu söyler.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>The last three are no meld.</source>
      <translation>Son üç taş per değil.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>With seven pairs</source>
      <translation>Çiftten</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>Seven pairs finish too, and count double. Pairs never mix with runs and groups. A hand that can be read both ways counts as pairs.</source>
      <translation>Yedi çiftle de bitilir ve iki kat sayılır. Çiftler seri ve gruplarla karışmaz. İki türlü de okunabilen el çift sayılır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>Pairs and runs do not mix.</source>
      <translation>Çiftle seri karışmaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>With the okey</source>
      <translation>Okey atarak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>If your last discard is an okey, the finish counts double; a false joker is an ordinary tile here too. Nobody has to finish, so you may play on and wait for this. An okey inside a meld doubles nothing.</source>
      <translation>Son attığın taş okeyse bitiş iki kat sayılır; sahte okey burada da sıradan bir taştır. Bitmek zorunlu değildir, yani oyunu sürdürüp okeye dönebilirsin. Perin içindeki okey hiçbir şeyi katlamaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>What is the same</source>
      <translation>Aynı olanlar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>The tiles, the indicator, the okey, the false jokers and the direction of play are those of 101 Okey.</source>
      <translation>Taşlar, gösterge, okey, sahte okeyler ve oyunun yönü 101'deki gibidir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>What is different</source>
      <translation>Farklı olanlar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>By the default rules of both games:</source>
      <translation>İki oyunun da standart kurallarına göre:</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>A run here, but not in 101.</source>
      <translation>Burada seri, 101'de değil.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>A pair here, but not in 101.</source>
      <translation>Burada çift, 101'de değil.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>You hold 14 tiles, not 21, and two or three can play as well as four.</source>
      <translation>Elinde 21 değil 14 taş olur; dört kişiyle olduğu gibi iki ya da üç kişiyle de oynanır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>There is no opening, adding or swapping. Your melds stay on your rack.</source>
      <translation>El açmak, işlemek ve yerden okey almak yoktur. Perlerin ıstakanda kalır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>You may take a discard without using it at once.</source>
      <translation>Yandan aldığın taşı hemen kullanmak zorunda değilsin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>No discard is penalised, not even an okey.</source>
      <translation>Hiçbir taşı atmanın cezası yoktur, okeyin bile.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>It takes seven pairs to finish, where five pairs open in 101.</source>
      <translation>101'de beş çiftle açılır; burada bitmek için yedi çift gerekir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>The tiles that you are left with cost nothing, whatever their numbers.</source>
      <translation>Elinde kalan taşlar, sayıları ne olursa olsun, yazılmaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>Showing the indicator's twin is part of the game, and not a house rule.</source>
      <translation>Gösterge yapmak masa kuralı değil, oyunun parçasıdır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>Points count down from 20, and the highest total wins.</source>
      <translation>Puanlar 20'den düşer ve en yüksek toplam kazanır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <source>What the others lose</source>
      <translation>Ötekilerden ne düşer</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <source>Everybody starts with 20 points, and nobody gains any. When you finish or show, each of the others loses, whatever is on their rack:</source>
      <translation>Herkes 20 puanla başlar ve kimse puan kazanmaz. Bittiğinde ya da gösterge yaptığında, ıstakalarında ne olursa olsun ötekilerin her birinden şu kadar düşer:</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <source>2 for a finish.</source>
      <translation>Düz bitişte 2.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <source>4 if your last discard is an okey, or if you have seven pairs.</source>
      <translation>Okey atarsan ya da çiftten bitersen 4.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <source>8 for seven pairs with an okey last.</source>
      <translation>Çiftten okey atarsan 8.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <source>1 for the indicator's twin, even if somebody else finishes, or nobody.</source>
      <translation>Gösterge için 1; başkası bitse de, kimse bitmese de.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <source>The indicator's colour</source>
      <translation>Göstergenin rengi</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <source>Some tables double a deal under a red or black indicator. The default rules do not.</source>
      <translation>Bazı masalar renkli oynar: gösterge kırmızı ya da siyahsa el ikiye katlanır. Standart kurallarda katlanmaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <source>A plain finish costs {figure}.</source>
      <translation>Düz bitiş {figure} düşürür.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>The whole game</source>
      <translation>Oyunun tamamı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <source>A game is one deal, or ends after the deal in which a total reaches 0 or less. The most points left win, and equal totals share a place.</source>
      <translation>Oyun tek el sürer ya da birinin puanının 0'a veya altına indiği elden sonra biter. En çok puanı kalan kazanır; eşit toplamlar aynı sırayı paylaşır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>A plain finish</source>
      <translation>Düz bitiş</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <source>In the first deal you finish with a blue 2. Your okey is in a run.</source>
      <translation>İlk elde mavi 2'yi atarak bitiyorsun. Okeyin bir serinin içinde.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <source>The twin, and the okey last</source>
      <translation>Gösterge ve okey atmak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <source>Cavit shows the indicator's twin, and then you finish with the okey.</source>
      <translation>Cavit gösterge yapıyor, sonra sen okey atarak bitiyorsun.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <source>Nobody finishes, but the twin that Fehmi showed still counts.</source>
      <translation>Kimse bitmiyor, ama Fehmi'nin yaptığı gösterge yine sayılır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <source>The last deal</source>
      <translation>Son el</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <source>Late in a game you finish with seven pairs and the okey. Bedia Hanım falls below 0, so the game ends, and you have won it.</source>
      <translation>Oyunun sonlarında çiftten okey atıyorsun. Bedia Hanım 0'ın altına iniyor; oyun bitiyor ve sen kazanıyorsun.</translation>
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
      <translation>Bedia Hanım</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <source>Did not finish.</source>
      <translation>Bitemedi.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <source>Finished.</source>
      <translation>Bitiş.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <source>Showed the twin.</source>
      <translation>Gösterge yaptı.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/controls.py"/>
      <location filename="../../app/cardak/ui/games/okey/controls.py"/>
      <source>Show the indicator's twin</source>
      <translation>Göstergenin eşini göster</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/gauge.py"/>
      <source>How many tiles you still need, for runs and groups or for seven pairs.</source>
      <translation>Perden ya da çiftten bitmek için kaç taşın eksik.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/help.py"/>
      <location filename="../../app/cardak/ui/games/gin/help.py"/>
      <location filename="../../app/cardak/ui/games/okey/help.py"/>
      <source>Drawing</source>
      <translation>Taş çekmek</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/help.py"/>
      <source>Drag from the stock or the left pile to any slot, or just click it. Keys: D draws, T takes, S shows the twin, and B passes when the stock is empty.</source>
      <translation>Ortadan ya da soldaki taştan istediğin yere sürükle veya yalnızca tıkla. Tuşlar: D çeker, T yandan alır, S göstergeyi gösterir, B taş kalmayınca pas geçer.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/help.py"/>
      <source>Drag tiles anywhere, at any time. The mark under a meld moves it whole; so does dragging with Shift. R and P sort, and V turns an okey over.</source>
      <translation>Taşları her an istediğin yere sürükleyebilirsin. Perin altındaki işaret peri bütün olarak taşır; Shift ile sürüklemek de öyle. R ve P dizer, V okeyi ters çevirir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/help.py"/>
      <location filename="../../app/cardak/ui/games/okey/help.py"/>
      <source>Playing a tile</source>
      <translation>Taş oynamak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/help.py"/>
      <source>Drag it to your pile, or double-click it, to discard. To finish, put your last tile on the indicator, or press F.</source>
      <translation>Atmak için taşı sağına sürükle ya da çift tıkla. Bitmek için son taşını göstergenin üstüne koy ya da F'ye bas.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>The okey, showing the twin, melds, seven pairs, finishing and waiting for the okey.</source>
      <translation>Okey, gösterge yapmak, perler, çifte gitmek, bitmek ve okeye dönmek.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>Welcome! This is your rack. Be the first to have 14 tiles in melds, and the deal is yours. Until then, nothing goes on the table.</source>
      <translation>Hoş geldin! Bu senin ıstakan. 14 taşı herkesten önce perlere dizersen el senindir. O zamana kadar yere taş açılmaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>The indicator is the blue 4. The tile one above it, the blue 5, is this deal's okey: it is wild. And you hold one!</source>
      <translation>Gösterge mavi 4. Onun bir üstü, yani mavi 5, bu elin okeyi: her taşın yerine geçer. Biri de sende!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>You also hold the other blue 4, the indicator's twin. Show it before your first move, and each of the others loses {twin}.</source>
      <translation>Öteki mavi 4, yani göstergenin eşi de sende. İlk hamlenden önce göster, ötekilerin her birinden {twin} düşsün.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>Press Show the twin (S).</source>
      <translation>“Göstergeyi göster” düğmesine bas (S).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>There are two kinds of meld. A run is three or more numbers in a row, of one colour.</source>
      <translation>İki tür per vardır. Seri, aynı renkten art arda üç ya da daha çok sayıdır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <location filename="../../app/cardak/ui/games/common/book_tiles.py"/>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>A group is three or four tiles of one number, each of a different colour.</source>
      <translation>Grup, aynı sayının her biri ayrı renkte üç ya da dört taşıdır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>The star is a false joker. It is not wild: it only plays as the blue 5. Make a run of it with the blue 4 and 6.</source>
      <translation>Yıldızlı taş sahte okey. Joker değildir: yalnızca mavi 5 yerine oynar. Onu mavi 4 ve 6 ile seri yap.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>Drag the blue 6 next to the star, or press Runs (R).</source>
      <translation>Mavi 6'yı yıldızın yanına sürükle ya da “Seri diz”e bas (R).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Click the stock, or drag a tile from it (D).</source>
      <translation>Ortadaki taşlara tıkla ya da oradan bir taş sürükle (D).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Drag the marked tile to your pile, or double-click it (X).</source>
      <translation>İşaretli taşı sağına sürükle ya da çift tıkla (X).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>Drag the marked tile along the arrow, or press Runs (R).</source>
      <translation>İşaretli taşı okun ucuna sürükle ya da “Seri diz”e bas (R).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>Every turn ends with a discard. You start with one tile more, so you draw none. The yellow 11 goes with nothing: let it go.</source>
      <translation>Her sıra taş atarak biter. Bir fazla taşla başladığın için çekmiyorsun. Sarı 11 hiçbir şeye uymuyor: at gitsin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>You may always take the discard on your left. Fehmi threw the red 1, and a 1 may follow the 13: 12-13-1 is a run!</source>
      <translation>Yandan her zaman alabilirsin. Fehmi kırmızı 1'i attı; 13'ten sonra da 1 gelebilir: 12-13-1 seridir!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>Click the red 1, or drag it to your rack (T).</source>
      <translation>Kırmızı 1'e tıkla ya da onu ıstakana sürükle (T).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>Put the red 1 after the 13. It ends the run: no 2 can come after it.</source>
      <translation>Kırmızı 1'i 13'ün ardına koy. Seri orada biter: ardından 2 gelmez.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>Four melds already. Now discard the blue 10.</source>
      <translation>Dört perin oldu bile. Şimdi mavi 10'u at.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>This shows how far you are from a finish, by melds and by pairs. One tile to go!</source>
      <translation>Burada perden ve çiftten bitmene kaç taş kaldığı yazar. Tek taşa kaldın!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Fehmi's discard is of no use this time, so your turn starts at the stock.</source>
      <translation>Fehmi'nin attığı bu kez işine yaramıyor, ortadan çekeceksin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>The red 2 cannot follow 13-1, but it makes a group of four with your twos.</source>
      <translation>Kırmızı 2, 13-1'in ardına gelmez, ama ikililerinle dörtlü grup olur.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>That is 13 tiles, and the okey fits any run. You could finish now, with the black 8 on the indicator: the others would lose {plain} each.</source>
      <translation>13 taş tamam, okey de her seriye uyar. Siyah 8'i göstergeye koyup şimdi bitebilirsin: ötekilerin her birinden {plain} düşer.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>But an okey as the last tile costs them {doubled}. Yours is spare, the deal is young, and any tile that lengthens a run frees it. Let us wait!</source>
      <translation>Ama okey atarsan {doubled} düşer. Okeyin boşta, el yeni başladı; serilerinden birini uzatan her taş yeter. Okeye dönelim!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>Waiting is a risk, for somebody may finish first. Nobody has, so draw.</source>
      <translation>Okeye dönmek risklidir, biri senden önce bitebilir. Biten olmadı, ortadan çek.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>The yellow 9 follows your 8! That is 14 tiles without the okey, so finish with it.</source>
      <translation>Sarı 9, 8'inin ardına gelir! Okeysiz 14 taş tamam: okeyi at ve bit.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>Drag the marked tile onto the indicator, or press Finish (F).</source>
      <translation>İşaretli taşı göstergeye sürükle ya da “Bitir”e bas (F).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>Everybody starts with {start} points. The others lose {doubled} for your okey and {twin} for the twin. What is left on their racks does not count.</source>
      <translation>Herkes {start} puanla başlar. Ötekilerden okeyin için {doubled}, gösterge için {twin} düşer. Istakalarında kalan taşlar sayılmaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>A new deal. The indicator is the black 13, so the okey is the black 1.</source>
      <translation>Yeni el. Gösterge siyah 13, demek ki okey siyah 1.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>Few runs here, but many twins. Seven pairs finish too, though they never mix with runs and groups. Sort your rack by pairs.</source>
      <translation>Seri az, ama eş taş çok. Yedi çiftle de bitilir; yalnız çiftler perlerle karışmaz. Istakanı çift diz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>Press Pairs (P).</source>
      <translation>“Çift diz”e bas (P).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>Five pairs, and the okey makes a sixth with any tile. Fehmi's yellow 10 is the twin of yours: take it!</source>
      <translation>Beş çiftin var, okey de herhangi bir taşla altıncı olur. Fehmi'nin attığı sarı 10 seninkinin eşi: al onu!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>Click the yellow 10, or drag it to your rack (T).</source>
      <translation>Sarı 10'a tıkla ya da onu ıstakana sürükle (T).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>Seven pairs! They count double already, so this time do not wait. Finish.</source>
      <translation>Yedi çift! Zaten iki kat sayılır, bu kez bekleme. Bit.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>Seven pairs cost {doubled}, or {most} with the okey last. The game ends when somebody reaches 0, and the highest total wins.</source>
      <translation>Çiftten bitiş {doubled}, çiftten okey atmak {most} düşürür. Biri 0'a inince oyun biter; en çok puanı kalan kazanır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>The stock is a gamble, and the discard on your left fits for certain.</source>
      <translation>Ortadan çekmek şansa kalır; yandaki taş ise kesin işine yarıyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>That tile does not help you, and the stock may. Draw instead.</source>
      <translation>O taş işine yaramaz, ortadan gelen yarayabilir. Ortadan çek.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>That finishes too, but the okey as the last tile counts double.</source>
      <translation>Öyle de bitersin, ama okey atmak iki kat sayılır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>That would win the deal, but today let us try for the double.</source>
      <translation>Böyle eli alırsın, ama bugün iki katını deneyelim.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>On your pile it is only a discard. The last tile goes on the indicator.</source>
      <translation>Sağına atarsan bitmiş olmazsın. Son taş göstergenin üstüne konur.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>Never the okey! It is your best tile, and the next player would take it.</source>
      <translation>Okey atılır mı hiç! En iyi taşın o, sağındaki de hemen alır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <location filename="../../app/cardak/ui/games/okey/lesson_moves.py"/>
      <source>A discard would end your turn, and there is something to do first.</source>
      <translation>Taş atarsan sıran biter; oysa önce yapılacak bir şey var.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <location filename="../../app/cardak/ui/games/okey/lesson_moves.py"/>
      <source>That tile is part of a meld. Keep it, and throw only loose ones.</source>
      <translation>O taş bir perin parçası. Onu tut, yalnızca boştakileri at.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <location filename="../../app/cardak/ui/games/okey/lesson_moves.py"/>
      <source>That is allowed, but today I have another move in mind. Follow my arrow.</source>
      <translation>Olur ama bugün aklımda başka bir hamle var. Okumu izle.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/replay.py"/>
      <location filename="../../app/cardak/ui/games/gin/replay.py"/>
      <location filename="../../app/cardak/ui/games/okey/replay.py"/>
      <source>next on the left</source>
      <translation>sıradaki solda</translation>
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
      <translation>Elin nasıl bittiğini seç. Istakalarda kalan taşlar sayılmaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <source>Choose the indicator's colour.</source>
      <translation>Göstergenin rengini seç.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <source>{name} finishes with runs and groups.</source>
      <translation>{name} düz bitti.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <source>{name} finishes with the okey.</source>
      <translation>{name} okey attı.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <source>{name} finishes with seven pairs.</source>
      <translation>{name} çiftten bitti.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <source>{name} finishes with seven pairs and the okey.</source>
      <translation>{name} çiftten okey attı.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Who finished?</source>
      <translation>Kim bitti?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <location filename="../../app/cardak/ui/games/common/score_form.py"/>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Nobody</source>
      <translation>Hiç kimse</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>The last tile was an okey</source>
      <translation>Son taş okeydi</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <source>Seven pairs</source>
      <translation>Çiftten bitti</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <source>Not chosen</source>
      <comment>colour</comment>
      <translation>Seçilmedi</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <source>Yellow</source>
      <comment>indicator</comment>
      <translation>Sarı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <source>Blue</source>
      <comment>indicator</comment>
      <translation>Mavi</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <source>Black</source>
      <comment>indicator</comment>
      <translation>Siyah</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <source>Red</source>
      <comment>indicator</comment>
      <translation>Kırmızı</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/games/classic_okey/setup.py"/>
      <location filename="../../app/cardak/ui/games/gin/setup.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/setup.py"/>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/setup.py"/>
      <source>%n players</source>
      <translation>
        <numerusform>%n oyuncu</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/setup.py"/>
      <source>Whoever loses the fewest points in it wins.</source>
      <translation>O elde en az puan düşen kazanır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/setup.py"/>
      <source>Everybody counts down from {points}, until somebody has no points left.</source>
      <translation>Herkes {points} puandan düşer; biri sıfırlanınca oyun biter.</translation>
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
      <translation>Oyuncular</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/book_tiles.py"/>
      <location filename="../../app/cardak/ui/table/tiles.py"/>
      <source>hidden tile</source>
      <translation>kapalı taş</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/book_tiles.py"/>
      <source>The okey</source>
      <translation>Okey</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/book_tiles.py"/>
      <source>The tile one above the indicator, in its colour, is the okey; after 13 comes 1. Both okeys are wild, and can stand for any tile. A false joker is not wild: it is an ordinary tile with the okey's colour and number, in melds and in the score.</source>
      <translation>Göstergenin aynı renkteki bir üstü okeydir; 13'ten sonra 1 gelir. İki okey de her taşın yerine geçebilir. Sahte okey ise geçemez: perlerde de hesapta da okeyin rengini ve sayısını taşıyan sıradan bir taştır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/book_tiles.py"/>
      <source>In this book the indicator is the blue 9, so the okey is the blue 10.</source>
      <translation>Bu kitapta gösterge mavi 9, okey de mavi 10'dur.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/book_tiles.py"/>
      <source>The okey stands for the red 5.</source>
      <translation>Okey, kırmızı 5'in yerinde.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/book_tiles.py"/>
      <source>It cannot be anything else.</source>
      <translation>Başka taş olamaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/book_tiles.py"/>
      <source>Groups</source>
      <translation>Gruplar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/book_tiles.py"/>
      <source>All four colours.</source>
      <translation>Dört renk birden.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/book_tiles.py"/>
      <source>Red comes twice.</source>
      <translation>İki kırmızı var.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/book_tiles.py"/>
      <source>The rack helps</source>
      <translation>Istaka yardım eder</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/book_tiles.py"/>
      <source>Point at a tile to see where it fits and how many of it have been seen. Z undoes a sort, and L changes the style of the tiles.</source>
      <translation>Bir taşın üzerine gel: nereye uyduğunu ve ondan kaç tane görüldüğünü gösterir. Z dizmeyi geri alır, L taşların görünümünü değiştirir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/book_tiles.py"/>
      <location filename="../../app/cardak/ui/games/gin/help.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/help.py"/>
      <source>By keyboard</source>
      <translation>Klavyeyle</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/book_tiles.py"/>
      <source>Arrows move along the rack, and with Shift they carry the tile. Space picks a tile up and puts it down; Shift+Space picks up a meld. Tab shows each glowing place and Enter plays there. X discards, and Escape lets go.</source>
      <translation>Oklar ıstakada gezinir, Shift ile taşı da götürür. Boşluk taşı alır ve bırakır; Shift+Boşluk peri alır. Tab parlayan yerleri gösterir, Enter oraya oynar. X taşı atar, Esc bırakır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/score_fields.py"/>
      <source>{what}: less</source>
      <translation>{what}: azalt</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/score_fields.py"/>
      <source>{what}: more</source>
      <translation>{what}: artır</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/score_form.py"/>
      <source>Who showed the indicator?</source>
      <translation>Göstergeyi kim gösterdi?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/score_form.py"/>
      <source>This card is there twice: {card}.</source>
      <translation>{card:Nom} iki kez girilmiş.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/score_terms.py"/>
      <source>not understood</source>
      <translation>anlaşılmadı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/score_terms.py"/>
      <source>Read as: {pieces}</source>
      <translation>Okunan: {pieces}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/setup.py"/>
      <source>Off</source>
      <comment>clock</comment>
      <translation>Süresiz</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/setup.py"/>
      <source>Clock and time bank</source>
      <translation>Süre ve ek süre</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/setup.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/setup.py"/>
      <source>Mixed</source>
      <translation>Karışık</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/setup.py"/>
      <source>Beginners: they play at once, and sometimes slip.</source>
      <translation>Acemiler: düşünmeden oynar, bazen şaşırırlar.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/setup.py"/>
      <source>Regulars: they play soundly, and give little away.</source>
      <translation>Müdavimler: sağlam oynar, kolay kolay açık vermezler.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/setup.py"/>
      <source>Club players: they remember what has gone, and look ahead.</source>
      <translation>Kulüp oyuncuları: çıkanları akılda tutar, ileriyi düşünürler.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/setup.py"/>
      <source>The best that the arbour has.</source>
      <translation>Çardağın en iyileri.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/setup.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/setup.py"/>
      <location filename="../../app/cardak/ui/models/past_games.py"/>
      <source>Opponents</source>
      <translation>Rakipler</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/tile_table/actions.py"/>
      <location filename="../../app/cardak/ui/games/gin/actions.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/actions.py"/>
      <source>There is no sort to undo.</source>
      <translation>Geri alınacak bir dizme yok.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/tile_table/controls.py"/>
      <source>Use tiles with shapes</source>
      <translation>Şekilli taşlara geç</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/tile_table/controls.py"/>
      <source>Use traditional tiles</source>
      <translation>Geleneksel taşlara geç</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/tile_table/controls.py"/>
      <source>Draw from the stock</source>
      <translation>Ortadan çek</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/tile_table/controls.py"/>
      <source>Take the discard</source>
      <translation>Yandan al</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/tile_table/controls.py"/>
      <source>Discard the chosen tile</source>
      <translation>Seçili taşı at</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/tile_table/controls.py"/>
      <source>Sort by runs and groups</source>
      <translation>Seri diz</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/tile_table/controls.py"/>
      <source>Sort by pairs</source>
      <translation>Çift diz</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/tile_table/controls.py"/>
      <source>Choose a tile first, with a click or the arrow keys.</source>
      <translation>Önce tıklayarak ya da ok tuşlarıyla bir taş seç.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/tile_table/views.py"/>
      <source>{name}'s rack</source>
      <translation>Istaka: {name}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>%n cards make a meld.</source>
      <translation>
        <numerusform>%n kart per yapar.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>%n points of deadwood.</source>
      <translation>
        <numerusform>Elde %n sayı kalır.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>Look at the limit first</source>
      <translation>Önce sınıra bak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>With a limit of 10, two melds and a few low cards can be enough. With 2 or 3, nearly every card must be in a meld, so play for melds that can grow to four cards.</source>
      <translation>Sınır 10 ise iki per ve birkaç küçük kart yetebilir. 2 ya da 3 ise neredeyse her kart bir pere girmeli; o zaman dört karta uzayabilecek perlere oyna.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>Knock early</source>
      <translation>Erken kapat</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>In the first turns the others still hold high cards, so a knock earns much and risks little. Waiting for gin gives them time to catch up.</source>
      <translation>İlk turlarda rakiplerin elinde hâlâ büyük kartlar vardır; kapatmak çok kazandırır, riski azdır. Gin beklersen onlara toparlanacak zaman verirsin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>Beware of a late knock</source>
      <translation>Geç kapatırken dikkat et</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>Late in the hand everybody's deadwood is low, and lay-offs make it lower. A knock at the very limit may then be undercut, which costs you 25 more.</source>
      <translation>Elin sonuna doğru herkesin kalanı azalır, işlenen kartlarla daha da düşer. Tam sınırda kapatırsan alt edilebilirsin; bu da 25 fazla yazdırır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>Keep cards that work together</source>
      <translation>Birbirine uyan kartları tut</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>Count the cards that would give you a meld. Neighbours in the middle of a suit have more of them than cards at its ends or with a gap between them.</source>
      <translation>Sana per yapacak kartları say. Bir rengin ortasındaki komşu kartları tamamlayan kart, uçtakilere ya da arası boş olanlara göre daha çoktur.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>Let high cards go</source>
      <translation>Büyük kartları elden çıkar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>A high pair is worth a few turns of hope, and no more. Aces, twos and threes are good even alone: they are what you knock with.</source>
      <translation>Büyük bir çift için birkaç tur beklenir, fazlası değil. As, ikili ve üçlü tek başına da iyidir: eli onlarla kapatırsın.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>Take a discard only for a reason</source>
      <translation>Yerden boşuna kart alma</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>Take it if it makes or lengthens a meld, or lets you knock. Otherwise draw: a take shows what you collect, and the stock might have had better.</source>
      <translation>Per yapıyor, peri uzatıyor ya da kapatmanı sağlıyorsa al. Yoksa desteden çek: aldığın kart ne topladığını belli eder, üstelik desteden daha iyisi gelebilir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>Watch what the others take</source>
      <translation>Rakiplerin ne aldığını izle</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>If the next player takes an eight, hold back the other eights and its neighbours in the suit. The safest discard has the rank of one that they have just thrown away.</source>
      <translation>Senden sonraki oyuncu bir sekizli aldıysa öteki sekizlileri ve o kartın aynı renkteki komşularını atma. En güvenlisi, onun az önce attığıyla aynı sayıda bir kart atmaktır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>Keep a card that you could lay off</source>
      <translation>İşleyebileceğin kartı sakla</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>If you know a meld of a player who is about to knock, a card that fits it will cost you nothing, unless they go gin.</source>
      <translation>Kapatmak üzere olan oyuncunun bir perini biliyorsan, o pere uyan kart sana puan yazdırmaz; yeter ki gin yapmasın.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>The fourth of a set.</source>
      <translation>Grubun dördüncüsü.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>Playing the ace high</source>
      <translation>Ası büyük saymak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>The ace is a 1. It never follows the king, and a run does not go round the corner.</source>
      <translation>As 1'dir. Papazdan sonra gelmez, seri de başa dönmez.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Nothing follows the king.</source>
      <translation>Papazdan sonrası yok.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Not round the corner.</source>
      <translation>Başa dönülmez.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>The ace comes before the two.</source>
      <translation>As, ikiliden önce gelir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>Counting a card twice</source>
      <translation>Bir kartı iki kez saymak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>A card that fits both a set and a run serves in only one of them. Choose the meld that leaves less.</source>
      <translation>Hem gruba hem seriye uyan kart yalnızca birinde kullanılır. Daha az kalan bırakan peri seç.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>The seven of hearts is in the run, so the other two are deadwood: {figure}.</source>
      <translation>Kupa yedilisi seride; öteki iki yedili elde kalır: {figure}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>Expecting a limit of 10</source>
      <translation>Sınırı hep 10 sanmak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>In Oklahoma the limit changes with every hand. It is shown beside your deadwood.</source>
      <translation>Oklahoma'da sınır her elde değişir. Kalanının yanında yazar.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>Waiting for a card that is gone</source>
      <translation>Çıkmış kartı beklemek</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>A card that is buried in the pile cannot come before a new stock is made. Look at the seen cards before you pin your hopes on one.</source>
      <translation>Atılanların altında kalan kart, yeni deste yapılmadan gelmez. Bir karta bel bağlamadan önce çıkan kartlara bak.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>Taking a card to throw it back</source>
      <translation>Kartı geri atmak için almak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>The card that you take must stay for this turn, so another has to go. Know which one before you take.</source>
      <translation>Yerden aldığın kart o tur elinde kalır; başka birini atman gerekir. Almadan önce hangisini atacağını bil.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>Counting on lay-offs</source>
      <translation>İşlemeye güvenmek</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>Nothing is laid off after gin. Cards that you keep for the knocker's melds then count in full.</source>
      <translation>Ginden sonra kart işlenmez. Kapatanın perleri için sakladığın kartlar o zaman tam değeriyle yazılır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Cards and the deal</source>
      <translation>Kartlar ve dağıtım</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Melds and deadwood</source>
      <translation>Perler ve kalan</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Knock and gin</source>
      <translation>Kapatmak ve gin</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Laying off</source>
      <translation>İşlemek</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>The prize</source>
      <translation>Ödül</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Knock with {figure} or less.</source>
      <translation>En çok {figure} ile kapatılır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Gather your cards into melds, until those left over are worth so little that you can knock and end the hand. The points are penalties, so fewer is better.</source>
      <translation>Kartlarını perlere topla; artanların değeri yeterince azalınca eli kapat. Puanlar cezadır, yani azı makbuldür.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Two to four people play with 52 cards. Two get 10 cards each, and three or four get 7. One card is turned up to start the discard pile, and the rest are the stock. Play runs clockwise from the dealer's left, and the deal moves on one seat with each hand.</source>
      <translation>İki ila dört kişi, 52 kartla oynar. İki kişiye 10'ar, üç ya da dört kişiye 7'şer kart verilir. Bir kart açılıp yere konur, gerisi deste olur. Oyun dağıtanın solundan başlar ve saat yönünde döner; her elde dağıtma sırası bir sonrakine geçer.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>The knock limit</source>
      <translation>Kapatma sınırı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>The value of the first card turned up is the limit for the whole hand. An ace means that only gin ends the hand.</source>
      <translation>Açılan ilk kartın değeri bütün el için sınırdır. As açılırsa el yalnızca ginle biter.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Sets</source>
      <translation>Gruplar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>A set is three or four cards of one rank.</source>
      <translation>Grup, aynı sayıdan üç ya da dört karttır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Three of one rank.</source>
      <translation>Aynı sayıdan üç kart.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>All four.</source>
      <translation>Dördü birden.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Two are too few.</source>
      <translation>İki kart yetmez.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Runs</source>
      <comment>cards</comment>
      <translation>Seriler</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>A run is three or more cards in a row, all of one suit. The ace is only ever low.</source>
      <translation>Seri, aynı renkten ardışık en az üç karttır. As her zaman en küçüktür.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>One suit, in a row.</source>
      <translation>Aynı renk, ardışık.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>The suits are mixed.</source>
      <translation>Renkler karışık.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <source>Deadwood</source>
      <translation>Kalan</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>The cards that are in no meld are your deadwood. An ace counts 1, a jack, queen or king 10, and the rest their number. Each card serves in one meld only.</source>
      <translation>Hiçbir pere girmeyen kartlar senin kalanındır. As 1; vale, kız ve papaz 10; ötekiler kendi sayısı kadar sayılır. Her kart yalnızca bir perde kullanılır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>The last four cards are deadwood: {figure}.</source>
      <translation>Son dört kart elde kalır: {figure}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Draw from the stock or take the top discard, then discard or knock. The card that you have just taken cannot go back in the same turn.</source>
      <translation>Desteden çek ya da yerdeki kartı al; sonra kart at ya da kapat. Yerden aldığın kartı aynı turda geri atamazsın.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Melds stay in your hand</source>
      <translation>Perler elinde durur</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Nothing is laid on the table during play. The others see only what you take from the pile and what you discard.</source>
      <translation>Oyun sırasında masaya per açılmaz. Ötekiler yalnızca yerden aldıklarını ve attıklarını görür.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>A new stock</source>
      <translation>Yeni deste</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>When a turn ends with two cards in the stock, they are shuffled with all the discards but the top one to make a new stock.</source>
      <translation>Bir tur bittiğinde destede iki kart kalmışsa bunlar, en üstteki hariç bütün atılanlarla karılır ve yeni deste olur.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>A hand that would need a fourth new stock, or reaches 400 turns, is void, and the same dealer deals again. A fourth void hand in a row counts, as zeros.</source>
      <translation>Dördüncü yeni deste gerekirse ya da el 400 tura ulaşırsa el iptal olur ve aynı kişi yeniden dağıtır. Üst üste dördüncü iptal el sayılır ve herkese sıfır yazılır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>The first card</source>
      <translation>İlk kart</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Knocking</source>
      <translation>Kapatmak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>To knock, put your discard in the knock area. Your deadwood, after that discard, must be at or under the limit. You never have to knock.</source>
      <translation>Kapatmak için atacağın kartı kapatma yerine koy. O kartı attıktan sonra kalanın sınırı aşmamalı. Kapatmak hiçbir zaman zorunlu değildir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Deadwood {figure}: just enough.</source>
      <translation>Kalan {figure}: tam yetiyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Deadwood {figure}: one too many.</source>
      <translation>Kalan {figure}: bir fazla.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Going gin</source>
      <translation>Gin yapmak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>A knock with no deadwood at all is gin. It always wins, and it costs each of the others 25 more.</source>
      <translation>Hiç kalanı olmadan kapatmaya gin denir. Gin her zaman kazanır ve ötekilerin her birine 25 fazla yazdırır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Every card is in a meld.</source>
      <translation>Bütün kartlar perlerde.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Showing your melds</source>
      <translation>Perleri açmak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>The knocker shows the melds that leave the least deadwood, and among equals those on which the fewest unseen cards could be laid off. The knocker may choose others that stay within the limit.</source>
      <translation>Kapatan, en az kalan bırakan perleri açar; eşitlikte, görülmemiş kartlardan en azının işlenebileceği perleri. İsterse sınırı aşmayan başka perler de seçebilir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>The defenders' turn</source>
      <translation>Sıra rakiplerde</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>After a knock the others show their melds, and lay off cards on the melds of the knocker. The table finds the best way. Nothing is laid off after gin.</source>
      <translation>El kapanınca diğerleri perlerini açar ve kapatanın perlerine kart işler. En iyi yolu masa bulur. Ginden sonra kart işlenmez.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Either end of a run.</source>
      <translation>Serinin iki ucu da olur.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Each defender alone</source>
      <translation>Herkes kendi başına</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>A card that is laid off is no longer deadwood. Each defender lays off on the melds as the knocker showed them: you may build on your own lay-offs, but not on another defender's.</source>
      <translation>İşlenen kart artık kalandan sayılmaz. Herkes, perlerin kapatanın açtığı hâline işler: kendi işlediğin kartın devamını getirebilirsin, başkasınınkini getiremezsin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Your six, and then your five.</source>
      <translation>Önce altılın, sonra beşlin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Not even if somebody else lays off the six.</source>
      <translation>Altılıyı başkası işlese bile olmaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>After a knock</source>
      <translation>El kapanınca</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>The winner of a hand writes 0. If no defender has less deadwood than the knocker, the knocker wins, and the others write their deadwood less the knocker's. Equal deadwood is no undercut.</source>
      <translation>Eli kazanan 0 yazar. Kimsenin kalanı kapatanınkinden az değilse kapatan kazanır; ötekiler kendi kalanlarıyla onunki arasındaki farkı yazar. Eşitlik alt etmeye yetmez.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>After gin</source>
      <translation>Gin olunca</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>The others write all their deadwood, and 25 more.</source>
      <translation>Ötekiler kalanlarının tamamını ve 25 fazlasını yazar.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>After an undercut</source>
      <translation>Kapatan alt edilince</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>A defender with less deadwood than the knocker undercuts. The defender with the least wins; of equals, the first after the knocker. The others write their deadwood less the winner's, and the knocker writes 25 more.</source>
      <translation>Kalanı kapatandan az olan onu alt eder. Kalanı en az olan kazanır; eşitlikte, kapatandan sonra sırası ilk gelen. Ötekiler kendi kalanlarıyla kazananınki arasındaki farkı, kapatan ise bunun 25 fazlasını yazar.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>A game is one hand, or goes on until somebody's total reaches 100 or 150. The lowest total then wins, and equal totals share a place.</source>
      <translation>Oyun tek eldir ya da birinin toplamı 100'e veya 150'ye ulaşana kadar sürer. O zaman toplamı en düşük olan kazanır; eşit toplamlar aynı sırayı paylaşır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>Under this house rule, for two players only, the winner of a hand scores what the loser would write, and the first to the target wins. The final sheet adds 100 for the game, or 200 if the loser won no hand, and 25 for each hand won.</source>
      <translation>Yalnızca iki kişiyle oynanan bu masa kuralında, kaybedenin yazacağı puanı eli kazanan alır ve hedefe ilk ulaşan kazanır. Son hesapta oyun için 100 (kaybeden hiç el almadıysa 200), kazanılan her el için de 25 eklenir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>The first card was the nine of diamonds, and you knock. Cavit lays off two hearts on your run.</source>
      <translation>İlk kart karo dokuzlusuydu ve eli kapatıyorsun. Cavit serine iki kupa işliyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>The same knock, but after his lay-offs Cavit has less than you.</source>
      <translation>Aynı elle kapatıyorsun, ama kartlarını işleyince Cavit'in kalanı seninkinden az.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>The first card was the four of spades, and you go gin. Cavit's hearts would fit your run, but they stay in his hand.</source>
      <translation>İlk kart maça dörtlüsüydü ve gin yapıyorsun. Cavit'in kupaları serine uyardı, ama elinde kalıyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>Three players, and a tie</source>
      <translation>Üç oyuncu ve eşitlik</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>The first card was the nine of diamonds. Cavit only equals your deadwood, so your knock wins. Fehmi cannot lay his five on Cavit's six.</source>
      <translation>İlk kart karo dokuzlusuydu. Cavit'in kalanı seninkine ancak eşit; eli sen kazanıyorsun. Fehmi, beşlisini Cavit'in altılısına işleyemez.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <location filename="../../app/cardak/ui/games/gin/setup.py"/>
      <source>Pool of play chips</source>
      <translation>Oyun fişi havuzu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>A game may be played for a pool of play chips, of which the winner gets at least three quarters. The last quarter is split into one share for each of the others. You lose a fiftieth of your share for each point that you end behind the winner, so 50 behind gets nothing. Amounts are rounded down, and the winner gets the rest. Players who share first place split their chips equally.</source>
      <translation>Oyun bir fiş havuzu için oynanabilir; kazanan bunun en az dörtte üçünü alır. Son çeyrek, öteki oyunculara birer pay düşecek biçimde bölünür. Kazananın gerisinde kaldığın her puan için payının ellide birini yitirirsin; 50 puan geride kalan hiçbir şey almaz. Tutarlar aşağı yuvarlanır, artanı kazanan alır. Birinciliği paylaşanlar fişlerini eşit bölüşür.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>A pool of 1000</source>
      <translation>1000 fişlik havuz</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>Cavit ends 10 points behind you, and Fehmi 84.</source>
      <translation>Cavit senden 10, Fehmi 84 puan geride bitiriyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>The knocker</source>
      <translation>Kapatan</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>A defender</source>
      <translation>Rakip</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>Laid off</source>
      <comment>in the book</comment>
      <translation>İşlenenler</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/controls.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/controls.py"/>
      <source>Sort by suit</source>
      <translation>Renge göre diz</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/controls.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/controls.py"/>
      <source>Sort by rank</source>
      <translation>Sayıya göre diz</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/controls.py"/>
      <source>Sort by best melds</source>
      <translation>En iyi perlere göre diz</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/controls.py"/>
      <source>Draw from the stock</source>
      <comment>cards</comment>
      <translation>Desteden çek</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/controls.py"/>
      <source>Take the discard</source>
      <comment>card</comment>
      <translation>Yerden al</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/controls.py"/>
      <source>Pass the first card</source>
      <translation>İlk karta pas de</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/controls.py"/>
      <source>Discard the chosen card</source>
      <translation>Seçili kartı at</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/controls.py"/>
      <source>Show or hide the seen cards</source>
      <translation>Çıkan kartları göster ya da gizle</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/controls.py"/>
      <source>Choose a card first, with a click or the arrow keys.</source>
      <translation>Önce tıklayarak ya da ok tuşlarıyla bir kart seç.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/hand_view.py"/>
      <source>Leaves</source>
      <comment>deadwood after a discard</comment>
      <translation>Kalan</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/help.py"/>
      <source>Drag a card from the stock or the discard pile into your hand, or just click it. Keys: D draws, T takes, and P passes a first card that is offered.</source>
      <translation>Desteden ya da yerden bir kartı eline sürükle veya yalnızca tıkla. Tuşlar: D çeker, T yerden alır, P sunulan ilk karta pas der.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/help.py"/>
      <source>Drag cards at any time, or click a card and then an arrow above another. The mark under a meld moves it whole. S sorts by suit, R by rank and M by melds; the hand stays sorted until you move a card.</source>
      <translation>Kartları her an sürükleyebilir ya da önce karta, sonra başka bir kartın üstündeki oka tıklayabilirsin. Perin altındaki işaret onu bütün olarak taşır. S renge, R sayıya, M perlere göre dizer; sen bir kartı oynatana dek el dizili kalır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/help.py"/>
      <source>Discarding and knocking</source>
      <translation>Atmak ve kapatmak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/help.py"/>
      <source>Point at a card to see the deadwood without it. Drag it to the discard pile or the knock area, or click it and then the place. A double click discards.</source>
      <translation>Onsuz ne kalacağını görmek için bir kartın üzerine gel. Kartı atılanlara ya da kapatma yerine sürükle veya önce karta, sonra yerine tıkla. Çift tıklama kartı atar.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/help.py"/>
      <source>Arrows move along the hand, and with Shift they carry the card. Space picks a card up and puts it down. Tab shows each glowing place and Enter plays there. X discards, and Escape lets go.</source>
      <translation>Oklar elde gezinir, Shift ile kartı da götürür. Boşluk kartı alır ve bırakır. Tab parlayan yerleri gösterir, Enter oraya oynar. X kartı atar, Esc bırakır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>Melds, deadwood, the limit, knocking, lay-offs, the undercut and gin.</source>
      <translation>Perler, kalan, sınır, kapatma, işleme, alt etme ve gin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>Welcome! In Gin you gather your cards into melds. A run is three or more in a row, of one suit. The ace is low only.</source>
      <translation>Hoş geldin! Ginde kartlarını perlere dizersin. Seri, aynı renkten art arda üç ya da daha çok karttır. As yalnızca en küçük karttır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>A set is three or four cards of one rank. A card serves in one meld only.</source>
      <translation>Grup, aynı değerde üç ya da dört karttır. Bir kart yalnızca bir perde kullanılır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>Cards in no meld are deadwood. An ace counts 1, a court card 10, the rest their number. You have {deadwood}, and less is better.</source>
      <translation>Pere girmeyen kartlar kalandır. As 1, resimli kart 10, ötekiler kendi sayısı kadar eder. Senin kalanın {deadwood}; ne kadar az, o kadar iyi.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>The first card turned up sets the limit, here {limit}. With that much deadwood or less you may knock, which ends the hand.</source>
      <translation>İlk açılan kart sınırı belirler: burada {limit}. Kalanın bu kadar ya da daha azsa eli kapatabilirsin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>A turn starts with one card, from the stock or from the discard pile. The 8 of clubs fits nothing of yours, so draw.</source>
      <translation>Sıran, desteden ya da atılanlardan bir kart almakla başlar. Sinek 8 hiçbir kartına uymuyor, desteden çek.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>A turn ends with a discard. The king is your costliest loose card: let it go.</source>
      <translation>Sıran bir kart atınca biter. Boştaki en pahalı kartın papaz: at gitsin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>Drag the marked card to the pile, or double-click it (X).</source>
      <translation>İşaretli kartı atılanlara sürükle ya da çift tıkla (X).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>Cavit threw the 2 of spades. With your two other twos it makes a set. Take it!</source>
      <translation>Cavit maça 2'yi attı. Öteki iki ikilinle grup oluyor. Al onu!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>Click the discard pile, or drag its card to your hand (T).</source>
      <translation>Atılanlara tıkla ya da üstteki kartı eline sürükle (T).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>Without the 9 of diamonds your deadwood is {least}, within the limit of {limit}. So knock with it!</source>
      <translation>Karo 9 gidince kalanın {least} oluyor, sınır ise {limit}. Öyleyse eli onunla kapat!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>After a knock the defender may lay off cards on the knocker's melds. Cavit's 8 and 9 of hearts go on your run, and his jack on your set.</source>
      <translation>El kapanınca rakip, kapatanın perlerine kart işleyebilir. Cavit'in kupa 8 ve 9'u senin serine, valesi de grubuna gidiyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>That leaves him {theirs} against your {own}, so he writes the difference: {they_write}. Points are penalties, and the lowest total wins.</source>
      <translation>Onda {theirs}, sende {own} kalıyor; aradaki farkı o yazar: {they_write}. Puanlar cezadır, toplamı en düşük olan kazanır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>A new hand. A king was turned up, so this time the limit is {limit}. Draw.</source>
      <translation>Yeni el. Papaz açıldı, bu kez sınır {limit}. Desteden çek.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>You may knock already, but only just: with deadwood {least}. That is a risk. Take it this once, and see what can happen.</source>
      <translation>Şimdiden kapatabilirsin ama ucu ucuna: kalanın {least}. Bu riskli. Bir kerelik göze al da neler olabileceğini gör.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>An undercut! After his lay-offs Cavit has {theirs}, less than your {own}. So he wins, and you write the difference and {undercut} more: {you_write}.</source>
      <translation>Alt edildin! İşledikten sonra Cavit'te {theirs} kaldı, sende ise {own}. Eli o kazanır; sen farkı ve {undercut} fazlasını yazarsın: {you_write}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>The last hand. An ace was turned up, and that means gin only: you may knock only with no deadwood at all.</source>
      <translation>Son el. As açıldı, bu da yalnız gin demek: ancak hiç kalanın yoksa kapatabilirsin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>Only the king is loose. Any card that fits one of your melds will do. Draw.</source>
      <translation>Boşta yalnız papaz var. Perlerinden birine uyan her kart işini görür. Desteden çek.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>The queen joins your hearts. Knock with the king, and every card melds: gin!</source>
      <translation>Kız, kupalarına katıldı. Papazla kapat, bütün kartların perde olsun: gin!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>Drag the marked card to the knock area, or press Gin! (K).</source>
      <translation>İşaretli kartı kapatma yerine sürükle ya da “Gin!” düğmesine bas (K).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>After gin nothing is laid off, and nobody can undercut. Cavit writes all his deadwood, {theirs}, and {gin} more: {they_write}.</source>
      <translation>Ginden sonra kart işlenmez, kimse de seni alt edemez. Cavit bütün kalanını ({theirs}) ve {gin} fazlasını yazar: {they_write}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>Click the stock, or drag a card from it (D).</source>
      <translation>Desteye tıkla ya da oradan bir kart sürükle (D).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>Drag the marked card to the knock area, or press Knock (K).</source>
      <translation>İşaretli kartı kapatma yerine sürükle ya da “Eli kapat” düğmesine bas (K).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>That card makes no meld with yours, so it would only be deadwood. Draw.</source>
      <translation>O kart seninkilerle per olmuyor, yalnızca kalanını artırır. Desteden çek.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>The stock is a gamble, and the top discard makes a meld for certain.</source>
      <translation>Deste şans işi; üstteki atılan kart ise kesin per oluyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>That card is part of a meld. Keep it, and throw only loose ones.</source>
      <translation>O kart bir perin parçası. Onu tut, yalnızca boştakileri at.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>A plain discard lets the hand go on. To end it, use the knock area.</source>
      <translation>Kartı yalnızca atarsan el sürer. Bitirmek için kapatma yerine koy.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>That card counts only {points}. Throw the costliest loose card first.</source>
      <translation>O kart yalnızca {points} eder. Önce boştaki en pahalı kartı at.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>That knock leaves deadwood {deadwood}. The marked card leaves less.</source>
      <translation>Böyle kapatırsan kalanın {deadwood} olur. İşaretli kartla daha az kalıyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <source>Enter each deadwood as it is after the lay-offs: click the cards below, or type a number, a sum or cards such as K 7 A. Gin is 0. Enter goes on to the next player.</source>
      <translation>Herkesin kalanını işlemelerden sonraki hâliyle gir: aşağıdaki kartlara tıkla ya da bir sayı, bir toplam veya papaz 7 vale gibi kartlar yaz. Gin 0'dır. Enter sonraki oyuncuya geçer.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <source>Enter the deadwood.</source>
      <translation>Kalanı gir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <source>“{word}” is no number or card. The letters are A, J, Q and K.</source>
      <translation>“{word}” sayı ya da kart değil. As için 1, resimli kartlar için vale, kız ya da papaz yaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>No hand counts more than {most}.</source>
      <translation>Bir elde en çok {most} sayı kalabilir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <source>Choose who knocked. A void hand has no deadwood.</source>
      <translation>Kimin kapattığını seç. İptal edilen elde kalan yazılmaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <source>Nobody can knock with more than {most}.</source>
      <translation>Kapatmak için kalan en çok {most} olabilir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <source>In Straight Gin the knocker has no deadwood.</source>
      <translation>Düz Ginde kapatanın kalanı olmaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <source>Nobody knocked, so nothing is written.</source>
      <translation>Kimse kapatmadı, bir şey yazılmaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <source>{knocker} knocks, and {winner} undercuts.</source>
      <translation>{knocker} kapatıyor, {winner} alt ediyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <source>{name} knocks and wins the hand.</source>
      <translation>{name} kapatıyor ve eli kazanıyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <source>Who knocked?</source>
      <translation>Kim kapattı?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <source>The first card was a spade</source>
      <translation>İlk kart maçaydı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Erase</source>
      <translation>Sil</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/scores.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/book/scores.py"/>
      <source>Points</source>
      <translation>Puanlar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/scores.py"/>
      <source>most wins</source>
      <translation>çok olan kazanır</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/scores.py"/>
      <source>fewest wins</source>
      <translation>az olan kazanır</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/games/gin/setup.py"/>
      <source>Each player gets %n cards.</source>
      <translation>
        <numerusform>Herkese %n kart dağıtılır.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/setup.py"/>
      <source>No pool</source>
      <translation>Havuz yok</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/setup.py"/>
      <source>The winner gets at least three quarters, and those close behind share the rest.</source>
      <translation>Kazanan en az dörtte üçünü alır; gerisini ona yakın olanlar paylaşır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/setup.py"/>
      <source>The game is played for the places alone.</source>
      <translation>Oyun yalnızca sıralama için oynanır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/sheets.py"/>
      <location filename="../../app/cardak/ui/screens/book/sheet.py"/>
      <source>Previous</source>
      <translation>Önceki</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/sheets.py"/>
      <location filename="../../app/cardak/ui/screens/book/sheet.py"/>
      <location filename="../../app/cardak/ui/screens/lessons/tutor.py"/>
      <location filename="../../app/cardak/ui/screens/puzzles/table.py"/>
      <source>Next</source>
      <translation>Sonraki</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/sheets.py"/>
      <source>Way {number} of {count}</source>
      <translation>Seçenek {number}/{count}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/sheets.py"/>
      <source>The pool was {pool}. The nearer a player ends to the winner, the larger their share. Fifty points behind earn nothing, and the winner gets the rest.</source>
      <translation>Havuzda {pool} vardı. Kazanana ne kadar yakın bitirirsen payın o kadar büyür. Elli puan geride kalan bir şey almaz; gerisi kazananındır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/table.py"/>
      <source>The discards are shuffled into a new stock.</source>
      <translation>Atılanlar karılıp yeni deste oluyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/actions.py"/>
      <source>Lay your melds first: adding would break them up.</source>
      <translation>Önce perlerini indir: işlersen bozulurlar.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/actions.py"/>
      <source>There is nothing that you can add now.</source>
      <translation>Şu an işleyebileceğin taş yok.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/actions.py"/>
      <source>Here you find the finish yourself, move by move.</source>
      <translation>Burada bitişi kendin bulursun, hamle hamle.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/actions.py"/>
      <source>You cannot finish yet.</source>
      <translation>Henüz bitemezsin.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>%n points stay on your rack.</source>
      <translation>
        <numerusform>Istakanda %n sayı kalır.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Open early</source>
      <translation>Erken aç</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>The stock holds only 20 tiles, about five draws each, and staying closed costs 202. So open as soon as you can, although the Master sometimes waits a turn when that is safe and a bigger finish is in sight.</source>
      <translation>Ortada yalnızca 20 taş var, yani kişi başına beş kadar çekiş; açamamak ise 202 yazdırır. Bu yüzden açabildiğin anda aç; gerçi Usta, tehlike yoksa ve daha büyük bir bitiş görünüyorsa bazen bir tur bekler.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Shed high tiles first</source>
      <translation>Önce büyük taşları çıkar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Until you open, high tiles that work together are your way to 101. Once you have opened, every tile is a debt: of those that fit nowhere, let the highest go first.</source>
      <translation>Açana kadar, birbirine uyan büyük taşlar seni 101'e götürür. Açtıktan sonra her taş bir borçtur: hiçbir yere uymayanların en büyüğünü önce at.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Never sit on an okey</source>
      <translation>Okeyi elinde bekletme</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>After you have opened, an okey on your rack counts 101 when the deal ends, and that can be at any moment. Put it to work in a meld. Hold it for a doubled finish only if you are about to go out.</source>
      <translation>Açtıktan sonra ıstakanda kalan okey, el bitince 101 sayılır; el de her an bitebilir. Okeyi bir perde kullan. Okey atarak bitmek için ancak bitmek üzereysen sakla.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>On the table it costs nothing.</source>
      <translation>Masadayken hiçbir şey yazdırmaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Check the cloth before you discard</source>
      <translation>Taş atmadan önce masaya bak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Every new meld makes more tiles playable. Look at both ends of each run and at each group of three: one careless discard costs 101.</source>
      <translation>Her yeni per, başka taşları işlek yapar. Her serinin iki ucuna ve her üçlü gruba bak: dalgınlıkla atılan tek taş 101 yazdırır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>It fits, so it costs {figure}.</source>
      <translation>İşlek taş; cezası {figure}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>Your discard</source>
      <translation>Attığın taş</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>This one fits nowhere.</source>
      <translation>Bu taş hiçbir yere uymuyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Think twice about pairs</source>
      <translation>Çifte gitmeden iyi düşün</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Pairs double what you are left with, and you may never take a discard again. They are far better than not opening, but if 101 is within reach, go for that.</source>
      <translation>Çiftten açarsan elinde kalan iki kat yazılır ve bir daha yandan alamazsın. Hiç açmamaktan çok daha iyidir, ama 101 yakınsa ona oyna.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Everybody sees the tile that you take, and a careful player on your left will not give you its like again. Take when it opens your hand or rids you of many points.</source>
      <translation>Aldığın taşı herkes görür; solundaki dikkatli bir oyuncu sana bir daha benzerini atmaz. Elini açtırıyorsa ya da seni çok puandan kurtarıyorsa al.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Only that player can take your discard. While they have not opened, a high tile may be just what they lack. Watch what they throw away: the same tile is usually safe.</source>
      <translation>Attığın taşı yalnızca o alabilir. Henüz açmadıysa, büyük bir taş tam da eksiği olabilir. Ne attığını izle: aynı taşı atmak çoğunlukla güvenlidir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>With so few draws, count the tiles that would help you, and look in the discards to see whether they are gone.</source>
      <translation>Çekiş az olduğundan, işine yarayacak taşları say ve çıkıp çıkmadıklarını görmek için atılanlara bak.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Counting on 12-13-1</source>
      <translation>12-13-1'e güvenmek</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Plain Okey allows it, but 101 does not. A run stops at 13, and the 1 belongs before the 2.</source>
      <translation>Düz okeyde olur, 101'de olmaz. Seri 13'te biter; 1'in yeri 2'den öncedir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>Nothing follows the 13.</source>
      <translation>13'ten sonrası yok.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>Worth {figure}.</source>
      <translation>Değeri {figure}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Adding on the opening turn</source>
      <translation>Açtığın turda işlemek</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>On the turn that you open, you may only lay melds of your own. Adding and swapping wait until your next turn, so tiles that fit other people's melds do not count towards your 101.</source>
      <translation>Açtığın turda yalnızca kendi perlerini indirebilirsin. İşlemek ve okey almak sonraki tura kalır; başkalarının perlerine uyan taşlar da 101'ine sayılmaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Laying runs after pairs</source>
      <translation>Çiftten sonra seri indirmek</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Once you have opened with pairs, a run or a group on your rack cannot be laid. Its tiles can leave only in pairs, as discards, or one by one on the melds of others.</source>
      <translation>Çiftten açtıysan ıstakandaki seriyi ya da grubu indiremezsin. O taşlardan ancak çift yaparak, atarak ya da başkalarının perlerine tek tek işleyerek kurtulursun.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Taking a tile to keep it</source>
      <translation>Taşı saklamak için almak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>A discard is not for later. Unless it goes on the table in this turn, it must go back.</source>
      <translation>Yandan alınan taş sonraya saklanmaz. O tur masaya inmezse geri bırakılır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Missing a swap</source>
      <translation>Okey alma fırsatını kaçırmak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>A tile that frees an okey may have no teal dot, so look at every okey on the table. But be sure that you can use the okey before the deal ends.</source>
      <translation>Okeyi yerden aldıran taşta turkuaz nokta olmayabilir; masadaki her okeye bak. Ama okeyi el bitmeden kullanabileceğinden emin ol.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>The very tile.</source>
      <translation>Tam o taş.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>Draw, play, discard</source>
      <translation>Çek, oyna, at</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>First draw from the stock, or take the last discard of the player on your left; the starter skips this on the first turn. Then open, lay, add or swap, if you can and want to. Last, discard one tile to your right. You must always keep a tile for that.</source>
      <translation>Önce ortadan çek ya da solundakinin son attığı taşı al; ele başlayan ilk turda bunu yapmaz. Sonra, yapabiliyor ve istiyorsan, el aç, per indir, işle ya da okey al. En son sağına bir taş at. Atmak için elinde her zaman bir taş kalmalı.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>You may take a tile only to put it on the table in the same turn.</source>
      <translation>Yandan taşı ancak aynı turda masaya koymak için alabilirsin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>With this tile you can open, so you may take it.</source>
      <translation>Bu taşla açabiliyorsun; alabilirsin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>You can open, but this tile would be in none of your melds.</source>
      <translation>Açabiliyorsun, ama bu taş hiçbir perine girmiyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>If you have not opened, you must open with runs and groups, and the tile must be among them.</source>
      <translation>Henüz açmadıysan seri ve gruplarla açmalısın; aldığın taş da onların içinde olmalı.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>If you have opened with runs and groups, it may go into a new meld, be swapped for an okey, or be added, even after tiles of your own that lead up to it.</source>
      <translation>Seri ve gruplarla açtıysan taşı yeni bir perde kullanabilir, okeyle değiştirebilir ya da işleyebilirsin; önce aradaki taşları kendi elinden işlemen de olur.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>If you have opened with pairs, you may never take.</source>
      <translation>Çiftten açtıysan hiçbir zaman alamazsın.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>Changing your mind</source>
      <translation>Vazgeçmek</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>The table offers a take only when there is a way to use the tile, and you cannot discard until it, or its twin, is on the table. Until you discard, Return puts it back and undoes all that you played in this turn. That costs nothing, but you must then draw from the stock. Undo takes back just your last move on the table in this turn.</source>
      <translation>Masa, yandan almayı yalnızca taşı kullanmanın bir yolu varsa sunar; o taş ya da eşi masaya inmeden taş atamazsın. Taş atana kadar Geri bırak düğmesi taşı yerine koyar ve o tur oynadığın her şeyi geri alır. Cezası yoktur, ama ardından ortadan çekmen gerekir. Geri al ise yalnızca o turda masaya yaptığın son hamleyi geri alır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>With 101</source>
      <translation>101 ile</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>Your first melds on the table are your opening. Lay runs and groups, all at once, whose numbers add up to 101 or more. The threshold is the same for everybody.</source>
      <translation>Masaya indirdiğin ilk perlerle el açmış olursun. Sayılarının toplamı en az 101 eden seri ve grupları tek seferde indir. Baraj herkes için aynıdır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>They add up to {figure}: just enough.</source>
      <translation>Toplam {figure}: tam yetiyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>They add up to {figure}: too little.</source>
      <translation>Toplam {figure}: yetmiyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>With five pairs</source>
      <translation>Beş çiftle</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>Or lay five pairs or more, whatever their numbers. Pairs are never mixed with runs and groups.</source>
      <translation>Ya da sayıları ne olursa olsun en az beş çift indir. Çiftler seri ve gruplarla karıştırılmaz.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>That is %n pairs.</source>
      <translation>
        <numerusform>Burada %n çift var.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>The Open button</source>
      <translation>Açma düğmesi</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>It always shows your best sum and your number of pairs, and lights up when either is enough.</source>
      <translation>Her zaman en iyi toplamını ve çift sayını gösterir; ikisinden biri yetince yanar.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>It lays the highest sum and, of equal sums, the one that leaves the least on your rack. After a take it counts only openings with runs and groups that use that tile.</source>
      <translation>En yüksek toplamı, eşit toplamlardan da ıstakanda en az puan bırakanı indirir. Yandan aldıysan yalnızca o taşı kullanan seri ve grup açışlarını sayar.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>If both ways are open it asks which you want. If you can empty your rack in this turn, it offers to open and finish.</source>
      <translation>İki türlü de açabiliyorsan hangisini istediğini sorar. Istakanı o tur boşaltabiliyorsan açıp bitirmeyi önerir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>You may also open with melds of your own choice, as you have arranged them on the rack: to keep an okey back, for instance.</source>
      <translation>Istakanda dizdiğin gibi, kendi seçtiğin perlerle de açabilirsin; örneğin okeyi elde tutmak için.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>Laying more</source>
      <translation>Yeni per indirmek</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>From the opening turn on you may lay new melds of any worth, with the same button. After opening with runs and groups you never lay pairs, and after opening with pairs you lay only pairs.</source>
      <translation>Açtığın turdan başlayarak aynı düğmeyle, değeri ne olursa olsun yeni perler indirebilirsin. Seri ve gruplarla açan çift indiremez; çiftten açan yalnızca çift indirir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>Adding</source>
      <translation>İşlemek</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>From the turn after your opening, whichever way you opened, you may add tiles to anybody's melds: to either end of a run, or the fourth colour to a group of three. Nothing is added to a pair.</source>
      <translation>Nasıl açmış olursan ol, açtıktan sonraki turdan itibaren herkesin perine taş işleyebilirsin: serinin iki ucundan birine ya da üçlü gruba dördüncü rengi. Çifte taş işlenmez.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>One after the other.</source>
      <translation>Birbiri ardına.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>The fourth colour.</source>
      <translation>Dördüncü renk.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>The okey is the 12, so the 13 follows.</source>
      <translation>Okey 12 yerinde; ardından 13 gelir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>The okey cannot move down to be the 9.</source>
      <translation>Okey aşağı kayıp 9 olamaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>Swapping</source>
      <translation>Okey almak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>From that same turn you may take an okey from the table onto your rack, by putting the right tile in its place: in a run the tile that it stands for, in a group any missing colour, and in a pair the twin.</source>
      <translation>Yine o turdan itibaren, yerine doğru taşı koyarak masadaki okeyi ıstakana alabilirsin: seride okeyin yerini tuttuğu taşı, grupta eksik renklerden birini, çiftte ise taşın eşini.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>Blue or red would do.</source>
      <translation>Mavi de olur, kırmızı da.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>The twin.</source>
      <translation>Taşın eşi.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>The wrong colour.</source>
      <translation>Rengi tutmuyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>On the table</source>
      <translation>Masada</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>A discard that costs 101</source>
      <translation>101 yazdıran taş</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>A tile is playable if it could be added to a run or a group that is on the table now. On your rack it has a teal dot, unless you have turned that off. Discarding a playable tile or an okey costs 101 each time, even if you have not opened. A tile that fits only a swap is not playable.</source>
      <translation>O anda masadaki bir seriye ya da gruba işlenebilen taş işlektir. Ayarlardan kapatmadıysan ıstakanda turkuaz bir noktayla görünür. İşlek taş ya da okey atmak, el açmamış olsan bile her seferinde 101 yazdırır. Yalnızca okey almaya yarayan taş işlek sayılmaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>An okey costs {figure} too.</source>
      <translation>Okeyin cezası da {figure}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>Free: the 8 is not there yet.</source>
      <translation>Cezasız: 8 henüz masada yok.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>Free: it fits only a swap.</source>
      <translation>Cezasız: yalnızca okey aldırır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>The last tile</source>
      <translation>Son taş</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>The tile that you finish with is always free. The discard that ends a deal on an empty stock is not: it is penalised like any other.</source>
      <translation>Biterken attığın taş her zaman cezasızdır. Ortada taş kalmayınca eli bitiren son atış ise öyle değildir: ötekiler gibi ceza alır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>The table warns you</source>
      <translation>Masa seni uyarır</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>Before such a discard the table stops and asks. You can add the tile, if you are allowed to, or keep it, or discard it anyway and pay.</source>
      <translation>Böyle bir taşı atmadan önce masa durup sorar. Hakkın varsa taşı işleyebilir, elinde tutabilir ya da cezayı göze alıp yine de atabilirsin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>Opening</source>
      <translation>El açmak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>Adding and swapping</source>
      <translation>İşlemek ve okey almak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>The penalty</source>
      <translation>Ceza</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>Sort your tiles into melds, lay them on the table, and be the first with an empty rack. What you are left with is written against you, and the lowest total wins.</source>
      <translation>Taşlarını perlere ayır, masaya indir ve ıstakasını ilk boşaltan sen ol. Elinde kalanlar sana ceza yazılır; toplamı en düşük olan kazanır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>There are 106: the numbers 1 to 13 in yellow, blue, black and red, twice each, and two false jokers with a star. Four people play, counter-clockwise.</source>
      <translation>106 taş vardır: sarı, mavi, siyah ve kırmızı renklerde 1'den 13'e kadar ikişer taş ile yıldızlı iki sahte okey. Dört kişi oynar, sıra saatin tersi yönünde döner.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>The starter gets 22 tiles and the others 21. One tile is turned up as the indicator; a false joker is passed over and stays in the stock. That leaves 20 tiles to draw. The first starter is chosen by chance, and the start moves on one seat with each deal.</source>
      <translation>Başlayan 22, ötekiler 21'er taş alır. Bir taş gösterge olarak açılır; sahte okey gelirse atlanır ve ortada kalır. Çekilecek 20 taş kalır. İlk başlayan kurayla belirlenir, sonra her elde sıra bir sonrakine geçer.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>At a Turkish table the rack is the ıstaka, a tile is a taş, the indicator is the gösterge and a false joker a sahte okey. A meld is a per, a run a seri and a pair a çift. To open is el açmak, to add is işlemek, a playable tile is işlek, and the scores go into the yazboz.</source>
      <translation>Taşlarını dizdiğin tahta ıstaka, açılan taş gösterge, yıldızlı taş sahte okeydir. Serilere ve gruplara per, aynı iki taşa çift denir. İlk perleri indirmek el açmak, masadaki pere taş eklemek işlemektir; işlenebilen taş işlektir ve puanlar yazboza yazılır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>A run is three or more numbers in a row, all of one colour. The 1 is only ever low.</source>
      <translation>Seri, aynı renkten ardışık en az üç sayıdır. 1 her zaman en küçüktür.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>A pair is two tiles of the same colour and number, or an okey with any other tile.</source>
      <translation>Çift, rengi ve sayısı aynı iki taş ya da bir okeyle başka herhangi bir taştır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>Two okeys are no pair.</source>
      <translation>İki okey çift olmaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>An okey in a meld</source>
      <translation>Perdeki okey</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>On the table an okey is worth the tile that it stands for. In a run it keeps that place for good. In a group it has no fixed colour: any colour that is not really there counts as missing. A run or a group may hold both okeys.</source>
      <translation>Masadaki okey, yerini tuttuğu taşın değerindedir. Seride o yerde kalır, yeri değişmez. Grupta belli bir rengi yoktur: gerçekten orada olmayan her renk eksik sayılır. Bir seride ya da grupta iki okey birden olabilir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>Worth {figure}. Blue and red are both missing.</source>
      <translation>Değeri {figure}. Mavi de kırmızı da eksik.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>You finish by discarding your last tile. Often nobody does: the deal then ends, with no winner, on the discard after the last tile of the stock is drawn.</source>
      <translation>Son taşını atınca bitersin. Çoğu zaman kimse bitemez: o zaman el, ortadaki son taş çekildikten sonraki atışla, kazananı olmadan sona erer.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>What you write</source>
      <translation>Kim ne yazar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>When the deal ends, each player writes one of these:</source>
      <translation>El bitince herkes şunlardan birini yazar:</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>After runs and groups: {figure}.</source>
      <translation>Seri ve gruplarla açana: {figure}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>After pairs: {figure}.</source>
      <translation>Çiftten açana: {figure}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>With an okey: {figure}.</source>
      <translation>Okey kalırsa: {figure}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>The finisher writes −101.</source>
      <translation>Biten −101 yazar.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>After opening with runs and groups: the numbers left on your rack, where an okey counts 101.</source>
      <translation>Seri ve gruplarla açan: ıstakasında kalan sayıların toplamı; okey 101 sayılır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>After opening with pairs: twice that.</source>
      <translation>Çiftten açan: bunun iki katı.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>Without opening: 202, whatever you hold.</source>
      <translation>Açmayan: elinde ne olursa olsun 202.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>Doubles</source>
      <translation>Katlar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>Each of these endings doubles what everybody writes, and together they multiply. Penalties for discards are added afterwards, and are never doubled.</source>
      <translation>Şu bitişlerin her biri herkesin yazdığını ikiye katlar; birlikte olurlarsa katlar çarpılır. Atış cezaları sonradan eklenir ve hiç katlanmaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>The finisher's last discard is an okey.</source>
      <translation>Biten, son taş olarak okey atar.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>The finisher opened with pairs.</source>
      <translation>Biten, çiftten açmıştır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>The finish is from the hand: opening and finishing in one turn, while nobody else has opened.</source>
      <translation>Elden bitiş: başka kimse açmamışken tek turda açıp bitmek.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>If all four open with pairs, the deal is void at once. Nothing is written, and the same player starts a new one. A fourth void deal in a row counts, as zeros.</source>
      <translation>Dört oyuncu da çiftten açarsa el hemen iptal olur. Hiçbir şey yazılmaz, yeni ele aynı oyuncu başlar. Üst üste dördüncü iptal el sayılır ve herkese sıfır yazılır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>A game is one deal, 5 (Short) or 11 (Classic). The lowest total wins, and equal totals share a place.</source>
      <translation>Oyun tek el, 5 el (Kısa) ya da 11 eldir (Klasik). Toplamı en düşük olan kazanır; eşit toplamlar aynı sırayı paylaşır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>You discard your last tile, a black 2. Cavit is caught with an okey.</source>
      <translation>Son taşın olan siyah 2'yi atıyorsun. Cavit elinde okeyle yakalanıyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>Finishing with the okey</source>
      <translation>Okey atarak bitmek</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>You open and finish in one turn, and your last tile is an okey. Others have opened, so this is not from the hand, and all is doubled just once. Fehmi's penalty is not doubled.</source>
      <translation>Tek turda açıp bitiyorsun ve son taşın okey. Başkaları açmış olduğu için elden bitiş sayılmaz; puanlar yalnızca bir kez katlanır. Fehmi'nin cezası katlanmaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>From the hand, with the okey</source>
      <translation>Elden, okey atarak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>Nobody has opened when you lay all your tiles at once and discard an okey. That is two doubles.</source>
      <translation>Kimse açmamışken bütün taşlarını birden indirip okey atıyorsun. Puanlar iki kez katlanır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>Nobody finishes, so nothing is doubled but the pairs. Cavit's false joker counts as the blue 10.</source>
      <translation>Kimse bitmediği için yalnızca çiftten açanın puanı katlanır. Cavit'in sahte okeyi mavi 10 sayılır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>Opened with runs and groups.</source>
      <translation>Seri ve gruplarla açtı.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>Opened with pairs.</source>
      <translation>Çiftten açtı.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>Did not open.</source>
      <translation>Açmadı.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>Finished with this tile.</source>
      <translation>Bu taşla bitiş.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>One penalised discard.</source>
      <translation>Bir cezalı atış.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/controls.py"/>
      <source>Return the taken tile</source>
      <translation>Alınan taşı geri bırak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/controls.py"/>
      <source>Open or lay</source>
      <translation>El aç ya da per indir</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/controls.py"/>
      <source>Add every playable tile</source>
      <translation>Bütün işlek taşları işle</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/help.py"/>
      <source>Drag from the stock or the left pile to any slot, or just click it. Click an empty slot first, and the tile goes there. Keys: D draws, T takes, B returns.</source>
      <translation>Ortadan ya da soldaki taştan istediğin yere sürükle veya yalnızca tıkla. Önce boş bir yere tıklarsan taş oraya gider. Tuşlar: D çeker, T yandan alır, B geri bırakır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/help.py"/>
      <source>Drag tiles anywhere, at any time. The mark under a meld shows its sum and moves it whole; so does dragging with Shift. R and P sort, and V turns an okey over.</source>
      <translation>Taşları her an istediğin yere sürükleyebilirsin. Perin altındaki işaret toplamını gösterir ve peri bütün olarak taşır; Shift ile sürüklemek de öyle. R ve P dizer, V okeyi ters çevirir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/help.py"/>
      <source>Drag it to a glowing place, or click it and then the place. A double click discards. A teal dot means that the tile fits a meld on the table.</source>
      <translation>Taşı parlayan bir yere sürükle ya da önce taşa, sonra o yere tıkla. Çift tıklama taşı atar. Turkuaz nokta, taşın işlek olduğunu gösterir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>The okey, melds, opening, taking, adding, swapping, the penalty and finishing.</source>
      <translation>Okey, perler, el açma, yandan alma, işleme, okey değiştirme, ceza ve bitme.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Welcome! This is your rack. Empty it by laying tiles on the table: whatever stays here counts against you.</source>
      <translation>Hoş geldin! Bu senin ıstakan. Taşları masaya indirerek boşalt: burada kalan her taş sana yazılır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>The star is a false joker. It is not wild: it simply plays as the blue 5, since the real ones are busy being okeys.</source>
      <translation>Yıldızlı taş sahte okey. Joker değildir: gerçekleri okey olduğu için yalnızca mavi 5 yerine oynar.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Tiles go down in melds. A run is three or more numbers in a row, of one colour. The 1 is low only: 12-13-1 is no run.</source>
      <translation>Taşlar per olarak iner. Seri, aynı renkten art arda üç ya da daha çok sayıdır. 1 yalnızca başta olur: 12-13-1 seri değildir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>The okey fills any gap. With the black 11 and 13, it stands for the black 12.</source>
      <translation>Okey her boşluğu doldurur. Siyah 11 ve 13 ile birlikte siyah 12 yerine geçer.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Now make a run yourself: the false joker as the blue 5, then the blue 6 and 7.</source>
      <translation>Şimdi bir seri de sen yap: mavi 5 yerine sahte okey, ardından mavi 6 ve 7.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Drag the blue 7 next to the blue 6, or press Runs (R).</source>
      <translation>Mavi 7'yi mavi 6'nın yanına sürükle ya da “Seri diz” düğmesine bas (R).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>To open, lay melds whose numbers add up to {needed}. Yours make {best} so far. Open early: who never opens writes {closed}.</source>
      <translation>El açmak için sayılarının toplamı {needed} eden perler indirirsin. Seninkiler şimdilik {best} ediyor. Erken aç: hiç açamayan {closed} yazar.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Every turn ends with a discard. You start with one tile more, so you draw none. The yellow 12 is high and lonely: let it go.</source>
      <translation>Her sıra taş atmakla biter. Bir taş fazlayla başladığın için çekmiyorsun. Sarı 12 hem büyük hem yalnız: at gitsin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Cavit opened with runs and groups, Bedia Hanım with five pairs of identical tiles. Now she may never take, and her leftovers count double.</source>
      <translation>Cavit seri ve gruplarla açtı, Bedia Hanım ise birbirinin aynı taşlardan beş çiftle. Artık yandan alamaz, elinde kalan da iki kat yazılır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Fehmi threw the red 12, just what your red 10 and 11 need! You may take your left neighbour's discard if you lay it at once.</source>
      <translation>Fehmi kırmızı 12'yi attı, tam da kırmızı 10 ve 11'ine lazım olan! Solundakinin attığı taşı, hemen indireceksen alabilirsin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Click the red 12, or drag it to your rack (T).</source>
      <translation>Kırmızı 12'ye tıkla ya da onu ıstakana sürükle (T).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>With the red 12 your melds make {best}, and {needed} is enough. Open!</source>
      <translation>Kırmızı 12 ile perlerin {best} ediyor, {needed} de yetiyor. Aç elini!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Press Open (O).</source>
      <translation>“El aç” düğmesine bas (O).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>The dot shows that your blue 9 fits a meld: Cavit's nines. You may add only from your next turn on. Try to discard it, and see.</source>
      <translation>Nokta, mavi 9'un işlek olduğunu gösterir: Cavit'in dokuzlularına uyuyor. Ancak gelecek sıranda işleyebilirsin. Onu atmayı dene, bak ne oluyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Discarding a tile that fits the table, or an okey, costs {penalty}, so the table asks first. Keep the blue 9, and throw the black 8.</source>
      <translation>İşlek taş ya da okey atmanın cezası {penalty}; masa bu yüzden önce sorar. Mavi 9'u tut, siyah 8'i at.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Now you may add to anybody's melds. The blue 9 joins Cavit's nines, and the red 9 goes on your own run.</source>
      <translation>Artık herkesin perine işleyebilirsin. Mavi 9 Cavit'in dokuzlularına, kırmızı 9 da kendi serine gider.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Drag each marked tile to its meld, or press Add all (A).</source>
      <translation>İşaretli taşları perlerine sürükle ya da “Hepsini işle” düğmesine bas (A).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Cavit's okey stands for the black 4, and you hold the real one. Swap them, and the okey is yours!</source>
      <translation>Cavit'in okeyi siyah 4 yerine duruyor, gerçeği de sende. Değiştir, okey senin olsun!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Drag the black 4 onto the okey, or choose it and press Enter.</source>
      <translation>Siyah 4'ü okeyin üstüne sürükle ya da seçip Enter'a bas.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Keep that okey for the finish, and discard the yellow 4.</source>
      <translation>O okeyi bitiş için sakla, sarı 4'ü at.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Only three tiles are left. Let us see what the stock has for you.</source>
      <translation>Yalnızca üç taş kaldı. Bakalım ortadan ne gelecek.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>The red 3, the okey and the red 5 make a run. Once you have opened, a new meld needs no {needed}.</source>
      <translation>Kırmızı 3, okey ve kırmızı 5 seri oluyor. Bir kez açtıktan sonra yeni per için {needed} gerekmez.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Press Lay (O).</source>
      <translation>“İndir” düğmesine bas (O).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>One tile is left. Discard it, and you have finished the deal!</source>
      <translation>Tek taş kaldı. Onu at, eli bitirmiş ol!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>The finisher writes {finished}. The others write what is left on their racks: doubled after pairs, and {closed} for Fehmi, who never opened.</source>
      <translation>Biten {finished} yazar. Ötekiler ıstakada kalanı yazar: çiftle açan iki katını, hiç açamayan Fehmi ise {closed}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Finishing on an okey doubles it all. Often the stock runs out and nobody finishes, so keep your rack light. The lowest total wins.</source>
      <translation>Okey atarak bitmek hepsini ikiye katlar. Çoğu zaman ortada taş kalmaz, kimse bitemez; ıstakanı hafif tut. Toplamı en düşük olan kazanır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson_moves.py"/>
      <source>No need to take that back: it was just right.</source>
      <translation>Geri almana gerek yok: tam yerindeydi.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson_moves.py"/>
      <source>The stock is a gamble, and the discard on your left opens you for certain.</source>
      <translation>Ortadan çekmek şans işi; solundaki taş ise elini kesin açtırıyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson_moves.py"/>
      <source>That is allowed, but the best melds leave you less. Let the button choose.</source>
      <translation>Olur ama en iyi perlerle elinde daha az kalır. Bırak düğme seçsin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson_moves.py"/>
      <source>The okey would fit there, but it is worth more in a meld of your own.</source>
      <translation>Okey oraya uyar ama kendi perinde daha değerli.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson_moves.py"/>
      <source>A good eye! We will come to that. First the move that I have marked.</source>
      <translation>İyi gördün! Ona da sıra gelecek. Önce işaretlediğim hamle.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson_moves.py"/>
      <source>Never the okey! It is your best tile, and it would cost you {penalty}.</source>
      <translation>Okey atılmaz! En iyi taşın o, üstelik cezası {penalty}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson_moves.py"/>
      <source>That tile fits a meld on the table, so it would cost you {penalty}. Keep it.</source>
      <translation>O taş masadaki bir pere uyuyor, atarsan cezası {penalty}. Elinde tut.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson_moves.py"/>
      <source>That is allowed, but I have plans for that tile. Throw the marked one.</source>
      <translation>Olur ama o taş için planlarım var. İşaretli olanı at.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/replay.py"/>
      <source>opened</source>
      <translation>açtı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/replay.py"/>
      <source>not opened</source>
      <translation>açmadı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>For what is left in hand, click the tiles below, or type a number, a sum such as 3+7+101, or tiles such as red 3 blue 7 okey. Enter goes on to the next player.</source>
      <translation>Elde kalanlar için taşlara tıkla ya da bir sayı, bir toplam (3+7+101) veya taşları (kırmızı 3 mavi 7 okey) yaz. Enter sonraki oyuncuya geçer.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Enter what is left in hand.</source>
      <translation>Elde kalanı gir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>“{word}” is no number or tile. A tile is its colour and number, as in red 3.</source>
      <translation>“{word}” sayı ya da taş değil. Taşı rengi ve sayısıyla yaz: sarı 3, mavi 7, siyah 9, kırmızı 11.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>There are only two of this tile: {piece}.</source>
      <translation>Bu taştan yalnızca iki tane var: {piece}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Only the one who finishes has nothing left.</source>
      <translation>Yalnızca bitenin elinde taş kalmaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>For a false joker, enter the indicator or the okey's number.</source>
      <translation>Sahte okey için göstergeyi ya da okeyin sayısını gir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>The indicator is a tile such as red 11, and may be left empty.</source>
      <translation>Gösterge, kırmızı 11 gibi bir taştır; boş da bırakılabilir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>An okey is not doubled here. Enter it on its own, and a sum over {most} in parts.</source>
      <translation>Burada okey katlanmaz. Okeyi ayrı yaz; {most} üstündeki toplamı da parçalara böl.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Only one player can show the indicator's twin.</source>
      <translation>Göstergenin eşini yalnızca bir oyuncu gösterebilir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Others had opened, so the one turn does not double.</source>
      <translation>Başkaları açmış olduğu için elden bitiş sayılmaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Nobody finished, so nothing is written.</source>
      <translation>Kimse bitmedi, bir şey yazılmaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Runs</source>
      <comment>opened with</comment>
      <translation>Seri</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Pairs</source>
      <comment>opened with</comment>
      <translation>Çift</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>How they opened</source>
      <translation>Nasıl açtı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Left in hand</source>
      <translation>Elde kalan</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Penalties of 101</source>
      <translation>101'lik cezalar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Unused takes</source>
      <translation>Geri bırakılan taşlar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Number on the tile fed</source>
      <translation>Açtıran taşın sayısı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Opened and finished in one turn</source>
      <translation>Aynı turda açıp bitti</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>optional</source>
      <translation>isteğe bağlı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>With it, an okey is known among the tiles that you type.</source>
      <translation>Girersen, yazdığın taşlar arasındaki okey tanınır.</translation>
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
      <translation>Kısa: 5 el</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/setup.py"/>
      <source>Classic: 11 deals</source>
      <translation>Klasik: 11 el</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/games/okey/tally.py"/>
      <source>%n points are still in your hand.</source>
      <translation>
        <numerusform>Elinde %n sayı kaldı.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/tally.py"/>
      <source>in hand</source>
      <comment>under a number of points</comment>
      <translation>elde</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>Stay alive</source>
      <translation>Elini yakma</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>A dead hand pays 6 and all royalties to every opponent, and your own are lost. A modest live hand often wins a box. Take a risk only for a real prize.</source>
      <translation>Yanık el her rakibe 6 puan ve bütün bonuslarını öder; kendi bonusların da gider. Gösterişsiz ama sağlam bir el çoğu zaman bir hane kazanır. Ancak değecek bir ödül için riske gir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>Build from the bottom</source>
      <translation>Alttan başla</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>Put the best of your first five cards at the bottom: a high pair, or three or four of one suit. Give the middle something smaller, and leave room on top.</source>
      <translation>İlk beş kartının en iyisini alta koy: büyük bir çift ya da aynı renkten üç dört kart. Ortaya daha küçüklerini ver, üstte de yer bırak.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>On the way to a flush.</source>
      <translation>Floşa doğru.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>A pair with room to grow.</source>
      <translation>Büyümeye yeri olan bir çift.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>Count the cards that are left</source>
      <translation>Kalan kartları say</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>All boxes are open, and you know your own discards. Before you play for a flush or a third of a rank, look at the unseen cards: those that you need may be gone.</source>
      <translation>Bütün haneler açıktır, kendi attıklarını da bilirsin. Floşa ya da üçlüye oynamadan önce çıkmayan kartlara bak: gerekenler çıkmış olabilir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>Go for Fantasy with a plan</source>
      <translation>Fanteziye planla git</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>Fantasy is the great prize, and worth some risk early in the hand. Queens on top need kings, aces or two pair in the middle, and a bottom that is stronger still.</source>
      <translation>Fantezi büyük ödüldür; elin başında biraz riske değer. Üstteki kızlar için ortada papaz çifti, as çifti ya da iki çift, altta da ondan güçlüsü gerekir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>An ace in the middle can cover the queens.</source>
      <translation>Ortadaki as, kızları taşıyabilir.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Fantasy, with %n cards.</source>
      <translation>
        <numerusform>%n kartla Fantezi.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>Keep a place open in each box</source>
      <translation>Her hanede boş yer bırak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>A full box cannot improve, and it leaves you fewer places for an awkward card. Late in the hand, ask which cards would kill you, and where you could put them.</source>
      <translation>Dolu hane güçlenemez; ters bir kartı koyacak yerin de azalır. Elin sonuna doğru hangi kartların elini yakacağını ve onları nereye koyabileceğini düşün.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>Do not neglect the top</source>
      <translation>Üstü ihmal etme</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>It is worth a point like the others, and an ace or a small pair often wins it. From sixes up a pair earns royalties too.</source>
      <translation>O da ötekiler gibi bir puandır ve çoğu zaman bir as ya da küçük bir çift kazanmaya yeter. Altılıdan başlayarak çiftler bonus da getirir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>Look at the other boards</source>
      <translation>Rakiplerin hanelerine bak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>Against a hand that is sure to die, any live hand wins all three boxes, so play safe. Against a strong one, winning a single box saves you 5 points.</source>
      <translation>Yanacağı kesin bir ele karşı her sağlam el üç haneyi de alır; güvenli oyna. Güçlü bir ele karşı ise tek bir hane kazanmak sana 5 puan kurtarır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>In Fantasy, try to stay</source>
      <translation>Fantezide kalmaya çalış</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>Look first for three of a kind on top or four of a kind at the bottom. Another Fantasy is usually worth more than a few points of royalties.</source>
      <translation>Önce üste üçlü ya da alta kare ara. Bir Fantezi daha, çoğunlukla birkaç bonus puanından değerlidir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>A middle that outgrows the bottom</source>
      <translation>Altı geçen orta</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>A good card is no gift if it lifts the middle above the bottom. Discard it, unless the bottom can still catch up.</source>
      <translation>Ortayı alttan güçlü yapan iyi kart, hediye değildir. Altın yetişme şansı yoksa o kartı at.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>The third eight has killed this hand.</source>
      <translation>Üçüncü sekizli bu eli yaktı.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>This one can still live.</source>
      <translation>Bu el hâlâ kurtulabilir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>Queens on top, come what may</source>
      <translation>Ne olursa olsun üste kız</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>A dead hand earns no Fantasy. In the last rounds, put the second queen up only if the middle beats queens already, or has many cards that would.</source>
      <translation>Yanık el Fantezi kazandırmaz. Son turlarda ikinci kızı, ancak orta kızları zaten geçiyorsa ya da geçirecek çok kart varsa üste koy.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>Forgetting the kickers</source>
      <translation>Yan kartları unutmak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>With the same pair in two boxes, the other cards decide whether the hand lives.</source>
      <translation>İki hanede aynı çift varsa, elin yanıp yanmayacağını öteki kartlar belirler.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Dead: the top beats the middle.</source>
      <translation>Yandı: üst, ortadan güçlü.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>A straight or a flush on top</source>
      <translation>Üstte kent ya da floş</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>Three cards in a row, or of one suit, count for nothing there.</source>
      <translation>Ardışık ya da aynı renkten üç kartın orada hiçbir değeri yoktur.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>The smallest pair beats them.</source>
      <translation>En küçük çift bile onları yener.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>Relying on a flush that has not come</source>
      <translation>Gelmemiş floşa güvenmek</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>Four of a suit are only a high card. If the fifth never comes, even a small pair in the middle kills the hand.</source>
      <translation>Aynı renkten dört kart yalnızca yüksek karttır. Beşincisi gelmezse ortadaki küçük bir çift bile eli yakar.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>Dead: the middle beats the bottom.</source>
      <translation>Yandı: orta, alttan güçlü.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>Confirming too soon</source>
      <translation>Aceleyle onaylamak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>A confirmed card never moves again. First read what each box holds, and see which card you are about to discard.</source>
      <translation>Onaylanan kart bir daha yerinden oynamaz. Önce her hanede ne olduğunu oku, hangi kartı atacağına bak.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Three boxes</source>
      <translation>Üç hane</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Poker hands</source>
      <translation>Poker elleri</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>A dead hand</source>
      <translation>Yanık el</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Points and royalties</source>
      <translation>Puanlar ve bonuslar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Kush and the clock</source>
      <translation>Kush ve süre</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Two or three people play with 52 cards. Each builds three poker hands, called boxes: three cards on top, five in the middle and five at the bottom. Boxes lie open to all. Try to beat the others box by box, while keeping your strongest at the bottom.</source>
      <translation>İki ya da üç kişi, 52 kartla oynar. Herkes hane denen üç poker eli kurar: üstte üç, ortada beş, altta beş kart. Haneler herkese açıktır. En güçlü elini altta tutarak rakiplerini hane hane yenmeye çalış.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>After the first round.</source>
      <translation>İlk turdan sonra.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>After the fifth.</source>
      <translation>Beşinciden sonra.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Five rounds</source>
      <translation>Beş tur</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Play runs clockwise from the dealer's left, one player at a time. In the first round you get five cards face up, and place them all. In each of the other four you get three that only you see: place two, and discard the third face down. You may move the new cards about until you confirm; after that nothing is moved or taken back.</source>
      <translation>Oyun dağıtanın solundan başlar ve saat yönünde, sırayla oynanır. İlk turda beş açık kart alır, hepsini yerleştirirsin. Öteki dört turun her birinde yalnızca senin gördüğün üç kart gelir: ikisini yerleştir, üçüncüyü kapalı at. Onaylayana kadar yeni kartların yerini değiştirebilirsin; sonra hiçbir şey oynatılmaz, geri alınmaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>A game starts when everybody is ready. It has one hand for each player, and any Fantasy hands besides. The dealer moves on one seat after every hand. The most points win, and the table may go on to another game.</source>
      <translation>Herkes hazır olunca oyun başlar. Oyuncu sayısı kadar el oynanır, Fantezi elleri bunlara eklenir. Her elden sonra dağıtma sırası bir sonrakine geçer. En çok puanı olan kazanır; masa isterse yeni bir oyuna geçer.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Ten to ace in one suit.</source>
      <translation>Aynı renkte ondan asa.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Four of one rank.</source>
      <translation>Aynı sayıdan dört kart.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Three of one rank and two of another.</source>
      <translation>Bir sayıdan üç, başka bir sayıdan iki kart.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Any five of one suit.</source>
      <translation>Aynı renkten herhangi beş kart.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Five in a row, of any suits.</source>
      <translation>Rengi ne olursa olsun ardışık beş kart.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>The higher pair counts first.</source>
      <translation>Önce büyük çifte bakılır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Two of one rank.</source>
      <translation>Aynı sayıdan iki kart.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>None of these.</source>
      <translation>Bunların hiçbiri.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>From the strongest down</source>
      <translation>Güçlüden zayıfa</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Between hands of one kind the higher ranks win, and then the highest of the other cards, the kickers. Suits never break a tie.</source>
      <translation>Aynı türden iki elde büyük kartlarla kurulan kazanır; onlar da eşitse öteki kartların, yani yan kartların büyüğüne bakılır. Renk hiçbir zaman eşitliği bozmaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>The ace in a straight</source>
      <translation>Kentte as</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>The ace is the highest card, but it may also start the lowest straight.</source>
      <translation>As en büyük karttır, ama en küçük kenti de başlatabilir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>The lowest straight.</source>
      <translation>En küçük kent.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>With its three cards the top knows only a high card, a pair and three of a kind. It is compared with a box of five in the same way: by kind, then by ranks, then by kickers.</source>
      <translation>Üç kartlık üst hanede yalnızca yüksek kart, çift ve üçlü olur. Beş kartlık haneyle aynı yoldan karşılaştırılır: önce tür, sonra sayılar, sonra yan kartlar.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>The ace beats the king.</source>
      <translation>As, papazı yener.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Equal so far, and then any card beats none.</source>
      <translation>Buraya kadar eşit; sonra herhangi bir kart, hiç kart olmamasını yener.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Keep the boxes in order</source>
      <translation>Hanelerin sırasını koru</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>The bottom must be at least as strong as the middle, and the middle at least as strong as the top. Equal boxes are fine. Otherwise the hand is dead, which is also called a foul.</source>
      <translation>Alt en az orta kadar, orta da en az üst kadar güçlü olmalı. Hanelerin eşit olması sorun değildir. Sıra bozulursa el yanar; buna faul de denir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Each box is stronger than the one above.</source>
      <translation>Her hane üstündekinden güçlü.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>What it costs</source>
      <translation>Bedeli</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>A dead hand loses all three boxes, which is 6 points, to each live one. It has no royalties, and pays the other's. Two dead hands score 0 against each other.</source>
      <translation>Yanık el, yanmamış her ele karşı üç haneyi de, yani 6 puanı kaybeder. Bonus alamaz, rakibinkileri öder. İki yanık el arasında sonuç 0'dır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Earning Fantasy</source>
      <translation>Fantezi kazanmak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>A live hand with a pair of queens or better on top earns Fantasy. In the very next hand you get 14 cards at once, place 13 and discard the rest. Your boxes stay face down until the showdown.</source>
      <translation>Üstte kız çifti ya da daha iyisi olan, yanmamış el Fantezi kazandırır. Hemen sonraki elde 14 kartı birden alır, 13'ünü yerleştirir, artanı atarsın. Hanelerin, kartlar açılana kadar kapalı durur.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Jacks are not enough.</source>
      <translation>Valeler yetmez.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>The extra hand</source>
      <translation>Ek el</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>That hand does not count towards the game's two or three. All who earned it share it, and anybody may earn Fantasy in it. A lone Fantasy player is dealt after the others have filled their boxes. Two or three are dealt at the start and arrange at the same time, while any other player plays the usual five rounds.</source>
      <translation>Bu el, oyunun iki ya da üç eline sayılmaz. Fantezi kazanan herkes aynı elde oynar ve bu elde herkes yine Fantezi kazanabilir. Fantezide tek oyuncu varsa kartlarını ötekiler hanelerini doldurduktan sonra alır. İki ya da üç oyuncu varsa kartlarını başta alıp aynı anda dizerler; kalan oyuncu her zamanki beş turu oynar.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Staying in Fantasy</source>
      <translation>Fantezide kalmak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>A live Fantasy hand earns another with three of a kind on top, or with four of a kind or better at the bottom.</source>
      <translation>Yanmamış Fantezi eli, üstte üçlü ya da altta kare veya daha iyisiyle bir Fantezi daha kazandırır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Progressive Fantasy</source>
      <translation>Artan Fantezi</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>A table may play without Fantasy, or make it progressive. Then queens on top bring 14 cards, kings 15, aces 16 and three of a kind 17. You stay with queens or better on top, or four of a kind or better at the bottom, and a repeat always has 14 cards.</source>
      <translation>Masa Fantezisiz ya da artan Fanteziyle oynayabilir. Artanda üstteki kızlar 14, papazlar 15, aslar 16, üçlü 17 kart getirir. Üstte en az kız çifti ya da altta en az kareyle Fantezide kalırsın; tekrarı hep 14 karttır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Kush</source>
      <translation>Kush</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Kush are play chips with no cash value. A table has a buy-in, usually 100, and a number of kush for each point. The players settle two by two, counted from the dealer's left: first with second, first with the dealer, second with the dealer. No payment is larger than the smaller of the two stacks at that moment. A player with no kush at the end of a hand is out, and loses any Fantasy.</source>
      <translation>Kush, para değeri olmayan oyun fişidir. Her masanın bir girişi (genellikle 100) ve puan başına bir kush değeri vardır. Oyuncular dağıtanın solundan sayılarak ikişer ikişer hesaplaşır: birinci ikinciyle, birinci dağıtanla, ikinci dağıtanla. Hiçbir ödeme, o anda iki yığından küçük olanı aşmaz. El sonunda kush'u kalmayan oyundan çıkar, varsa Fantezisi de düşer.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>The clock</source>
      <translation>Süre</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Against computer players the clock is off unless you choose it. Every move has 30 or 15 seconds, the same for all. After that your time bank of 60 or 30 seconds runs; it lasts for all your moves at that table, and a new table refills it. When both are gone, the cards that you have put into boxes stay there, confirmed or not. The rest are placed in the order dealt: in the bottom while it has room, then the middle, then the top. What is left over is discarded. The review does not grade such a move.</source>
      <translation>Bilgisayara karşı oynarken, sen seçmedikçe süre tutulmaz. Her hamle için herkese aynı süre, 30 ya da 15 saniye verilir. Ardından 60 ya da 30 saniyelik ek süren işler; bu, o masadaki bütün hamlelerin içindir ve yeni masada yenilenir. İkisi de bitince hanelere koyduğun kartlar, onaylamasan da yerinde kalır. Diğerleri dağıtıldığı sırayla yerleştirilir: yer oldukça alta, sonra ortaya, sonra üste. Artan kart atılır. İnceleme böyle bir hamleyi değerlendirmez.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>A dropped connection</source>
      <translation>Bağlantı koparsa</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>A player whose connection drops goes straight to the time bank, or gets 60 seconds if there is no clock. Then their cards are placed for them. They leave the table after the hand, or after a Fantasy hand that they have earned, unless they are back by then. With one player left, the game ends as it stands.</source>
      <translation>Bağlantısı kopan oyuncunun doğrudan ek süresi işler; süre tutulmuyorsa 60 saniyesi olur. Sonra kartları onun yerine yerleştirilir. O zamana kadar dönmezse elin sonunda, Fantezi kazanmışsa o elin sonunda masadan kalkar. Tek oyuncu kalırsa oyun olduğu gibi biter.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Rounds</source>
      <translation>Turlar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>From 3 to 18 entrants start with 100 kush each, at tables of two or three. A round is one game at every table. A table plays on with two when a third goes out, and stops at one. A point is worth 1 kush in the first round, and doubles with each. Between rounds the tables are evened out, until one player is left.</source>
      <translation>3 ila 18 katılımcı, 100'er kush ile iki ya da üç kişilik masalarda başlar. Bir tur, her masada bir oyundur. Üçüncü oyuncu elenirse masa iki kişiyle sürer, tek kişi kalınca durur. İlk turda bir puan 1 kush eder ve her turda ikiye katlanır. Tek oyuncu kalana kadar turlar arasında masalar dengelenir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Stack, speed and prizes</source>
      <translation>Kush, hız ve ödüller</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>The set-up offers other stacks than 100, and two more speeds: the stake doubles every second round, or triples every round. The winner takes the cup. With four entrants there is a second prize, and with six a third.</source>
      <translation>Kurulumda 100 dışında bir başlangıç miktarı ve iki hız daha seçilebilir: bahis iki turda bir ikiye ya da her turda üçe katlanır. Kazanan kupayı alır. Dört katılımcıyla ikinciye, altı katılımcıyla üçüncüye de ödül vardır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Places</source>
      <translation>Sıralama</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Places are given only when a round is over, by stack, the largest first. Equal stacks that ended in the same hand at one table rank by seat: left of the dealer, then right of the dealer, then the dealer. Otherwise, of those who went out in a round, whoever lasted more hands ranks higher, and the rest share a place.</source>
      <translation>Sıralama ancak tur bitince, en büyük yığından başlayarak yapılır. Aynı masada aynı elde biten eşit yığınlar oturuşa göre sıralanır: dağıtanın solu, dağıtanın sağı, sonra dağıtan. Bunun dışında, bir turda elenenlerden daha çok el dayanan üstte yer alır; kalanlar aynı sırayı paylaşır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/scores.py"/>
      <source>Middle and bottom</source>
      <translation>Orta ve alt</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/scores.py"/>
      <source>Every two players compare top with top, middle with middle and bottom with bottom. The better box takes 1 point from the other, and a tie takes nothing. Winning all three takes 3 more.</source>
      <translation>Oyuncular ikişer ikişer üstü üstle, ortayı ortayla, altı altla karşılaştırır. Güçlü hane ötekinden 1 puan alır, eşitlikte puan yoktur. Üçünü de kazanan 3 puan daha alır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/scores.py"/>
      <source>Strong boxes in a live hand also earn royalties. You collect yours from each opponent, whoever won the box, and you pay theirs.</source>
      <translation>Yanmamış eldeki güçlü haneler bonus da getirir. Haneyi kim kazanırsa kazansın, kendi bonuslarını her rakipten alır, onlarınkini ödersin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/scores.py"/>
      <source>Box by box</source>
      <translation>Hane hane</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/scores.py"/>
      <source>You win the top and lose the other two. Then each of you collects royalties from the other.</source>
      <translation>Üstü kazanıyor, öteki ikisini kaybediyorsun. Sonra ikiniz de birbirinizden bonuslarınızı alıyorsunuz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/scores.py"/>
      <source>Three boxes, 3 more for winning them all, and your royalties.</source>
      <translation>Üç hane, üçünü de aldığın için 3 puan daha ve bonusların.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/scores.py"/>
      <source>Three players, and a dead hand</source>
      <translation>Üç oyuncu ve bir yanık el</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/scores.py"/>
      <source>You and Cavit settle as in the first example. Fehmi's queens beat his own middle, so he pays each of you 6 and your royalties.</source>
      <translation>Cavit'le ilk örnekteki gibi hesaplaşıyorsun. Fehmi'nin kızları kendi ortasını geçtiği için ikinize de 6 puan ve bonuslarınızı ödüyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/scores.py"/>
      <source>You win 15 points at 1 kush a point. But you hold only 10 kush, so 10 is all that you can win or lose.</source>
      <translation>Puanı 1 kush olan masada 15 puan kazanıyorsun. Ama yalnızca 10 kush'un var; en çok 10 kazanabilir ya da kaybedebilirsin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/scores.py"/>
      <source>A short stack</source>
      <translation>Küçük yığın</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/scores.py"/>
      <source>{points} in royalties</source>
      <translation>{points} bonus</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/controls.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/table.py"/>
      <source>Pause</source>
      <translation>Mola</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/controls.py"/>
      <source>Skip the wait</source>
      <translation>Beklemeyi geç</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/endings.py"/>
      <source>Round {number} at your table</source>
      <translation>Senin masanda {number}. tur</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/gestures.py"/>
      <source>Confirmed cards stay where they are.</source>
      <translation>Onaylanan kartlar yerinde kalır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/help.py"/>
      <source>Placing cards</source>
      <translation>Kart yerleştirmek</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/help.py"/>
      <source>Drag a card into a box, or click it and then the box. Cards with a sparkle can still be moved; after Confirm they are fixed. Drop a card on another in a full box to exchange them.</source>
      <translation>Kartı bir haneye sürükle ya da önce karta, sonra haneye tıkla. Pırıltılı kartlar hâlâ taşınabilir; Onayla'dan sonra sabitlenir. Yer değiştirmeleri için kartı dolu bir hanedeki başka bir kartın üzerine bırak.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/help.py"/>
      <source>In Fantasy</source>
      <translation>Fantezide</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/help.py"/>
      <source>Click several cards to move them together. Drag with Shift to swap two boxes whole. R sorts by rank, S by suit, and W swaps the middle and the bottom.</source>
      <translation>Birlikte taşımak için birkaç karta tıkla. İki haneyi bütün olarak değiştirmek için Shift ile sürükle. R sayıya, S renge göre dizer; W orta ile altı değiştirir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/help.py"/>
      <source>Arrows move among the cards. 1, 2 and 3 put a card into the top, middle and bottom box, and 0 takes it back. Space picks a card up, Tab shows each place and Enter puts it there. C confirms.</source>
      <translation>Oklar kartlar arasında gezinir. 1, 2 ve 3 kartı üst, orta ve alt haneye koyar; 0 geri alır. Boşluk kartı alır, Tab yerleri gösterir, Enter oraya koyar. C onaylar.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>The three boxes, a dead hand, points, royalties and Fantasy.</source>
      <translation>Üç hane, yanık el, puanlar, bonuslar ve Fantezi.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>Drag the cards to their boxes (1, 2, 3), then press Confirm.</source>
      <translation>Kartları hanelerine sürükle (1, 2, 3), sonra “Onayla” düğmesine bas.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>Welcome! You build three poker hands at once, in these boxes: three cards on top, five in the middle, five at the bottom.</source>
      <translation>Hoş geldin! Bu hanelerde aynı anda üç poker eli kurarsın: üstte üç, ortada beş, altta beş kart.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>One rule is above all: the bottom must end at least as strong as the middle, and the middle as the top. Otherwise the hand is dead.</source>
      <translation>Bir kural hepsinden önemli: sonunda alt en az orta kadar, orta da en az üst kadar güçlü olmalı. Yoksa el yanar.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>You place all of your first five cards. The three hearts go to the bottom, for a flush. Then the king in the middle, and the queen on top.</source>
      <translation>İlk beş kartın hepsini yerleştirirsin. Üç kupa floş için alta gider. Sonra papaz ortaya, kız da üste.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>Confirmed cards never move. From now on you get three, place two and discard one. The heart goes down, and the king pairs your king.</source>
      <translation>Onaylanan kart bir daha oynamaz. Artık üç kart alıp ikisini koyar, birini atarsın. Kupa alta, papaz da papazının yanına.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>The fifth heart makes your flush! And since kings guard the middle, a second queen is safe on top.</source>
      <translation>Beşinci kupa floşunu tamamlıyor! Ortayı papazlar koruduğu için ikinci kızı da gönül rahatlığıyla üste koy.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>Strong boxes earn extra points, the royalties: {bottom} for this flush, and {top} for queens on top. The Royalties button lists them all.</source>
      <translation>Güçlü haneler ek puan, yani bonus getirir: bu floş {bottom}, üstteki kızlar {top}. Hepsi “Bonuslar” düğmesinde yazılı.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>Nothing here changes much. Put any two of these cards in the middle.</source>
      <translation>Bunlar pek bir şey değiştirmez. Herhangi ikisini ortaya koy.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>A third queen! Tempting, is it not? Try her on top, with the 8 in the middle, and see what the table says.</source>
      <translation>Üçüncü kız! İnsanın aklını çeliyor, değil mi? Onu üste, 8'i de ortaya koy, bak masa ne diyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>Drag the cards to their boxes (1, 2, 3), but do not confirm.</source>
      <translation>Kartları hanelerine sürükle (1, 2, 3) ama onaylama.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>Dead! Three queens beat your middle. A dead hand loses all three boxes and every royalty. Luckily, you have not confirmed.</source>
      <translation>Yandı! Üç kız ortandan güçlü. Yanık el üç haneyi de, bütün bonusları da kaybeder. Neyse ki daha onaylamadın.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>Save the hand: put the 3 on top in the queen's place, and let her go.</source>
      <translation>Eli kurtar: üstte kızın yerine 3'ü koy, kızı da bırak gitsin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>Box meets box, for one point each. You win the top and the bottom, and Zarife Hanım the middle. Winning all three would bring {scoop} more.</source>
      <translation>Haneler karşılaştırılır, her biri bir puandır. Üstü ve altı sen, ortayı Zarife Hanım kazanıyor. Üçünü de kazanan {scoop} puan daha alır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>Royalties are paid whoever wins the box: {royalties} to you, and {theirs} to her. With the boxes, that makes {points} for you.</source>
      <translation>Bonus, haneyi kim kazanırsa kazansın ödenir: sana {royalties}, ona {theirs}. Hanelerle birlikte senin sonucun {points}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>And the best of all: a live hand with queens or better on top earns Fantasy. It is an extra hand, and it comes right now.</source>
      <translation>En güzeli de şu: üstte kız çifti ya da daha iyisi olan sağlam el Fantezi kazanır. Bu fazladan bir eldir, hemen şimdi geliyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>This is Fantasy: {fantasy} cards at once, and nobody sees your boxes until the showdown. You place all but one.</source>
      <translation>İşte Fantezi: bir kerede {fantasy} kart; kartlar açılana dek hanelerini kimse görmez. Biri dışında hepsini yerleştirirsin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>Any live hand will do. I would put the five spades at the bottom, the straight from 5 to 9 in the middle, and the aces on top.</source>
      <translation>Yanmayan her el olur. Ben olsam beş maçayı alta, 5'ten 9'a kenti ortaya, asları da üste koyardım.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>Click several cards, then their box (1, 2, 3). Then press Confirm.</source>
      <translation>Birkaç karta, sonra hanelerine tıkla (1, 2, 3). Ardından onayla.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>That hand makes {points} for you. To stay in Fantasy you need three of a kind on top, or four of a kind or better at the bottom.</source>
      <translation>Bu elde sonucun {points}. Fantezide kalmak için üstte üçlü ya da altta kare veya daha iyisi gerekir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>That hand would be dead: a box is stronger than the one beneath it. Try again.</source>
      <translation>Böyle el yanar: bir hane altındakinden güçlü. Bir daha dene.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>That would live, well done! But first try the queen on top, just to see.</source>
      <translation>Böyle yanmaz, aferin! Ama önce, görmek için kızı üste koymayı dene.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>That is allowed, but the flush at the bottom needs this card: {card}.</source>
      <translation>Olur ama alttaki floşa {card} lazım.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>That is allowed, but the middle must outgrow the top. Put there: {card}.</source>
      <translation>Olur ama orta, üstten güçlü olmalı. Oraya {card:acc} koy.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>That is allowed, but queens on top earn a prize. Put there: {card}.</source>
      <translation>Olur ama üstteki kızlar ödül getirir. Oraya {card:acc} koy.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/replay.py"/>
      <source>To place</source>
      <translation>Yerleştirilecek</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/replay.py"/>
      <source>To come, from the left</source>
      <translation>Gelecekler, soldan sağa</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/royalty_model.py"/>
      <source>usually {points}</source>
      <translation>normalde {points}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/royalty_table.py"/>
      <source>Middle and bottom boxes</source>
      <translation>Orta ve alt hane</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/royalty_table.py"/>
      <source>A diamond marks a number that differs from the standard table.</source>
      <translation>Standart tablodan farklı olan sayı, bir baklava işaretiyle gösterilir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/royalty_table.py"/>
      <source>Choose a number, and type another.</source>
      <translation>Bir sayı seç ve yenisini yaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/royalty_table.py"/>
      <source>A royalty is a whole number from 0 to {most}.</source>
      <translation>Bonus, 0 ile {most} arasında bir tam sayıdır.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/games/pineapple/score_form.py"/>
      <source>%n hands</source>
      <translation>
        <numerusform>%n el</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/score_form.py"/>
      <source>Click the cards below, or type them as in Qs Qd 10h: s is spades, h hearts, d diamonds and c clubs. A full box passes on to the next, and a second click takes a card back.</source>
      <translation>Aşağıdaki kartlara tıkla ya da adlarını yaz: maça kız, karo kız, kupa 10. Dolan haneden sonrakine geçilir; ikinci tıklama kartı geri alır.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/games/pineapple/score_form.py"/>
      <source>{box} needs %n more cards.</source>
      <translation>
        <numerusform>{box} için %n kart daha gerek.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/games/pineapple/score_form.py"/>
      <source>{box} holds only %n cards.</source>
      <translation>
        <numerusform>{box} yalnızca %n kart alır.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/score_form.py"/>
      <source>“{word}” is no card. A card is its rank and its suit, as in Qs.</source>
      <translation>“{word}” kart değil. Kartı adıyla yaz: maça kız, kupa 10.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/score_form.py"/>
      <source>Dead: {names}.</source>
      <translation>Yanık el: {names}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/score_form.py"/>
      <source>Every hand lives.</source>
      <translation>Yanan el yok.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/score_form.py"/>
      <source>earns Fantasy</source>
      <translation>Fantezi kazandı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/score_form.py"/>
      <source>Fantasy next: {players}.</source>
      <translation>Sonraki elde Fantezi: {players}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/score_form.py"/>
      <source>Dead</source>
      <comment>hand</comment>
      <translation>Yanık</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/setup.py"/>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <source>One table</source>
      <translation>Tek masa</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/setup.py"/>
      <source>Play at</source>
      <translation>Oyun türü</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/setup.py"/>
      <source>Points only</source>
      <translation>Yalnız puan</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/setup.py"/>
      <source>Seats</source>
      <translation>Oyuncu sayısı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/setup.py"/>
      <source>Sitting</source>
      <translation>Oturum</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/setup.py"/>
      <source>Buy-in, in kush</source>
      <translation>Giriş (kush)</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/setup.py"/>
      <source>Kush per point</source>
      <translation>Puan başına kush</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/setup.py"/>
      <source>Entrants</source>
      <translation>Katılımcılar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/setup.py"/>
      <source>Speed</source>
      <comment>of a tournament</comment>
      <translation>Hız</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/sheets.py"/>
      <source>Waiting for you</source>
      <translation>Seni bekliyoruz</translation>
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
      <translation>Ana sayfa</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/sheets.py"/>
      <source>Paused</source>
      <translation>Mola</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/sheets.py"/>
      <source>The neighbours sip their tea, and the clock stands still.</source>
      <translation>Komşular çaylarını yudumluyor, süre işlemiyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/sheets.py"/>
      <location filename="../../app/cardak/ui/screens/play/tutor.py"/>
      <location filename="../../app/cardak/ui/screens/profile/profiles.py"/>
      <source>Play on</source>
      <translation>Devam et</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/table.py"/>
      <source>You are out of kush. The others are finishing the game.</source>
      <translation>Kush'un bitti. Diğerleri oyunu tamamlıyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/notebook.py"/>
      <location filename="../../app/cardak/ui/screens/history/page.py"/>
      <source>All games</source>
      <translation>Tüm oyunlar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/notebook.py"/>
      <source>Team</source>
      <translation>Takım</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/past_games.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/notebook_list.py"/>
      <source>Date</source>
      <translation>Tarih</translation>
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
      <translation>Oyun</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/past_games.py"/>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/notebook_list.py"/>
      <source>Deals</source>
      <translation>El</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/past_games.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/export.py"/>
      <source>Place</source>
      <translation>Sıra</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/past_games.py"/>
      <location filename="../../app/cardak/ui/screens/daily/results.py"/>
      <source>Score</source>
      <translation>Puan</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/past_games.py"/>
      <source>Abandoned</source>
      <translation>Bırakıldı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/past_games.py"/>
      <source>{game} · league</source>
      <translation>{game} · lig</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/past_games.py"/>
      <source>{game} · deal of the day</source>
      <translation>{game} · günün eli</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/past_games.py"/>
      <source>{game} · challenge</source>
      <translation>{game} · meydan okuma</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/past_games.py"/>
      <source>{game} · with the tutor</source>
      <translation>{game} · hocayla</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/past_games.py"/>
      <source>{game} · partner: {name}</source>
      <translation>{game} · eş: {name}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/presets.py"/>
      <source>Not saved yet</source>
      <translation>Henüz kaydedilmedi</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/rules.py"/>
      <location filename="../../app/cardak/ui/views/rules.py"/>
      <source>changed</source>
      <translation>değişti</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/rules.py"/>
      <source>Type a number, or use Left and Right.</source>
      <translation>Bir sayı yaz ya da sol ve sağ okları kullan.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/scorebook.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/export.py"/>
      <source>Team total</source>
      <translation>Takım toplamı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/scorebook.py"/>
      <source>Struck out</source>
      <translation>Silindi</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/scorebook.py"/>
      <source>After the end</source>
      <translation>Oyun sonrası</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/scorebook.py"/>
      <location filename="../../app/cardak/ui/screens/friends/seats.py"/>
      <source>Partner: {name}</source>
      <translation>Eşi: {name}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/router.py"/>
      <source>Leave the table?</source>
      <translation>Masadan kalkılsın mı?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/router.py"/>
      <location filename="../../app/cardak/ui/screens/puzzles/table.py"/>
      <source>Leave</source>
      <translation>Kalk</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/router.py"/>
      <source>Stay</source>
      <translation>Kal</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/album/grid.py"/>
      <source>Keepsakes</source>
      <translation>Hatıralar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/album/grid.py"/>
      <source>Earned</source>
      <translation>Kazanıldı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/album/grid.py"/>
      <location filename="../../app/cardak/ui/screens/album/screen.py"/>
      <source>Not earned yet</source>
      <translation>Henüz kazanılmadı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/album/grid.py"/>
      <source>New</source>
      <comment>keepsake</comment>
      <translation>Yeni</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/album/screen.py"/>
      <location filename="../../app/cardak/ui/screens/home/more.py"/>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>Album</source>
      <translation>Albüm</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/album/screen.py"/>
      <location filename="../../app/cardak/ui/screens/history/page.py"/>
      <source>Reading the games: {done} of {total}</source>
      <translation>Oyunlar okunuyor: {done}/{total}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/screens/album/screen.py"/>
      <source>{count} of %n keepsakes earned</source>
      <translation>
        <numerusform>%n hatıradan {count} tanesi senin</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/album/screen.py"/>
      <location filename="../../app/cardak/ui/screens/history/page.py"/>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <location filename="../../app/cardak/ui/shell/progress_sheet.py"/>
      <source>Reading the games…</source>
      <translation>Oyunlar okunuyor…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/album/screen.py"/>
      <location filename="../../app/cardak/ui/screens/history/records.py"/>
      <source>Replay</source>
      <comment>noun</comment>
      <translation>Eli izle</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/album/screen.py"/>
      <source>In use</source>
      <translation>Kullanılıyor</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/album/screen.py"/>
      <source>Use it</source>
      <translation>Kullan</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/options.py"/>
      <source>Your lead</source>
      <comment>column</comment>
      <translation>Farkın</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/options.py"/>
      <source>Your score</source>
      <comment>column</comment>
      <translation>Puanın</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/options.py"/>
      <source>Your lead is how far you end the deal ahead of the others, on average: more is better. It is 95% sure to lie within the ± shown. Your score is what you write.</source>
      <translation>Farkın, eli ötekilerin ortalama ne kadar önünde bitirdiğindir: çoğu iyidir. Gerçek değer yüzde 95 olasılıkla gösterilen ± aralığındadır. Puanın, sana yazılandır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/options.py"/>
      <source>Moves, the best first</source>
      <translation>Hamleler, en iyisi başta</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <location filename="../../app/cardak/ui/screens/campaign/evenings.py"/>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <source>Back</source>
      <translation>Geri</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>Fill in at random</source>
      <translation>Rastgele tamamla</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>Play on from here</source>
      <translation>Buradan oyna</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <source>Previous game</source>
      <translation>Önceki oyun</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>Next game</source>
      <comment>of the four</comment>
      <translation>Sonraki oyun</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <source>Fewer players</source>
      <translation>Daha az oyuncu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <source>More players</source>
      <translation>Daha çok oyuncu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>Fewer tiles on the rack</source>
      <translation>Istakada daha az taş</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>More tiles on the rack</source>
      <translation>Istakada daha çok taş</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <source>You have drawn already</source>
      <translation>Taşını çektin</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <location filename="../../app/cardak/ui/screens/analysis/table.py"/>
      <location filename="../../app/cardak/ui/screens/home/more.py"/>
      <location filename="../../app/cardak/ui/screens/lessons/start.py"/>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>Analysis board</source>
      <translation>Analiz masası</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <source>Each move is played on in %n deals.</source>
      <translation>
        <numerusform>Her hamle %n elde oynandı.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <source>The odds are counted exactly.</source>
      <translation>Olasılıklar tam olarak sayıldı.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <source>Stop</source>
      <comment>the search</comment>
      <translation>Durdur</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <source>Search on</source>
      <translation>Aramayı sürdür</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <source>The search broke down. The position can still be copied or played on.</source>
      <translation>Arama yarıda kaldı. Konumu yine de kopyalayabilir ya da oynayabilirsin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <source>The Master is looking at the position.</source>
      <translation>Usta konuma bakıyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <source>The search is stopped.</source>
      <translation>Arama durduruldu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <location filename="../../app/cardak/ui/screens/puzzles/table.py"/>
      <location filename="../../app/cardak/ui/screens/review/screen.py"/>
      <location filename="../../app/cardak/ui/table/verdict_panel.py"/>
      <source>Played:</source>
      <translation>Oynanan:</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/play_on.py"/>
      <source>Back to the board</source>
      <translation>Analize dön</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>The melds on the table allow no other size of rack here.</source>
      <translation>Masadaki perler burada başka bir taş sayısına izin vermiyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>The position is copied as text.</source>
      <translation>Konum metin olarak kopyalandı.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>This text is no position</source>
      <translation>Bu metin bir konum değil</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>Undo</source>
      <comment>an edit</comment>
      <translation>Geri al</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>Copy</source>
      <comment>a position</comment>
      <translation>Kopyala</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>Paste</source>
      <comment>a position</comment>
      <translation>Yapıştır</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>Clear</source>
      <comment>the board</comment>
      <translation>Temizle</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>Stop or continue the search</source>
      <translation>Aramayı durdur ya da sürdür</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>Show the solved hand</source>
      <translation>Elin çözümünü göster</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>Go to the list of moves</source>
      <translation>Hamle listesine geç</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>Take the piece off</source>
      <translation>Masadan kaldır</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>Redo</source>
      <comment>an edit</comment>
      <translation>Yinele</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>Clear the board</source>
      <translation>Masayı temizle</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>Copy the position</source>
      <translation>Konumu kopyala</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>Paste a position</source>
      <translation>Konum yapıştır</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>Set up what the player to move can see, and I will rank the moves.</source>
      <translation>Sırası gelen oyuncunun gördüklerini diz, hamleleri ben sıralayayım.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>Point at a move in the list to see it on the table.</source>
      <translation>Bir hamleyi masada görmek için listede üzerine gel.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/start.py"/>
      <source>It would be unfair to the others. It opens again when you leave their table.</source>
      <translation>Ötekilere haksızlık olurdu. Masalarından kalkınca yeniden açılır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/start.py"/>
      <source>The board is closed during a game with friends</source>
      <translation>Arkadaşlarla oynarken analiz masası kapalı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/table.py"/>
      <source>The set</source>
      <comment>of pieces</comment>
      <translation>Takım</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/table.py"/>
      <source>Drag a piece to its place, or click it to send it to the marked place. A double click takes it off the table.</source>
      <translation>Yerine sürükle ya da tıklayıp işaretli yere gönder. Çift tıklama masadan kaldırır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/table.py"/>
      <source>A hidden card in an opponent's box means Fantasy.</source>
      <translation>Rakibin hanesindeki kapalı kart Fantezi demektir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/table.py"/>
      <source>Mark an opponent's melds to set the size of their rack.</source>
      <translation>Istakasındaki taş sayısı için rakibin perlerini işaretle.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/chapter_view.py"/>
      <source>This score is by the default rules. At this table it would be different.</source>
      <translation>Bu hesap standart kurallara göredir. Bu masada farklı çıkardı.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/chapter_view.py"/>
      <source>By the default rules</source>
      <translation>Standart kurallara göre</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/chapter_view.py"/>
      <source>At this table · {rule}</source>
      <translation>Bu masada · {rule}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/contents.py"/>
      <source>House rules</source>
      <comment>chapter</comment>
      <translation>Masa kuralları</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/contents.py"/>
      <source>Advice</source>
      <translation>Öğütler</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/contents.py"/>
      <source>Common mistakes</source>
      <translation>Sık yapılan hatalar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/contents.py"/>
      <source>Mouse and keys</source>
      <translation>Kontroller</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/contents.py"/>
      <source>Hints and review</source>
      <translation>İpuçları ve inceleme</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/contents.py"/>
      <source>Every family plays a little differently. This book gives the default rules, and you can change the following when you set up a game. Open the book at such a table, and it marks what is different there.</source>
      <translation>Her evde biraz başka oynanır. Bu kitap standart kuralları anlatır; aşağıdakileri oyunu kurarken değiştirebilirsin. Kitabı böyle bir masada açarsan, orada farklı olanları işaretler.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/contents.py"/>
      <source>Every button has a key. The Table menu shows them, and the Help menu has a sheet of all the shortcuts.</source>
      <translation>Her düğmenin bir tuşu var. Masa menüsü bunları gösterir; Yardım menüsünde de bütün kısayolların listesi bulunur.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/contents.py"/>
      <source>Left and Right turn the chapters. Up, Down, Page Up and Page Down scroll, and Escape closes the book.</source>
      <translation>Sol ve sağ ok bölüm değiştirir. Yukarı ve aşağı ok ile Page Up ve Page Down sayfayı kaydırır, Escape kitabı kapatır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/contents.py"/>
      <source>Buttons</source>
      <translation>Düğmeler</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/contents.py"/>
      <source>In this book</source>
      <translation>Bu kitapta</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/pictures.py"/>
      <source>Yes</source>
      <comment>a tick</comment>
      <translation>Olur</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/pictures.py"/>
      <source>No</source>
      <comment>a cross</comment>
      <translation>Olmaz</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/pictures.py"/>
      <source>House rule</source>
      <translation>Masa kuralı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/pictures.py"/>
      <source>plus</source>
      <translation>artı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/pictures.py"/>
      <source>gives</source>
      <translation>sonuç:</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/pictures.py"/>
      <source>beats</source>
      <translation>şundan güçlü:</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/pictures.py"/>
      <source>loses to</source>
      <translation>şundan zayıf:</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/pictures.py"/>
      <source>empty place</source>
      <translation>boş yer</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/review_help.py"/>
      <location filename="../../app/cardak/ui/screens/friends/setup.py"/>
      <source>Hints</source>
      <translation>İpuçları</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/review_help.py"/>
      <source>H asks the Master. Numbers and arrows show his whole turn, and the strip above the table gives his reason and the next best choices. One hint lasts the turn.</source>
      <translation>H, Ustaya sorar. Sayılar ve oklar bütün hamlesini gösterir; masanın üstündeki şeritte gerekçesi ve sonraki en iyi seçenekler yazar. Bir ipucu sıran bitene kadar geçerlidir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/review_help.py"/>
      <location filename="../../app/cardak/ui/screens/daily/results.py"/>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <location filename="../../app/cardak/ui/table/endings.py"/>
      <source>Review</source>
      <translation>İnceleme</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/review_help.py"/>
      <source>Press Review after a deal or in Past games, or Ctrl+R at the table. The Master grades each decision from what its player could see, and tells luck from choices. A starts or cancels the analysis.</source>
      <translation>Elden sonra ya da geçmiş oyunlarda İnceleme'ye, masada ise Ctrl+R'ye bas. Usta her kararı oyuncunun o an görebildiklerine göre değerlendirir, şansı seçimlerden ayırır. A analizi başlatır ya da durdurur.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/review_help.py"/>
      <source>The replay</source>
      <translation>Tekrar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/review_help.py"/>
      <source>Left and Right step, Space plays, Home and End go to the ends. V changes the view: with everything face up you see that the stock was fixed from the start.</source>
      <translation>Sol ve sağ ok adım adım ilerler, Boşluk oynatır, Home ve End başa ve sona gider. V bakışı değiştirir: her şey açıkken çekileceklerin baştan belli olduğunu görürsün.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/review_help.py"/>
      <location filename="../../app/cardak/ui/screens/review/decisions.py"/>
      <source>Decisions</source>
      <translation>Kararlar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/review_help.py"/>
      <source>Up and Down go through the decisions, and M and Shift+M through the mistakes: ?! is an inaccuracy, ? a mistake and ?? a blunder. Page Up and Page Down change the deal, and P the player.</source>
      <translation>Yukarı ve aşağı ok kararları, M ve Shift+M hataları gezer: ?! küçük hata, ? hata, ?? büyük hatadır. Page Up ve Page Down eli, P oyuncuyu değiştirir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/review_help.py"/>
      <location filename="../../app/cardak/ui/screens/campaign/evenings.py"/>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <location filename="../../app/cardak/ui/shell/start_failure.py"/>
      <location filename="../../app/cardak/ui/shell/unsaved.py"/>
      <source>Try again</source>
      <translation>Yeniden dene</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/review_help.py"/>
      <source>T plays on from a decision, and R replays the whole deal with the same shuffle. Hints are free there, and nothing is counted. Ctrl+R leads back to the review.</source>
      <translation>T bir karardan devam ettirir, R bütün eli aynı dağıtımla yeniden oynatır. Orada ipuçları serbesttir ve hiçbir şey sayılmaz. Ctrl+R incelemeye döner.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/sheet.py"/>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>How to play</source>
      <translation>Nasıl oynanır</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/sheet.py"/>
      <source>Contents</source>
      <translation>İçindekiler</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/sheet.py"/>
      <source>marks what is different at this table</source>
      <translation>bu masada farklı olanı gösterir</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/sheet.py"/>
      <source>This table plays some of this differently.</source>
      <translation>Bu masada bunların bir kısmı farklı oynanır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/campaign/evenings.py"/>
      <source>Deal the tiles</source>
      <translation>Taşları dağıt</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/campaign/evenings.py"/>
      <source>Not tonight. There is always another try, with new shuffles.</source>
      <translation>Bu akşam olmadı. Taşlar yeniden karılır, bir daha denersin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/campaign/evenings.py"/>
      <source>First place! Your rank: {rank}.</source>
      <translation>Birincilik senin! Unvanın: {rank}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/campaign/evenings.py"/>
      <source>Next evening</source>
      <translation>Sonraki akşam</translation>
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
      <translation>Devam et</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/campaign/evenings.py"/>
      <source>The end of summer</source>
      <translation>Yaz sonu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/campaign/screen.py"/>
      <source>Evening {number}: {title}</source>
      <translation>{number}. akşam: {title}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/campaign/screen.py"/>
      <source>First place gives the rank of {rank}.</source>
      <translation>Birinciye verilen unvan: {rank}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/campaign/screen.py"/>
      <source>Come first in evening {number} to open this one.</source>
      <translation>Bu akşamı açmak için {number}. akşamda birinci ol.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/campaign/screen.py"/>
      <source>Start afresh</source>
      <translation>Baştan başla</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/campaign/screen.py"/>
      <source>Play again</source>
      <translation>Yeniden oyna</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/campaign/screen.py"/>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <source>Take your seat</source>
      <translation>Masaya otur</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/campaign/screen.py"/>
      <source>Ranks</source>
      <translation>Unvanlar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/calendar.py"/>
      <source>In progress</source>
      <translation>Sürüyor</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/calendar.py"/>
      <source>Not played yet</source>
      <translation>Henüz oynanmadı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/calendar.py"/>
      <location filename="../../app/cardak/ui/screens/daily/results.py"/>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <source>Lead</source>
      <translation>Fark</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/calendar.py"/>
      <source>Today</source>
      <translation>Bugün</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/codes.py"/>
      <location filename="../../app/cardak/ui/screens/daily/results.py"/>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <location filename="../../app/cardak/ui/table/endings.py"/>
      <source>Challenge a friend</source>
      <translation>Meydan oku</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/codes.py"/>
      <source>This deal cannot be played apart from its game.</source>
      <translation>Bu el, oyunundan ayrı oynanamaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/codes.py"/>
      <source>Your friend gets this seat, the same pieces and the same opponents, and sees the score to beat only afterwards. No network is needed.</source>
      <translation>Arkadaşın aynı yere oturur, aynı elle aynı rakiplere karşı oynar; geçmesi gereken puanı ancak sonunda görür. Ağ gerekmez.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/codes.py"/>
      <source>The challenge’s code</source>
      <translation>Meydan okuma kodu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/codes.py"/>
      <source>In Çardak, open Deal of the day and press Enter a code.</source>
      <translation>Çardak'ta “Günün eli”ni aç ve “Kod gir”e bas.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/codes.py"/>
      <source>Can you play this deal better? ({game})</source>
      <translation>Bu eli daha iyi oynayabilir misin? ({game})</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/codes.py"/>
      <location filename="../../app/cardak/ui/screens/daily/results.py"/>
      <location filename="../../app/cardak/ui/screens/friends/internet_sheet.py"/>
      <location filename="../../app/cardak/ui/screens/friends/invitation_panel.py"/>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>Copied</source>
      <translation>Kopyalandı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/codes.py"/>
      <source>Copy the challenge</source>
      <translation>Meydan okumayı kopyala</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/codes.py"/>
      <source>Paste your friend’s message, or just the code.</source>
      <translation>Arkadaşının mesajını ya da yalnızca kodu yapıştır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/codes.py"/>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <source>Enter a code</source>
      <translation>Kod gir</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/codes.py"/>
      <location filename="../../app/cardak/ui/screens/friends/joining.py"/>
      <source>Paste</source>
      <translation>Yapıştır</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/codes.py"/>
      <source>Open the challenge</source>
      <translation>Meydan okumayı aç</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/results.py"/>
      <source>The Master’s way</source>
      <translation>Ustanın oyunu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/results.py"/>
      <source>Copy the result</source>
      <translation>Sonucu kopyala</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/results.py"/>
      <source>Play it again</source>
      <translation>Yeniden oyna</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/results.py"/>
      <source>Lead: points ahead of the average opponent</source>
      <translation>Fark: rakiplerin ortalamasına göre</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/results.py"/>
      <source>The neighbours are trying your seat…</source>
      <translation>Komşular senin yerinde oynuyor…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/results.py"/>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>Deal of the day</source>
      <translation>Günün eli</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/results.py"/>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <source>A challenge</source>
      <translation>Meydan okuma</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/results.py"/>
      <source>Back to the results</source>
      <translation>Sonuçlara dön</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <source>Calendar</source>
      <translation>Takvim</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <source>Challenges</source>
      <translation>Meydan okumalar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <location filename="../../app/cardak/ui/screens/league/screen.py"/>
      <source>Page</source>
      <translation>Sayfa</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <source>The same shuffle for everybody. Your first try counts, and past days stay open.</source>
      <translation>Herkese aynı dağıtım. İlk denemen sayılır, geçmiş günler açık kalır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <source>Previous month</source>
      <translation>Önceki ay</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <source>Next month</source>
      <translation>Sonraki ay</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <source>The challenges that you accept are kept here.</source>
      <translation>Kabul ettiğin meydan okumalar burada durur.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <source>From</source>
      <translation>Kimden</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <source>Afterwards, see what each neighbour and the Master made of your pieces.</source>
      <translation>Sonra her komşunun ve Ustanın aynı elle ne yaptığını gör.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <source>Your friend ({name}) has played this seat. Can you do better?</source>
      <translation>Arkadaşın ({name}) bu eli oynadı. Daha iyisini yapabilir misin?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <source>Play this deal</source>
      <translation>Bu eli oyna</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <source>Your try is among the past games, but its file cannot be read.</source>
      <translation>Denemen geçmiş oyunların arasında, ama dosyası okunamıyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <location filename="../../app/cardak/ui/screens/history/game_list.py"/>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <location filename="../../app/cardak/ui/screens/home/more.py"/>
      <location filename="../../app/cardak/ui/screens/puzzles/mistakes.py"/>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>Past games</source>
      <translation>Geçmiş oyunlar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <source>Any finished deal can become a code: press Challenge a friend in its sums or its review. Your friend then plays your seat against the same opponents.</source>
      <translation>Biten her el bir koda dönüşebilir: hesabında ya da incelemesinde “Meydan oku”ya bas. Arkadaşın senin yerinde, aynı rakiplere karşı oynar.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/chat_page.py"/>
      <location filename="../../app/cardak/ui/screens/friends/public_table.py"/>
      <source>Who is here</source>
      <translation>Masadakiler</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/curtain.py"/>
      <source>I am ready</source>
      <translation>Hazırım</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/curtain.py"/>
      <source>You are next. Everybody else, look away!</source>
      <translation>Sıra sende. Diğerleri bakmasın!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/guest_controller.py"/>
      <source>The internet servers do not answer. Trying again…</source>
      <translation>İnternet sunucuları yanıt vermiyor. Yeniden deneniyor…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/guest_controller.py"/>
      <source>The game goes on without you. You can come back under Play with friends.</source>
      <translation>Oyun sensiz sürer. “Arkadaşlarla oyna” bölümünden geri dönebilirsin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/guest_controller.py"/>
      <source>You are no longer at the table</source>
      <translation>Artık masada değilsin</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/host_controller.py"/>
      <source>The table closes for your guests too.</source>
      <translation>Masa misafirlerin için de kapanır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/host_controller.py"/>
      <source>The game stops for everybody. It is saved, and you can host it again.</source>
      <translation>Oyun herkes için durur. Kaydedilir, masayı yeniden açabilirsin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/internet_sheet.py"/>
      <location filename="../../app/cardak/ui/screens/friends/invitation_panel.py"/>
      <source>Invite over the internet</source>
      <translation>İnternetten davet et</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/internet_sheet.py"/>
      <source>Friends in another city paste the invitation under Join in their own Çardak. One invitation serves the whole table, and needs no account or router settings.</source>
      <translation>Başka şehirdeki arkadaşların daveti kendi Çardak'larında Katıl'a basıp yapıştırır. Tek davet bütün masaya yeter; hesap ya da modem ayarı gerekmez.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/internet_sheet.py"/>
      <source>Servers…</source>
      <translation>Sunucular…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/internet_sheet.py"/>
      <source>Withdraw it</source>
      <translation>Geri çek</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/internet_sheet.py"/>
      <source>Nothing leaves this computer until you ask for the invitation.</source>
      <translation>Sen daveti istemeden bu bilgisayardan dışarı hiçbir şey gitmez.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/internet_sheet.py"/>
      <source>The table is open to whoever has this invitation.</source>
      <translation>Masa, bu davete sahip olan herkese açık.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/internet_sheet.py"/>
      <source>Calling the servers…</source>
      <translation>Sunuculara bağlanılıyor…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/internet_sheet.py"/>
      <location filename="../../app/cardak/ui/screens/friends/invitation_panel.py"/>
      <source>Copy the invitation</source>
      <translation>Daveti kopyala</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/internet_sheet.py"/>
      <source>Get the invitation</source>
      <translation>Daveti al</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/invitation_panel.py"/>
      <source>Address</source>
      <translation>Adres</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/invitation_panel.py"/>
      <source>Other address</source>
      <translation>Diğer adres</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/invitation_panel.py"/>
      <source>If your firewall asks, allow Çardak on private networks.</source>
      <translation>Güvenlik duvarın sorarsa Çardak'a özel ağlarda izin ver.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/invitation_panel.py"/>
      <source>This computer is on no network, so nobody else can reach it.</source>
      <translation>Bu bilgisayar bir ağa bağlı değil, başka kimse ona ulaşamaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/invitation_panel.py"/>
      <source>On a phone, scan the square or open:</source>
      <translation>Telefonda kareyi okut ya da şunu aç:</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/invitation_panel.py"/>
      <source>No link to the internet</source>
      <translation>İnternet bağlantısı yok</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/invitation_panel.py"/>
      <source>Open to the internet</source>
      <translation>İnternete açık</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/invitation_panel.py"/>
      <source>Scan this with a phone on the same Wi-Fi. There is nothing to install.</source>
      <translation>Aynı Wi-Fi'ye bağlı bir telefonla okut. Bir şey kurmak gerekmez.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/invitation_panel.py"/>
      <source>Play on a phone</source>
      <translation>Telefonda oyna</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/invitation_panel.py"/>
      <source>Copy the link</source>
      <translation>Bağlantıyı kopyala</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/joining.py"/>
      <source>The invitation is an address and a code, like 192.168.1.20 K7M-4QX.</source>
      <translation>Davet bir adres ile bir koddur, örneğin 192.168.1.20 K7M-4QX.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/joining.py"/>
      <source>Invitation</source>
      <translation>Davet</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/joining.py"/>
      <source>Now type the table's code, which its host can tell you.</source>
      <translation>Şimdi masanın kodunu yaz; kodu ev sahibinden öğrenebilirsin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/joining.py"/>
      <source>Join {invitation}</source>
      <translation>Katıl: {invitation}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/joining.py"/>
      <source>Calling {place}…</source>
      <translation>Aranıyor: {place}…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/joining.py"/>
      <source>No answer yet. If macOS asks about the local network, choose Allow.</source>
      <translation>Henüz yanıt yok. macOS yerel ağı sorarsa İzin Ver'i seç.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/lobby.py"/>
      <source>Fill with computers</source>
      <translation>Bilgisayarla doldur</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/lobby.py"/>
      <source>Go on without them</source>
      <translation>Onlarsız devam et</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/lobby.py"/>
      <source>Click a person's portrait to change it.</source>
      <translation>Değiştirmek için kişinin portresine tıkla.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/lobby.py"/>
      <source>Give each seat to a person or a computer.</source>
      <translation>Her yeri bir kişiye ya da bilgisayara ver.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/lobby.py"/>
      <source>Everybody joins from a phone or another computer, you too if you play.</source>
      <translation>Herkes telefondan ya da başka bir bilgisayardan katılır; oynayacaksan sen de.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/lobby.py"/>
      <source>Send your friends the invitation, or fill the seats with computer players.</source>
      <translation>Arkadaşlarına daveti gönder ya da yerleri bilgisayarla doldur.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/lobby.py"/>
      <source>When it is another person's turn, a curtain falls. Pass them the mouse, and look away while they play. Everybody keeps their own arrangement and their own hints.</source>
      <translation>Sıra başka birine gelince perde iner. Fareyi ona ver ve o oynarken bakma. Herkesin dizilişi ve ipuçları kendine aittir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/lobby.py"/>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <source>At one computer</source>
      <translation>Tek bilgisayarda</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/nearby.py"/>
      <source>Tables on this network</source>
      <translation>Bu ağdaki masalar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/overlay.py"/>
      <source>Too few players are left for another game.</source>
      <translation>Yeni bir oyun için çok az oyuncu kaldı.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/overlay.py"/>
      <source>Not connected: {name}.</source>
      <translation>Bağlı değil: {name}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/overlay.py"/>
      <source>Your time is up, so this turn is played for you.</source>
      <translation>Süren doldu, bu sıra senin yerine oynanıyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <source>{game}, hosted by {name}</source>
      <translation>{game}, ev sahibi: {name}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <source>Back to your seat</source>
      <translation>Yerine dön</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <source>Take turns at this screen. A curtain hides each one's pieces from the next.</source>
      <translation>Bu ekranda sırayla oynayın. Bir perde herkesin elini sıradakinden gizler.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <source>Set the table</source>
      <translation>Masayı kur</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <source>Host a table</source>
      <translation>Masa aç</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <source>Friends at home or in another city join with one invitation.</source>
      <translation>Evdeki ya da başka şehirdeki arkadaşların tek bir davetle katılır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <source>Host</source>
      <comment>verb</comment>
      <translation>Masayı aç</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <source>Host it again</source>
      <translation>Yeniden aç</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <source>Type or paste the invitation that the host has given you.</source>
      <translation>Ev sahibinin verdiği daveti yaz ya da yapıştır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>Play with friends</source>
      <translation>Arkadaşlarla oyna</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <source>Your name</source>
      <translation>Adın</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <source>{game} (also over the internet)</source>
      <translation>{game} (internetten de)</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <source>This computer does not let Çardak listen: {cause}</source>
      <translation>Bu bilgisayar Çardak'ın bağlantı beklemesine izin vermiyor: {cause}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <source>The table cannot be opened</source>
      <translation>Masa açılamıyor</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/qr_code.py"/>
      <source>QR code of the table's page</source>
      <translation>Masa sayfasının QR kodu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/seats.py"/>
      <source>At this computer</source>
      <translation>Bu bilgisayarda</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/seats.py"/>
      <source>Host</source>
      <comment>noun</comment>
      <translation>Ev sahibi</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/seats.py"/>
      <source>To this seat</source>
      <translation>Buraya</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/seats.py"/>
      <source>Computer</source>
      <translation>Bilgisayar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/seats.py"/>
      <source>Person</source>
      <translation>Kişi</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/seats.py"/>
      <source>Remove</source>
      <translation>Çıkar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/seats.py"/>
      <source>Change seat</source>
      <translation>Yer değiştir</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/seats.py"/>
      <source>Partner: the open seat</source>
      <translation>Eşi: boş yer</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/seats.py"/>
      <source>Remove this guest: {name}?</source>
      <translation>Bu misafir çıkarılsın mı: {name}?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/seats.py"/>
      <source>They cannot come back, and the game goes on without them.</source>
      <translation>Geri dönemez ve oyun onsuz sürer.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/setup.py"/>
      <source>Everybody plays without the Master.</source>
      <translation>Herkes Usta olmadan oynar.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/setup.py"/>
      <source>The Master gives everybody three hints a game.</source>
      <translation>Usta herkese oyun başına üç ipucu verir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/setup.py"/>
      <source>Everybody may look up the pieces that have been seen.</source>
      <translation>Herkes çıkan taşlara ve kartlara bakabilir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/setup.py"/>
      <source>No lists or counts of the pieces that have been seen.</source>
      <translation>Çıkan taşlar ve kartlar listelenmez, sayılmaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/setup.py"/>
      <source>Is my seat</source>
      <translation>Benim yerim</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/setup.py"/>
      <source>Is the table</source>
      <translation>Ortak masa</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/setup.py"/>
      <source>You play in this window.</source>
      <translation>Bu pencerede oynarsın.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/setup.py"/>
      <source>It shows only what is public. You can play from a phone.</source>
      <translation>Yalnızca herkese açık olanı gösterir. Telefondan oynayabilirsin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/setup.py"/>
      <source>Memory aids</source>
      <translation>Hafıza yardımı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/setup.py"/>
      <source>This computer</source>
      <translation>Bu bilgisayar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/words.py"/>
      <source>There is no address in this. It looks like 192.168.1.20.</source>
      <translation>Bunda adres yok. Adres 192.168.1.20 gibi görünür.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/words.py"/>
      <source>That is no address: its four numbers go up to 255.</source>
      <translation>Bu bir adres değil: dört sayının her biri en çok 255 olur.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/words.py"/>
      <source>The port after the colon is a number from 1 to 65535.</source>
      <translation>İki noktadan sonraki port 1 ile 65535 arasında bir sayıdır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/words.py"/>
      <source>An invitation over the internet has three groups of five letters and digits after NET. Check it with the host.</source>
      <translation>İnternet davetinde NET'ten sonra beşer harf ve rakamdan oluşan üç grup bulunur. Ev sahibine sor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/words.py"/>
      <source>The code is missing. It has six letters and digits, like K7M-4QX.</source>
      <translation>Kod eksik. Altı harf ve rakamdan oluşur, örneğin K7M-4QX.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/words.py"/>
      <source>It is not certain what the invitation is. Choose it below, or leave only the host's address and the code.</source>
      <translation>Davetin hangisi olduğu kesin değil. Aşağıdan seç ya da yalnızca ev sahibinin adresiyle kodu bırak.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/words.py"/>
      <source>Shuffle checked: nobody could choose it.</source>
      <translation>Karıştırma doğrulandı: sırayı kimse seçemedi.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/words.py"/>
      <source>Shuffle not checked: somebody's share is missing from it.</source>
      <translation>Karıştırma doğrulanmadı: birinin payı eksik.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/words.py"/>
      <source>The shuffle is not the one that the host promised!</source>
      <translation>Karıştırma, ev sahibinin söz verdiği değil!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/words.py"/>
      <source>Allow Çardak under System Settings &gt; Privacy and Security &gt; Local Network.</source>
      <translation>Sistem Ayarları &gt; Gizlilik ve Güvenlik &gt; Yerel Ağ bölümünde Çardak'a izin ver.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/screens/history/figures.py"/>
      <source>The mean of the last %n games at each point</source>
      <translation>
        <numerusform>Her noktada son %n oyunun ortalaması</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/game_list.py"/>
      <source>Click a heading to sort, or use the left and right keys; Space reverses.</source>
      <translation>Sıralamak için bir başlığa tıkla ya da sağ ve sol okları kullan; Boşluk ters çevirir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/page.py"/>
      <source>Files left out…</source>
      <translation>Atlanan dosyalar…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/page.py"/>
      <source>Every move is checked, just once.</source>
      <translation>Her hamle yalnızca bir kez denetlenir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/page.py"/>
      <source>No finished games here yet</source>
      <translation>Burada henüz bitmiş oyun yok</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/page.py"/>
      <source>All levels</source>
      <translation>Tümü</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <location filename="../../app/cardak/ui/shell/finds.py"/>
      <source>The game could not be opened</source>
      <translation>Oyun açılamadı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <source>This game was abandoned, and counts as no win.</source>
      <translation>Bu oyun yarıda bırakıldı; galibiyet sayılmaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <source>This game was played with the tutor, and counts in no statistics.</source>
      <translation>Bu oyun hocayla oynandı, istatistiklere sayılmaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/export.py"/>
      <source>This game is not finished.</source>
      <translation>Bu oyun bitmemiş.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <source>A game opened from a file does not count in your statistics.</source>
      <translation>Dosyadan açılan oyun istatistiklerine sayılmaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <source>Wins only</source>
      <translation>Yalnız galibiyetler</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <source>Opponent or evening</source>
      <translation>Rakip ya da akşam</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <source>Save to a file…</source>
      <translation>Dosyaya kaydet…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <source>Open a file…</source>
      <translation>Dosya aç…</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <location filename="../../app/cardak/ui/shell/progress_sheet.py"/>
      <source>{some} of %n games</source>
      <translation>
        <numerusform>%n oyundan {some} tanesi</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <source>Show all games</source>
      <translation>Tüm oyunları göster</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <source>None of your games fits all that you have chosen.</source>
      <translation>Seçtiklerinin hepsine uyan bir oyunun yok.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <source>No such game</source>
      <translation>Böyle bir oyun yok</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <source>Every game that you finish is kept here, with its notebook.</source>
      <translation>Bitirdiğin her oyun yazbozuyla birlikte burada saklanır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <source>Open a game</source>
      <translation>Oyun aç</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <source>Save the game</source>
      <translation>Oyunu kaydet</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <source>The game could not be saved</source>
      <translation>Oyun kaydedilemedi</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <source>Anyone with Çardak can open it from Past games.</source>
      <translation>Çardak'ı olan herkes onu Geçmiş oyunlar sayfasından açabilir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <source>The game is saved</source>
      <translation>Oyun kaydedildi</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/rating.py"/>
      <source>By what your decisions cost, whatever your luck.</source>
      <translation>Şansına değil, kararlarının neye mal olduğuna göre.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/rating.py"/>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <location filename="../../app/cardak/ui/screens/home/more.py"/>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>Rating</source>
      <translation>Reyting</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/rating.py"/>
      <source>Hints, time-outs and tutored games do not count.</source>
      <translation>İpuçları, süre aşımları ve hocalı oyunlar sayılmaz.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/screens/history/rating.py"/>
      <source>The Master has %n games to go over.</source>
      <translation>
        <numerusform>Ustanın inceleyeceği %n oyun var.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/rating.py"/>
      <source>Drill: {theme}</source>
      <translation>Alıştırma: {theme}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/rating.py"/>
      <source>Practise your mistakes</source>
      <translation>Hatalarına çalış</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/rating.py"/>
      <source>The levels</source>
      <translation>Seviyeler</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/rating.py"/>
      <source>Likely {low} to {high}</source>
      <translation>Büyük olasılıkla {low}–{high}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/screens/history/rating.py"/>
      <source>In the last %n deals you lost {points} points per decision.</source>
      <translation>
        <numerusform>Son %n elde karar başına {points} puan kaybettin.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/screens/history/rating.py"/>
      <source>Provisional for %n more deals.</source>
      <translation>
        <numerusform>Reyting %n el daha geçici sayılır.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/screens/history/rating.py"/>
      <source>It needs %n more deals. The Master goes over a game once it has ended.</source>
      <translation>
        <numerusform>%n el daha gerekiyor. Usta, oyunu bittikten sonra inceler.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/rating.py"/>
      <location filename="../../app/cardak/ui/screens/lessons/start.py"/>
      <source>Play a game</source>
      <translation>Bir oyun oyna</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/rating.py"/>
      <source>No rating in this game yet</source>
      <translation>Bu oyunda henüz reyting yok</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/rating.py"/>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <source>Over time</source>
      <translation>Zaman içinde</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/rating.py"/>
      <source>Points lost per deal</source>
      <translation>El başına kayıp</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/rating.py"/>
      <source>None so far. Well played!</source>
      <translation>Şimdilik yok. Eline sağlık!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/records.py"/>
      <source>Not yet</source>
      <translation>Henüz yok</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <source>Results</source>
      <translation>Sonuçlar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <source>Records</source>
      <translation>Rekorlar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <location filename="../../app/cardak/ui/screens/home/more.py"/>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>Statistics</source>
      <translation>İstatistikler</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <source>A mixed table counts under its highest level.</source>
      <translation>Karışık masa en yüksek seviyesinde sayılır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <source>Finish a game, and your wins, streaks and scores start to grow here.</source>
      <translation>Bir oyun bitir; galibiyetlerin ve puanların burada birikmeye başlasın.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <source>First game: {date}</source>
      <translation>İlk oyun: {date}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <source>Wins over time</source>
      <translation>Zaman içinde galibiyetler</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <source>Wins</source>
      <translation>Galibiyet</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <source>Chart</source>
      <translation>Grafik</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <source>Loss per deal</source>
      <translation>El başına kayıp</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <source>Score per deal</source>
      <translation>El başına puan</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <source>Games</source>
      <translation>Oyun</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <source>Win rate</source>
      <translation>Kazanma oranı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <source>Current streak</source>
      <translation>Şu an üst üste</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <source>Best streak</source>
      <translation>Üst üste galibiyet</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <source>In %n deals</source>
      <translation>
        <numerusform>%n elde</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <source>{wins} of {games}</source>
      <translation>{wins}/{games}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <source>Wins at each level</source>
      <translation>Seviyeye göre galibiyet</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/more.py"/>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <source>More</source>
      <translation>Daha fazla</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/screens/home/more.py"/>
      <source>%n keepsakes</source>
      <translation>
        <numerusform>%n hatıra</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/more.py"/>
      <source>Keepsakes for your feats</source>
      <translation>Başarılarından hatıralar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/more.py"/>
      <source>Replay and review them</source>
      <translation>Yeniden izle ve incele</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/more.py"/>
      <source>Results and records</source>
      <translation>Sonuçlar ve rekorlar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/more.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/notebook_list.py"/>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>Keep score</source>
      <translation>Yazboz tut</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/more.py"/>
      <source>Notebook for a real table</source>
      <translation>Gerçek masadaki oyunun hesabı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/more.py"/>
      <source>Ask the Master about any position</source>
      <translation>İstediğin eli Ustaya sor</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/more.py"/>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Settings</source>
      <translation>Ayarlar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/more.py"/>
      <source>Language, sound and look</source>
      <translation>Dil, ses ve görünüm</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/more.py"/>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>Conflicted copies</source>
      <translation>Çakışan kopyalar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/more.py"/>
      <source>How well you play, luck aside</source>
      <translation>Şans bir yana, ne kadar iyi oynuyorsun</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <location filename="../../app/cardak/ui/screens/league/screen.py"/>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>Village league</source>
      <translation>Köy ligi</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <source>At one computer, or over the network</source>
      <translation>Tek bilgisayarda ya da ağ üzerinden</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <location filename="../../app/cardak/ui/screens/lessons/start.py"/>
      <source>Learn</source>
      <translation>Öğren</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <location filename="../../app/cardak/ui/screens/lessons/start.py"/>
      <source>More games</source>
      <translation>Diğer oyunlar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <source>A game is waiting</source>
      <translation>Oyun bekliyor</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <source>%n deals to play today</source>
      <translation>
        <numerusform>Bugün oynanacak %n el var</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <source>A deal is waiting for you</source>
      <translation>Yarım kalan bir el seni bekliyor</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <source>All played today. Past days stay open.</source>
      <translation>Bugünküler bitti. Geçmiş günler açık.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <source>Continue which game?</source>
      <translation>Hangi oyuna devam edilsin?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <source>Continue evening {number}</source>
      <translation>{number}. akşama devam et</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <source>Play evening {number}</source>
      <translation>{number}. akşamı oyna</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <source>Your rank: {rank}.</source>
      <translation>Unvanın: {rank}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <source>Come first in evening {number} to rise.</source>
      <translation>Yükselmek için {number}. akşamda birinci ol.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <source>The arbour is yours, whenever you like.</source>
      <translation>Çardak senin, ne zaman istersen.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>Summer evenings</source>
      <translation>Yaz akşamları</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <source>All evenings and ranks</source>
      <translation>Akşamlar ve unvanlar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <source>New</source>
      <comment>game</comment>
      <translation>Yeni</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <source>Quick game</source>
      <translation>Hızlı oyun</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <source>Tea, watermelon and one more deal.</source>
      <translation>Çay, karpuz ve bir el daha.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/board.py"/>
      <source>Points</source>
      <comment>league</comment>
      <translation>Puan</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/board.py"/>
      <source>Season {number}</source>
      <translation>{number}. sezon</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/board.py"/>
      <source>promotion</source>
      <translation>üst kümeye çıkar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/board.py"/>
      <source>relegation</source>
      <translation>küme düşer</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/purse_page.py"/>
      <source>Enter</source>
      <comment>a tournament</comment>
      <translation>Katıl</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/purse_page.py"/>
      <source>Prizes: {amounts}</source>
      <translation>Ödüller: {amounts}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/purse_page.py"/>
      <source>Tables: one short game, one neighbour</source>
      <translation>Masalar: bir komşuyla kısa bir oyun</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/purse_page.py"/>
      <source>{title}: tournaments with all six</source>
      <translation>{title}: altı komşuyla turnuvalar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/purse_page.py"/>
      <source>League evenings of the card games pay into your purse. It is never left empty.</source>
      <translation>Kesen, kâğıt oyunlarının lig akşamlarıyla dolar. Hiç boş kalmaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/purse_page.py"/>
      <source>On the table: {amount}</source>
      <translation>Masada: {amount}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/purse_page.py"/>
      <source>Your prizes</source>
      <translation>Ödüllerin</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/purse_page.py"/>
      <source>To open it, win {amount} more.</source>
      <translation>Açmak için {amount} daha kazan.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/screen.py"/>
      <source>Season</source>
      <translation>Sezon</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/screen.py"/>
      <source>Neighbours</source>
      <translation>Komşular</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/screen.py"/>
      <source>Purse and prizes</source>
      <translation>Kese ve ödüller</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <source>Tonight counts double.</source>
      <translation>Bu akşam puanlar iki kat.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <source>Each league point pays {amount}.</source>
      <translation>Her lig puanı {amount} kazandırır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <source>{place} place</source>
      <translation>{place} sıra</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <source>Your prize: {name}</source>
      <translation>Ödülün: {name}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <source>Next: {name}</source>
      <translation>Sırada: {name}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <source>Next season</source>
      <translation>Sonraki sezon</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <source>Divisions</source>
      <translation>Kümeler</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <source>You are here</source>
      <translation>Buradasın</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <source>%n seasons</source>
      <translation>
        <numerusform>%n sezon</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <source>Best: {place}</source>
      <translation>En iyi: {place}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <location filename="../../app/cardak/ui/table/hall.py"/>
      <source>Your table</source>
      <translation>Senin masan</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <location filename="../../app/cardak/ui/table/hall.py"/>
      <source>Table {number}</source>
      <translation>Masa {number}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <source>Still playing…</source>
      <translation>Oyun sürüyor…</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <source>Down from %n points</source>
      <translation>
        <numerusform>%n puandan düşerek</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <source>Fills the spare seat, and is not in the league.</source>
      <translation>Boş yeri dolduruyor, ligde değil.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <source>Champion: {name}</source>
      <translation>Şampiyon: {name}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/controller.py"/>
      <source>Soon, my friend. First look here, then press Next.</source>
      <translation>Birazdan evladım. Önce şuraya bak, sonra “Sonraki” düğmesine bas.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/panel.py"/>
      <source>Step {number} of {count}</source>
      <translation>Adım {number} / {count}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/start.py"/>
      <source>New to {title}?</source>
      <translation>{title}: ilk kez mi?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/start.py"/>
      <source>Sit with me for five minutes, and we will play it together. I point, you move.</source>
      <translation>Beş dakika yanıma otur, birlikte oynayalım. Ben göstereyim, sen oyna.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/start.py"/>
      <source>The lessons are always under Learn.</source>
      <translation>Dersler her zaman “Öğren” altında.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/start.py"/>
      <source>I know the game</source>
      <translation>Oyunu biliyorum</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/start.py"/>
      <source>Teach me</source>
      <translation>Öğret bana</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/start.py"/>
      <source>Turgut Dede teaches each game at its own table, in about five minutes.</source>
      <translation>Turgut Dede her oyunu kendi masasında, beş dakika kadar bir sürede öğretir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/start.py"/>
      <location filename="../../app/cardak/ui/screens/review/practice.py"/>
      <source>Once more</source>
      <translation>Bir daha</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/start.py"/>
      <source>Start the lesson</source>
      <translation>Derse başla</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/start.py"/>
      <location filename="../../app/cardak/ui/screens/puzzles/drills.py"/>
      <source>Drills</source>
      <translation>Alıştırmalar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/start.py"/>
      <source>Rule book</source>
      <translation>Kural kitabı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/start.py"/>
      <source>Finished</source>
      <comment>lesson</comment>
      <translation>Tamamlandı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/start.py"/>
      <source>That is the whole lesson</source>
      <translation>Ders bu kadar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/start.py"/>
      <source>Well played! The rest comes with practice, and a glass of tea.</source>
      <translation>Eline sağlık! Gerisi oynadıkça, bir bardak çayla gelir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/start.py"/>
      <source>In a game you may ask me for three hints, and F1 opens the rules.</source>
      <translation>Oyunda benden üç ipucu isteyebilirsin; F1 de kuralları açar.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/tutor.py"/>
      <source>Previous step</source>
      <translation>Önceki adım</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/tutor.py"/>
      <source>Skip</source>
      <translation>Atla</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/tutor.py"/>
      <source>Next step</source>
      <translation>Sonraki adım</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/tutor.py"/>
      <source>Skip the lesson</source>
      <translation>Dersi atla</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/tutor.py"/>
      <location filename="../../app/cardak/ui/screens/puzzles/table.py"/>
      <source>Show me</source>
      <translation>Göster</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/tutor.py"/>
      <source>No harm done. {reason}</source>
      <translation>Ziyanı yok. {reason}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/tutor.py"/>
      <source>Good. Now sip your tea, and watch how the others play.</source>
      <translation>Güzel. Şimdi çayını yudumla, ötekiler nasıl oynuyor bak.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/tutor.py"/>
      <source>Press Next, or Enter.</source>
      <translation>“Sonraki” düğmesine ya da Enter'a bas.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/play/game_over.py"/>
      <location filename="../../app/cardak/ui/screens/review/practice.py"/>
      <source>Compare</source>
      <translation>Karşılaştır</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/play/game_over.py"/>
      <source>Buy in again</source>
      <translation>Yeniden gir</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/play/start.py"/>
      <source>Tutor: stop me at a mistake</source>
      <translation>Hoca: hatada beni durdur</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/play/start.py"/>
      <source>The Master shows why, and lets you take it back. The game counts in no statistics.</source>
      <translation>Usta nedenini gösterir, hamleni geri almana izin verir. Oyun istatistiklere sayılmaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/play/tournament_lobby.py"/>
      <source>Another tournament</source>
      <translation>Bir turnuva daha</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/play/tutor.py"/>
      <source>Take it back</source>
      <translation>Geri al</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <location filename="../../app/cardak/ui/shell/unsaved.py"/>
      <source>Export the profile</source>
      <translation>Profili dışa aktar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <location filename="../../app/cardak/ui/shell/unsaved.py"/>
      <source>The profile could not be exported</source>
      <translation>Profil dışa aktarılamadı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <location filename="../../app/cardak/ui/shell/unsaved.py"/>
      <source>Exporting the profile</source>
      <translation>Profil dışa aktarılıyor</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>Import a profile</source>
      <translation>Profil içe aktar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>Nothing was imported</source>
      <translation>Hiçbir şey içe aktarılmadı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>Importing the profile</source>
      <translation>Profil içe aktarılıyor</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>Reset the profile “{name}”?</source>
      <translation>“{name}” profili sıfırlansın mı?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>Reset</source>
      <translation>Sıfırla</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>Its rank, league, album, games and notebooks start afresh. The name and portrait stay.</source>
      <translation>Unvan, lig, albüm, oyunlar ve yazbozlar baştan başlar. Ad ve portre kalır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>Delete the profile “{name}”?</source>
      <translation>“{name}” profili silinsin mi?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>It leaves this computer with its rank, league, album, games and notebooks.</source>
      <translation>Unvanı, ligi, albümü, oyunları ve yazbozlarıyla birlikte bu bilgisayardan silinir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>A backup is kept, which you can import at any time.</source>
      <translation>Bir yedeği saklanır; istediğin zaman içe aktarabilirsin.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>The file holds the profile with %n past games.</source>
      <translation>
        <numerusform>Dosyada profil ve %n geçmiş oyun var.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>The profile is exported</source>
      <translation>Profil dışa aktarıldı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>Every game in it has been checked. No other profile has changed.</source>
      <translation>İçindeki her oyun denetlendi. Diğer profiller değişmedi.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>The profile is imported</source>
      <translation>Profil içe aktarıldı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>The profile was not reset</source>
      <translation>Profil sıfırlanmadı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>The profile was not deleted</source>
      <translation>Profil silinmedi</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>Making a backup</source>
      <translation>Yedek alınıyor</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>Files that could not go into it are here:</source>
      <translation>Yedeğe alınamayan dosyalar şurada:</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>The profile is reset</source>
      <translation>Profil sıfırlandı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>The profile is deleted</source>
      <translation>Profil silindi</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>To bring it back, import this backup:</source>
      <translation>Geri getirmek için şu yedeği içe aktar:</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/player_list.py"/>
      <source>Playing now</source>
      <translation>Şu an oynuyor</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/profiles.py"/>
      <source>Each player has their own evenings, games and statistics.</source>
      <translation>Her oyuncunun akşamları, oyunları ve istatistikleri ayrıdır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/profiles.py"/>
      <source>Import a profile…</source>
      <translation>Profil içe aktar…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/profiles.py"/>
      <source>New player…</source>
      <translation>Yeni oyuncu…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/profiles.py"/>
      <source>Restore a backup…</source>
      <translation>Yedekten geri yükle…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/profiles.py"/>
      <source>Play as this player</source>
      <translation>Bu oyuncuyla oyna</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/profiles.py"/>
      <source>Reset…</source>
      <translation>Sıfırla…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/profiles.py"/>
      <source>Name and portrait…</source>
      <translation>Ad ve portre…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/profiles.py"/>
      <source>Export to a file…</source>
      <translation>Dosyaya aktar…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/puzzles/drills.py"/>
      <source>The Master finds them in real deals. There are five levels, and a right answer leads one up.</source>
      <translation>Usta bunları gerçek ellerde bulur. Beş seviye var; her doğru cevapla bir seviye çıkarsın.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/puzzles/drills.py"/>
      <source>The Master is looking for a deal.</source>
      <translation>Usta bir el arıyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/puzzles/drills.py"/>
      <source>Level {level} of {levels}.</source>
      <translation>Seviye {level} / {levels}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/puzzles/drills.py"/>
      <source>The Master could not find a deal.</source>
      <translation>Usta bir el bulamadı.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/puzzles/mistakes.py"/>
      <source>Review a game, and each of your mistakes in it comes back here as a puzzle.</source>
      <translation>Bir oyunu incele; oradaki her hatan burada bulmaca olarak karşına çıkar.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/puzzles/mistakes.py"/>
      <source>No puzzles yet</source>
      <translation>Henüz bulmaca yok</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/puzzles/mistakes.py"/>
      <source>The next one is due on {date}.</source>
      <translation>Sıradakinin günü: {date}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/puzzles/mistakes.py"/>
      <source>No puzzles are due</source>
      <translation>Bekleyen bulmaca yok</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/puzzles/mistakes.py"/>
      <source>Puzzle {number} of {count}. You went wrong here once: find a better way.</source>
      <translation>Bulmaca {number} / {count}. Burada bir kez yanılmıştın: daha iyisini bul.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/screens/puzzles/mistakes.py"/>
      <source>You solved {right} of %n puzzles at once. Those that you missed come back sooner.</source>
      <translation>
        <numerusform>%n bulmacadan {right} tanesini ilk denemede çözdün. Bilemediklerin daha erken geri gelir.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/puzzles/mistakes.py"/>
      <source>That is all for today</source>
      <translation>Bugünlük bu kadar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/puzzles/table.py"/>
      <source>Right!</source>
      <translation>Doğru!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/puzzles/table.py"/>
      <source>My move:</source>
      <translation>Hamlem:</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/decisions.py"/>
      <source>A good decision.</source>
      <translation>İyi bir karar.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/decisions.py"/>
      <source>{grade}: it cost {points} points.</source>
      <translation>{grade}: {points} puana mal oldu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/outlooks.py"/>
      <source>Your score, on average</source>
      <translation>Ortalama puanın</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/outlooks.py"/>
      <source>≈ marks figures that are too close to tell apart in so many deals.</source>
      <translation>≈ işareti, bu kadar elde ayırt edilemeyecek kadar yakın sayıları gösterir.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/screens/review/outlooks.py"/>
      <source>What follows, in %n deals</source>
      <translation>
        <numerusform>Sonrası, %n elde</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/outlooks.py"/>
      <source>Played</source>
      <comment>column</comment>
      <translation>Oynanan</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/outlooks.py"/>
      <source>Better</source>
      <comment>column</comment>
      <translation>Daha iyi</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/outlooks.py"/>
      <source>What follows</source>
      <translation>Sonrası</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/outlooks.py"/>
      <location filename="../../app/cardak/ui/table/hint_panel.py"/>
      <source>too close to call</source>
      <translation>fark belirsiz</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <source>Previous deal</source>
      <translation>Önceki el</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <source>Board</source>
      <comment>the analysis board</comment>
      <translation>Analiz</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <source>Start or cancel the analysis</source>
      <translation>Analizi başlat ya da durdur</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <source>Try again from here</source>
      <translation>Buradan yeniden dene</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <source>Replay the deal</source>
      <translation>Eli baştan oyna</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <source>Open on the analysis board</source>
      <translation>Analiz masasında aç</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <source>Analyse all the deals</source>
      <translation>Bütün elleri incele</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <source>Analyse this deal</source>
      <translation>Bu eli incele</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <source>Cancel the analysis</source>
      <translation>Analizi durdur</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <source>This player's time ran out. Automatic moves are not graded.</source>
      <translation>Bu oyuncunun süresi doldu. Otomatik hamleler değerlendirilmez.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <source>This player had nothing to decide in this deal.</source>
      <translation>Bu oyuncunun bu elde vereceği bir karar yoktu.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <source>The analysis broke down. The replay works without it.</source>
      <translation>Analiz yarıda kaldı. Tekrarı onsuz da izleyebilirsin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <source>This deal has not been analysed. The replay works without it.</source>
      <translation>Bu el analiz edilmedi. Tekrarı onsuz da izleyebilirsin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <source>The Master is going through the deal. You can watch the replay meanwhile.</source>
      <translation>Usta eli gözden geçiriyor. Bu arada tekrarı izleyebilirsin.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <source>The kept review could not be used.</source>
      <translation>Saklanan inceleme kullanılamadı.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>It has been set aside, unchanged.</source>
      <translation>Hiç değiştirilmeden bir kenara alındı.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/playback.py"/>
      <source>To the start</source>
      <translation>Başa git</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/playback.py"/>
      <source>One move back</source>
      <translation>Bir hamle geri</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/playback.py"/>
      <source>Play or pause</source>
      <translation>Oynat ya da duraklat</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/playback.py"/>
      <source>One move on</source>
      <translation>Bir hamle ileri</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/playback.py"/>
      <source>To the end</source>
      <translation>Sona git</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/playback.py"/>
      <source>Previous decision</source>
      <translation>Önceki karar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/playback.py"/>
      <source>Next decision</source>
      <translation>Sonraki karar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/playback.py"/>
      <source>Previous mistake</source>
      <translation>Önceki hata</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/playback.py"/>
      <source>Next mistake</source>
      <translation>Sonraki hata</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/playback.py"/>
      <source>Previous view</source>
      <translation>Önceki bakış</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/playback.py"/>
      <source>Next view</source>
      <translation>Sonraki bakış</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/practice.py"/>
      <source>Back to the review</source>
      <translation>İncelemeye dön</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/practice.py"/>
      <source>Better than in the game</source>
      <translation>Oyundakinden daha iyi</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/practice.py"/>
      <source>Worse than in the game</source>
      <translation>Oyundakinden daha kötü</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/practice.py"/>
      <source>One deal is mostly luck: a better decision can still end worse.</source>
      <translation>Tek bir el çoğunlukla şanstır: daha iyi bir karar yine de daha kötü bitebilir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/practice.py"/>
      <source>The same as in the game</source>
      <translation>Oyundakiyle aynı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/practice.py"/>
      <source>In the game</source>
      <translation>Oyunda</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/practice.py"/>
      <source>This time</source>
      <translation>Bu sefer</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/screen.py"/>
      <source>Decisions: {name}</source>
      <translation>Kararlar: {name}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/screen.py"/>
      <source>View: {name}</source>
      <translation>Bakış: {name}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/screen.py"/>
      <source>Everything face up</source>
      <translation>Her şey açık</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/screen.py"/>
      <source>As dealt. The order of every piece to come is already fixed.</source>
      <translation>Dağıtıldığı gibi. Gelecek her şeyin sırası şimdiden belli.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/screen.py"/>
      <source>Automatic move: {move}</source>
      <translation>Otomatik hamle: {move}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/screen.py"/>
      <source>Time ran out here. The next move was automatic, and is not graded.</source>
      <translation>Burada süre doldu. Sıradaki hamle otomatik yapıldı ve değerlendirilmez.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/screen.py"/>
      <source>As good:</source>
      <translation>Bu da olur:</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/screen.py"/>
      <location filename="../../app/cardak/ui/table/verdict_panel.py"/>
      <source>Better:</source>
      <translation>Daha iyisi:</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/summary.py"/>
      <source>The lines add up to the score. A bar to the right helped the player.</source>
      <translation>Satırların toplamı puanı verir. Sağa uzanan çubuk oyuncunun yararınadır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/timeline.py"/>
      <source>Timeline</source>
      <translation>Zaman çizgisi</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/timeline.py"/>
      <source>The chart of the expected lead comes with the analysis.</source>
      <translation>Beklenen farkın grafiği analizle birlikte gelir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/timeline.py"/>
      <source>Move {number} of {count}</source>
      <translation>Hamle {number}/{count}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/entry.py"/>
      <source>Write it down</source>
      <translation>Yaz</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/export.py"/>
      <source>Export the notebook</source>
      <translation>Yazbozu dışa aktar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/export.py"/>
      <source>Spreadsheets</source>
      <translation>Hesap tabloları</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/export.py"/>
      <source>The notebook could not be exported</source>
      <translation>Yazboz dışa aktarılamadı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/export.py"/>
      <source>The file opens in Excel, LibreOffice and other spreadsheets.</source>
      <translation>Dosya Excel, LibreOffice ve diğer tablo programlarında açılır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/export.py"/>
      <source>The notebook is exported</source>
      <translation>Yazboz dışa aktarıldı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/export.py"/>
      <source>Deal</source>
      <comment>column</comment>
      <translation>El</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/export.py"/>
      <source>Ending</source>
      <translation>Nasıl bitti</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/export.py"/>
      <source>Bonus</source>
      <translation>Bonus</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/notebook_list.py"/>
      <source>Copy: {names}</source>
      <translation>Kopya: {names}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/notebook_list.py"/>
      <source>Standing</source>
      <translation>Durum</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/notebook_list.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/page.py"/>
      <source>Notebooks</source>
      <translation>Yazbozlar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/notebook_list.py"/>
      <source>Playing with real tiles or cards? Say how each deal ended, and the sums are done.</source>
      <translation>Gerçek taşlarla ya da kartlarla mı oynuyorsun? Her elin nasıl bittiğini gir, hesabı yazboz tutsun.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/notebook_list.py"/>
      <source>New notebook…</source>
      <translation>Yeni yazboz…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/notebook_list.py"/>
      <source>Open</source>
      <comment>notebook</comment>
      <translation>Aç</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/notebook_list.py"/>
      <source>A notebook keeps the score of one game: {titles}.</source>
      <translation>Bir yazboz, tek bir oyunun hesabını tutar: {titles}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/notebook_list.py"/>
      <source>No notebooks yet</source>
      <translation>Henüz yazboz yok</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/notebook_list.py"/>
      <source>Delete this notebook?</source>
      <translation>Bu yazboz silinsin mi?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/notebook_list.py"/>
      <source>It cannot be brought back.</source>
      <translation>Geri getirilemez.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/page.py"/>
      <source>Names and rules…</source>
      <translation>Adlar ve kurallar…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/page.py"/>
      <source>Export to CSV…</source>
      <translation>CSV'ye aktar…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/page.py"/>
      <source>Strike out</source>
      <translation>Üstünü çiz</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/page.py"/>
      <source>Correct…</source>
      <translation>Düzelt…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/page.py"/>
      <source>Write a deal…</source>
      <translation>Eli yaz…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/page.py"/>
      <source>{name} starts the next deal.</source>
      <translation>Sonraki ele {name} başlıyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/page.py"/>
      <source>Entries after the end count only if you make the game longer.</source>
      <translation>Oyun sonrası kayıtlar ancak oyunu uzatırsan sayılır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/page.py"/>
      <source>The game is over.</source>
      <translation>Oyun bitti.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/page.py"/>
      <source>Bring back</source>
      <translation>Geri getir</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/screens/scorebook/page.py"/>
      <source>A notebook holds %n entries.</source>
      <translation>
        <numerusform>Bir yazboz %n kayıt alır.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/page.py"/>
      <source>The notebook is full</source>
      <translation>Yazboz doldu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/page.py"/>
      <source>Correct: {deal}</source>
      <translation>Düzelt: {deal}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/page.py"/>
      <source>The new rules need more about: {deal}</source>
      <translation>Yeni kurallar için eksik bilgi var: {deal}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/setup.py"/>
      <source>New notebook</source>
      <translation>Yeni yazboz</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/setup.py"/>
      <source>Names and rules</source>
      <translation>Adlar ve kurallar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/setup.py"/>
      <source>Names</source>
      <translation>Adlar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/setup.py"/>
      <source>Player {number}</source>
      <translation>Oyuncu {number}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/setup.py"/>
      <source>In the order of play. The first name starts the first deal.</source>
      <translation>Oyun sırasıyla. İlk ele ilk yazılan başlar.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/setup.py"/>
      <source>Teams: {teams}.</source>
      <translation>Takımlar: {teams}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/words.py"/>
      <source>Nothing written yet</source>
      <translation>Henüz bir şey yazılmadı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/words.py"/>
      <source>A draw</source>
      <translation>Berabere</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/words.py"/>
      <source>All level</source>
      <translation>Herkes eşit</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/words.py"/>
      <source>Won by: {names}</source>
      <translation>Kazanan: {names}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/words.py"/>
      <source>Ahead: {names}</source>
      <translation>Önde: {names}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/words.py"/>
      <source>“{word}” could be an ace or a ten. Type A or 10.</source>
      <translation>“{word}” as da olabilir, onlu da. A ya da 10 yaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/words.py"/>
      <source>“{word}” could be hearts or diamonds. Type h or d for the suit.</source>
      <translation>“{word}” kupa da olabilir, karo da. Adıyla yaz: kupa 7, karo 7.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/words.py"/>
      <source>“{word}” could be of two colours. Spell the colour, as in red 5.</source>
      <translation>“{word}” iki renk de olabilir. Rengi açık yaz: kırmızı 5, siyah 5, sarı 5.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/words.py"/>
      <source>“{word}” could be a product or an okey. Type a sum, as in 3+3 or 3+okey.</source>
      <translation>“{word}” çarpma da olabilir, okey de. 3+3 ya da 3+okey gibi bir toplam yaz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Internet servers…</source>
      <translation>İnternet sunucuları…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>System</source>
      <translation>Sistem dili</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Volume</source>
      <translation>Ses düzeyi</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Sound</source>
      <translation>Ses</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Tiles, cards and chimes</source>
      <translation>Taşlar, kartlar ve ziller</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Sea and crickets</source>
      <translation>Deniz ve cırcır böcekleri</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Fast</source>
      <comment>animation</comment>
      <translation>Hızlı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Normal</source>
      <comment>animation</comment>
      <translation>Normal</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Slow</source>
      <comment>animation</comment>
      <translation>Yavaş</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Quick</source>
      <comment>pace</comment>
      <translation>Çabuk</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Normal</source>
      <comment>pace</comment>
      <translation>Normal</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Relaxed</source>
      <comment>pace</comment>
      <translation>Sakin</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Reduce motion</source>
      <translation>Hareketi azalt</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Animation</source>
      <translation>Animasyon</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Opponents’ pace</source>
      <translation>Rakiplerin hızı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Teal dots on playable pieces</source>
      <translation>İşlek taş ve kartlarda turkuaz nokta</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Put a drawn tile where it belongs</source>
      <translation>Çekilen taşı yerine koy</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <location filename="../../app/cardak/ui/table/screen.py"/>
      <source>Table talk</source>
      <translation>Masa sohbeti</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Vine</source>
      <translation>Asma</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Waves</source>
      <translation>Dalga</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Star</source>
      <translation>Yıldız</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>With shapes</source>
      <translation>Şekilli</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Traditional</source>
      <translation>Geleneksel</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Look</source>
      <translation>Görünüm</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Backs</source>
      <translation>Sırt deseni</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Tiles</source>
      <comment>their style</comment>
      <translation>Taşlar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Large pieces</source>
      <translation>Büyük taş ve kartlar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Four-colour deck</source>
      <translation>Dört renkli deste</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>Full screen</source>
      <translation>Tam ekran</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/about.py"/>
      <source>Made with</source>
      <translation>Kullanılanlar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/about.py"/>
      <source>Licence</source>
      <translation>Lisans</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/about.py"/>
      <source>Games at one table by the sea. No money, account, adverts or telemetry.</source>
      <translation>Deniz kıyısında, tek masada oyunlar. Para, hesap, reklam ve veri toplama yok.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/evening_path.py"/>
      <source>Locked</source>
      <translation>Kilitli</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/evening_path.py"/>
      <source>Won</source>
      <translation>Kazanıldı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/evening_path.py"/>
      <source>Open</source>
      <comment>evening</comment>
      <translation>Açık</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/evening_path.py"/>
      <source>Best: {place}, with {total}</source>
      <translation>En iyi: {place} ({total})</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/file_dialogs.py"/>
      <source>Folder:</source>
      <translation>Klasör:</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/file_dialogs.py"/>
      <source>Kind of file:</source>
      <translation>Dosya türü:</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/file_dialogs.py"/>
      <source>Çardak files</source>
      <translation>Çardak dosyaları</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/file_dialogs.py"/>
      <source>All files</source>
      <translation>Tüm dosyalar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/file_errors.py"/>
      <source>This file holds one game. Open it from Past games.</source>
      <translation>Bu dosyada tek bir oyun var. Geçmiş oyunlar sayfasından aç.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/file_errors.py"/>
      <source>This file holds a whole profile. Import it from Players.</source>
      <translation>Bu dosyada bütün bir profil var. Oyuncular sayfasından içe aktar.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/file_errors.py"/>
      <source>This file holds house rules. Import it from the rules of a new game.</source>
      <translation>Bu dosyada masa kuralları var. Yeni bir oyunun kurallarından içe aktar.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/file_errors.py"/>
      <source>This file holds neither a game nor an exported profile.</source>
      <translation>Bu dosyada ne bir oyun ne de dışa aktarılmış bir profil var.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/file_errors.py"/>
      <source>The file or its folder is not there any more.</source>
      <translation>Dosya ya da klasörü artık yerinde yok.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/file_errors.py"/>
      <source>The disk is full, or that place cannot be written to.</source>
      <translation>Disk dolu ya da o konuma yazılamıyor.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/shell/file_errors.py"/>
      <source>%n files could not be used. They are left as they were.</source>
      <translation>
        <numerusform>%n dosya kullanılamadı ve olduğu gibi bırakıldı.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/file_errors.py"/>
      <source>Files left out</source>
      <translation>Atlanan dosyalar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>&amp;Game</source>
      <translation>&amp;Oyun</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>&amp;Table</source>
      <translation>&amp;Masa</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>&amp;Help</source>
      <translation>&amp;Yardım</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>New game of {title}…</source>
      <translation>Yeni oyun: {title}…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>Settings…</source>
      <translation>Ayarlar…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <location filename="../../app/cardak/ui/shell/start_failure.py"/>
      <location filename="../../app/cardak/ui/shell/unsaved.py"/>
      <source>Quit</source>
      <translation>Çık</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>Learn…</source>
      <translation>Öğren…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <location filename="../../app/cardak/ui/shell/shortcuts.py"/>
      <source>Keyboard shortcuts</source>
      <translation>Klavye kısayolları</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <location filename="../../app/cardak/ui/shell/screen_as_text.py"/>
      <source>The screen as text</source>
      <translation>Ekranı metin olarak göster</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>About Çardak</source>
      <translation>Çardak hakkında</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>The file is damaged.</source>
      <translation>Dosya bozuk.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>The file is far too large to be one of ours.</source>
      <translation>Dosya, bir Çardak dosyası olamayacak kadar büyük.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>The file was written by a newer Çardak.</source>
      <translation>Dosya daha yeni bir Çardak sürümüyle yazılmış.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>The file cannot be read.</source>
      <translation>Dosya okunamıyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>The file is a conflicted copy of another.</source>
      <translation>Bu dosya, başka bir dosyanın çakışan kopyası.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>The last good copy of the game is still here.</source>
      <translation>Oyunun son sağlam kopyası duruyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>Its last good copy is used instead.</source>
      <translation>Yerine son sağlam kopyası kullanılıyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>Not now</source>
      <translation>Şimdi değil</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>Continue from the copy</source>
      <translation>Kopyadan devam et</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>“{key}” cannot be {value}, so it has its usual value.</source>
      <translation>“{key}” ayarı {value} olamaz; varsayılan değeri kullanılıyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>“{key}” is not a setting.</source>
      <translation>“{key}” diye bir ayar yok.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>Every other setting is kept, and so is a copy of the file as you left it.</source>
      <translation>Diğer bütün ayarlar korundu; dosyanın bıraktığın hâli de kopyalandı.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>Something in the settings file</source>
      <translation>Ayar dosyasında bir sorun var</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>A sync tool seems to have kept second versions of these files. Çardak leaves them alone. To use one, quit and give it the original's name. Delete those that you do not need.</source>
      <translation>Bir eşitleme aracı bu dosyaların ikinci sürümlerini saklamış gibi görünüyor. Çardak onlara dokunmaz. Birini kullanmak için oyundan çık ve ona asıl dosyanın adını ver. Gerekmeyenleri sil.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>The disk is full or read-only. You can play on, and saving starts again as soon as it can.</source>
      <translation>Disk dolu ya da salt okunur. Oynamaya devam edebilirsin; kayıt ilk fırsatta yeniden başlar.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>The game cannot be saved</source>
      <translation>Oyun kaydedilemiyor</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>This is a fault in Çardak, not in anything you did. Your game is saved.</source>
      <translation>Bu senin değil, Çardak'ın hatası. Oyunun kayıtlı.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>Something went wrong</source>
      <translation>Bir şeyler ters gitti</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>The details are in {path}</source>
      <translation>Ayrıntılar şurada: {path}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>Copy details</source>
      <translation>Ayrıntıları kopyala</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>A new game replaces the one in progress ({progress}).</source>
      <translation>Yeni oyun, süren oyunun yerini alır ({progress}).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>Any finished deals stay in Past games, as an abandoned game.</source>
      <translation>Biten eller, bırakılmış bir oyun olarak Geçmiş oyunlar'da kalır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>Give up the game in progress?</source>
      <translation>Süren oyun bırakılsın mı?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>Replace it</source>
      <translation>Yenisini başlat</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>Continue it</source>
      <translation>Oyuna dön</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/shortcuts.py"/>
      <source>Getting about</source>
      <translation>Gezinme</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/shortcuts.py"/>
      <source>On this screen</source>
      <translation>Bu ekranda</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/shortcuts.py"/>
      <source>Everywhere</source>
      <translation>Her yerde</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/shortcuts.py"/>
      <source>Next button or list</source>
      <translation>Sonraki düğme ya da liste</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/shortcuts.py"/>
      <source>Previous button or list</source>
      <translation>Önceki düğme ya da liste</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/shortcuts.py"/>
      <location filename="../../app/cardak/ui/views/handling.py"/>
      <source>Arrows</source>
      <translation>Oklar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/shortcuts.py"/>
      <source>Choose in a row or a list</source>
      <translation>Sırada ya da listede seç</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/shortcuts.py"/>
      <source>Press the button</source>
      <translation>Düğmeye bas</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/shortcuts.py"/>
      <source>Close, or go back</source>
      <translation>Kapat ya da geri dön</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/shortcuts.py"/>
      <source>At a table or in the review, this sheet also lists their own keys.</source>
      <translation>Masada ve incelemede, onların tuşları da burada listelenir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/start_failure.py"/>
      <source>If this happens again, install Çardak anew. Your saved games will be kept.</source>
      <translation>Bu yine olursa Çardak'ı yeniden kur. Kayıtlı oyunların silinmez.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/start_failure.py"/>
      <source>Çardak could not start</source>
      <translation>Çardak açılamadı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/start_failure.py"/>
      <source>Its window does not answer, and two windows cannot share your games. Wait a moment, or end the other Çardak in your system's task manager, and try again.</source>
      <translation>Penceresi yanıt vermiyor; iki pencere de oyunlarını birlikte kullanamaz. Biraz bekle ya da öteki Çardak'ı sistemin görev yöneticisinden kapat, sonra yeniden dene.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/start_failure.py"/>
      <source>Çardak is already running</source>
      <translation>Çardak zaten açık</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/start_failure.py"/>
      <source>You can play, but nothing is saved until this folder can be written to.</source>
      <translation>Oynayabilirsin, ama bu klasöre yazılabilene kadar hiçbir şey kaydedilmez.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/start_failure.py"/>
      <source>Çardak cannot write to its folder</source>
      <translation>Çardak kendi klasörüne yazamıyor</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/unsaved.py"/>
      <source>Not saved: the disk is full or cannot be written to. Çardak keeps trying.</source>
      <translation>Kaydedilmedi: disk dolu ya da yazılamıyor. Çardak denemeyi sürdürüyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/unsaved.py"/>
      <source>The disk has not taken your latest changes. Free some room and try again, or save them to another disk.</source>
      <translation>Son değişikliklerin diske yazılamadı. Yer açıp yeniden dene ya da başka bir diske kaydet.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/unsaved.py"/>
      <source>Not everything is saved</source>
      <translation>Kaydedilmemiş değişiklikler var</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/unsaved.py"/>
      <source>Quit anyway</source>
      <translation>Yine de çık</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/unsaved.py"/>
      <source>Save elsewhere…</source>
      <translation>Başka yere kaydet…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/unsaved.py"/>
      <source>To get it back, import the profile under Players. A preset is imported under House rules.</source>
      <translation>Geri almak için profili Oyuncular ekranından içe aktar. Kural setleri, Masa kuralları ekranından içe aktarılır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/unsaved.py"/>
      <source>Saved elsewhere</source>
      <translation>Başka yere kaydedildi</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/window.py"/>
      <source>Not saved — Çardak</source>
      <translation>Kaydedilmedi — Çardak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/window.py"/>
      <source>Your turn — {title}</source>
      <translation>Sıra sende — {title}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/clock.py"/>
      <source>Your time bank is running.</source>
      <translation>Ek süren işliyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/endings.py"/>
      <source>Your time ran out</source>
      <translation>Süren doldu</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/endings.py"/>
      <source>The sums are made once the deal is over.</source>
      <translation>Hesap el bitince yapılır.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/endings.py"/>
      <source>Review the last deal</source>
      <translation>Son eli incele</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/endings.py"/>
      <source>A deal can be reviewed once it is over.</source>
      <translation>Bir el ancak bittikten sonra incelenebilir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/hall.py"/>
      <source>finished</source>
      <comment>table</comment>
      <translation>bitti</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/hint_panel.py"/>
      <source>costs {points}</source>
      <translation>kayıp {points}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/hint_panel.py"/>
      <source>The first time after an installation, this can take a minute.</source>
      <translation>Kurulumdan sonra ilk seferde bu bir dakika sürebilir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/hint_panel.py"/>
      <source>This table plays without hints.</source>
      <translation>Bu masada ipucusuz oynanıyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/hint_panel.py"/>
      <source>Or:</source>
      <translation>Ya da:</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/hint_panel.py"/>
      <source>Play for first place, not for points.</source>
      <translation>Puan için değil, birincilik için oyna.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/hint_panel.py"/>
      <location filename="../../app/cardak/ui/table/screen.py"/>
      <source>Ask the Master</source>
      <translation>Ustaya sor</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/hint_panel.py"/>
      <source>{name} is thinking.</source>
      <translation>{name} düşünüyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/keepsakes.py"/>
      <source>New in your album</source>
      <translation>Albümünde yeni</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/narrator.py"/>
      <source>You get: {pieces}</source>
      <translation>Sana gelen: {pieces}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/narrator.py"/>
      <source>Picked up: {pieces}</source>
      <translation>Elinde: {pieces}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/notebook.py"/>
      <source>Click a row to see its showdown again.</source>
      <translation>Sonucunu yeniden görmek için bir satıra tıkla.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/player.py"/>
      <source>One moment: the Master is looking at your move.</source>
      <translation>Bir dakika: Usta hamlene bakıyor.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/ribbon.py"/>
      <source>Practice: not counted</source>
      <translation>Alıştırma: sayılmaz</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/screen.py"/>
      <source>Places go by the points left.</source>
      <translation>Sıralama kalan puana göredir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/screen.py"/>
      <source>Talk</source>
      <comment>at the table</comment>
      <translation>Sohbet</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/side_pages.py"/>
      <source>The host has turned memory aids off.</source>
      <translation>Ev sahibi hafıza yardımını kapattı.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/views/boxes.py"/>
      <source>To be placed</source>
      <translation>Yerleştirilecekler</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/views/clock.py"/>
      <source>+ bank {seconds} s</source>
      <translation>+ {seconds} sn ek süre</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/views/clock.py"/>
      <source>{seconds} s left</source>
      <translation>{seconds} sn kaldı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/views/guide.py"/>
      <source>Ringed on the table: {pieces}</source>
      <translation>Masada işaretli: {pieces}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/views/handling.py"/>
      <source>{move}: Enter plays it, Tab shows the next place.</source>
      <translation>{move}: Enter oynar, Tab sonraki yeri gösterir.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/views/handling.py"/>
      <source>Move among your pieces</source>
      <translation>Elinde gezin</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/views/handling.py"/>
      <source>Shift+Arrows</source>
      <translation>Shift+Oklar</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/views/handling.py"/>
      <source>Carry the piece along</source>
      <translation>Seçileni taşı</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/views/handling.py"/>
      <source>Pick up or put down</source>
      <translation>Al ya da bırak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/views/handling.py"/>
      <source>Pick up a whole meld or box</source>
      <translation>Bütün peri ya da haneyi al</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/views/handling.py"/>
      <source>Pick up and aim, then play</source>
      <translation>Al ve hedefle, sonra oyna</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/views/handling.py"/>
      <source>Next place, or next button</source>
      <translation>Sonraki yer ya da düğme</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/views/handling.py"/>
      <source>Put the piece back</source>
      <translation>Yerine bırak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/views/piles.py"/>
      <source>empty</source>
      <comment>pile</comment>
      <translation>boş</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/views/plates.py"/>
      <source>to move</source>
      <translation>sırası geldi</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/views/plates.py"/>
      <source>dealer</source>
      <translation>dağıtan</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/views/plates.py"/>
      <source>{points} in this deal</source>
      <translation>bu elde {points}</translation>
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
      <translation>Per ({worth})</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/widgets/numbers.py"/>
      <source>{number}%</source>
      <translation>%{number}</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Guest</source>
      <translation>Misafir</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>First tea</source>
      <translation>İlk çay</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Neighbour</source>
      <translation>Komşu</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Your first day in the village. Tiles are clicking under an old vine by the sea. Three people sit there, with four glasses of tea.</source>
      <translation>Köydeki ilk günün. Deniz kıyısında, yaşlı bir asmanın altında taşlar şakırdıyor. Masada üç kişi, dört bardak çay var.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>We always pour one glass too many. It is the rule of the arbour. And look, today it is yours! Sit down, dear.</source>
      <translation>Biz hep bir bardak fazla koyarız. Çardağın âdetidir. Bak, bugün de sana kısmetmiş! Otur canım.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Three deals, lowest score wins. Do not worry, captain: I have been losing at this table for twenty years.</source>
      <translation>Üç el, en az yazan kazanır. Korkma kaptan, ben bu masada yirmi yıldır yeniliyorum.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>First place, on your first tea! You are no guest any more. You are our neighbour, and you will come tomorrow.</source>
      <translation>Daha ilk çayında birincilik! Artık misafir değilsin. Komşumuzsun, yarın da geleceksin.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Across the lane, an old man in a flat cap has been listening at his window. He nods once and closes the shutter.</source>
      <translation>Sokağın karşısında, kasketli bir ihtiyar penceresinden sizi dinlemiş. Başını bir kez sallayıp panjuru kapatıyor.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Nobody fills the net on the first trip. Except me, but that is a long story.</source>
      <translation>İlk seferde kimsenin ağı dolmaz. Benimki hariç, ama o uzun hikâye.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Stay where you are, dear. I am making a fresh pot, and the tiles need shuffling anyway.</source>
      <translation>Hiç kalkma canım. Taze çay demliyorum, taşlar da zaten karılacak.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Ice cream</source>
      <translation>Dondurma</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Regular</source>
      <translation>Müdavim</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>The sky turns pink. A bell comes jingling down the lane, and Fehmi parks his cart under the vine.</source>
      <translation>Gökyüzü pembeye dönüyor. Sokaktan bir çıngırak sesi yaklaşıyor; Fehmi arabasını asmanın altına çekiyor.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Pistachio, cherry or plain? Here you are. Whoops! Here you are. Whoops! Beat me tonight and I will really let go of it.</source>
      <translation>Fıstıklı mı, vişneli mi, sade mi? Buyur. Hop! Buyur. Hop! Bu akşam beni yen, söz, külahı bırakacağım.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>The man at the window? That is Turgut Dede, our Master. He has not touched a tile in two summers. Eat, dear, it is melting.</source>
      <translation>Penceredeki mi? O Turgut Dede, Ustamız. İki yazdır taşa el sürmedi. Ye canım, eriyor.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Three scoops and no tricks. Do not tell the children, I have a reputation.</source>
      <translation>Üç top, hem de numarasız. Çocuklara söyleme, bir namım var.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>He fills one more bowl, with cherry, and asks you to leave it on the old man's windowsill.</source>
      <translation>Bir kâse daha dolduruyor, vişneli. İhtiyarın pencere önüne bırakmanı rica ediyor.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Cherry. That was Nermin's favourite. Thank you, child. You put your tiles down softly. I can hear it from here.</source>
      <translation>Vişneli. Nermin en çok bunu severdi. Sağ ol evlat. Taşları usulca koyuyorsun. Buradan duyuyorum.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>So close! You reach for it, and whoops, it is gone. That is my whole profession.</source>
      <translation>Az kalmıştı! Tam uzanırsın, hop, gitti. Benim bütün mesleğim bu.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>The result is entered in pencil. Pencil, I wish to point out, can be improved upon.</source>
      <translation>Netice kurşun kalemle kaydedilmiştir. Kurşun kalemin tashihi mümkündür, arz ederim.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Watermelon</source>
      <translation>Karpuz</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Sharp Player</source>
      <translation>Kurt Oyuncu</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>The hottest day of the year ends in a red sky. Since noon a watermelon has been cooling in the sea, tied to Cavit's boat.</source>
      <translation>Yılın en sıcak günü kıpkızıl bir gökle bitiyor. Cavit'in kayığına bağlı bir karpuz öğleden beri denizde soğuyor.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Eleven kilos! It fought me all the way to the shore.</source>
      <translation>On bir kilo! Kıyıya kadar boğuştu benimle.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Six kilos. And this is the arbour's notebook: fifty summers of scores. Nermin Hanım, Turgut Dede's wife, kept it before me.</source>
      <translation>Altı kilo. Bu da çardağın yazbozu: elli yazın puanları. Benden evvel Turgut Dede'nin eşi Nermin Hanım tutardı.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>I am entering your name in ink. Look, here is her first page: “Planted a vine today. Turgut says it will never grow.”</source>
      <translation>Adınızı mürekkeple kaydediyorum. Bakın, bu da onun ilk sayfası: “Bugün bir asma diktim. Turgut, tutmaz diyor.”</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Under it, in the same round hand: “Rule one. Always pour one glass more, for whoever has not come yet.”</source>
      <translation>Altında, aynı yuvarlak el yazısıyla: “Birinci kural. Henüz gelmemiş olan için hep bir bardak fazla koy.”</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>You know, his shutter has been open all evening. Both halves.</source>
      <translation>Biliyor musun, panjuru bütün akşam açıktı. Hem de iki kanadı birden.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Your application for first place is declined. You may reapply at once, and I hope that you will.</source>
      <translation>Birincilik dilekçeniz reddedilmiştir. Derhâl yeniden başvurabilirsiniz; temennim de budur.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Here, take the heart of the melon. Nobody can be sad with juice running down to the elbow.</source>
      <translation>Al, karpuzun göbeği senin. Suyu dirseğine akarken kimse üzülemez.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Full moon</source>
      <translation>Dolunay</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Champion of the Arbour</source>
      <translation>Çardak Şampiyonu</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Show me your cup, darling. I see a full moon, a hard game and... a door opening. Well! That one I have never seen before.</source>
      <translation>Ver bakayım fincanını şekerim. Bir dolunay görüyorum, çetin bir oyun, bir de... açılan bir kapı. Aa! Bunu ilk kez görüyorum.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Across the lane, a door opens. A lantern comes slowly through the moonlight. Nobody dares to stir their tea.</source>
      <translation>Sokağın karşısında bir kapı açılıyor. Ay ışığında bir fener ağır ağır yaklaşıyor. Kimse çayını karıştırmaya cesaret edemiyor.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>I only came to return a bowl. But I see that someone has poured a glass too many. Move over, Bedia. My hands are rusty.</source>
      <translation>Ben yalnız kâseyi getirmiştim. Ama bakıyorum, biri bir bardak fazla koymuş. Kay biraz Bedia. Ellerim pas tutmuş.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Turgut Dede looks at the notebook for a long time. Then he laughs, so loudly that a dog answers from the harbour.</source>
      <translation>Turgut Dede uzun uzun yazboza bakıyor. Sonra öyle bir kahkaha atıyor ki limandan bir köpek karşılık veriyor.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Two summers I have waited for that sound. No, I am not crying, darling. It is the lantern smoking.</source>
      <translation>İki yazdır bu sesi bekliyordum. Yok, ağlamıyorum şekerim. Fener tütüyor da ondan.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>The rust is off now. Come on the night of the festival, child, and I will play you as I used to play her.</source>
      <translation>Pas söküldü artık. Şenlik gecesi gel evlat; onunla nasıl oynadıysam seninle de öyle oynayacağım.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>The cup promised you a victory, darling. It never said which evening.</source>
      <translation>Falında zafer çıktı şekerim. Hangi akşam olduğunu söylemedi ki.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>The moon will look full enough tomorrow. I will come again if you will.</source>
      <translation>Ay yarın da dolunay sayılır. Sen gelirsen ben de gelirim.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>The final</source>
      <translation>Final</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>101 Master</source>
      <translation>101 Ustası</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>The last night of summer. Paper lanterns hang among the ripe grapes, and the whole village has brought its chairs.</source>
      <translation>Yazın son gecesi. Olgun salkımların arasında kâğıt fenerler asılı; bütün köy sandalyesini kapıp gelmiş.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>The final: five deals, for the brass cup. It has two names on it, Turgut and Nermin. Hers appears rather more often.</source>
      <translation>Final: pirinç kupa için beş el. Üzerinde iki isim kayıtlı, Turgut ve Nermin. Nermin Hanım'ınki hayli daha sık geçer.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>She never once let me win, and I loved her for it. I shall pay you the same respect. Shuffle, child.</source>
      <translation>Bir kez olsun bana bilerek yenilmedi; onu bu yüzden sevdim. Sana da aynı saygıyı göstereceğim. Karıştır evlat.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>I have added it up three times, and my glasses keep misting over. First place. We have a new 101 Master.</source>
      <translation>Üç kere topladım, gözlüğüm de buğulanıp duruyor. Birincilik. Yeni bir 101 Ustamız var.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Fehmi rings his bell, Cavit sounds the boat's horn, and Zarife Hanım tells everyone that it was her pastries.</source>
      <translation>Fehmi çıngırağını, Cavit kayığın düdüğünü çalıyor; Zarife Hanım herkese bunun kendi börekleri sayesinde olduğunu anlatıyor.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>There it is. I had forgotten how good it feels to meet my match. Stay a while, child. It is nearly light.</source>
      <translation>İşte bu. Dengine rastlamak ne güzelmiş, unutmuşum. Biraz daha otur evlat. Gün ağarmak üzere.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>It took me eleven summers to win this cup from her. You have time.</source>
      <translation>Bu kupayı ondan almam on bir yaz sürdü. Senin vaktin bol.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Nobody is going home, dear. The lanterns stay up until you have had another try.</source>
      <translation>Kimse bir yere gitmiyor canım. Sen bir daha denemeden bu fenerler inmez.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>The lanterns go out one by one. The sea turns grey, then gold. Only you and the old man are still under the vine.</source>
      <translation>Fenerler birer birer sönüyor. Deniz önce griye, sonra altın rengine dönüyor. Asmanın altında yalnız sen ve ihtiyar kaldınız.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>When Nermin died, I thought the evenings had gone with her. I sat at my window and listened to you all keep them warm.</source>
      <translation>Nermin ölünce akşamlar da onunla gitti sandım. Penceremde oturdum, sizin onları sıcak tutuşunuzu dinledim.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Fifty years I teased her about that extra glass. Who is it for, I said. I never thought that one day it would be for me.</source>
      <translation>Elli yıl o fazla bardak yüzünden takıldım ona. Kimin bu, derdim. Bir gün benim olacağı hiç aklıma gelmezdi.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>He cuts a shoot from the vine, wraps it in a wet handkerchief and closes your fingers around it.</source>
      <translation>Asmadan bir çubuk kesiyor, ıslak bir mendile sarıyor, avucuna koyup parmaklarını kapatıyor.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Plant it by your door. It will never grow, of course. Tell it I said so.</source>
      <translation>Kapının önüne dik. Tutmaz tabii. Öyle dediğimi ona da söyle.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Shutters open along the lane. You put the kettle on and set out seven glasses. Then you reach up for one more.</source>
      <translation>Sokak boyunca panjurlar açılıyor. Çayı ocağa koyup yedi bardak diziyorsun. Sonra bir tane daha almak için rafa uzanıyorsun.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Zarife Hanım</source>
      <translation>Zarife Hanım</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Zarife</source>
      <translation>Zarife</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Keeps the teapot hot and believes that nobody in the village is eating enough.</source>
      <translation>Demliği hiç soğutmaz; köyde kimsenin doğru dürüst yemediğine inanır.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Careful with discards: she gives the next seat little.</source>
      <translation>Dikkatli atar: yanındakine kolay taş vermez.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Is every glass full? Then we may begin.</source>
      <translation>Bardaklar dolu mu? Öyleyse başlayalım.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Have you eaten, dear? You look thin.</source>
      <translation>Karnın tok mu canım? Süzülmüşsün.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Sit out of the draught, dear.</source>
      <translation>Cereyanda oturma canım.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>There. Neatly, like linen in a drawer.</source>
      <translation>İşte. Çeyiz sandığı gibi derli toplu.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>I counted it three times. I open.</source>
      <translation>Üç kere saydım. Açıyorum.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Pairs, like my best cups and saucers.</source>
      <translation>Çift çift, misafir fincanlarım gibi.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Well done, dear! That deserves fresh tea.</source>
      <translation>Aferin canım! Buna taze çay gider.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>How nicely laid out! Now eat something.</source>
      <translation>Ne güzel dizmişsin! Hadi bir şey ye.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Come here, little okey. You will catch cold.</source>
      <translation>Gel buraya okeyciğim, üşüteceksin.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>I am only tidying the table.</source>
      <translation>Ben yalnızca masayı topluyorum.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Take good care of that okey, dear.</source>
      <translation>O okeye iyi bak canım.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>It is a shame to throw away a good tile.</source>
      <translation>Güzelim taş atılır mı, yazık.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Nothing goes to waste in my house.</source>
      <translation>Benim evimde hiçbir şey ziyan olmaz.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Me, careless? Do not tell the neighbours.</source>
      <translation>Ben mi dalgınım? Komşular duymasın.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Oh, my dear. Have two sugars for the shock.</source>
      <translation>Ah canım. İki şeker at, iyi gelir.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Look first, dear. As you would crossing a road.</source>
      <translation>Önce sağına soluna bak canım.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>All tidied away. Now, who wants tea?</source>
      <translation>Ortalık toplandı. Çay isteyen?</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>That one is mine, and the tea is still hot.</source>
      <translation>Bu el benim, çay da daha soğumadı.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>What a tidy hand! I wish my kitchen looked so.</source>
      <translation>Ne derli toplu el! Keşke mutfağım da böyle olsa.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Bravo! I knew it was the pastries.</source>
      <translation>Maşallah! Böreklerim yaradı.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>All in one turn? I nearly dropped the teapot!</source>
      <translation>Elden mi? Demliği düşürüyordum!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>The stock is as low as my sugar bowl.</source>
      <translation>Taşlar da şekerim gibi, bitmek üzere.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Few tiles left. Gently now, everyone.</source>
      <translation>Az taş kaldı. Aman dikkat, çocuklar.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Nobody won, so nobody is upset. Tea?</source>
      <translation>Kazanan yok, küsen de yok. Çay?</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>No more tiles. There is always more tea.</source>
      <translation>Taş biter, çay bitmez.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>And to you, dear. Sit up straight.</source>
      <translation>Sana da canım. Dik otur bakayım.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Luck comes on a full stomach. Have a pastry.</source>
      <translation>Şans tok karna gelir. Al bir börek.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Oh, stop it. You will make me blush.</source>
      <translation>Aman, yapma. Utandırıyorsun beni.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>What lovely manners! Have the big slice.</source>
      <translation>Ne terbiyeli! Büyük dilim senin.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Luck? It is good housekeeping, dear.</source>
      <translation>Şans mı? Buna hamaratlık denir canım.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Hush! Knock on wood, quickly.</source>
      <translation>Sus! Tahtaya vur, çabuk.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Poor dear. It is because you do not eat.</source>
      <translation>Ah canım. Hep yemediğinden.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Nothing that a hot glass cannot mend.</source>
      <translation>Sıcak bir çay her şeyi düzeltir.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>At last! It has brewed to perfection.</source>
      <translation>Nihayet! Tam da demini aldı.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Coming, dear. Mind, it is hot.</source>
      <translation>Geliyor canım. Dikkat, sıcak.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>A fisherman who is up at four, waits for nothing and never caught a small fish.</source>
      <translation>Dörtte kalkan, beklemeyi bilmeyen, ömründe küçük balık tutmamış bir balıkçı.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Quick to open: he lays all he can, the moment he can.</source>
      <translation>Çabuk açar: elinde ne varsa hemen indirir.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Cast off! I have to be up at four.</source>
      <translation>Vira! Dörtte kalkacağım daha.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Calm sea, west wind. Good weather for okey.</source>
      <translation>Deniz çarşaf, rüzgâr batıdan. Tam okey havası.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Today I caught a bream as long as this rack.</source>
      <translation>Bugün şu ıstaka kadar çipura tuttum.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Nets out! Why wait?</source>
      <translation>Ağlar suya! Ne bekleyeceğim?</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Fresh off the boat. Come and look!</source>
      <translation>Derya kuzusu bunlar! Gel, gel!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Two by two, like Noah's ark.</source>
      <translation>İkişer ikişer, Nuh'un gemisi gibi.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Welcome aboard, captain!</source>
      <translation>Gemiye hoş geldin kaptan!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Now there is a catch! Almost as big as mine.</source>
      <translation>Av diye buna derim! Neredeyse benimki kadar.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Hooked it! And it did not even fight.</source>
      <translation>Oltaya geldi! Çırpınmadı bile.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Look what swam into my net!</source>
      <translation>Bak ağıma ne takıldı!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Hey! I had my eye on that fish.</source>
      <translation>Hop! O balıkta gözüm vardı.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>That one is too good to throw back.</source>
      <translation>Bu denize geri atılmaz.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>What the tide brings, Cavit keeps.</source>
      <translation>Dalga getirir, Cavit götürür.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Ouch. Hooked my own thumb.</source>
      <translation>Ah! İğneyi kendi parmağıma taktım.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Tile overboard!</source>
      <translation>Denize taş düştü!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Never mind, captain. We all hit a rock some day.</source>
      <translation>Boş ver kaptan. Herkes bir gün karaya oturur.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>First back in harbour!</source>
      <translation>Limana ilk ben döndüm!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Done! Tomorrow this story will be twice as big.</source>
      <translation>Bitti! Yarın bunu iki katı anlatırım.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>You sail faster than my boat, captain.</source>
      <translation>Benim kayıktan hızlısın kaptan.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>A fine haul! The whole harbour will hear of it.</source>
      <translation>Bereketli av! Bütün liman duyacak.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>What a squall! Out of a clear sky!</source>
      <translation>Bu ne bora! Hava da açıktı!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Shallow water, friends. Row!</source>
      <translation>Sular sığ, dostlar. Asılın küreklere!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>I can see the bottom of that stock.</source>
      <translation>Ortadaki taşların dibi göründü.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>All night at sea and not one sardine.</source>
      <translation>Bütün gece denizde, bir sardalya bile yok.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>It got away. And it was this big!</source>
      <translation>Kaçtı. Hem de şu kadardı!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Fair winds to you too, captain!</source>
      <translation>Sana da rastgele kaptan!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Never say that to a fisherman!</source>
      <translation>Balıkçıya öyle denmez, rastgele denir!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>You should see me with a net!</source>
      <translation>Sen beni bir de ağ atarken gör!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>That? That was only the bait.</source>
      <translation>O mu? O daha yemdi.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Luck? I get up at four for it!</source>
      <translation>Şans mı? Onun için dörtte kalkıyorum!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>They just jump into my boat.</source>
      <translation>Kendileri atlıyor kayığa.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>The tide turns, captain. It always does.</source>
      <translation>Rüzgâr döner kaptan. Hep döner.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Some nights it is all seaweed.</source>
      <translation>Bazı geceler ağdan hep yosun çıkar.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Make mine as dark as a storm!</source>
      <translation>Benimki fırtına gibi koyu olsun!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Tea ahoy! Three sugars for me.</source>
      <translation>Çay göründü! Benimki üç şekerli.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Sells Maraş ice cream, and never hands over a cone without a little theatre.</source>
      <translation>Maraş dondurması satar; gösterisini yapmadan kimseye külah vermez.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Cannot resist a discard: he waits for one, and takes it whenever he may.</source>
      <translation>Yandan almaya bayılır: bekler, fırsatını bulunca alır.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Ice cream! Ice... Sorry. Force of habit.</source>
      <translation>Dondurmaaa! Don... Pardon. Alışkanlık.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Gather round, the show is about to begin!</source>
      <translation>Toplanın, gösteri başlıyor!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Watch my hands, friends. Everybody does.</source>
      <translation>Ellerime bakın dostlar. Herkes bakar.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Ring the bell! Fehmi is open!</source>
      <translation>Çalsın çıngırak! Fehmi açıldı!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>One scoop, two scoops, and there it is!</source>
      <translation>Bir top, iki top, işte bu kadar!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Double scoops for everyone!</source>
      <translation>Herkese çift top!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Beautiful! It only needs pistachios on top.</source>
      <translation>Şahane! Bir fıstığı eksik.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Applause, please, for my favourite customer!</source>
      <translation>En sevdiğim müşterime bir alkış!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Now you see it... and now it is mine!</source>
      <translation>Bir varmış, bir yokmuş... Artık benim!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Here is your okey. Whoops! No, it is not.</source>
      <translation>Buyur okeyini. Hop! Yok öyle.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>That is my trick! Who is your teacher?</source>
      <translation>O benim numaram! Ustan kim senin?</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>For me? Oh, you are too kind!</source>
      <translation>Bana mı? Aman, ne zahmet ettiniz!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>A free sample! I never say no.</source>
      <translation>İkram mı? Hiç hayır demem.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Caught it before it melted!</source>
      <translation>Erimeden yakaladım!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>There goes my scoop, right on my shoe.</source>
      <translation>Gitti top, tam da ayakkabıma.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Dropped your cone? It happens to the best.</source>
      <translation>Külah mı düştü? Herkesin başına gelir.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Ooh, that one makes my teeth ache.</source>
      <translation>Uf, dişlerim sızladı.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Sold out! Come again tomorrow!</source>
      <translation>Dondurma bitti! Yarın yine bekleriz!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Thank you, thank you! No flowers, please.</source>
      <translation>Sağ olun, sağ olun! Çiçek istemem.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>I take off my fez to you!</source>
      <translation>Sana fes çıkarılır!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Magnificent! I shall name a flavour after you.</source>
      <translation>Muhteşem! Bir çeşide adını vereceğim.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>The whole tub in one bite! What an artist!</source>
      <translation>Bütün kazan tek lokmada! Sanat bu!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Hurry, hurry, the stock is melting!</source>
      <translation>Yetişin, taşlar eriyor!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Last scoops, ladies and gentlemen!</source>
      <translation>Son toplar, hanımlar beyler!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Melted. All of it. What a tragedy.</source>
      <translation>Eridi. Hepsi. Ne facia.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>A double scoop of it to you!</source>
      <translation>Sana da, hem de iki top!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Keep it, my friend. I have talent!</source>
      <translation>Sende kalsın dostum. Bende yetenek var!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Louder, please, for the back row!</source>
      <translation>Daha yüksek, arkadakiler de duysun!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Thank you! I am here all summer.</source>
      <translation>Sağ olun! Bütün yaz buradayım.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Luck? Look, nothing up my sleeves!</source>
      <translation>Şans mı? Bak, kolumda bir şey yok!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>It is all in the wrist, my friend.</source>
      <translation>Bütün iş bilekte dostum.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>A tragedy! It calls for pistachio.</source>
      <translation>Tam bir dram! Buna fıstıklı gider.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Chin up! There is a second act.</source>
      <translation>Üzülme! Daha ikinci perde var.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Something hot? Do not tell my customers!</source>
      <translation>Sıcak bir şey mi? Müşteriler duymasın!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Applause for our generous friend!</source>
      <translation>Cömert dostumuza bir alkış!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Saffet Bey</source>
      <translation>Saffet Bey</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Saffet</source>
      <translation>Saffet</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>A retired land registry clerk who keeps the score notebook in perfect handwriting.</source>
      <translation>Emekli tapu memuru; yazbozu inci gibi bir yazıyla tutar.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Holds melds back after opening, and lays them late.</source>
      <translation>Açtıktan sonra perlerini saklar, geç indirir.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>I declare this deal in session.</source>
      <translation>Celseyi açıyorum.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>The date is entered. The pencil is sharp.</source>
      <translation>Tarih atıldı. Kalem açıldı.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>All present. Let us proceed in good order.</source>
      <translation>Yoklama tamam. Usulünce başlayalım.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>I hereby open. Kindly note the time.</source>
      <translation>İşbu eli açıyorum. Saati not ediniz.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>After due consideration, I submit the following.</source>
      <translation>Gereği düşünüldü, arz ederim.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Submitted in duplicate, as is proper.</source>
      <translation>Usulü gereği, iki nüsha.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>I have checked your sum. Approved.</source>
      <translation>Toplamınızı tetkik ettim. Uygundur.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Your papers are in order. Congratulations.</source>
      <translation>Evrakınız tamam. Tebrik ederim.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>This okey is transferred to a new owner.</source>
      <translation>Bu okey yeni malikine devredilmiştir.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>A lawful exchange. I can provide a receipt.</source>
      <translation>Kanuni bir takas. Makbuz verebilirim.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>A valid transfer. I regret to say so.</source>
      <translation>Devir geçerlidir. Maalesef.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Unclaimed property. I shall take charge of it.</source>
      <translation>Sahipsiz mal. Zimmetime alıyorum.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Received, with thanks.</source>
      <translation>Teşekkürle teslim alınmıştır.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>A clerical error. My first since 1987.</source>
      <translation>Maddi hata. 1987'den beri ilk.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>One hundred and one. I shall write it small.</source>
      <translation>Yüz bir. Küçük yazarım.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>You may appeal. Office hours are on Tuesdays.</source>
      <translation>İtiraz hakkınız saklıdır. Salı günleri.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>The file is closed.</source>
      <translation>Dosya kapanmıştır.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Mine. I am, if I may say so, delighted.</source>
      <translation>El benim. Müsaadenizle, pek memnunum.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Signed, stamped and sincerely admired.</source>
      <translation>İmzalandı, mühürlendi, takdir edildi.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>I shall underline this. With a ruler.</source>
      <translation>Bunun altını çizeceğim. Cetvelle.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>In one turn? There is no form for that!</source>
      <translation>Elden mi? Bunun matbu formu yok!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Notice: this counter will be closing shortly.</source>
      <translation>Duyuru: gişemiz birazdan kapanacaktır.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>The stock is low. That is no reason to rush.</source>
      <translation>Taşlar azaldı. Aceleye mahal yok.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>No decision. Please come back tomorrow.</source>
      <translation>Karar çıkmadı. Bugün git, yarın gel.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Adjourned for lack of tiles.</source>
      <translation>Taş yokluğundan celse ertelendi.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Received, and returned with compliments.</source>
      <translation>Alınmıştır. Bilmukabele efendim.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Luck is not in the regulations. But thank you.</source>
      <translation>Şans mevzuatta yok. Yine de sağ olun.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>I shall enter that in the minutes.</source>
      <translation>Bunu tutanağa geçiriyorum.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Merely the correct procedure.</source>
      <translation>Yalnızca usule uydum efendim.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>I object. It was forty years of filing.</source>
      <translation>İtiraz ederim. Kırk yılın tecrübesi.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Kindly submit that claim in writing.</source>
      <translation>Bu iddiayı lütfen yazılı iletiniz.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Your complaint has been registered.</source>
      <translation>Şikâyetiniz kayda alınmıştır.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Your luck is pending. Please wait.</source>
      <translation>Şansınız işlemde. Lütfen bekleyiniz.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Motion carried. One sugar, please.</source>
      <translation>Kabul edilmiştir. Tek şeker lütfen.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>I declare an official tea break.</source>
      <translation>Resmî çay molası ilan ediyorum.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Bedia</source>
      <translation>Bedia</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>The village matchmaker: forty-one weddings so far, and she reads coffee cups too.</source>
      <translation>Köyün çöpçatanı: şimdiye dek kırk bir düğün. Kahve falına da bakar.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Fond of pairs: she hates to see a tile alone.</source>
      <translation>Çifte gitmeyi sever: tek kalan taşa dayanamaz.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Now then, who needs introducing to whom?</source>
      <translation>Ee, kimi kiminle tanıştırıyoruz?</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>I saw this deal in my coffee cup, darling.</source>
      <translation>Bu el falımda çıkmıştı şekerim.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Have you heard the news? No, after the deal.</source>
      <translation>Duydunuz mu? Neyse, elden sonra.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>No couples this time. Just big families.</source>
      <translation>Bu sefer çift yok. Hep kalabalık aile.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Runs and groups. Do not spread it about.</source>
      <translation>Seriden açtım. Aramızda kalsın.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Look at them! Made for each other.</source>
      <translation>Şunlara bakın! Birbiri için yaratılmış.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>So many weddings, and I have nothing to wear!</source>
      <translation>Bunca düğün, giyecek bir şeyim yok!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Every one a love match.</source>
      <translation>Hepsi aşk evliliği.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Oh, I shall be telling everyone about this!</source>
      <translation>Ay, bunu herkese anlatacağım!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>What a handsome family, darling!</source>
      <translation>Ne güzel bir aile şekerim!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>That okey deserves a better match.</source>
      <translation>Bu okey daha iyi bir kısmete layık.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Come away, darling. They are not right for you.</source>
      <translation>Gel şekerim, onlar senin dengin değil.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Eloping with the okey! What a scandal!</source>
      <translation>Okeyi kaçırdı! Ne rezalet!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>I know just the family for this one.</source>
      <translation>Buna tam göre bir aile biliyorum.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Jilted, poor thing. Come to Bedia.</source>
      <translation>Terk etmişler garibi. Gel Bedia'na.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>It is the evil eye. I felt it this morning.</source>
      <translation>Nazar değdi. Sabahtan içime doğmuştu.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>I saw nothing. I shall tell only my sister.</source>
      <translation>Bir şey görmedim. Bir tek ablama söylerim.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Parting with that one? It had such prospects!</source>
      <translation>Ondan ayrılınır mı? Kısmeti ne açıktı!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>All married off! Now I can rest my feet.</source>
      <translation>Hepsini evlendirdim! Artık dinlenebilirim.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Just as the coffee cup foretold.</source>
      <translation>Aynen falda çıktığı gibi.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>The whole village will know by breakfast!</source>
      <translation>Kahvaltıya kalmaz bütün köy duyar!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Such talent! I must look at your coffee cup.</source>
      <translation>Bu ne marifet! Falına bakmam şart.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Met and married in one day! Imagine!</source>
      <translation>Bir günde hem söz hem nikâh! Aa!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>The band is packing up, darlings.</source>
      <translation>Çalgıcılar toplanıyor şekerlerim.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>So few tiles left, and so many still single.</source>
      <translation>Taş azaldı, bekâr çok.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Such a long engagement, and no wedding.</source>
      <translation>Onca nişanlılık, düğün yok.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Lucky here, unlucky in love. Choose, darling!</source>
      <translation>Oyunda kazanan aşkta kaybeder şekerim!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>I saw a fish in your cup. That is luck!</source>
      <translation>Falında balık çıktı. Kısmet demek!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Such a charmer! Are you spoken for?</source>
      <translation>Ne tatlı dilli! Başın bağlı mı senin?</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>I do know a good match when I see one.</source>
      <translation>Kim kime yakışır, bir bakışta anlarım.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Hush! You will bring the evil eye!</source>
      <translation>Sus! Nazar değdireceksin!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Not luck, darling. Connections.</source>
      <translation>Şans değil şekerim. Çevre.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Then love is on its way, darling!</source>
      <translation>Demek aşkta kazanacaksın şekerim!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Somebody has been envying you. I can tell.</source>
      <translation>Sende nazar var. Ben anlarım.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Lovely! Now, have you heard about the baker?</source>
      <translation>Harika! Fırıncıya olanı duydun mu?</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Generous, too! What a catch you are.</source>
      <translation>Hem de cömert! Bulunmaz kısmetsin.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Turgut Dede</source>
      <translation>Turgut Dede</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Turgut</source>
      <translation>Turgut</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Has played under this vine for fifty summers, and is still the village’s Master.</source>
      <translation>Elli yazdır bu asmanın altında oynar; köyün Ustası hâlâ odur.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Bold: he keeps the okey back, hoping to finish with it.</source>
      <translation>Gözü pek: okey atıp bitmek için okeyi saklar.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Listen. The crickets have started without us.</source>
      <translation>Dinleyin. Cırcırlar bizsiz başlamış.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Fifty summers, and never the same deal twice.</source>
      <translation>Elli yaz geçti, aynı el iki kez gelmedi.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Slowly, child. The sea is not leaving.</source>
      <translation>Yavaş evlat. Deniz kaçmıyor.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>When the grape is ripe, one picks it.</source>
      <translation>Üzüm olunca koparılır.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Well. Let these have some air.</source>
      <translation>Eh. Biraz hava alsınlar.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Pairs. Even an old vine may grow a new way.</source>
      <translation>Çift. Yaşlı asma da yeni sürgün verir.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Good. That is how I would do it.</source>
      <translation>Güzel. Ben de böyle yapardım.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>There, child. The first leaves.</source>
      <translation>İşte evlat. İlk yapraklar.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Ah, my old friend. Come and sit with me.</source>
      <translation>Ah, eski dostum. Gel, yanıma otur.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>The okey and I have known each other a while.</source>
      <translation>Okeyle hukukumuz eskidir.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Sharp eyes. Mine were like that once.</source>
      <translation>Gözün keskin. Benimki de öyleydi.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>One person prunes, another plants the cutting.</source>
      <translation>Biri budar, öteki çubuğunu diker.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Thank you. This will grow here.</source>
      <translation>Sağ ol. Bu burada tutar.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Eighty years old, and still learning.</source>
      <translation>Yaş seksen, hâlâ öğreniyoruz.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Let it go, child. The sea has forgotten already.</source>
      <translation>Boş ver evlat. Deniz unuttu bile.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>I have done that too. The sun still came up.</source>
      <translation>Ben de yaptım. Güneş yine doğdu.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>And that is the harvest.</source>
      <translation>İşte bağ bozumu.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Not luck, child. Well, a little luck.</source>
      <translation>Şans değil evlat. Eh, biraz da şans.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Ah. That was worth staying up for.</source>
      <translation>Ah. Uykusuz kaldığıma değdi.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Beautiful. I lose, and I am glad to see it.</source>
      <translation>Çok güzel. Yenildim, ama sevindim.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>A shooting star. Make a wish, everyone.</source>
      <translation>Yıldız kaydı. Herkes bir dilek tutsun.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>The last tiles are the ones that teach.</source>
      <translation>İnsana son taşlar öğretir.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>The lamp is burning low. Choose well.</source>
      <translation>Lambanın yağı azaldı. İyi seç.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Some years, no grapes. The shade is still good.</source>
      <translation>Bazı yıl üzüm olmaz. Gölgesi yeter.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>No winner. Only good company.</source>
      <translation>Kazanan yok. Muhabbet yeter.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>We are here together. That is the luck.</source>
      <translation>Bir aradayız ya. Şans budur.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>And patience to you, child. It lasts longer.</source>
      <translation>Sana da sabır evlat. O daha uzun gider.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>I have had some time to practise.</source>
      <translation>Çalışacak epey vaktim oldu.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>You noticed. So you are learning.</source>
      <translation>Fark ettin. Demek öğreniyorsun.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>The longer I play, the luckier I get.</source>
      <translation>Oynadıkça şansım açılıyor nedense.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Rain falls on every vine, child.</source>
      <translation>Yağmur her asmaya yağar evlat.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>The evening is young. Unlike me.</source>
      <translation>Akşam daha genç. Benim aksime.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>A poor hand is a good teacher.</source>
      <translation>Kötü el iyi öğretmendir.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Ah. The best move of the evening.</source>
      <translation>Ah. Akşamın en iyi hamlesi.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Tea first. The game will wait.</source>
      <translation>Önce çay. Oyun bekler.</translation>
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
