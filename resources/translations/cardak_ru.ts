<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
  <context>
    <name>cardak</name>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>Biggest lead in a deal</source>
      <translation>Наибольший перевес за раздачу</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>First grapes</source>
      <translation>Первая гроздь</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>Win a game.</source>
      <translation>Выиграйте партию.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>All four winds</source>
      <translation>На все четыре стороны</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>Win once in each of the games.</source>
      <translation>Победите хотя бы раз в каждой из игр.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>The Master’s crown</source>
      <translation>Корона Мастера</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>Win a game of three deals or more against the Master.</source>
      <translation>Выиграйте у Мастера партию из трёх или более раздач.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>Turgut’s spectacles</source>
      <translation>Очки деда Тургута</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>Play a game of 15 decisions or more, without hints, whose review finds no mistake.</source>
      <translation>Сыграйте без подсказок партию из 15 или более решений, в которой разбор не найдёт ошибок.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>Second wind</source>
      <translation>Второе дыхание</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>Come from last place to win in the final deal, with three or more at the table.</source>
      <translation>За столом от трёх игроков поднимитесь в последней раздаче с последнего места на первое.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>Light of the village</source>
      <translation>Маяк деревни</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>Win the last of the summer evenings.</source>
      <translation>Выиграйте последний из летних вечеров.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>Tea for company</source>
      <translation>Чай для гостей</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>Finish a game with friends.</source>
      <translation>Доиграйте партию с друзьями.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>Daily bread</source>
      <translation>Хлеб насущный</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>Play the deals of seven different days. They need not be in a row.</source>
      <translation>Сыграйте раздачи семи разных дней, не обязательно подряд.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>Message in a bottle</source>
      <translation>Письмо в бутылке</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>Beat a friend in their challenge.</source>
      <translation>Обыграйте друга, бросившего вам вызов.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>Old hand</source>
      <translation>Старожил</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/album.py"/>
      <source>Finish a hundred games.</source>
      <translation>Доиграйте сто партий.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/cards.py"/>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>jack</source>
      <translation>валет</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/cards.py"/>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>queen</source>
      <translation>дама</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/cards.py"/>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>king</source>
      <translation>король</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/cards.py"/>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>ace</source>
      <translation>туз</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/cards.py"/>
      <source>{rank} of clubs</source>
      <translation>{rank} треф</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/cards.py"/>
      <source>{rank} of diamonds</source>
      <translation>{rank} бубен</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/cards.py"/>
      <source>{rank} of hearts</source>
      <translation>{rank} червей</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/cards.py"/>
      <source>{rank} of spades</source>
      <translation>{rank} пик</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/cards.py"/>
      <source>top</source>
      <comment>box</comment>
      <translation>верх</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/cards.py"/>
      <source>middle</source>
      <comment>box</comment>
      <translation>центр</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/cards.py"/>
      <source>bottom</source>
      <comment>box</comment>
      <translation>низ</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/album.py"/>
      <source>A ripe fig</source>
      <translation>Спелый инжир</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/album.py"/>
      <location filename="../../app/cardak/present/okey/album.py"/>
      <source>Finish a deal.</source>
      <translation>Выйдите в раздаче раньше всех.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/album.py"/>
      <source>Amber patience</source>
      <translation>Янтарное терпение</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/album.py"/>
      <location filename="../../app/cardak/present/okey/album.py"/>
      <source>Finish by discarding the okey.</source>
      <translation>Выйдите океем.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/album.py"/>
      <source>Two by two</source>
      <translation>Каждой по паре</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/album.py"/>
      <location filename="../../app/cardak/present/okey/album.py"/>
      <source>Finish with pairs.</source>
      <translation>Выйдите парами.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/album.py"/>
      <source>A lucky find</source>
      <translation>Счастливая находка</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/album.py"/>
      <source>Show the indicator’s twin, and finish the same deal.</source>
      <translation>Покажите двойника указателя и выйдите в той же раздаче.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/album.py"/>
      <location filename="../../app/cardak/present/okey/album.py"/>
      <source>Fewest turns to a finish</source>
      <translation>Меньше всего ходов до выхода</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/display.py"/>
      <source>complete</source>
      <comment>a hand</comment>
      <translation>готово</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/classic_okey/display.py"/>
      <source>needs %n tiles</source>
      <translation>
        <numerusform>ещё %n фишка</numerusform>
        <numerusform>ещё %n фишки</numerusform>
        <numerusform>ещё %n фишек</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/display.py"/>
      <source>Melds</source>
      <comment>a way to finish</comment>
      <translation>Ряды</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/display.py"/>
      <source>Pairs</source>
      <comment>a way to finish</comment>
      <translation>Пары</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/display.py"/>
      <location filename="../../app/cardak/present/gin/display.py"/>
      <location filename="../../app/cardak/present/okey/display.py"/>
      <source>Take it</source>
      <translation>Взять</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/display.py"/>
      <source>Last tile</source>
      <translation>Последняя</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/display.py"/>
      <source>Finish here</source>
      <translation>Выход сюда</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/display.py"/>
      <location filename="../../app/cardak/present/okey/display.py"/>
      <source>your partner</source>
      <translation>ваш напарник</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/display.py"/>
      <source>{points} left</source>
      <translation>ещё {points}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/drops.py"/>
      <location filename="../../app/cardak/present/classic_okey/page.py"/>
      <location filename="../../app/cardak/present/okey/drops.py"/>
      <location filename="../../app/cardak/present/okey/page.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/controls.py"/>
      <location filename="../../app/cardak/ui/games/okey/controls.py"/>
      <source>Show the twin</source>
      <translation>Показать</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/drops.py"/>
      <location filename="../../app/cardak/present/classic_okey/page.py"/>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/controls.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/sheets.py"/>
      <location filename="../../app/cardak/ui/games/okey/controls.py"/>
      <source>Finish</source>
      <translation>Выйти</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/drops.py"/>
      <location filename="../../app/cardak/present/gin/drops.py"/>
      <location filename="../../app/cardak/present/okey/drops.py"/>
      <source>Discard</source>
      <translation>Сбросить</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/drops.py"/>
      <source>Melds stay on your rack. To finish, put one tile on the indicator.</source>
      <translation>Комбинации остаются на подставке. Чтобы выйти, положите одну фишку на указатель.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/house_rules.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/export.py"/>
      <source>Starting points</source>
      <translation>Начальные очки</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/house_rules.py"/>
      <source>Everybody counts down from these points. With fewer, the game is shorter.</source>
      <translation>С этих очков у всех идёт обратный счёт. Чем их меньше, тем короче партия.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/house_rules.py"/>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Partners</source>
      <translation>Двое на двое</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/house_rules.py"/>
      <source>Opposite seats count down together from twice the points, and spare each other.</source>
      <translation>У сидящих напротив общий двойной запас очков, и друг у друга они их не отнимают.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/house_rules.py"/>
      <source>Coloured deals</source>
      <translation>Цветные раздачи</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/house_rules.py"/>
      <source>A red or black indicator doubles the deal's losses.</source>
      <translation>Красный или чёрный указатель удваивает потери в раздаче.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/house_rules.py"/>
      <source>No showing</source>
      <translation>Без показа</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/house_rules.py"/>
      <source>The indicator's twin gives nothing.</source>
      <translation>Двойник указателя ничего не даёт.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/house_rules.py"/>
      <source>This is for four players only, and has no effect with fewer.</source>
      <translation>Только для четырёх игроков; если их меньше, не действует.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/house_rules.py"/>
      <source>A short game</source>
      <translation>Короткая партия</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/labels.py"/>
      <location filename="../../app/cardak/present/okey/labels.py"/>
      <source>Deals finished</source>
      <translation>Раздачи с выходом</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/labels.py"/>
      <source>Finished with the okey</source>
      <translation>Выходы океем</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/labels.py"/>
      <source>Finished with pairs</source>
      <translation>Выходы парами</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/labels.py"/>
      <source>Twins shown</source>
      <translation>Показы двойника</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/labels.py"/>
      <location filename="../../app/cardak/present/okey/labels.py"/>
      <source>You finish</source>
      <comment>odds</comment>
      <translation>Ваш выход</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/labels.py"/>
      <source>Classic Okey</source>
      <translation>Простой окей</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/labels.py"/>
      <source>2 to 4 players</source>
      <comment>with tiles</comment>
      <translation>2–4 игрока</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/own_rack.py"/>
      <source>run</source>
      <translation>ряд</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/own_rack.py"/>
      <source>group</source>
      <translation>группа</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/own_rack.py"/>
      <location filename="../../app/cardak/present/okey/own_rack.py"/>
      <source>pair</source>
      <translation>пара</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/page.py"/>
      <location filename="../../app/cardak/present/classic_okey/public.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/views.py"/>
      <source>Losses are doubled</source>
      <translation>Потери вдвое</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/page.py"/>
      <location filename="../../app/cardak/present/gin/page.py"/>
      <location filename="../../app/cardak/present/gin/prompts.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/controls.py"/>
      <source>Pass</source>
      <translation>Пас</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/page.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/views.py"/>
      <source>The winning rack</source>
      <translation>Подставка победителя</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/page.py"/>
      <location filename="../../app/cardak/present/gin/questions.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/sheets.py"/>
      <source>Discard anyway</source>
      <translation>Всё равно сбросить</translation>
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
      <translation>Отмена</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/page.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/sheets.py"/>
      <source>You can finish</source>
      <translation>Можно выйти</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/prompts.py"/>
      <source>Pass: that needs no hint. The last discard does not finish your hand.</source>
      <translation>Пасуй, тут подсказка не нужна: с последней сброшенной фишкой не выйти.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/prompts.py"/>
      <location filename="../../app/cardak/present/classic_okey/turns.py"/>
      <location filename="../../app/cardak/present/moments.py"/>
      <source>You finished!</source>
      <translation>Вы вышли!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/prompts.py"/>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <location filename="../../app/cardak/ui/screens/review/screen.py"/>
      <source>The deal is over.</source>
      <translation>Раздача окончена.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/prompts.py"/>
      <source>You hold the indicator's twin: show it before you play.</source>
      <translation>У вас двойник указателя: покажите его до своего хода.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/prompts.py"/>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Your turn: draw from the stock, or take the {tile}.</source>
      <translation>Ваш ход: тяните из колоды или возьмите {tile:acc}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/prompts.py"/>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>The stock is empty, and the {tile} does not finish your hand: pass.</source>
      <translation>Колода пуста, а {tile} не даёт выйти: пасуйте.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/prompts.py"/>
      <source>The stock is empty: take the {tile} to finish, or pass.</source>
      <translation>Колода пуста: возьмите {tile:acc} и выйдите или пасуйте.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/prompts.py"/>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Put it on a glowing place, or anywhere on your rack.</source>
      <translation>Положите на подсвеченное место или на свою подставку.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/prompts.py"/>
      <source>You can finish! Put your last tile on the indicator.</source>
      <translation>Можно выйти! Положите последнюю фишку на указатель.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/prompts.py"/>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Discard a tile: choose it with the arrows, and press X.</source>
      <translation>Сбросьте фишку: выберите её стрелками и нажмите X.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/prompts.py"/>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Discard a tile: drag it to your pile, or tap it.</source>
      <translation>Сбросьте фишку: перетащите в сброс или коснитесь её.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/prompts.py"/>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Discard a tile: drag it to your pile, or double-click it.</source>
      <translation>Сбросьте фишку: перетащите в сброс или щёлкните дважды.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/prompts.py"/>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>You may arrange your rack.</source>
      <translation>Пока можно разложить фишки.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/prompts.py"/>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>{name} is playing. You may arrange your rack.</source>
      <translation>Ходит {name}. Пока можно разложить фишки.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/classic_okey/prompts.py"/>
      <source>Put the {tile} on the indicator, and each opponent loses %n points.</source>
      <translation>
        <numerusform>Положите {tile:acc} на указатель, и каждый соперник потеряет %n очко.</numerusform>
        <numerusform>Положите {tile:acc} на указатель, и каждый соперник потеряет %n очка.</numerusform>
        <numerusform>Положите {tile:acc} на указатель, и каждый соперник потеряет %n очков.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/turns.py"/>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>You draw from the stock.</source>
      <translation>Вы берёте из колоды.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/turns.py"/>
      <location filename="../../app/cardak/present/gin/turns.py"/>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>You take the {piece}.</source>
      <translation>Вы берёте {piece:acc}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/turns.py"/>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>You show the indicator's twin.</source>
      <translation>Вы показываете двойника указателя.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/turns.py"/>
      <location filename="../../app/cardak/present/gin/turns.py"/>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>You discard the {piece}.</source>
      <translation>Вы сбрасываете {piece:acc}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/turns.py"/>
      <location filename="../../app/cardak/present/gin/turns.py"/>
      <source>You pass.</source>
      <translation>Вы пасуете.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/turns.py"/>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>draw from the stock</source>
      <translation>взять из колоды</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/turns.py"/>
      <location filename="../../app/cardak/present/gin/turns.py"/>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>take {piece}</source>
      <translation>взять {piece:acc}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/turns.py"/>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>show {piece}</source>
      <translation>показать {piece:acc}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/turns.py"/>
      <location filename="../../app/cardak/present/gin/turns.py"/>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>discard {piece}</source>
      <translation>сбросить {piece:acc}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/turns.py"/>
      <source>finish with {piece}</source>
      <translation>выйти {piece:ins}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/turns.py"/>
      <location filename="../../app/cardak/present/gin/turns.py"/>
      <source>pass</source>
      <translation>пас</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>{name} draws from the stock.</source>
      <translation>{name} берёт из колоды.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>{name} takes the {tile}.</source>
      <translation>{name} берёт {tile:acc}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <source>{name} shows the indicator's twin.</source>
      <translation>{name} показывает двойника указателя.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>{name} discards the {tile}.</source>
      <translation>{name} сбрасывает {tile:acc}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>{name} finishes with the {tile}.</source>
      <translation>{name} выходит {tile:ins}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <location filename="../../app/cardak/present/gin/turns.py"/>
      <source>{name} passes.</source>
      <translation>{name} пасует.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>This deal is over.</source>
      <translation>Эта раздача окончена.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>It is not your turn yet, but you may arrange your rack.</source>
      <translation>Сейчас не ваш ход, но можно разложить фишки.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>First draw from the stock, or take the discard on your left.</source>
      <translation>Сначала возьмите фишку из колоды или из сброса слева.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>You already have your tile for this turn.</source>
      <translation>В этот ход вы уже взяли фишку.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>The stock is empty: take the last discard to finish, or pass.</source>
      <translation>Колода пуста: возьмите последнюю сброшенную фишку и выйдите или пасуйте.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>You can pass only when the stock is empty.</source>
      <translation>Пасовать можно, только когда колода пуста.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>You took the last discard to finish: put a tile on the indicator.</source>
      <translation>Вы взяли последнюю фишку, чтобы выйти: положите фишку на указатель.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>The {tile} is not on your rack.</source>
      <translation>У вас нет {tile:gen}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>You have just taken the {tile}, so discard another tile.</source>
      <translation>Вы только что взяли {tile:acc}: сбросьте другую фишку.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>These tiles are no run, group or pair.</source>
      <translation>Это не ряд, не группа и не пара.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>Pairs do not mix with runs and groups.</source>
      <translation>Пары не сочетаются с рядами и группами.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>That is no finish. Still loose: {tiles}.</source>
      <translation>Так не выйти. Вне комбинаций: {tiles}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>At this table the indicator's twin is not shown.</source>
      <translation>За этим столом двойника указателя не показывают.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>The twin can be shown once, before your first move.</source>
      <translation>Двойника показывают один раз, до своего первого хода.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>You do not hold the indicator's twin.</source>
      <translation>У вас нет двойника указателя.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>Show the {tile} first: the indicator's twin costs each opponent {loss}.</source>
      <translation>Сначала покажи {tile:acc}: за двойника указателя каждый соперник потеряет {loss}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>Pass: the {tile} does not finish your hand.</source>
      <translation>Пасуй: {tile} не даёт выйти.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>Take the {tile}: it finishes your hand.</source>
      <translation>Бери {tile:acc}: с этой фишкой ты выходишь.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>Draw: the {tile} brings you no nearer to a finish.</source>
      <translation>Бери из колоды: {tile} не приближает к выходу.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>Draw: the {tile} would finish, but the stock may bring a finish with the okey.</source>
      <translation>Бери из колоды: {tile} даёт выйти, но колода может дать выход океем.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>Finish with the {tile}: that costs each opponent {loss}.</source>
      <translation>Выходи {tile:ins}: каждый соперник потеряет {loss}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>Finish with the {tile}: waiting for the okey is not worth the risk.</source>
      <translation>Выходи {tile:ins}: ждать выхода океем слишком рискованно.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>Discard the {tile}: the next player took the {taken}, and may want the {other}.</source>
      <translation>Сбрось {tile:acc}: сосед взял {taken:acc}, и ему может подойти {other}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>Played on many times, the deal went best this way.</source>
      <translation>Я много раз доиграл раздачу, и так вышло лучше всего.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>Take the {tile}: then you are %n tiles from a finish.</source>
      <translation>
        <numerusform>Бери {tile:acc}: до выхода останется %n фишка.</numerusform>
        <numerusform>Бери {tile:acc}: до выхода останется %n фишки.</numerusform>
        <numerusform>Бери {tile:acc}: до выхода останется %n фишек.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>Take the {tile}: then %n unseen tiles help you, instead of {other_outs}.</source>
      <translation>
        <numerusform>Бери {tile:acc}: тогда тебе подойдёт %n невышедшая фишка, а не {other_outs}.</numerusform>
        <numerusform>Бери {tile:acc}: тогда тебе подойдут %n невышедшие фишки, а не {other_outs}.</numerusform>
        <numerusform>Бери {tile:acc}: тогда тебе подойдут %n невышедших фишек, а не {other_outs}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>Discard the {tile} and wait: %n unseen tiles let you finish with the okey.</source>
      <translation>
        <numerusform>Сбрось {tile:acc} и жди: выход океем даст %n невышедшая фишка.</numerusform>
        <numerusform>Сбрось {tile:acc} и жди: выход океем дадут %n невышедшие фишки.</numerusform>
        <numerusform>Сбрось {tile:acc} и жди: выход океем дадут %n невышедших фишек.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>Discard the {tile}: you stay %n tiles from a finish. Discarding the {other} makes it {other_distance}.</source>
      <translation>
        <numerusform>Сбрось {tile:acc}: до выхода останется %n фишка, а без {other:gen} — {other_distance}.</numerusform>
        <numerusform>Сбрось {tile:acc}: до выхода останется %n фишки, а без {other:gen} — {other_distance}.</numerusform>
        <numerusform>Сбрось {tile:acc}: до выхода останется %n фишек, а без {other:gen} — {other_distance}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>Discard the {tile}: you keep %n pairs of seven. Discarding the {other} breaks one.</source>
      <translation>
        <numerusform>Сбрось {tile:acc}: сохранишь %n пару из семи. Без {other:gen} одна распадётся.</numerusform>
        <numerusform>Сбрось {tile:acc}: сохранишь %n пары из семи. Без {other:gen} одна распадётся.</numerusform>
        <numerusform>Сбрось {tile:acc}: сохранишь %n пар из семи. Без {other:gen} одна распадётся.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>Discard the {tile}: %n of your tiles go with the {other}; with this one, {fewer}.</source>
      <translation>
        <numerusform>Сбрось {tile:acc}: с {other:ins} сочетается %n твоя фишка, а с этой — {fewer}.</numerusform>
        <numerusform>Сбрось {tile:acc}: с {other:ins} сочетаются %n твои фишки, а с этой — {fewer}.</numerusform>
        <numerusform>Сбрось {tile:acc}: с {other:ins} сочетаются %n твоих фишек, а с этой — {fewer}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>Discard the {tile}: then %n unseen tiles help you. Discarding the {other} leaves {other_outs}.</source>
      <translation>
        <numerusform>Сбрось {tile:acc}: тебе подойдёт %n невышедшая фишка, а без {other:gen} — {other_outs}.</numerusform>
        <numerusform>Сбрось {tile:acc}: тебе подойдут %n невышедшие фишки, а без {other:gen} — {other_outs}.</numerusform>
        <numerusform>Сбрось {tile:acc}: тебе подойдут %n невышедших фишек, а без {other:gen} — {other_outs}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <location filename="../../app/cardak/present/okey/moments.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>The stock has run out</source>
      <translation>Колода закончилась</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>The deal has gone on too long</source>
      <translation>Раздача слишком затянулась</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <source>Nobody finished.</source>
      <translation>Никто не вышел.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>With runs and groups.</source>
      <translation>Рядами и группами.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>With the okey as the last tile: the loss is doubled.</source>
      <translation>Океем: потеря удваивается.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>With seven pairs: the loss is doubled.</source>
      <translation>Семью парами: потеря удваивается.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>With seven pairs and the okey last: the loss is doubled twice.</source>
      <translation>Семью парами и океем: потеря вчетверо больше.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>A coloured deal: every loss is doubled.</source>
      <translation>Цветная раздача: все потери удваиваются.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>{points} for the finish</source>
      <translation>{points} за выход</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>{points} for the okey finish</source>
      <translation>{points} за выход океем</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>{points} for seven pairs</source>
      <translation>{points} за семь пар</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>{points} for pairs and the okey</source>
      <translation>{points} за пары и окей</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>nobody finished</source>
      <translation>никто не вышел</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>finished</source>
      <translation>выход</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>partner finished</source>
      <translation>напарник вышел</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>{points} for the shown twin</source>
      <translation>{points} за двойника</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>showed the twin</source>
      <translation>показ двойника</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <source>in a coloured deal</source>
      <translation>в цветной раздаче</translation>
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
        <numerusform>%n раздача</numerusform>
        <numerusform>%n раздачи</numerusform>
        <numerusform>%n раздач</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/classic_okey/words.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <source>A whole game</source>
      <translation>Целая партия</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/contests.py"/>
      <source>There is no challenge here. A code begins with CARDAK1.</source>
      <translation>Здесь нет вызова. Код начинается с CARDAK1.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/contests.py"/>
      <source>The end of the code is missing. Copy the whole of it.</source>
      <translation>У кода нет конца. Скопируйте его целиком.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/contests.py"/>
      <source>A letter of the code is wrong or missing. Copy it once more.</source>
      <translation>В коде неверна или пропущена буква. Скопируйте его ещё раз.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/contests.py"/>
      <source>A newer Çardak made this code. Update yours to play it.</source>
      <translation>Этот код создан в более новой версии Çardak. Обновите игру, чтобы сыграть.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/contests.py"/>
      <source>The code is whole, but it holds no deal that can be played.</source>
      <translation>Код цел, но в нём нет раздачи, которую можно сыграть.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/contests.py"/>
      <source>There is more than one code here. Paste only your friend’s.</source>
      <translation>Здесь несколько кодов. Вставьте только код друга.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/contests.py"/>
      <source>Your friend</source>
      <translation>Ваш друг</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/contests.py"/>
      <source>A draw with your friend ({name}).</source>
      <translation>Ничья с другом ({name}).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/contests.py"/>
      <source>You beat your friend ({name})!</source>
      <translation>Вы обыграли друга ({name})!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/contests.py"/>
      <source>Your friend ({name}) wins this one.</source>
      <translation>На этот раз побеждает друг ({name}).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/contests.py"/>
      <source>Better than all the neighbours!</source>
      <translation>Лучше всех соседей!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/contests.py"/>
      <source>No neighbour did better.</source>
      <translation>Никто из соседей не сыграл лучше.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/contests.py"/>
      <source>The neighbours did at least as well.</source>
      <translation>Соседи сыграли не хуже.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/contests.py"/>
      <source>Better than %n neighbours.</source>
      <translation>
        <numerusform>Лучше, чем у %n соседа.</numerusform>
        <numerusform>Лучше, чем у %n соседей.</numerusform>
        <numerusform>Лучше, чем у %n соседей.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/contests.py"/>
      <source>With %n hints</source>
      <translation>
        <numerusform>С %n подсказкой</numerusform>
        <numerusform>С %n подсказками</numerusform>
        <numerusform>С %n подсказками</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/contests.py"/>
      <source>Without hints</source>
      <translation>Без подсказок</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/contests.py"/>
      <source>Me</source>
      <translation>Я</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>also waits for</source>
      <translation>ждёт ещё</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>The better move finishes the deal now; yours plays on.</source>
      <translation>С лучшим ходом ты сразу выходишь, а с твоим — нет.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>The better move finishes with the okey, which doubles; yours does not.</source>
      <translation>Лучший ход — выход океем, и очки удваиваются, а твой — нет.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>The better move shows the {piece}, the indicator's twin; yours does not.</source>
      <translation>Лучший ход показывает {piece:acc}, двойника указателя, а твой — нет.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>Your discard costs 101; the better move costs nothing.</source>
      <translation>Твой сброс стоит 101 очко, а лучший ход — ничего.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>The better move opens; yours leaves you closed, which costs 202 at the end.</source>
      <translation>После лучшего хода ты выкладываешься, а после твоего — нет: в конце это стоит 202.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>With the {piece} you can open; without it your rack falls short.</source>
      <translation>С {piece:ins} можно выложиться, а иначе не хватает.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>With the {piece} your melds add up to {count}; without it, to {other}.</source>
      <translation>С {piece:ins} сумма комбинаций — {count}, иначе — {other}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move your melds add up to {count}; after yours, to {other}.</source>
      <translation>После лучшего хода сумма комбинаций — {count}; после твоего — {other}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>Your discard could add {other} to the next player's opening; the better one, {count}.</source>
      <translation>Твой сброс может добавить к выкладке следующего игрока {other}, а лучший — {count}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>Your discard goes with what the next player has taken; the better one does not.</source>
      <translation>Твой сброс подходит к тому, что взял следующий игрок, а лучший — нет.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>The better move is gin; yours is not.</source>
      <translation>Лучший ход даёт джин, а твой — нет.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>The better move knocks with deadwood {deadwood}; yours lets the hand go on.</source>
      <translation>Лучший ход — стук с остатком {deadwood}, а после твоего игра идёт дальше.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>The better move leaves deadwood {count}; yours leaves {other}.</source>
      <translation>После лучшего хода остаток — {count}; после твоего — {other}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>Taking the {piece} cuts your deadwood from {other} to {count}.</source>
      <translation>Если взять {piece:acc}, остаток упадёт с {other} до {count}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After your move the hand is sure to be dead; after the better one it is not.</source>
      <translation>После твоего хода рука наверняка мёртвая, а после лучшего — нет.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>The better board earns Fantasy; yours does not.</source>
      <translation>Лучшая раскладка даёт Фантазию, а твоя — нет.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>The better move leaves the {box} box stronger than yours does.</source>
      <translation>После лучшего хода {box} сильнее, чем после твоего.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/differences.py"/>
      <source>No simple count tells these moves apart, but the search prefers the other one.</source>
      <translation>Простым подсчётом эти ходы не различить, но перебор предпочитает другой.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move you hold %n okeys; after yours, {other}.</source>
      <translation>
        <numerusform>После лучшего хода у тебя %n окей; после твоего — {other}.</numerusform>
        <numerusform>После лучшего хода у тебя %n окея; после твоего — {other}.</numerusform>
        <numerusform>После лучшего хода у тебя %n океев; после твоего — {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move you hold %n pairs; after yours, {other}.</source>
      <translation>
        <numerusform>После лучшего хода у тебя %n пара; после твоего — {other}.</numerusform>
        <numerusform>После лучшего хода у тебя %n пары; после твоего — {other}.</numerusform>
        <numerusform>После лучшего хода у тебя %n пар; после твоего — {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move %n unseen tiles would let you finish; after yours, {other}.</source>
      <translation>
        <numerusform>После лучшего хода выйти поможет %n невышедшая фишка; после твоего — {other}.</numerusform>
        <numerusform>После лучшего хода выйти помогут %n невышедшие фишки; после твоего — {other}.</numerusform>
        <numerusform>После лучшего хода выйти помогут %n невышедших фишек; после твоего — {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move %n unseen tiles would let you open; after yours, {other}.</source>
      <translation>
        <numerusform>После лучшего хода выложиться поможет %n невышедшая фишка; после твоего — {other}.</numerusform>
        <numerusform>После лучшего хода выложиться помогут %n невышедшие фишки; после твоего — {other}.</numerusform>
        <numerusform>После лучшего хода выложиться помогут %n невышедших фишек; после твоего — {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move %n unseen tiles would add to your melds; after yours, {other}.</source>
      <translation>
        <numerusform>После лучшего хода к комбинациям подойдёт %n невышедшая фишка; после твоего — {other}.</numerusform>
        <numerusform>После лучшего хода к комбинациям подойдут %n невышедшие фишки; после твоего — {other}.</numerusform>
        <numerusform>После лучшего хода к комбинациям подойдут %n невышедших фишек; после твоего — {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move %n unseen tiles would bring you nearer; after yours, {other}.</source>
      <translation>
        <numerusform>После лучшего хода тебе поможет %n невышедшая фишка; после твоего — {other}.</numerusform>
        <numerusform>После лучшего хода тебе помогут %n невышедшие фишки; после твоего — {other}.</numerusform>
        <numerusform>После лучшего хода тебе помогут %n невышедших фишек; после твоего — {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move your rack counts %n points; after yours, {other}.</source>
      <translation>
        <numerusform>После лучшего хода на подставке %n очко; после твоего — {other}.</numerusform>
        <numerusform>После лучшего хода на подставке %n очка; после твоего — {other}.</numerusform>
        <numerusform>После лучшего хода на подставке %n очков; после твоего — {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move you are %n tiles from a finish; after yours, {other}.</source>
      <translation>
        <numerusform>После лучшего хода до выхода %n фишка; после твоего — {other}.</numerusform>
        <numerusform>После лучшего хода до выхода %n фишки; после твоего — {other}.</numerusform>
        <numerusform>После лучшего хода до выхода %n фишек; после твоего — {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move %n unseen cards would let you knock; after yours, {other}.</source>
      <translation>
        <numerusform>После лучшего хода постучать поможет %n живая карта; после твоего — {other}.</numerusform>
        <numerusform>После лучшего хода постучать помогут %n живые карты; после твоего — {other}.</numerusform>
        <numerusform>После лучшего хода постучать помогут %n живых карт; после твоего — {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move %n unseen cards would go into your melds; after yours, {other}.</source>
      <translation>
        <numerusform>После лучшего хода в комбинации войдёт %n живая карта; после твоего — {other}.</numerusform>
        <numerusform>После лучшего хода в комбинации войдут %n живые карты; после твоего — {other}.</numerusform>
        <numerusform>После лучшего хода в комбинации войдут %n живых карт; после твоего — {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move the board has %n points in royalties; after yours, {other}.</source>
      <translation>
        <numerusform>После лучшего хода бонусы дают %n очко; после твоего — {other}.</numerusform>
        <numerusform>После лучшего хода бонусы дают %n очка; после твоего — {other}.</numerusform>
        <numerusform>После лучшего хода бонусы дают %n очков; после твоего — {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move %n of the {total} last deals keep you alive; after yours, {other}.</source>
      <translation>
        <numerusform>После лучшего хода рука жива в %n последней сдаче из {total}; после твоего — {other}.</numerusform>
        <numerusform>После лучшего хода рука жива в %n последних сдачах из {total}; после твоего — {other}.</numerusform>
        <numerusform>После лучшего хода рука жива в %n последних сдачах из {total}; после твоего — {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move %n of the {total} last deals earn Fantasy; after yours, {other}.</source>
      <translation>
        <numerusform>После лучшего хода Фантазия выходит в %n последней сдаче из {total}; после твоего — {other}.</numerusform>
        <numerusform>После лучшего хода Фантазия выходит в %n последних сдачах из {total}; после твоего — {other}.</numerusform>
        <numerusform>После лучшего хода Фантазия выходит в %n последних сдачах из {total}; после твоего — {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move %n unseen cards fit a flush of three or four cards; after yours, {other}.</source>
      <translation>
        <numerusform>После лучшего хода к флешу из трёх-четырёх карт подходит %n живая карта; после твоего — {other}.</numerusform>
        <numerusform>После лучшего хода к флешу из трёх-четырёх карт подходят %n живые карты; после твоего — {other}.</numerusform>
        <numerusform>После лучшего хода к флешу из трёх-четырёх карт подходят %n живых карт; после твоего — {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move %n cards share a box with one of the same rank; after yours, {other}.</source>
      <translation>
        <numerusform>После лучшего хода %n карта лежит в боксе со своей парой; после твоего — {other}.</numerusform>
        <numerusform>После лучшего хода %n карты лежат в боксе со своей парой; после твоего — {other}.</numerusform>
        <numerusform>После лучшего хода %n карт лежат в боксе со своей парой; после твоего — {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move %n unseen cards would pair your middle or bottom; after yours, {other}.</source>
      <translation>
        <numerusform>После лучшего хода пару в середине или внизу даст %n живая карта; после твоего — {other}.</numerusform>
        <numerusform>После лучшего хода пару в середине или внизу дадут %n живые карты; после твоего — {other}.</numerusform>
        <numerusform>После лучшего хода пару в середине или внизу дадут %n живых карт; после твоего — {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move you finish about %n times in 100; after yours, {other}.</source>
      <translation>
        <numerusform>После лучшего хода шанс выйти около %n%, после твоего — {other}%.</numerusform>
        <numerusform>После лучшего хода шанс выйти около %n%, после твоего — {other}%.</numerusform>
        <numerusform>После лучшего хода шанс выйти около %n%, после твоего — {other}%.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move you win about %n times in 100; after yours, {other}.</source>
      <translation>
        <numerusform>После лучшего хода шанс выиграть около %n%, после твоего — {other}%.</numerusform>
        <numerusform>После лучшего хода шанс выиграть около %n%, после твоего — {other}%.</numerusform>
        <numerusform>После лучшего хода шанс выиграть около %n%, после твоего — {other}%.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move you are undercut about %n times in 100; after yours, {other}.</source>
      <translation>
        <numerusform>После лучшего хода риск подрезки около %n%, после твоего — {other}%.</numerusform>
        <numerusform>После лучшего хода риск подрезки около %n%, после твоего — {other}%.</numerusform>
        <numerusform>После лучшего хода риск подрезки около %n%, после твоего — {other}%.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move the hand is dead about %n times in 100; after yours, {other}.</source>
      <translation>
        <numerusform>После лучшего хода риск мёртвой руки около %n%, после твоего — {other}%.</numerusform>
        <numerusform>После лучшего хода риск мёртвой руки около %n%, после твоего — {other}%.</numerusform>
        <numerusform>После лучшего хода риск мёртвой руки около %n%, после твоего — {other}%.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move you earn Fantasy about %n times in 100; after yours, {other}.</source>
      <translation>
        <numerusform>После лучшего хода шанс на Фантазию около %n%, после твоего — {other}%.</numerusform>
        <numerusform>После лучшего хода шанс на Фантазию около %n%, после твоего — {other}%.</numerusform>
        <numerusform>После лучшего хода шанс на Фантазию около %n%, после твоего — {other}%.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After the better move 100 hands bring about %n points in royalties; after yours, {other}.</source>
      <translation>
        <numerusform>После лучшего хода 100 рук дают бонусов примерно на %n очко; после твоего — {other}.</numerusform>
        <numerusform>После лучшего хода 100 рук дают бонусов примерно на %n очка; после твоего — {other}.</numerusform>
        <numerusform>После лучшего хода 100 рук дают бонусов примерно на %n очков; после твоего — {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>Taking the {piece} puts %n tiles on the table at once; a draw leaves it lying.</source>
      <translation>
        <numerusform>Если взять {piece:acc}, на стол сразу ляжет %n фишка; иначе она пропадёт.</numerusform>
        <numerusform>Если взять {piece:acc}, на стол сразу лягут %n фишки; иначе она пропадёт.</numerusform>
        <numerusform>Если взять {piece:acc}, на стол сразу лягут %n фишек; иначе она пропадёт.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>Taking costs you a draw, and %n unseen tiles would add more to your melds than the {piece}.</source>
      <translation>
        <numerusform>Взяв {piece:acc}, ты не тянешь, а ещё больше комбинациям даст %n невышедшая фишка.</numerusform>
        <numerusform>Взяв {piece:acc}, ты не тянешь, а ещё больше комбинациям дадут %n невышедшие фишки.</numerusform>
        <numerusform>Взяв {piece:acc}, ты не тянешь, а ещё больше комбинациям дадут %n невышедших фишек.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>Taking costs you a draw, and %n unseen cards would leave less deadwood than the {piece}.</source>
      <translation>
        <numerusform>Взяв {piece:acc}, ты не тянешь, а меньший остаток даст %n живая карта.</numerusform>
        <numerusform>Взяв {piece:acc}, ты не тянешь, а меньший остаток дадут %n живые карты.</numerusform>
        <numerusform>Взяв {piece:acc}, ты не тянешь, а меньший остаток дадут %n живых карт.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>The {piece} brings you no nearer to a finish, but %n unseen tiles would.</source>
      <translation>
        <numerusform>{piece:Nom} не приближает к выходу, а поможет %n невышедшая фишка.</numerusform>
        <numerusform>{piece:Nom} не приближает к выходу, а помогут %n невышедшие фишки.</numerusform>
        <numerusform>{piece:Nom} не приближает к выходу, а помогут %n невышедших фишек.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>With the {piece} you are %n tiles from a finish; without it, {other}.</source>
      <translation>
        <numerusform>С {piece:ins} до выхода %n фишка, иначе — {other}.</numerusform>
        <numerusform>С {piece:ins} до выхода %n фишки, иначе — {other}.</numerusform>
        <numerusform>С {piece:ins} до выхода %n фишек, иначе — {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>With the {piece}, %n unseen tiles would bring you nearer; without it, {other}.</source>
      <translation>
        <numerusform>С {piece:ins} тебе поможет %n невышедшая фишка, иначе — {other}.</numerusform>
        <numerusform>С {piece:ins} тебе помогут %n невышедшие фишки, иначе — {other}.</numerusform>
        <numerusform>С {piece:ins} тебе помогут %n невышедших фишек, иначе — {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>With the {piece}, %n unseen cards would go into your melds; without it, {other}.</source>
      <translation>
        <numerusform>С {piece:ins} в комбинации войдёт %n живая карта, иначе — {other}.</numerusform>
        <numerusform>С {piece:ins} в комбинации войдут %n живые карты, иначе — {other}.</numerusform>
        <numerusform>С {piece:ins} в комбинации войдут %n живых карт, иначе — {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>If you play on, %n unseen tiles would let you finish with the okey; you gave that up.</source>
      <translation>
        <numerusform>Если играть дальше, выйти океем поможет %n невышедшая фишка; твой ход это упускает.</numerusform>
        <numerusform>Если играть дальше, выйти океем помогут %n невышедшие фишки; твой ход это упускает.</numerusform>
        <numerusform>Если играть дальше, выйти океем помогут %n невышедших фишек; твой ход это упускает.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>If you play on, %n unseen cards would give you gin; your knock gives that up.</source>
      <translation>
        <numerusform>Если играть дальше, джин даст %n живая карта; стук это упускает.</numerusform>
        <numerusform>Если играть дальше, джин дадут %n живые карты; стук это упускает.</numerusform>
        <numerusform>Если играть дальше, джин дадут %n живых карт; стук это упускает.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>After your move %n unseen tiles fit the melds on the table; after the better one, {count}.</source>
      <translation>
        <numerusform>После твоего хода к комбинациям на столе подходит %n невышедшая фишка; после лучшего — {count}.</numerusform>
        <numerusform>После твоего хода к комбинациям на столе подходят %n невышедшие фишки; после лучшего — {count}.</numerusform>
        <numerusform>После твоего хода к комбинациям на столе подходят %n невышедших фишек; после лучшего — {count}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>Your knock lets %n cards be laid off on your melds; the better move, {count}.</source>
      <translation>
        <numerusform>При твоём стуке к комбинациям можно доложить %n карту; при лучшем ходе — {count}.</numerusform>
        <numerusform>При твоём стуке к комбинациям можно доложить %n карты; при лучшем ходе — {count}.</numerusform>
        <numerusform>При твоём стуке к комбинациям можно доложить %n карт; при лучшем ходе — {count}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>The next player did not want %n cards that go with the better discard; with yours, {other}.</source>
      <translation>
        <numerusform>Следующий игрок отказался от %n карты, подходящей к лучшему сбросу; к твоему — {other}.</numerusform>
        <numerusform>Следующий игрок отказался от %n карт, подходящих к лучшему сбросу; к твоему — {other}.</numerusform>
        <numerusform>Следующий игрок отказался от %n карт, подходящих к лучшему сбросу; к твоему — {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>The next player has thrown away %n cards that go with the better discard; with yours, {other}.</source>
      <translation>
        <numerusform>В сбросе следующего игрока %n карта подходит к лучшей карте; к твоей — {other}.</numerusform>
        <numerusform>В сбросе следующего игрока %n карты подходят к лучшей карте; к твоей — {other}.</numerusform>
        <numerusform>В сбросе следующего игрока %n карт подходят к лучшей карте; к твоей — {other}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>The next player could meld your discard in %n ways, and the better one in {count}.</source>
      <translation>
        <numerusform>У следующего игрока %n способ собрать комбинацию с твоим сбросом; с лучшим — {count}.</numerusform>
        <numerusform>У следующего игрока %n способа собрать комбинацию с твоим сбросом; с лучшим — {count}.</numerusform>
        <numerusform>У следующего игрока %n способов собрать комбинацию с твоим сбросом; с лучшим — {count}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>Your discard goes with %n tiles in your rack; the better one, with {count}.</source>
      <translation>
        <numerusform>К твоему сбросу подходит %n фишка на подставке; к лучшему — {count}.</numerusform>
        <numerusform>К твоему сбросу подходят %n фишки на подставке; к лучшему — {count}.</numerusform>
        <numerusform>К твоему сбросу подходят %n фишек на подставке; к лучшему — {count}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/differences.py"/>
      <source>Your discard goes with %n cards in your hand; the better one, with {count}.</source>
      <translation>
        <numerusform>К твоему сбросу подходит %n карта в руке; к лучшему — {count}.</numerusform>
        <numerusform>К твоему сбросу подходят %n карты в руке; к лучшему — {count}.</numerusform>
        <numerusform>К твоему сбросу подходят %n карт в руке; к лучшему — {count}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/display.py"/>
      <source>Draw</source>
      <translation>Тянуть</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/display.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>total {total}</source>
      <translation>всего {total}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/display.py"/>
      <source>us {total}</source>
      <translation>мы {total}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/display.py"/>
      <source>them {total}</source>
      <translation>они {total}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/display.py"/>
      <source>no points left</source>
      <translation>очков нет</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/display.py"/>
      <source>%n points left</source>
      <translation>
        <numerusform>ещё %n очко</numerusform>
        <numerusform>ещё %n очка</numerusform>
        <numerusform>ещё %n очков</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/display.py"/>
      <source>we have %n left</source>
      <translation>
        <numerusform>у нас %n очко</numerusform>
        <numerusform>у нас %n очка</numerusform>
        <numerusform>у нас %n очков</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/display.py"/>
      <source>they have %n left</source>
      <translation>
        <numerusform>у них %n очко</numerusform>
        <numerusform>у них %n очка</numerusform>
        <numerusform>у них %n очков</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/drills.py"/>
      <source>Open this rack</source>
      <translation>Выкладка</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/drills.py"/>
      <source>You can open. Play the whole turn.</source>
      <translation>Можно выложиться. Сыграй весь ход.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/drills.py"/>
      <source>Finish this turn</source>
      <translation>Выход за один ход</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/drills.py"/>
      <source>You can finish now. Find the way.</source>
      <translation>Можно выйти уже сейчас. Найди как.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/drills.py"/>
      <source>The safe discard</source>
      <translation>Безопасный сброс</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/drills.py"/>
      <source>Discard, and mind what the next player wants.</source>
      <translation>Сбрасывай с оглядкой на следующего игрока.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/drills.py"/>
      <source>The best discard</source>
      <translation>Лучший сброс</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/drills.py"/>
      <source>One discard is clearly best. Find it.</source>
      <translation>Один сброс явно лучше прочих. Найди его.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/drills.py"/>
      <source>Take or draw</source>
      <translation>Сброс или колода</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/drills.py"/>
      <source>Is the discard worth taking?</source>
      <translation>Стоит ли брать из сброса?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/drills.py"/>
      <source>Knock or play on</source>
      <translation>Стучать или играть</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/drills.py"/>
      <source>You may knock. Should you?</source>
      <translation>Можно стучать. Стоит ли?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/drills.py"/>
      <source>The first five cards</source>
      <translation>Первые пять карт</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/drills.py"/>
      <source>Place your first five cards.</source>
      <translation>Разложи первые пять карт.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/drills.py"/>
      <source>Two of three</source>
      <translation>Две из трёх</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/drills.py"/>
      <source>Place two cards, and let the third go.</source>
      <translation>Положи две карты, а третью сбрось.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/drills.py"/>
      <source>Set this Fantasy</source>
      <translation>Расклад Фантазии</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/drills.py"/>
      <source>Set the best board that these cards make.</source>
      <translation>Собери из этих карт лучший расклад.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>Gave up the seat</source>
      <translation>Больше не играет</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>Removed</source>
      <translation>Вне игры</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>Give up your seat?</source>
      <translation>Отказаться от места?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>The game goes on without you, and you cannot come back to it.</source>
      <translation>Партия продолжится без вас, и вернуться в неё будет нельзя.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>No clock</source>
      <translation>Без таймера</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/sheets.py"/>
      <location filename="../../app/cardak/ui/screens/play/tournament_lobby.py"/>
      <source>Clock: {times}</source>
      <translation>Таймер: {times}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>Hints for everybody</source>
      <translation>Подсказки для всех</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <location filename="../../app/cardak/ui/table/hint_panel.py"/>
      <source>No hints</source>
      <translation>Без подсказок</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>No memory aids</source>
      <translation>Без памяток</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>That is not this table's code. Check it with the host.</source>
      <translation>Это не код этого стола. Уточните его у хозяина.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>There have been too many wrong codes. Try again in a minute.</source>
      <translation>Слишком много неверных кодов. Попробуйте через минуту.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>The host has another version of Çardak. You both need the same one.</source>
      <translation>У хозяина другая версия Çardak. Вам обоим нужна одна и та же.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>This table plays a game or a house rule that your Çardak does not know yet. Update Çardak to join it.</source>
      <translation>За этим столом — игра или домашнее правило, которых ваш Çardak ещё не знает. Чтобы присоединиться, обновите Çardak.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>The table is full.</source>
      <translation>За столом нет мест.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>The table is full: its game has already begun.</source>
      <translation>За столом нет мест: игра уже началась.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>The host has removed you from the table.</source>
      <translation>Хозяин убрал вас из-за стола.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>You have given up your seat.</source>
      <translation>Вы отказались от места.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>You have taken your seat from another window.</source>
      <translation>Вы заняли своё место из другого окна.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>What is at {place} does not speak as Çardak does.</source>
      <translation>По адресу {place} отвечают не так, как Çardak.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>This computer has called the host too often. Wait a moment.</source>
      <translation>Этот компьютер слишком часто обращался к хозяину. Подождите немного.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>The host has closed the table.</source>
      <translation>Хозяин закрыл стол.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>No table is open at {place}. Check the address, and that the host has pressed Host.</source>
      <translation>По адресу {place} нет открытого стола. Проверьте адрес и открыл ли хозяин стол.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>No computer is called {place} on this network.</source>
      <translation>В этой сети нет компьютера с именем {place}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>Nothing answers at {place}. Check that you are on the same network, and that the host's firewall lets Çardak in.</source>
      <translation>По адресу {place} никто не отвечает. Проверьте, что вы в одной сети и что брандмауэр хозяина пропускает Çardak.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>The link to the host broke off.</source>
      <translation>Связь с хозяином оборвалась.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>The server where players meet does not answer. Check your internet connection, or choose other servers in Settings.</source>
      <translation>Сервер, на котором встречаются игроки, не отвечает. Проверьте подключение к интернету или выберите другие серверы в настройках.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>The server that carries the game does not answer. Try again later, or choose other servers in Settings.</source>
      <translation>Сервер, через который идёт игра, не отвечает. Попробуйте позже или выберите другие серверы в настройках.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>A letter in this invitation is wrong. Check it with the host.</source>
      <translation>В этом приглашении ошибка в одном из знаков. Сверьте его с хозяином.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>No table waits for this invitation: it is used up or mistyped, or the host has left or uses other servers. Ask the host for a new one.</source>
      <translation>По этому приглашению никто не ждёт: оно уже использовано или набрано с ошибкой, либо хозяин ушёл или выбрал другие серверы. Попросите новое.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>The part of Çardak that reaches the internet has stopped.</source>
      <translation>Часть Çardak, отвечающая за связь через интернет, остановилась.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>Not so fast: that line was not sent.</source>
      <translation>Не так быстро: эта строка не отправлена.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>Your move reached the host too late.</source>
      <translation>Ваш ход дошёл до хозяина слишком поздно.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/friends.py"/>
      <source>The host did not accept that move.</source>
      <translation>Хозяин не принял этот ход.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/album.py"/>
      <source>In full bloom</source>
      <translation>В полном цвету</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/album.py"/>
      <source>Go gin.</source>
      <translation>Соберите джин.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/album.py"/>
      <source>The cat that waited</source>
      <translation>Кот в засаде</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/album.py"/>
      <source>Undercut a knock.</source>
      <translation>Подрежьте постучавшего.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/album.py"/>
      <source>Before the tea cools</source>
      <translation>Пока чай не остыл</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/album.py"/>
      <source>Knock and win within three turns.</source>
      <translation>Постучите и выиграйте не позже третьего хода.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/album.py"/>
      <source>A good squeeze</source>
      <translation>Выжатый лимон</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/album.py"/>
      <source>Win a hand that costs an opponent 50 points or more.</source>
      <translation>Выиграйте раздачу, которая обойдётся сопернику в 50 очков или больше.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/album.py"/>
      <source>Safe harbour</source>
      <translation>Тихая гавань</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/album.py"/>
      <source>Lay off three cards in one hand.</source>
      <translation>Доложите три карты за одну раздачу.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/album.py"/>
      <source>Fewest turns to a winning knock</source>
      <translation>Меньше всего ходов до победного стука</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/album.py"/>
      <source>Most cards laid off</source>
      <translation>Больше всего доложенных карт</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/display.py"/>
      <source>Laid off</source>
      <translation>Долож.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/display.py"/>
      <location filename="../../app/cardak/present/setups.py"/>
      <location filename="../../app/cardak/ui/games/gin/replay.py"/>
      <source>Stock</source>
      <comment>cards</comment>
      <translation>Колода</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/display.py"/>
      <location filename="../../app/cardak/present/tile_display.py"/>
      <source>Discard here</source>
      <translation>Сбросить сюда</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/display.py"/>
      <location filename="../../app/cardak/present/gin/public.py"/>
      <location filename="../../app/cardak/present/setups.py"/>
      <location filename="../../app/cardak/ui/games/gin/replay.py"/>
      <source>Discard pile</source>
      <translation>Сброс</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/display.py"/>
      <source>Knock here</source>
      <translation>Стучать сюда</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/display.py"/>
      <location filename="../../app/cardak/ui/games/gin/replay.py"/>
      <source>Knock area</source>
      <translation>Место стука</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/gin/display.py"/>
      <location filename="../../app/cardak/ui/games/gin/replay.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/score_form.py"/>
      <source>%n cards</source>
      <translation>
        <numerusform>%n карта</numerusform>
        <numerusform>%n карты</numerusform>
        <numerusform>%n карт</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/display.py"/>
      <source>{deadwood} after the best discard</source>
      <translation>{deadwood} после лучшего сброса</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/display.py"/>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <location filename="../../app/cardak/ui/games/gin/setup.py"/>
      <source>To {target} points</source>
      <translation>До {target} очков</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/gin/display.py"/>
      <source>To %n penalty points</source>
      <translation>
        <numerusform>До %n штрафного очка</numerusform>
        <numerusform>До %n штрафных очков</numerusform>
        <numerusform>До %n штрафных очков</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/display.py"/>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <location filename="../../app/cardak/ui/games/gin/setup.py"/>
      <source>One hand</source>
      <translation>Одна раздача</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/display.py"/>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Pool: {amount}</source>
      <translation>Банк: {amount}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/display.py"/>
      <source>Spades: the points are doubled</source>
      <translation>Пики: очки вдвое</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/drops.py"/>
      <location filename="../../app/cardak/present/gin/page.py"/>
      <location filename="../../app/cardak/present/gin/prompts.py"/>
      <location filename="../../app/cardak/ui/games/gin/controls.py"/>
      <location filename="../../app/cardak/ui/games/gin/sheets.py"/>
      <source>Knock</source>
      <translation>Стучать</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Common</source>
      <comment>rules</comment>
      <translation>Основные</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>The end of a hand</source>
      <translation>Конец раздачи</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>Bonuses</source>
      <translation>Бонусы</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>This is for two players only, and has no effect with more.</source>
      <translation>Только для двух игроков: если их больше, правило не действует.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>This has no effect without classic scoring.</source>
      <translation>Без классического счёта это правило не действует.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>This has no effect without Big Gin.</source>
      <translation>Без большого джина это правило не действует.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>This has no effect while the knock limit is always 10.</source>
      <translation>Пока предел для стука всегда 10, это правило не действует.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>This has no effect in Straight Gin.</source>
      <translation>В чистом джине это правило не действует.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>Plain Gin Rummy, classic sheet</source>
      <translation>Простой джин, классический счёт</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>Classic Gin Rummy</source>
      <translation>Классический джин</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>Spades double</source>
      <translation>Пики вдвое</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>Plain Gin Rummy</source>
      <translation>Джин без «Оклахомы»</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>The knock limit is always 10, whatever the first card is.</source>
      <translation>Предел для стука всегда 10, какой бы ни была первая карта.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>Classic scoring</source>
      <translation>Классический счёт</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>The winner of a hand scores the points, and the first to the target wins.</source>
      <translation>Очки получает победитель раздачи; выигрывает первый дошедший до цели.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>First card offered</source>
      <translation>Первая карта на выбор</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>Each player in turn may take the first card or pass.</source>
      <translation>Каждый по очереди может взять первую карту или спасовать.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>If the first card is a spade, the points of that hand are doubled.</source>
      <translation>Если первая карта пиковая, очки раздачи удваиваются.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <source>Big Gin</source>
      <translation>Большой джин</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>If all your cards meld after the draw, go gin with no discard, for its own bonus.</source>
      <translation>Если после взятия сложились все карты, объявляйте джин без сброса — за отдельный бонус.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>Target</source>
      <translation>Цель</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>A game runs to another total than the usual 100 or 150, from 50 to 500.</source>
      <translation>Партия идёт не до обычных 100 или 150, а до другой суммы, от 50 до 500.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Usual</source>
      <comment>length</comment>
      <translation>Обычная</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>A tie undercuts</source>
      <translation>Подрезка при ничьей</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>Equal deadwood wins for the defender.</source>
      <translation>При равном остатке стучавший проигрывает.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>An ace allows a knock</source>
      <translation>Туз разрешает стук</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>An ace as the first card makes the knock limit 1, in place of gin only.</source>
      <translation>Если первая карта — туз, предел для стука равен 1, а не «только джин».</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>Straight Gin</source>
      <translation>Чистый джин</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>Only gin ends a hand, whatever the first card is.</source>
      <translation>Раздачу завершает только джин, какой бы ни была первая карта.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>No new stock</source>
      <translation>Без новой колоды</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>The hand is void when two cards remain in the stock.</source>
      <translation>Когда в колоде остаются две карты, раздача не в счёт.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>Gin bonus</source>
      <translation>Бонус за джин</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>The points that gin adds to each defender's deadwood.</source>
      <translation>Очки, которые джин добавляет к остатку каждого соперника.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>Undercut bonus</source>
      <translation>Бонус за подрезку</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>The points that an undercut costs the knocker on top of the difference.</source>
      <translation>Очки, которые стучавший при подрезке пишет сверх разницы.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>Big Gin bonus</source>
      <translation>Бонус за большой джин</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>The points that Big Gin adds to each defender's deadwood.</source>
      <translation>Очки, которые большой джин добавляет к остатку каждого соперника.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>Bonus for a hand won</source>
      <translation>Бонус за раздачу</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>The points that the final sheet of classic scoring adds for each hand won.</source>
      <translation>Очки, которые при классическом счёте добавляются в конце за каждую выигранную раздачу.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>Bonus for the game</source>
      <translation>Бонус за партию</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/house_rules.py"/>
      <source>The points for winning under classic scoring: double if the loser won no hand.</source>
      <translation>Очки за победу при классическом счёте: вдвое больше, если проигравший не взял ни одной раздачи.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/labels.py"/>
      <source>Hands won</source>
      <translation>Выигранные раздачи</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/labels.py"/>
      <source>Knocks</source>
      <translation>Стуки</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/labels.py"/>
      <source>Gins</source>
      <translation>Джины</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/labels.py"/>
      <source>Undercuts</source>
      <translation>Подрезки</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/labels.py"/>
      <source>A missed gin</source>
      <translation>Упущен джин</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/labels.py"/>
      <source>A missed knock</source>
      <translation>Упущен стук</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/labels.py"/>
      <source>Knocking too early</source>
      <translation>Слишком ранний стук</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/labels.py"/>
      <source>You win</source>
      <comment>odds</comment>
      <translation>Ваша победа</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/labels.py"/>
      <source>You go gin</source>
      <comment>odds</comment>
      <translation>Ваш джин</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/labels.py"/>
      <source>You are undercut</source>
      <comment>odds</comment>
      <translation>Вас подрежут</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/labels.py"/>
      <source>Oklahoma Gin</source>
      <translation>Оклахома</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/labels.py"/>
      <source>2 to 4 players</source>
      <translation>Джин, 2–4 игрока</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/labels.py"/>
      <source>{name} wins</source>
      <comment>odds</comment>
      <translation>Выигрывает {name}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/moments.py"/>
      <source>You knock with deadwood {deadwood}.</source>
      <translation>Вы стучите с остатком {deadwood}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/moments.py"/>
      <source>{name} knocks with deadwood {deadwood}.</source>
      <translation>{name} стучит с остатком {deadwood}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/moments.py"/>
      <source>You lay off the {card}.</source>
      <translation>Вы докладываете {card:acc}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/moments.py"/>
      <source>{name} lays off the {card}.</source>
      <translation>{name} докладывает {card:acc}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/page.py"/>
      <location filename="../../app/cardak/present/pineapple/page.py"/>
      <location filename="../../app/cardak/ui/games/gin/controls.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/controls.py"/>
      <source>By suit</source>
      <translation>По масти</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/page.py"/>
      <location filename="../../app/cardak/present/pineapple/page.py"/>
      <location filename="../../app/cardak/ui/games/gin/controls.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/controls.py"/>
      <source>By rank</source>
      <translation>По рангу</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/page.py"/>
      <location filename="../../app/cardak/ui/games/gin/controls.py"/>
      <source>By melds</source>
      <translation>Собрать</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/page.py"/>
      <location filename="../../app/cardak/ui/games/gin/hand_view.py"/>
      <location filename="../../app/cardak/ui/games/gin/help.py"/>
      <source>Your hand</source>
      <translation>Ваши карты</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/page.py"/>
      <location filename="../../app/cardak/ui/games/gin/controls.py"/>
      <location filename="../../app/cardak/ui/games/gin/seen.py"/>
      <location filename="../../app/cardak/ui/games/gin/table.py"/>
      <source>Seen cards</source>
      <translation>Вышедшие</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/page.py"/>
      <location filename="../../app/cardak/present/pineapple/page.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/table.py"/>
      <source>Next hand</source>
      <translation>Следующая раздача</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/page.py"/>
      <location filename="../../app/cardak/ui/games/gin/seen.py"/>
      <source>Discards so far</source>
      <translation>Что сброшено</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/page.py"/>
      <location filename="../../app/cardak/ui/games/gin/seen.py"/>
      <source>{name} holds</source>
      <translation>{name}: из сброса</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/page.py"/>
      <location filename="../../app/cardak/present/page/rack_table.py"/>
      <location filename="../../app/cardak/ui/views/seen.py"/>
      <source>none yet</source>
      <translation>пока пусто</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/page.py"/>
      <location filename="../../app/cardak/ui/games/gin/seen.py"/>
      <source>A dimmed card has been taken or shuffled into a new stock.</source>
      <translation>Бледные карты забрали или замешали в новую колоду.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/prompts.py"/>
      <location filename="../../app/cardak/present/gin/turns.py"/>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <source>Big Gin!</source>
      <translation>Большой джин!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/prompts.py"/>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <source>Gin!</source>
      <translation>Джин!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/prompts.py"/>
      <source>Draw first: that needs no hint. Ask me again when you have your card.</source>
      <translation>Сначала возьми карту, тут совет не нужен. А потом спроси ещё раз.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/prompts.py"/>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>You have gin. Knock!</source>
      <translation>У тебя джин. Стучи!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/prompts.py"/>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>The hand is over.</source>
      <translation>Раздача окончена.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/prompts.py"/>
      <source>{name} is playing. You may arrange your cards.</source>
      <translation>Ходит {name}. Пока можно разложить карты.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/prompts.py"/>
      <source>Your turn: draw from the stock.</source>
      <comment>cards</comment>
      <translation>Ваш ход: возьмите из колоды.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/prompts.py"/>
      <source>Your turn: take the {card}, or pass.</source>
      <translation>Ваш ход: возьмите {card:acc} или пасуйте.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/prompts.py"/>
      <source>Your turn: draw from the stock, or take the {card}.</source>
      <translation>Ваш ход: тяните из колоды или возьмите {card:acc}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/prompts.py"/>
      <source>Discard the {card}, and your deadwood is {deadwood}.</source>
      <translation>Без {card:gen} остаток — {deadwood}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/prompts.py"/>
      <source>Discard the {card}, and your deadwood is {deadwood}: you may knock.</source>
      <translation>Без {card:gen} остаток — {deadwood}: можно стучать.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/prompts.py"/>
      <source>Click a glowing place to play the card, or an arrow to move it.</source>
      <translation>Щёлкните подсвеченное место, чтобы сыграть, или стрелку, чтобы переложить.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/prompts.py"/>
      <source>You have gin! Knock to win the hand.</source>
      <translation>У вас джин! Стучите, и раздача ваша.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/prompts.py"/>
      <source>You may knock: put a card in the knock area. Or discard and play on.</source>
      <translation>Можно стучать: положите карту на место стука. Или сбросьте и играйте дальше.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/prompts.py"/>
      <source>Discard a card: drag it to the pile, or tap it.</source>
      <translation>Сбросьте карту: перетащите в сброс или коснитесь её.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/prompts.py"/>
      <source>Discard a card: drag it to the pile, or double-click it.</source>
      <translation>Сбросьте карту: перетащите в сброс или щёлкните дважды.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/public.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/views.py"/>
      <location filename="../../app/cardak/ui/views/piles.py"/>
      <source>Stock</source>
      <translation>Колода</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/questions.py"/>
      <source>You knock, and the {card} is your discard. Other melds may take fewer lay-offs.</source>
      <translation>Вы стучите, в сброс идёт {card}. К другим комбинациям могут доложить меньше.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/questions.py"/>
      <source>Which melds will you show?</source>
      <translation>Какие комбинации показать?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/questions.py"/>
      <source>You have Big Gin</source>
      <translation>У вас большой джин</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/questions.py"/>
      <source>All your cards meld, so you need no discard.</source>
      <translation>Все карты сложились, сбрасывать ничего не нужно.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/questions.py"/>
      <source>Knock with the {card}, and all your other cards meld.</source>
      <translation>Стучите, сбросив {card:acc}, и все остальные карты сложатся.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/questions.py"/>
      <source>You have gin</source>
      <translation>У вас джин</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/questions.py"/>
      <source>Knock anyway</source>
      <translation>Всё равно стучать</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/questions.py"/>
      <source>Go gin</source>
      <translation>Объявить джин</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/questions.py"/>
      <source>Prize: {amount}</source>
      <translation>Приз: {amount}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/questions.py"/>
      <source>These are penalty points: the fewest win.</source>
      <translation>Это штрафные очки: побеждает тот, у кого их меньше.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/gin/questions.py"/>
      <source>%n hands won</source>
      <translation>
        <numerusform>%n выигранная раздача</numerusform>
        <numerusform>%n выигранные раздачи</numerusform>
        <numerusform>%n выигранных раздач</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/gin/questions.py"/>
      <source>%n points</source>
      <translation>
        <numerusform>%n очко</numerusform>
        <numerusform>%n очка</numerusform>
        <numerusform>%n очков</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/questions.py"/>
      <source>+{points} for hands won</source>
      <translation>+{points} за раздачи</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/questions.py"/>
      <source>+{points} for the game</source>
      <translation>+{points} за партию</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/turns.py"/>
      <source>{name} draws from the stock.</source>
      <comment>cards</comment>
      <translation>{name} берёт из колоды.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/turns.py"/>
      <source>{name} takes the {card}.</source>
      <translation>{name} берёт {card:acc}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/turns.py"/>
      <source>{name} discards the {card}.</source>
      <translation>{name} сбрасывает {card:acc}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/turns.py"/>
      <source>{name} knocks.</source>
      <translation>{name} стучит.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/turns.py"/>
      <source>You draw from the stock.</source>
      <comment>cards</comment>
      <translation>Вы берёте из колоды.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/turns.py"/>
      <source>You knock.</source>
      <translation>Вы стучите.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/turns.py"/>
      <source>draw from the stock</source>
      <comment>cards</comment>
      <translation>взять из колоды</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/turns.py"/>
      <source>knock, discarding {piece}</source>
      <translation>стук, сбросив {piece:acc}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Set</source>
      <comment>cards</comment>
      <translation>Сет</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Run</source>
      <comment>cards</comment>
      <translation>Ряд</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Knock at {limit}</source>
      <translation>Стук до {limit}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Gin only</source>
      <translation>Только джин</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Deadwood {deadwood} · knock at {limit}</source>
      <translation>Остаток {deadwood} · стук до {limit}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Deadwood {deadwood} · Gin only</source>
      <translation>Остаток {deadwood} · только джин</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Discards the {card}.</source>
      <translation>Сбрасывает {card:acc}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Knocks.</source>
      <translation>Стучит.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Takes the {card}.</source>
      <translation>Берёт {card:acc}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Passes.</source>
      <translation>Пасует.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Draws from the stock.</source>
      <translation>Берёт из колоды.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>It is not your turn yet.</source>
      <translation>Сейчас не ваш ход.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Draw or take a card first.</source>
      <translation>Сначала возьмите карту из колоды или сброса.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>You have your card for this turn. Now discard or knock.</source>
      <translation>Карту вы уже взяли. Теперь сбросьте или стучите.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>The first card is on offer: take it or pass.</source>
      <translation>Вам предложена первая карта: берите или пасуйте.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Everyone has passed this card, so draw from the stock.</source>
      <translation>От этой карты все отказались, берите из колоды.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Only the first card of a hand can be passed, and only once.</source>
      <translation>Пасовать можно только на первую карту и только раз.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>The {card} is not in your hand.</source>
      <translation>У вас нет {card:gen}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>The {card} was just taken, so it cannot go back in this turn.</source>
      <translation>Вы только что взяли {card:acc}, сразу вернуть эту карту нельзя.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Those cards are neither a set nor a run.</source>
      <translation>Это не сет и не ряд.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>The {card} can serve in one meld only.</source>
      <translation>{card:Nom} может быть только в одной комбинации.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>That knock misses by {miss}: your deadwood would be {deadwood}, and the limit is {limit}.</source>
      <translation>Для стука перебор на {miss}: остаток будет {deadwood}, а предел — {limit}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>This hand is gin only, and that knock misses by {miss}.</source>
      <translation>В этой раздаче только джин, а у вас перебор на {miss}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Big Gin needs every card in a meld, and you miss by {miss}.</source>
      <translation>Для большого джина должны сложиться все карты, а остаток — {miss}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>That move needs a house rule which is off in this game.</source>
      <translation>Для этого хода нужно домашнее правило, а оно выключено.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Draw from the stock: everyone has passed the first card.</source>
      <translation>Бери из колоды: от первой карты все отказались.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Draw from the stock. The {card} does too little for you.</source>
      <translation>Бери из колоды: {card} мало что тебе даст.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Pass. The {card} does too little for you.</source>
      <translation>Пасуй: {card} мало что тебе даст.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Take the {card}. Then you can knock with deadwood {deadwood}.</source>
      <translation>Бери {card:acc}: сможешь стучать с остатком {deadwood}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Take the {card}: it goes into a meld.</source>
      <translation>Бери {card:acc}: эта карта ложится в комбинацию.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Take the {card}. It makes no meld yet, but beats a blind draw.</source>
      <translation>Бери {card:acc}. Комбинации пока нет, но это лучше, чем вслепую.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Knock now. Your deadwood is {deadwood}, and the limit is {limit}.</source>
      <translation>Стучи сейчас. Остаток у тебя {deadwood}, а предел — {limit}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Discard the {card}. You could knock with deadwood {deadwood}, but waiting promises more.</source>
      <translation>Сбрось {card:acc}. Стучать с остатком {deadwood} можно, но выгоднее подождать.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Discard the {card}. It counts {points}, and no loose card counts more.</source>
      <translation>Сбрось {card:acc}: это {points} в остатке, и дороже свободных карт у тебя нет.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Discard the {card}: the next player is less likely to want it.</source>
      <translation>Сбрось {card:acc}: следующему игроку эта карта вряд ли нужна.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Discard the {card}: played on many times, the hand went best without it.</source>
      <translation>Сбрось {card:acc}: я много раз доиграл раздачу, и так вышло лучше всего.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Discard the {card}: then %n unseen cards would let you knock. Discarding the {other} leaves {fewer}.</source>
      <translation>
        <numerusform>Сбрось {card:acc}: тогда постучать поможет %n живая карта. Без {other:gen} — только {fewer}.</numerusform>
        <numerusform>Сбрось {card:acc}: тогда постучать помогут %n живые карты. Без {other:gen} — только {fewer}.</numerusform>
        <numerusform>Сбрось {card:acc}: тогда постучать помогут %n живых карт. Без {other:gen} — только {fewer}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Discard the {card}: then %n unseen cards would go into your melds. Discarding the {other} leaves {fewer}.</source>
      <translation>
        <numerusform>Сбрось {card:acc}: тогда в комбинации войдёт %n живая карта. Без {other:gen} — только {fewer}.</numerusform>
        <numerusform>Сбрось {card:acc}: тогда в комбинации войдут %n живые карты. Без {other:gen} — только {fewer}.</numerusform>
        <numerusform>Сбрось {card:acc}: тогда в комбинации войдут %n живых карт. Без {other:gen} — только {fewer}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>A void hand</source>
      <translation>Раздача не в счёт</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>The knock wins</source>
      <translation>Стук удался</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>Undercut!</source>
      <translation>Подрезка!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Nothing can be laid off after gin.</source>
      <translation>После джина докладывать нельзя.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>No defender could undercut.</source>
      <translation>Подрезать никто не смог.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>The knocker pays for a knock that failed.</source>
      <translation>За неудачный стук приходится платить.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>You win the hand.</source>
      <translation>Раздача за вами.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>{name} wins the hand.</source>
      <translation>Раздачу выигрывает {name}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <location filename="../../app/cardak/ui/screens/daily/results.py"/>
      <source>Penalty points</source>
      <translation>Штрафные очки</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>penalty {total}</source>
      <translation>штраф {total}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Only two cards remain in the stock, so nothing is written.</source>
      <translation>В колоде всего две карты, поэтому ничего не пишем.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>The third new stock has run out, so nothing is written.</source>
      <translation>Кончилась и третья новая колода, поэтому ничего не пишем.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>The hand has gone on too long, so nothing is written.</source>
      <translation>Раздача слишком затянулась, поэтому ничего не пишем.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>void hand</source>
      <translation>не в счёт</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <location filename="../../app/cardak/ui/games/gin/replay.py"/>
      <source>Deadwood {deadwood}</source>
      <translation>Остаток {deadwood}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Undercuts with deadwood {deadwood}.</source>
      <translation>Подрезка с остатком {deadwood}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Knocks with deadwood {deadwood}.</source>
      <translation>Стук с остатком {deadwood}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Deadwood {own} − the winner's {least} = {sum}</source>
      <translation>Остаток {own} − {least} у победителя = {sum}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Deadwood {own} + {bonus} for gin = {sum}</source>
      <translation>Остаток {own} + {bonus} за джин = {sum}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>Deadwood {own} − the winner's {least} + {bonus} for the undercut = {sum}</source>
      <translation>Остаток {own} − {least} у победителя + {bonus} за подрезку = {sum}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/gin/words.py"/>
      <source>{sum}, doubled for spades: {total}</source>
      <translation>{sum}, вдвое за пики: {total}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/grades.py"/>
      <source>Good</source>
      <comment>grade</comment>
      <translation>Хорошо</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/grades.py"/>
      <source>Inaccuracy</source>
      <translation>Неточность</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/grades.py"/>
      <source>Mistake</source>
      <translation>Ошибка</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/grades.py"/>
      <source>Blunder</source>
      <translation>Грубая ошибка</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/grades.py"/>
      <source>Taking, where the stock was better</source>
      <translation>Сброс вместо колоды</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/grades.py"/>
      <source>Leaving a useful discard</source>
      <translation>Не взят полезный сброс</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/grades.py"/>
      <source>Giving up good draws</source>
      <translation>Потеря хороших шансов</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/grades.py"/>
      <source>Holding on to points</source>
      <translation>Лишние очки на руке</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/grades.py"/>
      <source>Feeding the next player</source>
      <translation>Подарок следующему игроку</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/grades.py"/>
      <source>The wrong discard</source>
      <translation>Неудачный сброс</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/house_rules.py"/>
      <location filename="../../app/cardak/ui/forms/rules/sharing.py"/>
      <source>Default rules</source>
      <translation>Обычные правила</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/house_rules.py"/>
      <source>{count} more</source>
      <translation>и ещё {count}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/house_rules.py"/>
      <source>Everything else is played by the default rules.</source>
      <translation>Всё остальное — по обычным правилам.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/house_rules.py"/>
      <source>This table plays by the default rules.</source>
      <translation>За этим столом играют по обычным правилам.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/internet.py"/>
      <source>The game goes through the servers that you have chosen ({names}).</source>
      <translation>Игра идёт через выбранные вами серверы ({names}).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/internet.py"/>
      <source>The game goes through your chosen server and a public one of the Magic Wormhole project ({names}).</source>
      <translation>Игра идёт через выбранный вами сервер и общедоступный сервер проекта Magic Wormhole ({names}).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/internet.py"/>
      <source>The game goes through the public servers of the Magic Wormhole project ({names}).</source>
      <translation>Игра идёт через общедоступные серверы проекта Magic Wormhole ({names}).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/internet.py"/>
      <source>It is encrypted from end to end: they see your IP address, but no name, move or chat.</source>
      <translation>Шифрование сквозное: им виден ваш IP-адрес, но не имена, ходы и чат.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/internet.py"/>
      <source>“{text}” does not name a server. It should look like {example}.</source>
      <translation>«{text}» — не адрес сервера. Он выглядит так: {example}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/keepsakes.py"/>
      <source>A new cloth: {name}</source>
      <translation>Новое сукно: {name}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/keepsakes.py"/>
      <source>A new tile set: {name}</source>
      <translation>Новые фишки: {name}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/keepsakes.py"/>
      <source>A new view: {name}</source>
      <translation>Новый вид: {name}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/keepsakes.py"/>
      <source>Green</source>
      <comment>cloth</comment>
      <translation>Зелёное</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/keepsakes.py"/>
      <source>Blue</source>
      <comment>cloth</comment>
      <translation>Синее</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/keepsakes.py"/>
      <source>Wine</source>
      <comment>cloth</comment>
      <translation>Бордо</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/keepsakes.py"/>
      <source>Slate</source>
      <comment>cloth</comment>
      <translation>Графит</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/keepsakes.py"/>
      <source>Vineyard</source>
      <translation>Виноградник</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/keepsakes.py"/>
      <source>Kilim</source>
      <translation>Килим</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/keepsakes.py"/>
      <source>İznik</source>
      <translation>Изник</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/keepsakes.py"/>
      <source>Night sky</source>
      <translation>Ночное небо</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/keepsakes.py"/>
      <source>Ivory</source>
      <translation>Слоновая кость</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/keepsakes.py"/>
      <source>Boxwood</source>
      <translation>Самшит</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/keepsakes.py"/>
      <source>Porcelain</source>
      <translation>Фарфор</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/keepsakes.py"/>
      <source>Mother-of-pearl</source>
      <translation>Перламутр</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/keepsakes.py"/>
      <source>Dusk</source>
      <translation>Сумерки</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/keepsakes.py"/>
      <source>Clear morning</source>
      <translation>Ясное утро</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/keepsakes.py"/>
      <source>Harvest moon</source>
      <translation>Янтарная луна</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/keepsakes.py"/>
      <source>Shooting stars</source>
      <translation>Звездопад</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/labels.py"/>
      <location filename="../../app/cardak/present/progress.py"/>
      <source>Deal {number}</source>
      <translation>Раздача {number}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/labels.py"/>
      <source>Time ran out, so your last turn was played for you.</source>
      <translation>Время вышло, и последний ход сделан за вас.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/labels.py"/>
      <source>{name} finishes</source>
      <comment>odds</comment>
      <translation>{name} выходит</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>Easy division</source>
      <translation>Лёгкий дивизион</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>Medium division</source>
      <translation>Средний дивизион</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>Hard division</source>
      <translation>Сложный дивизион</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>Master division</source>
      <translation>Дивизион мастеров</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>Five short evenings a season, and four divisions to climb.</source>
      <translation>Пять коротких вечеров за сезон и четыре дивизиона.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/league.py"/>
      <source>{place} after %n evenings</source>
      <translation>
        <numerusform>{place} после %n вечера</numerusform>
        <numerusform>{place} после %n вечеров</numerusform>
        <numerusform>{place} после %n вечеров</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>The last evening</source>
      <translation>Последний вечер</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <location filename="../../app/cardak/ui/screens/campaign/evenings.py"/>
      <source>Evening {number} of {count}</source>
      <translation>Вечер {number} из {count}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/league.py"/>
      <source>%n league points</source>
      <translation>
        <numerusform>%n очко лиги</numerusform>
        <numerusform>%n очка лиги</numerusform>
        <numerusform>%n очков лиги</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>Champion of the village!</source>
      <translation>Чемпион деревни!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>Promoted!</source>
      <translation>Повышение!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>Down one division</source>
      <translation>Дивизионом ниже</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>You stay in this division</source>
      <translation>Вы остаётесь в дивизионе</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>On equal points, whoever did better more recently is ahead.</source>
      <translation>При равенстве очков выше тот, кто лучше сыграл последние вечера.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>As it stands, you go up.</source>
      <translation>Пока вы идёте на повышение.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>As it stands, you go down.</source>
      <translation>Пока вы в зоне вылета.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>As it stands, the title is yours.</source>
      <translation>Пока титул ваш.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>You are level with the place that counts.</source>
      <translation>По очкам вы вровень с нужным местом.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/league.py"/>
      <source>You are %n points from promotion.</source>
      <translation>
        <numerusform>До повышения %n очко.</numerusform>
        <numerusform>До повышения %n очка.</numerusform>
        <numerusform>До повышения %n очков.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/league.py"/>
      <source>You are %n points behind the leader.</source>
      <translation>
        <numerusform>До лидера %n очко.</numerusform>
        <numerusform>До лидера %n очка.</numerusform>
        <numerusform>До лидера %n очков.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>The first of the seven is champion of the village.</source>
      <translation>Лучший из семи станет чемпионом деревни.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>The first two of the seven go up a division.</source>
      <translation>Двое лучших из семи идут на повышение.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>Your rating is above this division, so the first three go up.</source>
      <translation>Ваш рейтинг выше этого дивизиона, поэтому на повышение идут трое лучших.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>Your rating matches this division, so only the winner goes up.</source>
      <translation>Ваш рейтинг соответствует этому дивизиону, поэтому на повышение идёт только победитель.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>Your rating is below this division, so only the winner goes up.</source>
      <translation>Ваш рейтинг ниже этого дивизиона, поэтому на повышение идёт только победитель.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>You won {amount} in your last game.</source>
      <translation>В последней игре вы выиграли {amount}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>You lost {amount} in your last game.</source>
      <translation>В последней игре вы проиграли {amount}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>That emptied the purse, so the house has refilled it for the lowest table.</source>
      <translation>Кошелёк опустел, и его пополнили на игру за самым дешёвым столом.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/league.py"/>
      <source>Your last game for kush came out even.</source>
      <translation>В последней игре вы остались при своих.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/lineup.py"/>
      <location filename="../../app/cardak/ui/forms/lineup.py"/>
      <source>Anyone</source>
      <translation>Кто угодно</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/lineup.py"/>
      <source>Whoever drops in this evening.</source>
      <translation>Кто заглянет сегодня вечером.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/lineup.py"/>
      <source>Opponent {number}</source>
      <translation>Соперник {number}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/lineup.py"/>
      <location filename="../../app/cardak/ui/games/common/setup.py"/>
      <source>Opponent</source>
      <translation>Соперник</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/lineup.py"/>
      <source>Partner</source>
      <translation>Напарник</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/moments.py"/>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>{name} finishes</source>
      <translation>{name} выходит</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/moments.py"/>
      <source>From the hand, with the okey!</source>
      <translation>С руки, да ещё океем!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/moments.py"/>
      <source>From the hand!</source>
      <translation>С руки!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/moments.py"/>
      <source>With the okey!</source>
      <translation>Выход океем!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/moments.py"/>
      <source>Victory!</source>
      <translation>Победа!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/moments.py"/>
      <source>Your new rank</source>
      <translation>Ваше новое звание</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/album.py"/>
      <source>The key to the table</source>
      <translation>Ключ от стола</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/album.py"/>
      <source>The blue bead</source>
      <translation>Синий оберег</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/album.py"/>
      <source>A hidden pearl</source>
      <translation>Скрытая жемчужина</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/album.py"/>
      <source>Finish from the hand.</source>
      <translation>Выйдите с руки.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/album.py"/>
      <source>Cherry earrings</source>
      <translation>Серёжки из вишен</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/album.py"/>
      <source>A full jar</source>
      <translation>Полная банка</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/album.py"/>
      <source>Open with 150 points or more.</source>
      <translation>Выложитесь на 150 очков или больше.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/album.py"/>
      <source>To the gram</source>
      <translation>Как в аптеке</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/album.py"/>
      <source>Open with exactly 101 points.</source>
      <translation>Выложитесь ровно на 101 очко.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/album.py"/>
      <source>A thousand seeds</source>
      <translation>Тысяча зёрен</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/album.py"/>
      <source>Finish with two doublings at once.</source>
      <translation>Выйдите сразу с двумя удвоениями.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/album.py"/>
      <source>Highest opening</source>
      <translation>Самая крупная выкладка</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/album.py"/>
      <source>Most pairs in an opening</source>
      <translation>Больше всего пар в выкладке</translation>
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
        <numerusform>%n фишка</numerusform>
        <numerusform>%n фишки</numerusform>
        <numerusform>%n фишек</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/display.py"/>
      <source>Take at a risk</source>
      <translation>Взять, рискуя</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/drops.py"/>
      <source>To lay a meld, drag it here by the mark beneath it.</source>
      <translation>Чтобы выложить комбинацию, перетащите её сюда за метку под ней.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/drops.py"/>
      <location filename="../../app/cardak/present/okey/questions.py"/>
      <source>Swap for the okey</source>
      <translation>Обменять на окей</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/drops.py"/>
      <source>Add as the {tile}</source>
      <translation>Доложить как {tile:acc}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/drops.py"/>
      <source>Lay this meld</source>
      <translation>Выложить комбинацию</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/drops.py"/>
      <source>Open with the melds on your rack</source>
      <translation>Выложиться как на подставке</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Opening</source>
      <comment>rules</comment>
      <translation>Выкладка</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <location filename="../../app/cardak/present/setups.py"/>
      <location filename="../../app/cardak/ui/games/okey/replay.py"/>
      <location filename="../../app/cardak/ui/games/okey/views.py"/>
      <source>Melds on the table</source>
      <translation>Комбинации на столе</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>The end of a deal</source>
      <translation>Конец раздачи</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>This has no effect while swaps are off.</source>
      <translation>Пока обмен запрещён, это правило не действует.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Coffee-house 101</source>
      <translation>101 как в кофейне</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Rising threshold</source>
      <translation>Растущий порог</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Rising threshold with partners</source>
      <translation>Растущий порог, двое на двое</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Opposite seats add their scores. Each opens alone, and the finisher's partner writes only their discard penalties.</source>
      <translation>Очки сидящих напротив складываются. Каждый выкладывается сам, а напарник вышедшего пишет только свои штрафы за сброс.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>An opening must beat the deal's highest by one point, or by one pair. With partners, only the opponents' openings count.</source>
      <translation>Выкладка должна превзойти лучшую в раздаче на очко или на пару. В игре двое на двое считаются только выкладки соперников.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Add on the opening turn</source>
      <translation>Докладывать сразу</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>You may add and swap in the very turn in which you open.</source>
      <translation>Докладывать и обменивать можно уже в тот ход, когда вы выложились.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Pairs for all</source>
      <translation>Пары для всех</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Once someone has opened with pairs, every opened player may lay pairs.</source>
      <translation>Когда кто-то выложился парами, выкладывать пары могут все выложившиеся.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Group swap needs both colours</source>
      <translation>Обмен в группе: нужны оба цвета</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>An okey leaves a group only when the group is then complete with four colours.</source>
      <translation>Окей уходит из группы, только если в ней после этого все четыре цвета.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Show the indicator</source>
      <translation>Показ указателя</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Showing the indicator's twin on your first turn takes 101 off your score.</source>
      <translation>Покажите двойника указателя на первом ходу, и с вашего счёта спишут 101.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/setup.py"/>
      <location filename="../../app/cardak/ui/games/gin/setup.py"/>
      <location filename="../../app/cardak/ui/games/okey/setup.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/setup.py"/>
      <source>Length</source>
      <translation>Длина партии</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>A game has another number of deals than the usual 1, 3, 5 or 11.</source>
      <translation>В партии не обычные 1, 3, 5 или 11 раздач, а другое их число.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Threshold</source>
      <translation>Порог</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>The sum that an opening with runs and groups needs. Penalties stay as they are.</source>
      <translation>Сумма, нужная для выкладки рядами и группами. Штрафы не меняются.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Finish below the threshold</source>
      <translation>Выход ниже порога</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Who lays 21 tiles at once in runs and groups finishes, whatever their sum.</source>
      <translation>Кто разом выложит 21 фишку рядами и группами, выходит при любой их сумме.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Take to open with pairs</source>
      <translation>Взятие для выкладки парами</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>A discard may also be taken to open with pairs. A feeding penalty is then twenty times its number.</source>
      <translation>Сброс можно взять и для выкладки парами. Штраф за подачу тогда — число фишки, умноженное на двадцать.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Penalty for an unused take</source>
      <translation>Штраф за напрасное взятие</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Any discard may be taken, but returning it unused costs 101.</source>
      <translation>Можно взять любой сброс, но вернуть его неиспользованным стоит 101.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Feeding penalty</source>
      <translation>Штраф за подачу</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>If your discard is taken for an opening, you write ten times its number.</source>
      <translation>Если с вашим сбросом выложились, вы пишете его число, умноженное на десять.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Free</source>
      <comment>swaps</comment>
      <translation>Свободный</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Use at once</source>
      <translation>Сразу в дело</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Off</source>
      <comment>swaps</comment>
      <translation>Запрещён</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>An okey that you swap off the table may stay on your rack.</source>
      <translation>Окей, выменянный со стола, можно оставить на подставке.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>An okey that you swap off the table must go back on it in that turn.</source>
      <translation>Окей, выменянный со стола, нужно выложить в тот же ход.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>An okey on the table stays there: nobody may swap a tile for it.</source>
      <translation>Окей остаётся на столе: выменять его нельзя.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>A 1 may follow the 13 at the end of a run, and counts 14 there.</source>
      <translation>В конце ряда после 13 может стоять 1, и там она считается за 14.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Swaps</source>
      <translation>Обмен окея</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>An okey on the table is swapped freely, only to be used at once, or never.</source>
      <translation>Окей со стола выменивают свободно, только чтобы сразу выложить, или никогда.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Two tiles a side</source>
      <translation>Две фишки с края</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>At most two tiles are added to one end of a run in a turn.</source>
      <translation>За ход к одному краю ряда докладывают не больше двух фишек.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Pairs cannot add</source>
      <translation>С парами не докладывают</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Who opened with pairs may not add to runs and groups.</source>
      <translation>Кто выложился парами, не докладывает к рядам и группам.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Empty stock voids the deal</source>
      <translation>Пустая колода отменяет раздачу</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>When the stock runs out, nothing is written and the tiles are dealt again.</source>
      <translation>Когда колода кончается, ничего не пишут и раздают заново.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Any one-turn finish doubles</source>
      <translation>Любой выход за один ход удваивает</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Opening and finishing in one turn doubles the scores, even if others have opened.</source>
      <translation>Выкладка и выход за один ход удваивают очки, даже если другие уже выложились.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>A held okey is a flat 101</source>
      <translation>Окей на руках — ровно 101</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>An okey left with an opened player adds 101, which is never doubled.</source>
      <translation>Окей, оставшийся у выложившегося игрока, добавляет 101, и эти очки не удваиваются.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Not opening is capped</source>
      <translation>Предел штрафа без выкладки</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/house_rules.py"/>
      <source>Who did not open writes 404 at most, before discard penalties.</source>
      <translation>Кто не выложился, пишет не больше 404, не считая штрафов за сброс.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/labels.py"/>
      <source>Deals opened</source>
      <translation>Раздачи с выкладкой</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/labels.py"/>
      <source>Opened with pairs</source>
      <translation>Выкладки парами</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/labels.py"/>
      <source>Penalised discards</source>
      <translation>Штрафные сбросы</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/labels.py"/>
      <source>A discard that cost 101</source>
      <translation>Сброс со штрафом 101</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/labels.py"/>
      <source>Not showing the indicator's twin</source>
      <translation>Не показан двойник указателя</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/labels.py"/>
      <source>A missed finish</source>
      <translation>Упущен выход</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/labels.py"/>
      <source>A missed opening</source>
      <translation>Упущена выкладка</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/labels.py"/>
      <source>Opening too early</source>
      <translation>Слишком ранняя выкладка</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/labels.py"/>
      <source>Poor use of an okey</source>
      <translation>Неудачная игра океем</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/labels.py"/>
      <source>Laying the wrong tiles</source>
      <translation>Выложены не те фишки</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/labels.py"/>
      <source>You open</source>
      <comment>odds</comment>
      <translation>Ваша выкладка</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/labels.py"/>
      <source>101 Okey</source>
      <translation>Окей 101</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/labels.py"/>
      <source>4 players</source>
      <translation>4 игрока</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/moments.py"/>
      <source>With %n pairs</source>
      <translation>
        <numerusform>С %n парой</numerusform>
        <numerusform>С %n парами</numerusform>
        <numerusform>С %n парами</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/moments.py"/>
      <source>With %n points</source>
      <translation>
        <numerusform>На %n очко</numerusform>
        <numerusform>На %n очка</numerusform>
        <numerusform>На %n очков</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/moments.py"/>
      <source>You open!</source>
      <translation>Вы выложились!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/moments.py"/>
      <source>{name} writes {points}.</source>
      <translation>{name} записывает {points}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/moments.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>A void deal</source>
      <translation>Раздача не в счёт</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/moments.py"/>
      <source>The stock has run out, so nothing is written.</source>
      <translation>Колода кончилась, поэтому ничего не записывается.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/moments.py"/>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>All four opened with pairs, so nothing is written.</source>
      <translation>Все четверо выложились парами, поэтому ничего не пишем.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/moments.py"/>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Nobody finished. Everyone writes what is left.</source>
      <translation>Никто не вышел. Каждый пишет, что осталось.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/moments.py"/>
      <source>Your team writes {ours}, the other {theirs}.</source>
      <translation>Ваша команда пишет {ours}, другая — {theirs}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/page.py"/>
      <source>%n points in hand</source>
      <translation>
        <numerusform>На руках %n очко</numerusform>
        <numerusform>На руках %n очка</numerusform>
        <numerusform>На руках %n очков</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/page.py"/>
      <location filename="../../app/cardak/ui/games/okey/actions.py"/>
      <location filename="../../app/cardak/ui/games/okey/pointing.py"/>
      <source>That discard is penalised</source>
      <translation>За этот сброс будет штраф</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/page.py"/>
      <location filename="../../app/cardak/ui/games/okey/controls.py"/>
      <source>Add all</source>
      <translation>Доложить всё</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/page.py"/>
      <location filename="../../app/cardak/ui/games/okey/controls.py"/>
      <source>Undo</source>
      <translation>Отменить</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/page.py"/>
      <location filename="../../app/cardak/ui/games/okey/actions.py"/>
      <source>You have no new meld to lay.</source>
      <translation>Новых комбинаций у вас нет.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Draw first: that needs no hint. Ask me again when you have your tile.</source>
      <translation>Сначала возьми фишку, тут совет не нужен. А потом спроси ещё раз.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Lay the marked melds</source>
      <translation>Выложить отмеченное</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Open with the marked melds</source>
      <translation>Выложиться по подсказке</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <location filename="../../app/cardak/present/okey/questions.py"/>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>%n pairs</source>
      <translation>
        <numerusform>%n пара</numerusform>
        <numerusform>%n пары</numerusform>
        <numerusform>%n пар</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Lay   {total}</source>
      <translation>Выложить   {total}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Lay</source>
      <translation>Выложить</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Open   {total}</source>
      <translation>Выложиться   {total}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>You hold the indicator's twin: show it in this turn for −101.</source>
      <translation>У вас двойник указателя: покажите его в этот ход и получите −101.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Draw, or take the {tile}. A take that you cannot use costs 101.</source>
      <translation>Тяните из колоды или возьмите {tile:acc}. Не пригодится — штраф 101.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Your turn: draw from the stock.</source>
      <translation>Ваш ход: возьмите из колоды.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>You can finish in this turn!</source>
      <translation>Можно выйти уже в этот ход!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Put the {tile} on the table, or return it.</source>
      <translation>Выложите {tile:acc} или верните фишку.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Put the okey on the table, or undo the swap.</source>
      <translation>Выложите окей на стол или отмените обмен.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>You can open! Then discard a tile.</source>
      <translation>Можно выложиться! Потом сбросьте фишку.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Lay or add what you like, then discard a tile.</source>
      <translation>Выложите или доложите что хотите и сбросьте фишку.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>The stock is empty: after your discard the deal is void.</source>
      <translation>Колода пуста: после вашего сброса раздача не засчитается.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>The stock is empty: your discard ends the deal.</source>
      <translation>Колода пуста: ваш сброс завершит раздачу.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Open and finish</source>
      <translation>Выложиться и выйти</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Return (+101)</source>
      <translation>Вернуть (+101)</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/prompts.py"/>
      <source>Return</source>
      <translation>Вернуть</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/questions.py"/>
      <source>What will you lay?</source>
      <translation>Что выложить?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/questions.py"/>
      <source>How will you open?</source>
      <translation>Как выложиться?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/questions.py"/>
      <source>You could do better by adding or swapping first.</source>
      <translation>Выгоднее сначала доложить фишки или забрать окей.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/questions.py"/>
      <source>Best melds · {total}</source>
      <translation>Лучший набор · {total}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/questions.py"/>
      <source>As on my rack · {total}</source>
      <translation>Как на подставке · {total}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/questions.py"/>
      <source>The pairs on my rack</source>
      <translation>Пары с подставки</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/questions.py"/>
      <source>Leaves {points} in your hand.</source>
      <translation>На руках останется {points}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/questions.py"/>
      <source>With pairs that counts double, and you can never take a discard.</source>
      <translation>С парами это считается вдвое, и брать из сброса уже нельзя.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/questions.py"/>
      <source>Discarding an okey costs 101.</source>
      <translation>Сброс окея стоит 101.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/questions.py"/>
      <source>The {tile} fits a meld on the table, so discarding it costs 101.</source>
      <translation>{tile:Nom} подходит к комбинации на столе, поэтому такой сброс стоит 101.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/questions.py"/>
      <source>Add it</source>
      <translation>Доложить</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/questions.py"/>
      <source>Discard anyway (+101)</source>
      <translation>Сбросить (+101)</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>stay closed</source>
      <translation>не выкладываться</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>add %n tiles</source>
      <translation>
        <numerusform>доложить %n фишку</numerusform>
        <numerusform>доложить %n фишки</numerusform>
        <numerusform>доложить %n фишек</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>You lay %n melds.</source>
      <translation>
        <numerusform>Вы выкладываете %n комбинацию.</numerusform>
        <numerusform>Вы выкладываете %n комбинации.</numerusform>
        <numerusform>Вы выкладываете %n комбинаций.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>You open with pairs.</source>
      <translation>Вы выкладываетесь парами.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>You open with {total}.</source>
      <translation>Вы выкладываетесь на {total}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>You add the {piece}.</source>
      <translation>Вы докладываете {piece:acc}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>You swap the {piece} for an okey.</source>
      <translation>Вы меняете {piece:acc} на окей.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>You take a move back.</source>
      <translation>Вы отменяете ход.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>return it</source>
      <translation>вернуть</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>lay %n tiles</source>
      <translation>
        <numerusform>выложить %n фишку</numerusform>
        <numerusform>выложить %n фишки</numerusform>
        <numerusform>выложить %n фишек</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>open with %n pairs</source>
      <translation>
        <numerusform>выложиться %n парой</numerusform>
        <numerusform>выложиться %n парами</numerusform>
        <numerusform>выложиться %n парами</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>open with {total}</source>
      <translation>выложиться на {total}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>add {piece}</source>
      <translation>доложить {piece:acc}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>swap {piece}</source>
      <translation>обменять {piece:acc}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/turns.py"/>
      <source>take it back</source>
      <translation>вернуть</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/warnings.py"/>
      <source>{name} is down to %n tiles.</source>
      <translation>
        <numerusform>{name} держит всего %n фишку.</numerusform>
        <numerusform>{name} держит всего %n фишки.</numerusform>
        <numerusform>{name} держит всего %n фишек.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>{name} has opened</source>
      <translation>{name}: выкладка есть</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>You have opened</source>
      <translation>Вы выложились</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>{name} has not opened yet</source>
      <translation>{name}: пока без выкладки</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Not opened</source>
      <translation>Без выкладки</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Open here with {total} in runs and groups, or with %n pairs</source>
      <translation>
        <numerusform>Выложитесь здесь: {total} в рядах и группах или %n пара</numerusform>
        <numerusform>Выложитесь здесь: {total} в рядах и группах или %n пары</numerusform>
        <numerusform>Выложитесь здесь: {total} в рядах и группах или %n пар</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>{name} shows the indicator's twin, for −101.</source>
      <translation>{name} показывает двойника указателя: −101.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>{name} returns the tile, and writes 101.</source>
      <translation>{name} возвращает фишку и пишет 101.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>{name} opens with pairs.</source>
      <translation>{name} выкладывается парами.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>{name} opens with {total}.</source>
      <translation>{name} выкладывается на {total}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Feeding costs {points}.</source>
      <translation>Подача стоит {points}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>{name} lays %n melds.</source>
      <translation>
        <numerusform>{name} выкладывает %n комбинацию.</numerusform>
        <numerusform>{name} выкладывает %n комбинации.</numerusform>
        <numerusform>{name} выкладывает %n комбинаций.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>{name} adds the {tile}.</source>
      <translation>{name} докладывает {tile:acc}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>{name} swaps the {tile} for an okey.</source>
      <translation>{name} меняет {tile:acc} на окей.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>{name} takes a move back.</source>
      <translation>{name} отменяет ход.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Opening needs %n pairs, and you have {total}.</source>
      <translation>
        <numerusform>Чтобы выложиться, нужна %n пара, а у вас {total}.</numerusform>
        <numerusform>Чтобы выложиться, нужны %n пары, а у вас {total}.</numerusform>
        <numerusform>Чтобы выложиться, нужно %n пар, а у вас {total}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>After returning a tile you draw from the stock.</source>
      <translation>После возврата фишки берут из колоды.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>After opening with pairs you cannot take discards.</source>
      <translation>После выкладки парами брать из сброса нельзя.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>You may take the {tile} only to open with it, and your melds would not reach {needed}.</source>
      <translation>{tile:Acc} можно взять только затем, чтобы выложиться, а {needed} у вас не наберётся.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>You may take the {tile} only to open with it, and you would have neither {needed} nor enough pairs.</source>
      <translation>{tile:Acc} берут, чтобы выложиться, а у вас нет ни {needed}, ни нужных пар.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>You could not put the {tile} on the table in this turn.</source>
      <translation>{tile:Acc} в этот ход выложить не получится.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>First put the {tile} on the table, or return it.</source>
      <translation>Сначала выложите {tile:acc} или верните фишку.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Open with runs and groups that hold the {tile} you took.</source>
      <translation>Выложитесь рядами и группами, в которые входит {tile}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Your opening must hold the {tile} you took.</source>
      <translation>В выкладку должна войти взятая фишка — {tile}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>You have taken no tile in this turn.</source>
      <translation>В этот ход вы ничего не брали из сброса.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>You have put nothing on the table in this turn.</source>
      <translation>В этот ход вы ничего не выкладывали.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Keep one tile back for your discard.</source>
      <translation>Оставьте одну фишку для сброса.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Pairs cannot be laid together with runs and groups.</source>
      <translation>Пары нельзя выкладывать вместе с рядами и группами.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Opening needs {needed}, and these melds make {total}.</source>
      <translation>Чтобы выложиться, нужно {needed}, а здесь {total}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>You opened with runs and groups, so you cannot lay pairs.</source>
      <translation>Вы выложились рядами и группами, поэтому пары выкладывать нельзя.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>You opened with pairs, so you can lay only pairs.</source>
      <translation>Вы выложились парами, поэтому выкладывать можно только пары.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>You must open before you can add or swap.</source>
      <translation>Докладывать и менять можно только после выкладки.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>You can add and swap from your next turn on.</source>
      <translation>Докладывать и менять можно со следующего хода.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>That meld is not on the table.</source>
      <translation>Такой комбинации на столе нет.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>The {tile} does not fit that meld.</source>
      <translation>{tile:Nom} сюда не подходит.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>The {tile} is not the tile that this okey stands for.</source>
      <translation>Этот окей заменяет не {tile:acc}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>This table does not play that house rule.</source>
      <translation>За этим столом по такому правилу не играют.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>At this table an okey that is laid stays where it is.</source>
      <translation>За этим столом выложенный окей остаётся на месте.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>At this table an okey leaves only a group of four.</source>
      <translation>За этим столом окей забирают только из группы в четыре фишки.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>First put the okey on the table, or undo the swap.</source>
      <translation>Сначала выложите окей на стол или отмените обмен.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>At this table you cannot add after opening with pairs.</source>
      <translation>За этим столом после выкладки парами докладывать нельзя.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>At this table one end of a run takes only two tiles in a turn.</source>
      <translation>За этим столом к одному концу ряда за ход кладут не больше двух фишек.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>The twin can be shown once, in your first turn.</source>
      <translation>Двойника показывают один раз, в свой первый ход.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>You need the indicator's twin, dealt or drawn.</source>
      <translation>Нужен двойник указателя — из раздачи или из колоды.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Draw: you could not use that discard.</source>
      <translation>Бери из колоды: этот сброс тебе некуда деть.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Draw: the stock promises more than the {tile}.</source>
      <translation>Бери из колоды: она сулит больше, чем {tile}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Take the {tile}: it opens you with {total}.</source>
      <translation>Бери {tile:acc}: выложишься на {total}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Take the {tile}: it opens you with pairs.</source>
      <translation>Бери {tile:acc}: выложишься парами.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Take the {tile}: it goes straight on the table.</source>
      <translation>Бери {tile:acc}: эта фишка сразу пойдёт на стол.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Return the {tile}: it has nowhere to go now.</source>
      <translation>Верни {tile:acc}: эту фишку уже некуда выложить.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Undo: the okey has nowhere to go now.</source>
      <translation>Отмени ход: окей сейчас некуда положить.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Show the {tile} first: the indicator's twin takes 101 off your score.</source>
      <translation>Сначала покажи {tile:acc}: двойник указателя снимает с тебя 101.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Play this: you finish, and your partner's hand counts nothing.</source>
      <translation>Играй так: ты выходишь, и рука напарника не считается.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Play this: you can finish in this very turn.</source>
      <translation>Сыграй так: выйдешь прямо в этот ход.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Open with these for {total}: staying closed costs 202.</source>
      <translation>Выложись вот этими на {total}: без выкладки запишешь 202.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Open with your pairs: runs and groups are too far off.</source>
      <translation>Выложись парами: до рядов и групп слишком далеко.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Lay these: that is {points} less in your hand.</source>
      <translation>Выложи эти: на руках станет на {points} меньше.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Add the {tile}: that is {points} less in your hand.</source>
      <translation>Доложи {tile:acc}: на руках станет на {points} меньше.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Swap the {tile} for the okey: an okey fits anywhere.</source>
      <translation>Обменяй {tile:acc} на окей: он подойдёт куда угодно.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Keep the okey for now: it fills any gap, and finishing on it doubles.</source>
      <translation>Придержи окей: он закроет любую брешь, а выход им удваивает очки.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Discard the {tile}. You could open, but while you wait nobody can add to your melds.</source>
      <translation>Сбрось {tile:acc}. Выложиться можно, но пока ты ждёшь, к твоим комбинациям никто не доложит.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Discard the {tile}: played on many times, the deal went best without it.</source>
      <translation>Сбрось {tile:acc}: я много раз доиграл раздачу, и без неё вышло лучше всего.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Discard the {tile}: nothing in your rack goes with it.</source>
      <translation>Сбрось {tile:acc}: на подставке к ней ничего не подходит.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Discard the {tile}: left in hand it would cost you {points}.</source>
      <translation>Сбрось {tile:acc}: на руках она обойдётся в {points}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Discard the {tile}: your neighbour is unlikely to want it.</source>
      <translation>Сбрось {tile:acc}: соседу она вряд ли нужна.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Discard the {tile}: it costs 101, but nothing does less harm.</source>
      <translation>Сбрось {tile:acc}: штраф 101, но остальное ещё хуже.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Keep %n tiles back that could go down: they can wait, and give the others no room.</source>
      <translation>
        <numerusform>Придержи %n фишку, хотя можно выложить: спешить некуда, и другим не будет места.</numerusform>
        <numerusform>Придержи %n фишки, хотя можно выложить: спешить некуда, и другим не будет места.</numerusform>
        <numerusform>Придержи %n фишек, хотя можно выложить: спешить некуда, и другим не будет места.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Discard the {tile}: then %n unseen tiles would add to your melds. Discarding the {other} leaves {fewer}.</source>
      <translation>
        <numerusform>Сбрось {tile:acc}: тогда к комбинациям подойдёт %n невышедшая фишка. Без {other:gen} — только {fewer}.</numerusform>
        <numerusform>Сбрось {tile:acc}: тогда к комбинациям подойдут %n невышедшие фишки. Без {other:gen} — только {fewer}.</numerusform>
        <numerusform>Сбрось {tile:acc}: тогда к комбинациям подойдут %n невышедших фишек. Без {other:gen} — только {fewer}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Discard the {tile}: you keep %n pairs, and pairs open too. Discarding the {other} leaves {fewer}.</source>
      <translation>
        <numerusform>Сбрось {tile:acc}: у тебя %n пара, а выложиться можно и парами. Без {other:gen} — только {fewer}.</numerusform>
        <numerusform>Сбрось {tile:acc}: у тебя %n пары, а выложиться можно и парами. Без {other:gen} — только {fewer}.</numerusform>
        <numerusform>Сбрось {tile:acc}: у тебя %n пар, а выложиться можно и парами. Без {other:gen} — только {fewer}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Discard the {tile}: then any of %n unseen tiles would open you.</source>
      <translation>
        <numerusform>Сбрось {tile:acc}: тогда выложиться поможет %n невышедшая фишка.</numerusform>
        <numerusform>Сбрось {tile:acc}: тогда выложиться поможет любая из %n невышедших.</numerusform>
        <numerusform>Сбрось {tile:acc}: тогда выложиться поможет любая из %n невышедших.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Discard the {tile}: %n unseen tiles would open you next turn. Discarding the {other} leaves {fewer}.</source>
      <translation>
        <numerusform>Сбрось {tile:acc}: следующим ходом выложиться поможет %n невышедшая фишка. Без {other:gen} — только {fewer}.</numerusform>
        <numerusform>Сбрось {tile:acc}: следующим ходом выложиться помогут %n невышедшие фишки. Без {other:gen} — только {fewer}.</numerusform>
        <numerusform>Сбрось {tile:acc}: следующим ходом выложиться помогут %n невышедших фишек. Без {other:gen} — только {fewer}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Discard the {tile}: then any of %n unseen tiles would let you finish.</source>
      <translation>
        <numerusform>Сбрось {tile:acc}: тогда выйти позволит %n невышедшая фишка.</numerusform>
        <numerusform>Сбрось {tile:acc}: тогда выйти позволят %n невышедшие фишки.</numerusform>
        <numerusform>Сбрось {tile:acc}: тогда выйти позволят %n невышедших фишек.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Finished with the okey: everything doubles.</source>
      <translation>Выход океем: всё удваивается.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Finished with pairs: everything doubles.</source>
      <translation>Выход с парами: всё удваивается.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>Finished from the hand: everything doubles.</source>
      <translation>Выход с руки: всё удваивается.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>void deal</source>
      <translation>не в счёт</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>finished: {points}</source>
      <translation>выход: {points}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>partner finished: 0</source>
      <translation>напарник вышел: 0</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>not opened: {points}</source>
      <translation>без выкладки: {points}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>doubled for pairs</source>
      <translation>вдвое за пары</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>doubled</source>
      <translation>вдвое</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>times {factor}</source>
      <translation>×{factor}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>capped at {points}</source>
      <translation>не больше {points}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>+{points} for okeys held</source>
      <translation>+{points} за окей на руках</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>+{points} for %n bad discards</source>
      <translation>
        <numerusform>+{points} за %n штрафной сброс</numerusform>
        <numerusform>+{points} за %n штрафных сброса</numerusform>
        <numerusform>+{points} за %n штрафных сбросов</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>+{points} for returning</source>
      <translation>+{points} за возврат</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>+{points} for feeding</source>
      <translation>+{points} за подачу</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/okey/words.py"/>
      <source>{points} for showing</source>
      <translation>{points} за показ</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/options.py"/>
      <source>Own table</source>
      <translation>Своя таблица</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/options.py"/>
      <location filename="../../app/cardak/ui/screens/friends/setup.py"/>
      <source>Off</source>
      <translation>Нет</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/options.py"/>
      <location filename="../../app/cardak/ui/screens/friends/setup.py"/>
      <source>On</source>
      <translation>Да</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page/public_tiles.py"/>
      <location filename="../../app/cardak/present/setups.py"/>
      <location filename="../../app/cardak/present/tile_display.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/replay.py"/>
      <location filename="../../app/cardak/ui/games/okey/replay.py"/>
      <source>Stock</source>
      <comment>tiles</comment>
      <translation>Колода</translation>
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
      <translation>Сброшенные</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page/rack_table.py"/>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <location filename="../../app/cardak/ui/table/screen.py"/>
      <source>Next deal</source>
      <translation>Следующая раздача</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page/rack_table.py"/>
      <location filename="../../app/cardak/ui/games/common/tile_table/controls.py"/>
      <source>Turn the okey over</source>
      <translation>Перевернуть окей</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page/rack_table.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/help.py"/>
      <location filename="../../app/cardak/ui/games/common/tile_table/views.py"/>
      <location filename="../../app/cardak/ui/games/okey/help.py"/>
      <source>Your rack</source>
      <translation>Ваша подставка</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page/rack_table.py"/>
      <location filename="../../app/cardak/ui/games/common/tile_table/controls.py"/>
      <source>Runs</source>
      <translation>Ряды</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page/rack_table.py"/>
      <location filename="../../app/cardak/ui/games/common/tile_table/controls.py"/>
      <source>Pairs</source>
      <translation>Пары</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page/rack_table.py"/>
      <location filename="../../app/cardak/ui/games/common/tile_table/discards.py"/>
      <source>From first to last. A dimmed tile was taken.</source>
      <translation>От первой до последней. Бледные фишки забрали.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page/scene.py"/>
      <location filename="../../app/cardak/ui/games/common/tile_table/controls.py"/>
      <location filename="../../app/cardak/ui/games/gin/controls.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/controls.py"/>
      <source>Undo the sort</source>
      <translation>Отменить сортировку</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/encoder.py"/>
      <location filename="../../app/cardak/present/pineapple/display.py"/>
      <source>face down</source>
      <translation>втёмную</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/player.py"/>
      <location filename="../../app/cardak/ui/table/player.py"/>
      <source>One moment: the host has not answered yet.</source>
      <translation>Секунду: хозяин ещё не ответил.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/player.py"/>
      <location filename="../../app/cardak/ui/table/hint_panel.py"/>
      <source>The Master advises you on your own turn.</source>
      <translation>Мастер советует только в ваш ход.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/player.py"/>
      <location filename="../../app/cardak/ui/table/hint_panel.py"/>
      <source>The Master has given all three hints of this game.</source>
      <translation>Все три совета на эту партию Мастер уже дал.</translation>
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
      <translation>Домашние правила</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/seat.py"/>
      <location filename="../../app/cardak/ui/screens/friends/guest_controller.py"/>
      <location filename="../../app/cardak/ui/screens/friends/joining.py"/>
      <source>Give up the seat</source>
      <translation>Отказаться от места</translation>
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
      <translation>Закрыть</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/seat.py"/>
      <location filename="../../app/cardak/ui/screens/friends/lobby.py"/>
      <source>Not ready after all</source>
      <translation>Подождите меня</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/seat.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/sheets.py"/>
      <location filename="../../app/cardak/ui/screens/friends/lobby.py"/>
      <location filename="../../app/cardak/ui/screens/friends/standings.py"/>
      <location filename="../../app/cardak/ui/screens/play/tournament_lobby.py"/>
      <source>Ready</source>
      <translation>Играем</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/seat.py"/>
      <location filename="../../app/cardak/ui/table/endings.py"/>
      <location filename="../../app/cardak/ui/table/screen.py"/>
      <source>The sums</source>
      <translation>Подсчёт</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/seat.py"/>
      <location filename="../../app/cardak/present/page_seat/sheets.py"/>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/page.py"/>
      <location filename="../../app/cardak/ui/table/notebook.py"/>
      <location filename="../../app/cardak/ui/table/screen.py"/>
      <source>Notebook</source>
      <translation>Блокнот</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/seat.py"/>
      <source>Shuffled by the host's computer. A browser cannot check it; guests in the app can.</source>
      <translation>Перемешивал компьютер хозяина. Браузер это проверить не может, а гости в приложении могут.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/seat.py"/>
      <location filename="../../app/cardak/ui/table/endings.py"/>
      <source>Look at the table</source>
      <translation>Взглянуть на стол</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/seat.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/table.py"/>
      <location filename="../../app/cardak/ui/table/endings.py"/>
      <source>Final places</source>
      <translation>Итоги партии</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/seat.py"/>
      <location filename="../../app/cardak/ui/screens/friends/end_buttons.py"/>
      <location filename="../../app/cardak/ui/screens/league/board.py"/>
      <location filename="../../app/cardak/ui/screens/play/game_over.py"/>
      <location filename="../../app/cardak/ui/table/screen.py"/>
      <location filename="../../app/cardak/ui/views/ranking.py"/>
      <source>Standings</source>
      <translation>Таблица</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/seat.py"/>
      <location filename="../../app/cardak/ui/screens/friends/end_buttons.py"/>
      <location filename="../../app/cardak/ui/screens/play/game_over.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/page.py"/>
      <source>Another game</source>
      <translation>Ещё партию</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/seat.py"/>
      <location filename="../../app/cardak/ui/screens/friends/end_buttons.py"/>
      <location filename="../../app/cardak/ui/screens/play/game_over.py"/>
      <source>Next game</source>
      <translation>Следующая партия</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/page_seat/seat.py"/>
      <location filename="../../app/cardak/ui/table/hint_panel.py"/>
      <source>Ask the Master · %n left</source>
      <translation>
        <numerusform>Совет Мастера · %n</numerusform>
        <numerusform>Совет Мастера · %n</numerusform>
        <numerusform>Совет Мастера · %n</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/seat.py"/>
      <location filename="../../app/cardak/present/watching.py"/>
      <location filename="../../app/cardak/ui/screens/friends/controller.py"/>
      <source>Waiting for: {names}</source>
      <translation>Ждём: {names}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/seat.py"/>
      <location filename="../../app/cardak/ui/table/hint_panel.py"/>
      <source>The Master is thinking.</source>
      <translation>Мастер думает.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/seat.py"/>
      <location filename="../../app/cardak/ui/screens/friends/overlay.py"/>
      <source>You were away when the hand ended, and so have left this game.</source>
      <translation>В конце раздачи вас не было на связи, поэтому вы выбыли из этой партии.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/seat.py"/>
      <location filename="../../app/cardak/ui/screens/friends/overlay.py"/>
      <source>Out of time: {name}. The turn is played for them.</source>
      <translation>Время вышло: {name}. Ход делается автоматически.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/seat.py"/>
      <location filename="../../app/cardak/ui/screens/friends/overlay.py"/>
      <source>Ready, and waiting for you: {names}</source>
      <translation>Готовы и ждут вас: {names}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/sheets.py"/>
      <location filename="../../app/cardak/ui/screens/friends/seats.py"/>
      <source>Team {number}</source>
      <translation>Команда {number}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/sheets.py"/>
      <location filename="../../app/cardak/ui/screens/friends/seats.py"/>
      <source>Open seat</source>
      <translation>Свободно</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/sheets.py"/>
      <location filename="../../app/cardak/ui/screens/friends/lobby.py"/>
      <source>The game goes on when everybody is back. Missing: {names}</source>
      <translation>Игра продолжится, когда все вернутся. Ждём: {names}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/sheets.py"/>
      <location filename="../../app/cardak/ui/screens/friends/lobby.py"/>
      <source>You are dealt in again with the next game.</source>
      <translation>Со следующей партии вы снова в игре.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/sheets.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/sheets.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/table.py"/>
      <location filename="../../app/cardak/ui/screens/friends/lobby.py"/>
      <source>The game starts when everybody is ready</source>
      <translation>Игра начнётся, когда все будут готовы</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/sheets.py"/>
      <location filename="../../app/cardak/ui/screens/friends/lobby.py"/>
      <source>Waiting for the seats to be filled.</source>
      <translation>Ждём, пока займут все места.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/sheets.py"/>
      <location filename="../../app/cardak/ui/table/notebook.py"/>
      <source>Nothing is written until the first deal ends.</source>
      <translation>Записи появятся после первой раздачи.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/sheets.py"/>
      <location filename="../../app/cardak/ui/models/notebook.py"/>
      <source>Points left</source>
      <translation>Осталось</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/sheets.py"/>
      <location filename="../../app/cardak/ui/models/notebook.py"/>
      <location filename="../../app/cardak/ui/models/scorebook.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/export.py"/>
      <source>Total</source>
      <translation>Итого</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/sheets.py"/>
      <location filename="../../app/cardak/ui/screens/friends/seats.py"/>
      <source>Computer: {level}</source>
      <translation>Компьютер: {level}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/sheets.py"/>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/present/watching.py"/>
      <location filename="../../app/cardak/ui/screens/friends/seats.py"/>
      <source>Not connected</source>
      <translation>Нет связи</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/sheets.py"/>
      <location filename="../../app/cardak/ui/screens/friends/seats.py"/>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>At the table</source>
      <translation>За столом</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/sheets.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/sheets.py"/>
      <location filename="../../app/cardak/ui/screens/friends/seats.py"/>
      <source>Ready</source>
      <comment>state</comment>
      <translation>За столом</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/sheets.py"/>
      <location filename="../../app/cardak/ui/screens/friends/seats.py"/>
      <source>Not ready yet</source>
      <translation>Ещё собирается</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/screens/friends/joining.py"/>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <source>Join a table</source>
      <translation>Сесть за стол</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/forms/player_name.py"/>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <source>Name</source>
      <translation>Имя</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/forms/player_name.py"/>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <source>Type a name first.</source>
      <translation>Сначала введите имя.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/forms/player_name.py"/>
      <source>Portrait</source>
      <translation>Портрет</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/forms/player_name.py"/>
      <source>Portrait {number}</source>
      <translation>Портрет {number}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/screens/friends/invitation_panel.py"/>
      <source>Code</source>
      <translation>Код</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/screens/friends/joining.py"/>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <source>Join</source>
      <translation>Присоединиться</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/screens/friends/joining.py"/>
      <source>Watch</source>
      <comment>a game, without a seat</comment>
      <translation>Смотреть</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Language</source>
      <translation>Язык</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <source>Menu</source>
      <translation>Меню</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <source>Leave the table</source>
      <translation>Уйти из-за стола</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <source>Chime on my turn</source>
      <translation>Сигнал, когда мой ход</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/screens/friends/chat.py"/>
      <location filename="../../app/cardak/ui/screens/friends/chat_page.py"/>
      <location filename="../../app/cardak/ui/screens/friends/overlay.py"/>
      <location filename="../../app/cardak/ui/screens/friends/public_table.py"/>
      <location filename="../../app/cardak/ui/screens/friends/table_mode.py"/>
      <source>Chat</source>
      <translation>Чат</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/table/talk_page.py"/>
      <source>Nobody has said anything yet.</source>
      <translation>Пока все молчат.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/screens/friends/chat.py"/>
      <source>Say something</source>
      <translation>Напишите что-нибудь</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/screens/friends/chat.py"/>
      <source>Send</source>
      <translation>Отправить</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/views/clock.py"/>
      <source>Clock</source>
      <translation>Таймер</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/views/clock.py"/>
      <source>Time bank</source>
      <translation>Банк времени</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/table/clock.py"/>
      <source>Ten seconds left!</source>
      <translation>Осталось десять секунд!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/screens/friends/guest_controller.py"/>
      <source>The link to the host is lost. Trying again…</source>
      <translation>Связь с хозяином потеряна. Пробуем снова…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/screens/friends/guest_controller.py"/>
      <source>The host's table is closed. You will be back in as soon as it opens.</source>
      <translation>Стол хозяина закрыт. Вы вернётесь, как только он откроется.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/views/accessible_list.py"/>
      <source>empty slot</source>
      <translation>пустое место</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <source>Whole meld</source>
      <translation>Вся комбинация</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <source>Move left</source>
      <translation>Сдвинуть влево</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <source>Move right</source>
      <translation>Сдвинуть вправо</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/controls.py"/>
      <source>Take the card back</source>
      <translation>Забрать карту обратно</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <source>Choose where it goes.</source>
      <translation>Выберите, куда положить.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <source>on turn</source>
      <translation>ходит</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/views/accessible_list.py"/>
      <source>new</source>
      <comment>a marked piece</comment>
      <translation>новая</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/views/accessible_list.py"/>
      <source>advised</source>
      <comment>a marked piece</comment>
      <translation>по совету</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/views/accessible_list.py"/>
      <source>gone</source>
      <comment>a marked piece</comment>
      <translation>ушла</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/views/accessible_list.py"/>
      <source>can be swapped for an okey</source>
      <translation>можно обменять на окей</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/page_seat/words.py"/>
      <location filename="../../app/cardak/ui/views/accessible_list.py"/>
      <source>fits a meld</source>
      <translation>подходит к комбинации</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/people.py"/>
      <source>Easy</source>
      <translation>Лёгкий</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/people.py"/>
      <source>Medium</source>
      <translation>Средний</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/people.py"/>
      <source>Hard</source>
      <translation>Сложный</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/people.py"/>
      <source>Master</source>
      <comment>level</comment>
      <translation>Мастер</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/people.py"/>
      <source>1st</source>
      <translation>1-е</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/people.py"/>
      <source>2nd</source>
      <translation>2-е</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/people.py"/>
      <source>3rd</source>
      <translation>3-е</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/people.py"/>
      <source>{place}th</source>
      <translation>{place}-е</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/people.py"/>
      <source>Kerem</source>
      <translation>Керем</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/people.py"/>
      <source>Leyla</source>
      <translation>Лейла</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/people.py"/>
      <source>Deniz</source>
      <translation>Дениз</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/people.py"/>
      <source>Selin</source>
      <translation>Селин</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/people.py"/>
      <source>Orhan</source>
      <translation>Орхан</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/people.py"/>
      <source>Aylin</source>
      <translation>Айлин</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/people.py"/>
      <source>Emre</source>
      <translation>Эмре</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/people.py"/>
      <source>Defne</source>
      <translation>Дефне</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/people.py"/>
      <source>Yusuf</source>
      <translation>Юсуф</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/people.py"/>
      <source>Melek</source>
      <translation>Мелек</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/people.py"/>
      <source>Ozan</source>
      <translation>Озан</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/album.py"/>
      <source>Up and away</source>
      <translation>В облака</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/album.py"/>
      <source>Earn a Fantasy.</source>
      <translation>Заработайте Фантазию.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/album.py"/>
      <source>Still dreaming</source>
      <translation>Сон продолжается</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/album.py"/>
      <source>Earn two Fantasies running.</source>
      <translation>Заработайте две Фантазии подряд.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/album.py"/>
      <source>Full sail</source>
      <translation>На всех парусах</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/album.py"/>
      <source>Win all three boxes against a live hand.</source>
      <translation>Выиграйте все три бокса у живой руки.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/album.py"/>
      <source>A heavy branch</source>
      <translation>Тяжёлая ветвь</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/album.py"/>
      <source>Make four of a kind in a live hand.</source>
      <translation>Соберите каре в живой руке.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/album.py"/>
      <source>The family ring</source>
      <translation>Фамильный перстень</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/album.py"/>
      <source>Make a straight flush in a live hand.</source>
      <translation>Соберите стрит-флеш в живой руке.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/album.py"/>
      <source>The golden pineapple</source>
      <translation>Золотой ананас</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/album.py"/>
      <source>Earn 20 points of royalties in one hand.</source>
      <translation>Наберите 20 очков бонусов за одну руку.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/album.py"/>
      <source>Most royalties in a hand</source>
      <translation>Больше всего бонусов за руку</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/display.py"/>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/replay.py"/>
      <source>Fantasy</source>
      <translation>Фантазия</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/display.py"/>
      <location filename="../../app/cardak/present/pineapple/page.py"/>
      <location filename="../../app/cardak/present/pineapple/public.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/boards.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/book/scores.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/sums.py"/>
      <source>Dead hand</source>
      <translation>Мёртвая рука</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/display.py"/>
      <source>Fantasy if the hand lives</source>
      <translation>Фантазия, если выживет</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/display.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/replay.py"/>
      <source>points {points}</source>
      <translation>очки {points}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/display.py"/>
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>out of kush</source>
      <translation>куши кончились</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/display.py"/>
      <source>Hand {number} of {count}</source>
      <translation>Раздача {number} из {count}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/display.py"/>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <source>Fantasy hand</source>
      <translation>Фантазия</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/display.py"/>
      <source>round {number} of {count}</source>
      <translation>круг {number} из {count}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/display.py"/>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/setup.py"/>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <source>Tournament</source>
      <translation>Турнир</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/display.py"/>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <location filename="../../app/cardak/present/standings.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/sheets.py"/>
      <source>A point: {amount}</source>
      <translation>Очко: {amount}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/drops.py"/>
      <source>Swap the two boxes</source>
      <translation>Поменять боксы местами</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/drops.py"/>
      <source>Exchange the two cards</source>
      <translation>Поменять карты местами</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/drops.py"/>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>There is no room for that in this box.</source>
      <translation>В этом боксе не хватает места.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <location filename="../../app/cardak/present/pineapple/page.py"/>
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/book/scores.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/controls.py"/>
      <source>Royalties</source>
      <translation>Бонусы</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>This has no effect while Fantasy is off.</source>
      <translation>Пока Фантазия выключена, это правило не действует.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>This has no effect unless Fantasy is progressive.</source>
      <translation>Это правило действует только при прогрессивной Фантазии.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>Progressive Pineapple</source>
      <translation>Прогрессивный «Ананас»</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>No Fantasy</source>
      <translation>Без Фантазии</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>Bottom pays most</source>
      <translation>Низ дороже</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>Classic</source>
      <comment>Fantasy</comment>
      <translation>Классическая</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>Progressive</source>
      <translation>Прогрессивная</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>Off</source>
      <comment>Fantasy</comment>
      <translation>Нет</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>Queens or better on top earn a hand of 14 cards.</source>
      <translation>Пара дам или лучше наверху даёт раздачу из 14 карт.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>Queens earn 14 cards, kings 15, aces 16, three of a kind 17.</source>
      <translation>Дамы дают 14 карт, короли 15, тузы 16, сет 17.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>Every hand is played in five rounds.</source>
      <translation>Каждая раздача играется в пять кругов.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>A strong top box earns an extra hand, with all its cards dealt at once.</source>
      <translation>Сильный верхний бокс даёт лишнюю раздачу, в которой все карты сдают сразу.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>The middle repeats</source>
      <translation>Повтор за средний бокс</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>In Fantasy, a full house or better in the middle also earns another.</source>
      <translation>В Фантазии фулл-хаус или выше в среднем боксе тоже даёт ещё одну.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>A repeat keeps its cards</source>
      <translation>Повтор с тем же числом карт</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>A repeated Fantasy has as many cards as the one before it.</source>
      <translation>В повторной Фантазии столько же карт, сколько в предыдущей.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>The dealer stays</source>
      <translation>Дилер не меняется</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>The deal does not move on for a Fantasy hand.</source>
      <translation>В раздаче с Фантазией дилер не меняется.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>Standard</source>
      <translation>Обычные</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>The middle box pays twice as much as the bottom.</source>
      <translation>Средний бокс приносит вдвое больше нижнего.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>The bottom box pays twice as much as the middle.</source>
      <translation>Нижний бокс приносит вдвое больше среднего.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/house_rules.py"/>
      <source>A strong box collects the points in the table from each opponent.</source>
      <translation>Сильный бокс получает с каждого соперника очки по таблице.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <source>Fantasy earned</source>
      <translation>Фантазии</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <source>Dead hands</source>
      <translation>Мёртвые руки</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/book/scores.py"/>
      <source>All three boxes won</source>
      <translation>Все три бокса</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <source>Royalties per hand</source>
      <translation>Бонусы за раздачу</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <source>A needless dead hand</source>
      <translation>Напрасная мёртвая рука</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <source>Too much risk</source>
      <translation>Лишний риск</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <source>Too much caution</source>
      <translation>Лишняя осторожность</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <source>Cards in the wrong boxes</source>
      <translation>Карты не в тех боксах</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <source>A weaker Fantasy board</source>
      <translation>Слабый расклад Фантазии</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <source>Pineapple</source>
      <translation>Ананас</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <source>2 or 3 players, tournaments</source>
      <translation>2–3 игрока, турниры</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <source>{score}, with Fantasy</source>
      <translation>{score}, с Фантазией</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <source>Fantasy still to be played</source>
      <translation>Ещё не сыгранная Фантазия</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <source>Dead hand</source>
      <comment>odds</comment>
      <translation>Мёртвая рука</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <source>Fantasy</source>
      <comment>odds</comment>
      <translation>Фантазия</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <source>Royalties</source>
      <comment>odds</comment>
      <translation>Бонусы</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <source>Hand {number}</source>
      <translation>Раздача {number}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/labels.py"/>
      <source>Time ran out. Cards that you had placed stayed; the rest went in as dealt.</source>
      <translation>Время вышло. Выложенные вами карты остались, прочие легли в порядке сдачи.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/moments.py"/>
      <location filename="../../app/cardak/present/pineapple/page.py"/>
      <location filename="../../app/cardak/present/pineapple/public.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/sums.py"/>
      <source>Showdown</source>
      <translation>Вскрытие</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/pineapple/moments.py"/>
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <source>Fantasy with %n cards</source>
      <translation>
        <numerusform>Фантазия на %n карту</numerusform>
        <numerusform>Фантазия на %n карты</numerusform>
        <numerusform>Фантазия на %n карт</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/pineapple/moments.py"/>
      <source>Next you get %n cards at once</source>
      <translation>
        <numerusform>В следующей раздаче сразу %n карта</numerusform>
        <numerusform>В следующей раздаче сразу %n карты</numerusform>
        <numerusform>В следующей раздаче сразу %n карт</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/moments.py"/>
      <source>Fantasy!</source>
      <translation>Фантазия!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/moments.py"/>
      <source>a tie</source>
      <translation>ничья</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/moments.py"/>
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <source>In all: {name} {points}.</source>
      <translation>Итого: {name} {points}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/moments.py"/>
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <source>In all: even.</source>
      <translation>Итого: поровну.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/moments.py"/>
      <source>{payer} pays {payee} {amount}.</source>
      <translation>{payer} платит {amount}, а получает {payee}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/moments.py"/>
      <source>You pay {payee} {amount}.</source>
      <translation>Вы платите {amount}, а получает {payee}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/moments.py"/>
      <source>{payer} pays you {amount}.</source>
      <translation>{payer} платит вам {amount}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/page.py"/>
      <source>Cards to place</source>
      <translation>Карты для раскладки</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/page.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/views.py"/>
      <source>To be discarded</source>
      <translation>В сброс</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/page.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/controls.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/table.py"/>
      <source>Unseen cards</source>
      <translation>Живые карты</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/page.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/views.py"/>
      <source>Your boxes</source>
      <translation>Ваши боксы</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/page.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/controls.py"/>
      <source>Confirm</source>
      <translation>Подтвердить</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/page.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/controls.py"/>
      <source>Swap middle and bottom</source>
      <translation>Поменять середину и низ</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/page.py"/>
      <location filename="../../app/cardak/present/tile_display.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/views.py"/>
      <source>Your discards</source>
      <translation>Ваш сброс</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/pineapple/page.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/unseen.py"/>
      <source>%n unseen cards</source>
      <translation>
        <numerusform>%n живая карта</numerusform>
        <numerusform>%n живые карты</numerusform>
        <numerusform>%n живых карт</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/page.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/book/scores.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/sums.py"/>
      <source>royalty {points}</source>
      <translation>бонус {points}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/prompts.py"/>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>This hand is over.</source>
      <translation>Эта раздача окончена.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/prompts.py"/>
      <source>Your Fantasy is dealt when the others have filled their boxes.</source>
      <translation>Вашу Фантазию сдадут, когда остальные заполнят боксы.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/prompts.py"/>
      <source>{name} is placing cards.</source>
      <translation>{name} раскладывает карты.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/prompts.py"/>
      <source>Put it in a glowing box.</source>
      <translation>Положите в подсвеченный бокс.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/prompts.py"/>
      <source>Move the cards as you like, then confirm.</source>
      <translation>Переложите карты как хотите и подтвердите.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/pineapple/prompts.py"/>
      <source>Fantasy! Place %n more cards. Tap several to move them together.</source>
      <translation>
        <numerusform>Фантазия! Положите ещё %n карту. Можно выбрать сразу несколько.</numerusform>
        <numerusform>Фантазия! Положите ещё %n карты. Можно выбрать сразу несколько.</numerusform>
        <numerusform>Фантазия! Положите ещё %n карт. Можно выбрать сразу несколько.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/pineapple/prompts.py"/>
      <source>Fantasy! Place %n more cards. Click several to move them together.</source>
      <translation>
        <numerusform>Фантазия! Положите ещё %n карту. Можно выбрать сразу несколько.</numerusform>
        <numerusform>Фантазия! Положите ещё %n карты. Можно выбрать сразу несколько.</numerusform>
        <numerusform>Фантазия! Положите ещё %n карт. Можно выбрать сразу несколько.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/pineapple/prompts.py"/>
      <source>Your turn: place %n cards.</source>
      <translation>
        <numerusform>Ваш ход: положите %n карту.</numerusform>
        <numerusform>Ваш ход: положите %n карты.</numerusform>
        <numerusform>Ваш ход: положите %n карт.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <source>Placed like this, your boxes cannot end in order. Another placement could still live.</source>
      <translation>При таком раскладе боксы уже не выстроятся по старшинству. С другим рука ещё может выжить.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <source>This makes a dead hand</source>
      <translation>Получится мёртвая рука</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <source>Confirm anyway</source>
      <translation>Всё равно подтвердить</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <source>Move the cards</source>
      <translation>Переложить</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <source>Paid by every opponent, unless your hand is dead.</source>
      <translation>Их платит каждый соперник, если ваша рука не мёртвая.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <source>Both hands are dead.</source>
      <translation>Обе руки мёртвые.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <source>All three boxes: {name} +{bonus}.</source>
      <translation>Все три бокса: {name} +{bonus}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <source>Royalties: {both}.</source>
      <translation>Бонусы: {both}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <source>You pay {amount}.</source>
      <translation>Вы платите {amount}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <source>{name} pays {amount}.</source>
      <translation>{name} платит {amount}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <source>{due} were due, but a payment is capped by the smaller stack ({name}: {held}).</source>
      <translation>Причиталось {due}, но больше меньшего стека не платят ({name}: {held}).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <source>The whole sitting</source>
      <translation>Итог за столом</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <source>all games: {points}</source>
      <translation>все партии: {points}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <source>%n buy-ins</source>
      <translation>
        <numerusform>%n бай-ин</numerusform>
        <numerusform>%n бай-ина</numerusform>
        <numerusform>%n бай-инов</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/pineapple/questions.py"/>
      <source>The others played %n more hands without you.</source>
      <translation>
        <numerusform>Остальные сыграли без вас ещё %n раздачу.</numerusform>
        <numerusform>Остальные сыграли без вас ещё %n раздачи.</numerusform>
        <numerusform>Остальные сыграли без вас ещё %n раздач.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/pineapple/turns.py"/>
      <source>{name} places %n cards.</source>
      <translation>
        <numerusform>{name} кладёт %n карту.</numerusform>
        <numerusform>{name} кладёт %n карты.</numerusform>
        <numerusform>{name} кладёт %n карт.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/pineapple/turns.py"/>
      <source>You place %n cards.</source>
      <translation>
        <numerusform>Вы кладёте %n карту.</numerusform>
        <numerusform>Вы кладёте %n карты.</numerusform>
        <numerusform>Вы кладёте %n карт.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <location filename="../../app/cardak/present/setups.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Top box</source>
      <translation>Верхний бокс</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>Middle box</source>
      <translation>Средний бокс</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>Bottom box</source>
      <translation>Нижний бокс</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>High card</source>
      <translation>Старшая карта</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Pair</source>
      <comment>poker</comment>
      <translation>Пара</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Two pair</source>
      <translation>Две пары</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Three of a kind</source>
      <translation>Сет</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Straight</source>
      <translation>Стрит</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Flush</source>
      <translation>Флеш</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Full house</source>
      <translation>Фулл-хаус</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Four of a kind</source>
      <translation>Каре</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Straight flush</source>
      <translation>Стрит-флеш</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Royal flush</source>
      <translation>Роял-флеш</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>{rank} high</source>
      <translation>Старшая — {rank}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Pair of {ranks}</source>
      <translation>Пара {ranks}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Two pair, {first} and {second}</source>
      <translation>Две пары, {first} и {second}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Three {ranks}</source>
      <translation>Сет {ranks}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Straight to the {rank}</source>
      <translation>Стрит до {rank:gen}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Flush to the {rank}</source>
      <translation>Флеш до {rank:gen}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Full house, {first} over {second}</source>
      <translation>Фулл-хаус, {first} и {second}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Four {ranks}</source>
      <translation>Каре {ranks}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Straight flush to the {rank}</source>
      <translation>Стрит-флеш до {rank:gen}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>two</source>
      <translation>двойка</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>twos</source>
      <comment>a pair of</comment>
      <translation>двоек</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>three</source>
      <translation>тройка</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>threes</source>
      <comment>a pair of</comment>
      <translation>троек</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>four</source>
      <translation>четвёрка</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>fours</source>
      <comment>a pair of</comment>
      <translation>четвёрок</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>five</source>
      <translation>пятёрка</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>fives</source>
      <comment>a pair of</comment>
      <translation>пятёрок</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>six</source>
      <translation>шестёрка</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>sixes</source>
      <comment>a pair of</comment>
      <translation>шестёрок</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>seven</source>
      <translation>семёрка</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>sevens</source>
      <comment>a pair of</comment>
      <translation>семёрок</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>eight</source>
      <translation>восьмёрка</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>eights</source>
      <comment>a pair of</comment>
      <translation>восьмёрок</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>nine</source>
      <translation>девятка</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>nines</source>
      <comment>a pair of</comment>
      <translation>девяток</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>ten</source>
      <translation>десятка</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>tens</source>
      <comment>a pair of</comment>
      <translation>десяток</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>jacks</source>
      <comment>a pair of</comment>
      <translation>валетов</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>queens</source>
      <comment>a pair of</comment>
      <translation>дам</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>kings</source>
      <comment>a pair of</comment>
      <translation>королей</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>aces</source>
      <comment>a pair of</comment>
      <translation>тузов</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>This turn takes %n cards, and you have placed {placed}.</source>
      <translation>
        <numerusform>В этот ход нужно положить %n карту, а вы положили {placed}.</numerusform>
        <numerusform>В этот ход нужно положить %n карты, а вы положили {placed}.</numerusform>
        <numerusform>В этот ход нужно положить %n карт, а вы положили {placed}.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Your boxes are full, and confirmed cards stay where they are.</source>
      <translation>Ваши боксы заполнены, а подтверждённые карты не двигают.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>That card is not one of those to place.</source>
      <translation>Эта карта не из тех, что нужно положить.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>A card goes into one box only.</source>
      <translation>Карта кладётся только в один бокс.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Like this: it keeps a flush open, with %n unseen cards of that suit.</source>
      <translation>
        <numerusform>Вот так: остаётся шанс на флеш, в этой масти %n живая карта.</numerusform>
        <numerusform>Вот так: остаётся шанс на флеш, в этой масти %n живые карты.</numerusform>
        <numerusform>Вот так: остаётся шанс на флеш, в этой масти %n живых карт.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Like this: it reaches Fantasy about {fantasy}% of the time, and lives {alive}%.</source>
      <translation>Вот так: шанс на Фантазию около {fantasy}%, на живую руку — {alive}%.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Like this: it lives about {alive}% of the time, and the other way {fewer}%.</source>
      <translation>Вот так шанс на живую руку около {alive}%, а иначе — {fewer}%.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Like this: about {royalties} more in royalties on average, and it lives {alive}% of the time.</source>
      <translation>Вот так бонус в среднем выше на {royalties}, а шанс на живую руку — {alive}%.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Like this: it is the safest, and lives about {alive}% of the time.</source>
      <translation>Вот так надёжнее всего: шанс на живую руку около {alive}%.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Like this: it lives about {alive}% of the time, and safer ways score less.</source>
      <translation>Вот так: шанс на живую руку около {alive}%, а осторожность даст меньше очков.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Like this: the hand lives, with {royalties} in royalties.</source>
      <translation>Вот так: рука живая, а бонусов на {royalties}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Like this: Fantasy, and {royalties} in royalties.</source>
      <translation>Вот так: Фантазия, и бонусов на {royalties}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Nothing can save this hand now. Better luck with the next.</source>
      <translation>Эту руку уже не спасти. Повезёт в следующей.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Like this: Fantasy again, and {royalties} in royalties.</source>
      <translation>Вот так: снова Фантазия, и бонусов на {royalties}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Like this: it scores best, with {royalties} in royalties.</source>
      <translation>Вот так выйдет больше всего очков, одних бонусов на {royalties}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>dead hand</source>
      <translation>мёртвая рука</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>boxes {points}</source>
      <translation>боксы {points}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>all three {points}</source>
      <translation>все три {points}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>royalties {points}</source>
      <translation>бонусы {points}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>kush {amount}</source>
      <translation>куши {amount}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Into the top box</source>
      <translation>В верхний бокс</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Into the middle box</source>
      <translation>В средний бокс</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Into the bottom box</source>
      <translation>В нижний бокс</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/setup.py"/>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <source>%n games</source>
      <translation>
        <numerusform>%n партия</numerusform>
        <numerusform>%n партии</numerusform>
        <numerusform>%n партий</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/setup.py"/>
      <source>No end</source>
      <translation>Без лимита</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/pineapple/words.py"/>
      <source>Buy-in: {amount}</source>
      <translation>Бай-ин: {amount}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/places.py"/>
      <source>Your team wins!</source>
      <translation>Ваша команда победила!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/places.py"/>
      <source>The other team wins</source>
      <translation>Победила другая команда</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/places.py"/>
      <source>You share first place!</source>
      <translation>Вы делите первое место!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/places.py"/>
      <location filename="../../app/cardak/present/standings.py"/>
      <source>You win!</source>
      <translation>Вы победили!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/places.py"/>
      <location filename="../../app/cardak/present/standings.py"/>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <source>You take {place} place</source>
      <translation>У вас {place} место</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/places.py"/>
      <source>{place}, shared</source>
      <translation>{place}, поровну</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/progress.py"/>
      <source>Deal {number} of {count}</source>
      <translation>Раздача {number} из {count}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/progress.py"/>
      <source>%n kush</source>
      <translation>
        <numerusform>%n куш</numerusform>
        <numerusform>%n куша</numerusform>
        <numerusform>%n кушей</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/progress.py"/>
      <source>Game {number}</source>
      <translation>Партия {number}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/progress.py"/>
      <source>Game {number} of {count}</source>
      <translation>Партия {number} из {count}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/progress.py"/>
      <location filename="../../app/cardak/present/standings.py"/>
      <source>Tournament, round {number}</source>
      <translation>Турнир, тур {number}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/progress.py"/>
      <source>{deal} · you lead by {points}</source>
      <translation>{deal} · вы впереди на {points}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/progress.py"/>
      <source>{deal} · you trail by {points}</source>
      <translation>{deal} · вы позади на {points}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/progress.py"/>
      <source>{limit} s + {bank} s</source>
      <translation>{limit} с + {bank} с</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/prompts.py"/>
      <source>{name} is away from the table.</source>
      <translation>{name} сейчас не за столом.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/prompts.py"/>
      <source>This is probably your last draw.</source>
      <translation>Скорее всего, вы тянете в последний раз.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rating.py"/>
      <source>On the way to Easy</source>
      <translation>На пути к лёгкому уровню</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rating.py"/>
      <source>As good as Easy</source>
      <translation>Вровень с лёгким уровнем</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rating.py"/>
      <source>Between Easy and Medium</source>
      <translation>Между лёгким и средним</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rating.py"/>
      <source>As good as Medium</source>
      <translation>Вровень со средним уровнем</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rating.py"/>
      <source>Between Medium and Hard</source>
      <translation>Между средним и сложным</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rating.py"/>
      <source>As good as Hard</source>
      <translation>Вровень со сложным уровнем</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rating.py"/>
      <source>Between Hard and the Master</source>
      <translation>Между сложным и Мастером</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rating.py"/>
      <source>As good as the Master</source>
      <translation>Вровень с Мастером</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>No league game together yet</source>
      <translation>В лиге вы ещё не встречались</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>%n wins</source>
      <translation>
        <numerusform>%n победа</numerusform>
        <numerusform>%n победы</numerusform>
        <numerusform>%n побед</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>%n losses</source>
      <translation>
        <numerusform>%n поражение</numerusform>
        <numerusform>%n поражения</numerusform>
        <numerusform>%n поражений</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>%n draws</source>
      <translation>
        <numerusform>%n ничья</numerusform>
        <numerusform>%n ничьи</numerusform>
        <numerusform>%n ничьих</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>You: {record}</source>
      <translation>У вас {record}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>Our first league game, dear! Have you eaten?</source>
      <translation>Наша первая партия в лиге! Есть не хочешь?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>{mine}–{yours} to me. You would play better if you ate.</source>
      <translation>{mine}:{yours} в мою пользу. Кушать надо лучше.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>{yours}–{mine} to you. And after all my börek!</source>
      <translation>{yours}:{mine} в твою пользу. И это после моих бёреков!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>{mine}–{yours}. Even, like two slices of cake.</source>
      <translation>{mine}:{yours}. Поровну, как два куска пирога.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>I keep beating you, dear. Is the tea too weak?</source>
      <translation>Всё я да я выигрываю. Может, чай слабоват?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>You again? I shall have to hide the sugar.</source>
      <translation>Опять ты? Придётся прятать сахар.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>Never mind, dear. Take some cake home.</source>
      <translation>Не горюй, солнышко. Возьми пирога домой.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>Well played! I was watching the teapot.</source>
      <translation>Молодец! А я всё за чайником следила.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>New on board? Hold on to something.</source>
      <translation>Впервые на борту? Держись крепче.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>{mine}–{yours} to me, and that is no fisherman's tale.</source>
      <translation>{mine}:{yours} в мою пользу, и это не рыбацкая байка.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>{yours}–{mine} to you. The tide always turns.</source>
      <translation>{yours}:{mine} в твою пользу. Ветер ещё переменится.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>{mine}–{yours}. Dead calm. I hate a calm.</source>
      <translation>{mine}:{yours}. Полный штиль. Терпеть не могу штиль.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>You swim into my net every time!</source>
      <translation>Ты каждый раз плывёшь в мои сети!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>You are the one that keeps getting away.</source>
      <translation>Ты та самая рыба, что вечно срывается.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>A fine catch! By morning it will be twice the size.</source>
      <translation>Славный улов! К утру он будет вдвое больше.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>Empty nets. Do not tell the harbour.</source>
      <translation>Сети пусты. Только в порту не рассказывай.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>A new customer! The first scoop is free.</source>
      <translation>Новый покупатель! Первый шарик бесплатно.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>{mine}–{yours} to Fehmi! Shall I put it on a sign?</source>
      <translation>{mine}:{yours} в пользу Фехми! Написать на вывеске?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>{yours}–{mine} to you. It is all part of the show.</source>
      <translation>{yours}:{mine} в твою пользу. Это часть представления.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>{mine}–{yours}. Half vanilla, half chocolate.</source>
      <translation>{mine}:{yours}. Половина ванильного, половина шоколадного.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>You reach for the cone, and again it is gone!</source>
      <translation>Тянешься за рожком, а его опять нет!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>Again and again! I am melting over here.</source>
      <translation>Раз за разом! Я уже таю.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>Ring the bell! This one goes to Fehmi.</source>
      <translation>Звоните в колокольчик! Эта партия за Фехми.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>You caught the cone! Nobody catches the cone.</source>
      <translation>Рожок у тебя! А ведь его никому не поймать.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>I have ruled a fresh page for you.</source>
      <translation>Я разлиновал для вас чистую страницу.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>The register shows {mine}–{yours} in my favour.</source>
      <translation>В реестре значится {mine}:{yours} в мою пользу.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>{yours}–{mine} in your favour. I have checked it twice.</source>
      <translation>{yours}:{mine} в вашу пользу. Я проверил дважды.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>{mine}–{yours}. The books balance.</source>
      <translation>{mine}:{yours}. Баланс сходится.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>For our recent games I simply write “ditto”.</source>
      <translation>О последних партиях я пишу просто «то же».</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>So many in a row. I am preparing an appeal.</source>
      <translation>Столько раз подряд. Я готовлю апелляцию.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>Entered, stamped and filed under my name.</source>
      <translation>Внесено, заверено и записано на моё имя.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>I record your win, with a steady hand.</source>
      <translation>Записываю вашу победу недрогнувшей рукой.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>You, in the league! I shall have to tell everyone.</source>
      <translation>И ты в лиге! Надо всем рассказать.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>{mine}–{yours} to me. The coffee cup said so.</source>
      <translation>{mine}:{yours} в мою пользу. Гуща так и сказала.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>{yours}–{mine} to you. Lucky at the table, you know…</source>
      <translation>{yours}:{mine} в твою пользу. Кому везёт в игре…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>{mine}–{yours}. What a well-matched pair we are!</source>
      <translation>{mine}:{yours}. Мы с тобой идеальная пара!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>All these defeats! You must be very lucky in love.</source>
      <translation>Столько поражений! Зато в любви повезёт.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>The whole village is talking about how you beat me.</source>
      <translation>Вся деревня судачит, как ты меня обыгрываешь.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>I shall tell only three or four people.</source>
      <translation>Я расскажу только троим-четверым.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>I must have read the wrong cup.</source>
      <translation>Видно, я гадала не по той чашке.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>Sit down. I play only as hard as the table asks.</source>
      <translation>Садись. Я играю не сильнее, чем требует стол.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>{mine}–{yours} to me. A young vine needs a few summers.</source>
      <translation>{mine}:{yours} в мою пользу. Молодой лозе нужно время.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>{yours}–{mine} to you. That is what a teacher hopes for.</source>
      <translation>{yours}:{mine} в твою пользу. Учитель о том и мечтает.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>{mine}–{yours}. Now it becomes interesting.</source>
      <translation>{mine}:{yours}. Вот теперь интересно.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>A dry spell. That is when roots grow deep.</source>
      <translation>Засуха. В такую пору корни уходят вглубь.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>Evening after evening. The vine is outgrowing its post.</source>
      <translation>Вечер за вечером. Лоза перерастает опору.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>Look at that game again. It has something to tell you.</source>
      <translation>Пересмотри эту партию. Ей есть что сказать.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/rivalry.py"/>
      <source>Good. I shall think about that on the way home.</source>
      <translation>Хорошо. Подумаю об этом по дороге домой.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/sayings.py"/>
      <source>Good luck!</source>
      <translation>Удачи!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/sayings.py"/>
      <source>And to you!</source>
      <translation>И тебе!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/sayings.py"/>
      <source>Well played!</source>
      <translation>Отлично сыграно!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/sayings.py"/>
      <source>Thank you!</source>
      <translation>Спасибо!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/sayings.py"/>
      <source>What luck you have!</source>
      <translation>Ну и везёт же!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/sayings.py"/>
      <source>It is all skill.</source>
      <translation>Это всё мастерство.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/sayings.py"/>
      <source>Not my evening…</source>
      <translation>Не мой вечер…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/sayings.py"/>
      <source>Your turn will come.</source>
      <translation>И тебе повезёт.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/sayings.py"/>
      <source>Tea for everyone!</source>
      <translation>Всем чаю!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/sayings.py"/>
      <source>Just what I needed!</source>
      <translation>Как раз кстати!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/score_parts.py"/>
      <source>The opponents' average score</source>
      <translation>Средние очки соперников</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/score_parts.py"/>
      <source>Others' luck and play</source>
      <translation>Удача и игра других</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/score_parts.py"/>
      <source>Score for the deal</source>
      <translation>Очки за раздачу</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/score_parts.py"/>
      <location filename="../../app/cardak/ui/games/common/setup.py"/>
      <source>Partner and opponents</source>
      <translation>Напарник и соперники</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/score_parts.py"/>
      <source>The other team's score</source>
      <translation>Очки другой команды</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/score_parts.py"/>
      <source>The team's score</source>
      <translation>Очки команды</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/score_parts.py"/>
      <source>Others, and time-outs</source>
      <translation>Другие и автоходы</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/score_parts.py"/>
      <source>Before the deal</source>
      <translation>До раздачи</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/score_parts.py"/>
      <source>Luck of the deal</source>
      <translation>Удача при раздаче</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/score_parts.py"/>
      <source>Luck of the draws</source>
      <translation>Удача в доборе</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/score_parts.py"/>
      <source>Own choices</source>
      <translation>Свои решения</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/score_parts.py"/>
      <source>{points} worse than the others</source>
      <translation>на {points} хуже остальных</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/score_parts.py"/>
      <source>{points} better than the others</source>
      <translation>на {points} лучше остальных</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/score_parts.py"/>
      <source>Result: {lead}</source>
      <translation>Итог: {lead}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/score_parts.py"/>
      <source>Expected: {lead}</source>
      <translation>Ожидается: {lead}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setup_drops.py"/>
      <source>Back to the set</source>
      <translation>Вернуть в набор</translation>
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
      <translation>Вы</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>Opponent</source>
      <comment>analysis board</comment>
      <translation>Соперник</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <source>Next player</source>
      <translation>Следующий игрок</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <source>Previous player</source>
      <translation>Предыдущий игрок</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>Player opposite</source>
      <translation>Игрок напротив</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>Your hand</source>
      <comment>tiles or cards</comment>
      <translation>Ваша рука</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <location filename="../../app/cardak/present/tile_display.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/replay.py"/>
      <location filename="../../app/cardak/ui/games/okey/replay.py"/>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Indicator</source>
      <translation>Указатель</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>First upcard</source>
      <translation>Первая открытая</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>Taken and held</source>
      <translation>Взято из сброса</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/setups.py"/>
      <source>%n tiles on the rack</source>
      <translation>
        <numerusform>%n фишка на подставке</numerusform>
        <numerusform>%n фишки на подставке</numerusform>
        <numerusform>%n фишек на подставке</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <location filename="../../app/cardak/ui/table/cards.py"/>
      <source>hidden card</source>
      <translation>закрытая карта</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/setups.py"/>
      <source>%n more pieces are needed here.</source>
      <translation>
        <numerusform>Здесь не хватает %n штуки.</numerusform>
        <numerusform>Здесь не хватает %n штук.</numerusform>
        <numerusform>Здесь не хватает %n штук.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>Every turn leaves a discard.</source>
      <translation>Каждый ход кончается сбросом.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/setups.py"/>
      <source>There are %n pieces too many here.</source>
      <translation>
        <numerusform>Здесь %n лишняя штука.</numerusform>
        <numerusform>Здесь %n лишние штуки.</numerusform>
        <numerusform>Здесь %n лишних штук.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>Between moves a player has 5, 7, 9, 11 or 13 cards in the boxes, or none.</source>
      <translation>Между ходами в боксах игрока 5, 7, 9, 11 или 13 карт либо ни одной.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>The set has no more of this piece: {piece}.</source>
      <translation>В наборе таких больше нет: {piece}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>This piece cannot lie here: {piece}.</source>
      <translation>Здесь не может лежать: {piece}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>Read from the left, these tiles are not whole runs, groups or pairs.</source>
      <translation>Слева направо эти фишки не складываются в целые ряды, группы или пары.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>These melds come to {total}, and an opening needs {needed}.</source>
      <translation>В этих комбинациях {total}, а чтобы выложиться, нужно {needed}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/setups.py"/>
      <source>An opening needs %n pairs.</source>
      <translation>
        <numerusform>Чтобы выложиться, нужна %n пара.</numerusform>
        <numerusform>Чтобы выложиться, нужны %n пары.</numerusform>
        <numerusform>Чтобы выложиться, нужно %n пар.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>So many discards would have emptied the stock.</source>
      <translation>При таком сбросе колода уже кончилась бы.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>No order of legal moves leads to this table.</source>
      <translation>Никакие ходы по правилам не приводят к такой позиции.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>There is no such tile or card: {text}.</source>
      <translation>Такой фишки или карты нет: {text}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>Move {count} cannot be played: {text}.</source>
      <translation>Ход {count} сделать нельзя: {text}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>Copy a position first, on this board or from a friend’s message.</source>
      <translation>Сначала скопируйте позицию с этой доски или из сообщения друга.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>The text is cut short or has been changed. Copy the whole of it.</source>
      <translation>Текст обрезан или изменён. Скопируйте его целиком.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>A part of the position is missing, or is of the wrong kind.</source>
      <translation>Часть позиции пропущена или записана неверно.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>It has a house rule that this Çardak does not know.</source>
      <translation>В ней есть домашнее правило, которого этот Çardak не знает.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>Its pieces, seats and moves do not fit together.</source>
      <translation>Руки, места и ходы в ней не сходятся.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>Best opening</source>
      <translation>Лучшая выкладка</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>Best melds</source>
      <translation>Лучший расклад</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>Best Fantasy</source>
      <translation>Лучшая Фантазия</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/setups.py"/>
      <source>The best runs and groups come to {total}. The hand has %n pairs.</source>
      <translation>
        <numerusform>Лучшие ряды и группы дают {total}. На руке %n пара.</numerusform>
        <numerusform>Лучшие ряды и группы дают {total}. На руке %n пары.</numerusform>
        <numerusform>Лучшие ряды и группы дают {total}. На руке %n пар.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>This hand can finish.</source>
      <translation>С этой рукой можно выйти.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/setups.py"/>
      <source>The best melds leave %n tiles loose.</source>
      <translation>
        <numerusform>Вне лучших комбинаций остаётся %n фишка.</numerusform>
        <numerusform>Вне лучших комбинаций остаются %n фишки.</numerusform>
        <numerusform>Вне лучших комбинаций остаётся %n фишек.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>After a discard, the least deadwood is {count}.</source>
      <translation>После сброса наименьший остаток — {count}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>The least deadwood is {count}.</source>
      <translation>Наименьший остаток — {count}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>The most that this Fantasy pays in royalties is {count}.</source>
      <translation>Наибольший бонус в этой Фантазии — {count}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>No board stays in Fantasy.</source>
      <translation>Остаться в Фантазии нельзя.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/setups.py"/>
      <source>The best board that stays in it pays {count}.</source>
      <translation>Лучший расклад с повтором даёт {count}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/standings.py"/>
      <source>out</source>
      <translation>вне игры</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/standings.py"/>
      <source>Leisurely</source>
      <comment>tournament</comment>
      <translation>Неспешный</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/standings.py"/>
      <source>Regular</source>
      <comment>tournament</comment>
      <translation>Обычный</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/standings.py"/>
      <source>Turbo</source>
      <comment>tournament</comment>
      <translation>Турбо</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/standings.py"/>
      <source>The stake doubles every second round.</source>
      <translation>Ставка удваивается раз в два тура.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/standings.py"/>
      <source>The stake doubles every round.</source>
      <translation>Ставка удваивается каждый тур.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/standings.py"/>
      <source>The stake triples every round.</source>
      <translation>Ставка утраивается каждый тур.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/standings.py"/>
      <source>The arbour's cup</source>
      <translation>Кубок беседки</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/standings.py"/>
      <source>The biggest watermelon</source>
      <translation>Самый большой арбуз</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/standings.py"/>
      <source>Fehmi's ice cream</source>
      <translation>Мороженое от Фехми</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/standings.py"/>
      <source>Final standings</source>
      <translation>Итоговая таблица</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/present/standings.py"/>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <source>%n tables are still playing.</source>
      <translation>
        <numerusform>Ещё играет %n стол.</numerusform>
        <numerusform>Ещё играют %n стола.</numerusform>
        <numerusform>Ещё играют %n столов.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/tile_display.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/replay.py"/>
      <location filename="../../app/cardak/ui/games/okey/replay.py"/>
      <source>{name}'s discards</source>
      <translation>Сброс: {name}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/tile_display.py"/>
      <source>Last draw</source>
      <translation>Последняя</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/tile_display.py"/>
      <source>Okey is {tile}</source>
      <translation>Окей: {tile}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/tiles.py"/>
      <source>yellow {number}</source>
      <translation>жёлтая {number}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/tiles.py"/>
      <source>blue {number}</source>
      <translation>синяя {number}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/tiles.py"/>
      <source>black {number}</source>
      <translation>чёрная {number}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/tiles.py"/>
      <source>red {number}</source>
      <translation>красная {number}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/tiles.py"/>
      <source>okey</source>
      <translation>окей</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/tiles.py"/>
      <source>false joker</source>
      <translation>ложный джокер</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/tiles.py"/>
      <source>This okey stands for the {tile}.</source>
      <translation>Этот окей заменяет {tile:acc}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/tiles.py"/>
      <source>A false joker plays as the {tile}.</source>
      <translation>Ложный джокер играет как {tile}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/tiles.py"/>
      <source>The okey is wild. On your rack, a right click turns it over.</source>
      <translation>Окей заменяет любую фишку. На подставке его переворачивает правый щелчок.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/tiles.py"/>
      <source>{seen} of {copies} seen</source>
      <translation>видно {seen} из {copies}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/watching.py"/>
      <location filename="../../app/cardak/ui/screens/friends/standings.py"/>
      <location filename="../../app/cardak/ui/screens/friends/table_mode.py"/>
      <source>First place: {names}</source>
      <translation>Первое место: {names}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/present/watching.py"/>
      <source>To move: {names}</source>
      <translation>Ход: {names}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/lineup.py"/>
      <source>Who plays?</source>
      <translation>Кто играет?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/lineup.py"/>
      <location filename="../../app/cardak/ui/models/past_games.py"/>
      <location filename="../../app/cardak/ui/screens/friends/lobby.py"/>
      <location filename="../../app/cardak/ui/screens/history/page.py"/>
      <source>Level</source>
      <translation>Уровень</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/lineup.py"/>
      <location filename="../../app/cardak/ui/forms/looks.py"/>
      <location filename="../../app/cardak/ui/forms/rules/editor.py"/>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Done</source>
      <translation>Готово</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/looks.py"/>
      <source>Keepsakes in the album open the ones that are greyed out.</source>
      <translation>Те, что затемнены, открываются сувенирами из альбома.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/looks.py"/>
      <location filename="../../app/cardak/ui/screens/album/screen.py"/>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Cloths, tiles and views</source>
      <translation>Сукно, фишки и виды</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/looks.py"/>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Cloth</source>
      <translation>Сукно</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/looks.py"/>
      <source>Tile set</source>
      <translation>Набор фишек</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/looks.py"/>
      <source>View from the arbour</source>
      <translation>Вид из беседки</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/forms/name_sheet.py"/>
      <source>Up to %n characters.</source>
      <translation>
        <numerusform>Не больше %n символа.</numerusform>
        <numerusform>Не больше %n символов.</numerusform>
        <numerusform>Не больше %n символов.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/player_name.py"/>
      <location filename="../../app/cardak/ui/screens/profile/player_list.py"/>
      <source>New player</source>
      <translation>Новый игрок</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/player_name.py"/>
      <location filename="../../app/cardak/ui/screens/friends/portrait_button.py"/>
      <source>Name and portrait</source>
      <translation>Имя и портрет</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/player_name.py"/>
      <source>Add</source>
      <translation>Добавить</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/player_name.py"/>
      <location filename="../../app/cardak/ui/forms/rules/naming.py"/>
      <location filename="../../app/cardak/ui/forms/servers.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/setup.py"/>
      <source>Save</source>
      <translation>Сохранить</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/player_name.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/setup.py"/>
      <source>Another player has this name.</source>
      <translation>Это имя уже занято.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/puzzle_count.py"/>
      <location filename="../../app/cardak/ui/screens/puzzles/mistakes.py"/>
      <source>Puzzles</source>
      <translation>Задачи</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/forms/puzzle_count.py"/>
      <source>Puzzles · %n due</source>
      <translation>
        <numerusform>Задачи · ждёт %n</numerusform>
        <numerusform>Задачи · ждут %n</numerusform>
        <numerusform>Задачи · ждут %n</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/editor.py"/>
      <source>Groups of rules</source>
      <translation>Группы правил</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/editor.py"/>
      <source>Back to the defaults</source>
      <translation>Вернуть обычные</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/forms/rules/editor.py"/>
      <source>%n rules differ from the default.</source>
      <translation>
        <numerusform>Изменено %n правило.</numerusform>
        <numerusform>Изменено %n правила.</numerusform>
        <numerusform>Изменено %n правил.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/editor.py"/>
      <source>These are the default rules.</source>
      <translation>Это обычные правила.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/naming.py"/>
      <source>Name</source>
      <comment>of a preset</comment>
      <translation>Название</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/naming.py"/>
      <source>Replace it</source>
      <comment>a preset</comment>
      <translation>Заменить</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/naming.py"/>
      <source>Saving replaces your preset of this name.</source>
      <translation>Ваш набор с таким названием будет заменён.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/naming.py"/>
      <source>Another preset has this name.</source>
      <translation>Набор с таким названием уже есть.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/naming.py"/>
      <source>Type a name for the preset first.</source>
      <translation>Сначала введите название набора.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/presets.py"/>
      <source>Rename…</source>
      <translation>Переименовать…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/presets.py"/>
      <location filename="../../app/cardak/ui/screens/profile/profiles.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/notebook_list.py"/>
      <source>Delete…</source>
      <translation>Удалить…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/presets.py"/>
      <source>Presets</source>
      <translation>Наборы правил</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/presets.py"/>
      <source>Save as a preset…</source>
      <translation>Сохранить как набор…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/presets.py"/>
      <source>Import…</source>
      <translation>Импорт…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/presets.py"/>
      <source>Export…</source>
      <translation>Экспорт…</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/forms/rules/presets.py"/>
      <source>%n files are left out…</source>
      <translation>
        <numerusform>Пропущен %n файл…</numerusform>
        <numerusform>Пропущено %n файла…</numerusform>
        <numerusform>Пропущено %n файлов…</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/presets.py"/>
      <source>Save as a preset</source>
      <translation>Сохранить как набор</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/presets.py"/>
      <source>Rename the preset</source>
      <translation>Переименовать набор</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/presets.py"/>
      <source>Delete this preset: {name}?</source>
      <translation>Удалить этот набор: {name}?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/presets.py"/>
      <source>The rules that you have chosen stay as they are.</source>
      <translation>Выбранные правила останутся как есть.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/presets.py"/>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/notebook_list.py"/>
      <source>Delete</source>
      <translation>Удалить</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/presets.py"/>
      <source>Import a preset</source>
      <translation>Импорт набора правил</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/presets.py"/>
      <location filename="../../app/cardak/ui/forms/rules/sharing.py"/>
      <location filename="../../app/cardak/ui/screens/daily/codes.py"/>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>OK</source>
      <translation>ОК</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/presets.py"/>
      <location filename="../../app/cardak/ui/screens/puzzles/mistakes.py"/>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>A file could not be opened</source>
      <translation>Не удалось открыть файл</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/sharing.py"/>
      <source>The preset could not be imported</source>
      <translation>Не удалось импортировать набор</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/sharing.py"/>
      <source>Set up a game</source>
      <translation>Новая партия</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/sharing.py"/>
      <source>It is among the presets of {title}, under House rules when you set up a game.</source>
      <translation>Он среди наборов игры «{title}»: при настройке партии откройте «Домашние правила».</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/sharing.py"/>
      <source>Preset imported: {name}</source>
      <translation>Набор импортирован: {name}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/sharing.py"/>
      <source>Export the preset</source>
      <translation>Экспорт набора правил</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/sharing.py"/>
      <source>The preset could not be saved</source>
      <translation>Не удалось сохранить набор</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/sharing.py"/>
      <source>Anyone with Çardak can open this file to get the same rules.</source>
      <translation>Любой, у кого есть Çardak, откроет этот файл и получит те же правила.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/sharing.py"/>
      <source>The preset is exported</source>
      <translation>Набор экспортирован</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/sharing.py"/>
      <source>This file holds no house rules.</source>
      <translation>В этом файле нет домашних правил.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/rules/sharing.py"/>
      <source>There is a mistake in the file.</source>
      <translation>В файле ошибка.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/servers.py"/>
      <source>Games over the internet go through two Magic Wormhole servers. Leave a field empty for the public one. A host and their guests must meet at the same server.</source>
      <translation>Игры по интернету идут через два сервера Magic Wormhole. Оставьте поле пустым, чтобы использовать общедоступный. Сервер для встречи у хозяина и гостей должен совпадать.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/servers.py"/>
      <source>Internet servers</source>
      <translation>Серверы для интернета</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/servers.py"/>
      <source>Where players meet (mailbox)</source>
      <translation>Где встречаются игроки (mailbox)</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/servers.py"/>
      <source>What carries the game (relay)</source>
      <translation>Через что идёт игра (relay)</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/servers.py"/>
      <source>{variable} is set, and counts instead.</source>
      <translation>Вместо этого поля действует переменная {variable}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/setup.py"/>
      <source>Your partner is the player opposite you.</source>
      <translation>Ваш напарник — игрок напротив.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/setup.py"/>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/setup.py"/>
      <source>Change the rules…</source>
      <translation>Изменить правила…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/setup.py"/>
      <location filename="../../app/cardak/ui/screens/friends/lobby.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/setup.py"/>
      <source>Start</source>
      <translation>Начать</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/forms/setup.py"/>
      <source>Choose who plays…</source>
      <translation>Выбрать игроков…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Keep tiles with two ways to grow</source>
      <translation>Держите фишки, открытые с двух сторон</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <source>High tiles cost no more than low ones, so only ask how many tiles would help you. Look in the discards to see whether they are gone.</source>
      <translation>Крупные фишки стоят не больше мелких, так что важно лишь, сколько фишек вам поможет. Посмотрите в сброшенных, не вышли ли они.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Either of these makes a meld.</source>
      <translation>Любая из двух даёт комбинацию.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Only this one does.</source>
      <translation>Годится только эта.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <source>When to wait for the okey</source>
      <translation>Когда ждать выхода океем</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <source>If your hand is complete and the okey only lengthens a meld, one more tile frees it and doubles your finish. Wait when many tiles would do and the deal is young. Finish at once when the stock is low, or when 2 points win you the game.</source>
      <translation>Если рука собрана, а окей лишь удлиняет комбинацию, ещё одна фишка освободит его и удвоит выход. Ждите, когда подходящих фишек много, а раздача только началась. Выходите сразу, если колода на исходе или 2 очка приносят вам партию.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <source>With any of these you can throw the okey.</source>
      <translation>С любой из этих фишек можно выйти океем.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <source>When to go for pairs</source>
      <translation>Когда собирать пары</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <source>Pairs count double, but each single tile waits for just one twin. Go for them when you are dealt five or so, counting an okey as one.</source>
      <translation>Пары стоят вдвое, но каждая одиночная фишка ждёт единственного двойника. Собирайте их, если с раздачи пришло около пяти, считая окей за пару.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <source>%n pairs are still missing.</source>
      <translation>
        <numerusform>Не хватает ещё %n пары.</numerusform>
        <numerusform>Не хватает ещё %n пар.</numerusform>
        <numerusform>Не хватает ещё %n пар.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Do not feed the player on your right</source>
      <translation>Не кормите соседа справа</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <source>Only that player can take your discard. Remember what they take, and hold back the tiles near it. What they have thrown away or passed over is usually safe.</source>
      <translation>Ваш сброс может взять только этот игрок. Запоминайте, что он берёт, и придерживайте соседние фишки. То, что он сбросил или пропустил, обычно безопасно.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>A take shows what you collect</source>
      <translation>Взятая фишка выдаёт ваши планы</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <source>Everybody sees the tile that you take. Take one that completes a meld; for less than that, a draw is often as good and tells nothing.</source>
      <translation>Взятую фишку видят все. Берите ту, что завершает комбинацию; ради меньшего колода часто не хуже и ничего не выдаёт.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <source>Drawing before showing</source>
      <translation>Взять фишку, не показав двойника</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <source>Look at the indicator before your first move. Once you have drawn or taken, it is too late to show its twin.</source>
      <translation>Перед первым ходом посмотрите на указатель. Когда фишка взята, показывать двойника уже поздно.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <source>Running on past the 1</source>
      <translation>Продолжать ряд после единицы</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <source>After the 13, the 1 ends the run. It cannot join the 13 to the 2.</source>
      <translation>После 13 единица завершает ряд. Связать 13 с двойкой она не может.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>Nothing follows that 1.</source>
      <translation>После этой единицы ряд не идёт.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>The 1 follows the 13.</source>
      <translation>После 13 идёт 1.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Taking the star for a joker</source>
      <translation>Звезда вместо джокера</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>The wild tile is the okey, which has a golden face here. The star only fills in for the okey's own number.</source>
      <translation>Любую фишку заменяет окей, здесь он золотой. Звезда лишь занимает место фишки, ставшей океем.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/common/book_tiles.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>The false joker is a blue 10.</source>
      <translation>Ложный джокер — это синяя 10.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/common/book_tiles.py"/>
      <source>Three colours.</source>
      <translation>Три цвета.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <source>Making only threes</source>
      <translation>Собирать только по три</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <source>Four melds of three leave two tiles over, and two tiles are no meld. Fourteen tiles need two melds of four, or one of five.</source>
      <translation>После четырёх комбинаций по три остаются две фишки, а это не комбинация. Для четырнадцати нужны две комбинации по четыре или одна из пяти.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <source>Two tiles are loose.</source>
      <translation>Две фишки лишние.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <source>Discarding instead of finishing</source>
      <translation>Сбросить вместо выхода</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/advice.py"/>
      <source>The last tile goes on the indicator. On your own pile it is an ordinary discard, and the deal goes on.</source>
      <translation>Последнюю фишку кладут на указатель. В вашем сбросе это обычный ход, и раздача продолжается.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>Tiles and the deal</source>
      <translation>Фишки и раздача</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>Melds</source>
      <translation>Комбинации</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>A turn</source>
      <translation>Ход</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>Finishing</source>
      <comment>chapter</comment>
      <translation>Выход</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>Scoring</source>
      <translation>Подсчёт очков</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Worked scores</source>
      <translation>Примеры подсчёта</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>If you know 101</source>
      <translation>Отличия от 101</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>The aim</source>
      <translation>Цель</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>Be the first with all 14 tiles of your rack in runs and groups, or in seven pairs. Each finish takes points from the others, and the highest total wins.</source>
      <translation>Первым соберите все 14 фишек на подставке в ряды и группы или в семь пар. Каждый выход отнимает очки у остальных, а побеждает тот, у кого их останется больше.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>The tiles</source>
      <translation>Фишки</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>There are 106: the numbers 1 to 13 in yellow, blue, black and red, twice each, and two false jokers with a star. Two to four people play, counter-clockwise.</source>
      <translation>Фишек 106: числа от 1 до 13 жёлтого, синего, чёрного и красного цвета, по две каждой, и два ложных джокера со звездой. Играют от двух до четырёх человек, против часовой стрелки.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>The deal</source>
      <translation>Раздача</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>The starter gets 15 tiles and the others 14. One tile is turned up as the indicator; a false joker is passed over and stays in the stock. With four players that leaves 48 tiles to draw. The first starter is chosen by chance, and the start moves on one seat with each deal.</source>
      <translation>Начинающий получает 15 фишек, остальные по 14. Одну фишку открывают как указатель; ложный джокер пропускают, и он остаётся в колоде. При игре вчетвером в колоде остаётся 48 фишек. Кто начнёт первую раздачу, решает жребий, а дальше начинают по очереди.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>Words that you will hear</source>
      <translation>Слова, которые вы услышите</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>In Turkey this game is düz okey, plain Okey. The rack is the ıstaka, a tile is a taş, the indicator is the gösterge and a false joker a sahte okey. A meld is a per and a pair a çift. To finish with the okey is okey atmak, and to wait for that is okeye dönmek.</source>
      <translation>В Турции эту игру зовут düz okey, простой окей. Подставка — это ıstaka, фишка — taş, указатель — gösterge, ложный джокер — sahte okey. Комбинация — per, пара — çift. Выйти океем — okey atmak, а ждать такого выхода — okeye dönmek.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>Runs</source>
      <comment>melds</comment>
      <translation>Ряды</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>A run is three or more numbers in a row, all of one colour. A 1 may come before the 2 or after the 13, where it ends the run.</source>
      <translation>Ряд — это три и больше чисел одного цвета подряд. Единица может стоять перед двойкой или после 13, и тогда ряд на ней кончается.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>One colour, in a row.</source>
      <translation>Один цвет, подряд.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>The colours are mixed.</source>
      <translation>Цвета разные.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>Pairs</source>
      <comment>melds</comment>
      <translation>Пары</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>A pair is two tiles of the same colour and number, or an okey with any tile. Pairs count only in a hand of seven pairs.</source>
      <translation>Пара — это две фишки одного цвета и числа или окей с любой фишкой. Пары идут в счёт, только когда их семь.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>Two tiles alike.</source>
      <translation>Две одинаковые фишки.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>A tile and an okey.</source>
      <translation>Фишка и окей.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>Two okeys are a pair.</source>
      <translation>Два окея — тоже пара.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Draw and discard</source>
      <translation>Взять и сбросить</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>First draw from the stock, or take the last discard of the player on your left; the starter skips this on the first turn. Then discard one tile to your right, or finish. Nothing goes on the table before the end, and no discard is penalised.</source>
      <translation>Сначала возьмите фишку из колоды или последний сброс соседа слева; начинающий в первый ход не берёт. Затем сбросьте одну фишку направо или выйдите. До конца раздачи на стол ничего не выкладывают, и за сброс не штрафуют.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>Taking a discard</source>
      <translation>Фишка из сброса</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>You may take any discard, and keep it as long as you like. You may not throw it away in the same turn, unless you hold its twin or finish with it.</source>
      <translation>Брать можно любой сброс и держать его сколько угодно. В тот же ход сбросить его нельзя, если только у вас нет его двойника или вы им не выходите.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>Showing the indicator's twin</source>
      <translation>Показ двойника указателя</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>If you were dealt the indicator's twin, you may show it before you first draw or take; as the starter, before your first discard. The tile stays on your rack, and the others lose a point whoever wins the deal.</source>
      <translation>Если вам сдали двойника указателя, его можно показать до того, как вы впервые возьмёте фишку, а начинающему — до первого сброса. Фишка остаётся на подставке, а остальные теряют по очку, кто бы ни выиграл раздачу.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>Each of the others loses {figure}.</source>
      <translation>Остальные теряют по {figure}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>The colour must match too.</source>
      <translation>Цвет тоже должен совпасть.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>When the stock is empty</source>
      <translation>Когда колода кончилась</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>The next player may take the last discard, but only to finish. Otherwise they pass, and the deal ends with no winner. So does a deal that reaches 400 turns.</source>
      <translation>Следующий игрок может взять последний сброс, но только чтобы выйти. Иначе он пасует, и раздача кончается без победителя. Так же кончается раздача, дошедшая до 400 ходов.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>With runs and groups</source>
      <translation>Рядами и группами</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>When 14 of your 15 tiles are in runs and groups, put the last one on the indicator. Your rack turns round for all to see. The table refuses a false finish, at no cost, and says what is loose.</source>
      <translation>Когда 14 из 15 фишек собраны в ряды и группы, положите последнюю на указатель. Ваша подставка развернётся ко всем. Ложный выход стол не примет, но и не оштрафует, а назовёт лишние фишки.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>The last three are no meld.</source>
      <translation>Последние три — не комбинация.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>With seven pairs</source>
      <translation>Семью парами</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>Seven pairs finish too, and count double. Pairs never mix with runs and groups. A hand that can be read both ways counts as pairs.</source>
      <translation>Семь пар — тоже выход, и он стоит вдвое. Пары не смешивают с рядами и группами. Если руку можно прочесть и так и так, она считается парами.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>Pairs and runs do not mix.</source>
      <translation>Пары и ряды не смешивают.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>With the okey</source>
      <translation>Океем</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>If your last discard is an okey, the finish counts double; a false joker is an ordinary tile here too. Nobody has to finish, so you may play on and wait for this. An okey inside a meld doubles nothing.</source>
      <translation>Если последним вы сбрасываете окей, выход стоит вдвое; ложный джокер и здесь обычная фишка. Выходить никто не обязан, так что можно играть дальше и ждать такого выхода. Окей внутри комбинации ничего не удваивает.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>What is the same</source>
      <translation>Что общего</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>The tiles, the indicator, the okey, the false jokers and the direction of play are those of 101 Okey.</source>
      <translation>Фишки, указатель, окей, ложные джокеры и направление игры — те же, что в окее 101.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>What is different</source>
      <translation>В чём разница</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>By the default rules of both games:</source>
      <translation>По обычным правилам обеих игр:</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>A run here, but not in 101.</source>
      <translation>Здесь это ряд, а в 101 нет.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>A pair here, but not in 101.</source>
      <translation>Здесь это пара, а в 101 нет.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>You hold 14 tiles, not 21, and two or three can play as well as four.</source>
      <translation>У вас 14 фишек, а не 21, и играть можно не только вчетвером, но и вдвоём или втроём.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>There is no opening, adding or swapping. Your melds stay on your rack.</source>
      <translation>Здесь не выкладываются, не докладывают и не меняют окей. Комбинации остаются на подставке.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>You may take a discard without using it at once.</source>
      <translation>Взятый сброс не нужно сразу пускать в дело.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>No discard is penalised, not even an okey.</source>
      <translation>За сброс не штрафуют, даже за окей.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>It takes seven pairs to finish, where five pairs open in 101.</source>
      <translation>Для выхода нужно семь пар, а в 101 выкладываются с пяти.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>The tiles that you are left with cost nothing, whatever their numbers.</source>
      <translation>Оставшиеся фишки ничего не стоят, какие бы числа на них ни были.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>Showing the indicator's twin is part of the game, and not a house rule.</source>
      <translation>Показ двойника указателя — часть игры, а не домашнее правило.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/rules.py"/>
      <source>Points count down from 20, and the highest total wins.</source>
      <translation>Очки убывают с 20, и побеждает наибольшая сумма.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <source>What the others lose</source>
      <translation>Что теряют остальные</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <source>Everybody starts with 20 points, and nobody gains any. When you finish or show, each of the others loses, whatever is on their rack:</source>
      <translation>Все начинают с 20 очков, и прибавить их нельзя. Когда вы выходите или показываете двойника, каждый из остальных, что бы ни было у него на подставке, теряет:</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <source>2 for a finish.</source>
      <translation>2 за выход.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <source>4 if your last discard is an okey, or if you have seven pairs.</source>
      <translation>4 за выход океем или семью парами.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <source>8 for seven pairs with an okey last.</source>
      <translation>8 за семь пар с выходом океем.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <source>1 for the indicator's twin, even if somebody else finishes, or nobody.</source>
      <translation>1 за двойника указателя, даже если выйдет другой игрок или никто.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <source>The indicator's colour</source>
      <translation>Цвет указателя</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <source>Some tables double a deal under a red or black indicator. The default rules do not.</source>
      <translation>За некоторыми столами раздача с красным или чёрным указателем стоит вдвое. По обычным правилам цвет не важен.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <source>A plain finish costs {figure}.</source>
      <translation>Простой выход стоит {figure}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>The whole game</source>
      <translation>Вся партия</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <source>A game is one deal, or ends after the deal in which a total reaches 0 or less. The most points left win, and equal totals share a place.</source>
      <translation>Партия длится одну раздачу или кончается после той, в которой чья-то сумма дошла до 0 или ниже. Побеждает тот, у кого осталось больше, а равные суммы делят место.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>A plain finish</source>
      <translation>Обычный выход</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <source>In the first deal you finish with a blue 2. Your okey is in a run.</source>
      <translation>В первой раздаче вы выходите синей 2. Ваш окей стоит в ряду.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <source>The twin, and the okey last</source>
      <translation>Двойник и выход океем</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <source>Cavit shows the indicator's twin, and then you finish with the okey.</source>
      <translation>Джавит показывает двойника указателя, а потом вы выходите океем.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <source>Nobody finishes, but the twin that Fehmi showed still counts.</source>
      <translation>Никто не вышел, но двойник, которого показал Фехми, всё равно в счёт.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <source>The last deal</source>
      <translation>Последняя раздача</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <source>Late in a game you finish with seven pairs and the okey. Bedia Hanım falls below 0, so the game ends, and you have won it.</source>
      <translation>Ближе к концу партии вы выходите океем с семью парами. Бедия-ханым уходит ниже нуля, партия окончена, и победа ваша.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/book/scores.py"/>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Cavit</source>
      <translation>Джавит</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/book/scores.py"/>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Fehmi</source>
      <translation>Фехми</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Bedia Hanım</source>
      <translation>Бедия-ханым</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <source>Did not finish.</source>
      <translation>Без выхода.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <source>Finished.</source>
      <translation>Выход.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/book/scores.py"/>
      <source>Showed the twin.</source>
      <translation>Показан двойник.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/controls.py"/>
      <location filename="../../app/cardak/ui/games/okey/controls.py"/>
      <source>Show the indicator's twin</source>
      <translation>Показать двойника указателя</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/gauge.py"/>
      <source>How many tiles you still need, for runs and groups or for seven pairs.</source>
      <translation>Сколько фишек не хватает до выхода рядами и группами или семью парами.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/help.py"/>
      <location filename="../../app/cardak/ui/games/gin/help.py"/>
      <location filename="../../app/cardak/ui/games/okey/help.py"/>
      <source>Drawing</source>
      <translation>Как брать</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/help.py"/>
      <source>Drag from the stock or the left pile to any slot, or just click it. Keys: D draws, T takes, S shows the twin, and B passes when the stock is empty.</source>
      <translation>Перетащите фишку из колоды или левого сброса на любое место или просто щёлкните её. Клавиши: D — из колоды, T — из сброса, S — показать двойника, B — пас при пустой колоде.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/help.py"/>
      <source>Drag tiles anywhere, at any time. The mark under a meld moves it whole; so does dragging with Shift. R and P sort, and V turns an okey over.</source>
      <translation>Двигайте фишки куда и когда угодно. Метка под комбинацией переносит её целиком, как и перетаскивание с Shift. R и P сортируют, V переворачивает окей.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/help.py"/>
      <location filename="../../app/cardak/ui/games/okey/help.py"/>
      <source>Playing a tile</source>
      <translation>Как сыграть фишку</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/help.py"/>
      <source>Drag it to your pile, or double-click it, to discard. To finish, put your last tile on the indicator, or press F.</source>
      <translation>Чтобы сбросить фишку, перетащите её в свой сброс или щёлкните дважды. Чтобы выйти, положите последнюю на указатель или нажмите F.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>The okey, showing the twin, melds, seven pairs, finishing and waiting for the okey.</source>
      <translation>Окей, показ двойника, комбинации, семь пар, выход и ожидание выхода океем.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>Welcome! This is your rack. Be the first to have 14 tiles in melds, and the deal is yours. Until then, nothing goes on the table.</source>
      <translation>Добро пожаловать! Это твоя подставка. Собери 14 фишек в комбинации раньше всех, и раздача твоя. До тех пор на стол ничего не кладут.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>The indicator is the blue 4. The tile one above it, the blue 5, is this deal's okey: it is wild. And you hold one!</source>
      <translation>Указатель — синяя 4. Фишка на единицу старше, синяя 5, в этой раздаче окей: она заменяет любую. И одна такая у тебя!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>You also hold the other blue 4, the indicator's twin. Show it before your first move, and each of the others loses {twin}.</source>
      <translation>У тебя и вторая синяя 4, двойник указателя. Покажи её до первого хода, и остальные потеряют по {twin}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>Press Show the twin (S).</source>
      <translation>Нажмите «Показать» (S).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>There are two kinds of meld. A run is three or more numbers in a row, of one colour.</source>
      <translation>Комбинации бывают двух видов. Ряд — это три и больше чисел одного цвета подряд.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <location filename="../../app/cardak/ui/games/common/book_tiles.py"/>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>A group is three or four tiles of one number, each of a different colour.</source>
      <translation>Группа — три или четыре фишки с одним числом, все разного цвета.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>The star is a false joker. It is not wild: it only plays as the blue 5. Make a run of it with the blue 4 and 6.</source>
      <translation>Звезда — ложный джокер. Любую фишку он не заменяет, а играет только за синюю 5. Собери из него ряд с синими 4 и 6.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>Drag the blue 6 next to the star, or press Runs (R).</source>
      <translation>Перетащите синюю 6 к звезде или нажмите «Ряды» (R).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Click the stock, or drag a tile from it (D).</source>
      <translation>Щёлкните по колоде или перетащите из неё фишку (D).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Drag the marked tile to your pile, or double-click it (X).</source>
      <translation>Перетащите отмеченную фишку в свой сброс или щёлкните дважды (X).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>Drag the marked tile along the arrow, or press Runs (R).</source>
      <translation>Перетащите отмеченную фишку по стрелке или нажмите «Ряды» (R).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>Every turn ends with a discard. You start with one tile more, so you draw none. The yellow 11 goes with nothing: let it go.</source>
      <translation>Каждый ход кончается сбросом. У тебя на фишку больше, поэтому брать не нужно. Жёлтая 11 ни к чему не идёт: сбрось её.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>You may always take the discard on your left. Fehmi threw the red 1, and a 1 may follow the 13: 12-13-1 is a run!</source>
      <translation>Сброс слева можно брать всегда. Фехми сбросил красную 1, а единица может идти после 13: 12-13-1 — это ряд!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>Click the red 1, or drag it to your rack (T).</source>
      <translation>Щёлкните по красной 1 или перетащите её на подставку (T).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>Put the red 1 after the 13. It ends the run: no 2 can come after it.</source>
      <translation>Поставь красную 1 после 13. На ней ряд кончается: двойка дальше не идёт.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>Four melds already. Now discard the blue 10.</source>
      <translation>Уже четыре комбинации. Теперь сбрось синюю 10.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>This shows how far you are from a finish, by melds and by pairs. One tile to go!</source>
      <translation>Здесь видно, сколько тебе до выхода: комбинациями и парами. Осталась одна фишка!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Fehmi's discard is of no use this time, so your turn starts at the stock.</source>
      <translation>На этот раз сброс Фехми тебе не нужен, так что ход начинается с колоды.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>The red 2 cannot follow 13-1, but it makes a group of four with your twos.</source>
      <translation>После 13-1 красная 2 не идёт, зато с твоими двойками даёт группу из четырёх.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>That is 13 tiles, and the okey fits any run. You could finish now, with the black 8 on the indicator: the others would lose {plain} each.</source>
      <translation>Это 13 фишек, а окей идёт в любой ряд. Можно выйти сейчас, положив чёрную 8 на указатель: остальные потеряют по {plain}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>But an okey as the last tile costs them {doubled}. Yours is spare, the deal is young, and any tile that lengthens a run frees it. Let us wait!</source>
      <translation>Но выход океем отнимет по {doubled}. Твой окей в запасе, раздача только началась, и его освободит любая фишка к ряду. Подождём!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>Waiting is a risk, for somebody may finish first. Nobody has, so draw.</source>
      <translation>Ждать рискованно: кто-то может выйти раньше. Пока никто не вышел, так что бери из колоды.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>The yellow 9 follows your 8! That is 14 tiles without the okey, so finish with it.</source>
      <translation>Жёлтая 9 идёт за твоей 8! Это 14 фишек и без окея, так что выходи океем.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>Drag the marked tile onto the indicator, or press Finish (F).</source>
      <translation>Перетащите отмеченную фишку на указатель или нажмите F.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>Everybody starts with {start} points. The others lose {doubled} for your okey and {twin} for the twin. What is left on their racks does not count.</source>
      <translation>Все начинают с {start} очков. Остальные теряют {doubled} за твой окей и {twin} за двойника. Фишки на их подставках не в счёт.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>A new deal. The indicator is the black 13, so the okey is the black 1.</source>
      <translation>Новая раздача. Указатель — чёрная 13, значит, окей — чёрная 1.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>Few runs here, but many twins. Seven pairs finish too, though they never mix with runs and groups. Sort your rack by pairs.</source>
      <translation>Рядов тут мало, зато много двойников. Семь пар — тоже выход, но с рядами и группами их не смешивают. Разложи фишки по парам.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>Press Pairs (P).</source>
      <translation>Нажмите «Пары» (P).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>Five pairs, and the okey makes a sixth with any tile. Fehmi's yellow 10 is the twin of yours: take it!</source>
      <translation>Пять пар, а окей с любой фишкой даёт шестую. Фехми сбросил жёлтую 10, двойника твоей: бери!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>Click the yellow 10, or drag it to your rack (T).</source>
      <translation>Щёлкните по жёлтой 10 или перетащите её на подставку (T).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>Seven pairs! They count double already, so this time do not wait. Finish.</source>
      <translation>Семь пар! Они и так стоят вдвое, так что на этот раз не жди. Выходи.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>Seven pairs cost {doubled}, or {most} with the okey last. The game ends when somebody reaches 0, and the highest total wins.</source>
      <translation>Семь пар отнимают {doubled}, а с выходом океем — {most}. Партия идёт, пока кто-то не дойдёт до 0; у кого осталось больше, тот и победил.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>The stock is a gamble, and the discard on your left fits for certain.</source>
      <translation>Колода — это лотерея, а сброс слева подходит наверняка.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>That tile does not help you, and the stock may. Draw instead.</source>
      <translation>Эта фишка тебе не поможет, а колода может. Бери из колоды.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>That finishes too, but the okey as the last tile counts double.</source>
      <translation>Так тоже можно выйти, но выход океем стоит вдвое.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>That would win the deal, but today let us try for the double.</source>
      <translation>Так раздача будет твоей, но сегодня попробуем взять вдвое.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>On your pile it is only a discard. The last tile goes on the indicator.</source>
      <translation>В твоём сбросе это просто сброс. Последнюю фишку кладут на указатель.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <source>Never the okey! It is your best tile, and the next player would take it.</source>
      <translation>Только не окей! Это твоя лучшая фишка, и сосед её сразу возьмёт.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <location filename="../../app/cardak/ui/games/okey/lesson_moves.py"/>
      <source>A discard would end your turn, and there is something to do first.</source>
      <translation>Сброс закончит твой ход, а сначала нужно кое-что сделать.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <location filename="../../app/cardak/ui/games/okey/lesson_moves.py"/>
      <source>That tile is part of a meld. Keep it, and throw only loose ones.</source>
      <translation>Эта фишка входит в комбинацию. Оставь её и сбрасывай только свободные.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/lesson.py"/>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <location filename="../../app/cardak/ui/games/okey/lesson_moves.py"/>
      <source>That is allowed, but today I have another move in mind. Follow my arrow.</source>
      <translation>Так можно, но сегодня у меня на уме другой ход. Следуй за моей стрелкой.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/replay.py"/>
      <location filename="../../app/cardak/ui/games/gin/replay.py"/>
      <location filename="../../app/cardak/ui/games/okey/replay.py"/>
      <source>next on the left</source>
      <translation>берут слева</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/replay.py"/>
      <location filename="../../app/cardak/ui/games/okey/replay.py"/>
      <source>okey: {tile}</source>
      <translation>окей: {tile}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <source>Say how the deal ended. The tiles that are left on the racks do not count.</source>
      <translation>Укажите, чем кончилась раздача. Фишки, оставшиеся на подставках, не в счёт.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <source>Choose the indicator's colour.</source>
      <translation>Выберите цвет указателя.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <source>{name} finishes with runs and groups.</source>
      <translation>{name} выходит рядами и группами.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <source>{name} finishes with the okey.</source>
      <translation>{name} выходит океем.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <source>{name} finishes with seven pairs.</source>
      <translation>{name} выходит семью парами.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <source>{name} finishes with seven pairs and the okey.</source>
      <translation>{name} выходит океем с семью парами.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Who finished?</source>
      <translation>Кто вышел?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <location filename="../../app/cardak/ui/games/common/score_form.py"/>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Nobody</source>
      <translation>Никто</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>The last tile was an okey</source>
      <translation>Последняя фишка — окей</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <source>Seven pairs</source>
      <translation>Семь пар</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <source>Not chosen</source>
      <comment>colour</comment>
      <translation>Не выбран</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <source>Yellow</source>
      <comment>indicator</comment>
      <translation>Жёлтый</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <source>Blue</source>
      <comment>indicator</comment>
      <translation>Синий</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <source>Black</source>
      <comment>indicator</comment>
      <translation>Чёрный</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/score_form.py"/>
      <source>Red</source>
      <comment>indicator</comment>
      <translation>Красный</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/games/classic_okey/setup.py"/>
      <location filename="../../app/cardak/ui/games/gin/setup.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/setup.py"/>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/setup.py"/>
      <source>%n players</source>
      <translation>
        <numerusform>%n игрок</numerusform>
        <numerusform>%n игрока</numerusform>
        <numerusform>%n игроков</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/setup.py"/>
      <source>Whoever loses the fewest points in it wins.</source>
      <translation>Побеждает тот, кто потеряет в ней меньше очков.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/classic_okey/setup.py"/>
      <source>Everybody counts down from {points}, until somebody has no points left.</source>
      <translation>Обратный счёт с {points}, пока у кого-то не кончатся очки.</translation>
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
      <translation>Игроки</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/book_tiles.py"/>
      <location filename="../../app/cardak/ui/table/tiles.py"/>
      <source>hidden tile</source>
      <translation>закрытая фишка</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/book_tiles.py"/>
      <source>The okey</source>
      <translation>Окей</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/book_tiles.py"/>
      <source>The tile one above the indicator, in its colour, is the okey; after 13 comes 1. Both okeys are wild, and can stand for any tile. A false joker is not wild: it is an ordinary tile with the okey's colour and number, in melds and in the score.</source>
      <translation>Окей — фишка того же цвета, что указатель, на единицу старше; после 13 идёт 1. Оба окея заменяют любую фишку. Ложный джокер так не умеет: и в комбинациях, и при подсчёте это обычная фишка с цветом и числом окея.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/book_tiles.py"/>
      <source>In this book the indicator is the blue 9, so the okey is the blue 10.</source>
      <translation>В этой книге указатель — синяя 9, а окей — синяя 10.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/book_tiles.py"/>
      <source>The okey stands for the red 5.</source>
      <translation>Окей заменяет красную 5.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/book_tiles.py"/>
      <source>It cannot be anything else.</source>
      <translation>Ничем другим он быть не может.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/book_tiles.py"/>
      <source>Groups</source>
      <translation>Группы</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/book_tiles.py"/>
      <source>All four colours.</source>
      <translation>Все четыре цвета.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/book_tiles.py"/>
      <source>Red comes twice.</source>
      <translation>Красный повторяется.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/book_tiles.py"/>
      <source>The rack helps</source>
      <translation>Подставка помогает</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/book_tiles.py"/>
      <source>Point at a tile to see where it fits and how many of it have been seen. Z undoes a sort, and L changes the style of the tiles.</source>
      <translation>Наведите на фишку, чтобы увидеть, куда она подходит и сколько таких уже видно. Z отменяет сортировку, L меняет вид фишек.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/book_tiles.py"/>
      <location filename="../../app/cardak/ui/games/gin/help.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/help.py"/>
      <source>By keyboard</source>
      <translation>С клавиатуры</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/book_tiles.py"/>
      <source>Arrows move along the rack, and with Shift they carry the tile. Space picks a tile up and puts it down; Shift+Space picks up a meld. Tab shows each glowing place and Enter plays there. X discards, and Escape lets go.</source>
      <translation>Стрелки ведут по подставке, а с Shift переносят фишку. Пробел берёт и кладёт фишку, Shift+пробел берёт комбинацию. Tab перебирает подсвеченные места, Enter играет туда. X сбрасывает, Esc отпускает.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/score_fields.py"/>
      <source>{what}: less</source>
      <translation>{what}: меньше</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/score_fields.py"/>
      <source>{what}: more</source>
      <translation>{what}: больше</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/score_form.py"/>
      <source>Who showed the indicator?</source>
      <translation>Кто показал указатель?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/score_form.py"/>
      <source>This card is there twice: {card}.</source>
      <translation>{card:Nom} встречается дважды.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/score_terms.py"/>
      <source>not understood</source>
      <translation>не распознано</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/score_terms.py"/>
      <source>Read as: {pieces}</source>
      <translation>Прочитано: {pieces}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/setup.py"/>
      <source>Off</source>
      <comment>clock</comment>
      <translation>Без таймера</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/setup.py"/>
      <source>Clock and time bank</source>
      <translation>Таймер и банк времени</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/setup.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/setup.py"/>
      <source>Mixed</source>
      <translation>Разные</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/setup.py"/>
      <source>Beginners: they play at once, and sometimes slip.</source>
      <translation>Новички: ходят сразу и порой ошибаются.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/setup.py"/>
      <source>Regulars: they play soundly, and give little away.</source>
      <translation>Завсегдатаи: играют здраво и подарков почти не делают.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/setup.py"/>
      <source>Club players: they remember what has gone, and look ahead.</source>
      <translation>Клубные игроки: помнят, что вышло, и считают наперёд.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/setup.py"/>
      <source>The best that the arbour has.</source>
      <translation>Лучшие в нашей беседке.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/setup.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/setup.py"/>
      <location filename="../../app/cardak/ui/models/past_games.py"/>
      <source>Opponents</source>
      <translation>Соперники</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/tile_table/actions.py"/>
      <location filename="../../app/cardak/ui/games/gin/actions.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/actions.py"/>
      <source>There is no sort to undo.</source>
      <translation>Сортировки не было, отменять нечего.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/tile_table/controls.py"/>
      <source>Use tiles with shapes</source>
      <translation>Играть фишками со значками</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/tile_table/controls.py"/>
      <source>Use traditional tiles</source>
      <translation>Играть традиционными фишками</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/tile_table/controls.py"/>
      <source>Draw from the stock</source>
      <translation>Взять из колоды</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/tile_table/controls.py"/>
      <source>Take the discard</source>
      <translation>Взять из сброса</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/tile_table/controls.py"/>
      <source>Discard the chosen tile</source>
      <translation>Сбросить выбранную фишку</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/tile_table/controls.py"/>
      <source>Sort by runs and groups</source>
      <translation>Разложить по рядам и группам</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/tile_table/controls.py"/>
      <source>Sort by pairs</source>
      <translation>Разложить по парам</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/tile_table/controls.py"/>
      <source>Choose a tile first, with a click or the arrow keys.</source>
      <translation>Сначала выберите фишку щелчком или стрелками.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/common/tile_table/views.py"/>
      <source>{name}'s rack</source>
      <translation>Подставка: {name}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>%n cards make a meld.</source>
      <translation>
        <numerusform>Комбинацию даёт %n карта.</numerusform>
        <numerusform>Комбинацию дают %n карты.</numerusform>
        <numerusform>Комбинацию дают %n карт.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>%n points of deadwood.</source>
      <translation>
        <numerusform>В остатке %n очко.</numerusform>
        <numerusform>В остатке %n очка.</numerusform>
        <numerusform>В остатке %n очков.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>Look at the limit first</source>
      <translation>Сначала посмотрите на предел</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>With a limit of 10, two melds and a few low cards can be enough. With 2 or 3, nearly every card must be in a meld, so play for melds that can grow to four cards.</source>
      <translation>При пределе 10 может хватить двух комбинаций и нескольких мелких карт. При 2 или 3 в комбинации должны войти почти все карты, так что собирайте те, что могут вырасти до четырёх.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>Knock early</source>
      <translation>Стучите рано</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>In the first turns the others still hold high cards, so a knock earns much and risks little. Waiting for gin gives them time to catch up.</source>
      <translation>В первые ходы у соперников ещё много крупных карт, поэтому стук приносит много, а риск мал. Ожидая джина, вы даёте им время догнать вас.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>Beware of a late knock</source>
      <translation>Осторожнее с поздним стуком</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>Late in the hand everybody's deadwood is low, and lay-offs make it lower. A knock at the very limit may then be undercut, which costs you 25 more.</source>
      <translation>К концу раздачи остаток у всех невелик, а после докладывания он ещё меньше. Стук на самом пределе могут подрезать, и это обойдётся вам в лишние 25.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>Keep cards that work together</source>
      <translation>Держите связанные карты</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>Count the cards that would give you a meld. Neighbours in the middle of a suit have more of them than cards at its ends or with a gap between them.</source>
      <translation>Считайте карты, которые дадут вам комбинацию. У соседних карт из середины масти их больше, чем у крайних или у карт с пропуском.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>Let high cards go</source>
      <translation>Расставайтесь с крупными картами</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>A high pair is worth a few turns of hope, and no more. Aces, twos and threes are good even alone: they are what you knock with.</source>
      <translation>Крупную пару стоит подержать несколько ходов, не дольше. Тузы, двойки и тройки хороши и поодиночке: с ними и стучат.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>Take a discard only for a reason</source>
      <translation>Не берите из сброса просто так</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>Take it if it makes or lengthens a meld, or lets you knock. Otherwise draw: a take shows what you collect, and the stock might have had better.</source>
      <translation>Берите, если карта даёт или удлиняет комбинацию либо позволяет стучать. Иначе тяните из колоды: взятая карта выдаёт, что вы собираете, а в колоде может найтись и лучше.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>Watch what the others take</source>
      <translation>Следите, что берут соперники</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>If the next player takes an eight, hold back the other eights and its neighbours in the suit. The safest discard has the rank of one that they have just thrown away.</source>
      <translation>Если следующий игрок взял восьмёрку, придержите другие восьмёрки и её соседей по масти. Безопаснее всего сбросить карту того ранга, который он только что сбросил сам.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>Keep a card that you could lay off</source>
      <translation>Приберегите карту для докладывания</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>If you know a meld of a player who is about to knock, a card that fits it will cost you nothing, unless they go gin.</source>
      <translation>Если вы знаете комбинацию игрока, который вот-вот постучит, подходящая к ней карта ничего вам не будет стоить, если только у него не джин.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>The fourth of a set.</source>
      <translation>Четвёртая карта сета.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>Playing the ace high</source>
      <translation>Туз как старшая карта</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>The ace is a 1. It never follows the king, and a run does not go round the corner.</source>
      <translation>Туз — это единица. Он не идёт после короля, и ряд не замыкается в круг.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Nothing follows the king.</source>
      <translation>После короля ничего нет.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Not round the corner.</source>
      <translation>По кругу нельзя.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>The ace comes before the two.</source>
      <translation>Туз идёт перед двойкой.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>Counting a card twice</source>
      <translation>Одна карта в двух комбинациях</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>A card that fits both a set and a run serves in only one of them. Choose the meld that leaves less.</source>
      <translation>Карта, подходящая и к сету, и к ряду, входит только в одну комбинацию. Выбирайте ту, с которой остаток меньше.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>The seven of hearts is in the run, so the other two are deadwood: {figure}.</source>
      <translation>Семёрка червей стоит в ряду, поэтому две другие идут в остаток: {figure}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>Expecting a limit of 10</source>
      <translation>Расчёт на предел 10</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>In Oklahoma the limit changes with every hand. It is shown beside your deadwood.</source>
      <translation>В «Оклахоме» предел меняется с каждой раздачей. Он показан рядом с вашим остатком.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>Waiting for a card that is gone</source>
      <translation>Ожидание вышедшей карты</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>A card that is buried in the pile cannot come before a new stock is made. Look at the seen cards before you pin your hopes on one.</source>
      <translation>Карта, ушедшая в глубь сброса, не придёт до новой колоды. Прежде чем надеяться на карту, посмотрите, что уже вышло.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>Taking a card to throw it back</source>
      <translation>Взять карту, чтобы сразу вернуть</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>The card that you take must stay for this turn, so another has to go. Know which one before you take.</source>
      <translation>Взятая карта в этот ход остаётся у вас, так что уйти должна другая. Решите какая, прежде чем брать.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>Counting on lay-offs</source>
      <translation>Расчёт на докладывание</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/advice.py"/>
      <source>Nothing is laid off after gin. Cards that you keep for the knocker's melds then count in full.</source>
      <translation>После джина не докладывают. Карты, которые вы берегли для чужих комбинаций, тогда считаются полностью.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Cards and the deal</source>
      <translation>Карты и раздача</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Melds and deadwood</source>
      <translation>Комбинации и остаток</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Knock and gin</source>
      <translation>Стук и джин</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Laying off</source>
      <translation>Докладывание</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>The prize</source>
      <translation>Приз</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Knock with {figure} or less.</source>
      <translation>Стук при остатке до {figure}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Gather your cards into melds, until those left over are worth so little that you can knock and end the hand. The points are penalties, so fewer is better.</source>
      <translation>Собирайте карты в комбинации, пока оставшиеся не будут стоить так мало, что можно постучать и закончить раздачу. Очки штрафные: чем меньше, тем лучше.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Two to four people play with 52 cards. Two get 10 cards each, and three or four get 7. One card is turned up to start the discard pile, and the rest are the stock. Play runs clockwise from the dealer's left, and the deal moves on one seat with each hand.</source>
      <translation>Играют от двух до четырёх человек колодой в 52 карты. Двоим сдают по 10 карт, троим или четверым — по 7. Одну карту открывают, с неё начинается сброс, остальные образуют колоду. Ходят по часовой стрелке, начиная слева от дилера, и сдают по очереди.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>The knock limit</source>
      <translation>Предел для стука</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>The value of the first card turned up is the limit for the whole hand. An ace means that only gin ends the hand.</source>
      <translation>Первая открытая карта задаёт предел на всю раздачу. Если это туз, закончить можно только джином.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Sets</source>
      <translation>Сеты</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>A set is three or four cards of one rank.</source>
      <translation>Сет — три или четыре карты одного ранга.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Three of one rank.</source>
      <translation>Три карты одного ранга.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>All four.</source>
      <translation>Все четыре.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Two are too few.</source>
      <translation>Двух мало.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Runs</source>
      <comment>cards</comment>
      <translation>Ряды</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>A run is three or more cards in a row, all of one suit. The ace is only ever low.</source>
      <translation>Ряд — три и более карт одной масти подряд. Туз всегда младший.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>One suit, in a row.</source>
      <translation>Одна масть, подряд.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>The suits are mixed.</source>
      <translation>Масти разные.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <source>Deadwood</source>
      <translation>Остаток</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>The cards that are in no meld are your deadwood. An ace counts 1, a jack, queen or king 10, and the rest their number. Each card serves in one meld only.</source>
      <translation>Карты вне комбинаций — ваш остаток. Туз стоит 1, валет, дама и король — 10, остальные по номиналу. Каждая карта входит только в одну комбинацию.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>The last four cards are deadwood: {figure}.</source>
      <translation>Последние четыре карты — остаток: {figure}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Draw from the stock or take the top discard, then discard or knock. The card that you have just taken cannot go back in the same turn.</source>
      <translation>Возьмите карту из колоды или верхнюю из сброса, затем сбросьте или стучите. Взятую из сброса карту нельзя вернуть в тот же ход.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Melds stay in your hand</source>
      <translation>Комбинации остаются на руках</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Nothing is laid on the table during play. The others see only what you take from the pile and what you discard.</source>
      <translation>Во время игры на стол ничего не выкладывают. Соперники видят только то, что вы берёте из сброса и сбрасываете.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>A new stock</source>
      <translation>Новая колода</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>When a turn ends with two cards in the stock, they are shuffled with all the discards but the top one to make a new stock.</source>
      <translation>Если к концу хода в колоде остались две карты, их тасуют со всем сбросом, кроме верхней карты, и получается новая колода.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>A hand that would need a fourth new stock, or reaches 400 turns, is void, and the same dealer deals again. A fourth void hand in a row counts, as zeros.</source>
      <translation>Если нужна четвёртая новая колода или сделано 400 ходов, раздача не засчитывается, и тот же игрок сдаёт заново. Четвёртая такая раздача подряд идёт в счёт, с нулями.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>The first card</source>
      <translation>Первая карта</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Knocking</source>
      <translation>Стук</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>To knock, put your discard in the knock area. Your deadwood, after that discard, must be at or under the limit. You never have to knock.</source>
      <translation>Чтобы постучать, положите сбрасываемую карту на место стука. Остаток после этого сброса должен быть не больше предела. Стучать никогда не обязательно.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Deadwood {figure}: just enough.</source>
      <translation>Остаток {figure}: как раз хватает.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Deadwood {figure}: one too many.</source>
      <translation>Остаток {figure}: на одно очко больше.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Going gin</source>
      <translation>Джин</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>A knock with no deadwood at all is gin. It always wins, and it costs each of the others 25 more.</source>
      <translation>Стук совсем без остатка — это джин. Он всегда выигрывает и стоит каждому из соперников ещё 25.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Every card is in a meld.</source>
      <translation>Все карты в комбинациях.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Showing your melds</source>
      <translation>Показ комбинаций</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>The knocker shows the melds that leave the least deadwood, and among equals those on which the fewest unseen cards could be laid off. The knocker may choose others that stay within the limit.</source>
      <translation>Стучавший показывает комбинации с наименьшим остатком, а из равных — те, к которым можно доложить меньше всего невиденных карт. Можно выбрать и другие, если остаток не выходит за предел.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>The defenders' turn</source>
      <translation>Ответ соперников</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>After a knock the others show their melds, and lay off cards on the melds of the knocker. The table finds the best way. Nothing is laid off after gin.</source>
      <translation>После стука остальные открывают комбинации и докладывают карты к комбинациям стучавшего. Лучший способ стол найдёт сам. После джина не докладывают.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Either end of a run.</source>
      <translation>С любого конца ряда.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Each defender alone</source>
      <translation>Каждый сам за себя</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>A card that is laid off is no longer deadwood. Each defender lays off on the melds as the knocker showed them: you may build on your own lay-offs, but not on another defender's.</source>
      <translation>Доложенная карта в остаток уже не идёт. Каждый докладывает к комбинациям в том виде, в каком их показал стучавший: свои доложенные карты продолжать можно, чужие — нет.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Your six, and then your five.</source>
      <translation>Ваша шестёрка, затем ваша пятёрка.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/rules.py"/>
      <source>Not even if somebody else lays off the six.</source>
      <translation>Нельзя, даже если шестёрку доложит другой.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>After a knock</source>
      <translation>После стука</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>The winner of a hand writes 0. If no defender has less deadwood than the knocker, the knocker wins, and the others write their deadwood less the knocker's. Equal deadwood is no undercut.</source>
      <translation>Победитель раздачи пишет 0. Если ни у кого остаток не меньше, чем у стучавшего, он и выигрывает, а остальные пишут свой остаток минус его остаток. Равный остаток — не подрезка.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>After gin</source>
      <translation>После джина</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>The others write all their deadwood, and 25 more.</source>
      <translation>Остальные пишут весь свой остаток и ещё 25.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>After an undercut</source>
      <translation>После подрезки</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>A defender with less deadwood than the knocker undercuts. The defender with the least wins; of equals, the first after the knocker. The others write their deadwood less the winner's, and the knocker writes 25 more.</source>
      <translation>У кого остаток меньше, чем у стучавшего, тот подрезает. Выигрывает наименьший остаток, а при равенстве — ближайший по ходу после стучавшего. Остальные пишут свой остаток минус остаток победителя, а стучавший — ещё 25.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>A game is one hand, or goes on until somebody's total reaches 100 or 150. The lowest total then wins, and equal totals share a place.</source>
      <translation>Партия состоит из одной раздачи или идёт, пока чья-то сумма не достигнет 100 или 150. Тогда побеждает наименьшая сумма, а равные суммы делят место.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>Under this house rule, for two players only, the winner of a hand scores what the loser would write, and the first to the target wins. The final sheet adds 100 for the game, or 200 if the loser won no hand, and 25 for each hand won.</source>
      <translation>По этому домашнему правилу, только для двоих, победитель раздачи получает очки, которые записал бы проигравший, и выигрывает тот, кто первым дойдёт до цели. В конце добавляют 100 за партию (200, если проигравший не взял ни одной раздачи) и по 25 за каждую выигранную раздачу.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>The first card was the nine of diamonds, and you knock. Cavit lays off two hearts on your run.</source>
      <translation>Первой картой была девятка бубен, и вы стучите. Джавит докладывает к вашему ряду две карты червей.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>The same knock, but after his lay-offs Cavit has less than you.</source>
      <translation>Тот же стук, но Джавит докладывает карты, и его остаток меньше вашего.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>The first card was the four of spades, and you go gin. Cavit's hearts would fit your run, but they stay in his hand.</source>
      <translation>Первой картой была четвёрка пик, и у вас джин. Джавит мог бы доложить свои черви к вашему ряду, но они остаются у него.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>Three players, and a tie</source>
      <translation>Трое игроков и равный остаток</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>The first card was the nine of diamonds. Cavit only equals your deadwood, so your knock wins. Fehmi cannot lay his five on Cavit's six.</source>
      <translation>Первой картой была девятка бубен. Джавит лишь сравнялся с вами, так что ваш стук выигрывает. Фехми не может доложить пятёрку к чужой шестёрке.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <location filename="../../app/cardak/ui/games/gin/setup.py"/>
      <source>Pool of play chips</source>
      <translation>Банк игровых фишек</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>A game may be played for a pool of play chips, of which the winner gets at least three quarters. The last quarter is split into one share for each of the others. You lose a fiftieth of your share for each point that you end behind the winner, so 50 behind gets nothing. Amounts are rounded down, and the winner gets the rest. Players who share first place split their chips equally.</source>
      <translation>Можно играть на банк игровых фишек: победитель получает не меньше трёх четвертей. Последняя четверть делится на равные доли между остальными. За каждое очко отставания от победителя вы теряете пятидесятую часть своей доли, так что при отставании в 50 не получаете ничего. Суммы округляют вниз, остальное достаётся победителю. Разделившие первое место делят свои фишки поровну.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>A pool of 1000</source>
      <translation>Банк в 1000 фишек</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>Cavit ends 10 points behind you, and Fehmi 84.</source>
      <translation>Джавит отстал от вас на 10 очков, а Фехми — на 84.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>The knocker</source>
      <translation>Стучит</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>A defender</source>
      <translation>Защищается</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/book/scores.py"/>
      <source>Laid off</source>
      <comment>in the book</comment>
      <translation>Доложено</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/controls.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/controls.py"/>
      <source>Sort by suit</source>
      <translation>Разложить по масти</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/controls.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/controls.py"/>
      <source>Sort by rank</source>
      <translation>Разложить по рангу</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/controls.py"/>
      <source>Sort by best melds</source>
      <translation>Собрать лучшие комбинации</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/controls.py"/>
      <source>Draw from the stock</source>
      <comment>cards</comment>
      <translation>Взять из колоды</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/controls.py"/>
      <source>Take the discard</source>
      <comment>card</comment>
      <translation>Взять из сброса</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/controls.py"/>
      <source>Pass the first card</source>
      <translation>Отказаться от первой карты</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/controls.py"/>
      <source>Discard the chosen card</source>
      <translation>Сбросить выбранную карту</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/controls.py"/>
      <source>Show or hide the seen cards</source>
      <translation>Показать или скрыть вышедшие карты</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/controls.py"/>
      <source>Choose a card first, with a click or the arrow keys.</source>
      <translation>Сначала выберите карту щелчком или стрелками.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/hand_view.py"/>
      <source>Leaves</source>
      <comment>deadwood after a discard</comment>
      <translation>Остаток</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/help.py"/>
      <source>Drag a card from the stock or the discard pile into your hand, or just click it. Keys: D draws, T takes, and P passes a first card that is offered.</source>
      <translation>Перетащите карту из колоды или сброса в руку или просто щёлкните её. Клавиши: D — из колоды, T — из сброса, P — пас на предложенную первую карту.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/help.py"/>
      <source>Drag cards at any time, or click a card and then an arrow above another. The mark under a meld moves it whole. S sorts by suit, R by rank and M by melds; the hand stays sorted until you move a card.</source>
      <translation>Перетаскивайте карты когда угодно или щёлкните карту, а затем стрелку над другой. Метка под комбинацией переносит её целиком. S сортирует по масти, R по рангу, M по комбинациям; порядок держится, пока вы не переложите карту.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/help.py"/>
      <source>Discarding and knocking</source>
      <translation>Сброс и стук</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/help.py"/>
      <source>Point at a card to see the deadwood without it. Drag it to the discard pile or the knock area, or click it and then the place. A double click discards.</source>
      <translation>Наведите на карту, чтобы увидеть остаток без неё. Перетащите её в сброс или на место стука либо щёлкните её, а затем место. Двойной щелчок сбрасывает.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/help.py"/>
      <source>Arrows move along the hand, and with Shift they carry the card. Space picks a card up and puts it down. Tab shows each glowing place and Enter plays there. X discards, and Escape lets go.</source>
      <translation>Стрелки ведут по картам, а с Shift переносят карту. Пробел берёт и кладёт карту. Tab перебирает подсвеченные места, Enter играет туда. X сбрасывает, Esc отпускает.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>Melds, deadwood, the limit, knocking, lay-offs, the undercut and gin.</source>
      <translation>Комбинации, остаток, предел, стук, докладывание, подрезка и джин.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>Welcome! In Gin you gather your cards into melds. A run is three or more in a row, of one suit. The ace is low only.</source>
      <translation>Добро пожаловать! В джине карты собирают в комбинации. Ряд — это три и больше карт одной масти подряд. Туз только младший.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>A set is three or four cards of one rank. A card serves in one meld only.</source>
      <translation>Сет — это три или четыре карты одного достоинства. Карта входит только в одну комбинацию.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>Cards in no meld are deadwood. An ace counts 1, a court card 10, the rest their number. You have {deadwood}, and less is better.</source>
      <translation>Карты вне комбинаций — это остаток. Туз стоит 1, картинка 10, прочие по номиналу. У тебя {deadwood}, и чем меньше, тем лучше.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>The first card turned up sets the limit, here {limit}. With that much deadwood or less you may knock, which ends the hand.</source>
      <translation>Первая открытая карта задаёт предел, здесь это {limit}. С таким или меньшим остатком можно стучать, и раздача кончается.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>A turn starts with one card, from the stock or from the discard pile. The 8 of clubs fits nothing of yours, so draw.</source>
      <translation>Ход начинается с одной карты: из колоды или из сброса. Восьмёрка треф тебе ни к чему, так что бери из колоды.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>A turn ends with a discard. The king is your costliest loose card: let it go.</source>
      <translation>Ход кончается сбросом. Король — самая дорогая из твоих свободных карт: отпусти его.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>Drag the marked card to the pile, or double-click it (X).</source>
      <translation>Перетащите отмеченную карту в сброс или щёлкните дважды (X).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>Cavit threw the 2 of spades. With your two other twos it makes a set. Take it!</source>
      <translation>Джавит сбросил двойку пик. С двумя твоими двойками выходит сет. Бери!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>Click the discard pile, or drag its card to your hand (T).</source>
      <translation>Щёлкните по сбросу или перетащите карту в руку (T).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>Without the 9 of diamonds your deadwood is {least}, within the limit of {limit}. So knock with it!</source>
      <translation>Без девятки бубен твой остаток — {least}, а предел — {limit}. Так что стучи ею!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>After a knock the defender may lay off cards on the knocker's melds. Cavit's 8 and 9 of hearts go on your run, and his jack on your set.</source>
      <translation>После стука соперник может доложить карты к комбинациям стучавшего. Восьмёрка и девятка червей Джавита идут в твой ряд, а валет — в твой сет.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>That leaves him {theirs} against your {own}, so he writes the difference: {they_write}. Points are penalties, and the lowest total wins.</source>
      <translation>У него остаётся {theirs}, у тебя {own}, и он пишет разницу: {they_write}. Очки здесь штрафные: побеждает наименьшая сумма.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>A new hand. A king was turned up, so this time the limit is {limit}. Draw.</source>
      <translation>Новая раздача. Открыт король, так что теперь предел — {limit}. Бери из колоды.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>You may knock already, but only just: with deadwood {least}. That is a risk. Take it this once, and see what can happen.</source>
      <translation>Стучать уже можно, но впритык: с остатком {least}. Это риск. Рискни разок и посмотри, что бывает.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>An undercut! After his lay-offs Cavit has {theirs}, less than your {own}. So he wins, and you write the difference and {undercut} more: {you_write}.</source>
      <translation>Подрезка! Джавит доложил карты, и у него {theirs}, а у тебя {own}. Выигрывает он, а ты пишешь разницу и ещё {undercut}: {you_write}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>The last hand. An ace was turned up, and that means gin only: you may knock only with no deadwood at all.</source>
      <translation>Последняя раздача. Открыт туз, а это значит «только джин»: стучать можно лишь совсем без остатка.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>Only the king is loose. Any card that fits one of your melds will do. Draw.</source>
      <translation>Свободен только король. Годится любая карта, что подойдёт к твоим комбинациям. Бери из колоды.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>The queen joins your hearts. Knock with the king, and every card melds: gin!</source>
      <translation>Дама встаёт к твоим червам. Стучи королём, и все карты в комбинациях: джин!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>Drag the marked card to the knock area, or press Gin! (K).</source>
      <translation>Перетащите отмеченную карту на место стука или нажмите «Джин!» (K).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>After gin nothing is laid off, and nobody can undercut. Cavit writes all his deadwood, {theirs}, and {gin} more: {they_write}.</source>
      <translation>После джина ничего не докладывают, и подрезать нельзя. Джавит пишет весь свой остаток, {theirs}, и ещё {gin}: {they_write}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>Click the stock, or drag a card from it (D).</source>
      <translation>Щёлкните по колоде или перетащите из неё карту (D).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>Drag the marked card to the knock area, or press Knock (K).</source>
      <translation>Перетащите отмеченную карту на место стука или нажмите «Стучать» (K).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>That card makes no meld with yours, so it would only be deadwood. Draw.</source>
      <translation>Эта карта не даёт тебе комбинации и только увеличит остаток. Бери из колоды.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>The stock is a gamble, and the top discard makes a meld for certain.</source>
      <translation>Колода — это лотерея, а верхняя карта сброса наверняка даёт комбинацию.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>That card is part of a meld. Keep it, and throw only loose ones.</source>
      <translation>Эта карта стоит в комбинации. Оставь её и сбрасывай только свободные.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>A plain discard lets the hand go on. To end it, use the knock area.</source>
      <translation>После простого сброса раздача продолжится. Чтобы её закончить, клади карту на место стука.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>That card counts only {points}. Throw the costliest loose card first.</source>
      <translation>Эта карта стоит всего {points}. Сначала сбрасывай самую дорогую из свободных.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/lesson.py"/>
      <source>That knock leaves deadwood {deadwood}. The marked card leaves less.</source>
      <translation>При таком стуке остаток — {deadwood}. С отмеченной картой он меньше.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <source>Enter each deadwood as it is after the lay-offs: click the cards below, or type a number, a sum or cards such as K 7 A. Gin is 0. Enter goes on to the next player.</source>
      <translation>Введите остаток каждого после докладывания: нажимайте на карты внизу или наберите число, сумму либо карты, например король 7 туз. Джин — это 0. Enter ведёт к следующему игроку.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <source>Enter the deadwood.</source>
      <translation>Введите остаток.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <source>“{word}” is no number or card. The letters are A, J, Q and K.</source>
      <translation>«{word}» — не число и не карта. Пишите туз, валет, дама, король или Т, В, Д, К.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>No hand counts more than {most}.</source>
      <translation>На руках не бывает больше {most}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <source>Choose who knocked. A void hand has no deadwood.</source>
      <translation>Выберите, кто постучал. Если раздача не в счёт, остатка нет.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <source>Nobody can knock with more than {most}.</source>
      <translation>Нельзя стучать с остатком больше {most}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <source>In Straight Gin the knocker has no deadwood.</source>
      <translation>В чистом джине у стучащего нет остатка.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <source>Nobody knocked, so nothing is written.</source>
      <translation>Никто не постучал, поэтому ничего не пишется.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <source>{knocker} knocks, and {winner} undercuts.</source>
      <translation>{knocker} стучит, а {winner} подрезает.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <source>{name} knocks and wins the hand.</source>
      <translation>{name} стучит и выигрывает раздачу.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <source>Who knocked?</source>
      <translation>Кто постучал?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <source>The first card was a spade</source>
      <translation>Первая карта — пики</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/score_form.py"/>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Erase</source>
      <translation>Стереть</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/scores.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/book/scores.py"/>
      <source>Points</source>
      <translation>Очки</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/scores.py"/>
      <source>most wins</source>
      <translation>больше — лучше</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/scores.py"/>
      <source>fewest wins</source>
      <translation>меньше — лучше</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/games/gin/setup.py"/>
      <source>Each player gets %n cards.</source>
      <translation>
        <numerusform>Каждый получает %n карту.</numerusform>
        <numerusform>Каждый получает %n карты.</numerusform>
        <numerusform>Каждый получает %n карт.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/setup.py"/>
      <source>No pool</source>
      <translation>Без банка</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/setup.py"/>
      <source>The winner gets at least three quarters, and those close behind share the rest.</source>
      <translation>Победителю — не меньше трёх четвертей, остальное делят те, кто отстал ненамного.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/setup.py"/>
      <source>The game is played for the places alone.</source>
      <translation>Играем только за места.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/sheets.py"/>
      <location filename="../../app/cardak/ui/screens/book/sheet.py"/>
      <source>Previous</source>
      <translation>Назад</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/sheets.py"/>
      <location filename="../../app/cardak/ui/screens/book/sheet.py"/>
      <location filename="../../app/cardak/ui/screens/lessons/tutor.py"/>
      <location filename="../../app/cardak/ui/screens/puzzles/table.py"/>
      <source>Next</source>
      <translation>Дальше</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/sheets.py"/>
      <source>Way {number} of {count}</source>
      <translation>Вариант {number} из {count}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/sheets.py"/>
      <source>The pool was {pool}. The nearer a player ends to the winner, the larger their share. Fifty points behind earn nothing, and the winner gets the rest.</source>
      <translation>В банке было {pool}. Чем ближе игрок к победителю, тем больше его доля. Отставший на пятьдесят очков не получает ничего, остальное достаётся победителю.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/gin/table.py"/>
      <source>The discards are shuffled into a new stock.</source>
      <translation>Сброс замешан в новую колоду.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/actions.py"/>
      <source>Lay your melds first: adding would break them up.</source>
      <translation>Сначала выложите комбинации: если доложить, они распадутся.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/actions.py"/>
      <source>There is nothing that you can add now.</source>
      <translation>Сейчас доложить нечего.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/actions.py"/>
      <source>Here you find the finish yourself, move by move.</source>
      <translation>Здесь выход нужно найти самостоятельно, ход за ходом.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/actions.py"/>
      <source>You cannot finish yet.</source>
      <translation>Выйти пока нельзя.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>%n points stay on your rack.</source>
      <translation>
        <numerusform>На подставке остаётся %n очко.</numerusform>
        <numerusform>На подставке остаётся %n очка.</numerusform>
        <numerusform>На подставке остаётся %n очков.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Open early</source>
      <translation>Выкладывайтесь рано</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>The stock holds only 20 tiles, about five draws each, and staying closed costs 202. So open as soon as you can, although the Master sometimes waits a turn when that is safe and a bigger finish is in sight.</source>
      <translation>В колоде всего 20 фишек, примерно по пять на каждого, а не выложиться стоит 202. Поэтому выкладывайтесь, как только можете, хотя Мастер иногда выжидает ход, если это безопасно и виден более крупный выход.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Shed high tiles first</source>
      <translation>Сначала сбрасывайте крупные фишки</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Until you open, high tiles that work together are your way to 101. Once you have opened, every tile is a debt: of those that fit nowhere, let the highest go first.</source>
      <translation>До выкладки связанные крупные фишки — ваш путь к 101. После выкладки каждая фишка — долг: из тех, что никуда не подходят, первой сбрасывайте самую крупную.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Never sit on an okey</source>
      <translation>Не держите окей на руках</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>After you have opened, an okey on your rack counts 101 when the deal ends, and that can be at any moment. Put it to work in a meld. Hold it for a doubled finish only if you are about to go out.</source>
      <translation>После выкладки окей на подставке стоит 101 в конце раздачи, а кончиться она может в любой момент. Пустите его в дело. Берегите его для выхода с удвоением, только если вот-вот выйдете.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>On the table it costs nothing.</source>
      <translation>На столе он ничего не стоит.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Check the cloth before you discard</source>
      <translation>Перед сбросом смотрите на стол</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Every new meld makes more tiles playable. Look at both ends of each run and at each group of three: one careless discard costs 101.</source>
      <translation>С каждой новой комбинацией подходящих фишек всё больше. Проверяйте оба конца каждого ряда и каждую группу из трёх: один невнимательный сброс стоит 101.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>It fits, so it costs {figure}.</source>
      <translation>Она подходит: штраф {figure}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>Your discard</source>
      <translation>Ваш сброс</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>This one fits nowhere.</source>
      <translation>Эта никуда не подходит.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Think twice about pairs</source>
      <translation>Дважды подумайте о парах</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Pairs double what you are left with, and you may never take a discard again. They are far better than not opening, but if 101 is within reach, go for that.</source>
      <translation>Пары удваивают всё, что у вас останется, и брать из сброса больше нельзя. Это куда лучше, чем не выложиться вовсе, но если 101 близко, идите к нему.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Everybody sees the tile that you take, and a careful player on your left will not give you its like again. Take when it opens your hand or rids you of many points.</source>
      <translation>Взятую фишку видят все, и внимательный сосед слева больше не даст вам похожую. Берите, когда она позволяет выложиться или избавляет от многих очков.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Only that player can take your discard. While they have not opened, a high tile may be just what they lack. Watch what they throw away: the same tile is usually safe.</source>
      <translation>Только он может взять ваш сброс. Пока он не выложился, ему может не хватать как раз крупной фишки. Следите за его сбросом: такая же фишка обычно безопасна.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>With so few draws, count the tiles that would help you, and look in the discards to see whether they are gone.</source>
      <translation>Ходов мало, поэтому считайте фишки, которые вам помогут, и проверяйте по сбросу, не вышли ли они.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Counting on 12-13-1</source>
      <translation>Расчёт на 12-13-1</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Plain Okey allows it, but 101 does not. A run stops at 13, and the 1 belongs before the 2.</source>
      <translation>В обычном окее так можно, а в 101 — нет. Ряд кончается на 13, а место единицы — перед двойкой.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>Nothing follows the 13.</source>
      <translation>После 13 ничего нет.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>Worth {figure}.</source>
      <translation>Стоит {figure}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Adding on the opening turn</source>
      <translation>Докладывание сразу после выкладки</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>On the turn that you open, you may only lay melds of your own. Adding and swapping wait until your next turn, so tiles that fit other people's melds do not count towards your 101.</source>
      <translation>В тот ход, когда вы выложились, можно класть только свои комбинации. Докладывать и менять можно со следующего хода, так что фишки, подходящие к чужим комбинациям, в ваши 101 не входят.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Laying runs after pairs</source>
      <translation>Ряды после пар</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Once you have opened with pairs, a run or a group on your rack cannot be laid. Its tiles can leave only in pairs, as discards, or one by one on the melds of others.</source>
      <translation>После выкладки парами ряд или группу с подставки выложить нельзя. Эти фишки могут уйти только в парах, в сброс или по одной в чужие комбинации.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Taking a tile to keep it</source>
      <translation>Взять фишку про запас</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>A discard is not for later. Unless it goes on the table in this turn, it must go back.</source>
      <translation>Из сброса не берут на потом. Если фишка не легла на стол в этот же ход, её придётся вернуть.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>Missing a swap</source>
      <translation>Упущенный обмен</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <source>A tile that frees an okey may have no teal dot, so look at every okey on the table. But be sure that you can use the okey before the deal ends.</source>
      <translation>На фишке, которая освобождает окей, может не быть бирюзовой точки, поэтому смотрите на каждый окей на столе. Но убедитесь, что успеете сыграть им до конца раздачи.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>The very tile.</source>
      <translation>Та самая фишка.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>Draw, play, discard</source>
      <translation>Взять, сыграть, сбросить</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>First draw from the stock, or take the last discard of the player on your left; the starter skips this on the first turn. Then open, lay, add or swap, if you can and want to. Last, discard one tile to your right. You must always keep a tile for that.</source>
      <translation>Сначала возьмите фишку из колоды или последний сброс соседа слева; начинающий в первый ход этого не делает. Затем, если можете и хотите, выложитесь, положите новые комбинации, доложите фишки или заберите окей. В конце сбросьте одну фишку направо. Для этого у вас всегда должна оставаться фишка.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>You may take a tile only to put it on the table in the same turn.</source>
      <translation>Взять фишку из сброса можно лишь затем, чтобы в тот же ход положить её на стол.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>With this tile you can open, so you may take it.</source>
      <translation>С этой фишкой вы выкладываетесь, значит, её можно взять.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>You can open, but this tile would be in none of your melds.</source>
      <translation>Выложиться можно, но эта фишка не войдёт ни в одну комбинацию.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>If you have not opened, you must open with runs and groups, and the tile must be among them.</source>
      <translation>Если вы ещё не выложились, нужно выложиться рядами и группами, и эта фишка должна быть среди них.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>If you have opened with runs and groups, it may go into a new meld, be swapped for an okey, or be added, even after tiles of your own that lead up to it.</source>
      <translation>Если вы выложились рядами и группами, её можно выложить в новой комбинации, обменять на окей или доложить, в том числе после своих фишек, которые к ней ведут.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>If you have opened with pairs, you may never take.</source>
      <translation>Если вы выложились парами, брать нельзя никогда.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>Changing your mind</source>
      <translation>Если вы передумали</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>The table offers a take only when there is a way to use the tile, and you cannot discard until it, or its twin, is on the table. Until you discard, Return puts it back and undoes all that you played in this turn. That costs nothing, but you must then draw from the stock. Undo takes back just your last move on the table in this turn.</source>
      <translation>Стол предлагает взять фишку, только если её можно сыграть, и сбрасывать нельзя, пока она или её двойник не на столе. До сброса кнопка «Вернуть» кладёт её обратно и отменяет всё сыгранное в этот ход. Штрафа нет, но потом придётся брать из колоды. «Отменить» возвращает только ваше последнее действие на столе в этом ходу.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>With 101</source>
      <translation>На 101</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>Your first melds on the table are your opening. Lay runs and groups, all at once, whose numbers add up to 101 or more. The threshold is the same for everybody.</source>
      <translation>Ваши первые комбинации на столе — это выкладка. Выложите за один раз ряды и группы, числа которых дают в сумме 101 или больше. Порог для всех одинаков.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>They add up to {figure}: just enough.</source>
      <translation>В сумме {figure}: как раз хватает.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>They add up to {figure}: too little.</source>
      <translation>В сумме {figure}: мало.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>With five pairs</source>
      <translation>Пятью парами</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>Or lay five pairs or more, whatever their numbers. Pairs are never mixed with runs and groups.</source>
      <translation>Или выложите не меньше пяти пар с любыми числами. Пары не смешивают с рядами и группами.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>That is %n pairs.</source>
      <translation>
        <numerusform>Здесь %n пара.</numerusform>
        <numerusform>Здесь %n пары.</numerusform>
        <numerusform>Здесь %n пар.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>The Open button</source>
      <translation>Кнопка «Выложиться»</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>It always shows your best sum and your number of pairs, and lights up when either is enough.</source>
      <translation>Она всегда показывает вашу лучшую сумму и число пар и загорается, когда хватает одного или другого.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>It lays the highest sum and, of equal sums, the one that leaves the least on your rack. After a take it counts only openings with runs and groups that use that tile.</source>
      <translation>Она выкладывает наибольшую сумму, а из равных — ту, после которой на подставке остаётся меньше очков. Если фишка взята из сброса, учитываются только выкладки рядами и группами с этой фишкой.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>If both ways are open it asks which you want. If you can empty your rack in this turn, it offers to open and finish.</source>
      <translation>Если возможны оба способа, она спросит, какой выбрать. Если подставку можно освободить за этот ход, она предложит выложиться и выйти.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>You may also open with melds of your own choice, as you have arranged them on the rack: to keep an okey back, for instance.</source>
      <translation>Можно выложиться и комбинациями по своему выбору, как они разложены на подставке: например, чтобы приберечь окей.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>Laying more</source>
      <translation>Новые комбинации</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>From the opening turn on you may lay new melds of any worth, with the same button. After opening with runs and groups you never lay pairs, and after opening with pairs you lay only pairs.</source>
      <translation>Начиная с хода, в который вы выложились, той же кнопкой можно выкладывать новые комбинации на любую сумму. После выкладки рядами и группами пары не выкладывают, а после выкладки парами выкладывают только пары.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>Adding</source>
      <translation>Докладывание</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>From the turn after your opening, whichever way you opened, you may add tiles to anybody's melds: to either end of a run, or the fourth colour to a group of three. Nothing is added to a pair.</source>
      <translation>Со следующего хода после выкладки, какой бы она ни была, можно докладывать фишки к любым комбинациям: к любому концу ряда или четвёртый цвет к группе из трёх. К паре ничего не докладывают.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>One after the other.</source>
      <translation>Одну за другой.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>The fourth colour.</source>
      <translation>Четвёртый цвет.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>The okey is the 12, so the 13 follows.</source>
      <translation>Окей стоит за 12, дальше идёт 13.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>The okey cannot move down to be the 9.</source>
      <translation>Окей нельзя переставить на место 9.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>Swapping</source>
      <translation>Обмен</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>From that same turn you may take an okey from the table onto your rack, by putting the right tile in its place: in a run the tile that it stands for, in a group any missing colour, and in a pair the twin.</source>
      <translation>С того же хода можно забрать окей со стола на подставку, положив на его место нужную фишку: в ряду — ту, которую он заменяет, в группе — любой недостающий цвет, в паре — двойника.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>Blue or red would do.</source>
      <translation>Подойдёт синяя или красная.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>The twin.</source>
      <translation>Двойник.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>The wrong colour.</source>
      <translation>Не тот цвет.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>On the table</source>
      <translation>На столе</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>A discard that costs 101</source>
      <translation>Сброс, который стоит 101</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>A tile is playable if it could be added to a run or a group that is on the table now. On your rack it has a teal dot, unless you have turned that off. Discarding a playable tile or an okey costs 101 each time, even if you have not opened. A tile that fits only a swap is not playable.</source>
      <translation>Подходящая фишка — та, которую можно доложить к ряду или группе, лежащим сейчас на столе. На подставке она отмечена бирюзовой точкой, если вы это не отключили. Каждый сброс подходящей фишки или окея стоит 101, даже если вы не выложились. Фишка, годная только для обмена, подходящей не считается.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>An okey costs {figure} too.</source>
      <translation>За окей тоже штраф {figure}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>Free: the 8 is not there yet.</source>
      <translation>Без штрафа: восьмёрки ещё нет.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>Free: it fits only a swap.</source>
      <translation>Без штрафа: годится лишь для обмена.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>The last tile</source>
      <translation>Последняя фишка</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>The tile that you finish with is always free. The discard that ends a deal on an empty stock is not: it is penalised like any other.</source>
      <translation>Фишка, с которой вы выходите, всегда без штрафа. А последний сброс при пустой колоде штрафуется, как любой другой.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>The table warns you</source>
      <translation>Стол предупредит</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/play.py"/>
      <source>Before such a discard the table stops and asks. You can add the tile, if you are allowed to, or keep it, or discard it anyway and pay.</source>
      <translation>Перед таким сбросом стол остановится и спросит. Фишку можно доложить, если это разрешено, оставить у себя или всё равно сбросить со штрафом.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>Opening</source>
      <translation>Выкладка</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>Adding and swapping</source>
      <translation>Докладывание и обмен</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>The penalty</source>
      <translation>Штраф</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>Sort your tiles into melds, lay them on the table, and be the first with an empty rack. What you are left with is written against you, and the lowest total wins.</source>
      <translation>Собирайте фишки в комбинации, выкладывайте их на стол и постарайтесь освободить подставку раньше всех. Всё, что у вас останется, запишут вам в штраф; побеждает наименьшая сумма.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>There are 106: the numbers 1 to 13 in yellow, blue, black and red, twice each, and two false jokers with a star. Four people play, counter-clockwise.</source>
      <translation>Их 106: числа от 1 до 13 жёлтого, синего, чёрного и красного цвета, каждое дважды, и два ложных джокера со звездой. Играют вчетвером, против часовой стрелки.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>The starter gets 22 tiles and the others 21. One tile is turned up as the indicator; a false joker is passed over and stays in the stock. That leaves 20 tiles to draw. The first starter is chosen by chance, and the start moves on one seat with each deal.</source>
      <translation>Начинающий получает 22 фишки, остальные по 21. Одну фишку открывают как указатель; ложный джокер пропускают, и он остаётся в колоде. В колоде остаётся 20 фишек. Кто начнёт первую раздачу, решает жребий, а дальше начинают по очереди.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>At a Turkish table the rack is the ıstaka, a tile is a taş, the indicator is the gösterge and a false joker a sahte okey. A meld is a per, a run a seri and a pair a çift. To open is el açmak, to add is işlemek, a playable tile is işlek, and the scores go into the yazboz.</source>
      <translation>За турецким столом подставка — это ıstaka, фишка — taş, указатель — gösterge, ложный джокер — sahte okey. Комбинация — per, ряд — seri, пара — çift. Выложиться — el açmak, доложить — işlemek, подходящая фишка — işlek, а очки записывают в yazboz.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>A run is three or more numbers in a row, all of one colour. The 1 is only ever low.</source>
      <translation>Ряд — три и более чисел подряд одного цвета. Единица всегда младшая.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>A pair is two tiles of the same colour and number, or an okey with any other tile.</source>
      <translation>Пара — две фишки одного цвета с одним числом или окей с любой другой фишкой.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>Two okeys are no pair.</source>
      <translation>Два окея — не пара.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>An okey in a meld</source>
      <translation>Окей в комбинации</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>On the table an okey is worth the tile that it stands for. In a run it keeps that place for good. In a group it has no fixed colour: any colour that is not really there counts as missing. A run or a group may hold both okeys.</source>
      <translation>На столе окей стоит столько же, сколько фишка, которую он заменяет. В ряду он остаётся на своём месте насовсем. В группе у него нет определённого цвета: недостающим считается любой цвет, которого там на самом деле нет. В ряду или группе могут быть оба окея.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/rules.py"/>
      <source>Worth {figure}. Blue and red are both missing.</source>
      <translation>Стоит {figure}. Недостаёт и синей, и красной.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>You finish by discarding your last tile. Often nobody does: the deal then ends, with no winner, on the discard after the last tile of the stock is drawn.</source>
      <translation>Вы выходите, сбросив последнюю фишку. Часто не выходит никто: тогда раздача кончается без победителя на сбросе после того, как из колоды взята последняя фишка.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>What you write</source>
      <translation>Что записывают</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>When the deal ends, each player writes one of these:</source>
      <translation>В конце раздачи каждый пишет одно из этого:</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>After runs and groups: {figure}.</source>
      <translation>После рядов и групп: {figure}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>After pairs: {figure}.</source>
      <translation>После пар: {figure}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>With an okey: {figure}.</source>
      <translation>С океем: {figure}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>The finisher writes −101.</source>
      <translation>Вышедший пишет −101.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>After opening with runs and groups: the numbers left on your rack, where an okey counts 101.</source>
      <translation>После выкладки рядами и группами: сумму чисел на подставке, причём окей стоит 101.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>After opening with pairs: twice that.</source>
      <translation>После выкладки парами: вдвое больше.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>Without opening: 202, whatever you hold.</source>
      <translation>Без выкладки: 202, что бы ни было на руках.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>Doubles</source>
      <translation>Удвоения</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>Each of these endings doubles what everybody writes, and together they multiply. Penalties for discards are added afterwards, and are never doubled.</source>
      <translation>Каждое из этих окончаний удваивает записи всех игроков, а вместе они перемножаются. Штрафы за сброс прибавляют потом и никогда не удваивают.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>The finisher's last discard is an okey.</source>
      <translation>Вышедший последним сбросил окей.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>The finisher opened with pairs.</source>
      <translation>Вышедший выложился парами.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>The finish is from the hand: opening and finishing in one turn, while nobody else has opened.</source>
      <translation>Выход с руки: выложиться и выйти за один ход, пока никто другой не выложился.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>If all four open with pairs, the deal is void at once. Nothing is written, and the same player starts a new one. A fourth void deal in a row counts, as zeros.</source>
      <translation>Если все четверо выложились парами, раздача сразу отменяется. Ничего не пишут, и новую начинает тот же игрок. Четвёртая такая раздача подряд идёт в счёт, с нулями.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>A game is one deal, 5 (Short) or 11 (Classic). The lowest total wins, and equal totals share a place.</source>
      <translation>В партии одна раздача, 5 (короткая) или 11 (классика). Побеждает наименьшая сумма, а равные суммы делят место.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>You discard your last tile, a black 2. Cavit is caught with an okey.</source>
      <translation>Вы сбрасываете последнюю фишку, чёрную 2. Джавит остаётся с океем на руках.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>Finishing with the okey</source>
      <translation>Выход океем</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>You open and finish in one turn, and your last tile is an okey. Others have opened, so this is not from the hand, and all is doubled just once. Fehmi's penalty is not doubled.</source>
      <translation>Вы выкладываетесь и выходите за один ход, и ваша последняя фишка — окей. Другие уже выложились, так что это не выход с руки, и всё удваивается лишь раз. Штраф, который получил Фехми, не удваивается.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>From the hand, with the okey</source>
      <translation>С руки и океем</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>Nobody has opened when you lay all your tiles at once and discard an okey. That is two doubles.</source>
      <translation>Никто ещё не выложился, а вы выкладываете все фишки разом и сбрасываете окей. Это два удвоения.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>Nobody finishes, so nothing is doubled but the pairs. Cavit's false joker counts as the blue 10.</source>
      <translation>Никто не вышел, поэтому удваивают только за пары. Ложный джокер, с которым остался Джавит, считается синей 10.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>Opened with runs and groups.</source>
      <translation>Выкладка рядами и группами.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>Opened with pairs.</source>
      <translation>Выкладка парами.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>Did not open.</source>
      <translation>Без выкладки.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>Finished with this tile.</source>
      <translation>Выход с этой фишкой.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/book/scores.py"/>
      <source>One penalised discard.</source>
      <translation>Один штрафной сброс.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/controls.py"/>
      <source>Return the taken tile</source>
      <translation>Вернуть взятую фишку</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/controls.py"/>
      <source>Open or lay</source>
      <translation>Выложить комбинации</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/controls.py"/>
      <source>Add every playable tile</source>
      <translation>Доложить все подходящие фишки</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/help.py"/>
      <source>Drag from the stock or the left pile to any slot, or just click it. Click an empty slot first, and the tile goes there. Keys: D draws, T takes, B returns.</source>
      <translation>Перетащите фишку из колоды или левого сброса на любое место или просто щёлкните её. Если сначала щёлкнуть пустое место, она ляжет туда. Клавиши: D — из колоды, T — из сброса, B — вернуть.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/help.py"/>
      <source>Drag tiles anywhere, at any time. The mark under a meld shows its sum and moves it whole; so does dragging with Shift. R and P sort, and V turns an okey over.</source>
      <translation>Двигайте фишки куда и когда угодно. Метка под комбинацией показывает сумму и переносит её целиком, как и перетаскивание с Shift. R и P сортируют, V переворачивает окей.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/help.py"/>
      <source>Drag it to a glowing place, or click it and then the place. A double click discards. A teal dot means that the tile fits a meld on the table.</source>
      <translation>Перетащите её на подсвеченное место или щёлкните её, а затем место. Двойной щелчок сбрасывает. Бирюзовая точка значит, что фишка подходит к комбинации на столе.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>The okey, melds, opening, taking, adding, swapping, the penalty and finishing.</source>
      <translation>Окей, комбинации, выкладка, взятие сброса, докладывание, обмен, штраф и выход.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Welcome! This is your rack. Empty it by laying tiles on the table: whatever stays here counts against you.</source>
      <translation>Добро пожаловать! Это твоя подставка. Освобождай её, выкладывая фишки на стол: всё, что останется, пойдёт тебе в штраф.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>The star is a false joker. It is not wild: it simply plays as the blue 5, since the real ones are busy being okeys.</source>
      <translation>Звезда — ложный джокер. Любую фишку он не заменяет: он просто играет за синюю 5, раз настоящие стали океями.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Tiles go down in melds. A run is three or more numbers in a row, of one colour. The 1 is low only: 12-13-1 is no run.</source>
      <translation>Фишки выкладывают комбинациями. Ряд — три и больше чисел одного цвета подряд. Единица только младшая: 12-13-1 не ряд.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>The okey fills any gap. With the black 11 and 13, it stands for the black 12.</source>
      <translation>Окей закрывает любую брешь. С чёрными 11 и 13 он заменяет чёрную 12.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Now make a run yourself: the false joker as the blue 5, then the blue 6 and 7.</source>
      <translation>Теперь твоя очередь собрать ряд: ложный джокер за синюю 5, потом синие 6 и 7.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Drag the blue 7 next to the blue 6, or press Runs (R).</source>
      <translation>Перетащите синюю 7 к синей 6 или нажмите «Ряды» (R).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>To open, lay melds whose numbers add up to {needed}. Yours make {best} so far. Open early: who never opens writes {closed}.</source>
      <translation>Чтобы выложиться, собери комбинации с суммой чисел {needed}. У тебя пока {best}. Не тяни: кто не выложился, пишет {closed}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Every turn ends with a discard. You start with one tile more, so you draw none. The yellow 12 is high and lonely: let it go.</source>
      <translation>Каждый ход кончается сбросом. Ты начинаешь с лишней фишкой, поэтому не берёшь. Жёлтая 12 крупная и одинокая: отпусти её.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Cavit opened with runs and groups, Bedia Hanım with five pairs of identical tiles. Now she may never take, and her leftovers count double.</source>
      <translation>Джавит выложился рядами и группами, а Бедия-ханым — пятью парами одинаковых фишек. Ей нельзя брать сброс, а её остаток удвоится.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Fehmi threw the red 12, just what your red 10 and 11 need! You may take your left neighbour's discard if you lay it at once.</source>
      <translation>Фехми сбросил красную 12 — как раз к твоим красным 10 и 11! Сброс соседа слева можно взять, если сразу его выложить.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Click the red 12, or drag it to your rack (T).</source>
      <translation>Щёлкните по красной 12 или перетащите её на подставку (T).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>With the red 12 your melds make {best}, and {needed} is enough. Open!</source>
      <translation>С красной 12 твои комбинации дают {best}, а нужно {needed}. Выкладывайся!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Press Open (O).</source>
      <translation>Нажмите «Выложиться» (O).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>The dot shows that your blue 9 fits a meld: Cavit's nines. You may add only from your next turn on. Try to discard it, and see.</source>
      <translation>Точка значит, что синяя 9 подходит к комбинации: к девяткам Джавита. Докладывать можно со следующего хода. Попробуй её сбросить.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Discarding a tile that fits the table, or an okey, costs {penalty}, so the table asks first. Keep the blue 9, and throw the black 8.</source>
      <translation>Сброс окея или фишки, подходящей к столу, стоит {penalty}, поэтому стол переспрашивает. Оставь синюю 9 и сбрось чёрную 8.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Now you may add to anybody's melds. The blue 9 joins Cavit's nines, and the red 9 goes on your own run.</source>
      <translation>Теперь можно докладывать к любым комбинациям. Синяя 9 идёт к девяткам Джавита, а красная 9 — в твой ряд.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Drag each marked tile to its meld, or press Add all (A).</source>
      <translation>Перетащите отмеченные фишки к комбинациям или нажмите «Доложить всё» (A).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Cavit's okey stands for the black 4, and you hold the real one. Swap them, and the okey is yours!</source>
      <translation>Окей Джавита заменяет чёрную 4, а настоящая у тебя. Обменяй их, и окей твой!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Drag the black 4 onto the okey, or choose it and press Enter.</source>
      <translation>Перетащите чёрную 4 на окей или выберите её и нажмите Enter.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Keep that okey for the finish, and discard the yellow 4.</source>
      <translation>Прибереги этот окей для выхода, а сбрось жёлтую 4.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Only three tiles are left. Let us see what the stock has for you.</source>
      <translation>Осталось всего три фишки. Посмотрим, что припасла колода.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>The red 3, the okey and the red 5 make a run. Once you have opened, a new meld needs no {needed}.</source>
      <translation>Красная 3, окей и красная 5 дают ряд. После выкладки новой комбинации уже не нужно набирать {needed}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Press Lay (O).</source>
      <translation>Нажмите «Выложить» (O).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>One tile is left. Discard it, and you have finished the deal!</source>
      <translation>Осталась одна фишка. Сбрось её — и ты выходишь!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>The finisher writes {finished}. The others write what is left on their racks: doubled after pairs, and {closed} for Fehmi, who never opened.</source>
      <translation>Вышедший пишет {finished}. Остальные — то, что осталось на подставке: после пар вдвое, а Фехми, который не выложился, — {closed}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson.py"/>
      <source>Finishing on an okey doubles it all. Often the stock runs out and nobody finishes, so keep your rack light. The lowest total wins.</source>
      <translation>Выход океем всё удваивает. Часто колода кончается, и не выходит никто, так что не копи фишки. Побеждает наименьшая сумма.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson_moves.py"/>
      <source>No need to take that back: it was just right.</source>
      <translation>Не нужно брать назад: всё было верно.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson_moves.py"/>
      <source>The stock is a gamble, and the discard on your left opens you for certain.</source>
      <translation>Колода — это лотерея, а со сбросом слева ты выложишься наверняка.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson_moves.py"/>
      <source>That is allowed, but the best melds leave you less. Let the button choose.</source>
      <translation>Так можно, но с лучшими комбинациями у тебя останется меньше. Пусть выберет кнопка.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson_moves.py"/>
      <source>The okey would fit there, but it is worth more in a meld of your own.</source>
      <translation>Окей туда подойдёт, но в новой комбинации он тебе нужнее.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson_moves.py"/>
      <source>A good eye! We will come to that. First the move that I have marked.</source>
      <translation>Зоркий глаз! До этого мы ещё дойдём. Сначала ход, который я отметил.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson_moves.py"/>
      <source>Never the okey! It is your best tile, and it would cost you {penalty}.</source>
      <translation>Только не окей! Это твоя лучшая фишка, да и стоить это будет {penalty}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson_moves.py"/>
      <source>That tile fits a meld on the table, so it would cost you {penalty}. Keep it.</source>
      <translation>Эта фишка подходит к комбинации на столе, и сброс обойдётся в {penalty}. Оставь её.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/lesson_moves.py"/>
      <source>That is allowed, but I have plans for that tile. Throw the marked one.</source>
      <translation>Так можно, но на эту фишку у меня планы. Сбрось отмеченную.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/replay.py"/>
      <source>opened</source>
      <translation>выкладка есть</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/replay.py"/>
      <source>not opened</source>
      <translation>выкладки нет</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>For what is left in hand, click the tiles below, or type a number, a sum such as 3+7+101, or tiles such as red 3 blue 7 okey. Enter goes on to the next player.</source>
      <translation>Остаток: нажимайте на фишки внизу или наберите число, сумму (3+7+101) либо фишки (красная 3 синяя 7 окей). Enter ведёт к следующему игроку.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Enter what is left in hand.</source>
      <translation>Введите, что осталось на руках.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>“{word}” is no number or tile. A tile is its colour and number, as in red 3.</source>
      <translation>«{word}» — не число и не фишка. Фишка — это цвет и число: жёлтая 3, синяя 7, чёрная 9, красная 11.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>There are only two of this tile: {piece}.</source>
      <translation>Таких фишек всего две: {piece}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Only the one who finishes has nothing left.</source>
      <translation>Ничего не остаётся только у того, кто вышел.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>For a false joker, enter the indicator or the okey's number.</source>
      <translation>Для ложного джокера введите указатель или число окея.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>The indicator is a tile such as red 11, and may be left empty.</source>
      <translation>Указатель — это фишка, например красная 11. Поле можно оставить пустым.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>An okey is not doubled here. Enter it on its own, and a sum over {most} in parts.</source>
      <translation>Здесь окей не удваивается. Введите его отдельно, а сумму больше {most} — по частям.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Only one player can show the indicator's twin.</source>
      <translation>Двойника указателя может показать только один игрок.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Others had opened, so the one turn does not double.</source>
      <translation>Другие уже выложились, поэтому за один ход удвоения нет.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Nobody finished, so nothing is written.</source>
      <translation>Никто не вышел, поэтому ничего не пишется.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Runs</source>
      <comment>opened with</comment>
      <translation>Ряды</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Pairs</source>
      <comment>opened with</comment>
      <translation>Пары</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>How they opened</source>
      <translation>Выкладка</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Left in hand</source>
      <translation>На руках</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Penalties of 101</source>
      <translation>Штрафы по 101</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Unused takes</source>
      <translation>Возвраты фишки</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Number on the tile fed</source>
      <translation>Число отданной фишки</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Opened and finished in one turn</source>
      <translation>Выкладка и выход за один ход</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>optional</source>
      <translation>по желанию</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>With it, an okey is known among the tiles that you type.</source>
      <translation>С ним окей распознаётся среди набранных фишек.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/score_form.py"/>
      <source>Okey</source>
      <comment>the wild tile</comment>
      <translation>Окей</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/setup.py"/>
      <source>Short: 5 deals</source>
      <translation>Короткая: 5 раздач</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/setup.py"/>
      <source>Classic: 11 deals</source>
      <translation>Классика: 11 раздач</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/games/okey/tally.py"/>
      <source>%n points are still in your hand.</source>
      <translation>
        <numerusform>У вас на руках ещё %n очко.</numerusform>
        <numerusform>У вас на руках ещё %n очка.</numerusform>
        <numerusform>У вас на руках ещё %n очков.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/okey/tally.py"/>
      <source>in hand</source>
      <comment>under a number of points</comment>
      <translation>на руках</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>Stay alive</source>
      <translation>Берегите руку</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>A dead hand pays 6 and all royalties to every opponent, and your own are lost. A modest live hand often wins a box. Take a risk only for a real prize.</source>
      <translation>Мёртвая рука платит каждому сопернику 6 и все его бонусы, а ваши пропадают. Скромная живая рука часто берёт хотя бы бокс. Рискуйте только ради настоящего приза.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>Build from the bottom</source>
      <translation>Стройте снизу</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>Put the best of your first five cards at the bottom: a high pair, or three or four of one suit. Give the middle something smaller, and leave room on top.</source>
      <translation>Лучшее из первых пяти карт кладите вниз: крупную пару или три-четыре карты одной масти. В середину — что-нибудь помельче, а наверху оставьте место.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>On the way to a flush.</source>
      <translation>На пути к флешу.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>A pair with room to grow.</source>
      <translation>Пара, которой есть куда расти.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>Count the cards that are left</source>
      <translation>Считайте оставшиеся карты</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>All boxes are open, and you know your own discards. Before you play for a flush or a third of a rank, look at the unseen cards: those that you need may be gone.</source>
      <translation>Все боксы открыты, и свой сброс вы знаете. Прежде чем собирать флеш или сет, посмотрите на живые карты: нужных может уже не быть.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>Go for Fantasy with a plan</source>
      <translation>Идите на Фантазию с планом</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>Fantasy is the great prize, and worth some risk early in the hand. Queens on top need kings, aces or two pair in the middle, and a bottom that is stronger still.</source>
      <translation>Фантазия — главный приз, и в начале раздачи ради неё стоит рискнуть. Дамам наверху нужны короли, тузы или две пары в середине и ещё более сильный низ.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>An ace in the middle can cover the queens.</source>
      <translation>Туз в середине может прикрыть дам.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Fantasy, with %n cards.</source>
      <translation>
        <numerusform>Фантазия на %n карту.</numerusform>
        <numerusform>Фантазия на %n карты.</numerusform>
        <numerusform>Фантазия на %n карт.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>Keep a place open in each box</source>
      <translation>Оставляйте место в каждом боксе</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>A full box cannot improve, and it leaves you fewer places for an awkward card. Late in the hand, ask which cards would kill you, and where you could put them.</source>
      <translation>Полный бокс уже не усилить, и для неудобной карты остаётся меньше мест. К концу раздачи подумайте, какие карты вас погубят и куда их можно будет положить.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>Do not neglect the top</source>
      <translation>Не забывайте о верхе</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>It is worth a point like the others, and an ace or a small pair often wins it. From sixes up a pair earns royalties too.</source>
      <translation>Он стоит очко, как и остальные, и часто его берёт туз или мелкая пара. А пара от шестёрок приносит ещё и бонус.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>Look at the other boards</source>
      <translation>Смотрите на чужие боксы</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>Against a hand that is sure to die, any live hand wins all three boxes, so play safe. Against a strong one, winning a single box saves you 5 points.</source>
      <translation>Против заведомо мёртвой руки любая живая берёт все три бокса, так что не рискуйте. А против сильной руки один выигранный бокс сберегает вам 5 очков.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>In Fantasy, try to stay</source>
      <translation>Старайтесь остаться в Фантазии</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>Look first for three of a kind on top or four of a kind at the bottom. Another Fantasy is usually worth more than a few points of royalties.</source>
      <translation>Сначала ищите сет наверх или каре вниз. Ещё одна Фантазия обычно дороже нескольких очков бонуса.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>A middle that outgrows the bottom</source>
      <translation>Середина переросла низ</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>A good card is no gift if it lifts the middle above the bottom. Discard it, unless the bottom can still catch up.</source>
      <translation>Хорошая карта — не подарок, если с ней середина станет сильнее низа. Сбросьте её, если низ уже не догонит.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>The third eight has killed this hand.</source>
      <translation>Третья восьмёрка погубила эту руку.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>This one can still live.</source>
      <translation>Эта ещё может выжить.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>Queens on top, come what may</source>
      <translation>Дамы наверх любой ценой</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>A dead hand earns no Fantasy. In the last rounds, put the second queen up only if the middle beats queens already, or has many cards that would.</source>
      <translation>Мёртвая рука Фантазии не даёт. В последних кругах кладите вторую даму наверх, только если середина уже сильнее дам или её могут усилить многие карты.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>Forgetting the kickers</source>
      <translation>Забытые кикеры</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>With the same pair in two boxes, the other cards decide whether the hand lives.</source>
      <translation>Если в двух боксах одинаковые пары, судьбу руки решают остальные карты.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Dead: the top beats the middle.</source>
      <translation>Мёртвая: верх сильнее середины.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>A straight or a flush on top</source>
      <translation>Стрит или флеш наверху</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>Three cards in a row, or of one suit, count for nothing there.</source>
      <translation>Три карты подряд или одной масти там ничего не значат.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>The smallest pair beats them.</source>
      <translation>Их бьёт самая мелкая пара.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>Relying on a flush that has not come</source>
      <translation>Надежда на несобранный флеш</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>Four of a suit are only a high card. If the fifth never comes, even a small pair in the middle kills the hand.</source>
      <translation>Четыре карты одной масти — всего лишь старшая карта. Если пятая не придёт, руку погубит даже мелкая пара в середине.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>Dead: the middle beats the bottom.</source>
      <translation>Мёртвая: середина сильнее низа.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>Confirming too soon</source>
      <translation>Поспешное подтверждение</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/advice.py"/>
      <source>A confirmed card never moves again. First read what each box holds, and see which card you are about to discard.</source>
      <translation>Подтверждённую карту уже не сдвинуть. Сначала прочтите, что собрано в каждом боксе, и посмотрите, какая карта уйдёт в сброс.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Three boxes</source>
      <translation>Три бокса</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Poker hands</source>
      <translation>Покерные комбинации</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>A dead hand</source>
      <translation>Мёртвая рука</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Points and royalties</source>
      <translation>Очки и бонусы</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Kush and the clock</source>
      <translation>Куши и таймер</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Two or three people play with 52 cards. Each builds three poker hands, called boxes: three cards on top, five in the middle and five at the bottom. Boxes lie open to all. Try to beat the others box by box, while keeping your strongest at the bottom.</source>
      <translation>Играют двое или трое колодой в 52 карты. Каждый собирает три покерные комбинации, боксы: три карты наверху, пять в середине и пять внизу. Боксы видны всем. Старайтесь обыграть соперников бокс за боксом, оставляя самый сильный внизу.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>After the first round.</source>
      <translation>После первого круга.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>After the fifth.</source>
      <translation>После пятого.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Five rounds</source>
      <translation>Пять кругов</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Play runs clockwise from the dealer's left, one player at a time. In the first round you get five cards face up, and place them all. In each of the other four you get three that only you see: place two, and discard the third face down. You may move the new cards about until you confirm; after that nothing is moved or taken back.</source>
      <translation>Ходят по одному, по часовой стрелке, начиная слева от дилера. В первом круге вы получаете пять открытых карт и кладёте их все. В каждом из четырёх остальных — три карты, которые видите только вы: две положите, третью сбросьте втёмную. Новые карты можно перекладывать до подтверждения; после него ничего не двигают и не отменяют.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>A game starts when everybody is ready. It has one hand for each player, and any Fantasy hands besides. The dealer moves on one seat after every hand. The most points win, and the table may go on to another game.</source>
      <translation>Партия начинается, когда все готовы. Раздач в ней столько, сколько игроков, не считая Фантазий. После каждой раздачи сдаёт следующий. Побеждает набравший больше очков, и стол может сыграть ещё партию.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Ten to ace in one suit.</source>
      <translation>От десятки до туза одной масти.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Four of one rank.</source>
      <translation>Четыре карты одного ранга.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Three of one rank and two of another.</source>
      <translation>Три карты одного ранга и две другого.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Any five of one suit.</source>
      <translation>Любые пять карт одной масти.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Five in a row, of any suits.</source>
      <translation>Пять карт подряд любых мастей.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>The higher pair counts first.</source>
      <translation>Сначала сравнивают старшую пару.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Two of one rank.</source>
      <translation>Две карты одного ранга.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>None of these.</source>
      <translation>Ничего из этого.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>From the strongest down</source>
      <translation>От сильнейшей к слабейшей</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Between hands of one kind the higher ranks win, and then the highest of the other cards, the kickers. Suits never break a tie.</source>
      <translation>Из комбинаций одного вида сильнее та, где старше ранги, а затем сравнивают остальные карты, кикеры. Масть никогда не решает.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>The ace in a straight</source>
      <translation>Туз в стрите</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>The ace is the highest card, but it may also start the lowest straight.</source>
      <translation>Туз — старшая карта, но с него может начинаться и самый младший стрит.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>The lowest straight.</source>
      <translation>Самый младший стрит.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>With its three cards the top knows only a high card, a pair and three of a kind. It is compared with a box of five in the same way: by kind, then by ranks, then by kickers.</source>
      <translation>В трёх картах верха бывают только старшая карта, пара и сет. С боксом из пяти карт его сравнивают так же: по виду, затем по рангам, затем по кикерам.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>The ace beats the king.</source>
      <translation>Туз старше короля.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Equal so far, and then any card beats none.</source>
      <translation>До сих пор поровну, а дальше любая карта лучше, чем никакой.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Keep the boxes in order</source>
      <translation>Соблюдайте порядок боксов</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>The bottom must be at least as strong as the middle, and the middle at least as strong as the top. Equal boxes are fine. Otherwise the hand is dead, which is also called a foul.</source>
      <translation>Низ должен быть не слабее середины, а середина — не слабее верха. Равные боксы допустимы. Иначе рука мёртвая; это называют ещё фолом.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Each box is stronger than the one above.</source>
      <translation>Каждый бокс сильнее того, что над ним.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>What it costs</source>
      <translation>Чего это стоит</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>A dead hand loses all three boxes, which is 6 points, to each live one. It has no royalties, and pays the other's. Two dead hands score 0 against each other.</source>
      <translation>Мёртвая рука проигрывает каждой живой все три бокса, то есть 6 очков. Своих бонусов у неё нет, а чужие она платит. Две мёртвые руки между собой играют в 0.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Earning Fantasy</source>
      <translation>Как получить Фантазию</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>A live hand with a pair of queens or better on top earns Fantasy. In the very next hand you get 14 cards at once, place 13 and discard the rest. Your boxes stay face down until the showdown.</source>
      <translation>Живая рука с парой дам или лучше наверху даёт Фантазию. В следующей же раздаче вы получаете сразу 14 карт, кладёте 13 и сбрасываете лишнее. Ваши боксы остаются закрытыми до вскрытия.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Jacks are not enough.</source>
      <translation>Валетов мало.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>The extra hand</source>
      <translation>Дополнительная раздача</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>That hand does not count towards the game's two or three. All who earned it share it, and anybody may earn Fantasy in it. A lone Fantasy player is dealt after the others have filled their boxes. Two or three are dealt at the start and arrange at the same time, while any other player plays the usual five rounds.</source>
      <translation>Она не входит в две или три раздачи партии. Все, кто получил Фантазию, играют её вместе, и в ней любой может получить новую. Единственному игроку в Фантазии сдают после того, как остальные заполнят боксы. Двоим или троим сдают в начале, и они раскладывают карты одновременно, а оставшийся игрок проходит обычные пять кругов.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Staying in Fantasy</source>
      <translation>Как остаться в Фантазии</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>A live Fantasy hand earns another with three of a kind on top, or with four of a kind or better at the bottom.</source>
      <translation>Живая рука в Фантазии даёт ещё одну, если наверху сет или внизу каре либо лучше.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Progressive Fantasy</source>
      <translation>Прогрессивная Фантазия</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>A table may play without Fantasy, or make it progressive. Then queens on top bring 14 cards, kings 15, aces 16 and three of a kind 17. You stay with queens or better on top, or four of a kind or better at the bottom, and a repeat always has 14 cards.</source>
      <translation>Стол может играть без Фантазии или сделать её прогрессивной. Тогда дамы наверху дают 14 карт, короли 15, тузы 16, а сет 17. Вы остаётесь в ней с дамами или лучше наверху либо с каре или лучше внизу, и в повторной всегда 14 карт.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Kush</source>
      <translation>Куши</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Kush are play chips with no cash value. A table has a buy-in, usually 100, and a number of kush for each point. The players settle two by two, counted from the dealer's left: first with second, first with the dealer, second with the dealer. No payment is larger than the smaller of the two stacks at that moment. A player with no kush at the end of a hand is out, and loses any Fantasy.</source>
      <translation>Куши — игровые фишки без денежной стоимости. У стола есть бай-ин, обычно 100, и цена очка в кушах. Рассчитываются попарно, считая слева от дилера: первый со вторым, первый с дилером, второй с дилером. Выплата не бывает больше меньшего из двух стеков на этот момент. Кто в конце раздачи остался без кушей, выбывает и теряет Фантазию.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>The clock</source>
      <translation>Таймер</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Against computer players the clock is off unless you choose it. Every move has 30 or 15 seconds, the same for all. After that your time bank of 60 or 30 seconds runs; it lasts for all your moves at that table, and a new table refills it. When both are gone, the cards that you have put into boxes stay there, confirmed or not. The rest are placed in the order dealt: in the bottom while it has room, then the middle, then the top. What is left over is discarded. The review does not grade such a move.</source>
      <translation>Против компьютера таймер выключен, пока вы его не выберете. На каждый ход всем даётся поровну: 30 или 15 секунд. Потом идёт ваш банк времени, 60 или 30 секунд; он один на все ходы за этим столом и пополняется за новым. Когда кончится и он, карты, уже положенные в боксы, останутся там даже без подтверждения. Остальные лягут в порядке сдачи: вниз, пока есть место, затем в середину, затем наверх. Лишнее уходит в сброс. В разборе такой ход не оценивается.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>A dropped connection</source>
      <translation>Обрыв связи</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>A player whose connection drops goes straight to the time bank, or gets 60 seconds if there is no clock. Then their cards are placed for them. They leave the table after the hand, or after a Fantasy hand that they have earned, unless they are back by then. With one player left, the game ends as it stands.</source>
      <translation>У игрока, потерявшего связь, сразу идёт банк времени, а без таймера ему даётся 60 секунд. Затем карты раскладывают за него. Он покидает стол после раздачи или после заработанной Фантазии, если к тому времени не вернётся. Когда остаётся один игрок, партия кончается с текущим счётом.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Rounds</source>
      <translation>Туры</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>From 3 to 18 entrants start with 100 kush each, at tables of two or three. A round is one game at every table. A table plays on with two when a third goes out, and stops at one. A point is worth 1 kush in the first round, and doubles with each. Between rounds the tables are evened out, until one player is left.</source>
      <translation>От 3 до 18 участников начинают со 100 кушами за столами по двое или по трое. Тур — одна партия за каждым столом. Если третий выбыл, стол играет вдвоём, а с одним игроком останавливается. В первом туре очко стоит 1 куш и с каждым туром дорожает вдвое. Между турами столы выравнивают, пока не останется один игрок.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Stack, speed and prizes</source>
      <translation>Стек, скорость и призы</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>The set-up offers other stacks than 100, and two more speeds: the stake doubles every second round, or triples every round. The winner takes the cup. With four entrants there is a second prize, and with six a third.</source>
      <translation>Перед началом можно выбрать другой стек вместо 100 и ещё две скорости: ставка удваивается раз в два тура или утраивается каждый тур. Победитель получает кубок. При четырёх участниках есть второй приз, при шести — и третий.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Places</source>
      <translation>Места</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/rules.py"/>
      <source>Places are given only when a round is over, by stack, the largest first. Equal stacks that ended in the same hand at one table rank by seat: left of the dealer, then right of the dealer, then the dealer. Otherwise, of those who went out in a round, whoever lasted more hands ranks higher, and the rest share a place.</source>
      <translation>Места присуждают только по окончании тура, по стекам, начиная с большего. Равные стеки, закончившие в одной раздаче за одним столом, идут по местам: слева от дилера, справа от дилера, затем дилер. В остальных случаях из выбывших в туре выше тот, кто продержался больше раздач, а прочие делят место.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/scores.py"/>
      <source>Middle and bottom</source>
      <translation>Середина и низ</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/scores.py"/>
      <source>Every two players compare top with top, middle with middle and bottom with bottom. The better box takes 1 point from the other, and a tie takes nothing. Winning all three takes 3 more.</source>
      <translation>Игроки попарно сравнивают верх с верхом, середину с серединой и низ с низом. Более сильный бокс забирает у соперника 1 очко, равные — ничего. За победу во всех трёх — ещё 3.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/scores.py"/>
      <source>Strong boxes in a live hand also earn royalties. You collect yours from each opponent, whoever won the box, and you pay theirs.</source>
      <translation>Сильные боксы живой руки приносят ещё и бонусы. Свои вы получаете с каждого соперника, кто бы ни выиграл бокс, и платите ему его бонусы.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/scores.py"/>
      <source>Box by box</source>
      <translation>Бокс за боксом</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/scores.py"/>
      <source>You win the top and lose the other two. Then each of you collects royalties from the other.</source>
      <translation>Вы выигрываете верх и проигрываете два других бокса. Затем каждый получает с другого свои бонусы.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/scores.py"/>
      <source>Three boxes, 3 more for winning them all, and your royalties.</source>
      <translation>Три бокса, ещё 3 за победу во всех и ваши бонусы.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/scores.py"/>
      <source>Three players, and a dead hand</source>
      <translation>Трое игроков и мёртвая рука</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/scores.py"/>
      <source>You and Cavit settle as in the first example. Fehmi's queens beat his own middle, so he pays each of you 6 and your royalties.</source>
      <translation>Вы и Джавит рассчитываетесь, как в первом примере. Фехми положил наверх дам, и они сильнее его середины, поэтому он платит каждому из вас 6 и ваши бонусы.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/scores.py"/>
      <source>You win 15 points at 1 kush a point. But you hold only 10 kush, so 10 is all that you can win or lose.</source>
      <translation>Вы выигрываете 15 очков по 1 кушу за очко. Но у вас всего 10 кушей, так что выиграть или проиграть можно не больше 10.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/scores.py"/>
      <source>A short stack</source>
      <translation>Короткий стек</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/book/scores.py"/>
      <source>{points} in royalties</source>
      <translation>Бонусы на {points}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/controls.py"/>
      <location filename="../../app/cardak/ui/games/pineapple/table.py"/>
      <source>Pause</source>
      <translation>Пауза</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/controls.py"/>
      <source>Skip the wait</source>
      <translation>Не ждать</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/endings.py"/>
      <source>Round {number} at your table</source>
      <translation>Тур {number} за вашим столом</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/gestures.py"/>
      <source>Confirmed cards stay where they are.</source>
      <translation>Подтверждённые карты не двигают.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/help.py"/>
      <source>Placing cards</source>
      <translation>Как класть карты</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/help.py"/>
      <source>Drag a card into a box, or click it and then the box. Cards with a sparkle can still be moved; after Confirm they are fixed. Drop a card on another in a full box to exchange them.</source>
      <translation>Перетащите карту в бокс или щёлкните по ней, а затем по боксу. Карты с искоркой ещё можно двигать; после подтверждения они закреплены. Чтобы поменять карты местами, положите одну на другую в полном боксе.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/help.py"/>
      <source>In Fantasy</source>
      <translation>В Фантазии</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/help.py"/>
      <source>Click several cards to move them together. Drag with Shift to swap two boxes whole. R sorts by rank, S by suit, and W swaps the middle and the bottom.</source>
      <translation>Щёлкните несколько карт, чтобы перенести их вместе. Перетаскивание с Shift меняет два бокса целиком. R сортирует по рангу, S по масти, W меняет середину и низ.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/help.py"/>
      <source>Arrows move among the cards. 1, 2 and 3 put a card into the top, middle and bottom box, and 0 takes it back. Space picks a card up, Tab shows each place and Enter puts it there. C confirms.</source>
      <translation>Стрелки ведут по картам. 1, 2 и 3 кладут карту в верхний, средний и нижний бокс, 0 возвращает её. Пробел берёт карту, Tab перебирает места, Enter кладёт туда. C подтверждает.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>The three boxes, a dead hand, points, royalties and Fantasy.</source>
      <translation>Три бокса, мёртвая рука, очки, бонусы и Фантазия.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>Drag the cards to their boxes (1, 2, 3), then press Confirm.</source>
      <translation>Перетащите карты в боксы (1, 2, 3) и нажмите «Подтвердить».</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>Welcome! You build three poker hands at once, in these boxes: three cards on top, five in the middle, five at the bottom.</source>
      <translation>Добро пожаловать! В этих боксах ты собираешь сразу три покерные руки: три карты вверху, пять в середине и пять внизу.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>One rule is above all: the bottom must end at least as strong as the middle, and the middle as the top. Otherwise the hand is dead.</source>
      <translation>Главное правило: в конце низ должен быть не слабее середины, а середина — не слабее верха. Иначе рука мёртвая.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>You place all of your first five cards. The three hearts go to the bottom, for a flush. Then the king in the middle, and the queen on top.</source>
      <translation>Первые пять карт выкладывают все. Три червы идут вниз, под флеш. Потом король в середину, а дама наверх.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>Confirmed cards never move. From now on you get three, place two and discard one. The heart goes down, and the king pairs your king.</source>
      <translation>Подтверждённые карты не двигают. Дальше получаешь по три: две кладёшь, одну сбрасываешь. Черва идёт вниз, а король — к королю.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>The fifth heart makes your flush! And since kings guard the middle, a second queen is safe on top.</source>
      <translation>Пятая черва даёт тебе флеш! А раз середину стерегут короли, вторую даму можно смело класть наверх.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>Strong boxes earn extra points, the royalties: {bottom} for this flush, and {top} for queens on top. The Royalties button lists them all.</source>
      <translation>Сильные боксы приносят бонусы: {bottom} за этот флеш и {top} за дам наверху. Весь список — под кнопкой «Бонусы».</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>Nothing here changes much. Put any two of these cards in the middle.</source>
      <translation>Эти карты мало что меняют. Положи любые две в середину.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>A third queen! Tempting, is it not? Try her on top, with the 8 in the middle, and see what the table says.</source>
      <translation>Третья дама! Заманчиво, правда? Примерь её наверх, восьмёрку положи в середину и посмотри, что скажет стол.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>Drag the cards to their boxes (1, 2, 3), but do not confirm.</source>
      <translation>Перетащите карты в боксы (1, 2, 3), но не подтверждайте.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>Dead! Three queens beat your middle. A dead hand loses all three boxes and every royalty. Luckily, you have not confirmed.</source>
      <translation>Мёртвая! Три дамы сильнее твоей середины. Мёртвая рука теряет все три бокса и все бонусы. К счастью, ход не подтверждён.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>Save the hand: put the 3 on top in the queen's place, and let her go.</source>
      <translation>Спасай руку: положи наверх тройку треф вместо дамы, а даму отпусти.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>Box meets box, for one point each. You win the top and the bottom, and Zarife Hanım the middle. Winning all three would bring {scoop} more.</source>
      <translation>Бокс сравнивают с боксом, по очку за каждый. Верх и низ твои, середина у Зарифе-ханым. Победа во всех трёх дала бы ещё {scoop}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>Royalties are paid whoever wins the box: {royalties} to you, and {theirs} to her. With the boxes, that makes {points} for you.</source>
      <translation>Бонусы платят, кто бы ни выиграл бокс: тебе {royalties}, ей {theirs}. Вместе с боксами у тебя выходит {points}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>And the best of all: a live hand with queens or better on top earns Fantasy. It is an extra hand, and it comes right now.</source>
      <translation>И самое приятное: живая рука с парой дам или сильнее наверху даёт Фантазию. Это добавочная раздача, и она будет прямо сейчас.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>This is Fantasy: {fantasy} cards at once, and nobody sees your boxes until the showdown. You place all but one.</source>
      <translation>Вот и Фантазия: сразу {fantasy} карт, и твоих боксов никто не видит до вскрытия. Выкладываешь все, кроме одной.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>Any live hand will do. I would put the five spades at the bottom, the straight from 5 to 9 in the middle, and the aces on top.</source>
      <translation>Годится любая живая рука. Я бы положил пять пик вниз, стрит от 5 до 9 в середину, а тузов наверх.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>Click several cards, then their box (1, 2, 3). Then press Confirm.</source>
      <translation>Щёлкните несколько карт, потом их бокс (1, 2, 3). Затем подтвердите.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>That hand makes {points} for you. To stay in Fantasy you need three of a kind on top, or four of a kind or better at the bottom.</source>
      <translation>Эта рука даёт тебе {points}. Чтобы остаться в Фантазии, нужен сет наверху либо каре или сильнее внизу.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>That hand would be dead: a box is stronger than the one beneath it. Try again.</source>
      <translation>Такая рука будет мёртвой: один бокс сильнее того, что под ним. Попробуй ещё.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>That would live, well done! But first try the queen on top, just to see.</source>
      <translation>Так рука выживет, молодец! Но сначала примерь даму наверх, просто посмотреть.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>That is allowed, but the flush at the bottom needs this card: {card}.</source>
      <translation>Так можно, но флешу внизу не хватает {card:gen}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>That is allowed, but the middle must outgrow the top. Put there: {card}.</source>
      <translation>Так можно, но середина должна перерасти верх. Положи туда {card:acc}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/lesson.py"/>
      <source>That is allowed, but queens on top earn a prize. Put there: {card}.</source>
      <translation>Так можно, но дамы наверху приносят награду. Положи туда {card:acc}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/replay.py"/>
      <source>To place</source>
      <translation>Разложить</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/replay.py"/>
      <source>To come, from the left</source>
      <translation>Придут, слева направо</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/royalty_model.py"/>
      <source>usually {points}</source>
      <translation>обычно {points}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/royalty_table.py"/>
      <source>Middle and bottom boxes</source>
      <translation>Средний и нижний боксы</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/royalty_table.py"/>
      <source>A diamond marks a number that differs from the standard table.</source>
      <translation>Ромбом отмечены числа, которые отличаются от обычной таблицы.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/royalty_table.py"/>
      <source>Choose a number, and type another.</source>
      <translation>Выберите число и введите другое.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/royalty_table.py"/>
      <source>A royalty is a whole number from 0 to {most}.</source>
      <translation>Бонус — целое число от 0 до {most}.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/games/pineapple/score_form.py"/>
      <source>%n hands</source>
      <translation>
        <numerusform>%n раздача</numerusform>
        <numerusform>%n раздачи</numerusform>
        <numerusform>%n раздач</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/score_form.py"/>
      <source>Click the cards below, or type them as in Qs Qd 10h: s is spades, h hearts, d diamonds and c clubs. A full box passes on to the next, and a second click takes a card back.</source>
      <translation>Нажимайте на карты внизу или пишите их: дама пик, 10 червей, а короче — Дп 10ч. За полным боксом идёт следующий, а повторное нажатие убирает карту.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/games/pineapple/score_form.py"/>
      <source>{box} needs %n more cards.</source>
      <translation>
        <numerusform>{box} не заполнен: не хватает %n карты.</numerusform>
        <numerusform>{box} не заполнен: не хватает %n карт.</numerusform>
        <numerusform>{box} не заполнен: не хватает %n карт.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/games/pineapple/score_form.py"/>
      <source>{box} holds only %n cards.</source>
      <translation>
        <numerusform>{box} вмещает только %n карту.</numerusform>
        <numerusform>{box} вмещает только %n карты.</numerusform>
        <numerusform>{box} вмещает только %n карт.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/score_form.py"/>
      <source>“{word}” is no card. A card is its rank and its suit, as in Qs.</source>
      <translation>«{word}» — не карта. Напишите достоинство и масть: дама пик или Дп.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/score_form.py"/>
      <source>Dead: {names}.</source>
      <translation>Мёртвая рука: {names}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/score_form.py"/>
      <source>Every hand lives.</source>
      <translation>Мёртвых рук нет.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/score_form.py"/>
      <source>earns Fantasy</source>
      <translation>получает Фантазию</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/score_form.py"/>
      <source>Fantasy next: {players}.</source>
      <translation>Дальше Фантазия: {players}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/score_form.py"/>
      <source>Dead</source>
      <comment>hand</comment>
      <translation>Мёртвая</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/setup.py"/>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <source>One table</source>
      <translation>Один стол</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/setup.py"/>
      <source>Play at</source>
      <translation>Формат</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/setup.py"/>
      <source>Points only</source>
      <translation>На очки</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/setup.py"/>
      <source>Seats</source>
      <translation>Игроки</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/setup.py"/>
      <source>Sitting</source>
      <translation>Сколько играем</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/setup.py"/>
      <source>Buy-in, in kush</source>
      <translation>Бай-ин в кушах</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/setup.py"/>
      <source>Kush per point</source>
      <translation>Кушей за очко</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/setup.py"/>
      <source>Entrants</source>
      <translation>Участники</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/setup.py"/>
      <source>Speed</source>
      <comment>of a tournament</comment>
      <translation>Темп</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/sheets.py"/>
      <source>Waiting for you</source>
      <translation>Ждём вас</translation>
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
      <translation>На главную</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/sheets.py"/>
      <source>Paused</source>
      <translation>Пауза</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/sheets.py"/>
      <source>The neighbours sip their tea, and the clock stands still.</source>
      <translation>Соседи пьют чай, а таймер стоит.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/sheets.py"/>
      <location filename="../../app/cardak/ui/screens/play/tutor.py"/>
      <location filename="../../app/cardak/ui/screens/profile/profiles.py"/>
      <source>Play on</source>
      <translation>Играть дальше</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/games/pineapple/table.py"/>
      <source>You are out of kush. The others are finishing the game.</source>
      <translation>У вас кончились куши. Остальные доигрывают партию.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/notebook.py"/>
      <location filename="../../app/cardak/ui/screens/history/page.py"/>
      <source>All games</source>
      <translation>Все игры</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/notebook.py"/>
      <source>Team</source>
      <translation>Команда</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/past_games.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/notebook_list.py"/>
      <source>Date</source>
      <translation>Дата</translation>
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
      <translation>Игра</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/past_games.py"/>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/notebook_list.py"/>
      <source>Deals</source>
      <translation>Раздачи</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/past_games.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/export.py"/>
      <source>Place</source>
      <translation>Место</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/past_games.py"/>
      <location filename="../../app/cardak/ui/screens/daily/results.py"/>
      <source>Score</source>
      <translation>Счёт</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/past_games.py"/>
      <source>Abandoned</source>
      <translation>Брошена</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/past_games.py"/>
      <source>{game} · league</source>
      <translation>{game} · лига</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/past_games.py"/>
      <source>{game} · deal of the day</source>
      <translation>{game} · раздача дня</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/past_games.py"/>
      <source>{game} · challenge</source>
      <translation>{game} · вызов</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/past_games.py"/>
      <source>{game} · with the tutor</source>
      <translation>{game} · с наставником</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/past_games.py"/>
      <source>{game} · partner: {name}</source>
      <translation>{game} · напарник: {name}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/presets.py"/>
      <source>Not saved yet</source>
      <translation>Ещё не сохранено</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/rules.py"/>
      <location filename="../../app/cardak/ui/views/rules.py"/>
      <source>changed</source>
      <translation>изменено</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/rules.py"/>
      <source>Type a number, or use Left and Right.</source>
      <translation>Введите число или нажимайте стрелки влево и вправо.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/scorebook.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/export.py"/>
      <source>Team total</source>
      <translation>Итог команды</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/scorebook.py"/>
      <source>Struck out</source>
      <translation>Зачёркнуто</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/scorebook.py"/>
      <source>After the end</source>
      <translation>После конца</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/models/scorebook.py"/>
      <location filename="../../app/cardak/ui/screens/friends/seats.py"/>
      <source>Partner: {name}</source>
      <translation>Напарник: {name}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/router.py"/>
      <source>Leave the table?</source>
      <translation>Уйти из-за стола?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/router.py"/>
      <location filename="../../app/cardak/ui/screens/puzzles/table.py"/>
      <source>Leave</source>
      <translation>Уйти</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/router.py"/>
      <source>Stay</source>
      <translation>Остаться</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/album/grid.py"/>
      <source>Keepsakes</source>
      <translation>Сувениры</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/album/grid.py"/>
      <source>Earned</source>
      <translation>Получено</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/album/grid.py"/>
      <location filename="../../app/cardak/ui/screens/album/screen.py"/>
      <source>Not earned yet</source>
      <translation>Ещё не получено</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/album/grid.py"/>
      <source>New</source>
      <comment>keepsake</comment>
      <translation>Новый</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/album/screen.py"/>
      <location filename="../../app/cardak/ui/screens/home/more.py"/>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>Album</source>
      <translation>Альбом</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/album/screen.py"/>
      <location filename="../../app/cardak/ui/screens/history/page.py"/>
      <source>Reading the games: {done} of {total}</source>
      <translation>Читаем партии: {done} из {total}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/screens/album/screen.py"/>
      <source>{count} of %n keepsakes earned</source>
      <translation>
        <numerusform>У вас {count} из %n сувенира</numerusform>
        <numerusform>У вас {count} из %n сувениров</numerusform>
        <numerusform>У вас {count} из %n сувениров</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/album/screen.py"/>
      <location filename="../../app/cardak/ui/screens/history/page.py"/>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <location filename="../../app/cardak/ui/shell/progress_sheet.py"/>
      <source>Reading the games…</source>
      <translation>Читаем партии…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/album/screen.py"/>
      <location filename="../../app/cardak/ui/screens/history/records.py"/>
      <source>Replay</source>
      <comment>noun</comment>
      <translation>Повтор</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/album/screen.py"/>
      <source>In use</source>
      <translation>Выбрано</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/album/screen.py"/>
      <source>Use it</source>
      <translation>Выбрать</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/options.py"/>
      <source>Your lead</source>
      <comment>column</comment>
      <translation>Ваш перевес</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/options.py"/>
      <source>Your score</source>
      <comment>column</comment>
      <translation>Ваши очки</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/options.py"/>
      <source>Your lead is how far you end the deal ahead of the others, on average: more is better. It is 95% sure to lie within the ± shown. Your score is what you write.</source>
      <translation>Перевес — на сколько вы в среднем опережаете других в раздаче: чем больше, тем лучше. В 19 случаях из 20 точное значение лежит в пределах ±. Очки — то, что вам запишут.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/options.py"/>
      <source>Moves, the best first</source>
      <translation>Ходы, начиная с лучшего</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <location filename="../../app/cardak/ui/screens/campaign/evenings.py"/>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <source>Back</source>
      <translation>Назад</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>Fill in at random</source>
      <translation>Дополнить случайно</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>Play on from here</source>
      <translation>Доиграть</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <source>Previous game</source>
      <translation>Предыдущая игра</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>Next game</source>
      <comment>of the four</comment>
      <translation>Следующая игра</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <source>Fewer players</source>
      <translation>Меньше игроков</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <source>More players</source>
      <translation>Больше игроков</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>Fewer tiles on the rack</source>
      <translation>Меньше фишек на подставке</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>More tiles on the rack</source>
      <translation>Больше фишек на подставке</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <source>You have drawn already</source>
      <translation>Фишка уже взята</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <location filename="../../app/cardak/ui/screens/analysis/table.py"/>
      <location filename="../../app/cardak/ui/screens/home/more.py"/>
      <location filename="../../app/cardak/ui/screens/lessons/start.py"/>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>Analysis board</source>
      <translation>Доска анализа</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <source>Each move is played on in %n deals.</source>
      <translation>
        <numerusform>Каждый ход доигран в %n раздаче.</numerusform>
        <numerusform>Каждый ход доигран в %n раздачах.</numerusform>
        <numerusform>Каждый ход доигран в %n раздачах.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <source>The odds are counted exactly.</source>
      <translation>Шансы сосчитаны точно.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <source>Stop</source>
      <comment>the search</comment>
      <translation>Остановить</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <source>Search on</source>
      <translation>Считать дальше</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <source>The search broke down. The position can still be copied or played on.</source>
      <translation>Расчёт прервался. Позицию всё равно можно скопировать или доиграть.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <source>The Master is looking at the position.</source>
      <translation>Мастер изучает позицию.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <source>The search is stopped.</source>
      <translation>Расчёт остановлен.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/panel.py"/>
      <location filename="../../app/cardak/ui/screens/puzzles/table.py"/>
      <location filename="../../app/cardak/ui/screens/review/screen.py"/>
      <location filename="../../app/cardak/ui/table/verdict_panel.py"/>
      <source>Played:</source>
      <translation>Сыграно:</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/play_on.py"/>
      <source>Back to the board</source>
      <translation>Назад к доске</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>The melds on the table allow no other size of rack here.</source>
      <translation>При таких комбинациях на столе другого числа фишек здесь быть не может.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>The position is copied as text.</source>
      <translation>Позиция скопирована как текст.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>This text is no position</source>
      <translation>Этот текст — не позиция</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>Undo</source>
      <comment>an edit</comment>
      <translation>Отменить</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>Copy</source>
      <comment>a position</comment>
      <translation>Копировать</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>Paste</source>
      <comment>a position</comment>
      <translation>Вставить</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>Clear</source>
      <comment>the board</comment>
      <translation>Очистить</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>Stop or continue the search</source>
      <translation>Остановить или продолжить расчёт</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>Show the solved hand</source>
      <translation>Показать лучший расклад руки</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>Go to the list of moves</source>
      <translation>Перейти к списку ходов</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>Take the piece off</source>
      <translation>Убрать со стола</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>Redo</source>
      <comment>an edit</comment>
      <translation>Повторить</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>Clear the board</source>
      <translation>Очистить доску</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>Copy the position</source>
      <translation>Копировать позицию</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>Paste a position</source>
      <translation>Вставить позицию</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>Set up what the player to move can see, and I will rank the moves.</source>
      <translation>Разложи то, что видит игрок перед своим ходом, а я оценю ходы.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/screen.py"/>
      <source>Point at a move in the list to see it on the table.</source>
      <translation>Наведи на ход в списке, и я покажу его на столе.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/start.py"/>
      <source>It would be unfair to the others. It opens again when you leave their table.</source>
      <translation>Это было бы нечестно по отношению к другим. Она откроется, когда вы уйдёте из-за стола.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/start.py"/>
      <source>The board is closed during a game with friends</source>
      <translation>Во время игры с друзьями доска закрыта</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/table.py"/>
      <source>The set</source>
      <comment>of pieces</comment>
      <translation>Набор</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/table.py"/>
      <source>Drag a piece to its place, or click it to send it to the marked place. A double click takes it off the table.</source>
      <translation>Перетащите на место или щёлкните, чтобы отправить в отмеченное поле. Двойной щелчок убирает со стола.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/table.py"/>
      <source>A hidden card in an opponent's box means Fantasy.</source>
      <translation>Закрытая карта в боксе соперника означает Фантазию.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/analysis/table.py"/>
      <source>Mark an opponent's melds to set the size of their rack.</source>
      <translation>Отметьте комбинации соперника, чтобы задать число его фишек.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/chapter_view.py"/>
      <source>This score is by the default rules. At this table it would be different.</source>
      <translation>Это подсчёт по обычным правилам. За этим столом вышло бы иначе.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/chapter_view.py"/>
      <source>By the default rules</source>
      <translation>По обычным правилам</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/chapter_view.py"/>
      <source>At this table · {rule}</source>
      <translation>За этим столом · {rule}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/contents.py"/>
      <source>House rules</source>
      <comment>chapter</comment>
      <translation>Домашние правила</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/contents.py"/>
      <source>Advice</source>
      <translation>Советы</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/contents.py"/>
      <source>Common mistakes</source>
      <translation>Частые ошибки</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/contents.py"/>
      <source>Mouse and keys</source>
      <translation>Управление</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/contents.py"/>
      <source>Hints and review</source>
      <translation>Подсказки и разбор</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/contents.py"/>
      <source>Every family plays a little differently. This book gives the default rules, and you can change the following when you set up a game. Open the book at such a table, and it marks what is different there.</source>
      <translation>В каждой семье играют немного по-своему. В этой книге даны обычные правила, а перечисленное ниже можно изменить перед началом партии. Откройте книгу за таким столом, и она отметит все отличия.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/contents.py"/>
      <source>Every button has a key. The Table menu shows them, and the Help menu has a sheet of all the shortcuts.</source>
      <translation>У каждой кнопки есть клавиша. Они указаны в меню «Стол», а в меню «Справка» есть список всех сочетаний.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/contents.py"/>
      <source>Left and Right turn the chapters. Up, Down, Page Up and Page Down scroll, and Escape closes the book.</source>
      <translation>Стрелки влево и вправо листают главы. Стрелки вверх и вниз, Page Up и Page Down прокручивают страницу, Escape закрывает книгу.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/contents.py"/>
      <source>Buttons</source>
      <translation>Кнопки</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/contents.py"/>
      <source>In this book</source>
      <translation>В этой книге</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/pictures.py"/>
      <source>Yes</source>
      <comment>a tick</comment>
      <translation>Да</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/pictures.py"/>
      <source>No</source>
      <comment>a cross</comment>
      <translation>Нет</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/pictures.py"/>
      <source>House rule</source>
      <translation>Домашнее правило</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/pictures.py"/>
      <source>plus</source>
      <translation>плюс</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/pictures.py"/>
      <source>gives</source>
      <translation>получается:</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/pictures.py"/>
      <source>beats</source>
      <translation>сильнее, чем</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/pictures.py"/>
      <source>loses to</source>
      <translation>слабее, чем</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/pictures.py"/>
      <source>empty place</source>
      <translation>пустое место</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/review_help.py"/>
      <location filename="../../app/cardak/ui/screens/friends/setup.py"/>
      <source>Hints</source>
      <translation>Подсказки</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/review_help.py"/>
      <source>H asks the Master. Numbers and arrows show his whole turn, and the strip above the table gives his reason and the next best choices. One hint lasts the turn.</source>
      <translation>H — спросить Мастера. Цифры и стрелки показывают весь его ход, а полоса над столом — причину и следующие по силе варианты. Одной подсказки хватает на весь ход.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/review_help.py"/>
      <location filename="../../app/cardak/ui/screens/daily/results.py"/>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <location filename="../../app/cardak/ui/table/endings.py"/>
      <source>Review</source>
      <translation>Разбор</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/review_help.py"/>
      <source>Press Review after a deal or in Past games, or Ctrl+R at the table. The Master grades each decision from what its player could see, and tells luck from choices. A starts or cancels the analysis.</source>
      <translation>Нажмите «Разбор» после раздачи или в истории игр либо Ctrl+R за столом. Мастер оценивает каждое решение по тому, что видел игрок, и отделяет удачу от выбора. A запускает и отменяет анализ.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/review_help.py"/>
      <source>The replay</source>
      <translation>Повтор</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/review_help.py"/>
      <source>Left and Right step, Space plays, Home and End go to the ends. V changes the view: with everything face up you see that the stock was fixed from the start.</source>
      <translation>Стрелки влево и вправо — шаг, пробел — воспроизведение, Home и End — начало и конец. V меняет вид: когда всё открыто, видно, что колода задана с самого начала.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/review_help.py"/>
      <location filename="../../app/cardak/ui/screens/review/decisions.py"/>
      <source>Decisions</source>
      <translation>Решения</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/review_help.py"/>
      <source>Up and Down go through the decisions, and M and Shift+M through the mistakes: ?! is an inaccuracy, ? a mistake and ?? a blunder. Page Up and Page Down change the deal, and P the player.</source>
      <translation>Стрелки вверх и вниз ведут по решениям, M и Shift+M — по ошибкам: ?! — неточность, ? — ошибка, ?? — грубая ошибка. Page Up и Page Down меняют раздачу, P — игрока.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/review_help.py"/>
      <location filename="../../app/cardak/ui/screens/campaign/evenings.py"/>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <location filename="../../app/cardak/ui/shell/start_failure.py"/>
      <location filename="../../app/cardak/ui/shell/unsaved.py"/>
      <source>Try again</source>
      <translation>Ещё раз</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/review_help.py"/>
      <source>T plays on from a decision, and R replays the whole deal with the same shuffle. Hints are free there, and nothing is counted. Ctrl+R leads back to the review.</source>
      <translation>T — сыграть заново с выбранного решения, R — всю раздачу с тем же раскладом. Подсказки там не ограничены, и ничего не идёт в зачёт. Ctrl+R возвращает к разбору.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/sheet.py"/>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>How to play</source>
      <translation>Как играть</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/sheet.py"/>
      <source>Contents</source>
      <translation>Содержание</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/sheet.py"/>
      <source>marks what is different at this table</source>
      <translation>так отмечены отличия этого стола</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/book/sheet.py"/>
      <source>This table plays some of this differently.</source>
      <translation>За этим столом кое-что из этого иначе.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/campaign/evenings.py"/>
      <source>Deal the tiles</source>
      <translation>Раздать фишки</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/campaign/evenings.py"/>
      <source>Not tonight. There is always another try, with new shuffles.</source>
      <translation>Не сегодня. Но фишки всегда можно перемешать и попробовать снова.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/campaign/evenings.py"/>
      <source>First place! Your rank: {rank}.</source>
      <translation>Первое место! Ваше звание: {rank}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/campaign/evenings.py"/>
      <source>Next evening</source>
      <translation>Следующий вечер</translation>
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
      <translation>Продолжить</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/campaign/evenings.py"/>
      <source>The end of summer</source>
      <translation>Конец лета</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/campaign/screen.py"/>
      <source>Evening {number}: {title}</source>
      <translation>Вечер {number}: {title}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/campaign/screen.py"/>
      <source>First place gives the rank of {rank}.</source>
      <translation>За первое место — звание «{rank}».</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/campaign/screen.py"/>
      <source>Come first in evening {number} to open this one.</source>
      <translation>Чтобы открыть этот вечер, выиграйте вечер {number}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/campaign/screen.py"/>
      <source>Start afresh</source>
      <translation>Заново</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/campaign/screen.py"/>
      <source>Play again</source>
      <translation>Сыграть снова</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/campaign/screen.py"/>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <source>Take your seat</source>
      <translation>Сесть за стол</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/campaign/screen.py"/>
      <source>Ranks</source>
      <translation>Звания</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/calendar.py"/>
      <source>In progress</source>
      <translation>Идёт</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/calendar.py"/>
      <source>Not played yet</source>
      <translation>Ещё не сыграна</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/calendar.py"/>
      <location filename="../../app/cardak/ui/screens/daily/results.py"/>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <source>Lead</source>
      <translation>Перевес</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/calendar.py"/>
      <source>Today</source>
      <translation>Сегодня</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/codes.py"/>
      <location filename="../../app/cardak/ui/screens/daily/results.py"/>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <location filename="../../app/cardak/ui/table/endings.py"/>
      <source>Challenge a friend</source>
      <translation>Бросить вызов</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/codes.py"/>
      <source>This deal cannot be played apart from its game.</source>
      <translation>Эту раздачу нельзя сыграть отдельно от её партии.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/codes.py"/>
      <source>Your friend gets this seat, the same pieces and the same opponents, and sees the score to beat only afterwards. No network is needed.</source>
      <translation>Друг получит это место, тот же расклад и тех же соперников, а ваш счёт увидит только в конце. Сеть не нужна.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/codes.py"/>
      <source>The challenge’s code</source>
      <translation>Код вызова</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/codes.py"/>
      <source>In Çardak, open Deal of the day and press Enter a code.</source>
      <translation>В Çardak откройте «Раздачу дня» и нажмите «Ввести код».</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/codes.py"/>
      <source>Can you play this deal better? ({game})</source>
      <translation>Сыграешь эту раздачу лучше? ({game})</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/codes.py"/>
      <location filename="../../app/cardak/ui/screens/daily/results.py"/>
      <location filename="../../app/cardak/ui/screens/friends/internet_sheet.py"/>
      <location filename="../../app/cardak/ui/screens/friends/invitation_panel.py"/>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>Copied</source>
      <translation>Скопировано</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/codes.py"/>
      <source>Copy the challenge</source>
      <translation>Скопировать вызов</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/codes.py"/>
      <source>Paste your friend’s message, or just the code.</source>
      <translation>Вставьте сообщение друга или только код.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/codes.py"/>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <source>Enter a code</source>
      <translation>Ввести код</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/codes.py"/>
      <location filename="../../app/cardak/ui/screens/friends/joining.py"/>
      <source>Paste</source>
      <translation>Вставить</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/codes.py"/>
      <source>Open the challenge</source>
      <translation>Открыть вызов</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/results.py"/>
      <source>The Master’s way</source>
      <translation>Как сыграл Мастер</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/results.py"/>
      <source>Copy the result</source>
      <translation>Скопировать результат</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/results.py"/>
      <source>Play it again</source>
      <translation>Сыграть ещё раз</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/results.py"/>
      <source>Lead: points ahead of the average opponent</source>
      <translation>Перевес — над средним счётом соперников</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/results.py"/>
      <source>The neighbours are trying your seat…</source>
      <translation>Соседи играют на вашем месте…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/results.py"/>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>Deal of the day</source>
      <translation>Раздача дня</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/results.py"/>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <source>A challenge</source>
      <translation>Вызов</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/results.py"/>
      <source>Back to the results</source>
      <translation>К результатам</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <source>Calendar</source>
      <translation>Календарь</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <source>Challenges</source>
      <translation>Вызовы</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <location filename="../../app/cardak/ui/screens/league/screen.py"/>
      <source>Page</source>
      <translation>Страница</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <source>The same shuffle for everybody. Your first try counts, and past days stay open.</source>
      <translation>Один расклад для всех. В зачёт идёт первая попытка, прошлые дни открыты.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <source>Previous month</source>
      <translation>Предыдущий месяц</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <source>Next month</source>
      <translation>Следующий месяц</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <source>The challenges that you accept are kept here.</source>
      <translation>Здесь хранятся принятые вами вызовы.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <source>From</source>
      <translation>От кого</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <source>Afterwards, see what each neighbour and the Master made of your pieces.</source>
      <translation>А потом посмотрите, как с вашим раскладом справились соседи и Мастер.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <source>Your friend ({name}) has played this seat. Can you do better?</source>
      <translation>Результат друга ({name}) уже записан. Сыграете лучше?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <source>Play this deal</source>
      <translation>Сыграть раздачу</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <source>Your try is among the past games, but its file cannot be read.</source>
      <translation>Ваша попытка есть среди прошлых партий, но её файл не читается.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <location filename="../../app/cardak/ui/screens/history/game_list.py"/>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <location filename="../../app/cardak/ui/screens/home/more.py"/>
      <location filename="../../app/cardak/ui/screens/puzzles/mistakes.py"/>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>Past games</source>
      <translation>История игр</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/daily/screen.py"/>
      <source>Any finished deal can become a code: press Challenge a friend in its sums or its review. Your friend then plays your seat against the same opponents.</source>
      <translation>Любую сыгранную раздачу можно превратить в код: нажмите «Бросить вызов» в её подсчёте или разборе. Друг сыграет на вашем месте против тех же соперников.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/chat_page.py"/>
      <location filename="../../app/cardak/ui/screens/friends/public_table.py"/>
      <source>Who is here</source>
      <translation>Кто за столом</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/curtain.py"/>
      <source>I am ready</source>
      <translation>Я на месте</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/curtain.py"/>
      <source>You are next. Everybody else, look away!</source>
      <translation>Ваша очередь. Остальные, не подглядывайте!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/guest_controller.py"/>
      <source>The internet servers do not answer. Trying again…</source>
      <translation>Серверы в интернете не отвечают. Пробуем снова…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/guest_controller.py"/>
      <source>The game goes on without you. You can come back under Play with friends.</source>
      <translation>Игра продолжится без вас. Вернуться можно через «Игра с друзьями».</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/guest_controller.py"/>
      <source>You are no longer at the table</source>
      <translation>Вы больше не за столом</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/host_controller.py"/>
      <source>The table closes for your guests too.</source>
      <translation>Стол закроется и для ваших гостей.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/host_controller.py"/>
      <source>The game stops for everybody. It is saved, and you can host it again.</source>
      <translation>Игра остановится для всех. Она сохранена, и стол можно открыть снова.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/internet_sheet.py"/>
      <location filename="../../app/cardak/ui/screens/friends/invitation_panel.py"/>
      <source>Invite over the internet</source>
      <translation>Пригласить по интернету</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/internet_sheet.py"/>
      <source>Friends in another city paste the invitation under Join in their own Çardak. One invitation serves the whole table, and needs no account or router settings.</source>
      <translation>Друзья из другого города вставят приглашение в своём Çardak. Одного приглашения хватит на весь стол; учётная запись и настройка роутера не нужны.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/internet_sheet.py"/>
      <source>Servers…</source>
      <translation>Серверы…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/internet_sheet.py"/>
      <source>Withdraw it</source>
      <translation>Отозвать</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/internet_sheet.py"/>
      <source>Nothing leaves this computer until you ask for the invitation.</source>
      <translation>Пока вы не запросите приглашение, с этого компьютера ничего не отправляется.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/internet_sheet.py"/>
      <source>The table is open to whoever has this invitation.</source>
      <translation>Стол открыт для всех, у кого есть это приглашение.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/internet_sheet.py"/>
      <source>Calling the servers…</source>
      <translation>Связываемся с серверами…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/internet_sheet.py"/>
      <location filename="../../app/cardak/ui/screens/friends/invitation_panel.py"/>
      <source>Copy the invitation</source>
      <translation>Копировать приглашение</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/internet_sheet.py"/>
      <source>Get the invitation</source>
      <translation>Получить приглашение</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/invitation_panel.py"/>
      <source>Address</source>
      <translation>Адрес</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/invitation_panel.py"/>
      <source>Other address</source>
      <translation>Другой адрес</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/invitation_panel.py"/>
      <source>If your firewall asks, allow Çardak on private networks.</source>
      <translation>Если брандмауэр спросит, разрешите Çardak в частных сетях.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/invitation_panel.py"/>
      <source>This computer is on no network, so nobody else can reach it.</source>
      <translation>Этот компьютер не в сети, и с других к нему не подключиться.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/invitation_panel.py"/>
      <source>On a phone, scan the square or open:</source>
      <translation>На телефоне наведите камеру или откройте:</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/invitation_panel.py"/>
      <source>No link to the internet</source>
      <translation>Нет связи по интернету</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/invitation_panel.py"/>
      <source>Open to the internet</source>
      <translation>Открыт по интернету</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/invitation_panel.py"/>
      <source>Scan this with a phone on the same Wi-Fi. There is nothing to install.</source>
      <translation>Наведите камеру телефона из той же сети Wi-Fi. Ничего устанавливать не нужно.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/invitation_panel.py"/>
      <source>Play on a phone</source>
      <translation>Игра с телефона</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/invitation_panel.py"/>
      <source>Copy the link</source>
      <translation>Скопировать ссылку</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/joining.py"/>
      <source>The invitation is an address and a code, like 192.168.1.20 K7M-4QX.</source>
      <translation>Приглашение состоит из адреса и кода, например 192.168.1.20 K7M-4QX.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/joining.py"/>
      <source>Invitation</source>
      <translation>Приглашение</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/joining.py"/>
      <source>Now type the table's code, which its host can tell you.</source>
      <translation>Теперь введите код стола: его знает хозяин.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/joining.py"/>
      <source>Join {invitation}</source>
      <translation>Присоединиться: {invitation}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/joining.py"/>
      <source>Calling {place}…</source>
      <translation>Соединяемся: {place}…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/joining.py"/>
      <source>No answer yet. If macOS asks about the local network, choose Allow.</source>
      <translation>Ответа пока нет. Если macOS спросит о локальной сети, выберите «Разрешить».</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/lobby.py"/>
      <source>Fill with computers</source>
      <translation>Занять компьютером</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/lobby.py"/>
      <source>Go on without them</source>
      <translation>Продолжить без них</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/lobby.py"/>
      <source>Click a person's portrait to change it.</source>
      <translation>Нажмите на портрет человека, чтобы сменить его.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/lobby.py"/>
      <source>Give each seat to a person or a computer.</source>
      <translation>Отдайте каждое место человеку или компьютеру.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/lobby.py"/>
      <source>Everybody joins from a phone or another computer, you too if you play.</source>
      <translation>Все входят с телефона или другого компьютера. Вы тоже, если играете.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/lobby.py"/>
      <source>Send your friends the invitation, or fill the seats with computer players.</source>
      <translation>Отправьте друзьям приглашение или отдайте места компьютеру.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/lobby.py"/>
      <source>When it is another person's turn, a curtain falls. Pass them the mouse, and look away while they play. Everybody keeps their own arrangement and their own hints.</source>
      <translation>Когда ход переходит к другому человеку, опускается занавес. Передайте мышь и отвернитесь. У каждого своя раскладка и свои подсказки.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/lobby.py"/>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <source>At one computer</source>
      <translation>За одним компьютером</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/nearby.py"/>
      <source>Tables on this network</source>
      <translation>Столы в этой сети</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/overlay.py"/>
      <source>Too few players are left for another game.</source>
      <translation>Для новой партии осталось слишком мало игроков.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/overlay.py"/>
      <source>Not connected: {name}.</source>
      <translation>Нет связи: {name}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/overlay.py"/>
      <source>Your time is up, so this turn is played for you.</source>
      <translation>Ваше время вышло, этот ход делается за вас.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <source>{game}, hosted by {name}</source>
      <translation>{game}, хозяин: {name}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <source>Back to your seat</source>
      <translation>Вернуться на место</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <source>Take turns at this screen. A curtain hides each one's pieces from the next.</source>
      <translation>Играйте по очереди за этим экраном. Занавес скрывает вашу руку от следующего игрока.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <source>Set the table</source>
      <translation>Накрыть стол</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <source>Host a table</source>
      <translation>Позвать гостей</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <source>Friends at home or in another city join with one invitation.</source>
      <translation>Друзья дома или в другом городе садятся за стол по приглашению.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <source>Host</source>
      <comment>verb</comment>
      <translation>Открыть стол</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <source>Host it again</source>
      <translation>Открыть снова</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <source>Type or paste the invitation that the host has given you.</source>
      <translation>Введите или вставьте приглашение, которое дал хозяин.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>Play with friends</source>
      <translation>Игра с друзьями</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <source>Your name</source>
      <translation>Ваше имя</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <source>{game} (also over the internet)</source>
      <translation>{game} (и по интернету)</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <source>This computer does not let Çardak listen: {cause}</source>
      <translation>Этот компьютер не даёт Çardak принимать подключения: {cause}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/page.py"/>
      <source>The table cannot be opened</source>
      <translation>Не удаётся открыть стол</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/qr_code.py"/>
      <source>QR code of the table's page</source>
      <translation>QR-код страницы стола</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/seats.py"/>
      <source>At this computer</source>
      <translation>За этим компьютером</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/seats.py"/>
      <source>Host</source>
      <comment>noun</comment>
      <translation>Хозяин</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/seats.py"/>
      <source>To this seat</source>
      <translation>Сюда</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/seats.py"/>
      <source>Computer</source>
      <translation>Компьютер</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/seats.py"/>
      <source>Person</source>
      <translation>Человек</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/seats.py"/>
      <source>Remove</source>
      <translation>Убрать</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/seats.py"/>
      <source>Change seat</source>
      <translation>Пересадить</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/seats.py"/>
      <source>Partner: the open seat</source>
      <translation>Напарник: пока нет</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/seats.py"/>
      <source>Remove this guest: {name}?</source>
      <translation>Убрать этого гостя: {name}?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/seats.py"/>
      <source>They cannot come back, and the game goes on without them.</source>
      <translation>Гость не сможет вернуться, а игра продолжится.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/setup.py"/>
      <source>Everybody plays without the Master.</source>
      <translation>Все играют без Мастера.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/setup.py"/>
      <source>The Master gives everybody three hints a game.</source>
      <translation>Мастер даёт каждому три подсказки за партию.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/setup.py"/>
      <source>Everybody may look up the pieces that have been seen.</source>
      <translation>Каждый может посмотреть, что уже вышло.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/setup.py"/>
      <source>No lists or counts of the pieces that have been seen.</source>
      <translation>Что уже вышло, придётся помнить самим.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/setup.py"/>
      <source>Is my seat</source>
      <translation>Моё место</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/setup.py"/>
      <source>Is the table</source>
      <translation>Общий стол</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/setup.py"/>
      <source>You play in this window.</source>
      <translation>Вы играете в этом окне.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/setup.py"/>
      <source>It shows only what is public. You can play from a phone.</source>
      <translation>Видно только то, что открыто всем. Играть можно с телефона.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/setup.py"/>
      <source>Memory aids</source>
      <translation>Памятки</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/setup.py"/>
      <source>This computer</source>
      <translation>Этот компьютер</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/words.py"/>
      <source>There is no address in this. It looks like 192.168.1.20.</source>
      <translation>Здесь нет адреса. Он выглядит как 192.168.1.20.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/words.py"/>
      <source>That is no address: its four numbers go up to 255.</source>
      <translation>Это не адрес: каждое из четырёх чисел не больше 255.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/words.py"/>
      <source>The port after the colon is a number from 1 to 65535.</source>
      <translation>Порт после двоеточия — число от 1 до 65535.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/words.py"/>
      <source>An invitation over the internet has three groups of five letters and digits after NET. Check it with the host.</source>
      <translation>В приглашении по интернету после NET идут три группы по пять букв и цифр. Сверьте его с хозяином.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/words.py"/>
      <source>The code is missing. It has six letters and digits, like K7M-4QX.</source>
      <translation>Не хватает кода. В нём шесть букв и цифр, например K7M-4QX.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/words.py"/>
      <source>It is not certain what the invitation is. Choose it below, or leave only the host's address and the code.</source>
      <translation>Неясно, что здесь приглашение. Выберите его ниже или оставьте только адрес хозяина и код.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/words.py"/>
      <source>Shuffle checked: nobody could choose it.</source>
      <translation>Тасовка проверена: никто не мог её выбрать.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/words.py"/>
      <source>Shuffle not checked: somebody's share is missing from it.</source>
      <translation>Тасовка не проверена: в ней нет чьей-то доли.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/words.py"/>
      <source>The shuffle is not the one that the host promised!</source>
      <translation>Тасовка не та, которую обещал хозяин!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/friends/words.py"/>
      <source>Allow Çardak under System Settings &gt; Privacy and Security &gt; Local Network.</source>
      <translation>Разрешите доступ для Çardak: Системные настройки &gt; Конфиденциальность и безопасность &gt; Локальная сеть.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/screens/history/figures.py"/>
      <source>The mean of the last %n games at each point</source>
      <translation>
        <numerusform>Каждая точка — среднее за %n партию</numerusform>
        <numerusform>Каждая точка — среднее за %n партии</numerusform>
        <numerusform>Каждая точка — среднее за %n партий</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/game_list.py"/>
      <source>Click a heading to sort, or use the left and right keys; Space reverses.</source>
      <translation>Сортировка: щелчок по заголовку или стрелки влево и вправо; пробел меняет порядок.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/page.py"/>
      <source>Files left out…</source>
      <translation>Пропущенные файлы…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/page.py"/>
      <source>Every move is checked, just once.</source>
      <translation>Каждый ход проверяется, всего один раз.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/page.py"/>
      <source>No finished games here yet</source>
      <translation>Сыгранных партий пока нет</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/page.py"/>
      <source>All levels</source>
      <translation>Все уровни</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <location filename="../../app/cardak/ui/shell/finds.py"/>
      <source>The game could not be opened</source>
      <translation>Не удалось открыть партию</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <source>This game was abandoned, and counts as no win.</source>
      <translation>Эта партия брошена и победой не считается.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <source>This game was played with the tutor, and counts in no statistics.</source>
      <translation>Эта партия сыграна с наставником и не учитывается в статистике.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/export.py"/>
      <source>This game is not finished.</source>
      <translation>Эта партия не доиграна.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <source>A game opened from a file does not count in your statistics.</source>
      <translation>Партия из файла не идёт в вашу статистику.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <source>Wins only</source>
      <translation>Только победы</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <source>Opponent or evening</source>
      <translation>Соперник или вечер</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <source>Save to a file…</source>
      <translation>Сохранить в файл…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <source>Open a file…</source>
      <translation>Открыть файл…</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <location filename="../../app/cardak/ui/shell/progress_sheet.py"/>
      <source>{some} of %n games</source>
      <translation>
        <numerusform>{some} из %n партии</numerusform>
        <numerusform>{some} из %n партий</numerusform>
        <numerusform>{some} из %n партий</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <source>Show all games</source>
      <translation>Показать все партии</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <source>None of your games fits all that you have chosen.</source>
      <translation>Ни одна партия не подходит под все условия.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <source>No such game</source>
      <translation>Таких партий нет</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <source>Every game that you finish is kept here, with its notebook.</source>
      <translation>Здесь хранится каждая сыгранная партия вместе с её записью.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <source>Open a game</source>
      <translation>Открыть партию</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <source>Save the game</source>
      <translation>Сохранить партию</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <source>The game could not be saved</source>
      <translation>Не удалось сохранить партию</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <source>Anyone with Çardak can open it from Past games.</source>
      <translation>Любой, у кого есть Çardak, откроет её в «Истории игр».</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/past_games.py"/>
      <source>The game is saved</source>
      <translation>Партия сохранена</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/rating.py"/>
      <source>By what your decisions cost, whatever your luck.</source>
      <translation>По цене ваших решений, а не по везению.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/rating.py"/>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <location filename="../../app/cardak/ui/screens/home/more.py"/>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>Rating</source>
      <translation>Рейтинг</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/rating.py"/>
      <source>Hints, time-outs and tutored games do not count.</source>
      <translation>Подсказки, автоходы и партии с наставником не в счёт.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/screens/history/rating.py"/>
      <source>The Master has %n games to go over.</source>
      <translation>
        <numerusform>Мастеру осталось разобрать %n партию.</numerusform>
        <numerusform>Мастеру осталось разобрать %n партии.</numerusform>
        <numerusform>Мастеру осталось разобрать %n партий.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/rating.py"/>
      <source>Drill: {theme}</source>
      <translation>Упражнение: {theme}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/rating.py"/>
      <source>Practise your mistakes</source>
      <translation>Работа над ошибками</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/rating.py"/>
      <source>The levels</source>
      <translation>Уровни</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/rating.py"/>
      <source>Likely {low} to {high}</source>
      <translation>Скорее всего, от {low} до {high}</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/screens/history/rating.py"/>
      <source>In the last %n deals you lost {points} points per decision.</source>
      <translation>
        <numerusform>За последнюю %n раздачу вы теряли {points} на решение.</numerusform>
        <numerusform>За последние %n раздачи вы теряли {points} на решение.</numerusform>
        <numerusform>За последние %n раздач вы теряли {points} на решение.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/screens/history/rating.py"/>
      <source>Provisional for %n more deals.</source>
      <translation>
        <numerusform>Рейтинг предварительный ещё %n раздачу.</numerusform>
        <numerusform>Рейтинг предварительный ещё %n раздачи.</numerusform>
        <numerusform>Рейтинг предварительный ещё %n раздач.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/screens/history/rating.py"/>
      <source>It needs %n more deals. The Master goes over a game once it has ended.</source>
      <translation>
        <numerusform>Нужна ещё %n раздача. Мастер разбирает партию, когда она окончена.</numerusform>
        <numerusform>Нужны ещё %n раздачи. Мастер разбирает партию, когда она окончена.</numerusform>
        <numerusform>Нужно ещё %n раздач. Мастер разбирает партию, когда она окончена.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/rating.py"/>
      <location filename="../../app/cardak/ui/screens/lessons/start.py"/>
      <source>Play a game</source>
      <translation>Сыграть партию</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/rating.py"/>
      <source>No rating in this game yet</source>
      <translation>В этой игре пока нет рейтинга</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/rating.py"/>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <source>Over time</source>
      <translation>Динамика</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/rating.py"/>
      <source>Points lost per deal</source>
      <translation>Потери за раздачу</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/rating.py"/>
      <source>None so far. Well played!</source>
      <translation>Пока ни одной. Отличная игра!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/records.py"/>
      <source>Not yet</source>
      <translation>Пока нет</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <source>Results</source>
      <translation>Результаты</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <source>Records</source>
      <translation>Рекорды</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <location filename="../../app/cardak/ui/screens/home/more.py"/>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>Statistics</source>
      <translation>Статистика</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <source>A mixed table counts under its highest level.</source>
      <translation>Смешанный стол учитывается по высшему уровню.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <source>Finish a game, and your wins, streaks and scores start to grow here.</source>
      <translation>Доиграйте партию, и здесь начнут копиться ваши победы, серии и очки.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <source>First game: {date}</source>
      <translation>Первая партия: {date}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <source>Wins over time</source>
      <translation>Динамика побед</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <source>Wins</source>
      <translation>Победы</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <source>Chart</source>
      <translation>График</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <source>Loss per deal</source>
      <translation>Потеря за раздачу</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <source>Score per deal</source>
      <translation>Очки за раздачу</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <source>Games</source>
      <translation>Партии</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <source>Win rate</source>
      <translation>Доля побед</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <source>Current streak</source>
      <translation>Побед подряд сейчас</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <source>Best streak</source>
      <translation>Рекорд побед подряд</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <source>In %n deals</source>
      <translation>
        <numerusform>За %n раздачу</numerusform>
        <numerusform>За %n раздачи</numerusform>
        <numerusform>За %n раздач</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <source>{wins} of {games}</source>
      <translation>{wins} из {games}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/history/statistics.py"/>
      <source>Wins at each level</source>
      <translation>Победы по уровням</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/more.py"/>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <source>More</source>
      <translation>Ещё</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/screens/home/more.py"/>
      <source>%n keepsakes</source>
      <translation>
        <numerusform>%n сувенир</numerusform>
        <numerusform>%n сувенира</numerusform>
        <numerusform>%n сувениров</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/more.py"/>
      <source>Keepsakes for your feats</source>
      <translation>Сувениры за ваши успехи</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/more.py"/>
      <source>Replay and review them</source>
      <translation>Повторы и разборы</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/more.py"/>
      <source>Results and records</source>
      <translation>Результаты и рекорды</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/more.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/notebook_list.py"/>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>Keep score</source>
      <translation>Вести счёт</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/more.py"/>
      <source>Notebook for a real table</source>
      <translation>Блокнот для настоящего стола</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/more.py"/>
      <source>Ask the Master about any position</source>
      <translation>Спросите Мастера о любой позиции</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/more.py"/>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Settings</source>
      <translation>Настройки</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/more.py"/>
      <source>Language, sound and look</source>
      <translation>Язык, звук и оформление</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/more.py"/>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>Conflicted copies</source>
      <translation>Конфликтующие копии</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/more.py"/>
      <source>How well you play, luck aside</source>
      <translation>Сила вашей игры без учёта удачи</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <location filename="../../app/cardak/ui/screens/league/screen.py"/>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>Village league</source>
      <translation>Деревенская лига</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <source>At one computer, or over the network</source>
      <translation>За одним компьютером или по сети</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <location filename="../../app/cardak/ui/screens/lessons/start.py"/>
      <source>Learn</source>
      <translation>Обучение</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <location filename="../../app/cardak/ui/screens/lessons/start.py"/>
      <source>More games</source>
      <translation>Другие игры</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <source>A game is waiting</source>
      <translation>Партия ждёт</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <source>%n deals to play today</source>
      <translation>
        <numerusform>Сегодня вас ждёт %n раздача</numerusform>
        <numerusform>Сегодня вас ждут %n раздачи</numerusform>
        <numerusform>Сегодня вас ждут %n раздач</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <source>A deal is waiting for you</source>
      <translation>Вас ждёт начатая раздача</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <source>All played today. Past days stay open.</source>
      <translation>На сегодня всё. Прошлые дни открыты.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <source>Continue which game?</source>
      <translation>Какую партию продолжить?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <source>Continue evening {number}</source>
      <translation>Продолжить вечер {number}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <source>Play evening {number}</source>
      <translation>Сыграть вечер {number}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <source>Your rank: {rank}.</source>
      <translation>Ваше звание: {rank}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <source>Come first in evening {number} to rise.</source>
      <translation>Выиграйте вечер {number} и получите новое.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <source>The arbour is yours, whenever you like.</source>
      <translation>Беседка ждёт вас в любой вечер.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>Summer evenings</source>
      <translation>Летние вечера</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <source>All evenings and ranks</source>
      <translation>Все вечера и звания</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <source>New</source>
      <comment>game</comment>
      <translation>Новая</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <source>Quick game</source>
      <translation>Быстрая игра</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/home/screen.py"/>
      <source>Tea, watermelon and one more deal.</source>
      <translation>Чай, арбуз и ещё одна партия.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/board.py"/>
      <source>Points</source>
      <comment>league</comment>
      <translation>Очки</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/board.py"/>
      <source>Season {number}</source>
      <translation>Сезон {number}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/board.py"/>
      <source>promotion</source>
      <translation>повышение</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/board.py"/>
      <source>relegation</source>
      <translation>вылет</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/purse_page.py"/>
      <source>Enter</source>
      <comment>a tournament</comment>
      <translation>Участвовать</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/purse_page.py"/>
      <source>Prizes: {amounts}</source>
      <translation>Призы: {amounts}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/purse_page.py"/>
      <source>Tables: one short game, one neighbour</source>
      <translation>Столы: короткая партия один на один</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/purse_page.py"/>
      <source>{title}: tournaments with all six</source>
      <translation>{title}: турниры со всеми соседями</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/purse_page.py"/>
      <source>League evenings of the card games pay into your purse. It is never left empty.</source>
      <translation>Кошелёк пополняют вечера лиги в карточных играх. Пустым он не останется.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/purse_page.py"/>
      <source>On the table: {amount}</source>
      <translation>На кону: {amount}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/purse_page.py"/>
      <source>Your prizes</source>
      <translation>Ваши призы</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/purse_page.py"/>
      <source>To open it, win {amount} more.</source>
      <translation>Чтобы открыть, выиграйте ещё {amount}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/screen.py"/>
      <source>Season</source>
      <translation>Сезон</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/screen.py"/>
      <source>Neighbours</source>
      <translation>Соседи</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/screen.py"/>
      <source>Purse and prizes</source>
      <translation>Кошелёк и призы</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <source>Tonight counts double.</source>
      <translation>Сегодня очки удваиваются.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <source>Each league point pays {amount}.</source>
      <translation>Каждое очко лиги приносит {amount}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <source>{place} place</source>
      <translation>{place} место</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <source>Your prize: {name}</source>
      <translation>Ваш приз: {name}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <source>Next: {name}</source>
      <translation>Дальше: {name}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <source>Next season</source>
      <translation>Новый сезон</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <source>Divisions</source>
      <translation>Дивизионы</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <source>You are here</source>
      <translation>Вы здесь</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <source>%n seasons</source>
      <translation>
        <numerusform>%n сезон</numerusform>
        <numerusform>%n сезона</numerusform>
        <numerusform>%n сезонов</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <source>Best: {place}</source>
      <translation>Лучшее: {place}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <location filename="../../app/cardak/ui/table/hall.py"/>
      <source>Your table</source>
      <translation>Ваш стол</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <location filename="../../app/cardak/ui/table/hall.py"/>
      <source>Table {number}</source>
      <translation>Стол {number}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <source>Still playing…</source>
      <translation>Ещё играют…</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <source>Down from %n points</source>
      <translation>
        <numerusform>Отсчёт от %n очка</numerusform>
        <numerusform>Отсчёт от %n очков</numerusform>
        <numerusform>Отсчёт от %n очков</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <source>Fills the spare seat, and is not in the league.</source>
      <translation>Занимает свободное место, в лиге не участвует.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/league/season_page.py"/>
      <source>Champion: {name}</source>
      <translation>Чемпион: {name}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/controller.py"/>
      <source>Soon, my friend. First look here, then press Next.</source>
      <translation>Скоро, дружок. Сначала посмотри сюда, потом нажми «Дальше».</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/panel.py"/>
      <source>Step {number} of {count}</source>
      <translation>Шаг {number} из {count}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/start.py"/>
      <source>New to {title}?</source>
      <translation>{title}: играете впервые?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/start.py"/>
      <source>Sit with me for five minutes, and we will play it together. I point, you move.</source>
      <translation>Посиди со мной пять минут, и сыграем вместе. Я показываю, ты ходишь.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/start.py"/>
      <source>The lessons are always under Learn.</source>
      <translation>Уроки всегда есть в разделе «Обучение».</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/start.py"/>
      <source>I know the game</source>
      <translation>Я умею играть</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/start.py"/>
      <source>Teach me</source>
      <translation>Научите меня</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/start.py"/>
      <source>Turgut Dede teaches each game at its own table, in about five minutes.</source>
      <translation>Дед Тургут учит каждой игре за её столом, минут за пять.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/start.py"/>
      <location filename="../../app/cardak/ui/screens/review/practice.py"/>
      <source>Once more</source>
      <translation>Ещё раз</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/start.py"/>
      <source>Start the lesson</source>
      <translation>Начать урок</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/start.py"/>
      <location filename="../../app/cardak/ui/screens/puzzles/drills.py"/>
      <source>Drills</source>
      <translation>Упражнения</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/start.py"/>
      <source>Rule book</source>
      <translation>Книга правил</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/start.py"/>
      <source>Finished</source>
      <comment>lesson</comment>
      <translation>Пройден</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/start.py"/>
      <source>That is the whole lesson</source>
      <translation>Вот и весь урок</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/start.py"/>
      <source>Well played! The rest comes with practice, and a glass of tea.</source>
      <translation>Отлично сыграно! Остальное придёт с опытом и стаканчиком чая.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/start.py"/>
      <source>In a game you may ask me for three hints, and F1 opens the rules.</source>
      <translation>В партии можешь попросить у меня три подсказки, а F1 открывает правила.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/tutor.py"/>
      <source>Previous step</source>
      <translation>Предыдущий шаг</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/tutor.py"/>
      <source>Skip</source>
      <translation>Пропустить</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/tutor.py"/>
      <source>Next step</source>
      <translation>Следующий шаг</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/tutor.py"/>
      <source>Skip the lesson</source>
      <translation>Пропустить урок</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/tutor.py"/>
      <location filename="../../app/cardak/ui/screens/puzzles/table.py"/>
      <source>Show me</source>
      <translation>Покажите мне</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/tutor.py"/>
      <source>No harm done. {reason}</source>
      <translation>Ничего страшного. {reason}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/tutor.py"/>
      <source>Good. Now sip your tea, and watch how the others play.</source>
      <translation>Хорошо. Теперь отпей чаю и посмотри, как ходят другие.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/lessons/tutor.py"/>
      <source>Press Next, or Enter.</source>
      <translation>Нажмите «Дальше» или Enter.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/play/game_over.py"/>
      <location filename="../../app/cardak/ui/screens/review/practice.py"/>
      <source>Compare</source>
      <translation>Сравнить</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/play/game_over.py"/>
      <source>Buy in again</source>
      <translation>Докупиться</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/play/start.py"/>
      <source>Tutor: stop me at a mistake</source>
      <translation>Наставник: остановить при ошибке</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/play/start.py"/>
      <source>The Master shows why, and lets you take it back. The game counts in no statistics.</source>
      <translation>Мастер покажет почему и позволит взять ход назад. Партия не учитывается в статистике.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/play/tournament_lobby.py"/>
      <source>Another tournament</source>
      <translation>Ещё турнир</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/play/tutor.py"/>
      <source>Take it back</source>
      <translation>Взять ход назад</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <location filename="../../app/cardak/ui/shell/unsaved.py"/>
      <source>Export the profile</source>
      <translation>Экспорт профиля</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <location filename="../../app/cardak/ui/shell/unsaved.py"/>
      <source>The profile could not be exported</source>
      <translation>Не удалось экспортировать профиль</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <location filename="../../app/cardak/ui/shell/unsaved.py"/>
      <source>Exporting the profile</source>
      <translation>Экспортируем профиль</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>Import a profile</source>
      <translation>Импорт профиля</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>Nothing was imported</source>
      <translation>Ничего не импортировано</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>Importing the profile</source>
      <translation>Импортируем профиль</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>Reset the profile “{name}”?</source>
      <translation>Обнулить профиль «{name}»?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>Reset</source>
      <translation>Обнулить</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>Its rank, league, album, games and notebooks start afresh. The name and portrait stay.</source>
      <translation>Звание, лига, альбом, партии и блокноты начнутся заново. Имя и портрет останутся.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>Delete the profile “{name}”?</source>
      <translation>Удалить профиль «{name}»?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>It leaves this computer with its rank, league, album, games and notebooks.</source>
      <translation>Он исчезнет с этого компьютера вместе со званием, лигой, альбомом, партиями и блокнотами.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>A backup is kept, which you can import at any time.</source>
      <translation>Останется резервная копия, которую можно импортировать в любое время.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>The file holds the profile with %n past games.</source>
      <translation>
        <numerusform>В файле профиль и %n прошлая партия.</numerusform>
        <numerusform>В файле профиль и %n прошлые партии.</numerusform>
        <numerusform>В файле профиль и %n прошлых партий.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>The profile is exported</source>
      <translation>Профиль экспортирован</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>Every game in it has been checked. No other profile has changed.</source>
      <translation>Все партии в нём проверены. Другие профили не изменились.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>The profile is imported</source>
      <translation>Профиль импортирован</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>The profile was not reset</source>
      <translation>Профиль не обнулён</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>The profile was not deleted</source>
      <translation>Профиль не удалён</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>Making a backup</source>
      <translation>Создаём резервную копию</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>Files that could not go into it are here:</source>
      <translation>Файлы, которые в неё не вошли, лежат здесь:</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>The profile is reset</source>
      <translation>Профиль обнулён</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>The profile is deleted</source>
      <translation>Профиль удалён</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/actions.py"/>
      <source>To bring it back, import this backup:</source>
      <translation>Чтобы вернуть его, импортируйте эту копию:</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/player_list.py"/>
      <source>Playing now</source>
      <translation>Сейчас играет</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/profiles.py"/>
      <source>Each player has their own evenings, games and statistics.</source>
      <translation>У каждого игрока свои вечера, партии и статистика.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/profiles.py"/>
      <source>Import a profile…</source>
      <translation>Импорт профиля…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/profiles.py"/>
      <source>New player…</source>
      <translation>Новый игрок…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/profiles.py"/>
      <source>Restore a backup…</source>
      <translation>Восстановить из копии…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/profiles.py"/>
      <source>Play as this player</source>
      <translation>Выбрать игрока</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/profiles.py"/>
      <source>Reset…</source>
      <translation>Обнулить…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/profiles.py"/>
      <source>Name and portrait…</source>
      <translation>Имя и портрет…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/profile/profiles.py"/>
      <source>Export to a file…</source>
      <translation>Экспорт в файл…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/puzzles/drills.py"/>
      <source>The Master finds them in real deals. There are five levels, and a right answer leads one up.</source>
      <translation>Мастер находит их в настоящих раздачах. Уровней пять, и верный ответ поднимает на следующий.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/puzzles/drills.py"/>
      <source>The Master is looking for a deal.</source>
      <translation>Мастер ищет раздачу.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/puzzles/drills.py"/>
      <source>Level {level} of {levels}.</source>
      <translation>Уровень {level} из {levels}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/puzzles/drills.py"/>
      <source>The Master could not find a deal.</source>
      <translation>Мастер не смог найти раздачу.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/puzzles/mistakes.py"/>
      <source>Review a game, and each of your mistakes in it comes back here as a puzzle.</source>
      <translation>Разберите партию, и каждая ваша ошибка в ней вернётся сюда задачей.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/puzzles/mistakes.py"/>
      <source>No puzzles yet</source>
      <translation>Задач пока нет</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/puzzles/mistakes.py"/>
      <source>The next one is due on {date}.</source>
      <translation>Следующая ждёт вас {date}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/puzzles/mistakes.py"/>
      <source>No puzzles are due</source>
      <translation>На сегодня задач нет</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/puzzles/mistakes.py"/>
      <source>Puzzle {number} of {count}. You went wrong here once: find a better way.</source>
      <translation>Задача {number} из {count}. Здесь у тебя была ошибка: найди ход лучше.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/screens/puzzles/mistakes.py"/>
      <source>You solved {right} of %n puzzles at once. Those that you missed come back sooner.</source>
      <translation>
        <numerusform>С первого раза вы решили {right} из %n задачи. Нерешённые вернутся раньше.</numerusform>
        <numerusform>С первого раза вы решили {right} из %n задач. Нерешённые вернутся раньше.</numerusform>
        <numerusform>С первого раза вы решили {right} из %n задач. Нерешённые вернутся раньше.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/puzzles/mistakes.py"/>
      <source>That is all for today</source>
      <translation>На сегодня всё</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/puzzles/table.py"/>
      <source>Right!</source>
      <translation>Верно!</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/puzzles/table.py"/>
      <source>My move:</source>
      <translation>Мой ход:</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/decisions.py"/>
      <source>A good decision.</source>
      <translation>Хорошее решение.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/decisions.py"/>
      <source>{grade}: it cost {points} points.</source>
      <translation>{grade}: она стоила {points} очка.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/outlooks.py"/>
      <source>Your score, on average</source>
      <translation>Ваши очки в среднем</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/outlooks.py"/>
      <source>≈ marks figures that are too close to tell apart in so many deals.</source>
      <translation>Знак ≈ отмечает числа, которые на таком числе раздач не различить.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/screens/review/outlooks.py"/>
      <source>What follows, in %n deals</source>
      <translation>
        <numerusform>Исходы %n раздачи</numerusform>
        <numerusform>Исходы %n раздач</numerusform>
        <numerusform>Исходы %n раздач</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/outlooks.py"/>
      <source>Played</source>
      <comment>column</comment>
      <translation>Сыграно</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/outlooks.py"/>
      <source>Better</source>
      <comment>column</comment>
      <translation>Лучше</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/outlooks.py"/>
      <source>What follows</source>
      <translation>Исходы</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/outlooks.py"/>
      <location filename="../../app/cardak/ui/table/hint_panel.py"/>
      <source>too close to call</source>
      <translation>почти на равных</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <source>Previous deal</source>
      <translation>Предыдущая раздача</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <source>Board</source>
      <comment>the analysis board</comment>
      <translation>Доска</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <source>Start or cancel the analysis</source>
      <translation>Запустить или отменить анализ</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <source>Try again from here</source>
      <translation>Сыграть заново отсюда</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <source>Replay the deal</source>
      <translation>Переиграть раздачу</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <source>Open on the analysis board</source>
      <translation>Открыть на доске анализа</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <source>Analyse all the deals</source>
      <translation>Разобрать все раздачи</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <source>Analyse this deal</source>
      <translation>Разобрать эту раздачу</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <source>Cancel the analysis</source>
      <translation>Отменить анализ</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <source>This player's time ran out. Automatic moves are not graded.</source>
      <translation>У этого игрока вышло время. Автоматические ходы не оцениваются.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <source>This player had nothing to decide in this deal.</source>
      <translation>В этой раздаче игроку нечего было решать.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <source>The analysis broke down. The replay works without it.</source>
      <translation>Анализ не удался. Повтор работает и без него.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <source>This deal has not been analysed. The replay works without it.</source>
      <translation>Эта раздача не разобрана. Повтор работает и без анализа.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <source>The Master is going through the deal. You can watch the replay meanwhile.</source>
      <translation>Мастер разбирает раздачу. Пока можно посмотреть повтор.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <source>The kept review could not be used.</source>
      <translation>Сохранённый разбор не удалось открыть.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/panel.py"/>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>It has been set aside, unchanged.</source>
      <translation>Он отложен в сторону без изменений.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/playback.py"/>
      <source>To the start</source>
      <translation>В начало</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/playback.py"/>
      <source>One move back</source>
      <translation>На ход назад</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/playback.py"/>
      <source>Play or pause</source>
      <translation>Воспроизведение или пауза</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/playback.py"/>
      <source>One move on</source>
      <translation>На ход вперёд</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/playback.py"/>
      <source>To the end</source>
      <translation>В конец</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/playback.py"/>
      <source>Previous decision</source>
      <translation>Предыдущее решение</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/playback.py"/>
      <source>Next decision</source>
      <translation>Следующее решение</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/playback.py"/>
      <source>Previous mistake</source>
      <translation>Прошлая ошибка</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/playback.py"/>
      <source>Next mistake</source>
      <translation>Следующая ошибка</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/playback.py"/>
      <source>Previous view</source>
      <translation>Предыдущий вид</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/playback.py"/>
      <source>Next view</source>
      <translation>Следующий вид</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/practice.py"/>
      <source>Back to the review</source>
      <translation>Назад к разбору</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/practice.py"/>
      <source>Better than in the game</source>
      <translation>Лучше, чем в партии</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/practice.py"/>
      <source>Worse than in the game</source>
      <translation>Хуже, чем в партии</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/practice.py"/>
      <source>One deal is mostly luck: a better decision can still end worse.</source>
      <translation>В одной раздаче многое решает удача: лучшее решение может кончиться хуже.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/practice.py"/>
      <source>The same as in the game</source>
      <translation>Так же, как в партии</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/practice.py"/>
      <source>In the game</source>
      <translation>В партии</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/practice.py"/>
      <source>This time</source>
      <translation>Сейчас</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/screen.py"/>
      <source>Decisions: {name}</source>
      <translation>Решения: {name}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/screen.py"/>
      <source>View: {name}</source>
      <translation>Вид: {name}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/screen.py"/>
      <source>Everything face up</source>
      <translation>Всё открыто</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/screen.py"/>
      <source>As dealt. The order of every piece to come is already fixed.</source>
      <translation>Сразу после раздачи. Порядок всего, что придёт, уже задан.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/screen.py"/>
      <source>Automatic move: {move}</source>
      <translation>Автоход: {move}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/screen.py"/>
      <source>Time ran out here. The next move was automatic, and is not graded.</source>
      <translation>Здесь вышло время. Следующий ход сделан автоматически и не оценивается.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/screen.py"/>
      <source>As good:</source>
      <translation>Не хуже:</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/screen.py"/>
      <location filename="../../app/cardak/ui/table/verdict_panel.py"/>
      <source>Better:</source>
      <translation>Лучше:</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/summary.py"/>
      <source>The lines add up to the score. A bar to the right helped the player.</source>
      <translation>В сумме строки дают очки за раздачу. Полоса вправо — в пользу игрока.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/timeline.py"/>
      <source>Timeline</source>
      <translation>Шкала ходов</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/timeline.py"/>
      <source>The chart of the expected lead comes with the analysis.</source>
      <translation>График ожидаемого перевеса появится после анализа.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/review/timeline.py"/>
      <source>Move {number} of {count}</source>
      <translation>Ход {number} из {count}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/entry.py"/>
      <source>Write it down</source>
      <translation>Записать</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/export.py"/>
      <source>Export the notebook</source>
      <translation>Экспорт блокнота</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/export.py"/>
      <source>Spreadsheets</source>
      <translation>Электронные таблицы</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/export.py"/>
      <source>The notebook could not be exported</source>
      <translation>Не удалось экспортировать блокнот</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/export.py"/>
      <source>The file opens in Excel, LibreOffice and other spreadsheets.</source>
      <translation>Файл открывается в Excel, LibreOffice и других табличных редакторах.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/export.py"/>
      <source>The notebook is exported</source>
      <translation>Блокнот экспортирован</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/export.py"/>
      <source>Deal</source>
      <comment>column</comment>
      <translation>Раздача</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/export.py"/>
      <source>Ending</source>
      <translation>Исход</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/export.py"/>
      <source>Bonus</source>
      <translation>Бонус</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/notebook_list.py"/>
      <source>Copy: {names}</source>
      <translation>Копия: {names}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/notebook_list.py"/>
      <source>Standing</source>
      <translation>Положение</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/notebook_list.py"/>
      <location filename="../../app/cardak/ui/screens/scorebook/page.py"/>
      <source>Notebooks</source>
      <translation>Блокноты</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/notebook_list.py"/>
      <source>Playing with real tiles or cards? Say how each deal ended, and the sums are done.</source>
      <translation>Играете настоящими фишками или картами? Укажите, чем кончилась раздача, и всё посчитается само.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/notebook_list.py"/>
      <source>New notebook…</source>
      <translation>Новый блокнот…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/notebook_list.py"/>
      <source>Open</source>
      <comment>notebook</comment>
      <translation>Открыть</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/notebook_list.py"/>
      <source>A notebook keeps the score of one game: {titles}.</source>
      <translation>В блокноте ведётся счёт одной партии: {titles}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/notebook_list.py"/>
      <source>No notebooks yet</source>
      <translation>Блокнотов пока нет</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/notebook_list.py"/>
      <source>Delete this notebook?</source>
      <translation>Удалить этот блокнот?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/notebook_list.py"/>
      <source>It cannot be brought back.</source>
      <translation>Вернуть его будет нельзя.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/page.py"/>
      <source>Names and rules…</source>
      <translation>Имена и правила…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/page.py"/>
      <source>Export to CSV…</source>
      <translation>Экспорт в CSV…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/page.py"/>
      <source>Strike out</source>
      <translation>Зачеркнуть</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/page.py"/>
      <source>Correct…</source>
      <translation>Исправить…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/page.py"/>
      <source>Write a deal…</source>
      <translation>Записать раздачу…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/page.py"/>
      <source>{name} starts the next deal.</source>
      <translation>Следующую раздачу начинает {name}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/page.py"/>
      <source>Entries after the end count only if you make the game longer.</source>
      <translation>Записи после конца учтутся, только если удлинить партию.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/page.py"/>
      <source>The game is over.</source>
      <translation>Партия окончена.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/page.py"/>
      <source>Bring back</source>
      <translation>Вернуть</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/screens/scorebook/page.py"/>
      <source>A notebook holds %n entries.</source>
      <translation>
        <numerusform>В блокнот помещается %n запись.</numerusform>
        <numerusform>В блокнот помещается %n записи.</numerusform>
        <numerusform>В блокнот помещается %n записей.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/page.py"/>
      <source>The notebook is full</source>
      <translation>Блокнот заполнен</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/page.py"/>
      <source>Correct: {deal}</source>
      <translation>Исправление: {deal}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/page.py"/>
      <source>The new rules need more about: {deal}</source>
      <translation>Для новых правил нужно дополнить: {deal}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/setup.py"/>
      <source>New notebook</source>
      <translation>Новый блокнот</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/setup.py"/>
      <source>Names and rules</source>
      <translation>Имена и правила</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/setup.py"/>
      <source>Names</source>
      <translation>Имена</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/setup.py"/>
      <source>Player {number}</source>
      <translation>Игрок {number}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/setup.py"/>
      <source>In the order of play. The first name starts the first deal.</source>
      <translation>В порядке хода. Первую раздачу начинает первый в списке.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/setup.py"/>
      <source>Teams: {teams}.</source>
      <translation>Команды: {teams}.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/words.py"/>
      <source>Nothing written yet</source>
      <translation>Пока нет записей</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/words.py"/>
      <source>A draw</source>
      <translation>Ничья</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/words.py"/>
      <source>All level</source>
      <translation>У всех поровну</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/words.py"/>
      <source>Won by: {names}</source>
      <translation>Победа: {names}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/words.py"/>
      <source>Ahead: {names}</source>
      <translation>Впереди: {names}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/words.py"/>
      <source>“{word}” could be an ace or a ten. Type A or 10.</source>
      <translation>«{word}» — это туз или десятка? Напишите «туз» или 10.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/words.py"/>
      <source>“{word}” could be hearts or diamonds. Type h or d for the suit.</source>
      <translation>«{word}» — это червы или бубны? Наберите масть буквой ч или б.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/words.py"/>
      <source>“{word}” could be of two colours. Spell the colour, as in red 5.</source>
      <translation>«{word}»: цвет неясен. Напишите его словом: красная 5, чёрная 5.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/scorebook/words.py"/>
      <source>“{word}” could be a product or an okey. Type a sum, as in 3+3 or 3+okey.</source>
      <translation>«{word}» — это умножение или окей? Наберите сумму: 3+3 или 3+окей.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Internet servers…</source>
      <translation>Серверы для интернета…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>System</source>
      <translation>Как в системе</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Volume</source>
      <translation>Громкость</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Sound</source>
      <translation>Звук</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Tiles, cards and chimes</source>
      <translation>Фишки, карты и сигналы</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Sea and crickets</source>
      <translation>Море и сверчки</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Fast</source>
      <comment>animation</comment>
      <translation>Быстро</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Normal</source>
      <comment>animation</comment>
      <translation>Обычно</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Slow</source>
      <comment>animation</comment>
      <translation>Плавно</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Quick</source>
      <comment>pace</comment>
      <translation>Быстрые</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Normal</source>
      <comment>pace</comment>
      <translation>Обычные</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Relaxed</source>
      <comment>pace</comment>
      <translation>Спокойные</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Reduce motion</source>
      <translation>Уменьшить движение</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Animation</source>
      <translation>Анимация</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Opponents’ pace</source>
      <translation>Соперники</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Teal dots on playable pieces</source>
      <translation>Точки на том, что можно доложить</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Put a drawn tile where it belongs</source>
      <translation>Ставить взятую фишку на место</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <location filename="../../app/cardak/ui/table/screen.py"/>
      <source>Table talk</source>
      <translation>Разговоры за столом</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Vine</source>
      <translation>Лоза</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Waves</source>
      <translation>Волны</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Star</source>
      <translation>Звезда</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>With shapes</source>
      <translation>Со значками</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Traditional</source>
      <translation>Традиционные</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Look</source>
      <translation>Оформление</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Backs</source>
      <translation>Рубашка</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Tiles</source>
      <comment>their style</comment>
      <translation>Фишки</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Large pieces</source>
      <translation>Крупные фишки и карты</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <source>Four-colour deck</source>
      <translation>Четырёхцветная колода</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/screens/settings/sheet.py"/>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>Full screen</source>
      <translation>Полный экран</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/about.py"/>
      <source>Made with</source>
      <translation>Использованы</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/about.py"/>
      <source>Licence</source>
      <translation>Лицензия</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/about.py"/>
      <source>Games at one table by the sea. No money, account, adverts or telemetry.</source>
      <translation>Игры за одним столом у моря. Без денег, регистрации, рекламы и сбора данных.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/evening_path.py"/>
      <source>Locked</source>
      <translation>Закрыт</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/evening_path.py"/>
      <source>Won</source>
      <translation>Выигран</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/evening_path.py"/>
      <source>Open</source>
      <comment>evening</comment>
      <translation>Открыт</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/evening_path.py"/>
      <source>Best: {place}, with {total}</source>
      <translation>Рекорд: {place} ({total})</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/file_dialogs.py"/>
      <source>Folder:</source>
      <translation>Папка:</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/file_dialogs.py"/>
      <source>Kind of file:</source>
      <translation>Тип файла:</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/file_dialogs.py"/>
      <source>Çardak files</source>
      <translation>Файлы Çardak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/file_dialogs.py"/>
      <source>All files</source>
      <translation>Все файлы</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/file_errors.py"/>
      <source>This file holds one game. Open it from Past games.</source>
      <translation>В этом файле одна партия. Откройте его в «Истории игр».</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/file_errors.py"/>
      <source>This file holds a whole profile. Import it from Players.</source>
      <translation>В этом файле целый профиль. Импортируйте его в разделе «Игроки».</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/file_errors.py"/>
      <source>This file holds house rules. Import it from the rules of a new game.</source>
      <translation>В этом файле домашние правила. Импортируйте его в правилах новой партии.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/file_errors.py"/>
      <source>This file holds neither a game nor an exported profile.</source>
      <translation>В этом файле нет ни партии, ни экспортированного профиля.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/file_errors.py"/>
      <source>The file or its folder is not there any more.</source>
      <translation>Файла или его папки больше нет.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/file_errors.py"/>
      <source>The disk is full, or that place cannot be written to.</source>
      <translation>Диск заполнен, или в это место нельзя записывать.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../app/cardak/ui/shell/file_errors.py"/>
      <source>%n files could not be used. They are left as they were.</source>
      <translation>
        <numerusform>%n файл не удалось использовать. Всё оставлено как было.</numerusform>
        <numerusform>%n файла не удалось использовать. Всё оставлено как было.</numerusform>
        <numerusform>%n файлов не удалось использовать. Всё оставлено как было.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/file_errors.py"/>
      <source>Files left out</source>
      <translation>Пропущенные файлы</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>&amp;Game</source>
      <translation>&amp;Игра</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>&amp;Table</source>
      <translation>&amp;Стол</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>&amp;Help</source>
      <translation>С&amp;правка</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>New game of {title}…</source>
      <translation>Новая партия: {title}…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>Settings…</source>
      <translation>Настройки…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <location filename="../../app/cardak/ui/shell/start_failure.py"/>
      <location filename="../../app/cardak/ui/shell/unsaved.py"/>
      <source>Quit</source>
      <translation>Выход</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>Learn…</source>
      <translation>Обучение…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <location filename="../../app/cardak/ui/shell/shortcuts.py"/>
      <source>Keyboard shortcuts</source>
      <translation>Сочетания клавиш</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <location filename="../../app/cardak/ui/shell/screen_as_text.py"/>
      <source>The screen as text</source>
      <translation>Экран текстом</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/menus.py"/>
      <source>About Çardak</source>
      <translation>О программе Çardak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>The file is damaged.</source>
      <translation>Файл повреждён.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>The file is far too large to be one of ours.</source>
      <translation>Файл слишком велик: он точно не наш.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>The file was written by a newer Çardak.</source>
      <translation>Файл записан более новой версией Çardak.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>The file cannot be read.</source>
      <translation>Файл не читается.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>The file is a conflicted copy of another.</source>
      <translation>Это конфликтующая копия другого файла.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>The last good copy of the game is still here.</source>
      <translation>Последняя исправная копия партии сохранилась.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>Its last good copy is used instead.</source>
      <translation>Вместо него взята последняя исправная копия.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>Not now</source>
      <translation>Не сейчас</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>Continue from the copy</source>
      <translation>Продолжить с копии</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>“{key}” cannot be {value}, so it has its usual value.</source>
      <translation>«{key}» не может быть {value}, поэтому взято обычное значение.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>“{key}” is not a setting.</source>
      <translation>Настройки «{key}» не существует.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>Every other setting is kept, and so is a copy of the file as you left it.</source>
      <translation>Остальные настройки сохранены, как и копия файла в прежнем виде.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>Something in the settings file</source>
      <translation>Ошибка в файле настроек</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>A sync tool seems to have kept second versions of these files. Çardak leaves them alone. To use one, quit and give it the original's name. Delete those that you do not need.</source>
      <translation>Похоже, программа синхронизации сохранила вторые версии этих файлов. Çardak их не трогает. Чтобы использовать копию, выйдите из игры и дайте ей имя оригинала. Ненужные удалите.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>The disk is full or read-only. You can play on, and saving starts again as soon as it can.</source>
      <translation>Диск заполнен или закрыт для записи. Можно играть дальше: сохранение возобновится при первой возможности.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>The game cannot be saved</source>
      <translation>Партия не сохраняется</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>This is a fault in Çardak, not in anything you did. Your game is saved.</source>
      <translation>Это ошибка Çardak, вы тут ни при чём. Партия сохранена.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>Something went wrong</source>
      <translation>Что-то пошло не так</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>The details are in {path}</source>
      <translation>Подробности в файле {path}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>Copy details</source>
      <translation>Копировать подробности</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>A new game replaces the one in progress ({progress}).</source>
      <translation>Новая партия заменит начатую ({progress}).</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>Any finished deals stay in Past games, as an abandoned game.</source>
      <translation>Сыгранные раздачи останутся в истории игр как брошенная партия.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>Give up the game in progress?</source>
      <translation>Бросить начатую партию?</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>Replace it</source>
      <translation>Заменить</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/notices.py"/>
      <source>Continue it</source>
      <translation>Доиграть</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/shortcuts.py"/>
      <source>Getting about</source>
      <translation>Навигация</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/shortcuts.py"/>
      <source>On this screen</source>
      <translation>На этом экране</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/shortcuts.py"/>
      <source>Everywhere</source>
      <translation>Везде</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/shortcuts.py"/>
      <source>Next button or list</source>
      <translation>Следующая кнопка или список</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/shortcuts.py"/>
      <source>Previous button or list</source>
      <translation>Предыдущая кнопка или список</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/shortcuts.py"/>
      <location filename="../../app/cardak/ui/views/handling.py"/>
      <source>Arrows</source>
      <translation>Стрелки</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/shortcuts.py"/>
      <source>Choose in a row or a list</source>
      <translation>Выбрать в ряду или списке</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/shortcuts.py"/>
      <source>Press the button</source>
      <translation>Нажать кнопку</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/shortcuts.py"/>
      <source>Close, or go back</source>
      <translation>Закрыть или вернуться</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/shortcuts.py"/>
      <source>At a table or in the review, this sheet also lists their own keys.</source>
      <translation>За столом и в разборе здесь перечислены и их клавиши.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/start_failure.py"/>
      <source>If this happens again, install Çardak anew. Your saved games will be kept.</source>
      <translation>Если это повторится, установите Çardak заново. Сохранённые партии останутся.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/start_failure.py"/>
      <source>Çardak could not start</source>
      <translation>Не удалось запустить Çardak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/start_failure.py"/>
      <source>Its window does not answer, and two windows cannot share your games. Wait a moment, or end the other Çardak in your system's task manager, and try again.</source>
      <translation>Его окно не отвечает, а два окна не могут работать с одними и теми же партиями. Подождите немного или завершите другой Çardak в диспетчере задач и попробуйте ещё раз.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/start_failure.py"/>
      <source>Çardak is already running</source>
      <translation>Çardak уже запущен</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/start_failure.py"/>
      <source>You can play, but nothing is saved until this folder can be written to.</source>
      <translation>Играть можно, но ничего не сохранится, пока запись в эту папку невозможна.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/start_failure.py"/>
      <source>Çardak cannot write to its folder</source>
      <translation>Çardak не может писать в свою папку</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/unsaved.py"/>
      <source>Not saved: the disk is full or cannot be written to. Çardak keeps trying.</source>
      <translation>Не сохранено: диск заполнен или недоступен для записи. Çardak повторяет попытки.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/unsaved.py"/>
      <source>The disk has not taken your latest changes. Free some room and try again, or save them to another disk.</source>
      <translation>Последние изменения не записаны на диск. Освободите место и повторите попытку или сохраните их на другой диск.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/unsaved.py"/>
      <source>Not everything is saved</source>
      <translation>Сохранено не всё</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/unsaved.py"/>
      <source>Quit anyway</source>
      <translation>Всё равно выйти</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/unsaved.py"/>
      <source>Save elsewhere…</source>
      <translation>В другое место…</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/unsaved.py"/>
      <source>To get it back, import the profile under Players. A preset is imported under House rules.</source>
      <translation>Чтобы всё вернуть, импортируйте профиль в разделе «Игроки». Набор правил импортируется в разделе «Домашние правила».</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/unsaved.py"/>
      <source>Saved elsewhere</source>
      <translation>Сохранено в другом месте</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/window.py"/>
      <source>Not saved — Çardak</source>
      <translation>Не сохранено — Çardak</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/shell/window.py"/>
      <source>Your turn — {title}</source>
      <translation>Ваш ход — {title}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/clock.py"/>
      <source>Your time bank is running.</source>
      <translation>Пошёл ваш банк времени.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/endings.py"/>
      <source>Your time ran out</source>
      <translation>Ваше время вышло</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/endings.py"/>
      <source>The sums are made once the deal is over.</source>
      <translation>Подсчёт будет, когда закончится раздача.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/endings.py"/>
      <source>Review the last deal</source>
      <translation>Разобрать последнюю раздачу</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/endings.py"/>
      <source>A deal can be reviewed once it is over.</source>
      <translation>Раздачу можно разобрать, когда она закончится.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/hall.py"/>
      <source>finished</source>
      <comment>table</comment>
      <translation>доиграл</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/hint_panel.py"/>
      <source>costs {points}</source>
      <translation>хуже на {points}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/hint_panel.py"/>
      <source>The first time after an installation, this can take a minute.</source>
      <translation>В первый раз после установки это может занять минуту.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/hint_panel.py"/>
      <source>This table plays without hints.</source>
      <translation>За этим столом играют без подсказок.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/hint_panel.py"/>
      <source>Or:</source>
      <translation>Или:</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/hint_panel.py"/>
      <source>Play for first place, not for points.</source>
      <translation>Играй на первое место, а не на очки.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/hint_panel.py"/>
      <location filename="../../app/cardak/ui/table/screen.py"/>
      <source>Ask the Master</source>
      <translation>Спросить Мастера</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/hint_panel.py"/>
      <source>{name} is thinking.</source>
      <translation>{name} думает.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/keepsakes.py"/>
      <source>New in your album</source>
      <translation>Новое в альбоме</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/narrator.py"/>
      <source>You get: {pieces}</source>
      <translation>Вы получаете: {pieces}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/narrator.py"/>
      <source>Picked up: {pieces}</source>
      <translation>В руке: {pieces}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/notebook.py"/>
      <source>Click a row to see its showdown again.</source>
      <translation>Щёлкните строку, чтобы снова увидеть вскрытие.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/player.py"/>
      <source>One moment: the Master is looking at your move.</source>
      <translation>Минутку: Мастер смотрит на ваш ход.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/ribbon.py"/>
      <source>Practice: not counted</source>
      <translation>Тренировка без зачёта</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/screen.py"/>
      <source>Places go by the points left.</source>
      <translation>Места распределяются по оставшимся очкам.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/screen.py"/>
      <source>Talk</source>
      <comment>at the table</comment>
      <translation>Беседа</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/table/side_pages.py"/>
      <source>The host has turned memory aids off.</source>
      <translation>Хозяин отключил памятки.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/views/boxes.py"/>
      <source>To be placed</source>
      <translation>Нужно разложить</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/views/clock.py"/>
      <source>+ bank {seconds} s</source>
      <translation>+ банк {seconds} с</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/views/clock.py"/>
      <source>{seconds} s left</source>
      <translation>осталось {seconds} с</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/views/guide.py"/>
      <source>Ringed on the table: {pieces}</source>
      <translation>Обведены на столе: {pieces}</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/views/handling.py"/>
      <source>{move}: Enter plays it, Tab shows the next place.</source>
      <translation>{move}: Enter — сыграть, Tab — следующее место.</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/views/handling.py"/>
      <source>Move among your pieces</source>
      <translation>Перемещаться по руке</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/views/handling.py"/>
      <source>Shift+Arrows</source>
      <translation>Shift+стрелки</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/views/handling.py"/>
      <source>Carry the piece along</source>
      <translation>Передвинуть выбранное</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/views/handling.py"/>
      <source>Pick up or put down</source>
      <translation>Взять или положить</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/views/handling.py"/>
      <source>Pick up a whole meld or box</source>
      <translation>Взять комбинацию или бокс</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/views/handling.py"/>
      <source>Pick up and aim, then play</source>
      <translation>Взять и навести, затем сыграть</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/views/handling.py"/>
      <source>Next place, or next button</source>
      <translation>Следующее место или кнопка</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/views/handling.py"/>
      <source>Put the piece back</source>
      <translation>Вернуть на место</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/views/piles.py"/>
      <source>empty</source>
      <comment>pile</comment>
      <translation>пусто</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/views/plates.py"/>
      <source>to move</source>
      <translation>ходит</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/views/plates.py"/>
      <source>dealer</source>
      <translation>дилер</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/views/plates.py"/>
      <source>{points} in this deal</source>
      <translation>{points} в этой раздаче</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/views/plates.py"/>
      <source>D</source>
      <comment>the dealer's button</comment>
      <translation>Д</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/views/rack.py"/>
      <source>Meld ({worth})</source>
      <translation>Комбинация ({worth})</translation>
    </message>
    <message>
      <location filename="../../app/cardak/ui/widgets/numbers.py"/>
      <source>{number}%</source>
      <translation>{number}%</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Guest</source>
      <translation>Гость</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>First tea</source>
      <translation>Первый чай</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Neighbour</source>
      <translation>Сосед</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Your first day in the village. Tiles are clicking under an old vine by the sea. Three people sit there, with four glasses of tea.</source>
      <translation>Ваш первый день в деревне. У моря, под старой лозой, постукивают фишки. За столом трое, а стаканов с чаем четыре.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>We always pour one glass too many. It is the rule of the arbour. And look, today it is yours! Sit down, dear.</source>
      <translation>Мы всегда наливаем один лишний стакан. Такое в беседке правило. И смотри-ка, сегодня он твой! Садись, золотце.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Three deals, lowest score wins. Do not worry, captain: I have been losing at this table for twenty years.</source>
      <translation>Три раздачи, у кого меньше — тот и выиграл. Не робей, капитан: я за этим столом двадцать лет проигрываю.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>First place, on your first tea! You are no guest any more. You are our neighbour, and you will come tomorrow.</source>
      <translation>Первое место, и за первым же чаем! Всё, ты больше не в гостях. Мы теперь соседи, и завтра ты придёшь опять.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Across the lane, an old man in a flat cap has been listening at his window. He nods once and closes the shutter.</source>
      <translation>В доме напротив старик в кепке всё это время слушал у окна. Он кивает и закрывает ставню.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Nobody fills the net on the first trip. Except me, but that is a long story.</source>
      <translation>С первого выхода полную сеть никто не привозит. Кроме меня, но это долгая история.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Stay where you are, dear. I am making a fresh pot, and the tiles need shuffling anyway.</source>
      <translation>Сиди-сиди, золотце. Я заварю свежего чаю, да и фишки всё равно мешать.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Ice cream</source>
      <translation>Мороженое</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Regular</source>
      <translation>Завсегдатай</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>The sky turns pink. A bell comes jingling down the lane, and Fehmi parks his cart under the vine.</source>
      <translation>Небо розовеет. По улочке приближается звон колокольчика, и Фехми ставит свою тележку под лозой.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Pistachio, cherry or plain? Here you are. Whoops! Here you are. Whoops! Beat me tonight and I will really let go of it.</source>
      <translation>Фисташковое, вишнёвое или сливочное? Держи. Оп! Держи. Оп! Обыграешь меня сегодня — отдам по-настоящему.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>The man at the window? That is Turgut Dede, our Master. He has not touched a tile in two summers. Eat, dear, it is melting.</source>
      <translation>Тот, у окна? Это дед Тургут, наш Мастер. Уже два лета к фишкам не притрагивается. Ешь, золотце, тает ведь.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Three scoops and no tricks. Do not tell the children, I have a reputation.</source>
      <translation>Три шарика и никаких фокусов. Только детям не говори, у меня репутация.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>He fills one more bowl, with cherry, and asks you to leave it on the old man's windowsill.</source>
      <translation>Он наполняет ещё одну вазочку, вишнёвым, и просит оставить её у старика на подоконнике.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Cherry. That was Nermin's favourite. Thank you, child. You put your tiles down softly. I can hear it from here.</source>
      <translation>Вишнёвое. Нермин любила его больше всех. Спасибо, дитя моё. Ты мягко кладёшь фишки. Мне отсюда слышно.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>So close! You reach for it, and whoops, it is gone. That is my whole profession.</source>
      <translation>Ещё бы чуть-чуть! Тянешь руку — оп, и нету. В этом вся моя профессия.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>The result is entered in pencil. Pencil, I wish to point out, can be improved upon.</source>
      <translation>Результат внесён карандашом. А карандаш, позволю себе заметить, допускает исправления.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Watermelon</source>
      <translation>Арбуз</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Sharp Player</source>
      <translation>Знаток</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>The hottest day of the year ends in a red sky. Since noon a watermelon has been cooling in the sea, tied to Cavit's boat.</source>
      <translation>Самый жаркий день в году догорает красным закатом. С полудня в море остывает арбуз, привязанный к лодке Джавита.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Eleven kilos! It fought me all the way to the shore.</source>
      <translation>Одиннадцать кило! До самого берега со мной боролся.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Six kilos. And this is the arbour's notebook: fifty summers of scores. Nermin Hanım, Turgut Dede's wife, kept it before me.</source>
      <translation>Шесть кило. А это блокнот нашей беседки: счёт за пятьдесят лет. До меня его вела Нермин-ханым, жена деда Тургута.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>I am entering your name in ink. Look, here is her first page: “Planted a vine today. Turgut says it will never grow.”</source>
      <translation>Вношу ваше имя чернилами. Взгляните, вот её первая страница: «Сегодня посадила лозу. Тургут говорит, не приживётся».</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Under it, in the same round hand: “Rule one. Always pour one glass more, for whoever has not come yet.”</source>
      <translation>Ниже, тем же круглым почерком: «Правило первое. Всегда наливать на стакан больше — для того, кто ещё не пришёл».</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>You know, his shutter has been open all evening. Both halves.</source>
      <translation>А знаешь, ставни у него весь вечер открыты. Обе створки.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Your application for first place is declined. You may reapply at once, and I hope that you will.</source>
      <translation>Ваше заявление на первое место отклонено. Его можно немедленно подать повторно, на что я и надеюсь.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Here, take the heart of the melon. Nobody can be sad with juice running down to the elbow.</source>
      <translation>Держи самую серединку. Нельзя грустить, когда сок течёт до локтя.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Full moon</source>
      <translation>Полнолуние</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Champion of the Arbour</source>
      <translation>Чемпион беседки</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Show me your cup, darling. I see a full moon, a hard game and... a door opening. Well! That one I have never seen before.</source>
      <translation>Покажи-ка чашку, душа моя. Вижу полную луну, трудную игру и... открывается дверь. Надо же! Такого мне ещё не выпадало.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Across the lane, a door opens. A lantern comes slowly through the moonlight. Nobody dares to stir their tea.</source>
      <translation>В доме напротив открывается дверь. Сквозь лунный свет медленно плывёт фонарь. Никто не смеет даже помешать чай.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>I only came to return a bowl. But I see that someone has poured a glass too many. Move over, Bedia. My hands are rusty.</source>
      <translation>Я только вазочку вернуть. Но вижу, кто-то налил лишний стакан. Подвинься, Бедия. Руки у меня заржавели.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Turgut Dede looks at the notebook for a long time. Then he laughs, so loudly that a dog answers from the harbour.</source>
      <translation>Дед Тургут долго смотрит в блокнот. А потом хохочет так, что из гавани отзывается собака.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Two summers I have waited for that sound. No, I am not crying, darling. It is the lantern smoking.</source>
      <translation>Два лета я ждала этого смеха. Нет, я не плачу, душа моя. Это фонарь коптит.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>The rust is off now. Come on the night of the festival, child, and I will play you as I used to play her.</source>
      <translation>Вот ржавчина и сошла. Приходи в ночь праздника, дитя моё, и я сыграю с тобой так, как играл с ней.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>The cup promised you a victory, darling. It never said which evening.</source>
      <translation>Чашка обещала тебе победу, душа моя. Она же не сказала, в какой вечер.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>The moon will look full enough tomorrow. I will come again if you will.</source>
      <translation>Завтра луна тоже сойдёт за полную. Придёшь ты — приду и я.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>The final</source>
      <translation>Финал</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>101 Master</source>
      <translation>Мастер 101</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>The last night of summer. Paper lanterns hang among the ripe grapes, and the whole village has brought its chairs.</source>
      <translation>Последняя ночь лета. Среди спелых гроздьев висят бумажные фонарики, и вся деревня пришла со своими стульями.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>The final: five deals, for the brass cup. It has two names on it, Turgut and Nermin. Hers appears rather more often.</source>
      <translation>Финал: пять раздач за латунный кубок. На нём два имени, Тургут и Нермин. Её имя встречается заметно чаще.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>She never once let me win, and I loved her for it. I shall pay you the same respect. Shuffle, child.</source>
      <translation>Она ни разу мне не поддалась, за то и любил. Окажу тебе такое же уважение. Мешай, дитя моё.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>I have added it up three times, and my glasses keep misting over. First place. We have a new 101 Master.</source>
      <translation>Я пересчитал трижды, и очки всё время запотевают. Первое место. Звание «Мастер 101» переходит к вам.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Fehmi rings his bell, Cavit sounds the boat's horn, and Zarife Hanım tells everyone that it was her pastries.</source>
      <translation>Фехми звонит в колокольчик, Джавит гудит с лодки, а Зарифе-ханым рассказывает всем, что дело в её пирожках.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>There it is. I had forgotten how good it feels to meet my match. Stay a while, child. It is nearly light.</source>
      <translation>Вот оно. Я и забыл, как хорошо встретить себе ровню. Посиди ещё, дитя моё. Скоро рассвет.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>It took me eleven summers to win this cup from her. You have time.</source>
      <translation>Я этот кубок одиннадцать лет у неё отыгрывал. У тебя есть время.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Nobody is going home, dear. The lanterns stay up until you have had another try.</source>
      <translation>Никто не расходится, золотце. Фонарики не снимем, пока не попробуешь ещё раз.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>The lanterns go out one by one. The sea turns grey, then gold. Only you and the old man are still under the vine.</source>
      <translation>Фонарики гаснут один за другим. Море становится серым, потом золотым. Под лозой остались только вы и старик.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>When Nermin died, I thought the evenings had gone with her. I sat at my window and listened to you all keep them warm.</source>
      <translation>Когда Нермин умерла, я думал, вечера ушли вместе с ней. Сидел у окна и слушал, как вы не даёте им остыть.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Fifty years I teased her about that extra glass. Who is it for, I said. I never thought that one day it would be for me.</source>
      <translation>Пятьдесят лет я дразнил её этим лишним стаканом. Для кого он, спрашивал. И не думал, что однажды — для меня.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>He cuts a shoot from the vine, wraps it in a wet handkerchief and closes your fingers around it.</source>
      <translation>Он срезает с лозы побег, заворачивает в мокрый платок и вкладывает вам в ладонь.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Plant it by your door. It will never grow, of course. Tell it I said so.</source>
      <translation>Посади у своей двери. Не приживётся, конечно. Так ему и передай.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/evenings.json"/>
      <source>Shutters open along the lane. You put the kettle on and set out seven glasses. Then you reach up for one more.</source>
      <translation>Вдоль улочки открываются ставни. Вы ставите чайник и достаёте семь стаканов. А потом тянетесь ещё за одним.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Zarife Hanım</source>
      <translation>Зарифе-ханым</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Zarife</source>
      <translation>Зарифе</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Keeps the teapot hot and believes that nobody in the village is eating enough.</source>
      <translation>Не даёт чайнику остыть и уверена, что вся деревня недоедает.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Careful with discards: she gives the next seat little.</source>
      <translation>Сбрасывает осторожно: соседу мало что достаётся.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Is every glass full? Then we may begin.</source>
      <translation>У всех налито? Тогда начнём.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Have you eaten, dear? You look thin.</source>
      <translation>Ты хоть ешь, золотце? Кожа да кости.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Sit out of the draught, dear.</source>
      <translation>Не сиди на сквозняке, золотце.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>There. Neatly, like linen in a drawer.</source>
      <translation>Вот. Ровненько, как бельё в комоде.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>I counted it three times. I open.</source>
      <translation>Три раза пересчитала. Выкладываюсь.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Pairs, like my best cups and saucers.</source>
      <translation>Парами, как мои чашки с блюдцами.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Well done, dear! That deserves fresh tea.</source>
      <translation>Умница! За это — свежего чаю.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>How nicely laid out! Now eat something.</source>
      <translation>Как красиво! А теперь поешь.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Come here, little okey. You will catch cold.</source>
      <translation>Иди сюда, окейчик. Простудишься.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>I am only tidying the table.</source>
      <translation>Я просто прибираю на столе.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Take good care of that okey, dear.</source>
      <translation>Береги этот окей, золотце.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>It is a shame to throw away a good tile.</source>
      <translation>Жалко выбрасывать хорошую фишку.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Nothing goes to waste in my house.</source>
      <translation>У меня в доме ничего не пропадает.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Me, careless? Do not tell the neighbours.</source>
      <translation>Я — и недоглядела? Соседям ни слова.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Oh, my dear. Have two sugars for the shock.</source>
      <translation>Ох, золотце. Возьми два сахара, полегчает.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Look first, dear. As you would crossing a road.</source>
      <translation>Сперва оглядись, золотце. Как на дороге.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>All tidied away. Now, who wants tea?</source>
      <translation>Всё прибрано. Ну, кому чаю?</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>That one is mine, and the tea is still hot.</source>
      <translation>Моя взяла, а чай ещё горячий.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>What a tidy hand! I wish my kitchen looked so.</source>
      <translation>Какой порядок! Мне бы такой на кухне.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Bravo! I knew it was the pastries.</source>
      <translation>Браво! Это всё мои пирожки.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>All in one turn? I nearly dropped the teapot!</source>
      <translation>За один ход? Я чуть чайник не выронила!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>The stock is as low as my sugar bowl.</source>
      <translation>В колоде пусто, как в моей сахарнице.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Few tiles left. Gently now, everyone.</source>
      <translation>Фишек мало. Теперь потихоньку.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Nobody won, so nobody is upset. Tea?</source>
      <translation>Никто не выиграл, никому не обидно. Чаю?</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>No more tiles. There is always more tea.</source>
      <translation>Фишки кончились. А чай не кончается.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>And to you, dear. Sit up straight.</source>
      <translation>И тебе, солнышко. Сядь-ка прямо.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Luck comes on a full stomach. Have a pastry.</source>
      <translation>Удача любит сытых. Возьми пирожок.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Oh, stop it. You will make me blush.</source>
      <translation>Ой, перестань. Я краснею.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>What lovely manners! Have the big slice.</source>
      <translation>Какие манеры! Большой кусок — тебе.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Luck? It is good housekeeping, dear.</source>
      <translation>Везёт? Я просто хорошая хозяйка.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Hush! Knock on wood, quickly.</source>
      <translation>Тише! Скорей постучи по дереву.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Poor dear. It is because you do not eat.</source>
      <translation>Бедняжка. Всё оттого, что не ешь.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Nothing that a hot glass cannot mend.</source>
      <translation>Горячий чай всё поправит.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>At last! It has brewed to perfection.</source>
      <translation>Наконец-то! Как раз заварился.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Coming, dear. Mind, it is hot.</source>
      <translation>Несу, солнышко. Осторожно, горячий.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>A fisherman who is up at four, waits for nothing and never caught a small fish.</source>
      <translation>Рыбак: встаёт в четыре, ждать не любит и мелкой рыбы отродясь не ловил.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Quick to open: he lays all he can, the moment he can.</source>
      <translation>Не тянет: выкладывает всё и сразу.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Cast off! I have to be up at four.</source>
      <translation>Отдать концы! Мне в четыре вставать.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Calm sea, west wind. Good weather for okey.</source>
      <translation>Море тихое, ветер западный. Погода для окея.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Today I caught a bream as long as this rack.</source>
      <translation>Сегодня поймал дораду с эту подставку.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Nets out! Why wait?</source>
      <translation>Сети за борт! Чего ждать?</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Fresh off the boat. Come and look!</source>
      <translation>Свежак, прямо с лодки! Налетай!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Two by two, like Noah's ark.</source>
      <translation>По паре, как в Ноевом ковчеге.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Welcome aboard, captain!</source>
      <translation>Добро пожаловать на борт, капитан!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Now there is a catch! Almost as big as mine.</source>
      <translation>Вот это улов! Почти как у меня.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Hooked it! And it did not even fight.</source>
      <translation>Подсёк! Даже не трепыхался.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Look what swam into my net!</source>
      <translation>Гляньте, кто заплыл в мою сеть!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Hey! I had my eye on that fish.</source>
      <translation>Эй! Я эту рыбку себе присмотрел.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>That one is too good to throw back.</source>
      <translation>Такую обратно не отпускают.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>What the tide brings, Cavit keeps.</source>
      <translation>Что волна принесла, то Джавиту.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Ouch. Hooked my own thumb.</source>
      <translation>Ай. Свой же палец подсёк.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Tile overboard!</source>
      <translation>Фишка за бортом!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Never mind, captain. We all hit a rock some day.</source>
      <translation>Ничего, капитан. Все садятся на мель.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>First back in harbour!</source>
      <translation>Я первым вернулся в гавань!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Done! Tomorrow this story will be twice as big.</source>
      <translation>Готово! Завтра эта байка вырастет вдвое.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>You sail faster than my boat, captain.</source>
      <translation>Идёшь быстрее моей лодки, капитан.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>A fine haul! The whole harbour will hear of it.</source>
      <translation>Знатный улов! Вся гавань узнает.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>What a squall! Out of a clear sky!</source>
      <translation>Вот это шквал! С ясного неба!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Shallow water, friends. Row!</source>
      <translation>Мелководье, друзья. На вёсла!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>I can see the bottom of that stock.</source>
      <translation>У этой колоды уже дно видать.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>All night at sea and not one sardine.</source>
      <translation>Всю ночь в море — и ни одной сардинки.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>It got away. And it was this big!</source>
      <translation>Сорвалась. А была во-от такая!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Fair winds to you too, captain!</source>
      <translation>И тебе попутного ветра, капитан!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Never say that to a fisherman!</source>
      <translation>Рыбаку такого не желают!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>You should see me with a net!</source>
      <translation>Это ещё что! Вот с сетью я мастер!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>That? That was only the bait.</source>
      <translation>Это? Это была только наживка.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Luck? I get up at four for it!</source>
      <translation>Везёт? Я ради этого в четыре встаю!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>They just jump into my boat.</source>
      <translation>Сами в лодку прыгают.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>The tide turns, captain. It always does.</source>
      <translation>Ветер переменится, капитан.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Some nights it is all seaweed.</source>
      <translation>Бывает, в сетях одна тина.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Make mine as dark as a storm!</source>
      <translation>Мне покрепче, чёрный как шторм!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Tea ahoy! Three sugars for me.</source>
      <translation>Чай по курсу! Мне три кусочка.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Sells Maraş ice cream, and never hands over a cone without a little theatre.</source>
      <translation>Торгует марашским мороженым и без представления рожок не отдаст.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Cannot resist a discard: he waits for one, and takes it whenever he may.</source>
      <translation>Падок на сброс: поджидает и берёт, когда только можно.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Ice cream! Ice... Sorry. Force of habit.</source>
      <translation>Мороженое! Моро... Простите. Привычка.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Gather round, the show is about to begin!</source>
      <translation>Подходите, представление начинается!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Watch my hands, friends. Everybody does.</source>
      <translation>Следите за руками, друзья. Все следят.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Ring the bell! Fehmi is open!</source>
      <translation>Звени, колокольчик! Товар выложен!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>One scoop, two scoops, and there it is!</source>
      <translation>Шарик, другой — и готово!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Double scoops for everyone!</source>
      <translation>Всем по два шарика!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Beautiful! It only needs pistachios on top.</source>
      <translation>Красота! Только фисташек сверху не хватает.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Applause, please, for my favourite customer!</source>
      <translation>Аплодисменты! Обожаю таких покупателей!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Now you see it... and now it is mine!</source>
      <translation>Вот он был... а вот он мой!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Here is your okey. Whoops! No, it is not.</source>
      <translation>Вот ваш окей. Оп! А вот и нет.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>That is my trick! Who is your teacher?</source>
      <translation>Это же мой фокус! Кто тебя учил?</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>For me? Oh, you are too kind!</source>
      <translation>Это мне? Ах, как любезно!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>A free sample! I never say no.</source>
      <translation>На пробу? Никогда не отказываюсь!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Caught it before it melted!</source>
      <translation>Поймал, пока не растаяла!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>There goes my scoop, right on my shoe.</source>
      <translation>Шлёп — и шарик прямо на ботинок.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Dropped your cone? It happens to the best.</source>
      <translation>Рожок упал? С кем не бывает.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Ooh, that one makes my teeth ache.</source>
      <translation>Ух, аж зубы свело.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Sold out! Come again tomorrow!</source>
      <translation>Всё продано! Приходите завтра!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Thank you, thank you! No flowers, please.</source>
      <translation>Спасибо, спасибо! Цветов не надо.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>I take off my fez to you!</source>
      <translation>Снимаю перед тобой феску!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Magnificent! I shall name a flavour after you.</source>
      <translation>Блеск! Назову сорт в твою честь.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>The whole tub in one bite! What an artist!</source>
      <translation>Целый бидон в один укус! Вот это номер!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Hurry, hurry, the stock is melting!</source>
      <translation>Скорей, скорей, колода тает!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Last scoops, ladies and gentlemen!</source>
      <translation>Последние шарики, дамы и господа!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Melted. All of it. What a tragedy.</source>
      <translation>Растаяло. Всё. Какая трагедия.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>A double scoop of it to you!</source>
      <translation>И тебе, двойную порцию!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Keep it, my friend. I have talent!</source>
      <translation>Оставь себе. У меня есть талант!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Louder, please, for the back row!</source>
      <translation>Погромче, для задних рядов!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Thank you! I am here all summer.</source>
      <translation>Спасибо! Я здесь всё лето.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Luck? Look, nothing up my sleeves!</source>
      <translation>Везёт? Смотри, в рукавах пусто!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>It is all in the wrist, my friend.</source>
      <translation>Ловкость рук, дружище.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>A tragedy! It calls for pistachio.</source>
      <translation>Трагедия! Тут нужно фисташковое.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Chin up! There is a second act.</source>
      <translation>Выше нос! Будет и второй акт.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Something hot? Do not tell my customers!</source>
      <translation>Горячее? Только не говори клиентам!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Applause for our generous friend!</source>
      <translation>Аплодисменты за такую щедрость!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Saffet Bey</source>
      <translation>Саффет-бей</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Saffet</source>
      <translation>Саффет</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>A retired land registry clerk who keeps the score notebook in perfect handwriting.</source>
      <translation>Отставной служащий кадастра, ведёт счёт безупречным почерком.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Holds melds back after opening, and lays them late.</source>
      <translation>Выложившись, придерживает комбинации до последнего.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>I declare this deal in session.</source>
      <translation>Объявляю раздачу открытой.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>The date is entered. The pencil is sharp.</source>
      <translation>Дата внесена. Карандаш заточен.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>All present. Let us proceed in good order.</source>
      <translation>Все в сборе. Приступим по порядку.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>I hereby open. Kindly note the time.</source>
      <translation>Настоящим выкладываюсь. Отметьте время.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>After due consideration, I submit the following.</source>
      <translation>Всё взвесив, прилагаю сие.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Submitted in duplicate, as is proper.</source>
      <translation>В двух экземплярах, как положено.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>I have checked your sum. Approved.</source>
      <translation>Вашу сумму я проверил. Утверждаю.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Your papers are in order. Congratulations.</source>
      <translation>Ваши бумаги в порядке. Поздравляю.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>This okey is transferred to a new owner.</source>
      <translation>Окей переходит к новому владельцу.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>A lawful exchange. I can provide a receipt.</source>
      <translation>Обмен законный. Могу выдать квитанцию.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>A valid transfer. I regret to say so.</source>
      <translation>Сделка действительна. К моему сожалению.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Unclaimed property. I shall take charge of it.</source>
      <translation>Бесхозное имущество. Беру на учёт.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Received, with thanks.</source>
      <translation>Получено, с благодарностью.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>A clerical error. My first since 1987.</source>
      <translation>Описка. Первая с 1987 года.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>One hundred and one. I shall write it small.</source>
      <translation>Сто один. Запишу помельче.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>You may appeal. Office hours are on Tuesdays.</source>
      <translation>Жалобы — по вторникам.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>The file is closed.</source>
      <translation>Дело закрыто.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Mine. I am, if I may say so, delighted.</source>
      <translation>Моя взяла. Смею сказать, я рад.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Signed, stamped and sincerely admired.</source>
      <translation>Подпись, печать и искреннее восхищение.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>I shall underline this. With a ruler.</source>
      <translation>Это я подчеркну. По линейке.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>In one turn? There is no form for that!</source>
      <translation>За один ход? На это нет бланка!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Notice: this counter will be closing shortly.</source>
      <translation>Внимание: окно скоро закрывается.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>The stock is low. That is no reason to rush.</source>
      <translation>Колода на исходе. Это не повод спешить.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>No decision. Please come back tomorrow.</source>
      <translation>Решения нет. Приходите завтра.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Adjourned for lack of tiles.</source>
      <translation>Отложено за неимением фишек.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Received, and returned with compliments.</source>
      <translation>Принято. Примите ответные пожелания.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Luck is not in the regulations. But thank you.</source>
      <translation>Удачи в уставе нет. Но благодарю вас.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>I shall enter that in the minutes.</source>
      <translation>Я занесу это в протокол.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Merely the correct procedure.</source>
      <translation>Всего лишь надлежащий порядок.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>I object. It was forty years of filing.</source>
      <translation>Возражаю. Это сорок лет стажа.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Kindly submit that claim in writing.</source>
      <translation>Прошу изложить это письменно.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Your complaint has been registered.</source>
      <translation>Ваша жалоба зарегистрирована.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Your luck is pending. Please wait.</source>
      <translation>Ваша удача на рассмотрении. Ждите.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Motion carried. One sugar, please.</source>
      <translation>Принято единогласно. Один кусочек.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>I declare an official tea break.</source>
      <translation>Объявляю перерыв на чай.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Bedia</source>
      <translation>Бедия</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>The village matchmaker: forty-one weddings so far, and she reads coffee cups too.</source>
      <translation>Деревенская сваха: уже сорок одна свадьба. А ещё гадает на кофейной гуще.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Fond of pairs: she hates to see a tile alone.</source>
      <translation>Любит пары: не выносит одиноких фишек.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Now then, who needs introducing to whom?</source>
      <translation>Ну-с, кого с кем познакомить?</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>I saw this deal in my coffee cup, darling.</source>
      <translation>Я видела эту раздачу в чашке, душа моя.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Have you heard the news? No, after the deal.</source>
      <translation>Слыхали новость? Нет, после раздачи.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>No couples this time. Just big families.</source>
      <translation>На сей раз без пар. Одни большие семьи.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Runs and groups. Do not spread it about.</source>
      <translation>Ряды и группы. Только никому.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Look at them! Made for each other.</source>
      <translation>Вы поглядите! Созданы друг для друга.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>So many weddings, and I have nothing to wear!</source>
      <translation>Столько свадеб, а мне нечего надеть!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Every one a love match.</source>
      <translation>И все по любви.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Oh, I shall be telling everyone about this!</source>
      <translation>Ой, я всем об этом расскажу!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>What a handsome family, darling!</source>
      <translation>Какая красивая семья, душа моя!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>That okey deserves a better match.</source>
      <translation>Этот окей достоин лучшей партии.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Come away, darling. They are not right for you.</source>
      <translation>Пойдём, душа моя. Они тебе не пара.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Eloping with the okey! What a scandal!</source>
      <translation>Сбежать с океем! Какой скандал!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>I know just the family for this one.</source>
      <translation>Для неё у меня есть семья на примете.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Jilted, poor thing. Come to Bedia.</source>
      <translation>Бросили бедняжку. Иди к Бедие.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>It is the evil eye. I felt it this morning.</source>
      <translation>Сглазили. Я с утра чувствовала.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>I saw nothing. I shall tell only my sister.</source>
      <translation>Я ничего не видела. Скажу только сестре.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Parting with that one? It had such prospects!</source>
      <translation>Расстаться с ней? Такая была партия!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>All married off! Now I can rest my feet.</source>
      <translation>Всех пристроила! Можно и отдохнуть.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Just as the coffee cup foretold.</source>
      <translation>Всё как гуща предсказала.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>The whole village will know by breakfast!</source>
      <translation>К завтраку вся деревня будет знать!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Such talent! I must look at your coffee cup.</source>
      <translation>Какой талант! Дай-ка гляну в твою чашку.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Met and married in one day! Imagine!</source>
      <translation>В один день и смотрины, и свадьба!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>The band is packing up, darlings.</source>
      <translation>Музыканты уже собираются, дорогие.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>So few tiles left, and so many still single.</source>
      <translation>Фишек так мало, а одиноких так много.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Such a long engagement, and no wedding.</source>
      <translation>Такая долгая помолвка — и без свадьбы.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Lucky here, unlucky in love. Choose, darling!</source>
      <translation>Везёт в игре — не везёт в любви!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>I saw a fish in your cup. That is luck!</source>
      <translation>У тебя в чашке рыбка. Это к удаче!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Such a charmer! Are you spoken for?</source>
      <translation>Какая прелесть! А сердце свободно?</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>I do know a good match when I see one.</source>
      <translation>Хорошую партию я вижу сразу.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Hush! You will bring the evil eye!</source>
      <translation>Тише! Сглазишь!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Not luck, darling. Connections.</source>
      <translation>Это не везение, душа моя. Это связи.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Then love is on its way, darling!</source>
      <translation>Значит, повезёт в любви, душа моя!</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Somebody has been envying you. I can tell.</source>
      <translation>Тебе кто-то завидует. Я-то вижу.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Lovely! Now, have you heard about the baker?</source>
      <translation>Чудесно! А про пекаря слыхали?</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Generous, too! What a catch you are.</source>
      <translation>Ещё и щедрость! Завидная партия.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Turgut Dede</source>
      <translation>Дед Тургут</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Turgut</source>
      <translation>Тургут</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Has played under this vine for fifty summers, and is still the village’s Master.</source>
      <translation>Полвека играет под этой лозой и по-прежнему здесь Мастер.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Bold: he keeps the okey back, hoping to finish with it.</source>
      <translation>Рискует: придерживает окей, чтобы им выйти.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Listen. The crickets have started without us.</source>
      <translation>Слышите? Сверчки начали без нас.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Fifty summers, and never the same deal twice.</source>
      <translation>Полвека, а двух одинаковых раздач не было.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Slowly, child. The sea is not leaving.</source>
      <translation>Не спеши, дитя моё. Море не уйдёт.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>When the grape is ripe, one picks it.</source>
      <translation>Созрел виноград — пора снимать.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Well. Let these have some air.</source>
      <translation>Что ж. Пусть подышат.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Pairs. Even an old vine may grow a new way.</source>
      <translation>Пары. И старая лоза даёт новый побег.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Good. That is how I would do it.</source>
      <translation>Хорошо. Я бы сделал так же.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>There, child. The first leaves.</source>
      <translation>Ну вот, дитя моё. Первые листочки.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Ah, my old friend. Come and sit with me.</source>
      <translation>А, старый друг. Посиди со мной.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>The okey and I have known each other a while.</source>
      <translation>Мы с океем давно знакомы.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Sharp eyes. Mine were like that once.</source>
      <translation>Зоркий глаз. И у меня такой был.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>One person prunes, another plants the cutting.</source>
      <translation>Один обрезает, другой сажает черенок.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Thank you. This will grow here.</source>
      <translation>Спасибо. У меня приживётся.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Eighty years old, and still learning.</source>
      <translation>Восемьдесят лет, а всё учусь.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Let it go, child. The sea has forgotten already.</source>
      <translation>Пусть, дитя моё. Море уже забыло.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>I have done that too. The sun still came up.</source>
      <translation>И со мной бывало. Солнце всё равно вставало.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>And that is the harvest.</source>
      <translation>Вот и урожай.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Not luck, child. Well, a little luck.</source>
      <translation>Это не везение. Ну, разве чуть-чуть.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Ah. That was worth staying up for.</source>
      <translation>Ах. Ради этого стоило не ложиться.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Beautiful. I lose, and I am glad to see it.</source>
      <translation>Красиво. Проиграл, а смотреть радостно.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>A shooting star. Make a wish, everyone.</source>
      <translation>Звезда упала. Загадывайте желание.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>The last tiles are the ones that teach.</source>
      <translation>Учат как раз последние фишки.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>The lamp is burning low. Choose well.</source>
      <translation>Лампа догорает. Выбирайте с умом.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Some years, no grapes. The shade is still good.</source>
      <translation>Бывает год без винограда. Зато тень хороша.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>No winner. Only good company.</source>
      <translation>Победителя нет. Есть хорошая компания.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>We are here together. That is the luck.</source>
      <translation>Мы сидим вместе. Вот и удача.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>And patience to you, child. It lasts longer.</source>
      <translation>А тебе терпения. Оно надёжнее.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>I have had some time to practise.</source>
      <translation>У меня было время поучиться.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>You noticed. So you are learning.</source>
      <translation>Замечаешь — значит, учишься.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>The longer I play, the luckier I get.</source>
      <translation>Чем дольше играю, тем больше везёт.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Rain falls on every vine, child.</source>
      <translation>Дождь поливает каждую лозу, дитя.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>The evening is young. Unlike me.</source>
      <translation>Вечер ещё молод. В отличие от меня.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>A poor hand is a good teacher.</source>
      <translation>Плохая раздача — хороший учитель.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Ah. The best move of the evening.</source>
      <translation>Ах. Лучший ход за весь вечер.</translation>
    </message>
    <message>
      <location filename="../../resources/campaign/neighbours.json"/>
      <source>Tea first. The game will wait.</source>
      <translation>Сначала чай. Игра подождёт.</translation>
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
